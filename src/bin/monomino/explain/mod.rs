//! Why a solution fails.

mod board;
pub mod diagnose;
mod experiments;
pub mod frames;
mod hints;
mod mistakes;
mod naming;
mod neighbours;
pub mod phase;
pub mod review;
#[cfg(test)]
mod tests;

pub use board::{Blame, Board, Cells, Divergence, NoBoard};
pub use diagnose::{Diagnosis, Failure};
pub use experiments::{Candidate, Explanation, Lanes, Trigger};
pub use hints::Hint;
pub use naming::Named;
