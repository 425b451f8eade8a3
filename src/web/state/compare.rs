//! The Compare page's state: the choices on it that no link holds.

use std::rc::Rc;

use super::experiment::refit;
use super::heuristics::chosen_heuristic;
use super::session::Session;
use super::source::GivenText;
use crate::exercise::{BoardKind, Effort, PopRange, Recipe};
use crate::heuristic::Heuristic;
use crate::job::{Limits, Preset, Start};
use crate::link::{Link, Page};
use crate::puzzle::{Seed, Size};
use crate::report::Figure;
use crate::search::{Counter, Method};

/// What the user has chosen.
#[derive(Clone, PartialEq)]
pub(crate) struct CompareState {
    /// Of random boards. Unset, it is that of the present ones.
    pub size: Option<Size>,
    pub count: usize,
    /// The menu's value for their kind: `depth`, `unsolvable`, or empty for solvable.
    pub kind: &'static str,
    pub depth: u64,
    /// Unset, each set of boards gets a new one.
    pub seed: Option<Seed>,
    /// The names of those to whom they are dealt, as they were typed or opened.
    pub roster: Option<Rc<GivenText>>,
    /// The nodes that a method must pop on each, and that method if one was chosen.
    pub effort: Option<PopRange>,
    effort_method: Option<Method>,
    /// That of the boards which are being made. Later choices leave it alone, but see [`Self::follow`].
    pub making: Option<Rc<Recipe>>,
    /// The method to add.
    candidate: Option<Method>,
    pub charted: Figure,
    /// The menu's value for the solutions that the report shows.
    pub solutions: String,
}

/// Something that the user does on the page.
pub(crate) enum CompareAction {
    SetSize(Size),
    SetCount(usize),
    SetKind(&'static str),
    SetDepth(Option<u64>),
    SetSeed(Option<Seed>),
    SetEffort(Option<PopRange>),
    SetEffortMethod(Method),
    /// Begins to make boards, or ends that.
    SetMaking(Option<Rc<Recipe>>),
    SetCandidate(Method),
    SetCharted(Figure),
    SetSolutions(String),
    /// Puts the random boards of a size and a seed in place of the present ones. Their labels
    /// are the names of students.
    TakeBoards(Size, Seed, Vec<Start>),
    AddMethod(Method),
    RemoveMethod(Method),
    /// Takes a preset's methods, and keeps the boards with whatever goal and costs they came with.
    AdoptPreset(Preset),
}

/// The depth of random boards, unless another is given.
const USUAL_DEPTH: u64 = 20;

impl Default for CompareState {
    fn default() -> Self {
        Self {
            size: None,
            count: 10,
            kind: "",
            depth: USUAL_DEPTH,
            seed: None,
            roster: None,
            effort: None,
            effort_method: None,
            making: None,
            candidate: None,
            charted: Figure::Count(Counter::Popped),
            solutions: String::new(),
        }
    }
}

impl CompareState {
    /// Carries out an action, which may change the link.
    pub(super) fn apply(&mut self, action: CompareAction, link: &mut Link) {
        let experiment = &mut link.experiment;
        match action {
            CompareAction::SetSize(size) => self.size = Some(size),
            CompareAction::SetCount(count) => self.count = count,
            CompareAction::SetKind(kind) => self.kind = kind,
            CompareAction::SetDepth(depth) => self.depth = depth.unwrap_or(USUAL_DEPTH),
            CompareAction::SetSeed(seed) => self.seed = seed,
            CompareAction::SetEffort(pops) => self.effort = pops,
            CompareAction::SetEffortMethod(method) => self.effort_method = Some(method),
            CompareAction::SetMaking(recipe) => self.making = recipe,
            CompareAction::SetCandidate(method) => self.candidate = Some(method),
            CompareAction::SetCharted(figure) => self.charted = figure,
            CompareAction::SetSolutions(solutions) => self.solutions = solutions,
            CompareAction::TakeBoards(size, seed, starts) => {
                link.view.set("class", starts.iter().any(|it| it.label.is_some()).then_some(1));
                link.view.set("seed", [seed]);
                refit(experiment, size);
                experiment.starts = starts;
            }
            CompareAction::AddMethod(it) => {
                experiment.methods = [experiment.methods(), vec![it]].concat()
            }
            CompareAction::RemoveMethod(method) => {
                experiment.methods = experiment.methods();
                experiment.methods.retain(|other| *other != method);
            }
            CompareAction::AdoptPreset(it) => {
                // Random boards were made for their goal, even if the link doesn't name it.
                if link.view.get::<Seed>("seed").is_some() {
                    experiment.goal = Some(experiment.goal());
                }
                (experiment.preset, experiment.methods) = (Some(it), vec![])
            }
        }
    }

    /// Hears that the session has changed. Boards that are still being made must not replace newer
    /// ones of the user's, nor come to another goal.
    pub(super) fn follow(&mut self, before: &Session, now: &Session) {
        let experiment = &now.link.experiment;
        let is_outdated = |recipe: &mut Rc<Recipe>| {
            let last = before.latest(Page::Compare).map(|link| &link.experiment.starts);
            now.has_own_boards() && last != Some(&experiment.starts)
                || refit(&mut experiment.clone(), recipe.puzzle.size()).goal()
                    != recipe.puzzle.goal()
        };
        if now.link.page == Page::Compare {
            self.making.take_if(is_outdated);
        }
    }

    /// The method to add. Until one is chosen, it is A* with any formula that was audited.
    pub fn candidate(&self, session: &Session) -> Method {
        let audited = session.latest(Page::Heuristics).map(chosen_heuristic);
        let formula = audited.filter(|heuristic| !Heuristic::NAMED.contains(heuristic));
        let usual = Method::AStar(formula.unwrap_or(Heuristic::LinearConflict));
        self.candidate.clone().unwrap_or(usual)
    }

    /// Takes a roster. An empty box is none.
    pub(super) fn set_roster(&mut self, text: GivenText) {
        self.roster = (text.file.is_some() || !text.bytes.is_empty()).then(|| text.into());
    }

    /// The methods by which effort can be measured, and the one by which it is.
    pub fn effort_methods(&self, session: &Session) -> (Vec<Method>, Method) {
        let mut methods = session.link.experiment.methods();
        methods.retain(Effort::can_be_of);
        let usual = Method::AStar(Heuristic::Manhattan);
        let chosen = self.effort_method.clone().or(methods.first().cloned()).unwrap_or(usual);
        methods.extend((!methods.contains(&chosen)).then(|| chosen.clone()));
        (methods, chosen)
    }

    /// How to make the random boards, given a seed and a memory limit for where there is none. The
    /// students are left to the worker, which reads the roster.
    pub fn recipe(&self, session: &Session, seed: u64, memory_mib: u64) -> Recipe {
        let mut experiment = session.link.experiment.clone();
        let memory_mib = experiment.limits.memory_mib.or(Some(memory_mib));
        Recipe {
            puzzle: refit(&mut experiment, self.size.unwrap_or(session.size())),
            kind: match self.kind {
                "depth" => BoardKind::Depth(self.depth.try_into().unwrap_or(usize::MAX)),
                "unsolvable" => BoardKind::Unsolvable,
                _ => BoardKind::Solvable,
            },
            effort: self.effort.map(|pops| Effort { method: self.effort_methods(session).1, pops }),
            count: self.count,
            students: Vec::new(),
            seed: self.seed.clone().unwrap_or(Seed::Number(seed)),
            limits: Limits { memory_mib, nodes: None, ..experiment.limits },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Board;

    #[test]
    fn effort_is_measured_by_the_first_method_that_can_until_another_is_chosen() {
        let mut state = CompareState { effort: "1-9".parse().ok(), ..CompareState::default() };
        let measured = |state: &CompareState, link| {
            state.recipe(&Session::at(link), 1, 64).effort.unwrap().method.to_string()
        };
        assert_eq!(measured(&state, "#/compare"), "astar:manhattan");
        assert_eq!(measured(&state, "#/compare?method=auto&method=ucs"), "ucs");
        state.apply(CompareAction::SetEffortMethod("bfs".parse().unwrap()), &mut Link::default());
        assert_eq!(measured(&state, "#/compare?method=ucs"), "bfs");
    }

    #[test]
    fn boards_are_a_class_s_only_while_they_have_names() {
        let (mut state, board) = (CompareState::default(), "1203".parse::<Board>().unwrap());
        let mut link = Session::at("#/compare").tab(Page::Compare);
        for label in [Some("Ann".to_owned()), None] {
            let starts = vec![Start { label: label.clone(), ..board.clone().into() }];
            state
                .apply(CompareAction::TakeBoards(board.size(), Seed::Number(1), starts), &mut link);
            assert_eq!(Session::at(&link.to_string()).provenance().is_class, label.is_some());
        }
    }

    #[test]
    fn boards_that_are_being_made_give_way_only_to_other_boards_or_another_goal() {
        let before = Session::at("#/compare?board=1,2/0,3");
        for (now, goes_on) in [
            (before.turned(Page::Trace, 1), true),
            (Session::at("#/compare?board=1,2/0,3&method=bfs"), true),
            (Session::at("#/solve?board=0,2/1,3").turned(Page::Compare, 1), true),
            (Session::at("#/compare?board=0,2/1,3&board=1,0/3,2"), false),
            (Session::at("#/compare?board=1,2/0,3&goal=first"), false),
        ] {
            let mut state = CompareState::default();
            state.making = Some(state.recipe(&before, 1, 64).into());
            state.follow(&before, &now);
            assert_eq!(state.making.is_some(), goes_on, "{}", now.link);
        }
    }

    #[test]
    fn an_audited_formula_is_ready_to_be_added() {
        let session = Session::at("#/heuristics?heuristic=2*misplaced").turned(Page::Compare, 1);
        assert_eq!(CompareState::default().candidate(&session).to_string(), "astar:2*misplaced");
    }

    #[test]
    fn an_exercise_keeps_even_one_board_that_was_made_with_the_goal_it_was_made_for() {
        let (mut state, board) = (CompareState::default(), "123456708".parse::<Board>().unwrap());
        let mut link = Session::at("#/compare").tab(Page::Compare);
        let take = CompareAction::TakeBoards(board.size(), Seed::Number(1), vec![board.into()]);
        state.apply(take, &mut link);
        assert!(Session::at(&link.to_string()).has_own_boards());
        state.apply(CompareAction::AdoptPreset(Preset::ALL[0]), &mut link);
        let expected = "#/compare?preset=weighted-8&board=1,2,3/4,5,6/7,0,8&goal=last&seed=1";
        assert_eq!(link.to_string(), expected);
    }
}
