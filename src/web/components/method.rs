//! Methods: choosing one, and showing one in its colour.

use std::num::NonZeroU32;

use yew::prelude::*;

use super::markup::element;
use super::{Forward, menu, term, text_field};
use crate::heuristic::Heuristic;
use crate::report::series;
use crate::search::Method;

/// The style that sets `--series` to a method's colour, which is the same everywhere.
pub(crate) fn colour(method: &Method) -> String {
    format!("--series:var(--series-{})", series(method))
}

/// What a method and its heuristic do.
fn meaning(method: &Method) -> String {
    match method.heuristic() {
        Some(h) => format!("{} {}: {}", method.explanation(), h.title(), h.explanation()),
        None => method.explanation().to_owned(),
    }
}

/// A method's label, after a mark of its colour, with its explanation within reach.
pub(crate) fn method_name(method: &Method, label: &str) -> Html {
    let values = vec![Some("method-name".into()), Some(colour(method).into())];
    element("span", &["class", "style"], values, vec![term(label, &meaning(method))])
}

/// The method of a family that is most like another.
fn of_family(family: &str, like: &Method) -> Option<Method> {
    let heuristic = like.heuristic().unwrap_or(&Heuristic::Manhattan);
    let names =
        [family.to_owned(), format!("{family}:{heuristic}"), format!("{family}:{heuristic}:1000")];
    names.iter().find_map(|name| name.parse().ok())
}

/// A method with another heuristic.
fn guided_by(heuristic: &str, method: &Method) -> Option<Method> {
    match method {
        Method::Beam(_, width) => Some(Method::Beam(heuristic.parse().ok()?, *width)),
        _ => format!("{}:{heuristic}", method.family()).parse().ok(),
    }
}

/// The menu's value for a formula.
const FORMULA: &str = "formula";

/// A method with the heuristic chosen from the menu. A formula begins as the present one, weighted.
fn chosen(value: &str, method: &Method) -> Option<Method> {
    match value {
        FORMULA => guided_by(&format!("1.5*{}", method.heuristic()?), method),
        name => guided_by(name, method),
    }
}

/// Menus for a method's family and, where it has them, its heuristic and width.
pub(crate) fn method_picker(method: &Method, on_choose: Callback<Method>) -> Html {
    let family =
        |name: &&str| Some((name.to_string(), of_family(name, method)?.family_title().to_owned()));
    let families = Method::FAMILIES.iter().filter_map(family).collect();
    let choose = |make: fn(&str, &Method) -> Option<Method>| {
        let method = method.clone();
        on_choose.forward(move |name: String| make(&name, &method))
    };
    // Each field keeps its place, and so its focus, when others come and go.
    let mut fields = <[Html; 4]>::default();
    fields[0] = menu("Method", method.family(), families, method.explanation(), choose(of_family));
    if let Some(current) = method.heuristic() {
        let (named, written) = (Heuristic::NAMED, current.to_string());
        let value = if named.contains(current) { &written } else { FORMULA };
        let mut options: Vec<_> =
            named.iter().map(|h| (h.to_string(), h.title().to_owned())).collect();
        options.push((FORMULA.to_owned(), "A formula".to_owned()));
        fields[1] = menu("Heuristic", value, options, &current.description(), choose(chosen));
        if value == FORMULA {
            let take = choose(guided_by);
            let on_enter = move |text: String| {
                text.parse::<Heuristic>().map_err(|error| error.to_string())?;
                take.emit(text);
                Ok(())
            };
            let hint = "Such as sum(cost*(dx+dy)). The Heuristics page has the language.";
            fields[2] = text_field("Formula", written, "", hint, on_enter.into());
        }
    }
    if let Method::Beam(heuristic, width) = method {
        let heuristic = heuristic.clone();
        let on_enter = move |text: String| {
            let width = text.trim().parse::<NonZeroU32>();
            let width = width.map_err(|_| "use a whole number above 0, such as 1000".to_owned())?;
            on_choose.emit(Method::Beam(heuristic.clone(), width));
            Ok(())
        };
        fields[3] = text_field("Beam width", width.to_string(), "", "", on_enter.into());
    }
    fields.into_iter().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn changing_the_family_keeps_the_heuristic_where_there_is_one() {
        let like = Method::Greedy(Heuristic::Pdb);
        let names = Method::FAMILIES.map(|family| of_family(family, &like).unwrap().to_string());
        assert_eq!(names[4..], ["ucs", "greedy:pdb", "astar:pdb", "idastar:pdb", "beam:pdb:1000"]);
    }
}
