//! Decides which boards are starts and which is the goal, and makes the [`Reading`].
//!
//! The user's word comes first, then the file's labels, then its count. The goal is never guessed
//! from which boards are solvable.

use super::error::{InputError, InputFault};
use super::found::{Found, Slot};
use super::limits::MAX_ERRORS;
use super::reading::{GoalInFile, Reading, Rereading, StartInFile};
use super::summary;
use super::vocabulary::BoardRole;
use crate::notation::{counted, excerpt, short_list};
use crate::puzzle::{Board, Goal};
use crate::search::Method;

/// Turns the boards of a text into starts, a goal and the account of how they were read.
pub(super) fn assign(mut found: Found, goal_in_file: Option<GoalInFile>) -> Reading {
    check_blanks(&mut found);
    let implied_on = take_implied_goal(&mut found, goal_in_file);
    mark_goals(&mut found, goal_in_file);
    let is_open = goal_in_file.is_none() && has_no_goal(&found);
    let may_be_either = |slot: &Slot| slot.role.is_none() && slot.board.is_ok();
    if is_open && found.slots.len() == 2 && found.slots.iter().all(may_be_either) {
        found.alternatives.retain(|other| !matches!(other, Rereading::Goal(_)));
        found.alternatives.extend([GoalInFile::First, GoalInFile::Last].map(Rereading::Goal));
    }
    if let Some(line) = found.goal_mentioned.filter(|_| is_open && !found.slots.is_empty()) {
        found.warnings.push(format!(
            "Line {line} speaks of a goal, but none was read: write \"goal:\" before it, or choose it yourself."
        ));
    }
    let file_goal = share_goals(&mut found);
    let goal_line =
        found.slots.iter().find(|slot| file_goal.is_some() && is_goal(slot)).map(|slot| slot.line);
    let places = found.slots.iter().filter(|slot| !is_goal(slot)).count();
    let starts = starts(&mut found, file_goal.as_ref());
    let goal =
        file_goal.or_else(|| common(&starts, |e| e.goal.as_ref()?.board(e.board.size()).ok()));
    let cost = common(&starts, |entry| entry.cost.clone());
    describe_rules(&mut found, &starts, implied_on);
    let methods = methods(&mut found);
    let Found { form, details, warnings, mut errors, mut alternatives, .. } = found;
    if starts.is_empty() && errors.is_empty() {
        let cause = if goal.is_some() { InputFault::NoStart } else { InputFault::NoBoard };
        errors.push(InputError::whole(cause));
    }
    // One size for all would spoil the boards that are good as they are.
    if let Some(error) = errors.first().filter(|_| starts.is_empty()) {
        alternatives.extend(error.cause.mending_sizes().into_iter().map(Rereading::Size));
    }
    let (summary, errors) = (summary::sentence(&starts, &form, &details), shortlist(errors));
    let bad_starts = places - starts.len();
    Reading {
        starts,
        bad_starts,
        goal,
        goal_line,
        cost,
        methods,
        summary,
        warnings,
        alternatives,
        errors,
    }
}

/// Says which goals and cost models the starts have of their own, and which starts lack them.
fn describe_rules(found: &mut Found, starts: &[StartInFile], implied_on: Option<usize>) {
    let source = implied_on.map(|line| format!(" from line {line}")).unwrap_or_default();
    let goal = common(starts, |entry| entry.goal.clone()).map(|goal| match goal {
        Goal::Board(board) => format!("the goal {board}{source}"),
        name => format!("the goal \"{name}\"{source}"),
    });
    let cost = common(starts, |entry| entry.cost.clone());
    let mut describe = |noun, shared: Option<String>, has: fn(&StartInFile) -> bool| {
        let lacking: Vec<usize> = starts.iter().filter(|it| !has(it)).map(|it| it.line).collect();
        if lacking.len() == starts.len() {
            return;
        }
        found.details.push(shared.unwrap_or_else(|| format!("a {noun} for each")));
        if !lacking.is_empty() {
            let place = summary::lines(&lacking);
            found.warnings.push(format!(
                "There is no {noun} on {place}, though other boards have their own: add one, or the usual {noun} applies."
            ));
        }
    };
    describe("goal", goal, |entry| entry.goal.is_some());
    let cost = cost.map(|cost| format!("the cost model \"{cost}\""));
    describe("cost model", cost, |entry| entry.cost.is_some());
}

/// The methods that a table of results names. Those of another program may be unknown.
fn methods(found: &mut Found) -> Vec<Method> {
    let (mut methods, mut unknown) = (Vec::new(), Vec::new());
    for name in &found.methods {
        match name.parse() {
            Ok(method) if methods.contains(&method) => {}
            Ok(method) => methods.push(method),
            Err(_) => unknown.push(format!("\"{}\"", excerpt(name))),
        }
    }
    if !methods.is_empty() {
        found.details.push(counted(methods.len(), "method"));
    }
    if !unknown.is_empty() {
        found.warnings.push(format!("Skipped what is no method here: {}.", short_list(&unknown)));
    }
    methods
}

/// Whether nothing in a text has been given as a goal.
fn has_no_goal(found: &Found) -> bool {
    found.goal.is_none() && found.slots.iter().all(|slot| slot.goal.is_none() && !is_goal(slot))
}

/// Takes the goal that a line implies, if nothing else decides. Returns that line.
fn take_implied_goal(found: &mut Found, goal_in_file: Option<GoalInFile>) -> Option<usize> {
    let (line, goal) = found.implied_goal.take()?;
    if goal_in_file.is_some() || found.slots.is_empty() || !has_no_goal(found) {
        return None;
    }
    found.goal = Some(goal);
    found.alternatives.push(Rereading::Goal(GoalInFile::Nowhere));
    Some(line)
}

/// Whether a board has been marked as a goal.
fn is_goal(slot: &Slot) -> bool {
    slot.role == Some(BoardRole::Goal)
}

/// The value that every start has, if they all have the same.
fn common<S, T: PartialEq>(starts: &[S], value: impl Fn(&S) -> Option<T>) -> Option<T> {
    let first = value(starts.first()?)?;
    starts.iter().all(|entry| value(entry).as_ref() == Some(&first)).then_some(first)
}

/// Lets the number of cells be the blank only in a text whose boards have no other blank.
fn check_blanks(found: &mut Found) {
    let has_real_blank = found.saw_blank
        || found.slots.iter().any(|slot| slot.board.is_ok() && !slot.count_as_blank);
    let mut counted_blanks = found.slots.iter_mut().filter(|slot| slot.count_as_blank);
    if has_real_blank {
        for slot in counted_blanks {
            let cells = slot.board.as_ref().map_or(0, |board| board.size().cells());
            slot.board = Err(InputError::at(slot.line, InputFault::CountAsBlank { cells }));
        }
    } else if let Some(Slot { board: Ok(board), line, .. }) = counted_blanks.next() {
        let (size, cells) = (board.size(), board.size().cells());
        found.details.push(format!("{cells} as the blank"));
        // The top of a solved square looks just like this.
        if size.width() > size.height() {
            found.warnings.push(format!(
                "The board on line {line} has no 0, so it was read as {size} with {cells} as the blank: check that no row is missing."
            ));
        }
    }
}

/// Marks the goals among the boards.
fn mark_goals(found: &mut Found, goal_in_file: Option<GoalInFile>) {
    let has_own_goals = found.slots.iter().any(|slot| slot.goal.is_some());
    match goal_in_file {
        Some(GoalInFile::Nowhere) if has_own_goals => {}
        Some(place) if has_own_goals => found.warnings.push(format!(
            "The boards come with their own goals, so the {place} one was not taken as the goal."
        )),
        Some(place) => {
            found.goal = None;
            let last = found.slots.len().saturating_sub(1);
            let goal = match place {
                GoalInFile::First => Some(0),
                GoalInFile::Last => Some(last),
                GoalInFile::Nowhere => None,
            };
            for (index, slot) in found.slots.iter_mut().enumerate() {
                slot.role =
                    Some(if Some(index) == goal { BoardRole::Goal } else { BoardRole::Start });
            }
        }
        None => {}
    }
    if let Some((line, number)) = found.leading_number {
        read_leading_number(found, line, number as usize);
    }
}

/// Takes the number above the boards as a size or as a count, which makes the first the goal.
fn read_leading_number(found: &mut Found, line: usize, number: usize) {
    let is_open = found.goal.is_none() && !found.slots.iter().any(is_goal);
    let (boards, goals) = (found.slots.len(), found.slots.iter().filter(|s| is_goal(s)).count());
    let Some(first) = found.slots.first_mut() else { return };
    let size = first.board.as_ref().map(Board::size).ok();
    let is_labelled = !is_open || first.role.is_some();
    let is_a_count = number == boards || (is_labelled && number == boards - goals);
    if size.map_or(boards == 1, |size| size.width() == number)
        && (boards == 1 || (is_labelled && !is_a_count))
    {
        found.details.push(format!("the size on line {line}"));
        if let Some(size) = size.filter(|size| size.height() != number) {
            let rows = size.height();
            found.warnings.push(format!(
                "Line {line} gives the size {number}, but the board has {rows} rows."
            ));
        }
        return;
    }
    if boards - goals == 1 && size.is_some_and(|size| size.cells() == number + 1) {
        return found.details.push(format!("the number of tiles on line {line}"));
    }
    // A goal that is named above a count may be written out again below it.
    let named_above = size.zip(found.goal.as_ref()).and_then(|(size, goal)| goal.board(size).ok());
    if is_a_count && boards >= 2 && named_above.is_some_and(|goal| first.board == Ok(goal)) {
        (first.role, found.goal) = (Some(BoardRole::Goal), None);
        found.alternatives.clear();
    }
    let may_be_goal = boards >= 2 && !is_labelled;
    let is_named = first.board.as_ref().is_ok_and(|board| Goal::name_of(board).is_some());
    if may_be_goal && (is_a_count || is_named) {
        first.role = Some(BoardRole::Goal);
    }
    if is_a_count {
        found.details.push(format!("the count on line {line}"));
        if may_be_goal && !is_named && size.is_some() {
            found.warnings.push(format!(
                "The count on line {line} makes the board on line {} the goal, though it is not a usual one.",
                first.line
            ));
            found.alternatives.push(Rereading::Goal(GoalInFile::Nowhere));
        }
    } else {
        let outcome = match (may_be_goal, is_named) {
            (false, _) => "",
            (true, true) => ", and the first is the goal because it is a usual one",
            (true, false) => ", as starts, because the first is not a usual goal",
        };
        let boards = counted(boards, "board");
        found.warnings.push(format!(
            "Line {line} says {number}, but the file has {boards}. All were read{outcome}."
        ));
        let other = if is_named { GoalInFile::Nowhere } else { GoalInFile::First };
        found.alternatives.extend(may_be_goal.then_some(Rereading::Goal(other)));
    }
}

/// Returns the goal if there is one for the whole text. Several goals go each to its own starts.
fn share_goals(found: &mut Found) -> Option<Board> {
    let first = found.slots.iter().find(|slot| is_goal(slot))?.clone();
    if found.slots.iter().filter(|slot| is_goal(slot)).all(|slot| slot.board == first.board) {
        match first.board {
            Ok(_) => found.details.push(format!("the goal on line {}", first.line)),
            Err(_) => found.warnings.push(format!(
                "The goal on line {} can't be read, so the starts have no goal from the file.",
                first.line
            )),
        }
        return first.board.ok();
    }
    // A text that opens with a goal puts each before its starts, and any other after them.
    let goals_lead = is_goal(&found.slots[0]);
    let mut slots: Vec<&mut Slot> = found.slots.iter_mut().collect();
    if !goals_lead {
        slots.reverse();
    }
    let mut goal = Err(InputFault::StartWithoutGoal);
    for slot in slots {
        if is_goal(slot) {
            goal =
                slot.board.clone().map(Goal::Board).map_err(|_| InputFault::BadGoalAt(slot.line));
        } else if slot.goal.is_none() {
            *slot = slot.clone().with_rules(Some(goal.clone()), slot.cost.clone().map(Ok));
        }
    }
    None
}

/// Takes out the good starts, and files the fault of every bad board.
fn starts(found: &mut Found, file_goal: Option<&Board>) -> Vec<StartInFile> {
    let mut starts = Vec::with_capacity(found.slots.len());
    let mut number = 0;
    for slot in std::mem::take(&mut found.slots) {
        let was_goal = is_goal(&slot);
        number += usize::from(!was_goal);
        let Slot { board, label, line, goal, cost, .. } = slot;
        let goal = goal.or_else(|| found.goal.clone().filter(|_| file_goal.is_none()));
        let cost = cost.or_else(|| found.cost.clone());
        match board.map(|board| StartInFile { board, label, number, line, goal, cost }) {
            Err(error) => found.errors.push(error),
            Ok(_) if was_goal => {}
            Ok(entry) => match check_rules(&entry, file_goal) {
                Ok(()) => starts.push(entry),
                Err(cause) => found.errors.push(InputError::at(line, cause)),
            },
        }
    }
    starts
}

/// Checks that a start can go with its goal and its cost model.
fn check_rules(entry: &StartInFile, file_goal: Option<&Board>) -> Result<(), InputFault> {
    let board = entry.board.size();
    let goal = match &entry.goal {
        Some(Goal::Board(goal)) => goal.size(),
        Some(_) => board,
        None => file_goal.map_or(board, Board::size),
    };
    if goal != board {
        return Err(InputFault::GoalSize { board, goal });
    }
    entry.cost.iter().try_for_each(|cost| cost.table(board).map(drop).map_err(InputFault::Cost))
}

/// Puts errors in the file's order, and sums up those past the limit in one.
fn shortlist(mut errors: Vec<InputError>) -> Vec<InputError> {
    errors.sort_by_key(|error| error.line);
    if errors.len() > MAX_ERRORS + 1 {
        let more = errors.drain(MAX_ERRORS..).len();
        errors.push(InputError::whole(InputFault::MoreErrors(more)));
    }
    errors
}
