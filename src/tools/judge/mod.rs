//! The offline judge: it finds a failing input, shrinks it, and says what went wrong.

mod diagnose;
mod harness;
mod hints;
mod mistakes;
mod shrink;
mod subject;
#[cfg(test)]
mod tests;

use std::io;
use std::time::Duration;

pub use diagnose::{Diagnosis, Lanes};
pub use harness::Trial;
pub use hints::{Hint, reads_a_file};
pub use subject::{Subject, Verdict, is_answer, tokens};

use crate::engine::automaton::StateGraph;
use crate::model::Block;
use crate::tools::runner::process::Run;
use crate::tools::suite::Test;
use harness::Harness;

/// How many times a failing input is run again, to see whether the response stays the same.
const REPEATS: usize = 5;

/// How to judge.
pub struct Options<'a> {
    /// How many runs may go on at once.
    pub jobs: usize,
    /// Chooses the fresh inputs that confirm a mistake.
    pub seed: u64,
    /// How long shrinking may take.
    pub shrink_budget: Duration,
    /// Hears how many runs of a batch are done, and how many it has.
    pub progress: &'a (dyn Fn(Stage, usize, usize) + Sync),
}

/// What a batch of runs is for.
#[derive(Clone, Copy, Debug)]
pub enum Stage {
    /// Looking for a failure.
    Testing,
    /// Making it smaller.
    Shrinking,
    /// Finding its cause.
    Diagnosing,
}

/// The first test that failed, and what was learnt from it.
#[derive(Debug)]
pub struct Failure {
    /// Its place among the tests.
    pub test: usize,
    /// The smallest input found that fails in the same way.
    pub trial: Trial,
    /// Whether shrinking stopped for lack of time.
    pub budget_ran_out: bool,
    /// Another response to the same input, if the subject gave one.
    pub other_run: Option<Run>,
    /// Something wrong with how it reads or prints.
    pub hint: Option<Hint>,
    /// What is wrong with how it plays, if it gave a steady, wrong answer.
    pub diagnosis: Option<Diagnosis>,
}

/// Runs `tests` in order, and returns `None` if all pass.
pub fn check(
    graph: &StateGraph,
    subject: &dyn Subject,
    tests: &[Test],
    options: &Options,
) -> io::Result<Option<Failure>> {
    let mut harness = Harness::new(graph.problem, subject, options);
    let inputs: Vec<Vec<Block>> = tests.iter().map(|test| test.blocks.clone()).collect();
    let Some((test, trial)) =
        harness.first(Stage::Testing, &inputs, |trial| trial.verdict != Verdict::Accepted)?
    else {
        return Ok(None);
    };
    let trial = Trial::clone(&trial);
    let other_run = other_response(&harness, &trial)?;
    let mut failure =
        Failure { test, trial, budget_ran_out: false, other_run, hint: None, diagnosis: None };
    if failure.other_run.is_none() {
        let first_len = failure.trial.blocks.len();
        failure.budget_ran_out =
            !shrink::shrink(graph, &mut harness, &mut failure.trial, options.shrink_budget)?;
        if failure.trial.blocks.len() < first_len {
            failure.other_run = other_response(&harness, &failure.trial)?;
        }
    }
    failure.hint = hints::hint(&mut harness, &failure.trial)?;
    if failure.trial.verdict == Verdict::WrongAnswer
        && failure.other_run.is_none()
        && failure.hint.is_none()
    {
        failure.diagnosis =
            Some(diagnose::diagnose(&mut harness, &failure.trial, &inputs, options.seed)?);
    }
    Ok(Some(failure))
}

/// Runs an input again, and returns a response that is not the same. Runs that were stopped
/// are slow, and end at no fixed point, so they are not repeated.
fn other_response(harness: &Harness, trial: &Trial) -> io::Result<Option<Run>> {
    if matches!(trial.verdict, Verdict::WrongAnswer | Verdict::RuntimeError) {
        for _ in 0..REPEATS {
            let again = harness.try_afresh(&trial.blocks)?;
            if again.verdict != trial.verdict
                || !tokens(&again.run.stdout).eq(tokens(&trial.run.stdout))
            {
                return Ok(Some(again.run));
            }
        }
    }
    Ok(None)
}
