//! The Solve button.

use yew::prelude::*;

use super::mode::Mode;
use crate::job::{Outcome, Status};
use crate::puzzle::Board;
use crate::web::app::Action;
use crate::web::components::Icon;
use crate::web::components::markup::{Attribute, button};

/// What the Solve button will do.
pub(super) struct Go {
    /// The board that a game has reached, to solve in place of the start.
    pub from: Option<Board>,
    /// Whether a game has reached the goal.
    pub is_won: bool,
    /// How the solution will be shown.
    pub mode: Mode,
    /// Whether the start has a solution that is only hidden.
    pub has_solution: bool,
    pub ready: bool,
}

impl Go {
    /// Solve, Stop or Solve again. It is one element throughout, so that it keeps the keyboard's
    /// focus.
    pub fn button(self, outcome: Option<&Outcome>, asked: Mode, act: &Callback<Action>) -> Html {
        let Self { from, is_won, mode, has_solution, ready } = self;
        let running = outcome.is_some_and(|outcome| !outcome.has_ended());
        let (class, icon, label) = match outcome {
            Some(_) if running => ("button large stop", Icon::Stop, "Stop"),
            _ if from.is_some() => ("button large primary", Icon::Play, "Solve from here"),
            None if is_won => ("button large", Icon::Play, "Watch the solver"),
            Some(end) if end.status == Status::Unsolvable => ("button", Icon::Play, "Solve"),
            None => ("button large primary", Icon::Play, "Solve"),
            Some(_) => ("button", Icon::Play, "Solve again"),
        };
        let act = act.clone();
        let onclick = move |_| {
            if running {
                return act.emit(Action::Stop);
            }
            let (from, run) = (from.clone(), from.is_some() || !has_solution);
            if from.is_some() || mode != asked {
                act.emit(Action::edit(move |link| {
                    mode.put(link);
                    from.into_iter().for_each(|board| link.experiment.starts = vec![board.into()]);
                }));
            }
            if run {
                act.emit(Action::Run);
            }
        };
        let go = button(class, icon.before(label), onclick.into());
        if ready || running { go } else { go.with("disabled", "") }
    }
}
