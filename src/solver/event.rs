//! What a solver reports while it works.

use crate::input::{Item, Note};
use crate::model::Answer;

/// The fewest blocks between two reports of progress, so that reporting costs next to nothing.
const PROGRESS_STEP: u64 = 1 << 18;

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

/// Turns the parser's items into events, for any engine.
pub struct Reporter<F> {
    report: F,
    count: u64,
    played: u64,
    promised: u64,
    reported: u64,
}

impl<F: FnMut(Event)> Reporter<F> {
    /// A reporter at the start of an input.
    pub fn new(report: F) -> Self {
        Self { report, count: 0, played: 0, promised: 0, reported: 0 }
    }

    /// Takes an item that the engine has dealt with.
    #[inline]
    pub fn take(&mut self, item: Item, answer: impl FnOnce() -> Answer) {
        match item {
            Item::Start(count) => (self.count, self.promised) = (count, self.played + count),
            Item::Block(_) => self.advance(1),
            Item::End => (self.report)(Event::Case { blocks: self.count, answer: answer() }),
            Item::Note(note) => (self.report)(Event::Note(note)),
        }
    }

    /// Reports that the input's first `bytes` will not be looked at again.
    pub fn consumed(&mut self, bytes: usize) {
        (self.report)(Event::Consumed { bytes });
    }

    /// Counts blocks as played.
    #[inline]
    pub fn advance(&mut self, blocks: u64) {
        self.played += blocks;
        if self.played - self.reported >= PROGRESS_STEP {
            self.reported = self.played;
            (self.report)(Event::Progress { played: self.played, promised: self.promised });
        }
    }
}
