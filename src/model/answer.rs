//! What the judge asks for.

/// The two numbers that a solution prints. Displays as the judge's two lines.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Answer {
    /// The rows cleared in both lanes.
    pub score: u64,
    /// The tiles left in both lanes.
    pub tiles: u32,
}
