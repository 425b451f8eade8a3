//! The table of results, as Markdown.

use std::fmt;

/// What a ratio or a figure is meant to be.
#[derive(Clone, Copy)]
pub enum Target {
    AtMost(f64),
    AtLeast(f64),
}

#[derive(Default)]
pub struct Table {
    rows: Vec<[String; 6]>,
}

impl Table {
    /// Adds a row that compares our figure with a yardstick's, if there is one.
    pub fn ratio(
        &mut self,
        work: &str,
        unit: &str,
        ours: f64,
        yardstick: Option<f64>,
        target: Target,
    ) {
        let show = |figure: f64| format!("{figure:.2} {unit}");
        let ratio = yardstick.map(|yardstick| ours / yardstick);
        let figures =
            [Some(show(ours)), yardstick.map(show), ratio.map(|ratio| format!("{ratio:.3}"))];
        self.push(work, figures, ratio, target);
    }

    /// Adds a row whose figure has a target of its own.
    pub fn figure(&mut self, work: &str, unit: &str, ours: f64, target: Target) {
        self.push(work, [Some(format!("{ours:.0} {unit}")), None, None], Some(ours), target);
    }

    fn push(
        &mut self,
        work: &str,
        figures: [Option<String>; 3],
        judged: Option<f64>,
        target: Target,
    ) {
        let (wanted, met) = match target {
            Target::AtMost(most) => (format!("≤ {most}"), judged.map(|value| value <= most)),
            Target::AtLeast(least) => (format!("≥ {least}"), judged.map(|value| value >= least)),
        };
        let verdict = met.map_or("", |met| if met { "yes" } else { "NO" }).to_owned();
        let [ours, yardstick, ratio] = figures.map(Option::unwrap_or_default);
        let row = [work.to_owned(), ours, yardstick, ratio, wanted, verdict];
        eprintln!("  {}", row.join("  "));
        self.rows.push(row);
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let header = ["Work", "slidelab", "Yardstick", "Ratio", "Target", "Met"].map(str::to_owned);
        let rule = ["---"; 6].map(str::to_owned);
        let rows: Vec<&[String; 6]> = [&header, &rule].into_iter().chain(&self.rows).collect();
        let width =
            |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
        for row in &rows {
            for (column, cell) in row.iter().enumerate() {
                write!(f, "| {cell:0$} ", width(column))?;
            }
            writeln!(f, "|")?;
        }
        Ok(())
    }
}
