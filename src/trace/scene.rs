//! All that the page shows of one step.

use serde::{Deserialize, Serialize};

use super::picture::{Aim, Camera, Picture};
use super::recording::Id;
use super::story::action;
use crate::job::{Solver, Status, Task};
use crate::notation::grouped;
use crate::puzzle::{Board, Naming};
use crate::search::{Counters, Method, PopOrder, Side};

/// What the user is looking at.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Viewpoint {
    /// A step beyond the recording stands for its last.
    pub step: u32,
    pub aim: Aim,
    /// The view's width and height.
    pub size: (f64, f64),
    /// The [paths](super::Recording::path) of the nodes whose subtrees are hidden.
    pub folded: Vec<String>,
    /// The node whose record is open.
    pub chosen: Option<Id>,
    /// How many nodes of each list to give.
    pub listed: usize,
    pub naming: Naming,
    pub quiz: bool,
}

/// A node in a list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Entry {
    pub id: Id,
    pub board: Board,
    pub caption: String,
}

/// A titled list of nodes, or its beginning.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Listing {
    pub title: String,
    /// How it is ordered.
    pub hint: String,
    pub length: usize,
    pub entries: Vec<Entry>,
}

/// What a textbook's node structure would hold.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct NodeRecord {
    pub node: Entry,
    /// Each with its name.
    pub fields: Vec<(String, String)>,
    /// The parent and the children.
    pub relatives: Vec<Entry>,
    /// Its [path](super::Recording::path), if it has children to fold away.
    pub fold: Option<String>,
}

/// One step, ready to be drawn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Scene {
    pub step: u32,
    /// The tree as SVG, seen through `camera`. It holds no text of the user's.
    pub tree: String,
    pub camera: Camera,
    /// The title of each look in the tree, and what its numbers mean.
    pub legend: Vec<String>,
    pub key: String,
    pub story: Vec<String>,
    pub pseudocode: Vec<(String, bool)>,
    pub counters: Counters,
    pub lists: Vec<Listing>,
    /// The bound and the first step of the iterations near this one, and whether each is this one.
    pub iterations: Vec<(String, u32, bool)>,
    pub record: Option<NodeRecord>,
}

impl Picture<'_> {
    /// The scene. `distance` gives the true cost from a board to its side's goal, if that is cheap.
    pub(super) fn scene(
        &self,
        view: &Viewpoint,
        distance: &mut dyn FnMut(&Board, Side) -> Option<u64>,
    ) -> Scene {
        const NEAR: usize = 12;
        let (recording, step) = (self.recording, self.layout.step);
        let chosen = view.chosen.filter(|id| recording.tree(step).contains(id));
        let camera = self.camera(view.aim, view.size);
        let mut story = recording.story(step, self.naming);
        story.truncate(if self.quiz { 1 } else { story.len() });
        let now = recording.iteration(step);
        let near =
            recording.iterations.iter().enumerate().skip(now.saturating_sub(NEAR)).take(2 * NEAR);
        let iterations = near
            .filter(|(_, iteration)| iteration.first_step <= recording.len())
            .filter_map(|(index, iteration)| {
                Some((iteration.bound?.to_string(), iteration.first_step, index == now))
            });
        Scene {
            step,
            tree: self.view(camera, view.size, chosen),
            camera,
            legend: self.legend().into_iter().map(|look| look.title().to_owned()).collect(),
            key: self.key().join(" · "),
            story,
            pseudocode: recording.pseudocode(step),
            counters: recording.counters(step),
            lists: self.lists(view.listed),
            iterations: iterations.collect(),
            record: chosen.map(|id| self.record(id, distance)),
        }
    }

    /// A node as a list shows it.
    fn entry(&self, id: Id) -> Entry {
        Entry { id, board: self.recording.nodes[id].board.clone(), caption: self.caption(id) }
    }

    /// The frontier and the closed list, or the path of a method that keeps no such list.
    fn lists(&self, most: usize) -> Vec<Listing> {
        let (recording, step) = (self.recording, self.layout.step);
        let list = |title: &str, hint: &str, ids: &mut dyn Iterator<Item = Id>| {
            let entries: Vec<Entry> = ids.take(most).map(|id| self.entry(id)).collect();
            let (title, hint) = (title.to_owned(), hint.to_owned());
            Listing { title, hint, length: entries.len() + ids.count(), entries }
        };
        let (policy, nodes) = (recording.policy, &recording.nodes);
        let (deep, current) =
            (policy.deepens() || policy.is_local(), recording.step(step).map(|it| it.node));
        let mut lists = if self.quiz {
            let is_choice = |&id: &Id| {
                self.is_hidden(id)
                    || policy.deepens() && nodes[id].depth == 0
                    || policy.order == PopOrder::Annealing && current == Some(id)
            };
            vec![list("Choices", "newest first", &mut recording.tree(step).rev().filter(is_choice))]
        } else if policy.is_bidirectional() {
            let open = recording.frontier(step, usize::MAX).1;
            let of_side = |(title, side)| {
                list(
                    title,
                    "in popping order",
                    &mut open.iter().copied().filter(|&id| nodes[id].side == side),
                )
            };
            [("Forward frontier", Side::Forward), ("Backward frontier", Side::Backward)]
                .map(of_side)
                .into()
        } else {
            let (length, first) = recording.frontier(step, most);
            let title = if deep { "Next" } else { "Frontier" };
            vec![Listing { length, ..list(title, "in popping order", &mut first.into_iter()) }]
        };
        let behind = if deep || policy.backs_up() {
            let mut path = current.into_iter().flat_map(|id| recording.ancestry(id));
            list("Path", "deepest first", &mut path)
        } else {
            let expanded = (1..=step).rev().filter(|&step| recording.expands(step));
            let ids = expanded.filter_map(|step| Some(recording.step(step)?.node));
            let title = if recording.policy.has_closed_list() { "Closed" } else { "Expanded" };
            list(title, "latest first", &mut ids.filter(|&id| nodes[id].retired > step))
        };
        lists.push(behind);
        lists
    }

    /// A node's record, as it stands after the step.
    fn record(&self, id: Id, distance: &mut dyn FnMut(&Board, Side) -> Option<u64>) -> NodeRecord {
        let (recording, step) = (self.recording, self.layout.step);
        let node = &recording.nodes[id];
        let relative =
            |id: Id, caption: &str| Entry { caption: caption.to_owned(), ..self.entry(id) };
        let children: Vec<Entry> =
            recording.children(id, step).map(|id| relative(id, "child")).collect();
        let none = || "none".to_owned();
        let expanded = match node.popped {
            popped if popped > step => "no".to_owned(),
            popped if recording.expands(popped) => {
                format!("yes, in step {}", grouped(popped))
            }
            popped => format!("no, but popped in step {}", grouped(popped)),
        };
        let parent = node.parent().map(|id| relative(id, "parent"));
        let mut fields = Vec::new();
        if !self.quiz {
            let distance = distance(&node.board, node.side).map(grouped);
            fields = vec![
                ("State", node.board.to_string()),
                ("Status", self.look(id).title().to_owned()),
                ("Parent", parent.as_ref().map_or_else(none, |parent| parent.board.to_string())),
                (
                    "Action",
                    node.origin.map_or_else(none, |(_, way, tile)| action(way, tile, self.naming)),
                ),
                ("Depth", grouped(node.depth)),
                ("Path cost, g", grouped(node.g)),
                ("Estimate, h", node.h.to_string()),
                ("True distance", distance.unwrap_or("too costly to find here".to_owned())),
                ("Expanded", expanded),
                ("Children", children.len().to_string()),
            ];
            fields.extend(node.backed_up(step).map(|f| ("Backed-up f", f.to_string())));
            fields.extend(
                recording.policy.is_bidirectional().then(|| ("Tree", node.side.to_string())),
            );
        }
        NodeRecord {
            node: self.entry(id),
            fields: fields.into_iter().map(|(name, value)| (name.to_owned(), value)).collect(),
            fold: (!children.is_empty()).then(|| recording.path(id)),
            relatives: parent.into_iter().chain(children).collect(),
        }
    }
}

/// The least cost from a board to a task's goal, or on the backward side to its start, if a brief search
/// finds it. For 3x3 it always does.
pub(super) fn true_distance(task: &Task, board: &Board, side: Side) -> Option<u64> {
    const MOST_POPS: u64 = 100_000;
    let method = Method::AStar(crate::heuristic::Heuristic::WeightedLinearConflict);
    let task = if side == Side::Backward { &task.reversed() } else { task };
    let mut run = Solver::new().start(&Task::on(&task.puzzle, board.clone(), method));
    let fuel = if board.size().cells() <= 9 { u64::MAX } else { MOST_POPS };
    (run.advance(fuel) == Status::Solved).then(|| run.outcome().cost).flatten()
}
