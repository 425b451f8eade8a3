//! A step in words: which node was taken and why, and what became of each successor.

use super::Recording;
use super::account::{Account, Successor};
use super::asides::sentence;
use crate::heuristic::Estimate;
use crate::job::Task;
use crate::notation::{counted, grouped};
use crate::puzzle::{Move, Naming};
use crate::search::{Bound, Fate, Policy, PopOrder, Side, Ties};

impl Recording {
    /// The [story](Account::story) of any step, 0 included.
    pub(super) fn story(&self, number: u32, naming: Naming) -> Vec<String> {
        match self.account(number) {
            Some(account) => account.story(&self.task, naming),
            None if self.policy.is_bidirectional() => {
                vec!["Nothing has been popped yet: the start waits on one frontier, and the goal on the other.".to_owned()]
            }
            None => vec!["Nothing has been popped yet: only the start is waiting.".to_owned()],
        }
    }
}

/// A move with its tile: `tile 6 down`, or `blank up`.
pub(super) fn action(arrival: Move, tile: u8, naming: Naming) -> String {
    let mover = if naming == Naming::Tile { &format!("tile {tile}") } else { "blank" };
    format!("{mover} {}", naming.show(arrival).word().to_ascii_lowercase())
}

impl Account {
    /// The sentence on its pop, and then one on each successor.
    pub(super) fn story(&self, task: &Task, naming: Naming) -> Vec<String> {
        let policy = task.policy();
        let mut story = vec![format!(
            "{}Pop {} ({}): {}.{}",
            self.new_iteration(policy),
            self.board,
            policy.shown().figures(self.g, self.h),
            self.reason(policy),
            self.consequence(task)
        )];
        let mut made: Vec<&Successor> = self.successors.iter().collect();
        if !policy.deepens() {
            made.sort_by_key(|successor| task.conventions.slot(successor.arrival.0));
        }
        story.extend(made.into_iter().map(|successor| self.making(successor, policy, naming)));
        story.extend(
            self.asides.iter().filter_map(|(aside, board)| sentence(*aside, board.as_ref())),
        );
        if self.narrowed > 0 {
            let dropped = counted(self.narrowed, "candidate");
            story.push(format!(
                "This depth is done. The beam keeps the best new boards, and drops {dropped}."
            ));
        }
        story
    }

    /// The announcement of an iteration that begins with this step.
    fn new_iteration(&self, policy: Policy) -> String {
        let Some((index, bound)) = self.iteration else { return String::new() };
        let limit = match index {
            _ if policy.order == PopOrder::Deepening(Bound::Limit) => {
                return format!("The depth limit is {bound}. ");
            }
            _ if policy.bounds_depth() => format!("a depth bound of {bound}"),
            0 => format!("the bound f ≤ {bound}, the start's own f"),
            _ => format!("the bound f ≤ {bound}, the least f that was cut off"),
        };
        format!("Iteration {} begins, with {limit}. ", index + 1)
    }

    /// Why it took its node.
    pub(super) fn reason(&self, policy: Policy) -> String {
        let name = match policy.order {
            _ if self.depth == 0 && (self.number == 1 || policy.deepens()) => {
                return "it is the start".to_owned();
            }
            PopOrder::BothEnds(rank) => {
                let tie = if self.side == Side::Forward { ", or ties for it" } else { "" };
                let (side, name) = (self.side, rank.letter());
                return format!(
                    "it is on the {side} frontier, and has the least {name} of both{tie}"
                );
            }
            PopOrder::Recursive | PopOrder::MemoryBounded => {
                let f = self.backed_up.map(|f| format!("it waits with f = {f}, and "));
                return f.unwrap_or_default() + "it is the deepest of those with the least f";
            }
            PopOrder::Steepest => return "it is the neighbour that was chosen".to_owned(),
            PopOrder::Annealing => return "it is where the walk now stands".to_owned(),
            PopOrder::Queue => return "it has waited longest in the queue".to_owned(),
            PopOrder::Stack => return "it is on top of the stack".to_owned(),
            PopOrder::Beam => {
                return format!(
                    "it is next in the beam at depth {}, by f, then h, then age",
                    self.depth
                );
            }
            PopOrder::Deepening(_) => {
                return "it is the next successor within the bound".to_owned();
            }
            PopOrder::Least(rank) => rank.letter(),
        };
        let [tied, tied_in_h] = self.tied;
        let rule = match policy.ties {
            _ if self.was_alone => return "it is the only node on the frontier".to_owned(),
            _ if tied == 0 => return format!("it has the least {name} on the frontier"),
            Ties::LowH if tied_in_h == 0 => "low-h takes the lower h",
            Ties::LowH if tied_in_h == tied => "low-h, with h equal too, takes the older entry",
            Ties::LowH => "low-h takes the oldest of those with the lowest h",
            Ties::Oldest => "oldest takes the entry that has waited longest",
            Ties::Newest => "newest takes the latest entry",
        };
        let others = counted(tied, "other node");
        format!("it ties with {others} for the least {name}, and ties={rule}")
    }

    /// What follows from its pop, unless that is a plain expansion.
    fn consequence(&self, task: &Task) -> String {
        if self.board == *task.puzzle.goal() && !self.is_expanded {
            let moves = counted(self.depth, "move");
            format!(" It is the goal: {moves}, cost {}.", grouped(self.g))
        } else if let Some((temperature, draw)) = self.draw() {
            format!(" The temperature is {temperature:.3}, and the number drawn is {draw:.3}.")
        } else if self.is_expanded || task.policy().backs_up() {
            String::new()
        } else if task.policy().deepens() {
            " It is at the depth bound, so it is not expanded.".to_owned()
        } else {
            " Its board is closed already, so it is not expanded again.".to_owned()
        }
    }

    /// How one of its successors was made, and what became of it.
    fn making(&self, successor: &Successor, policy: Policy, naming: Naming) -> String {
        let Successor { ref board, g, h, arrival: (arrival, tile), parent_step, .. } = *successor;
        let twin = successor.twin.map_or(String::new(), |(g, is_closed)| {
            format!("{} with g = {g}", if is_closed { "closed" } else { "on the frontier" })
        });
        let fate = match successor.fate {
            Fate::Added if policy.deepens() => "within the bound, so it comes next",
            Fate::Added if policy.is_local() => "taken",
            Fate::Added if successor.given == Some(Estimate::INFINITE) => {
                "its path fills the memory and it is not the goal, so its f becomes infinite"
            }
            Fate::Added if let Some(f) = successor.given => {
                &format!("held with f = {f}, the least that is known for its part of the tree")
            }
            Fate::Added if policy.backs_up() => "held",
            Fate::Declined => "not taken",
            Fate::Added => "added to the frontier",
            Fate::Replaces(_) => "a cheaper path, so it replaces the entry that was ",
            Fate::Duplicate(_) => "dropped, as that board is already ",
            Fate::OnPath => "dropped, as that board is on its own path",
            Fate::Beyond => "cut off, as its f is beyond the bound",
            Fate::Candidate => "a candidate for the next depth",
            Fate::Goal => "it is the goal, so the search ends",
        };
        let opening = match parent_step == self.number {
            true => "Moving".to_owned(),
            false => format!("Back at #{parent_step}, moving"),
        };
        let (action, numbers) = (action(arrival, tile, naming), policy.shown().figures(g, h));
        format!("{opening} {action} gives {board} ({numbers}): {fate}{twin}.")
    }
}
