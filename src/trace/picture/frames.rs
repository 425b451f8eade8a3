//! A deck as SVG documents of one size, for any slide program.

use super::deck::{Deck, STAGE, Slide};
use super::look::{MUTED, PAPER};
use super::svg::{legend, opening};
use crate::report::xml;

/// A frame's size, the width of its column of words, and their margin.
const WIDTH: i32 = COLUMN + STAGE.0;
const HEIGHT: i32 = STAGE.1;
const COLUMN: i32 = 320;
const MARGIN: i32 = 24;

impl Deck<'_> {
    /// A document for each slide.
    pub(in crate::trace) fn frames(&self) -> Vec<String> {
        let (zoom, footer) = (self.zoom, self.footer());
        let frame = |slide: &Slide| {
            // The column is painted over whatever lies beyond the stage, as some programs don't clip.
            format!(
                r##"{opening}<g transform="matrix({zoom:.4} 0 0 {zoom:.4} {COLUMN} 0)">
{tree}</g>
<rect width="{COLUMN}" height="{HEIGHT}" fill="#{PAPER}"/>
<g text-anchor="start">
<g font-weight="bold">{heading}</g>
<g fill="#{MUTED}">{subject}</g>
{story}{footer}</g>
</svg>
"##,
                opening = opening(&xml(&slide.picture.title()), WIDTH, HEIGHT),
                tree = slide.picture.draw(&slide.glyphs(), slide.corner, None, false),
                heading = paragraph(&[slide.title()], 28, 52),
                subject = paragraph(&slide.subject(), 18, 84),
                story = paragraph(&slide.story(), 17, 172),
            )
        };
        self.slides().iter().map(frame).collect()
    }

    /// The legend and the key, at the foot of the column.
    fn footer(&self) -> String {
        let (looks, key) = (self.legend(), self.key());
        let key_top = HEIGHT - 8 - 15 * key.len() as i32;
        let row = |(looks, above): (&[_], i32)| legend(looks, MARGIN, key_top - 14 - 22 * above);
        let rows: String = looks.chunks(2).rev().zip(1..).map(row).collect();
        format!("{rows}<g fill=\"#{MUTED}\">{}</g>\n", paragraph(&key, 11, key_top))
    }
}

/// Lines of text in a size, from the baseline of the first.
fn paragraph(lines: &[String], size: i32, baseline: i32) -> String {
    let line = |(line, above): (&String, i32)| {
        let y = baseline + above * size * 11 / 8;
        format!("<text x=\"{MARGIN}\" y=\"{y}\" font-size=\"{size}\">{}</text>\n", xml(line))
    };
    lines.iter().zip(0..).map(line).collect()
}
