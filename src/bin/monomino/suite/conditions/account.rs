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
        for (at, &block) in blocks.iter().enumerate() {
            let piece = Piece::new(block, side, tagged_id(at, block.moves()[side].shape()));
            let played = play(problem, &mut grid, piece);
            account.conditions.extend(played.conditions.iter().map(|&condition| (condition, at)));
            account.gaps.extend(played.gaps.iter().map(|&gap| (gap, at)));
            account.score += played.points as u64;
            account.pushed += played.pushed as u64;
        }
        for (cell, _) in grid.tiles() {
            let remains = about(Action::Remain, &grid, &[cell]);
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

/// What happened in one move.
#[derive(Default)]
pub struct Played {
    /// The conditions, with all their details.
    pub conditions: Vec<Condition>,
    points: usize,
    pushed: usize,
    gaps: Vec<(u64, Closeness)>,
}

/// Plays a piece, phase by phase. All ids must be [tagged](tagged_id).
pub fn play(problem: Problem, grid: &mut Grid, piece: Piece) -> Played {
    let mut played = Played::default();
    let top = grid.landing_row(piece);
    let could_go_lower = (top + 1..DEPTH).any(|lower| grid.fits(piece, lower));
    grid.place(piece, top);
    let cells = piece.cells.map(|(down, column)| (top + down, column));
    let landing = resting(about(Action::Land, grid, &cells), grid, cells)
        .flag(OnTiles, cells[1].0 + 1 < DEPTH)
        .flag(InLight, top < LIGHT)
        .flag(OverCoveredHole, could_go_lower);
    played.conditions.push(landing);
    let by_piece = |action: Action| {
        let shaped = Condition::new(action).with(Detail::Shape(shape_of(piece.id)));
        shaped.with(Column(cells[0].1)).with(Column(cells[1].1))
    };

    let mut earlier = Vec::new();
    let mut last_round = 0;
    while let full @ [.., lowest] = &grid.full_rows()[..] {
        last_round = played.conditions.len();
        played.points += full.len();
        let first = by_piece(Action::Clear).flag(UpperHalf, full[0] < cells[1].0);
        let clear = if earlier.is_empty() { first } else { Condition::new(Action::Clear) };
        played.clear(clear, grid, full);
        if let Some(above) = earlier.last() {
            let cascade = Condition::new(Action::Cascade).with(Rows(earlier.len()));
            let cascade = full.iter().fold(cascade, |cascade, &row| cascade.with(Row(row)));
            played.conditions.push(
                cascade
                    .flag(BelowCleared, lowest > above)
                    .flag(NotBelowCleared, full[0] <= *above)
                    .flag(Late, played.points > earlier.len() + full.len())
                    .flag(ThirdPoint, played.points == 3),
            );
        }
        grid.erase(full);
        let before = *grid;
        grid.fall(problem, full);
        match problem {
            Problem::P19235 => played.falls(&before, grid, full, !earlier.is_empty()),
            Problem::P20061 => played.shifts(&before, full),
        }
        earlier = full.to_vec();
    }

    // A later clear lets everything fall again, which can heal a wrong board before it shows.
    for condition in &mut played.conditions[last_round..] {
        *condition = condition.flag(Last, true);
    }
    for (row, ids) in grid.0.iter().enumerate() {
        let mut gaps = (0..WIDTH).filter(|&column| ids[column] == EMPTY);
        if let (Some(column), None) = (gaps.next(), gaps.next()) {
            let nearly = Condition::new(Action::NearlyClear);
            played.conditions.push(nearly.with(Row(row)).with(Column(column)));
        }
    }

    played.pushed = grid.light_rows_in_use();
    if played.pushed > 0 {
        played.conditions.push(by_piece(Action::Push).with(Rows(played.pushed)));
        for (cell, _) in grid.tiles() {
            let moved = Condition::new(Action::PushTile).with(Row(cell.0)).with(Column(cell.1));
            let leaves = cell.0 + played.pushed >= DEPTH;
            played.conditions.push(moved.with(Rows(played.pushed)).flag(Leaves, leaves));
        }
    } else if top < LIGHT {
        played.conditions.push(Condition::new(Action::Rescue));
    }
    grid.push(played.pushed);
    let brim = (0..WIDTH).filter(|&column| grid.0[LIGHT][column] != EMPTY);
    let nearly = Condition::new(Action::NearlyPush);
    played.conditions.extend(brim.map(|column| nearly.with(Column(column))));
    played
}

impl Played {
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

    fn falls(&mut self, before: &Grid, after: &Grid, full: &[usize], is_late: bool) {
        // A block's cells are in reading order, so the last is in its lowest row.
        let distance = |id: Id| cells_of(after, id)[1].0 - cells_of(before, id)[1].0;
        for (cell, id) in before.tiles() {
            let (from, to) = (cells_of(before, id), cells_of(after, id));
            if cell != from[0] {
                continue;
            }
            let rows = distance(id);
            let fall = resting(about(Action::Fall, before, &from), after, to);
            let fall = fall.with(Rows(full.len())).flag(Late, is_late);
            if fall.has(Detail::Flag(OnOneHalf)) {
                let hang = resting(about(Action::Hang, after, &to), after, to);
                self.conditions.push(hang.flag(Stays, rows == 0));
            }
            if rows > 0 {
                let under = to.map(|(_, column)| after.0.get(to[1].0 + 1).map(|ids| ids[column]));
                let has_fallen = |&id: &Id| id != EMPTY && distance(id) > 0;
                self.conditions.push(
                    fall.with(Distance(rows))
                        .flag(SeveralRows, rows > 1)
                        .flag(Further, rows > full.len())
                        .flag(OntoFallen, under.iter().flatten().any(has_fallen))
                        .flag(Fills, to.iter().any(|&(row, _)| !after.0[row].contains(&EMPTY))),
                );
            }
        }
        for ((row, column), id) in before.tiles() {
            let beside = before.0[row].get(column + 1).copied();
            let beside = beside.filter(|other| ![EMPTY, id].contains(other));
            for (_, other) in before.tiles() {
                let closeness = match (beside == Some(other), distance(id) != distance(other)) {
                    (true, true) => Closeness::Parting,
                    (false, false) => continue,
                    _ => Closeness::Together,
                };
                self.gaps.push(((id / 4).abs_diff(other / 4), closeness));
            }
            if let Some(other) = beside {
                self.conditions.push(
                    Condition::new(Action::Touch)
                        .flag(SameShape, shape_of(id) == shape_of(other))
                        .flag(Parts, distance(id) != distance(other)),
                );
            }
        }
    }
}

fn shape_of(id: Id) -> Shape {
    Shape::ALL[(id % 4 - 1) as usize]
}

/// The first and the last cell of a block that is in the grid.
fn cells_of(grid: &Grid, id: Id) -> [Cell; 2] {
    let ids = grid.0.as_flattened();
    [ids.iter().position(|&other| other == id), ids.iter().rposition(|&other| other == id)]
        .map(|at| at.map_or((0, 0), |at| (at / WIDTH, at % WIDTH)))
}

/// An action of the block that has these cells.
fn about(action: Action, grid: &Grid, cells: &[Cell]) -> Condition {
    let id = grid.0[cells[0].0][cells[0].1];
    let [first, last] = cells_of(grid, id);
    let shape = if first == last { Shape::Single } else { shape_of(id) };
    let shaped = Condition::new(action).with(Detail::Shape(shape));
    let shaped = shaped.flag(Remnant, shape != shape_of(id));
    cells.iter().fold(shaped, |about, &(row, column)| about.with(Row(row)).with(Column(column)))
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
