//! The tree as SVG: all of it for a file, or the part in view for the page.
//!
//! Colours are attributes, which every slide program reads. The page's style sheet overrides them
//! by class.

use std::fmt::Display;

use super::Camera;
use super::layout::Metrics;
use super::look::{INK, LINE, Look, MUTED, PATH};
use super::tree::{Glyph, Picture};
use crate::puzzle::BLANK;
use crate::report::xml;
use crate::trace::recording::Id;

/// The attributes of all text.
const FONT: &str =
    r#"font-family="Helvetica, Arial, sans-serif" font-size="13" text-anchor="middle""#;

/// The start of a document with a white ground. Its `title` has been escaped.
pub(super) fn opening<T: Display>(title: &str, width: T, height: T) -> String {
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" {FONT} fill="#{INK}">
<title>{title}</title>
<rect width="{width}" height="{height}" fill="#ffffff"/>
"##
    )
}

impl Picture<'_> {
    /// A document with the whole tree, a title and a legend.
    pub(in crate::trace) fn svg(&self) -> String {
        const HEAD: i32 = 34;
        const FOOT: i32 = 58;
        let [left, top, right, bottom] = self.layout.bounds;
        let (title, key) = (self.title(), self.key().join("  ·  "));
        let legend_width: i32 = self.legend().iter().map(entry_width).sum();
        let text_width = (title.len() as i32 * 9).max(key.len() as i32 * 11 / 2).max(legend_width);
        let (width, height) = ((right - left).max(text_width + 24), bottom - top + HEAD + FOOT);
        let (title, middle) = (xml(&title), width / 2);
        let mut svg = opening(&title, width, height);
        svg += &format!(
            "<text x=\"{middle}\" y=\"27\" font-size=\"16\" font-weight=\"bold\">{title}</text>\n"
        );
        svg += &self.draw(&self.glyphs(), (left.midpoint(right) - middle, top - HEAD), None, false);
        svg += &legend(&self.legend(), middle - legend_width / 2 + 8, height - FOOT + 10);
        svg + &format!(
            "<text x=\"{middle}\" y=\"{}\" font-size=\"11\" fill=\"#{MUTED}\">{key}</text>\n</svg>\n",
            height - 14
        )
    }

    /// An element of the view's size, in which only what is in view or near it is drawn. From far
    /// away, nodes are plain blocks.
    pub(in crate::trace) fn view(
        &self,
        camera: Camera,
        size: (f64, f64),
        chosen: Option<Id>,
    ) -> String {
        const MOST_DETAILED: usize = 160;
        /// How much is drawn beyond each side of the view, in screen pixels, for dragging to reveal.
        const SPARE: f64 = 80.0;
        let (width, height) = (size.0 / camera.zoom, size.1 / camera.zoom);
        // Coordinates are written from here, as browsers round large ones.
        let corner = ((camera.x - width / 2.0) as i32, (camera.y - height / 2.0) as i32);
        let glyphs = self.glyphs_within(corner, (width, height), SPARE / camera.zoom);
        let content = match glyphs.len() > MOST_DETAILED {
            true => self.sketch(&glyphs, corner),
            false => self.draw(&glyphs, corner, chosen, true),
        };
        format!(
            r#"<svg viewBox="0 0 {width:.0} {height:.0}" aria-hidden="true" {FONT}>{content}</svg>"#
        )
    }

    /// Nodes in full, over their edges, with `corner` as the origin. See [`Self::node`] for `terse`.
    pub(super) fn draw(
        &self,
        glyphs: &[Glyph],
        corner: (i32, i32),
        chosen: Option<Id>,
        terse: bool,
    ) -> String {
        // The solution is drawn over the edges with which it shares a stretch.
        let [mut edges, mut solution, mut nodes] = <[String; 3]>::default();
        for glyph in glyphs {
            let (x, y, name) = (glyph.x - corner.0, glyph.y - corner.1, glyph.look);
            if let Some(path) = self.edge(glyph, corner) {
                let style = match glyph.look {
                    Look::Solution => format!(r##"stroke="#{PATH}" stroke-width="3.5""##),
                    look => format!(r##"stroke="#{LINE}" stroke-width="1.3"{}"##, dashes(look)),
                };
                let line =
                    format!("<path class=\"edge {name}\" d=\"{path}\" fill=\"none\" {style}/>\n");
                if glyph.look == Look::Solution { &mut solution } else { &mut edges }
                    .push_str(&line);
            }
            let mark = if chosen == Some(glyph.id) { " chosen" } else { "" };
            nodes += &format!(
                "<g class=\"node {name}{mark}\" data-node=\"{}\" transform=\"translate({x} {y})\">{}</g>\n",
                glyph.id,
                self.node(glyph, terse)
            );
        }
        edges + &solution + &nodes
    }

    /// The path from under a node's parent: down, across, and down again round a corner.
    fn edge(&self, glyph: &Glyph, corner: (i32, i32)) -> Option<String> {
        let Metrics { height, down, .. } = self.layout.metrics;
        let (from, x, y) =
            (glyph.edge.as_ref()?.1 - corner.0, glyph.x - corner.0, glyph.y - corner.1);
        let (top, turn) = (y - down + height + Metrics::CAPTION, (x - from).clamp(-8, 8));
        Some(format!("M{from} {top}v13H{}q{turn} 0 {turn} 8V{y}", x - turn))
    }

    /// One node, from the centre of its top edge. A `terse` one has all its digits in one element,
    /// which a browser lays out much sooner, but which is harder to edit in a file.
    fn node(&self, glyph: &Glyph, terse: bool) -> String {
        let Metrics { cell, width, height, .. } = self.layout.metrics;
        let (left, look, size) = (-width / 2, glyph.look, self.recording.task.start.size());
        let ink = if look.is_discarded() { MUTED } else { INK };
        let [mut tiles, mut numbers, mut xs, mut ys] = <[String; 4]>::default();
        for (index, tile) in glyph.tiles.iter().enumerate().filter(|(_, tile)| **tile != BLANK) {
            let x = left + Metrics::FRAME + size.column(index) as i32 * cell;
            let y = Metrics::FRAME + size.row(index) as i32 * cell;
            tiles += &format!("M{} {}h{side}v{side}h-{side}z", x + 3, y + 3, side = cell - 6);
            let (middle, baseline, digits) = (2 * x + cell, y + cell / 2 + 4, tile.to_string());
            if terse {
                for place in (1 - digits.len() as i32..digits.len() as i32).step_by(2) {
                    xs += &format!(" {}", f64::from(middle + 7 * place) / 2.0);
                    ys += &format!(" {baseline}.5");
                }
                numbers += &digits;
            } else {
                let x = f64::from(middle) / 2.0;
                numbers += &format!(r#"<text x="{x}" y="{baseline}.5">{digits}</text>"#);
            }
        }
        if terse {
            numbers = format!(r#"<text x="{}" y="{}">{numbers}</text>"#, xs.trim(), ys.trim());
        }
        // A thick stroke with round joins rounds the corners of every tile in one path.
        let mut svg = format!(
            r##"<rect class="frame" x="{left}" width="{width}" height="{height}" rx="6" {}/><path class="tiles" d="{tiles}" fill="#{colour}" stroke="#{colour}" stroke-width="4.4" stroke-linejoin="round"/><g class="digits" font-weight="bold" fill="#{ink}">{numbers}</g><text class="caption" y="{}" fill="#{ink}">{}</text>"##,
            tray_style(look),
            height + 16,
            glyph.caption,
            colour = look.colours()[2]
        );
        let mut note = |x: i32, y: i32, anchor: &str, text: &str| {
            svg += &format!(
                r##"<text class="note" x="{x}" y="{y}" font-size="11" text-anchor="{anchor}" fill="#{MUTED}">{text}</text>"##
            );
        };
        glyph.edge.iter().for_each(|(.., label)| note(6, -7, "start", label));
        if let Some(remark) = self.remark_below(glyph) {
            note(0, height + 28, "middle", remark);
        }
        if let Some(order) = glyph.order {
            let length = 13 + 7 * (order.ilog10() as i32 + 1);
            // A long number would cover a tile, so it sits higher.
            let top = if order < 10 { -13 } else { -17 };
            let start = (left - length / 2 - 3).min(-4 - length);
            svg += &format!(
                r##"<g class="order"><rect x="{start}" y="{top}" width="{length}" height="20" rx="10" fill="#ffffff" stroke="#{}" stroke-width="1.5"/><text x="{}" y="{}" font-size="12" font-weight="bold">{order}</text></g>"##,
                look.colours()[0],
                start + length / 2,
                top + 14
            );
        }
        svg
    }

    /// Nodes as blocks, in one path for each look.
    fn sketch(&self, glyphs: &[Glyph], corner: (i32, i32)) -> String {
        let Metrics { width, height, .. } = self.layout.metrics;
        let edges: String = glyphs.iter().filter_map(|glyph| self.edge(glyph, corner)).collect();
        let mut svg = format!(r#"<path class="edge far" d="{edges}" fill="none"/>"#);
        for look in Look::ALL {
            let block = |glyph: &Glyph| {
                let (x, y) = (glyph.x - corner.0 - width / 2, glyph.y - corner.1);
                format!("M{x} {y}h{width}v{height}h-{width}z")
            };
            let blocks: String =
                glyphs.iter().filter(|glyph| glyph.look == look).map(block).collect();
            svg += &format!(r#"<path class="blocks {look}" d="{blocks}"/>"#);
        }
        svg
    }
}

/// The width of a look's entry in a legend.
fn entry_width(look: &Look) -> i32 {
    const LETTER: i32 = 7;
    look.title().len() as i32 * LETTER + 34
}

/// A row of looks with their titles, from its top left corner.
pub(super) fn legend(looks: &[Look], mut x: i32, y: i32) -> String {
    let mut svg = String::new();
    for look in looks {
        svg += &format!(
            "<rect x=\"{x}\" y=\"{y}\" width=\"13\" height=\"13\" rx=\"3\" {}/>\
             <text x=\"{}\" y=\"{}\" text-anchor=\"start\">{}</text>\n",
            tray_style(*look),
            x + 19,
            y + 11,
            look.title()
        );
        x += entry_width(look);
    }
    svg
}

/// The attributes of a board's frame.
fn tray_style(look: Look) -> String {
    let [outline, tray, _] = look.colours();
    format!(r##"fill="#{tray}" stroke="#{outline}" stroke-width="1.5"{}"##, dashes(look))
}

/// The attribute that dashes the lines of a discarded node.
fn dashes(look: Look) -> &'static str {
    if look.is_discarded() { r#" stroke-dasharray="4 3""# } else { "" }
}
