//! From the arguments `[BOARD|FILE|-]...` to the starts of an experiment.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use super::console::{Exit, Failure, tell};
use super::flags::PuzzleFlags;
use crate::input::{self, Entry, Options, Reading};
use crate::job::{Experiment, Limit, Start};
use crate::link::Link;
use crate::notation::{counted, excerpt};
use crate::puzzle::{Board, Goal};
use crate::report::open_saved;

/// The boards to work on, and their puzzle.
#[derive(Debug, clap::Args)]
pub(super) struct Sources {
    /// A board such as "1 2 3/4 5 6/7 0 8", a file of boards, or - for standard input
    #[arg(value_name = "BOARD|FILE|-")]
    arguments: Vec<String>,
    #[command(flatten)]
    puzzle: PuzzleFlags,
}

impl Sources {
    /// The boards of one argument.
    pub fn of(argument: &str, puzzle: &PuzzleFlags) -> Self {
        Self { arguments: vec![argument.to_owned()], puzzle: puzzle.clone() }
    }

    /// Fills in an experiment's preset, goal, cost model and starts. Bad boards are reported and
    /// left out, which the returned status tells.
    pub fn load(&self, experiment: &mut Experiment) -> Result<Exit, Failure> {
        let flags = &self.puzzle;
        experiment.preset = flags.preset;
        experiment.cost_model.clone_from(&flags.cost);
        experiment.goal = flags.goal.as_deref().map(read_goal).transpose()?;
        let options = Options { goal_in_file: flags.goal_in_file, size: flags.size };

        let arguments = self.arguments()?;
        let (mut starts, mut exit) = (Vec::new(), Exit::Done);
        if arguments.is_empty() {
            starts.extend(experiment.starts().into_iter().map(|start| (start.name(0), start)));
        }
        for argument in &arguments {
            let (name, bytes) = match fetch(argument) {
                Ok(source) => source,
                Err(failure) => {
                    tell(format_args!("error: {failure}"));
                    exit = Exit::BadInput;
                    continue;
                }
            };
            let reading = match open_saved(&input::decode(&bytes)) {
                Some(_) if bytes.len() > input::MAX_BYTES => input::oversize(),
                Some(Ok(fragment)) => {
                    let (saved, status) = adopt(&name.name(), fragment, experiment);
                    starts.extend(saved.into_iter().map(|start| (name.name(), start)));
                    exit = exit.max(status);
                    continue;
                }
                Some(Err(message)) => input::refusal(message),
                None => input::read(&bytes, &options),
            };
            exit = exit.max(report(&name, &reading, experiment.goal.is_some()));
            let start = |entry: &Entry| {
                let mut start = entry.start();
                start.goal = start.goal.or_else(|| reading.goal.clone().map(Goal::Board));
                start.cost_model = start.cost_model.or_else(|| reading.cost.clone());
                start
            };
            starts.extend(reading.starts.iter().map(|entry| (name.at(entry.line), start(entry))));
        }
        for (place, start) in starts {
            match experiment.check(&start) {
                Ok(()) => experiment.starts.push(start),
                Err(error) => {
                    tell(format_args!("error: {place}: {error}"));
                    exit = Exit::BadInput;
                }
            }
        }
        if experiment.starts.is_empty() {
            return Err(Failure::Reported);
        }
        Ok(exit)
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
            [] if io::stdin().is_terminal() => Err(Failure::input(
                "no board: give one such as \"1 2 3/4 5 6/7 0 8\", or a file, or --preset weighted-8",
            )),
            [] => Ok(vec!["-".to_owned()]),
            pieces if pieces.len() > 2 && pieces.iter().all(is_piece) => Ok(vec![pieces.join(" ")]),
            arguments => Ok(arguments.to_vec()),
        }
    }
}

/// Where some boards came from.
enum Origin {
    Argument(String),
    File(String),
}

impl Origin {
    fn name(&self) -> String {
        match self {
            Self::Argument(text) => format!("\"{}\"", excerpt(text)),
            Self::File(name) => name.clone(),
        }
    }

    /// The place of a board, for a message.
    fn at(&self, line: usize) -> String {
        match self {
            Self::Argument(_) => self.name(),
            Self::File(name) => format!("{name}: line {line}"),
        }
    }
}

/// Takes the starts of a saved experiment, and each of its settings that no flag has given.
fn adopt(name: &str, fragment: &str, experiment: &mut Experiment) -> (Vec<Start>, Exit) {
    let (Link { experiment: saved, .. }, problems) = Link::read(fragment);
    problems.iter().for_each(|problem| tell(format_args!("error: {name}: {problem}")));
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
    for limit in Limit::ALL {
        if let Some(value) = experiment.limits.changed(limit).or(saved.limits.changed(limit)) {
            experiment.limits.set(limit, &value).ok();
        }
    }
    let mut starts = saved.starts();
    for start in &mut starts {
        start.goal = saved.goal.clone().or(start.goal.take());
        start.cost_model = saved.cost_model.clone().or(start.cost_model.take());
    }
    tell(format_args!(
        "{name}: Read a saved experiment of {}.",
        counted(starts.len() as u64, "start")
    ));
    (starts, if problems.is_empty() { Exit::Done } else { Exit::BadInput })
}

/// The bytes of standard input, of a file, or of the argument itself.
fn fetch(argument: &str) -> Result<(Origin, Vec<u8>), Failure> {
    let (name, source): (&str, io::Result<Box<dyn Read>>) = if argument == "-" {
        ("standard input", Ok(Box::new(io::stdin())))
    } else if Path::new(argument).exists() || looks_like_a_path(argument) {
        (argument, File::open(argument).map(|file| Box::new(file) as _))
    } else {
        return Ok((Origin::Argument(argument.to_owned()), argument.into()));
    };
    let mut bytes = Vec::new();
    let loaded =
        source.and_then(|source| source.take(input::MAX_BYTES as u64 + 1).read_to_end(&mut bytes));
    loaded.map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => {
            Failure::input(format!("{name}: there is no such file, and it is not a board either"))
        }
        _ => Failure::input(format!("{name}: can't be read: {error}")),
    })?;
    Ok((Origin::File(name.to_owned()), bytes))
}

/// Whether an argument that names no file was meant to: it has a word, and hardly any digits.
fn looks_like_a_path(argument: &str) -> bool {
    let has_word =
        argument.as_bytes().windows(2).any(|pair| pair.iter().all(u8::is_ascii_alphabetic));
    let numbers = argument.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
    has_word && (numbers.count() < 4 || Path::new(argument).extension().is_some())
}

/// Tells how a source was read, and what was wrong with it.
fn report(origin: &Origin, reading: &Reading, goal_is_given: bool) -> Exit {
    let name = origin.name();
    if matches!(origin, Origin::File(_)) && !reading.starts.is_empty() {
        tell(format_args!("{name}: {}", reading.summary));
        for hint in reading.hints.iter().filter(|_| !goal_is_given) {
            tell(format_args!("note: {name}: {hint}"));
        }
    }
    for warning in &reading.warnings {
        tell(format_args!("warning: {name}: {warning}"));
    }
    for error in &reading.errors {
        tell(format_args!("error: {name}: {error}"));
    }
    if reading.errors.is_empty() { Exit::Done } else { Exit::BadInput }
}

/// The value of `--goal`: a name, a board, or a file with a goal or a single board.
pub(super) fn read_goal(argument: &str) -> Result<Goal, Failure> {
    let error = match argument.parse() {
        Ok(goal) => return Ok(goal),
        Err(error) => error,
    };
    let is_file = Path::new(argument).exists() || Path::new(argument).extension().is_some();
    let bytes = match fetch(argument) {
        Ok((_, bytes)) => bytes,
        Err(failure) => return Err(if is_file { failure } else { Failure::input(error) }),
    };
    let text = input::decode(&bytes).trim().to_lowercase();
    let name = text.trim_start_matches("goal").trim_start_matches([':', '=', ' ']);
    if let Some(goal) = Goal::NAMED.into_iter().find(|goal| goal.to_string() == name) {
        return Ok(goal);
    }
    let mut reading = input::read(&bytes, &Options::default());
    if !is_file && !reading.errors.is_empty() {
        return Err(Failure::input(error));
    }
    // That a goal's file has no start is no fault.
    reading.errors.retain(|error| error.line.is_some() || reading.goal.is_none());
    match (reading.errors.first(), reading.goal, reading.starts.as_slice()) {
        (None, Some(board), _) => Ok(Goal::Board(board)),
        (None, None, [only]) => Ok(Goal::Board(only.board.clone())),
        (Some(error), ..) => Err(Failure::input(format!("{argument}: {error}"))),
        (None, None, _) => Err(Failure::input(format!(
            "{argument}: it holds several boards and none is marked as the goal: keep just one"
        ))),
    }
}
