//! A block as one lane sees it.

/// How a block lies in a lane.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    /// One tile.
    Single,
    /// A domino that points along the lane.
    Upright,
    /// A domino that lies across the lane.
    Flat,
}

/// One of the 11 things that can enter a lane: a shape at its leftmost column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Move(u8);

impl Move {
    /// How many moves there are. A flat domino has three places, the others four.
    pub const COUNT: usize = 11;

    /// Every move, in order of [`Move::index`].
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    /// What the valid block `t x y` is to the green lane, and to the blue.
    pub const fn of_block(t: u8, x: u8, y: u8) -> [Self; 2] {
        // Blue is green transposed: it reads `x`, and the dominoes swap shapes.
        const SHAPES: [[Shape; 2]; 3] =
            [[Shape::Single; 2], [Shape::Flat, Shape::Upright], [Shape::Upright, Shape::Flat]];
        let [green, blue] = SHAPES[t as usize - 1];
        [Self(4 * green as u8 + y), Self(4 * blue as u8 + x)]
    }

    /// Four times the shape's position in [`Shape`], plus the column.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// How the block lies.
    pub const fn shape(self) -> Shape {
        match self.0 / 4 {
            0 => Shape::Single,
            1 => Shape::Upright,
            _ => Shape::Flat,
        }
    }

    /// The leftmost column that the block covers.
    pub const fn column(self) -> u8 {
        self.0 % 4
    }
}
