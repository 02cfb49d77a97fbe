//! What a solver reports while it works.

use crate::input::Note;
use crate::model::Answer;

/// Something that a [`Solver`](crate::Solver) has found, in the order of the input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A case was solved.
    #[non_exhaustive]
    Case {
        /// The blocks in it.
        blocks: u64,
        /// Its answer.
        answer: Answer,
    },
    /// Something was skipped.
    Note(Note),
    /// Work goes on. How often this is sent is not fixed.
    #[non_exhaustive]
    Progress {
        /// The blocks played, in all cases so far.
        played: u64,
        /// The sum of those cases' counts.
        promised: u64,
    },
    /// [`Solver::solve_bytes`](crate::Solver::solve_bytes) is done with the start of its input, so
    /// whoever mapped that from a file may release it. This is sent at least every 4 MiB, but only
    /// by the fastest engine, and not for UTF-16.
    #[non_exhaustive]
    Consumed {
        /// How many bytes will not be looked at again.
        bytes: usize,
    },
}
