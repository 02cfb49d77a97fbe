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

/// A move's block on the floor, and the columns that it falls through.
#[derive(Clone, Copy)]
struct Masks {
    cells: u32,
    links: u32,
    columns: u32,
    /// The bits in the rows that it covers.
    height: u32,
}

/// By move. A `match` on the shape would become a branch, which random input defeats.
const MASKS: [Masks; 11] = {
    let single = Masks { cells: 0x01, links: 0, columns: LEFT_COLUMN, height: ROW };
    let upright = Masks { cells: 0x11, height: 2 * ROW, ..single };
    let flat = Masks { cells: 0x03, links: 1, columns: LEFT_COLUMN * 3, ..single };
    let (mut all, mut index) = ([single; 11], 0);
    while index < all.len() {
        let (shape, column) = ([single, upright, flat][index / 4], index % 4);
        let (cells, links) = (shape.cells << column, shape.links << column);
        all[index] = Masks { cells, links, columns: shape.columns << column, ..shape };
        index += 1;
    }
    all
};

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
        let top = board.drop_block(mv);
        // A move that clears takes its own block out of the light zone, so it never pushes.
        let points = if board.full_rows() == 0 {
            board.move_down(top.saturating_sub(RESTING), 0);
            0
        } else {
            board.clear(problem)
        };
        let links = if problem == Problem::P19235 { board.links } else { 0 };
        (Self(board.cells | links << RESTING), points)
    }

    /// Whether any block has nothing under it.
    #[allow(dead_code, reason = "the build script, which includes this file, parses no pictures")]
    pub(super) fn can_fall(self) -> bool {
        Board { cells: self.cells().into(), links: self.links().into() }.fall_one_row()
    }
}

/// A lane during a move, with all six rows.
struct Board {
    cells: u32,
    links: u32,
}

impl Board {
    /// Lands a block just above the highest tile in its columns. Returns the bit above its top row.
    #[inline(always)]
    fn drop_block(&mut self, mv: Move) -> u32 {
        let Masks { cells, links, columns, height } = MASKS[mv.index()];
        let obstacles = self.cells & columns;
        // The rows up to the highest obstacle. Counting leading zeros is slower on many CPUs.
        let reaches = |row: u32| u32::from(obstacles >= 1 << (row * ROW));
        let place = ROW * (reaches(0) + reaches(1) + reaches(2) + reaches(3));
        self.cells |= cells << place;
        self.links |= links << place;
        place + height
    }

    /// The leftmost cell of every full row.
    #[inline(always)]
    fn full_rows(&self) -> u32 {
        let pairs = self.cells & self.cells >> 1;
        pairs & pairs >> 2 & LEFT_COLUMN
    }

    /// Removes full rows until there are none, and returns how many that was.
    #[inline(always)]
    fn clear(&mut self, problem: Problem) -> u32 {
        let mut points = 0;
        loop {
            // At most two rows are full at once, and they are neighbours.
            let full = self.full_rows();
            let rows = 1 + u32::from(full & full >> ROW != 0);
            self.move_down(rows * ROW, (full - 1) & !full);
            points += rows;
            if problem == Problem::P20061 {
                return points;
            }
            while self.fall_one_row() {}
            if self.full_rows() == 0 {
                return points;
            }
        }
    }

    /// Moves all but the bits that `stay` down. What would land on those, or pass the floor, is gone.
    #[inline(always)]
    fn move_down(&mut self, bits: u32, stay: u32) {
        self.cells = self.cells & stay | self.cells >> bits & !stay;
        self.links = self.links & stay | self.links >> bits & !stay;
    }

    /// Moves every block with nothing under it down a row, and says whether there was one.
    #[inline(always)]
    fn fall_one_row(&mut self) -> bool {
        let standing = self.cells & (self.cells << ROW | FLOOR);
        // Either half of a flat domino holds the other up.
        let held = standing | (standing & self.links) << 1 | standing >> 1 & self.links;
        let falling = self.cells & !held;
        self.cells = held | falling >> ROW;
        self.links = self.links & held | (self.links & falling) >> ROW;
        falling != 0
    }
}

#[cfg(test)]
mod tests;
