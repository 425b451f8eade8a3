//! The measurements of the built site in `dist/`, which `browser.js` takes in headless Chromium.

use std::process::Command;

use serde_json::Value;
use slidelab::Board;

use crate::Bench;
use crate::boards::Set;
use crate::programs::{median_of_three, run};
use crate::table::Target::AtMost;

/// Plays one of `browser.js`'s scenes on a link, in a browser with empty caches.
fn visit(scene: &str, link: &str) -> Value {
    let (output, _) = run(Command::new("node").args(["benches/speed/browser.js", scene]), link);
    serde_json::from_slice(&output.stdout).expect("it writes JSON")
}

fn link(page: &str, set: &Set, boards: &[Board]) -> String {
    let boards: String =
        boards.iter().map(|board| format!("&board={board}").replace(' ', ",")).collect();
    format!("#/{page}?goal={}{boards}", set.goal)
}

/// The time from following a link to its proven answers, and the size of a first visit.
pub fn speed(bench: &mut Bench) {
    let set = &bench.sets.unit;
    let links = [link("compare", set, &set.boards), link("solve", set, &[set.by_difficulty(0.5)])];
    let [all, all_yardstick, one, building] = median_of_three(|| {
        let [all, one] = links.each_ref().map(|link| visit("answers", link));
        let theirs = |boards| bench.yardsticks.as_ref().map(|y| y.pdb(boards, &set.goal, "unit"));
        let (solved, built) = (theirs(&set.boards), theirs(&[]));
        let known = solved.as_ref().map(|(costs, _)| costs).or(set.answers.as_ref());
        let shown: Vec<u64> = serde_json::from_value(all["costs"].clone()).expect("all are proven");
        assert!(known.is_none_or(|known| known.starts_with(&shown)) && one["costs"][0].is_u64());
        [all["seconds"].as_f64(), solved.map(|s| s.1), one["seconds"].as_f64(), built.map(|b| b.1)]
    });
    let work = format!("{} on the page, cold", set.name);
    bench.table.ratio(&work, "s", all.unwrap_or_default(), all_yardstick, AtMost(0.8));
    let work = "A cold link to its median board, against building the tables alone";
    bench.table.ratio(work, "s", one.unwrap_or_default(), building, AtMost(1.0));
    let [second, first] = median_of_three(|| {
        let visits = visit("revisit", &links[0]);
        ["second", "first"].map(|visit| visits[visit].as_f64())
    });
    let work = "A second visit, with tables in IndexedDB, against the first";
    bench.table.ratio(work, "s", second.unwrap_or_default(), first, AtMost(1.0));
    let bytes = visit("download", "")["gzipped"].as_f64().unwrap_or_default();
    bench.table.figure(
        "Everything that a first visit downloads, gzipped",
        "KB",
        bytes / 1e3,
        AtMost(600.0),
    );
}

/// How long Stop takes, and the longest task of the main thread during each kind of long work.
pub fn smoothness(bench: &mut Bench) {
    let search = "#/solve?board=6,13,7,10/8,9,11,0/15,2,12,5/14,3,1,4&method=astar:misplaced";
    let long_solution = "#/solve?board=5,0,6/1,2,4/8,3,7&goal=snail&method=dfs";
    let thousand = Set::random(3, 1000, 1);
    let comparison =
        link("compare", &thousand, &thousand.boards) + "&method=astar:manhattan&method=auto";
    for (work, scene, link, figure, most) in [
        ("Stop, until the page shows it", "search", search, "stop", 100.0),
        ("Longest main-thread task: a search", "search", search, "longest", 50.0),
        (
            "Longest main-thread task: playing 61,853 moves",
            "playback",
            long_solution,
            "longest",
            50.0,
        ),
        (
            "Longest main-thread task: comparing 1,000 boards",
            "comparison",
            &comparison,
            "longest",
            50.0,
        ),
    ] {
        let [median] = median_of_three(|| [visit(scene, link)[figure].as_f64()]);
        bench.table.figure(work, "ms", median.expect("the scene gives it"), AtMost(most));
    }
}
