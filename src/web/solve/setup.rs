//! The card in which the puzzle and the method are chosen.

use yew::prelude::*;

use crate::web::app::{Action, FormProps};
use crate::web::components::{BoardsInput, MethodPicker, Rules, Settings, SizeMenu};

/// Draws the card.
#[component]
pub(super) fn Setup(props: &FormProps) -> Html {
    let FormProps { session, act } = props;
    let method = session.sheet.methods[0].0.clone();
    let on_choose =
        act.reform(|method| Action::edit(|link| link.experiment.methods = vec![method]));
    html! {
        <section class="card stack setup" aria-label="Puzzle and method">
            <BoardsInput ..props.clone() />
            <SizeMenu size={session.size()} on_choose={act.reform(|size| Action::Shuffle { size, count: 1 })} />
            <Rules ..props.clone() />
            <MethodPicker {method} {on_choose} />
            <Settings ..props.clone() />
        </section>
    }
}
