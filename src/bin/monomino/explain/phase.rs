//! Where in a solution a fault can lie: in which phase, and in which lane.

use std::fmt;

use monomino::Side;

/// A part of a solution's work. The first four make up a block's turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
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

/// Where a fault is. Displays as `green`, `blue` or `both`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Lanes {
    /// In one lane.
    Only(Side),
    /// In both.
    Both,
}

impl fmt::Display for Lanes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Self::Only(side) = self { side.fmt(f) } else { f.write_str("both") }
    }
}
