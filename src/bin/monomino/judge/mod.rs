//! The offline judge: it gives a verdict, and finds a small input that shows it.

mod failure;
mod fuzz;
mod growth;
mod harness;
mod policy;
mod shrink;
mod subject;
mod verdict;

use std::io::Result;
use std::iter;
use std::sync::Arc;
use std::time::Duration;

pub use failure::{Failure, Manner};
pub use fuzz::{Fuzzed, Fuzzing};
pub use growth::Growth;
pub use harness::{Effort, Harness, History, RETRIES, Trial};
pub use policy::BLIND_TIMEOUT;
use policy::Policy;
pub use shrink::{Shrunk, divisors};
pub use subject::Subject;
use verdict::is_one_line;
pub use verdict::{Verdict, first_words, is_answer, numbers, tokens};

use crate::runner::program::Allowance;
use crate::suite::Plan;

/// How to judge.
pub struct Options<'a> {
    /// How many runs may go on at once.
    pub jobs: usize,
    /// Chooses the inputs of experiments.
    pub seed: u64,
    /// The limit on each run.
    pub time_limit: Duration,
    /// What else a solution is allowed.
    pub allowance: Allowance,
    /// A limit on shrinking, besides the one on its work.
    pub shrink_time: Option<Duration>,
    /// How to fuzz a subject that passes the tests, if that is wanted.
    pub fuzzing: Option<Fuzzing>,
    /// Whether to look for a failing program's own board.
    pub finds_board: bool,
    /// Whether to build C and C++ a second time, with the compiler's sanitizers.
    pub uses_sanitizers: bool,
    /// Is told how many runs of a batch are done, and how many it has.
    pub progress: &'a (dyn Fn(Stage, usize, usize) + Sync),
}

/// What a batch of runs is for.
#[derive(Clone, Copy, Debug)]
pub enum Stage {
    /// Looking for a failure among the planned tests, of which this many are done.
    Testing(usize),
    /// Looking for one among fresh inputs, and how far that has got.
    Fuzzing(Fuzzed),
    /// Making it smaller.
    Shrinking,
    /// Reading the program's own board.
    Observing,
    /// Finding its cause.
    Explaining,
}

/// All that was learnt of a subject.
#[derive(Debug, Default)]
pub struct Judgement {
    /// The planned tests that were judged, a failing one included.
    pub tests: usize,
    /// The most time that any of them took from a fresh start.
    pub slowest: Duration,
    /// The most memory, where that is measured.
    pub peak_bytes: Option<u64>,
    /// Whether any right answer had both numbers on one line.
    pub has_one_line_answer: bool,
    /// Whether the tests had to run one at a time, as they disturbed each other.
    pub ran_alone: bool,
    /// A warm failure that [`RETRIES`] fresh runs did not repeat.
    pub unrepeated: Option<Arc<Trial>>,
    /// How far fuzzing got, if it began. If so, any failure is its last input.
    pub fuzzed: Option<Fuzzed>,
    /// The first input that failed.
    pub failure: Option<Failure>,
}

impl Judgement {
    /// The verdict.
    pub fn verdict(&self) -> Verdict {
        self.failure.as_ref().map_or(Verdict::AC, |failure| failure.verdict)
    }

    /// Whether the very first run crashed, so that nothing shows that any program can run here.
    pub fn crashed_at_once(&self) -> bool {
        self.verdict() == Verdict::RE && self.tests == 1 && self.fuzzed.is_none()
    }
}

/// Runs the tests in order, and fuzzes if they pass and that is wanted. A failure is left as it was
/// found, for [`Failure::minimise`].
pub fn check(harness: &mut Harness, plan: &Plan) -> Result<Judgement> {
    let judgement = find_failure(harness, plan)?;
    let is_unstable =
        matches!(judgement.failure, Some(Failure { manner: Manner::Unstable(_), .. }));
    if is_unstable && harness.program().runs_in_place() && harness.policy().jobs > 1 {
        harness.forget();
        let mut alone = harness.under(Policy { jobs: 1, ..harness.policy() });
        return Ok(Judgement { ran_alone: true, ..find_failure(&mut alone, plan)? });
    }
    Ok(judgement)
}

fn find_failure(harness: &mut Harness, plan: &Plan) -> Result<Judgement> {
    let mut judgement = Judgement::default();
    let mut policy = harness.policy();
    let mut failed = None;
    // The first test runs alone, so that a program that always hangs is found out at once. And
    // short tests run apart from long ones, so that a failure among them shows soon.
    let first = plan.first_input().map(|input| vec![input]);
    let rest = iter::once_with(|| plan.tests().get(1..).unwrap_or_default())
        .flat_map(|rest| rest.chunk_by(|one, other| one.is_short() == other.is_short()))
        .map(|batch| batch.iter().map(|test| test.blocks.clone()).collect());
    for inputs in first.into_iter().chain(rest) {
        let found = harness.first(Stage::Testing(judgement.tests), &inputs, |trial, _| {
            judgement.tests += 1;
            judgement.has_one_line_answer |= !trial.failed() && is_one_line(&trial.run.stdout);
            if !trial.run.is_warm {
                judgement.slowest = judgement.slowest.max(trial.run.usage.charged);
                judgement.peak_bytes = judgement.peak_bytes.max(trial.run.usage.peak_bytes);
            }
            trial.failed()
        })?;
        if let Some((_, trial)) = found {
            failed = Some(trial);
            break;
        }
    }
    if let (None, Some(fuzzing)) = (&failed, harness.options().fuzzing) {
        // Over thousands of runs, a warm start pays in any language.
        policy.warm_runs = policy::WarmRuns::OnlyPass;
        let (fuzzed, found) = fuzz::fuzz(&mut harness.under(policy), plan.tests(), fuzzing)?;
        judgement.fuzzed = Some(fuzzed);
        failed = found;
    }
    let failure = failed.map(|trial| Failure::new(&harness.under(policy), trial)).transpose()?;
    Ok(Judgement { failure, unrepeated: harness.unrepeated(), ..judgement })
}
