//! A word whose one-sentence explanation appears on hover, focus or touch.

use gloo::events::EventListener;
use gloo::utils::{body, window};
use web_sys::Element;
use yew::prelude::*;

/// A word and its explanation.
#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub name: AttrValue,
    pub meaning: AttrValue,
}

/// Draws the word. The explanation goes in the body, where no scrolling box can clip it.
#[component]
pub(crate) fn Term(Props { name, meaning }: &Props) -> Html {
    let word = use_node_ref();
    let open = use_state_eq(|| false);
    let show = |shown: bool| {
        let open = open.setter();
        Callback::from(move |()| open.set(shown))
    };
    let redraw = use_force_update();
    let hide = show(false);
    use_effect_with(*open, move |&open| {
        let escape = move |event: &Event| {
            let key = wasm_bindgen::JsCast::dyn_ref::<KeyboardEvent>(event).map(|key| key.key());
            if key.as_deref() == Some("Escape") {
                hide.emit(());
            }
        };
        let listeners = open.then(|| {
            let follow = EventListener::new(&window(), "scroll", move |_| redraw.force_update());
            (follow, EventListener::new(&window(), "keydown", escape))
        });
        || drop(listeners)
    });
    let explanation = word.cast::<Element>().filter(|_| *open).map(|word| {
        let place = word.get_bounding_client_rect();
        let height = window().inner_height().ok().and_then(|height| height.as_f64());
        let above = place.bottom() > height.unwrap_or_default() * 0.7;
        let x = (place.left() + place.width() / 2.0) as i32;
        let y = if above { place.top() } else { place.bottom() } as i32;
        let note = html! {
            <p class={classes!("explanation", above.then_some("above"))} aria-hidden="true"
                style={format!("--x:{x}px;--y:{y}px")}
                onmouseenter={show(true).reform(drop)} onmouseleave={show(false).reform(drop)}>
                {meaning}
            </p>
        };
        create_portal(note, body().into())
    });
    html! {
        <>
            <button type="button" class="term" ref={word} aria-description={meaning}
                onmouseenter={show(true).reform(drop)} onmouseleave={show(false).reform(drop)}
                onfocus={show(true).reform(drop)} onblur={show(false).reform(drop)}
                onclick={show(true).reform(drop)}>
                {name}
            </button>
            {for explanation}
        </>
    }
}
