//! The loop that local searches share.
//!
//! ```text
//! node ← start
//! until node is the goal:
//!     node ← the neighbour that the rule chooses, if it chooses one
//!     if the rule gives up: the search is stuck
//! ```

use std::ops::Range;

use arrayvec::ArrayVec;

use crate::heuristic::{Estimate, Estimator};
use crate::puzzle::{Board, Move, Shuffler, Slide};
use crate::search::graph::Exits;
use crate::search::log::Log;
use crate::search::progress::repeat;
use crate::search::setup::Setup;
use crate::search::{Aside, Conventions, Event, Fate, Impasse, Observer, OutOfMemory, Parent};
use crate::search::{Progress, Search, Snapshot};

/// How a local search chooses its next move.
pub(in crate::search) trait Rule: Send + 'static {
    /// Chooses among the `neighbours` of a board whose estimate is `h`.
    fn choose(&mut self, h: Estimate, neighbours: &[Neighbour], random: &mut Shuffler) -> Choice;
}

/// A board that is one move away.
#[derive(Clone, Copy)]
pub(in crate::search) struct Neighbour {
    slide: Slide,
    pub h: Estimate,
    /// Whether it is the board that the walk has just left.
    pub is_back: bool,
}

/// What a rule did in one step. It names the neighbours by their places.
pub(in crate::search) struct Choice {
    /// Those that it looked at, which count as generated.
    pub seen: Range<usize>,
    /// Whether it knew without looking that the move back is of no use.
    pub knows_the_way_back: bool,
    pub taken: Option<usize>,
    /// What a trace should say of it. [`Aside::Stuck`] ends the search.
    pub aside: Option<Aside>,
}

/// A local search by the rule `R`. `O` is the log's observer.
struct Walk<R, O> {
    rule: R,
    random: Shuffler,
    /// The present board, with its h, and the moves that led to it.
    board: Board,
    h: Estimate,
    moves: Vec<Move>,

    goal: Board,
    exits: Exits,
    parent: Parent,
    estimator: Box<dyn Estimator>,
    log: Log<O>,
    /// The bytes that the moves may take.
    memory: u64,
}

impl<R: Rule, O: Observer> Walk<R, O> {
    /// What the budget is charged for a move, in a list that may be half empty.
    const MOVE_BYTES: u64 = 2;

    /// One turn of the loop: tests the board, and lets the rule choose the next.
    fn step(&mut self) -> Progress {
        let name = self.moves.len() as u32;
        self.log.popped(name, self.h, 1);
        if self.board == self.goal {
            return self.log.solved(self.moves.clone());
        }
        self.log.expanded();
        self.log.reached(u64::from(name) + 1);
        let neighbours = self.neighbours();
        let choice = self.rule.choose(self.h, &neighbours, &mut self.random);
        let skips_back = choice.knows_the_way_back && self.parent == Parent::Skip;
        for place in choice.seen.filter(|&place| !(skips_back && neighbours[place].is_back)) {
            let Neighbour { slide, h, .. } = neighbours[place];
            let fate = if choice.taken == Some(place) { Fate::Added } else { Fate::Declined };
            self.log.generated(name, Some(slide.direction), h, fate);
        }
        choice.aside.inspect(|&aside| self.log.tell(Event::Aside(aside)));
        choice.taken.inspect(|&place| self.go_to(neighbours[place]));
        if choice.aside == Some(Aside::Stuck) {
            self.give_up(&neighbours)
        } else {
            Progress::Running
        }
    }

    /// Every neighbour of the board, in the conventional order.
    fn neighbours(&self) -> ArrayVec<Neighbour, { Move::ALL.len() }> {
        let (tiles, back) = (self.board.tiles(), self.moves.last().map(|last| last.opposite()));
        let slides = self.exits.of(self.board.blank() as u8, None).map(|exit| exit.slide_on(tiles));
        let neighbour = |slide: Slide| Neighbour {
            slide,
            h: self.estimator.after(self.h, tiles, slide),
            is_back: Some(slide.direction) == back,
        };
        slides.map(neighbour).collect()
    }

    /// Makes a move.
    fn go_to(&mut self, Neighbour { slide, h, .. }: Neighbour) {
        self.estimator.follow(slide);
        self.board.swap(slide.from.into(), slide.to.into());
        self.h = h;
        self.moves.push(slide.direction);
    }

    /// Ends the search, and notes where.
    fn give_up(&mut self, neighbours: &[Neighbour]) -> Progress {
        self.log.snapshot.impasse = Some(Box::new(Impasse {
            board: self.board.clone(),
            h: self.h,
            depth: self.moves.len() as u64,
            neighbours: neighbours.iter().map(|it| (it.slide.tile, it.h)).collect(),
        }));
        Progress::Finished
    }

    /// The memory that it holds.
    fn bytes(&self) -> u64 {
        self.moves.len() as u64 * Self::MOVE_BYTES
    }
}

impl<R: Rule, O: Observer> Search for Walk<R, O> {
    fn advance(&mut self, fuel: u64) -> Progress {
        let progress =
            repeat(fuel, || (self.bytes() < self.memory).then(|| self.step()).ok_or(OutOfMemory));
        self.log.paused(1, self.moves.len() + 1, self.bytes(), self.estimator.fault());
        progress
    }

    fn snapshot(&self) -> &Snapshot {
        &self.log.snapshot
    }
}

/// Begins a local search by a rule.
pub(in crate::search) fn start<O: Observer>(setup: Setup<O>, rule: impl Rule) -> Box<dyn Search> {
    let mut estimator = setup.estimator();
    let Setup { problem, memory, mut log, .. } = setup;
    let (h, Conventions { parent, seed, .. }) =
        (estimator.assess(problem.start.tiles()), problem.conventions);
    log.began(h, None);
    log.frontier(1);
    Box::new(Walk {
        rule,
        random: Shuffler::new(seed),
        exits: Exits::new(problem.start.size(), &problem.conventions),
        board: problem.start,
        h,
        moves: Vec::new(),
        goal: problem.puzzle.goal().clone(),
        parent,
        estimator,
        log,
        memory,
    })
}
