//! Boards in JSON and JSON Lines, and in Python's dictionaries, which are nearly JSON.

use serde::de::IgnoredAny;

use super::found::{Found, Slot, clipped};
use super::json_text::{self, children, plain_text, strict};
use super::plain;
use super::vocabulary::{self, Field, Role};
use crate::puzzle::{CostModel, Goal, MAX_CELLS, Size};

/// How deep inside other values a board may lie.
const MAX_DEPTH: usize = 12;

/// Reads a text as JSON, if it has quoted keys or is one valid array.
pub(super) fn find(text: &str, size: Option<Size>) -> Option<Found> {
    let keyed = text.contains('{')
        && text.match_indices(':').any(|(at, _)| text[..at].trim_end().ends_with(['"', '\'']));
    let start = if keyed {
        let first = text.lines().find(|line| line.trim_start().starts_with(['{', '[']))?;
        offset_in(text, first)
    } else if text.trim_start().starts_with('[') && serde_json::from_str::<IgnoredAny>(text).is_ok()
    {
        0
    } else {
        return None;
    };
    let (above, text) = text.split_at(start);
    let text = strict(text);
    let found = Found { form: "from JSON".to_owned(), ..plain::preamble(above, size) };
    let mut walk = Walk { text: &text, offset: 0, line: 1 + above.matches('\n').count(), found };
    let context = Context { size, ..Context::default() };
    let is_record = |line: &&str| line.starts_with('{') && line.trim_end().ends_with('}');
    let filled = || text.lines().filter(|line| !line.trim().is_empty());
    if 2 * filled().filter(is_record).count() >= filled().count()
        && !text.trim_start().starts_with('[')
    {
        // Each line stands alone, so a broken one costs only itself.
        filled().for_each(|line| walk.documents(line, &context));
    } else {
        walk.documents(&text, &context);
    }
    Some(walk.found)
}

/// Where a slice of a text begins in it.
fn offset_in(text: &str, slice: &str) -> usize {
    slice.as_ptr().addr() - text.as_ptr().addr()
}

/// A key, a name or a setting as plain text.
fn short_text(value: &str) -> String {
    clipped(&plain_text(value)).to_owned()
}

/// Whether an array is one board, as cells or as rows, rather than a list of boards.
fn is_one_board(array: &str) -> bool {
    let is_cell =
        |item: &str| !item.starts_with(['[', '{']) && (!item.starts_with('"') || item.len() <= 5);
    if children(array).next().is_some_and(is_cell) {
        return true;
    }
    // The rows of a grid hold different tiles. Boards in a list hold the same ones over again.
    let (mut tiles, mut longest) = (Vec::new(), 0);
    for (index, item) in children(array).enumerate() {
        if index > Size::MAX_SIDE
            || item.contains(['{', '/'])
            || item[1..].contains('[')
            || item.len() > 1 << 12
        {
            return false;
        }
        let numbers = || item.split(|c: char| !c.is_ascii_digit()).filter(|word| !word.is_empty());
        longest = longest.max(numbers().count());
        for number in numbers() {
            // No board has more tiles than this, so there is no need to count on.
            if tiles.len() <= MAX_CELLS && !tiles.contains(&number) {
                tiles.push(number);
            }
        }
    }
    longest >= 2 && 2 * tiles.len() >= 3 * longest
}

/// What the objects around a value say about the boards in it.
#[derive(Clone, Debug, Default)]
struct Context {
    size: Option<Size>,
    goal: Option<Result<Goal, String>>,
    cost: Option<Result<CostModel, String>>,
    label: Option<String>,
    is_result: bool,
    /// Whether the value must be a board. Otherwise it may be anything, and is one if it looks it.
    is_optional: bool,
    depth: usize,
}

/// A walk through a JSON text, from its start to its end.
struct Walk<'a> {
    text: &'a str,
    /// How far lines have been counted, and the line there.
    offset: usize,
    line: usize,
    found: Found,
}

impl<'a> Walk<'a> {
    /// The line of a value that comes no earlier than the last one asked for.
    fn line_of(&mut self, value: &str) -> usize {
        let offset = offset_in(self.text, value).max(self.offset);
        self.line += self.text[self.offset..offset].matches('\n').count();
        self.offset = offset;
        self.line
    }

    /// Reads the values that follow each other in a part of the text, up to the first broken one.
    fn documents(&mut self, part: &'a str, context: &Context) {
        let first_line = self.line_of(part);
        let mut stream = serde_json::Deserializer::from_str(part).into_iter::<IgnoredAny>();
        let mut start = 0;
        while let Some(outcome) = stream.next().filter(|_| !self.found.is_overfull()) {
            if let Err(error) = outcome {
                let text = error.to_string();
                let cause = text.split(" at line ").next().unwrap_or_default();
                let cause = cause.replace("EOF", "it ends too soon");
                let message =
                    format!("the JSON is broken ({cause}): check its quotes, commas and brackets");
                let last = part.trim_end().lines().count().max(1);
                self.found
                    .slots
                    .push(Slot::bad(first_line + error.line().clamp(1, last) - 1, message));
                return;
            }
            let end = stream.byte_offset();
            self.value(part[std::mem::replace(&mut start, end)..end].trim_start(), context);
        }
    }

    /// Reads the boards in any value.
    fn value(&mut self, value: &'a str, context: &Context) {
        if context.depth > MAX_DEPTH || self.found.is_overfull() {
            return;
        }
        let inner = || Context { depth: context.depth + 1, ..context.clone() };
        if value.starts_with('{') {
            self.object(value, inner());
        } else if value.starts_with('[') && !is_one_board(value) {
            let inner = inner();
            for item in children(value) {
                self.value(item, &inner);
                if self.found.is_overfull() {
                    break;
                }
            }
        } else {
            self.board(value, context);
        }
    }

    /// Reads a value that is one board.
    fn board(&mut self, value: &'a str, context: &Context) {
        let text = match value.strip_prefix('[').map(str::trim_start) {
            // Rows that are strings: `["1 2 3", "4 5 6", "7 8 0"]`.
            Some(rest) if rest.starts_with('"') && children(value).all(|row| row.len() > 5) => {
                children(value).map(plain_text).collect::<Vec<_>>().join("/")
            }
            _ => plain_text(value),
        };
        let slot = plain::one_board(&text, context.size, self.line_of(value));
        let numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|word| !word.is_empty());
        let looks_like_one = numbers.count() >= 8 && !text.contains(char::is_alphabetic);
        if context.is_optional
            && !looks_like_one
            && (slot.board.is_err() || !value.starts_with(['[', '"']))
        {
            return;
        }
        let slot = slot.with_rules(context.goal.clone(), context.cost.clone());
        let slot = Slot { label: context.label.clone(), ..slot };
        if context.is_result {
            self.found.push_result(slot);
        } else {
            self.found.slots.push(slot);
        }
    }

    /// Reads an object: first what it says about its boards, then the boards.
    fn object(&mut self, object: &'a str, mut context: Context) {
        let members = || json_text::members(object).map(|(key, value)| (short_text(key), value));
        let known = |(key, value): (String, &'a str)| {
            let is_verdict = vocabulary::is_weak(&key) && !value.starts_with('[');
            Some((vocabulary::field(&key).filter(|_| value != "null" && !is_verdict)?, value))
        };
        let fields: Vec<(Field, &str)> = members().filter_map(known).collect();
        let all = |field| fields.iter().filter(move |pair| pair.0 == field).map(|pair| pair.1);
        let get = |field| all(field).next();
        let side = |field| get(field)?.parse().ok();
        let size = side(Field::Width).zip(side(Field::Height));
        context.size =
            context.size.or(size.and_then(|(width, height)| Size::new(width, height).ok()));
        context.is_result |= get(Field::Method).is_some();
        context.label = get(Field::Name).or(get(Field::Index)).map(short_text).or(context.label);
        if let Some(goal) = get(Field::Role(Role::Goal)) {
            context.goal = Some(plain::one_goal(&plain_text(goal), context.size));
        }
        let named_cost = get(Field::Cost).filter(|cost| ["\"unit\"", "\"tile\""].contains(cost));
        if let Some(cost) = get(Field::CostModel).or(named_cost) {
            let cost = short_text(cost).trim_matches(['[', ']']).parse::<CostModel>();
            context.cost = Some(cost.map_err(|error| error.to_string()));
        }

        // A small number under `puzzle` or `start` is an id or a time.
        let holds_boards = |value: &&str| value.starts_with(['[', '{', '"']) || value.len() >= 8;
        let keys = [Field::Role(Role::Start), Field::Board, Field::Tiles];
        let line = self.line_of(object);
        if let Some(key) = keys.into_iter().find(|&key| all(key).any(|v| holds_boards(&v))) {
            let context = Context { is_optional: false, ..context };
            all(key).filter(holds_boards).for_each(|value| self.value(value, &context));
            return;
        }
        // No key names the boards, so each key may be the name of one: `{"easy": [...]}`.
        let before = self.found.slots.len();
        for (key, value) in
            members().filter(|(key, _)| vocabulary::field(key).is_none_or(|f| f == Field::Name))
        {
            let is_list = value.starts_with('[') && !is_one_board(value);
            let label = if is_list { None } else { Some(key) };
            self.value(value, &Context { label, is_optional: true, ..context.clone() });
        }
        if self.found.slots.len() > before || context.is_optional || context.is_result {
            return;
        }
        // Only an object that holds nothing else gives the goal of the whole text.
        if let (Some(Ok(Goal::Board(goal))), 1, 1) =
            (context.goal, context.depth, members().count())
        {
            self.found.slots.push(Slot { role: Some(Role::Goal), ..Slot::new(line, Ok(goal)) });
        } else {
            let message = "this object has no board: put one under the key \"start\" or \"board\"";
            self.found.slots.push(Slot::bad(line, message));
        }
    }
}
