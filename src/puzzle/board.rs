//! A board: a validated arrangement of tiles, and its one notation.

use std::fmt;
use std::str::FromStr;

use super::validation::faulty_tiles;
use super::{BLANK, BoardError, MAX_CELLS, Move, MoveError, Size, Slide};
use crate::notation::excerpt;

/// An arrangement that holds each tile exactly once, with 0 for the blank.
///
/// It is written row by row, with `/` between rows. A flat list of a square count is read too, and
/// so are bare digits.
///
/// ```
/// use slidelab::{Board, Move};
///
/// let mut board: Board = "134862705".parse()?;
/// board.slide(Move::Down)?;
/// assert_eq!(board.to_string(), "1 3 4/8 0 2/7 6 5");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash, derive_more::Debug)]
#[debug("Board({self})")]
pub struct Board {
    size: Size,
    tiles: Box<[u8]>,
}

impl Board {
    /// Checks that `numbers`, in reading order, hold each tile of that size once.
    pub fn new<T: Copy + Into<u32>>(size: Size, numbers: &[T]) -> Result<Self, BoardError> {
        let cells = size.cells();
        if numbers.len() != cells {
            return Err(BoardError::Count { size, count: numbers.len() });
        }
        let (mut seen, numbers) = ([false; MAX_CELLS], numbers.iter().map(|&number| number.into()));
        let is_new = |number: u32| {
            (number as usize) < cells && !std::mem::replace(&mut seen[number as usize], true)
        };
        if !numbers.clone().all(is_new) {
            return Err(faulty_tiles(&numbers.collect::<Vec<u32>>()));
        }
        Ok(Self { size, tiles: numbers.map(|number| number as u8).collect() })
    }

    /// A board from its rows. A single row is folded into a square.
    pub(crate) fn from_rows(rows: &[Vec<u32>]) -> Result<Self, BoardError> {
        let size = match rows {
            [] => return Err(BoardError::Empty),
            [flat] => {
                Size::square_of(flat.len()).ok_or(BoardError::NotSquare { count: flat.len() })?
            }
            [first, ..] => {
                if let Some(index) = rows.iter().position(|row| row.len() != first.len()) {
                    let (found, expected) = (rows[index].len(), first.len());
                    return Err(BoardError::Ragged { row: index + 1, found, expected });
                }
                Size::new(first.len(), rows.len())?
            }
        };
        Self::new(size, &rows.concat())
    }

    /// A board from tiles that the caller knows to be a permutation.
    pub(crate) fn from_permutation(size: Size, tiles: impl Into<Box<[u8]>>) -> Self {
        let tiles = tiles.into();
        debug_assert!(Self::new(size, &tiles).is_ok());
        Self { size, tiles }
    }

    /// The tiles in reading order, round a blank on some cell.
    pub(crate) fn with_blank_at(size: Size, blank: usize) -> Self {
        let mut tiles: Vec<u8> = (1..size.cells()).map(|tile| tile as u8).collect();
        tiles.insert(blank, BLANK);
        Self::from_permutation(size, tiles)
    }

    /// The board's shape.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The tiles in reading order.
    pub fn tiles(&self) -> &[u8] {
        &self.tiles
    }

    /// The rows, from the top.
    pub(crate) fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.tiles.chunks(self.size.width())
    }

    /// The blank's cell.
    pub(crate) fn blank(&self) -> usize {
        memchr::memchr(BLANK, &self.tiles).expect("every board has a blank")
    }

    /// What a move would do here, if it can be made.
    pub(crate) fn slide_for(&self, direction: Move) -> Option<Slide> {
        let to = self.blank();
        let from = self.size.neighbour(to, direction.opposite())?;
        Some(Slide { tile: self.tiles[from], from: from as u8, to: to as u8, direction })
    }

    /// What each possible move would do here.
    pub(crate) fn slides(&self) -> impl Iterator<Item = Slide> {
        Move::ALL.into_iter().filter_map(|direction| self.slide_for(direction))
    }

    /// Makes a move, and returns the tile that slid.
    pub fn slide(&mut self, direction: Move) -> Result<u8, MoveError> {
        let slide = self.slide_for(direction).ok_or(MoveError::Blocked(direction))?;
        slide.apply(&mut self.tiles);
        Ok(slide.tile)
    }

    /// The board after a move, if that can be made.
    pub(crate) fn after(&self, direction: Move) -> Option<Self> {
        let mut next = self.clone();
        next.slide(direction).is_ok().then_some(next)
    }

    /// The boards that are one move away, each with the tile that slides.
    pub(crate) fn neighbours(&self) -> impl Iterator<Item = (u8, Self)> {
        self.slides().filter_map(|slide| Some((slide.tile, self.after(slide.direction)?)))
    }

    /// Exchanges the contents of two cells, which need not be a legal move.
    pub(crate) fn swap(&mut self, a: usize, b: usize) {
        self.tiles.swap(a, b);
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Digit by digit, since a link may hold 100,000 boards and `write!` is slow.
        let mut text = String::with_capacity(3 * self.tiles.len());
        for (cell, &tile) in self.tiles.iter().enumerate() {
            text.extend((cell > 0).then(|| if self.size.column(cell) == 0 { '/' } else { ' ' }));
            for power in [100, 10, 1].into_iter().filter(|&power| tile.max(1) >= power) {
                text.push(char::from(b'0' + tile / power % 10));
            }
        }
        f.write_str(&text)
    }
}

/// A sound board in just the form that is printed, or that links use. Links and a worker's messages
/// hold thousands, so they skip the reading that allows for other forms and explains faults.
fn read_plain(text: &str) -> Option<Board> {
    let (mut numbers, mut number, mut width, mut height) = (Vec::with_capacity(16), None, 0, 0);
    for byte in text.bytes().chain([b'/']) {
        match byte {
            b'0'..=b'9' => {
                number = Some(number.unwrap_or(0_u8).checked_mul(10)?.checked_add(byte - b'0')?)
            }
            b' ' | b',' | b'/' => numbers.push(number.take()?),
            _ => return None,
        }
        if byte == b'/' {
            (width, height) = (if height == 0 { numbers.len() } else { width }, height + 1);
            (numbers.len() == width * height).then_some(())?;
        }
    }
    Board::new(Size::new(width, height).ok()?, &numbers).ok()
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        if let Some(board) = read_plain(text) {
            return Ok(board);
        }
        let mut rows: Vec<Vec<&str>> = (text.split(['/', '\n']))
            .map(|row| row.split(|c: char| c == ',' || c.is_whitespace()))
            .map(|words| words.filter(|word| !word.is_empty()).collect::<Vec<_>>())
            .filter(|row| !row.is_empty())
            .collect();
        // No row has a single cell, so rows of one word each are bare digits: `134/862/705`.
        let is_digits = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
        if rows.iter().all(|row| row.len() == 1 && is_digits(row[0])) {
            for row in &mut rows {
                *row = row[0].split_inclusive(|_| true).collect();
            }
        }
        let number = |word: &&str| {
            let number = word.parse().ok().filter(|_| is_digits(word));
            number.ok_or_else(|| BoardError::NotATile { text: excerpt(word) })
        };
        let rows: Result<Vec<Vec<u32>>, _> =
            rows.iter().map(|row| row.iter().map(number).collect()).collect();
        Self::from_rows(&rows?)
    }
}

serde_as_text!(Board);
