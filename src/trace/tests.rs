//! Traces against untraced runs, against the checker, and against exhaustive search.

use proptest::prelude::*;

use super::check::judge;
use super::picture::Picture;
use super::*;
use crate::job::{Service, Solver, Task};
use crate::puzzle::Naming;
use crate::puzzle::oracle::{puzzle, true_costs};
use crate::puzzle::{Board, Move, Shuffler};
use crate::search::tests::{finish, task};
use crate::search::{Convention, Duplicates, Method, estimator_for};

const MEMORY: u64 = 1 << 28;
const METHODS: [&str; 11] = [
    "bfs",
    "dfs",
    "ids",
    "ucs",
    "greedy:manhattan",
    "astar:misplaced",
    "astar:weighted_manhattan",
    "astar:2.5*manhattan",
    "idastar:manhattan",
    "idastar:linear_conflict",
    "beam:manhattan:3",
];

/// A clock on which every reading takes a millisecond.
fn ticking() -> impl Fn() -> f64 {
    let now = std::cell::Cell::new(0.0);
    move || now.replace(now.get() + 0.001)
}

fn traced(task: &Task) -> Tracer {
    let (mut tracer, clock) = (Tracer::new(&Solver::new(), task, 10_000, MEMORY), ticking());
    while tracer.is_running() {
        tracer.work(0.0, &clock);
    }
    tracer
}

/// Nilsson's example.
fn lecture(ties: &str) -> Task {
    let mut task =
        task(&puzzle("3x3", "snail", "unit"), &"283164705".parse().unwrap(), "astar:misplaced");
    task.conventions.set("ties", ties).unwrap();
    task
}

fn pops(recording: &Recording) -> Vec<Board> {
    let steps = (1..).map_while(|step| recording.step(step));
    steps.map(|step| recording.nodes[step.node].board.clone()).collect()
}

fn verdict(task: &Task, boards: &[Board]) -> Verdict {
    judge(task, boards, &mut *estimator_for(&task.method, &task.puzzle, MEMORY).unwrap(), 1_000_000)
}

/// The first pops of a tree search that breaks every tie at random. A node is its whole path.
fn pops_with_random_ties(task: &Task, most: usize, seed: u64) -> Vec<Board> {
    let mut estimator = estimator_for(&task.method, &task.puzzle, MEMORY).unwrap();
    let remembered =
        if task.conventions.duplicates == Some(Duplicates::Path) { usize::MAX } else { 2 };
    let (mut dice, mut pops) = (Shuffler::new(seed), Vec::new());
    let mut frontier = vec![(None, vec![task.start.clone()])];
    while pops.len() < most && !frontier.is_empty() && pops.last() != Some(task.puzzle.goal()) {
        let least = frontier.iter().map(|(rank, _)| *rank).min().unwrap();
        let best: Vec<usize> = (0..frontier.len()).filter(|&n| frontier[n].0 == least).collect();
        let (_, path) = frontier.swap_remove(best[dice.below(best.len())]);
        pops.push(path[path.len() - 1].clone());
        for direction in Move::ALL {
            let mut next = pops[pops.len() - 1].clone();
            if next.slide(direction).is_ok()
                && !path.iter().rev().take(remembered).any(|b| *b == next)
            {
                let rank = discipline::rank(
                    &task.method,
                    path.len() as u64,
                    estimator.assess(next.tiles()),
                );
                frontier.push((rank, [&path[..], &[next]].concat()));
            }
        }
    }
    pops
}

#[test]
fn the_checker_accepts_any_way_of_breaking_ties_between_identical_boards() {
    let (puzzle, mut hard) = (puzzle("3x3", "last", "unit"), 0);
    for method in ["astar:manhattan", "astar:3*manhattan", "greedy:manhattan", "greedy:misplaced"] {
        for (duplicates, seed) in (0..6).flat_map(|seed| [("path", seed), ("none", seed)]) {
            let mut task = task(&puzzle, &Shuffler::new(seed).solvable(&puzzle), method);
            task.conventions.set("duplicates", duplicates).unwrap();
            let boards = pops_with_random_ties(&task, 250, seed);
            let verdict = verdict(&task, &boards);
            assert!(verdict.legal, "{method}, {duplicates}, {seed}: {}", verdict.message);
            let mut estimator = estimator_for(&task.method, &puzzle, MEMORY).unwrap();
            let hasty = judge(&task, &boards, &mut *estimator, 0);
            assert!(hasty.legal || !hasty.certain && hasty.message.contains("seems wrong"));
            hard += usize::from(!hasty.legal);
        }
    }
    assert!(hard >= 5, "only {hard} traces needed more than the oldest or the newest twin");
}

/// Any method under any conventions, on a board near its goal, for at most 300 pops.
fn any_task() -> impl Strategy<Value = Task> {
    let sizes = prop::sample::select(&["2x2", "3x2", "3x3", "4x4", "5x5"][..]);
    let (methods, costs) =
        (prop::sample::select(&METHODS[..]), prop::sample::select(&["unit", "tile"][..]));
    (sizes, costs, methods, 0..14_usize, any::<u64>(), any::<[usize; 5]>()).prop_map(
        |(size, cost, method, walk, seed, choices)| {
            let puzzle = puzzle(size, "last", cost);
            let mut task = task(&puzzle, &Shuffler::new(seed).walk(&puzzle, walk), method);
            for (convention, choice) in Convention::ALL.into_iter().zip(choices) {
                let values = convention.choices();
                task.conventions.set(convention.key(), values[choice % values.len()]).unwrap();
            }
            task.limits.nodes = Some(300);
            task
        },
    )
}

fn viewpoint(step: u32) -> Viewpoint {
    let (folded, chosen, listed, names_blank, quiz) = (Vec::new(), None, 20, false, false);
    Viewpoint {
        step,
        aim: Aim::Whole,
        size: (800.0, 600.0),
        folded,
        chosen,
        listed,
        names_blank,
        quiz,
    }
}

/// The scene with which a desk answers, once it has nothing left to do.
fn scene(desk: &mut Desk, task: &Task, view: Viewpoint) -> Scene {
    desk.ask(Question::Watch(Box::new(Watch {
        task: task.clone(),
        memory: MEMORY,
        stopped: false,
        view,
    })));
    let clock = ticking();
    let scenes = std::iter::from_fn(|| desk.work(&clock)).filter_map(|answer| match answer {
        Answer::Progress(_, scene) => scene,
        _ => None,
    });
    *scenes.last().unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn tracing_changes_no_counter(task in any_task()) {
        let (Tracer { outcome, recording, profile, .. }, plain) = (traced(&task), finish(&Solver::new(), &task, 77));
        prop_assert_eq!((outcome.counters, &outcome.moves, outcome.status), (plain.counters, &plain.moves, plain.status));
        let steps = 1..=recording.len();
        let made = recording.nodes.iter().filter(|node| node.origin.is_some()).count();
        let expanded = steps.clone().filter(|&step| recording.expands(step)).count();
        let counted = [steps.count(), expanded, made].map(|count| count as u64);
        prop_assert_eq!(counted, [plain.counters.popped, plain.counters.expanded, plain.counters.generated]);
        prop_assert_eq!(profile.by_f.bins.iter().sum::<u64>(), plain.counters.popped);
        prop_assert_eq!(recording.solution.map(|(id, _)| recording.nodes[id].g), plain.cost);
    }

    #[test]
    fn the_frontier_is_listed_in_the_order_of_popping(task in any_task()) {
        let recording = traced(&task).recording;
        for step in 1..recording.len() {
            let ((size, listed), next) = (recording.frontier(step, 3), recording.step(step + 1).unwrap().node);
            if recording.nodes[next].origin.is_some() {
                prop_assert_eq!(listed[0], next);
            }
            if !deepens(&task.method) {
                prop_assert_eq!(size as u32, recording.step(step).unwrap().frontier);
            }
        }
    }

    #[test]
    fn stepping_back_restores_the_same_view(task in any_task(), step in 0..12_u32, ahead in 1..40_u32) {
        let mut desk = Desk::default();
        let first = scene(&mut desk, &task, viewpoint(step));
        scene(&mut desk, &task, Viewpoint { folded: vec!["D".into()], ..viewpoint(step + ahead) });
        prop_assert_eq!(scene(&mut desk, &task, viewpoint(step)), first);
    }

    #[test]
    fn each_node_is_found_again_by_its_path(task in any_task(), step in 0..40_u32) {
        let recording = traced(&task).recording;
        let step = step.min(recording.len());
        let paths: Vec<String> = recording.tree(step).map(|id| recording.path(id)).collect();
        prop_assert_eq!(recording.find(&paths, step), recording.tree(step).collect::<Vec<_>>());
    }

    #[test]
    fn no_two_nodes_are_drawn_on_top_of_each_other(task in any_task()) {
        let recording = traced(&task).recording;
        let layout = recording.lay_out(recording.len(), &[]);
        let svg = Picture { recording: &recording, layout: &layout, naming: Naming::Tile, quiz: false }.svg();
        let place = |rest: &str| {
            let (x, y) = rest.split_once(')').unwrap().0.split_once(' ').unwrap();
            (y.parse::<i32>().unwrap(), x.parse::<i32>().unwrap())
        };
        let mut places: Vec<_> = svg.split("translate(").skip(1).map(place).collect();
        places.sort_unstable();
        prop_assert_eq!(places.len(), recording.tree(recording.len()).len());
        prop_assert!(places.windows(2).all(|pair| pair[0].0 != pair[1].0 || pair[1].1 - pair[0].1 >= 84));
    }

    #[test]
    fn the_checker_accepts_our_traces_under_any_ties_and_order(task in any_task()) {
        let mut other = task.clone();
        other.conventions.set("ties", "low-h").and(other.conventions.set("order", "UDLR")).unwrap();
        let verdict = verdict(&other, &pops(&traced(&task).recording));
        prop_assert!(verdict.legal, "{}", verdict.message);
    }

    #[test]
    fn the_checker_rejects_a_worse_node_taken_first(mut task in any_task(), step in 1..10_u32) {
        task.conventions.set("duplicates", "all").unwrap();
        let recording = traced(&task).recording;
        let standing = |id: usize| {
            let node = &recording.nodes[id];
            match task.method {
                Method::Bfs => Some((node.depth, None)),
                Method::Dfs => Some((node.born, None)),
                Method::Beam(..) => None,
                _ => Some((0, discipline::rank(&task.method, node.g, node.h))),
            }
        };
        let (_, open) = recording.frontier(step, usize::MAX);
        if step < recording.len() && let [best, .., worst] = open[..] && standing(best) != standing(worst) {
            let mut boards = pops(&recording);
            boards[step as usize] = recording.nodes[worst].board.clone();
            let verdict = verdict(&task, &boards);
            prop_assert_eq!((verdict.legal, verdict.step, verdict.certain), (false, Some(step as usize + 1), true));
            prop_assert!(verdict.better.is_some());
        }
    }
}

#[test]
fn the_checker_rejects_a_deepening_search_that_skips_a_node() {
    for method in ["ids", "idastar:misplaced"] {
        let task = Task { method: method.parse().unwrap(), ..lecture("low-h") };
        let mut boards = pops(&traced(&task).recording);
        let second_start = (1..).find(|&index| boards[index] == task.start).unwrap();
        boards.remove(second_start);
        assert_eq!(verdict(&task, &boards).step, Some(second_start + 1), "{method}");
    }
}

#[test]
fn the_tie_rule_decides_between_five_expansions_and_six_and_is_named() {
    for (ties, expanded, words) in
        [("low-h", 5, "ties=low-h takes the lower h"), ("oldest", 6, "ties=oldest")]
    {
        let tracer = traced(&lecture(ties));
        assert_eq!(tracer.outcome.counters.expanded, expanded);
        assert!(
            (1..=expanded as u32)
                .any(|step| tracer.recording.story(step, Naming::Tile)[0].contains(words))
        );
    }
}

fn range(task: &Task) -> (u64, u64) {
    let found =
        RangeCount::new(task, MEMORY).unwrap().work(f64::INFINITY, &|| 0.0).unwrap().unwrap();
    (found.least, found.most)
}

#[test]
fn the_weighted_hard_board_has_its_known_range() {
    let task =
        task(&puzzle("3x3", "snail", "tile"), &"567408321".parse().unwrap(), "astar:manhattan");
    assert_eq!(range(&task), (170_096, 172_443));
}

#[test]
fn the_range_of_ucs_counts_the_states_up_to_the_goal() {
    for cost in ["unit", "tile"] {
        let puzzle = puzzle("3x2", "last", cost);
        // Moves cost the same both ways, so distances from a board are those to it as a goal.
        for start in true_costs(&puzzle).into_keys().step_by(7) {
            let costs = true_costs(&crate::puzzle::oracle::puzzle("3x2", &start.to_string(), cost));
            let within = |bound: u64| costs.values().filter(|&&cost| cost < bound).count() as u64;
            let optimal = costs[puzzle.goal()];
            assert_eq!(
                range(&task(&puzzle, &start, "ucs")),
                (within(optimal), within(optimal + 1) - 1)
            );
        }
    }
}

#[test]
fn a_hunt_finds_the_conventions_behind_a_count() {
    let explanations = |count| {
        let mut hunt = Hunt::new(&lecture("low-h"), count);
        hunt.work(f64::INFINITY, &|| 0.0);
        for &(conventions, counter) in &hunt.hits {
            let outcome = finish(&Solver::new(), &Task { conventions, ..lecture("low-h") }, 100);
            assert_eq!(counter.of(&outcome.counters), count);
        }
        hunt.matches().explanations.into_iter().map(|(words, _)| words).collect::<Vec<_>>()
    };
    let six = explanations(6);
    assert_eq!(six[0], "popped is 6 with the default conventions");
    assert!(six.contains(&"expanded is 6 with ties=oldest".to_owned()), "{six:?}");
    assert!(explanations(999).is_empty());
}

#[test]
fn the_quiz_hides_the_numbers_and_marks_node_g_and_h() {
    let task = lecture("low-h");
    let shown = scene(&mut Desk::default(), &task, Viewpoint { quiz: true, ..viewpoint(1) });
    assert!(
        shown.lists[0].entries.iter().all(|entry| entry.caption == "?")
            && !shown.tree.contains("1 + 3")
    );
    let recording = traced(&task).recording;
    let mark = |id, g, h| recording.mark(1, id, g, h).unwrap_or_else(|hint| hint);
    assert!(mark(2, "1", "5").starts_with("Not that node. Its f is 6"));
    assert!(mark(1, "2", "3").contains("not its g") && mark(1, "1", "x").contains("not its h"));
    assert!(mark(1, "1", "3").starts_with("Right"));
}

#[test]
fn a_convention_that_gives_up_a_promise_says_so() {
    let caveat = |cost, method, key, value| {
        let mut task = task(&puzzle("3x3", "snail", cost), &lecture("low-h").start, method);
        task.conventions.set(key, value).unwrap();
        caveats(&task).concat()
    };
    assert!(caveat("tile", "ucs", "goal-test", "generated").contains("gives up optimality"));
    assert!(caveat("unit", "dfs", "duplicates", "none").contains("gives up termination"));
    assert_eq!(
        caveat("unit", "ucs", "goal-test", "generated")
            + &caveat("unit", "bfs", "duplicates", "none"),
        ""
    );
}
