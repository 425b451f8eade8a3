//! The work of each of several methods, over seeded random boards at each depth.
//!
//! A board's depth is the fewest moves that solve it. The boards of one depth are drawn evenly, and
//! without repeats, from all that there are.

use super::depth_table::{DepthRequest, DepthRow, DepthTable, Totals};
use super::study::{FUEL, Study, StudyError, Tools};
use crate::heuristic::TrueCosts;
use crate::job::{Outcome, Run, Status, Task};
use crate::puzzle::{Board, Shuffler};
use crate::search::Method;

/// Beyond ten cells, the table ends with the depth at which the states times cells pass this.
const NEAR: usize = 6_000_000;

/// The b for which b + b² + … + b^depth is the number of nodes generated.
pub(super) fn branching_factor(generated: u64, depth: usize) -> f64 {
    let nodes = |b: f64| (0..depth).fold(0.0, |deeper, _| b * (1.0 + deeper));
    let (mut low, mut high) = (1.0, generated as f64);
    for _ in 0..60 {
        let middle = f64::midpoint(low, high);
        *(if nodes(middle) < generated as f64 { &mut low } else { &mut high }) = middle;
    }
    low
}

/// A comparison under way: first the boards are drawn, then the table is filled cell by cell.
pub(crate) struct DepthStudy {
    true_costs: Option<TrueCosts>,
    shuffler: Shuffler,
    /// From depth 1: the states met, and those drawn.
    draws: Vec<(usize, Vec<Board>)>,
    table: DepthTable,
    /// The row being filled, the totals of its next cell, and the boards tried for that.
    row: Vec<Option<Totals>>,
    totals: Totals,
    tried: usize,
    run: Option<Run>,
}

impl DepthStudy {
    /// Meets one more state, unless no more are wanted.
    fn draw(&mut self) -> Option<()> {
        let request = &self.table.request;
        let (true_costs, size) = (self.true_costs.as_mut()?, request.puzzle.size());
        let is_enough =
            size.cells() > TrueCosts::MOST_CELLS && true_costs.visited() * size.cells() >= NEAR;
        if is_enough && true_costs.is_between_costs() {
            return None;
        }
        let visit = true_costs.visit().filter(|visit| visit.cost <= request.deepest.into())?;
        self.draws.resize_with(visit.cost as usize, Default::default);
        let Some((met, drawn)) = self.draws.last_mut() else { return Some(()) };
        // Reservoir sampling: each state met so far is equally likely to be among those drawn.
        *met += 1;
        let board = || Board::from_permutation(size, visit.tiles);
        if drawn.len() < request.boards as usize {
            drawn.push(board());
        } else if let Some(place) = drawn.get_mut(self.shuffler.below(*met)) {
            *place = board();
        }
        Some(())
    }

    /// Refuses too many methods, or one whose heuristic is not defined for the puzzle.
    fn check(&self) -> Result<(), StudyError> {
        let DepthRequest { puzzle, methods, is_of_heuristics, .. } = &self.table.request;
        if !is_of_heuristics && methods.len() > DepthRequest::MOST_METHODS {
            return Err(StudyError::TooManyMethods(methods.len()));
        }
        Ok(methods.iter().filter_map(Method::heuristic).try_for_each(|it| it.check(puzzle))?)
    }

    /// Takes in the end of a run on one of so many boards. A method that ends by its own rules with
    /// no solution has only failed on that board, but one that meets a limit is given up.
    fn record(&mut self, outcome: &Outcome, boards: usize) {
        let ending = outcome.cut_short.unwrap_or(outcome.status);
        if matches!(ending, Status::NodeLimit | Status::MemoryLimit) {
            return self.fill(None, boards);
        }
        if let Some(length) = outcome.length() {
            self.totals.solved += 1;
            self.totals.expanded += outcome.counters.expanded;
            self.totals.generated += outcome.counters.generated;
            self.totals.branching += branching_factor(outcome.counters.generated, length);
        }
        self.tried += 1;
        if self.tried == boards {
            self.fill(Some(self.totals), boards);
        }
    }

    /// Fills the next cell of a row of so many boards.
    fn fill(&mut self, totals: Option<Totals>, boards: usize) {
        (self.totals, self.tried) = Default::default();
        self.row.push(totals);
        if self.row.len() == self.table.request.methods.len() {
            let (depth, totals) = (self.table.rows.len() as u32 + 1, std::mem::take(&mut self.row));
            self.table.rows.push(DepthRow { depth, boards: boards as u32, totals });
        }
    }
}

impl Study for DepthStudy {
    const NAME: &'static str = "depths";
    type Question = DepthRequest;
    type Found = DepthTable;

    fn new(request: DepthRequest) -> Self {
        Self {
            true_costs: Some(TrueCosts::new(&request.puzzle.by_moves())),
            shuffler: Shuffler::new(request.seed),
            draws: Vec::new(),
            table: DepthTable { request, rows: Vec::new() },
            row: Vec::new(),
            totals: Totals::default(),
            tried: 0,
            run: None,
        }
    }

    fn step(&mut self, tools: &mut Tools) -> Result<bool, StudyError> {
        if self.true_costs.is_some() {
            if (0..FUEL).try_for_each(|_| self.draw()).is_none() {
                self.true_costs = None;
            }
            return self.check().map(|()| false);
        }
        let Some((_, boards)) = self.draws.get(self.table.rows.len()) else { return Ok(true) };
        let (column, count) = (self.row.len(), boards.len());
        if self.table.rows.last().is_some_and(|above| above.totals[column].is_none()) {
            self.fill(None, count);
            return Ok(false);
        }
        let run = self.run.get_or_insert_with(|| {
            let DepthRequest { puzzle, methods, seed, .. } = &self.table.request;
            let mut task = Task::on(puzzle, boards[self.tried].clone(), methods[column].clone());
            task.conventions.seed = *seed;
            tools.start_task(task, DepthRequest::MOST_POPS)
        });
        if run.advance(FUEL) != Status::Running
            && let Some(run) = self.run.take()
        {
            if let Some(fault) = run.outcome().fault() {
                return Err(StudyError::NoValue(fault.into()));
            }
            self.record(run.outcome(), count);
        }
        Ok(false)
    }

    fn activity(&self) -> String {
        match self.true_costs {
            Some(_) => format!("Drawing boards at depth {}", self.draws.len()),
            None => format!("Solving depth {} of {}", self.table.rows.len() + 1, self.draws.len()),
        }
    }

    fn found(&self) -> Option<DepthTable> {
        Some(self.table.clone()).filter(|table| !table.rows.is_empty())
    }
}
