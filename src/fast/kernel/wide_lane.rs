//! The packed lane turned on its side: 64 lanes at once, with no table and no branch.
//!
//! Each [`Bytes`] holds one row of every lane: four bits of cells, under three bits of links.
//! The loops of the packed lane are unrolled to their worst case, which is short. `verify`
//! checks this code on every transition, and with it each claim below about what cannot happen.

use std::array;

use super::bytes::{Bytes, WIDTH};
use crate::fast::cpu::Avx2;
use crate::lane::Lane;
use crate::model::Problem;

/// By move: the block's lower row. A flat domino has its link.
const LOWER_ROW: [u8; 16] = [1, 2, 4, 8, 1, 2, 4, 8, 0x13, 0x26, 0x4C, 0, 0, 0, 0, 0];
/// By move: the mask of an upright domino.
const IS_UPRIGHT: [u8; 16] = [0, 0, 0, 0, 0xFF, 0xFF, 0xFF, 0xFF, 0, 0, 0, 0, 0, 0, 0, 0];
/// By cells: the mask of a full row.
const IS_FULL: [u8; 16] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xFF];
/// By cells: the links that would have one of them at either end.
const LINKS_TOUCHED: [u8; 16] = {
    let (mut links, mut cells) = ([0; 16], 0);
    while cells < 16 {
        links[cells as usize] = ((cells | cells >> 1) & 7) << 4;
        cells += 1;
    }
    links
};
/// Scaling by 3/16 turns each link into the two cells at its ends.
const LINKS_TO_CELLS: [u8; 16] = (0x3000_3000_3000_3000_3000_3000_3000_3000_u128).to_le_bytes();

const fn without_links(rows: [u8; 16]) -> [u8; 16] {
    (u128::from_le_bytes(rows) & u128::from_le_bytes([0xF; 16])).to_le_bytes()
}

/// 64 lanes at rest.
#[derive(Clone, Copy)]
pub struct WideLane {
    cpu: Avx2,
    /// From the floor up.
    rows: [Bytes; 4],
    /// What each lane has scored, up to 255.
    pub points: Bytes,
}

impl WideLane {
    /// 64 copies of a lane.
    #[inline(always)]
    pub fn splat(cpu: Avx2, lane: Lane) -> Self {
        let row = |row: usize| {
            (lane.cells() >> (4 * row) & 0xF | (lane.links() >> (4 * row) & 0xF) << 4) as u8
        };
        Self {
            cpu,
            rows: array::from_fn(|at| Bytes::splat(cpu, row(at))),
            points: Bytes::splat(cpu, 0),
        }
    }

    /// The cells and links of each lane, laid out as in the packed lane.
    #[inline(always)]
    pub fn to_bits(self) -> [u32; WIDTH] {
        let mut lanes = [0; WIDTH];
        for (at, row) in self.rows.into_iter().enumerate() {
            for (lane, byte) in lanes.iter_mut().zip(row.to_array().map(u32::from)) {
                *lane |= ((byte | byte << 12) & 0xF_000F) << (4 * at);
            }
        }
        lanes
    }

    /// Plays a move in every lane. `moves` holds their indices.
    #[inline(always)]
    pub fn step(&mut self, problem: Problem, moves: Bytes) {
        let board = self.dropped(problem, moves);
        self.clear_or_push(board);
        if problem == Problem::P19235 {
            self.cascade();
        }
    }

    /// All six rows, with the block landed.
    #[inline(always)]
    fn dropped(&self, problem: Problem, moves: Bytes) -> [Bytes; 6] {
        let blocks = match problem {
            Problem::P19235 => LOWER_ROW,
            Problem::P20061 => const { without_links(LOWER_ROW) },
        };
        let (block, upright) = (self.look_up(blocks, moves), self.look_up(IS_UPRIGHT, moves));
        let empty = Bytes::splat(self.cpu, 0);
        // `reaches[row]` is the block, in the lanes where it gets down to `row`.
        let mut reaches = [block; 5];
        for row in (0..4).rev() {
            reaches[row] = reaches[row + 1] & (self.rows[row] & block).equals(empty);
        }
        // A row gets a tile if the block reaches it, and its top does not pass through.
        let tile = |row: usize| reaches[row] ^ upright.select(reaches[row - 2], reaches[row - 1]);
        let [first, second, third, fourth] = self.rows;
        [
            first | reaches[0],
            second | reaches[1] ^ reaches[0].without(upright),
            third | tile(2),
            fourth | tile(3),
            tile(4),
            (block ^ reaches[3]) & upright,
        ]
    }

    /// A move that clears never pushes, and either way one row or two neighbours vanish. So one
    /// shift, of everything from the lowest such row up, does for both. That is all of 20061.
    #[inline(always)]
    fn clear_or_push(&mut self, board: [Bytes; 6]) {
        let empty = Bytes::splat(self.cpu, 0);
        let is_full = |row: usize| self.look_up(IS_FULL, board[row]);
        let full = [is_full(0), is_full(1), is_full(2), is_full(3)];
        // Each mask is -1, so this is the number of full rows, negated.
        let cleared = full[0] + full[1] + (full[2] + full[3]);
        self.points = self.points - cleared;
        let by_two =
            board[5].exceeds(empty) | cleared.equals(Bytes::splat(self.cpu, 2_u8.wrapping_neg()));
        // A block that reaches the light zone can have filled only row 3.
        let mut shifts = board[4].exceeds(empty).without(full[3]);
        for row in 0..4 {
            shifts = shifts | full[row];
            self.rows[row] =
                shifts.select(by_two.select(board[row + 2], board[row + 1]), board[row]);
        }
    }

    /// 19235's gravity. Where nothing was cleared, nothing here changes anything. Elsewhere at
    /// most three rows can move, and each further clear leaves one fewer.
    #[inline(always)]
    fn cascade(&mut self) {
        self.fall_from(1);
        self.fall_from(2);
        self.fall_from(1);
        self.clear(1, 2);
        self.clear(0, 2);
        self.fall_from(1);
        self.clear(0, 1);
    }

    /// Moves the blocks of `row` that have nothing under them down by one.
    #[inline(always)]
    fn fall_from(&mut self, row: usize) {
        let (blocks, below) = (self.rows[row], self.rows[row - 1]);
        let standing = blocks & below;
        let links = blocks & self.look_up(LINKS_TOUCHED, standing);
        let held = standing | links | links.scale_pairs(Bytes::repeat(self.cpu, LINKS_TO_CELLS));
        self.rows[row] = held;
        self.rows[row - 1] = below | blocks ^ held;
    }

    /// Removes `row` where it is full, given that no row above `top` holds a tile there.
    #[inline(always)]
    fn clear(&mut self, row: usize, top: usize) {
        let full = self.look_up(IS_FULL, self.rows[row]);
        self.points = self.points - full;
        for at in row..top {
            self.rows[at] = full.select(self.rows[at + 1], self.rows[at]);
        }
        self.rows[top] = self.rows[top].without(full);
    }

    #[inline(always)]
    fn look_up(&self, table: [u8; 16], indices: Bytes) -> Bytes {
        Bytes::repeat(self.cpu, table).look_up(indices)
    }
}
