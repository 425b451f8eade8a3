//! A deck as a Beamer document: one frame, with an overlay for each step.

use rustc_hash::FxHashMap;

use super::deck::{Deck, Slide};
use super::tikz::{PICTURE, legend};
use crate::notation::join;
use crate::report::tex_text;

impl Deck<'_> {
    /// A document whose frame and definitions can be copied into another.
    pub(in crate::trace) fn beamer(&self) -> String {
        let (slides, looks, (width, height)) = (self.slides(), self.legend(), self.size());
        // The solution is drawn over the edges with which it shares a stretch.
        let [tree, route] = [0, 1].map(|layer| {
            overlaid(&slides, |slide| {
                let glyphs = slide.glyphs().into_iter();
                glyphs.map(|it| slide.picture.tikz_node(&it, slide.corner)[layer].clone()).collect()
            })
        });
        let title = overlaid(&slides, |slide| vec![slide.title()]);
        let subject = overlaid(&slides, |slide| {
            vec![join(slide.subject().iter().map(|line| tex_text(line)), r"\\")]
        });
        let story = overlaid(&slides, |slide| vec![tex_text(&slide.story().join(" "))]);
        format!(
            r"\documentclass[10pt, aspectratio=169]{{beamer}}
\setbeamertemplate{{navigation symbols}}{{}}
\setbeamersize{{text margin left=4mm, text margin right=4mm}}
% For another talk, copy from here to the end of the frame, less the line that begins the document.
\usepackage{{tikz}}
{definitions}\begin{{document}}
\begin{{frame}}[plain]
\begin{{minipage}}[c][0.55\linewidth][t]{{0.25\linewidth}}\raggedright
{{\usebeamercolor[fg]{{frametitle}}\bfseries\strut
{title}}}

\parbox[t][10mm]{{\linewidth}}{{\scriptsize\color{{note}}\raggedright\strut
{subject}}}

{{\scriptsize\strut
{story}\par}}
\vfill
{{\tiny\fboxsep=2pt {legend}\par\smallskip\color{{note}}{key}\par}}
\end{{minipage}}\hfill
\begin{{minipage}}[c]{{0.735\linewidth}}
\resizebox{{\linewidth}}{{!}}{{{PICTURE}
\clip (0,0) rectangle ({width},{height});
{tree}{route}\end{{tikzpicture}}}}
\end{{minipage}}
\end{{frame}}
\end{{document}}
",
            definitions = slides[0].picture.tikz_definitions(&looks),
            legend = join(looks.chunks(2).map(legend), r"\\[3pt]"),
            key = join(self.key(), r"\\"),
        )
    }
}

/// The pieces of LaTeX that the slides have, each written once, with the overlays that show it.
fn overlaid(slides: &[Slide], pieces: impl Fn(&Slide) -> Vec<String>) -> String {
    let mut overlays: FxHashMap<String, Vec<usize>> = FxHashMap::default();
    for (overlay, slide) in (1..).zip(slides) {
        for piece in pieces(slide).into_iter().filter(|piece| !piece.is_empty()) {
            overlays.entry(piece).or_default().push(overlay);
        }
    }
    let mut in_order: Vec<_> = overlays.into_iter().map(|(piece, shown)| (shown, piece)).collect();
    in_order.sort_unstable();
    let only = |(shown, piece): (Vec<usize>, String)| {
        let runs = shown.chunk_by(|one, next| one + 1 == *next);
        let runs = runs.map(|run| format!("{}-{}", run[0], run[run.len() - 1]));
        format!("\\only<{}>{{{}}}%\n", join(runs, ","), piece.trim_end())
    };
    in_order.into_iter().map(only).collect()
}
