//! A block on the red board.

use super::{Move, Shape, Side};

/// One of the 40 blocks that fit on the red board. Displays as `t x y`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[repr(transparent)]
pub struct Block(
    /// The index of its move in blue, and below that in green: four bits each.
    u8,
);

/// Why three numbers are not a [`Block`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BlockError {
    /// `t` is not 1, 2 or 3.
    #[error("the type t must be 1, 2 or 3")]
    Type,
    /// Part of the block is outside the red board.
    #[error(
        "a tile of it is off the 4x4 red board (coordinates start at 0, and a domino's second tile, \
         at y + 1 for type 2 or x + 1 for type 3, must fit too)"
    )]
    OffBoard,
}

impl Block {
    /// Every block, ordered by `t`, `x` and `y`.
    pub const ALL: [Self; 40] = {
        let mut all = [Self(0); 40];
        let (mut found, mut code) = (0, 0);
        while code < 64 {
            if let Ok(block) = Self::new(code / 16, code / 4 % 4, code % 4) {
                all[found] = block;
                found += 1;
            }
            code += 1;
        }
        all
    };

    /// The block of type `t` at row `x` and column `y`, both counted from 0.
    ///
    /// Type 1 is a single tile. Type 2 also covers `(x, y + 1)`, and type 3 `(x + 1, y)`.
    ///
    /// # Errors
    ///
    /// If there is no such type, or the block does not fit on the board.
    #[inline]
    pub const fn new(t: u8, x: u8, y: u8) -> Result<Self, BlockError> {
        // Tables, as a branch on the type would be mispredicted on most inputs. Blue is green
        // transposed: it reads `x`, and the dominoes swap shapes.
        const FLAT: u8 = 4 * Shape::Flat as u8;
        const UPRIGHT: u8 = 4 * Shape::Upright as u8;
        const FIRST_MOVES: [u8; 3] = [0, UPRIGHT << 4 | FLAT, FLAT << 4 | UPRIGHT];
        // How much further than `x` and `y` the block reaches.
        const REACHES: [u8; 3] = [0x00, 0x01, 0x10];
        let (kind, columns) = (t.wrapping_sub(1) as usize, x << 4 | y);
        if kind >= 3 {
            Err(BlockError::Type)
        } else if x | y > 3 || (columns + REACHES[kind]) & 0x44 != 0 {
            Err(BlockError::OffBoard)
        } else {
            Ok(Self(FIRST_MOVES[kind] | columns))
        }
    }

    /// The type: 1, 2 or 3.
    pub const fn t(self) -> u8 {
        1 + (self.0 >> 6)
    }

    /// The row of the top left tile.
    pub const fn x(self) -> u8 {
        self.0 >> 4 & 3
    }

    /// The column of the top left tile.
    pub const fn y(self) -> u8 {
        self.0 & 3
    }

    /// The block mirrored in the diagonal. Transposing an input swaps its lanes.
    #[must_use]
    pub const fn transposed(self) -> Self {
        Self(self.0.rotate_left(4))
    }

    /// What the block is to each lane. Index the result by [`Side`].
    ///
    /// ```
    /// use monomino::{Block, Side};
    ///
    /// let moves = Block::new(2, 3, 1)?.moves();
    /// assert_eq!(moves[Side::Green].to_string(), "flat 1");
    /// assert_eq!(moves[Side::Blue].to_string(), "upright 3");
    /// # Ok::<(), monomino::BlockError>(())
    /// ```
    #[inline]
    pub const fn moves(self) -> [Move; 2] {
        [Move(self.0 & 0xF), Move(self.0 >> 4)]
    }
}

impl Move {
    /// The three or four blocks that are this move to one lane. They differ in the other lane.
    #[inline]
    pub fn blocks(self, side: Side) -> impl Iterator<Item = Block> + Clone {
        let (t, column) = ([1, 3, 2][self.shape() as usize], self.column());
        let in_green = (0..4).filter_map(move |x| Block::new(t, x, column).ok());
        in_green.map(move |block| if side == Side::Green { block } else { block.transposed() })
    }

    /// The first of [`Move::blocks`]: enough to turn one lane's moves into an input.
    pub fn block(self, side: Side) -> Block {
        self.blocks(side).next().expect("every move comes from some block")
    }
}
