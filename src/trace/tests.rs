//! Traces against untraced runs, and the views of a step against each other.

use proptest::prelude::*;

use super::picture::Picture;
use super::*;
use crate::job::{Service, Solver, Task};
use crate::puzzle::Naming;
use crate::puzzle::oracle::puzzle;
use crate::puzzle::{Board, Shuffler};
use crate::search::tests::{every_family, finish, task};
use crate::search::{Convention, PopOrder};

pub(crate) const MEMORY: u64 = 1 << 28;

/// Every family that can be traced, with heuristics that are weak, weighted, tabled and not admissible.
fn methods() -> Vec<String> {
    let heuristics =
        ["misplaced", "weighted_manhattan", "linear_conflict", "pdb(1,2)", "2.5*manhattan"];
    let all = heuristics.into_iter().flat_map(|heuristic| every_family(heuristic, 3));
    all.filter(|method| method.family().untraceable.is_none())
        .map(|method| method.to_string())
        .collect()
}

/// A clock on which every reading takes a millisecond.
fn ticking() -> impl Fn() -> f64 {
    let now = std::cell::Cell::new(0.0);
    move || now.replace(now.get() + 0.001)
}

pub(super) fn traced(task: &Task) -> Tracer {
    let (mut tracer, clock) = (Tracer::new(&Solver::new(), task, 10_000, MEMORY), ticking());
    while tracer.is_running() {
        tracer.work(0.0, &clock);
    }
    tracer
}

/// Nilsson's example.
pub(crate) fn lecture(ties: &str) -> Task {
    let mut task =
        task(&puzzle("3x3", "snail", "unit"), &"283164705".parse().unwrap(), "astar:misplaced");
    task.conventions.set("ties", ties).unwrap();
    task
}

/// The boards that a task pops, in order.
pub(crate) fn pops(task: &Task) -> Vec<Board> {
    let recording = traced(task).recording;
    let steps = (1..).map_while(|step| recording.step(step));
    steps.map(|step| recording.nodes[step.node].board.clone()).collect()
}

/// The last board on the frontier after a step, if the method ranks it behind the first.
pub(crate) fn worse_node(task: &Task, step: u32) -> Option<Board> {
    let recording = traced(task).recording;
    let [best, .., worst] = recording.frontier(step, usize::MAX).1[..] else { return None };
    let [best, worst] = [best, worst].map(|id| &recording.nodes[id]);
    let differ = match task.policy().order {
        PopOrder::Queue => best.depth != worst.depth,
        PopOrder::Stack => best.born != worst.born,
        PopOrder::Least(rank) => rank.of(best.g, best.h) != rank.of(worst.g, worst.h),
        _ => false,
    };
    (differ && step < recording.len()).then(|| worst.board.clone())
}

/// Any method under any conventions, on a board near its goal, for at most 300 pops.
pub(crate) fn any_task() -> impl Strategy<Value = Task> {
    let sizes = prop::sample::select(&["2x2", "3x2", "3x3", "4x4", "5x5"][..]);
    let (methods, costs) =
        (prop::sample::select(methods()), prop::sample::select(&["unit", "tile"][..]));
    (sizes, costs, methods, 0..14_usize, any::<u64>(), any::<[usize; 5]>()).prop_map(
        |(size, cost, method, walk, seed, choices)| {
            let puzzle = puzzle(size, "last", cost);
            let mut task = task(&puzzle, &Shuffler::new(seed).walk(&puzzle, walk), &method);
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
    Viewpoint { step, aim: Aim::Whole, size: (800.0, 600.0), listed: 20, ..Viewpoint::default() }
}

/// The scene with which a service answers, once it has nothing left to do.
fn scene(service: &mut TraceService, task: &Task, view: Viewpoint) -> Scene {
    let watch = Watch { task: task.clone(), memory: MEMORY, stopped: false, view };
    service.ask(Question::Watch(watch.into()));
    let clock = ticking();
    let scenes = std::iter::from_fn(|| service.work(&clock)).filter_map(|answer| match answer {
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
        let deepest = recording.nodes.iter().map(|node| node.depth).max().unwrap_or(0);
        prop_assert_eq!(u64::from(deepest), plain.counters.max_depth);
        prop_assert_eq!(profile.by_f.bins.iter().sum::<u64>(), plain.counters.popped);
        // A pop is from the frontier that the step before left, or from the end of a path.
        let sizes = (1..recording.len() + u32::from(task.policy().deepens())).map(|step| recording.step(step).unwrap().frontier);
        let roots = (recording.len() > 0).then(|| recording.roots(0).len() as u32);
        prop_assert_eq!(profile.frontier.bins.iter().max().copied(), sizes.chain(roots).max().map(u64::from));
        let halves = recording.meeting(recording.len()).map(Vec::from).or(recording.solution.map(|(id, _)| vec![id]));
        prop_assert_eq!(halves.map(|ends| ends.iter().map(|&id| recording.nodes[id].g).sum()), plain.cost);
    }

    #[test]
    fn a_stream_tells_each_step_as_a_recording_does(task in any_task(), most in 0..400_u32) {
        let recording = traced(&task).recording;
        for export in [Export::Text, Export::Json] {
            let (mut recorded, mut streamed) = (Vec::new(), Vec::new());
            write_export(&mut recorded, &recording, export, most, &[], Naming::Tile, false)?;
            let (mut stream, clock) = (StepStream::new(&Solver::new(), &task, most, MEMORY), ticking());
            while !stream.is_complete() {
                for step in stream.work(&clock) {
                    write_step(&mut streamed, &task, export, &step, Naming::Tile)?;
                }
            }
            prop_assert_eq!(String::from_utf8(streamed)?, String::from_utf8(recorded)?);
        }
    }

    #[test]
    fn the_frontier_is_listed_in_the_order_of_popping(task in any_task()) {
        let recording = traced(&task).recording;
        for step in 1..recording.len() {
            let ((size, listed), next) = (recording.frontier(step, 3), recording.step(step + 1).unwrap().node);
            // Annealing may stay where it is.
            if recording.nodes[next].origin.is_some() && (size > 0 || task.policy().order != PopOrder::Annealing) {
                prop_assert_eq!(listed[0], next);
            }
            // The others count every node that they hold.
            if !task.policy().deepens() && !task.policy().backs_up() && !task.policy().is_local() {
                prop_assert_eq!(size as u32, recording.step(step).unwrap().frontier);
            }
        }
    }

    #[test]
    fn stepping_back_restores_the_same_view(task in any_task(), step in 0..12_u32, ahead in 1..40_u32) {
        let mut service = TraceService::default();
        let first = scene(&mut service, &task, viewpoint(step));
        scene(&mut service, &task, Viewpoint { folded: vec!["D".into()], ..viewpoint(step + ahead) });
        prop_assert_eq!(scene(&mut service, &task, viewpoint(step)), first);
    }

    #[test]
    fn each_node_is_found_again_by_its_path(task in any_task(), step in 0..40_u32) {
        let recording = traced(&task).recording;
        let step = step.min(recording.len());
        let shown: Vec<_> = recording.lay_out(step, &[]).shown().collect();
        let paths: Vec<String> = shown.iter().map(|&id| recording.path(id)).collect();
        prop_assert_eq!(recording.find(&paths, step), shown);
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
        // A node that is made again takes the earlier one's place, and what grew from that goes.
        let remakes = task.policy().backs_up() || task.policy().is_local();
        prop_assert_eq!(places.len(), if remakes { layout.shown().count() } else { recording.tree(recording.len()).len() });
        prop_assert!(places.windows(2).all(|pair| pair[0].0 != pair[1].0 || pair[1].1 - pair[0].1 >= 84));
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

#[test]
fn a_step_tells_what_became_of_each_successor_and_names_the_g_of_a_duplicate() {
    let mut task = lecture("low-h");
    task.conventions.set("parent", "keep").unwrap();
    let story = traced(&task).recording.story(2, Naming::Tile);
    assert!(story[1].ends_with("added to the frontier."), "{story:?}");
    assert!(
        story[2].ends_with("dropped, as that board is already closed with g = 0."),
        "{story:?}"
    );
}

#[test]
fn the_first_scene_comes_to_list_the_iterations_that_were_recorded_after_it() {
    let puzzle = puzzle("3x3", "last", "unit");
    let task = task(&puzzle, &Shuffler::new(1).walk(&puzzle, 14), "ids");
    let fewest = finish(&Solver::new(), &task, 999).length().unwrap();
    let shown = scene(&mut TraceService::default(), &task, viewpoint(0));
    assert_eq!(shown.iterations.len(), fewest + 1);
}

#[test]
fn the_quiz_hides_the_numbers_and_marks_node_g_and_h() {
    let task = lecture("low-h");
    let shown =
        scene(&mut TraceService::default(), &task, Viewpoint { quiz: true, ..viewpoint(1) });
    assert!(
        shown.lists[0].entries.iter().all(|entry| entry.caption == "?")
            && !shown.tree.contains("1 + 3")
    );
    let recording = traced(&task).recording;
    let mark = |id, g, h| recording.mark(1, id, g, h).unwrap_or_else(|hint| hint.to_string());
    assert!(mark(2, "1", "5").starts_with("Not that node. Its f is 6"));
    assert!(mark(1, "2", "3").contains("not its g") && mark(1, "1", "x").contains("not its h"));
    assert!(mark(1, "1", "3") == "it has the least f on the frontier");
}

#[test]
fn a_file_saved_in_the_quiz_gives_no_answer_away() {
    let saved = |export, quiz| {
        let mut service = TraceService::default();
        scene(&mut service, &lecture("low-h"), Viewpoint { quiz, ..viewpoint(1) });
        service.ask(Question::Export(export));
        let Some(Answer::File(Ok(text))) = service.work(&ticking()) else { panic!("no file") };
        text
    };
    for (export, answer) in [
        (Export::Svg, "1 + 3"),
        (Export::Dot, "1 + 3"),
        (Export::Tikz, "1 + 3"),
        (Export::Beamer, "1 + 3"),
        (Export::Csv, "2 8 3/1 0 4/7 6 5"),
        (Export::Json, "2 8 3/1 0 4/7 6 5"),
    ] {
        let has_answer = [false, true].map(|quiz| saved(export, quiz).contains(answer));
        assert_eq!(has_answer, [true, false], "{export:?}");
    }
}

#[test]
fn under_late_duplicates_the_pseudocode_checks_a_node_only_when_it_is_popped() {
    let mut task = Task { method: "bfs".parse().unwrap(), ..lecture("low-h") };
    task.conventions.set("duplicates", "late").and(task.conventions.set("parent", "keep")).unwrap();
    let recording = traced(&task).recording;
    let repeat = (1..).find(|&step| !recording.expands(step)).unwrap();
    let lines = recording.pseudocode(repeat);
    assert!(lines.contains(&("  if closed: skip it".to_owned(), true)), "{lines:?}");
    assert!(lines.iter().all(|(line, _)| !line.contains("drop it")), "{lines:?}");
    assert!(recording.story(repeat, Naming::Tile)[0].contains("closed already"));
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
