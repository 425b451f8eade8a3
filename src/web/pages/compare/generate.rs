//! The fold in which seeded random boards are made.

use std::convert::Infallible;
use std::rc::Rc;

use yew::prelude::*;

use super::class;
use crate::exercise::Recipe;
use crate::notation::{counted, grouped, short_list};
use crate::puzzle::Seed;
use crate::web::components::{
    Icon, NumberError, TextField, menu, optional, parsed, sentence, size_menu,
};
use crate::web::pool::{Fault, device, use_job};
use crate::web::services::exercise::BoardMaker;
use crate::web::services::exercise::MakingProgress::{self, Ended, SoFar};
use crate::web::state::compare::{CompareAction, CompareState};
use crate::web::state::{Action, Session};

/// The properties of a part that shows the user's choices. Results don't redraw it.
#[derive(Clone, PartialEq, Properties)]
pub(super) struct ChoicesProps {
    pub session: Rc<Session>,
    pub choices: CompareState,
    pub act: Callback<Action>,
}

/// A whole number, unless the text is empty.
fn number(text: &str) -> Result<Option<u64>, NumberError> {
    optional(text).map_err(|_| NumberError::NotWhole(20))
}

/// How the making of boards from a seed stands: a class, and words.
fn describe(progress: &MakingProgress, seed: &Seed) -> (&'static str, String) {
    let made = |count: usize| format!("{} from seed {seed}", counted(count, "board"));
    match progress {
        SoFar(count) => ("hint", format!("{} so far…", counted(count, "board"))),
        Ended(boards, students, None) if !students.is_empty() => {
            let class = counted(students.len(), "student");
            ("hint", format!("Made {}, for {class}: {}.", made(boards.len()), short_list(students)))
        }
        Ended(boards, _, None) => ("hint", format!("Made {}.", made(boards.len()))),
        Ended(boards, _, Some(error)) if boards.is_empty() => ("notice bad", sentence(error)),
        Ended(boards, _, Some(error)) => {
            ("notice bad", format!("Made only {}, because {error}.", made(boards.len())))
        }
    }
}

/// Draws the fold.
#[component]
pub(super) fn RandomBoards(ChoicesProps { session, choices, act }: &ChoicesProps) -> Html {
    let send = act.reform(Action::Compare);
    let (making, set_making) = (&choices.making, send.reform(CompareAction::SetMaking));
    // The class and the words of the latest news, and whether that holds only while the work goes on.
    let news = use_state(|| (("hint", String::new()), false));
    let begins_open = *use_ref(|| making.is_some());
    let on_answer = {
        let (recipe, set_making, news, send) =
            (making.clone(), set_making.clone(), news.clone(), send.clone());
        move |answer: Result<_, Fault>| {
            let Some(recipe) = recipe.as_deref() else { return };
            let progress =
                answer.unwrap_or_else(|it| Ended(Vec::new(), Vec::new(), Some(it.to_string())));
            news.set((describe(&progress, &recipe.seed), !matches!(progress, Ended(..))));
            let Ended(boards, students, _) = progress else { return };
            if !boards.is_empty() {
                let (size, seed) = (recipe.puzzle.size(), recipe.seed.clone());
                let starts = Recipe { students, ..recipe.clone() }.deal(boards);
                send.emit(CompareAction::TakeBoards(size, seed, starts));
            }
            set_making.emit(None);
        }
    };
    let roster = choices.roster.as_ref().map(|it| it.bytes.clone());
    let how_many = if roster.is_some() { "How many for each student" } else { "How many" };
    let question = move |recipe: Rc<Recipe>| (Recipe::clone(&recipe), roster);
    use_job::<BoardMaker, _>(making.clone(), question, on_answer.into());

    let (((class, words), is_passing), is_making) = ((*news).clone(), making.is_some());
    let words = if is_passing && !is_making { "Stopped.".to_owned() } else { words };
    let (chosen, present) = (choices.clone(), session.clone());
    let onclick = move |_| {
        news.set((("hint", "Making boards…".to_owned()), true));
        let seed = (js_sys::Math::random() * 1e9) as u64;
        let recipe = || chosen.recipe(&present, seed, device::memory_mib()).into();
        set_making.emit((!is_making).then(recipe));
    };
    let (look, icon, label) = match is_making {
        true => ("button stop", Icon::STOP, "Stop making boards"),
        false => ("button", Icon::SHUFFLE, "Make boards"),
    };
    let seed = |text: &str| Ok::<_, Infallible>(text.parse().ok());
    let counts =
        [1, 2, 3, 4, 5, 10, 20, 30, 100, 1000, 10_000, 100_000].map(|it| (it, grouped(it)));
    let kinds = [("", "Solvable"), ("depth", "At an exact depth"), ("unsolvable", "Unsolvable")];
    html! {
        <details class="fold inset" open={begins_open}>
            <summary>{"Random boards"}</summary>
            <div class="stack tight">
                {size_menu(choices.size.unwrap_or(session.size()), send.reform(CompareAction::SetSize))}
                {menu(how_many, choices.count, counts, "", send.reform(CompareAction::SetCount))}
                {menu("Kind", choices.kind, kinds, "", send.reform(CompareAction::SetKind))}
                if choices.kind == "depth" {
                    <TextField label="Fewest moves" value={choices.depth.to_string()}
                        on_enter={parsed(number, send.reform(CompareAction::SetDepth))} />
                }
                <TextField label="Seed" value={choices.seed.as_ref().map(Seed::to_string).unwrap_or_default()}
                    placeholder="A new one each time"
                    hint="Any text, such as an exercise's name. The same seed gives the same boards."
                    on_enter={parsed(seed, send.reform(CompareAction::SetSeed))} />
                {class::fold(session, choices, act)}
                <button class={look} {onclick}>{icon.view()}{label}</button>
                <p role="status" {class}>{words}</p>
            </div>
        </details>
    }
}
