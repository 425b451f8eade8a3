//! What must hold for any bytes at all, for each of our parsers. `make fuzz` looks for bytes
//! that break it. Only fuzzers and tests compile this file.

use crate::input::{self, ReadOptions};
use crate::link::{Link, open_saved, saved};
use crate::mark::{Assignment, MarkedMoves, Printout};
use crate::puzzle::Naming;
use crate::{CostModel, Goal, Method, Solver, Task};

/// A file gives boards or errors, on lines that it has, and each board reads back as it is printed.
pub fn input(bytes: &[u8]) {
    // The length chooses the options, so that an input is an ordinary file.
    let size = ["", "", "", "3x3", "3x2"][bytes.len() % 5].parse().ok();
    let goal_in_file = ["", "", "first", "last"][bytes.len() % 4].parse().ok();
    let reading = input::read(bytes, &ReadOptions { size, goal_in_file });
    assert!(!reading.starts.is_empty() || !reading.errors.is_empty());
    let lines = 1..=input::decode(bytes).lines().count();
    for error in &reading.errors {
        assert!(error.line.is_none_or(|line| lines.contains(&line)), "{error}");
        assert!(!error.to_string().is_empty());
    }
    for start in &reading.starts {
        assert!(lines.contains(&start.line), "{start:?}");
        let again = input::read(start.board.to_string().as_bytes(), &ReadOptions::default());
        assert!(again.starts.iter().map(|start| &start.board).eq([&start.board]), "{start:?}");
    }
}

/// Whatever is kept of a link is written as a sound link, and saved as a sound file, that asks for
/// the same tasks.
pub fn link(bytes: &[u8]) {
    let (link, errors) = Link::from_fragment(&String::from_utf8_lossy(bytes));
    assert!(errors.iter().all(|error| !error.to_string().is_empty()));
    let file = saved(&link.to_string());
    let (again, errors) = Link::from_fragment(open_saved(&file).unwrap().unwrap());
    assert!(errors.is_empty(), "{link}: {errors:?}");
    assert_eq!(again.to_string(), link.to_string());
    assert_eq!(again.experiment.tasks(), link.experiment.tasks());
}

/// A formula reads back as it is printed, and can guide a search.
pub fn formula(bytes: &[u8]) {
    let mut task = small_task();
    task.method = match format!("astar:{}", String::from_utf8_lossy(bytes)).parse::<Method>() {
        Ok(method) => method,
        Err(error) => return assert!(!error.to_string().is_empty()),
    };
    assert_eq!(task.method.to_string().parse(), Ok(task.method.clone()));
    task.limits.nodes = Some(10);
    Solver::new().solve(&task);
}

/// The moves that a list makes are legal when they are written as letters, and end on the same board.
pub fn moves(bytes: &[u8]) {
    let naming = [Naming::Tile, Naming::Blank][bytes.len() % 2];
    let marked = match MarkedMoves::of(&small_task(), &input::decode(bytes), naming) {
        Ok(marked) => serde_json::to_value(marked).unwrap(),
        Err(error) => return assert!(!error.to_string().is_empty()),
    };
    let again = MarkedMoves::of(&small_task(), marked["moves"].as_str().unwrap(), Naming::Tile);
    let again = serde_json::to_value(again.unwrap()).unwrap();
    assert_eq!(again["legal"], true);
    assert_eq!([&again["end"], &again["cost"]], [&marked["end"], &marked["cost"]]);
}

/// Each part that is found in a program's output is a piece of one of its lines.
pub fn printed(bytes: &[u8]) {
    let printout = Printout::read(&input::decode(bytes), &Assignment::default());
    let lines: Vec<&str> = printout.text.lines().collect();
    for part in printout.highlights(u32::MAX) {
        assert!(lines[part.line as usize - 1].get(part.span).is_some());
    }
}

/// A puzzle so small that even its pattern databases take no time.
fn small_task() -> Task {
    Task::new("4 1 3/2 0 5".parse().unwrap(), &Goal::Last, &CostModel::Tile).unwrap()
}

#[test]
fn it_all_holds_for_sound_and_for_damaged_text() {
    for bytes in [
        &b"goal: snail\n134862705\n{'start': (1,2,3,0)}"[..],
        b"#/trace?board=1,2/3,0&label=%FF&method=astar:2*manhattan&step=end&cost=x",
        b"max(pdb, sum(cost*(dx+dy)))",
        b"1. right\n2. d l2",
        b"\xff\xfe\0",
    ] {
        [input, link, formula, moves, printed].into_iter().for_each(|check| check(bytes));
    }
}
