//! What to tell a player. Nothing is called best, or wasted, unless that is proven.

use serde::{Deserialize, Serialize};

use super::game::Game;
use crate::notation::{counted, grouped};
use crate::puzzle::{Board, Move, Puzzle, Slide};

/// What is known of the cheapest way from a board to the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct CostBounds {
    /// No way costs less.
    pub least: u64,
    /// A way of this cost is known.
    pub most: u64,
    /// How that way begins. The goal has no move.
    pub next: Option<Move>,
    /// Whether that way is the result of a whole search, and so is worth giving as a hint.
    pub considered: bool,
}

/// "slide 7 right".
pub(crate) fn instruction(slide: Slide, puzzle: &Puzzle) -> String {
    format!("slide {} {}", puzzle.face(slide.tile), slide.direction.word().to_ascii_lowercase())
}

/// What the coach's findings mean for a game.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Advice {
    /// The move to show, if one was asked for.
    pub hint: Option<Slide>,
    /// The tiles of the last push, if it wasted something.
    pub wasteful: Vec<u8>,
    /// The sentences, the most pressing first.
    pub lines: Vec<String>,
}

impl Advice {
    /// The boards that must be solved to advise on a game, the most urgent first.
    pub fn needs(game: &Game, coached: bool) -> Vec<Board> {
        match (game.is_won(), coached) {
            (true, _) => vec![game.start.clone()],
            (_, true) => {
                let before = game.last_push().map(|(board, ..)| board);
                [game.board.clone()].into_iter().chain(before).collect()
            }
            _ => game.hinting.then(|| game.board.clone()).into_iter().collect(),
        }
    }

    /// Advises from what is known so far of the boards that it [needs](Self::needs).
    pub fn on(game: &Game, coached: bool, known: &[(Board, CostBounds)]) -> Self {
        let bounds = |board: &Board| known.iter().find(|(b, _)| b == board).map(|&(_, o)| o);
        let mut advice = Self::default();
        if game.is_won() {
            advice.lines = vec![summary(game), comparison(game, bounds(&game.start))];
            return advice;
        }
        let now = bounds(&game.board);
        if game.hinting {
            let now = now.filter(|now| now.considered);
            advice.hint = now.and_then(|now| game.board.slide_for(now.next?));
            advice.lines.push(match (now, advice.hint.map(|it| instruction(it, &game.puzzle))) {
                (None, _) => "Looking for the best move…".to_owned(),
                (_, None) => "This is the goal already.".to_owned(),
                (Some(now), Some(words)) if now.least == now.most => format!("Best move: {words}."),
                (_, Some(words)) => format!("Try this: {words}. It is not proven the best."),
            });
        }
        if !coached {
            return advice;
        }
        if let (false, Some(now), Some((before, tiles, cost))) =
            (game.hinting, now, game.last_push())
            && let Some(before) = bounds(&before)
        {
            let least = (cost + now.least).saturating_sub(before.most);
            let most = (cost + now.most).saturating_sub(before.least);
            if least > 0 {
                let hedge = if least == most { "" } else { "at least " };
                advice.lines.push(format!("That wasted {hedge}{}.", amount(&game.puzzle, least)));
                advice.wasteful = tiles;
            } else if most == 0 {
                advice.lines.push("That was a best move.".to_owned());
            }
        }
        advice.lines.push(match now {
            None => "Working out what remains…".to_owned(),
            Some(now) => format!("Best play from here takes {}.", range(game, now)),
        });
        advice
    }
}

/// "12 moves", or "a cost of 12" where moves differ in cost.
pub(crate) fn amount(puzzle: &Puzzle, cost: u64) -> String {
    match puzzle.uniform_cost() {
        Some(1) => counted(cost, "move"),
        _ => format!("a cost of {}", grouped(cost)),
    }
}

/// An optimum as an amount, or the bounds on it: "40 to 46 moves", "a cost of 40 to 46".
fn range(game: &Game, CostBounds { least, most, .. }: CostBounds) -> String {
    let (words, top) = (amount(&game.puzzle, most), grouped(most));
    if least == most { words } else { words.replace(&top, &format!("{} to {top}", grouped(least))) }
}

/// "Solved with 12 moves and 2 hints."
fn summary(game: &Game) -> String {
    let hints = (game.hints > 0).then(|| format!(" and {}", counted(game.hints, "hint")));
    format!("Solved with {}{}.", amount(&game.puzzle, game.cost), hints.unwrap_or_default())
}

/// How a game that is won compares with the optimum from its start.
fn comparison(game: &Game, best: Option<CostBounds>) -> String {
    // The player's own solution bounds the optimum too.
    match best.map(|best| CostBounds { most: best.most.min(game.cost), ..best }) {
        Some(best) if best.least == game.cost => {
            "That is optimal: no one can do better.".to_owned()
        }
        Some(best) if best.least == best.most => {
            let excess = grouped(game.cost - best.most);
            format!("The optimum is {}: you took {excess} more.", range(game, best))
        }
        Some(best) if best.considered => format!("The optimum is {}.", range(game, best)),
        _ => "Working out the optimum…".to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::super::game::Gesture::{self, *};
    use super::super::game::tests::played;
    use super::*;
    use crate::puzzle::Move;

    /// The lines for a coached game, given the bounds on each board that it needs.
    fn lines(cost_model: &str, gestures: &[Gesture], bounds: &[(u64, u64)]) -> String {
        let game = played("1 2 3/4 5 6/0 7 8", cost_model, gestures);
        let found =
            |&(least, most)| CostBounds { least, most, next: Some(Move::Left), considered: true };
        let known = Advice::needs(&game, true).into_iter().zip(bounds.iter().map(found));
        Advice::on(&game, true, &known.collect::<Vec<_>>()).lines.join(" ")
    }

    #[test]
    fn a_hint_is_called_best_only_if_that_is_proven() {
        assert!(lines("unit", &[Hint], &[(2, 2)]).starts_with("Best move: slide 7 left."));
        assert!(lines("unit", &[Hint], &[(2, 4)]).contains("not proven"));
        assert!(lines("unit", &[Hint], &[]).starts_with("Looking"));
    }

    #[test]
    fn a_move_is_judged_only_as_far_as_the_bounds_prove() {
        let judged = |now, before| lines("unit", &[Press(3)], &[now, before]);
        assert!(judged((3, 3), (2, 2)).starts_with("That wasted 2 moves."));
        assert!(judged((3, 5), (2, 2)).starts_with("That wasted at least 2 moves."));
        assert!(judged((1, 1), (2, 2)).starts_with("That was a best move."));
        assert_eq!(judged((3, 9), (2, 8)), "Best play from here takes 3 to 9 moves.");
    }

    #[test]
    fn a_win_is_compared_with_the_optimum_or_with_its_bounds() {
        let detour = [Press(3), Press(6), Press(8)];
        assert!(lines("unit", &[Press(8)], &[(2, 6)]).contains("That is optimal"));
        let exact = "Solved with a cost of 23. The optimum is a cost of 15: you took 8 more.";
        assert_eq!(lines("tile", &detour, &[(15, 15)]), exact);
        assert!(lines("unit", &detour, &[(2, 6)]).ends_with("The optimum is 2 to 4 moves."));
    }
}
