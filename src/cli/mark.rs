//! `slidelab mark`: what programs printed, judged one by one or as a class.

use std::io::{self, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::path::Path;
use std::sync::Mutex;
use std::thread;

use indicatif::ProgressBar;
use serde_json::json;
use walkdir::WalkDir;

use super::console::{Ending, ExitStatus, Failure, printable};
use super::files;
use super::flags::{ProofFlags, PuzzleFlags, RecordFormat};
use super::goal::{read_goal, read_puzzle};
use super::pool::{memory_mib, threads_holding};
use super::sources::Sources;
use crate::job::{Experiment, Preset};
use crate::lab::{Lab, LabError};
use crate::locking::lock;
use crate::mark::{Assignment, Mark, Reference, Submission, TestSet, Verdict, grade_book};
use crate::notation::{counted, join};
use crate::report::{RecordWriter, TextTable, grid};
use crate::search::Method;

/// The most files that one folder may hold.
const MOST_FILES: usize = 100_000;

/// The arguments of `mark`.
#[derive(Debug, clap::Args)]
#[command(after_help = "\
A goal, costs or a method that no flag gives is taken from each text, where that shows it.

Examples:
  python3 solver.py | slidelab mark - --goal snail --method astar:manhattan
  slidelab mark submissions --preset weighted-8 --output grades.csv
  slidelab mark answers.csv --goal snail --cost tile --format json
  slidelab mark --test-set --goal snail --cost tile")]
pub(super) struct MarkArgs {
    /// What programs printed, or a CSV with a row for each answer
    #[arg(value_name = "FILE|FOLDER|-")]
    sources: Vec<String>,
    /// The method of an output that names none
    #[arg(long)]
    method: Option<Method>,
    /// The start of an output that prints none
    #[arg(long, value_name = "BOARD|FILE")]
    board: Option<String>,
    /// Instead, list a few boards on which each of the usual bugs shows
    #[arg(long, conflicts_with_all = ["sources", "method", "board"])]
    test_set: bool,
    /// JSON has a line for each answer, and CSV a row for each student
    #[arg(long, value_enum, default_value_t = RecordFormat::Text)]
    format: RecordFormat,
    /// The number of threads [default: one for each core, as far as the memory allows]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    #[command(flatten)]
    puzzle: PuzzleFlags,
    #[command(flatten)]
    proof: ProofFlags,
}

/// A file to mark: where it is, and its path within the folder that was given, which names its student.
struct File {
    path: String,
    name: String,
}

impl MarkArgs {
    /// Marks everything, and writes the marks.
    pub fn run(&self, out: &mut dyn Write) -> Ending {
        let assignment = self.assignment()?;
        if self.test_set {
            return self.write_test_set(out, &assignment);
        }
        let jobs = threads_holding(memory_mib(&assignment.limits), self.jobs);
        let marks = mark_all(&self.files()?, &assignment, jobs)?;
        match self.format {
            RecordFormat::Text => write_marks(out, &marks)?,
            RecordFormat::Json => {
                RecordWriter::Json.write_all(out, marks.iter().map(Mark::record))?
            }
            RecordFormat::Csv => RecordWriter::csv().write_all(out, grade_book(&marks).iter())?,
        }
        let is_right = marks.iter().all(|mark| mark.verdict() == Verdict::Right);
        Ok(if is_right { ExitStatus::Done } else { ExitStatus::Negative })
    }

    /// What the flags say. Each search gets all the memory, so that no verdict depends on the threads.
    fn assignment(&self) -> Result<Assignment, Failure> {
        let PuzzleFlags { goal, cost, size, preset, .. } = &self.puzzle;
        let mut limits = self.proof.limits()?;
        limits.memory_mib = Some(memory_mib(&limits));
        let mut given = Experiment::default();
        if let Some(board) = &self.board {
            Sources::of(board, &self.puzzle).load(&mut given)?;
            if given.starts.len() != 1 {
                return Err(Failure::SeveralStarts(board.clone(), given.starts.len()));
            }
        }
        let start = given.starts.pop();
        // The exercise leaves its third heuristic to the student.
        let labels = preset.iter().flat_map(|it| it.methods()).filter(|(label, _)| *label != "A*3");
        let goal =
            goal.as_deref().map(|it| read_goal(it, *size)).transpose()?.map(|goal| goal.numbered());
        Ok(Assignment {
            goal: goal
                .or(start.as_ref().and_then(|it| it.goal.clone()))
                .or(preset.map(Preset::goal)),
            cost_model: cost.clone().or(preset.map(Preset::cost_model)),
            size: *size,
            method: self.method.clone(),
            board: start.map(|start| start.board),
            labels: labels.map(|(label, method)| (label.to_owned(), method)).collect(),
            limits,
        })
    }

    /// The files that the arguments name, and those in their folders, but for hidden ones and programs.
    fn files(&self) -> Result<Vec<File>, Failure> {
        let piped = ["-".to_owned()];
        let is_piped = self.sources.is_empty() && !io::stdin().is_terminal();
        let mut files = Vec::new();
        for source in if is_piped { &piped[..] } else { &self.sources } {
            let root = Path::new(source);
            if source != "-" && !root.exists() {
                return Err(Failure::NoSuchPath(source.clone()));
            } else if !root.is_dir() {
                // Files of one name, as in ada/out.txt and bo/out.txt, go by their folders.
                let is_twin = |other: &&String| {
                    *other != source && Path::new(other).file_name() == root.file_name()
                };
                let depth = if self.sources.iter().any(|other| is_twin(&other)) { 2 } else { 1 };
                let parts: Vec<_> = root.iter().map(|part| part.to_string_lossy()).collect();
                files.push(File {
                    path: source.clone(),
                    name: join(&parts[parts.len().saturating_sub(depth)..], "/"),
                });
                continue;
            }
            let is_shown = |it: &walkdir::DirEntry| {
                let name = it.file_name().to_string_lossy();
                it.depth() == 0
                    || !(name.starts_with('.')
                        || it.path().is_file() && Submission::is_program(&name))
            };
            let entries = WalkDir::new(root).sort_by_file_name().into_iter().filter_entry(is_shown);
            for entry in entries {
                let path = entry
                    .as_ref()
                    .map_or_else(|error| error.path().unwrap_or(root), |it| it.path());
                // A student's folder with nothing to mark gets a row too.
                let is_work = |it: walkdir::DirEntry| it.path().is_file() && is_shown(&it);
                let is_student =
                    entry.as_ref().is_ok_and(|it| it.depth() == 1 && it.path().is_dir());
                let is_empty = is_student && !WalkDir::new(path).into_iter().flatten().any(is_work);
                if path.is_file() || is_empty || entry.is_err() {
                    let within = path
                        .strip_prefix(root)
                        .unwrap_or(path)
                        .iter()
                        .map(|it| it.to_string_lossy());
                    files.push(File { path: path.display().to_string(), name: join(within, "/") });
                }
                if files.len() > MOST_FILES {
                    return Err(Failure::TooManyFiles(source.clone(), MOST_FILES));
                }
            }
        }
        if files.is_empty() { Err(Failure::NothingToMark) } else { Ok(files) }
    }

    /// Writes the boards that find bugs.
    fn write_test_set(&self, out: &mut dyn Write, assignment: &Assignment) -> Ending {
        let goal = assignment.goal.as_ref().map(|goal| goal.to_string());
        let cost_model = assignment.cost_model.clone().unwrap_or_default();
        let TestSet { cases, note } =
            TestSet::of(&read_puzzle(goal.as_deref(), &cost_model, self.puzzle.size, 3)?);
        let records = cases.iter().map(|case| {
            let mut record = json!({"start": case.board, "cost": case.cost, "length": case.length, "moves": case.moves});
            case.estimates.iter().for_each(|(heuristic, h)| record[heuristic.to_string()] = h.ceil().into());
            record["finds"] = join(&case.finds, " ").into();
            record
        });
        if let Some(mut writer) = self.format.writer() {
            writer.write_all(out, records)?;
            return Ok(ExitStatus::Done);
        }
        let headings =
            ["Start", "Finds", "Least cost", "Misplaced", "Manhattan", "Linear conflict"];
        let mut table = TextTable::headed(2, headings);
        for case in &cases {
            let words = [case.board.to_string(), join(&case.finds, " "), case.cost.to_string()];
            table.push(words.into_iter().chain(case.estimates.iter().map(|(_, h)| h.to_string())));
        }
        writeln!(out, "{table}\n{note}")?;
        Ok(ExitStatus::Done)
    }
}

/// The marks of some files, in order. Each file is loaded only when a thread is free for it.
fn mark_all(files: &[File], assignment: &Assignment, jobs: usize) -> Result<Vec<Mark>, LabError> {
    let (lab, reference, bar) = (Lab::new(), Reference::default(), ProgressBar::new_spinner());
    let submissions = files.iter().flat_map(|File { path, name }| {
        let (source, all) = match files::load(path) {
            _ if Path::new(path).is_dir() => (
                path.as_str(),
                vec![Submission::unreadable(&format!("{name}/"), &Failure::NoOutput)],
            ),
            Ok((source, bytes)) => (source, Submission::all_in(name, &bytes)),
            Err(failure) => (path.as_str(), vec![Submission::unreadable(name, &failure)]),
        };
        all.into_iter().map(move |submission| submission.found_at(source))
    });
    let (queue, done) = (Mutex::new(submissions.enumerate()), Mutex::new(Vec::new()));
    let next = || lock(&queue).next();
    thread::scope(|scope| {
        for _ in 0..jobs {
            scope.spawn(|| {
                while let Some((index, submission)) = next() {
                    let marks = lab.mark_submission(&submission, assignment, &reference);
                    lock(&done).push((index, marks));
                    bar.set_message(format!("{} marked", index + 1));
                }
            });
        }
    });
    bar.finish_and_clear();
    let mut done = std::mem::take(&mut *lock(&done));
    done.sort_by_key(|(index, _)| *index);
    let marks: Result<Vec<_>, _> = done.into_iter().map(|(_, marks)| marks).collect();
    Ok(marks?.into_iter().flatten().collect())
}

/// Writes one student's answers each in full, or a line for each student of a class.
fn write_marks(out: &mut dyn Write, marks: &[Mark]) -> io::Result<()> {
    let grades = grade_book(marks);
    if grades.len() > 1 {
        for grade in &grades {
            writeln!(
                out,
                "{}",
                printable(&format!("{}: {}. {}", grade.student, grade.verdict, grade.feedback))
            )?;
        }
        let count = |verdict| grades.iter().filter(|grade| grade.verdict == verdict).count();
        let [right, wrong, unclear] = [Verdict::Right, Verdict::Wrong, Verdict::Unclear].map(count);
        let all = counted(grades.len(), "student");
        return writeln!(out, "\n{all}: {right} right, {wrong} wrong, {unclear} unclear.");
    }
    for (index, mark) in marks.iter().enumerate() {
        let subject = [
            Some(mark.source.clone()),
            mark.start.as_ref().map(|it| it.to_string()),
            mark.method.clone(),
        ];
        let (gap, subject) =
            (if index == 0 { "" } else { "\n" }, join(subject.into_iter().flatten(), ", "));
        writeln!(
            out,
            "{gap}{}: {}\n{}",
            printable(&subject),
            mark.verdict(),
            printable(&mark.message())
        )?;
        for exhibit in mark.findings.iter().take(1).flat_map(|finding| &finding.exhibits) {
            writeln!(out, "\n{}:\n{}", exhibit.caption, grid(&exhibit.board))?;
        }
    }
    Ok(())
}
