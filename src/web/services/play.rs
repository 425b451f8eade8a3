//! The coach: what it costs to finish from the boards of a game, and which move to make.

use rustc_hash::FxHashMap;

use crate::job::{Clock, Outcome, Run, SLICE, Service, Solver, Task};
use crate::puzzle::{Board, Move, Puzzle};
use crate::search::{Activity, Method};
use crate::web::state::solve::CostBounds;

/// Solves boards by `auto`. It keeps its tables, and every board on every way that it has found.
///
/// A board's next move always leads to one with a lower [`CostBounds::most`]. So hints reach the goal
/// and never go round in a circle, even where none is proven to be the best.
#[derive(Default)]
pub(crate) struct Coach {
    solver: Solver,
    puzzle: Option<Puzzle>,
    /// The boards asked about, the most urgent first.
    wanted: Vec<Board>,
    known: FxHashMap<Board, CostBounds>,
    /// The latest boards on which a search ran out of patience.
    given_up: Vec<Board>,
    search: Option<CoachSearch>,
    /// Whether the latest question has had no answer yet.
    owing: bool,
}

/// The search under way.
struct CoachSearch {
    board: Board,
    run: Run,
    /// The seconds of searching that are left. Building tables doesn't count.
    patience: f64,
    /// The bound and the cost that have been noted.
    noted: (Option<u64>, Option<u64>),
}

impl Coach {
    /// It starts afresh once the boards that it knows have this many cells in all.
    const MOST_CELLS: usize = 1 << 24;

    /// Begins a search of the first wanted board that needs one.
    fn begin_search(&self, puzzle: &Puzzle) -> Option<CoachSearch> {
        let proven = |board| self.known.get(board).is_some_and(|known| known.least == known.most);
        let board = self.wanted.iter().find(|b| !proven(*b) && !self.given_up.contains(b))?.clone();
        // Above 16 cells a proof is seldom in reach, so neither time nor large tables are spent on one.
        let (patience, mib) = if puzzle.size().cells() <= 16 { (10.0, 96) } else { (1.0, 24) };
        let mut task = Task::on(puzzle, board.clone(), Method::Auto);
        (task.limits.seconds, task.limits.memory_mib) = (Some(60.0), Some(mib));
        Some(CoachSearch { board, run: self.solver.start(&task), patience, noted: (None, None) })
    }

    /// Notes what a search has found, for each board along its solution.
    fn note(&mut self, puzzle: &Puzzle, start: &Board, outcome: &Outcome, considered: bool) {
        let (Some(moves), Some(mut most)) = (&outcome.moves, outcome.cost) else { return };
        let (mut board, mut least) = (start.clone(), outcome.lower_bound.unwrap_or(0));
        for next in moves.iter().copied().map(Some).chain([None]) {
            let found = CostBounds { least, most, next, considered };
            let known = self.known.entry(board.clone()).or_insert(found);
            if most < known.most {
                (known.most, known.next) = (most, next);
            }
            known.least = known.least.max(least);
            known.considered |= considered || known.least == known.most;
            let tile = next.and_then(|direction| board.slide(direction).ok());
            let cost = tile.map_or(0, |tile| puzzle.cost(tile).into());
            (least, most) = (least.saturating_sub(cost), most - cost);
        }
    }

    /// Lets a board learn from its neighbours: one move changes the optimum by at most its cost.
    fn infer(&mut self, puzzle: &Puzzle, board: &Board) {
        for direction in Move::ALL {
            let mut neighbour = board.clone();
            let Ok(tile) = neighbour.slide(direction) else { continue };
            let Some(&beside) = self.known.get(&neighbour) else { continue };
            let Some(known) = self.known.get_mut(board) else { return };
            let cost = u64::from(puzzle.cost(tile));
            if beside.most + cost < known.most {
                (known.most, known.next) = (beside.most + cost, Some(direction));
            }
            known.least = known.least.max(beside.least.saturating_sub(cost));
            known.considered |= known.least == known.most;
        }
    }

    /// Advances a search by one slice, and keeps it if it has more to do.
    fn advance_search(&mut self, puzzle: &Puzzle, mut search: CoachSearch, clock: Clock) {
        let began = clock();
        search.run.work(SLICE, clock);
        let outcome = search.run.outcome();
        let building = matches!(outcome.activity, Activity::BuildingTables(_));
        if !building {
            search.patience -= clock() - began;
        }
        let over = outcome.has_ended() || search.patience <= 0.0;
        let found = (outcome.lower_bound, outcome.cost);
        if std::mem::replace(&mut search.noted, found) != found || over {
            self.note(puzzle, &search.board, outcome, over);
        }
        if over && !outcome.is_optimal() {
            self.given_up.insert(0, search.board);
            self.given_up.truncate(self.wanted.len().max(64));
        } else if !over && (building || self.wanted.contains(&search.board)) {
            // Half-built tables would be lost with their search, and the next one needs them too.
            self.search = Some(search);
        }
    }
}

impl Service for Coach {
    const NAME: &'static str = "coach";
    /// A puzzle, and some of its boards with the most urgent first.
    type Question = (Puzzle, Vec<Board>);
    /// The puzzle, and those of the boards of which something is known by now.
    type Answer = (Puzzle, Vec<(Board, CostBounds)>);

    fn ask(&mut self, (puzzle, boards): Self::Question) {
        let full = self.known.len() * puzzle.size().cells() > Self::MOST_CELLS;
        if full || self.puzzle.as_ref() != Some(&puzzle) {
            *self = Self { solver: self.solver.clone(), puzzle: Some(puzzle), ..Self::default() };
        }
        (self.wanted, self.owing) = (boards, true);
    }

    fn work(&mut self, clock: Clock) -> Option<Self::Answer> {
        let puzzle = self.puzzle.clone()?;
        let owing = std::mem::take(&mut self.owing);
        match self.search.take().or_else(|| self.begin_search(&puzzle)) {
            Some(search) => self.advance_search(&puzzle, search, clock),
            None if !owing => return None,
            None => {}
        }
        let bounds = self.wanted.clone().into_iter().filter_map(|board| {
            self.infer(&puzzle, &board);
            self.known.get(&board).map(|&known| (board, known))
        });
        let bounds = bounds.collect();
        Some((puzzle, bounds))
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;
    use crate::puzzle::Shuffler;
    use crate::puzzle::oracle::{puzzle, true_costs};

    /// The coach's last word on a board, by a clock that gains `tick` seconds at each reading.
    fn consult(coach: &mut Coach, puzzle: &Puzzle, board: &Board, tick: f64) -> Option<CostBounds> {
        let time = Cell::new(0.0);
        Service::ask(coach, (puzzle.clone(), vec![board.clone()]));
        let answers =
            std::iter::from_fn(|| Service::work(coach, &|| time.replace(time.get() + tick)));
        answers.last().unwrap().1.first().map(|&(_, bounds)| bounds)
    }

    #[test]
    fn along_a_game_it_knows_what_uniform_cost_search_finds() {
        let mut coach = Coach::default();
        for puzzle in [puzzle("3x2", "last", "unit"), puzzle("3x2", "last", "tile")] {
            let (mut shuffler, optima) = (Shuffler::new(1), true_costs(&puzzle));
            let mut board = shuffler.solvable(&puzzle);
            for _ in 0..200 {
                let bounds = consult(&mut coach, &puzzle, &board, 1e-4).unwrap();
                assert_eq!((bounds.least, bounds.most), (optima[&board], optima[&board]));
                board.slide(Move::ALL[shuffler.below(4)]).ok();
            }
        }
    }

    #[test]
    fn unproven_hints_reach_the_goal_within_the_cost_first_promised() {
        let (mut coach, puzzle) = (Coach::default(), puzzle("9x9", "last", "unit"));
        let mut board = Shuffler::new(2).solvable(&puzzle);
        let first = consult(&mut coach, &puzzle, &board, 1.0).unwrap();
        assert!(first.least < first.most && first.considered);
        let mut left = first.most;
        while let Some(direction) = coach.known[&board].next {
            board.slide(direction).unwrap();
            left -= 1;
            if left.is_multiple_of(100) {
                let bounds = consult(&mut coach, &puzzle, &board, 1.0).unwrap();
                assert!(bounds.least <= bounds.most && bounds.most <= left);
            }
        }
        assert_eq!(board, *puzzle.goal());
    }

    #[test]
    fn an_unsolvable_board_has_no_bounds_and_the_work_ends() {
        let (puzzle, board) = (puzzle("2x2", "last", "unit"), "2 1/3 0".parse().unwrap());
        assert_eq!(consult(&mut Coach::default(), &puzzle, &board, 1e-4), None);
    }
}
