//! The right answers, each worked out once however many students need it.

use std::hash::Hash;
use std::sync::{Arc, Mutex, OnceLock};

use rustc_hash::FxHashMap;

use super::bugs::{Evidence, Flaw, Probe, Suspect, suspects};
use super::range::{Expansions, RangeCount};
use crate::job::{Clock, Outcome, Solver, Task};
use crate::locking::lock;
use crate::puzzle::Board;
use crate::search::Method;

/// Values by key. A thread that needs one that another is working out waits for it.
struct Memo<K, V>(Mutex<FxHashMap<K, Arc<OnceLock<V>>>>);

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K: Clone + Eq + Hash, V: Clone> Memo<K, V> {
    /// A key's value, which `work` gives the first time.
    fn get(&self, key: &K, work: impl FnOnce() -> V) -> V {
        let cell = Arc::clone(lock(&self.0).entry(key.clone()).or_default());
        cell.get_or_init(work).clone()
    }
}

/// All that the marking of many answers can share, across threads too.
#[derive(Default)]
pub(crate) struct Reference {
    solver: Solver,
    optima: Memo<Task, Outcome>,
    ranges: Memo<Task, Option<Expansions>>,
    suspects: Memo<(Task, Evidence), Vec<Suspect>>,
    probes: Memo<(Task, Vec<Flaw>), Option<Probe>>,
}

impl Reference {
    /// One that knows no answer yet, and shares a solver's tables.
    pub fn by(solver: Solver) -> Self {
        Self { solver, ..Self::default() }
    }

    /// The best solution of a task's board, and its bound, whatever its method.
    pub(super) fn optimum(&self, task: &Task, clock: Clock) -> Outcome {
        let task = Task { method: Method::Auto, ..task.clone() };
        self.optima.get(&task, || {
            let mut run = self.solver.start(&task);
            run.work(f64::INFINITY, clock);
            run.outcome().clone()
        })
    }

    /// The expansions of a correct search, if its method has such a range and the limits let it be counted.
    pub(super) fn range(&self, task: &Task, clock: Clock) -> Option<Expansions> {
        self.ranges.get(task, || {
            let mut count = RangeCount::new(task, task.memory())?;
            count.work(f64::INFINITY, clock)?.ok()
        })
    }

    /// See [`suspects`].
    pub(super) fn suspects(
        &self,
        task: &Task,
        evidence: &Evidence,
        best: &[Board],
    ) -> Vec<Suspect> {
        self.suspects.get(&(task.clone(), evidence.clone()), || suspects(task, evidence, best))
    }

    /// See [`Probe::seek`].
    pub(super) fn probe(&self, task: &Task, flaws: &[Flaw]) -> Option<Probe> {
        let any_start = Task::on(task.puzzle(), task.puzzle().goal().clone(), task.method.clone());
        self.probes.get(&(any_start, flaws.to_vec()), || Probe::seek(task, flaws))
    }
}
