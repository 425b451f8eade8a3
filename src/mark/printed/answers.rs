//! Grouping the parts of a text into answers. Several boards and methods may share one text.
//!
//! An answer ends where another method is named, or where a board or a figure comes that can't belong
//! to it. The next takes over its start and its method, unless it has its own.

use rustc_hash::{FxHashMap, FxHashSet};

use super::part::{Item, Part, Role};
use super::settling::settle;
use crate::mark::answer::{
    Answer, Figure, MethodName, Place, Sequence, SolvabilityClaim, WrittenMove, adjacent,
    is_amount, jump,
};
use crate::mark::assignment::Assignment;
use crate::puzzle::{Board, Goal, Move};

/// What a board does to the answer in hand.
enum Effect {
    Continues,
    BeginsSequence,
    BeginsAnswer,
}

/// Takes the parts in order. What it must know of earlier ones it notes as it goes, since to look back
/// for each part would take quadratic time on a program that prints in an endless loop.
struct Grouping<'a> {
    assignment: &'a Assignment,
    /// Whether this text names a method, and prints a board, before the results that go with it.
    methods_lead: bool,
    boards_lead: bool,
    done: Vec<Answer>,
    starts_done: FxHashSet<Board>,
    answer: Answer,
    /// The start of an answer that prints none, and whether its path may begin one move from there.
    inherited: Option<Board>,
    may_omit_start: bool,
    /// Whether the answer's method is only that of the one before.
    method_is_inherited: bool,
    /// The boards of the latest sequence.
    seen: FxHashSet<Board>,
    /// Whether any of the answer's sequences goes anywhere, and whether one before the latest is a whole path.
    has_walked: bool,
    had_whole_path: bool,
    /// The values of the answer's figures that stand beside no step, by their wording.
    totals: FxHashMap<String, Vec<f64>>,
    /// Where the latest list has led, if it names the tile's directions, and if the blank's.
    played: [Option<Board>; 2],
    /// Whether anything has ended the latest sequence: a summary, or several moves in a row.
    is_summed_up: bool,
    moves_in_a_row: usize,
}

/// The answers among some parts. There is always one.
pub(super) fn group(parts: &[Part], assignment: &Assignment) -> Vec<Answer> {
    let first = |is_wanted: fn(&Item) -> bool| {
        parts.iter().position(|it| is_wanted(&it.item)).unwrap_or(parts.len())
    };
    let result = first(|item| match item {
        Item::Figure(figure) => !figure.label.is_of_a_node(),
        item => matches!(item, Item::Moves(_)),
    });
    let mut boards = parts
        .iter()
        .enumerate()
        .filter(|(_, it)| matches!(it.item, Item::Board(_, Role::Plain | Role::Popped)));
    let path = boards.nth(2).map_or(parts.len(), |(index, _)| index);
    let mut grouping = Grouping {
        assignment,
        methods_lead: first(|item| matches!(item, Item::Method(_))) <= result.min(path),
        boards_lead: first(|item| matches!(item, Item::Board(..))) < result
            || assignment.board.is_some(),
        done: Vec::new(),
        starts_done: FxHashSet::default(),
        answer: Answer::default(),
        inherited: assignment.board.clone(),
        may_omit_start: true,
        method_is_inherited: false,
        seen: FxHashSet::default(),
        has_walked: false,
        had_whole_path: false,
        totals: FxHashMap::default(),
        played: [None, None],
        is_summed_up: false,
        moves_in_a_row: 0,
    };
    parts.iter().for_each(|part| grouping.take(part));
    grouping.close(false);
    let (mut full, mut empty): (Vec<_>, Vec<_>) = grouping.done.into_iter().partition(has_result);
    if full.is_empty() {
        full.push(empty.swap_remove(0));
    }
    full
}

/// Whether an answer says anything of its board.
fn has_result(answer: &Answer) -> bool {
    answer.has_steps()
        || answer.solvability.is_some()
        || answer.figures.iter().any(|it| !it.label.is_of_a_node())
}

impl Grouping<'_> {
    /// Adds a part to the answer in hand, or to a new one.
    fn take(&mut self, part: &Part) {
        match &part.item {
            Item::Board(board, role) => self.take_board(part.place, board, *role),
            Item::Damaged(twice) => {
                self.answer.damage.get_or_insert((part.place.line, *twice));
            }
            Item::Moves(moves) => self.take_moves(moves),
            Item::Figure(figure) => self.take_figure(figure),
            Item::Method(name) => self.take_method(name),
            Item::Solvability(claim) => {
                (self.answer.solvability, self.is_summed_up) = (Some(*claim), true)
            }
            Item::Crash => self.answer.ill_omen = Some("The program seems to have crashed."),
            Item::Gap => self.answer.is_abridged = true,
        }
        if self.answer.line == 0 {
            self.answer.line = part.place.line;
        }
    }

    /// Whether the answer has moves, or boards that go anywhere.
    fn has_steps(&self) -> bool {
        !self.answer.lists.is_empty() || self.has_walked
    }

    /// Whether the latest sequence goes anywhere.
    fn is_under_way(&self) -> bool {
        self.seen.len() > 1
    }

    /// Whether a board is the goal that was given or stated.
    fn is_known_goal(&self, board: &Board) -> bool {
        let given = self.assignment.goal.as_ref().and_then(|goal| goal.board(board.size()).ok());
        [&given, &self.answer.goal].into_iter().flatten().any(|goal| goal == board)
    }

    /// Whether it is that, or has the look of a goal where none is known.
    fn is_goal(&self, board: &Board) -> bool {
        let is_unknown = self.assignment.goal.is_none() && self.answer.goal.is_none();
        self.is_known_goal(board) || is_unknown && Goal::name_of(board).is_some()
    }

    /// The start of the answer in hand, as far as it is known.
    fn start(&self) -> Option<&Board> {
        self.answer.start.as_ref().or(self.inherited.as_ref())
    }

    /// Whether the latest list has reached the goal.
    fn list_is_whole(&self) -> bool {
        self.played.iter().flatten().any(|board| self.is_goal(board))
    }

    /// Whether the first move of the latest list leads to a board, if it names the tile or the blank.
    fn is_first_step(&self, board: &Board) -> bool {
        let way = self.answer.lists.last().and_then(|list| list.first()?.direction);
        let leads_there =
            |(mut start, way): (Board, Move)| start.slide(way).is_ok() && start == *board;
        let is_named = |way: Move| self.start().cloned().zip(Some(way)).is_some_and(leads_there);
        let ways = [way, way.map(Move::opposite)].into_iter().zip(&self.played);
        self.is_goal(board)
            || ways
                .filter_map(|(way, end)| {
                    way.filter(|_| end.as_ref().is_some_and(|it| self.is_goal(it)))
                })
                .any(is_named)
    }

    /// Whether some sequence is a path that has reached the goal.
    fn has_whole_path(&self) -> bool {
        self.had_whole_path
            || self.answer.sequences.last().is_some_and(|it| {
                let is_whole =
                    it.is_backwards || it.boards.last().is_some_and(|(_, last)| self.is_goal(last));
                is_whole && it.has_steps() && !it.is_called_log() && it.is_walk()
            })
    }

    /// A name adds to the answer's method, or replaces it, or begins the next answer.
    fn take_method(&mut self, name: &MethodName) {
        let is_other = self.answer.method.contradicts(name);
        let is_first = self.answer.method == MethodName::default();
        if self.methods_lead
            && (is_other || is_first)
            && has_result(&self.answer)
            && !self.only_says_solvable()
            || !self.methods_lead && is_other
        {
            self.close(true);
        }
        let own = &mut self.answer.method;
        if is_other
            || self.method_is_inherited && name.family.is_some_and(|it| Some(it) != own.family)
        {
            *own = MethodName { family: own.family, ..MethodName::default() };
        }
        own.family = name.family.or(own.family);
        own.heuristic = name.heuristic.clone().or(own.heuristic.take());
        own.values = name.values.clone().or(own.values.take());
        own.variant = name.variant.or(own.variant);
        self.method_is_inherited = false;
    }

    /// Whether all that the answer says so far is that its board can be solved.
    fn only_says_solvable(&self) -> bool {
        let is_solvable = self.answer.solvability == Some(SolvabilityClaim::Solvable);
        is_solvable && !self.has_steps() && self.answer.figures.is_empty()
    }

    /// A figure that a whole answer has given before begins the next, as some programs sum up first.
    fn take_figure(&mut self, figure: &Figure) {
        // Before any step, -1 or infinity is only what a variable began as.
        if !is_amount(figure.value) && !self.has_steps() {
            return;
        }
        if !figure.label.is_of_a_node() && !figure.is_beside_step {
            let last = self.answer.sequences.last().and_then(|it| it.boards.last());
            if self.list_is_whole()
                || last.is_some_and(|(_, last)| self.is_goal(last)) && self.has_steps()
            {
                match self.totals.get(&figure.wording).map(Vec::as_slice) {
                    Some(&[only]) if only == figure.value => return,
                    Some([_]) => self.close(false),
                    _ => {}
                }
            }
            self.is_summed_up = true;
        }
        if !figure.is_beside_step {
            self.totals.entry(figure.wording.clone()).or_default().push(figure.value);
        }
        self.answer.figures.push(figure.clone());
    }

    /// Moves go on with the latest list until that is whole.
    fn take_moves(&mut self, moves: &[WrittenMove]) {
        let is_whole = self.list_is_whole();
        if is_whole && !self.has_walked {
            self.close(true);
        }
        if is_whole || self.answer.lists.is_empty() {
            self.answer.lists.push(Vec::new());
            self.played = [self.start().cloned(), self.start().cloned()];
        }
        for written in moves {
            let ways = [written.direction, written.direction.map(Move::opposite)];
            for (board, way) in self.played.iter_mut().zip(ways) {
                board.take_if(|board| {
                    let of_tile =
                        |way: &Move| board.slide_for(*way).map(|it| it.tile) == written.tile;
                    way.or(Move::ALL.into_iter().find(of_tile))
                        .is_none_or(|way| board.slide(way).is_err())
                });
            }
        }
        self.answer.lists.last_mut().expect("one was begun").extend(moves);
        self.moves_in_a_row += moves.len();
    }

    /// A board is shown in passing, or states the goal, or joins a sequence.
    fn take_board(&mut self, place: Place, board: &Board, role: Role) {
        let is_connected =
            self.seen.contains(board) || board.neighbours().any(|(_, it)| self.seen.contains(&it));
        let is_under_way = self.is_under_way();
        let follows_given = self.assignment.board.as_ref().is_some_and(|it| adjacent(it, board));
        let role = match role {
            Role::OfCase if self.is_goal(board) || follows_given => Role::Plain,
            Role::OfCase => Role::Start,
            role => role,
        };
        match role {
            Role::Aside => return self.answer.asides.push((place, board.clone())),
            Role::Goal | Role::Final if !self.has_steps() => {
                return self.answer.goal = Some(board.clone());
            }
            Role::Final if !is_connected || !is_under_way => {
                return self.answer.ending = Some((place, board.clone()));
            }
            Role::Goal if !is_connected || !is_under_way => return,
            _ => {}
        }
        let effect = self.effect_of(board, role, is_connected);
        if let Effect::BeginsAnswer = effect {
            self.close(false);
        }
        if self.answer.start.is_none() && (role == Role::Start || !self.is_goal(board)) {
            let is_backwards =
                matches!(effect, Effect::Continues) && !self.answer.sequences.is_empty();
            let omitted = self
                .inherited
                .as_ref()
                .filter(|it| self.may_omit_start && role != Role::Start && adjacent(it, board))
                .filter(|_| !self.starts_done.contains(board));
            self.answer.start_is_guessed =
                role != Role::Start && omitted.is_none() && self.inherited.as_ref() != Some(board);
            self.answer.start = Some(omitted.unwrap_or(board).clone()).filter(|_| !is_backwards);
        }
        if !matches!(effect, Effect::Continues) || self.answer.sequences.is_empty() {
            let is_backwards = role != Role::Start && self.is_goal(board);
            self.had_whole_path = self.has_whole_path();
            self.answer.sequences.push(Sequence { is_backwards, ..Sequence::default() });
            self.seen.clear();
        }
        let sequence = self.answer.sequences.last_mut().expect("one was begun");
        sequence.boards.push((place, board.clone()));
        sequence.popped += usize::from(role == Role::Popped);
        self.seen.insert(board.clone());
        self.has_walked |= self.is_under_way();
        (self.is_summed_up, self.moves_in_a_row) = (false, 0);
    }

    /// Decides where a board belongs. It `is_connected` if a move leads to it from the latest sequence.
    fn effect_of(&self, board: &Board, role: Role, is_connected: bool) -> Effect {
        let is_start = self.start() == Some(board);
        let is_near_start = is_start || self.start().is_some_and(|it| adjacent(it, board));
        let Some(sequence) = self.answer.sequences.last() else {
            let is_stranger = self.inherited.is_some() && !is_near_start && !self.is_goal(board);
            let is_late = self.boards_lead && has_result(&self.answer);
            let is_new =
                is_stranger || role == Role::Start && !is_start && self.inherited.is_some();
            return if is_late && is_new { Effect::BeginsAnswer } else { Effect::BeginsSequence };
        };
        let last = &sequence.boards[sequence.boards.len() - 1].1;
        let again =
            || if self.has_whole_path() { Effect::BeginsAnswer } else { Effect::BeginsSequence };
        let has_ended =
            self.is_known_goal(last) || self.is_goal(last) && (!is_connected || is_start);
        match role {
            Role::Start if !(is_start || sequence.is_backwards && adjacent(last, board)) => {
                Effect::BeginsAnswer
            }
            _ if sequence.is_backwards && adjacent(last, board) && !self.is_goal(board) => {
                Effect::Continues
            }
            _ if sequence.is_backwards && board == last => Effect::Continues,
            _ if self.is_goal(board) && sequence.is_backwards => again(),
            _ if self.is_goal(board)
                && (board == last || !is_connected && !self.is_under_way()) =>
            {
                Effect::BeginsSequence
            }
            _ if has_ended || sequence.is_backwards => {
                let goes_on = is_start || is_near_start && !self.has_whole_path();
                if goes_on { again() } else { Effect::BeginsAnswer }
            }
            _ if self.list_is_whole()
                && !self.is_under_way()
                && !is_start
                && !self.is_first_step(board) =>
            {
                Effect::BeginsAnswer
            }
            Role::Popped => Effect::Continues,
            _ if is_connected
                || self.is_goal(board)
                || jump(last, board).is_some() && !self.is_summed_up =>
            {
                Effect::Continues
            }
            _ if self.is_summed_up
                || self.moves_in_a_row > 1
                || !self.is_under_way() && self.moves_in_a_row == 0 =>
            {
                Effect::BeginsAnswer
            }
            _ => Effect::Continues,
        }
    }

    /// Ends the answer in hand. If the next is `of_same_board`, its path may leave that start out.
    fn close(&mut self, of_same_board: bool) {
        let method =
            if self.methods_lead { self.answer.method.clone() } else { MethodName::default() };
        let next = Answer { method, goal: self.answer.goal.clone(), ..Answer::default() };
        let mut answer = std::mem::replace(&mut self.answer, next);
        settle(
            &mut answer,
            self.inherited.as_ref().filter(|_| self.may_omit_start || self.boards_lead),
        );
        self.inherited = answer.start.clone().or(self.inherited.take());
        self.starts_done.extend(answer.start.clone());
        self.done.push(answer);
        (self.has_walked, self.had_whole_path) = (false, false);
        self.totals.clear();
        (self.may_omit_start, self.method_is_inherited) = (of_same_board, true);
        (self.played, self.is_summed_up, self.moves_in_a_row) = ([None, None], false, 0);
        self.seen.clear();
    }
}
