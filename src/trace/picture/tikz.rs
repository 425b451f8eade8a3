//! The tree as a LaTeX document that needs only TikZ. Its picture can be copied out whole.

use super::layout::Metrics;
use super::look::{LINE, Look, MUTED, PATH};
use super::tree::{Glyph, Picture};
use crate::notation::join;
use crate::report::tex_text;

/// The opening of a picture, whose units are the layout's pixels.
pub(super) const PICTURE: &str =
    r"\begin{tikzpicture}[x=0.7pt, y=-0.7pt, font=\sffamily\footnotesize, inner sep=0pt]";

impl Picture<'_> {
    /// A document of one page, as large as the tree.
    pub(in crate::trace) fn tikz(&self) -> String {
        let mut tex = format!(
            "\\documentclass{{article}}\n\\usepackage{{tikz}}\n\\begin{{document}}\n\\setbox0=\\hbox{{%\n\
             % For a slide, copy from here to the end of the picture.\n{PICTURE}\n{}",
            self.tikz_definitions(&self.legend())
        );
        let mut route = String::new();
        for [node, edge] in self.glyphs().iter().map(|glyph| self.tikz_node(glyph, (0, 0))) {
            tex += &node;
            route += &edge;
        }
        let [left, top, right, bottom] = self.layout.bounds;
        tex + &route
            + &format!(
                "\\node[above, font=\\sffamily\\bfseries] at ({middle},{top}) {{{}}};\n\
             \\node[below, align=center] at ({middle},{}) {{{}\\\\[3pt]\\scriptsize {}}};\n\
             \\end{{tikzpicture}}}}\n\
             % LuaLaTeX has other names for the page's size.\n\
             \\ifdefined\\pdfpagewidth\\else\\let\\pdfpagewidth\\pagewidth\\let\\pdfpageheight\\pageheight\\fi\n\
             \\pdfpagewidth=\\dimexpr\\wd0+20pt\\relax\n\\pdfpageheight=\\dimexpr\\ht0+\\dp0+20pt\\relax\n\
             \\hoffset=\\dimexpr10pt-1in\\relax\n\\voffset=\\hoffset\n\\shipout\\box0\n\\end{{document}}\n",
                tex_text(&self.title()),
                bottom + 4,
                legend(&self.legend()),
                self.key().join("; "),
                middle = left.midpoint(right)
            )
    }

    /// The colours of some looks, and the command that draws a board.
    pub(super) fn tikz_definitions(&self, looks: &[Look]) -> String {
        let Metrics { cell, width, height, .. } = self.layout.metrics;
        let (columns, half, inset) =
            (self.recording.task.start.size().width(), width / 2, Metrics::FRAME + cell / 2);
        let mut tex = String::new();
        let mut define = |name: &str, colour: &str| {
            tex += &format!("\\definecolor{{{name}}}{{HTML}}{{{}}}\n", colour.to_ascii_uppercase())
        };
        [("edge", LINE), ("route", PATH), ("note", MUTED)]
            .into_iter()
            .for_each(|(name, colour)| define(name, colour));
        for look in looks {
            for (part, colour) in ["line", "tray", "tile"].into_iter().zip(look.colours()) {
                define(&format!("{look}{part}"), colour);
            }
        }
        // A deck draws thousands of tiles, so they are made in PGF's basic layer, several times sooner
        // than as nodes. A thick line with round joins rounds their corners. TeX's division rounds.
        tex += &format!(
            r"% \board{{look}}{{style}}{{x,y}}{{tiles}}{{caption}}
\def\board#1#2#3#4#5{{\begin{{scope}}[shift={{(#3)}}]
  \draw[#1line, fill=#1tray, thick, rounded corners=4pt, #2] (-{half},0) rectangle ({half},{height});
  \begin{{pgfscope}}\pgfsetroundjoin\pgfsetlinewidth{{2.8pt}}\pgfsetcolor{{#1tile}}
  \foreach \tile [count=\index from 0] in {{#4}} {{\ifnum\tile>0
    \edef\row{{\the\numexpr(2*\index+1+{columns})/(2*{columns})-1}}
    \pgftransformshift{{\pgfqpointxy{{\the\numexpr{first}+{cell}*(\index-{columns}*\row)}}{{\the\numexpr{inset}+{cell}*\row}}}}
    \pgfpathrectangle{{\pgfqpointxy{{-{reach}}}{{-{reach}}}}}{{\pgfqpointxy{{{side}}}{{{side}}}}}\pgfusepath{{fill,stroke}}
    \pgftext{{\color{{black}}\sffamily\footnotesize\tile}}\fi}}
  \end{{pgfscope}}
  \node[below, align=center] at (0,{}) {{#5}};
\end{{scope}}}}
",
            height + 7,
            side = cell - 6,
            reach = f64::from(cell - 6) / 2.0,
            first = inset - half
        );
        tex
    }

    /// A node with `corner` as the origin, and apart from the rest any edge of the solution to it.
    pub(super) fn tikz_node(&self, glyph: &Glyph, corner: (i32, i32)) -> [String; 2] {
        let Metrics { width, height, down, .. } = self.layout.metrics;
        let (x, y, name) = (glyph.x - corner.0, glyph.y - corner.1, glyph.look);
        let [mut tex, mut route] = <[String; 2]>::default();
        let style = if glyph.look.is_discarded() { "densely dashed" } else { "solid" };
        if let Some((_, from, label)) = &glyph.edge {
            let path = format!(
                "({},{}) -- ++(0,13) -| ({x},{y}) node[note, font=\\sffamily\\scriptsize, above right=3pt] {{{label}}};\n",
                from - corner.0,
                y - down + height + Metrics::CAPTION
            );
            match glyph.look {
                Look::Solution => route += &format!("\\draw[route, line width=2.2pt] {path}"),
                _ => tex += &format!("\\draw[edge, semithick, {style}] {path}"),
            }
        }
        let remark = self
            .remark_below(glyph)
            .map(|remark| format!("\\\\\\scriptsize {remark}"))
            .unwrap_or_default();
        tex += &format!(
            "\\board{{{name}}}{{{style}}}{{{x},{y}}}{{{}}}{{{}{remark}}}\n",
            join(glyph.tiles, ","),
            glyph.caption
        );
        if let Some(order) = glyph.order {
            tex += &format!(
                "\\node[draw={name}line, thick, fill=white, rounded corners=6pt, minimum size=13pt, inner xsep=3pt] at ({},{}) {{{order}}};\n",
                x - width / 2 - 3,
                y - 3
            );
        }
        [tex, route]
    }
}

/// A row of looks with their titles.
pub(super) fn legend(looks: &[Look]) -> String {
    let swatch = |look: &Look| {
        format!(
            "\\fcolorbox{{{0}line}}{{{0}tray}}{{\\rule{{0pt}}{{1pt}}\\,}} {1}",
            look,
            look.title()
        )
    };
    join(looks.iter().map(swatch), "\\quad ")
}
