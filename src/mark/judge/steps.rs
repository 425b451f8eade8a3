//! The numbers that are printed at each step: g, h, f, a move's cost and the running total.
//!
//! A program may print them before their board or after it, and "cost" may mean any of them. So a
//! whole series is held against each placing and meaning, and is wrong only if it fits none.

use std::cmp::Reverse;

use super::approach::{Approach, weighted};
use super::case::Case;
use super::placing::Placing;
use super::station::Station;
use crate::heuristic::Heuristic;
use crate::mark::answer::{Figure, Label, is_amount};
use crate::mark::bugs::{Flaw, Guess};
use crate::mark::verdict::{Fault, Finding};
use crate::puzzle::Puzzle;
use crate::search::Promise;

/// What a series says at a station, if it has some meaning. If nothing is known, any value will do.
type Meaning<'a> = &'a dyn Fn(&Station) -> Vec<f64>;

/// The first figure of a series that is not what it should be.
struct Misfit<'a> {
    /// How many come before it, and how many are wrong in all.
    index: usize,
    count: usize,
    figure: &'a Figure,
    station: &'a Station,
    expected: f64,
}

/// The check of all of an answer's series.
pub(super) struct StepCheck<'a> {
    puzzle: &'a Puzzle,
    pub approach: Approach,
    /// The stations of its boards, and those of each list of moves.
    views: &'a [Vec<Station>],
    pub findings: Vec<Finding>,
    /// The flaws that give just the values that were printed.
    pub flaws: Vec<Flaw>,
    /// Those that would have given other values of h than the right ones that were printed.
    pub cleared: Vec<Flaw>,
    /// The costs that were right, up to the first of each series that was not.
    pub agreements: usize,
}

/// Whole numbers as real ones, with something added.
fn plus(values: &[u64], added: f64) -> Vec<f64> {
    values.iter().map(|&value| value as f64 + added).collect()
}

/// Whether a lone h may be the answer to a menu of heuristics.
fn is_choice(Figure { wording, value, .. }: &Figure) -> bool {
    const LONGEST_MENU: f64 = 5.0;
    wording.contains("heuristic") && (*value <= LONGEST_MENU || !wording.contains("initial"))
}

impl<'a> StepCheck<'a> {
    /// Checks a case's series. `cost` is that of its solution, which may be printed in the same words.
    pub fn of(case: &'a Case, views: &'a [Vec<Station>], cost: Option<u64>) -> Self {
        let (puzzle, approach) = (case.task.puzzle(), case.approach.clone());
        let mut check = Self {
            puzzle,
            approach,
            views,
            findings: Vec::new(),
            flaws: Vec::new(),
            cleared: Vec::new(),
            agreements: 0,
        };
        let mut all = case.series();
        all.retain(|series| !case.is_summary(series));
        // Once h is known, f can be checked against it.
        all.sort_by_key(|series| series[0].label != Label::H);
        for mut series in all {
            let (label, count) = (series[0].label, series.len());
            let is_total = |it: &Figure| {
                label != Label::H
                    && (count == 1 || !it.is_beside_step)
                    && cost.is_some_and(|cost| cost as f64 == it.value)
            };
            series.retain(|figure| !is_total(figure) && is_amount(figure.value));
            match label {
                _ if series.is_empty() => {}
                Label::G | Label::Cost => check.costs(&series),
                _ if !check.approach.is_informed() => {}
                Label::H if count == 1 && is_choice(series[0]) => {}
                Label::H => check.estimates(&series, &|_, h| vec![h]),
                Label::F if check.findings.is_empty() => check.sums(&series),
                _ => {}
            }
        }
        check
    }

    /// Where a series first goes wrong, under the placing by which it is most often right.
    fn misfit(&self, series: &[&'a Figure], meaning: Meaning) -> Option<Misfit<'a>> {
        let first = |view: &'a Vec<Station>, placing: Placing| {
            let mut all = series.iter().enumerate().filter_map(|(index, &figure)| {
                let station = placing.station(figure, view)?;
                let values = meaning(station);
                // A fraction may have been rounded either way.
                let fits = |value: &f64| {
                    (value - figure.value).abs() < if value.fract() == 0.0 { 1e-6 } else { 1.0 }
                };
                let expected = *values.first().filter(|_| !values.iter().any(fits))?;
                Some(Misfit { index, count: 1, figure, station, expected })
            });
            all.next().map(|first| Misfit { count: 1 + all.count(), ..first })
        };
        let placings = self
            .views
            .iter()
            .filter(|it| !it.is_empty())
            .flat_map(|view| Placing::all_for(series).iter().map(move |&it| first(view, it)));
        placings
            .collect::<Option<Vec<_>>>()?
            .into_iter()
            .min_by_key(|it| (it.count, Reverse(it.index)))
    }

    /// Whether a series is right all through.
    fn fits(&self, series: &[&'a Figure], meaning: Meaning) -> bool {
        self.misfit(series, meaning).is_none()
    }

    /// Notes a misfit as a fault.
    fn report(
        &mut self,
        fault: Fault,
        what: &str,
        Misfit { figure, station, expected, .. }: Misfit,
    ) {
        let expected = (expected * 1e3).round() / 1e3;
        let words = format!(
            "At {}, {what} is printed as {}, but is {expected}.",
            station.board, figure.value
        );
        let finding = Finding::of(fault, words).at(figure.place.line).showing(
            "the board",
            &station.board,
            None,
        );
        self.findings.push(finding);
    }

    /// The heuristics that the program may mean, ready for use.
    fn guesses(&self) -> Vec<(Heuristic, Guess)> {
        let mut all = self.approach.heuristics(self.puzzle);
        if self.approach.heuristic.is_none() {
            all.extend([Heuristic::Gaschnig, Heuristic::Nilsson]);
        }
        all.into_iter()
            .filter_map(|it| Some((it.clone(), Flaw::sound(&it, self.puzzle)?)))
            .collect()
    }

    /// Checks g, or a series that is called a cost.
    fn costs(&mut self, series: &[&'a Figure]) {
        let (totals, depths): (Meaning, Meaning) =
            (&|it| plus(&it.totals, 0.0), &|it| plus(&it.depths, 0.0));
        let prices: Meaning = &|it| it.prices.map(|(step, _)| step as f64).into_iter().collect();
        let ones: Meaning = &|it| it.depths.iter().map(|&depth| depth.min(1) as f64).collect();
        let is_g = series[0].label == Label::G;
        let names_total = is_g
            || ["total", "path", "so far", "cumul"].iter().any(|it| series[0].wording.contains(it));
        let is_priced = self.approach.family.is_some_and(|it| it.promise == Promise::LeastCost);
        let is_heuristic = |(_, guess): &(Heuristic, Guess)| {
            self.fits(series, &|it| vec![it.h(guess)])
                || self.fits(series, &|it| plus(&it.totals, it.h(guess)))
        };
        let Some(as_total) = self.misfit(series, totals) else {
            return self.agreements += series.len();
        };
        let as_price = self.misfit(series, prices);
        if !is_g && (as_price.is_none() || self.guesses().iter().any(is_heuristic))
            || is_g && !is_priced && self.fits(series, depths)
        {
            return self.agreements += series.len();
        }
        if self.fits(series, depths) || self.fits(series, ones) {
            self.flaws.push(Flaw::IgnoresTileCosts);
        }
        let (what, misfit) = match as_price.filter(|it| !names_total && it.count <= as_total.count)
        {
            Some(misfit) => ("the move's cost", misfit),
            None => (if is_g { "g" } else { "the running total" }, as_total),
        };
        self.agreements += misfit.index;
        self.report(Fault::WrongTotal, what, misfit);
        if !names_total
            && !series[0].is_beside_step
            && let Some(finding) = self.findings.last_mut()
        {
            finding.soften("If that number means something else, label it g, h or f.");
        }
    }

    /// Checks f. Only a method that needn't be optimal may rank by h alone.
    fn sums(&mut self, series: &[&'a Figure]) {
        let is_priced = self.approach.family.is_some_and(|it| it.promise == Promise::LeastCost);
        let by = |base: fn(&Station) -> &[u64]| {
            self.guesses()
                .iter()
                .any(|(_, guess)| self.fits(series, &|it| plus(base(it), it.h(guess))))
        };
        let flaw = match by(|it| &it.totals) {
            false if by(|_| &[0]) => Some(Flaw::IgnoresG),
            false if by(|it| &it.depths) => Some(Flaw::IgnoresTileCosts),
            _ => None,
        };
        if is_priced || flaw.is_none() && self.approach.family.is_some() {
            self.estimates(series, &|station, h| plus(&station.totals, h));
            self.flaws.extend(flaw.filter(|_| !self.findings.is_empty()));
        }
    }

    /// Checks a series whose `value` follows from h.
    fn estimates(&mut self, series: &[&'a Figure], value: &dyn Fn(&Station, f64) -> Vec<f64>) {
        let fits = |guess: &Guess| self.fits(series, &|it| value(it, it.h(guess)));
        let guesses = self.guesses();
        let spoils = |flaw: &Flaw| {
            guesses.iter().any(|(it, _)| flaw.spoil(it, self.puzzle).is_some_and(|it| fits(&it)))
        };
        let in_heuristic = Flaw::all(self.puzzle).into_iter().filter(Flaw::is_in_heuristic);
        let (flaws, cleared): (Vec<Flaw>, _) = in_heuristic.partition(spoils);
        let fitting: Vec<&Heuristic> =
            guesses.iter().filter(|it| fits(&it.1)).map(|it| &it.0).collect();
        // A few values may suit several heuristics.
        if let [only] = fitting[..] {
            self.approach.settle(only.clone());
            return self.cleared.extend(cleared);
        } else if !fitting.is_empty() {
            return;
        }
        let other = Heuristic::NAMED[..6]
            .iter()
            .find(|it| Flaw::sound(it, self.puzzle).is_some_and(|it| fits(&it)));
        let Some(misfit) = guesses
            .first()
            .and_then(|(_, guess)| self.misfit(series, &|it| value(it, it.h(guess))))
        else {
            return;
        };
        let (named, what) = (self.approach.heuristic.clone(), series[0].label.words());
        let is_optimal = self.approach.promise(self.puzzle) == Promise::LeastCost;
        if named.is_none() && (flaws.is_empty() || series.len() < 4 || !is_optimal) {
            return self.unknown_estimates(series);
        }
        self.report(Fault::WrongEstimate, what, misfit);
        self.flaws.extend(flaws);
        if let (Some(other), Some(finding)) = (other, self.findings.last_mut()) {
            finding.words += &format!(" The values are those of {other}.");
            if named.as_ref().and_then(weighted).as_ref() == Some(other) {
                finding.soften("If that is allowed, name it as the heuristic.");
            }
        }
    }

    /// Of a heuristic that is the student's own, only an overestimate can be seen.
    fn unknown_estimates(&mut self, series: &[&'a Figure]) {
        let is_needed = series[0].label == Label::H
            && self.approach.family.is_none_or(|it| it.promise == Promise::LeastCost);
        let stations = || self.views.iter().flatten().filter_map(|it| it.prices);
        let Some(most) = stations().map(|(_, rest)| rest).max().filter(|_| is_needed) else {
            return;
        };
        if let Some(figure) = series
            .iter()
            .find(|it| it.value > most as f64)
            .filter(|_| series.len() <= stations().count())
        {
            let words = format!(
                "h is printed as {}, though the whole solution costs {most}. Name the method and its heuristic, if that is meant to overestimate.",
                figure.value
            );
            self.findings.push(Finding::doubt(words).at(figure.place.line));
        }
    }
}
