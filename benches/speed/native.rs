//! The measurements of the library and the command line. Each also checks the answers.

use serde_json::Value;
use slidelab::{Board, CostModel, Move, Solver, Task};

use crate::Bench;
use crate::boards::Set;
use crate::programs::{Ours, median_of_three, slidelab};
use crate::table::Target::{AtLeast, AtMost};

/// Runs `auto` on a set, and checks that every solution replays to its goal.
fn auto(set: &Set, flags: &[&str]) -> Ours {
    let goal = set.goal.to_string();
    let ours = slidelab(&[&["compare", "-", "--goal", &goal], flags].concat(), &set.lines());
    assert_eq!(ours.records.len(), set.boards.len());
    for (record, start) in ours.records.iter().zip(&set.boards) {
        let mut board: Board = start.clone();
        for letter in record["moves"].as_str().expect("auto always has a solution").chars() {
            board.slide(Move::try_from(letter).expect("it is a move")).expect("it is legal");
        }
        assert_eq!(board.to_string(), record["goal"]);
    }
    ours
}

fn field(records: &[Value], name: &str) -> Vec<u64> {
    records.iter().map(|record| record[name].as_u64().expect("it is a number")).collect()
}

/// Checks that every cost is proven, and is the known one if there is one.
fn assert_optimal(ours: &Ours, known: Option<&Vec<u64>>) {
    let costs = field(&ours.records, "cost");
    assert_eq!(costs, field(&ours.records, "lower_bound"));
    assert!(known.is_none_or(|known| costs.starts_with(known)), "{costs:?} are not {known:?}");
}

/// `auto` on one thread against the pdb yardstick.
fn against_pdb(bench: &mut Bench, set: &Set, cost: &str) {
    let [ours, theirs] = median_of_three(|| {
        let ours = auto(set, &["--cost", cost, "--jobs", "1"]);
        let theirs = bench.yardsticks.as_ref().map(|y| y.pdb(&set.boards, &set.goal, cost));
        assert_optimal(&ours, set.answers.as_ref().or(theirs.as_ref().map(|(costs, _)| costs)));
        [Some(ours.seconds), theirs.map(|(_, seconds)| seconds)]
    });
    let work = format!("{}, {cost} costs, one thread", set.name);
    bench.table.ratio(&work, "s", ours.unwrap_or_default(), theirs, AtMost(0.6));
}

pub fn unit_costs(bench: &mut Bench) {
    against_pdb(bench, &bench.sets.unit.clone(), "unit");
}

pub fn tile_costs(bench: &mut Bench) {
    against_pdb(bench, &bench.sets.tile.clone(), "tile");
}

/// The mean time for a very hard board on all cores, against the yardstick's on the first two.
pub fn hardest(bench: &mut Bench) {
    let set = &bench.sets.hardest;
    let ours = auto(set, &[]);
    let theirs = bench.yardsticks.as_ref().map(|y| y.pdb(&set.boards[..2], &set.goal, "unit"));
    assert_optimal(&ours, set.answers.as_ref().or(theirs.as_ref().map(|(costs, _)| costs)));
    let (work, mean) =
        (format!("{}, all cores, a board", set.name), ours.seconds / set.boards.len() as f64);
    bench.table.ratio(&work, "s", mean, theirs.map(|(_, seconds)| seconds / 2.0), AtMost(0.25));
}

/// How near `auto` gets where it can prove nothing, and how soon it has a first solution.
pub fn large_boards(bench: &mut Bench) {
    let set = &bench.sets.large;
    let records = auto(set, &["--time-limit", "2", "--jobs", "1"]).records;
    let mean = |values: &Vec<u64>| values.iter().sum::<u64>() as f64 / values.len() as f64;
    let optimal = set.answers.as_ref().map(mean);
    for (name, title, target) in
        [("length", "length", AtMost(1.07)), ("lower_bound", "proven bound", AtLeast(0.87))]
    {
        let work = format!("{}, 2 s each, one thread: mean {title}", set.name);
        bench.table.ratio(&work, "moves", mean(&field(&records, name)), optimal, target);
    }
    let first = auto(&Set::random(16, 1, 1), &["--cost", "tile", "--node-limit", "1"]);
    bench.table.figure(
        "A first solution of a random 16x16 board",
        "ms",
        first.seconds * 1e3,
        AtMost(1000.0),
    );
}

/// The most memory that this process has held, in bytes, where the system tells.
fn peak_memory() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(line.trim_end_matches("kB").trim().parse::<f64>().ok()? * 1024.0)
}

/// A*, IDA* and a formula on one board: the second of a file, or an easy random one.
pub fn textbook(bench: &mut Bench) {
    let set = &bench.sets.unit;
    let board = set
        .boards
        .get(1)
        .filter(|_| set.is_given)
        .cloned()
        .unwrap_or_else(|| set.by_difficulty(0.3));
    let solve = |method: &str| {
        let mut task =
            Task::new(board.clone(), &set.goal, &CostModel::Unit).expect("a named goal fits");
        task.method = method.parse().expect("it is a method");
        Solver::new().solve(&task)
    };
    let counters = solve("astar:manhattan").counters;
    // The closed list and the frontier. Replaced nodes are stored too, but are not counted.
    let bytes_a_node =
        peak_memory().map(|bytes| bytes / (counters.expanded + counters.max_frontier) as f64);

    let rate = |method: &str| {
        let outcome = solve(method);
        Some(outcome.counters.expanded as f64 / outcome.seconds / 1e6)
    };
    let [baseline, a_star, ida_star, formula] = median_of_three(|| {
        let baseline = bench.yardsticks.as_ref().map(|y| y.baseline_rate(&board, &set.goal) / 1e6);
        [baseline, rate("astar:manhattan"), rate("idastar:manhattan"), rate("idastar:sum(dx+dy)")]
    });
    let (table, unit) = (&mut bench.table, "M expansions/s");
    table.ratio("`astar:manhattan`", unit, a_star.unwrap_or_default(), baseline, AtLeast(2.5));
    if let Some(bytes) = bytes_a_node {
        table.figure("`astar:manhattan`, peak memory a stored node", "bytes", bytes, AtMost(40.0));
    }
    table.ratio("`idastar:manhattan`", unit, ida_star.unwrap_or_default(), baseline, AtLeast(45.0));
    table.ratio(
        "`idastar:sum(dx+dy)` against the built-in",
        unit,
        formula.unwrap_or_default(),
        ida_star,
        AtLeast(0.5),
    );
}

/// Whether time grows in proportion to the number of boards.
pub fn large_files(bench: &mut Bench) {
    let [small, large] =
        [10_000, 100_000].map(|count| auto(&Set::random(3, count, 1), &["--jobs", "1"]).seconds);
    bench.table.ratio(
        "Solving a file of 100,000 8-puzzles against one of 10,000",
        "s",
        large,
        Some(small),
        AtMost(12.0),
    );
}
