//! The box for typing or pasting boards, the file picker, and how the text was read.

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::field::use_id;
use super::markup::{Attribute, button, div, fold, hint, text, wrap};
use super::rules::goal_label;
use super::{Icon, file_input, menu, messages, options, text_field};
use crate::input::{Options, is_name};
use crate::job::Start;
use crate::link::Page;
use crate::notation::{grouped, join};
use crate::puzzle::Board;
use crate::web::app::{Action, FormProps, Purpose, load};
use crate::web::services::files::Text;
use crate::web::state::{Session, Source};

/// More boards than this are not written out in the box.
const MOST_WRITTEN: usize = 300;

/// A board as lines of aligned numbers.
fn grid(board: &Board) -> String {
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
    match session.sheet.rows.as_slice() {
        [only] if only.start.label.is_none() || session.link.page != Page::Compare => {
            grid(&only.start.board)
        }
        rows if rows.len() > MOST_WRITTEN => String::new(),
        rows => join(rows.iter().map(|row| line(&row.start)), "\n"),
    }
}

/// Draws the box. What the user types is read at once, and stays whether or not it can be read.
#[component]
pub(crate) fn BoardsInput(FormProps { session, act }: &FormProps) -> Html {
    let id = use_id();
    let source = session.source();
    let several = session.link.page == Page::Compare;
    // Reading takes a moment, in which the user may type on.
    let draft = use_mut_ref(|| None::<AttrValue>);
    let value = source.map_or_else(
        || written(session).into(),
        |source| {
            draft.borrow().clone().filter(|_| source.given.from_box).unwrap_or(source.text.clone())
        },
    );
    let kept = source.map(|source| source.given.options).unwrap_or_default();
    let oninput = act.reform(move |event: InputEvent| {
        let text = event.target_unchecked_into::<HtmlTextAreaElement>().value();
        let options = if text.trim().is_empty() { Options::default() } else { kept };
        let bytes = text.as_bytes().into();
        draft.replace(Some(text.into()));
        Action::Read(Text { file: None, bytes, options, from_box: true }, Purpose::Typing)
    });
    let invalid = source.is_some_and(|source| !source.reading.errors.is_empty());
    let rows = if several { 5 } else { session.size().height().clamp(4, 8) };
    let is_hidden =
        source.map_or(session.sheet.rows.len() > MOST_WRITTEN, |it| !it.given.bytes.is_empty());
    let placeholder = if is_hidden { "Too long to show here" } else { "1 2 3/4 5 6/0 7 8" };
    let note = format!("{id}-note");
    let labels = vec![
        text("label", "", if several { "Boards" } else { "Board" }).with("for", &id),
        file_button("Open a file", Purpose::Boards, act),
    ];
    let field = html! {
        <textarea id={&id} {value} rows={rows.to_string()} {placeholder} wrap="off" {oninput}
            spellcheck="false" autocomplete="off" autocapitalize="off"
            aria-invalid={invalid.to_string()} aria-describedby={note.clone()} />
    };
    let told = match source {
        Some(source) => account(session, source, act),
        None => hint("Type or paste, with 0 for the blank, or drop a file."),
    };
    let note = div("", vec![told]).with("id", &note).with("aria-live", "polite");
    div("field boards-input", vec![div("row spread", labels), field, note])
}

/// A button that picks a file.
pub(crate) fn file_button(words: &str, purpose: Purpose, act: &Callback<Action>) -> Html {
    let act = act.clone();
    let picker = file_input((move |file| load(file, purpose, act.clone())).into());
    wrap("label", "button small quiet file", vec![Icon::File.before(words), picker])
}

/// The class and the content of a notice that says how a text was read.
fn report(session: &Session, source: &Source, act: &Callback<Action>) -> (&'static str, Html) {
    let Source { given, reading, .. } = source;
    let tone = match (reading.errors.is_empty(), reading.warnings.is_empty()) {
        (false, _) => "notice bad",
        (true, false) => "notice warning",
        (true, true) => "notice",
    };
    let mut told = Vec::from_iter(given.file.as_ref().map(|file| text("b", "", file)));
    told.extend((!reading.starts.is_empty()).then(|| text("p", "", &reading.summary)));
    told.extend((!reading.errors.is_empty()).then(|| messages(&reading.errors)));
    let lists = [&reading.warnings, &reading.hints];
    told.extend(lists.into_iter().filter(|list| !list.is_empty()).map(|list| messages(list)));
    let lacks_goal =
        reading.goal.is_none() && reading.starts.first().is_some_and(|it| it.goal.is_none());
    let origin =
        session.goal_file().map(|file| text("p", "", &format!("The goal is from {file}.")));
    told.push(origin.unwrap_or_default());
    if lacks_goal && given.file.is_some() {
        told.push(file_button("Open a file with the goal", Purpose::Goal, act));
    }
    (tone, told.into_iter().collect())
}

/// How the latest file was read, for a screen so narrow that the box is out of view.
pub(crate) fn file_notice(session: &Session, act: &Callback<Action>) -> Option<Html> {
    let source = session.source().filter(|source| source.given.file.is_some())?;
    let (tone, told) = report(session, source, act);
    // The Goal field is out of view too.
    let goal = session.link.experiment.goal.as_ref();
    let goal = goal.map(|goal| text("p", "", &format!("Goal: {}", goal_label(goal))));
    let goal = goal.unwrap_or_default();
    Some(div("narrow-only", vec![div(tone, vec![told, goal])]).with("role", "status"))
}

/// How a text was read, with the means to have it read another way.
fn account(session: &Session, source: &std::rc::Rc<Source>, act: &Callback<Action>) -> Html {
    let Source { given: Text { options: chosen, .. }, reading, .. } = &**source;
    let chosen = *chosen;
    let reread = {
        let source = source.clone();
        act.reform(move |options| {
            Action::Read(Text { options, ..source.given.clone() }, Purpose::Boards)
        })
    };
    let choose_goal =
        reread.reform(move |place: String| Options { goal_in_file: place.parse().ok(), ..chosen });
    let enter_shape = {
        let reread = reread.clone();
        move |text: String| {
            let size = (!text.trim().is_empty()).then(|| text.parse()).transpose();
            let size = size.map_err(|error: crate::puzzle::BoardError| error.to_string())?;
            reread.emit(Options { size, ..chosen });
            Ok(())
        }
    };
    let count = reading.starts.len();
    let compare = (count > 1 && session.link.page != Page::Compare).then(|| {
        let label = format!("Compare all {} boards", grouped(count as u64));
        button("button small", label.into(), reread.reform(move |_| chosen))
    });
    let places =
        [("", "As the text says"), ("first", "The first board"), ("last", "The last board")];
    let place = chosen.goal_in_file.map(|place| place.to_string()).unwrap_or_default();
    let shape = chosen.size.map(|size| size.to_string()).unwrap_or_default();
    let ways = vec![
        menu("Goal in the text", &place, options(&places), "", choose_goal),
        text_field("Shape", shape, "Width x height, as 4x3", "", enter_shape.into()),
    ];
    let ways = fold("", "Read it another way", div("stack tight", ways));
    let (tone, told) = report(session, source, act);
    div("reading", vec![div(tone, vec![told, compare.unwrap_or_default(), ways])])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Size;

    #[test]
    fn the_boards_written_in_the_box_read_back_as_they_are() {
        let empty = Session::default().opened("#/compare", 0).0;
        for (width, height, count) in
            [(2, 2, 1), (4, 3, 1), (2, 8, 1), (16, 16, 1), (3, 2, 2), (4, 4, 5)]
        {
            let session = empty.shuffled(Size::new(width, height).unwrap(), count, 9);
            let source = Source::read_here(&written(&session));
            assert_eq!(empty.reading(source, true).link, session.link);
        }
    }

    #[test]
    fn labels_survive_the_box() {
        let odd = "label=Goal&board=1,2/0,3&label=7&board=0,2/1,3&label=1,2:%20%23x&board-goal=first&board=2,0/1,3";
        for query in ["preset=weighted-8", "preset=astar-15", &format!("board=1,2/3,0&{odd}")] {
            let session = Session::default().opened(&format!("#/compare?{query}"), 0).0;
            let edited = session.reading(Source::read_here(&(written(&session) + "\n")), true);
            assert_eq!(edited.link.experiment.starts, session.link.experiment.starts(), "{query}");
        }
    }
}
