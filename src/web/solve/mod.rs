//! The Solve page: one board, played by hand or solved by one method.
//!
//! The large board is the [`stage`]. Each [`mode`] puts a scene on it: [`playing`], [`editing`],
//! [`watching`] or [`following`].

mod editing;
mod examples;
mod filmstrip;
mod following;
mod go;
mod hands;
mod heading;
mod mode;
mod picture;
mod play;
mod playback;
mod playing;
mod setup;
mod sitting;
mod solution;
mod stage;
mod steps;
mod verify;
mod watching;
mod workings;

use yew::prelude::*;

use super::app::{Action, FormProps, PageProps};
use super::components::markup::{div, link, region, spoken, text};
use super::components::{RunCard, goal_offer, method_name, sentence, use_store};
use crate::job::{Status, Task};
use crate::link::{Link, Page, View};
use crate::report::{failure, headline};
use crate::search::Method;
use filmstrip::Filmstrip;
use go::Go;
use heading::{heading, mending};
use mode::Mode;
use play::{Draft, Game, mending_swap};
use setup::Setup;
use sitting::use_sitting;
use stage::{Scene, use_stage};
use steps::StepList;
use verify::Verify;
use watching::use_player;

/// The most cells of a board whose search can be traced.
const MOST_TRACED: usize = 25;

/// Draws the page.
#[component]
pub(super) fn SolvePage(PageProps { session, results, act }: &PageProps) -> Html {
    let (row, naming, asked) =
        (&session.sheet.rows[0], session.link.naming, Mode::of(&session.link));
    let (start, task) = (&row.start.board, row.task(0));
    let outcome = task.and_then(|task| results.lab().outcome(task).cloned());
    let solved = outcome.as_ref().is_some_and(|end| end.has_ended() && end.length() > Some(0));
    // A player who has not asked for the result is not shown it.
    let outcome = outcome.filter(|outcome| {
        asked.shows_solution() || matches!(outcome.status, Status::Running | Status::Unsolvable)
    });
    let ended = task.cloned().zip(outcome.clone().filter(|outcome| outcome.has_ended()));
    let announcement =
        ended.as_ref().and_then(|(task, end)| headline(task, end).or(failure(task, end)));
    let (solution, playback, on_cue) = use_player(ended, asked == Mode::Follow);
    let on_seek = following::seeker(solution.as_deref().filter(|_| asked == Mode::Follow), &on_cue);
    let position = playback.position;
    let mode = if asked.shows_solution() && solution.is_none() { Mode::Play } else { asked };

    let swap = task.and_then(|task| mending_swap(start, task.puzzle()));
    let coached = session.link.view.is_on("coach");
    let mut sitting = use_sitting(task, mode == Mode::Play, coached);
    if let Some(sitting) = sitting.as_mut().filter(|_| asked != Mode::Play) {
        // The link says that a game has begun, so that a reload doesn't give the solution away.
        let act = act.clone();
        sitting.on_gesture = sitting.on_gesture.reform(move |gesture| {
            act.emit(Action::Adjust(Box::new(|link| Mode::Play.put(link))));
            gesture
        });
    }
    let (kept, difficulty) = (use_store::<Option<Draft>>(), use_store());
    let draft = kept.quietly().take().filter(|_| mode == Mode::Edit);
    let draft = match draft.and_then(|draft| draft.moved_to(start)) {
        Some(draft) => draft,
        None if mode == Mode::Edit => editing::recall(start),
        None => Draft::of(start),
    };
    kept.quietly().replace((mode == Mode::Edit).then(|| draft.clone()));

    let mut scene = match (mode, &solution, &sitting) {
        (Mode::Edit, ..) => editing::scene(&draft, swap.is_none(), &kept, act),
        (Mode::Watch, Some(solution), _) => watching::scene(solution, playback, &on_cue),
        (Mode::Follow, Some(solution), _) => following::scene(solution, position, &on_cue),
        (.., Some(sitting)) => playing::scene(sitting, swap.is_none(), act),
        _ => Scene::of(start.clone()),
    };
    let swap = swap.filter(|_| !draft.entry.is_partial());
    scene.marks.extend(swap.into_iter().flatten().map(|cell| (start.tiles()[cell], "lit")));
    let shown = if mode == Mode::Edit { start.clone() } else { scene.board.clone() };

    let game = sitting.map(|sitting| sitting.game).filter(|_| mode == Mode::Play);
    let is_won = game.as_ref().is_some_and(Game::is_won);
    let go = Go {
        from: game.map(|game| game.board).filter(|board| !is_won && board != start),
        is_won,
        mode: match asked {
            // There will be nothing to show, and the entry needs checking.
            Mode::Edit if swap.is_some() => Mode::Edit,
            // Whoever enters a board is likely to have the real puzzle in hand.
            Mode::Follow | Mode::Edit => Mode::Follow,
            Mode::Play | Mode::Watch => Mode::Watch,
        },
        has_solution: solved && outcome.is_none(),
        ready: task.is_some() && !session.is_unread() && !draft.entry.is_partial(),
    };
    let traceable = task.zip(outcome.as_ref()).is_some_and(|(task, outcome)| {
        let small = start.size().cells() <= MOST_TRACED;
        small && task.method != Method::Auto && outcome.status != Status::Unsolvable
    });
    let trace = traceable.then(|| {
        let view = View::default();
        let href = Link { page: Page::Trace, view, ..Link::clone(&session.link) }.to_string();
        link("button small unembedded", href, "Trace this search".into())
    });
    let problem = match &row.tasks {
        Err(error) => spoken("alert", "notice bad", &sentence(&error.to_string())),
        Ok(_) if session.is_unread() => text(
            "p",
            "notice warning",
            "The text in the Board box is not a board yet. The note under it says why.",
        ),
        Ok(_) => Html::default(),
    };
    let run = task.zip(outcome.as_deref()).map(|(task, outcome)| {
        let (title, actions) =
            (method_name(&task.method, &task.method.title()), Vec::from_iter(trace));
        RunCard {
            task,
            outcome: Some(outcome),
            naming,
            title,
            figures: &RunCard::COUNTERS,
            actions,
        }
        .view()
    });
    let steps = solution
        .clone()
        .map(|solution| html! { <StepList {solution} {position} {naming} {on_seek} /> });
    let form = FormProps { session: session.clone(), act: act.clone() };
    let result = vec![
        heading(&form, difficulty, is_won),
        goal_offer(session, act),
        task.zip(swap).map(|(task, swap)| mending(task, swap, act)).unwrap_or_default(),
        go.button(outcome.as_deref(), asked, act),
        spoken("status", "visually-hidden", &announcement.unwrap_or_default()),
        problem,
        run.unwrap_or_else(examples::view),
        steps.unwrap_or_default(),
    ];
    let stage = use_stage(scene, mode, solved, task.map(Task::puzzle), act);
    let (result, setup) =
        (region("card result", "Result", result), html! { <Setup ..form.clone() /> });
    let audit = session.tab(Page::Heuristics).to_string();
    let parts = [
        Some(div("solve", vec![stage, result, setup])),
        task.map(|task| workings::view(start, &shown, task.puzzle(), audit)),
        solution.map(|solution| html! { <Filmstrip {solution} {naming} /> }),
        Some(html! { <Verify ..form /> }),
    ];
    parts.into_iter().map(Option::unwrap_or_default).collect()
}
