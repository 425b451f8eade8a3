//! A run that is watched.

use super::Recording;
use super::profile::Profile;
use super::recorder::Recorder;
use crate::job::{Clock, Outcome, Run, Solver, Status, Task};
use crate::search::{Allowance, EventQueue};

/// Runs a task as any other run would, records its first steps, and profiles all of them.
#[derive(Debug)]
pub(crate) struct Tracer {
    /// Dropped, with its memory, when it ends.
    run: Option<Run>,
    events: EventQueue,
    recorder: Recorder,
    pub outcome: Outcome,
    pub recording: Recording,
    pub(super) profile: Profile,
}

impl Tracer {
    /// Sets up a task that has no [obstacle](super::obstacle), to record `steps` steps. The search
    /// itself may hold `memory` bytes.
    pub fn new(solver: &Solver, task: &Task, steps: u32, memory: u64) -> Self {
        let events = EventQueue::default();
        let run = solver.start_by(task, Allowance::alone(memory), events.clone());
        let (outcome, recording) = (run.outcome().clone(), Recording::new(task.clone()));
        let (recorder, profile) = (Recorder::new(steps, task.policy()), Profile::default());
        Self { run: Some(run), events, recorder, outcome, recording, profile }
    }

    /// Whether there is more to do.
    pub fn is_running(&self) -> bool {
        self.run.is_some()
    }

    /// Works for about `seconds`.
    pub fn work(&mut self, seconds: f64, clock: Clock) {
        let Some(run) = &mut self.run else { return };
        run.work(seconds, clock);
        self.outcome.clone_from(run.outcome());
        for event in self.events.drain() {
            self.profile.hear(event, self.recording.policy.is_local());
            // The values of a heuristic that has failed mean nothing.
            if self.outcome.fault.is_none() {
                self.recorder.hear(&mut self.recording, event);
            }
        }
        if self.outcome.has_ended() {
            self.stop();
        }
    }

    /// Ends the run where it is.
    pub fn stop(&mut self) {
        if !self.outcome.has_ended() {
            self.outcome.end(Status::Stopped);
        }
        self.recorder.finish(&mut self.recording, self.outcome.counters);
        self.run = None;
    }
}
