//! What the large board is being used for.

use crate::link::Link;

/// A use of the board. The link's `mode` key names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    /// Sliding tiles by hand.
    Play,
    /// Making the board, on a keypad or by swapping tiles.
    Edit,
    /// Playing a solution back.
    Watch,
    /// Copying a solution on to a real puzzle.
    Follow,
    /// Going over a game that was won.
    Review,
}

impl Mode {
    /// In the order of their buttons.
    pub const ALL: [Self; 5] = [Self::Play, Self::Edit, Self::Watch, Self::Follow, Self::Review];

    /// Its name in a link.
    pub fn key(self) -> &'static str {
        ["play", "edit", "watch", "follow", "review"][self as usize]
    }

    /// Its name on the page.
    pub fn title(self) -> &'static str {
        ["Play it", "Enter yours", "Watch", "Follow", "Review"][self as usize]
    }

    /// The mode that a link asks for. The default is `Watch`.
    pub fn of(link: &Link) -> Self {
        let key = link.view.text("mode").unwrap_or_default();
        Self::ALL.into_iter().find(|mode| mode.key() == key).unwrap_or(Self::Watch)
    }

    /// Whether it shows the solution. The others keep it from the player.
    pub fn shows_solution(self) -> bool {
        matches!(self, Self::Watch | Self::Follow)
    }

    /// Writes it in a link. Any game that the link held goes.
    pub fn put(self, link: &mut Link) {
        link.view.set("mode", (self != Self::Watch).then_some(self.key()));
        link.view.remove("game");
    }
}
