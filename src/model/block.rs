//! A block on the red board.

use std::fmt;

use super::Move;

/// One of the 40 blocks that fit on the red board. Displays as `t x y`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Block {
    t: u8,
    x: u8,
    y: u8,
}

/// Why three numbers are not a [`Block`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BlockError {
    /// `t` is not 1, 2 or 3.
    #[error("the type t must be 1, 2 or 3")]
    Type,
    /// Part of the block is outside the red board.
    #[error("it is off the 4x4 red board (coordinates start at 0 and end at 3)")]
    OffBoard,
}

impl Block {
    /// Every block, ordered by `t`, `x` and `y`.
    pub const ALL: [Self; 40] = {
        let mut all = [Self { t: 1, x: 0, y: 0 }; 40];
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
    pub const fn new(t: u8, x: u8, y: u8) -> Result<Self, BlockError> {
        // Sums, as a branch on the type would be mispredicted on most inputs.
        let (last_x, last_y) = (x.saturating_add((t == 3) as u8), y.saturating_add((t == 2) as u8));
        if t < 1 || t > 3 {
            Err(BlockError::Type)
        } else if last_x | last_y > 3 {
            Err(BlockError::OffBoard)
        } else {
            Ok(Self { t, x, y })
        }
    }

    /// The type: 1, 2 or 3.
    pub const fn t(self) -> u8 {
        self.t
    }

    /// The row of the top left tile.
    pub const fn x(self) -> u8 {
        self.x
    }

    /// The column of the top left tile.
    pub const fn y(self) -> u8 {
        self.y
    }

    /// The block mirrored in the diagonal. Transposing an input swaps its lanes.
    #[must_use]
    pub const fn transposed(self) -> Self {
        let t = if self.t == 1 { 1 } else { 5 - self.t };
        Self { t, x: self.y, y: self.x }
    }

    /// What the block is to each lane.
    pub(crate) const fn moves(self) -> [Move; 2] {
        Move::of_block(self.t, self.x, self.y)
    }
}

impl fmt::Display for Block {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.t, self.x, self.y)
    }
}
