//! The tables against a slow, obvious twin, and the store's promises.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};
use std::sync::Arc;

use super::encoding::Encoding;
use super::*;
use crate::heuristic::tests::{built, database};
use crate::locking::lock;
use crate::puzzle::oracle::puzzle;
use crate::puzzle::{BLANK, Move, Puzzle, Shuffler, Size};

/// By the cells of `tiles` and then the blank: the least cost of bringing them all home, if only
/// the moves of `tiles` are charged. It is Dijkstra's algorithm with no cleverness at all.
pub(super) fn twin(puzzle: &Puzzle, tiles: &[u8]) -> HashMap<Vec<usize>, u64> {
    let goal: Vec<usize> = tiles.iter().chain(&[BLANK]).map(|&tile| puzzle.home(tile)).collect();
    let (mut costs, mut frontier) = (HashMap::new(), BinaryHeap::from([Reverse((0, goal))]));
    while let Some(Reverse((cost, cells))) = frontier.pop() {
        if costs.contains_key(&cells) {
            continue;
        }
        let blank = cells[tiles.len()];
        for from in Move::ALL.into_iter().filter_map(|way| puzzle.size().neighbour(blank, way)) {
            let (mut next, mut cost) = (cells.clone(), cost);
            if let Some(member) = cells.iter().position(|&cell| cell == from) {
                next[member] = blank;
                cost += u64::from(puzzle.cost(tiles[member]));
            }
            next[tiles.len()] = from;
            frontier.push(Reverse((cost, next)));
        }
        costs.insert(cells, cost);
    }
    costs
}

#[test]
fn every_table_equals_plain_dijkstra_whichever_way_its_frame_is_turned() {
    for (puzzle, members) in [
        (puzzle("3x3", "last", "unit"), 4),
        (puzzle("3x3", "1 2 0/3 4 5/6 7 8", "tile"), 4),
        (puzzle("4x3", "snail", "tile"), 4),
        (puzzle("2x5", "1 2/3 4/5 6/7 8/0 9", "unit"), 4),
        (puzzle("5x4", "first", "tile"), 2),
    ] {
        let (partition, database) = (Partition::new(&puzzle, members), database(&puzzle, members));
        for (side, (_, patterns)) in database.sides.iter().zip(&partition.sides) {
            let twins: Vec<_> =
                patterns.iter().map(|pattern| twin(&puzzle, &pattern.tiles)).collect();
            let mut shuffler = Shuffler::new(5);
            for board in (0..2000).map(|_| shuffler.solvable(&puzzle)) {
                let cell =
                    |tile: &u8| board.tiles().iter().position(|other| other == tile).unwrap();
                for ((pattern, twin), reading) in
                    patterns.iter().zip(&twins).zip(side.read(board.tiles()))
                {
                    let cells: Vec<usize> =
                        pattern.tiles.iter().chain(&[BLANK]).map(cell).collect();
                    let distance = |tile: &u8| {
                        puzzle.size().distance(cell(tile), puzzle.home(*tile)) as u64
                            * u64::from(puzzle.cost(*tile))
                    };
                    let manhattan: u64 = pattern.tiles.iter().map(distance).sum();
                    assert_eq!(manhattan + 2 * u64::from(reading.waste), twin[&cells], "{board}");
                }
            }
        }
    }
}

#[test]
fn slopes_tell_what_wastes_do_from_scratch_and_move_by_move() {
    for (puzzle, members) in [
        (puzzle("2x2", "last", "unit"), 4),
        (puzzle("3x2", "snail", "unit"), 4),
        (puzzle("6x2", "first", "7,7,7,7,7,7,7,7,7,7,7"), 6),
        (puzzle("4x4", "1 0 2 3/4 5 6 7/8 9 10 11/12 13 14 15", "unit"), 5),
        (puzzle("10x2", "last", "unit"), 4),
    ] {
        let (wastes, slopes) =
            (database(&puzzle, members), built(Partition::compact(&puzzle, members)));
        assert_eq!((wastes.encoding, slopes.encoding), (Encoding::Waste, Encoding::Slope));
        let mut shuffler = Shuffler::new(2);
        for board in (0..300).map(|_| shuffler.solvable(&puzzle)).chain([puzzle.goal().clone()]) {
            for (plain, side) in wastes.sides.iter().zip(&slopes.sides) {
                let before: Vec<_> = side.read(board.tiles()).collect();
                assert!(
                    plain.read(board.tiles()).map(|r| r.waste).eq(before.iter().map(|r| r.waste))
                );
                for direction in Move::ALL {
                    let mut next = board.clone();
                    let Some(tile) = next.slide(direction).ok() else { continue };
                    let distance = |cell| puzzle.size().distance(cell, puzzle.home(tile));
                    let is_away = distance(board.blank()) > distance(next.blank());
                    let (seat, pattern) = (side.seat(tile), usize::from(side.seat(tile).pattern));
                    let (old, new) =
                        (before[pattern], side.read(next.tiles()).nth(pattern).unwrap());
                    let (place, entry) = seat.after(old.place, direction);
                    let rise = i32::from(is_away) + i32::from(new.waste) - i32::from(old.waste);
                    assert_eq!(place, new.place);
                    assert_eq!(Encoding::Slope.follow(old.value, entry), new.value);
                    for (encoding, values) in [
                        (Encoding::Slope, [old.value, new.value]),
                        (Encoding::Waste, [old.waste, new.waste]),
                    ] {
                        assert_eq!(encoding.rise(values, 7 * u8::from(is_away), 7), 7 * rise);
                    }
                }
            }
        }
    }
}

#[test]
fn each_side_of_every_partition_holds_each_tile_once() {
    for (width, height) in (2..=16).flat_map(|width| (2..=16).map(move |height| (width, height))) {
        let size = Size::new(width, height).unwrap();
        for goal in ["last", "snail"] {
            let puzzle = puzzle(&size.to_string(), goal, "unit");
            for &members in pattern_sizes(size) {
                for (_, patterns) in Partition::new(&puzzle, members).sides {
                    assert_eq!(patterns.len(), (size.cells() - 1).div_ceil(members.into()));
                    let mut tiles: Vec<u8> =
                        patterns.into_iter().flat_map(|pattern| pattern.tiles).collect();
                    tiles.sort_unstable();
                    assert!(tiles.into_iter().eq(puzzle.tiles()), "{size} {goal} {members}");
                }
            }
        }
    }
}

#[test]
fn the_two_sides_share_their_tables_only_where_they_mirror_each_other() {
    let tables = |goal, cost| Partition::new(&puzzle("4x4", goal, cost), 6).descriptions().len();
    assert_eq!([tables("first", "unit"), tables("last", "unit"), tables("snail", "unit")], [3; 3]);
    assert_eq!(tables("first", "tile"), 6);
    assert_eq!(tables("1 0 2 3/4 5 6 7/8 9 10 11/12 13 14 15", "unit"), 6);
}

#[test]
fn the_store_reuses_tables_and_forgets_them_to_make_room() {
    let store = Arc::default();
    let partition = |cost| Partition::new(&puzzle("4x3", "last", cost), 4);
    let build = |cost, budget| {
        let mut construction = Construction::new(&store, partition(cost), budget);
        (1..)
            .find_map(|calls| {
                construction.advance(100).transpose().map(|built| Ok((calls, built?.bytes)))
            })
            .unwrap()
    };
    let (calls, bytes) = build("unit", u64::MAX).unwrap();
    assert!(calls > 1);
    assert_eq!(build("unit", u64::MAX), Ok((1, bytes)));
    assert_eq!(build("tile", bytes - 1), Err(store::TooLarge));
    assert!(build("tile", bytes).is_ok());
    assert!(store.holds(&partition("tile")) && !store.holds(&partition("unit")));
}

#[test]
fn a_half_built_table_of_slopes_is_charged_for_all_that_it_holds() {
    let store = Arc::<TableStore>::default();
    let partition = Partition::compact(&puzzle("4x3", "last", "unit"), 4);
    let mut construction = Construction::new(&store, partition, u64::MAX);
    while lock(&store.tables).is_empty() {
        construction.advance(1).unwrap();
    }
    drop(construction);
    let sizes = || lock(&store.tables).iter().map(|stored| stored.bytes).sum::<u64>();
    let finished = sizes();
    store.shrink_to(2 * finished);
    assert!(sizes() < finished);
}

#[test]
fn two_workers_begin_with_different_tables_and_each_can_take_the_other_s() {
    let partition = || Partition::compact(&puzzle("4x4", "last", "unit"), 6);
    let [(store, mut construction, _), (_, _, (name, copy))] = [0, 1].map(|worker| {
        let (store, mut first) = (Arc::<TableStore>::default(), None);
        let mut construction = Construction::new(&store, partition(), u64::MAX).for_worker(worker);
        while first.is_none() {
            construction.advance(10_000).unwrap();
            store.exchange_copies(
                1 << 19..=u64::MAX,
                |_| {},
                |name, copy| first = Some((name.to_owned(), copy.concat())),
            );
        }
        (store, construction, first.unwrap())
    });
    store.restore(name, copy);
    assert!((0..10).any(|_| construction.advance(10_000).unwrap().is_some()));
}

#[test]
fn a_sound_copy_completes_a_table_and_a_damaged_one_does_not() {
    let partition = || Partition::compact(&puzzle("4x4", "last", "unit"), 6);
    let build = |construction: &mut Construction| {
        (1..)
            .find_map(|calls| construction.advance(10_000).unwrap().map(|built| (calls, built)))
            .unwrap()
    };
    let (first, mut saved) = (Arc::<TableStore>::default(), HashMap::new());
    let (_, built) = build(&mut Construction::new(&first, partition(), u64::MAX));
    first.exchange_copies(
        1 << 19..=u64::MAX,
        |_| panic!("none is kept"),
        |name, copy| _ = saved.insert(name.to_owned(), copy.concat()),
    );
    assert_eq!(saved.len(), 2);

    let (second, mut wanted) = (Arc::<TableStore>::default(), Vec::new());
    saved.keys().for_each(|name| second.note_copy(name.clone()));
    let mut construction = Construction::new(&second, partition(), u64::MAX);
    while wanted.is_empty() {
        construction.advance(1000).unwrap();
        second.exchange_copies(
            1 << 19..=u64::MAX,
            |name| wanted.push(name.to_owned()),
            |_, _| panic!("none is new"),
        );
    }
    let mut flipped = saved[&wanted[0]].clone();
    flipped[500_000] ^= 1;
    for damaged in [flipped, saved[&wanted[1]].clone(), Vec::new()] {
        second.restore(wanted[0].clone(), damaged);
        assert!(!second.has_copies(&partition()));
    }
    wanted.iter().for_each(|name| second.restore(name.clone(), saved[name].clone()));
    let (calls, restored) = build(&mut construction);
    assert!(calls < 10, "only the small table is left to build");
    let board = Shuffler::new(1).solvable(&built.puzzle);
    assert!(restored.sides[0].read(board.tiles()).eq(built.sides[0].read(board.tiles())));
}

/// A copy that is sound by its seal is believed. If this fails, raise the format and note the new sums.
#[test]
fn the_entries_are_those_of_the_stored_format() {
    let sum = |cost| {
        let (store, mut sums) = (Arc::<TableStore>::default(), Vec::new());
        let partition = Partition::compact(&puzzle("4x4", "last", cost), 5);
        let mut construction = Construction::new(&store, partition, u64::MAX);
        while construction.advance(100_000).unwrap().is_none() {}
        let note = |_: &str, [entries, _seal]: [&[u8]; 2]| {
            sums.push(
                entries
                    .iter()
                    .fold(0_u32, |sum, &byte| sum.wrapping_mul(31).wrapping_add(byte.into())),
            );
        };
        store.exchange_copies(0..=u64::MAX, |_| {}, note);
        sums.into_iter().fold(0, u32::wrapping_add)
    };
    assert_eq!((TableStore::FORMAT, ["unit", "tile"].map(sum)), (1, [795_695_428, 3_058_095_940]));
}
