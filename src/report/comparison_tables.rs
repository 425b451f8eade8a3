//! The tables of a comparison, in no particular format.

use super::{Comparison, Figure, TextTable, replay};
use crate::job::{Limit, Outcome, Status, Task};
use crate::notation::{grouped, join};
use crate::puzzle::{CostModel, Goal, Metric, Move, Naming};
use crate::search::Convention;

/// How a run ended, in a word or two.
fn result(outcome: &Outcome) -> &'static str {
    match outcome.status {
        Status::Running => "not finished",
        Status::Solved if outcome.is_optimal() => "optimal",
        Status::Solved => "solved",
        Status::Unsolvable => "unsolvable",
        Status::TimeLimit => "out of time",
        Status::MemoryLimit => "out of memory",
        Status::NodeLimit => "node limit",
        Status::Stopped => "stopped",
        Status::Cutoff => "cut off",
        Status::Stuck => "stuck",
    }
}

/// Each board against each method.
pub(super) fn results(comparison: &Comparison) -> TextTable {
    let headings = ["Board", "Method", "Result"].into_iter().chain(Figure::ALL.map(Figure::title));
    let mut table = TextTable::headed(3, headings);
    for row in &comparison.rows {
        for (index, (_, outcome)) in row.runs.iter().enumerate() {
            let name = if index == 0 { row.name.as_str() } else { "" };
            let words = [name, comparison.label(index), result(outcome)].map(str::to_owned);
            let figures = Figure::ALL.map(|figure| figure.show(Some(outcome)));
            table.push(words.into_iter().chain(figures));
        }
    }
    table
}

/// How many boards each method solved, with its means and medians over those. Few boards have none.
pub(crate) fn averages(comparison: &Comparison) -> Option<TextTable> {
    let headings =
        ["Method", "Solved", "Average"].into_iter().chain(Figure::ALL.map(Figure::title));
    let mut table = TextTable::headed(3, headings);
    for (method, (_, label)) in comparison.methods.iter().enumerate() {
        let spreads = Figure::ALL.map(|figure| (figure, comparison.spread(method, figure)));
        let solved = spreads[0].1.map_or(0, |spread| spread.count);
        let solved = join([solved, comparison.rows.len()].map(grouped), " of ");
        for words in [[label, &solved, "mean"], ["", "", "median"]] {
            let cells = spreads.map(|(figure, spread)| match spread {
                Some(spread) if words[2] == "mean" => figure.average(spread.mean),
                Some(spread) => figure.average(spread.median),
                None => "–".to_owned(),
            });
            table.push(words.map(str::to_owned).into_iter().chain(cells));
        }
    }
    comparison.has_averages().then_some(table)
}

/// Each board's tiles, with its goal and costs where those differ.
pub(super) fn boards(comparison: &Comparison) -> TextTable {
    let columns = if comparison.common_puzzle().is_some() { 2 } else { 4 };
    let mut table =
        TextTable::headed(4, ["Board", "Start", "Goal", "Cost model"].into_iter().take(columns));
    for row in &comparison.rows {
        let puzzle = row.task().puzzle();
        let goal = puzzle.named_goal();
        let (start, costs) = (row.start.board.to_string(), puzzle.cost_model().to_string());
        table.push([row.name.clone(), start, goal.to_string(), costs].into_iter().take(columns));
    }
    table
}

/// A cost model in words.
pub(super) fn costs(cost_model: &CostModel) -> String {
    match cost_model {
        CostModel::Unit => "Every move costs 1".to_owned(),
        CostModel::Tile => "A move costs the number on its tile".to_owned(),
        CostModel::PerTile(costs) => format!("Tiles 1, 2, 3… cost {}", join(costs, ", ")),
    }
}

/// Everything but the boards that decides the results, each with its name.
pub(super) fn settings(comparison: &Comparison) -> Vec<(String, String)> {
    let (experiment, mut settings) = (&comparison.experiment, Vec::new());
    if let Some(puzzle) = comparison.common_puzzle() {
        let name =
            Goal::name_of(puzzle.goal()).map(|name| format!(" ({name})")).unwrap_or_default();
        settings.push(("Goal", format!("{}{name}, with 0 for the blank", puzzle.goal())));
        settings.extend(puzzle.faces().map(|faces| ("The tiles show", faces.to_string())));
        settings.push(("Cost model", costs(puzzle.cost_model())));
    }
    if experiment.metric == Metric::Slides {
        settings.push(("Metric", "A straight run of tiles costs 1 in all".to_owned()));
    }
    settings.extend(comparison.provenance.seed.as_ref().map(|seed| ("Seed", seed.to_string())));
    let methods = comparison.methods.iter().map(|(method, label)| match method.to_string() {
        _ if *label == method.title() => label.clone(),
        name => format!("{label} = {name}"),
    });
    settings.push(("Methods", join(methods, ", ")));
    let conventions = Convention::ALL.iter().map(|&convention| {
        let default = match convention {
            Convention::Duplicates => "all (none for IDS and IDA*)",
            _ => convention.choices()[0],
        };
        let value = experiment.conventions.changed(convention);
        format!("{} {}", convention.key(), value.as_deref().unwrap_or(default))
    });
    settings.push(("Conventions", join(conventions, ", ")));
    settings.extend(experiment.seed().map(|seed| ("Seed of the random methods", seed.to_string())));
    let limits = Limit::ALL.into_iter().zip(["s a run", "nodes a run", "MiB"]);
    let limits =
        limits.filter_map(|(l, unit)| Some(format!("{} {unit}", experiment.limits.changed(l)?)));
    let limits = Some(join(limits, ", ")).filter(|limits| !limits.is_empty());
    settings.extend(limits.map(|limits| ("Limits", limits)));
    let mover = if comparison.naming == Naming::Tile { "tile slides" } else { "blank goes" };
    settings.push(("Moves", format!("Named by the direction in which the {mover}")));
    settings.into_iter().map(|(name, value)| (name.to_owned(), value)).collect()
}

/// A solution, with the board after each move.
pub(super) fn steps(task: &Task, moves: &[Move], naming: Naming) -> TextTable {
    let mut table = TextTable::headed(3, ["Step", "Board", "Move", "Tile", "Cost", "Total cost"]);
    table.push(["0", &task.start().to_string(), "start", "", "", "0"]);
    for (number, (step, board)) in (1..).zip(replay(task, moves)) {
        let words =
            [format!("{number}"), board.to_string(), naming.show(step.direction).word().into()];
        let numbers = [step.tile.into(), step.cost.into(), step.total].map(grouped);
        table.push(words.into_iter().chain(numbers));
    }
    table
}
