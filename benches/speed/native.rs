//! The measurements of the command line. Each also checks the answers.

use serde_json::Value;
use slidelab::{Board, Move};

use crate::boards::{Set, Sets};
use crate::programs::{Build, Printed};
use crate::table::Table;

/// The unit of a search's speed.
pub const RATE: &str = "M expansions/s";

/// Runs `auto` on a set, and checks that every solution replays to its goal.
pub fn auto(build: &Build, set: &Set, flags: &[&str]) -> Printed {
    let goal = set.goal.to_string();
    let printed = build.run(&[&["compare", "-", "--goal", &goal], flags].concat(), &set.lines());
    assert_eq!(printed.records.len(), set.boards.len());
    for (record, start) in printed.records.iter().zip(&set.boards) {
        let mut board: Board = start.clone();
        for letter in record["moves"].as_str().expect("auto always has a solution").chars() {
            board.slide(Move::try_from(letter).expect("it is a move")).expect("it is legal");
        }
        assert_eq!(board.to_string(), record["goal"]);
    }
    printed
}

/// As [`auto`], and checks that every cost is proven, and is the known one if there is one.
pub fn proven(build: &Build, set: &Set, flags: &[&str]) -> Printed {
    let printed = auto(build, set, flags);
    let costs = field(&printed.records, "cost");
    assert_eq!(costs, field(&printed.records, "lower_bound"));
    assert!(set.answers.as_ref().is_none_or(|known| costs.starts_with(known)), "{costs:?}");
    printed
}

/// One number of each record.
pub fn field(records: &[Value], name: &str) -> Vec<u64> {
    records.iter().map(|record| record[name].as_u64().expect("it is a number")).collect()
}

/// The record of one method on one board.
fn solve(build: &Build, set: &Set, board: &Board, method: &str) -> Value {
    let arguments = ["solve", "-", "--goal", &set.goal.to_string(), "--method", method];
    build.run(&arguments, &board.to_string()).records.swap_remove(0)
}

/// A method's speed on one board, in the unit [`RATE`].
pub fn rate(build: &Build, set: &Set, board: &Board, method: &str) -> f64 {
    let record = solve(build, set, board, method);
    let [expanded, seconds] = ["expanded", "seconds"].map(|name| record[name].as_f64());
    expanded.zip(seconds).map(|(expanded, seconds)| expanded / seconds / 1e6).expect("it has both")
}

/// A*, IDA* and a formula on one board, and the memory of A*.
pub fn textbook(sets: &Sets, table: &mut Table) {
    let (set, board) = (&sets.unit, sets.unit.textbook_board());
    for method in ["astar:manhattan", "idastar:manhattan", "idastar:sum(dx+dy)"] {
        table.compare(9, [(&format!("`{method}`"), RATE)], |build| {
            [rate(build, set, &board, method)]
        });
    }
    // The closed list and the frontier. Replaced nodes are stored too, but are not counted.
    let record = [solve(&Build::own(), set, &board, "astar:manhattan")];
    let nodes = field(&record, "expanded")[0] + field(&record, "max_frontier")[0];
    let (board, goal) = (board.to_string(), set.goal.to_string());
    let rows =
        ["`astar:manhattan`, peak memory a stored node", "The same, less the program's code"];
    table.compare(1, rows.map(|work| (work, "bytes")), |build| {
        let arguments = ["solve", &board, "--goal", &goal, "--method", "astar:manhattan"];
        build.peak_memory(&arguments).map(|bytes| bytes / nodes as f64)
    });
}

/// `auto` on one thread, when every move costs 1.
pub fn unit_costs(sets: &Sets, table: &mut Table) {
    let work = format!("{}, one thread", sets.unit.name);
    table.compare(5, [(&work, "s")], |build| [proven(build, &sets.unit, &["--jobs", "1"]).seconds]);
}

/// `auto` on one thread, when a move costs its tile's number.
pub fn tile_costs(sets: &Sets, table: &mut Table) {
    let (work, flags) =
        (format!("{}, tile costs, one thread", sets.tile.name), ["--cost", "tile", "--jobs", "1"]);
    table.compare(3, [(&work, "s")], |build| [proven(build, &sets.tile, &flags).seconds]);
}

/// The mean time for a very hard board, on all cores.
pub fn hardest(sets: &Sets, table: &mut Table) {
    let (set, work) = (&sets.hardest, format!("{}, all cores", sets.hardest.name));
    let count = set.boards.len() as f64;
    table.compare(3, [(&work, "s a board")], |build| [proven(build, set, &[]).seconds / count]);
}

/// Whether time grows in proportion to the number of boards.
pub fn large_files(_: &Sets, table: &mut Table) {
    for (count, words) in [(10_000, "10,000"), (100_000, "100,000")] {
        let (set, work) =
            (Set::random(3, count, 1), format!("A file of {words} 8-puzzles, one thread"));
        table.compare(3, [(&work, "s")], |build| [proven(build, &set, &["--jobs", "1"]).seconds]);
    }
}
