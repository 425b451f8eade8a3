//! What players ask for: stages, the multi-tile metric, letters, and every optimal solution.

use std::collections::HashSet;

use super::*;

#[test]
fn stages_are_named_between_their_moves() {
    let ran = typed("solve 867254301 --method stages");
    assert!(ran.out.contains("Stage 1: Bring 1 to the top row"), "{ran:?}");
    assert!(ran.out.contains("Stage 2: Bring 2 and 3 to the top row"));
}

#[test]
fn under_the_metric_the_cost_and_the_bound_are_slides() {
    let record = &typed("solve 147208365 --metric slides --format json").records()[0];
    assert_eq!([&record["cost"], &record["lower_bound"], &record["slides"]], [24; 3]);
    assert!(record["optimal"] == true && record["metric"] == "slides");
    let verdict = &typed("verify 123456078 LL --metric slides --format json").records()[0];
    assert!(verdict["cost"] == 1 && verdict["optimal"] == true);
    assert_eq!(typed("solve 123456078 --format json").records()[0]["slides"], 1);
}

#[test]
fn what_cannot_be_done_is_refused_with_its_mend() {
    for (flags, words) in [
        ("147208365 --metric slides --method bfs", "only auto counts slides"),
        ("147208365 --metric slides --cost tile", "use unit costs"),
        ("147208365 --metric slides --all", "not by slides"),
        ("147208365 --all --format latex", "use --format json or csv"),
        ("NOO/NX_ --goal NOO/XN_ --method bfs", "use auto or stages"),
        ("NOO/NX_ --goal NOO/XN_ --cost tile", "must cost the same"),
        ("NOO/NN_ --goal NOO/XN_", "too many tiles that show N"),
        ("NOO/NX_", "give its goal too"),
    ] {
        let ran = typed(&format!("solve {flags}"));
        assert!(ran.status == 2 && ran.err.contains(words), "{ran:?}");
    }
}

#[test]
fn a_puzzle_of_letters_is_drawn_with_them() {
    let ran = typed("solve RATE/YOUR/MIND/PA_L --goal RATE/YOUR/MIND/PAL_");
    assert!(ran.out.contains("  P A L .\n") && ran.out.contains("1 move. Optimal"), "{ran:?}");
}

#[test]
fn mark_does_not_call_an_answer_wrong_for_having_other_rules() {
    for puzzle in ["147208365 --metric slides", "NOO/NX_ --goal NOO/XN_"] {
        for format in ["text", "json"] {
            let answer = typed(&format!("solve {puzzle} --format {format}")).out;
            assert_eq!(
                piped(&["mark", "-", "--format", "json"], &answer).records()[0]["verdict"],
                "unclear"
            );
        }
    }
}

#[test]
fn all_lists_each_optimal_solution_once() {
    let ran = typed("solve 085672341 --all");
    let moves: HashSet<String> = ran.records().iter().map(|it| it["moves"].to_string()).collect();
    assert_eq!((ran.status, ran.records().len(), moves.len()), (0, 64, 64));
    assert!(ran.err.contains("64 optimal solutions"));
    let unproven = typed("solve 085672341 --all --method dfs");
    assert!(unproven.status == 1 && unproven.out.is_empty() && unproven.err.contains("not proven"));
}
