//! One line on standard error that says what is running. It shows only on a terminal.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::job::Scheduler;
use crate::lab::Lab;
use crate::notation::grouped;
use crate::report::{activity, bounds, duration};

/// Gives some work a lab whose slow calls show what they are doing.
pub(super) fn with_spinner<T>(work: impl FnOnce(&Lab) -> T) -> T {
    let bar = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
    work(&Lab::new().watched(move |activity| {
        if bar.elapsed() > ProgressLine::INTERVAL {
            bar.set_message(activity.to_owned());
        }
        ControlFlow::Continue(())
    }))
}

/// The line. It clears itself when dropped.
pub(super) struct ProgressLine {
    /// Made once there is something to wait for, so that a quick run shows nothing.
    bar: Option<ProgressBar>,
    drawn: Instant,
}

impl ProgressLine {
    const INTERVAL: Duration = Duration::from_millis(100);

    /// A line that shows nothing yet.
    pub fn new() -> Self {
        Self { bar: None, drawn: Instant::now() }
    }

    /// Describes the earliest task that is running.
    pub fn show(&mut self, scheduler: &Scheduler) {
        let due = self.drawn.elapsed() >= Self::INTERVAL;
        let Some(index) = scheduler.running().min().filter(|_| due) else { return };
        self.drawn = Instant::now();
        let (task, outcome) = (&scheduler.tasks()[index], &scheduler.outcomes()[index]);
        let mut parts = vec![task.method.to_string(), duration(outcome.seconds)];
        if scheduler.tasks().len() > 1 {
            parts.insert(0, format!("{}/{}", scheduler.ended(), scheduler.tasks().len()));
        }
        parts.extend(bounds(task, outcome));
        parts.push(format!("{} expanded", grouped(outcome.counters.expanded)));
        parts.push(activity(outcome));
        let bar = self.bar.get_or_insert_with(|| {
            let style = ProgressStyle::with_template("{spinner} {wide_msg}");
            let style = style.unwrap_or_else(|_| ProgressStyle::default_spinner());
            ProgressBar::new_spinner().with_style(style).with_finish(ProgressFinish::AndClear)
        });
        bar.set_message(parts.join(" · "));
        bar.tick();
    }

    /// Takes the line away while `print` writes.
    pub fn suspend<T>(&self, print: impl FnOnce() -> T) -> T {
        match &self.bar {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
    }
}
