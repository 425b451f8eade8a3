//! Finding boards, flat or as grids. A board holds each tile exactly once, which numbers seldom do by
//! accident, so every size and place can be tried.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::ops::Range;

use rustc_hash::FxHashSet;

use super::cells::{Cell, runs};
use super::lines::{BOARD, Line};
use super::part::{Item, Part, Role};
use crate::mark::answer::Place;
use crate::puzzle::{Board, MAX_CELLS, Size};

/// The most rules and empty lines between two rows of a grid.
const WIDEST_GAP: usize = 3;
/// A board of fewer cells could be a corner of another, or a list of moves.
const UNMISTAKABLE: usize = 9;

/// The runs of cells on one line.
type Runs = Vec<Vec<Cell>>;

/// Tells what the values of a board's worth of cells are, if anything.
type Recogniser<'a> = &'a dyn Fn(&[u32]) -> Option<Item>;

/// Takes the boards out of a text, in the order in which they stand.
pub(super) fn find(lines: &mut [Line], given: Option<Size>) -> Vec<Part> {
    let has_long_tiles = given.is_some_and(|size| size.cells() > 100);
    let mut cells: Vec<Runs> = lines.iter().map(|it| runs(&it.text, has_long_tiles)).collect();
    let mut parts = Vec::new();
    for size in given.map_or_else(|| possible_sizes(&cells), |size| vec![size]) {
        if size.cells() < UNMISTAKABLE && !parts.is_empty() {
            break;
        }
        let needs_rows = given.is_none() && size.width() != size.height();
        let sound = |values: &[u32]| Some(Item::Board(board_of(size, values)?, Role::Plain));
        let mut take_all = |recognise: Recogniser| {
            let mut all = Vec::new();
            for as_grids in [false, true] {
                let found = match as_grids {
                    false => flat_boards(&cells, size, needs_rows, recognise),
                    true => grids(lines, &cells, size, needs_rows, recognise),
                };
                mask(lines, &found)
                    .for_each(|it| cells[it] = runs(&lines[it].text, has_long_tiles));
                all.extend(found);
            }
            all
        };
        let found = take_all(&sound);
        if size.cells() >= UNMISTAKABLE && !found.is_empty() {
            let known = found.iter().filter_map(|it| it.item.board()).collect();
            parts.extend(take_all(&|values| damaged(size, values, &known)));
        }
        parts.extend(found);
    }
    parts.sort_by_key(|part| part.place);
    parts
}

/// Takes some boards out of their lines, and gives the index of each line that this changes.
fn mask(lines: &mut [Line], boards: &[Part]) -> impl Iterator<Item = usize> + use<> {
    let mut changed = BTreeSet::new();
    for (line, span) in boards.iter().flat_map(|part| &part.pieces) {
        lines[*line as usize - 1].take(span.clone(), BOARD);
        changed.insert(*line as usize - 1);
    }
    changed.into_iter()
}

/// The sizes all of whose tiles occur, the largest first.
fn possible_sizes(cells: &[Runs]) -> Vec<Size> {
    let mut occurs = [false; MAX_CELLS];
    for cell in cells.iter().flatten().flatten().filter(|it| (it.value as usize) < MAX_CELLS) {
        occurs[cell.value as usize] = true;
    }
    let most_cells = 1 + occurs[1..].iter().take_while(|&&it| it).count();
    let sides = Size::MIN_SIDE..=Size::MAX_SIDE;
    let all = sides.clone().flat_map(|w| sides.clone().filter_map(move |h| Size::new(w, h).ok()));
    let is_usual = |size: &Size| size.width() == size.height() || size.cells() <= 30;
    let mut sizes: Vec<Size> = all.filter(|it| it.cells() <= most_cells && is_usual(it)).collect();
    sizes.sort_by_key(|size| Reverse(size.cells()));
    sizes
}

/// The board of some values. The blank may be the number after the last tile's.
fn board_of(size: Size, values: &[u32]) -> Option<Board> {
    let (cells, mut seen, mut tiles) = (size.cells(), [false; MAX_CELLS], Vec::new());
    for value in values.iter().map(|&value| value as usize) {
        let tile = if value == cells && cells >= UNMISTAKABLE { 0 } else { value };
        (tile < cells && !std::mem::replace(&mut seen[tile], true)).then_some(())?;
        tiles.push(tile as u8);
    }
    (tiles.len() == cells).then(|| Board::from_permutation(size, tiles))
}

/// Values of which one has taken another's place. They count only if mending that gives a `known`
/// board or its neighbour, which a list of other numbers would not.
fn damaged(size: Size, values: &[u32], known: &FxHashSet<&Board>) -> Option<Item> {
    let (mut cell_of, mut twins) = ([None; MAX_CELLS], None);
    for (cell, &value) in values.iter().enumerate() {
        let earlier = cell_of[..size.cells()].get_mut(value as usize)?.replace(cell);
        if earlier.is_some_and(|earlier| twins.replace([earlier, cell]).is_some()) {
            return None;
        }
    }
    let missing = cell_of.iter().position(Option::is_none)? as u32;
    let mends = |&cell: &usize| {
        let mended = [&values[..cell], &[missing], &values[cell + 1..]].concat();
        board_of(size, &mended).is_some_and(|board| {
            known.contains(&board) || board.neighbours().any(|(_, it)| known.contains(&it))
        })
    };
    let cell = twins?.into_iter().find(mends)?;
    Some(Item::Damaged(values[cell] as u8))
}

/// The bytes from the first of some cells to the last.
fn span_of(cells: &[Cell]) -> Range<usize> {
    cells[0].span.start..cells[cells.len() - 1].span.end
}

/// The boards that lie on one line each. If it `needs_rows`, brackets or slashes must show them.
fn flat_boards(cells: &[Runs], size: Size, needs_rows: bool, recognise: Recogniser) -> Vec<Part> {
    let (mut parts, count) = (Vec::new(), size.cells());
    for (runs, line) in cells.iter().zip(1..) {
        for run in runs {
            let shows_rows = |first: usize| {
                (1..count).all(|it| run[first + it].opens == it.is_multiple_of(size.width()))
            };
            let at = |first: usize| {
                let cells = run.get(first..first + count)?;
                (!needs_rows || shows_rows(first)).then_some(())?;
                recognise(&cells.iter().map(|it| it.value).collect::<Vec<_>>())
            };
            let mut first = 0;
            while first + count <= run.len() {
                // A step's number may stand before the board, and equal its last cell.
                let fits_better = |next: usize| {
                    !run[first].opens
                        && at(next).is_some()
                        && (run[next].opens || next + count == run.len())
                };
                // So may several numbers, before a bracket that doesn't begin a row.
                let spare = (run.len() - first) % count;
                let is_early = || {
                    fits_better(first + 1)
                        || !shows_rows(first)
                            && (first + 2..=first + spare)
                                .any(|it| run[it].opens && fits_better(it))
                };
                let Some(item) = at(first).filter(|_| !is_early()) else {
                    first += 1;
                    continue;
                };
                let span = span_of(&run[first..first + count]);
                parts.push(Part::at(line, span, item));
                first += count;
            }
        }
    }
    parts
}

/// What could be rows on a line, from the left. A row may lack its blank.
fn rows_on(runs: &Runs, width: usize) -> Vec<&[Cell]> {
    let mut rows = Vec::new();
    for run in runs {
        let is_whole = run.len().is_multiple_of(width);
        for piece in run.chunk_by(|_, next| is_whole || !next.opens) {
            if piece.len().is_multiple_of(width) {
                rows.extend(piece.chunks(width));
            } else if piece.len() + 1 == width && width > 2 {
                rows.push(piece);
            }
        }
    }
    rows
}

/// The boards that are drawn row by row, alone or side by side. If their size `is_unusual`, they
/// must fill most of their lines, as two columns of a table may make one by chance.
fn grids(
    lines: &[Line],
    cells: &[Runs],
    size: Size,
    is_unusual: bool,
    recognise: Recogniser,
) -> Vec<Part> {
    let rows: Vec<Vec<&[Cell]>> = cells.iter().map(|runs| rows_on(runs, size.width())).collect();
    let next_row = |&index: &usize| {
        let mut below = (index + 1..lines.len()).take(WIDEST_GAP + 1);
        below.find(|&it| lines[it].text.contains(char::is_alphanumeric))
    };
    let (mut parts, mut top) = (Vec::new(), 0);
    while top < lines.len() {
        let (before, indices) = (parts.len(), std::iter::successors(Some(top), next_row));
        let indices: Vec<usize> =
            indices.take_while(|&it| !rows[it].is_empty()).take(size.height()).collect();
        for nth in 0..rows[top].len() {
            let grid: Vec<&[Cell]> =
                indices.iter().filter_map(|&it| rows[it].get(nth).copied()).collect();
            let Some(item) = grid_values(&grid, size).and_then(|it| recognise(&it)) else {
                continue;
            };
            let pieces = indices.iter().zip(&grid).map(|(&it, row)| (it as u32 + 1, span_of(row)));
            let place = Place { line: top as u32 + 1, column: grid[0][0].span.start as u32 };
            parts.push(Part { place, pieces: pieces.collect(), item });
        }
        if is_unusual && 2 * (parts.len() - before) < rows[top].len() {
            parts.truncate(before);
        }
        top = if parts.len() > before { indices[size.height() - 1] + 1 } else { top + 1 };
    }
    parts
}

/// The values of some rows. A blank that is drawn as spaces goes where it lines the columns up best.
fn grid_values(rows: &[&[Cell]], size: Size) -> Option<Vec<u32>> {
    let full = rows.iter().find(|row| row.len() == size.width())?;
    let values = |row: &&[Cell]| {
        let misfit = |&gap: &usize| -> usize {
            let columns = full.iter().enumerate().filter(|&(index, _)| index != gap);
            row.iter()
                .zip(columns)
                .map(|(cell, (_, above))| cell.column.abs_diff(above.column))
                .sum()
        };
        let mut values: Vec<u32> = row.iter().map(|cell| cell.value).collect();
        if row.len() < full.len() {
            values.insert((0..full.len()).min_by_key(misfit).unwrap_or_default(), 0);
        }
        values
    };
    Some(rows.iter().flat_map(values).collect())
}
