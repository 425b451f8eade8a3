//! What the numbers of a comparison show, in sentences computed from them.

use super::comparison::BoardRuns;
use super::{Comparison, shortfall};
use crate::job::{Outcome, Status};
use crate::notation::{counted, grouped, join, list, short_list};
use crate::search::PopOrder;

/// Which solutions are cheapest and which only shortest, and what each heuristic saved.
pub(crate) fn findings(comparison: &Comparison) -> Vec<String> {
    let methods = 0..comparison.methods.len();
    let mut sentences: Vec<String> = match comparison.is_small() {
        true => comparison.rows.iter().filter_map(|row| costs_on(comparison, row)).collect(),
        false => methods.clone().filter_map(|method| costs_by(comparison, method)).collect(),
    };
    sentences.extend(methods.clone().filter_map(|method| success_rate(comparison, method)));
    for first in methods.clone() {
        let method = &comparison.methods[first].0;
        let rivals = (first + 1..methods.end).filter(|&second| {
            let other = &comparison.methods[second].0;
            other.family().name == method.family().name && other.heuristic() != method.heuristic()
        });
        // Each meets only the next two of its family, so that a long list stays readable.
        for second in rivals.take(2) {
            sentences.extend(saving(comparison, first, second));
            sentences.extend(least_saving(comparison, first, second));
            sentences.extend(least_saving(comparison, second, first));
        }
    }
    sentences
}

/// The share of many solvable boards that a method solved, if it is one that can give up.
pub(crate) fn success_rate(comparison: &Comparison, method: usize) -> Option<String> {
    let statuses = || comparison.column(method).map(|outcome| outcome.status);
    let gave_up = statuses().any(|status| matches!(status, Status::Stuck | Status::Cutoff));
    let tried = statuses()
        .filter(|it| !matches!(it, Status::Running | Status::Stopped | Status::Unsolvable))
        .count() as u64;
    let solved = statuses().filter(|&status| status == Status::Solved).count() as u64;
    let is_local = matches!(
        comparison.methods[method].0.family().order,
        PopOrder::Steepest | PopOrder::Annealing
    );
    (tried > 1 && (gave_up || is_local)).then(|| {
        format!(
            "{} solved {} of {}: a success rate of {:.1}%.",
            comparison.label(method),
            grouped(solved),
            counted(tried, "solvable board"),
            100.0 * solved as f64 / tried as f64
        )
    })
}

/// Which runs failed or were cut short, and why.
pub(crate) fn failures(comparison: &Comparison) -> Vec<String> {
    let mut sentences = Vec::new();
    if comparison.is_small() {
        for row in &comparison.rows {
            if row.is_unsolvable() {
                let check = row.task().solvability();
                let (name, others) = (&row.name, check.alternatives());
                sentences.push(format!("{name} is unsolvable, so no search was made. {others}"));
                continue;
            }
            for ((task, outcome), (_, label)) in row.runs.iter().zip(&comparison.methods) {
                let cause = shortfall(task, outcome);
                sentences.extend(cause.map(|cause| format!("{}, {label}. {cause}", row.name)));
            }
        }
        return sentences;
    }
    let unsolvable = some_boards(comparison, &BoardRuns::is_unsolvable);
    sentences.extend(unsolvable.map(|boards| format!("No solution exists for {boards}.")));
    for (method, (_, label)) in comparison.methods.iter().enumerate() {
        for (cause, applies) in CAUSES {
            let boards = some_boards(comparison, &|row| applies(&row.runs[method].1));
            sentences.extend(boards.map(|boards| format!("{label} {cause} on {boards}.")));
        }
    }
    sentences
}

/// A way in which a run falls short: its words, and the test for it.
type Cause = (&'static str, fn(&Outcome) -> bool);

/// Each of them, in the order in which they are told.
const CAUSES: [Cause; 8] = [
    ("ran out of time", |run| run.status == Status::TimeLimit),
    ("ran out of memory", |run| run.status == Status::MemoryLimit),
    ("reached its node limit", |run| run.status == Status::NodeLimit),
    ("was stopped", Outcome::was_stopped),
    ("failed through a fault in the solver", |run| {
        run.status == Status::Stopped && run.fault.is_some()
    }),
    ("had a solution, but no proof, when it was cut short", |run| {
        run.status == Status::Solved && run.cut_short.is_some()
    }),
    ("was cut off by its own limit", |run| run.status == Status::Cutoff),
    ("got stuck", |run| run.status == Status::Stuck),
];

/// "12 boards (Board 1, Board 4, Board 9 and 9 more)", if any is wanted.
fn some_boards(comparison: &Comparison, wanted: &dyn Fn(&BoardRuns) -> bool) -> Option<String> {
    let names: Vec<_> =
        comparison.rows.iter().filter(|row| wanted(row)).map(|row| &row.name).collect();
    let boards = counted(names.len(), "board");
    (!names.is_empty()).then(|| format!("{boards} ({})", short_list(&names)))
}

/// A ratio with the decimals that tell it from 1: `1.03`, `2.5`, `1,204`.
fn times(more: u64, less: u64) -> String {
    match more as f64 / less as f64 {
        ratio @ ..1.995 => format!("{ratio:.2}"),
        ratio @ ..99.95 => format!("{ratio:.1}"),
        ratio => grouped(ratio.round() as u64),
    }
}

/// How the solutions of one board compare.
fn costs_on(comparison: &Comparison, row: &BoardRuns) -> Option<String> {
    let (least, fewest) = (row.least_cost()?, row.fewest_moves());
    let counts_moves = row.task().puzzle().counts_moves();
    let (mut cheapest, mut shortest, mut others) = (Vec::new(), Vec::new(), Vec::new());
    for (method, outcome) in row.solved() {
        let (label, cost) = (comparison.label(method), outcome.cost?);
        let priced = format!("{label} (cost {})", grouped(cost));
        match cost == least {
            true => cheapest.push(label),
            false if outcome.length() == fewest => shortest.push(priced),
            false if counts_moves => others.push(format!("{label} ({})", counted(cost, "move"))),
            false => others.push(priced),
        }
    }
    let (best, worse, amount) = match counts_moves {
        true => ("shortest", "longer", counted(least, "move")),
        false => ("cheapest", "dearer", format!("cost {}", grouped(least))),
    };
    let found = match row.is_proven() {
        true => format!("a {best} solution ({amount})"),
        false => format!("the {best} solution here ({amount}), but no run proved it optimal"),
    };
    let mut parts = vec![format!("{}: {} found {found}.", row.name, list(cheapest, "and"))];
    if !shortest.is_empty() {
        let moves = counted(fewest?, "move");
        parts.push(format!("Shortest ({moves}) but not cheapest: {}.", list(shortest, "and")));
    }
    if !others.is_empty() {
        parts.push(format!("{} found a {worse} one.", list(others, "and")));
    }
    Some(join(parts, " "))
}

/// How one method's solutions compare with the best, over many boards.
fn costs_by(comparison: &Comparison, method: usize) -> Option<String> {
    let (mut solved, mut optimal, mut unproven, mut shortest) = (0, 0, 0, 0);
    let (mut paid, mut least_paid) = (0, 0);
    for row in &comparison.rows {
        let Some((_, outcome)) = row.solved().find(|&(index, _)| index == method) else { continue };
        let (cost, least) = (outcome.cost?, row.least_cost()?);
        solved += 1;
        optimal += u64::from(cost == least && row.is_proven());
        unproven += u64::from(cost == least && !row.is_proven());
        shortest += u64::from(cost > least && outcome.length() == row.fewest_moves());
        (paid, least_paid) = (paid + cost, least_paid + least);
    }
    let kinds = [
        (optimal, "at the least cost"),
        (unproven, "at the best cost here (unproven)"),
        (shortest, "by a solution that is shortest but not cheapest"),
        (solved - optimal - unproven - shortest, "at more than the best cost"),
    ];
    let kinds = kinds.iter().filter(|(count, _)| *count > 0);
    let kinds = list(kinds.map(|(count, kind)| format!("{} {kind}", grouped(*count))), "and");
    let excess = match paid > least_paid && least_paid > 0 {
        true => format!(" In all, its solutions cost {} times the best.", times(paid, least_paid)),
        false => String::new(),
    };
    let label = comparison.label(method);
    (solved > 0).then(|| format!("{label} solved {}: {kinds}.{excess}", counted(solved, "board")))
}

/// The number of boards on which two methods' outcomes are wanted, and the nodes that each expanded.
fn expanded(
    comparison: &Comparison,
    [first, second]: [usize; 2],
    wanted: fn(&Outcome, &Outcome) -> bool,
) -> Option<(String, u64, u64)> {
    let pairs = comparison.column(first).zip(comparison.column(second));
    let (boards, one, other) =
        pairs.filter(|(a, b)| wanted(a, b)).fold((0, 0, 0), |sums, (a, b)| {
            (sums.0 + 1, sums.1 + a.counters.expanded, sums.2 + b.counters.expanded)
        });
    (one > 0 && other > 0).then(|| (counted(boards, "board"), one, other))
}

/// A method's label, with its heuristic unless the label shows that.
fn guided(comparison: &Comparison, method: usize) -> String {
    let (method, label) = &comparison.methods[method];
    let shows_it = label.starts_with(&format!("{} ", method.family().title));
    let heuristic = method.heuristic().filter(|_| !shows_it);
    heuristic.map_or(label.clone(), |heuristic| format!("{label} ({heuristic})"))
}

/// How many times fewer nodes one of two heuristics expanded, where both found a solution.
fn saving(comparison: &Comparison, first: usize, second: usize) -> Option<String> {
    let both = |a: &Outcome, b: &Outcome| a.status == Status::Solved && b.status == Status::Solved;
    let (boards, one, other) = expanded(comparison, [first, second], both)?;
    let ranked = if one <= other { [first, second] } else { [second, first] };
    let [better, worse] = ranked.map(|method| guided(comparison, method));
    let (less, more) = (one.min(other), one.max(other));
    let claim = match times(more, less).as_str() {
        _ if less == more => "as many nodes as".to_owned(),
        "1.00" => "nearly as many nodes as".to_owned(),
        ratio => format!("{ratio} times fewer nodes than"),
    };
    let (less, more) = (grouped(less), grouped(more));
    // One hard board can outweigh the rest, so a few are also told one by one.
    let each = comparison.rows.iter().filter(|_| comparison.is_small()).filter_map(|row| {
        let [a, b] = ranked.map(|method| &row.runs[method].1);
        let [less, more] = [a, b].map(|outcome| outcome.counters.expanded);
        (both(a, b) && less > 0).then(|| format!("{} on {}", times(more, less), row.name))
    });
    let each = match each.collect::<Vec<_>>() {
        each if each.len() > 1 => format!(" The ratio is {}.", list(each, "and")),
        _ => String::new(),
    };
    Some(format!(
        "{better} expanded {claim} {worse}: {less} against {more}, on the {boards} that both solved.{each}"
    ))
}

/// The least that one heuristic saved, where the other gave up after more work.
fn least_saving(comparison: &Comparison, better: usize, worse: usize) -> Option<String> {
    let outlasts = |a: &Outcome, b: &Outcome| {
        a.status == Status::Solved
            && b.has_ended()
            && b.moves.is_none()
            && b.counters.expanded >= 2 * a.counters.expanded
    };
    let (boards, less, more) = expanded(comparison, [better, worse], outlasts)?;
    let [better, worse] = [better, worse].map(|method| guided(comparison, method));
    let [ratio, less, more] = [more / less, less, more].map(grouped);
    Some(format!(
        "On {boards} that {worse} left unsolved, {better} expanded at least {ratio} times fewer nodes: {less} against {more} so far."
    ))
}
