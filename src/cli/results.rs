//! What `solve` and `compare` share: running an experiment, and the text about each board.

use std::collections::HashSet;
use std::io::{self, Write};
use std::num::NonZeroUsize;

use super::console::{ExitStatus, Failure, printable, tell};
use super::flags::{OutputFlags, SearchFlags, TableFormat};
use super::pool::run_all;
use super::sources::{Loaded, Sources};
use crate::job::{Experiment, Outcome, Preset, Status, Task};
use crate::notation::{grouped, join};
use crate::puzzle::Naming;
use crate::report::{
    self, Comparison, Figure, Provenance, Remedy, RunRecord, Solutions, TextTable,
};
use crate::search::Counter;
use crate::trace::caveats;

/// The arguments of a command that searches.
#[derive(Debug, clap::Args)]
pub(super) struct SearchArgs {
    #[command(flatten)]
    pub sources: Sources,
    #[command(flatten)]
    pub search: SearchFlags,
    #[command(flatten)]
    pub output: OutputFlags,
}

/// One board's results, one for each method.
pub(super) struct BoardResults<'a> {
    pub experiment: &'a Experiment,
    pub naming: Naming,
    pub index: usize,
    pub runs: &'a [(Task, Outcome)],
}

/// An experiment that is ready to run, and how to show its results.
pub(super) struct Batch {
    pub experiment: Experiment,
    pub provenance: Provenance,
    pub naming: Naming,
    pub jobs: Option<NonZeroUsize>,
    pub output: OutputFlags,
    /// The status that its input has earned.
    pub exit: ExitStatus,
}

/// How a whole experiment went.
pub(super) struct BatchResult {
    /// Bad input if there was any, or if a run met a fault, such as a formula with no value.
    pub exit: ExitStatus,
    /// Whether some method solved each board.
    pub all_solved: bool,
    /// Every result, unless they were written as JSON or CSV.
    pub comparison: Option<Comparison>,
}

impl SearchArgs {
    /// Reads the boards, and makes the batch that the arguments describe.
    pub fn batch(self) -> Result<Batch, Failure> {
        let Self { sources, search, output } = self;
        let mut experiment = search.experiment()?;
        let Loaded { exit, naming, methods, provenance } = sources.load(&mut experiment)?;
        // A table of results brings its methods, unless the flags give any.
        if experiment.methods.is_empty() && experiment.preset.is_none() {
            experiment.methods = methods;
        }
        search.set_conventions(&mut experiment.conventions)?;
        if let Some(Solutions::By(method)) = &output.solutions
            && !experiment.methods().contains(method)
        {
            return Err(Failure::MethodNotRun(method.clone()));
        }
        let naming = output.moves.unwrap_or(naming);
        Ok(Batch { experiment, provenance, naming, jobs: search.jobs, output, exit })
    }
}

impl Batch {
    /// Runs everything, and writes it in any format but text. For that, `text` gets each board in
    /// turn. `solutions` are those that a report shows if the flags don't say.
    pub fn run(
        &self,
        solutions: Solutions,
        out: &mut dyn Write,
        mut text: impl FnMut(&mut dyn Write, &BoardResults) -> io::Result<()>,
    ) -> io::Result<BatchResult> {
        let Self { ref experiment, ref provenance, ref output, naming, jobs, mut exit } = *self;
        let tasks: Vec<Task> = experiment.tasks().into_iter().flatten().flatten().collect();
        warn_of_caveats(&tasks);
        let methods = experiment.methods().len();
        let (mut runs, mut writer, mut all_solved) = (Vec::new(), output.format.writer(), true);
        let mut comparison = writer.is_none().then(|| Comparison::new(experiment.clone(), naming));
        comparison.iter_mut().for_each(|all| all.provenance.clone_from(provenance));
        let seed = provenance.seed.as_ref();
        if let Some(seed) = seed.filter(|_| output.format == TableFormat::Text) {
            writeln!(out, "Seed: {seed}\n")?;
        }
        run_all(tasks, &experiment.limits, jobs, |position, task, outcome| {
            let index = position / methods;
            if let Some(fault) = &outcome.fault {
                let name = experiment.starts[index].name(index);
                tell(format_args!("error: {name}, {}: {fault}", task.method));
                exit = ExitStatus::BadInput;
            }
            runs.push((task.clone(), outcome.clone()));
            comparison.iter_mut().for_each(|all| all.record(position, outcome.clone()));
            if let Some(writer) = &mut writer {
                let label = experiment.starts[index].label.as_deref();
                writer.write(out, &RunRecord::new(label, provenance, task, outcome))?;
            }
            if runs.len() == methods {
                if output.format == TableFormat::Text {
                    text(out, &BoardResults { experiment, naming, index, runs: &runs })?;
                }
                all_solved &= runs.iter().any(|(_, outcome)| outcome.moves.is_some());
                runs.clear();
            }
            out.flush()
        })?;
        if let Some((export, comparison)) = output.export(solutions).zip(comparison.as_ref()) {
            export.write(comparison, out)?;
        }
        Ok(BatchResult { exit, all_solved, comparison })
    }
}

/// Tells, once each, what the conventions give up.
pub(super) fn warn_of_caveats(tasks: &[Task]) {
    let (mut asked, mut told) = (HashSet::new(), HashSet::new());
    let kinds = tasks.iter().filter(|task| asked.insert((task.puzzle(), &task.method)));
    for caveat in kinds.flat_map(caveats).filter(|caveat| told.insert(caveat.clone())) {
        tell(format_args!("warning: {caveat}"));
    }
}

/// The headings of [`cells`].
pub(super) fn headings() -> impl Iterator<Item = &'static str> {
    Figure::ALL.map(Figure::title).into_iter().chain(["Result"])
}

/// A run's figures, for a table.
pub(super) fn cells(outcome: &Outcome) -> impl Iterator<Item = String> {
    let result = match outcome.status {
        _ if outcome.is_optimal() => "optimal".to_owned(),
        Status::Solved | Status::Unsolvable | Status::Stopped => outcome.status.to_string(),
        failed => format!("failed: {failed}"),
    };
    let cell =
        |figure: Figure| figure.of(outcome).map_or("-".to_owned(), |value| figure.text(value));
    Figure::ALL.map(cell).into_iter().chain([result])
}

/// A run's counters in a line: `popped 6, expanded 5, …`.
pub(super) fn counters(task: &Task, outcome: &Outcome) -> String {
    let counter = |c: Counter| format!("{} {}", c.name(), grouped(c.of(&outcome.counters)));
    join(task.method.counters().iter().copied().map(counter), ", ")
}

/// A run's solution, if it has one, and then its `shortfall` or else how good that solution is.
pub(super) fn verdict(task: &Task, outcome: &Outcome, shortfall: Option<String>) -> String {
    let headline = report::headline(task, outcome).map(|headline| format!("{headline}."));
    join(headline.into_iter().chain(shortfall.or_else(|| report::optimality(task, outcome))), " ")
}

/// Why a run failed or fell short of a proof, and the flag that would help.
pub(super) fn shortfall(task: &Task, outcome: &Outcome) -> Option<String> {
    let cause = report::shortfall(task, outcome)?;
    Some(match Remedy::of(task, outcome) {
        Some(Remedy::UseAuto) => format!("{cause} Try --method auto."),
        Some(Remedy::GoOn(limit)) => format!("{cause} To go further, try --time-limit {limit}."),
        None => cause,
    })
}

impl BoardResults<'_> {
    /// Whether the board can reach the goal. If not, no method was run.
    pub fn is_solvable(&self) -> bool {
        self.runs[0].1.status != Status::Unsolvable
    }

    /// Writes the board and its puzzle, with the solvability working where that is the answer or
    /// part of the exercise.
    pub fn introduce(&self, out: &mut dyn Write) -> io::Result<()> {
        let (task, outcome) = &self.runs[0];
        let puzzle = task.puzzle();
        if self.index > 0 {
            writeln!(out)?;
        }
        let name = self.experiment.starts[self.index].name(self.index);
        writeln!(out, "{}: {}", printable(&name), task.start())?;
        writeln!(out, "Goal: {}   Cost model: {}", puzzle.goal(), puzzle.cost_model())?;
        if puzzle.counts_slides() {
            writeln!(out, "Metric: {}", puzzle.metric())?;
        }
        if let Some(faces) = puzzle.faces() {
            writeln!(out, "The tiles show: {}   In the goal: {faces}", faces.spell(task.start()))?;
        }
        if !self.is_solvable() || self.experiment.preset == Some(Preset::AStar15) {
            writeln!(out, "\n{}", report::working(task.start(), puzzle))?;
        }
        let failure = report::failure(task, outcome).filter(|_| !self.is_solvable());
        failure.map_or(Ok(()), |failure| writeln!(out, "{failure}"))
    }

    /// The figures of each method: side by side if there are few, else one under another.
    pub fn table(&self) -> TextTable {
        const MOST_SIDE_BY_SIDE: usize = 3;
        let mut table = TextTable::headed(1, ["Method"].into_iter().chain(headings()));
        for (task, outcome) in self.runs {
            table.push([self.experiment.label(&task.method)].into_iter().chain(cells(outcome)));
        }
        if self.runs.len() <= MOST_SIDE_BY_SIDE { table.transposed() } else { table }
    }
}
