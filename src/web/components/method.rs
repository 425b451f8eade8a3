//! Methods: choosing one, and showing one in its colour.

use yew::prelude::*;

use super::field::{TextField, menu, parsed};
use super::forward::Forward;
use super::term::term;
use crate::heuristic::Heuristic;
use crate::search::{FAMILIES, Family, Method};

/// The style that sets `--series` to a method's colour, which is the same everywhere.
pub(crate) fn colour(method: &Method) -> String {
    format!("--series:var(--series-{})", method.colour())
}

/// What a method and its heuristic do.
fn meaning(method: &Method) -> String {
    match method.heuristic() {
        Some(h) => format!("{} {}: {}", method.family().explanation, h.title(), h.explanation()),
        None => method.family().explanation.to_owned(),
    }
}

/// A method's label, after a mark of its colour, with its explanation within reach.
pub(crate) fn method_name(method: &Method, label: &str) -> Html {
    html! { <span class="method-name" style={colour(method)}>{term(label, &meaning(method))}</span> }
}

/// A family's value in the menu, which is also a word that names it alone.
fn key(family: &Family) -> &'static str {
    let is_first = Family::named(family.name, false).is_ok_and(|it| std::ptr::eq(it, family));
    if is_first { family.name } else { family.aliases[0] }
}

/// The method of a family that is most like another.
fn of_family(key: &str, like: &Method) -> Option<Method> {
    Some(Family::named(key, false).ok()?.method(like.heuristic().cloned(), &[]))
}

/// A method with another heuristic.
fn guided_by(heuristic: &str, method: &Method) -> Option<Method> {
    Some(method.family().method(Some(heuristic.parse().ok()?), &method.values()))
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

/// Menus for a method's family and, where it has them, its heuristic and its numbers.
pub(crate) fn method_picker(method: &Method, on_choose: Callback<Method>) -> Html {
    optional_method_picker(method, None, on_choose)
}

/// The same. Given a label for it, `auto` stands for a method that is `unset`.
pub(crate) fn optional_method_picker(
    method: &Method,
    unset: Option<&'static str>,
    on_choose: Callback<Method>,
) -> Html {
    let (family, auto) = (method.family(), Method::Auto.family().name);
    let stand_in = |name| unset.filter(|_| name == auto);
    let families = FAMILIES.iter().map(|it| (key(it), stand_in(it.name).unwrap_or(it.title)));
    let hint = if stand_in(family.name).is_some() { "" } else { family.explanation };
    let choose = |make: fn(&str, &Method) -> Option<Method>| {
        let method = method.clone();
        on_choose.forward(move |name: String| make(&name, &method))
    };
    let (heuristic, named) = (method.heuristic(), Heuristic::NAMED);
    let formula = heuristic.filter(|it| !named.contains(it)).map(Heuristic::to_string);
    let heuristics = named.iter().map(|it| (it.to_string(), it.title()));
    let heuristic_menu = heuristic.map(|current| {
        let value = if formula.is_some() { FORMULA.to_owned() } else { current.to_string() };
        let options = heuristics.chain([(FORMULA.to_owned(), "A formula")]);
        menu("Heuristic", value, options, &current.description(), choose(chosen))
    });
    let parse_formula = |text: &str| text.parse::<Heuristic>().map(|_| text.to_owned());
    let on_family = choose(of_family).reform(str::to_owned);
    html! {
        <>
            {menu("Method", key(family), families, hint, on_family)}
            {heuristic_menu}
            if let Some(value) = formula {
                <TextField label="Formula" {value} on_enter={parsed(parse_formula, choose(guided_by))}
                    hint="Such as sum(cost*(dx+dy)). The Heuristics page has the language." />
            }
            {for (0..family.parameters.len()).map(|index| parameter_field(method, index, &on_choose))}
        </>
    }
}

/// The field of one of a method's parameters.
fn parameter_field(method: &Method, index: usize, on_choose: &Callback<Method>) -> Html {
    let (family, heuristic, values) =
        (method.family(), method.heuristic().cloned(), method.values());
    let (parameter, value) = (&family.parameters[index], values[index].to_string());
    let on_value = on_choose.reform(move |value| {
        let mut values = values.clone();
        values[index] = value;
        family.method(heuristic.clone(), &values)
    });
    let label = format!("{} {}", family.title, parameter.name);
    html! {
        <TextField key={parameter.name} {label} {value} hint={parameter.explanation}
            on_enter={parsed(|text| parameter.parse(text), on_value)} />
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn changing_the_family_keeps_the_heuristic_where_there_is_one() {
        let like = Method::Greedy(Heuristic::Pdb);
        let names =
            ["ucs", "astar", "beam"].map(|name| of_family(name, &like).unwrap().to_string());
        assert_eq!(names, ["ucs", "astar:pdb", "beam:pdb:1000"]);
    }
}
