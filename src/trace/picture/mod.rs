//! The search tree as lecture slides draw it. This file decides what each node says and how it
//! looks; [`svg`], [`dot`] and [`tikz`] each write that in their own language.

mod camera;
mod dot;
mod layout;
mod svg;
mod tikz;

use super::recording::Id;
use super::{Export, Recording, deepens};
use crate::notation::{counted, grouped, join};
use crate::puzzle::Naming;
use crate::search::{Fate, Method};
pub(crate) use camera::{Aim, Camera};
pub(super) use layout::Layout;

/// How a node stands after some step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Look {
    Open,
    Current,
    Closed,
    Solution,
    Duplicate,
    Replaced,
    Cut,
}

/// The colours of an exported picture, as hexadecimal RGB. The page has its own.
const INK: &str = "18231f";
const MUTED: &str = "55615c";
const LINE: &str = "8b9089";
const PATH: &str = "17806a";

impl Look {
    const ALL: [Self; 7] = [
        Self::Open,
        Self::Current,
        Self::Closed,
        Self::Solution,
        Self::Duplicate,
        Self::Replaced,
        Self::Cut,
    ];

    /// Its name as a class or a style.
    fn name(self) -> &'static str {
        ["open", "current", "closed", "solution", "duplicate", "replaced", "cut"][self as usize]
    }

    /// Its name in a legend.
    pub fn title(self) -> &'static str {
        ["frontier", "just popped", "closed", "solution", "duplicate", "replaced", "cut off"]
            [self as usize]
    }

    /// The colours of its outline, its tray and its tiles.
    fn colours(self) -> [&'static str; 3] {
        match self {
            Self::Open => ["2f6fc4", "d9e7fa", "ffffff"],
            Self::Current => ["bf851b", "f2b544", "fffaf0"],
            Self::Closed => ["46534f", "46534f", "fbf6e8"],
            Self::Solution => [PATH, PATH, "ecf9f3"],
            Self::Duplicate => [LINE, "ffffff", "f1eee4"],
            Self::Replaced => ["8553bd", "ffffff", "f1eafa"],
            Self::Cut => ["c2462f", "ffffff", "fbece8"],
        }
    }

    /// Whether the search has discarded the node. Such a node is dashed, and says why.
    fn is_discarded(self) -> bool {
        matches!(self, Self::Duplicate | Self::Replaced | Self::Cut)
    }
}

impl Recording {
    /// The numbers under a node.
    pub(super) fn caption(&self, id: Id) -> String {
        let node = &self.nodes[id];
        match &self.task.method {
            Method::Greedy(_) => format!("h = {}", node.h),
            method if method.heuristic().is_none() => format!("g = {}", node.g),
            _ => format!("{} = {} + {}", node.f(), node.g, node.h),
        }
    }
}

/// A laid-out tree, ready to be written.
pub(super) struct Picture<'a> {
    pub recording: &'a Recording,
    pub layout: &'a Layout,
    pub naming: Naming,
    /// Whether to hide whatever would give the next step away.
    pub quiz: bool,
}

/// All that is drawn of one node.
struct Glyph<'a> {
    id: Id,
    tiles: &'a [u8],
    look: Look,
    /// The centre of its top edge.
    x: i32,
    y: i32,
    caption: String,
    /// Why it was discarded, or what is folded under it.
    remark: Option<&'static str>,
    /// The step that popped it.
    order: Option<u32>,
    /// Its parent with that node's x, and the move and cost that lead from there.
    edge: Option<(Id, i32, String)>,
}

impl Picture<'_> {
    /// How a node stands.
    pub fn look(&self, id: Id) -> Look {
        let (node, step) = (&self.recording.nodes[id], self.layout.step);
        match node.fate {
            _ if self.layout.is_on_solution(id) => Look::Solution,
            _ if self.is_hidden(id) => Look::Open,
            _ if node.popped == step => Look::Current,
            Fate::Duplicate(_) | Fate::OnPath => Look::Duplicate,
            Fate::Beyond => Look::Cut,
            Fate::Candidate if node.retired <= step => Look::Cut,
            _ if node.retired <= step => Look::Replaced,
            _ if node.popped > step => Look::Open,
            _ if self.recording.expands(node.popped) => Look::Closed,
            _ if self.recording.task.method == Method::Ids => Look::Cut,
            _ => Look::Duplicate,
        }
    }

    /// Whether a node is one of the quiz's choices, whose numbers are hidden.
    pub fn is_hidden(&self, id: Id) -> bool {
        let (node, step) = (&self.recording.nodes[id], self.layout.step);
        let is_fresh =
            deepens(&self.recording.task.method) && node.born == step && node.popped > step;
        self.quiz && (node.is_open(step) || is_fresh)
    }

    /// The centre of the top edge of a node, if it is shown.
    fn place(&self, id: Id) -> Option<(i32, i32)> {
        let x = self.layout.x(id)?;
        Some((x, self.recording.nodes[id].depth as i32 * self.layout.metrics.down))
    }

    /// What is drawn of a node that is shown.
    fn glyph(&self, id: Id) -> Glyph<'_> {
        let (node, look, step) = (&self.recording.nodes[id], self.look(id), self.layout.step);
        let (x, y) = self.place(id).unwrap_or_default();
        let edge = node.origin.map(|(parent, arrival, tile)| {
            let (way, cost) = (self.naming.show(arrival), self.recording.task.puzzle.cost(tile));
            (parent as Id, self.layout.x(parent as Id).unwrap_or(x), format!("{way} +{cost}"))
        });
        let is_folded =
            self.layout.folded.contains(&id) && self.recording.children(id, step).next().is_some();
        Glyph {
            id,
            tiles: node.board.tiles(),
            look,
            x,
            y,
            caption: if self.is_hidden(id) { "?".to_owned() } else { self.recording.caption(id) },
            remark: if is_folded {
                Some("(folded)")
            } else {
                look.is_discarded().then(|| look.title())
            },
            order: (node.popped <= step).then_some(node.popped),
            edge,
        }
    }

    /// Every node that is shown, with siblings from left to right.
    fn glyphs(&self) -> Vec<Glyph<'_>> {
        let mut ids: Vec<Id> = self.layout.shown().take(1).collect();
        let mut next = 0;
        while let Some(&id) = ids.get(next) {
            let children = self.recording.children(id, self.layout.step);
            ids.extend(children.filter(|&child| self.layout.x(child).is_some()));
            next += 1;
        }
        ids.into_iter().map(|id| self.glyph(id)).collect()
    }

    /// Each look that the tree has.
    pub fn legend(&self) -> Vec<Look> {
        let mut seen = [false; Look::ALL.len()];
        self.layout.shown().for_each(|id| seen[self.look(id) as usize] = true);
        Look::ALL.into_iter().filter(|&look| seen[look as usize]).collect()
    }

    /// What the numbers and letters mean.
    pub fn key(&self) -> [String; 3] {
        let numbers = match &self.recording.task.method {
            Method::Greedy(_) => "h: the estimate",
            method if method.heuristic().is_none() => "g: the path's cost",
            _ => "under a board: f = g + h",
        };
        let mover = self.naming.word();
        [
            numbers.to_owned(),
            "circled: order of popping".to_owned(),
            format!("edges: the {mover}'s move and its cost"),
        ]
    }

    /// The method, its conventions, and the step.
    fn title(&self) -> String {
        let (recording, step) = (self.recording, self.layout.step);
        let changes = recording
            .task
            .conventions
            .changes()
            .into_iter()
            .map(|(key, value)| format!("{key}={value}"));
        let bound = recording.iterations[recording.iteration(step)]
            .bound
            .map(|bound| format!("bound {bound}"));
        let parts = [recording.task.method.title()].into_iter().chain(changes).chain(bound);
        format!("{}, after {}", join(parts, ", "), counted(step.into(), "step"))
    }

    /// Says why the whole tree can't be exported in a form, if it can't.
    pub fn fit_for(&self, export: Export) -> Result<(), String> {
        /// TeX has no length above 16,383 points, and little memory.
        const TEX_SIDE: i32 = 16_000;
        let most = if export == Export::Tikz { 500 } else { 5000 };
        let ([left, top, right, bottom], count) = (self.layout.bounds, self.layout.shown().count());
        let excess = if count == 0 {
            return Err("there is no tree to draw, because no search was made".to_owned());
        } else if count > most {
            format!(
                "has {} nodes, and at most {} are drawn in this form",
                grouped(count as u64),
                grouped(most as u64)
            )
        } else if export == Export::Tikz && (right - left).max(bottom - top) > TEX_SIDE {
            "is larger than any page that TeX can make".to_owned()
        } else {
            return Ok(());
        };
        Err(format!("this tree {excess}: export it after fewer steps"))
    }
}
