//! Choosing the size, the goal and the cost model.

use yew::prelude::*;

use super::field::{TextField, menu, parsed, segments};
use super::forward::Forward;
use super::jump::focus;
use crate::link::Page;
use crate::notation::join;
use crate::puzzle::{CostModel, Goal, Size};
use crate::web::state::{Action, Session};

/// The menu's value for a goal or costs that are spelt out in a field.
const OWN: &str = "own";
/// The menu's value when boards, or the texts to be marked, bring their own goals or costs.
const VARIOUS: &str = "various";

/// Each choice's value and label in the menu.
const GOALS: [(&str, &str); 4] =
    [("last", "Blank last"), ("first", "Blank first"), ("snail", "Snail"), (OWN, "Custom")];
const COSTS: [(&str, &str); 3] = [("unit", "1 a move"), ("tile", "Tile number"), (OWN, "Custom")];

/// A goal as the menu calls it, or else as its board.
pub(crate) fn goal_label(goal: &Goal) -> String {
    let name = goal.to_string();
    GOALS.iter().find(|(other, _)| *other == name).map_or(name, |&(_, label)| label.to_owned())
}

/// The notice that a text's boards can't reach the goal, with a button for each that they can.
pub(crate) fn goal_offer(session: &Session, act: &Callback<Action>) -> Html {
    let goals = session.other_goals();
    let words = match session.table.rows.len() {
        1 => "This board can't reach the goal. Was it meant for another?",
        _ => "These boards can't reach the goal. Were they meant for another?",
    };
    let choose = act.reform(|goal| {
        // The button goes with the notice, so the keyboard is handed on to Solve or Run.
        focus(".result > .button, .progress .button");
        Action::edit(|link| link.experiment.goal = Some(goal))
    });
    html! {
        if !goals.is_empty() {
            <div class="notice offer warning" role="status">
                <p>{words}</p>
                for (label, goal) in goals.into_iter().map(|goal| (goal_label(&goal), goal)) {
                    <button class="button small" onclick={choose.reform(move |_| goal.clone())}>
                        {label}
                    </button>
                }
            </div>
        }
    }
}

/// Menus for the width and the height.
pub(crate) fn size_menu(size: Size, on_choose: Callback<Size>) -> Html {
    let (width, height) = (size.width(), size.height());
    let sides = (Size::MIN_SIDE..=Size::MAX_SIDE).map(|side| (side, side));
    let on_sides = on_choose.forward(|(width, height)| Size::new(width, height).ok());
    let squares = [3, 4, 5].map(|side| ((side, side), format!("{side}×{side}")));
    html! {
        <div class="size">
            {menu("Width", width, sides.clone(), "", on_sides.reform(move |it| (it, height)))}
            {menu("Height", height, sides, "", on_sides.reform(move |it| (width, it)))}
            {segments("Usual sizes", (width, height), squares, on_sides)}
        </div>
    }
}

/// Menus for the goal and the cost model, each with a field for one of the user's own.
pub(crate) fn rules(session: &Session, act: &Callback<Action>) -> Html {
    let (experiment, size) = (&session.link.experiment, session.size());
    let (goal, cost) = (experiment.goal(), experiment.cost_model());
    let set_goal = act.reform(|goal| Action::edit(|link| link.experiment.goal = goal));
    let set_cost = act.reform(|cost| Action::edit(|link| link.experiment.cost_model = cost));
    // One's own begins as the present one, spelt out.
    let own_goal = goal.board(size).ok().map(Goal::Board);
    let own_cost =
        cost.table(size).ok().and_then(|it| join(&it[1..size.cells()], ",").parse().ok());
    let choose_goal =
        set_goal.reform(move |it: &str| if it == OWN { own_goal.clone() } else { it.parse().ok() });
    let choose_cost =
        set_cost.reform(move |it: &str| if it == OWN { own_cost.clone() } else { it.parse().ok() });
    let is_check = session.link.page == Page::Check;
    let unset = match experiment.preset {
        _ if !is_check => "As in the file",
        Some(_) => "As in the exercise",
        None => "As the text shows",
    };
    let goals_vary = is_check || experiment.starts.iter().any(|start| start.goal.is_some());
    let costs_vary = is_check || experiment.starts.iter().any(|start| start.cost_model.is_some());
    let goal_name = (experiment.goal.is_some() || !goals_vary).then(|| goal.to_string());
    let cost_name = (experiment.cost_model.is_some() || !costs_vary).then(|| cost.to_string());
    html! {
        <>
            <div class="fields">
                {rule_menu("Goal", &GOALS, goal_name, goals_vary.then_some(unset), choose_goal)}
                {rule_menu("Cost", &COSTS, cost_name, costs_vary.then_some(unset), choose_cost)}
            </div>
            if goal.size().is_some() {
                <TextField label="Goal board" value={goal.to_string()}
                    hint="Rows split by /, with 0 for the blank. Or letters, with _: RATE/YOUR/MIND/PAL_."
                    on_enter={parsed(str::parse, set_goal.reform(Some))} />
            }
            if matches!(cost, CostModel::PerTile(_)) {
                <TextField label="Cost of each tile" value={cost.to_string()}
                    hint="For tile 1, tile 2 and so on, each from 1 to 255."
                    on_enter={parsed(str::parse, set_cost.reform(Some))} />
            }
        </>
    }
}

/// The menu of one rule, whose present value is `written` unless each board keeps its own. That is
/// a choice only if it has a label, `unset`.
fn rule_menu(
    label: &str,
    choices: &[(&'static str, &'static str)],
    written: Option<String>,
    unset: Option<&'static str>,
    on_choose: Callback<&'static str>,
) -> Html {
    let listed = |text: String| choices.iter().map(|it| it.0).find(|it| *it == text).unwrap_or(OWN);
    let options = choices.iter().copied().chain(unset.map(|label| (VARIOUS, label)));
    menu(label, written.map_or(VARIOUS, listed), options, "", on_choose)
}
