//! Runs and times our command line and the two yardsticks.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::time::Instant;

use serde_json::Value;
use slidelab::{Board, Goal};

/// Runs a program to its end, and times it from its start.
pub fn run(command: &mut Command, input: &str) -> (Output, f64) {
    let began = Instant::now();
    let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = piped.spawn().expect("the program exists");
    child
        .stdin
        .take()
        .expect("it is piped")
        .write_all(input.as_bytes())
        .expect("it reads its input");
    let output = child.wait_with_output().expect("it ends");
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    (output, began.elapsed().as_secs_f64())
}

/// A run of our command line.
pub struct Ours {
    pub records: Vec<Value>,
    pub seconds: f64,
}

/// Runs our command line, for JSON.
pub fn slidelab(arguments: &[&str], input: &str) -> Ours {
    let mut command = Command::new(env!("CARGO_BIN_EXE_slidelab"));
    let (output, seconds) = run(command.args(arguments).args(["--format", "json"]), input);
    let records = serde_json::Deserializer::from_slice(&output.stdout).into_iter();
    Ours { records: records.map(|record| record.expect("it writes JSON")).collect(), seconds }
}

/// The median of three measurements, each of which is a few figures taken one after the other.
pub fn median_of_three<const N: usize>(
    mut measure: impl FnMut() -> [Option<f64>; N],
) -> [Option<f64>; N] {
    let rounds = [measure(), measure(), measure()];
    std::array::from_fn(|index| {
        let mut figures = [rounds[0][index]?, rounds[1][index]?, rounds[2][index]?];
        figures.sort_by(f64::total_cmp);
        Some(figures[1])
    })
}

/// The reference programs, built from `$SLIDELAB_SHARED/yardsticks`.
pub struct Yardsticks {
    pdb: PathBuf,
    /// With table entries wide enough for tile costs.
    wide_pdb: PathBuf,
    baseline: PathBuf,
}

impl Yardsticks {
    /// `None` if their sources are not there.
    pub fn build() -> Option<Self> {
        let shared = std::env::var("SLIDELAB_SHARED").unwrap_or_else(|_| "../shared".to_owned());
        let sources = Path::new(&shared).join("yardsticks");
        if !sources.is_dir() {
            eprintln!("{} is missing, so there are no ratios", sources.display());
            return None;
        }
        let build = |package: &str, program: &str, features: &str| {
            // Cargo writes beside the sources, and those may be read-only.
            let copy = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{package}-{features}"));
            std::fs::create_dir_all(copy.join("src")).expect("the target folder is writable");
            for file in ["Cargo.toml", "src/main.rs", "src/lib.rs"] {
                let text = std::fs::read(sources.join(package).join(file)).ok();
                if let Some(text) =
                    text.filter(|text| std::fs::read(copy.join(file)).ok().as_ref() != Some(text))
                {
                    std::fs::write(copy.join(file), text).expect("the target folder is writable");
                }
            }
            let arguments =
                ["build", "--release", "--target-dir", "target", "--features", features];
            run(Command::new(env!("CARGO")).args(arguments).current_dir(&copy), "");
            copy.join("target/release").join(program)
        };
        Some(Self {
            pdb: build("pdb", "reference", ""),
            wide_pdb: build("pdb", "reference", "wide"),
            baseline: build("baseline", "baseline", ""),
        })
    }

    /// The optimal costs of 4x4 boards, and the seconds taken, table building included.
    pub fn pdb(&self, boards: &[Board], goal: &Goal, cost: &str) -> (Vec<u64>, f64) {
        let program = if cost == "unit" { &self.pdb } else { &self.wide_pdb };
        let input: String =
            boards.iter().map(|board| board.to_string().replace('/', " ") + "\n").collect();
        let (output, seconds) =
            run(Command::new(program).args(["1", cost, &goal.to_string()]), &input);
        let costs = String::from_utf8_lossy(&output.stdout);
        (costs.lines().map(|line| line.parse().expect("it prints costs")).collect(), seconds)
    }

    /// The expansions a second of the baseline's A* with Manhattan distance.
    pub fn baseline_rate(&self, board: &Board, goal: &Goal) -> f64 {
        let goal = goal.board(board.size()).expect("a named goal fits").to_string();
        let (output, _) =
            run(Command::new(&self.baseline).args(["astar", &goal]), &board.to_string());
        let line = String::from_utf8_lossy(&output.stdout);
        let figures: Vec<f64> =
            line.split_whitespace().filter_map(|word| word.parse().ok()).collect();
        figures[1] / figures[2]
    }
}
