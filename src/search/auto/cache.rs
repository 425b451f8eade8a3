//! What outlives a run: tables, automata, and how much searching each puzzle has needed.

use std::sync::{Arc, Mutex, PoisonError};

use rustc_hash::FxHashMap;

use super::automaton::Automaton;
use crate::heuristic::TableStore;
use crate::puzzle::{Puzzle, Size};
use crate::search::state::State;

/// It changes only how long runs take. Threads may share one.
#[derive(Debug, Default)]
pub(crate) struct Cache {
    pub(in crate::search) tables: Arc<TableStore>,
    /// By size, whether costs are uniform, and effort.
    automata: Mutex<FxHashMap<(Size, bool, usize), Arc<Automaton>>>,
    /// The latest puzzles, each with the work that its proofs have taken.
    work: Mutex<Vec<(Puzzle, u64)>>,
}

impl Cache {
    /// The automaton for a puzzle, made on first use.
    pub(super) fn automaton<S: State>(&self, puzzle: &Puzzle, effort: usize) -> Arc<Automaton> {
        let (size, uniform) = (puzzle.size(), puzzle.uniform_cost().is_some());
        let mut automata = self.automata.lock().unwrap_or_else(PoisonError::into_inner);
        let make = || Arc::new(Automaton::new::<S>(size, uniform, effort));
        Arc::clone(automata.entry((size, uniform, effort)).or_insert_with(make))
    }

    /// Adds to the work spent on a puzzle's boards, and returns the total.
    pub(super) fn add_work(&self, puzzle: &Puzzle, work: u64) -> u64 {
        const REMEMBERED: usize = 16;
        let mut totals = self.work.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, total)) = totals.iter_mut().find(|(other, _)| other == puzzle) {
            *total += work;
            return *total;
        }
        totals.truncate(REMEMBERED - 1);
        totals.insert(0, (puzzle.clone(), work));
        work
    }
}
