//! Where in a solution a fault can lie: in which phase, and in which lane.

use std::fmt;

use monomino::Side;

/// A part of a solution's work. The first four make up a block's turn. Displays as its name in
/// lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Landing a block.
    Drop,
    /// Finding and scoring full rows. A fault in 20061's shift counts here.
    Clear,
    /// Moving down what was above them. A fault in the rows that this fills counts here.
    Fall,
    /// Emptying the light zone.
    Push,
    /// Counting the tiles left.
    Count,
    /// Telling one block from another.
    Ids,
    /// Coping with a long input.
    Size,
    /// Printing.
    Output,
}

impl fmt::Display for Phase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(
            ["drop", "clear", "fall", "push", "count", "ids", "size", "output"][*self as usize],
        )
    }
}

/// Where a fault is. Displays as `green`, `blue` or `both`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lanes {
    /// In one lane.
    Only(Side),
    /// In both.
    Both,
}

impl fmt::Display for Lanes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Only(side) => side.fmt(f),
            Self::Both => f.write_str("both"),
        }
    }
}
