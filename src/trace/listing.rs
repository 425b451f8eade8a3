//! The steps of any search, one after another.

use super::Tracer;
use super::account::Account;
use super::stream::CursorStream;
use crate::job::{Clock, Outcome, Solver, Status, Task};

/// Runs a task as any other run would, and gives an account of each of its first steps.
pub(crate) enum StepStream {
    /// From the search's own nodes.
    Followed(Box<CursorStream>),
    /// From a recording, where a step tells of nodes that the search has forgotten or of a second
    /// tree. The steps that have been given are counted, and the recording shares the `memory`.
    Recorded { tracer: Box<Tracer>, given: u32, memory: u64 },
}

impl StepStream {
    /// Sets up a task that has no [obstacle](super::obstacle), to give up to `steps` steps within
    /// `memory` bytes.
    pub fn new(solver: &Solver, task: &Task, steps: u32, memory: u64) -> Self {
        let policy = task.policy();
        if policy.backs_up() || policy.is_local() || policy.is_bidirectional() {
            Self::Recorded {
                tracer: Tracer::new(solver, task, steps, memory).into(),
                given: 0,
                memory,
            }
        } else {
            Self::Followed(CursorStream::new(solver, task, steps, memory).into())
        }
    }

    /// How the run stands.
    pub fn outcome(&self) -> &Outcome {
        match self {
            Self::Followed(stream) => stream.outcome(),
            Self::Recorded { tracer, .. } => &tracer.outcome,
        }
    }

    /// Whether it will give no more steps. The run may still go on.
    pub fn is_complete(&self) -> bool {
        match self {
            Self::Followed(stream) => stream.is_complete(),
            Self::Recorded { tracer, .. } => tracer.recording.is_complete(),
        }
    }

    /// Advances the run by a few pops, and gives the steps that this completes.
    pub fn work(&mut self, clock: Clock) -> Vec<Account> {
        let (tracer, given, memory) = match self {
            Self::Followed(stream) => return stream.work(clock),
            Self::Recorded { tracer, given, memory } => (tracer, given, *memory),
        };
        tracer.work(0.0, clock);
        let bytes = tracer.outcome.memory + tracer.recording.bytes();
        if tracer.is_running() && !tracer.recording.is_complete() && bytes > memory {
            tracer.outcome.memory = bytes;
            tracer.outcome.end(Status::MemoryLimit);
            tracer.stop();
        }
        let fresh = std::mem::replace(given, tracer.recording.len()) + 1..=*given;
        fresh.filter_map(|step| tracer.recording.account(step)).collect()
    }
}
