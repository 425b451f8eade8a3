//! Lesson 3.

use slidelab::{Board, Move};

use crate::lesson::Lesson;
use crate::view::Run;

/// How often a solution moves tile 7 or tile 8.
fn heavy_moves(run: &Run) -> usize {
    let mut board: Board = run.start.parse().unwrap();
    let direction = |letter| Move::ALL.into_iter().find(|it| it.letter() == letter).unwrap();
    let moves = run.moves.iter().flat_map(|moves| moves.chars()).map(direction);
    moves.filter(|&direction| board.slide(direction).unwrap() >= 7).count()
}

#[test]
fn the_cheapest_solution_is_longer_and_is_known_only_when_it_is_popped() {
    let mut lesson = Lesson::open("3-costs");
    let ([short], [cheap]) = (lesson.view("shortest").runs(), lesson.view("cheapest").runs());
    assert!(cheap.optimal && short.start == cheap.start);
    lesson.says(format!("solution: {} moves, which cost {}.", short.length(), short.cost()));
    lesson.says(format!("of {} moves, which costs only {}.", cheap.length(), cheap.cost()));
    let [few, many] = [&cheap, &short].map(heavy_moves);
    lesson.says(format!("the two heaviest {few} times, and the shorter {many} times."));

    let pops = lesson.view("ucs").pops();
    assert!(pops.is_sorted_by_key(|pop| pop.g) && !pops.is_sorted_by_key(|pop| pop.depth));

    let ([early], [patient]) = (lesson.view("early").runs(), lesson.view("patient").runs());
    assert!(patient.optimal && early.start == patient.start && patient.cost() < early.cost());
    lesson.says(format!("with g = {}. May it stop?", early.cost()));
    lesson.says(format!("stops there pays {}. ✓ No, not until it pops the goal", early.cost()));
    lesson.says(format!("the least cost is {}.", patient.cost()));
    lesson.close();
}
