//! Each of the lab's answers against another way to the same answer.

use std::ops::ControlFlow;
use std::panic::UnwindSafe;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use crate::search::FAMILIES;
use crate::{Assignment, BoardKind, CostModel, Goal, Heuristic, Lab, LabError, Method, Metric};
use crate::{Outcome, Puzzle, Task};

/// A board with the goal `last` and unit costs.
fn task(board: &str, method: Method) -> Task {
    Task { method, ..Task::new(board.parse().unwrap(), &Goal::Last, &CostModel::Unit).unwrap() }
}

/// The puzzle of a size, with the goal `last`.
fn puzzle(size: &str, costs: &CostModel) -> Puzzle {
    Puzzle::new(size.parse().unwrap(), &Goal::Last, costs).unwrap()
}

/// The misplaced tiles, under the goal `last`.
fn misplaced(tiles: &[u8]) -> f64 {
    tiles.iter().zip(1..).filter(|&(&tile, home)| tile != 0 && tile != home).count() as f64
}

#[test]
fn every_method_searches_with_a_function_as_with_the_heuristic_that_it_computes() {
    let (lab, own) = (Lab::new(), Heuristic::from_fn("mine", misplaced));
    for family in FAMILIES.iter().filter(|family| family.takes_heuristic) {
        let [named, own] = [Heuristic::Misplaced, own.clone()].map(|heuristic| {
            let mut task = task("413726058", family.method(Some(heuristic), &[]));
            task.limits.nodes = Some(5_000);
            lab.solve(&task)
        });
        if family.method(None, &[]).searches_backward() {
            assert!(own.unwrap_err().to_string().contains("toward the start"));
            continue;
        }
        let (named, own): (Outcome, Outcome) = (named.unwrap(), own.unwrap());
        assert!(!own.is_optimal(), "nothing is known of a function");
        assert_eq!((named.moves, named.counters), (own.moves, own.counters), "{}", family.name);
    }
}

#[test]
fn an_unusable_value_is_an_error_that_names_its_board() {
    for value in [-1.0, f64::NAN, f64::INFINITY, 2e9] {
        let (lab, own) = (Lab::new(), Heuristic::from_fn("bad", move |_| value));
        let task = task("123456078", Method::AStar(own.clone()));
        for error in
            [lab.solve(&task).err(), lab.trace(&task, 9).err(), lab.estimate(&task, &own).err()]
        {
            let message = error.unwrap().to_string();
            assert!(message.contains("own(bad)") && message.contains("1 2 3/4 5 6/0 7 8"));
        }
        assert!(matches!(lab.audit(task.puzzle(), &own, &[], 1), Err(LabError::Fault(_))));
    }
}

#[test]
fn an_audit_asks_a_function_once_a_state_and_finds_what_it_finds_of_a_formula() {
    let (lab, calls) = (Lab::new(), Arc::new(AtomicU64::new(0)));
    let counter = Arc::clone(&calls);
    let own = Heuristic::from_fn("triple", move |tiles| {
        counter.fetch_add(1, Ordering::Relaxed);
        3.0 * misplaced(tiles)
    });
    let [own, formula] = [own, "3*misplaced".parse().unwrap()].map(|heuristic| {
        let audit = lab.audit(&puzzle("3x2", &CostModel::Unit), &heuristic, &[], 1).unwrap();
        assert_eq!(audit.is_admissible(), Some(false));
        let mut record = serde_json::to_value(audit).unwrap();
        record["heuristic"].take();
        record
    });
    assert_eq!((own, calls.load(Ordering::Relaxed)), (formula, 360));
}

#[test]
fn a_distance_is_the_cost_of_uniform_cost_search_as_puzzles_take_turns() {
    let lab = Lab::new();
    let boards = |kind| lab.generate(&puzzle("3x2", &CostModel::Unit), kind, 360, 1).unwrap();
    for board in [BoardKind::Solvable, BoardKind::Unsolvable].into_iter().flat_map(boards) {
        for costs in [CostModel::Unit, CostModel::Tile] {
            let task = Task::on(&puzzle("3x2", &costs), board.clone(), Method::Ucs);
            assert_eq!(lab.distance(&task), Ok(lab.solve(&task).unwrap().cost));
        }
    }
}

#[test]
fn a_distance_heeds_the_metric_and_is_never_a_guess() {
    let slides = task("123456078", Method::Bfs).measured_in(Metric::Slides).unwrap();
    assert_eq!(Lab::new().distance(&slides), Ok(Some(1)));
    let refusal = Lab::new().generate(slides.puzzle(), BoardKind::Solvable, 1, 1);
    assert_eq!(refusal, Err(LabError::NotPlain));

    let mut hard = task("0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1", Method::Auto);
    hard.limits.nodes = Some(10);
    assert!(matches!(Lab::new().distance(&hard), Err(LabError::Unproven { .. })));
}

#[test]
fn an_estimate_with_tables_is_the_one_that_a_search_uses() {
    let (lab, heuristic): (_, Heuristic) = (Lab::new(), "pdb(1,2,3)+manhattan/2".parse().unwrap());
    let trace = lab.trace(&task("867254301", Method::AStar(heuristic.clone())), 20).unwrap();
    assert_eq!((trace.steps().count(), trace.outcome()), (20, None));
    for step in trace.steps() {
        let there = task(&step.board.to_string(), Method::Auto);
        assert_eq!(lab.estimate(&there, &heuristic), Ok(step.h));
    }
}

#[test]
fn a_watcher_stops_each_slow_call() {
    let told = AtomicU64::new(0);
    // It lets the first word pass, so that the marking has begun.
    let lab = Lab::new().watched(move |_| match told.fetch_add(1, Ordering::Relaxed) {
        0 => ControlFlow::Continue(()),
        _ => ControlFlow::Break(()),
    });
    let hard = task("0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1", Method::Ids);
    let moves = Lab::new().solve(&Task { method: Method::Stages, ..hard.clone() }).unwrap().moves;
    let printed =
        format!("A*\n{}\nMoves: {}", hard.start(), crate::puzzle::letters(&moves.unwrap()));
    let errors = [
        lab.mark(&printed, &Assignment::default()).err(),
        lab.solve(&hard).err(),
        lab.distance(&hard).err(),
        lab.distance(&task("0 5 3 2 1/9 4 8 7 6", Method::Auto)).err(),
        lab.trace(&hard, u32::MAX).err(),
        lab.estimate(&hard, &"pdb(1,2,3,4,5)".parse().unwrap()).err(),
        lab.audit(hard.puzzle(), &Heuristic::Manhattan, &[], 1).err(),
        lab.generate(hard.puzzle(), BoardKind::Depth(70), 9, 1).err(),
    ];
    assert_eq!(errors, [const { Some(LabError::Stopped) }; 8]);
}

/// Released types keep these traits, though they can now hold a function.
const _: () = {
    const fn crosses_threads_and_panics<T: Send + Sync + UnwindSafe>() {}
    crosses_threads_and_panics::<Task>();
};
