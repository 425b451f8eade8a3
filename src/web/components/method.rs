//! Methods: choosing one, and showing one in its colour.

use std::num::NonZeroU32;

use yew::prelude::*;

use super::{Forward, Menu, Term, TextField};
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
    html! {
        <span class="method-name" style={colour(method)}>
            <Term name={label.to_owned()} meaning={meaning(method)} />
        </span>
    }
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

/// A method, and who hears of another.
#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub method: Method,
    pub on_choose: Callback<Method>,
}

/// Menus for a method's family and, where it has them, its heuristic and width.
#[component]
pub(crate) fn MethodPicker(Props { method, on_choose }: &Props) -> Html {
    let family =
        |name: &&str| Some((name.to_string(), of_family(name, method)?.family_title().to_owned()));
    let families: Vec<_> = Method::FAMILIES.iter().filter_map(family).collect();
    let choose = |make: fn(&str, &Method) -> Option<Method>| {
        let method = method.clone();
        on_choose.forward(move |name: String| make(&name, &method))
    };
    let heuristic = method.heuristic().map(|current| {
        let named = Heuristic::NAMED;
        let is_formula = !named.contains(current);
        let options = named.iter().map(|h| (h.to_string(), h.title().to_owned()));
        let options: Vec<_> =
            options.chain([(FORMULA.to_owned(), "A formula".to_owned())]).collect();
        let value = if is_formula { FORMULA.to_owned() } else { current.to_string() };
        let (method, on_choose) = (method.clone(), on_choose.clone());
        let on_enter = move |text: String| {
            text.parse::<Heuristic>().map_err(|error| error.to_string())?;
            guided_by(&text, &method).into_iter().for_each(|method| on_choose.emit(method));
            Ok(())
        };
        html! {
            <>
                <Menu label="Heuristic" {value} {options} hint={current.description()}
                    on_choose={choose(chosen)} />
                if is_formula {
                    <TextField label="Formula" value={current.to_string()} {on_enter}
                        hint="Such as sum(cost*(dx+dy)). The Heuristics page has the language." />
                }
            </>
        }
    });
    let width = if let Method::Beam(heuristic, width) = method {
        let (heuristic, on_choose) = (heuristic.clone(), on_choose.clone());
        let on_enter = move |text: String| {
            let width = text.trim().parse::<NonZeroU32>();
            let width = width.map_err(|_| "use a whole number above 0, such as 1000".to_owned())?;
            on_choose.emit(Method::Beam(heuristic.clone(), width));
            Ok(())
        };
        html! { <TextField label="Beam width" value={width.to_string()} {on_enter} /> }
    } else {
        Html::default()
    };
    html! {
        <>
            <Menu label="Method" value={method.family()} options={families}
                hint={method.explanation()} on_choose={choose(of_family)} />
            {for heuristic}
            {width}
        </>
    }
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
