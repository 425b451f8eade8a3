//! The board with one heuristic's working on it, and every heuristic's value on one scale.

use gloo::utils::document;
use yew::prelude::*;

use super::diagram::{overlay, tint};
use super::study::{StudyProps, use_study};
use crate::audit::{BoardEstimates, Inspection, Subject};
use crate::heuristic::{Estimate, Heuristic, Working};
use crate::notation::grouped;
use crate::puzzle::Solvability;
use crate::web::components::{Forward, Icon, LargeBoard, reveal};
use crate::web::state::Action;
use crate::web::state::solve::{Game, Gesture};

/// The heuristics to list: the user's own with their patterns, then the named ones that suit
/// the puzzle and differ.
fn listed(subject: &Subject, shown: &Heuristic) -> Vec<Heuristic> {
    let (puzzle, named) = (&subject.puzzle, Heuristic::NAMED);
    let chosen = || subject.all().chain([shown]);
    let repeats =
        |h: &Heuristic| puzzle.uniform_cost() == Some(1) && h.to_string().starts_with("weighted_");
    let formulas = chosen().filter(|h| !named.contains(h));
    let own: Vec<_> = formulas.flat_map(|h| [vec![h.clone()], h.patterns()].concat()).collect();
    let mut all = Vec::new();
    for heuristic in own.iter().chain(&named) {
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
pub(super) fn InsideCard(StudyProps { session, subject, act }: &StudyProps) -> Html {
    let (link, puzzle) = (&session.link, &subject.puzzle);
    let (board, size) = (link.experiment.starts[0].board.clone(), puzzle.size());
    let shown = link.view.get("show").unwrap_or(subject.heuristic.clone());
    let listed = listed(subject, &shown);
    // Each slide of a tile asks anew, so no answer is kept.
    let question = (puzzle.clone(), board.clone(), listed.clone());
    let study = use_study::<Inspection>(Some(question), None, Callback::noop());
    // The last board's values stay for the moment that the new ones take, so that nothing flickers.
    let latest = study.latest.as_ref().and_then(|update| update.found.as_ref());
    let insight = latest.filter(|insight| insight.puzzle == *puzzle);
    let working =
        insight.and_then(|insight| insight.workings.iter().find(|w| w.heuristic == shown));

    let game = Game::new(&board, puzzle);
    let on_press = act.forward(move |cell| {
        let mut game = game.clone();
        game.play(Gesture::Press(cell));
        (game.moves > 0)
            .then(|| Action::adjust(|it| it.experiment.starts = vec![game.board.into()]))
    });
    let is_solvable = Solvability::of(&board, puzzle).is_solvable();
    html! {
        <section class="card inside" aria-label="See inside">
            <div class="stack tight">
                <div class="row spread">
                    <h2>{"See inside"}</h2>
                    <button class="button small" onclick={act.reform(move |_| Action::Shuffle(size))}>
                        {Icon::SHUFFLE.view()}{"Shuffle"}
                    </button>
                </div>
                <div class="diagram" style={format!("--columns:{};--rows:{}", size.width(), size.height())}>
                    <LargeBoard {board} puzzle={puzzle.clone()} {on_press} />
                    {insight.zip(working).map(|(insight, working)| overlay(insight, working))}
                </div>
                {working.map(parts)}
            </div>
            <div class="stack tight">
                <p class="hint">{"Press a tile to slide it, and a heuristic to see its working."}</p>
                {insight.map(|insight| scale(insight, &listed, &shown, is_solvable, act))}
                {study.status()}
            </div>
        </section>
    }
}

/// One heuristic's value, and what it is made of.
fn parts(Working { heuristic, value, parts, note, .. }: &Working) -> Html {
    let total = value.as_ref().map_or("–".to_owned(), |value| value.brief());
    html! {
        <>
            <h3 class="total"><span>{heuristic.title()}</span><span>{total}</span></h3>
            <dl class="parts">
                for (remark, amount) in parts {
                    <div style={tint(remark.group.into())}>
                        <dt>{&remark.text}</dt><dd>{amount.brief()}</dd>
                    </div>
                }
            </dl>
            if let Some(note) = note { <p class="note">{note}</p> }
            <p class="hint">{value.as_ref().map_or_else(ToString::to_string, |_| heuristic.description())}</p>
        </>
    }
}

/// Every value as a bar, with a line at the true cost.
fn scale(
    insight: &BoardEstimates,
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
        let chosen = name.clone();
        let onclick = act.reform(move |_| {
            // On a phone the board is above the list.
            document().query_selector(".diagram").ok().flatten().iter().for_each(reveal);
            Action::set_key("show", [chosen.clone()])
        });
        html! {
            <button aria-pressed={(heuristic == shown).to_string()} data-heuristic={name}
                data-estimate={value.map(Estimate::to_string)} {onclick}>
                <span>{heuristic.title()}</span>
                if is_over {
                    <span class="badge bad">{"too high"}</span>
                } else if is_unsound {
                    <span class="badge">{"not admissible"}</span>
                }
                <b>{value.map_or("–".to_owned(), |value| value.brief())}</b>
                {bar(if is_over { "over" } else { "value" }, value.map_or(0.0, |it| it.to_f64()))}
            </button>
        }
    });
    let proven = most.filter(|_| least == most).map(|cost| cost.to_string());
    html! {
        <div class="scale" role="group" aria-label="Values on this board">
            <div data-true-cost={proven}>
                <span>{"True cost"}</span><b>{truth}</b>{bar("truth", least.unwrap_or(0) as f64)}
            </div>
            {for rows}
        </div>
    }
}
