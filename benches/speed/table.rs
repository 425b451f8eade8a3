//! Measuring builds in turns, and the table of their figures, as Markdown.

use std::fmt;

use crate::programs::Build;

/// The rows so far.
#[derive(Default)]
pub struct Table(Vec<String>);

/// The middle one of some figures.
fn median(mut figures: Vec<f64>) -> f64 {
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}

/// The median of each figure, over some rounds of a measurement.
pub fn medians(rounds: usize, measure: impl FnMut() -> Vec<f64>) -> Vec<f64> {
    let rounds: Vec<Vec<f64>> = std::iter::repeat_with(measure).take(rounds).collect();
    (0..rounds[0].len()).map(|index| median(rounds.iter().map(|it| it[index]).collect())).collect()
}

impl Table {
    /// Measures this build and the base in turns, and adds a row for each figure. Each of `rows` is
    /// the work and its unit.
    pub fn compare<const N: usize>(
        &mut self,
        rounds: usize,
        rows: [(&str, &str); N],
        measure: impl Fn(&Build) -> [f64; N],
    ) {
        let builds: Vec<Build> = [Build::own()].into_iter().chain(Build::base()).collect();
        let mut taken = [Vec::new(), Vec::new()];
        for round in 0..rounds {
            // Each goes first in every other round.
            for index in (0..builds.len()).map(|turn| (turn + round) % builds.len()) {
                taken[index].push(measure(&builds[index]));
            }
        }
        for (index, (work, unit)) in rows.into_iter().enumerate() {
            let [ours, base] = taken.each_ref().map(|it| it.iter().map(|it| it[index]).collect());
            self.add_rounds(work, unit, ours, base);
        }
    }

    /// Adds a row with our figure, and the one that it is held against.
    pub fn add(&mut self, work: &str, unit: &str, ours: f64, base: Option<f64>) {
        self.add_rounds(work, unit, vec![ours], Vec::from_iter(base));
    }

    /// The same for several rounds. A machine's speed drifts, so each round has a ratio of its own.
    fn add_rounds(&mut self, work: &str, unit: &str, ours: Vec<f64>, base: Vec<f64>) {
        let mut ratios: Vec<f64> = ours.iter().zip(&base).map(|(ours, base)| ours / base).collect();
        ratios.sort_by(f64::total_cmp);
        let spread = match ratios[..] {
            [least, .., most] => format!("{least:.2} to {most:.2}"),
            _ => String::new(),
        };
        let [ours, base, ratio] = [ours, base, ratios]
            .map(|it| if it.is_empty() { String::new() } else { format!("{:.2}", median(it)) });
        let row = format!("| {work} | {unit} | {ours} | {base} | {ratio} | {spread} |");
        eprintln!("  {row}");
        self.0.push(row);
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "| Work | Unit | slidelab | Base | Ratio | Its range |")?;
        writeln!(f, "| --- | --- | --: | --: | --: | --: |")?;
        self.0.iter().try_for_each(|row| writeln!(f, "{row}"))
    }
}
