//! `slidelab trace`: a search pop by pop, and the judging of another program's.

use std::io::{self, Write};

use super::console::{Ending, ExitStatus, Failure, tell};
use super::files;
use super::flags::SearchFlags;
use super::pool::memory_mib;
use super::results::{counters, verdict};
use super::sources::{Loaded, Sources};
use crate::job::{Outcome, Solver, Status, Task, stopwatch};
use crate::lab::{Lab, LabError, Trace};
use crate::mark::{CountCheck, FullSearch, RangeCount, judge_pops};
use crate::notation::grouped;
use crate::puzzle::Naming;
use crate::report::{self, RecordWriter};
use crate::search::Method;
use crate::trace::{self, Export, MOST_DECK_STEPS, StepStream, USUAL_DECK_STEPS};

/// The steps that are shown unless `--steps` says otherwise, and the most that it can say.
const USUAL_STEPS: u32 = 1_000_000;
const MOST_STEPS: i64 = 5_000_000;
/// The seconds of work between two looks at how it stands.
const SLICE: f64 = 0.002;

/// The arguments of `trace`.
#[derive(Debug, clap::Args)]
#[command(after_help = "\
The method is any but auto, and here its default is astar:manhattan.

Examples:
  slidelab trace 283164705 --goal snail --method astar:misplaced
  slidelab trace 283164705 --goal snail --method astar:misplaced --output tree.svg
  slidelab trace 283164705 --goal snail --method ids --steps 12 --format beamer -o talk.tex
  slidelab trace 283164705 --goal snail --method astar:misplaced --count 6
  slidelab trace 283164705 --goal snail --method astar:misplaced --against pops.txt")]
pub(super) struct TraceArgs {
    /// Stop after this many pops [default: show the first 1000000, or 20 as slides]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=MOST_STEPS))]
    steps: Option<u32>,
    /// Judge the boards in a file, or - for standard input, as a program's order of pops
    #[arg(long, value_name = "FILE", conflicts_with_all = ["steps", "count"])]
    against: Option<String>,
    /// Judge a program's count, and find the conventions that give exactly that number
    #[arg(long, value_name = "N", conflicts_with = "steps")]
    count: Option<u64>,
    /// The form of the results
    #[arg(long, value_enum, default_value_t = Export::Text, requires_if("frames", "output"))]
    format: Export,
    /// Name moves by where the tile or the blank goes [default: tile]
    #[arg(long, value_enum)]
    moves: Option<Naming>,
    #[command(flatten)]
    sources: Sources,
    #[command(flatten)]
    search: SearchFlags,
}

impl TraceArgs {
    /// Shows the search, or judges a count or a trace.
    pub fn run(&self, out: &mut dyn Write) -> Ending {
        let judges = self.against.is_some() || self.count.is_some();
        if judges && !matches!(self.format, Export::Text | Export::Json) {
            return Err(Failure::NoTree);
        }
        let (task, Loaded { exit, naming, .. }) = self.task()?;
        trace::caveats(&task).iter().for_each(|caveat| tell(format_args!("warning: {caveat}")));
        let naming = self.moves.unwrap_or(naming);
        Ok(exit.max(match (&self.against, self.count) {
            (Some(file), _) => self.check(out, &task, file)?,
            (_, Some(count)) => self.explain_count(out, &task, count)?,
            _ if self.format.is_picture() => self.draw_tree(out, &task, naming)?,
            _ => self.list_steps(out, &task, naming)?,
        }))
    }

    /// The one task that the arguments describe.
    fn task(&self) -> Result<(Task, Loaded), Failure> {
        let mut experiment = self.search.experiment()?;
        if experiment.methods.len() > 1 {
            return Err(Failure::SeveralMethods);
        }
        let loaded = self.sources.load(&mut experiment)?;
        self.search.set_conventions(&mut experiment.conventions)?;
        if experiment.starts.len() > 1 {
            tell("note: trace follows one board, so it takes the first");
            experiment.starts.truncate(1);
        }
        if experiment.methods.is_empty() {
            experiment.methods = vec![trace::traceable(&Method::Auto)];
        }
        experiment.limits.memory_mib = Some(memory_mib(&experiment.limits));
        let task = experiment.tasks().swap_remove(0).map_err(Failure::input)?.swap_remove(0);
        trace::obstacle(&task).map_or(Ok((task, loaded)), |why| Err(Failure::input(why)))
    }

    /// The most steps to show.
    fn most_steps(&self) -> u32 {
        match self.format.is_deck() {
            // One step too many is enough to have a deck refused.
            true => self.steps.unwrap_or(USUAL_DECK_STEPS).min(MOST_DECK_STEPS + 1),
            false => self.steps.unwrap_or(USUAL_STEPS),
        }
    }

    /// Runs the search, and writes each step as it comes.
    fn list_steps(&self, out: &mut dyn Write, task: &Task, naming: Naming) -> Ending {
        let (is_text, memory) = (self.format == Export::Text, task.memory());
        let mut stream = StepStream::new(&Solver::new(), task, self.most_steps(), memory);
        let (wants_the_end, clock) = (is_text && self.steps.is_none(), stopwatch());
        let mut steps = stream.work(&clock);
        if let Some(exit) = refusal(task, stream.outcome()) {
            return Ok(exit);
        }
        if is_text {
            writeln!(out, "{} from {} to {}\n", task.method, task.start(), task.puzzle().goal())?;
        }
        trace::write_header(out, task, self.format)?;
        loop {
            steps
                .iter()
                .try_for_each(|step| trace::write_step(out, task, self.format, step, naming))?;
            if stream.outcome().has_ended() || stream.is_complete() && !wants_the_end {
                break;
            }
            steps = stream.work(&clock);
        }
        let outcome = stream.outcome().clone();
        // The count of the range needs the search's memory.
        drop(stream);
        if let Some(exit) = refusal(task, &outcome) {
            return Ok(exit);
        }
        let is_cut = self.is_cut(&outcome);
        if is_cut || !is_text {
            self.tell_shortfall(task, &outcome);
        }
        if wants_the_end || is_text && !is_cut {
            write_result(out, task, &outcome)?;
        }
        Ok(ExitStatus::Done)
    }

    /// Runs the search, and draws its tree.
    fn draw_tree(&self, out: &mut dyn Write, task: &Task, naming: Naming) -> Ending {
        let steps = self.most_steps();
        let Trace { recording, outcome } =
            Lab::new().record(task, steps).map_err(|why| match why {
                LabError::TraceTooLarge => Failure::TreeOutOfMemory,
                other => other.into(),
            })?;
        if let Some(exit) = refusal(task, &outcome) {
            return Ok(exit);
        }
        let written = trace::write_export(out, &recording, self.format, steps, &[], naming, false);
        written.map_err(|error| match error.kind() {
            io::ErrorKind::InvalidInput => Failure::TreeTooLarge(error),
            _ => error.into(),
        })?;
        self.tell_shortfall(task, &outcome);
        Ok(ExitStatus::Done)
    }

    /// Whether a run made more steps than are shown.
    fn is_cut(&self, outcome: &Outcome) -> bool {
        outcome.counters.popped > self.most_steps().into()
    }

    /// Tells why the steps end short of the goal, unless `--steps` asked for that.
    fn tell_shortfall(&self, task: &Task, outcome: &Outcome) {
        if !self.is_cut(outcome) {
            report::failure(task, outcome).into_iter().for_each(tell);
        } else if self.steps.is_none() {
            let steps = grouped(self.most_steps());
            tell(format!("note: only the first {steps} steps are shown; --steps asks for more"));
        }
    }

    /// Judges a count, and seeks the conventions behind it.
    fn explain_count(&self, out: &mut dyn Write, task: &Task, count: u64) -> Ending {
        let (mut check, is_text) = (CountCheck::new(task, count), self.format == Export::Text);
        let (bar, clock) = (indicatif::ProgressBar::new_spinner(), stopwatch());
        let mut owes_range = is_text;
        loop {
            if let Some(range) = check.range().filter(|_| owes_range) {
                bar.suspend(|| writeln!(out, "{range}").and_then(|()| out.flush()))?;
                owes_range = false;
            }
            if check.is_done() {
                break;
            }
            check.work(0.2, &clock);
            bar.set_message(check.matches().summary);
        }
        bar.finish_and_clear();
        let (matches, is_good) =
            (check.matches(), check.is_right() && FullSearch::of(task).is_none());
        if is_text {
            writeln!(out, "{}", matches.summary)?;
            matches.explanations.iter().try_for_each(|(words, _)| writeln!(out, "  {words}"))?;
        } else {
            RecordWriter::Json.write_all(out, check.records().iter())?;
            check.range().into_iter().chain([matches.summary]).filter(|_| !is_good).for_each(tell);
        }
        Ok(if is_good { ExitStatus::Done } else { ExitStatus::Negative })
    }

    /// Judges the order of pops in a file.
    fn check(&self, out: &mut dyn Write, task: &Task, file: &str) -> Ending {
        let (name, bytes) = files::load(file)?;
        let verdict = judge_pops(task, &bytes, task.memory(), &stopwatch())
            .map_err(|why| Failure::InFile(name.to_owned(), why.into()))?;
        match self.format {
            Export::Json => RecordWriter::Json.write(out, &verdict)?,
            _ => writeln!(out, "{}", verdict.message)?,
        }
        Ok(if verdict.legal { ExitStatus::Done } else { ExitStatus::Negative })
    }
}

/// If a run has nothing to trace, for an unsolvable board or a faulty heuristic: tells why, and
/// gives the status.
fn refusal(task: &Task, outcome: &Outcome) -> Option<ExitStatus> {
    let exit = match outcome.status {
        Status::Unsolvable => ExitStatus::Negative,
        _ => outcome.fault().map(|_| ExitStatus::BadInput)?,
    };
    report::failure(task, outcome).into_iter().for_each(tell);
    Some(exit)
}

/// Writes how a run ended, its counters, and the range of correct counts if it has one.
fn write_result(out: &mut dyn Write, task: &Task, outcome: &Outcome) -> io::Result<()> {
    writeln!(out, "\n{}", verdict(task, outcome, report::failure(task, outcome)))?;
    writeln!(out, "Nodes: {}.", counters(task, outcome))?;
    let count = outcome.cost.and_then(|_| RangeCount::new(task, task.memory()));
    let Some(mut count) = count else { return Ok(()) };
    let clock = stopwatch();
    loop {
        match count.work(SLICE, &clock) {
            Some(Ok(range)) => return writeln!(out, "{}", range.sentence()),
            Some(Err(why)) => return writeln!(out, "{why}"),
            None => {}
        }
    }
}
