//! A game: the moves made by hand from a start, which can be undone and redone.

use crate::notation::join;
use crate::puzzle::{Board, Move, Puzzle, letters};
use crate::web::state::stopwatch::{Elapsed, Stopwatch};
use crate::web::state::stored;

/// Something that the player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gesture {
    /// Slides the tile on a cell towards the blank, with all the tiles between.
    Press(usize),
    /// As `Press`, if the blank is that way from the cell. Otherwise as `Slide`.
    Swipe(usize, Move),
    /// Slides one tile.
    Slide(Move),
    /// Slides every tile that can go that way.
    Sweep(Move),
    Undo,
    Redo,
    /// Undoes everything, and sets the clock back.
    Restart,
    /// Asks for the next move.
    Hint,
}

/// Some tiles of one row or column, slid at once. It is undone at once too, but each tile counts
/// as a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Push {
    direction: Move,
    tiles: usize,
}

/// The state of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Game {
    pub start: Board,
    pub puzzle: Puzzle,
    pub board: Board,
    pub moves: u64,
    pub cost: u64,
    pub watch: Stopwatch,
    /// Whether its time is not to be kept: its board was won before, was an easy one, was
    /// helped with, or was touched before a reload. Starting again doesn't change that.
    pub is_spent: bool,
    /// The number of hints asked for, and whether one was for the present board.
    pub hints: u64,
    pub hinting: bool,
    /// Whether the last gesture pressed a tile that can't slide.
    pub blocked: bool,
    done: Vec<Push>,
    undone: Vec<Push>,
}

impl Game {
    /// A game in which nothing has happened.
    pub fn new(start: &Board, puzzle: &Puzzle) -> Self {
        Self {
            start: start.clone(),
            puzzle: puzzle.clone(),
            board: start.clone(),
            moves: 0,
            cost: 0,
            watch: Stopwatch::default(),
            is_spent: false,
            hints: 0,
            hinting: false,
            blocked: false,
            done: Vec::new(),
            undone: Vec::new(),
        }
    }

    /// Whether the player has brought the board to the goal.
    pub fn is_won(&self) -> bool {
        self.moves > 0 && self.puzzle.is_goal(&self.board)
    }

    /// Whether the clock runs: from the first move to the goal.
    pub fn is_under_way(&self) -> bool {
        (self.moves > 0 || self.can_redo()) && !self.is_won()
    }

    /// Hears the time, in milliseconds.
    pub fn tick(&mut self, now: u64) {
        self.watch.tell(now, self.is_under_way());
    }

    /// The moves that stand.
    pub fn played(&self) -> Vec<Move> {
        self.done.iter().flat_map(|push| vec![push.direction; push.tiles]).collect()
    }

    /// Whether something undone can be done again.
    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// The board before the last push, the tiles that it slid, and their cost.
    pub fn last_push(&self) -> Option<(Board, Vec<u8>, u64)> {
        let (push, mut board) = (self.done.last()?, self.board.clone());
        let tiles = (0..push.tiles).filter_map(|_| board.slide(push.direction.opposite()).ok());
        let tiles: Vec<u8> = tiles.collect();
        let cost = tiles.iter().map(|&tile| u64::from(self.puzzle.cost(tile))).sum();
        Some((board, tiles, cost))
    }

    /// Carries out a gesture. A game that is won stays so, until it is undone or restarted.
    pub fn play(&mut self, gesture: Gesture) {
        self.blocked = false;
        match gesture {
            Gesture::Undo => self.undo(),
            Gesture::Restart => {
                let is_spent = self.is_spent || self.hints > 0;
                *self = Self { is_spent, ..Self::new(&self.start, &self.puzzle) };
            }
            _ if self.is_won() => {}
            Gesture::Redo => self.undone.pop().into_iter().for_each(|push| self.make(push)),
            Gesture::Hint => self.hints += u64::from(!std::mem::replace(&mut self.hinting, true)),
            Gesture::Press(cell) => match Move::ALL.iter().find_map(|&way| self.reach(cell, way)) {
                Some(push) => self.begin(push),
                None => self.blocked = cell != self.board.blank(),
            },
            Gesture::Swipe(cell, direction) => {
                self.begin(self.reach(cell, direction).unwrap_or(Push { direction, tiles: 1 }));
            }
            Gesture::Slide(direction) => self.begin(Push { direction, tiles: 1 }),
            Gesture::Sweep(direction) => self.begin(Push { direction, tiles: usize::MAX }),
        }
    }

    /// The push that moves a cell's tile, if the blank lies that way from it.
    fn reach(&self, cell: usize, direction: Move) -> Option<Push> {
        let onward = |&cell: &usize| self.board.size().neighbour(cell, direction);
        let blank = self.board.blank();
        let tiles = std::iter::successors(Some(cell), onward).position(|cell| cell == blank)?;
        (tiles > 0).then_some(Push { direction, tiles })
    }

    /// Makes a new push. If anything slides, what was undone can't be redone.
    fn begin(&mut self, push: Push) {
        if self.board.slide_for(push.direction).is_some() {
            self.undone.clear();
            self.make(push);
        }
    }

    /// Slides as many of a push's tiles as there are.
    fn make(&mut self, Push { direction, tiles: most }: Push) {
        let mut tiles = 0;
        while tiles < most
            && let Ok(tile) = self.board.slide(direction)
        {
            tiles += 1;
            self.cost += u64::from(self.puzzle.cost(tile));
        }
        self.moves += tiles as u64;
        self.done.push(Push { direction, tiles });
        self.hinting = false;
    }

    /// Takes the last push back, with its cost.
    fn undo(&mut self) {
        let Some((board, tiles, cost)) = self.last_push() else { return };
        (self.board, self.hinting) = (board, false);
        self.moves -= tiles.len() as u64;
        self.cost -= cost;
        self.undone.extend(self.done.pop());
    }

    /// The game as the fields of a stored line, for [`Self::resumed`].
    pub fn saved(&self) -> String {
        let (Self { start, puzzle, hints, .. }, seconds) = (self, self.watch.elapsed.seconds());
        let pushes = self.done.iter().map(|push| letters(&vec![push.direction; push.tiles]));
        stored::about(start, puzzle, format!("{seconds} {hints} {}", join(pushes, " ")))
    }

    /// The game that [saved](Self::saved) fields hold.
    pub fn resumed(saved: &str) -> Option<Self> {
        let (start, puzzle, mut words) = stored::split(saved)?;
        let mut game = Self::new(&start, &puzzle);
        let seconds: f64 = words.next()?.parse().ok()?;
        game.watch = Stopwatch::stopped_at(Elapsed((seconds * 1000.0).round() as u64));
        game.hints = words.next()?.parse().ok()?;
        for word in words {
            let direction = Move::try_from(word.chars().next()?).ok()?;
            game.begin(Push { direction, tiles: word.len() });
        }
        // Nothing says whether it was coached, won and started again, or thought over meanwhile.
        Some(Self { is_spent: true, ..game })
    }
}

#[cfg(test)]
pub(super) mod tests {
    use super::Gesture::*;
    use super::*;
    use crate::puzzle::Goal;

    /// A game towards the goal `last`, after some gestures.
    pub fn played(start: &str, cost_model: &str, gestures: &[Gesture]) -> Game {
        let start: Board = start.parse().unwrap();
        let puzzle = Puzzle::new(start.size(), &Goal::Last, &cost_model.parse().unwrap()).unwrap();
        let mut game = Game::new(&start, &puzzle);
        gestures.iter().for_each(|&gesture| game.play(gesture));
        game
    }

    fn after(gestures: &[Gesture]) -> (String, u64, u64) {
        let game = played("1 2 3/0 4 5/7 8 6", "tile", gestures);
        (game.board.to_string(), game.moves, game.cost)
    }

    #[test]
    fn a_press_a_swipe_and_a_sweep_slide_a_whole_row_and_count_each_tile() {
        for gesture in [Press(5), Swipe(5, Move::Left), Sweep(Move::Left)] {
            assert_eq!(after(&[gesture]), ("1 2 3/4 5 0/7 8 6".to_owned(), 2, 9));
        }
        assert_eq!(after(&[Swipe(2, Move::Left)]), after(&[Press(4)]));
    }

    #[test]
    fn what_cannot_slide_changes_nothing() {
        assert_eq!(after(&[Press(8), Press(3), Slide(Move::Right), Undo, Redo]), after(&[]));
        assert!(played("1 2/0 3", "unit", &[Press(1)]).blocked);
    }

    #[test]
    fn a_push_is_undone_and_redone_whole_until_another_is_made() {
        assert_eq!(after(&[Press(5), Undo]), after(&[]));
        assert_eq!(after(&[Press(5), Undo, Slide(Move::Right), Redo]), after(&[Press(5)]));
        assert_eq!(after(&[Press(5), Undo, Press(0), Redo]), after(&[Press(0)]));
    }

    #[test]
    fn the_goal_ends_the_game_and_stops_its_clock() {
        let game = played("1 2/0 3", "unit", &[Press(3), Press(1)]);
        assert_eq!((game.is_won(), game.is_under_way(), game.moves), (true, false, 1));
        assert!(played("1 2/3 0", "unit", &[Press(1)]).is_under_way());
    }

    #[test]
    fn a_saved_game_resumes_as_it_was() {
        let mut game = played("1 2 3/0 4 5/7 8 6", "tile", &[Hint, Hint, Press(5), Press(2)]);
        (game.watch, game.is_spent) = (Stopwatch::stopped_at(Elapsed(75_029)), true);
        assert_eq!((game.hints, Game::resumed(&game.saved())), (1, Some(game)));
    }

    #[test]
    fn a_game_that_was_started_again_is_still_spent_when_it_resumes() {
        let game = played("1 2/0 3", "unit", &[Hint, Press(3), Restart]);
        assert!(Game::resumed(&game.saved()).unwrap().is_spent);
    }
}
