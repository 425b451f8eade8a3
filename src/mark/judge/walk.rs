//! A solution played from its start, whether it was printed as boards or as moves.

use crate::mark::answer::{Answer, Place, Sequence, WrittenMove, jump};
use crate::mark::illegal_move::{IllegalMove, wrapping_neighbour};
use crate::mark::verdict::{Fault, Finding};
use crate::puzzle::{Board, Goal, Move, Naming, Puzzle, Size};

/// Where a solution goes.
#[derive(Clone, Debug)]
pub(in crate::mark) struct Walk {
    start: Board,
    pub end: Board,
    /// For each step, the cell that the blank goes to, and the tile that slides.
    pub steps: Vec<(u8, u8)>,
    /// Where each board or move was printed, and the steps made by then.
    pub places: Vec<(Place, usize)>,
    /// The first thing that is wrong with its moves.
    pub trouble: Option<Finding>,
    /// Whether the blank runs off the end of a row. The walk goes on after that, to find its cost.
    pub wraps: bool,
}

/// One way to read a list of moves.
#[derive(Clone, Copy)]
struct Reading {
    naming: Naming,
    /// Whether `R2` is two moves, and whether the number in `7 Left` is a tile's.
    has_counts: bool,
    has_tiles: bool,
    may_wrap: bool,
}

/// The named goal at which an answer ends, if there is one.
pub(in crate::mark) fn end_of(answer: &Answer, start: &Board) -> Option<Goal> {
    let last =
        answer.sequences.iter().rev().filter(|it| it.has_steps()).find_map(|it| it.boards.last());
    let reaches = |goal: &Goal| {
        let Ok(goal) = goal.board(start.size()) else { return false };
        last.is_some_and(|(_, last)| *last == goal)
            || answer.lists.iter().any(|list| Walk::of_list(start, &goal, list).end == goal)
    };
    // A log may stop one move short.
    let is_near = |goal: &Goal| {
        let goal = goal.board(start.size()).ok();
        goal.zip(last).is_some_and(|(goal, (_, last))| jump(last, &goal).is_some())
    };
    let is_solved = |goal: &Goal| goal.board(start.size()).as_ref() == Ok(start) && last.is_none();
    let tests: [&dyn Fn(&Goal) -> bool; 3] = [&reaches, &is_near, &is_solved];
    tests.into_iter().find_map(|test| Goal::NAMED.into_iter().find(test))
}

impl Walk {
    /// A walk of no steps.
    pub fn at(start: &Board) -> Self {
        let (start, end) = (start.clone(), start.clone());
        Self { start, end, steps: Vec::new(), places: Vec::new(), trouble: None, wraps: false }
    }

    /// The walk through a sequence's boards.
    pub fn of_boards(start: &Board, sequence: &Sequence) -> Self {
        let mut walk = Self::at(start);
        for (place, board) in &sequence.boards {
            if let Some(cell) = jump(&walk.end, board) {
                walk.step(cell, place.line);
            } else if *board != walk.end {
                let words = format!(
                    "No move leads from {} to {board}. Print every step of the solution, and nothing else between.",
                    walk.end
                );
                let doubt = Finding::doubt(words).at(place.line).showing("before", &walk.end, None);
                walk.trouble.get_or_insert(doubt.showing("after", board, None));
                break;
            }
            walk.places.push((*place, walk.steps.len()));
        }
        walk
    }

    /// The walks of a list. It has two if it is a solution both by the tile and by the blank, as two
    /// loops that mirror each other are.
    pub fn all_of_list(start: &Board, goal: &Board, list: &[WrittenMove]) -> Vec<Self> {
        let walk = Self::of_list(start, goal, list);
        let mirrored = Self::play(
            start,
            list,
            Reading { naming: Naming::Blank, has_counts: false, has_tiles: false, may_wrap: false },
        );
        let is_twin = mirrored.end == *goal
            && mirrored.trouble.is_none()
            && mirrored.steps != walk.steps
            && walk.trouble.is_none();
        [walk].into_iter().chain(is_twin.then_some(mirrored)).collect()
    }

    /// The walk of a list, under the reading that does best: at the goal, at some goal, or furthest.
    pub fn of_list(start: &Board, goal: &Board, list: &[WrittenMove]) -> Self {
        let mut best: Option<(_, Self)> = None;
        let has_counts = list.iter().any(|it| it.count != 1);
        let readings = [(false, has_counts), (false, false), (true, false)];
        for (may_wrap, has_counts) in readings.into_iter().skip(usize::from(!has_counts)) {
            for naming in [Naming::Tile, Naming::Blank] {
                let reading = Reading { naming, has_counts, has_tiles: false, may_wrap };
                let mut walk = Self::play(start, list, reading);
                // Numbers that are mostly not those of the tiles are something else, such as the steps'.
                let named = list
                    .iter()
                    .zip(&walk.steps)
                    .filter(|(it, step)| it.tile == Some(step.1))
                    .count();
                let are_steps =
                    list.iter().zip(1..).all(|(it, step)| it.tile.map(usize::from) == Some(step));
                if !are_steps
                    && list.iter().all(|it| it.tile.is_some())
                    && 2 * named > walk.steps.len()
                {
                    walk = Self::play(start, list, Reading { has_tiles: true, ..reading });
                }
                let (is_whole, is_solved) = (walk.places.len() > list.len(), walk.end == *goal);
                if is_solved && walk.trouble.is_none() {
                    return walk;
                }
                let is_at_a_goal = is_whole && Goal::name_of(&walk.end).is_some();
                let merit = (is_whole && is_solved, is_at_a_goal, !walk.wraps, walk.steps.len());
                if best.as_ref().is_none_or(|(other, _)| merit > *other) {
                    best = Some((merit, walk));
                }
            }
        }
        best.expect("there are readings").1
    }

    /// Makes the moves of a list, as far as they can be made.
    fn play(start: &Board, list: &[WrittenMove], reading: Reading) -> Self {
        let mut walk = Self { places: vec![(Place::default(), 0)], ..Self::at(start) };
        for written in list {
            for _ in 0..if reading.has_counts { written.count } else { 1 } {
                match walk.cell_for(written, reading) {
                    Ok(cell) => walk.step(cell, written.place.line),
                    Err(why) => {
                        let words = format!(
                            "Move {} can't be made on {}: {why}.",
                            walk.steps.len() + 1,
                            walk.end
                        );
                        let fault = Finding::of(Fault::IllegalMove, words).at(written.place.line);
                        walk.trouble.get_or_insert(fault.showing(
                            "before the move",
                            &walk.end,
                            written.tile,
                        ));
                        return walk;
                    }
                }
            }
            walk.places.push((written.place, walk.steps.len()));
        }
        walk
    }

    /// The cell to which a move takes the blank, or why it can't be made.
    fn cell_for(&self, written: &WrittenMove, reading: Reading) -> Result<usize, IllegalMove> {
        let (size, blank, tiles) = (self.end.size(), self.end.blank(), self.end.tiles());
        let neighbour = if reading.may_wrap { wrapping_neighbour } else { Size::neighbour };
        let reach = |way| neighbour(size, blank, way);
        let tile = written.tile.unwrap_or_default();
        let Some(direction) = written.direction else {
            let cell = Move::ALL.into_iter().filter_map(reach).find(|&cell| tiles[cell] == tile);
            return cell.ok_or(IllegalMove::NotAdjacent(tile));
        };
        match reach(reading.naming.show(direction).opposite()) {
            Some(cell) if !reading.has_tiles || tiles[cell] == tile => Ok(cell),
            Some(cell) => {
                Err(IllegalMove::OtherTile { written: direction, slid: tiles[cell], named: tile })
            }
            None => Err(IllegalMove::blocked(direction, reading.naming)),
        }
    }

    /// Takes the blank to a cell, which is a fault unless that is next to it.
    pub fn step(&mut self, cell: usize, line: u32) {
        let (blank, tile) = (self.end.blank(), self.end.tiles()[cell]);
        let before = (self.end.size().distance(blank, cell) != 1).then(|| self.end.clone());
        self.end.swap(blank, cell);
        self.steps.push((cell as u8, tile));
        if let Some(before) = before {
            self.wraps |= blank.abs_diff(cell) == 1;
            let words = format!(
                "Move {} is not legal: on {before}, tile {tile} is not next to the blank.",
                self.steps.len()
            );
            let fault = Finding::of(Fault::IllegalMove, words).at(line).showing(
                "before",
                &before,
                Some(tile),
            );
            self.trouble.get_or_insert(fault.showing("after", &self.end, Some(tile)));
        }
    }

    /// The price of its steps.
    pub fn cost(&self, puzzle: &Puzzle) -> u64 {
        self.steps.iter().map(|&(_, tile)| u64::from(puzzle.cost(tile))).sum()
    }

    /// The cost so far at each of its boards.
    pub fn totals(&self, puzzle: &Puzzle) -> Vec<u64> {
        let mut totals = vec![0];
        for &(_, tile) in &self.steps {
            totals.push(totals[totals.len() - 1] + u64::from(puzzle.cost(tile)));
        }
        totals
    }

    /// Its boards, from the start.
    pub fn boards(&self) -> Vec<Board> {
        let mut boards = vec![self.start.clone()];
        for &(cell, _) in &self.steps {
            let mut next = boards[boards.len() - 1].clone();
            next.swap(next.blank(), cell.into());
            boards.push(next);
        }
        boards
    }
}
