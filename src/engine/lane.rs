//! The packed lane: the whole game as mask operations on one `u32`.

use crate::model::{Move, Problem};

/// The bits in a row.
const ROW: u32 = 4;
/// The cells of row 0.
const FLOOR: u32 = 0xF;
/// The cells of column 0.
const LEFT_COLUMN: u32 = 0x11_1111;
/// The bits in the four rows that can hold tiles at rest.
const RESTING: u32 = 4 * ROW;

/// A block in the bottom left corner, and the columns that it falls through.
#[derive(Clone, Copy)]
struct Masks {
    cells: u32,
    links: u32,
    columns: u32,
}

/// By shape. A `match` would become a branch, which random input defeats.
const MASKS: [Masks; 3] = [
    Masks { cells: 0x01, links: 0, columns: LEFT_COLUMN }, // single
    Masks { cells: 0x11, links: 0, columns: LEFT_COLUMN }, // upright
    Masks { cells: 0x03, links: 1, columns: LEFT_COLUMN * 3 }, // flat
];

/// One lane between moves, packed into a `u32`: the bitboard.
///
/// A row is four bits, and the floor is the lowest row. So `>> 4` moves a tile down, and `<< 1`
/// moves it right. A *cell* bit is set where there is a tile. A *link* bit is set where that tile
/// is the left half of a flat domino.
///
/// ```text
///               cells           links
/// column    0  1  2  3      0  1  2  3
/// row 3    12 13 14 15     28 29 30  -      . . . .
/// row 2     8  9 10 11     24 25 26  -      . . . .
/// row 1     4  5  6  7     20 21 22  -      < > . .   this lane has
/// row 0     0  1  2  3     16 17 18  -      # . . .   the bits 0x0010_0031
/// ```
///
/// The light zone, rows 4 and 5, is empty between moves, so it needs no bits.
/// A lane displays as its four rows: `#` is a tile, and `<>` a linked domino.
///
/// ```
/// use monomino::{Lane, Problem};
///
/// let (lane, _) = Lane::EMPTY.step(Problem::P19235, "single 0".parse()?);
/// let (lane, points) = lane.step(Problem::P19235, "flat 0".parse()?);
/// assert_eq!((lane.bits(), lane.tiles(), points), (0x0010_0031, 3, 0));
/// assert_eq!(lane.to_string(), "....\n....\n<>..\n#...");
/// # Ok::<(), monomino::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Lane(pub(crate) u32);

impl Lane {
    /// The lane before the first block.
    pub const EMPTY: Self = Self(0);

    /// The whole lane: the cells in the low half, and the links in the high.
    pub const fn bits(self) -> u32 {
        self.0
    }

    /// The cells that hold a tile.
    pub const fn cells(self) -> u16 {
        self.0 as u16
    }

    /// The cells joined to the one on their right, as the left half of a flat domino is.
    ///
    /// An upright domino needs no link: it behaves exactly as two single tiles.
    /// Nor does anything in 20061, where only whole rows move.
    pub const fn links(self) -> u16 {
        (self.0 >> RESTING) as u16
    }

    /// How many tiles the lane holds.
    pub const fn tiles(self) -> u32 {
        self.cells().count_ones()
    }

    /// Plays one move, and returns the new lane and the points scored.
    ///
    /// Keep to one `problem` for a lane and all that follow from it.
    #[inline(always)]
    #[must_use]
    pub fn step(self, problem: Problem, mv: Move) -> (Self, u32) {
        let mut board = Board { cells: self.cells().into(), links: self.links().into() };
        board.drop_block(mv);
        let points = match problem {
            Problem::P19235 => board.clear_with_gravity(),
            Problem::P20061 => board.clear_by_shifting(),
        };
        board.push();
        (Self(board.cells | board.links << RESTING), points)
    }
}

/// A lane during a move, with all six rows.
struct Board {
    cells: u32,
    links: u32,
}

impl Board {
    /// Lands a block just above the highest tile in its columns.
    #[inline]
    fn drop_block(&mut self, mv: Move) {
        let Masks { cells, links, columns } = MASKS[mv.shape() as usize];
        let obstacles = self.cells & columns << mv.column();
        // The highest bit, once the obstacles are raised a row and the floor is added to them.
        let row = (obstacles << ROW | 1).ilog2() / ROW;
        let place = row * ROW + u32::from(mv.column());
        self.cells |= cells << place;
        self.links |= links << place;
    }

    /// The cells of every full row.
    #[inline]
    fn full_rows(&self) -> u32 {
        let pairs = self.cells & self.cells >> 1;
        (pairs & pairs >> 2 & LEFT_COLUMN) * FLOOR
    }

    /// 20061: removes the full rows, and moves the rows above them down whole.
    #[inline]
    fn clear_by_shifting(&mut self) -> u32 {
        // One block fills them all, so full rows are neighbours and one shift closes the gap.
        let full = self.full_rows();
        let points = u32::from(full != 0) + u32::from(full & full >> ROW != 0);
        let below = full.wrapping_sub(1) & !full;
        self.cells = self.cells & below | self.cells >> (points * ROW) & !below;
        self.links = 0;
        points
    }

    /// 19235: removes the full rows and lets blocks fall, until no row is full.
    #[inline]
    fn clear_with_gravity(&mut self) -> u32 {
        let mut points = 0;
        loop {
            let full = self.full_rows();
            if full == 0 {
                return points;
            }
            points += full.count_ones() / ROW;
            self.cells &= !full;
            self.links &= !full;
            while self.fall_one_row() {}
        }
    }

    /// Moves every block with nothing under it down a row, and says whether there was one.
    #[inline]
    fn fall_one_row(&mut self) -> bool {
        let standing = self.cells & (self.cells << ROW | FLOOR);
        // Either half of a flat domino holds the other up.
        let held = standing | (standing & self.links) << 1 | standing >> 1 & self.links;
        let falling = self.cells & !held;
        self.cells = held | falling >> ROW;
        self.links = self.links & held | (self.links & falling) >> ROW;
        falling != 0
    }

    /// Moves everything down until the light zone is empty. What passes the floor is gone.
    #[inline]
    fn push(&mut self) {
        let light = self.cells >> RESTING;
        let rows = u32::from(light != 0) + u32::from(light > FLOOR);
        self.cells >>= rows * ROW;
        self.links >>= rows * ROW;
    }
}

#[cfg(test)]
mod tests;
