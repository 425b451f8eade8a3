//! The whole state, and the reducer that applies an action to it.

use std::rc::Rc;

use super::action::{Action, Purpose};
use super::compare::CompareState;
use super::effect::Effect;
use super::heuristics::FormulaDraft;
use super::marking::Marking;
use super::runs::Runs;
use super::session::Session;
use super::solve::{Mode, SolveAction, SolveState};
use super::source::{GivenText, Source};
use super::studies::{OwnValues, Studies};
use super::trace::{Checks, Score};
use crate::link::{Link, Page};

/// All that the page knows. It outlives every component, so a look at another page loses nothing.
pub(crate) struct AppState {
    /// The experiment on screen.
    pub session: Rc<Session>,
    pub runs: Runs,
    pub solve: SolveState,
    pub compare: CompareState,
    /// One for each pane of the Trace page.
    pub checks: [Checks; 2],
    pub score: Score,
    pub formula: FormulaDraft,
    pub studies: Studies,
    pub marking: Marking,
    pub own_values: OwnValues,
    /// What went wrong with the last thing that the user did.
    pub complaint: Option<String>,
    /// The text that is being read, and what for.
    pub reading: Option<(Rc<GivenText>, Purpose)>,
    /// What the user has done since. It is meant for that text's boards, so it waits for them.
    held: Vec<Action>,
    /// The latest session whose link is too long for its address. That address leads back to it.
    unlinked: Option<Rc<Session>>,
    /// Whether the history's present entry was made by a stream of edits that may go on.
    is_in_stream: bool,
    /// For the next shuffle.
    seed: u64,
    effects: Vec<Effect>,
}

impl AppState {
    /// The state of a page that has just been loaded, from what its tab had stored.
    pub fn new(session: Session, runs: Runs, solve: SolveState, seed: u64) -> Self {
        let session = Rc::new(session);
        Self {
            unlinked: (!session.fits()).then(|| session.clone()),
            session,
            runs,
            solve,
            compare: CompareState::default(),
            checks: Default::default(),
            score: Score::default(),
            formula: FormulaDraft::default(),
            studies: Studies::default(),
            marking: Marking::default(),
            own_values: OwnValues::default(),
            complaint: None,
            reading: None,
            held: Vec::new(),
            is_in_stream: false,
            seed,
            effects: Vec::new(),
        }
    }

    /// Carries out an action, and returns what the browser must then do.
    pub fn apply(&mut self, action: Action) -> Vec<Effect> {
        let before = self.session.clone();
        self.perform(action);
        if !Rc::ptr_eq(&before, &self.session) {
            self.compare.follow(&before, &self.session);
        }
        std::mem::take(&mut self.effects)
    }

    /// Carries out an action, or holds it while a text is being read.
    fn perform(&mut self, action: Action) {
        self.seed = self.seed.wrapping_add(1);
        let (session, seed) = (self.session.clone(), self.seed);
        match action {
            Action::Open(address) => self.open(&address),
            Action::Read(text, Purpose::Roster) => self.compare.set_roster(text),
            Action::Read(text, Purpose::Values) => self.own_values.file = Some(text.into()),
            Action::Read(text, purpose) => {
                (self.reading, self.complaint) = (Some((text.into(), purpose)), None);
            }
            Action::FinishReading(source) => self.finish_reading(*source),
            Action::StopReading => (self.reading, self.held) = (None, Vec::new()),
            Action::Stop => self.runs.stop(None),
            Action::Solve(SolveAction::Shuffle(_)) if self.reading.is_some() => {
                self.held.push(action)
            }
            Action::Solve(action) => {
                // Whoever has had the board solved may have seen how.
                let solved = session.task().filter(|task| self.runs.outcome(task).is_some());
                solved.inspect(|task| self.solve.spend(task));
                // A picture answers the complaint about a file that was none.
                self.complaint.take_if(|_| {
                    matches!(
                        action,
                        SolveAction::SetPicture(_)
                            | SolveAction::BeginScan(_)
                            | SolveAction::Scan(_)
                    )
                });
                self.edit(matches!(action, SolveAction::Play(..)), |state, link| {
                    state.effects.extend(state.solve.apply(action, session.task(), link, seed));
                });
            }
            Action::Check(pane, action) => self.checks[pane].apply(action),
            Action::Marking(action) => {
                self.complaint.take_if(|_| !action.is_news());
                self.marking.apply(action);
            }
            Action::Quiz(it) => {
                self.edit(true, |state, link| state.score.apply(it, &session.table, link))
            }
            Action::KeepAudit(studied) => self.studies.audits.keep(*studied),
            Action::KeepDepths(studied) => self.studies.depths.keep(*studied),
            Action::KeepValues(studied) => self.own_values.audit = Some(*studied),
            Action::Formula(it) => {
                self.edit(false, |state, link| state.formula.apply(it, link, seed))
            }
            _ if self.reading.is_some() => self.held.push(action),
            Action::Compare(it) => self.edit(false, |state, link| state.compare.apply(it, link)),
            Action::Edit(change) => self.edit(false, |_, link| change(link)),
            Action::Adjust(change) => self.edit(true, |_, link| change(link)),
            Action::Turn(page) => self.move_on(session.turned(page, seed), false),
            Action::Shuffle(size) => self.move_on(session.shuffled(size, seed), false),
            Action::Spell(board) => self.move_on(session.with_board(board), false),
            Action::Run => {
                (self.complaint, self.is_in_stream) = (None, false);
                self.runs.run(&session.table);
            }
            Action::RunEdited(change) => self.run_edited(change),
            Action::Skip(task) => self.runs.skip(&task),
            Action::Complain(message) => {
                self.complaint = Some(message);
                self.effects.push(Effect::ScrollToTop);
            }
        }
    }

    /// Lends out a copy of the link, and moves on to it if it comes back changed.
    fn edit(&mut self, is_continuous: bool, change: impl FnOnce(&mut Self, &mut Link)) {
        let mut link = Link::clone(&self.session.link);
        change(self, &mut link);
        if link != *self.session.link {
            self.move_on(self.session.edited(link), is_continuous);
        }
    }

    /// Moves on to a changed link, and starts its work. Solving a board that was shown to be played
    /// makes no new entry in the history.
    fn run_edited(&mut self, change: impl FnOnce(&mut Link)) {
        let mut link = Link::clone(&self.session.link);
        change(&mut link);
        if link == *self.session.link {
            return self.perform(Action::Run);
        }
        let is_same_work = link.experiment == self.session.link.experiment;
        let is_new_entry = !(is_same_work && Mode::of(&self.session.link) == Mode::Play);
        let next = self.session.edited(link);
        self.runs.follow_edit(&self.session.table, &next.table);
        self.runs.complete(&next.table);
        self.is_in_stream = false;
        self.show(next, is_new_entry);
    }

    /// Shows what an address holds, and starts its work.
    fn open(&mut self, address: &str) {
        self.perform(Action::StopReading);
        // A screenshot outlasts a visit to another tab, but not a link to another board.
        self.solve.scan.take_if(|_| {
            let (link, _) = Link::from_fragment(address);
            link.page == Page::Solve
                && link.experiment.starts != self.session.link.experiment.starts
        });
        if let Some(unlinked) = self.unlinked.as_ref().filter(|it| it.address() == address) {
            (self.session, self.complaint, self.is_in_stream) = (unlinked.clone(), None, false);
            return;
        }
        let (mut session, has_boards) = self.session.opened(address, self.seed);
        if has_boards && session.link.page.solves() && self.wants_results(&session) {
            self.runs.open(&session.table);
        } else if !has_boards && session.problems.is_empty() {
            session = self.marked_for_play(session);
            let address = session.address();
            self.effects.push(Effect::ShowAddress { address, is_new_entry: false });
        }
        (self.session, self.complaint, self.is_in_stream) = (Rc::new(session), None, false);
    }

    /// Whether a session's link asks for the results of its runs. A player's doesn't, nor does that of
    /// one who is part of the way through a solution.
    fn wants_results(&self, session: &Session) -> bool {
        let followed = session.task().and_then(|task| self.solve.followed(task));
        match Mode::of(&session.link) {
            Mode::Follow => !followed.is_some_and(|it| it.is_under_way()),
            mode => mode.shows_solution(),
        }
    }

    /// A board that has not been run is shown to be played. Its link must say so, or a reload, Back
    /// and a copy of it would give the solution away.
    fn marked_for_play(&self, session: Session) -> Session {
        let is_unrun = session.task().is_some_and(|task| self.runs.outcome(task).is_none());
        if !(session.link.page == Page::Solve && is_unrun && self.wants_results(&session)) {
            return session;
        }
        let mut link = Link::clone(&session.link);
        Mode::Play.put(&mut link);
        let mut marked = session.showing(link);
        marked.problems = session.problems;
        marked
    }

    /// Takes the boards of a text, unless a newer has replaced it, and does what has waited for them.
    fn finish_reading(&mut self, source: Source) {
        let is_latest = |(latest, _): &mut (Rc<GivenText>, _)| Rc::ptr_eq(latest, &source.given);
        let Some((_, purpose)) = self.reading.take_if(is_latest) else { return };
        let is_typed = purpose == Purpose::Typing;
        let next = match purpose {
            Purpose::Goal => self.session.with_goal_of(&source),
            _ => Ok(self.session.with_boards_of(source, is_typed)),
        };
        match next {
            Ok(next) => self.move_on(next, is_typed),
            Err(error) => self.perform(Action::Complain(error.to_string())),
        }
        for action in std::mem::take(&mut self.held) {
            self.perform(action);
        }
    }

    /// Shows the session that an action has led to. More like it may follow if it `is_continuous`.
    fn move_on(&mut self, next: Session, is_continuous: bool) {
        if next.link.page == self.session.link.page {
            self.runs.follow_edit(&self.session.table, &next.table);
        }
        let (next, is_new_entry) =
            (self.marked_for_play(next), !(is_continuous && self.is_in_stream));
        // A stream that has changed nothing yet has made no entry to replace.
        self.is_in_stream = is_continuous && (self.is_in_stream || next.link != self.session.link);
        self.show(next, is_new_entry);
    }

    /// Puts a session on screen, and its link in the address bar.
    fn show(&mut self, next: Session, is_new_entry: bool) {
        self.effects.push(Effect::ShowAddress { address: next.address(), is_new_entry });
        (self.session, self.complaint) = (Rc::new(next), None);
        if self.session.fits() {
            self.unlinked.take_if(|unlinked| unlinked.link.page == self.session.link.page);
        } else {
            self.unlinked = Some(self.session.clone());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::solve::{Difficulty, Gesture};
    use super::*;
    use crate::puzzle::Move;

    fn opened(address: &str) -> AppState {
        let mut state = AppState::new(Session::default(), Runs::small(), SolveState::default(), 1);
        state.apply(Action::Open(address.to_owned()));
        state
    }

    #[test]
    fn a_stream_of_edits_makes_one_entry_in_the_history() {
        let mut state = opened("#/trace");
        let entries = [1, 2, 3].map(|step| {
            let effects = state.apply(Action::adjust(move |link| link.view.set("step", [step])));
            matches!(effects[..], [Effect::ShowAddress { is_new_entry: true, .. }])
        });
        assert_eq!(entries, [true, false, false]);
    }

    #[test]
    fn run_waits_for_the_boards_that_are_being_read() {
        let mut state = opened("#/compare");
        state.apply(Action::Read(GivenText::pasted("0 2/1 3\n1 2/3 0"), Purpose::Boards));
        state.apply(Action::Run);
        assert_eq!(state.runs.pending(), 0);
        state.apply(Action::FinishReading(Source::read(state.reading.clone().unwrap().0).into()));
        assert_eq!(state.runs.pending(), 2);
    }

    #[test]
    fn a_shuffle_waits_for_an_earlier_text_so_as_not_to_be_undone_by_it() {
        let mut state = opened("#/solve?board=1,2/0,3");
        state.apply(Action::Read(GivenText::pasted("0 2/1 3"), Purpose::Typing));
        assert_eq!(state.apply(Action::Solve(SolveAction::Shuffle(Difficulty::Hard))), []);
        assert_eq!(state.held.len(), 1);
    }

    #[test]
    fn a_board_that_is_shown_to_be_played_says_so_in_its_link_until_it_is_solved() {
        let mut state = opened("");
        for action in
            [Action::Shuffle(state.session.size()), Action::edit(|it| Mode::Watch.put(it))]
        {
            assert_eq!(opened(&state.session.address()).runs.pending(), 0);
            state.apply(action);
        }
        let effects = state.apply(Action::run_edited(|link| Mode::Watch.put(link)));
        assert!(matches!(effects[..], [Effect::ShowAddress { is_new_entry: false, .. }]));
        assert_eq!([&state, &opened(&state.session.address())].map(|it| it.runs.pending()), [1, 1]);
    }

    #[test]
    fn back_returns_to_the_game_of_an_earlier_board() {
        let address = "#/solve?board=1,2,3/4,0,5/7,8,6&mode=play";
        let mut state = opened(address);
        let slide = |way| Action::Solve(SolveAction::Play(Gesture::Slide(way), 0));
        state.apply(slide(Move::Down));
        state.apply(Action::Shuffle(state.session.size()));
        for way in Move::ALL {
            state.apply(slide(way));
        }
        state.apply(Action::Open(address.to_owned()));
        assert_eq!(state.solve.game(state.session.task().unwrap()).moves, 1);
    }
}
