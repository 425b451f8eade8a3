//! For those who play for speed: the clock, the times that are kept, and a scramble by moves.

use gloo::timers::callback::Interval;
use js_sys::Date;
use yew::prelude::*;
use yew_autoprops::autoprops;

use crate::link::Link;
use crate::mark::scrambled;
use crate::notation::counted;
use crate::puzzle::{Board, Naming};
use crate::web::components::{PageProps, TextField, parsed, save, use_local};
use crate::web::state::solve::{Mode, SolveAction};
use crate::web::state::{Action, Elapsed, Stopwatch};

/// The time of day, in milliseconds since 1970.
pub(super) fn now() -> u64 {
    Date::now() as u64
}

/// A game's clock. It redraws only itself.
#[autoprops]
#[component]
pub(super) fn Clock(watch: &Stopwatch, is_running: bool) -> Html {
    /// Not a round number, so that the last digit is seen to change.
    const FRAME_MILLISECONDS: u32 = 47;
    let redraw = use_force_update();
    use_effect_with(is_running, move |&is_running| {
        let timer =
            is_running.then(|| Interval::new(FRAME_MILLISECONDS, move || redraw.force_update()));
        || drop(timer)
    });
    html! { <span role="timer" aria-label="Time">{watch.at(now()).to_string()}</span> }
}

/// The latest, the best and the averages on one size, if it has any times. Clear asks first.
#[component]
pub(super) fn TimesTable(PageProps { session, state, act }: &PageProps) -> Html {
    let (size, times) = (session.size(), &state.get().solve.times);
    let count = times.of(size).count() as u64;
    let is_asking = use_local((size, count), false);
    let Some(latest) = times.of(size).next_back() else { return Html::default() };
    let show = |time: Option<Elapsed>| time.map_or("–".to_owned(), |it| it.to_string());
    let figures = [
        ("Latest", latest.time.to_string()),
        ("Moves a second", latest.time.pace(latest.moves).unwrap_or("–".to_owned())),
        ("Best", show(times.best(size))),
        ("Average of 5", show(times.average(size, 5))),
        ("Average of 12", show(times.average(size, 12))),
    ];
    let (state, complain) = (state.clone(), act.clone());
    let export = move |_| {
        let date =
            |it: u64| Date::new(&(it as f64).into()).to_json().as_string().unwrap_or_default();
        let csv = state.get().solve.times.csv(date);
        save("times.csv", &csv, &complain);
    };
    let clear = act.reform(move |_| Action::Solve(SolveAction::ClearTimes(size)));
    html! {
        <section class="times stack unembedded" aria-label="Your times">
            <h2>{format!("Your times on {size}")}</h2>
            <dl class="figures">for (name, value) in figures { <div><dt>{name}</dt><dd>{value}</dd></div> }</dl>
            <div class="row">
                <button class="button small" onclick={export}>{"Export"}</button>
                <button class="button small" onclick={is_asking.on(|it, _| *it = !*it)}>
                    {if *is_asking.get() { "Keep them" } else { "Clear" }}
                </button>
                if *is_asking.get() {
                    <button class="button small stop" onclick={clear}>{format!("Delete {}", counted(count, "time"))}</button>
                }
            </div>
        </section>
    }
}

/// The field in which a scramble is given as moves from the goal.
pub(super) fn scramble(goal: &Board, naming: Naming, act: &Callback<Action>) -> Html {
    let on_board = act.reform(|board: Board| {
        Action::edit(|link: &mut Link| {
            link.experiment.starts = vec![board.into()];
            Mode::Play.put(link);
        })
    });
    let goal = goal.clone();
    html! {
        <details class="fold unembedded">
            <summary>{"Scramble by moves"}</summary>
            <TextField label="Moves from the goal" value={String::new()} placeholder={"R2 D L U".to_owned()}
                on_enter={parsed(move |text| scrambled(&goal, text, naming), on_board)} />
        </details>
    }
}
