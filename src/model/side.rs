//! The two lanes.

use std::ops::{Index, IndexMut};

/// One of the two lanes. Displays as `green` or `blue`. It indexes any pair: green first, then blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// The lane below the red board.
    Green,
    /// The lane to the right of the red board.
    Blue,
}

impl Side {
    /// Both lanes.
    pub const ALL: [Self; 2] = [Self::Green, Self::Blue];

    /// The lane that this is not.
    #[must_use]
    pub fn other(self) -> Self {
        [Self::Blue, Self::Green][self]
    }
}

impl<T> Index<Side> for [T; 2] {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self[side as usize]
    }
}

impl<T> IndexMut<Side> for [T; 2] {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self[side as usize]
    }
}
