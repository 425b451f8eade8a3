//! Going from page to page: what follows the user, and what each page keeps for their return.

use std::rc::Rc;

use super::experiment::{narrow, size_for};
use super::trace::is_example;
use crate::job::{Experiment, Start};
use crate::link::{Link, Page, View};
use crate::search::Method;
use crate::trace::traceable;

/// The cells of the 8-puzzle, whose trees can be read.
const SMALL: usize = 9;

/// What the pages have shown.
#[derive(Clone, Debug, Default)]
pub(super) struct Tabs {
    /// By page: the link that it last showed.
    latest: [Option<Rc<Link>>; Page::ALL.len()],
    /// The latest link of any page but Trace and Check.
    before_trace: Option<Rc<Link>>,
    /// The latest link of any page but Check.
    before_check: Option<Rc<Link>>,
}

impl Tabs {
    /// The link that a page last showed.
    pub fn latest(&self, page: Page) -> Option<&Link> {
        self.latest[page as usize].as_deref()
    }

    /// The link of the user's own large board, if what is shown is an example in its place.
    pub fn set_aside(&self, shown: &Link) -> Option<&Link> {
        self.before_trace.as_deref().filter(|own| stands_in_for(shown, own))
    }

    /// The link that was left for Check, while that is shown.
    pub fn left_for_check(&self, shown: &Link) -> Option<&Link> {
        self.before_check.as_deref().filter(|_| shown.page == Page::Check)
    }

    /// Where a page's tab leads from the link on screen: to the page's last link if that has the
    /// present board, and otherwise to that board afresh. Trace shows an example in place of a tree
    /// that can't be read. Nothing follows the user to or from Check, where a goal that was never
    /// chosen would have a right answer called wrong.
    pub fn link(&self, page: Page, shown: &Link) -> Link {
        match self.left_for_check(shown) {
            Some(left) if left.page == page => return left.clone(),
            Some(left) => return self.link(page, left),
            None if page == Page::Check || shown.page == Page::Check => {
                return self.latest(page).cloned().unwrap_or(Link { page, ..Link::default() });
            }
            None => {}
        }
        let from = self.set_aside(shown).unwrap_or(shown);
        let fresh = self.carry(from, page);
        match self.latest(page) {
            Some(last) if holds(last, &fresh.experiment) => last.clone(),
            last if page == Page::Trace && is_unreadable(from) => {
                let first = Link { page, naming: from.naming, ..Link::default() };
                last.filter(|last| is_example(last)).cloned().unwrap_or(first)
            }
            _ => fresh,
        }
    }

    /// The tabs once a link is shown. The other pages of one board take up its settings, and if
    /// the user `has_chosen` its methods, those too. A comparison stays as it was left, and an
    /// example and the board that it stands in for leave each other alone.
    pub fn noting(&self, shown: &Rc<Link>, has_chosen: bool) -> Self {
        let latest = Page::ALL.map(|page| match self.latest[page as usize].clone() {
            _ if page == shown.page => Some(shown.clone()),
            last if page == Page::Check || shown.page == Page::Check => last,
            last if page == Page::Compare || self.set_aside(shown).is_some() => last,
            Some(last) if stands_in_for(&last, shown) => Some(last),
            _ if has_chosen && page == Page::Trace && is_unreadable(shown) => None,
            _ if has_chosen => Some(Rc::new(self.carry(shown, page))),
            last => {
                let mut last = Rc::unwrap_or_clone(last?);
                last.experiment.conventions = shown.experiment.conventions;
                last.experiment.limits = shown.experiment.limits;
                Some(Rc::new(Link { naming: shown.naming, embed: shown.embed, ..last }))
            }
        });
        let before_check = Some(shown.clone()).filter(|it| it.page != Page::Check);
        let before_trace = before_check.clone().filter(|it| it.page != Page::Trace);
        Self {
            latest,
            before_trace: before_trace.or(self.before_trace.clone()),
            before_check: before_check.or(self.before_check.clone()),
        }
    }

    /// A link's first board, goal, costs and settings on another page, with methods that suit it.
    fn carry(&self, from: &Link, page: Page) -> Link {
        let experiment = Experiment {
            starts: from.experiment.starts.iter().take(1).cloned().collect(),
            goal: from.experiment.goal.clone(),
            cost_model: from.experiment.cost_model.clone(),
            methods: methods_for(page, from),
            ..from.experiment
        };
        // A formula suits any board, but a mode or a step belongs to one search.
        let last = self.latest(page).filter(|_| page == Page::Heuristics);
        let view = last.map_or(View::default(), |last| last.view.clone());
        let mut link = Link { page, experiment, view, ..*from };
        narrow(&mut link);
        link
    }
}

/// Whether a link's search is no sight to open Trace on: the user has chosen no textbook method, and
/// more tiles are out of place than the 8-puzzle has.
fn is_unreadable(Link { experiment, .. }: &Link) -> bool {
    let Some(start) = experiment.starts.first() else { return false };
    let Ok(puzzle) = experiment.puzzle(start) else { return false };
    let cells = start.board.tiles().iter().zip(puzzle.goal().tiles());
    let misplaced = cells.filter(|&(&tile, &wanted)| tile != 0 && tile != wanted).count();
    misplaced >= SMALL && experiment.methods().last().is_some_and(|it| traceable(it) != *it)
}

/// Whether one link is an example on Trace, and the other has a larger board of the user's.
fn stands_in_for(example: &Link, own: &Link) -> bool {
    let is_large = |start: &Start| start.board.size().cells() > SMALL;
    own.experiment.starts.first().is_some_and(is_large) && is_example(example)
}

/// Whether a link has the first board of an experiment, under the same goal and costs.
fn holds(link: &Link, experiment: &Experiment) -> bool {
    let Some(wanted) = experiment.starts.first() else { return false };
    let Ok(puzzle) = experiment.puzzle(wanted) else { return false };
    let matches = |start: &Start| {
        start.board == wanted.board && link.experiment.puzzle(start).as_ref() == Ok(&puzzle)
    };
    match link.experiment.starts.as_slice() {
        [] => link.experiment.starts().iter().any(matches),
        starts => starts.iter().any(matches),
    }
}

/// The methods that a page opens with, on arriving from a link.
fn methods_for(page: Page, from: &Link) -> Vec<Method> {
    let own = from.experiment.methods();
    match page {
        Page::Solve | Page::Heuristics if own.len() > 1 => vec![Method::Auto],
        Page::Solve | Page::Heuristics => own,
        Page::Check => Vec::new(),
        // A pair, or else the last.
        Page::Trace => {
            let mut methods: Vec<Method> = own.iter().map(traceable).collect();
            methods.dedup();
            if methods.len() > 2 { methods.split_off(methods.len() - 1) } else { methods }
        }
        // The link's own, after some others that can cope with its board.
        Page::Compare => {
            let size = from.experiment.starts.first().map_or(size_for(from), |it| it.board.size());
            let names: &[&str] = match size.cells() {
                ..=9 => &["bfs", "ucs", "greedy:manhattan", "astar:misplaced", "astar:manhattan"],
                10..=16 => &["greedy:manhattan", "beam:linear_conflict:1000", "idastar:pdb"],
                _ => &["beam:linear_conflict:1000"],
            };
            let puzzle =
                from.experiment.starts.first().and_then(|it| from.experiment.puzzle(it).ok());
            let suits = |method: &Method| puzzle.as_ref().is_none_or(|it| method.check(it).is_ok());
            let others = names.iter().filter_map(|name| name.parse().ok()).filter(suits);
            others.filter(|other| !own.contains(other)).chain(own.iter().cloned()).collect()
        }
    }
}
