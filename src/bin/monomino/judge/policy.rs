//! How runs are made. A policy is fixed for as long as a harness works under it.

use std::time::{Duration, Instant};

use super::Trial;

/// The time limit for a program that has finished no run, so that nothing tells how long one takes.
/// Every language starts within it.
pub const BLIND_TIMEOUT: Duration = Duration::from_millis(250);

/// How long a run may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// The user's limit. Passing it is a verdict.
    Real,
    /// At most this long, so that an endless loop costs an experiment little. Passing it proves nothing.
    Short(Duration),
}

impl Limit {
    /// Four times what the subject took to finish a like input, and three of the system's time slices.
    pub fn for_runs_like(trial: &Trial) -> Self {
        Self::Short(4 * trial.run.usage.charged + Duration::from_millis(30))
    }
}

/// What warm runs are used for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WarmRuns {
    /// Nothing.
    Unused,
    /// Passing an input. Any other outcome is judged by a fresh process.
    OnlyPass,
    /// Failing one too, which is enough for an experiment once the verdict stands.
    Trusted,
}

/// How runs are made.
#[derive(Clone, Copy, Debug)]
pub struct Policy {
    /// How many may go on at once.
    pub jobs: usize,
    /// How long each may take.
    pub limit: Limit,
    /// What warm ones are used for.
    pub warm_runs: WarmRuns,
    /// When to start no more.
    pub deadline: Option<Instant>,
}

/// Whether there is a deadline, and it has come.
pub fn is_past(deadline: Option<Instant>) -> bool {
    deadline.is_some_and(|deadline| deadline <= Instant::now())
}
