//! The fold in which seeded random boards are made.

use yew::prelude::*;

use crate::exercise::{Kind, Recipe};
use crate::job::{Limits, MIB};
use crate::notation::{counted, grouped};
use crate::puzzle::Size;
use crate::web::app::{Action, FormProps};
use crate::web::components::markup::{button, div, fold, spoken};
use crate::web::components::{Icon, menu, options, sentence, size_menu, text_field, use_store};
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
    let state = use_store::<Form>();
    let (heard, act) = (state.clone(), act.clone());
    let client = use_service::<BoardMaker>(Callback::from(move |made: Result<Made, Fault>| {
        let Some((size, seed)) = heard.get().making else { return };
        let (news, goes_on) = match made.unwrap_or_else(|fault| Made::Failed(fault.to_string())) {
            Made::SoFar(count) => {
                ((format!("{} so far…", counted(count as u64, "board")), false), true)
            }
            Made::Failed(error) => ((sentence(&error), true), false),
            Made::Ended(boards, error) => {
                let made = counted(boards.len() as u64, "board");
                let news = match &error {
                    None => format!("Made {made} from seed {seed}."),
                    Some(error) => format!("Made only {made} from seed {seed}, because {error}."),
                };
                act.emit(Action::edit(move |link| {
                    refit(&mut link.experiment, size);
                    link.experiment.starts = boards.into_iter().map(Into::into).collect();
                }));
                ((news, error.is_some()), false)
            }
        };
        heard.change(|form| (form.news, form.making) = (news, form.making.filter(|_| goes_on)));
    }));
    // An idle worker would keep its tables.
    use_effect_with((state.get().making.is_some(), client.clone()), |(making, client)| {
        if !making {
            client.end();
        }
    });

    let form = state.get();
    let (size, count, depth) =
        (form.size.unwrap_or(session.size()), form.count.unwrap_or(10), form.depth.unwrap_or(20));
    let kind = match form.kind.as_str() {
        "depth" => Kind::Depth(depth.try_into().unwrap_or(usize::MAX)),
        "unsolvable" => Kind::Unsolvable,
        _ => Kind::Solvable,
    };
    let onclick = {
        let (session, state, seed, making) =
            (session.clone(), state.clone(), form.seed, form.making.is_some());
        move |_| {
            let seed = seed.unwrap_or((js_sys::Math::random() * 1e9) as u64);
            let news = (if making { "Stopped." } else { "Making boards…" }.to_owned(), false);
            state.change(|it| (it.making, it.news) = ((!making).then_some((size, seed)), news));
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
    let number = |set: fn(&mut Form, Option<u64>)| {
        let state = state.clone();
        Callback::from(move |text: String| {
            let number =
                Some(text.trim()).filter(|text| !text.is_empty()).map(str::parse).transpose();
            let number = number.map_err(|_| "use a whole number, such as 20".to_owned())?;
            state.change(|form| set(form, number));
            Ok(())
        })
    };
    let counts = [1, 2, 3, 4, 5, 10, 20, 30, 100, 1000, 10_000, 100_000]
        .map(|count| (count.to_string(), grouped(count)));
    let kinds = [("", "Solvable"), ("depth", "At an exact depth"), ("unsolvable", "Unsolvable")];
    let choose = |set: fn(&mut Form, String)| state.on(set);
    let depth = matches!(kind, Kind::Depth(_)).then(|| {
        text_field("Fewest moves", depth.to_string(), "", "", number(|form, it| form.depth = it))
    });
    let seed = form.seed.map(|seed| seed.to_string()).unwrap_or_default();
    let why = "The same seed gives the same boards: a student's number, say.";
    let label = match form.making {
        Some(_) => Icon::Stop.before("Stop making boards"),
        None => Icon::Shuffle.before("Make boards"),
    };
    let fields = vec![
        size_menu(size, state.on(|form, size| form.size = Some(size))),
        menu(
            "How many",
            &count.to_string(),
            counts.into(),
            "",
            choose(|form, it| form.count = it.parse().ok()),
        ),
        menu("Kind", &form.kind, options(&kinds), "", choose(|form, it| form.kind = it)),
        depth.unwrap_or_default(),
        text_field("Seed", seed, "A new one each time", why, number(|form, it| form.seed = it)),
        button("button", label, onclick.into()),
        spoken("status", if form.news.1 { "notice bad" } else { "hint" }, &form.news.0),
    ];
    fold("fold inset", "Random boards", div("stack tight", fields))
}
