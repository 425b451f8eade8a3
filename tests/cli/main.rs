//! The built command line, run as its users run it.

#![cfg(not(target_arch = "wasm32"))]

mod audit;
mod errors;
mod exercises;
mod files;
mod formats;
mod generate;
mod latex;
mod mark;
mod memory;
mod methods;
mod output;
mod players;
mod reports;
mod shared;
mod slides;
mod stream;
mod tables;
mod trace;

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::Value;

/// What a run of the program left behind.
#[derive(Debug)]
struct Ran {
    status: i32,
    out: String,
    err: String,
}

impl Ran {
    /// Its output as JSON lines.
    fn records(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_slidelab"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// Runs a command to its end, with `input` on its standard input.
fn finish(command: &mut Command, input: &str) -> Ran {
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran { status: output.status.code().unwrap(), out, err }
}

/// Runs the program with `input` on its standard input.
fn piped(arguments: &[&str], input: &str) -> Ran {
    finish(&mut command(arguments), input)
}

/// Runs the program.
fn slidelab(arguments: &[&str]) -> Ran {
    piped(arguments, "")
}

/// Runs the program with arguments that spaces part.
fn typed(line: &str) -> Ran {
    slidelab(&line.split(' ').collect::<Vec<_>>())
}

/// Runs the program in a folder. `|` parts the arguments, so that one may hold spaces.
fn run_in(folder: &Path, arguments: &str) -> Ran {
    finish(command(&arguments.split('|').collect::<Vec<_>>()).current_dir(folder), "")
}
