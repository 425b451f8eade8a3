//! Going from page to page: what follows the user, and what each page keeps for their return.

use std::rc::Rc;

use super::Session;
use super::session::narrow;
use crate::job::{Experiment, Start, Task};
use crate::link::{Link, Page, View};
use crate::puzzle::Size;
use crate::search::Method;
use crate::web::trace;

/// By page: what it last showed.
pub(super) type Latest = [Option<Rc<Link>>; Page::ALL.len()];

impl Session {
    /// What each page will last have shown, once this link is shown.
    pub(super) fn latest_with(&self, link: &Rc<Link>) -> Latest {
        let mut latest = self.latest.clone();
        if self.has_other_methods(link) {
            // The new choice follows the user, so those pages' own methods and views are of no more use.
            [Page::Solve, Page::Trace].into_iter().for_each(|page| latest[page as usize] = None);
        }
        latest[link.page as usize] = Some(link.clone());
        latest
    }

    /// Whether a link has other methods than its page's tab would have given it.
    fn has_other_methods(&self, link: &Link) -> bool {
        let differ = |given: &Link| given.experiment.methods != link.experiment.methods;
        if link.page == self.link.page { differ(&self.link) } else { differ(&self.tab(link.page)) }
    }

    /// The latest comparison.
    pub(super) fn comparison(&self) -> Option<&Link> {
        self.latest[Page::Compare as usize].as_deref()
    }

    /// How many boards the latest comparison lists.
    pub fn boards_compared(&self) -> usize {
        self.comparison().map_or(0, |link| link.experiment.starts.len())
    }

    /// Where a page's tab leads. The board, the goal and the cost model follow the user.
    pub fn tab(&self, page: Page) -> Link {
        if page == self.link.page {
            return Link::clone(&self.link);
        }
        // Only Compare has more than one board, and no other page is given the rest.
        let Link { experiment: from, naming, embed, .. } = &*self.link;
        let experiment = Experiment {
            starts: from.starts.first().cloned().into_iter().collect(),
            goal: from.goal.clone(),
            cost_model: from.cost_model.clone(),
            methods: from.methods.clone(),
            ..*from
        };
        let mut link =
            Link { page, experiment, naming: *naming, view: View::default(), embed: *embed };
        let task = self.sheet.tasks().next();
        match page {
            Page::Trace => {
                link.experiment.methods = trace::methods(&link.experiment.methods());
                narrow(&mut link.experiment, 2);
            }
            Page::Solve | Page::Heuristics => {
                if self.sheet.methods.len() > 1 {
                    link.experiment.methods = vec![Method::Auto];
                }
                narrow(&mut link.experiment, 1);
            }
            Page::Compare => match self.comparison() {
                Some(last) if task.is_some_and(|task| holds(last, task)) => {
                    link = Link::clone(last);
                }
                _ => link.experiment.methods = rivals(&self.link.experiment, self.size()),
            },
        }
        if let Some(last) = self.latest[page as usize].as_ref().filter(|_| page != Page::Compare) {
            // A formula suits any board, but a mode or a step belongs to one search.
            let has_board = task.is_some_and(|task| holds(last, task));
            if has_board || page == Page::Heuristics {
                link.view = last.view.clone();
            }
            if has_board && page != Page::Heuristics {
                link.experiment.methods.clone_from(&last.experiment.methods);
            }
        }
        link
    }
}

/// Whether a link has a task's board, under the same goal and costs.
fn holds(link: &Link, task: &Task) -> bool {
    let same_puzzle = |start: &Start| link.experiment.puzzle(start).as_ref() == Ok(task.puzzle());
    let matches = |start: &Start| start.board == *task.start() && same_puzzle(start);
    match link.experiment.starts.as_slice() {
        [] => link.experiment.starts().iter().any(matches),
        starts => starts.iter().any(matches),
    }
}

/// The methods of an experiment, after some others that can cope with boards of this size.
fn rivals(experiment: &Experiment, size: Size) -> Vec<Method> {
    let names: &[&str] = match size.cells() {
        ..=9 => &["bfs", "ucs", "greedy:manhattan", "astar:misplaced", "astar:manhattan"],
        10..=16 => &["greedy:manhattan", "beam:linear_conflict:1000", "idastar:pdb"],
        _ => &["beam:linear_conflict:1000"],
    };
    let own = experiment.methods();
    let others = names.iter().filter_map(|name| name.parse().ok()).filter(|m| !own.contains(m));
    others.chain(own.iter().cloned()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn open(address: &str) -> Session {
        Session::default().opened(address, 1).0
    }

    #[test]
    fn the_board_goal_and_costs_follow_from_tab_to_tab() {
        let table = open("#/compare?preset=weighted-8");
        let solve = table.showing(table.tab(Page::Solve));
        let expected = "#/solve?board=1,3,4/8,6,2/7,0,5&label=Easy&goal=snail&cost=tile";
        assert_eq!(solve.link.to_string(), expected);
        assert_eq!(solve.tab(Page::Compare), *table.link);

        let other = solve.shuffled(solve.size(), 1, 7);
        let comparison = other.showing(other.tab(Page::Compare));
        assert_eq!(comparison.sheet.tasks().last(), other.sheet.tasks().next());
    }

    #[test]
    fn a_tab_returns_to_the_view_that_its_page_last_had() {
        let board = "board=1,2,3/4,5,6/0,7,8";
        for (page, rest) in [
            (Page::Heuristics, "heuristic=1.5*manhattan"),
            (Page::Solve, "mode=follow&coach=1"),
            (Page::Trace, "method=bfs&step=4&fold=L"),
        ] {
            let there = open(&format!("#/{}?{board}&{rest}", page.title()));
            let away = there.showing(there.tab(if page == Page::Solve {
                Page::Trace
            } else {
                Page::Solve
            }));
            assert_eq!(away.tab(page).view, there.link.view);
            let shuffled = away.shuffled(away.size(), 1, 7);
            assert_eq!(shuffled.tab(page).view == there.link.view, page == Page::Heuristics);
        }
    }

    #[test]
    fn a_tab_returns_to_its_own_methods_unless_others_were_chosen_meanwhile() {
        let turned = |session: &Session, page| session.showing(session.tab(page));
        let solve = open("#/solve?board=1,2,3/4,5,6/0,7,8&mode=follow");
        assert_eq!(turned(&solve, Page::Trace).tab(Page::Solve), *solve.link);
        let pair = open("#/trace?board=1,2,3/4,5,6/0,7,8&method=bfs&method=ucs&step=3");
        for page in [Page::Solve, Page::Compare, Page::Heuristics] {
            assert_eq!(turned(&pair, page).tab(Page::Trace), *pair.link);
        }
        let away = turned(&pair, Page::Solve);
        let mut chosen = Link::clone(&away.link);
        chosen.experiment.methods = vec![Method::Dfs];
        let trace = away.edited(chosen).tab(Page::Trace).to_string();
        assert_eq!(trace, "#/trace?board=1,2,3/4,5,6/0,7,8&method=dfs");
    }
}
