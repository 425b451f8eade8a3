//! The Python package, beside `slidingpuzzle`. Both are installed in an environment that is then
//! thrown away, and `package.py` times them there.

use std::process::Command;

use serde_json::Value;

use crate::boards::Sets;
use crate::programs::run;
use crate::table::Table;

/// The peer, as pip knows it.
const PEER: &str = "slidingpuzzle==0.1.5";

/// Adds the rate of `distance`, and rows that hold the peer's time against ours.
pub fn measure(_: &Sets, table: &mut Table) {
    let home = tempfile::tempdir().expect("there is a temporary folder");
    let host = std::env::var("PYTHON").unwrap_or_else(|_| "python3".to_owned());
    run(Command::new(host).args(["-m", "venv"]).arg(home.path()), "");
    let python = || Command::new(home.path().join("bin/python"));
    run(python().args(["-m", "pip", "install", "./python", "numpy"]), "");
    // It asks for exactly one old NumPy, which newer Pythons can't install.
    run(python().args(["-m", "pip", "install", "--no-deps", PEER]), "");

    let (output, _) = run(python().arg("benches/speed/package.py"), "");
    let figures: Value = serde_json::from_slice(&output.stdout).expect("it prints JSON");
    let figure = |name: &str| figures[name].as_f64().expect("it is a number");
    let work = figures["work"].as_str().expect("it names its work");
    table.add("`sl.distance` on 8-puzzles", "1,000 boards/s", figure("distances") / 1e3, None);
    for (name, tables) in [("cold", "building its tables"), ("warm", "with its tables built")] {
        let work = format!("`sl.solve` on {work}, {tables}");
        let (ours, peer) = (1e3 * figure(name), 1e3 * figure("peer"));
        table.add(&format!("{work}, against `slidingpuzzle`"), "ms", ours, Some(peer));
        table.add("The same: its time over ours", "times", peer / ours, None);
    }
}
