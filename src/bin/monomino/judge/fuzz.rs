//! Runs fresh inputs until one fails or the time is up.

use std::io::Result;
use std::sync::Arc;
use std::time::{Duration, Instant};

use monomino::Block;

use super::harness::{Harness, Trial};
use super::{Policy, Stage};
use crate::suite::{Classes, Fuzzer, Test, Tour};

/// The inputs made at a time. It is fixed, so that a seed gives the same ones on any machine.
const BATCH: usize = 256;

/// How to fuzz.
#[derive(Clone, Copy, Debug)]
pub struct Fuzzing {
    /// For how long.
    pub time: Duration,
    /// Chooses the inputs.
    pub seed: u64,
}

/// How far fuzzing got.
#[derive(Clone, Copy, Debug, Default)]
pub struct Fuzzed {
    /// What chose the inputs.
    pub seed: u64,
    /// The inputs run, a failing one included.
    pub runs: usize,
    /// How long they took.
    pub elapsed: Duration,
    /// The share of both lanes' transitions that they and the planned tests took, from 0 to 1.
    pub coverage: f64,
    /// Whether Ctrl-C ended it.
    pub was_interrupted: bool,
}

impl Fuzzed {
    /// The runs in a second.
    pub fn rate(&self) -> f64 {
        self.runs as f64 / self.elapsed.as_secs_f64().max(1e-9)
    }
}

/// Fuzzes a subject that has passed `tests`.
pub fn fuzz(
    harness: &mut Harness,
    tests: &[Test],
    Fuzzing { time, seed }: Fuzzing,
) -> Result<(Fuzzed, Option<Arc<Trial>>)> {
    let graph = harness.graph();
    let transitions = Classes::by_transition(graph);
    let mut coverage = Tour::new(graph, &transitions);
    for test in tests {
        coverage.add(&test.blocks);
    }
    let mut fuzzer = Fuzzer::new(coverage.clone(), seed);
    let start = Instant::now();
    let policy = harness.policy();
    let mut fuzzed = Fuzzed { seed, coverage: coverage.uncovered.share_met(), ..Fuzzed::default() };
    let mut harness = harness.under(Policy { deadline: start.checked_add(time), ..policy });
    let mut found = Ok(None);
    while matches!(found, Ok(None)) && start.elapsed() < time {
        let inputs: Vec<Vec<Block>> = (0..BATCH).map(|_| fuzzer.input()).collect();
        // Memory must not grow with the time.
        harness.forget();
        found = harness.first(Stage::Fuzzing(fuzzed), &inputs, |trial, _| {
            coverage.add(&trial.blocks);
            let runs = fuzzed.runs + 1;
            let elapsed = start.elapsed();
            fuzzed = Fuzzed { runs, elapsed, coverage: coverage.uncovered.share_met(), ..fuzzed };
            trial.failed()
        });
    }
    match found {
        Err(error) if error.kind() == std::io::ErrorKind::Interrupted => {
            Ok((Fuzzed { was_interrupted: true, ..fuzzed }, None))
        }
        found => Ok((fuzzed, found?.map(|(_, trial)| trial))),
    }
}
