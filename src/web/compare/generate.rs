//! The fold in which seeded random boards are made.

use yew::prelude::*;

use crate::exercise::{Kind, Recipe};
use crate::job::{Limits, MIB};
use crate::notation::{counted, grouped};
use crate::puzzle::Size;
use crate::web::app::{Action, FormProps};
use crate::web::components::{Icon, Menu, SizeMenu, TextField, sentence};
use crate::web::pool::{Fault, device, use_service};
use crate::web::services::files::{BoardMaker, Made};
use crate::web::state::refit;

/// What the user has chosen, and how the work stands.
#[derive(Default)]
struct Form {
    size: Option<Size>,
    count: Option<usize>,
    kind: String,
    depth: Option<u64>,
    seed: Option<u64>,
    /// The size and the seed of the boards that are being made.
    making: Option<(Size, u64)>,
    /// A sentence, and whether it tells of a failure.
    news: (String, bool),
}

/// Draws the fold.
#[component]
pub(super) fn RandomBoards(FormProps { session, act }: &FormProps) -> Html {
    let (state, redraw) = (use_mut_ref(Form::default), use_force_update());
    let change = {
        let state = state.clone();
        Callback::from(move |change: Box<dyn FnOnce(&mut Form)>| {
            change(&mut state.borrow_mut());
            redraw.force_update();
        })
    };
    let act = act.clone();
    let (heard, told) = (state.clone(), change.clone());
    let client = use_service::<BoardMaker>(Callback::from(move |made: Result<Made, Fault>| {
        let Some((size, seed)) = heard.borrow().making else { return };
        let (news, goes_on) = match made.unwrap_or_else(|fault| Made::Failed(fault.to_string())) {
            Made::SoFar(count) => {
                ((format!("{} so far…", counted(count as u64, "board")), false), true)
            }
            Made::Failed(error) => ((sentence(&error), true), false),
            Made::All(boards) => {
                let news =
                    format!("Made {} from seed {seed}.", counted(boards.len() as u64, "board"));
                act.emit(Action::edit(move |link| {
                    refit(&mut link.experiment, size);
                    link.experiment.starts = boards.into_iter().map(Into::into).collect();
                }));
                ((news, false), false)
            }
        };
        told.emit(Box::new(move |form| {
            (form.news, form.making) = (news, form.making.filter(|_| goes_on))
        }));
    }));
    // An idle worker would keep its tables.
    use_effect_with((state.borrow().making.is_some(), client.clone()), |(making, client)| {
        if !making {
            client.end();
        }
    });

    let form = state.borrow();
    let (size, count, depth) =
        (form.size.unwrap_or(session.size()), form.count.unwrap_or(10), form.depth.unwrap_or(20));
    let kind = match form.kind.as_str() {
        "depth" => Kind::Depth(depth.try_into().unwrap_or(usize::MAX)),
        "unsolvable" => Kind::Unsolvable,
        _ => Kind::Solvable,
    };
    let onclick = {
        let (session, change, seed, making) =
            (session.clone(), change.clone(), form.seed, form.making.is_some());
        move |_| {
            let seed = seed.unwrap_or((js_sys::Math::random() * 1e9) as u64);
            let news = (if making { "Stopped." } else { "Making boards…" }.to_owned(), false);
            change.emit(Box::new(move |form| {
                (form.making, form.news) = ((!making).then_some((size, seed)), news)
            }));
            if !making {
                let mut experiment = session.link.experiment.clone();
                let memory_mib = experiment.limits.memory_mib.or(Some(device::memory() / MIB));
                let limits = Limits { memory_mib, nodes: None, ..experiment.limits };
                client.ask(&Recipe {
                    puzzle: refit(&mut experiment, size),
                    kind,
                    count,
                    seed,
                    limits,
                });
            }
        }
    };
    let menu = |set: fn(&mut Form, String)| {
        change.reform(move |text| Box::new(move |form: &mut Form| set(form, text)))
    };
    let number = |set: fn(&mut Form, Option<u64>)| {
        let change = change.clone();
        Callback::from(move |text: String| {
            let number =
                Some(text.trim()).filter(|text| !text.is_empty()).map(str::parse).transpose();
            let number = number.map_err(|_| "use a whole number, such as 20".to_owned())?;
            change.emit(Box::new(move |form| set(form, number)));
            Ok(())
        })
    };
    let counts = [1, 2, 3, 4, 5, 10, 20, 30, 100, 1000, 10_000, 100_000]
        .map(|count| (count.to_string(), grouped(count)));
    let kinds = [("", "Solvable"), ("depth", "At an exact depth"), ("unsolvable", "Unsolvable")];
    let kinds = kinds.map(|(value, label)| (value.to_owned(), label.to_owned()));
    html! {
        <details class="fold inset">
            <summary>{"Random boards"}</summary>
            <div class="stack tight">
                <SizeMenu {size} on_choose={change.reform(|size| Box::new(move |form: &mut Form| form.size = Some(size)))} />
                <Menu label="How many" value={count.to_string()} options={counts.to_vec()}
                    on_choose={menu(|form, text| form.count = text.parse().ok())} />
                <Menu label="Kind" value={form.kind.clone()} options={kinds.to_vec()} on_choose={menu(|form, text| form.kind = text)} />
                if matches!(kind, Kind::Depth(_)) {
                    <TextField label="Fewest moves" value={depth.to_string()} on_enter={number(|form, depth| form.depth = depth)} />
                }
                <TextField label="Seed" placeholder="A new one each time" hint="The same seed gives the same boards: a student's number, say."
                    value={form.seed.map(|seed| seed.to_string()).unwrap_or_default()} on_enter={number(|form, seed| form.seed = seed)} />
                <button type="button" class="button" {onclick}>
                    if form.making.is_some() { {Icon::Stop.view()}{"Stop making boards"} } else { {Icon::Shuffle.view()}{"Make boards"} }
                </button>
                <p class={if form.news.1 { "notice bad" } else { "hint" }} role="status">{&form.news.0}</p>
            </div>
        </details>
    }
}
