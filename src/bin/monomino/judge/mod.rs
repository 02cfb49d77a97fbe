//! The offline judge: it finds a failing input, shrinks it, and says what went wrong.

pub mod fuzz;
pub mod growth;
pub mod harness;
pub mod shrink;
pub mod subject;

use std::io;
use std::sync::Arc;
use std::time::Duration;

use monomino::Block;
use monomino::internal::StateGraph;

use crate::explain::diagnose::{self, Diagnosis, Failure};
use crate::suite::Test;
pub use fuzz::Fuzzed;
pub use growth::Growth;
use harness::{Harness, WarmRuns};
pub use harness::{RETRIES, Trial};
pub use subject::{Subject, Verdict, first_words, is_answer, tokens};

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
    /// Whether to look for a failing program's own board.
    pub finds_board: bool,
    /// Is called with the verdict as soon as it stands, before any failure is studied.
    pub on_verdict: &'a (dyn Fn(&Judgement, Verdict) + Sync),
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

/// How many runs failed, of how many.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Those that failed.
    pub failed: usize,
    /// All of them.
    pub runs: usize,
}

impl Tally {
    /// Counts one more.
    pub fn add(&mut self, trial: &Trial) {
        self.failed += usize::from(trial.failed());
        self.runs += 1;
    }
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
    /// A warm failure that [`RETRIES`] fresh runs did not repeat.
    pub unrepeated: Option<Arc<Trial>>,
    /// How far fuzzing got, if it began. If so, any failure is its last input.
    pub fuzzed: Option<Fuzzed>,
    /// The first input that failed.
    pub failure: Option<Failure>,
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
        let Some(trial) = failed else {
            judgement.unrepeated = harness.unrepeated.take();
            (options.on_verdict)(&judgement, Verdict::Accepted);
            return Ok(judgement);
        };
        let other_run = diagnose::other_response(&harness, &trial)?;
        if other_run.is_some() && subject.shares_a_folder() && harness.jobs > 1 {
            harness = Harness::new(graph.problem, subject, options);
            harness.jobs = 1;
            continue;
        }
        (options.on_verdict)(&judgement, trial.verdict);
        judgement.failure = Some(match other_run {
            Some(run) => Failure::plain(&trial, Arc::clone(&trial), Diagnosis::Unstable(run)),
            None => diagnose::diagnose(graph, &mut harness, &trial, options)?,
        });
        return Ok(judgement);
    }
}

fn run_tests(
    harness: &mut Harness,
    tests: &[Test],
    judgement: &mut Judgement,
) -> io::Result<Option<Arc<Trial>>> {
    if harness.subject.starts_slowly() {
        harness.warm_runs = WarmRuns::OnlyPass;
    }
    // The first test runs alone, so that a program that always hangs is found out at once. And
    // short tests run apart from long ones, so that a failure among them shows soon.
    let (first, rest) = tests.split_at(tests.len().min(1));
    for batch in [first].into_iter().chain(rest.chunk_by(|a, b| a.is_short() == b.is_short())) {
        let inputs: Vec<Vec<Block>> = batch.iter().map(|test| test.blocks.clone()).collect();
        let found = harness.first(Stage::Testing(judgement.tests), &inputs, |trial, _| {
            judgement.tests += 1;
            if !trial.run.is_warm {
                judgement.slowest = judgement.slowest.max(trial.run.usage.charged);
                judgement.peak_bytes = judgement.peak_bytes.max(trial.run.usage.peak_bytes);
            }
            trial.failed()
        })?;
        if let Some((_, trial)) = found {
            return Ok(Some(trial));
        }
    }
    Ok(None)
}
