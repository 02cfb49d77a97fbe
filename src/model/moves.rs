//! A block as one lane sees it.

/// How a block lies in a lane. Displays as its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    /// One tile.
    Single,
    /// A domino that points along the lane.
    Upright,
    /// A domino that lies across the lane.
    Flat,
}

impl Shape {
    /// The three shapes.
    pub const ALL: [Self; 3] = [Self::Single, Self::Upright, Self::Flat];
}

/// One of the 11 things that can enter a lane: a shape at its leftmost column.
/// Displays as both, such as `flat 2`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[repr(transparent)]
pub struct Move(pub(super) u8);

impl Move {
    /// Every move, by shape and then by column. A flat domino has three places, the others four.
    pub const ALL: [Self; 11] = {
        let (mut all, mut index) = ([Self(0); 11], 0);
        while index < all.len() {
            all[index] = Self(index as u8);
            index += 1;
        }
        all
    };

    /// The move of `shape` at `column`, counted from 0, if it fits in the lane.
    pub const fn new(shape: Shape, column: u8) -> Option<Self> {
        let places = if matches!(shape, Shape::Flat) { 3 } else { 4 };
        if column < places { Some(Self(4 * shape as u8 + column)) } else { None }
    }

    /// Its place in [`Move::ALL`]: four times the shape's in [`Shape::ALL`], plus the column.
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
