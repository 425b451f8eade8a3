//! Other ways to the goal than the one that a run has found.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::job::{Clock, Run, SLICE, Service, Solver, Task};
use crate::puzzle::{Move, letters};
use crate::search::{Optima, OptimaError, Stage, stages_of};

/// Solves a task, whose method is `stages`, and names the stages.
#[derive(Default)]
pub(crate) struct Stager(Option<(Task, Run)>);

impl Service for Stager {
    const NAME: &'static str = "stager";
    type Question = Task;
    /// `None` until it has them.
    type Answer = Option<(Vec<Move>, Vec<Stage>)>;

    fn ask(&mut self, task: Task) {
        self.0 = Some((task.clone(), Solver::new().start(&task)));
    }

    fn work(&mut self, clock: Clock) -> Option<Self::Answer> {
        self.0.as_mut()?.1.work(SLICE, clock);
        let ended = self.0.take_if(|(_, run)| run.outcome().has_ended());
        Some(ended.and_then(|(task, run)| {
            let moves = run.outcome().moves.clone()?;
            let stages = stages_of(task.puzzle(), task.start(), &moves);
            Some((moves, stages))
        }))
    }
}

/// How the listing of a board's optimal solutions stands.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum OptimaNews {
    /// It has found so many, and goes on.
    Counting(usize),
    /// Their letters, and why they are not all, if they are not.
    Listed(Rc<[String]>, Option<OptimaError>),
}

/// Lists the optimal solutions of a task, given its least cost.
#[derive(Default)]
pub(crate) struct OptimaLister {
    asked: Option<(Task, u64)>,
    optima: Option<Optima>,
}

impl OptimaLister {
    /// Works for a slice, and says whether the list is whole.
    fn advance(&mut self, clock: Clock) -> Result<bool, OptimaError> {
        if let Some((task, least_cost)) = self.asked.take() {
            let optima = Optima::new(task.puzzle(), task.memory())?;
            self.optima.insert(optima).begin(task.start(), least_cost);
        }
        let (Some(optima), end) = (&mut self.optima, clock() + SLICE) else { return Ok(true) };
        while clock() < end {
            if optima.advance(1 << 12)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

impl Service for OptimaLister {
    const NAME: &'static str = "optima";
    type Question = (Task, u64);
    type Answer = OptimaNews;

    fn ask(&mut self, question: (Task, u64)) {
        *self = Self { asked: Some(question), optima: None };
    }

    fn work(&mut self, clock: Clock) -> Option<OptimaNews> {
        if self.asked.is_none() && self.optima.is_none() {
            return None;
        }
        Some(match self.advance(clock) {
            Ok(false) => OptimaNews::Counting(self.optima.as_ref()?.found.len()),
            ending => {
                let found = self.optima.take().into_iter().flat_map(|optima| optima.found);
                OptimaNews::Listed(found.map(|moves| letters(&moves)).collect(), ending.err())
            }
        })
    }
}
