//! Marking a list of moves: is it legal, does it reach the goal, and how far from optimal is it?

use super::assignment::Assignment;
use super::illegal_move::IllegalMove;
use super::judge::{Approach, Case, Examination, Walk};
use super::move_list::{MoveList, MoveListError};
use super::printed::Printout;
use super::reference::Reference;
use super::verdict::Finding;
use crate::job::{Outcome, Task};
use crate::notation::{counted, grouped};
use crate::puzzle::{Board, CostModel, Naming, Slide, letters};

/// What a list of moves does. Its fields are those of `verify`'s JSON, which programs rely on.
#[derive(Debug, serde::Serialize)]
pub(crate) struct MarkedMoves {
    start: Board,
    goal: Board,
    cost_model: CostModel,
    /// The moves that could be made, named by the tile, with their number and cost.
    moves: String,
    length: usize,
    cost: u64,
    legal: bool,
    /// The first that could not, from 1.
    illegal_move: Option<usize>,
    /// The board that they lead to.
    end: Board,
    pub solved: bool,
    /// `tile` or `blank`, if the list fails as it was read but is a solution when named that way.
    pub solves_if_named_by: Option<&'static str>,
    /// Each of these is null until a search has settled it.
    optimal: Option<bool>,
    optimal_cost: Option<u64>,
    excess: Option<u64>,
    lower_bound: Option<u64>,
    /// How many of the costs, lengths and estimates that are printed with it were found false.
    pub false_claims: usize,
    /// What it does, in words.
    #[serde(skip)]
    account: Vec<String>,
    #[serde(skip)]
    cheapest_known: u64,
}

/// What the move at an index of a list does on a board, or `None` past the end of the list.
pub(super) fn slide_at(
    list: &MoveList,
    index: usize,
    board: &Board,
    naming: Naming,
) -> Option<Result<Slide, IllegalMove>> {
    Some(match list {
        MoveList::Directions(moves) => {
            let written = *moves.get(index)?;
            board.slide_for(naming.show(written)).ok_or(IllegalMove::blocked(written, naming))
        }
        MoveList::Tiles(tiles) => {
            let tile = *tiles.get(index)?;
            board.slides().find(|slide| slide.tile == tile).ok_or(IllegalMove::NotAdjacent(tile))
        }
    })
}

/// The solution of a task in a program's output, and the false numbers that are printed with it.
fn printed_solution(task: &Task, text: &str) -> Option<(Walk, Vec<Finding>)> {
    let (assignment, reference) =
        (Assignment { method: None, ..Assignment::of(task) }, Reference::default());
    let answers = Printout::read(text, &assignment).answers;
    answers.iter().filter(|it| it.start.as_ref() == Some(task.start())).find_map(|answer| {
        let approach = Approach::of(&answer.method, &assignment);
        Examination::of_solution(&Case {
            answer,
            task: task.clone(),
            approach,
            reference: &reference,
            clock: &|| 0.0,
        })
    })
}

impl MarkedMoves {
    /// Reads a bare list, or else a program's output, and plays it from a task's start.
    pub fn of(task: &Task, text: &str, naming: Naming) -> Result<Self, MoveListError> {
        let bare = MoveList::read(text, task.start().size());
        // Boards are lists of numbers too, and a list may give the cost of each move.
        let may_be_output =
            !matches!(bare, Ok(_) | Err(MoveListError::TooLong)) || text.contains('=');
        let (walk, false_claims) =
            may_be_output.then(|| printed_solution(task, text)).flatten().unzip();
        let (list, trouble) = match (bare, walk) {
            (Ok(list), _) => (list, None),
            // One line that is neither a bare list nor a solution was most likely mistyped.
            (Err(_), Some(walk))
                if walk.end == *task.puzzle().goal() && walk.trouble.is_none()
                    || text.trim().contains('\n') =>
            {
                (MoveList::Tiles(walk.steps.iter().map(|step| step.1).collect()), walk.trouble)
            }
            (Err(error), _) => return Err(error),
        };
        let mut marked = Self::play(task, &list, naming);
        if let Some(trouble) = trouble.filter(|_| marked.legal) {
            (marked.legal, marked.solved, marked.illegal_move) =
                (false, false, Some(marked.length + 1));
            marked.account = vec![trouble.words];
        }
        for finding in false_claims.into_iter().flatten() {
            marked.false_claims += 1;
            marked.account.push(format!("But: {}", finding.words));
        }
        let other = if naming == Naming::Tile { Naming::Blank } else { Naming::Tile };
        if !marked.solved && Self::play(task, &list, other).solved {
            marked.solves_if_named_by = Some(other.word());
            let remark = "The list is a solution only if its moves are named by the";
            marked.account.push(format!("{remark} {}.", other.word()));
        }
        let check = task.solvability();
        if !check.is_solvable() {
            marked.account.push(format!("No list could reach this goal. {}", check.alternatives()));
        }
        Ok(marked)
    }

    /// Makes the moves, as far as they are legal.
    fn play(task: &Task, list: &MoveList, naming: Naming) -> Self {
        let (puzzle, mut board) = (task.puzzle(), task.start().clone());
        let (mut made, mut passed) = (Vec::new(), None);
        let illegal = loop {
            let slide = slide_at(list, made.len(), &board, naming);
            let Some(Ok(slide)) = slide else { break slide.and_then(Result::err) };
            passed = passed.or(puzzle.is_goal(&board).then_some(made.len() as u64));
            board.slide(slide.direction).ok();
            made.push(slide.direction);
        };
        let cost = puzzle.price(task.start(), &made).unwrap_or_default();
        let (length, solved) = (made.len(), illegal.is_none() && puzzle.is_goal(&board));
        let price = format!("{}, cost {}", counted(length, "move"), grouped(cost));
        let mut account = vec![match &illegal {
            Some(illegal) => {
                format!("Not legal: at move {}, {illegal} on {board}.", grouped(length + 1))
            }
            None if solved => format!("Legal, and it reaches the goal: {price}."),
            None => format!("Legal ({price}), but it ends at {board}, which is not the goal."),
        }];
        let passed = passed.filter(|&moves| moves > 0).map(|moves| counted(moves, "move"));
        account
            .extend(passed.map(|moves| format!("It was at the goal after {moves}, and went on.")));
        Self {
            start: task.start().clone(),
            goal: puzzle.goal().clone(),
            cost_model: puzzle.cost_model().clone(),
            moves: letters(&made),
            length,
            cost,
            legal: illegal.is_none(),
            illegal_move: illegal.map(|_| length + 1),
            end: board,
            solved,
            solves_if_named_by: None,
            optimal: None,
            optimal_cost: None,
            excess: None,
            lower_bound: None,
            false_claims: 0,
            account,
            cheapest_known: cost,
        }
    }

    /// Measures a solution against what a search of the same board has found so far.
    pub fn measure(&mut self, search: &Outcome) {
        self.cheapest_known = search.cost.map_or(self.cost, |cost| cost.min(self.cost));
        self.lower_bound = search.lower_bound;
        self.optimal_cost = search.lower_bound.filter(|&bound| bound == self.cheapest_known);
        self.excess = self.optimal_cost.map(|least| self.cost - least);
        let beaten = (self.cheapest_known < self.cost).then_some(false);
        self.optimal = self.excess.map(|excess| excess == 0).or(beaten);
    }

    /// Whether more searching could tell anything more.
    pub fn is_open(&self) -> bool {
        self.solved && self.excess.is_none()
    }

    /// All that is known, as sentences.
    pub fn sentences(&self) -> Vec<String> {
        let (cost, best, floor) = (self.cost, self.cheapest_known, self.lower_bound.unwrap_or(0));
        let [over, at_most] = [best, floor].map(|other| grouped(cost.saturating_sub(other)));
        let (is_beaten, best, floor) = (best < cost, grouped(best), grouped(floor));
        let quality = match self.excess {
            Some(0) => "Optimal: no solution costs less.".to_owned(),
            Some(_) => format!("Not optimal: it costs {over} more than the least cost, {best}."),
            None if is_beaten => format!(
                "Not optimal: it costs from {over} to {at_most} more than the least cost, which is from {floor} to {best}."
            ),
            None => format!(
                "Not proven optimal: none found costs less, and it is at most {at_most} above the least cost."
            ),
        };
        self.account.iter().cloned().chain(self.solved.then_some(quality)).collect()
    }
}
