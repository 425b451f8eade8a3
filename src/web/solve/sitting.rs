//! A game on the page: joined to its clock, its coach and the tab's storage.

use std::cell::RefCell;

use gloo::timers::callback::Interval;
use gloo::utils::document;
use yew::prelude::*;

use super::play::{Advice, Game, Gesture};
use crate::job::Task;
use crate::web::app::storage;
use crate::web::components::use_store;
use crate::web::pool::use_service;
use crate::web::services::play::Coach;

/// Where the latest game is kept, so that it outlives a reload or a look at another page.
const SAVED_GAME: &str = "slidelab-game";

/// A game as it stands.
pub(super) struct Sitting {
    pub game: Game,
    pub advice: Advice,
    pub coached: bool,
    pub on_gesture: Callback<Gesture>,
}

/// A game of a task's board: the saved one, or else a new one.
fn sit_down(task: &Task) -> Game {
    let mut game = Game::new(task.start(), task.puzzle());
    storage::read(SAVED_GAME).and_then(|saved| game.resume(&saved));
    game
}

/// Keeps a game of a task's board. Its clock and its coach work only while it is `present`.
#[hook]
pub(super) fn use_sitting(task: Option<&Task>, present: bool, coached: bool) -> Option<Sitting> {
    let table = task.map(|task| (task.start().clone(), task.puzzle().clone()));
    let kept = use_memo(table, |_| RefCell::new(task.map(sit_down)));
    let game = kept.borrow().clone();
    let redraw = use_force_update();
    let change = move |change: &dyn Fn(&mut Game)| {
        if let Some(game) = &mut *kept.borrow_mut() {
            change(game);
            storage::write(SAVED_GAME, &game.saved());
        }
        redraw.force_update();
    };

    let active = game.as_ref().filter(|_| present);
    let timed = active.filter(|game| game.is_under_way());
    use_effect_with(timed.map(|game| (game.start.clone(), game.puzzle.clone())), {
        let change = change.clone();
        move |timed| {
            let tick = move || change(&|game| game.seconds += u64::from(!document().hidden()));
            let clock = timed.as_ref().map(|_| Interval::new(1000, tick));
            || drop(clock)
        }
    });

    let answers = use_store();
    let coach = use_service::<Coach>(answers.on(|heard: &mut Option<_>, new| *heard = Some(new)));
    let heard = answers.get();
    let fault = heard.as_ref().and_then(|answer| answer.as_ref().err());
    let question = active.map(|game| (game.puzzle.clone(), Advice::needs(game, coached)));
    let question = question.filter(|(_, boards)| !boards.is_empty() && fault.is_none());
    use_effect_with(question, move |question| question.iter().for_each(|asked| coach.ask(asked)));

    let known = match (&*heard, &game) {
        (Some(Ok((puzzle, known))), Some(game)) if *puzzle == game.puzzle => known.as_slice(),
        _ => &[],
    };
    // After a fault, the next gesture tries again.
    let retry = fault.map(|_| answers.clone());
    let on_gesture = Callback::from(move |gesture| {
        retry.iter().for_each(|heard| heard.set(None));
        change(&|game| game.play(gesture));
    });
    game.map(|game| {
        let mut advice = Advice::on(&game, coached, known);
        if let Some(fault) = fault {
            advice.lines.truncate(usize::from(game.is_won()));
            advice.lines.push(fault.to_string());
        }
        Sitting { game, advice, coached, on_gesture }
    })
}
