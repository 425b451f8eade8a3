//! The card in which the puzzle and the method are chosen.

use yew::prelude::*;

use crate::web::app::{Action, FormProps};
use crate::web::components::markup::region;
use crate::web::components::{BoardsInput, method_picker, rules, settings, size_menu};

/// Draws the card.
#[component]
pub(super) fn Setup(props: &FormProps) -> Html {
    let FormProps { session, act } = props;
    let on_choose =
        act.reform(|method| Action::edit(|link| link.experiment.methods = vec![method]));
    let fields = vec![
        html! { <BoardsInput ..props.clone() /> },
        size_menu(session.size(), act.reform(|size| Action::Shuffle { size, count: 1 })),
        rules(props),
        method_picker(&session.sheet.methods[0].0, on_choose),
        settings(props),
    ];
    region("card stack setup", "Puzzle and method", fields)
}
