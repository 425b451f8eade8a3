//! The methods that may give up, the seed of the random ones, and the two counters of depth and frontier.

use super::*;

const HARDEST: &str = "867254301";

#[test]
fn a_method_that_gives_up_says_why() {
    for (method, status, words) in [
        ("dls:12", "cutoff", "no solution has at most 12 moves"),
        ("smastar:manhattan:9", "cutoff", "no solution's path fits in 9 nodes"),
        ("hill:manhattan", "stuck", "That is a local minimum, where every move raises h: tile"),
        ("annealing:manhattan:cooling=0.5", "stuck", "its temperature had fallen below 0.01"),
    ] {
        let ran = typed(&format!("solve {HARDEST} --method {method}"));
        assert!(ran.status == 1 && ran.out.contains(words), "{ran:?}");
        let record =
            &typed(&format!("solve {HARDEST} --method {method} --format json")).records()[0];
        assert_eq!(record["status"], status);
        assert_eq!(record["stuck_at"].is_string(), status == "stuck");
    }
}

#[test]
fn a_seed_gives_the_same_run_in_every_release() {
    // The browser's tests expect the same of wasm.
    for (method, length, popped) in
        [("annealing:manhattan", 5603, 8955), ("hill:manhattan:restarts=100000", 759, 760)]
    {
        let line = format!("solve {HARDEST} --method {method} --seed 7 --format json");
        let record = &typed(&line).records()[0];
        assert_eq!((&record["length"], &record["popped"]), (&length.into(), &popped.into()));
        assert_eq!(record["method_seed"], "7");
    }
}

#[test]
fn a_flags_seed_beats_that_of_a_saved_experiment() {
    let saved = format!(
        "slidelab experiment 1\n#/solve?board={HARDEST}&method=annealing:manhattan&seed=7\n"
    );
    let seed = |flags: &[&str]| {
        let ran = piped(&[&["solve", "-", "--format", "json"], flags].concat(), &saved);
        ran.records()[0]["method_seed"].clone()
    };
    assert_eq!([seed(&[]), seed(&["--seed", "1"])], ["7", "1"]);
}

#[test]
fn compare_gives_a_success_rate_over_many_boards() {
    let boards = typed("generate --size 3x3 --depth 6 --count 20 --seed 1").out;
    let json = piped(&["compare", "-", "--method", "hill:manhattan", "--format", "json"], &boards);
    let solved = json.records().iter().filter(|it| it["status"] == "solved").count();
    let rate =
        format!("solved {solved} of 20 solvable boards: a success rate of {}.0%", 5 * solved);
    assert!((1..20).contains(&solved));
    for others in [&[][..], &["--method", "bfs"]] {
        let text =
            piped(&[&["compare", "-", "--method", "hill:manhattan"], others].concat(), &boards);
        assert!(text.out.contains(&rate), "{}", text.out);
    }
}

#[test]
fn the_deepest_node_and_the_final_frontier_follow_the_released_columns() {
    let line = "solve 283164705 --goal snail --method astar:misplaced --format";
    let record = &typed(&format!("{line} json")).records()[0];
    // Of the 11 successors, the five on the solution are popped.
    assert_eq!((&record["max_depth"], &record["final_frontier"]), (&5.into(), &6.into()));
    assert!(typed(&format!("{line} csv")).out.contains("seconds,max_depth,final_frontier"));
}
