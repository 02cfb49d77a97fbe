//! What the judge asks for.

use std::fmt;

/// The two numbers that a solution prints. Displays as the judge's two lines.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Answer {
    /// The rows cleared in both lanes.
    pub score: u64,
    /// The tiles left in both lanes.
    pub tiles: u32,
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\n{}", self.score, self.tiles)
    }
}
