//! Choosing the size, the goal and the cost model.

use yew::prelude::*;

use super::markup::{Attribute, button, div, text};
use super::{Forward, focus, menu, options, segments, text_field};
use crate::notation::join;
use crate::puzzle::{CostModel, Goal, Size};
use crate::web::app::{Action, FormProps};
use crate::web::state::Session;

/// The menu's value for a goal or costs that are spelt out in a field.
const OWN: &str = "own";
/// The menu's value when boards bring their own goals or costs.
const VARIOUS: &str = "various";

/// Each goal's value and label in the menu.
const GOALS: [(&str, &str); 4] =
    [("last", "Blank last"), ("first", "Blank first"), ("snail", "Snail"), (OWN, "Custom")];

/// A goal as the menu calls it, or else as its board.
pub(super) fn goal_label(goal: &Goal) -> String {
    let name = goal.to_string();
    GOALS.iter().find(|(other, _)| *other == name).map_or(name, |&(_, label)| label.to_owned())
}

/// The notice that a text's boards can't reach the goal, with a button for each that they can.
pub(crate) fn goal_offer(session: &Session, act: &Callback<Action>) -> Html {
    let goals = session.other_goals();
    if goals.is_empty() {
        return Html::default();
    }
    let words = match session.sheet.rows.len() {
        1 => "This board can't reach the goal. Was it meant for another?",
        _ => "These boards can't reach the goal. Were they meant for another?",
    };
    let mut parts = vec![text("p", "", words)];
    for goal in goals {
        let label = goal_label(&goal);
        let onclick = act.reform(move |_| {
            // The button goes with the notice, so the keyboard is handed on to Solve or Run.
            focus(".result > .button, .progress .button");
            let goal = goal.clone();
            Action::edit(|link| link.experiment.goal = Some(goal))
        });
        parts.push(button("button small", label.into(), onclick));
    }
    div("notice offer warning", parts).with("role", "status")
}

/// Menus for the width and the height.
pub(crate) fn size_menu(size: Size, on_choose: Callback<Size>) -> Html {
    let (width, height) = (size.width(), size.height());
    let sides = Size::MIN_SIDE..=Size::MAX_SIDE;
    let sides: Vec<_> = sides.map(|side| (side.to_string(), side.to_string())).collect();
    let wide = move |side: String| Size::new(side.parse().ok()?, height).ok();
    let high = move |side: String| Size::new(width, side.parse().ok()?).ok();
    let squares = options(&[("3x3", "3×3"), ("4x4", "4×4"), ("5x5", "5×5")]);
    let square = on_choose.forward(|size: String| size.parse().ok());
    let fields = vec![
        menu("Width", &width.to_string(), sides.clone(), "", on_choose.forward(wide)),
        menu("Height", &height.to_string(), sides, "", on_choose.forward(high)),
        segments("Usual sizes", &size.to_string(), squares, square),
    ];
    div("size", fields)
}

/// Menus for the goal and the cost model, each with a field for one of the user's own.
pub(crate) fn rules(FormProps { session, act }: &FormProps) -> Html {
    let (experiment, size) = (&session.link.experiment, session.size());
    let (goal, cost) = (experiment.goal(), experiment.cost_model());
    let set_goal = act.reform(|goal| Action::edit(|link| link.experiment.goal = goal));
    let set_cost = act.reform(|cost| Action::edit(|link| link.experiment.cost_model = cost));

    let mut goals = options(&GOALS);
    let mut costs = options(&[("unit", "1 a move"), ("tile", "Tile number"), (OWN, "Custom")]);
    let own_goal = matches!(goal, Goal::Board(_));
    let own_cost = matches!(cost, CostModel::PerTile(_));
    let mut goal_value = if own_goal { OWN.to_owned() } else { goal.to_string() };
    let mut cost_value = if own_cost { OWN.to_owned() } else { cost.to_string() };
    if experiment.starts.iter().any(|start| start.goal.is_some()) {
        goals.extend(options(&[(VARIOUS, "As in the file")]));
        goal_value = experiment.goal.as_ref().map_or(VARIOUS.to_owned(), |_| goal_value);
    }
    if experiment.starts.iter().any(|start| start.cost_model.is_some()) {
        costs.extend(options(&[(VARIOUS, "As in the file")]));
        cost_value = experiment.cost_model.as_ref().map_or(VARIOUS.to_owned(), |_| cost_value);
    }

    // One's own begins as the present one, spelt out.
    let spelt_goal = goal.board(size).ok().map(Goal::Board);
    let spelt_cost =
        cost.table(size).ok().and_then(|table| join(&table[1..size.cells()], ",").parse().ok());
    let choose_goal = set_goal.reform(move |name: String| match name.as_str() {
        OWN => spelt_goal.clone(),
        name => name.parse().ok(),
    });
    let choose_cost = set_cost.reform(move |name: String| match name.as_str() {
        OWN => spelt_cost.clone(),
        name => name.parse().ok(),
    });
    let enter_goal = move |text: String| {
        text.parse::<Goal>()
            .map(|goal| set_goal.emit(Some(goal)))
            .map_err(|error| error.to_string())
    };
    let enter_cost = move |text: String| {
        text.parse::<CostModel>()
            .map(|cost| set_cost.emit(Some(cost)))
            .map_err(|error| error.to_string())
    };
    let menus = vec![
        menu("Goal", &goal_value, goals, "", choose_goal),
        menu("Cost", &cost_value, costs, "", choose_cost),
    ];
    let goal = own_goal.then(|| {
        let hint = "Rows split by /, with 0 for the blank.";
        text_field("Goal board", goal.to_string(), "", hint, enter_goal.into())
    });
    let cost = own_cost.then(|| {
        let hint = "For tile 1, tile 2 and so on, each from 1 to 255.";
        text_field("Cost of each tile", cost.to_string(), "", hint, enter_cost.into())
    });
    [div("fields", menus), goal.unwrap_or_default(), cost.unwrap_or_default()].into_iter().collect()
}
