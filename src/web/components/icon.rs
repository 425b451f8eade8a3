//! Line icons on a 24 by 24 grid. They only decorate: whatever holds one has a name of its own.

use yew::prelude::*;

use super::Forward;

/// The icons that the page uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Icon {
    Check,
    Code,
    Cross,
    Erase,
    File,
    First,
    Last,
    Link,
    Next,
    NoPicture,
    Outward,
    Pause,
    Picture,
    Play,
    Previous,
    Redo,
    Shuffle,
    Stop,
    Undo,
}

impl Icon {
    /// Draws the icon at the size and in the colour of the text round it.
    pub fn view(self) -> Html {
        let path = match self {
            Self::Check => "M5 13l4.5 4.5L19 7",
            Self::Code => "M8 7l-5 5 5 5M16 7l5 5-5 5",
            Self::Cross => "M6 6l12 12M18 6L6 18",
            Self::Erase => "M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
            Self::File => "M6 3h8l5 5v13H6zM13 3v6h6",
            Self::First => "M6 5v14M18 5l-7 7 7 7",
            Self::Last => "M18 5v14M6 5l7 7-7 7",
            Self::Link => "M9 7H7a5 5 0 000 10h2M15 7h2a5 5 0 010 10h-2M8 12h8",
            Self::Next => "M9 5l7 7-7 7",
            Self::NoPicture => "M9 5h12v12M17 19H3V6M3 16l5-5 7 8M2 2l20 20",
            Self::Outward => "M14 4h6v6M20 4l-9 9M10 6H5v13h13v-5",
            Self::Pause => "M7 5h2v14H7zM15 5h2v14h-2z",
            Self::Picture => "M3 5h18v14H3zM3 16l5-5 7 8M13 16l3-3 5 4M16 9h.01",
            Self::Play => "M8 5l11 7-11 7z",
            Self::Previous => "M15 5l-7 7 7 7",
            Self::Redo => "M15 4l5 5-5 5M20 9H10a5.5 5.5 0 000 11h3",
            Self::Shuffle => "M3 7h4l8 10h6M3 17h4l8-10h6M18 4l3 3-3 3M18 14l3 3-3 3",
            Self::Stop => "M7 7h10v10H7z",
            Self::Undo => "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 010 11h-3",
        };
        let solid = matches!(self, Self::Pause | Self::Play | Self::Stop);
        html! {
            <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
                <path d={path} fill={solid.then_some("currentColor")} />
            </svg>
        }
    }

    /// The icon, and then some words.
    pub fn before(self, words: &str) -> Html {
        [self.view(), words.into()].into_iter().collect()
    }

    /// A button that shows only the icon. One that is not `enabled` keeps the keyboard's focus.
    pub fn button(self, label: &'static str, enabled: bool, on_press: Callback<()>) -> Html {
        html! {
            <button type="button" class="button square quiet" aria-label={label} title={label}
                aria-disabled={(!enabled).then_some("true")}
                onclick={on_press.forward(move |_| enabled.then_some(()))}>
                {self.view()}
            </button>
        }
    }
}
