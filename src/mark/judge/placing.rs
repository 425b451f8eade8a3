//! Which board a printed figure is about.

use super::station::Station;
use crate::mark::answer::Figure;

/// Where a program prints the figures of a board.
#[derive(Clone, Copy)]
pub(super) enum Placing {
    After,
    Before,
    /// Before a row of boards, such as those before and after a move: they are of its last.
    BeforeRow,
    /// Anywhere: they are of the start.
    OfStart,
}

impl Placing {
    /// Those that a series may have.
    pub fn all_for(series: &[&Figure]) -> &'static [Self] {
        match series {
            [_] => &[Self::After, Self::Before, Self::BeforeRow, Self::OfStart],
            _ => &[Self::After, Self::Before, Self::BeforeRow],
        }
    }

    /// A figure's station among some, unless that can't be told.
    pub fn station<'a>(self, figure: &Figure, all: &'a [Station]) -> Option<&'a Station> {
        let next = all.partition_point(|station| station.place < figure.place);
        let nearest = match self {
            Self::After => all.get(next.saturating_sub(1))?,
            Self::Before | Self::BeforeRow => all.get(next).or(all.last())?,
            Self::OfStart => return all.iter().find(|it| it.depths == [0]).or(all.first()),
        };
        let line = nearest.place.line;
        let from = all.partition_point(|station| station.place.line < line);
        let abreast = &all[from..all.partition_point(|station| station.place.line <= line)];
        match figure.among {
            (_, 1) if matches!(self, Self::BeforeRow) => abreast.last(),
            (_, 1) => Some(nearest),
            _ if abreast.len() <= 1 || line == figure.place.line => Some(nearest),
            // Boards stand side by side, with a row of figures for them all or for all but the first.
            (index, count) => {
                abreast.get(index + abreast.len().checked_sub(count).filter(|&it| it <= 1)?)
            }
        }
    }
}
