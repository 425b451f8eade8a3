//! The table of work against depth in words and columns, for a page, a terminal or a document.

use super::{Block, Document, TextTable};
use crate::audit::{DepthRequest, DepthRow, DepthTable, Quantity};
use crate::notation::{distinct_excerpts, grouped};
use crate::search::Method;

/// A document's table has at most this many methods, so that it can be read on a page.
const METHODS_A_TABLE: usize = 5;

impl Quantity {
    /// Its name above a group of columns.
    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Expanded => "Nodes expanded",
            Self::Generated => "Nodes generated",
            Self::Branching => "Effective branching factor",
            Self::Solved => "Boards solved",
        }
    }

    /// Its name beside a method's.
    fn word(self) -> &'static str {
        match self {
            Self::Expanded => "expanded",
            Self::Generated => "generated",
            Self::Branching => "b*",
            Self::Solved => "solved",
        }
    }
}

impl DepthRow {
    /// A quantity of the method with some index, for reading.
    pub(crate) fn text(&self, method: usize, quantity: Quantity) -> String {
        match (quantity, self.value(method, quantity)) {
            (Quantity::Expanded | Quantity::Generated, Some(mean)) => {
                let tenths = (mean * 10.0).round() as u64;
                format!("{}.{}", grouped(tenths / 10), tenths % 10)
            }
            (Quantity::Expanded | Quantity::Generated, None) if self.totals[method].is_none() => {
                "given up".to_owned()
            }
            (Quantity::Branching, Some(mean)) => format!("{mean:.2}"),
            (Quantity::Solved, Some(count)) => grouped(count as u64),
            (_, None) => "–".to_owned(),
        }
    }

    /// Its line of a table with these columns.
    fn line(&self, columns: &[(usize, Quantity)]) -> Vec<String> {
        let cells = columns.iter().map(|&(method, quantity)| self.text(method, quantity));
        [self.depth.to_string(), self.boards.to_string()].into_iter().chain(cells).collect()
    }
}

impl DepthTable {
    /// How work is counted: heuristics by what A* expands, and methods as in the textbook.
    pub(crate) fn work(&self) -> Quantity {
        if self.request.is_of_heuristics { Quantity::Expanded } else { Quantity::Generated }
    }

    /// What tells each method from the others.
    pub(crate) fn names(&self) -> Vec<String> {
        let name = |method: &Method| match method.heuristic() {
            Some(heuristic) if self.request.is_of_heuristics => heuristic.to_string(),
            _ => method.title(),
        };
        self.request.methods.iter().map(name).collect()
    }

    /// The index of each column's method, and its quantity, in the textbook's order. Only a method
    /// that has left some board unsolved has a column for those solved.
    pub(crate) fn columns(&self) -> Vec<(usize, Quantity)> {
        let methods = 0..self.request.methods.len();
        let has_failed = |&method: &usize| {
            self.rows.iter().any(|row| row.totals[method].is_some_and(|it| it.solved < row.boards))
        };
        let means = [self.work(), Quantity::Branching].into_iter();
        let means = means.flat_map(|quantity| methods.clone().map(move |it| (it, quantity)));
        means.chain(methods.clone().filter(has_failed).map(|it| (it, Quantity::Solved))).collect()
    }

    /// What its odd cells and columns mean, if it has any.
    pub(crate) fn remarks(&self) -> Vec<String> {
        let has_failures = self.columns().iter().any(|&(_, it)| it == Quantity::Solved);
        let failures =
            has_failures.then(|| "A mean covers only the boards that were solved.".into());
        let given_up = self.rows.iter().any(|row| row.totals.contains(&None)).then(|| {
            let most = grouped(DepthRequest::MOST_POPS);
            format!(
                "A method is given up once a board takes it over {most} pops, or fills its memory."
            )
        });
        failures.into_iter().chain(given_up).collect()
    }

    /// For a terminal, with each method's columns side by side.
    pub(crate) fn text(&self) -> String {
        let (names, mut columns) = (self.names(), self.columns());
        columns.sort_by_key(|&(method, _)| method);
        let heading = |&(method, quantity): &(usize, Quantity)| match quantity == self.work() {
            true => names[method].clone(),
            false => quantity.word().to_owned(),
        };
        let lead = match self.request.is_of_heuristics {
            true => "A*'s mean expansions, and its effective branching factor b*.",
            false => {
                "Each method's mean of nodes generated, and its effective branching factor b*."
            }
        };
        let remarks: String = self.remarks().iter().map(|remark| format!("{remark}\n")).collect();
        format!("{lead}\n{remarks}\n{}", self.table(&columns, heading))
    }

    /// For Markdown or LaTeX, with all that is needed to make it again.
    pub(crate) fn document(&self) -> Document {
        let DepthRequest { puzzle, methods, seed, .. } = &self.request;
        let names = distinct_excerpts(methods.iter().map(Method::title));
        let about = format!(
            "The means of the {} and of the effective branching factor b*, over the same random \
             boards for each method. A board's depth is the fewest moves that solve it. Made with \
             slidelab {}.",
            self.work().title().to_ascii_lowercase(),
            env!("CARGO_PKG_VERSION")
        );
        let mut settings = vec![
            ("Goal".to_owned(), puzzle.goal().to_string()),
            ("Cost".to_owned(), puzzle.cost_model().to_string()),
            ("Seed".to_owned(), seed.to_string()),
        ];
        let shortened = names.iter().zip(methods).filter(|(name, it)| **name != it.title());
        settings.extend(shortened.map(|(name, method)| (name.clone(), method.to_string())));
        let mut blocks = vec![Block::Note(about), Block::Terms(settings)];
        let heading =
            |&(method, it): &(usize, Quantity)| format!("{} ({})", names[method], it.word());
        blocks.extend((0..methods.len().div_ceil(METHODS_A_TABLE)).map(|part| {
            let mut columns = self.columns();
            columns.retain(|(method, _)| method / METHODS_A_TABLE == part);
            Block::Table(self.table(&columns, heading))
        }));
        blocks.extend(self.remarks().into_iter().map(Block::Note));
        Document { title: "Search cost against solution depth".to_owned(), blocks }
    }

    /// Some of its columns, each under a heading.
    fn table(
        &self,
        columns: &[(usize, Quantity)],
        heading: impl Fn(&(usize, Quantity)) -> String,
    ) -> TextTable {
        let headings = ["Depth", "Boards"].map(str::to_owned).into_iter();
        let mut table = TextTable::headed(0, headings.chain(columns.iter().map(heading)));
        self.rows.iter().for_each(|row| table.push(row.line(columns)));
        table
    }
}
