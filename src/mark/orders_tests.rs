//! Marking the methods that search from both ends, forget nodes, or may give up.

use super::PopsVerdict;
use super::marker_tests::{RIGHT, judged};
use super::pops::{PATIENCE, judge};
use super::verdict::Fault::*;
use crate::job::Task;
use crate::notation::join;
use crate::puzzle::Board;
use crate::puzzle::oracle::puzzle;
use crate::search::estimator_for;
use crate::search::tests::task;
use crate::trace::tests::{MEMORY, pops};

/// Eleven moves from the goal.
const START: &str = "4 1 3/8 2 5/7 0 6";

fn snail(method: &str) -> Task {
    task(&puzzle("3x3", "snail", "unit"), &START.parse().unwrap(), method)
}

fn verdict(task: &Task, boards: &[Board]) -> PopsVerdict {
    judge(task, boards, &mut *estimator_for(&task.method, &task.puzzle, MEMORY).unwrap(), PATIENCE)
}

#[test]
fn a_pop_that_comes_too_early_is_blamed() {
    let methods = ["bidirectional", "mm:misplaced", "rbfs:misplaced", "smastar:misplaced:12"];
    for method in methods.into_iter().chain(["hill:manhattan:restarts=9", "annealing:manhattan"]) {
        let task = snail(method);
        let mut boards = pops(&task);
        boards.truncate(60);
        assert!(verdict(&task, &boards).legal, "{method}");
        let is_far = |it: &&Board| {
            it.tiles().iter().zip(task.start.tiles()).filter(|(a, b)| a != b).count() > 4
        };
        boards[2] =
            boards.iter().filter(|it| *it != task.puzzle.goal()).rfind(is_far).unwrap().clone();
        let found = verdict(&task, &boards);
        assert_eq!((found.step, found.certain), (Some(3), !method.starts_with("sma")), "{method}");
    }
}

#[test]
fn the_two_trees_may_take_turns_in_any_way() {
    let task = snail("bidirectional");
    let [forward, backward] = [task.clone(), task.reversed()]
        .map(|end| pops(&Task { method: "bfs".parse().unwrap(), ..end }));
    let in_turn = forward.iter().zip(&backward).take(40).flat_map(|(a, b)| [a.clone(), b.clone()]);
    assert!(verdict(&task, &Vec::from_iter(in_turn)).legal);
    assert!(verdict(&task, &[&backward[..9], &forward[..30]].concat()).legal);
    let log = join(pops(&task).iter().map(|board| format!("Expanding {board}")), "\n");
    judged("snail unit bidirectional", &format!("{log}\nCost: 11"), RIGHT);
    judged("snail unit bidirectional", &format!("{log}\nCost: 13"), Some(&[NotOptimal]));
}

#[test]
fn a_climb_may_not_pass_a_lower_neighbour_or_go_on_from_a_minimum() {
    let boards = pops(&snail("hill:manhattan:restarts=1"));
    let found = verdict(&snail("hill:manhattan"), &boards);
    assert_eq!(found.step, Some(pops(&snail("hill:manhattan")).len() + 1));
    assert!(found.message.contains("so it is stuck"), "{}", found.message);
}

#[test]
fn a_climb_is_right_to_stop_only_where_no_neighbour_is_lower() {
    let path = ["1 3 0/8 2 4/7 6 5", "1 0 3/8 2 4/7 6 5"];
    judged("snail unit hill:manhattan", &path.join("\n"), Some(&[NotSolved]));
    let climb = join(pops(&snail("hill:manhattan")), "\n");
    let mark =
        judged("snail unit hill:manhattan", &format!("{climb}\nStuck in a local minimum"), RIGHT);
    assert!(mark.message().contains("no move lowers h"), "{}", mark.message());
    judged("snail unit astar:manhattan", &climb, Some(&[NotSolved]));
}

#[test]
fn giving_up_is_right_unless_a_solution_lies_within_the_limit() {
    for (method, faults) in [
        ("dls:10", RIGHT),
        ("dls:11", Some(&[WrongSolvability][..])),
        ("smastar:manhattan:11", RIGHT),
        ("smastar:manhattan:12", Some(&[WrongSolvability])),
        ("annealing:manhattan", RIGHT),
        ("bfs", None),
    ] {
        for words in ["cutoff", "No solution found"] {
            judged(&format!("snail unit {method}"), &format!("{START}\n{words}"), faults);
        }
    }
    judged("snail unit", &format!("Depth-limited search\n{START}\nResult: cutoff"), RIGHT);
}

#[test]
fn a_solution_is_held_to_its_methods_limit_and_promise() {
    let detour = "1 3 0/8 2 4/7 6 5\nMoves: RLRU";
    for (method, faults) in [("dls:4", RIGHT), ("dls:3", Some(&[NotOptimal][..]))] {
        judged(&format!("snail unit {method}"), detour, faults);
    }
    for (name, faults) in [
        ("Recursive best-first search", Some(&[NotOptimal][..])),
        ("Bidirectional BFS", Some(&[NotOptimal])),
        ("SMA*", Some(&[NotOptimal])),
        ("Bidirectional A*", RIGHT),
        ("Simulated annealing", RIGHT),
    ] {
        judged("snail unit", &format!("{name}\n{detour}"), faults);
    }
}
