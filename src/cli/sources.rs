//! From the arguments `[BOARD|FILE|-]...` to the starts of an experiment.

use std::fmt::Display;
use std::io::{self, IsTerminal};
use std::path::Path;

use super::console::{ExitStatus, Failure, tell};
use super::files::{Origin, fetch};
use super::flags::PuzzleFlags;
use super::goal::read_goal;
use crate::input::{self, GoalInFile, ReadOptions, Reading, Rereading};
use crate::job::{Experiment, Start, Task};
use crate::link::{Link, open_saved};
use crate::notation::{counted, excerpt, list};
use crate::puzzle::{Board, Faces, FacesError, Goal, Naming};
use crate::report::Provenance;
use crate::search::Method;

/// The boards to work on, and their puzzle.
#[derive(Debug, clap::Args)]
pub(super) struct Sources {
    /// A board such as "1 2 3/4 5 6/7 0 8", a file of boards, or - for standard input
    #[arg(value_name = "BOARD|FILE|-")]
    arguments: Vec<String>,
    #[command(flatten)]
    puzzle: PuzzleFlags,
}

/// What the sources say beside their boards.
pub(super) struct Loaded {
    /// Bad input, if any board was left out.
    pub exit: ExitStatus,
    /// How a saved experiment names its moves.
    pub naming: Naming,
    /// The methods of a table of results.
    pub methods: Vec<Method>,
    pub provenance: Provenance,
}

impl Sources {
    /// The boards of one argument.
    pub fn of(argument: &str, puzzle: &PuzzleFlags) -> Self {
        Self { arguments: vec![argument.to_owned()], puzzle: puzzle.clone() }
    }

    /// Those of a command whose boards come line by line.
    pub fn streamed(puzzle: &PuzzleFlags) -> Self {
        Self { arguments: Vec::new(), puzzle: puzzle.clone() }
    }

    /// Fills in what the flags say of an experiment's puzzle.
    pub fn set_puzzle(&self, experiment: &mut Experiment) -> Result<(), Failure> {
        let flags = &self.puzzle;
        experiment.preset = flags.preset;
        experiment.cost_model.clone_from(&flags.cost);
        experiment.goal = flags.goal.as_deref().map(|it| read_goal(it, flags.size)).transpose()?;
        experiment.metric = flags.metric.unwrap_or(experiment.metric);
        Ok(())
    }

    /// Makes the board on a line an experiment's only start, and gives its task for each method. A
    /// line is never the name of a file.
    pub fn load_line(&self, line: &str, experiment: &mut Experiment) -> Result<Vec<Task>, Failure> {
        let start = input::read_single(line, experiment.goal.as_ref(), self.puzzle.size);
        let start = start.map_err(Failure::input)?;
        experiment.check(&start).map_err(Failure::input)?;
        experiment.starts = vec![start];
        experiment.tasks().swap_remove(0).map_err(Failure::input)
    }

    /// Fills in an experiment's preset, goal, cost model and starts. Bad boards are reported and
    /// left out.
    pub fn load(&self, experiment: &mut Experiment) -> Result<Loaded, Failure> {
        let flags = &self.puzzle;
        self.set_puzzle(experiment)?;
        let options = ReadOptions { goal_in_file: flags.goal_in_file, size: flags.size };

        let (exit, naming) = (ExitStatus::Done, Naming::Tile);
        let mut loaded =
            Loaded { exit, naming, methods: vec![], provenance: Provenance::default() };
        // A bad board keeps its place here, as `None`.
        let (arguments, mut starts) = (self.arguments()?, Vec::new());
        if arguments.is_empty() {
            starts.extend(experiment.starts().into_iter().map(|it| Some((it.name(0), it))));
        }
        for argument in &arguments {
            let place = format!("\"{}\"", excerpt(argument));
            match (spelt(argument, experiment.goal.as_ref()), fetch(argument)) {
                (Some(Ok(board)), _) => starts.push(Some((place, board.into()))),
                (Some(Err(error)), _) => loaded.reject(format_args!("{place}: {error}")),
                (None, Ok((from, bytes))) => {
                    starts.extend(loaded.read(from, &bytes, &options, experiment))
                }
                (None, Err(_)) if argument.parse::<Faces>().is_ok() => {
                    loaded.reject(Failure::NoFaces(place));
                }
                (None, Err(failure)) => loaded.reject(failure),
            }
        }
        // The flag beats a saved experiment.
        experiment.metric = flags.metric.unwrap_or(experiment.metric);
        // A seed can't speak for the boards of other sources.
        loaded.provenance.seed.take_if(|_| arguments.len() > 1);
        for (index, start) in starts.into_iter().enumerate() {
            let Some((place, mut start)) = start else { continue };
            if index != experiment.starts.len() {
                start.label.get_or_insert_with(|| (index + 1).to_string());
            }
            match experiment.check(&start) {
                Ok(()) => experiment.starts.push(start),
                Err(error) => loaded.reject(format_args!("{place}: {error}")),
            }
        }
        if experiment.starts.is_empty() { Err(Failure::Reported) } else { Ok(loaded) }
    }

    /// The arguments, with an unquoted board put together again, and standard input as the default.
    fn arguments(&self) -> Result<Vec<String>, Failure> {
        let is_piece = |word: &String| {
            word.bytes().all(|byte| byte.is_ascii_digit() || b"/,".contains(&byte))
                && word.parse::<Board>().is_err()
                && !Path::new(word).is_file()
        };
        match self.arguments.as_slice() {
            [] if self.puzzle.preset.is_some() => Ok(Vec::new()),
            [] if io::stdin().is_terminal() => Err(Failure::NoBoard),
            [] => Ok(vec!["-".to_owned()]),
            pieces if pieces.len() > 2 && pieces.iter().all(is_piece) => Ok(vec![pieces.join(" ")]),
            arguments => Ok(arguments.to_vec()),
        }
    }
}

impl Loaded {
    /// Tells of some input that is left out.
    fn reject(&mut self, error: impl Display) {
        tell(format_args!("error: {error}"));
        self.exit = ExitStatus::BadInput;
        self.provenance.left_out.push(error.to_string());
    }

    /// The starts of one source, each with its place there, or `None` if it is bad. Tells how the source was read.
    fn read(
        &mut self,
        Origin { name, is_file }: Origin,
        bytes: &[u8],
        options: &ReadOptions,
        experiment: &mut Experiment,
    ) -> Vec<Option<(String, Start)>> {
        let reading = match open_saved(&input::decode(bytes)) {
            Some(_) if bytes.len() > input::MAX_BYTES => input::oversize(),
            Some(Ok(fragment)) => {
                let (link, errors) = Link::from_fragment(fragment);
                errors.iter().for_each(|error| self.reject(format_args!("{name}: {error}")));
                (self.naming, self.provenance.seed) = (link.naming, link.seed());
                let starts = adopt(&name, &link.experiment, experiment);
                return starts.into_iter().map(|start| Some((name.clone(), start))).collect();
            }
            Some(Err(error)) => input::refusal(error),
            None => read_under_goal(bytes, options, experiment.goal.as_ref()),
        };
        if is_file && !reading.starts.is_empty() {
            tell(format_args!("{name}: {}", reading.summary));
        }
        reading.warnings.iter().for_each(|doubt| tell(format_args!("warning: {name}: {doubt}")));
        reading.errors.iter().for_each(|error| self.reject(format_args!("{name}: {error}")));
        // Which board is the goal no longer matters once a flag gives it.
        let matters =
            |other: &&Rereading| matches!(other, Rereading::Size(_)) || experiment.goal.is_none();
        let offers: Vec<String> = reading.alternatives.iter().filter(matters).map(offer).collect();
        if !offers.is_empty() {
            tell(format_args!("note: {name}: It can also be read {}.", list(offers, "or")));
        }
        if self.methods.is_empty() {
            self.methods.clone_from(&reading.methods);
        }
        let mut starts = vec![None; reading.starts.len() + reading.bad_starts];
        for entry in &reading.starts {
            let start = reading.start(entry);
            let place = if is_file { format!("{name}: line {}", entry.line) } else { name.clone() };
            starts[entry.number - 1] = Some((place, start));
        }
        starts
    }
}

/// The board that an argument spells, if the goal has faces and the argument is meant as some.
fn spelt(argument: &str, goal: Option<&Goal>) -> Option<Result<Board, FacesError>> {
    let Some(Goal::Faces(faces)) = goal else { return None };
    (Faces::are_meant_by(argument) && !Path::new(argument).exists()).then(|| faces.board(argument))
}

/// Reads a text. A board that only may be its goal is a start, if `--goal` gives another.
fn read_under_goal(bytes: &[u8], options: &ReadOptions, goal: Option<&Goal>) -> Reading {
    let (reading, all_starts) = (input::read(bytes, options), Rereading::Goal(GoalInFile::Nowhere));
    let is_overruled = goal.zip(reading.goal.as_ref()).is_some_and(|(goal, board)| {
        Goal::name_of(board).is_none() && goal.board(board.size()).as_ref() != Ok(board)
    });
    match is_overruled && reading.goal_line.is_some() && reading.alternatives.contains(&all_starts)
    {
        true => input::read(bytes, &all_starts.applied_to(*options)),
        false => reading,
    }
}

/// Another reading, with the flag that asks for it.
fn offer(other: &Rereading) -> String {
    match other {
        Rereading::Goal(place) => format!("{other} (--goal-in-file {place})"),
        Rereading::Size(size) => format!("{other} (--size {size})"),
    }
}

/// Takes the starts of a saved experiment, and each of its settings that no flag has given.
fn adopt(name: &str, saved: &Experiment, experiment: &mut Experiment) -> Vec<Start> {
    if let (None, Some(preset)) = (experiment.preset, saved.preset) {
        tell(format_args!("note: {name}: its preset, {preset}, applies to every board given"));
        experiment.preset = Some(preset);
    }
    if experiment.methods.is_empty() {
        experiment.methods.clone_from(&saved.methods);
    }
    for (key, value) in [saved.conventions.changes(), experiment.conventions.changes()].concat() {
        experiment.conventions.set(key, &value).ok();
    }
    experiment.conventions.seed = saved.seed().unwrap_or(experiment.conventions.seed);
    experiment.metric = saved.metric;
    let limits = &mut experiment.limits;
    limits.seconds = limits.seconds.or(saved.limits.seconds);
    limits.nodes = limits.nodes.or(saved.limits.nodes);
    limits.memory_mib = limits.memory_mib.or(saved.limits.memory_mib);
    let mut starts = saved.starts();
    for start in &mut starts {
        start.goal = saved.goal.clone().or(start.goal.take());
        start.cost_model = saved.cost_model.clone().or(start.cost_model.take());
    }
    let count = counted(starts.len(), "start");
    tell(format_args!("{name}: Read a saved experiment of {count}."));
    starts
}
