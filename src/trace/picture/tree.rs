//! What each node of a tree says, and how it looks.

use super::Layout;
use super::layout::Metrics;
use super::look::Look;
use crate::notation::{counted, join};
use crate::puzzle::Naming;
use crate::search::{Aside, Fate, Rank};
use crate::trace::recording::{Id, Recording};

impl Recording {
    /// The numbers under a node, after a step.
    pub(super) fn caption(&self, id: Id, step: u32) -> String {
        let node = &self.nodes[id];
        match self.policy.shown() {
            _ if let Some(f) = node.backed_up(step) => format!("{f} (own {})", node.f()),
            Rank::Middle => format!(
                "{} = max({} + {}, {})",
                Rank::Middle.of(node.g, node.h),
                node.g,
                node.h,
                2 * node.g
            ),
            Rank::H => format!("h = {}", node.h),
            Rank::G => format!("g = {}", node.g),
            Rank::F => format!("{} = {} + {}", node.f(), node.g, node.h),
        }
    }
}

/// A laid-out tree, ready to be written.
pub(in crate::trace) struct Picture<'a> {
    pub recording: &'a Recording,
    pub layout: &'a Layout,
    pub naming: Naming,
    /// Whether to hide whatever would give the next step away.
    pub quiz: bool,
}

/// All that is drawn of one node.
pub(super) struct Glyph<'a> {
    pub id: Id,
    pub tiles: &'a [u8],
    pub look: Look,
    /// The centre of its top edge.
    pub x: i32,
    pub y: i32,
    pub caption: String,
    /// Why it was discarded, or what is folded under it.
    pub remark: Option<&'static str>,
    /// The step that popped it.
    pub order: Option<u32>,
    /// Its parent with that node's x, and the move and cost that lead from there.
    pub edge: Option<(Id, i32, String)>,
}

impl Picture<'_> {
    /// How a node stands.
    pub fn look(&self, id: Id) -> Look {
        let (node, step) = (&self.recording.nodes[id], self.layout.step);
        match node.fate {
            _ if self.layout.is_on_solution(id) => Look::Solution,
            _ if self.is_hidden(id) => Look::Open,
            _ if self.layout.meeting.is_some_and(|ends| ends.contains(&id)) => Look::Met,
            _ if self.recording.step(step).is_some_and(|step| step.node == id) => {
                let is_stuck = self.recording.asides(step).any(|aside| aside == Aside::Stuck);
                if is_stuck { Look::Stuck } else { Look::Current }
            }
            Fate::Declined => Look::Declined,
            Fate::Duplicate(_) | Fate::OnPath => Look::Duplicate,
            Fate::Beyond => Look::Cut,
            Fate::Candidate if node.retired <= step => Look::Cut,
            _ if node.retired <= step && self.recording.policy.backs_up() => Look::Forgotten,
            _ if node.retired <= step => Look::Replaced,
            _ if node.is_open(step) || node.fate == Fate::Goal => Look::Open,
            _ if node.popped > step => Look::Cut,
            _ if self.recording.expands(node.popped) => Look::Closed,
            _ if self.recording.policy.deepens() => Look::Cut,
            _ => Look::Duplicate,
        }
    }

    /// Whether a node is one of the quiz's choices, whose numbers are hidden.
    pub fn is_hidden(&self, id: Id) -> bool {
        let (node, step) = (&self.recording.nodes[id], self.layout.step);
        let has_no_frontier = self.recording.policy.deepens() || self.recording.policy.is_local();
        let is_fresh = has_no_frontier && node.born == step && node.popped > step;
        self.quiz && (node.is_open(step) || is_fresh)
    }

    /// The numbers under a node. The quiz hides those that can be worked out from its board.
    pub fn caption(&self, id: Id) -> String {
        match self.recording.nodes[id].backed_up(self.layout.step) {
            _ if !self.is_hidden(id) => self.recording.caption(id, self.layout.step),
            Some(f) => format!("{f} (own ?)"),
            None => "?".to_owned(),
        }
    }

    /// The centre of the top edge of a node, if it is shown.
    pub(super) fn place(&self, id: Id) -> Option<(i32, i32)> {
        let x = self.layout.x(id)?;
        Some((x, self.recording.nodes[id].depth as i32 * self.layout.metrics.down))
    }

    /// The place of a node, or else of the current one. If that is folded away, the fold's.
    pub(super) fn focus(&self, node: Option<Id>) -> (i32, i32) {
        let current = self.recording.step(self.layout.step).map(|step| step.node);
        let node = node.filter(|&id| id < self.recording.nodes.len()).or(current);
        let shown = node.and_then(|id| self.recording.ancestry(id).find_map(|id| self.place(id)));
        shown.unwrap_or_default()
    }

    /// What is drawn of a node that is shown.
    pub(super) fn glyph(&self, id: Id) -> Glyph<'_> {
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
            caption: self.caption(id),
            remark: match look {
                _ if is_folded => Some("(folded)"),
                _ if self.layout.meeting.is_some_and(|ends| ends.contains(&id)) => {
                    Some(Look::Met.title())
                }
                look => look.is_discarded().then(|| look.title()),
            },
            order: (node.popped <= step).then_some(node.popped),
            edge,
        }
    }

    /// A node's remark, unless the room under it is taken by the edge to its children.
    pub(super) fn remark_below(&self, glyph: &Glyph) -> Option<&'static str> {
        let mut children = self.recording.children(glyph.id, self.layout.step);
        glyph.remark.filter(|_| children.all(|id| self.layout.x(id).is_none()))
    }

    /// Every node that is shown, with siblings from left to right.
    pub(super) fn glyphs(&self) -> Vec<Glyph<'_>> {
        let mut ids: Vec<Id> = self.recording.roots(self.layout.step).collect();
        let mut next = 0;
        while let Some(&id) = ids.get(next) {
            let children = self.recording.children(id, self.layout.step);
            ids.extend(children.filter(|&child| self.layout.x(child).is_some()));
            next += 1;
        }
        ids.into_iter().map(|id| self.glyph(id)).collect()
    }

    /// The nodes in or within `spare` of the rectangle with this top left corner, width and height,
    /// and those whose edges cross it.
    pub(super) fn glyphs_within(
        &self,
        corner: (i32, i32),
        (width, height): (f64, f64),
        spare: f64,
    ) -> Vec<Glyph<'_>> {
        let Metrics { across, down, .. } = self.layout.metrics;
        let reach = |from: i32, length: f64, node: i32| {
            let from = f64::from(from);
            ((from - spare) as i32).saturating_sub(node)
                ..((from + length + spare) as i32).saturating_add(node)
        };
        let (columns, rows) = (reach(corner.0, width, across / 2), reach(corner.1, height, down));
        let ids: Vec<Id> = (self.layout.shown())
            .filter(|&id| {
                let (x, y) = self.place(id).unwrap_or_default();
                let above =
                    self.recording.nodes[id].parent().and_then(|id| self.layout.x(id)).unwrap_or(x);
                rows.contains(&y) && x.min(above) < columns.end && x.max(above) >= columns.start
            })
            .collect();
        // An edge can be millions of pixels long, so one that leaves the view is cut short.
        let near = |x: i32| {
            x.clamp(columns.start.saturating_sub(across), columns.end.saturating_add(across))
        };
        let mut glyphs: Vec<Glyph> = ids.iter().map(|&id| self.glyph(id)).collect();
        for glyph in &mut glyphs {
            glyph.x = near(glyph.x);
            glyph.edge.iter_mut().for_each(|(_, from, _)| *from = near(*from));
        }
        glyphs
    }

    /// Each look that the tree has.
    pub fn legend(&self) -> Vec<Look> {
        let mut seen = [false; Look::ALL.len()];
        self.layout.shown().for_each(|id| seen[self.look(id) as usize] = true);
        Look::ALL.into_iter().filter(|&look| seen[look as usize]).collect()
    }

    /// What the numbers and letters mean.
    pub fn key(&self) -> [String; 3] {
        let numbers = match self.recording.policy.shown() {
            Rank::H => "h: the estimate",
            Rank::G => "g: the path's cost",
            Rank::F if self.recording.policy.backs_up() => {
                "under a board: f = g + h, or a backed-up f"
            }
            Rank::F => "under a board: f = g + h",
            Rank::Middle => "under a board: p = max(g + h, 2g)",
        };
        let mover = self.naming.word();
        [
            numbers.to_owned(),
            "circled: order of popping".to_owned(),
            format!("edges: the {mover}'s move and its cost"),
        ]
    }

    /// The method, its conventions, and the step.
    pub(super) fn title(&self) -> String {
        format!("{}, after {}", self.subject(), counted(self.layout.step, "step"))
    }

    /// The method and its conventions, with any bound or seed.
    pub(super) fn subject(&self) -> String {
        let (recording, step) = (self.recording, self.layout.step);
        let changes = recording.task.conventions.changes().into_iter();
        let changes = changes.map(|(key, value)| format!("{key}={value}"));
        let bound = recording.iterations[recording.iteration(step)].bound;
        let bound = bound.map(|bound| format!("bound {bound}"));
        let seed = recording.task.seed().map(|seed| format!("seed {seed}"));
        let parts =
            [recording.task.method.title()].into_iter().chain(changes).chain(bound).chain(seed);
        join(parts, ", ")
    }
}
