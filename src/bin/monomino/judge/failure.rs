//! From the first input that failed to a small one that fails alike.

use std::io;
use std::sync::Arc;

use monomino::Block;

use super::growth::{self, Growth, Pace};
use super::policy::{BLIND_TIMEOUT, Limit, Policy, WarmRuns};
use super::shrink::{Shrunk, fails_alike, shrink};
use super::{Harness, Stage, Trial, Verdict, tokens};
use crate::runner::process::Run;

/// How many times the input that is reported is run again. An answer that changes in half of the
/// runs then escapes once in 32.
const REPEATS: usize = 5;
/// The same for the first input that fails. These only keep a plainly unstable one from being shrunk.
const FIRST_REPEATS: usize = 2;

/// A failing input.
#[derive(Debug)]
pub struct Failure {
    /// The verdict on the first input that failed.
    pub verdict: Verdict,
    /// The blocks in that input.
    pub first_len: usize,
    /// The smallest input found that fails as it did, as a fresh process ran it.
    pub trial: Arc<Trial>,
    /// How shrinking ended.
    pub shrunk: Shrunk,
    /// Whether it fails in the same way each time, and promptly.
    pub manner: Manner,
    /// How further runs of this subject are best made.
    pub policy: Policy,
}

/// How a subject fails.
#[derive(Debug)]
pub enum Manner {
    /// In the same way each time.
    Steady,
    /// It also gave this other response to the same input.
    Unstable(Run),
    /// Only by being too slow.
    Slow(Growth),
}

impl Failure {
    /// The first failure, which is run again to see whether it is steady.
    pub(super) fn new(harness: &Harness, trial: Arc<Trial>) -> io::Result<Self> {
        let verdict = trial.verdict;
        let first_len = trial.blocks.len();
        let policy = harness.policy();
        let manner = manner(harness, &trial, FIRST_REPEATS)?;
        Ok(Self { verdict, first_len, trial, shrunk: Shrunk::Fully, manner, policy })
    }

    /// Puts a small input in place of this one, if the failure is steady.
    pub fn minimise(&mut self, harness: &mut Harness) -> io::Result<()> {
        match self.manner {
            Manner::Steady if self.verdict.is_runaway() => self.shrink_runaway(harness)?,
            Manner::Steady => self.shrink_warm(harness)?,
            _ => {}
        }
        let is_settled = self.verdict.is_runaway() && self.trial.blocks.len() == self.first_len;
        if matches!(self.manner, Manner::Steady) && !is_settled {
            self.manner = manner(&harness.under(self.policy), &self.trial, REPEATS)?;
        }
        Ok(())
    }

    /// Shrinks a failure that ends by itself. Warm failures are trusted, unless a fresh process then
    /// does not fail alike on the result.
    fn shrink_warm(&mut self, harness: &mut Harness) -> io::Result<()> {
        let first = Arc::clone(&self.trial);
        self.policy.limit = Limit::for_runs_like(&first);
        if self.policy.warm_runs == WarmRuns::OnlyPass {
            self.policy.warm_runs = WarmRuns::Trusted;
        }
        self.shrunk = shrink(&mut harness.under(self.policy), &mut self.trial)?;
        if self.trial.run.is_warm {
            self.trial = harness.within(Limit::Real).try_afresh(&self.trial.blocks)?;
            if !fails_alike(&first, &self.trial) {
                (self.trial, self.policy.warm_runs) = (first, WarmRuns::Unused);
                harness.forget();
                self.shrunk = shrink(&mut harness.under(self.policy), &mut self.trial)?;
            }
        }
        Ok(())
    }

    /// Shrinks a failure that had to be stopped. What is reported must fail under the real limit, too.
    fn shrink_runaway(&mut self, harness: &mut Harness) -> io::Result<()> {
        // A stopped run takes its server with it, so warm runs would gain nothing.
        self.policy.warm_runs = WarmRuns::Unused;
        let blind = Policy { limit: Limit::Short(BLIND_TIMEOUT), ..self.policy };
        if !harness.has_finished_a_run() && self.first_len > 1 {
            harness.under(blind).first(Stage::Shrinking, &[vec![Block::ALL[0]]], |_, _| true)?;
        }
        // If it does not finish even the smallest input, each try would only cost another time limit.
        if !harness.has_finished_a_run() {
            self.policy = blind;
            return Ok(());
        }
        match growth::measure(&harness.under(self.policy), &mut self.trial)? {
            Pace::Climbs(growth) => self.manner = Manner::Slow(growth),
            Pace::Leaps(limit) => {
                let sure = Arc::clone(&self.trial);
                self.policy.limit = limit;
                self.shrunk = shrink(&mut harness.under(self.policy), &mut self.trial)?;
                if self.trial.blocks != sure.blocks {
                    let again = harness.within(Limit::Real).try_once(&self.trial.blocks)?;
                    self.trial = if again.verdict.is_runaway() { again } else { sure };
                }
            }
        }
        Ok(())
    }
}

/// Runs an input again, to see whether the response is the same. Runs that were stopped are slow,
/// and end at no fixed point, so they are not repeated unless others may be to blame.
fn manner(harness: &Harness, trial: &Trial, repeats: usize) -> io::Result<Manner> {
    if let Some(run) = &trial.passing_run {
        return Ok(Manner::Unstable(run.clone()));
    }
    let Policy { jobs, limit, .. } = harness.policy();
    let may_be_disturbed = harness.program().runs_in_place() && jobs > 1 && harness.has_passed();
    let if_stopped = usize::from(may_be_disturbed && limit == Limit::Real);
    let repeats = if trial.verdict.is_runaway() { if_stopped } else { repeats };
    // Each run has a folder of another name, which a program may print.
    let shown = |trial: &Trial| harness.program().shareable(&trial.run.stdout);
    let same_words = |again: &Trial| tokens(&shown(again)).eq(tokens(&shown(trial)));
    let differs = |again: &Trial| match (trial.verdict.is_runaway(), again.verdict.is_runaway()) {
        (true, is_runaway) => !is_runaway,
        // Under a short limit, that may only be the machine.
        (false, true) if limit != Limit::Real => false,
        _ => again.verdict != trial.verdict || !same_words(again),
    };
    let other = harness.repeat(&trial.blocks, repeats, differs)?;
    Ok(other.map_or(Manner::Steady, |again| Manner::Unstable(again.run.clone())))
}
