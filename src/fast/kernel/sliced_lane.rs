//! The packed lane as a circuit: 256 lanes at once, with no table and no branch.
//!
//! Each bit of the packed lane becomes a [`Plane`], which holds that bit of every lane. The
//! packed lane's loops are unrolled to their worst case, which is short. `verify` checks this
//! code on every transition, and with it each claim below about what cannot happen.

use super::plane::Plane;
use crate::fast::cpu::Avx2;
use crate::model::Problem;

/// A row of every lane: four cells, then the three links between them.
type Row = [Plane; 7];
/// Where the links start in a [`Row`].
const LINKS: usize = 4;

/// What each lane scored in a move, in binary.
pub struct Points {
    /// The low bit.
    pub ones: Plane,
    /// The high bit. No move scores more than 3.
    pub twos: Plane,
}

/// 256 lanes at rest. The floor's links are not kept, as nothing there can fall.
#[derive(Clone, Copy)]
pub struct SlicedLane {
    cpu: Avx2,
    /// From the floor up.
    rows: [Row; 4],
}

impl SlicedLane {
    /// Copies of the packed lane with these bits.
    #[inline(always)]
    pub fn splat(cpu: Avx2, bits: u32) -> Self {
        let none = Plane::splat(cpu, 0);
        let mut rows = [[none; 7]; 4];
        for (plane, bit) in rows.as_flattened_mut().iter_mut().zip(PACKED_BITS) {
            *plane = Plane::splat(cpu, if bits >> bit & 1 == 1 { 0xFF } else { 0 });
        }
        Self { cpu, rows }
    }

    #[inline(always)]
    fn none(&self) -> Plane {
        Plane::splat(self.cpu, 0)
    }

    /// Each plane, with the bit of the packed lane that it stands for.
    #[inline(always)]
    pub fn planes(&self) -> impl Iterator<Item = (Plane, usize)> {
        self.rows.as_flattened().iter().copied().zip(PACKED_BITS)
    }

    /// Plays a move in every lane, given the four bits of its index.
    #[inline(always)]
    pub fn step(&mut self, problem: Problem, [odd, right, upright, flat]: [Plane; 4]) -> Points {
        let block = stamp(odd, right, flat);
        let covers = self.landing(block, upright);
        let (shift, mut points) = self.clear_or_push(block, covers);
        let lands = shift.apply(covers);
        for cell in 0..LINKS {
            self.update(cell, &shift, block[cell], lands);
        }
        if problem == Problem::P19235 {
            for link in LINKS..7 {
                self.update(link, &shift, block[link], lands);
                self.rows[0][link] = self.none();
            }
            self.cascade(&mut points);
            self.rows[0][LINKS..].fill(Plane::splat(self.cpu, 0));
        }
        points
    }

    /// Shifts one cell or link of every row, and adds the block's where that `lands`.
    #[inline(always)]
    fn update(&mut self, bit: usize, shift: &Shift, block: Plane, lands: [Plane; 4]) {
        let (none, rows) = (self.none(), &mut self.rows);
        let column = [rows[0][bit], rows[1][bit], rows[2][bit], rows[3][bit], none, none];
        for (row, shifted) in shift.apply(column).into_iter().enumerate() {
            rows[row][bit] = shifted | block & lands[row];
        }
    }

    /// For each of the six rows, the lanes in which the block lands with a tile there.
    #[inline(always)]
    fn landing(&self, block: Row, upright: Plane) -> [Plane; 6] {
        let (mut covers, mut stopped) = ([self.none(); 6], self.none());
        for row in (0..4).rev() {
            let cells = self.rows[row];
            let hit = (cells[0] & block[0] | cells[1] & block[1])
                | (cells[2] & block[2] | cells[3] & block[3]);
            covers[row + 1] = hit.without(stopped);
            stopped = stopped | hit;
        }
        covers[0] = !stopped;
        for row in (1..6).rev() {
            covers[row] = covers[row] | covers[row - 1] & upright;
        }
        covers
    }

    /// A move that clears never pushes, and either way one row or two neighbours vanish. So one
    /// shift, of everything from the lowest such row up, does for both. That is all of 20061.
    #[inline(always)]
    fn clear_or_push(&self, block: Row, covers: [Plane; 6]) -> (Shift, Points) {
        let mut full = [self.none(); 4];
        for row in 0..4 {
            let cells = self.rows[row];
            full[row] = covers[row]
                & ((cells[0] | block[0])
                    & (cells[1] | block[1])
                    & ((cells[2] | block[2]) & (cells[3] | block[3])));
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
    fn cascade(&mut self, points: &mut Points) {
        self.fall_from(1);
        self.fall_from(2);
        self.fall_from(1);
        // On uniform play, one step in twelve has a lane that needs this.
        if is_full(self.rows[1]).any() {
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
        for cell in 0..LINKS {
            held[cell] = blocks[cell] & below[cell];
        }
        // Either half of a flat domino holds the other up.
        for left in 0..3 {
            let link = blocks[LINKS + left] & (below[left] | below[left + 1]);
            (held[left], held[left + 1]) = (held[left] | link, held[left + 1] | link);
            held[LINKS + left] = link;
        }
        self.rows[row] = held;
        for bit in 0..7 {
            self.rows[row - 1][bit] = below[bit] | blocks[bit] ^ held[bit];
        }
    }

    /// Removes `row` where it is full, given that row 3 is empty there.
    #[inline(always)]
    fn clear(&mut self, row: usize, points: &mut Points) {
        let full = is_full(self.rows[row]);
        *points = Points { ones: points.ones ^ full, twos: points.twos | points.ones & full };
        for at in row..3 {
            for bit in 0..7 {
                let above = if at < 2 { self.rows[at + 1][bit] } else { self.none() };
                self.rows[at][bit] = self.rows[at][bit].without(full) | above & full;
            }
        }
    }
}

/// The bit of the packed lane that each plane stands for, row by row.
const PACKED_BITS: [usize; 28] = {
    let (mut bits, mut at) = ([0; 28], 0);
    while at < bits.len() {
        bits[at] = 4 * (at / 7) + if at % 7 < LINKS { at % 7 } else { 16 + at % 7 - LINKS };
        at += 1;
    }
    bits
};

#[inline(always)]
fn is_full(row: Row) -> Plane {
    row[0] & row[1] & (row[2] & row[3])
}

/// The lower row of each lane's block, from three bits of its move's index.
#[inline(always)]
fn stamp(odd: Plane, right: Plane, flat: Plane) -> Row {
    let at = [!(odd | right), odd.without(right), right.without(odd), odd & right];
    let [left, middle, right] = [at[0] & flat, at[1] & flat, at[2] & flat];
    [at[0], at[1] | left, at[2] | middle, at[3] | right, left, middle, right]
}

/// How the rows move down in each lane.
struct Shift {
    /// For each row, the lanes in which a higher one replaces it.
    rows: [Plane; 4],
    /// The lanes in which that is two rows higher, and not one.
    by_two: Plane,
}

impl Shift {
    #[inline(always)]
    fn apply(&self, column: [Plane; 6]) -> [Plane; 4] {
        let mut shifted = self.rows;
        for (row, moves) in self.rows.into_iter().enumerate() {
            shifted[row] = column[row].without(moves)
                | column[row + 1] & moves.without(self.by_two)
                | column[row + 2] & (moves & self.by_two);
        }
        shifted
    }
}
