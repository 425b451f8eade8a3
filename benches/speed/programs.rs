//! Runs and times programs, and among them each build's command line.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::time::{Duration, Instant};

use serde_json::Value;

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

/// A command line and a built site.
pub struct Build {
    program: PathBuf,
    pub site: PathBuf,
}

/// What a command line printed, and how long it took.
pub struct Printed {
    pub records: Vec<Value>,
    pub seconds: f64,
}

impl Build {
    /// That of these sources.
    pub fn own() -> Self {
        Self { program: env!("CARGO_BIN_EXE_slidelab").into(), site: "dist".into() }
    }

    /// The earlier revision that the Makefile has built in `$BASE_FOLDER`, if any.
    pub fn base() -> Option<Self> {
        let folder = std::env::var("BASE_FOLDER").ok().filter(|folder| !folder.is_empty())?;
        let folder = Path::new(&folder);
        Some(Self { program: folder.join("target/release/slidelab"), site: folder.join("dist") })
    }

    /// Runs its command line, for JSON.
    pub fn run(&self, arguments: &[&str], input: &str) -> Printed {
        let mut command = Command::new(&self.program);
        let (output, seconds) = run(command.args(arguments).args(["--format", "json"]), input);
        let records = serde_json::Deserializer::from_slice(&output.stdout).into_iter();
        Printed {
            records: records.map(|record| record.expect("it writes JSON")).collect(),
            seconds,
        }
    }

    /// The most bytes that its command line holds, with and without the pages of its code and libraries. Only
    /// Linux tells, so elsewhere they are not numbers.
    pub fn peak_memory(&self, arguments: &[&str]) -> [f64; 2] {
        let mut command = Command::new(&self.program);
        let mut child = command.args(arguments).stdout(Stdio::null()).spawn().expect("it exists");
        let status = format!("/proc/{}/status", child.id());
        let high_water = || {
            std::thread::sleep(Duration::from_millis(2));
            let text = std::fs::read_to_string(&status).ok()?;
            let bytes = |name| {
                let line = text.lines().find_map(|line| line.strip_prefix(name))?;
                Some(line.trim_end_matches("kB").trim().parse::<f64>().ok()? * 1024.0)
            };
            let all = bytes("VmHWM:")?;
            Some([all, all - bytes("RssFile:")?])
        };
        let bytes = std::iter::from_fn(high_water).last();
        assert!(child.wait().expect("it ends").success());
        bytes.unwrap_or([f64::NAN; 2])
    }
}
