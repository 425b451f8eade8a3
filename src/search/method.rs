//! The methods by name.

use std::fmt;
use std::num::NonZeroU32;
use std::str::FromStr;

use crate::heuristic::{Heuristic, HeuristicError};
use crate::notation::{excerpt, grouped, nearest};

/// A way to search, written as in `bfs`, `astar:manhattan` or `beam:manhattan:1000`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// The fastest route to a proven answer. It has a solution early, and improves it.
    #[default]
    Auto,
    /// Breadth-first search.
    Bfs,
    /// Depth-first search.
    Dfs,
    /// Iterative deepening on the number of moves.
    Ids,
    /// Uniform-cost search.
    Ucs,
    /// Greedy best-first search.
    Greedy(Heuristic),
    /// A*.
    AStar(Heuristic),
    /// Iterative deepening on f.
    IdaStar(Heuristic),
    /// Beam search, keeping this many nodes at each depth.
    Beam(Heuristic, NonZeroU32),
}

/// Why some text names no method.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message says what it is")]
pub enum MethodError {
    #[error(
        "\"{text}\" is not a method: use auto, bfs, dfs, ids, ucs, greedy:H, astar:H, idastar:H \
         or beam:H:WIDTH, where H is a heuristic such as manhattan or a formula"
    )]
    Unknown { text: String },
    #[error("\"{text}\" is not a method: did you mean {meant}?")]
    Misspelt { text: String, meant: &'static str },
    #[error("{family} needs a heuristic, as in {family}:manhattan")]
    NeedsHeuristic { family: String },
    #[error("{family} uses no heuristic: write just {family}")]
    TakesNoHeuristic { family: String },
    #[error(
        "beam needs a heuristic and a width from 1 to 4,294,967,295, as in beam:manhattan:1000"
    )]
    BeamWidth,
    #[error(transparent)]
    Heuristic(#[from] HeuristicError),
}

impl Method {
    /// The word with which each kind of method begins.
    pub(crate) const FAMILIES: [&str; 9] =
        ["auto", "bfs", "dfs", "ids", "ucs", "greedy", "astar", "idastar", "beam"];

    fn family_index(&self) -> usize {
        match self {
            Self::Auto => 0,
            Self::Bfs => 1,
            Self::Dfs => 2,
            Self::Ids => 3,
            Self::Ucs => 4,
            Self::Greedy(_) => 5,
            Self::AStar(_) => 6,
            Self::IdaStar(_) => 7,
            Self::Beam(..) => 8,
        }
    }

    /// Its word among [`Self::FAMILIES`].
    pub(crate) fn family(&self) -> &'static str {
        Self::FAMILIES[self.family_index()]
    }

    /// Its family's name in prose: "A*".
    pub(crate) fn family_title(&self) -> &'static str {
        const TITLES: [&str; Method::FAMILIES.len()] =
            ["Auto", "BFS", "DFS", "IDS", "UCS", "Greedy", "A*", "IDA*", "Beam"];
        TITLES[self.family_index()]
    }

    /// The heuristic that it names.
    pub(crate) fn heuristic(&self) -> Option<&Heuristic> {
        match self {
            Self::Greedy(h) | Self::AStar(h) | Self::IdaStar(h) | Self::Beam(h, _) => Some(h),
            Self::Auto | Self::Bfs | Self::Dfs | Self::Ids | Self::Ucs => None,
        }
    }

    /// A short name for a table or a chart: "A* manhattan".
    pub(crate) fn title(&self) -> String {
        match (self, self.heuristic()) {
            (Self::Beam(h, width), _) => format!("Beam {h} ×{}", grouped(width.get().into())),
            (_, Some(h)) => format!("{} {h}", self.family_title()),
            (_, None) => self.family_title().to_owned(),
        }
    }

    /// How it searches and what it promises, in one sentence.
    pub(crate) fn explanation(&self) -> &'static str {
        match self {
            Self::Auto => {
                "Finds a solution at once, then shortens it and raises a proven lower bound, with \
                 pattern databases built on this device, until the two meet."
            }
            Self::Bfs => {
                "Breadth-first search expands the shallowest node, so it finds the fewest moves, \
                 which need not be the least cost."
            }
            Self::Dfs => {
                "Depth-first search expands the newest node, so it follows one path as far as it \
                 goes and its solution can be very long."
            }
            Self::Ids => {
                "Iterative deepening repeats a depth-first search one move deeper each time, so it \
                 finds the fewest moves with almost no memory."
            }
            Self::Ucs => {
                "Uniform-cost search expands the node with the cheapest path so far, g, so it \
                 finds the least cost."
            }
            Self::Greedy(_) => {
                "Greedy best-first search expands the node that looks nearest the goal, by h, so \
                 it is quick but promises nothing about the cost."
            }
            Self::AStar(_) => {
                "A* expands the node with the least f = g + h, so it finds the least cost if h \
                 never overestimates."
            }
            Self::IdaStar(_) => {
                "IDA* repeats a depth-first search with a rising bound on f = g + h, so it finds \
                 what A* finds with almost no memory."
            }
            Self::Beam(..) => {
                "Beam search goes depth by depth and keeps only the nodes with the least f, so a \
                 wider beam is slower and usually finds a cheaper solution."
            }
        }
    }
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.family())?;
        if let Some(heuristic) = self.heuristic() {
            write!(f, ":{heuristic}")?;
        }
        if let Self::Beam(_, width) = self {
            write!(f, ":{width}")?;
        }
        Ok(())
    }
}

impl FromStr for Method {
    type Err = MethodError;

    fn from_str(text: &str) -> Result<Self, MethodError> {
        let (word, rest) = text.split_once(':').unwrap_or((text, ""));
        let (family, rest) = (word.trim().to_ascii_lowercase().replace('*', "star"), rest.trim());
        let blind = |method| match rest {
            "" => Ok(method),
            _ => Err(MethodError::TakesNoHeuristic { family: family.clone() }),
        };
        let heuristic = || match rest {
            "" => Err(MethodError::NeedsHeuristic { family: family.clone() }),
            _ => Ok(rest.parse()?),
        };
        match family.as_str() {
            "auto" => blind(Self::Auto),
            "bfs" => blind(Self::Bfs),
            "dfs" => blind(Self::Dfs),
            "ids" => blind(Self::Ids),
            "ucs" => blind(Self::Ucs),
            "greedy" => heuristic().map(Self::Greedy),
            "astar" => heuristic().map(Self::AStar),
            "idastar" => heuristic().map(Self::IdaStar),
            "beam" => {
                let (heuristic, width) = rest.rsplit_once(':').ok_or(MethodError::BeamWidth)?;
                let width = width.trim().parse().map_err(|_| MethodError::BeamWidth)?;
                Ok(Self::Beam(heuristic.parse()?, width))
            }
            _ => Err(match nearest(&family, Self::FAMILIES) {
                Some(meant) => MethodError::Misspelt { text: excerpt(word), meant },
                None => MethodError::Unknown { text: excerpt(word) },
            }),
        }
    }
}

serde_as_text!(Method);
