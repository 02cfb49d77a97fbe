//! The game's nouns: values that are valid by construction.

mod answer;
#[cfg(feature = "arbitrary")]
mod arbitrary;
mod block;
mod moves;
mod problem;
mod side;
mod text;

pub use answer::Answer;
pub use block::{Block, BlockError};
pub use moves::{Move, Shape};
pub use problem::Problem;
pub use side::Side;
pub(crate) use text::named;
pub use text::{ParseError, by_name};

/// The most blocks that the judge gives.
pub const JUDGE_MAX_BLOCKS: usize = 10_000;
