//! The folded panel of rare settings: limits, conventions and the naming of moves.

use yew::prelude::*;

use super::markup::{Attribute, button, div, spoken, text, wrap};
use super::{Forward, menu, options, text_field};
use crate::job::{Limit, Limits, MIB};
use crate::report::Naming;
use crate::search::{Convention, Conventions};
use crate::web::app::{Action, FormProps};
use crate::web::pool::device;

/// Draws the panel. While it is folded, its summary lists whatever is not at its default.
/// Below it stands a warning for each promise that the conventions break.
pub(crate) fn settings(props: &FormProps) -> Html {
    let FormProps { session, act } = props;
    let changed = session.link.rare_settings();
    let naming = if session.link.naming == Naming::Blank { "blank" } else { "tile" };
    let set_naming = act.reform(|name: String| {
        Action::edit(move |link| {
            link.naming = if name == "blank" { Naming::Blank } else { Naming::Tile }
        })
    });
    let reset = act.reform(|_| {
        Action::edit(|link| {
            (link.experiment.limits, link.experiment.conventions, link.naming) = Default::default();
        })
    });
    // Every board has the same methods and conventions, so the first speaks for all.
    let tasks = session.sheet.tasks().take(session.sheet.methods.len());
    let mut caveats: Vec<String> = tasks.flat_map(crate::trace::caveats).collect();
    caveats.dedup();
    let mut summary = vec!["Limits and conventions".into()];
    for (key, value) in &changed {
        summary.push(text("span", "badge warning", &format!("{key} {value}")));
    }
    let namings = options(&[("tile", "Where the tile slides"), ("blank", "Where the blank goes")]);
    let mut fields = Vec::from(Limit::ALL.map(|limit| limit_field(limit, props)));
    fields.extend(Convention::ALL.map(|convention| convention_menu(convention, props)));
    fields.push(menu("Moves are named by", naming, namings, "", set_naming));
    let restore = button("button small", "Restore the defaults".into(), reset);
    fields.push(restore.flag("aria-disabled", changed.is_empty()));
    let parts = vec![wrap("summary", "", summary), div("stack", fields)];
    let panel = wrap("details", "fold settings", parts);
    let warning = |caveat: &String| spoken("status", "notice warning", caveat);
    [panel, caveats.iter().map(warning).collect()].into_iter().collect()
}

/// The field of one limit. Left empty, it has its default.
fn limit_field(limit: Limit, FormProps { session, act }: &FormProps) -> Html {
    let limits = session.link.experiment.limits;
    let (label, default) = match limit {
        Limit::Time => {
            let seconds = session.sheet.tasks().next().map_or(300.0, |task| {
                let mut task = task.clone();
                task.limits = Limits::default();
                task.time_limit()
            });
            ("Time limit (seconds a run)", seconds.to_string())
        }
        Limit::Nodes => ("Node limit (popped a run)", "None".to_owned()),
        Limit::Memory => ("Memory limit (MiB)", (device::memory() / MIB).to_string()),
    };
    let act = act.clone();
    let on_enter = move |text: String| {
        let mut next = Limits::default();
        for other in Limit::ALL {
            let value = if other == limit { Some(text.clone()) } else { limits.changed(other) };
            if let Some(value) = value.filter(|value| !value.trim().is_empty()) {
                next.set(other, &value).map_err(|error| error.to_string())?;
            }
        }
        act.emit(Action::edit(move |link| link.experiment.limits = next));
        Ok(())
    };
    text_field(label, limits.changed(limit).unwrap_or_default(), &default, "", on_enter.into())
}

/// The menu of one convention. Its empty value is the default.
fn convention_menu(convention: Convention, FormProps { session, act }: &FormProps) -> Html {
    let conventions = session.link.experiment.conventions;
    let (label, choices) =
        (super::notice::capital(&convention.key().replace('-', " ")), convention.choices());
    let (default, others) = match convention {
        Convention::Duplicates => ("by method", choices),
        _ => (choices[0], &choices[1..]),
    };
    let mut options = vec![(String::new(), format!("{default} (default)"))];
    options.extend(others.iter().map(|&choice| (choice.to_owned(), choice.to_owned())));
    let on_choose = act.forward(move |value: String| {
        let mut next = Conventions::default();
        let kept = conventions.changes().into_iter().filter(|&(key, _)| key != convention.key());
        for (key, value) in kept.chain((!value.is_empty()).then_some((convention.key(), value))) {
            next.set(key, &value).ok()?;
        }
        Some(Action::edit(move |link| link.experiment.conventions = next))
    });
    let value = conventions.changed(convention).unwrap_or_default();
    menu(&label, &value, options, convention.explanation(), on_choose)
}
