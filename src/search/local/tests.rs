//! Local searches against their plain twins, and what they say when they give up.

use crate::job::{Solver, Status, Task};
use crate::puzzle::oracle::{puzzle, replay};
use crate::puzzle::{Board, Shuffler};
use crate::search::Parent;
use crate::search::tests::{finish, task};
use crate::search::twin_tests::Path;
use crate::trace::tests::pops;

/// Hill climbing as a student would write it. Returns the boards that it stands on.
fn hill_twin(task: &Task, sideways: u32, mut restarts: u32, walk: u32) -> Vec<Board> {
    let (mut path, mut left) = (Path(vec![task.start.clone()], 0), sideways);
    let mut random = Shuffler::new(task.conventions.seed);
    let mut every_way = task.clone();
    every_way.conventions.parent = Parent::Keep;
    while path.board() != task.puzzle.goal() {
        let lowest = path.successors(&every_way).into_iter().min_by_key(|it| it.h(task)).unwrap();
        let level = path.successors(task).into_iter().find(|it| it.h(task) == path.h(task));
        if lowest.h(task) < path.h(task) {
            (path, left) = (lowest, sideways);
        } else if let Some(level) = level.filter(|_| left > 0) {
            (path, left) = (level, left - 1);
        } else if restarts > 0 {
            (restarts, left) = (restarts - 1, sideways);
            for _ in 0..walk {
                if path.board() != task.puzzle.goal() {
                    let mut onward = path.successors(task);
                    path = onward.swap_remove(random.below(onward.len()));
                }
            }
        } else {
            break;
        }
    }
    path.0
}

/// The same for annealing.
fn annealing_twin(task: &Task, mut temperature: f64, cooling: f64) -> Vec<Board> {
    let (mut popped, mut random) = (vec![task.start.clone()], Shuffler::new(task.conventions.seed));
    while popped.last() != Some(task.puzzle.goal()) && temperature >= 0.01 {
        let here = Path(vec![popped[popped.len() - 1].clone()], 0);
        let mut neighbours = here.successors(task);
        let next = neighbours.swap_remove(random.below(neighbours.len()));
        let rise = next.h(task) as f64 - here.h(task) as f64;
        let moves = random.fraction() < (-rise / temperature).exp();
        popped.push(if moves { next } else { here }.board().clone());
        temperature *= cooling;
    }
    popped
}

/// A method on each of some boards, with as many seeds.
fn tasks(method: &str) -> impl Iterator<Item = Task> {
    let puzzle = puzzle("3x3", "last", "tile");
    (0..60).map(move |seed| {
        let mut task = task(&puzzle, &Shuffler::new(seed).walk(&puzzle, seed as usize / 3), method);
        task.conventions.seed = seed;
        task
    })
}

#[test]
fn hill_climbing_pops_as_its_plain_twin_does() {
    for heuristic in ["misplaced", "manhattan"] {
        for (sideways, restarts, walk) in [(0, 0, 20), (3, 0, 20), (0, 4, 1), (2, 5, 6)] {
            let method =
                format!("hill:{heuristic}:sideways={sideways}:restarts={restarts}:walk={walk}");
            for task in tasks(&method) {
                assert_eq!(pops(&task), hill_twin(&task, sideways, restarts, walk), "{method}");
            }
        }
    }
}

#[test]
fn annealing_pops_as_its_plain_twin_does() {
    for task in tasks("annealing:manhattan:temperature=1.5:cooling=0.98") {
        assert_eq!(pops(&task), annealing_twin(&task, 1.5, 0.98));
    }
}

#[test]
fn a_climb_solves_its_board_or_is_stuck_where_no_neighbour_is_lower() {
    let mut stuck = 0;
    for task in tasks("hill:manhattan") {
        let outcome = finish(&Solver::new(), &task, 9);
        if let Some(impasse) = &outcome.impasse {
            assert_eq!((outcome.status, &outcome.moves), (Status::Stuck, &None));
            assert_eq!(Some(&impasse.board), pops(&task).last());
            assert!(impasse.neighbours.len() > 1);
            assert!(impasse.neighbours.iter().all(|&(_, h)| h >= impasse.h));
            stuck += 1;
        } else {
            assert_eq!(
                Some(replay(&task.puzzle, &task.start, &outcome.moves.unwrap())),
                outcome.cost
            );
        }
    }
    assert!((10..50).contains(&stuck), "{stuck}");
}

#[test]
fn another_seed_gives_another_run() {
    for method in ["annealing:manhattan", "hill:manhattan:restarts=50"] {
        let mut task = task(&puzzle("3x3", "last", "unit"), &"867254301".parse().unwrap(), method);
        let unseeded = finish(&Solver::new(), &task, 999);
        let [first, again, other] = [1, 1, 2].map(|seed| {
            task.conventions.seed = seed;
            finish(&Solver::new(), &task, 999)
        });
        assert!(first == again && first == unseeded && first != other, "{method}");
    }
}

#[test]
fn a_climb_counts_the_move_back_only_if_the_parent_is_kept() {
    let puzzle = puzzle("3x3", "last", "unit");
    // The blank goes from the middle, with four neighbours, by an edge, with three.
    let mut task = task(&puzzle, &"1 2 3/4 0 5/7 8 6".parse().unwrap(), "hill:manhattan");
    for (parent, generated) in [(Parent::Skip, 6), (Parent::Keep, 7)] {
        task.conventions.parent = parent;
        let counters = finish(&Solver::new(), &task, 9).counters;
        assert_eq!((counters.generated, counters.max_depth), (generated, 2));
    }
}
