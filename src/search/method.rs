//! The list of methods: how each is written, what it promises, and which loop it runs.
//!
//! Flags, links, menus, help, warnings, charts and traces all read this list, so a new method need be
//! named nowhere else. `docs/extending.md` says how to add one.

use std::num::NonZeroU32;

use super::local::{Climb, Schedule};
use super::parameter::Parameter;
use super::setup::Setup;
use super::{Bound, Convention, Observer, PopOrder, Rank, Resources, Search};
use super::{auto, beam, best_first, bidirectional, deepening, local, memory_bounded};
use super::{recursive, stages};
use crate::heuristic::Heuristic;

/// A way to search, written as in `bfs`, `astar:manhattan` or `beam:manhattan:1000`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// The fastest route to a proven answer. It has a solution early, and improves it.
    #[default]
    Auto,
    /// Breadth-first search.
    Bfs,
    /// Depth-first search.
    Dfs,
    /// Iterative deepening on the number of moves.
    Ids,
    /// Uniform-cost search.
    Ucs,
    /// Greedy best-first search.
    Greedy(Heuristic),
    /// A*.
    AStar(Heuristic),
    /// Iterative deepening on f.
    IdaStar(Heuristic),
    /// Beam search, keeping this many nodes at each depth.
    Beam(Heuristic, NonZeroU32),
    /// Depth-first search of the paths of at most this many moves.
    DepthLimited(u32),
    /// Uniform-cost search from both ends.
    Bidirectional,
    /// MM: heuristic search from both ends, which meets in the middle.
    MeetInMiddle(Heuristic),
    /// Recursive best-first search.
    Rbfs(Heuristic),
    /// Simplified memory-bounded A*, holding at most this many nodes.
    SmaStar(Heuristic, NonZeroU32),
    /// Hill climbing, by steepest descent.
    Hill(Heuristic, Climb),
    /// Simulated annealing.
    Annealing(Heuristic, Schedule),
    /// As people solve: a row or a column at a time.
    Stages,
}

impl Method {
    /// Its family, with the heuristic and the values of the parameters that follow the family's name.
    pub(super) fn parts(&self) -> (&'static Family, Option<&Heuristic>, Vec<f64>) {
        match self {
            Self::Auto => (&AUTO, None, vec![]),
            Self::Bfs => (&BFS, None, vec![]),
            Self::Dfs => (&DFS, None, vec![]),
            Self::Ids => (&IDS, None, vec![]),
            Self::Ucs => (&UCS, None, vec![]),
            Self::Greedy(h) => (&GREEDY, Some(h), vec![]),
            Self::AStar(h) => (&A_STAR, Some(h), vec![]),
            Self::IdaStar(h) => (&IDA_STAR, Some(h), vec![]),
            Self::Beam(h, width) => (&BEAM, Some(h), vec![width.get().into()]),
            Self::DepthLimited(depth) => (&DLS, None, vec![(*depth).into()]),
            Self::Bidirectional => (&BIDIRECTIONAL, None, vec![]),
            Self::MeetInMiddle(h) => (&MM, Some(h), vec![]),
            Self::Rbfs(h) => (&RBFS, Some(h), vec![]),
            Self::SmaStar(h, nodes) => (&SMA_STAR, Some(h), vec![nodes.get().into()]),
            Self::Hill(h, climb) => (&HILL, Some(h), climb.values()),
            Self::Annealing(h, schedule) => (&ANNEALING, Some(h), schedule.values()),
            Self::Stages => (&STAGES, None, vec![]),
        }
    }

    /// Begins its search.
    pub(super) fn start(
        &self,
        setup: Setup<impl Observer>,
        resources: &Resources,
    ) -> Box<dyn Search> {
        match self {
            Self::Auto => auto::start(setup.problem, resources),
            Self::Bfs | Self::Dfs | Self::Ucs | Self::Greedy(_) | Self::AStar(_) => {
                best_first::start(setup)
            }
            Self::Ids | Self::IdaStar(_) => deepening::start(setup, None),
            Self::DepthLimited(depth) => deepening::start(setup, Some(*depth)),
            Self::Beam(_, width) => beam::start(setup, width.get()),
            Self::Bidirectional | Self::MeetInMiddle(_) => bidirectional::start(setup),
            Self::Rbfs(_) => recursive::start(setup),
            Self::SmaStar(_, nodes) => memory_bounded::start(setup, nodes.get()),
            Self::Hill(_, climb) => local::start(setup, climb.rule()),
            Self::Annealing(_, schedule) => local::start(setup, schedule.rule()),
            Self::Stages => stages::start(setup.problem),
        }
    }
}

/// Every family, in the order of menus and messages.
pub(crate) static FAMILIES: &[&Family] = &[
    &AUTO,
    &BFS,
    &DFS,
    &IDS,
    &UCS,
    &GREEDY,
    &A_STAR,
    &IDA_STAR,
    &BEAM,
    &DLS,
    &BIDIRECTIONAL,
    &MM,
    &RBFS,
    &SMA_STAR,
    &HILL,
    &ANNEALING,
    &STAGES,
];

/// The methods of one name, such as A* with each heuristic.
#[derive(Debug)]
pub(crate) struct Family {
    /// The word with which they are written, and the others that are understood.
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    /// Their name in prose.
    pub title: &'static str,
    /// How they search and what they promise, in one sentence.
    pub explanation: &'static str,
    /// What follows the name, after colons: a heuristic, then numbers.
    pub takes_heuristic: bool,
    pub parameters: &'static [Parameter],
    /// The method with that heuristic, if it takes one, and a value for each parameter.
    pub(super) make: fn(Heuristic, &[f64]) -> Method,
    pub promise: Promise,
    pub order: PopOrder,
    /// The conventions that change its search. The others stay at their defaults.
    pub heeds: &'static [Convention],
    /// Why it can't be traced, after its name, unless it logs one tree that grows in its `order`.
    pub untraceable: Option<&'static str>,
    /// Its place in the palette of charts and tables, from 0 to 18.
    pub colour: usize,
}

/// What is known of a method's solution before it runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Promise {
    /// Any solution, at best.
    Nothing,
    /// The fewest moves, which is the least cost only if all moves cost the same.
    FewestMoves,
    /// The least cost, provided that any heuristic never overestimates.
    LeastCost,
}

/// The conventions of a method that ranks no nodes, and so has no ties to break.
const ALL_BUT_TIES: &[Convention] =
    &[Convention::Order, Convention::GoalTest, Convention::Parent, Convention::Duplicates];

/// What an entry has unless it says otherwise.
const PLAIN: Family = Family {
    name: "",
    aliases: &[],
    title: "",
    explanation: "",
    takes_heuristic: false,
    parameters: &[],
    make: |_, _| Method::Auto,
    promise: Promise::Nothing,
    order: PopOrder::Queue,
    heeds: &[],
    untraceable: None,
    colour: 0,
};

static AUTO: Family = Family {
    name: "auto",
    title: "Auto",
    explanation: "Finds a solution at once, then shortens it and raises a proven lower bound, \
                  with pattern databases built on this device, until the two meet.",
    make: |_, _| Method::Auto,
    promise: Promise::LeastCost,
    order: PopOrder::Deepening(Bound::F),
    untraceable: Some("has no single tree to trace"),
    ..PLAIN
};

static BFS: Family = Family {
    name: "bfs",
    aliases: &["breadth-first"],
    title: "BFS",
    explanation: "Breadth-first search expands the shallowest node, so it finds the fewest moves, \
                  which need not be the least cost.",
    make: |_, _| Method::Bfs,
    promise: Promise::FewestMoves,
    order: PopOrder::Queue,
    heeds: ALL_BUT_TIES,
    colour: 1,
    ..PLAIN
};

static DFS: Family = Family {
    name: "dfs",
    aliases: &["depth-first"],
    title: "DFS",
    explanation: "Depth-first search expands the newest node, so it follows one path as far as it \
                  goes and its solution can be very long.",
    make: |_, _| Method::Dfs,
    order: PopOrder::Stack,
    heeds: ALL_BUT_TIES,
    colour: 2,
    ..PLAIN
};

static IDS: Family = Family {
    name: "ids",
    aliases: &["iddfs", "iterative-deepening"],
    title: "IDS",
    explanation: "Iterative deepening repeats a depth-first search one move deeper each time, so \
                  it finds the fewest moves with almost no memory.",
    make: |_, _| Method::Ids,
    promise: Promise::FewestMoves,
    order: PopOrder::Deepening(Bound::Depth),
    heeds: ALL_BUT_TIES,
    colour: 3,
    ..PLAIN
};

static UCS: Family = Family {
    name: "ucs",
    aliases: &["dijkstra", "uniform-cost"],
    title: "UCS",
    explanation: "Uniform-cost search expands the node with the cheapest path so far, g, so it \
                  finds the least cost.",
    make: |_, _| Method::Ucs,
    promise: Promise::LeastCost,
    order: PopOrder::Least(Rank::G),
    heeds: &Convention::ALL,
    colour: 4,
    ..PLAIN
};

static GREEDY: Family = Family {
    name: "greedy",
    aliases: &["best-first", "gbfs"],
    title: "Greedy",
    explanation: "Greedy best-first search expands the node that looks nearest the goal, by h, so \
                  it is quick but promises nothing about the cost.",
    takes_heuristic: true,
    make: |h, _| Method::Greedy(h),
    order: PopOrder::Least(Rank::H),
    heeds: &Convention::ALL,
    colour: 5,
    ..PLAIN
};

static A_STAR: Family = Family {
    name: "astar",
    title: "A*",
    explanation: "A* expands the node with the least f = g + h, so it finds the least cost if h \
                  never overestimates.",
    takes_heuristic: true,
    make: |h, _| Method::AStar(h),
    promise: Promise::LeastCost,
    order: PopOrder::Least(Rank::F),
    heeds: &Convention::ALL,
    colour: 11,
    ..PLAIN
};

static IDA_STAR: Family = Family {
    name: "idastar",
    title: "IDA*",
    explanation: "IDA* repeats a depth-first search with a rising bound on f = g + h, so it finds \
                  what A* finds with almost no memory.",
    takes_heuristic: true,
    make: |h, _| Method::IdaStar(h),
    promise: Promise::LeastCost,
    order: PopOrder::Deepening(Bound::F),
    heeds: ALL_BUT_TIES,
    colour: 9,
    ..PLAIN
};

static BEAM: Family = Family {
    name: "beam",
    title: "Beam",
    explanation: "Beam search goes depth by depth and keeps only the nodes with the least f, so a \
                  wider beam is slower and usually finds a cheaper solution.",
    takes_heuristic: true,
    parameters: &[Parameter::count("width", 1.0, 1000.0, "The nodes that are kept at each depth.")
        .required("×")],
    make: |h, values| Method::Beam(h, positive(values[0])),
    order: PopOrder::Beam,
    heeds: &[Convention::Order, Convention::Parent],
    colour: 10,
    ..PLAIN
};

static DLS: Family = Family {
    name: "dls",
    aliases: &["depth-limited"],
    title: "DLS",
    explanation: "Depth-limited search goes depth-first but never past a given depth, so it ends, \
                  and misses any solution that is longer.",
    parameters: &[Parameter::count("depth", 0.0, 20.0, "The most moves that a path may have.")
        .required("to ")],
    make: |_, values| Method::DepthLimited(values[0] as u32),
    order: PopOrder::Deepening(Bound::Limit),
    heeds: ALL_BUT_TIES,
    colour: 12,
    ..PLAIN
};

static BIDIRECTIONAL: Family = Family {
    name: "bidirectional",
    title: "Bidirectional",
    explanation: "Bidirectional search grows a uniform-cost tree from each end until no path can \
                  beat their best meeting, so it finds the least cost from two shallow trees.",
    make: |_, _| Method::Bidirectional,
    promise: Promise::LeastCost,
    order: PopOrder::BothEnds(Rank::G),
    heeds: &[Convention::Order, Convention::Ties, Convention::Parent],
    colour: 13,
    ..PLAIN
};

static MM: Family = Family {
    name: "bidirectional",
    aliases: &["mm"],
    title: "MM",
    explanation: "MM searches from both ends by the least p = max(f, 2g), so it meets in the \
                  middle, and finds the least cost if h never overestimates.",
    takes_heuristic: true,
    make: |h, _| Method::MeetInMiddle(h),
    promise: Promise::LeastCost,
    order: PopOrder::BothEnds(Rank::Middle),
    heeds: &[Convention::Order, Convention::Ties, Convention::Parent],
    colour: 14,
    ..PLAIN
};

static RBFS: Family = Family {
    name: "rbfs",
    aliases: &["recursive-best-first"],
    title: "RBFS",
    explanation: "Recursive best-first search forgets a subtree when another looks better, and \
                  keeps only its best f, so it finds what A* finds with almost no memory.",
    takes_heuristic: true,
    make: |h, _| Method::Rbfs(h),
    promise: Promise::LeastCost,
    order: PopOrder::Recursive,
    heeds: &[Convention::Order, Convention::Ties, Convention::Parent],
    colour: 15,
    ..PLAIN
};

static SMA_STAR: Family = Family {
    name: "smastar",
    title: "SMA*",
    explanation: "SMA* searches as A* does until its memory is full, and then forgets the worst \
                  leaf for each new node, so it finds the cheapest solution whose path fits.",
    takes_heuristic: true,
    parameters: &[
        Parameter::count("nodes", 2.0, 1000.0, "The most nodes that it may hold.").required("in ")
    ],
    make: |h, values| Method::SmaStar(h, positive(values[0])),
    promise: Promise::LeastCost,
    order: PopOrder::MemoryBounded,
    heeds: &[Convention::Order, Convention::Parent],
    colour: 16,
    ..PLAIN
};

static HILL: Family = Family {
    name: "hill",
    aliases: &["hill-climbing", "steepest-descent"],
    title: "Hill climbing",
    explanation: "Hill climbing moves to the neighbour with the least h and never looks back, so \
                  it is quick, and usually gets stuck where no neighbour is better.",
    takes_heuristic: true,
    parameters: &Climb::PARAMETERS,
    make: |h, values| Method::Hill(h, Climb::of(values)),
    order: PopOrder::Steepest,
    heeds: &[Convention::Order, Convention::Parent],
    colour: 17,
    ..PLAIN
};

static ANNEALING: Family = Family {
    name: "annealing",
    aliases: &["simulated-annealing"],
    title: "Annealing",
    explanation: "Simulated annealing tries a random move, and takes one that raises h less often \
                  as its temperature falls, so it can climb out of a dip while it is warm.",
    takes_heuristic: true,
    parameters: &Schedule::PARAMETERS,
    make: |h, values| Method::Annealing(h, Schedule::of(values)),
    order: PopOrder::Annealing,
    colour: 18,
    ..PLAIN
};

static STAGES: Family = Family {
    name: "stages",
    title: "In stages",
    explanation: "Solves as people do, a row or a column at a time, so its solution is longer \
                  than the shortest, and much easier to follow.",
    make: |_, _| Method::Stages,
    untraceable: Some("has no single tree to trace"),
    colour: 17,
    ..PLAIN
};

/// The value of a parameter that is at least 1.
fn positive(value: f64) -> NonZeroU32 {
    NonZeroU32::new(value as u32).unwrap_or(NonZeroU32::MIN)
}
