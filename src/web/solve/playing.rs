//! The stage while tiles are slid by hand: the tally, the tools and the advice.

use yew::prelude::*;

use super::picture;
use super::play::Gesture;
use super::sitting::Sitting;
use super::stage::{Scene, going};
use crate::notation::{counted, grouped};
use crate::web::app::Action;
use crate::web::components::markup::{Attribute, button, div, spoken, text, wrap};
use crate::web::components::{Forward, Icon};

/// The scene of a game. One that is not `solvable` can be played, but not advised on.
pub(super) fn scene(sitting: &Sitting, solvable: bool, act: &Callback<Action>) -> Scene {
    let Sitting { game, advice, coached, on_gesture } = sitting;
    let coached = *coached;
    let tool = |icon: Icon, label, enabled, gesture| {
        icon.button(label, enabled, on_gesture.reform(move |()| gesture))
    };
    let toggle = act
        .reform(move |_| Action::edit(move |link| link.view.set("coach", (!coached).then_some(1))));
    let words = match () {
        () if game.blocked => "Only a tile in the blank's row or column can slide.".to_owned(),
        () if !solvable => {
            "No sliding can solve this board, until the two marked tiles are swapped.".to_owned()
        }
        () if !advice.lines.is_empty() => advice.lines.join("\n"),
        () if game.moves == 0 => {
            "Slide tiles by press, swipe or arrow keys. Green ones are at home.".to_owned()
        }
        () => String::new(),
    };
    let (size, blank) = (game.board.size(), game.board.blank());
    let advised = solvable && !game.is_won();
    let priced = game.puzzle.uniform_cost() != Some(1);
    let clock = format!("{}:{:02}", game.seconds / 60, game.seconds % 60);
    let tally = vec![
        text("b", "", &counted(game.moves, "move")),
        if priced {
            text("b", "", &format!("Cost {}", grouped(game.cost)))
        } else {
            Html::default()
        },
        text("span", "", &clock).with("role", "timer").with("aria-label", "Time"),
    ];
    let tools = vec![
        tool(Icon::Undo, "Undo", game.moves > 0, Gesture::Undo),
        tool(Icon::Redo, "Redo", game.can_redo(), Gesture::Redo),
        tool(Icon::First, "Start again", game.moves > 0 || game.can_redo(), Gesture::Restart),
        picture::button(act),
        button(
            "button",
            "Hint".into(),
            on_gesture.forward(move |_| advised.then_some(Gesture::Hint)),
        )
        .flag("aria-disabled", !advised),
        button("button", "Coach".into(), toggle)
            .flag("aria-pressed", coached)
            .with("title", "Shows what best play still needs, and marks wasted moves"),
    ];
    let blank =
        format!("The blank is at row {}, column {}.", size.row(blank) + 1, size.column(blank) + 1);
    let parts = vec![
        wrap("p", "tally", tally),
        div("tools", tools).with("role", "group").with("aria-label", "Game"),
        spoken("status", if advice.lines.is_empty() { "advice" } else { "advice spoken" }, &words),
        text("p", "visually-hidden", &blank).with("aria-live", "polite"),
    ];
    let under = div(if game.is_won() { "playing won" } else { "playing" }, parts);
    let mut marks: Vec<_> = advice.wasteful.iter().map(|&tile| (tile, "wasteful")).collect();
    marks.extend(advice.hint.map(going));
    Scene { marks, on_gesture: Some(on_gesture.clone()), under, ..Scene::of(game.board.clone()) }
}
