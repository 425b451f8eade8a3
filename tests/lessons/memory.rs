//! Lesson 6.

use crate::lesson::Lesson;
use crate::view::{Pop, solvable_boards};

/// The pops of each round of a deepening search, which begins again at the start.
fn rounds(pops: &[Pop]) -> Vec<&[Pop]> {
    pops.chunk_by(|_, next| next.depth > 0).collect()
}

#[test]
fn deepening_trades_time_for_space_and_its_last_round_outweighs_the_rest() {
    let mut lesson = Lesson::open("6-memory");
    let pops = lesson.view("rounds").pops();
    let bound = |round: &[Pop]| round.iter().map(|pop| pop.f).fold(0.0, f64::max);
    let [a, b, c] = <[_; 3]>::try_from(rounds(&pops)).unwrap().map(bound);
    lesson.says(format!("whose bounds are {a}, {b} and {c}."));

    let [astar, idastar] = lesson.view("trade").runs();
    assert_eq!(astar.length().0, solvable_boards().last().unwrap().true_cost);
    lesson.says(format!(
        "it makes {} pops to A*'s {}, but holds {} nodes where A*'s frontier alone has {}.",
        idastar.popped, astar.popped, idastar.max_frontier, astar.max_frontier
    ));

    let wall = lesson.view("wall");
    let [astar, idastar] = wall.runs();
    assert!(astar.status == "memory-limit" && idastar.optimal);
    lesson.says(format!("Give each {} MiB", wall.all("memory-limit")[0]));
    let (moves, nodes) = (idastar.length(), idastar.max_frontier);
    lesson.says(format!("of {moves} moves, and never holds more than {nodes} nodes."));

    let pops = lesson.view("many").pops();
    lesson.says(format!("the first board takes {}.", rounds(&pops).len()));
    let pops = lesson.view("growth").pops();
    let [a, b, c, last] = <[_; 4]>::try_from(rounds(&pops)).unwrap().map(<[Pop]>::len);
    assert!(a + b + c < last);
    lesson.says("✓ Each round dwarfs the one before");
    lesson.says(format!("the rounds take {a}, {b}, {c} and {last} pops"));
    lesson.close();
}
