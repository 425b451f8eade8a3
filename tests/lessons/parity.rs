//! Lesson 1.

use slidelab::{Board, Move};

use crate::lesson::Lesson;
use crate::view::{Count, solvable_boards};

/// The pairs of tiles in which the larger comes first.
fn inversions(board: &Board) -> usize {
    let tiles: Vec<u8> = board.tiles().iter().copied().filter(|&tile| tile != 0).collect();
    (0..tiles.len()).map(|at| tiles[at..].iter().filter(|&&later| later < tiles[at]).count()).sum()
}

#[test]
fn half_of_the_boards_are_reached_and_parity_says_which() {
    let mut lesson = Lesson::open("1-parity");
    assert_eq!(lesson.view("play").runs::<1>()[0].status, "solved");

    // The search begins as far from the goal as can be, so it pops every state that there is.
    let (ring, arrangements) = (lesson.view("ring").pops(), |cells| (1..=cells).product::<u64>());
    let (all, reached) = (arrangements(4), ring.len() as u64);
    lesson.says(format!("It has {all} arrangements, yet moves reach only {reached}."));
    let boards = solvable_boards();
    let (many, half) = (Count(arrangements(9)), Count(boards.len() as u64));
    lesson.says(format!("has {many}, and moves reach {half}. Again, exactly half."));
    lesson.says(format!("trying up to {half} states"));
    assert_eq!((2 * reached, 2 * half.0), (all, many.0));

    for board in boards.iter().map(|it| it.board.parse::<Board>().unwrap()) {
        let before = inversions(&board);
        assert_eq!(before % 2, 0);
        for direction in Move::ALL {
            let mut next = board.clone();
            let change = next.slide(direction).map_or(0, |_| inversions(&next).abs_diff(before));
            assert!(change == 0 || change == 2 && matches!(direction, Move::Up | Move::Down));
        }
    }
    lesson.says("the count changes by 2 or not at all");
    assert_eq!(inversions(&boards[0].board.parse().unwrap()), 0);

    let ([once], [twice]) = (lesson.view("swapped").runs(), lesson.view("twice").runs());
    assert_eq!((&*once.start, &*once.status), ("1 2 3/4 5 6/8 7 0", "unsolvable"));
    assert_eq!(inversions(&once.start.parse().unwrap()), 1);
    lesson.says("Swap 7 and 8 and there is one");
    assert_eq!((&*twice.start, twice.optimal), ("2 1 3/4 5 6/8 7 0", true));
    lesson.says("You swap 7 and 8, and then 1 and 2 as well.");
    lesson.says(format!("✓ Yes It has {} inversions", inversions(&twice.start.parse().unwrap())));
    lesson.says(format!("though: {} moves", twice.length()));
    lesson.close();
}
