//! Making a [`Recording`] from the events of a search.

use super::frontier_count::FrontierCount;
use super::recording::{Id, Iteration, NEVER, Node, Recording, Step};
use crate::heuristic::Estimate;
use crate::puzzle::Move;
use crate::search::{Aside, Counters, Event, Fate, Policy, Side};

/// What must be remembered from one event to the next, while a recording is made.
#[derive(Debug)]
pub(super) struct Recorder {
    /// The most steps to record.
    limit: u32,
    /// By the search's name for a node, in the tree that it is at, and in the other if it has two.
    ids: Vec<u32>,
    other_ids: Vec<u32>,
    side: Side,
    frontier: FrontierCount,
    /// A beam's candidates that it has not kept so far.
    candidates: Vec<Id>,
    /// The position in `ids` of the first node that it has kept at this depth.
    kept_from: usize,
}

impl Recorder {
    /// One that will add up to `limit` steps to an empty recording.
    pub fn new(limit: u32, policy: Policy) -> Self {
        let (ids, other_ids, candidates) = Default::default();
        Self {
            limit,
            ids,
            other_ids,
            side: Side::Forward,
            frontier: FrontierCount::new(policy),
            candidates,
            kept_from: 1,
        }
    }

    /// Takes in an event of the search.
    pub fn hear(&mut self, recording: &mut Recording, event: Event) {
        let step = recording.steps.len() as u32;
        match event {
            _ if recording.complete => {}
            Event::Began { h, bound } => self.begin(recording, h, bound),
            Event::Popped { before, .. } if step == self.limit => self.finish(recording, before),
            Event::Popped { node, before, .. } => {
                self.close_step(recording, before);
                self.pop(recording, self.ids[node as usize] as Id);
            }
            Event::Made { parent, arrival: Some(arrival), h, fate } => {
                self.make(recording, parent as usize, arrival, h, fate);
            }
            Event::Kept { parent, arrival: Some(arrival) } => {
                let parent = &recording.nodes[self.ids[parent as usize] as Id];
                self.ids.push(parent.children[recording.task.conventions.slot(arrival)]);
            }
            Event::Narrowed => self.narrow(recording),
            Event::Turned(side) if side != self.side => {
                std::mem::swap(&mut self.ids, &mut self.other_ids);
                self.side = side;
            }
            Event::Valued { node, f } => {
                recording.nodes[self.ids[node as usize] as Id].values.push((step, f));
            }
            Event::Aside(aside) => self.note(recording, aside),
            Event::Made { .. } | Event::Kept { .. } | Event::Turned(_) => {}
        }
    }

    /// Keeps an aside, with ids for the search's names, and does to the tree what it says.
    fn note(&mut self, recording: &mut Recording, mut aside: Aside) {
        let step = recording.steps.len() as u32;
        match &mut aside {
            Aside::Met { node, twin, .. } => {
                (*node, *twin) = (self.ids[*node as usize], self.other_ids[*twin as usize]);
            }
            Aside::Weighed { best, bound } if *best <= *bound => {
                recording.solution = recording.meeting(step).map(|[node, _]| (node, step));
            }
            Aside::Unwound { node, .. } => {
                *node = self.ids[*node as usize];
                let children: Vec<Id> = recording.children(*node as Id, step).collect();
                children.into_iter().for_each(|child| self.retire(recording, child));
            }
            Aside::Forgot { node, .. } => {
                *node = self.ids[*node as usize];
                self.retire(recording, *node as Id);
            }
            _ => {}
        }
        recording.asides.push((step, aside));
    }

    /// Ends the recording, given the counters after its last step.
    pub fn finish(&mut self, recording: &mut Recording, counters: Counters) {
        if !recording.complete {
            self.close_step(recording, counters);
            (recording.complete, *self) = (true, Self::new(self.limit, recording.policy));
        }
    }

    /// Plants a new tree.
    fn begin(&mut self, recording: &mut Recording, h: Estimate, bound: Option<Estimate>) {
        let (root, first_step) = (recording.nodes.len(), recording.steps.len() as u32 + 1);
        let board = match self.side {
            Side::Forward => {
                recording.iterations.push(Iteration { root, first_step, bound });
                &recording.task.start
            }
            Side::Backward => recording.task.puzzle.goal(),
        };
        self.ids = vec![root as u32];
        recording.nodes.push(Node {
            board: board.clone(),
            origin: None,
            children: [0; 4],
            earlier: 0,
            side: self.side,
            depth: 0,
            g: 0,
            h,
            fate: Fate::Added,
            born: if first_step == 1 { 0 } else { first_step },
            popped: NEVER,
            retired: NEVER,
            values: Vec::new(),
        });
        self.count_open(recording, root, 1);
    }

    /// Begins a step.
    fn pop(&mut self, recording: &mut Recording, id: Id) {
        let (step, next) = (recording.steps.len() as u32 + 1, recording.nodes.len());
        let node = &mut recording.nodes[id];
        node.popped = node.popped.min(step);
        node.values.extend(recording.policy.backs_up().then_some((step, Estimate::INFINITE)));
        if node.board == *recording.task.puzzle.goal() && !recording.policy.is_bidirectional() {
            recording.solution = Some((id, step));
        }
        let (node, made, tied) = (id, next..next, self.count_open(recording, id, -1));
        recording.steps.push(Step { node, made, tied, ..Step::default() });
    }

    /// Notes how the latest step left things.
    fn close_step(&mut self, recording: &mut Recording, counters: Counters) {
        if let Some(step) = recording.steps.last_mut() {
            let path = recording.nodes[step.node].depth + 1;
            step.frontier = match recording.policy {
                policy if policy.deepens() => path,
                policy if policy.backs_up() || policy.is_local() => counters.final_frontier as u32,
                _ => self.frontier.open,
            };
            step.counters = counters;
        }
    }

    /// Adds a successor of the node that the search calls `parent`.
    fn make(
        &mut self,
        recording: &mut Recording,
        parent: usize,
        arrival: Move,
        h: Estimate,
        fate: Fate,
    ) {
        let (id, step, from) =
            (recording.nodes.len(), recording.steps.len() as u32, self.ids[parent]);
        let fate = match fate {
            Fate::Replaces(twin) => Fate::Replaces(self.ids[twin as usize]),
            Fate::Duplicate(twin) => Fate::Duplicate(self.ids[twin as usize]),
            fate => fate,
        };
        let slot = recording.task.conventions.slot(arrival);
        let above = &mut recording.nodes[from as Id];
        let earlier = std::mem::replace(&mut above.children[slot], id as u32);
        let mut board = above.board.clone();
        let tile = board.slide(arrival).expect("a search makes only legal moves");
        let (depth, g) = (above.depth + 1, above.g + u64::from(recording.task.puzzle.cost(tile)));
        let (origin, children) = (Some((from, arrival, tile)), [0; 4]);
        let (born, popped, retired) = (step, NEVER, NEVER);
        recording.nodes.push(Node {
            board,
            origin,
            children,
            earlier,
            side: self.side,
            depth,
            g,
            h,
            fate,
            born,
            popped,
            retired,
            values: Vec::new(),
        });
        if let Some(step) = recording.steps.last_mut() {
            step.made.end = id + 1;
        }
        match fate {
            Fate::Added if recording.policy.deepens() => self.ids.truncate(parent + 1),
            Fate::Replaces(twin) => self.retire(recording, twin as Id),
            Fate::Candidate => self.candidates.push(id),
            Fate::Goal => recording.solution = Some((id, step)),
            _ => {}
        }
        if matches!(fate, Fate::Added | Fate::Replaces(_)) {
            self.ids.push(id as u32);
        }
        if recording.nodes[id].is_open(step) {
            self.count_open(recording, id, 1);
        }
    }

    /// Retires the candidates that a beam has not kept.
    fn narrow(&mut self, recording: &mut Recording) {
        let mut dropped = std::mem::take(&mut self.candidates);
        let first = dropped.first().copied().unwrap_or_default();
        // Candidates are made one after another, so their ids have no gaps.
        for &kept in &self.ids[self.kept_from..] {
            dropped[kept as Id - first] = 0;
        }
        self.kept_from = self.ids.len();
        dropped.retain(|&id| id != 0);
        dropped.iter().for_each(|&id| self.retire(recording, id));
        if let Some(step) = recording.steps.last_mut() {
            step.narrowed = dropped.len() as u32;
        }
    }

    /// Notes that a node, open or closed, no longer stands for its state.
    fn retire(&mut self, recording: &mut Recording, id: Id) {
        let step = recording.steps.len() as u32;
        if recording.nodes[id].is_open(step) {
            self.count_open(recording, id, -1);
        }
        recording.nodes[id].retired = step;
    }

    /// [Counts](FrontierCount::add) a node onto the frontier or off it.
    fn count_open(&mut self, recording: &Recording, id: Id, change: i32) -> [u32; 2] {
        self.frontier.add(recording.nodes[id].g, recording.nodes[id].h, change)
    }
}
