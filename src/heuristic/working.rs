//! How a heuristic reaches its value on one board, in a form that can be drawn.

use super::entry::{Entry, arrows};
use super::gaschnig::{cycle_jumps, for_each_cycle};
use super::linear_conflict::LinearConflict;
use super::manhattan::steps_from_home;
use super::pattern::ChosenTiles;
use super::walking_distance::Axis;
use super::{Database, Estimate, Formula, Heuristic, Pricing, Tables, nilsson};
use crate::notation::{counted, join};
use crate::puzzle::{BLANK, Board, Move, Puzzle};

/// A value, and its working.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Working {
    pub heuristic: Heuristic,
    /// Or the sentence that says why it has none.
    pub value: Result<Estimate, String>,
    /// What to write on a tile or the blank.
    pub marks: Vec<(u8, Remark)>,
    /// The tiles whose ways home are counted.
    pub routes: Vec<u8>,
    /// The moves that make up those ways, each with its tile, if they need not be straight.
    pub moves: Vec<(u8, Move)>,
    /// The tiles that block each other.
    pub pairs: Vec<(u8, u8)>,
    /// What the value is made of, each part with its amount.
    pub parts: Vec<(Remark, Estimate)>,
    /// The tiles that a pattern doesn't tell apart.
    pub ignored: Vec<u8>,
    /// What there is to add about this board.
    pub note: Option<String>,
}

/// A few words, with a number that ties marks to the part that they belong to.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Remark {
    pub text: String,
    pub group: u8,
}

/// The groups of what is counted plainly, and of what is charged on top.
const PLAIN: u8 = 0;
const EXTRA: u8 = 1;

/// The letter that marks a group's tiles.
fn letter(group: u8) -> String {
    let mut name = char::from(b'A' + group % 26).to_string();
    name.extend((group >= 26).then(|| (group / 26).to_string()));
    name
}

/// Some moves at a price, as a mark.
fn product(moves: u64, price: u64) -> String {
    if price == 1 { moves.to_string() } else { format!("{moves}×{price}") }
}

/// A working that is being written, with its board.
struct WorkingBuilder<'a> {
    puzzle: &'a Puzzle,
    tiles: &'a [u8],
    pricing: Pricing,
    working: Working,
}

impl Working {
    /// Just a value, or why there is none.
    pub fn bare(heuristic: &Heuristic, value: Result<Estimate, String>) -> Self {
        let (marks, routes, moves, pairs, parts, ignored, note) = Default::default();
        Self {
            heuristic: heuristic.clone(),
            value,
            marks,
            routes,
            moves,
            pairs,
            parts,
            ignored,
            note,
        }
    }

    /// `None` if the heuristic needs a pattern table that it is not given.
    pub fn new(
        heuristic: &Heuristic,
        puzzle: &Puzzle,
        board: &Board,
        tables: &Tables,
    ) -> Option<Self> {
        let (tiles, mut estimator) = (board.tiles(), heuristic.prepare(puzzle, tables)?);
        let h = estimator.assess(tiles);
        let value = estimator.fault().map_or(Ok(h), |fault| Err(fault.to_string()));
        let working = Self::bare(heuristic, value);
        let pricing = heuristic.pricing().unwrap_or(Pricing::Moves);
        let mut builder = WorkingBuilder { puzzle, tiles, pricing, working };
        match heuristic {
            _ if builder.working.value.is_err() => {}
            Heuristic::Misplaced | Heuristic::WeightedMisplaced => builder.misplaced(),
            Heuristic::Manhattan | Heuristic::WeightedManhattan => builder.routes(),
            Heuristic::LinearConflict | Heuristic::WeightedLinearConflict => builder.conflicts(),
            Heuristic::Pdb => builder.patterns(&tables.database(puzzle)?),
            Heuristic::Gaschnig => builder.cycles(),
            Heuristic::WalkingDistance => builder.walks(),
            Heuristic::Learned => builder.corrected(h.ceil()),
            Heuristic::Nilsson => builder.sequence(),
            Heuristic::ManhattanWithBlank => builder.with_blank(board.blank()),
            Heuristic::PairConflict => builder.by_pairs(),
            Heuristic::Formula(formula) if let Some(chosen) = formula.as_pattern() => {
                builder.entry(
                    chosen,
                    &Entry::new(&tables.chosen(chosen, puzzle)?, tiles),
                    h.ceil(),
                );
            }
            Heuristic::Formula(formula) => builder.formula(formula, tables)?,
            Heuristic::Own(_) => {}
        }
        Some(builder.working)
    }
}

impl WorkingBuilder<'_> {
    /// Writes on a tile.
    fn mark(&mut self, tile: u8, group: u8, text: String) {
        self.working.marks.push((tile, Remark { text, group }));
    }

    /// Adds a part of the value.
    fn part(&mut self, group: u8, text: &str, amount: u64) {
        self.working.parts.push((Remark { text: text.to_owned(), group }, Estimate::whole(amount)));
    }

    /// Each tile that is away from home, with its steps from there and the price of one.
    fn strays(&self) -> Vec<(u8, u64, u64)> {
        let all = self.tiles.iter().enumerate().map(|(cell, &tile)| {
            let steps = steps_from_home(self.puzzle, self.tiles, cell);
            (tile, steps, self.pricing.price(self.puzzle, tile))
        });
        all.filter(|&(tile, steps, _)| tile != BLANK && steps > 0).collect()
    }

    /// Adds the part for the routes home, without drawing them.
    fn distance(&mut self) {
        let total = self.strays().iter().map(|(_, steps, price)| steps * price).sum();
        self.part(PLAIN, "Each tile's way home", total);
    }

    /// Marks each tile that is away from home with its price.
    fn misplaced(&mut self) {
        let strays = self.strays();
        strays.iter().for_each(|&(tile, _, price)| self.mark(tile, PLAIN, price.to_string()));
        let text = format!("{} away from home", counted(strays.len(), "tile"));
        self.part(PLAIN, &text, strays.iter().map(|&(.., price)| price).sum());
    }

    /// Draws each tile's way home.
    fn routes(&mut self) {
        for (tile, steps, price) in self.strays() {
            self.mark(tile, PLAIN, product(steps, price));
            self.working.routes.push(tile);
        }
        self.distance();
    }

    /// Shows the reversed pairs, and the tiles that must make a detour.
    fn conflicts(&mut self) {
        let conflicts = LinearConflict::new(self.puzzle, self.pricing);
        self.working.pairs = conflicts.reversed_pairs(self.tiles).collect();
        self.distance();
        let leavers = conflicts.leavers(self.tiles);
        for tile in self.puzzle.tiles().filter(|tile| leavers.contains(tile)) {
            let lines = leavers.iter().filter(|&&leaver| leaver == tile).count() as u64;
            let which = if lines == 1 { "line" } else { "row and column" };
            let detours = 2 * lines * self.pricing.price(self.puzzle, tile);
            self.mark(tile, EXTRA, format!("+{detours}"));
            self.part(EXTRA, &format!("Tile {tile} must leave its {which} and return"), detours);
        }
    }

    /// Shows each pattern's tiles, and its share.
    fn patterns(&mut self, database: &Database) {
        let strays = self.strays();
        for (group, (members, surplus)) in (0..).zip(database.surpluses(self.tiles)) {
            let own = strays.iter().filter(|(tile, ..)| members.contains(tile));
            let share = surplus + own.map(|(_, steps, price)| steps * price).sum::<u64>();
            self.group(group, members, "Tiles", share);
        }
    }

    /// Shows the moves that a chosen pattern's entry counts, tile by tile.
    fn entry(&mut self, chosen: &ChosenTiles, entry: &Entry, value: u64) {
        self.working.ignored = self.puzzle.tiles().filter(|&tile| !chosen.has(tile)).collect();
        self.working.note = Some(entry.account());
        self.pricing = Pricing::Costs;
        let mut strays = self.strays();
        strays.retain(|&(tile, ..)| chosen.has(tile));
        let Some(moves) = &entry.moves else {
            self.working.routes = strays.iter().map(|&(tile, ..)| tile).collect();
            let distance = strays.iter().map(|(_, steps, price)| steps * price).sum();
            self.part(PLAIN, "Each tile's way home", distance);
            return self.part(EXTRA, "Their detours", value - distance);
        };
        self.working.moves.clone_from(moves);
        for &tile in chosen.members() {
            let own = || moves.iter().filter(|(mover, _)| *mover == tile).map(|&(_, way)| way);
            let (made, price) = (own().count() as u64, self.pricing.price(self.puzzle, tile));
            if made == 0 {
                continue;
            }
            // A route takes the colour of its place in the list.
            let group = self.working.routes.len() as u8;
            self.working.routes.push(tile);
            self.mark(tile, group, product(made, price));
            let straight = strays.iter().find(|stray| stray.0 == tile).map_or(0, |stray| stray.1);
            let detours = match made - straight {
                0 => String::new(),
                extra => format!(", {extra} more than its distance"),
            };
            self.part(group, &format!("Tile {tile} goes {}{detours}", arrows(own())), made * price);
        }
    }

    /// Shows each tile's term, if there are terms, and the value of each name and pattern.
    fn formula(&mut self, formula: &Formula, tables: &Tables) -> Option<()> {
        for (tile, term) in formula.contributions(self.puzzle, self.tiles).unwrap_or_default() {
            let size = Estimate::nearest(term.abs()).filter(|&size| size > Estimate::ZERO);
            if let Some(size) = size {
                let sign = if term < 0.0 { "−" } else { "" };
                self.mark(tile, PLAIN, format!("{sign}{}", size.brief()));
            }
        }
        let patterns = formula.patterns();
        for tile in self.puzzle.tiles() {
            let owners = || (0..).zip(&patterns).filter(|(_, it)| it.has(tile)).map(|(at, _)| at);
            if let Some(first) = owners().next() {
                self.mark(tile, first, join(owners().map(letter), " "));
            }
        }
        for (index, part) in self.working.heuristic.parts().iter().enumerate() {
            let remark = match index.checked_sub(formula.names.len()).map(|group| group as u8) {
                Some(group) => Remark { text: format!("{}: {part}", letter(group)), group },
                // The names take the first colour that no pattern has.
                None => Remark { text: part.to_string(), group: patterns.len() as u8 },
            };
            self.working
                .parts
                .push((remark, part.prepare(self.puzzle, tables)?.assess(self.tiles)));
        }
        self.working.note = formula.overlap();
        Some(())
    }

    /// Shows Gaschnig's cycles.
    fn cycles(&mut self) {
        let mut group = 0;
        for_each_cycle(self.puzzle, self.tiles, |cycle| {
            self.group(group, cycle, "The cycle", cycle_jumps(cycle));
            group += 1;
        });
    }

    /// Marks some tiles with a letter, and adds their part.
    fn group(&mut self, group: u8, members: &[u8], noun: &str, amount: u64) {
        let name = letter(group);
        members.iter().for_each(|&tile| self.mark(tile, group, name.clone()));
        let in_order = (0..=u8::MAX).filter(|tile| members.contains(tile));
        let word = |tile: u8| if tile == BLANK { "blank".to_owned() } else { tile.to_string() };
        self.part(group, &format!("{name}: {noun} {}", join(in_order.map(word), ", ")), amount);
    }

    /// Shows each tile's rows and columns from home, and the two walking distances.
    fn walks(&mut self) {
        let size = self.puzzle.size();
        for (cell, &tile) in self.tiles.iter().enumerate().filter(|&(_, &tile)| tile != BLANK) {
            let home = self.puzzle.home(tile);
            let down = size.row(cell).abs_diff(size.row(home));
            let across = size.column(cell).abs_diff(size.column(home));
            if down + across > 0 {
                self.mark(tile, PLAIN, format!("↕{down} ↔{across}"));
            }
        }
        let [rows, columns] = Axis::both(self.puzzle).map(|axis| axis.moves(self.tiles));
        self.part(PLAIN, "↕ Moves to sort the tiles into their rows", rows);
        self.part(PLAIN, "↔ Moves to sort them into their columns", columns);
    }

    /// Draws the routes, and says what the learned weights add to make this value.
    fn corrected(&mut self, value: u64) {
        let distance: u64 = self.strays().iter().map(|&(_, steps, _)| steps).sum();
        self.routes();
        self.part(EXTRA, "Learned weights of the patterns on the board", value - distance);
    }

    /// Shows Nilsson's penalties.
    fn sequence(&mut self) {
        self.distance();
        let mut total = 0;
        for (cell, &tile) in self.tiles.iter().enumerate().filter(|&(_, &tile)| tile != BLANK) {
            let penalty = nilsson::penalty(self.puzzle, self.tiles, cell);
            if penalty > 0 {
                self.mark(tile, EXTRA, format!("+{penalty}"));
                total += penalty;
            }
        }
        self.part(EXTRA, "Tiles out of sequence, or in the centre", total);
    }

    /// Draws the routes, and the blank's too.
    fn with_blank(&mut self, blank: usize) {
        self.routes();
        let steps = steps_from_home(self.puzzle, self.tiles, blank);
        if steps > 0 {
            self.mark(BLANK, EXTRA, format!("+{steps}"));
            self.working.routes.push(BLANK);
        }
        self.part(EXTRA, "The blank's way home", steps);
    }

    /// Shows the reversed pairs, each with its charge.
    fn by_pairs(&mut self) {
        let conflicts = LinearConflict::new(self.puzzle, self.pricing);
        self.working.pairs = conflicts.reversed_pairs(self.tiles).collect();
        self.distance();
        let pairs = self.working.pairs.len() as u64;
        self.part(EXTRA, &format!("{}, at 2 each", counted(pairs, "reversed pair")), 2 * pairs);
    }
}
