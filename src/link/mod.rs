//! An experiment as the fragment of an address, and back. `docs/links.md` lists the keys.
//!
//! Links get printed in course notes, so a key keeps its meaning for ever.

mod error;
mod fragment;
mod keys;
mod saved;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

use std::error::Error;
use std::fmt;

use crate::job::{Experiment, Limit, Start, Task};
use crate::notation::{excerpt, list};
use crate::puzzle::{Board, Faces, Goal, Metric, Naming, Seed};
use crate::search::{Convention, Conventions, Method};
use error::KeyError;
pub(crate) use error::LinkError;
use fragment::Fragment;
pub(crate) use keys::View;
pub(crate) use saved::{open_saved, saved};

/// The longest link that every browser takes.
pub(crate) const LONGEST_LINK: usize = 1_000_000;

/// A view of an experiment.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Page {
    #[default]
    Solve,
    Compare,
    Trace,
    Heuristics,
    Check,
}

impl Page {
    /// In the order of the page's tabs.
    pub const ALL: [Self; 5] =
        [Self::Solve, Self::Compare, Self::Trace, Self::Heuristics, Self::Check];

    /// Its name in prose.
    pub fn title(self) -> &'static str {
        match self {
            Self::Solve => "Solve",
            Self::Compare => "Compare",
            Self::Trace => "Trace",
            Self::Heuristics => "Heuristics",
            Self::Check => "Check",
        }
    }

    /// Whether its work is to solve each board by each method.
    pub fn solves(self) -> bool {
        matches!(self, Self::Solve | Self::Compare)
    }

    /// The keys that only this page reads.
    fn keys(self) -> &'static [&'static str] {
        match self {
            Self::Solve => &["mode", "coach", "way", "game"],
            Self::Compare => &["seed", "class"],
            Self::Trace => &["step", "quiz", "fit", "fold"],
            Self::Heuristics => {
                &["heuristic", "against", "show", "depths", "by", "boards", "seed", "seed-text"]
            }
            Self::Check => &[],
        }
    }

    /// The parts that take turns in a frame, which has room for one. The main one is first.
    pub fn parts(self) -> &'static [&'static str] {
        match self {
            Self::Solve => &["board", "result"],
            Self::Compare => &["table", "findings", "chart"],
            Self::Trace => &["tree", "lists", "totals"],
            Self::Heuristics => &["audit", "inside", "strength", "depths"],
            Self::Check => &["output", "verdict", "lines", "boards"],
        }
    }

    /// Its name in a link.
    fn path(self) -> String {
        self.title().to_ascii_lowercase()
    }
}

/// All that an address holds.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Link {
    pub page: Page,
    pub experiment: Experiment,
    pub naming: Naming,
    /// What the page shows of the experiment.
    pub view: View,
    /// Whether to show just that, for a frame in another page.
    pub embed: bool,
}

impl Link {
    /// The link that solves one task.
    pub fn solving(task: &Task, label: Option<String>, naming: Naming) -> Self {
        let experiment = Experiment {
            starts: vec![Start { label, ..task.start().clone().into() }],
            goal: Some(task.puzzle().named_goal()),
            cost_model: Some(task.puzzle().cost_model().clone()),
            metric: task.puzzle().metric(),
            methods: vec![task.method.clone()],
            conventions: task.conventions,
            limits: task.limits,
            ..Experiment::default()
        };
        Self { page: Page::Solve, experiment, naming, ..Self::default() }
    }

    /// Reads a fragment. Each damaged part is left out, and described in the list returned.
    pub fn from_fragment(text: &str) -> (Self, Vec<LinkError>) {
        let fragment = Fragment::parse(text);
        let (mut link, mut problems) = (Self::default(), Vec::new());
        let pages = list(Page::ALL.map(Page::path), "or");
        match Page::ALL.into_iter().find(|page| fragment.page.eq_ignore_ascii_case(&page.path())) {
            Some(page) => link.page = page,
            None if fragment.page.is_empty() => {}
            None => problems.push(LinkError::UnknownPage { name: excerpt(&fragment.page), pages }),
        }
        // What follows a damaged board must not be taken to describe the one before it.
        let mut has_board = false;
        // A board may be written with the faces of a goal that comes after it.
        let goals = fragment.pairs.iter().filter(|(key, _)| key == "goal");
        link.experiment.goal = goals.filter_map(|(_, value)| value.parse().ok()).next_back();
        for (key, value) in &fragment.pairs {
            let taken = link.take(key, value, has_board);
            if key == "board" {
                has_board = taken.is_ok();
            }
            if let Err(cause) = taken {
                let (key, value) = (key.clone(), excerpt(value));
                problems.push(LinkError::BadValue { key, value, cause });
            }
        }
        link.experiment.conventions.seed = match link.experiment.seed() {
            Some(_) => method_seed(&fragment),
            None => Conventions::usual_seed(),
        };
        (link, problems)
    }

    /// Takes in one key's value. An unknown key is ignored.
    fn take(&mut self, key: &str, value: &str, has_board: bool) -> Result<(), Box<dyn Error>> {
        let experiment = &mut self.experiment;
        match (key, experiment.starts.last_mut().filter(|_| has_board)) {
            ("preset", _) => experiment.preset = Some(value.parse()?),
            ("board", _)
                if let Some(Goal::Faces(faces)) = &experiment.goal
                    && Faces::are_meant_by(value) =>
            {
                experiment.starts.push(faces.board(value)?.into());
            }
            ("board", _) => experiment.starts.push(value.parse::<Board>()?.into()),
            ("label", Some(start)) => start.label = (!value.is_empty()).then(|| value.to_owned()),
            ("board-goal", Some(start)) => start.goal = Some(value.parse()?),
            ("board-cost", Some(start)) => start.cost_model = Some(value.parse()?),
            ("goal", _) => experiment.goal = Some(value.parse()?),
            ("cost", _) => experiment.cost_model = Some(value.parse()?),
            ("metric", _) => experiment.metric = value.parse()?,
            ("method", _) => {
                let method = value.parse()?;
                if !experiment.methods.contains(&method) {
                    experiment.methods.push(method);
                }
            }
            ("embed", _) => self.embed = value != "0",
            ("part", _) if self.page.parts().contains(&value) => self.view.set("part", [value]),
            ("part", _) => return Err(KeyError::Part(list(self.page.parts(), "or")).into()),
            _ if let Some(known) = self.page.keys().iter().find(|&&known| known == key) => {
                match (self.page, key) {
                    (Page::Compare, "seed") | (_, "seed-text") => drop(value.parse::<Seed>()?),
                    _ => keys::check(key, value)?,
                }
                self.view.add(known, value);
            }
            ("method-seed", _) => drop(value.parse::<Seed>()?),
            ("moves", _) => {
                let mut namings = [Naming::Tile, Naming::Blank].into_iter();
                self.naming = namings.find(|it| it.word() == value).ok_or(KeyError::Naming)?;
            }
            _ if let Some(limit) = Limit::ALL.into_iter().find(|limit| limit.key() == key) => {
                experiment.limits.set(limit, value)?;
            }
            _ if Convention::ALL.iter().any(|convention| convention.key() == key) => {
                experiment.conventions.set(key, value)?;
            }
            _ => {}
        }
        Ok(())
    }

    /// The seed that made a comparison's boards, if they are random ones.
    pub fn seed(&self) -> Option<Seed> {
        self.view.get("seed").filter(|_| self.page == Page::Compare)
    }

    /// The key and value of each rare setting that is not at its default.
    pub fn rare_settings(&self) -> Vec<(&'static str, String)> {
        let Experiment { conventions, limits, metric, .. } = &self.experiment;
        let mut settings = conventions.changes();
        settings.extend((*metric != Metric::Moves).then(|| ("metric", metric.to_string())));
        let implied =
            self.view.get("seed").map_or(Conventions::usual_seed(), |it: Seed| it.number());
        let key = if self.page.keys().contains(&"seed") { "method-seed" } else { "seed" };
        let seed = self.experiment.seed().filter(|&seed| seed != implied);
        settings.extend(seed.map(|seed| (key, seed.to_string())));
        settings.extend(Limit::ALL.iter().filter_map(|&l| Some((l.key(), limits.changed(l)?))));
        settings.extend((self.naming == Naming::Blank).then(|| ("moves", "blank".to_owned())));
        settings
    }
}

/// The seed of a link's random methods. On two pages `seed` also makes boards, so `method-seed` can
/// overrule it.
fn method_seed(fragment: &Fragment) -> u64 {
    let value = |key: &str| {
        let mut pairs = fragment.pairs.iter().rev().filter(|(other, _)| other == key);
        pairs.find_map(|(_, value)| value.parse::<Seed>().ok())
    };
    value("method-seed").or(value("seed")).map_or(Conventions::usual_seed(), |seed| seed.number())
}

/// A board or a goal with commas for its spaces.
fn compact(value: &impl ToString) -> String {
    value.to_string().replace(' ', ",")
}

impl fmt::Display for Link {
    /// The fragment, from its `#`, with the defaults left out.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Experiment { preset, starts, goal, cost_model, methods, .. } = &self.experiment;
        let unset = Experiment { preset: *preset, ..Experiment::default() };
        // A default is worth saying only where it overrides some start's own, or what a text shows.
        let is_check = self.page == Page::Check;
        let own_goals = is_check || starts.iter().any(|start| start.goal.is_some());
        let own_costs = is_check || starts.iter().any(|start| start.cost_model.is_some());
        let goal = goal.as_ref().filter(|&goal| own_goals || *goal != unset.goal());
        let cost = cost_model.as_ref().filter(|&cost| own_costs || *cost != unset.cost_model());
        let methods: &[Method] = if *methods == unset.methods() { &[] } else { methods };

        let mut fragment = Fragment { page: self.page.path(), pairs: Vec::new() };
        fragment.push_each("preset", preset);
        for start in starts {
            fragment.push("board", compact(&start.board));
            fragment.push_each("label", &start.label);
            fragment.push_each("board-goal", start.goal.as_ref().map(compact));
            fragment.push_each("board-cost", &start.cost_model);
        }
        fragment.push_each("goal", goal.map(compact));
        fragment.push_each("cost", cost);
        fragment.push_each("method", methods);
        self.rare_settings().into_iter().for_each(|(key, value)| fragment.push(key, value));
        self.view.pairs().for_each(|(key, value)| fragment.push(key, value));
        fragment.push_each("embed", self.embed.then_some(1));
        fragment.fmt(f)
    }
}
