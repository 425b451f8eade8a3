//! The audit of a heuristic that is known only by a table of its values.
//!
//! The same [`StateChecker`] judges it as judges a formula, but only on the table's boards, and on
//! the moves that lead from one of them to another.

use std::rc::Rc;
use std::sync::Arc;

use super::AuditResult;
use super::appraisal::Appraisal;
use super::checker::StateChecker;
use super::result::TableFindings;
use super::study::{FUEL, Study, StudyError, Tools};
use crate::heuristic::{Estimate, Estimator, Heuristic, Pricing};
use crate::input::ValueTable;
use crate::puzzle::{Board, Puzzle, Size, Slide, Solvability};

/// A table to audit.
#[derive(Clone, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) struct ValuesRequest {
    pub puzzle: Puzzle,
    /// The heuristics to compare it with.
    pub rivals: Vec<Heuristic>,
    /// The file's bytes.
    pub file: Rc<[u8]>,
}

/// A table as a heuristic. It is asked only about the boards that it has.
struct Lookup(Arc<ValueTable>, Size);

impl Lookup {
    /// The value of some tiles.
    fn value(&self, tiles: &[u8]) -> Estimate {
        self.0.get(&Board::from_permutation(self.1, tiles)).map_or(Estimate::ZERO, |row| row.value)
    }
}

impl Estimator for Lookup {
    fn assess(&mut self, tiles: &[u8]) -> Estimate {
        self.value(tiles)
    }

    fn after(&self, _h: Estimate, tiles: &[u8], slide: Slide) -> Estimate {
        let mut next = tiles.to_vec();
        slide.apply(&mut next);
        self.value(&next)
    }
}

/// An audit under way. Its stages fill these fields in turn.
pub(crate) struct ValuesAudit {
    request: ValuesRequest,
    read: Option<(Arc<ValueTable>, Appraisal)>,
    is_priced: bool,
    checker: Option<StateChecker>,
    /// The named heuristics that agree with every value so far.
    alike: Vec<(Heuristic, Box<dyn Estimator>)>,
    /// The moves from one of the table's boards to another.
    moves: u64,
    result: Option<AuditResult>,
}

/// Reads the table, and sets out to price those of its boards that can reach the goal.
fn read(request: &ValuesRequest) -> Result<(Arc<ValueTable>, Appraisal), StudyError> {
    let ValuesRequest { puzzle, rivals, file } = request;
    rivals.iter().try_for_each(|rival| rival.check(puzzle))?;
    let table = ValueTable::read(file, Some(puzzle.size())).map_err(StudyError::BadTable)?;
    let boards = table.rows.iter().map(|row| row.board.clone());
    let solvable = boards.filter(|board| Solvability::of(board, puzzle).is_solvable());
    let appraisal = Appraisal::new(puzzle, solvable);
    if appraisal.boards.is_empty() {
        return Err(StudyError::NoneSolvable(puzzle.goal().clone()));
    }
    Ok((table.into(), appraisal))
}

/// The named heuristics that a table may turn out to equal. Where every move costs 1, a weighted
/// one is its plain twin.
fn candidates(puzzle: &Puzzle) -> Vec<(Heuristic, Box<dyn Estimator>)> {
    let is_twin = |it: &Heuristic| puzzle.counts_moves() && it.pricing() == Some(Pricing::Costs);
    let named = Heuristic::NAMED.into_iter().filter(|it| it.check(puzzle).is_ok() && !is_twin(it));
    named.filter_map(|it| it.estimator(puzzle).map(|estimator| (it, estimator))).collect()
}

impl Study for ValuesAudit {
    const NAME: &'static str = "audit of values";
    type Question = ValuesRequest;
    type Found = AuditResult;

    fn new(request: ValuesRequest) -> Self {
        let alike = candidates(&request.puzzle);
        Self { request, read: None, is_priced: false, checker: None, alike, moves: 0, result: None }
    }

    fn step(&mut self, tools: &mut Tools) -> Result<bool, StudyError> {
        let ValuesRequest { puzzle, rivals, .. } = &self.request;
        let Some((table, appraisal)) = &mut self.read else {
            self.read = Some(read(&self.request)?);
            return Ok(false);
        };
        if !self.is_priced {
            self.is_priced = appraisal.step(tools);
            if self.is_priced {
                // The checker keeps the first inconsistency that it meets.
                appraisal.boards.sort_by_key(|(_, cost)| cost.unwrap_or(u64::MAX));
            }
        } else if self.checker.is_none() {
            let Some(tables) = tools.tables(puzzle, rivals)? else { return Ok(false) };
            let lookup = Box::new(Lookup(table.clone(), puzzle.size()));
            self.checker = StateChecker::with(lookup, puzzle, rivals, &tables);
        } else {
            self.result = self.judge()?;
        }
        Ok(self.result.is_some())
    }

    fn activity(&self) -> String {
        match &self.read {
            None => "Reading the table".to_owned(),
            Some((_, appraisal)) if !self.is_priced => appraisal.activity(),
            Some(_) => "Checking the values".to_owned(),
        }
    }

    fn found(&self) -> Option<AuditResult> {
        self.result.clone()
    }
}

impl ValuesAudit {
    /// Judges some more boards, and gives the result after the last.
    fn judge(&mut self) -> Result<Option<AuditResult>, StudyError> {
        let (Some((table, appraisal)), Some(checker)) = (&self.read, &mut self.checker) else {
            return Ok(None);
        };
        let left = &appraisal.boards[checker.result.states as usize..];
        for (board, cost) in left.iter().take(FUEL as usize) {
            let row = table.get(board).expect("the boards are the table's");
            if let Some((stated, cost)) = row.stated_cost.zip(*cost).filter(|(a, b)| a != b) {
                return Err(StudyError::OtherPuzzle { line: row.line, stated, cost });
            }
            let is_listed = |next: Board| table.get(&next).is_some();
            let slides: Vec<_> = board
                .slides()
                .filter(|it| board.after(it.direction).is_some_and(is_listed))
                .collect();
            self.moves += slides.len() as u64;
            let h = checker.judge(board.tiles(), &slides, *cost);
            self.alike.retain_mut(|(_, named)| named.assess(board.tiles()) == h);
        }
        checker.check_values()?;
        if !left.is_empty() {
            return Ok(None);
        }
        let (puzzle, states) = (&self.request.puzzle, appraisal.boards.len());
        let findings = TableFindings {
            pairs: self.moves / 2,
            at_goal: table.get(puzzle.goal()).map(|row| row.value),
            equals: self.alike.iter().map(|(named, _)| named.clone()).collect(),
            unfilled: table.unfilled,
            unsolvable: (table.rows.len() - states) as u64,
        };
        let exhaustive = puzzle.size().solvable_boards() == Some(states);
        Ok(Some(AuditResult { exhaustive, table: Some(findings), ..checker.summed_up() }))
    }
}
