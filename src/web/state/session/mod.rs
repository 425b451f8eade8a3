//! The experiment on screen, and each way in which the user changes it.

#[cfg(test)]
mod tests;

use std::cell::OnceCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::experiment::{narrow, shuffle, size_for, supply_board};
use super::origin::Origin;
use super::source::{GoalFileError, Source};
use super::table::TaskTable;
use super::tabs::Tabs;
use crate::input::{Reading, is_name};
use crate::job::{Start, Task};
use crate::link::{LONGEST_LINK, Link, LinkError, Page, View};
use crate::puzzle::{Board, Goal, Size};
use crate::report::Provenance;

/// The experiment at one moment. Each change makes a new one.
#[derive(Debug, Default)]
pub(crate) struct Session {
    /// Except on Compare and Check it has exactly one start, no preset, and one method (on Trace,
    /// one or two).
    pub link: Rc<Link>,
    pub table: TaskTable,
    /// What was wrong with the address that was opened.
    pub problems: Vec<LinkError>,
    /// The latest text, with the link that reading it led to.
    source: Option<(Rc<Source>, Rc<Link>)>,
    /// Whether the boards on screen are still that link's.
    is_sourced: bool,
    /// What the latest text that had boards gave.
    pub(super) origin: Rc<Origin>,
    tabs: Tabs,
    /// The name of the latest file that gave only a goal, and that goal.
    goal_file: Option<(String, Goal)>,
    /// The link as text, which takes time to make if it has many boards.
    fragment: OnceCell<String>,
}

/// Compares by identity, so that a redraw needn't compare a thousand boards.
impl PartialEq for Session {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Session {
    /// Opens an address. Also tells whether it gives boards: if not, one may be shuffled by `seed`.
    pub fn opened(&self, address: &str, seed: u64) -> (Self, bool) {
        let (mut link, problems) = Link::from_fragment(address);
        let has_boards = has_boards(&link);
        if !has_boards {
            supply_board(&mut link, seed);
        }
        let mut next = Self { problems, ..self.showing(link) };
        // A text that was refused is no part of what an address holds.
        if next.is_unread() {
            next.source = None;
        }
        (next, has_boards)
    }

    /// Goes to a page by its tab.
    pub fn turned(&self, page: Page, seed: u64) -> Self {
        let link = self.tab(page);
        if !has_boards(&link) {
            return self.opened(&link.to_string(), seed).0;
        }
        let next = self.showing(link);
        // The methods that a tab brings are no choice of the user's.
        Self { tabs: self.tabs.noting(&next.link, false), ..next }
    }

    /// Moves on to another link.
    pub fn showing(&self, mut link: Link) -> Self {
        narrow(&mut link);
        let link = Rc::new(link);
        let has_same_methods = |other: &Link| other.experiment.methods == link.experiment.methods;
        let are_familiar = has_same_methods(&self.link)
            || self.tabs.latest(link.page).is_some_and(has_same_methods)
            || self.set_aside().is_some_and(has_same_methods);
        let is_sourced = self.source.as_ref().is_some_and(|(_, read)| {
            let (then, now) = (&read.experiment, &link.experiment);
            let same_preset = then.preset == now.preset || !now.starts.is_empty();
            read.page == link.page && same_preset && then.starts == now.starts
        });
        Self {
            table: TaskTable::of(&link.experiment),
            source: self.source.clone(),
            is_sourced,
            origin: self.origin.clone(),
            tabs: self.tabs.noting(&link, !are_familiar),
            goal_file: self.goal_file.clone(),
            link,
            ..Self::default()
        }
    }

    /// Moves on to a changed copy of the link. The folds of one board's tree go with that board.
    pub fn edited(&self, mut link: Link) -> Self {
        if link.page == Page::Trace && link.experiment.starts != self.link.experiment.starts {
            link.view.remove("fold");
        }
        self.showing(link)
    }

    /// Puts a random board in place of the present ones.
    pub fn shuffled(&self, size: Size, seed: u64) -> Self {
        let mut link = Link::clone(&self.link);
        shuffle(&mut link.experiment, size, seed);
        self.without_text(link)
    }

    /// Puts a board in place of the present ones.
    pub fn with_board(&self, board: Board) -> Self {
        let mut link = Link::clone(&self.link);
        link.experiment.starts = vec![board.into()];
        self.without_text(link)
    }

    /// Moves on to a link whose boards replace any text, even one that was refused.
    fn without_text(&self, link: Link) -> Self {
        Self { source: None, is_sourced: false, ..self.edited(link) }
    }

    /// Takes the boards of a text, and its goal and costs if it has them. If it has no board, the
    /// experiment stays as it is. Several boards lead to Compare, unless they are still being typed.
    pub fn with_boards_of(&self, source: Source, is_typed: bool) -> Self {
        if let Some(fragment) = &source.saved {
            let next = self.opened(fragment, 0).0;
            return Self {
                origin: Origin::of_all(&next.link.experiment).into(),
                source: None,
                ..next
            };
        }
        let reading = &source.reading;
        let next = match reading.starts.is_empty() {
            true => self.showing(Link::clone(&self.link)),
            false => {
                let next = self.edited(self.link_for(reading, is_typed));
                Self { origin: Origin::of(reading, &next.link.experiment).into(), ..next }
            }
        };
        let source = Some((Rc::new(source), next.link.clone()));
        Self { source, is_sourced: true, goal_file: None, ..next }
    }

    /// The link with the boards of a reading. What an earlier text or a seed gave goes with its boards.
    fn link_for(&self, reading: &Reading, is_typed: bool) -> Link {
        let mut link = Link::clone(&self.link);
        let experiment = &mut link.experiment;
        // Unless it holds that text, the box doesn't show its goal, so an edit can't have removed it.
        let is_replaced = !is_typed || self.source().is_some() && !self.is_unread();
        if is_replaced && self.origin.gave(experiment) {
            self.origin.withdraw(experiment);
        }
        experiment.starts = reading.numbered_starts();
        if !reading.methods.is_empty() && !is_typed {
            experiment.methods.clone_from(&reading.methods);
        }
        if is_typed && link.page == Page::Compare {
            self.keep_unwritten(&mut experiment.starts);
        }
        if reading.gives_goals() {
            experiment.goal = reading.goal.as_ref().map(named);
        }
        if reading.gives_costs() {
            experiment.cost_model.clone_from(&reading.cost);
        }
        if reading.starts.len().max(reading.methods.len()) > 1 && !is_typed {
            link.page = Page::Compare;
        }
        if link.page == Page::Compare {
            link.view = View::default();
        }
        link
    }

    /// Gives the boards that an edit of the box has left alone what the box can't show of them.
    fn keep_unwritten(&self, starts: &mut [Start]) {
        let known: FxHashMap<&Board, &Start> =
            self.table.rows.iter().map(|row| (&row.start.board, &row.start)).collect();
        let entries = self.source().map_or(&[][..], |source| &source.reading.starts);
        let spelt_out = entries.iter().any(|entry| entry.goal.is_some() || entry.cost.is_some());
        let labelled =
            entries.iter().any(|entry| entry.label.as_ref().is_some_and(|it| !is_name(it)));
        for start in starts {
            let Some(&before) = known.get(&start.board) else { continue };
            let unwritten = before.label.clone().filter(|label| !labelled && !is_name(label));
            start.label = start.label.take().or(unwritten);
            if !spelt_out {
                start.goal = start.goal.take().or(before.goal.clone());
                start.cost_model = start.cost_model.take().or(before.cost_model.clone());
            }
        }
    }

    /// Takes a text as the goal of the present boards.
    pub fn with_goal_of(&self, source: &Source) -> Result<Self, GoalFileError> {
        let (goal, mut link) = (named(source.goal(self.size())?), Link::clone(&self.link));
        link.experiment.goal = Some(goal.clone());
        Ok(Self { goal_file: Some((source.name(), goal)), ..self.showing(link) })
    }

    /// The link that a page last showed.
    pub fn latest(&self, page: Page) -> Option<&Link> {
        self.tabs.latest(page)
    }

    /// The link of the user's own large board, while Trace shows an example in its place.
    pub fn set_aside(&self) -> Option<&Link> {
        self.tabs.set_aside(&self.link)
    }

    /// The link that was left for Check, while that is shown.
    pub fn left_for_check(&self) -> Option<&Link> {
        self.tabs.left_for_check(&self.link)
    }

    /// Where a page's tab leads. The board, the goal and the cost model follow the user.
    pub fn tab(&self, page: Page) -> Link {
        match page == self.link.page {
            true => Link::clone(&self.link),
            false => self.tabs.link(page, &self.link),
        }
    }

    /// The link as text.
    pub fn fragment(&self) -> &str {
        self.fragment.get_or_init(|| self.link.to_string())
    }

    /// Whether the link is short enough for an address. One that plainly isn't is never written.
    pub fn fits(&self) -> bool {
        let boards = self.link.experiment.starts.iter();
        let least: usize = boards.map(|it| "board=".len() + 2 * it.board.size().cells()).sum();
        least <= LONGEST_LINK && self.fragment().len() <= LONGEST_LINK
    }

    /// What the address bar shows: the link, or only its page if that doesn't fit.
    pub fn address(&self) -> String {
        match self.fits() {
            true => self.fragment().to_owned(),
            false => Link { page: self.link.page, ..Link::default() }.to_string(),
        }
    }

    /// The first task, which on Solve is the only one.
    pub fn task(&self) -> Option<&Task> {
        self.table.tasks().next()
    }

    /// The size of the first board, or the size that a first board should have.
    pub fn size(&self) -> Size {
        let first = self.table.rows.first().map(|row| row.start.board.size());
        first.unwrap_or_else(|| size_for(&self.link))
    }

    /// The text that the boards on screen came from, or that failed to replace them.
    pub fn source(&self) -> Option<&Rc<Source>> {
        self.source.as_ref().filter(|_| self.is_sourced).map(|(source, _)| source)
    }

    /// Whether the user's text holds no board, so that what is on screen is not what they mean.
    pub fn is_unread(&self) -> bool {
        self.source().is_some_and(|source| source.reading.starts.is_empty())
    }

    /// Whether the user gave or made the boards, so that an exercise must not replace them.
    pub fn has_own_boards(&self) -> bool {
        let (link, experiment) = (&self.link, &self.link.experiment);
        let is_emptied = self.source().is_some_and(|it| it.given.bytes.trim_ascii().is_empty());
        let were_given = experiment.starts.len() > 1 || self.origin.gave(experiment);
        (were_given || link.seed().is_some()) && !is_emptied
    }

    /// What a report must say of where the boards came from.
    pub fn provenance(&self) -> Provenance {
        let left_out = self.origin.left_out(&self.link.experiment).to_vec();
        Provenance { left_out, seed: self.link.seed(), is_class: self.link.view.is_on("class") }
    }

    /// The name of the file that the present goal came from, if that held nothing else.
    pub fn goal_file(&self) -> Option<&str> {
        let (name, goal) = self.goal_file.as_ref()?;
        (self.link.experiment.goal.as_ref() == Some(goal)).then_some(name)
    }

    /// If the boards of a text all fail to reach their goal, the named goals that they all do reach.
    /// Of a long list, only the first few are asked.
    pub fn other_goals(&self) -> Vec<Goal> {
        if self.source().is_none() || self.is_unread() {
            return Vec::new();
        }
        let mut goals = Vec::from(Goal::NAMED);
        for row in self.table.rows.iter().take(100) {
            let check = row.task().map(|task| task.solvability());
            let Some(check) = check.filter(|it| !it.is_solvable()) else { return Vec::new() };
            let reachable = check.reachable_goals();
            goals.retain(|goal| reachable.contains(goal));
        }
        goals
    }
}

/// Whether a link gives boards, of its own or by its preset.
fn has_boards(link: &Link) -> bool {
    link.experiment.preset.is_some() || !link.experiment.starts.is_empty()
}

/// A goal by its name, if it has one.
fn named(board: &Board) -> Goal {
    Goal::name_of(board).unwrap_or_else(|| Goal::Board(board.clone()))
}

#[cfg(test)]
impl Session {
    /// The session of a first visit to an address.
    pub fn at(address: &str) -> Self {
        Self::default().opened(address, 1).0
    }
}
