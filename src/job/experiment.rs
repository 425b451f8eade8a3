//! An experiment: boards against methods. Flags and links both describe one.

use super::{Limits, Preset, Start, Task};
use crate::heuristic::HeuristicError;
use crate::puzzle::{CostModel, Goal, Metric, Puzzle, PuzzleError};
use crate::search::{Conventions, Method, Unsuited};

/// Why a start can't be run.
#[derive(Debug, thiserror::Error)]
pub(crate) enum StartError {
    #[error(transparent)]
    Puzzle(#[from] PuzzleError),
    #[error(transparent)]
    Heuristic(#[from] HeuristicError),
    #[error(transparent)]
    Method(#[from] Unsuited),
}

/// What the user has asked for. Whatever is unset or empty comes from the preset, or else is the
/// default; the methods of the same names give the result.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Experiment {
    pub preset: Option<Preset>,
    pub starts: Vec<Start>,
    pub goal: Option<Goal>,
    pub cost_model: Option<CostModel>,
    pub metric: Metric,
    pub methods: Vec<Method>,
    pub conventions: Conventions,
    pub limits: Limits,
}

impl Experiment {
    /// Its own boards, or else the preset's.
    pub fn starts(&self) -> Vec<Start> {
        match self.preset {
            Some(preset) if self.starts.is_empty() => preset.starts(),
            _ => self.starts.clone(),
        }
    }

    /// The goal of a start that has none of its own.
    pub fn goal(&self) -> Goal {
        self.goal.clone().or(self.preset.map(Preset::goal)).unwrap_or_default()
    }

    /// The cost model of a start that has none of its own.
    pub fn cost_model(&self) -> CostModel {
        self.cost_model.clone().or(self.preset.map(Preset::cost_model)).unwrap_or_default()
    }

    /// Its own methods, or else the preset's, or else `auto`.
    pub fn methods(&self) -> Vec<Method> {
        match self.preset {
            _ if !self.methods.is_empty() => self.methods.clone(),
            Some(preset) => preset.methods().into_iter().map(|(_, method)| method).collect(),
            None => vec![Method::Auto],
        }
    }

    /// Its seed, if any of its methods is random.
    pub fn seed(&self) -> Option<u64> {
        self.methods.iter().any(Method::is_random).then_some(self.conventions.seed)
    }

    /// A method's label: the preset's, such as "A*2", or else its title.
    pub fn label(&self, method: &Method) -> String {
        let mut labelled = self.preset.into_iter().flat_map(Preset::methods);
        let label = labelled.find(|(_, other)| other == method).map(|(label, _)| label.to_owned());
        label.unwrap_or_else(|| method.title())
    }

    /// The goal and cost model that apply to a start.
    fn rules(&self, start: &Start) -> (Goal, CostModel) {
        let goal = self.goal.as_ref().or(start.goal.as_ref()).cloned();
        let cost_model = self.cost_model.as_ref().or(start.cost_model.as_ref()).cloned();
        (goal.unwrap_or_else(|| self.goal()), cost_model.unwrap_or_else(|| self.cost_model()))
    }

    /// A start's puzzle. It fails if the goal or the list of costs is for another size.
    pub fn puzzle(&self, start: &Start) -> Result<Puzzle, PuzzleError> {
        let (goal, cost_model) = self.rules(start);
        Puzzle::new(start.board.size(), &goal, &cost_model)?.measured_in(self.metric)
    }

    /// Says why a start can't be run: it has no puzzle, or a method or a heuristic is not for that.
    pub fn check(&self, start: &Start) -> Result<(), StartError> {
        let puzzle = self.puzzle(start)?;
        self.methods().iter().try_for_each(|method| method.check(&puzzle))?;
        let mut heuristics = self.methods.iter().filter_map(Method::heuristic);
        Ok(heuristics.try_for_each(|h| h.check(&puzzle))?)
    }

    /// The tasks of each start, one for each method, or why that start has none.
    pub fn tasks(&self) -> Vec<Result<Vec<Task>, PuzzleError>> {
        let (methods, conventions, limits) = (self.methods(), self.conventions, self.limits);
        // Starts that follow each other mostly have one puzzle, and then share its memory.
        let mut latest = None;
        let tasks_of = |start: &Start| {
            let key = (start.board.size(), self.rules(start));
            latest.take_if(|(other, _)| *other != key);
            let puzzle = latest.get_or_insert_with(|| (key, self.puzzle(start))).1.clone()?;
            let task = |method: &Method| {
                // So that a new seed leaves the other methods' results standing.
                let seed =
                    if method.is_random() { conventions.seed } else { Conventions::usual_seed() };
                let plain = Task::on(&puzzle, start.board.clone(), method.clone());
                Task { conventions: Conventions { seed, ..conventions }, limits, ..plain }
            };
            Ok(methods.iter().map(task).collect())
        };
        self.starts().iter().map(tasks_of).collect()
    }
}
