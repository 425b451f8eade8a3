//! The measurements of what players use: stages, the multi-tile metric, and reading a screenshot.

use std::collections::HashMap;
use std::process::Command;

use crate::boards::{Set, Sets};
use crate::large::mean;
use crate::native::{auto, field, proven};
use crate::programs::{Build, run};
use crate::table::Table;

/// How long and how quick a solution by stages is, and how few slides `auto` finds.
pub fn solutions(sets: &Sets, table: &mut Table) {
    let (build, stages) = (Build::own(), ["--method", "stages"]);
    let set = Set::random(4, 500, sets.seed);
    let [staged, least] = [auto(&build, &set, &stages), proven(&build, &set, &[])]
        .map(|printed| mean(&field(&printed.records, "length")));
    let work = format!("`stages` on {}, against the optimum", set.name);
    table.add(&work, "moves", staged, Some(least));

    let time = |side| auto(&build, &Set::random(side, 1, sets.seed), &stages).seconds;
    let slowest = (3..=16).map(time).fold(0.0, f64::max);
    table.add("`stages`: the slowest of a board of each side, 3 to 16", "s", slowest, None);

    let set = Set::random(4, 10, sets.seed);
    let records = auto(&build, &set, &["--metric", "slides"]).records;
    let [found, bound] = ["cost", "lower_bound"].map(|name| mean(&field(&records, name)));
    let work = format!("`--metric slides` on {}, 10 s each, against its bound", set.name);
    table.add(&work, "slides", found, Some(bound));
}

/// How the page reads 100 screenshots for each folder of pictures in `$PICTURES`.
pub fn screenshots(sets: &Sets, table: &mut Table) {
    for folder in std::env::var("PICTURES").unwrap_or_default().split_whitespace() {
        let mut node = Command::new("node");
        node.arg("benches/speed/screenshots.js").arg(Build::own().site);
        let (output, _) = run(node.args([folder, "100", &sets.seed.to_string()]), "");
        let tally: HashMap<String, f64> =
            serde_json::from_slice(&output.stdout).expect("it writes JSON");
        let work = format!("Screenshots of {folder} with no wrong tile");
        table.add(&work, "screenshots", tally["read"], Some(100.0));
        table.add("The same: wrong tiles in doubt", "tiles", tally["caught"], Some(tally["wrong"]));
        table.add("The same: tiles in doubt", "tiles", tally["doubtful"], Some(tally["tiles"]));
    }
}
