//! What the user has done on the Solve page, kept by the board or the solution that it belongs to.

use std::iter::once;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::difficulty::Difficulty;
use super::draft::{BoardDraft, DraftAction};
use super::followed::Followed;
use super::game::{Game, Gesture};
use super::mode::Mode;
use super::scanning::{DevicePicture, Scan, ScanAction};
use super::solution::Solution;
use crate::job::{Start, Task};
use crate::link::Link;
use crate::puzzle::{Board, Puzzle, Size, slides};
use crate::search::Method;
use crate::web::state::effect::Effect;
use crate::web::state::experiment::refit;
use crate::web::state::stored::StoredKind;
use crate::web::state::times::{Times, TimesChange, Win};

/// The page's state.
#[derive(Default)]
pub(crate) struct SolveState {
    games: FxHashMap<(Board, Puzzle), Game>,
    /// By the link's board.
    drafts: FxHashMap<Board, BoardDraft>,
    /// At most one for each start and puzzle, the latest last.
    followed: Vec<Followed>,
    /// The place that the first release kept, which names its solution only by a fingerprint.
    bookmark: Option<(u64, usize)>,
    pub times: Times,
    pub difficulty: Difficulty,
    /// What is cut into tiles, and whether they then go without their numbers.
    pub picture: Option<Rc<DevicePicture>>,
    pub hides_numbers: bool,
    pub scan: Option<Scan>,
    /// The list of moves to mark.
    pub typed_moves: String,
    /// What the device must keep of the action in hand.
    effects: Vec<Effect>,
}

/// Something that happens on the page.
pub(crate) enum SolveAction {
    /// Puts the board to another use.
    Choose(Mode),
    /// A gesture, with its time in milliseconds since 1970.
    Play(Gesture, u64),
    /// It is this time, and the game is still in view.
    Tick(u64),
    ClearTimes(Size),
    Enter(DraftAction),
    /// A key of the keyboard, by its name, while a board is entered.
    TypeKey(String),
    /// Swaps the tiles on two cells of an unsolvable start.
    Mend([usize; 2]),
    Shuffle(Difficulty),
    /// A gesture while a solution is followed.
    Follow(Rc<Solution>, Gesture),
    /// Goes to a place in a solution, which is then the one that is followed.
    Seek(Rc<Solution>, usize),
    SetPicture(Option<Rc<DevicePicture>>),
    ToggleNumbers,
    /// Begins to read a screenshot, or with none, ends that.
    BeginScan(Option<Rc<DevicePicture>>),
    Scan(ScanAction),
    TypeMoves(String),
}

impl SolveState {
    /// The state that a [stored](crate::web::state::stored) text holds. The first release kept its
    /// latest game, entry and place in the tab, under keys whose texts `in_tab` gives.
    pub fn restored(stored: &str, in_tab: impl Fn(&str) -> Option<String>) -> Self {
        let [game, entry, place] = ["game", "entry", "followed"]
            .map(|kind| in_tab(&format!("slidelab-{kind}")).unwrap_or_default());
        let entry = entry.replacen('\n', ";", 1).replacen('\n', " ", 1);
        let games = once(&*game).chain(StoredKind::Game.read(stored)).filter_map(Game::resumed);
        let drafts =
            once(&*entry).chain(StoredKind::Entry.read(stored)).filter_map(BoardDraft::resumed);
        Self {
            games: games.map(|it| ((it.start.clone(), it.puzzle.clone()), it)).collect(),
            drafts: drafts.map(|draft| (draft.start.clone(), draft.reopened())).collect(),
            followed: StoredKind::Followed.read(stored).filter_map(Followed::resumed).collect(),
            bookmark: place
                .split_once(' ')
                .and_then(|(of, at)| of.parse().ok().zip(at.parse().ok())),
            ..Self::default()
        }
    }

    /// The game of a task's board.
    pub fn game(&self, task: &Task) -> Game {
        let puzzle = task.puzzle().for_play();
        let played = self.games.get(&(task.start().clone(), puzzle.clone()));
        played.cloned().unwrap_or_else(|| Game::new(task.start(), &puzzle))
    }

    /// What has been entered in place of a start.
    pub fn draft(&self, start: &Board) -> BoardDraft {
        self.drafts.get(start).cloned().unwrap_or_else(|| BoardDraft::of(start))
    }

    /// The latest place in a solution of a task's board.
    pub fn followed(&self, task: &Task) -> Option<&Followed> {
        self.followed.iter().find(|it| it.solution.solves(task.start(), task.puzzle()))
    }

    /// What Follow shows for a task. A solution that was `found` waits until any other that has been
    /// begun is finished.
    pub fn to_follow(&self, task: &Task, found: Option<&Rc<Solution>>) -> Option<Followed> {
        match (self.followed(task), found) {
            (Some(begun), _) if begun.is_under_way() => Some(begun.clone()),
            (_, Some(found)) => Some(self.place_in(found)),
            (earlier, None) => earlier.cloned(),
        }
    }

    /// The latest solution to be left unfinished, of any board.
    pub fn unfinished(&self) -> Option<&Followed> {
        self.followed.iter().rfind(|followed| followed.is_under_way())
    }

    /// The place in this very solution.
    fn place_in(&self, solution: &Rc<Solution>) -> Followed {
        self.followed.iter().find(|it| it.is_of(solution)).cloned().unwrap_or_else(|| {
            let mut fresh = Followed::new(solution.clone());
            self.bookmark
                .filter(|&(of, _)| of == solution.fingerprint)
                .inspect(|it| fresh.jump(it.1));
            fresh
        })
    }

    /// Carries out an action on a link and its task. Returns what the device must keep.
    pub fn apply(
        &mut self,
        action: SolveAction,
        task: Option<&Task>,
        link: &mut Link,
        seed: u64,
    ) -> Vec<Effect> {
        self.perform(action, task, link, seed);
        std::mem::take(&mut self.effects)
    }

    /// Sees to it that the time of a task's game is not kept.
    pub fn spend(&mut self, task: &Task) {
        let mut game = self.game(task);
        game.is_spent = true;
        self.games.insert((game.start.clone(), game.puzzle.clone()), game);
    }

    /// The time of a task's game, the first time that it is seen to be won unaided.
    fn take_win(&mut self, task: &Task, date: u64) -> Option<TimesChange> {
        let game = self.games.get_mut(&(task.start().clone(), task.puzzle().for_play()))?;
        let is_first_win = game.is_won() && !std::mem::replace(&mut game.is_spent, true);
        let is_timed = game.watch.elapsed.0 > 0 && !game.watch.was_paused;
        let counts = is_first_win && is_timed && game.hints == 0;
        counts.then(|| {
            let (size, slides) = (game.start.size(), slides(&game.played()).count() as u64);
            TimesChange::Add(Win {
                size,
                time: game.watch.elapsed,
                moves: game.moves,
                slides,
                date,
            })
        })
    }

    /// Carries out an action, unless what it is for is missing.
    fn perform(
        &mut self,
        action: SolveAction,
        task: Option<&Task>,
        link: &mut Link,
        seed: u64,
    ) -> Option<()> {
        match action {
            SolveAction::Choose(mode) => {
                if mode != Mode::of(link) {
                    mode.put(link);
                }
                self.change_draft(link, BoardDraft::reopened);
            }
            SolveAction::Play(gesture, now) => {
                // The link says that a game has begun, so that a reload doesn't give the solution away.
                if Mode::of(link) != Mode::Play {
                    Mode::Play.put(link);
                }
                self.change_game(task?, |game| {
                    game.is_spent |= link.view.is_on("coach");
                    game.play(gesture);
                    game.tick(now);
                });
                let win = self.take_win(task?, now)?;
                self.change_times(win);
            }
            SolveAction::Tick(now) => self.change_game(task?, |game| game.tick(now)),
            SolveAction::ClearTimes(size) => {
                self.change_times(TimesChange::Remove(self.times.of(size).copied().collect()))
            }
            SolveAction::Enter(action) => self.change_draft(link, |it| it.after(action)),
            SolveAction::TypeKey(key) => self.change_draft(link, |it| it.typing(&key).0),
            SolveAction::Mend(cells) => self.change_draft(link, |it| it.mended(cells)),
            SolveAction::Follow(solution, gesture) => {
                self.change_place(&solution, |it| it.play(gesture))
            }
            SolveAction::Seek(solution, to) => self.change_place(&solution, |it| it.jump(to)),
            SolveAction::Shuffle(difficulty) => {
                let size = link.experiment.starts.first()?.board.size();
                let puzzle = refit(&mut link.experiment, size);
                let board = difficulty.shuffle(&puzzle, seed);
                if difficulty != Difficulty::Hard {
                    self.spend(&Task::on(&puzzle, board.clone(), Method::Auto));
                }
                (self.difficulty, link.experiment.starts) = (difficulty, vec![board.into()]);
                if Mode::of(link) == Mode::Review {
                    Mode::Play.put(link);
                }
            }
            SolveAction::SetPicture(picture) => self.picture = picture,
            SolveAction::ToggleNumbers => self.hides_numbers ^= true,
            SolveAction::BeginScan(shot) => {
                let size = link.experiment.starts.first()?.board.size();
                self.scan = shot.map(|shot| Scan::new(shot, size));
            }
            SolveAction::Scan(action) => self.scan.as_mut()?.apply(action),
            SolveAction::TypeMoves(moves) => self.typed_moves = moves,
        }
        Some(())
    }

    /// Changes the times that are kept.
    fn change_times(&mut self, change: TimesChange) {
        self.times.apply(&change);
        self.effects.push(Effect::ChangeTimes(change));
    }

    /// Changes the game of a task's board.
    fn change_game(&mut self, task: &Task, change: impl Fn(&mut Game)) {
        let mut game = self.game(task);
        change(&mut game);
        self.effects.push(Effect::Store(StoredKind::Game.line(&game.saved())));
        self.games.insert((game.start.clone(), game.puzzle.clone()), game);
    }

    /// Changes the draft of a link's start. A whole new board becomes the start.
    fn change_draft(&mut self, link: &mut Link, change: impl Fn(BoardDraft) -> BoardDraft) {
        let Some(Start { board: start, .. }) = link.experiment.starts.first() else { return };
        let before = self.drafts.remove(start).unwrap_or_else(|| BoardDraft::of(start));
        let draft = change(before.clone());
        if draft.start != before.start {
            link.experiment.starts = vec![draft.start.clone().into()];
        }
        if draft.entry != before.entry || draft.start != before.start {
            self.effects.push(Effect::Store(StoredKind::Entry.line(&draft.saved())));
        }
        self.drafts.insert(draft.start.clone(), draft);
    }

    /// Changes the place in a solution, which replaces any other that was followed for its board.
    fn change_place(&mut self, solution: &Rc<Solution>, change: impl Fn(&mut Followed)) {
        let mut followed = self.place_in(solution);
        change(&mut followed);
        self.effects.push(Effect::Store(StoredKind::Followed.line(&followed.saved())));
        self.followed.retain(|it| !it.solution.solves(solution.start(), &solution.puzzle));
        self.followed.push(followed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Move;
    use crate::web::state::{Session, stored};

    /// A board, and a short and a long solution of it.
    fn solutions() -> (Task, [Rc<Solution>; 2]) {
        let task = Session::at("#/solve?board=0,2/1,3").task().unwrap().clone();
        let solution = |word| Solution::new(task.start(), task.puzzle(), &stored::moves(word)?);
        let solutions = ["UL", "ULRL"].map(|word| Rc::new(solution(word).unwrap()));
        (task, solutions)
    }

    #[test]
    fn a_solution_that_is_begun_stays_until_it_is_finished_or_given_up() {
        let ((task, [short, long]), mut state) = (solutions(), SolveState::default());
        let mut shown_after = |action| {
            state.apply(action, None, &mut Link::default(), 1);
            state.to_follow(&task, Some(&short)).map(|it| (it.solution.steps.len(), it.place))
        };
        assert_eq!(
            shown_after(SolveAction::Follow(long.clone(), Gesture::Slide(Move::Up))),
            Some((4, 1))
        );
        assert_eq!(shown_after(SolveAction::Follow(long.clone(), Gesture::Restart)), Some((4, 0)));
        assert_eq!(shown_after(SolveAction::Seek(short.clone(), 0)), Some((2, 0)));
    }

    #[test]
    fn a_win_is_timed_from_its_first_move_and_kept_once_unless_it_was_helped() {
        let [up, left] = [Move::Up, Move::Left].map(Gesture::Slide);
        let kept = |gestures: &[Gesture]| {
            let ((task, _), mut state) = (solutions(), SolveState::default());
            for (&gesture, now) in gestures.iter().zip((5000..).step_by(321)) {
                state.apply(SolveAction::Play(gesture, now), Some(&task), &mut Link::default(), 1);
            }
            state.times.written()
        };
        assert_eq!(kept(&[up, left, Gesture::Undo, Gesture::Redo]), "2x2 321 2 2 5321");
        assert_eq!(kept(&[Gesture::Hint, up, left]), "");
        assert_eq!(kept(&[Gesture::Hint, up, Gesture::Restart, up, left]), "");
        assert_eq!(kept(&[up, left, Gesture::Restart, up, left]).lines().count(), 1);
    }

    #[test]
    fn version_1_of_the_stored_text_gives_back_every_game_entry_and_place() {
        let text = "followed 0 2/1 3;1 2/3 0;unit;3 0 ULRL\nentry 0 2/1 3;1 3 2/1 0\n\
            game 0 2/1 3;1 2/3 0;unit;75 1 U\ngame 1 2/0 3;1 2/3 0;tile;0 0 \n";
        let ((task, _), state) = (solutions(), SolveState::restored(text, |_| None));
        let (game, followed) = (state.game(&task), state.to_follow(&task, None).unwrap());
        assert_eq!(
            (state.games.len(), game.moves, game.watch.elapsed.0, game.hints),
            (2, 1, 75_000, 1)
        );
        assert_eq!((state.draft(task.start()).entry.filled, followed.place), (1, 3));
    }

    #[test]
    fn what_the_first_release_kept_in_the_tab_comes_back() {
        let (task, [short, _]) = solutions();
        let state = SolveState::restored("", |key| match key {
            "slidelab-game" => Some("0 2/1 3;1 2/3 0;unit;9 0 U".to_owned()),
            "slidelab-entry" => Some("0 2/1 3\n1\n3 2/1 0".to_owned()),
            _ => Some(format!("{} 1", short.fingerprint)),
        });
        let place = state.to_follow(&task, Some(&short)).unwrap().place;
        assert_eq!(
            (state.game(&task).moves, state.draft(task.start()).entry.filled, place),
            (1, 1, 1)
        );
    }
}
