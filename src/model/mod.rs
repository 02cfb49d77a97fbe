//! The game's nouns: values that are valid by construction.

mod answer;
mod block;
mod moves;
mod problem;
mod side;

pub use answer::Answer;
pub use block::{Block, BlockError};
pub use moves::Move;
#[cfg(test)]
pub use moves::Shape;
pub use problem::Problem;
pub use side::Side;

/// The most blocks that the judge gives.
pub const JUDGE_MAX_BLOCKS: usize = 10_000;
