//! What a program may mean by the number that it prints.

use crate::search::{Counter, Counters};

/// One of our counters, as it is or with the one more node that many programs count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Meaning {
    Plain(Counter),
    ExpandedWithGoal,
    GeneratedWithStart,
}

impl Meaning {
    /// Those under which a run's counters give a count.
    pub(super) fn giving(count: u64, counters: Counters) -> impl Iterator<Item = Self> {
        let plain = Counter::MAIN.map(|counter| (Self::Plain(counter), counter.of(&counters)));
        // Unless boards are popped twice, this is only another name for `popped`.
        let with_goal = Some((Self::ExpandedWithGoal, counters.expanded + 1))
            .filter(|&(_, value)| value < counters.popped);
        let with_start = (Self::GeneratedWithStart, counters.generated + 1);
        let all = plain.into_iter().chain(with_goal).chain([with_start]);
        all.filter(move |&(_, value)| value == count).map(|(meaning, _)| meaning)
    }

    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Plain(counter) => counter.name(),
            Self::ExpandedWithGoal => "expanded_with_goal",
            Self::GeneratedWithStart => "generated_with_start",
        }
    }

    /// Its name in a sentence.
    pub(super) fn words(self) -> &'static str {
        match self {
            Self::Plain(counter) => counter.name(),
            Self::ExpandedWithGoal => "expanded, counting the goal,",
            Self::GeneratedWithStart => "generated, counting the start,",
        }
    }
}
