//! What the marking of one answer found.

use derive_more::Display;
use indexmap::IndexSet;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::bugs::{Mistake, Probe};
use crate::notation::{join, list};
use crate::puzzle::{Board, Puzzle};

/// The judgement of an answer. Of several, the greatest is that of them all.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[display(rename_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// Nothing in it is false.
    Right,
    /// The text doesn't decide.
    Unclear,
    /// No correct program would print it.
    Wrong,
}

/// Something that no correct program would print.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[display(rename_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Fault {
    IllegalMove,
    NotSolved,
    NotOptimal,
    WrongTotal,
    WrongEstimate,
    WrongPop,
    ImpossibleCount,
    WrongSolvability,
}

/// A fault, or else a doubt, with the first place where it shows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Finding {
    pub fault: Option<Fault>,
    pub line: Option<u32>,
    pub words: String,
    pub exhibits: Vec<Exhibit>,
}

/// A board to draw beside a finding, with a tile to draw the eye to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Exhibit {
    pub caption: String,
    pub board: Board,
    pub lit: Option<u8>,
}

/// One answer, marked.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Mark {
    /// Where it came from, whose it is, and the line on which it begins.
    pub source: String,
    pub student: String,
    pub line: u32,
    /// What it answers.
    pub start: Option<Board>,
    pub puzzle: Option<Puzzle>,
    pub method: Option<String>,
    pub findings: Vec<Finding>,
    /// What else there is to say, in sentences.
    pub remarks: Vec<String>,
    /// The mistakes that would give what was printed, the likeliest first.
    pub causes: Vec<Mistake>,
    pub probe: Option<Probe>,
    /// The true length and cost of its moves, and the least cost.
    pub length: Option<u64>,
    pub cost: Option<u64>,
    pub optimal_cost: Option<u64>,
}

impl Finding {
    /// A fault.
    pub(super) fn of(fault: Fault, words: String) -> Self {
        Self { fault: Some(fault), ..Self::doubt(words) }
    }

    /// A doubt. Its words say what would settle it.
    pub(super) fn doubt(words: impl Into<String>) -> Self {
        Self { fault: None, line: None, words: words.into(), exhibits: Vec::new() }
    }

    /// The same, on a line of the text. Line 0 is none.
    pub(super) fn at(self, line: u32) -> Self {
        Self { line: (line > 0).then_some(line), ..self }
    }

    /// The same, with one more board.
    pub(super) fn showing(mut self, caption: &str, board: &Board, lit: Option<u8>) -> Self {
        self.exhibits.push(Exhibit { caption: caption.to_owned(), board: board.clone(), lit });
        self
    }

    /// Makes it a doubt, with a sentence on how a correct program could have printed it.
    pub(super) fn soften(&mut self, excuse: &str) {
        (self.fault, self.words) = (None, format!("{} {excuse}", self.words));
    }
}

impl Mark {
    /// The mark of something that can't be judged.
    pub(super) fn unclear(words: impl Into<String>) -> Self {
        Self { findings: vec![Finding::doubt(words)], ..Self::default() }
    }

    /// Its faults, each once.
    pub fn faults(&self) -> Vec<Fault> {
        let faults: IndexSet<_> = self.findings.iter().filter_map(|it| it.fault).collect();
        faults.into_iter().collect()
    }

    /// Wrong if it has a fault, and otherwise unclear if it has a doubt.
    pub fn verdict(&self) -> Verdict {
        let of = |it: &Finding| if it.fault.is_some() { Verdict::Wrong } else { Verdict::Unclear };
        self.findings.iter().map(of).max().unwrap_or(Verdict::Right)
    }

    /// The feedback, as one line.
    pub fn message(&self) -> String {
        let findings = self.findings.iter().map(|it| match it.line {
            Some(line) => format!("Line {line}: {}", it.words),
            None => it.words.clone(),
        });
        let cause = self.causes.split_first().map(|(likeliest, others)| {
            let also = format!(" It could also be {}.", list(others, "or"));
            let also = if others.is_empty() { "" } else { &also };
            format!("Likely cause, {likeliest}: {}{also}", likeliest.explanation())
        });
        let probe = self.probe.iter().map(|probe| probe.words.clone());
        join(findings.chain(self.remarks.iter().cloned()).chain(cause).chain(probe), " ")
    }

    /// The fields of its JSON line. Programs rely on these names.
    pub fn record(&self) -> Value {
        let puzzle = self.puzzle.as_ref();
        json!({
            "source": self.source, "student": self.student, "start": self.start,
            "goal": puzzle.map(Puzzle::goal), "cost_model": puzzle.map(Puzzle::cost_model),
            "method": self.method, "verdict": self.verdict(), "faults": self.faults(),
            "causes": self.causes, "length": self.length, "cost": self.cost,
            "optimal_cost": self.optimal_cost, "message": self.message(),
        })
    }
}
