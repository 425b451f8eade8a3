//! The first steps of a search as slides: what each shows, and what it says.
//!
//! Every slide has the same scale and legend, and a [steady](super::steady) layout. If the whole tree
//! would be too small to read, a slide shows a part, which changes only when the search leaves it.

use std::ops::Range;

use super::layout::{Layout, Metrics};
use super::look::Look;
use super::tree::{Glyph, Picture};
use crate::puzzle::Naming;
use crate::trace::Recording;

/// The steps of a deck whose length nobody has chosen, and the most that one can have.
pub(crate) const USUAL_DECK_STEPS: u32 = 20;
pub(crate) const MOST_DECK_STEPS: u32 = 100;

/// The width and the height of the part of a slide that holds the tree, in pixels. Most trees
/// are deep, so the words go beside it.
pub(super) const STAGE: (i32, i32) = (960, 720);

/// A slide for the start, and one for each step.
pub(in crate::trace) struct Deck<'a> {
    recording: &'a Recording,
    naming: Naming,
    quiz: bool,
    layouts: Vec<Layout>,
    /// The pixels of a slide for each one of the tree.
    pub(super) zoom: f64,
    /// Whether the whole tree is on every slide.
    is_whole: bool,
}

/// One step of a deck.
pub(super) struct Slide<'a> {
    pub picture: Picture<'a>,
    /// The point of the tree that is at the top left of the stage.
    pub corner: (i32, i32),
    /// The stage's width and height, in the tree's pixels.
    size: (i32, i32),
}

impl<'a> Deck<'a> {
    /// The steps up to `last` of a recording that has a tree, less what lies below the `folded` paths.
    pub fn new(
        recording: &'a Recording,
        last: u32,
        folded: &[String],
        naming: Naming,
        quiz: bool,
    ) -> Self {
        /// The zooms at which a whole tree is shown, and that for a part of one.
        const WHOLE: Range<f64> = 0.4..1.6;
        const PART: f64 = 0.7;
        let layouts = recording.lay_out_steadily(last, folded);
        let [left, top, right, bottom] = layouts[0].bounds.map(f64::from);
        let fitting =
            (f64::from(STAGE.0) / (right - left)).min(f64::from(STAGE.1) / (bottom - top));
        let is_whole = fitting >= WHOLE.start;
        let zoom = if is_whole { fitting.min(WHOLE.end) } else { PART };
        Self { recording, naming, quiz, layouts, zoom, is_whole }
    }

    /// The stage's width and height, in the tree's pixels.
    pub(super) fn size(&self) -> (i32, i32) {
        [STAGE.0, STAGE.1].map(|side| (f64::from(side) / self.zoom).ceil() as i32).into()
    }

    /// Its slides, from step 0.
    pub(super) fn slides(&self) -> Vec<Slide<'_>> {
        let (&Self { recording, naming, quiz, .. }, size) = (self, self.size());
        let Layout { bounds: [left, top, right, bottom], metrics, .. } = self.layouts[0];
        let Metrics { across, down, .. } = metrics;
        // A tree that is too short to fill the stage hangs from its top.
        let (columns, rows) = (left..right, top..bottom.max(top + size.1));
        let (mut slides, mut corner) = (Vec::new(), None);
        for layout in &self.layouts {
            let picture = Picture { recording, layout, naming, quiz };
            let (x, y) = picture.focus(None);
            let (was_x, was_y) = corner.unzip();
            let moved = (
                follow(was_x, size.0, x - 2 * across..x + 2 * across, &columns),
                follow(was_y, size.1, y - down / 2..y + 2 * down, &rows),
            );
            corner = Some(moved);
            slides.push(Slide { picture, corner: moved, size });
        }
        slides
    }

    /// Each look that some slide has.
    pub(super) fn legend(&self) -> Vec<Look> {
        let seen: Vec<Look> = self.slides().iter().flat_map(|it| it.picture.legend()).collect();
        Look::ALL.into_iter().filter(|look| seen.contains(look)).collect()
    }

    /// What the numbers and letters mean, and whether some of the tree is out of view.
    pub(super) fn key(&self) -> Vec<String> {
        let Self { recording, naming, quiz, .. } = *self;
        let key = Picture { recording, layout: &self.layouts[0], naming, quiz }.key();
        let part = (!self.is_whole).then(|| "the view follows the search".to_owned());
        key.into_iter().chain(part).collect()
    }
}

/// Where a view of some `length` begins along one axis of a `tree`: where it `was`, if it then holds
/// the `focus`, and otherwise round that.
fn follow(was: Option<i32>, length: i32, focus: Range<i32>, tree: &Range<i32>) -> i32 {
    let round = |span: &Range<i32>| span.start.midpoint(span.end) - length / 2;
    match was {
        _ if tree.end - tree.start <= length => round(tree),
        Some(start) if start <= focus.start && focus.end <= start + length => start,
        _ => round(&focus).clamp(tree.start, tree.end - length),
    }
}

impl Slide<'_> {
    /// The nodes that are on its stage, or whose edges cross it.
    pub fn glyphs(&self) -> Vec<Glyph<'_>> {
        self.picture.glyphs_within(self.corner, (self.size.0.into(), self.size.1.into()), 0.0)
    }

    /// The method, in a few lines.
    pub fn subject(&self) -> Vec<String> {
        lines(&self.picture.subject(), 24, 3)
    }

    /// Its heading.
    pub fn title(&self) -> String {
        format!("Step {}", self.picture.layout.step)
    }

    /// The step in a few lines. What became of each successor is left to the tree.
    pub fn story(&self) -> Vec<String> {
        let Picture { recording, layout, naming, quiz } = self.picture;
        let mut story = recording.story(layout.step, naming);
        let successors = recording.step(layout.step).map_or(0, |step| step.made.len());
        story.drain(1..if quiz { story.len() } else { 1 + successors });
        lines(&story.join(" "), 32, 13)
    }
}

/// A text in at most `most` lines of so many letters. An ellipsis stands for any more.
fn lines(text: &str, letters: usize, most: usize) -> Vec<String> {
    let mut lines: Vec<String> =
        textwrap::wrap(text, letters).into_iter().map(Into::into).collect();
    if lines.len() > most {
        lines.truncate(most);
        lines[most - 1].push('…');
    }
    lines
}
