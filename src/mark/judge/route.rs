//! Where an answer's boards and moves lead: to a solution, through logs of pops, or astray.

use std::ops::RangeInclusive;

use super::case::Case;
use super::log::{Log, is_tree};
use super::station::Station;
use super::totals;
use super::walk::Walk;
use crate::mark::answer::{Place, Sequence, WrittenMove, adjacent};
use crate::mark::verdict::{Fault, Finding};

/// An answer, followed from its start.
#[derive(Default)]
pub(super) struct Route {
    /// The solution that was printed.
    pub walk: Option<Walk>,
    pub logs: Vec<Log>,
    /// The stations of its boards, and those of each list of moves.
    pub views: Vec<Vec<Station>>,
    /// What is wrong with its steps, and whether that is a run off the end of a row.
    pub findings: Vec<Finding>,
    pub wraps: bool,
}

impl Route {
    /// Follows a case's boards, and then its moves. If it `prefers_logs`, boards that are called pops
    /// are taken for those even if they make a path.
    pub fn of(case: &Case, prefers_logs: bool) -> Self {
        let mut route = Self::default();
        let unordered = route.follow_boards(case, prefers_logs);
        route.follow_lists(case, &unordered);
        let strays = route.logs.iter().map(|log| (&log.stray, log.wraps));
        for (trouble, wraps) in
            strays.chain(route.walk.iter().map(|walk| (&walk.trouble, walk.wraps)))
        {
            let has_enough = route.walk.as_ref().is_some_and(|it| it.trouble.is_none()) && !wraps;
            route.findings.extend(trouble.clone().filter(|_| !has_enough));
            route.wraps |= wraps;
        }
        route
    }

    /// Follows the boards. Gives the lines whose moves make no list: those of a log, or of a path that
    /// runs backwards.
    fn follow_boards(&mut self, case: &Case, prefers_logs: bool) -> Vec<RangeInclusive<u32>> {
        let (answer, start, puzzle) = (case.answer, case.task.start(), case.task.puzzle());
        let mut stations: Vec<Station> =
            answer.asides.iter().map(|(place, it)| Station::bare(*place, it)).collect();
        let mut unordered = Vec::new();
        for sequence in &answer.sequences {
            let is_log = match sequence.is_walk() {
                true => prefers_logs && sequence.is_called_log(),
                false => sequence.is_called_log() || is_tree(case, sequence),
            };
            if is_log || sequence.is_backwards {
                let lines =
                    || sequence.boards.iter().map(|(place, _)| place.line).filter(|&line| line > 0);
                unordered
                    .extend(lines().min().zip(lines().max()).map(|(first, last)| first..=last));
            }
            if is_log {
                let log = Log::of(case, sequence);
                stations.extend(log.stations.iter().cloned());
                self.logs.push(log);
            } else {
                let walk = complete(case, Walk::of_boards(start, sequence), sequence);
                if !answer.figures.is_empty() {
                    stations.extend(Station::along(&walk, puzzle));
                }
                if sequence.has_steps() && self.walk.as_ref().is_none_or(|it| it.trouble.is_none())
                {
                    self.walk = Some(walk);
                }
            }
        }
        stations.sort_by_key(|station| station.place);
        self.views.push(stations);
        unordered
    }

    /// Follows the lists of moves, and holds them against any path.
    fn follow_lists(&mut self, case: &Case, unordered: &[RangeInclusive<u32>]) {
        let (answer, start, puzzle) = (case.answer, case.task.start(), case.task.puzzle());
        let (views, has_path) = (&mut self.views, self.walk.is_some());
        let has_notes = case.series().iter().any(|series| !case.is_summary(series));
        for list in &answer.lists {
            let is_listed =
                |it: &&WrittenMove| !unordered.iter().any(|lines| lines.contains(&it.place.line));
            let list: Vec<WrittenMove> = list.iter().filter(is_listed).copied().collect();
            let walks = Walk::all_of_list(start, puzzle.goal(), &list);
            let noted =
                walks.iter().filter(|it| has_notes && it.trouble.is_none() && !list.is_empty());
            views.extend(noted.map(|walk| Station::along(walk, puzzle)));
            match &self.walk {
                Some(path) if has_path && walks.iter().all(|it| it.steps != path.steps) => {
                    self.findings.extend(disagreement(path, &walks[0], &list));
                }
                None if !list.is_empty() => {
                    // Of two readings, the totals tell which was meant. If not, the cheaper counts.
                    let rank = |it: &Walk| (totals::against_walk(case, it).len(), it.cost(puzzle));
                    let likeliest = walks.into_iter().min_by_key(rank);
                    self.walk = likeliest.map(|walk| doubted(case, walk, &list));
                }
                _ => {}
            }
        }
        // A start alone says nothing of where the figures of a list belong.
        if views.len() > 1 && views[0].len() == 1 {
            views.remove(0);
        }
    }
}

/// Adds the goal to a path that stops just short of it, if anything else is there to bear that out.
fn complete(case: &Case, mut walk: Walk, sequence: &Sequence) -> Walk {
    let (goal, answer) = (case.task.puzzle().goal(), case.answer);
    let is_borne_out = sequence.is_called_log()
        || !answer.lists.is_empty()
        || !case.claims(&totals::TOTALS).is_empty();
    if is_borne_out && sequence.has_steps() && walk.trouble.is_none() && adjacent(&walk.end, goal) {
        walk.step(goal.blank(), 0);
        walk.places.push((Place { line: u32::MAX, column: 0 }, walk.steps.len()));
    }
    walk
}

/// Makes a doubt of the failure of a list that may have been misread.
fn doubted(case: &Case, mut walk: Walk, list: &[WrittenMove]) -> Walk {
    let (start, goal) = (case.task.start(), case.task.puzzle().goal());
    if walk.end == *goal {
        return walk;
    }
    let backwards: Vec<WrittenMove> = list.iter().rev().copied().collect();
    let backwards = Walk::of_list(start, goal, &backwards);
    if backwards.end == *goal && backwards.trouble.is_none() {
        let words =
            "These moves are a solution only if they are made last to first. Print them in order.";
        walk.trouble = Some(Finding::doubt(words).at(list[0].place.line));
    } else if let Some(trouble) =
        walk.trouble.as_mut().filter(|_| list[0].direction.is_none() && walk.steps.len() < 3)
    {
        trouble.soften("If these numbers are not the tiles that slide, print directions.");
    }
    walk
}

/// The first move of a list that is not the one that the boards show. A list of another length is taken
/// for something else.
fn disagreement(path: &Walk, walk: &Walk, list: &[WrittenMove]) -> Option<Finding> {
    (list.len() == path.steps.len() && path.trouble.is_none() && list.first()?.direction.is_some())
        .then_some(())?;
    let index = (0..list.len()).find(|&index| walk.steps.get(index) != path.steps.get(index))?;
    let (boards, tile) = (path.boards(), path.steps[index].1);
    let words = format!(
        "Move {} is not the one that leads from {} to {}.",
        index + 1,
        boards[index],
        boards[index + 1]
    );
    let finding = Finding::of(Fault::IllegalMove, words).at(list[index].place.line);
    Some(finding.showing("before", &boards[index], Some(tile)).showing(
        "after",
        &boards[index + 1],
        Some(tile),
    ))
}
