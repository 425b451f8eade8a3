//! What a puzzle says of itself, against values that were worked out on paper.

use super::oracle::puzzle;
use super::*;

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn moves(letters: &str) -> Vec<Move> {
    letters.chars().map(|letter| Move::try_from(letter).unwrap()).collect()
}

#[test]
fn a_move_is_named_by_its_tile_or_by_the_blank() {
    let all = moves("udlr");
    assert_eq!(all, Move::ALL);
    assert_eq!(Move::ALL.map(Move::word), ["UP", "DOWN", "LEFT", "RIGHT"]);
    assert_eq!((letters(&all), Move::Left.to_string()), ("UDLR".into(), "L".into()));
    assert_eq!((Naming::Tile.word(), Naming::Tile.letters(&all)), ("tile", "UDLR".into()));
    assert_eq!((Naming::Blank.word(), Naming::Blank.letters(&all)), ("blank", "DURL".into()));
    assert_eq!(Move::try_from('x'), Err(MoveError::Letter('x')));
}

#[test]
fn cells_are_numbered_in_reading_order() {
    let size: Size = "4x3".parse().unwrap();
    assert_eq!((size.cell(2, 3), size.row(11), size.column(11)), (11, 2, 3));
    assert_eq!([size.distance(0, 11), size.distance(3, 4), size.distance(5, 5)], [5, 4, 0]);
    assert_eq!(size.transposed().to_string(), "3x4");
    assert_eq!(Board::with_blank_at(size, 5), board("1 2 3 4/5 0 6 7/8 9 10 11"));
    let count = |size: &str| size.parse::<Size>().unwrap().solvable_boards();
    assert_eq!(["2x2", "3x3", "5x5"].map(count), [Some(12), Some(181_440), None]);
}

#[test]
fn a_straight_run_is_one_slide() {
    assert_eq!(["stm", " MTM "].map(str::parse), [Ok(Metric::Moves), Ok(Metric::Slides)]);
    let (start, moves) = (board("0 1 2/4 5 3/7 8 6"), moves("LLUU"));
    assert_eq!(slides(&moves).map(letters).collect::<Vec<_>>(), ["LL", "UU"]);
    let by_moves = puzzle("3x3", "last", "unit");
    let by_slides = by_moves.clone().measured_in(Metric::Slides).unwrap();
    assert_eq!([&by_moves, &by_slides].map(|it| it.price(&start, &moves)), [Ok(4), Ok(2)]);
    assert!(by_moves.counts_moves() && !by_slides.counts_moves());
    assert_eq!([by_slides.for_play(), by_slides.plain()], [by_moves.clone(), by_moves]);

    let weighted = puzzle("3x3", "last", "tile");
    assert_eq!(weighted.for_play(), weighted);
    assert_eq!(weighted.by_moves(), puzzle("3x3", "last", "unit"));
    assert_eq!(weighted.measured_in(Metric::Slides), Err(PuzzleError::SlideCosts));
}

#[test]
fn any_board_that_looks_like_the_goal_is_one() {
    let alike = puzzle("3x2", "ABA/CD_", "unit");
    assert_eq!([1, 2, 3, 4].map(|tile| alike.kind(tile)), [1, 2, 1, 4]);
    assert_eq!([alike.face(3), alike.numbered().face(3)], ["A", "3"]);
    assert!(alike.has_alike_tiles() && !puzzle("3x2", "ABE/CD_", "unit").has_alike_tiles());
    let exchanged = board("3 2 1/4 5 0");
    assert!(alike.is_goal(&exchanged));
    assert!(!alike.numbered().is_goal(&exchanged) && !alike.plain().is_goal(&exchanged));
    assert!(!alike.is_goal(&board("2 1 3/4 5 0")) && !alike.is_goal(&board("1 2/3 4/5 0")));
    assert_eq!(alike.until_goal(&board("3 2 1/0 4 5"), &moves("LLDU")), moves("LL"));

    let priced = Puzzle::new(alike.size(), &alike.named_goal(), &CostModel::Tile);
    assert_eq!(priced, Err(PuzzleError::AlikeCosts { face: "A".into() }));
}

#[test]
fn a_puzzle_reads_back_as_it_was_written() {
    for (goal, costs) in [("1 2/3 0", "tile"), ("ABA/CD_", "slides"), ("0 1/2 3", "5,2,9")] {
        let puzzle = Puzzle::read(goal, costs).unwrap();
        assert_eq!(puzzle.written(), (goal.into(), costs.into()));
        let json = serde_json::to_string(&puzzle).unwrap();
        assert_eq!(serde_json::from_str::<Puzzle>(&json).unwrap(), puzzle);
    }
    assert_eq!(Puzzle::read("last", "unit"), Err(PuzzleError::UnknownGoal { text: "last".into() }));
    assert_eq!("2 1/3 _".parse(), Ok(Goal::Board(board("2 1/3 0"))));
}

#[test]
fn a_goal_or_a_list_of_costs_may_tell_the_size() {
    let size = |goal: &str, costs: &str| {
        Puzzle::implied_size(&goal.parse().unwrap(), &costs.parse().unwrap())
    };
    assert_eq!(size("snail", "tile"), None);
    assert_eq!(size("snail", "3,1,4,1,5,9,2,6"), "3x3".parse().ok());
    assert_eq!(size("ABA/CD_", "unit"), "3x2".parse().ok());
}

#[test]
fn costs_are_uniform_only_if_all_are_the_same() {
    let facts = |costs| {
        let puzzle = puzzle("2x2", "last", costs);
        (puzzle.cheapest_move(), puzzle.uniform_cost(), puzzle.counts_moves())
    };
    assert_eq!(facts("1,1,1"), (1, Some(1), true));
    assert_eq!(facts("4,4,4"), (4, Some(4), false));
    assert_eq!(facts("5,5,2"), (2, None, false));
}

#[test]
fn a_walk_never_turns_back() {
    // The twelve boards of this puzzle lie on one ring.
    let (puzzle, mut dice) = (puzzle("2x2", "last", "unit"), Shuffler::new(1));
    let costs = oracle::true_costs(&puzzle);
    for length in 0..=12 {
        assert_eq!(costs[&dice.walk(&puzzle, length)], length.min(12 - length) as u64);
    }
}

#[test]
fn fractions_are_spread_evenly_below_one() {
    let (mut dice, mut tenths) = (Shuffler::new(1), [0; 10]);
    for _ in 0..10_000 {
        tenths[(dice.fraction() * 10.0) as usize] += 1;
    }
    assert!(tenths.iter().all(|count| (900..1100).contains(count)), "{tenths:?}");
}
