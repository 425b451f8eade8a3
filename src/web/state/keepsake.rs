//! What outlives a reload: the experiments in hand and their finished results, as text.

use super::{Lab, Session, Sheet};
use crate::job::Outcome;
use crate::link::Link;
use crate::web::protocol::to_bytes;

/// The first line of each text.
const FORMAT: &str = "slidelab session 1\n";

/// Two texts, so that the experiment can be kept where there is no room for its results.
#[derive(Debug, Default)]
pub(crate) struct Keepsake {
    /// A line for each link: the latest comparison if the user has left it, then the one on screen.
    pub links: String,
    /// The id of the build, which alone is sure to read them rightly; then, for each link, the
    /// outcome of each task, as postcard bytes with a character for each.
    pub results: String,
}

impl Keepsake {
    /// What to keep of a session.
    pub fn of(session: &Session, lab: &Lab, build: &str) -> Self {
        let left = session.comparison().filter(|link| link.page != session.link.page);
        let (mut links, mut outcomes) = (FORMAT.to_owned(), Vec::new());
        let mut add = |fragment: &str, sheet: &Sheet| {
            links.extend([fragment, "\n"]);
            let settled = |task| lab.outcome(task).map(|it| &**it).filter(|it| Lab::settles(it));
            outcomes.push(sheet.tasks().map(settled).collect::<Vec<_>>());
        };
        if let Some(link) = left {
            add(&link.to_string(), &Sheet::of(&link.experiment));
        }
        add(session.fragment(), &session.sheet);
        let mut results = format!("{FORMAT}{build}\n");
        results.extend(to_bytes(&outcomes).into_iter().map(char::from));
        Self { links, results }
    }

    /// The session that was kept, with its results put in a lab. What can't be read is left out.
    pub fn restore(&self, lab: &mut Lab, build: &str) -> Session {
        let text = self.results.strip_prefix(&format!("{FORMAT}{build}\n")).unwrap_or_default();
        let bytes: Vec<u8> = text.chars().map(|c| c as u8).collect();
        let outcomes: Vec<Vec<Option<Outcome>>> = postcard::from_bytes(&bytes).unwrap_or_default();
        let (mut session, mut outcomes) = (Session::default(), outcomes.into_iter());
        for line in self.links.strip_prefix(FORMAT).unwrap_or_default().lines() {
            session = session.showing(Link::read(line).0);
            for (task, outcome) in session.sheet.tasks().zip(outcomes.next().unwrap_or_default()) {
                outcome.into_iter().for_each(|outcome| lab.record(task, outcome.into()));
            }
        }
        session
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::job::{Pool, Solver};
    use crate::link::Page;

    #[test]
    #[cfg(not(target_arch = "wasm32"))]
    fn results_come_back_only_to_the_build_and_the_format_that_kept_them() {
        let lab = || Lab::new(Pool { workers: 1, memory: 1 << 26, shares_tables: false });
        let table = Session::default().opened("#/compare?board=1,2/0,3&method=bfs&method=dfs", 0).0;
        let (mut before, task) = (lab(), table.sheet.tasks().last().unwrap());
        before.record(task, Solver::new().solve(task).into());
        let session = table.showing(table.tab(Page::Solve));
        let mut kept = Keepsake::of(&session, &before, "a");

        let (mut same, mut other) = (lab(), lab());
        assert_eq!(kept.restore(&mut same, "a").tab(Page::Compare), *table.link);
        assert_eq!(same.outcome(task), before.outcome(task));
        assert_eq!(kept.restore(&mut other, "b").link, session.link);
        kept.links = kept.links.replace("session 1", "session 2");
        assert_eq!(*kept.restore(&mut other, "a").link, Link::default());
        assert_eq!(other.outcome(task), None);
    }
}
