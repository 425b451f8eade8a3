//! The review of a game: its replay on the stage, and a chart of the distance that remained.

use std::rc::Rc;

use yew::prelude::*;

use super::stage::{StageScene, going};
use super::watching::{self, Player};
use crate::notation::{counted, grouped, join};
use crate::puzzle::Board;
use crate::web::components::axis::{label, ticks};
use crate::web::components::use_local;
use crate::web::pool::use_job;
use crate::web::services::play::Coach;
use crate::web::state::solve::{PlaybackAction, Review, Solution, amount, instruction};

/// The chart's area, and the room to its left.
const WIDTH: f64 = 290.0;
const HEIGHT: f64 = 110.0;
const LEFT: f64 = 34.0;

/// The review of a game, from what the coach has found so far, or else the coach's fault.
#[hook]
pub(super) fn use_review(game: Option<&Rc<Solution>>) -> Option<Result<Review, String>> {
    let boards = use_memo(game.cloned(), |game| {
        let boards = game.iter().flat_map(|it| (0..=it.steps.len()).map(|place| it.board(place)));
        boards.collect::<Vec<Board>>()
    });
    let (heard, asked) = (use_local(game.cloned(), None), boards.clone());
    // The boards near the goal are quick to solve, and what they teach speeds up the others.
    let question =
        move |game: Rc<Solution>| (game.puzzle.clone(), asked.iter().rev().cloned().collect());
    use_job::<Coach, _>(game.cloned(), question, heard.on(|heard, answer| *heard = Some(answer)));
    game.map(|game| match &*heard.get() {
        Some(Err(fault)) => Err(fault.to_string()),
        Some(Ok((_, known))) => Ok(Review::of(game, &boards, known)),
        None => Ok(Review::of(game, &boards, &[])),
    })
}

/// The replay. Before a wasted move it marks that, and the better one.
pub(super) fn scene(game: &Solution, review: Option<&Review>, player: &Player) -> StageScene {
    let (scene, place) = (watching::scene(game, player), player.playback.position);
    let mistake = review.and_then(|it| it.mistake_at(place)).zip(game.slide_from(place));
    let (marks, words) = match mistake {
        Some((mistake, made)) => {
            let [made_words, better] =
                [made, mistake.better].map(|it| instruction(it, &game.puzzle));
            let words = format!("The next move, {made_words}, was wasted. Better: {better}.");
            (vec![(made.tile, "wasteful"), going(mistake.better)], words)
        }
        None => Default::default(),
    };
    let controls =
        html! { <>{scene.controls.clone()}<p class="advice remark" aria-live="off">{words}</p></> };
    StageScene { marks, controls, ..scene }
}

/// The verdict, the chart, and a button for each wasted move.
pub(super) fn card(game: &Solution, review: &Review, player: &Player) -> Html {
    let (puzzle, cost) = (&game.puzzle, game.steps.last().map_or(0, |step| step.total));
    let (least, most) = review.remaining[0];
    let wasted = counted(review.mistakes.len(), "move");
    let is_working = review.considered < review.remaining.len();
    let verdict = match () {
        () if is_working => {
            format!("Reviewing: {} of {} boards…", review.considered, review.remaining.len())
        }
        () if least == cost => "That is optimal: no move was wasted.".to_owned(),
        () if review.is_exact() => {
            format!("Best play takes {}. {wasted} went the wrong way.", amount(puzzle, most))
        }
        () => format!(
            "Best play takes from {} to {}. At least {wasted} went the wrong way.",
            grouped(least),
            amount(puzzle, most)
        ),
    };
    let seek = |place| player.send.reform(move |_| PlaybackAction::Seek(place));
    html! {
        <div class="review stack">
            <p class="headline">{format!("Solved with {}", amount(puzzle, cost))}</p>
            <p role="status" aria-busy={is_working.to_string()}>{verdict}</p>
            {chart(review, player.playback.position)}
            if !review.mistakes.is_empty() {
                <div class="mistakes" role="group" aria-label="Wasted moves">
                    for it in &review.mistakes {
                        <button class="button small" onclick={seek(it.place)}
                            aria-pressed={(it.place == player.playback.position).to_string()}
                            title={format!("It added at least {}", amount(puzzle, it.waste))}>
                            {format!("Move {}", grouped(it.place + 1))}
                        </button>
                    }
                </div>
            }
            <p class="hint">{"This page's link replays the game."}</p>
        </div>
    }
}

/// The distance that remained after each move. A band shows where it is not proven.
fn chart(Review { remaining, mistakes, .. }: &Review, position: usize) -> Html {
    let (last, top) =
        (remaining.len() as u64 - 1, remaining.iter().map(|it| it.1).fold(1, u64::max));
    let x = |place: usize| LEFT + WIDTH * place as f64 / last as f64;
    let y = |cost: u64| HEIGHT * (1.0 - cost as f64 / top as f64);
    let point = |place: usize, cost: u64| format!("{:.1},{:.1}", x(place), y(cost));
    let upper = join(remaining.iter().enumerate().map(|(place, it)| point(place, it.1)), " ");
    let lower = join(remaining.iter().enumerate().rev().map(|(place, it)| point(place, it.0)), " ");
    let rules = join(ticks(0, top).map(|cost| format!("M{LEFT} {:.0}h{WIDTH}", y(cost))), "");
    let crosses = mistakes
        .iter()
        .map(|it| format!("M{}m-3-3l6 6m0-6l-6 6", point(it.place + 1, remaining[it.place + 1].1)));
    html! {
        <figure>
            <figcaption>{"The distance that remained. A cross marks a wasted move."}</figcaption>
            <svg viewBox="0 -8 334 152" role="img" aria-label={format!("It falls from {} to 0", remaining[0].1)}>
                <path class="rules" d={rules} />
                <polygon points={format!("{upper} {lower}")} />
                <polyline points={upper} />
                <path class="crosses" d={join(crosses, "")} />
                <path class="mark" d={format!("M{:.1} 0V{HEIGHT}", x(position))} />
                for it in ticks(0, top) { {label(LEFT - 6.0, y(it) + 4.0, "end", &grouped(it))} }
                for it in ticks(0, last) { {label(x(it as usize), HEIGHT + 15.0, "middle", &grouped(it))} }
                {label(LEFT + WIDTH / 2.0, HEIGHT + 30.0, "middle", "moves made")}
            </svg>
        </figure>
    }
}
