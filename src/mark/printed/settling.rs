//! What can be decided of an answer only when all of it has been read.

use crate::mark::answer::{Answer, Place, Sequence, adjacent};
use crate::puzzle::Board;

/// Puts each of an answer's sequences in order, from the start on, and settles what that start is.
pub(super) fn settle(answer: &mut Answer, inherited: Option<&Board>) {
    // A goal alone is the start only if nothing else can be.
    let lone_goal = answer.sequences.first().map(|it| it.boards[0].1.clone());
    if answer.sequences.iter().any(|it| it.boards.len() > 2 && !it.has_steps()) {
        answer.ill_omen = Some("Every step shows the same board: copy a board before changing it.");
    }
    answer.sequences.retain(|it| it.has_steps() || !it.is_backwards);
    for sequence in answer.sequences.iter_mut().filter(|it| it.is_backwards) {
        sequence.boards.reverse();
    }
    if answer.start.is_none() {
        let first = answer.sequences.first().map(|it| &it.boards[0].1);
        let says_solved =
            answer.figures.iter().any(|it| it.value == 0.0) && answer.lists.is_empty();
        let inherited =
            inherited.filter(|start| first.is_none_or(|it| it == *start || adjacent(start, it)));
        answer.start_is_guessed = inherited.is_none();
        answer.start =
            lone_goal.filter(|_| says_solved && first.is_none()).or(inherited.or(first).cloned());
    }
    let Some(start) = &answer.start else { return };
    for mut sequence in std::mem::take(&mut answer.sequences) {
        if adjacent(start, &sequence.boards[0].1) {
            sequence.boards.insert(0, (Place::default(), start.clone()));
        }
        // A log that doesn't print the goal runs on into the path, which begins at the start again.
        let restart =
            sequence.boards.iter().rposition(|(_, board)| board == start).unwrap_or_default();
        let path = Sequence { boards: sequence.boards[restart..].to_vec(), ..Sequence::default() };
        let is_two = restart > 0 && path.has_steps() && path.is_walk() && !sequence.is_walk();
        sequence.boards.truncate(if is_two { restart } else { usize::MAX });
        answer.sequences.extend([sequence].into_iter().chain(is_two.then_some(path)));
    }
}
