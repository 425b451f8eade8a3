//! The board with one heuristic's working on it, and every heuristic's value on one scale.

use yew::prelude::*;

use super::diagram::{overlay, tint};
use super::study::use_study;
use super::{StudyProps, set_key};
use crate::audit::{Insight, Inspection, Subject};
use crate::heuristic::{Estimate, Heuristic, Working};
use crate::notation::grouped;
use crate::puzzle::{Board, Move, Solvability};
use crate::web::app::Action;
use crate::web::components::markup::{
    Attribute, button, definition, div, hint, region, text, wrap,
};
use crate::web::components::{Forward, Hero, Icon};

/// The board after the tile in a cell is pushed towards the blank, with any tiles between them.
fn pushed(board: &Board, cell: usize) -> Option<Board> {
    Move::ALL.into_iter().find_map(|direction| {
        let mut next = board.clone();
        while next.slide(direction).is_ok() {
            if next.blank() == cell {
                return Some(next);
            }
        }
        None
    })
}

/// The heuristics to list: the user's own, then the named ones that suit the puzzle and differ.
fn listed(subject: &Subject, shown: &Heuristic) -> Vec<Heuristic> {
    let (puzzle, named) = (&subject.puzzle, Heuristic::NAMED);
    let chosen = || subject.all().chain([shown]);
    let repeats =
        |h: &Heuristic| puzzle.uniform_cost() == Some(1) && h.to_string().starts_with("weighted_");
    let mut all = Vec::new();
    for heuristic in chosen().filter(|h| !named.contains(h)).chain(&named) {
        let is_wanted = chosen().any(|h| h == heuristic)
            || heuristic.check(puzzle).is_ok() && !repeats(heuristic);
        if is_wanted && !all.contains(heuristic) {
            all.push(heuristic.clone());
        }
    }
    all
}

/// Draws the card.
#[component]
pub(super) fn Inside(StudyProps { form, subject }: &StudyProps) -> Html {
    let (link, act, puzzle) = (&form.session.link, &form.act, &subject.puzzle);
    let (board, size) = (link.experiment.starts[0].board.clone(), puzzle.size());
    let shown = link.view.get("show").unwrap_or(subject.heuristic.clone());
    let listed = listed(subject, &shown);
    let study = use_study::<Inspection>(Some((puzzle.clone(), board.clone(), listed.clone())));
    // The last board's values stay for the moment that the new ones take, so that nothing flickers.
    let latest = study.latest.as_ref().and_then(|update| update.found.as_ref());
    let insight = latest.filter(|insight| insight.puzzle == *puzzle);
    let working =
        insight.and_then(|insight| insight.workings.iter().find(|w| w.heuristic == shown));

    let from = board.clone();
    let on_press = act.forward(move |cell| {
        let next = pushed(&from, cell)?;
        Some(Action::Adjust(Box::new(|link| link.experiment.starts = vec![next.into()])))
    });
    let is_solvable = Solvability::of(&board, puzzle).is_solvable();
    let shuffle = act.reform(move |_| Action::Shuffle { size, count: 1 });
    let shuffle = button("button small", Icon::Shuffle.before("Shuffle"), shuffle);
    let (puzzle, on_press) = (Some(puzzle), Some(on_press));
    let hero = Hero { board: &board, puzzle, marks: &[], sliding: false, pressed: None, on_press };
    let marks = insight.zip(working).map(|(insight, working)| overlay(insight, working));
    let diagram = div("diagram", vec![hero.view(), marks.unwrap_or_default()]);
    let left = vec![
        div("row spread", vec![text("h2", "", "See inside"), shuffle]),
        diagram.with("style", &format!("--columns:{};--rows:{}", size.width(), size.height())),
        working.map(parts).unwrap_or_default(),
    ];
    let right = vec![
        hint("Press a tile to slide it, and a heuristic to see its working."),
        insight
            .map(|insight| scale(insight, &listed, &shown, is_solvable, act))
            .unwrap_or_default(),
        study.status(),
    ];
    region("card inside", "See inside", vec![div("stack tight", left), div("stack tight", right)])
}

/// One heuristic's value, and what it is made of.
fn parts(Working { heuristic, value, parts, .. }: &Working) -> Html {
    let parts = parts.iter().map(|(remark, amount)| {
        definition(remark.text.as_str().into(), &amount.brief())
            .with("style", &tint(remark.group.into()))
    });
    let total = value.as_ref().map_or("–".to_owned(), |value| value.brief());
    let told = [
        wrap("h3", "total", vec![text("span", "", heuristic.title()), text("span", "", &total)]),
        wrap("dl", "parts", parts.collect()),
        hint(&value.clone().err().unwrap_or(heuristic.description())),
    ];
    told.into_iter().collect()
}

/// Every value as a bar, with a line at the true cost.
fn scale(
    insight: &Insight,
    listed: &[Heuristic],
    shown: &Heuristic,
    is_solvable: bool,
    act: &Callback<Action>,
) -> Html {
    let [least, most] = insight.bounds;
    let values = insight.workings.iter().filter_map(|working| working.value.as_ref().ok());
    let end = values.map(|value| value.ceil()).chain(least).chain(most).fold(1, u64::max) as f64;
    let x = |value: f64| format!("{:.1}%", 100.0 * value / end);
    let bar = |class: &'static str, value: f64| {
        let lines = insight.bounds.iter().flatten().map(|&bound| x(bound as f64));
        html! {
            <svg aria-hidden="true" width="100%" height="8">
                <rect class="track" width="100%" height="8" rx="2" />
                <rect {class} width={x(value)} height="8" rx="2" />
                {for lines.map(|x| html! { <line x1={x.clone()} x2={x} y1="-3" y2="11" /> })}
            </svg>
        }
    };
    let truth = match (least, most) {
        _ if !is_solvable => "none: the board is unsolvable".to_owned(),
        (Some(least), Some(most)) if least < most => {
            format!("{} to {}", grouped(least), grouped(most))
        }
        (Some(_), Some(cost)) => grouped(cost),
        _ => "…".to_owned(),
    };
    // A value that waits for its tables has its row already, so that the others never move.
    let rows = listed.iter().map(|heuristic| {
        let working = insight.workings.iter().find(|working| working.heuristic == *heuristic);
        let (name, value) = (heuristic.to_string(), working.and_then(|it| it.value.as_ref().ok()));
        let is_over = value.zip(most).is_some_and(|(h, cost)| h.exceeds(Estimate::whole(cost)));
        let is_unsound =
            heuristic.pricing().is_none() && !matches!(heuristic, Heuristic::Formula(_));
        let warning = match (is_over, is_unsound) {
            (true, _) => text("span", "badge bad", "too high"),
            (_, true) => text("span", "badge", "not admissible"),
            _ => Html::default(),
        };
        let content = [
            text("span", "", heuristic.title()),
            warning,
            text("b", "", &value.map_or("–".to_owned(), |value| value.brief())),
            bar(if is_over { "over" } else { "value" }, value.map_or(0.0, |value| value.to_f64())),
        ];
        let chosen = name.clone();
        let show = act.reform(move |_| set_key("show", vec![chosen.clone()]));
        button("", content.into_iter().collect(), show)
            .flag("aria-pressed", heuristic == shown)
            .with("data-heuristic", &name)
            .with_some("data-estimate", value.map(Estimate::to_string))
    });
    let truth = vec![
        text("span", "", "True cost"),
        text("b", "", &truth),
        bar("truth", least.unwrap_or(0) as f64),
    ];
    let proven = most.filter(|_| least == most).map(|cost| cost.to_string());
    div("scale", vec![div("", truth).with_some("data-true-cost", proven), rows.collect()])
        .with("role", "group")
        .with("aria-label", "Values on this board")
}
