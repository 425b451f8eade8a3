//! The Solve button.

use yew::prelude::*;

use crate::job::{Outcome, Status, Task};
use crate::link::Link;
use crate::puzzle::Board;
use crate::search::Method;
use crate::web::components::Icon;
use crate::web::state::solve::Mode;
use crate::web::state::{Action, is_settled};

/// All that decides what the button says and does.
pub(super) struct SolveButton<'a> {
    /// The run that is shown.
    pub run: Option<(&'a Task, &'a Outcome)>,
    /// The board that a game has reached, to solve in place of the start.
    pub from: Option<Board>,
    /// Whether a game has reached the goal.
    pub is_won: bool,
    /// The link's mode.
    pub asked: Mode,
    pub is_solvable: bool,
    pub has_hidden_solution: bool,
    pub is_ready: bool,
}

impl SolveButton<'_> {
    /// Solve, Stop, Go on or Solve again. It is one element throughout, so that it keeps the keyboard's focus.
    pub fn view(self, act: &Callback<Action>) -> Html {
        let Self { run, from, asked, has_hidden_solution, .. } = self;
        let outcome = run.map(|(_, outcome)| outcome);
        // Only `auto` can take up what it had found.
        let can_go_on = run.is_some_and(|(task, outcome)| {
            task.method == Method::Auto && outcome.moves.is_some() && !is_settled(outcome)
        });
        let running = outcome.is_some_and(|outcome| !outcome.has_ended());
        let (class, icon, label) = match outcome {
            Some(_) if running => ("button large stop", Icon::STOP, "Stop"),
            _ if from.is_some() => ("button large primary", Icon::PLAY, "Solve from here"),
            None if self.is_won => ("button large", Icon::PLAY, "Watch the solver"),
            Some(end) if end.status == Status::Unsolvable => ("button", Icon::PLAY, "Solve"),
            None => ("button large primary", Icon::PLAY, "Solve"),
            Some(_) if can_go_on => ("button large", Icon::PLAY, "Go on"),
            Some(_) => ("button", Icon::PLAY, "Solve again"),
        };
        let mode = match asked {
            // There will be nothing to show, and the entry needs checking.
            Mode::Edit if !self.is_solvable => Mode::Edit,
            // Whoever enters a board is likely to have the real puzzle in hand.
            Mode::Follow | Mode::Edit => Mode::Follow,
            Mode::Play | Mode::Watch | Mode::Review => Mode::Watch,
        };
        let onclick = act.reform(move |_| {
            let (shows_only, from) = (has_hidden_solution && from.is_none(), from.clone());
            let change = move |link: &mut Link| {
                if mode != asked {
                    mode.put(link);
                }
                from.into_iter().for_each(|board| link.experiment.starts = vec![board.into()]);
            };
            match () {
                () if running => Action::Stop,
                () if shows_only => Action::edit(change),
                () => Action::run_edited(change),
            }
        });
        let disabled = !self.is_ready && !running;
        html! { <button {class} {disabled} {onclick}>{icon.view()}{label}</button> }
    }
}
