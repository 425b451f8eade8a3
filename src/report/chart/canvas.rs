//! What a plot is drawn on. A browser stretches it to any width; a file must suit any program.

use crate::search::Method;

/// The light colours of `--series-0` and so on in the page's design tokens.
const COLOURS: [&str; 19] = [
    "#17806a", "#2f6fc4", "#c2462f", "#8553bd", "#1690ab", "#b07d00", "#c4468c", "#d4670f",
    "#4f8f22", "#5a6780", "#8a5a3c", "#4346a8", "#a8329e", "#0f6b78", "#7a7a12", "#9c2a4a",
    "#2b7a4b", "#b4531a", "#6a3fd1",
];
/// The pixels between plots that stand side by side, and round a file's edge.
pub(super) const GAP: usize = 30;
/// The most plots that stand side by side in a file.
pub(super) const MOST_ACROSS: usize = 3;

/// How places and colours are written.
#[derive(Clone, Copy, Debug)]
pub(super) enum Canvas {
    /// In HTML: x is in per cent, so that text keeps its size, and a style sheet may set the colours.
    Fluid,
    /// In a file, this many pixels wide: only plain numbers and colours, which office programs need.
    Fixed(usize),
}

impl Canvas {
    /// The part that each of some plots gets.
    pub fn shared_by(self, plots: usize) -> Self {
        match self {
            Self::Fluid => self,
            Self::Fixed(width) => Self::Fixed((width + GAP) / plots.clamp(1, MOST_ACROSS) - GAP),
        }
    }

    /// A distance across, from its share of the width.
    pub fn x(self, percent: f64) -> String {
        match self {
            Self::Fluid => format!("{percent:.2}%"),
            Self::Fixed(width) => format!("{:.1}", percent / 100.0 * width as f64),
        }
    }

    /// Some elements, moved to a point.
    pub fn placed(self, percent: f64, y: f64, marks: &str) -> String {
        let x = self.x(percent);
        match self {
            // A transform can't be given in per cent.
            Self::Fluid => format!(r#"<svg x="{x}" y="{y:.1}" overflow="visible">{marks}</svg>"#),
            Self::Fixed(_) => format!(r#"<g transform="translate({x} {y:.1})">{marks}</g>"#),
        }
    }

    /// The attributes of the group of a method's marks, and the colour to draw them in.
    pub fn paint(self, method: &Method) -> (String, &'static str) {
        let (series, colour) = (method.colour(), COLOURS[method.colour()]);
        match self {
            Self::Fluid => (
                format!(
                    r#"class="series" color="{colour}" style="--series:var(--series-{series})""#
                ),
                "currentColor",
            ),
            Self::Fixed(_) => (r#"class="series""#.to_owned(), colour),
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_colours_are_those_of_the_page() {
        let tokens = include_str!("../../../www/styles/base/0-tokens.css");
        for (series, colour) in super::COLOURS.iter().enumerate() {
            let token = format!("--series-{series}: light-dark({colour},");
            assert!(tokens.contains(&token), "{series}");
        }
    }
}
