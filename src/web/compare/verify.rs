//! The card in which a list of moves is marked against the first board.

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::job::MIB;
use crate::search::Method;
use crate::web::app::FormProps;
use crate::web::components::messages;
use crate::web::pool::{Fault, device, use_service};
use crate::web::services::files::{Answer, Mark, Marker};

/// Draws the card. The list is marked as it is typed.
#[component]
pub(crate) fn Verify(FormProps { session, .. }: &FormProps) -> Html {
    let (text, mark) = (use_state_eq(String::new), use_state(Mark::default));
    let (hear, clear) = (mark.setter(), mark.setter());
    let client = use_service::<Marker>(Callback::from(move |answer: Result<Mark, Fault>| {
        hear.set(answer.unwrap_or_else(|fault| Mark {
            sentences: vec![fault.to_string()],
            ..Mark::default()
        }));
    }));
    let stop = {
        let (client, mark) = (client.clone(), mark.clone());
        move |_| {
            client.end();
            mark.set(Mark { sentences: mark.sentences.clone(), solved: true, searching: false });
        }
    };
    let asked = (session.sheet.tasks().next().cloned(), String::clone(&text), session.link.naming);
    use_effect_with(asked, move |(task, moves, naming)| match task.clone() {
        Some(mut task) if !moves.trim().is_empty() => {
            (task.method, task.limits.nodes) = (Method::Auto, None);
            task.limits.memory_mib.get_or_insert(device::memory() / MIB);
            client.ask(&Answer { task, moves: moves.clone(), naming: *naming });
        }
        _ => {
            client.end();
            clear.set(Mark::default());
        }
    });
    let value = String::clone(&text);
    let oninput = move |event: InputEvent| {
        text.set(event.target_unchecked_into::<HtmlTextAreaElement>().value())
    };
    html! {
        <section class="card stack verify unembedded" aria-labelledby="verify-title">
            <h2 id="verify-title">{"Check your own solution"}</h2>
            <div class="field">
                <label for="verify-moves">{"Your moves"}</label>
                <textarea id="verify-moves" rows="2" {value} {oninput} placeholder="RRDL, R2DL, right right down left, or the tiles' numbers"
                    spellcheck="false" autocomplete="off" autocapitalize="off" />
            </div>
            <div role="status" aria-busy={mark.searching.to_string()}>
                if mark.sentences.is_empty() {
                    <p class="hint">{"Find out whether a list is legal, whether it reaches the goal, what it costs and how far from optimal it is."}</p>
                } else {
                    <div class={if mark.solved { "notice good" } else { "notice bad" }}>
                        {messages(&mark.sentences)}
                        if mark.searching {
                            <div class="row spread">
                                {"Searching for the least cost…"}
                                <button type="button" class="button small stop" onclick={stop}>{"Stop searching"}</button>
                            </div>
                        }
                    </div>
                }
            </div>
        </section>
    }
}
