//! The numbers that follow a method's name, such as a beam's width.

use std::ops::RangeInclusive;

use crate::notation::grouped;

/// What one of those numbers means, and the values that it can take.
#[derive(Debug)]
pub(crate) struct Parameter {
    /// One word, as in `restarts=5`.
    pub name: &'static str,
    /// What it decides, in one sentence.
    pub explanation: &'static str,
    /// If it must be given, it is written bare, and this stands before it in a method's title.
    pub sign: Option<&'static str>,
    /// The value that a menu begins with, and that it has if it is left out.
    pub usual: f64,
    pub range: RangeInclusive<f64>,
    pub is_whole: bool,
}

/// A value that a parameter can't take.
#[derive(Debug, thiserror::Error)]
#[error("use {0}")]
pub(crate) struct ParameterError(String);

impl Parameter {
    /// A whole number from `least` on, which may be left out.
    pub(super) const fn count(
        name: &'static str,
        least: f64,
        usual: f64,
        explanation: &'static str,
    ) -> Self {
        Self {
            name,
            explanation,
            sign: None,
            usual,
            range: least..=u32::MAX as f64,
            is_whole: true,
        }
    }

    /// The same, but it must be given, and has this [sign](Self::sign).
    pub(super) const fn required(self, sign: &'static str) -> Self {
        Self { sign: Some(sign), ..self }
    }

    /// Reads a value.
    pub fn parse(&self, text: &str) -> Result<f64, ParameterError> {
        let value = match self.is_whole {
            true => text.trim().parse::<u32>().ok().map(f64::from),
            false => text.trim().parse().ok(),
        };
        value.filter(|it| self.range.contains(it)).ok_or_else(|| ParameterError(self.expected()))
    }

    /// The values that it can take, in words.
    pub(super) fn expected(&self) -> String {
        let (least, most) = (self.range.start(), self.range.end());
        match self.is_whole {
            true => format!("a whole number from {least} to {}", grouped(*most as u64)),
            false => format!("a number from {least} to {most}"),
        }
    }
}
