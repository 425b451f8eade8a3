//! The measurements of a built site, which `browser.js` takes in headless Chromium.

use std::process::Command;

use serde_json::Value;
use slidelab::Board;

use crate::boards::{Set, Sets};
use crate::native::RATE;
use crate::programs::{Build, run};
use crate::table::Table;

/// Plays one of `browser.js`'s scenes on a link, in a browser with empty caches, and gives some of
/// its figures. Every cost that the scene reports must be proven, and be the `known` one.
fn visit<const N: usize>(
    build: &Build,
    scene: &str,
    link: &str,
    known: Option<&Vec<u64>>,
    figures: [&str; N],
) -> [f64; N] {
    let mut node = Command::new("node");
    let (output, _) = run(node.args(["benches/speed/browser.js", scene]).arg(&build.site), link);
    let found: Value = serde_json::from_slice(&output.stdout).expect("it writes JSON");
    let costs: Option<Vec<u64>> =
        serde_json::from_value(found["costs"].clone()).expect("all are proven");
    assert!(known.zip(costs).is_none_or(|(known, shown)| known.starts_with(&shown)));
    figures.map(|name| found[name].as_f64().expect("the scene gives it"))
}

/// The link to a page with some boards of a set.
fn link(page: &str, set: &Set, boards: &[Board]) -> String {
    let boards: String =
        boards.iter().map(|board| format!("&board={board}").replace(' ', ",")).collect();
    format!("#/{page}?goal={}{boards}", set.goal)
}

/// The seconds from following a link with a whole set to the last of its answers.
pub fn all_answers(build: &Build, set: &Set) -> f64 {
    visit(build, "answers", &link("compare", set, &set.boards), set.answers.as_ref(), ["seconds"])
        [0]
}

/// The mean cost that the page shows for a set's boards in the end, each from a link of its own.
pub fn mean_cost(build: &Build, set: &Set) -> f64 {
    let cost = |board| visit(build, "best", &link("solve", set, board), None, ["cost"])[0];
    set.boards.chunks(1).map(cost).sum::<f64>() / set.boards.len() as f64
}

/// How soon a first visit on a slow line shows a board of median difficulty, and then its answer.
pub fn cold_link(sets: &Sets, table: &mut Table) {
    let link = link("solve", &sets.unit, &[sets.unit.by_difficulty(0.5)]);
    let rows = [("A cold link at 10 Mbit/s: its board", "s"), ("The same: its proven answer", "s")];
    table.compare(5, rows, |build| visit(build, "slowLine", &link, None, ["board", "seconds"]));
}

/// How fast the page's searches are.
pub fn speed(sets: &Sets, table: &mut Table) {
    let set = &sets.unit;
    let (all, one) =
        (link("compare", set, &set.boards), link("solve", set, &[set.textbook_board()]));
    let cold = format!("{} on the page, cold", set.name);
    let rows = [(cold.as_str(), "s"), ("The same on a second visit, with stored tables", "s")];
    table.compare(7, rows, |build| {
        visit(build, "revisit", &all, set.answers.as_ref(), ["first", "second"])
    });
    for method in ["astar:manhattan", "idastar:manhattan"] {
        let (work, link) = (format!("`{method}` on the page"), format!("{one}&method={method}"));
        table.compare(7, [(&work, RATE)], |build| {
            [visit(build, "rate", &link, None, ["rate"])[0] / 1e6]
        });
    }
}

/// How long Stop takes, and the longest task of the main thread during each kind of long work.
pub fn smoothness(_: &Sets, table: &mut Table) {
    let search = "#/solve?board=6,13,7,10/8,9,11,0/15,2,12,5/14,3,1,4&method=astar:misplaced";
    let rows =
        [("Stop, until the page shows it", "ms"), ("Longest main-thread task: a search", "ms")];
    table.compare(9, rows, |build| visit(build, "search", search, None, ["stop", "longest"]));

    let solution = "#/solve?board=5,0,6/1,2,4/8,3,7&goal=snail&method=dfs".to_owned();
    let thousand = Set::random(3, 1000, 1);
    let boards =
        link("compare", &thousand, &thousand.boards) + "&method=astar:manhattan&method=auto";
    for (work, scene, link) in [
        ("playing 61,853 moves", "playback", solution),
        ("comparing 1,000 boards", "comparison", boards),
    ] {
        let work = format!("Longest main-thread task: {work}");
        table.compare(7, [(&work, "ms")], |build| visit(build, scene, &link, None, ["longest"]));
    }
}
