//! The five details on which textbooks differ, and which change a search's counters; and the seed.

use crate::notation::{excerpt, list};
use crate::puzzle::{EmptySeed, Move, Seed, letters};

/// How a textbook method settles the details that its definition leaves open.
///
/// ```
/// let mut conventions = slidelab::Conventions::default();
/// conventions.set("ties", "oldest")?;
/// # Ok::<(), slidelab::ConventionError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Conventions {
    /// The order of successors, by where **the blank** goes.
    pub(crate) order: [Move; 4],
    pub(crate) ties: Ties,
    pub(crate) goal_test: GoalTest,
    pub(crate) parent: Parent,
    /// `None` leaves it to the method: `all` for a frontier, `none` for deepening.
    pub(crate) duplicates: Option<Duplicates>,
    /// What a random method draws its numbers from.
    #[serde(default = "Conventions::usual_seed")]
    pub seed: u64,
}

/// Which of several equally good nodes is popped first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub(crate) enum Ties {
    /// The lower h, then the older entry.
    LowH,
    Oldest,
    Newest,
}

/// When a node is tested for the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub(crate) enum GoalTest {
    Popped,
    /// The moment it is made, before its later siblings.
    Generated,
}

/// Whether the move straight back is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub(crate) enum Parent {
    Skip,
    Keep,
}

/// What a successor is checked against. A deepening method remembers only its path, so it reads
/// `All`, `Closed` and `Late` as `Path`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub(crate) enum Duplicates {
    /// The frontier and the closed list.
    All,
    /// The closed list. A state popped a second time is not expanded.
    Closed,
    /// Nothing when it is made, and the closed list when it is popped.
    Late,
    /// Its own ancestors.
    Path,
    None,
}

/// Why a convention can't be set.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message says what it is")]
pub enum ConventionError {
    #[error("\"{text}\" is not a convention: use {}", list(Convention::ALL.map(Convention::key), "or"))]
    Unknown { text: String },
    #[error("\"{text}\" is not an order: write U, D, L and R once each, as in UDLR")]
    Order { text: String },
    #[error("{key} can't be \"{text}\": use {}", list(*choices, "or"))]
    Choice { key: &'static str, text: String, choices: &'static [&'static str] },
    #[error("{EmptySeed}")]
    EmptySeed,
}

/// One of the five conventions, for the flags, links and forms that treat them all alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Convention {
    Order,
    Ties,
    GoalTest,
    Parent,
    Duplicates,
}

impl Convention {
    pub const ALL: [Self; 5] =
        [Self::Order, Self::Ties, Self::GoalTest, Self::Parent, Self::Duplicates];

    /// Its name as a flag and in a link.
    pub fn key(self) -> &'static str {
        ["order", "ties", "goal-test", "parent", "duplicates"][self as usize]
    }

    /// Its values, the default first. Those of an enum are in the order of its variants.
    pub fn choices(self) -> &'static [&'static str] {
        match self {
            Self::Order => &[
                "UDLR", "UDRL", "ULDR", "ULRD", "URDL", "URLD", "DULR", "DURL", "DLUR", "DLRU",
                "DRUL", "DRLU", "LUDR", "LURD", "LDUR", "LDRU", "LRUD", "LRDU", "RUDL", "RULD",
                "RDUL", "RDLU", "RLUD", "RLDU",
            ],
            Self::Ties => &["low-h", "oldest", "newest"],
            Self::GoalTest => &["popped", "generated"],
            Self::Parent => &["skip", "keep"],
            Self::Duplicates => &["all", "closed", "late", "path", "none"],
        }
    }

    /// What it decides, in one sentence.
    pub fn explanation(self) -> &'static str {
        match self {
            Self::Order => "The order in which successors are made, by where the blank goes.",
            Self::Ties => {
                "Which of several equally good nodes goes first: the lower h and then the older, \
                 the oldest, or the newest."
            }
            Self::GoalTest => {
                "Whether the goal is noticed when it is popped or as soon as it is made."
            }
            Self::Parent => "Whether the move straight back is skipped, or made and counted.",
            Self::Duplicates => {
                "What a successor is checked against: frontier and closed list, the closed list, \
                 the closed list but only when it is popped (late), its own path, or nothing \
                 (the default for IDS and IDA*)."
            }
        }
    }
}

impl Default for Conventions {
    fn default() -> Self {
        Self {
            order: Move::ALL,
            ties: Ties::LowH,
            goal_test: GoalTest::Popped,
            parent: Parent::Skip,
            duplicates: None,
            seed: Self::usual_seed(),
        }
    }
}

impl Conventions {
    /// The seed where none is given, so that a random method repeats even then.
    pub(crate) fn usual_seed() -> u64 {
        1
    }

    /// Sets `order`, `ties`, `goal-test`, `parent`, `duplicates` or `seed`, as its flag would.
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), ConventionError> {
        if key == "seed" {
            self.seed = value.parse::<Seed>().map_err(|_| ConventionError::EmptySeed)?.number();
            return Ok(());
        }
        let convention = Convention::ALL.into_iter().find(|convention| convention.key() == key);
        let convention =
            convention.ok_or_else(|| ConventionError::Unknown { text: excerpt(key) })?;
        let choices = convention.choices();
        let Some(index) = choices.iter().position(|c| c.eq_ignore_ascii_case(value.trim())) else {
            let text = excerpt(value);
            return Err(match convention {
                Convention::Order => ConventionError::Order { text },
                _ => ConventionError::Choice { key: convention.key(), text, choices },
            });
        };
        match convention {
            Convention::Order => {
                let moves = choices[index].chars().filter_map(|letter| Move::try_from(letter).ok());
                self.order.iter_mut().zip(moves).for_each(|(place, way)| *place = way);
            }
            Convention::Ties => self.ties = [Ties::LowH, Ties::Oldest, Ties::Newest][index],
            Convention::GoalTest => self.goal_test = [GoalTest::Popped, GoalTest::Generated][index],
            Convention::Parent => self.parent = [Parent::Skip, Parent::Keep][index],
            Convention::Duplicates => {
                use Duplicates::{All, Closed, Late, None, Path};
                self.duplicates = Some([All, Closed, Late, Path, None][index]);
            }
        }
        Ok(())
    }

    /// These conventions, with all but the `heeded` ones at their defaults.
    pub(crate) fn only(&self, heeded: &[Convention]) -> Self {
        let from = |convention| if heeded.contains(&convention) { *self } else { Self::default() };
        Self {
            order: from(Convention::Order).order,
            ties: from(Convention::Ties).ties,
            goal_test: from(Convention::GoalTest).goal_test,
            parent: from(Convention::Parent).parent,
            duplicates: from(Convention::Duplicates).duplicates,
            seed: self.seed,
        }
    }

    /// The ways in which the blank tries to go, in order, from a node that `arrival` led to.
    pub(super) fn blank_moves(&self, arrival: Option<Move>) -> impl Iterator<Item = Move> {
        // The blank undoes a move by going the way that the tile went.
        let skipped = arrival.filter(|_| self.parent == Parent::Skip);
        self.order.into_iter().filter(move |&way| Some(way) != skipped)
    }

    /// The place in that order of the successor that a move makes.
    pub(crate) fn slot(&self, arrival: Move) -> usize {
        self.order.iter().position(|way| way.opposite() == arrival).unwrap_or_default()
    }

    /// A convention's value, unless it is the default.
    pub(crate) fn changed(&self, convention: Convention) -> Option<String> {
        let index = match convention {
            Convention::Order => return (self.order != Move::ALL).then(|| letters(&self.order)),
            Convention::Duplicates => {
                return self
                    .duplicates
                    .map(|value| convention.choices()[value as usize].to_owned());
            }
            Convention::Ties => self.ties as usize,
            Convention::GoalTest => self.goal_test as usize,
            Convention::Parent => self.parent as usize,
        };
        (index > 0).then(|| convention.choices()[index].to_owned())
    }

    /// The key and value of each convention that is not the default.
    pub(crate) fn changes(&self) -> Vec<(&'static str, String)> {
        let change = |convention: Convention| Some((convention.key(), self.changed(convention)?));
        Convention::ALL.into_iter().filter_map(change).collect()
    }
}
