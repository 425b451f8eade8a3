//! Lesson 4.

use crate::lesson::Lesson;

#[test]
fn a_better_guess_saves_pops_and_greed_loses_the_shortest_solution() {
    let mut lesson = Lesson::open("4-heuristics");
    let [rough, better] = ["misplaced", "manhattan"].map(|label| lesson.view(label).working());
    lesson.says(format!("of which this board has {}.", rough.estimate));
    lesson.says(format!("which makes {}. The truth is {}.", better.estimate, better.true_cost));

    // No wrong move is ever popped: the search goes straight down, at one f.
    let pops = lesson.view("astar").pops();
    assert!((0..).zip(&pops).all(|(depth, pop)| pop.depth == depth && pop.f == pops[0].f));

    let [blind, misplaced, manhattan] = lesson.view("race").runs();
    assert_eq!([&rough.board, &better.board], [&blind.start; 2]);
    lesson.says(format!(
        "Uniform cost needs {}. A* needs {} with misplaced tiles, and {} with Manhattan distance.",
        blind.popped, misplaced.popped, manhattan.popped
    ));
    assert_eq!([misplaced.length(), manhattan.length()], [blind.length(); 2]);
    lesson.says(format!("All three find a solution of {} moves.", blind.length()));

    let [astar, greedy] = lesson.view("greedy").runs();
    assert!(greedy.length() > astar.length() && greedy.popped > astar.popped);
    lesson.says("✓ Its solution may be far too long");
    lesson.says(format!("it takes {} moves, where {} will do.", greedy.length(), astar.length()));
    lesson.says(format!("with {} pops to A*'s {}.", greedy.popped, astar.popped));
    lesson.close();
}
