//! The experiment on screen, and each way in which the user changes it.

use std::cell::OnceCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::tabs::Latest;
use super::{Sheet, Source};
use crate::input::{Entry, is_name};
use crate::job::{Experiment, Start};
use crate::link::{LONGEST_LINK, Link, Page};
use crate::puzzle::{Board, CostModel, Goal, Puzzle, Shuffler, Size, Solvability};
use crate::web::trace;

/// One state of the page. Each change makes a new one.
#[derive(Debug, Default)]
pub(crate) struct Session {
    /// Except on Compare it has exactly one start, no preset, and one method (on Trace, one or two).
    pub link: Rc<Link>,
    pub sheet: Sheet,
    /// What was wrong with the address that was opened.
    pub problems: Vec<String>,
    /// The latest text, with the link that reading it led to.
    source: Option<(Rc<Source>, Rc<Link>)>,
    /// Whether the boards on screen are still that link's.
    is_sourced: bool,
    /// What each page's tab returns to.
    pub(super) latest: Latest,
    /// The name of the latest file that gave only a goal, and that goal.
    aim: Option<(String, Goal)>,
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
    /// Opens an address. Also tells whether it asks for work: Solve with no board doesn't, and shows
    /// one shuffled by `seed`.
    pub fn opened(&self, address: &str, seed: u64) -> (Self, bool) {
        let (mut link, problems) = Link::read(address);
        let has_boards = has_boards(&link);
        if !has_boards && link.page == Page::Trace {
            link.experiment = trace::example(link.experiment);
        } else if !has_boards && link.page != Page::Compare {
            let size = size_for(&link);
            shuffle(&mut link.experiment, size, 1, seed);
        }
        (Self { problems, ..self.showing(link) }, has_boards)
    }

    /// Moves on to another link.
    pub fn showing(&self, mut link: Link) -> Self {
        if link.page != Page::Compare {
            narrow(&mut link.experiment, if link.page == Page::Trace { 2 } else { 1 });
        }
        let link = Rc::new(link);
        let latest = self.latest_with(&link);
        let is_sourced = self.source.as_ref().is_some_and(|(_, read)| {
            let (then, now) = (&read.experiment, &link.experiment);
            let same_preset = then.preset == now.preset || !now.starts.is_empty();
            read.page == link.page && same_preset && then.starts == now.starts
        });
        let (sheet, source) = (Sheet::of(&link.experiment), self.source.clone());
        Self { link, sheet, source, is_sourced, latest, aim: self.aim.clone(), ..Self::default() }
    }

    /// Moves on to a changed copy of the link. The folds of one board's tree go with that board.
    pub fn edited(&self, mut link: Link) -> Self {
        if link.page == Page::Trace && link.experiment.starts != self.link.experiment.starts {
            link.view.set("fold", None::<String>);
        }
        self.showing(link)
    }

    /// The name of the file that the present goal came from, if that held nothing else.
    pub fn goal_file(&self) -> Option<&str> {
        let (name, goal) = self.aim.as_ref()?;
        (self.link.experiment.goal.as_ref() == Some(goal)).then_some(name)
    }

    /// Whether the link is short enough for an address. One that plainly isn't is never written.
    pub fn fits(&self) -> bool {
        let boards = self.link.experiment.starts.iter();
        let least: usize = boards.map(|it| "board=".len() + 2 * it.board.size().cells()).sum();
        least <= LONGEST_LINK && self.fragment().len() <= LONGEST_LINK
    }

    /// The link as text.
    pub fn fragment(&self) -> &str {
        self.fragment.get_or_init(|| self.link.to_string())
    }

    /// Puts random boards in place of the present ones.
    pub fn shuffled(&self, size: Size, count: usize, seed: u64) -> Self {
        let mut link = Link::clone(&self.link);
        shuffle(&mut link.experiment, size, count, seed);
        Self { source: None, is_sourced: false, ..self.edited(link) }
    }

    /// Takes the boards of a text, and its goal and costs if it has them. If it has no board, the
    /// experiment stays as it is. Several boards lead to Compare, unless they are still being typed.
    pub fn reading(&self, source: Source, typed: bool) -> Self {
        if let Some(fragment) = &source.saved {
            return self.opened(fragment, 0).0;
        }
        let (mut link, reading) = (Link::clone(&self.link), &source.reading);
        if !reading.starts.is_empty() {
            let experiment = &mut link.experiment;
            let earlier = self.source().map(|source| &source.reading);
            experiment.starts = reading.starts.iter().map(Entry::start).collect();
            if typed && link.page == Page::Compare {
                self.keep_unwritten(&mut experiment.starts);
            }
            // What an earlier text set goes with that text.
            let had_goal = earlier.and_then(|earlier| earlier.goal.as_ref()).map(named);
            if reading.goal.is_some()
                || had_goal == experiment.goal
                || reading.starts.iter().any(|entry| entry.goal.is_some())
            {
                experiment.goal = reading.goal.as_ref().map(named);
            }
            if reading.cost.is_some()
                || earlier.and_then(|earlier| earlier.cost.clone()) == experiment.cost_model
                || reading.starts.iter().any(|entry| entry.cost.is_some())
            {
                experiment.cost_model.clone_from(&reading.cost);
            }
            if reading.starts.len() > 1 && !typed {
                link.page = Page::Compare;
            }
        }
        let next = self.edited(link);
        let source = Some((Rc::new(source), next.link.clone()));
        Self { source, is_sourced: true, aim: None, ..next }
    }

    /// Takes a text's goal, or else its only board, as the goal of the present boards.
    pub fn aiming_at(&self, Source { given, reading, .. }: &Source) -> Result<Self, String> {
        let goal = match (&reading.goal, &reading.starts[..], reading.errors.first()) {
            (Some(goal), ..) | (_, [Entry { board: goal, .. }], _) => Ok(goal),
            (.., Some(error)) => Err(error.to_string()),
            _ => Err("choose a file that holds just one board".to_owned()),
        };
        let (size, name) = (self.size(), given.file.as_deref().unwrap_or("The text"));
        let fitting = goal.and_then(|goal| match goal.size() {
            other if other == size => Ok(named(goal)),
            other => {
                Err(format!("its board is {other}, so choose one that is {size} like the start"))
            }
        });
        let goal = fitting.map_err(|why| format!("{name} gives no goal: {why}."))?;
        let mut link = Link::clone(&self.link);
        link.experiment.goal = Some(goal.clone());
        Ok(Self { aim: Some((name.to_owned(), goal)), ..self.showing(link) })
    }

    /// If the boards of a text all fail to reach their goal, the named goals that they all do reach.
    /// Of a long list, only the first few are asked.
    pub fn other_goals(&self) -> Vec<Goal> {
        let mut goals = Vec::from_iter(self.source().into_iter().flat_map(|_| Goal::NAMED));
        for row in self.sheet.rows.iter().take(100) {
            let check = row.task(0).map(|task| Solvability::of(task.start(), task.puzzle()));
            let Some(check) = check.filter(|it| !it.is_solvable() && !self.is_unread()) else {
                return Vec::new();
            };
            let reachable = check.reachable_goals();
            goals.retain(|goal| reachable.contains(goal));
        }
        if self.sheet.rows.is_empty() { Vec::new() } else { goals }
    }

    /// Gives the boards that an edit of the box has left alone what the box can't show of them.
    fn keep_unwritten(&self, starts: &mut [Start]) {
        let known: FxHashMap<&Board, &Start> =
            self.sheet.rows.iter().map(|row| (&row.start.board, &row.start)).collect();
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

    /// The text that the boards on screen came from, or that failed to replace them.
    pub fn source(&self) -> Option<&Rc<Source>> {
        self.source.as_ref().filter(|_| self.is_sourced).map(|(source, _)| source)
    }

    /// Whether the user's text holds no board, so that what is on screen is not what they mean.
    pub fn is_unread(&self) -> bool {
        self.source().is_some_and(|source| source.reading.starts.is_empty())
    }

    /// The size of the first board, or the size that a first board should have.
    pub fn size(&self) -> Size {
        let first = self.sheet.rows.first().map(|row| row.start.board.size());
        first.unwrap_or_else(|| size_for(&self.link))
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

/// Keeps only the first board and the first few methods, and spells out what they took from elsewhere.
pub(super) fn narrow(experiment: &mut Experiment, methods: usize) {
    let mut start = experiment.starts().into_iter().next();
    if let Some(start) = &mut start {
        experiment.goal = experiment.goal.take().or(start.goal.take());
        experiment.cost_model = experiment.cost_model.take().or(start.cost_model.take());
        (start.goal, start.cost_model) = (None, None);
    }
    experiment.methods = experiment.methods().into_iter().take(methods).collect();
    if experiment.preset.is_some() {
        experiment.goal = Some(experiment.goal());
        experiment.cost_model = Some(experiment.cost_model());
    }
    (experiment.starts, experiment.preset) = (start.into_iter().collect(), None);
}

/// The size that suits an experiment's goal or costs: if they don't say, 4x4, or 3x3 where every
/// state is to be examined.
fn size_for(Link { page, experiment, .. }: &Link) -> Size {
    let size = match (experiment.goal(), experiment.cost_model()) {
        (Goal::Board(goal), _) => Some(goal.size()),
        (_, CostModel::PerTile(costs)) => Size::square_of(costs.len() + 1),
        _ => None,
    };
    size.or(Size::square_of(if page.solves() { 16 } else { 9 })).expect("both are squares")
}

/// The puzzle of an experiment's boards if they are of this size. A goal or costs for another size
/// are dropped.
pub(crate) fn refit(experiment: &mut Experiment, size: Size) -> Puzzle {
    experiment.goal.take_if(|goal| goal.board(size).is_err());
    experiment.cost_model.take_if(|cost_model| cost_model.table(size).is_err());
    let puzzle = Puzzle::new(size, &experiment.goal(), &experiment.cost_model());
    puzzle.expect("what doesn't fit is gone")
}

/// Gives an experiment solvable random boards.
fn shuffle(experiment: &mut Experiment, size: Size, count: usize, seed: u64) {
    let (puzzle, mut shuffler) = (refit(experiment, size), Shuffler::new(seed));
    experiment.starts = (0..count).map(|_| shuffler.solvable(&puzzle).into()).collect();
}

#[cfg(test)]
mod tests {
    use super::*;

    fn open(address: &str) -> Session {
        Session::default().opened(address, 1).0
    }

    fn text(text: &str) -> Source {
        Source::read_here(text)
    }

    #[test]
    fn a_first_visit_shows_a_15_puzzle_and_waits() {
        let (session, work) = Session::default().opened("", 1);
        assert_eq!((session.size().cells(), session.sheet.tasks().count(), work), (16, 1, false));
        assert!(Session::default().opened("#/solve?board=1,2/0,3", 1).1);
    }

    #[test]
    fn a_bad_text_stays_and_changes_nothing_until_the_board_does() {
        let before = open("#/solve?board=1,2/0,3");
        let after = before.reading(text("1 1/0 3"), true);
        assert_eq!((&after.link, after.is_unread()), (&before.link, true));
        assert_eq!(after.source().unwrap().text, "1 1/0 3");
        assert!(!after.shuffled(after.size(), 1, 1).is_unread());
    }

    #[test]
    fn a_files_goal_beats_the_presets_and_goes_with_the_file() {
        let file = text("3\n0 1 2 3\n1 0 2 3\n2 1 0 3\n");
        let read = open("#/compare?preset=weighted-8").reading(file, false);
        assert_eq!((read.link.experiment.goal(), read.sheet.rows.len()), (Goal::First, 2));
        assert_eq!(read.reading(text("1 2/0 3"), false).link.experiment.goal(), Goal::Snail);
    }

    #[test]
    fn a_goal_can_come_from_a_second_text_or_be_offered_by_name() {
        let read = open("#/compare?preset=weighted-8").reading(text("2 3 6/1 0 7/4 8 5"), false);
        assert_eq!(read.other_goals(), [Goal::Last, Goal::First]);
        let aimed = read.aiming_at(&text("1 2 3/4 5 6/7 8 0")).unwrap();
        assert_eq!((aimed.link.experiment.goal(), aimed.other_goals()), (Goal::Last, vec![]));
        assert_eq!(aimed.source().unwrap().text, "2 3 6/1 0 7/4 8 5");
        assert!(read.aiming_at(&text("1 2/3 0")).unwrap_err().contains("its board is 2x2"));
        assert!(read.aiming_at(&text("1 1/3 0")).unwrap_err().contains("appears twice"));
    }

    #[test]
    fn another_size_drops_a_goal_and_costs_that_no_longer_fit() {
        let session = open("#/solve?goal=3,1/0,2&cost=5,6,7");
        assert_eq!(session.sheet.tasks().count(), 1);
        let larger = &session.shuffled(Size::new(3, 3).unwrap(), 1, 1).link.experiment;
        assert_eq!((larger.goal(), larger.cost_model()), (Goal::Last, CostModel::Unit));
    }
}
