//! A log of pops: the tree that it grew, and whether its order is one that the method can take.

use rustc_hash::FxHashMap;

use super::case::Case;
use super::station::Station;
use super::walk::Walk;
use crate::job::Task;
use crate::mark::answer::Sequence;
use crate::mark::illegal_move::wrapping_neighbour;
use crate::mark::pops::{PopsVerdict, judge_under_any_conventions};
use crate::mark::verdict::{Fault, Finding};
use crate::puzzle::{Board, Move};
use crate::search::{PopOrder, Promise, Rank, estimator_for};

/// The most costs that are kept for one board. A correct search pops it with one of the least.
const MOST_TOTALS: usize = 8;

/// What a log shows.
pub(super) struct Log {
    /// Its pops, up to the goal and without it: many programs never pop that.
    pub pops: Vec<Board>,
    pub stations: Vec<Station>,
    /// The best path to the goal through the boards that were popped.
    pub solution: Option<Walk>,
    pub prints_goal: bool,
    /// The first pop that no earlier one leads to.
    pub stray: Option<Finding>,
    pub wraps: bool,
    is_called_log: bool,
    lines: Vec<u32>,
}

/// How a board can have been reached.
#[derive(Clone, Default)]
struct Arrival {
    /// Each in rising order.
    totals: Vec<u64>,
    depths: Vec<u64>,
    parent: Option<Board>,
}

/// The goal, if a case's method grows a second tree from it.
fn second_root<'a>(case: &'a Case) -> Option<&'a Board> {
    let family = case.approach.family.filter(|it| matches!(it.order, PopOrder::BothEnds(_)));
    family.map(|_| case.task.puzzle().goal())
}

/// Whether each board of a sequence is a root, or one move from an earlier one.
pub(super) fn is_tree(case: &Case, sequence: &Sequence) -> bool {
    let mut seen = rustc_hash::FxHashSet::default();
    sequence.boards.iter().all(|(_, board)| {
        let is_root = seen.is_empty() || Some(board) == second_root(case);
        let is_reached = is_root || board.neighbours().any(|(_, it)| seen.contains(&it));
        !seen.insert(board.clone()) || is_reached
    })
}

impl Log {
    /// Grows the tree of a sequence.
    pub fn of(case: &Case, sequence: &Sequence) -> Self {
        let (start, puzzle) = (case.task.start(), case.task.puzzle());
        let order = case.approach.family.map(|family| family.order);
        let knows_totals =
            matches!(order, Some(PopOrder::Least(Rank::G | Rank::F) | PopOrder::Queue));
        let by_depth = case.approach.promise(puzzle) == Promise::FewestMoves;
        let mut tree = FxHashMap::default();
        for root in [start].into_iter().chain(second_root(case)) {
            tree.insert(root.clone(), Arrival { totals: vec![0], depths: vec![0], parent: None });
        }
        let arrive = |tree: &FxHashMap<Board, Arrival>, board: &Board| {
            let (mut arrival, mut least) = (tree.get(board).cloned().unwrap_or_default(), u64::MAX);
            for (tile, parent) in board.neighbours() {
                let Some(above) = tree.get(&parent) else { continue };
                let price = u64::from(puzzle.cost(tile));
                arrival.totals.extend(above.totals.iter().map(|total| total + price));
                arrival.depths.extend(above.depths.iter().map(|depth| depth + 1));
                let rank = if by_depth { above.depths[0] } else { above.totals[0] + price };
                if rank < least && !tree.contains_key(board) {
                    (least, arrival.parent) = (rank, Some(parent));
                }
            }
            for values in [&mut arrival.totals, &mut arrival.depths] {
                values.sort_unstable();
                values.dedup();
                values.truncate(MOST_TOTALS);
            }
            (!arrival.totals.is_empty()).then_some(arrival)
        };

        let (pops, stations, lines, solution, stray) = Default::default();
        let is_called_log = sequence.is_called_log();
        let mut log = Self {
            pops,
            stations,
            solution,
            prints_goal: false,
            stray,
            wraps: false,
            is_called_log,
            lines,
        };
        for (place, board) in &sequence.boards {
            let (mut station, arrival) = (Station::bare(*place, board), arrive(&tree, board));
            match arrival.filter(|_| log.stray.is_none()) {
                Some(arrival) => {
                    if knows_totals {
                        (station.totals, station.depths) =
                            (arrival.totals.clone(), arrival.depths.clone());
                    }
                    tree.insert(board.clone(), arrival);
                }
                None if log.stray.is_none() => log.stray_at(board, place.line, &tree),
                None => {}
            }
            log.stations.push(station);
            log.prints_goal |= board == puzzle.goal();
            // Only a deepening search pops one board twice running.
            let is_repeat =
                log.pops.last() == Some(board) && !matches!(order, Some(PopOrder::Deepening(_)));
            if !log.prints_goal && !is_repeat && log.stray.is_none() {
                log.pops.push(board.clone());
                log.lines.push(place.line);
            }
        }
        let is_one_tree = log.stray.is_none() && second_root(case).is_none();
        if let Some(arrival) = arrive(&tree, puzzle.goal()).filter(|_| is_one_tree) {
            let above =
                std::iter::successors(arrival.parent.as_ref(), |it| tree[*it].parent.as_ref());
            let path: Vec<&Board> = [puzzle.goal()].into_iter().chain(above).collect();
            let mut walk = Walk::at(start);
            path.iter().rev().skip(1).for_each(|board| walk.step(board.blank(), 0));
            log.solution = Some(walk);
        }
        log
    }

    /// Notes a board that no move leads to from the tree.
    fn stray_at(&mut self, board: &Board, line: u32, tree: &FxHashMap<Board, Arrival>) {
        let blank = board.blank();
        let wrapped = [Move::Left, Move::Right]
            .into_iter()
            .filter_map(|way| wrapping_neighbour(board.size(), blank, way));
        let mut parents = wrapped.map(|cell| {
            let mut parent = board.clone();
            parent.swap(blank, cell);
            parent
        });
        self.stray = match parents.find(|parent| tree.contains_key(parent)) {
            Some(parent) => {
                let (tile, words) = (
                    parent.tiles()[blank],
                    format!("No legal move leads to {board}: it comes from {parent}."),
                );
                self.wraps = true;
                let fault =
                    Finding::of(Fault::IllegalMove, words).showing("before", &parent, Some(tile));
                Some(fault.showing("after", board, Some(tile)).at(line))
            }
            None => {
                let words = format!(
                    "No earlier board leads to {board}. Print every board that is popped, from the start on."
                );
                Some(Finding::doubt(words).at(line).showing("the board", board, None))
            }
        };
    }

    /// What is wrong with its order, under the method and the conventions that suit it longest. Depth-first,
    /// two-ended, memory-bounded and local programs vary too much for theirs to be called wrong.
    pub fn wrong_pop(&self, case: &Case) -> Option<Finding> {
        let verdict = |task: Task| {
            let mut estimator = estimator_for(&task.method, task.puzzle(), task.memory()).ok()?;
            Some(judge_under_any_conventions(&task, &self.pops, &mut *estimator))
                .filter(|it| !it.legal)
        };
        case.approach.family.filter(|it| {
            matches!(it.order, PopOrder::Queue | PopOrder::Least(_) | PopOrder::Recursive)
        })?;
        let verdicts: Vec<PopsVerdict> =
            case.tasks().into_iter().map(verdict).collect::<Option<_>>()?;
        let PopsVerdict { step, taken, better, message, certain, .. } =
            verdicts.into_iter().rev().max_by_key(|it| it.step)?;
        let mut finding = Finding::of(Fault::WrongPop, message).at(self.lines[step? - 1]);
        for (caption, board) in [("popped", taken), ("waiting", better)] {
            finding =
                board.iter().fold(finding, |finding, board| finding.showing(caption, board, None));
        }
        if case.approach.is_informed() && case.approach.heuristic.is_none() {
            finding.soften("That is for a usual heuristic: name yours, or print h.");
        } else if !self.is_called_log || !certain {
            finding
                .soften("If these boards are pops, print \"popped\" or \"expanding\" before each.");
        }
        Some(finding)
    }
}
