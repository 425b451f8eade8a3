//! The card in which the puzzle and the method are chosen.

use yew::prelude::*;

use super::times::scramble;
use crate::web::components::{BoardsInput, FormProps, method_picker, rules, settings, size_menu};
use crate::web::state::Action;

/// Draws the card.
#[component]
pub(super) fn SolveSetup(FormProps { session, act }: &FormProps) -> Html {
    let on_choose = act.reform(|it| Action::edit(|link| link.experiment.methods = vec![it]));
    html! {
        <section class="card stack setup" aria-label="Puzzle and method">
            <BoardsInput {session} {act} />
            {size_menu(session.size(), act.reform(Action::Shuffle))}
            {rules(session, act)}
            {method_picker(&session.table.methods[0].0, on_choose)}
            {settings(session, act)}
            {session.task().map(|task| scramble(task.puzzle().goal(), session.link.naming, act))}
        </section>
    }
}
