//! Which of the functions that ran bear on a wrong step.
//!
//! The line that writes a wrong tile is seldom wrong itself, and often there is no such line. So
//! whole functions are quoted, and only those that ran after the lane was last right. Say that a
//! push is due, and that these run:
//!
//! | Function | Called by | Quoted? |
//! | --- | --- | --- |
//! | `light_rows` | `play` | Yes: it writes nothing, so it may have decided what happens. |
//! | `shift` | `push` | Yes, first: it changes the lane. |
//! | `push` | `play` | Yes: it serves only this step. |
//! | `play` | `main` | Yes: it may have called too little, too much or too soon. |
//! | `drop` | `play` | No: it makes another step. |
//! | `main` | | Only the line of its call. |

use super::history::Change;
use super::jobs::{Jobs, Roles};
use crate::explain::Phase;
use crate::runner::program::Place;

/// The most helpers that are quoted. Those that ran further from the fault seldom hold it.
const MAX_HELPERS: usize = 2;

/// The code around a fault.
#[derive(Clone, Debug, Default)]
pub struct Trail {
    /// A line in each function that is to be quoted, the likeliest first. In a function that is too
    /// long for that, each stands for the loop around it.
    pub functions: Vec<Place>,
    /// The calls that were running, innermost first.
    pub calls: Vec<Place>,
}

/// What a program did after its lane was last right.
pub struct Window<'a> {
    /// The lane's changes, from the one that left it right for the last time.
    pub changes: &'a [Change<'a>],
    /// The step that it should then have made, or that it made once too often.
    pub step: Option<Phase>,
    /// What its functions are for.
    pub roles: &'a Roles<'a>,
}

impl Window<'_> {
    /// The code to quote, given the change that was seen to make the lane wrong, if any was.
    pub fn trail(&self, wrong_write: Option<&Change>) -> Trail {
        let written = wrong_write.or(self.changes.get(1)).map(|change| change.calls);
        let written = written.filter(|calls| !calls.is_empty());
        let usual = self.usual_calls(&self.roles.jobs, written);
        let usual = usual.or(self.writer_with_new_callers()).or(self.shared_calls(written));
        let calls = written.or(usual).unwrap_or(self.calls_after_last_right());

        let mut own: Vec<&Place> = Vec::new();
        let mut callers: Vec<&Place> = Vec::new();
        // If a later step made the change, the fault is likelier in the one that made none.
        let is_later_step = written.is_some_and(|calls| self.is_another_step(calls));
        let chains = if is_later_step { [usual, written] } else { [Some(calls), usual] };
        for chain in chains.into_iter().flatten().filter(|chain| !chain.is_empty()) {
            let len = self.roles.jobs.own_calls(chain, self.step).max(1);
            own.extend(&chain[..len]);
            // Once the step's own function is seen at work, the rest of `main` has little to add.
            let is_main = len + 1 == chain.len();
            if !is_main || written.is_none() || is_later_step {
                callers.extend(chain.get(len));
            }
        }
        // One function may put a block down, and another slide it along.
        let later_writes = self.changes[1..].iter().map(|change| change.calls);
        let same_step = later_writes.take_while(|calls| !self.is_another_step(calls));
        own.extend(same_step.filter_map(|calls| calls.first()));

        let helpers = self.helpers(&own, calls);
        // If no function is known to make the step, one that seems to do nothing is meant to.
        let is_step_found = written.is_some() || usual.is_some();
        let parts = if is_step_found { [own, helpers, callers] } else { [helpers, own, callers] };
        let functions = parts.concat();
        Trail { functions: functions.into_iter().cloned().collect(), calls: calls.to_vec() }
    }

    /// Whether these calls are known to make some step other than this one.
    pub fn is_another_step(&self, calls: &[Place]) -> bool {
        self.roles.jobs.step_of(calls).is_some_and(|step| Some(step) != self.step)
    }

    /// Each line that ran, with its callers, in order.
    fn ran(&self) -> impl Iterator<Item = &[Place]> {
        self.changes.iter().flat_map(|change| change.then_ran.iter().copied())
    }

    /// The calls that make the step on other inputs, less any functions that did not run on this one.
    fn usual_calls<'a>(&self, jobs: &Jobs<'a>, written: Option<&[Place]>) -> Option<&'a [Place]> {
        let mut chains = jobs.calls_of(self.step?);
        let first = chains.next()?;
        let usual = chains.find(|&chain| Some(chain) == written).unwrap_or(first);
        let has_run = |call: &Place| self.ran().any(|ran| ran[0].function == call.function);
        Some(&usual[usual.iter().position(has_run)?..])
    }

    /// The calls that make the step in the other lane, if nothing else ran that could be meant to
    /// make it in this one. Then one function serves both.
    fn shared_calls(&self, written: Option<&[Place]>) -> Option<&[Place]> {
        let has_own =
            written.is_some() || !self.helpers(&[], self.calls_after_last_right()).is_empty();
        self.usual_calls(&self.roles.other_jobs, None).filter(|_| !has_own)
    }

    /// A function that writes to this lane, called in a way that was never seen to make a step
    /// rightly. That finds a step that is wrong on every input, and changes nothing on this one.
    fn writer_with_new_callers(&self) -> Option<&[Place]> {
        self.ran()
            .find(|ran| self.roles.jobs.writes(&ran[0].function) && !self.roles.jobs.has_chain(ran))
    }

    /// The calls of the last right change, from the function in which the turn went on.
    fn calls_after_last_right(&self) -> &[Place] {
        let calls = self.changes[0].calls;
        &calls[self.roles.jobs.own_calls(calls, self.roles.jobs.step_of(calls))..]
    }

    /// A line of each function that the step's `own` functions called, and of each that ran just
    /// before the lane changed, in the same turn as `calls`, and makes no step.
    fn helpers(&self, own: &[&Place], calls: &[Place]) -> Vec<&Place> {
        let is_own = |function: &str| own.iter().any(|place| place.function == function);
        let turn = &calls[self.roles.jobs.own_calls(calls, self.step).min(calls.len())..];
        let is_in_turn = |ran: &[Place]| ran.ends_with(turn.get(1..).unwrap_or_default());
        let is_within_step = |ran: &[Place]| ran.len() > turn.len() + 1 && ran.ends_with(turn);
        let makes_no_step = |ran: &[Place]| {
            let below_turn = &ran[..ran.len().saturating_sub(turn.len())];
            let is_helper = |call: &Place| self.roles.is_helper(&call.function);
            !below_turn.is_empty() && below_turn.iter().all(is_helper)
        };

        let mut before: Vec<&[Place]> = self.changes[0].then_ran.clone();
        if self.changes.len() > 1 {
            before.reverse();
        }
        before.retain(|ran| is_within_step(ran) || is_in_turn(ran) && makes_no_step(ran));
        let later = self.ran().filter(|ran| is_within_step(ran));

        let mut helpers: Vec<&Place> = Vec::new();
        for ran in before.into_iter().chain(later) {
            let is_new = !helpers.iter().any(|helper| helper.function == ran[0].function);
            if is_new && !is_own(&ran[0].function) && helpers.len() < MAX_HELPERS {
                helpers.push(&ran[0]);
            }
        }
        helpers
    }
}
