//! The reference's account of a game: the conditions that its moves meet.

use std::collections::BTreeMap;

use monomino::internal::reference::{Cell, DEPTH, EMPTY, Grid, Id, LIGHT, Piece, WIDTH};
use monomino::{Block, Problem, Shape, Side};

use super::Detail::{self, Column, Distance, Row, Rows};
use super::Flag::*;
use super::{Action, Condition};

/// The id for a block's tiles, from which its number and its shape can be read again.
pub fn tagged_id(number: usize, shape: Shape) -> Id {
    4 * number as Id + 1 + shape as Id
}

/// How surely a fall shows that a program takes two blocks for one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Closeness {
    /// They are side by side, or must fall by different amounts.
    Together = 1,
    /// They are side by side, and must fall by different amounts.
    Parting,
}

/// All that happened in one lane.
#[derive(Default)]
pub struct Account {
    /// Each condition, with all its details, and the last block that met it, counted from 0.
    pub conditions: BTreeMap<Condition, usize>,
    /// The points scored.
    pub score: u64,
    /// The rows pushed out.
    pub pushed: u64,
    /// For each pair of blocks that met in a fall: how many blocks apart they were in the input, how
    /// they met, and the last block at which such a pair did. A program whose ids repeat confuses them.
    pub gaps: BTreeMap<(u64, Closeness), usize>,
}

impl Account {
    /// Plays `blocks` in one lane.
    pub fn new(problem: Problem, side: Side, blocks: &[Block]) -> Self {
        let mut account = Self::default();
        let mut grid = Grid::default();
        let mut played = Played::default();
        for (at, &block) in blocks.iter().enumerate() {
            let piece = Piece::new(block, side, tagged_id(at, block.moves()[side].shape()));
            played.play_up_to_push(problem, &mut grid, piece);
            played.push(&mut grid);
            account.conditions.extend(played.conditions.iter().map(|&condition| (condition, at)));
            account.gaps.extend(played.falls.iter().flat_map(Fall::gaps).map(|gap| (gap, at)));
            account.score += played.points as u64;
            account.pushed += played.pushed as u64;
        }
        for (cell, id) in grid.tiles() {
            let remains = in_cell(shaped(Action::Remain, id, cells_of(&grid, cell)), cell);
            account.conditions.insert(remains, blocks.len() - 1);
        }
        account
    }

    /// Plays `blocks` in green and in blue.
    pub fn of_both(problem: Problem, blocks: &[Block]) -> [Self; 2] {
        Side::ALL.map(|side| Self::new(problem, side, blocks))
    }

    /// The closest that two blocks came whose gap is a multiple of `period`, and at which block.
    pub fn closest(&self, period: u64) -> Option<(Closeness, usize)> {
        let gaps = self.gaps.iter().filter(|((gap, _), _)| gap.is_multiple_of(period));
        gaps.map(|(&(_, closeness), &at)| (closeness, at)).max()
    }

    /// The last block that met `condition`, if any did.
    pub fn last_to_meet(&self, condition: Condition) -> Option<usize> {
        let alike = self.conditions.range(condition..);
        let alike = alike.take_while(|(whole, _)| whole.action == condition.action);
        alike.filter(|(whole, _)| whole.implies(condition)).map(|(_, &at)| at).max()
    }
}

/// What happened in one move. It can be used again, which spares an allocation for each move.
#[derive(Default)]
pub struct Played {
    /// The conditions, with all their details.
    pub conditions: Vec<Condition>,
    points: usize,
    pushed: usize,
    falls: Vec<Fall>,
}

/// In 19235, a lane just after a clear, and how far each of its tiles then falls.
struct Fall {
    before: Grid,
    distances: [[u8; WIDTH]; DEPTH],
}

impl Fall {
    fn new(before: &Grid, after: &Grid) -> Self {
        let mut distances = [[0; WIDTH]; DEPTH];
        // Tiles keep their order within a column.
        for column in 0..WIDTH {
            let rows = |grid: &Grid| {
                let ids = grid.0.map(|ids| ids[column]);
                (0..DEPTH).filter(move |&row| ids[row] != EMPTY)
            };
            for (from, to) in rows(before).zip(rows(after)) {
                distances[from][column] = (to - from) as u8;
            }
        }
        Self { before: *before, distances }
    }

    fn distance(&self, (row, column): Cell) -> usize {
        self.distances[row][column].into()
    }

    /// The other block that is just to the right of a tile.
    fn beside(&self, (row, column): Cell) -> Option<Id> {
        let ids = &self.before.0[row];
        ids.get(column + 1).copied().filter(|other| ![EMPTY, ids[column]].contains(other))
    }

    /// The pairs of blocks that meet, as [`Account::gaps`] has them.
    fn gaps(&self) -> Vec<(u64, Closeness)> {
        let mut gaps = Vec::new();
        for (cell, id) in self.before.tiles() {
            for (other_cell, other) in self.before.tiles() {
                let parts = self.distance(cell) != self.distance(other_cell);
                let closeness = match (self.beside(cell) == Some(other), parts) {
                    (true, true) => Closeness::Parting,
                    (false, false) => continue,
                    _ => Closeness::Together,
                };
                gaps.push(((id / 4).abs_diff(other / 4), closeness));
            }
        }
        gaps
    }
}

impl Played {
    /// Starts a new move, and plays it until only the push is left. Whether a push is due is among
    /// the conditions by then. All ids must be [tagged](tagged_id).
    pub fn play_up_to_push(&mut self, problem: Problem, grid: &mut Grid, piece: Piece) {
        self.conditions.clear();
        self.falls.clear();
        self.points = 0;
        let top = grid.landing_row(piece);
        let could_go_lower = (top + 1..DEPTH).any(|lower| grid.fits(piece, lower));
        grid.place(piece, top);
        let cells = piece.cells.map(|(down, column)| (top + down, column));
        let landing = resting(about(Action::Land, piece.id, cells), grid, cells)
            .flag(OnTiles, cells[1].0 + 1 < DEPTH)
            .flag(InLight, top < LIGHT)
            .flag(OverCoveredHole, could_go_lower);
        self.conditions.push(landing);
        let by_piece = |action: Action| {
            let shaped = Condition::new(action).with(Detail::Shape(shape_of(piece.id)));
            shaped.with(Column(cells[0].1)).with(Column(cells[1].1))
        };

        let mut earlier = Vec::new();
        let mut last_round = 0;
        while let full @ [.., lowest] = &grid.full_rows()[..] {
            last_round = self.conditions.len();
            self.points += full.len();
            let first = by_piece(Action::Clear).flag(UpperHalf, full[0] < cells[1].0);
            let clear = if earlier.is_empty() { first } else { Condition::new(Action::Clear) };
            self.clear(clear, grid, full);
            if let Some(above) = earlier.last() {
                let cascade = Condition::new(Action::Cascade).with(Rows(earlier.len()));
                let cascade = full.iter().fold(cascade, |cascade, &row| cascade.with(Row(row)));
                self.conditions.push(
                    cascade
                        .flag(BelowCleared, lowest > above)
                        .flag(NotBelowCleared, full[0] <= *above)
                        .flag(Late, self.points > earlier.len() + full.len())
                        .flag(ThirdPoint, self.points == 3),
                );
            }
            grid.erase(full);
            let before = *grid;
            grid.fall(problem, full);
            match problem {
                Problem::P19235 => self.fall(&before, grid, full, !earlier.is_empty()),
                Problem::P20061 => self.shifts(&before, full),
            }
            earlier = full.to_vec();
        }
        // A later clear lets everything fall again, which can heal a wrong board before it shows.
        for condition in &mut self.conditions[last_round..] {
            *condition = condition.flag(Last, true);
        }

        self.pushed = grid.light_rows_in_use();
        if self.pushed > 0 {
            self.conditions.push(by_piece(Action::Push).with(Rows(self.pushed)));
        } else if top < LIGHT {
            self.conditions.push(Condition::new(Action::Rescue));
        }
    }

    /// Ends the move. The conditions that this adds are so common that no test is planned for them.
    fn push(&mut self, grid: &mut Grid) {
        for (row, ids) in grid.0.iter().enumerate() {
            let mut gaps = (0..WIDTH).filter(|&column| ids[column] == EMPTY);
            if let (Some(column), None) = (gaps.next(), gaps.next()) {
                let nearly = Condition::new(Action::NearlyClear);
                self.conditions.push(nearly.with(Row(row)).with(Column(column)));
            }
        }
        for (cell, _) in grid.tiles().filter(|_| self.pushed > 0) {
            let moved = Condition::new(Action::PushTile).with(Row(cell.0)).with(Column(cell.1));
            let leaves = cell.0 + self.pushed >= DEPTH;
            self.conditions.push(moved.with(Rows(self.pushed)).flag(Leaves, leaves));
        }
        grid.push(self.pushed);
        let brim = (0..WIDTH).filter(|&column| grid.0[LIGHT][column] != EMPTY);
        let nearly = Condition::new(Action::NearlyPush);
        self.conditions.extend(brim.map(|column| nearly.with(Column(column))));
    }

    fn clear(&mut self, mut clear: Condition, grid: &Grid, full: &[usize]) {
        let (highest, lowest) = (full[0], full[full.len() - 1]);
        for &row in full {
            clear = clear.with(Row(row));
            for (column, &id) in grid.0[row].iter().enumerate() {
                let survives = |row: usize| grid.0.get(row).is_some_and(|ids| ids[column] == id);
                clear = clear
                    .flag(CutsUpright, survives(highest - 1) || survives(lowest + 1))
                    .flag(HoldsFlat, grid.0[row].get(column + 1) == Some(&id));
            }
        }
        self.conditions.push(
            clear
                .with(Rows(full.len()))
                .flag(UnderTiles, grid.0[highest - 1] != [EMPTY; WIDTH])
                .flag(OverGap, lowest + 1 < DEPTH)
                .flag(SecondPoint, self.points >= 2)
                .flag(ThirdPoint, self.points == 3),
        );
    }

    fn shifts(&mut self, before: &Grid, full: &[usize]) {
        for ((row, column), _) in before.tiles().filter(|&((row, _), _)| row < full[0]) {
            let under = if row + 1 == full[0] { full[0] + full.len() } else { row + 1 };
            let is_over_gap = before.0.get(under).is_some_and(|ids| ids[column] == EMPTY);
            let shift = Condition::new(Action::Shift).with(Row(row)).with(Column(column));
            self.conditions.push(shift.with(Rows(full.len())).flag(OverGap, is_over_gap));
        }
    }

    fn fall(&mut self, before: &Grid, after: &Grid, full: &[usize], is_late: bool) {
        let fall = Fall::new(before, after);
        for (cell, id) in before.tiles() {
            let from = cells_of(before, cell);
            if cell != from[0] {
                continue;
            }
            let rows = fall.distance(cell);
            let to = from.map(|(row, column)| (row + rows, column));
            let falling = resting(about(Action::Fall, id, from), after, to);
            let falling = falling.with(Rows(full.len())).flag(Late, is_late);
            if falling.has(Detail::Flag(OnOneHalf)) {
                let hang = resting(about(Action::Hang, id, to), after, to);
                self.conditions.push(hang.flag(Stays, rows == 0));
            }
            if rows > 0 {
                // A block's cells are in reading order, so the last is in its lowest row.
                let under = to[1].0 + 1;
                let is_on_fallen = |&(_, column): &Cell| {
                    let other = after.0.get(under).map_or(EMPTY, |ids| ids[column]);
                    other != EMPTY
                        && (other != before.0[under][column] || fall.distance((under, column)) > 0)
                };
                self.conditions.push(
                    falling
                        .with(Distance(rows))
                        .flag(SeveralRows, rows > 1)
                        .flag(Further, rows > full.len())
                        .flag(OntoFallen, to.iter().any(is_on_fallen))
                        .flag(Fills, to.iter().any(|&(row, _)| !after.0[row].contains(&EMPTY))),
                );
            }
        }
        for (cell @ (row, column), id) in before.tiles() {
            if let Some(other) = fall.beside(cell) {
                self.conditions.push(
                    Condition::new(Action::Touch)
                        .flag(SameShape, shape_of(id) == shape_of(other))
                        .flag(Parts, fall.distance(cell) != fall.distance((row, column + 1))),
                );
            }
        }
        self.falls.push(fall);
    }
}

fn shape_of(id: Id) -> Shape {
    Shape::ALL[(id % 4 - 1) as usize]
}

/// The first and the last cell of the block that has a tile in `cell`.
fn cells_of(grid: &Grid, cell @ (row, column): Cell) -> [Cell; 2] {
    let neighbours = [
        (row.wrapping_sub(1), column),
        (row, column.wrapping_sub(1)),
        (row, column + 1),
        (row + 1, column),
    ];
    let id_at = |(row, column): Cell| grid.0.get(row)?.get(column);
    let other = neighbours.into_iter().find(|&other| id_at(other) == id_at(cell)).unwrap_or(cell);
    [cell.min(other), cell.max(other)]
}

/// An action of a block, given its first and its last cell.
fn about(action: Action, id: Id, cells: [Cell; 2]) -> Condition {
    cells.into_iter().fold(shaped(action, id, cells), in_cell)
}

/// The same, without its place.
fn shaped(action: Action, id: Id, [first, last]: [Cell; 2]) -> Condition {
    let shape = if first == last { Shape::Single } else { shape_of(id) };
    Condition::new(action).with(Detail::Shape(shape)).flag(Remnant, shape != shape_of(id))
}

fn in_cell(condition: Condition, (row, column): Cell) -> Condition {
    condition.with(Row(row)).with(Column(column))
}

/// Adds how a flat domino in these cells is held up, if only one half of it is.
fn resting(condition: Condition, grid: &Grid, [left, right]: [Cell; 2]) -> Condition {
    let Some(below) = grid.0.get(left.0 + 1).filter(|_| left.1 != right.1) else {
        return condition;
    };
    let (on_left, on_right) = (below[right.1] == EMPTY, below[left.1] == EMPTY);
    condition
        .flag(OnOneHalf, on_left || on_right)
        .flag(OnLeftHalf, on_left)
        .flag(OnRightHalf, on_right)
}
