//! Reading screenshots that are drawn here, with borders, noise, and a frame that is a little off.

use super::{Layout, Pixels, read};
use crate::puzzle::{BLANK, Board, CostModel, Goal, Puzzle, Shuffler, Size};

/// The colour of a picture at a point. Both coordinates go from 0 to 1.
type Picture = fn(f64, f64) -> [f64; 3];

const WAVES: Picture = |x, y| {
    [7.0 * x + 2.0 * y * y, 9.0 * y - 3.0 * x * x, 23.0 * x * y].map(|it| 128.0 + 110.0 * it.sin())
};
/// The upper third is plain.
const SKY: Picture = |x, y| if y < 0.34 { [150.0, 200.0, 240.0] } else { WAVES(x, y) };

/// A square of pixels, with noise, and a frame that is up to 3 pixels off one inside a `margin`.
fn draw(
    side: usize,
    margin: f64,
    dice: &mut Shuffler,
    colour: impl Fn(f64, f64) -> [f64; 3],
) -> Pixels {
    let share = |at: usize| (at as f64 + 0.5 - margin) / (side as f64 - 2.0 * margin);
    let mut rgba = Vec::new();
    for pixel in 0..side * side {
        let channels = colour(share(pixel % side), share(pixel / side));
        rgba.extend(
            channels.map(|it| (it + 6.0 * (dice.fraction() - 0.5)) as u8).into_iter().chain([255]),
        );
    }
    let far = side as f64 - margin;
    let frame =
        [margin, margin, far, far].map(|edge| edge + margin.min(6.0) * (dice.fraction() - 0.5));
    Pixels { width: side, rgba, frame }
}

/// Reads the screenshot of a board, whose tiles are shrunk to leave gaps.
fn read_back(picture: Picture, puzzle: &Puzzle, board: &Board, has_finished: bool) -> Layout {
    let (size, mut dice) = (board.size(), Shuffler::new(1));
    let (columns, rows) = (size.width() as f64, size.height() as f64);
    let shot = draw(400, 20.0, &mut dice, |x, y| {
        let within = [x * columns, y * rows].map(|it| (it - it.floor() - 0.04) / 0.92);
        let cell = size.cell((y * rows) as usize, (x * columns) as usize);
        let is_inside = [x, y, within[0], within[1]].iter().all(|it| (0.0..1.0).contains(it));
        let tile = board.tiles().get(cell).filter(|&&tile| is_inside && tile != BLANK);
        tile.map_or([30.0; 3], |&tile| {
            let home = puzzle.home(tile);
            picture(
                (size.column(home) as f64 + within[0]) / columns,
                (size.row(home) as f64 + within[1]) / rows,
            )
        })
    });
    read(&shot, has_finished.then(|| draw(270, 0.0, &mut dice, picture)).as_ref(), size)
}

/// A puzzle whose missing piece is on a cell, and a board of it.
fn dealt(size: &str, missing: usize) -> (Puzzle, Board) {
    let size: Size = size.parse().unwrap();
    let puzzle =
        Puzzle::new(size, &Goal::Board(Board::with_blank_at(size, missing)), &CostModel::Unit)
            .unwrap();
    let board = Shuffler::new(missing as u64).solvable(&puzzle);
    (puzzle, board)
}

#[test]
fn a_screenshot_gives_its_board_and_its_goal_wherever_the_missing_piece_is() {
    for (size, missing) in [("3x3", 8), ("4x4", 0), ("4x3", 6), ("5x5", 24)] {
        let (puzzle, board) = dealt(size, missing);
        let mut layout = read_back(WAVES, &puzzle, &board, true);
        assert_eq!(layout.puzzle(), (board, puzzle.named_goal()));
        assert!(layout.pieces.iter().all(|piece| !piece.is_doubtful) && layout.is_solvable());
        layout.swap(1, 2);
        assert!(!layout.is_solvable());
    }
}

#[test]
fn plain_sky_is_read_as_alike_tiles() {
    let (puzzle, board) = dealt("3x3", 8);
    let (read, Goal::Faces(faces)) = read_back(SKY, &puzzle, &board, true).puzzle() else {
        panic!()
    };
    assert_eq!(faces.to_string(), "111/456/78_");
    assert_eq!(faces.spell(&read), faces.spell(&board));
}

#[test]
fn the_wrong_picture_leaves_every_tile_in_doubt() {
    let mut dice = Shuffler::new(2);
    let [shot, other] =
        [WAVES, |x, _| [250.0, 40.0 * x, 0.0]].map(|it| draw(200, 0.0, &mut dice, it));
    let layout = read(&shot, Some(&other), "3x3".parse().unwrap());
    assert!(layout.pieces.iter().all(|piece| piece.is_doubtful));
}

#[test]
fn with_no_finished_picture_the_players_swaps_give_the_board() {
    let (puzzle, board) = dealt("3x3", 4);
    let mut layout = read_back(WAVES, &puzzle, &board, false);
    for home in 0..9 {
        let belongs = |cell: usize| puzzle.home(board.tiles()[cell]) == home;
        layout.swap(home, layout.pieces.iter().position(|piece| belongs(piece.cell)).unwrap());
    }
    assert_eq!(layout.puzzle(), (board, puzzle.named_goal()));
}
