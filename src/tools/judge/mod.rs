//! The offline judge: it finds a failing input, shrinks it, and says what went wrong.

mod explain;
mod fuzz;
mod growth;
mod harness;
mod hints;
mod locate;
mod mistakes;
mod naming;
mod neighbours;
mod shrink;
mod subject;
#[cfg(test)]
mod tests;
mod trigger;

use std::io;
use std::sync::Arc;
use std::time::Duration;

pub use explain::{Cause, Explanation, Tally};
pub use fuzz::Fuzzed;
pub use growth::Growth;
use harness::Harness;
use subject::Delivery;
pub use harness::Trial;
pub use hints::Hint;
pub use locate::Lanes;
pub use naming::Named;
pub use subject::{Subject, Verdict, is_answer, tokens};
pub use trigger::Trigger;

use crate::engine::automaton::StateGraph;
use crate::generate::rng::SeededRng;
use crate::model::Block;
use crate::tools::runner::process::Run;
use crate::tools::suite::{self, Test};

/// How many times a failing input is run again, to see whether the response stays the same.
const REPEATS: usize = 5;

/// How to judge.
pub struct Options<'a> {
    /// How many runs may go on at once.
    pub jobs: usize,
    /// Chooses the fresh inputs, of fuzzing and of experiments.
    pub seed: u64,
    /// The limit on each run.
    pub time_limit: Duration,
    /// A limit on shrinking, besides the one on its work.
    pub shrink_time: Option<Duration>,
    /// How long to fuzz a subject that passes the tests.
    pub fuzz_time: Option<Duration>,
    /// Hears how many runs of a batch are done, and how many it has.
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
    /// Whether the tests had to run one at a time, as they disturbed each other.
    pub ran_alone: bool,
    /// How far fuzzing got, if it began. If so, any failure is its last input.
    pub fuzzed: Option<Fuzzed>,
    /// The first input that failed.
    pub failure: Option<Failure>,
}

/// A failing input, and what was learnt from it.
#[derive(Debug)]
pub struct Failure {
    /// The smallest input found that fails as the first did.
    pub trial: Arc<Trial>,
    /// The blocks in the first.
    pub first_len: usize,
    /// Whether shrinking stopped for lack of time.
    pub ran_out_of_time: bool,
    /// Why it fails.
    pub diagnosis: Diagnosis,
}

/// Why a subject fails.
#[derive(Debug)]
pub enum Diagnosis {
    /// It also gave this other response to the same input.
    Unstable(Run),
    /// It reads or prints wrongly.
    Hint(Hint),
    /// It is too slow.
    Slow(Growth),
    /// It plays wrongly, perhaps as a known mistake does.
    Explained(Explanation, Option<Named>),
}

/// Runs `tests` in order, fuzzes if they pass and that is wanted, and studies the first failure.
pub fn check(
    graph: &StateGraph,
    subject: &dyn Subject,
    tests: &[Test],
    options: &Options,
) -> io::Result<Judgement> {
    let mut harness = Harness::new(graph.problem, subject, options);
    loop {
        let mut judgement =
            Judgement { ran_alone: harness.jobs < options.jobs, ..Judgement::default() };
        let mut failed = run_tests(&mut harness, tests, &mut judgement)?;
        if let (None, Some(time)) = (&failed, options.fuzz_time) {
            let fuzzed;
            (fuzzed, failed) = fuzz::fuzz(graph, &mut harness, tests, time, options)?;
            judgement.fuzzed = Some(fuzzed);
        }
        let Some(trial) = failed else { return Ok(judgement) };
        let other_run = other_response(&harness, &trial)?;
        if other_run.is_some() && subject.shares_a_folder() && harness.jobs > 1 {
            harness.jobs = 1;
            harness.forget();
            continue;
        }
        let (first_len, ran_out_of_time) = (trial.blocks.len(), false);
        judgement.failure = Some(match other_run.map(Diagnosis::Unstable) {
            Some(diagnosis) => Failure { trial, first_len, ran_out_of_time, diagnosis },
            None => study(graph, &mut harness, trial, options)?,
        });
        return Ok(judgement);
    }
}

fn run_tests(
    harness: &mut Harness,
    tests: &[Test],
    judgement: &mut Judgement,
) -> io::Result<Option<Arc<Trial>>> {
    // Short tests are run apart from long ones, so that a failure among them shows soon.
    for batch in tests.chunk_by(|one, other| one.is_short() == other.is_short()) {
        let inputs: Vec<Vec<Block>> = batch.iter().map(|test| test.blocks.clone()).collect();
        let found = harness.first(Stage::Testing(judgement.tests), &inputs, |trial, _| {
            judgement.tests += 1;
            judgement.slowest = judgement.slowest.max(trial.run.usage.charged);
            judgement.peak_bytes = judgement.peak_bytes.max(trial.run.usage.peak_bytes);
            trial.failed()
        })?;
        if let Some((_, trial)) = found {
            return Ok(Some(trial));
        }
    }
    Ok(None)
}

/// Shrinks a steady failure, and finds its cause.
fn study(
    graph: &StateGraph,
    harness: &mut Harness,
    first: Arc<Trial>,
    options: &Options,
) -> io::Result<Failure> {
    let (mut trial, mut growth, mut ran_out_of_time) = (Arc::clone(&first), None, false);
    if first.verdict.is_runaway() {
        growth = growth::measure(harness, &mut trial, options.time_limit)?;
    } else {
        harness.hurry(&first);
    }
    if growth.is_none() {
        let sure = Arc::clone(&trial);
        ran_out_of_time = !shrink::shrink(graph, harness, &mut trial, options.shrink_time)?;
        // What is reported must fail under the real limit, too.
        if trial.verdict.is_runaway() && trial.blocks != sure.blocks {
            let quick_limit = harness.quick_limit.take();
            let again = harness.deliver(&trial.blocks, Delivery::Judge)?;
            harness.quick_limit = quick_limit;
            trial = if again.verdict.is_runaway() { again } else { sure };
        }
    }
    let diagnosis = if let Some(growth) = growth {
        Diagnosis::Slow(growth)
    } else if trial.blocks != first.blocks
        && let Some(run) = other_response(harness, &trial)?
    {
        Diagnosis::Unstable(run)
    } else if let Some(hint) = hints::hint(harness, &trial)? {
        Diagnosis::Hint(hint)
    } else {
        let (mut rng, planned) = (SeededRng::new(options.seed), suite::short_inputs(graph));
        let mut explanation = explain::explain(harness, &trial, &planned, &mut rng)?;
        let is_wrong = trial.verdict == Verdict::WrongAnswer;
        let named =
            if is_wrong { naming::name(harness, &trial, &planned, &mut rng)? } else { None };
        // A model that foretells every answer says more than a condition that several phases share.
        explanation.phase = named.map(|named| named.phase).or(explanation.phase);
        Diagnosis::Explained(explanation, named)
    };
    Ok(Failure { trial, first_len: first.blocks.len(), ran_out_of_time, diagnosis })
}

/// Runs an input again, and returns a response that is not the same. Runs that were stopped
/// are slow, and end at no fixed point, so they are not repeated unless others may be to blame.
fn other_response(harness: &Harness, trial: &Trial) -> io::Result<Option<Run>> {
    let repeats = match trial.verdict.is_runaway() {
        true => usize::from(harness.subject.shares_a_folder() && harness.quick_limit.is_none()),
        false => REPEATS,
    };
    for _ in 0..repeats {
        let again = harness.try_afresh(&trial.blocks)?;
        let is_alike = match (trial.verdict.is_runaway(), again.verdict.is_runaway()) {
            (true, is_runaway) => is_runaway,
            // Under a hurried limit, that may only be the machine.
            (false, true) if harness.quick_limit.is_some() => true,
            _ => {
                again.verdict == trial.verdict
                    && tokens(&again.run.stdout).eq(tokens(&trial.run.stdout))
            }
        };
        if !is_alike {
            return Ok(Some(again.run.clone()));
        }
    }
    Ok(None)
}
