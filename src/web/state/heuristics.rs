//! The Heuristics page's state: the formula that is being written, and where it leads.

use super::experiment::{refit, shuffle};
use super::session::Session;
use crate::audit::Subject;
use crate::heuristic::{Heuristic, HeuristicError};
use crate::job::Experiment;
use crate::link::{Link, Page, View};
use crate::puzzle::{Goal, Seed, Size, Solvability};
use crate::search::Method;

/// The heuristic that a link of the page names.
pub(crate) fn chosen_heuristic(link: &Link) -> Heuristic {
    link.view.get("heuristic").unwrap_or(Heuristic::Manhattan)
}

/// The seed that a link of the page names.
pub(crate) fn chosen_seed(link: &Link) -> Seed {
    link.view.get("seed-text").or(link.view.get("seed")).unwrap_or(Seed::Number(1))
}

/// Gives a link of the page a seed. Its key `seed` is released as taking only numbers.
pub(crate) fn choose_seed(link: &mut Link, seed: &Seed) {
    let is_number = matches!(seed, Seed::Number(_));
    link.view.set("seed", is_number.then_some(seed));
    link.view.set("seed-text", (!is_number).then_some(seed));
}

/// The comparison that the user has left, if it has a set of boards and not just the one on screen.
pub(crate) fn comparison_in_hand(session: &Session) -> Option<&Link> {
    let has_set = |it: &&Link| it.experiment.preset.is_some() || it.experiment.starts.len() > 1;
    session.latest(Page::Compare).filter(has_set)
}

/// A comparison with A* under an audited heuristic: the one in hand, or else one with its rivals on
/// the board on screen.
pub(crate) fn comparison_with(subject: &Subject, session: &Session) -> Link {
    let astar = |heuristic: &Heuristic| Method::AStar(heuristic.clone());
    let mut link = comparison_in_hand(session).cloned().unwrap_or_else(|| {
        let methods = subject.all().map(astar).collect();
        let experiment = Experiment { methods, ..session.link.experiment.clone() };
        Link { page: Page::Compare, experiment, view: View::default(), ..*session.link }
    });
    let (methods, audited) = (link.experiment.methods(), astar(&subject.heuristic));
    if !methods.contains(&audited) {
        link.experiment.methods = [methods, vec![audited]].concat();
    }
    link
}

/// What has been typed and not taken.
#[derive(Default, serde::Serialize, serde::Deserialize)]
pub(crate) struct FormulaDraft {
    /// The heuristic that it is to replace, and the text. It shows only while the link has that one.
    typed: Option<(Heuristic, String)>,
    is_refused: bool,
}

/// Something that the user does to the formula.
pub(crate) enum FormulaAction {
    Type(String),
    /// Audits what is typed, or refuses it.
    Submit,
    /// Audits an example.
    TryExample(&'static str),
}

impl FormulaDraft {
    /// The field's text, and its fault once it has been refused. That is judged afresh as it is mended.
    pub fn shown(&self, link: &Link) -> (String, Option<HeuristicError>) {
        let chosen = chosen_heuristic(link);
        match self.typed.as_ref().filter(|(over, _)| *over == chosen) {
            Some((_, text)) => {
                (text.clone(), text.parse::<Heuristic>().err().filter(|_| self.is_refused))
            }
            None => (chosen.to_string(), None),
        }
    }

    /// Carries out an action, which may change the link.
    pub(super) fn apply(&mut self, action: FormulaAction, link: &mut Link, seed: u64) {
        match action {
            FormulaAction::Type(text) => {
                let chosen = chosen_heuristic(link);
                self.is_refused &= self.typed.as_ref().is_some_and(|(over, _)| *over == chosen);
                self.typed = Some((chosen, text));
            }
            FormulaAction::Submit => self.audit(&self.shown(link).0, link),
            FormulaAction::TryExample(text) => {
                if text == "nilsson" {
                    suit_nilsson(link, seed);
                }
                self.audit(text, link);
            }
        }
    }

    /// Has a link audit a text and draw it on the board, unless it is no heuristic.
    fn audit(&mut self, text: &str, link: &mut Link) {
        let Ok(heuristic) = text.parse::<Heuristic>() else { return self.is_refused = true };
        *self = Self::default();
        link.view.remove("show");
        link.view.set("heuristic", [heuristic]);
    }
}

/// Gives a link the puzzle that Nilsson's score is defined for. A board that suits it stays.
fn suit_nilsson(Link { experiment, .. }: &mut Link, seed: u64) {
    let size = Size::square_of(9).expect("9 is a square");
    experiment.goal = Some(Goal::Snail);
    let (puzzle, board) = (refit(experiment, size), &experiment.starts[0].board);
    if board.size() != size || !Solvability::of(board, &puzzle).is_solvable() {
        shuffle(experiment, size, seed);
    }
}

#[cfg(test)]
mod tests {
    use super::FormulaAction::*;
    use super::*;

    #[test]
    fn an_audited_formula_joins_the_comparison_in_hand_or_else_meets_its_rivals() {
        let compared = |first: &str| {
            let session = Session::at(first).opened("#/heuristics?board=1,2/0,3", 1).0;
            let puzzle = session.task().unwrap().puzzle().clone();
            let subject = Subject::new(puzzle, "2*pdb".parse().unwrap(), vec![Heuristic::Pdb], 1);
            comparison_with(&subject, &session).to_string()
        };
        assert_eq!(compared(""), "#/compare?board=1,2/0,3&method=astar:2*pdb&method=astar:pdb");
        let in_hand = "#/compare?board=0,2/1,3&board=1,0/3,2&method=bfs";
        assert_eq!(compared(in_hand), format!("{in_hand}&method=astar:2*pdb"));
    }

    #[test]
    fn a_seed_of_either_kind_replaces_the_other_and_survives_its_link() {
        let mut link = Link::from_fragment("#/heuristics?seed=5").0;
        for seed in ["ann lee", "7"].map(|it| it.parse::<Seed>().unwrap()) {
            choose_seed(&mut link, &seed);
            assert_eq!(chosen_seed(&Link::from_fragment(&link.to_string()).0), seed);
        }
    }

    #[test]
    fn a_refused_formula_stays_until_the_link_has_another() {
        let (mut link, mut draft) =
            (Link::from_fragment("#/heuristics").0, FormulaDraft::default());
        draft.apply(Type("sqr(2)".to_owned()), &mut link, 1);
        draft.apply(Submit, &mut link, 1);
        assert!(matches!(draft.shown(&link), (text, Some(_)) if text == "sqr(2)"));
        assert_eq!(draft.shown(&Session::at("#/heuristics?heuristic=pdb").link).0, "pdb");
    }

    #[test]
    fn nilssons_score_replaces_only_a_board_that_does_not_suit_it() {
        for (board, stays) in [("283164705", true), ("123456780", false), ("1,2/0,3", false)] {
            let session = Session::at(&format!("#/heuristics?board={board}"));
            let mut link = Link::clone(&session.link);
            FormulaDraft::default().apply(TryExample("nilsson"), &mut link, 1);
            assert_eq!(link.experiment.starts == session.link.experiment.starts, stays);
        }
    }
}
