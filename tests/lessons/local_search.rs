//! Lesson 7.

use slidelab::{Board, Move};

use crate::lesson::Lesson;
use crate::view::{Count, Run, manhattan, solvable_boards};

/// Whether a run gave up on a board from which every move raises the Manhattan distance.
fn is_in_a_local_minimum(run: &Run) -> bool {
    let board: Board = run.stuck_at.as_ref().expect("an impasse").parse().unwrap();
    Move::ALL.into_iter().all(|direction| {
        let mut next = board.clone();
        next.slide(direction).is_err() || manhattan(&next) > manhattan(&board)
    })
}

#[test]
fn a_climb_gets_stuck_and_only_a_search_that_goes_uphill_gets_home() {
    let mut lesson = Lesson::open("7-local-search");
    let hill = lesson.view("hill");
    let pops = hill.pops();
    lesson.says(format!("goes down from {} to {},", pops[0].h, pops.last().unwrap().h));

    // Each move of a climb lowers h by 1, so it can solve only a board whose h is its true cost.
    let boards = solvable_boards();
    let exact = boards.iter().filter(|it| manhattan(&it.board.parse().unwrap()) == it.true_cost);
    let climbs = hill.with("board", exact.map(|it| &*it.board)).table();
    let solved = climbs.iter().filter(|run| run.status == "solved").count();
    let all = Count(boards.len() as u64);
    lesson.says(format!("of its {all} boards, hill climbing solves only {solved}."));

    let [climb, restarts, annealing, astar] = lesson.view("race").runs();
    assert!(climb.start == pops[0].board && is_in_a_local_minimum(&climb));
    assert_eq!(lesson.view("anneal").pops().len() as u64, annealing.popped.0);
    let [restarts, annealing, least] = [restarts, annealing, astar].map(|run| run.length());
    lesson
        .says(format!("take {restarts} moves and annealing {annealing}, where A* needs {least}."));

    let [quenched] = lesson.view("quench").runs();
    assert!(is_in_a_local_minimum(&quenched));
    lesson.says("✓ It gets stuck");
    lesson.says(format!("freezes after {} steps", quenched.popped));
    lesson.close();
}
