//! What outlives a run: tables, automata, and how much searching each puzzle has needed.

use std::sync::{Arc, Mutex};

use rustc_hash::FxHashMap;

use super::automaton::Automaton;
use crate::heuristic::TableStore;
use crate::locking::lock;
use crate::puzzle::{Puzzle, Size};

/// It changes only how long runs take. Threads may share one.
#[derive(Debug, Default)]
pub(crate) struct Cache {
    pub tables: Arc<TableStore>,
    /// By size, whether costs are uniform, and effort.
    automata: Mutex<FxHashMap<(Size, bool, usize), Arc<Automaton>>>,
    /// The latest puzzles, each with what its proofs have taken.
    history: Mutex<Vec<(Puzzle, History)>>,
}

/// The searching done for one puzzle.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct History {
    pub boards: u64,
    /// The nodes popped.
    pub work: u64,
}

impl Cache {
    /// The automaton for a puzzle, made on first use.
    pub(super) fn automaton(&self, puzzle: &Puzzle, effort: usize) -> Arc<Automaton> {
        let (size, uniform) = (puzzle.size(), puzzle.uniform_cost().is_some());
        let mut automata = lock(&self.automata);
        let make = || Arc::new(Automaton::new(size, uniform, effort));
        Arc::clone(automata.entry((size, uniform, effort)).or_insert_with(make))
    }

    /// Adds to a puzzle's history, and returns the whole.
    pub(super) fn record(&self, puzzle: &Puzzle, more: History) -> History {
        const REMEMBERED: usize = 16;
        let mut puzzles = lock(&self.history);
        if let Some((_, history)) = puzzles.iter_mut().find(|(other, _)| other == puzzle) {
            *history =
                History { boards: history.boards + more.boards, work: history.work + more.work };
            return *history;
        }
        puzzles.truncate(REMEMBERED - 1);
        puzzles.insert(0, (puzzle.clone(), more));
        more
    }
}
