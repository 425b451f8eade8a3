//! The stages of a puzzle, and where each lies in a solution.

use std::ops::Range;

use super::leg::Leg;
use crate::notation::list;
use crate::puzzle::{BLANK, Board, Move, Puzzle, Size};
use crate::search::lines::{Line, lines};

/// With up to this many cells still free, a table for two tiles at once is quick to make.
const FREE_FOR_PAIRS: usize = 49;

/// Some cells to fill, and how.
pub(super) struct Job {
    homes: Vec<u8>,
    /// Where they are, in words. The last square has none.
    place: Option<String>,
    pub legs: Vec<Leg>,
}

/// A puzzle's jobs, in order.
pub(super) fn jobs(puzzle: &Puzzle) -> Vec<Job> {
    let (lines, square) = lines(puzzle, || false);
    let mut free: Vec<u8> = (0..puzzle.size().cells()).map(|cell| cell as u8).collect();
    let mut jobs = Vec::new();
    for line in &lines {
        let (first, last_two) = line.homes.split_at(line.homes.len() - 2);
        let together = if free.len() <= FREE_FOR_PAIRS { 2 } else { 1 };
        for homes in first.chunks(together).chain([last_two]) {
            let legs = match *homes {
                [before, last] if free.len() > FREE_FOR_PAIRS => vec![
                    Leg::home(&[before], &free),
                    Leg::near(last, &line.window, free.iter().copied().filter(|&it| it != before)),
                    Leg::home(homes, &line.window),
                ],
                _ => vec![Leg::home(homes, &free)],
            };
            jobs.push(Job { homes: homes.to_vec(), place: Some(place(line, puzzle.size())), legs });
            free.retain(|cell| !homes.contains(cell));
        }
    }
    let homes: Vec<u8> =
        square.into_iter().filter(|&cell| usize::from(cell) != puzzle.home(BLANK)).collect();
    jobs.push(Job { legs: vec![Leg::home(&homes, &free)], homes, place: None });
    jobs
}

/// A line in words: "the top row", or "column 2".
fn place(line: &Line, size: Size) -> String {
    let cell = line.homes[0].into();
    let (kind, index, count, ends) = match line.is_row {
        true => ("row", size.row(cell), size.height(), ["top", "bottom"]),
        false => ("column", size.column(cell), size.width(), ["left", "right"]),
    };
    match [0, count - 1].iter().position(|&end| end == index) {
        Some(end) => format!("the {} {kind}", ends[end]),
        None => format!("{kind} {}", index + 1),
    }
}

/// A part of a solution, after which some more tiles are home for good.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Stage {
    /// Such as "Bring 3 and 4 to the top row".
    pub name: String,
    pub tiles: Vec<u8>,
    /// Its place among the solution's moves. It is never empty.
    pub moves: Range<usize>,
}

/// The stages of a solution. Each ends with the last move of one of its tiles, so any solution has
/// some, though only one by this method has short ones.
pub(crate) fn stages_of(puzzle: &Puzzle, start: &Board, moves: &[Move]) -> Vec<Stage> {
    let (mut end, mut settled) = (start.clone(), vec![0; start.size().cells()]);
    for (count, &direction) in (1..).zip(moves) {
        let Ok(tile) = end.slide(direction) else { return Vec::new() };
        settled[usize::from(tile)] = count;
    }
    let mut done = 0;
    let stage = |Job { homes, place, .. }| {
        // Of alike tiles, these are the ones that went there.
        let tiles: Vec<u8> = homes.iter().map(|&home| end.tiles()[usize::from(home)]).collect();
        let faces = list(tiles.iter().map(|&tile| puzzle.face(tile)), "and");
        let name = match place {
            Some(place) => format!("Bring {faces} to {place}"),
            None if puzzle.has_alike_tiles() => "Turn the last three into place".to_owned(),
            None => format!("Turn {faces} into place"),
        };
        let first = done;
        done = tiles.iter().map(|&tile| settled[usize::from(tile)]).fold(first, usize::max);
        (done > first).then_some(Stage { name, tiles, moves: first..done })
    };
    jobs(puzzle).into_iter().filter_map(stage).collect()
}
