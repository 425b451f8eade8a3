//! What `slidelab audit --explain` writes: how heuristics reach their values on one board.

use std::io::{self, Write};

use serde_json::{Value, json};

use crate::audit::BoardEstimates;
use crate::heuristic::{Estimate, Working};
use crate::notation::grouped;
use crate::puzzle::{BLANK, Board, Solvability};
use crate::report::TextTable;

/// A JSON line or a CSV row for each working. Programs rely on these names.
pub(super) fn records(found: &BoardEstimates) -> impl Iterator<Item = Value> {
    let [least, most] = found.bounds;
    found.workings.iter().map(move |working| {
        json!({"heuristic": working.heuristic, "board": found.board,
            "estimate": working.value.as_ref().ok().copied().map(Estimate::field),
            "true_cost": most.filter(|_| least == most), "note": working.note})
    })
}

/// Each working with its board, and then the true cost.
pub(super) fn write_workings(out: &mut dyn Write, found: &BoardEstimates) -> io::Result<()> {
    let BoardEstimates { board, puzzle, workings, bounds } = found;
    writeln!(out, "Board: {board}\nGoal: {}\nCost: {}", puzzle.goal(), puzzle.cost_model())?;
    for working in workings {
        let (heuristic, value) = (&working.heuristic, working.value.as_ref());
        let value = value.map_or_else(String::clone, |value| value.brief());
        writeln!(out, "\n{heuristic} = {value}\n{}\n", heuristic.description())?;
        writeln!(out, "{}", marked(board, working))?;
        let mut parts = TextTable::new(1);
        for (remark, amount) in &working.parts {
            parts.push([remark.text.clone(), amount.brief()]);
        }
        write!(out, "{parts}")?;
        working.note.iter().try_for_each(|note| writeln!(out, "{note}"))?;
    }
    let truth = match bounds.map(|bound| bound.map(grouped)) {
        _ if !Solvability::of(board, puzzle).is_solvable() => "none: it is unsolvable".to_owned(),
        [Some(least), Some(most)] if least != most => format!("{least} to {most}"),
        [Some(_), Some(cost)] => cost,
        _ => "not found".to_owned(),
    };
    writeln!(out, "\nTrue cost: {truth}.")
}

/// The board with each tile's mark in brackets, and a star for each tile that a pattern ignores.
fn marked(board: &Board, working: &Working) -> TextTable {
    let cell = |&tile: &u8| {
        let face = match tile {
            BLANK => ".".to_owned(),
            _ if working.ignored.contains(&tile) => "*".to_owned(),
            _ => tile.to_string(),
        };
        let mark = working.marks.iter().find(|(marked, _)| *marked == tile);
        let mark = mark.map(|(_, remark)| format!(" [{}]", remark.text)).unwrap_or_default();
        format!("{face:>3}{mark}")
    };
    let mut table = TextTable::new(board.size().width());
    board.rows().for_each(|row| table.push(row.iter().map(cell)));
    table
}
