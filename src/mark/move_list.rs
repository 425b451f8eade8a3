//! Lists of moves as people write them: `RRDL`, `right, right, down`, `R2DL`, or `6 8 1`.

use crate::notation::{excerpt, grouped};
use crate::puzzle::{Move, Size};

/// The most moves that one list may hold.
const MOST_MOVES: usize = 10_000_000;
/// What may stand between moves, beside white space.
const SEPARATORS: &str = ",;.|/->[](){}'\"\u{feff}\u{fffd}";

/// A list as it was written, before it meets a board.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum MoveList {
    Directions(Vec<Move>),
    /// The number on each tile that slides.
    Tiles(Vec<u8>),
}

/// Why some text is not a list of moves.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum MoveListError {
    #[error(
        "\"{0}\" is not a move: write letters (RRDL or R2DL), words (right, down), or only the \
         numbers of the tiles that slide"
    )]
    Unknown(String),
    #[error("there is no tile {0} on this board: give the number of each tile that slides")]
    NoTile(String),
    #[error("the list has more than {} moves: check its counts", grouped(MOST_MOVES))]
    TooLong,
}

/// Whether a word is nothing but digits.
fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

impl MoveList {
    /// Reads a list for a board of some size.
    pub fn read(text: &str, size: Size) -> Result<Self, MoveListError> {
        let text = text.to_ascii_lowercase();
        let lines = text.split(['\n', '\r']).map(moves_in_line);
        let separates = |c: char| c.is_whitespace() || SEPARATORS.contains(c);
        let mut words =
            lines.flat_map(|line| line.split(separates)).filter(|word| !word.is_empty());
        if words.clone().next().is_some() && words.clone().all(is_number) {
            return read_tiles(words, size).map(Self::Tiles);
        }
        let mut moves = Vec::new();
        words.try_for_each(|word| read_word(word, &mut moves))?;
        Ok(Self::Directions(moves))
    }
}

/// A line without its comment, its number (`3. left`), and what `solve` prints round its moves.
fn moves_in_line(line: &str) -> &str {
    let end = ["#", ", cost ="].iter().filter_map(|mark| line.find(mark)).min();
    let line = line[..end.unwrap_or(line.len())].trim().trim_start_matches("moves:");
    match line.split_once(['.', ')', ':']) {
        Some((number, rest)) if is_number(number) && rest.starts_with(' ') => rest,
        _ => line,
    }
}

/// The tiles that some words of digits name.
fn read_tiles<'a>(
    words: impl Iterator<Item = &'a str>,
    size: Size,
) -> Result<Vec<u8>, MoveListError> {
    // Where no tile has two digits, they need nothing between them.
    let numbers = words.flat_map(|word| word.split_inclusive(move |_| size.cells() <= 10));
    let tile = |number: &str| match number.parse() {
        Ok(tile) if (1..size.cells()).contains(&usize::from(tile)) => Ok(tile),
        _ => Err(MoveListError::NoTile(excerpt(number))),
    };
    let tiles: Vec<u8> = numbers.map(tile).collect::<Result<_, _>>()?;
    if tiles.len() > MOST_MOVES { Err(MoveListError::TooLong) } else { Ok(tiles) }
}

/// Adds the moves of one word: directions, each of which a count may follow.
fn read_word(word: &str, moves: &mut Vec<Move>) -> Result<(), MoveListError> {
    const NAMES: [[&str; 4]; 3] =
        [["up", "down", "left", "right"], ["u", "d", "l", "r"], ["↑", "↓", "←", "→"]];
    let (unknown, mut rest) = (|| MoveListError::Unknown(excerpt(word)), word);
    while !rest.is_empty() {
        let mut names = NAMES.iter().flat_map(|names| names.iter().zip(Move::ALL));
        let (after, direction) = names
            .find_map(|(name, direction)| Some((rest.strip_prefix(name)?, direction)))
            .ok_or_else(unknown)?;
        rest = after.trim_start_matches(|c: char| c.is_ascii_digit());
        let count = match &after[..after.len() - rest.len()] {
            "" => 1,
            digits => digits.parse().unwrap_or(usize::MAX),
        };
        if count == 0 {
            return Err(unknown());
        } else if count > MOST_MOVES - moves.len() {
            return Err(MoveListError::TooLong);
        }
        moves.resize(moves.len() + count, direction);
    }
    Ok(())
}
