//! Lesson 8.

use slidelab::Board;

use crate::lesson::Lesson;
use crate::view::{manhattan, solvable_boards};

#[test]
fn patterns_see_more_than_distances_and_add_only_if_they_share_no_tile() {
    let mut lesson = Lesson::open("8-pattern-databases");
    let views = ["low", "high", "sum"].map(|label| lesson.view(label));
    let [low, high, sum] = views.each_ref().map(|view| view.working());
    assert_eq!(views[0].all("show"), ["pdb(1,2,3,4)"]);
    lesson.says(format!("For tiles 1 to 4 on this board it says {}.", low.estimate));
    let board: Board = low.board.parse().unwrap();
    assert_eq!(board.tiles()[1], 2);
    let without_tile_2 = views[0].with("show", ["pdb(1,3,4)"]).working();
    assert!(without_tile_2.estimate < low.estimate);
    lesson.says("tile 2 is at home, but must step aside");
    lesson.says(format!("a table too, which says {}.", high.estimate));
    assert_eq!([low.estimate + high.estimate, sum.true_cost], [sum.estimate; 2]);
    assert!(views[2].audit().admissible);
    lesson.says(format!("That makes {}, which here is the whole truth", sum.estimate));
    lesson.says(format!("where Manhattan distance says {}.", manhattan(&board)));

    let [distances, patterns] = lesson.view("race").runs();
    assert_eq!(patterns.length().0, solvable_boards().last().unwrap().true_cost);
    lesson.says(format!("pops from {} to {}.", distances.popped, patterns.popped));

    let (overlap, larger) = (lesson.view("overlap"), lesson.view("larger"));
    assert_eq!(overlap.all("heuristic"), ["pdb(1,2,3,4)+pdb(3,4,5,6)"]);
    lesson.says("tables for tiles 1 to 4, and for tiles 3 to 6.");
    lesson.says("Tiles 3 and 4 are in both");
    lesson.says("they leave out 7 and 8");
    lesson.says(format!("too high on {} states.", overlap.audit().overestimates));
    assert!(larger.audit().admissible);
    lesson.says("✓ Take the larger");
    lesson.close();
}
