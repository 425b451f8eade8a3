//! What a package for another language needs beside the [`Lab`](crate::Lab): tasks from the words of
//! the flags, and results as the command line's JSON. It is no part of the public API.

use serde_json::Value;

use crate::exercise::BoardKind;
use crate::heuristic::Heuristic;
use crate::input::read_single;
use crate::job::{Limit, Limits, Outcome, Task};
use crate::lab::{LabError, Trace};
use crate::mark::Assignment;
use crate::notation::{excerpt, list};
use crate::puzzle::{Board, CostModel, Faces, Goal, Metric, Move, Puzzle, Size};
use crate::report::{Provenance, RunRecord};
use crate::search::{Convention, Conventions, Family, Method};
use crate::trace::{Export, strip, traceable};

/// The value, or why the words for it were refused.
pub type Parsed<T> = Result<T, Box<dyn std::error::Error>>;

/// A fault that no flag can have.
#[derive(Debug, thiserror::Error)]
enum OptionError {
    #[error("\"{}\" is not an option here: use {}", .0, list(.1.names(), "or"))]
    Unknown(String, Scope),
    #[error("{0} can't be {1}: use a whole number from 0 to 4,294,967,295")]
    NotWhole(&'static str, String),
    #[error("{0} uses no heuristic: give a method that does, such as astar")]
    NoHeuristic(String),
    #[error("{0} names a heuristic, and another is given: leave it out, as in astar or beam:100")]
    TwoHeuristics(String),
    #[error("the board is {0}, but the size is {1}: sizes give the width first")]
    OtherSize(Size, Size),
    #[error("the board's text also gives a goal or costs: give those as options")]
    RulesInBoard,
    #[error("an unsolvable board has no depth: ask for one or the other")]
    DepthOfUnsolvable,
}

/// The options that a call heeds. Any other is refused, so that none is silently ignored.
#[derive(Clone, Copy, Debug)]
pub enum Scope {
    /// The goal, the costs and the size.
    Puzzle,
    /// Those and a seed.
    Seeded,
    /// The puzzle, and the time and memory for each right answer.
    Marking,
    /// The puzzle, its metric and every limit.
    Proof,
    /// Those, a seed and the conventions.
    Search,
}

impl Scope {
    /// Their names.
    fn names(self) -> impl Iterator<Item = String> {
        let proof = [&["metric"][..], &Limit::ALL.map(Limit::key)].concat();
        let more = match self {
            Self::Puzzle => vec![],
            Self::Seeded => vec!["seed"],
            Self::Marking => vec![Limit::Time.key(), Limit::Memory.key()],
            Self::Proof => proof,
            Self::Search => [&proof[..], &["seed"], &Convention::ALL.map(Convention::key)].concat(),
        };
        ["goal", "cost", "size"].into_iter().chain(more).map(|flag| flag.replace('-', "_"))
    }
}

/// The settings of one call. Each is named as its flag is, with `_` for `-`.
#[derive(Debug, Default)]
pub struct Options {
    goal: Option<Goal>,
    cost_model: Option<CostModel>,
    metric: Metric,
    size: Option<Size>,
    conventions: Conventions,
    limits: Limits,
}

impl Options {
    /// Reads each name with its value.
    pub fn read(given: impl IntoIterator<Item = (String, String)>, scope: Scope) -> Parsed<Self> {
        let (mut options, mut goal) = (Self::default(), None);
        for (name, value) in given {
            if !scope.names().any(|known| known == name) {
                return Err(OptionError::Unknown(excerpt(&name), scope).into());
            }
            let flag = name.replace('_', "-");
            match flag.as_str() {
                "goal" => goal = Some(value),
                "cost" => options.cost_model = Some(value.parse()?),
                "metric" => options.metric = value.parse()?,
                "size" => options.size = Some(value.parse()?),
                _ if let Some(limit) = Limit::ALL.into_iter().find(|it| it.key() == flag) => {
                    options.limits.set(limit, &value)?;
                }
                _ => options.conventions.set(&flag, &value)?,
            }
        }
        options.goal = goal.map(|text| options.goal(&text)).transpose()?;
        Ok(options)
    }

    /// Reads a goal, which may be a board in any form.
    fn goal(&self, text: &str) -> Parsed<Goal> {
        Ok(text.parse().or_else(|error| self.board(text).map(Goal::Board).map_err(|_| error))?)
    }

    /// The seed, as a number.
    pub fn seed(&self) -> u64 {
        self.conventions.seed
    }

    /// Reads a board in any form that the command line takes.
    pub fn board(&self, text: &str) -> Parsed<Board> {
        // Our own notation is read many times faster than a file is.
        let start = match text.parse::<Board>() {
            Ok(board) if self.size.is_none() && !Faces::are_meant_by(text) => board.into(),
            _ => read_single(text, self.goal.as_ref(), self.size)?,
        };
        match (start.board.size(), self.size) {
            _ if start.goal.is_some() || start.cost_model.is_some() => {
                Err(OptionError::RulesInBoard.into())
            }
            (own, Some(size)) if own != size => Err(OptionError::OtherSize(own, size).into()),
            _ => Ok(start.board),
        }
    }

    /// The task of solving a board by `auto`.
    pub fn task(&self, board: &str) -> Parsed<Task> {
        let start = self.board(board)?;
        let puzzle = self.puzzle_of(start.size())?;
        let Self { conventions, limits, .. } = *self;
        Ok(Task { conventions, limits, ..Task::on(&puzzle, start, Method::Auto) })
    }

    /// The puzzle of a call that takes no board. If no option shows its size, it is a square with the
    /// `usual_side`.
    pub fn puzzle(&self, usual_side: usize) -> Parsed<Puzzle> {
        let (goal, costs) = self.rules();
        let size = self.size.or(Puzzle::implied_size(&goal, &costs));
        self.puzzle_of(size.map_or(Size::new(usual_side, usual_side), Ok)?)
    }

    /// The puzzle in a size.
    fn puzzle_of(&self, size: Size) -> Parsed<Puzzle> {
        let (goal, costs) = self.rules();
        Ok(Puzzle::new(size, &goal, &costs)?.measured_in(self.metric)?)
    }

    /// The goal and the costs, or else their defaults.
    fn rules(&self) -> (Goal, CostModel) {
        (self.goal.clone().unwrap_or_default(), self.cost_model.clone().unwrap_or_default())
    }

    /// The exercise that a text is to be marked against.
    pub fn assignment(&self, method: Option<&str>, board: Option<&str>) -> Parsed<Assignment> {
        Ok(Assignment {
            goal: self.goal.clone(),
            cost_model: self.cost_model.clone(),
            size: self.size,
            method: method.map(str::parse).transpose()?,
            board: board.map(|board| self.board(board)).transpose()?,
            labels: Vec::new(),
            limits: self.limits,
        })
    }
}

/// Reads a method. If its heuristic is given apart, the text leaves that out: `astar`, or `beam:100`.
/// With no text it is A* if there is a heuristic, and else `auto`.
pub fn method(text: Option<&str>, heuristic: Option<Heuristic>) -> Parsed<Method> {
    let Some(heuristic) = heuristic else { return Ok(text.map_or(Ok(Method::Auto), str::parse)?) };
    let Some(text) = text else { return Ok(Method::AStar(heuristic)) };
    let (name, parameters) = text.split_at(text.find(':').unwrap_or(text.len()));
    let family = Family::named(name, true)?;
    if !family.takes_heuristic {
        return Err(OptionError::NoHeuristic(family.name.to_owned()).into());
    }
    if !parameters.is_empty() && (family.parameters.is_empty() || text.parse::<Method>().is_ok()) {
        return Err(OptionError::TwoHeuristics(excerpt(text)).into());
    }
    let stand_in: Method = format!("{name}:{}{parameters}", Heuristic::Manhattan).parse()?;
    Ok(family.method(Some(heuristic), &stand_in.values()))
}

/// The same for a trace, whose default is A* with Manhattan distance.
pub fn traced_method(text: Option<&str>, heuristic: Option<Heuristic>) -> Parsed<Method> {
    let method = method(text, heuristic)?;
    Ok(if text.is_some() { method } else { traceable(&method) })
}

/// Reads the count that has a `name`.
pub fn whole(name: &'static str, text: &str) -> Parsed<u32> {
    text.parse().map_err(|_| OptionError::NotWhole(name, excerpt(text)).into())
}

/// The kind of board that two options ask for.
pub fn board_kind(depth: Option<&str>, unsolvable: bool) -> Parsed<BoardKind> {
    Ok(match (depth, unsolvable) {
        (Some(_), true) => return Err(OptionError::DepthOfUnsolvable.into()),
        (Some(depth), false) => BoardKind::Depth(whole("depth", depth)? as usize),
        (None, true) => BoardKind::Unsolvable,
        (None, false) => BoardKind::Solvable,
    })
}

/// A run as a line of `slidelab solve --format json`.
pub fn run_record(task: &Task, outcome: &Outcome) -> Value {
    serde_json::json!(RunRecord::new(None, &Provenance::default(), task, outcome))
}

/// A trace as the lines of `slidelab trace --format json`.
pub fn step_records(trace: &Trace) -> Result<String, LabError> {
    trace.export(Export::Json, u32::MAX)
}

/// A task's start, and the board after each of some moves, as SVG.
pub fn picture(task: &Task, letters: &str) -> Parsed<String> {
    let moves = letters.chars().map(Move::try_from).collect::<Result<Vec<_>, _>>()?;
    task.puzzle().price(task.start(), &moves)?;
    Ok(strip(task, &moves))
}
