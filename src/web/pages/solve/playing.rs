//! The stage while tiles are slid by hand: the tally, the tools and the advice.

use gloo::timers::callback::Interval;
use gloo::utils::document;
use yew::prelude::*;

use super::stage::{StageInput, StageScene, going};
use super::times::{Clock, now};
use crate::notation::{counted, grouped};
use crate::web::components::{Forward, Icon, use_local};
use crate::web::pool::use_service;
use crate::web::services::play::Coach;
use crate::web::state::Action;
use crate::web::state::solve::{Advice, Game, Gesture, LONGEST_REVIEW, SolveAction, put_review};

/// Ticks the game's clock while it `is_running` and the page is in view.
#[hook]
pub(super) fn use_clock(is_running: bool, send: &Callback<SolveAction>) {
    let tick = send.forward(|()| (!document().hidden()).then(|| SolveAction::Tick(now())));
    use_effect_with(is_running, |&is_running| {
        let clock = is_running.then(|| Interval::new(1000, move || tick.emit(())));
        || drop(clock)
    });
}

/// What to tell the player of a game, from what the coach has found so far.
#[hook]
pub(super) fn use_advice(game: Option<&Game>, coached: bool) -> Advice {
    let heard = use_local((), None);
    let coach = use_service::<Coach>(heard.on(|heard, answer| *heard = Some(answer)));
    // After a fault, the next move or hint asks again.
    let question = game.map(|game| (game.puzzle.clone(), Advice::needs(game, coached)));
    let question = question.filter(|(_, boards)| !boards.is_empty());
    let is_asking = question.is_some();
    use_effect_with((question, game.map(|game| game.hints)), move |(question, _)| {
        question.iter().for_each(|question| coach.ask(question));
    });
    let Some(game) = game else { return Advice::default() };
    match &*heard.get() {
        Some(Ok((puzzle, known))) if *puzzle == game.puzzle => Advice::on(game, coached, known),
        Some(Err(fault)) if is_asking => {
            let mut advice = Advice::on(game, coached, &[]);
            advice.lines.truncate(usize::from(game.is_won()));
            advice.lines.push(fault.to_string());
            advice
        }
        _ => Advice::on(game, coached, &[]),
    }
}

/// The button that leads to the review of a game, once it is won.
pub(super) fn review_button(game: &Game, act: &Callback<Action>) -> Option<Html> {
    let moves = game.is_won().then(|| game.played())?;
    if moves.len() > LONGEST_REVIEW {
        let most = counted(LONGEST_REVIEW, "move");
        return Some(
            html! { <p class="hint">{format!("Only a game of up to {most} can be reviewed.")}</p> },
        );
    }
    let onclick = act.reform(move |_| {
        let moves = moves.clone();
        Action::edit(move |link| put_review(link, &moves))
    });
    Some(html! { <button class="button large" {onclick}>{"Review your game"}</button> })
}

/// The scene of a game. One that is not `solvable` can be played, but not advised on.
pub(super) fn scene(
    game: &Game,
    advice: &Advice,
    coached: bool,
    solvable: bool,
    picture_button: Html,
    act: &Callback<Action>,
) -> StageScene {
    let play = act.reform(|gesture| Action::Solve(SolveAction::Play(gesture, now())));
    let tool =
        |icon: Icon, label, enabled, it| icon.button(label, enabled, play.reform(move |()| it));
    let lines = advice.lines.join("\n");
    let words = match () {
        () if game.blocked => "Only a tile in the blank's row or column can slide.",
        () if !solvable => {
            "No sliding can solve this board, until the two marked tiles are swapped."
        }
        () if lines.is_empty() && game.moves == 0 => {
            "Slide tiles by press, swipe or arrow keys. Green ones are at home."
        }
        () => &lines,
    };
    let (size, blank) = (game.board.size(), game.board.blank());
    let (row, column) = (size.row(blank) + 1, size.column(blank) + 1);
    let advised = solvable && !game.is_won();
    let controls = html! {
        <div class={classes!("playing", game.is_won().then_some("won"))}>
            <p class="tally">
                <b>{counted(game.moves, "move")}</b>
                if game.puzzle.uniform_cost() != Some(1) { <b>{"Cost "}{grouped(game.cost)}</b> }
                <Clock watch={game.watch} is_running={game.is_under_way()} />
            </p>
            <div class="tools" role="group" aria-label="Game">
                {tool(Icon::UNDO, "Undo", game.moves > 0, Gesture::Undo)}
                {tool(Icon::REDO, "Redo", game.can_redo(), Gesture::Redo)}
                {tool(Icon::FIRST, "Start again", game.moves > 0 || game.can_redo(), Gesture::Restart)}
                {picture_button}
                <button class="button" aria-disabled={(!advised).to_string()}
                    onclick={play.forward(move |_| advised.then_some(Gesture::Hint))}>{"Hint"}</button>
                <button class="button" aria-pressed={coached.to_string()}
                    title="Shows what best play still needs, and marks wasted moves"
                    onclick={act.reform(move |_| Action::set_key("coach", (!coached).then_some(1)))}>
                    {"Coach"}
                </button>
            </div>
            <p role="status" class={classes!("advice", (!lines.is_empty()).then_some("spoken"))}>{words}</p>
            <p class="visually-hidden" aria-live="polite">
                {format!("The blank is at row {row}, column {column}.")}
            </p>
        </div>
    };
    let wasteful = advice.wasteful.iter().map(|&tile| (tile, "wasteful"));
    let (marks, input) =
        (wasteful.chain(advice.hint.map(going)).collect(), StageInput::Sliding(play));
    StageScene { marks, input, controls, ..StageScene::of(game.board.clone()) }
}
