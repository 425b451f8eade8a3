//! The folded panel of rare settings: limits, conventions and the naming of moves.

use yew::prelude::*;

use super::field::{TextField, menu, parsed};
use super::notice::capital;
use crate::job::{Limit, Limits, Task};
use crate::puzzle::{Metric, Naming, Seed};
use crate::search::Convention;
use crate::web::pool::device;
use crate::web::state::{Action, Session};

/// Draws the panel, after a field for the seed if any method is random. While it is folded, its summary
/// lists whatever is not at its default. Below it stands a warning for each promise that the
/// conventions break.
pub(crate) fn settings(session: &Session, act: &Callback<Action>) -> Html {
    let changed = session.link.rare_settings();
    let namings =
        [(Naming::Tile, "Where the tile slides"), (Naming::Blank, "Where the blank goes")];
    let set_naming = act.reform(|naming| Action::edit(move |link| link.naming = naming));
    let restore = act.reform(|_| {
        Action::edit(|link| {
            (link.experiment.limits, link.experiment.conventions, link.naming) = Default::default();
            link.experiment.metric = Metric::Moves;
        })
    });
    // Every board has the same methods and conventions, so the first speaks for all.
    let tasks = session.table.tasks().take(session.table.methods.len());
    let mut caveats: Vec<String> = tasks.flat_map(crate::trace::caveats).collect();
    caveats.dedup();
    html! {
        <>
            {session.link.experiment.seed().map(|seed| seed_field(seed, act))}
            <details class="fold settings">
                <summary>
                    {"Limits and conventions"}
                    for (key, value) in &changed {
                        <span class="badge warning">{format!("{key} {value}")}</span>
                    }
                </summary>
                <div class="stack">
                    {for Limit::ALL.map(|limit| limit_field(limit, session, act))}
                    {for Convention::ALL.map(|convention| convention_menu(convention, session, act))}
                    {metric_menu(session, act)}
                    {menu("Moves are named by", session.link.naming, namings, "", set_naming)}
                    <button class="button small" aria-disabled={changed.is_empty().to_string()}
                        onclick={restore}>{"Restore the defaults"}</button>
                </div>
            </details>
            for caveat in caveats { <p role="status" class="notice warning">{caveat}</p> }
        </>
    }
}

/// The menu of what counts as one move.
fn metric_menu(session: &Session, act: &Callback<Action>) -> Html {
    let metrics =
        [(Metric::Moves, "Each tile that slides"), (Metric::Slides, "A straight run of tiles")];
    let on_choose = act.reform(|metric| Action::edit(move |link| link.experiment.metric = metric));
    let hint = "Only Auto can count a straight run as one slide.";
    menu("One move is", session.link.experiment.metric, metrics, hint, on_choose)
}

/// The field of the random methods' seed.
fn seed_field(seed: u64, act: &Callback<Action>) -> Html {
    let on_seed = act.reform(|seed: Seed| {
        Action::edit(move |link| link.experiment.conventions.seed = seed.number())
    });
    html! {
        <TextField label="Seed of the random moves" value={seed.to_string()}
            hint="The same seed gives the same run, on every device."
            on_enter={parsed(str::parse::<Seed>, on_seed)} />
    }
}

/// The field of one limit. Left empty, it has its default.
fn limit_field(limit: Limit, session: &Session, act: &Callback<Action>) -> Html {
    let unlimited = session.task().map(|task| Task { limits: Limits::default(), ..task.clone() });
    let seconds = unlimited.map_or(300.0, |task| task.time_limit());
    let (label, placeholder) = match limit {
        Limit::Time => ("Time limit (seconds a run)", seconds.to_string()),
        Limit::Nodes => ("Node limit (popped a run)", "None".to_owned()),
        Limit::Memory => ("Memory limit (MiB)", device::memory_mib().to_string()),
    };
    let parse = move |text: &str| {
        let mut given = Limits::default();
        if text.trim().is_empty() { Ok(given) } else { given.set(limit, text).map(|()| given) }
    };
    let on_limit = act.reform(move |given: Limits| {
        Action::edit(move |link| match limit {
            Limit::Time => link.experiment.limits.seconds = given.seconds,
            Limit::Nodes => link.experiment.limits.nodes = given.nodes,
            Limit::Memory => link.experiment.limits.memory_mib = given.memory_mib,
        })
    });
    let value = session.link.experiment.limits.changed(limit).unwrap_or_default();
    html! { <TextField {label} {value} {placeholder} on_enter={parsed(parse, on_limit)} /> }
}

/// The menu of one convention. Its empty value is the default.
fn convention_menu(convention: Convention, session: &Session, act: &Callback<Action>) -> Html {
    let (key, choices) = (convention.key(), convention.choices());
    let (default, others) = match convention {
        Convention::Duplicates => ("by method", choices),
        _ => (choices[0], &choices[1..]),
    };
    let mut options = vec![(String::new(), format!("{default} (default)"))];
    options.extend(others.iter().map(|&choice| (choice.to_owned(), choice.to_owned())));
    let on_choose = act.reform(move |value: String| {
        Action::edit(move |link| {
            let conventions = &mut link.experiment.conventions;
            let others: Vec<_> =
                Convention::ALL.into_iter().filter(|&it| it != convention).collect();
            *conventions = conventions.only(&others);
            if !value.is_empty() {
                conventions.set(key, &value).expect("the menu offers only its choices");
            }
        })
    });
    let value = session.link.experiment.conventions.changed(convention).unwrap_or_default();
    menu(&capital(&key.replace('-', " ")), value, options, convention.explanation(), on_choose)
}
