//! The looks that a node of a tree can have.

/// How a node stands after some step. It is displayed as the name of its class or style.
#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::Display)]
#[display(rename_all = "lowercase")]
pub(in crate::trace) enum Look {
    Open,
    Current,
    Closed,
    Solution,
    Duplicate,
    Replaced,
    Cut,
    Met,
    Forgotten,
    Declined,
    Stuck,
}

/// The colours of an exported picture, as hexadecimal RGB. The page has its own.
pub(super) const INK: &str = "18231f";
pub(super) const MUTED: &str = "55615c";
pub(super) const LINE: &str = "8b9089";
pub(super) const PAPER: &str = "f4f1e9";
pub(super) const PATH: &str = "17806a";

impl Look {
    pub const ALL: [Self; 11] = [
        Self::Open,
        Self::Current,
        Self::Closed,
        Self::Solution,
        Self::Duplicate,
        Self::Replaced,
        Self::Cut,
        Self::Met,
        Self::Forgotten,
        Self::Declined,
        Self::Stuck,
    ];

    /// Its name in a legend.
    pub fn title(self) -> &'static str {
        match self {
            Self::Open => "frontier",
            Self::Current => "just popped",
            Self::Closed => "closed",
            Self::Solution => "solution",
            Self::Duplicate => "duplicate",
            Self::Replaced => "replaced",
            Self::Cut => "cut off",
            Self::Met => "trees meet",
            Self::Forgotten => "forgotten",
            Self::Declined => "not taken",
            Self::Stuck => "stuck",
        }
    }

    /// The colours of its outline, its tray and its tiles.
    pub fn colours(self) -> [&'static str; 3] {
        match self {
            Self::Open => ["2f6fc4", "d9e7fa", "ffffff"],
            Self::Current => ["bf851b", "f2b544", "fffaf0"],
            Self::Closed => ["46534f", "46534f", "fbf6e8"],
            Self::Solution => [PATH, PATH, "ecf9f3"],
            Self::Met => ["8553bd", "8553bd", "f6f0fd"],
            Self::Stuck => ["c2462f", "c2462f", "fbece8"],
            Self::Duplicate | Self::Declined => [LINE, "ffffff", "f1eee4"],
            Self::Replaced | Self::Forgotten => ["8553bd", "ffffff", "f1eafa"],
            Self::Cut => ["c2462f", "ffffff", "fbece8"],
        }
    }

    /// Whether the search has discarded the node. Such a node is dashed, and says why.
    pub fn is_discarded(self) -> bool {
        matches!(
            self,
            Self::Duplicate | Self::Replaced | Self::Cut | Self::Forgotten | Self::Declined
        )
    }
}
