//! Lesson 2.

use crate::lesson::Lesson;
use crate::view::{Count, solvable_boards};

#[test]
fn breadth_first_is_shortest_and_exponential_and_depth_first_wanders() {
    let mut lesson = Lesson::open("2-blind-search");
    let (broad, deep) = (lesson.view("bfs"), lesson.view("dfs"));
    assert!(broad.pops().is_sorted_by_key(|pop| pop.depth));
    assert!((0..20).eq(deep.pops()[..20].iter().map(|pop| pop.depth)));
    let [bfs, dfs] = lesson.view("both").runs();
    assert_eq!([&bfs.start, &dfs.start], [&broad.pops()[0].board, &deep.pops()[0].board]);
    assert!(bfs.optimal);
    lesson.says(format!("here {} moves, at pop {}.", bfs.length(), bfs.popped));
    lesson.says(format!("after {} moves", dfs.length()));

    let growth = lesson.view("growth");
    let runs = growth.runs::<4>();
    assert_eq!(growth.all("label"), runs.each_ref().map(|run| format!("{} moves", run.length())));
    let [(a, first), (b, second), (c, third), (d, fourth)] =
        runs.map(|run| (run.length(), run.popped));
    lesson.says(format!(
        "{a} moves from the goal takes it {first} pops, one of {b} moves takes {second}, and one \
         of {c} takes {third}."
    ));
    lesson.says(format!("a board of {d} moves take?"));
    let in_proportion = Count((third.0 * d.0 / c.0).next_multiple_of(100));
    lesson.says(format!("{in_proportion} That would be so"));
    lesson.says(format!("see how {first} became {second}, and then {third}."));
    lesson.says(format!("✓ {} This one takes {fourth}.", Count(fourth.0 / 1000 * 1000)));
    let factor = (fourth.0 as f64 / first.0 as f64).powf(1.0 / (d.0 - a.0) as f64);
    lesson.says(format!("here by about {factor:.1}."));
    let states = Count(solvable_boards().len() as u64);
    lesson.says(format!(
        "1,000,000 This search never pops a board twice, and there are only {states}."
    ));
    let farthest = growth.with("board", [growth.all("board")[3]]);
    let mut boards: Vec<_> = farthest.pops().into_iter().map(|pop| pop.board).collect();
    boards.sort();
    assert!(boards.is_sorted_by(|a, b| a < b));
    lesson.close();
}
