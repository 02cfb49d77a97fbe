//! Which of a program's functions make which step, as seen where it plays rightly.
//!
//! This only guides the choice of what to quote. Nothing that a report says rests on it.

use std::collections::HashSet;

use itertools::Itertools;

use super::history::{Change, Step, meetings};
use crate::explain::Phase;
use crate::runner::program::Place;

/// What a program's functions are for, as seen from one lane.
#[derive(Default)]
pub struct Roles<'a> {
    /// The jobs in that lane.
    pub jobs: Jobs<'a>,
    /// Those in the other.
    pub other_jobs: Jobs<'a>,
    /// The functions that run while blocks are played, and not only at the end.
    pub in_play: HashSet<&'a str>,
}

impl Roles<'_> {
    /// Whether a function runs in play, but was never seen to make a step.
    pub fn is_helper(&self, function: &str) -> bool {
        self.in_play.contains(function)
            && !self.jobs.has_any(function)
            && !self.other_jobs.has_any(function)
    }
}

/// The calls, innermost first, that were seen to make a step rightly.
struct Job<'a> {
    step: Phase,
    calls: &'a [Place],
}

/// The jobs in one lane.
#[derive(Default)]
pub struct Jobs<'a>(Vec<Job<'a>>);

impl<'a> Jobs<'a> {
    /// Learns from the changes between one right board and the next.
    pub fn learn(&mut self, steps: &[Step], changes: &[Change<'a>]) {
        for pair in meetings(steps, changes).windows(2) {
            for step in &steps[pair[0].step + 1..=pair[1].step] {
                for change in &changes[pair[0].change + 1..=pair[1].change] {
                    let is_known = self.calls_of(step.kind).any(|calls| calls == change.calls);
                    if !is_known && !change.calls.is_empty() {
                        log::debug!("{:?} is made by {:?}", step.kind, change.calls);
                        self.0.push(Job { step: step.kind, calls: change.calls });
                    }
                }
            }
        }
    }

    /// Each chain of calls that made a step.
    pub fn calls_of(&self, step: Phase) -> impl Iterator<Item = &'a [Place]> {
        self.0.iter().filter(move |job| job.step == step).map(|job| job.calls)
    }

    /// Whether a function took part in any step.
    fn has_any(&self, function: &str) -> bool {
        self.0.iter().flat_map(|job| job.calls).any(|call| call.function == function)
    }

    /// Whether a function itself wrote to the lane in any step.
    pub fn writes(&self, function: &str) -> bool {
        self.0.iter().any(|job| job.calls[0].function == function)
    }

    /// Whether the functions of these calls, from whichever lines, were on the way to any step.
    pub fn has_chain(&self, calls: &[Place]) -> bool {
        // A lambda has the name of the function that it is in.
        let calls = calls.iter().dedup_by(|one, other| one.function == other.function);
        let calls: Vec<Place> = calls.cloned().collect();
        self.0.iter().any(|job| shared_callers(job.calls, &calls) == calls.len())
    }

    /// The one step that these very calls were seen to make, or else that their functions led to.
    pub fn step_of(&self, calls: &[Place]) -> Option<Phase> {
        let only_step = |is_like: &dyn Fn(&[Place]) -> bool| {
            let jobs = self.0.iter().filter(|job| is_like(job.calls));
            jobs.map(|job| job.step).all_equal_value().ok()
        };
        let has_same_functions = |other: &[Place]| shared_callers(other, calls) == calls.len();
        only_step(&|other| other == calls).or_else(|| {
            // With only one step known, its function may be meant to make them all.
            let knows_another = |step: Phase| self.0.iter().any(|job| job.step != step);
            only_step(&has_same_functions)
                .filter(|&step| knows_another(step) && self.own_calls(calls, Some(step)) > 0)
        })
    }

    /// How many of the innermost `calls` serve only `step`. The others also lead to another step,
    /// as `main` does to all.
    ///
    /// | The push is made by | The clear by | The push's own |
    /// | --- | --- | --- |
    /// | `shift`, `push`, `play`, `main` | `shift`, `clear`, `play`, `main` | `shift`, `push` |
    /// | `play`, `main` | `play`, `main` | None |
    pub fn own_calls(&self, calls: &[Place], step: Option<Phase>) -> usize {
        let others = self.0.iter().filter(|job| Some(job.step) != step);
        let shared = others.map(|job| shared_callers(job.calls, calls)).max();
        // `main` is never a step's own, even if no other step was seen.
        calls.len().saturating_sub(shared.unwrap_or(0).max(1))
    }
}

/// How many functions two chains of calls have in common, from `main` on.
fn shared_callers(one: &[Place], other: &[Place]) -> usize {
    let from_main = one.iter().rev().zip(other.iter().rev());
    from_main.take_while(|(one, other)| one.function == other.function).count()
}
