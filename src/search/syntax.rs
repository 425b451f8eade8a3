//! A method as text, which is how flags, links and worker messages all carry it.

use std::fmt;
use std::str::FromStr;

use super::{FAMILIES, Family, Method, PopOrder};
use crate::heuristic::HeuristicError;
use crate::notation::{excerpt, list, nearest};

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.family().name)?;
        self.heuristic().map_or(Ok(()), |heuristic| write!(f, ":{heuristic}"))?;
        self.given().try_for_each(|(parameter, value)| match parameter.sign {
            Some(_) => write!(f, ":{value}"),
            None => write!(f, ":{}={value}", parameter.name),
        })
    }
}

impl FromStr for Method {
    type Err = MethodError;

    fn from_str(text: &str) -> Result<Self, MethodError> {
        let (word, rest) = text.split_once(':').unwrap_or((text, ""));
        let (family, rest) = (Family::named(word, !rest.trim().is_empty())?, rest.trim());
        let (heuristic, values) = match (family.parameters.first(), family.takes_heuristic) {
            (None, false) if !rest.is_empty() => {
                Err(MethodError::TakesNoHeuristic { family: family.name.to_owned() })?
            }
            (None, _) => (rest, Vec::new()),
            (Some(parameter), _) if parameter.sign.is_some() => family.split_number(rest)?,
            (Some(_), _) => family.split_options(rest)?,
        };
        if family.takes_heuristic && rest.is_empty() {
            return Err(MethodError::NeedsHeuristic {
                family: word.trim().to_ascii_lowercase().replace('*', "star"),
            });
        }
        Ok(family.method(family.takes_heuristic.then(|| heuristic.parse()).transpose()?, &values))
    }
}

serde_as_text!(Method);

/// A name without what people vary in it: `A*`, `a-star` and `astar` are one.
fn plain(name: &str) -> String {
    name.to_ascii_lowercase().replace('*', "star").replace(['-', '_', ' '], "").trim().to_owned()
}

impl Family {
    /// How each family is written: `auto, bfs, … or beam:H:WIDTH`.
    pub fn all_written() -> String {
        let written = |family: &&Self| {
            let heuristic = if family.takes_heuristic { ":H" } else { "" };
            let number = family.parameters.iter().find(|parameter| parameter.sign.is_some());
            let number =
                number.map(|parameter| format!(":{}", parameter.name.to_ascii_uppercase()));
            format!("{}{heuristic}{}", family.name, number.unwrap_or_default())
        };
        list(FAMILIES.iter().map(written), "or")
    }

    /// Its name, and then its aliases.
    fn names(&self) -> impl Iterator<Item = &'static str> {
        [self.name].into_iter().chain(self.aliases.iter().copied())
    }

    /// The family that a word names. Two that share a name differ in whether they take a heuristic.
    pub fn named(word: &str, has_heuristic: bool) -> Result<&'static Self, MethodError> {
        let (name, text) = (plain(word), excerpt(word));
        let named = FAMILIES.iter().filter(|family| family.names().any(|it| plain(it) == name));
        named.copied().min_by_key(|family| family.takes_heuristic != has_heuristic).ok_or_else(
            || match nearest(&name, FAMILIES.iter().flat_map(|family| family.names())) {
                Some(meant) => MethodError::Misspelt { text, meant },
                None => MethodError::Unknown { text },
            },
        )
    }

    /// Parts `manhattan:1000` into the heuristic, if it takes one, and its one number.
    fn split_number<'a>(&self, text: &'a str) -> Result<(&'a str, Vec<f64>), MethodError> {
        let parameter = &self.parameters[0];
        let parts = if self.takes_heuristic { text.rsplit_once(':') } else { Some(("", text)) };
        let parsed = parts.and_then(|(h, digits)| Some((h, vec![parameter.parse(digits).ok()?])));
        parsed.ok_or_else(|| match self.order == PopOrder::Beam {
            true => MethodError::BeamWidth,
            false => MethodError::NeedsNumber {
                family: self.name,
                name: parameter.name,
                expected: parameter.expected(),
                example: self.method(None, &[]).to_string(),
            },
        })
    }

    /// Parts `manhattan:restarts=5` into the heuristic and a value for each parameter.
    fn split_options<'a>(&self, text: &'a str) -> Result<(&'a str, Vec<f64>), MethodError> {
        let mut values = self.method(None, &[]).values();
        let mut parts = text.split(':');
        let heuristic = parts.next().unwrap_or_default();
        for option in parts {
            let (name, value) = option.split_once('=').unwrap_or((option, ""));
            let Some(index) = self.parameters.iter().position(|it| it.name == plain(name)) else {
                let examples = self.parameters.iter().map(|it| format!("{}={}", it.name, it.usual));
                let (text, options) = (excerpt(option), list(examples, "or"));
                return Err(MethodError::UnknownOption { family: self.name, text, options });
            };
            let parameter = &self.parameters[index];
            values[index] = parameter.parse(value).map_err(|_| MethodError::OptionValue {
                name: parameter.name,
                text: excerpt(value),
                expected: parameter.expected(),
            })?;
        }
        Ok((heuristic, values))
    }
}

/// Why some text names no method.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message says what it is")]
pub enum MethodError {
    #[error(
        "\"{text}\" is not a method: use {}, where H is a heuristic such as manhattan or a formula",
        Family::all_written()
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
    #[error("{family} needs its {name}, {expected}, as in {example}")]
    NeedsNumber { family: &'static str, name: &'static str, expected: String, example: String },
    #[error("\"{text}\" is not an option of {family}: use {options}")]
    UnknownOption { family: &'static str, text: String, options: String },
    #[error("{name} can't be \"{text}\": use {expected}")]
    OptionValue { name: &'static str, text: String, expected: String },
    #[error(transparent)]
    Heuristic(#[from] HeuristicError),
}
