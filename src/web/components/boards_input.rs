//! The box for typing or pasting boards, and how its text was read.

use std::rc::Rc;

use yew::prelude::*;

use super::field::{TextField, menu, optional, parsed, text_of};
use super::file_picker::file_button;
use super::notice::messages;
use super::props::FormProps;
use super::rules::goal_label;
use crate::input::{ReadOptions, is_name};
use crate::job::Start;
use crate::link::Page;
use crate::notation::{grouped, join};
use crate::puzzle::{Board, Goal, Size};
use crate::web::state::{Action, GivenText, Purpose, Session, Source};

/// More boards than this are not written out in the box.
const MOST_WRITTEN: usize = 300;

/// A board as lines of aligned numbers, or of its goal's faces.
fn grid(board: &Board, goal: &Goal) -> String {
    if let Goal::Faces(faces) = goal
        && goal.size() == Some(board.size())
    {
        return faces.spell(board).replace('/', "\n");
    }
    let width = (board.size().cells() - 1).to_string().len();
    join(board.rows().map(|row| join(row.iter().map(|tile| format!("{tile:width$}")), " ")), "\n")
}

/// A start on one line, after its label if that would read back.
fn line(Start { board, label, .. }: &Start) -> String {
    match label {
        Some(label) if is_name(label) => format!("{label}: {board}"),
        _ => board.to_string(),
    }
}

/// The experiment's boards as a text that reads back as them.
fn written(session: &Session) -> String {
    match session.table.rows.as_slice() {
        [only] if only.start.label.is_none() || session.link.page != Page::Compare => {
            grid(&only.start.board, &session.link.experiment.goal())
        }
        rows if rows.len() > MOST_WRITTEN => String::new(),
        rows => join(rows.iter().map(|row| line(&row.start)), "\n"),
    }
}

/// Draws the box. What the user types is read at once, and stays whether or not it can be read.
#[component]
pub(crate) fn BoardsInput(FormProps { session, act }: &FormProps) -> Html {
    let (source, several) = (session.source(), session.link.page == Page::Compare);
    // Reading takes a moment, in which the user may type on.
    let typed = use_mut_ref(String::new);
    let value = match source {
        Some(source) if source.given.from_box && !typed.borrow().is_empty() => {
            typed.borrow().clone()
        }
        Some(source) => source.shown.clone(),
        None => written(session),
    };
    let kept = source.map(|source| source.given.options).unwrap_or_default();
    let goal = session.link.experiment.goal();
    let faces = if let Goal::Faces(faces) = goal { Some(faces) } else { None };
    let blank = if faces.is_some() { "_" } else { "0" };
    let oninput = act.reform(move |event: InputEvent| {
        let text = text_of(&event);
        if let Some(board) = faces.as_ref().and_then(|faces| faces.board(&text).ok()) {
            return Action::Spell(board);
        }
        let options = if text.trim().is_empty() { ReadOptions::default() } else { kept };
        let given = GivenText { options, from_box: true, ..GivenText::pasted(&text) };
        typed.replace(text);
        Action::Read(given, Purpose::Typing)
    });
    let invalid = source.is_some_and(|source| !source.reading.errors.is_empty());
    let rows = if several { 5 } else { session.size().height().clamp(4, 8) };
    let is_hidden =
        source.map_or(session.table.rows.len() > MOST_WRITTEN, |it| !it.given.bytes.is_empty());
    let placeholder = if is_hidden { "Too long to show here" } else { "1 2 3/4 5 6/0 7 8" };
    html! {
        <div class="field boards-input">
            <div class="row spread">
                <label for="boards">{if several { "Boards" } else { "Board" }}</label>
                {file_button("Open a file", Purpose::Boards, act)}
            </div>
            <textarea id="boards" {value} rows={rows.to_string()} {placeholder} wrap="off" {oninput}
                spellcheck="false" autocomplete="off" autocapitalize="off"
                aria-invalid={invalid.to_string()} aria-describedby="boards-note" />
            <div id="boards-note" aria-live="polite">
                if let Some(source) = source {
                    <div class="reading">{notice(session, source, act, rereading(session, source, act))}</div>
                } else {
                    <p class="hint">{format!("Type or paste, with {blank} for the blank, or drop a file.")}</p>
                }
            </div>
        </div>
    }
}

/// How the latest file was read, for a screen so narrow that the box and the goal are out of view.
pub(crate) fn file_notice(session: &Session, act: &Callback<Action>) -> Option<Html> {
    let source = session.source().filter(|source| source.given.file.is_some())?;
    let goal = session.link.experiment.goal.as_ref().map(goal_label);
    let goal = html! { if let Some(goal) = goal { <p>{format!("Goal: {goal}")}</p> } };
    Some(
        html! { <div class="narrow-only" role="status">{notice(session, source, act, goal)}</div> },
    )
}

/// The notice that says how a text was read, with `more` at its end.
fn notice(session: &Session, source: &Source, act: &Callback<Action>, more: Html) -> Html {
    let (Source { given, reading, .. }, chosen) = (source, source.given.options);
    let class = match (reading.errors.is_empty(), reading.warnings.is_empty()) {
        (false, _) => "notice bad",
        (true, false) => "notice warning",
        (true, true) => "notice",
    };
    let lacks_goal =
        reading.goal.is_none() && reading.starts.first().is_some_and(|it| it.goal.is_none());
    html! {
        <div {class}>
            if let Some(file) = &given.file { <b>{file}</b> }
            if !reading.starts.is_empty() { <p>{&reading.summary}</p> }
            {messages(&reading.errors)}{messages(&reading.warnings)}
            if !reading.alternatives.is_empty() {
                <div class="row">
                    for &other in &reading.alternatives {
                        <button class="button small" onclick={reread(source, act).reform(move |_| other.applied_to(chosen))}>
                            {format!("Read it {other}")}
                        </button>
                    }
                </div>
            }
            if let Some(file) = session.goal_file() { <p>{format!("The goal is from {file}.")}</p> }
            if lacks_goal && given.file.is_some() {
                {file_button("Open a file with the goal", Purpose::Goal, act)}
            }
            {more}
        </div>
    }
}

/// Has a text read again, with other options.
fn reread(source: &Source, act: &Callback<Action>) -> Callback<ReadOptions> {
    let given = Rc::clone(&source.given);
    act.reform(move |options| {
        Action::Read(GivenText { options, ..GivenText::clone(&given) }, Purpose::Boards)
    })
}

/// The means to have a text read another way.
fn rereading(session: &Session, source: &Source, act: &Callback<Action>) -> Html {
    let (reread, chosen) = (reread(source, act), source.given.options);
    let places = [
        ("", "As the text says"),
        ("first", "The first board"),
        ("last", "The last board"),
        ("none", "None: all are starts"),
    ];
    let places = places.map(|(value, label)| (value.to_owned(), label));
    let place = chosen.goal_in_file.map(|place| place.to_string()).unwrap_or_default();
    let on_place = reread
        .reform(move |place: String| ReadOptions { goal_in_file: place.parse().ok(), ..chosen });
    let on_enter =
        parsed(optional::<Size>, reread.reform(move |size| ReadOptions { size, ..chosen }));
    let value = chosen.size.map(|size| size.to_string()).unwrap_or_default();
    let count = source.reading.starts.len() as u64;
    html! {
        <>
            if count > 1 && session.link.page != Page::Compare {
                <button class="button small" onclick={reread.reform(move |_| chosen)}>
                    {format!("Compare all {} boards", grouped(count))}
                </button>
            }
            <details>
                <summary>{"Read it another way"}</summary>
                <div class="stack tight">
                    {menu("Goal in the text", place, places, "", on_place)}
                    <TextField label="Shape" {value} placeholder="Width x height, as 4x3" {on_enter} />
                </div>
            </details>
        </>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_boards_written_in_the_box_read_back_as_they_are() {
        let empty = Session::at("#/compare");
        for (size, count) in
            [("2x2", 1), ("4x3", 1), ("2x8", 1), ("16x16", 1), ("3x2", 2), ("4x4", 5)]
        {
            let board =
                |seed| empty.shuffled(size.parse().unwrap(), seed).table.rows[0].start.clone();
            let mut link = empty.tab(Page::Compare);
            link.experiment.starts = (0..count).map(board).collect();
            let source = Source::read_here(&written(&empty.showing(link.clone())));
            assert_eq!(*empty.with_boards_of(source, true).link, link);
        }
    }

    #[test]
    fn labels_survive_the_box() {
        let odd = "label=Goal&board=1,2/0,3&label=7&board=0,2/1,3&label=1,2:%20%23x&board-goal=first&board=2,0/1,3";
        for query in ["preset=weighted-8", "preset=astar-15", &format!("board=1,2/3,0&{odd}")] {
            let session = Session::at(&format!("#/compare?{query}"));
            let edited =
                session.with_boards_of(Source::read_here(&(written(&session) + "\n")), true);
            assert_eq!(edited.link.experiment.starts, session.link.experiment.starts(), "{query}");
        }
    }
}
