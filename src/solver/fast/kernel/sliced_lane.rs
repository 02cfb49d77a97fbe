//! The packed lane as a circuit: a lane for every bit of a vector, with no table.
//!
//! This is bit-slicing. Each bit of the packed lane becomes a *plane*: a vector that holds that bit
//! of every lane. So `a & b` on two planes asks one question of all the lanes at once. The packed
//! lane's loops are unrolled to their worst case, which is short. `verify` checks this code on
//! every transition, and with it each claim below about what cannot happen.
//!
//! It has plain loops and no closures, as any call left in it would lose the vector instructions.

use super::super::simd::Vector;
use super::snapshot::Snapshot;
use crate::model::Problem;

/// The cells in a row.
const CELLS: usize = 4;
/// Its cells, and then the links between them.
const BITS: usize = CELLS + 3;

/// A row of every lane.
type Row<V> = [V; BITS];

/// What each lane scored in a move, in binary.
pub struct Points<V> {
    /// The low bit.
    pub ones: V,
    /// The high bit. No move scores more than 3.
    pub twos: V,
}

/// Lanes at rest. The floor's links are not kept, as nothing there can fall.
pub struct SlicedLane<V: Vector> {
    cpu: V::Cpu,
    /// From the floor up.
    rows: [Row<V>; 4],
    /// Whether any move has needed the rare part of a cascade.
    pub took_branch: bool,
}

impl<V: Vector> SlicedLane<V> {
    /// The lanes in a snapshot.
    #[inline(always)]
    pub fn load(cpu: V::Cpu, snapshot: &Snapshot) -> Self {
        let mut rows = [[V::splat(cpu, 0); BITS]; 4];
        for (plane, bytes) in rows.as_flattened_mut().iter_mut().zip(&snapshot.0) {
            *plane = V::load(cpu, bytes);
        }
        Self { cpu, rows, took_branch: false }
    }

    /// Writes the lanes into a snapshot.
    #[inline(always)]
    pub fn store(&self, snapshot: &mut Snapshot) {
        for (plane, bytes) in self.rows.as_flattened().iter().zip(&mut snapshot.0) {
            plane.store(bytes);
        }
    }

    /// Plays a move in every lane, given the four bits of its index.
    #[inline(always)]
    pub fn step(&mut self, problem: Problem, [odd, right, upright, flat]: [V; 4]) -> Points<V> {
        // The old tiles and the block are shifted apart and joined last, which spares registers.
        let block = lower_row(V::splat(self.cpu, 0xFF), odd, right, flat);
        let covers = self.landing(block, upright);
        let (shift, mut points) = self.clear_or_push(block, covers);
        let mut lands = shift.apply(covers);
        // The same as the shift gave, but shorter: a block in a light row always moves row 3.
        lands[3] = covers[3].without(shift.rows[3]) | covers[4].without(shift.by_two) | covers[5];
        // The links go first, which leaves the compiler a few more registers.
        if problem == Problem::P19235 {
            for link in CELLS..BITS {
                self.update(link, &shift, block, lands);
            }
        }
        for cell in 0..CELLS {
            self.update(cell, &shift, block, lands);
        }
        if problem == Problem::P19235 {
            self.cascade(&mut points);
            // The compiler drops all the work that led only to these.
            self.rows[0][CELLS..].fill(V::splat(self.cpu, 0));
        }
        points
    }

    /// Shifts one cell or link of every row, and adds the block's where that `lands`.
    #[inline(always)]
    fn update(&mut self, bit: usize, shift: &Shift<V>, block: Row<V>, lands: [V; 4]) {
        let (none, rows) = (self.none(), &mut self.rows);
        let column = [rows[0][bit], rows[1][bit], rows[2][bit], rows[3][bit], none, none];
        for (row, shifted) in shift.apply(column).into_iter().enumerate() {
            rows[row][bit] = shifted | block[bit] & lands[row];
        }
    }

    /// For each of the six rows, the lanes in which the block lands with a tile there.
    #[inline(always)]
    fn landing(&self, block: Row<V>, upright: V) -> [V; 6] {
        let (mut covers, mut stopped) = ([self.none(); 6], self.none());
        for row in (0..4).rev() {
            let cells = self.rows[row];
            let hit = cells[0] & block[0]
                | cells[1] & block[1]
                | cells[2] & block[2]
                | cells[3] & block[3];
            covers[row + 1] = hit.without(stopped);
            stopped = stopped | hit;
        }
        covers[0] = V::splat(self.cpu, 0xFF).without(stopped);
        for row in (1..6).rev() {
            covers[row] = covers[row] | covers[row - 1] & upright;
        }
        covers
    }

    /// A move that clears never pushes, and either way one row or two neighbours vanish. So one
    /// shift, of everything from the lowest such row up, does for both. That is all of 20061.
    #[inline(always)]
    fn clear_or_push(&self, block: Row<V>, covers: [V; 6]) -> (Shift<V>, Points<V>) {
        let mut full = [self.none(); 4];
        for row in 0..4 {
            full[row] = covers[row];
            for (&old, &new) in self.rows[row].iter().zip(&block[..CELLS]) {
                full[row] = full[row] & (old | new);
            }
        }
        let (even, odd) = (full[0] | full[2], full[1] | full[3]);
        let points = Points { ones: even ^ odd, twos: even & odd };
        // A block that reaches the light zone can have filled only row 3.
        let mut moves = covers[4].without(full[3]);
        let mut shift = Shift { rows: full, by_two: points.twos | covers[5] };
        for row in &mut shift.rows {
            moves = moves | *row;
            *row = moves;
        }
        (shift, points)
    }

    /// 19235's gravity. Where nothing was cleared, nothing here changes anything. Elsewhere at
    /// most three rows can move, and once the floor is cleared nothing is left to fall.
    #[inline(always)]
    fn cascade(&mut self, points: &mut Points<V>) {
        self.fall_from(1);
        self.fall_from(2);
        self.fall_from(1);
        // On uniform play, one step of 256 lanes in twelve has one that needs this. In the others,
        // row 1 has only just fallen, so nothing moves.
        if is_full(self.rows[1]).any() {
            self.took_branch = true;
            self.clear(1, points);
            self.fall_from(1);
        }
        self.clear(0, points);
    }

    /// Moves the blocks of `row` that have nothing under them down by one.
    #[inline(always)]
    fn fall_from(&mut self, row: usize) {
        let (blocks, below) = (self.rows[row], self.rows[row - 1]);
        let mut held = blocks;
        for cell in 0..CELLS {
            held[cell] = blocks[cell] & below[cell];
        }
        // Either half of a flat domino holds the other up.
        for left in 0..3 {
            let link = blocks[CELLS + left] & (below[left] | below[left + 1]);
            (held[left], held[left + 1]) = (held[left] | link, held[left + 1] | link);
            held[CELLS + left] = link;
        }
        self.rows[row] = held;
        for bit in 0..BITS {
            self.rows[row - 1][bit] = below[bit] | blocks[bit] ^ held[bit];
        }
    }

    /// Removes `row` where it is full, given that row 3 is empty there.
    #[inline(always)]
    fn clear(&mut self, row: usize, points: &mut Points<V>) {
        let full = is_full(self.rows[row]);
        *points = Points { ones: points.ones ^ full, twos: points.twos | points.ones & full };
        for at in row..3 {
            for bit in 0..BITS {
                let above = if at < 2 { self.rows[at + 1][bit] } else { self.none() };
                self.rows[at][bit] = self.rows[at][bit].without(full) | above & full;
            }
        }
    }

    #[inline(always)]
    fn none(&self) -> V {
        V::splat(self.cpu, 0)
    }
}

#[inline(always)]
fn is_full<V: Vector>(row: Row<V>) -> V {
    row[0] & row[1] & row[2] & row[3]
}

/// The lower row of each lane's block, from three bits of its move's index.
#[inline(always)]
fn lower_row<V: Vector>(all: V, odd: V, right: V, flat: V) -> Row<V> {
    let at = [all.without(odd | right), odd.without(right), right.without(odd), odd & right];
    let [left, middle, right] = [at[0] & flat, at[1] & flat, at[2] & flat];
    [at[0], at[1] | left, at[2] | middle, at[3] | right, left, middle, right]
}

/// How the rows move down in each lane.
struct Shift<V> {
    /// For each row, the lanes in which a higher one replaces it.
    rows: [V; 4],
    /// The lanes in which that is two rows higher, and not one.
    by_two: V,
}

impl<V: Vector> Shift<V> {
    #[inline(always)]
    fn apply(&self, column: [V; 6]) -> [V; 4] {
        let mut shifted = self.rows;
        for (row, moves) in self.rows.into_iter().enumerate() {
            shifted[row] = column[row].without(moves)
                | column[row + 1] & moves.without(self.by_two)
                | column[row + 2] & (moves & self.by_two);
        }
        shifted
    }
}
