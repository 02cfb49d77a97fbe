//! Which part of a file each job reads, when threads share it.

use std::collections::VecDeque;
use std::sync::{Mutex, PoisonError};

use super::Tuning;
use super::chunk::Extent;

/// Jobs follow each other with no gap. How long each is depends on what has been committed by the
/// time that it is first asked for.
pub struct Schedule {
    tuning: Tuning,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// The first job that is not finished.
    first: usize,
    /// The offset and the extent of each job from that one on, as far as they have been asked for.
    jobs: VecDeque<(u64, Extent)>,
    /// Where the next job will start.
    next: u64,
    /// The current case cannot end before this offset.
    sure_until: u64,
}

impl Schedule {
    /// The start of a file.
    pub fn new(tuning: Tuning) -> Self {
        Self { tuning, state: Mutex::default() }
    }

    /// The offset and the extent of a job that is not finished.
    pub fn of(&self, job: usize) -> (u64, Extent) {
        let mut state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        while state.first + state.jobs.len() <= job {
            let offset = state.next;
            let extent =
                Extent::within(offset, state.sure_until.saturating_sub(offset), self.tuning);
            state.jobs.push_back((offset, extent));
            state.next += extent.bytes() as u64;
        }
        state.jobs[job - state.first]
    }

    /// Records that a job is committed, and how far the current case is now sure to go on.
    pub fn finish(&self, job: usize, sure_until: u64) {
        let mut state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        state.jobs.pop_front();
        (state.first, state.sure_until) = (job + 1, sure_until);
    }
}
