//! Runs a C or C++ solution under the compiler's sanitizers, which check each access.

use std::io::Result;
use std::time::Duration;

use itertools::Itertools;
use monomino::internal::pipeline;
use monomino::{Block, input_text};

use crate::judge::{BLIND_TIMEOUT, Judgement, Options};
use crate::runner::process::{Exit, Run};
use crate::runner::program::{Sanitized, Warning};
use crate::suite::Test;

/// However generous `-t` is, a sanitized run gets no more than this and a second.
const MAX_TIME: Duration = Duration::from_secs(4);
/// About how many tests are run again under the sanitizers, which take 10 ms to start.
const SAMPLE: usize = 24;
/// The most warnings that the sanitizers add. One fault often brings others after it.
const MAX_REPORTS: usize = 3;

/// Why undefined behaviour was not looked for, or only in part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoSanitizers {
    /// The compiler could not build with them.
    BuildFailed,
    /// That build could not start, or hung.
    RunFailed,
    /// One of those was so of AddressSanitizer, and UndefinedBehaviorSanitizer ran alone.
    OnlyUndefined,
}

/// What the sanitizers found.
#[derive(Default)]
pub struct Reports {
    /// In order, and each on a line of its own.
    pub list: Vec<Warning>,
    /// Whether they were found on the failing input.
    pub are_on_the_failure: bool,
    /// Why there could be none.
    pub trouble: Option<NoSanitizers>,
}

impl Reports {
    fn none(why: NoSanitizers) -> Self {
        Self { trouble: Some(why), ..Self::default() }
    }

    /// The first, if it was found on the failing input.
    pub fn on_the_failure(&self) -> Option<Warning> {
        self.list.first().filter(|_| self.are_on_the_failure).cloned()
    }
}

/// A build with sanitizers, or `None` if none is wanted.
type Build = Option<anyhow::Result<Sanitized>>;

/// Looks for undefined behaviour with the `full` build. AddressSanitizer hangs or fails to start on
/// some systems, and on others now and then. The build that we then `fall_back` on lacks it.
pub fn inspect(
    full: Build,
    fall_back: impl FnOnce() -> Build,
    judgement: &Judgement,
    tests: &[Test],
    options: &Options,
) -> Result<Reports> {
    let reports_of = |build: Build| match build {
        None => Ok(Reports::default()),
        Some(Ok(sanitized)) => run_sample(&sanitized, judgement, tests, options),
        Some(Err(_)) => Ok(Reports::none(NoSanitizers::BuildFailed)),
    };
    let reports = reports_of(full)?;
    if reports.trouble.is_none() {
        return Ok(reports);
    }
    let partial = reports_of(fall_back())?;
    Ok(Reports { trouble: partial.trouble.or(Some(NoSanitizers::OnlyUndefined)), ..partial })
}

/// Runs the failing input, and a sample of the tests that passed, until one gets a report.
fn run_sample(
    sanitized: &Sanitized,
    judgement: &Judgement,
    tests: &[Test],
    options: &Options,
) -> Result<Reports> {
    let failing = judgement.failure.as_ref().map(|failure| &*failure.trial);
    let is_a_test = failing.is_some() && judgement.fuzzed.is_none();
    let passed = &tests[..judgement.tests - usize::from(is_a_test)];
    // The checks make a program slower, but where it hangs anyway there is nothing to wait for.
    let limit = |real: Option<&Run>| match real.map(|real| real.exit) {
        Some(Exit::OutOfTime) => BLIND_TIMEOUT,
        _ => options.time_limit.min(MAX_TIME) + Duration::from_secs(1),
    };
    let run = |blocks: &[Block], real: Option<&Run>| {
        sanitized.inspect(&input_text(blocks), limit(real), real)
    };

    // One try comes first, on a short input, in case that build cannot run here at all.
    let first_try = match (failing, passed.first()) {
        (Some(trial), _) => run(&trial.blocks, Some(&trial.run))?,
        (None, Some(test)) => run(&test.blocks, None)?,
        (None, None) => None,
    };
    let Some(mut reports) = first_try else {
        return Ok(Reports::none(NoSanitizers::RunFailed));
    };
    let are_on_the_failure = failing.is_some() && !reports.is_empty();
    // The last are the largest, and so the likeliest to go out of bounds.
    let (rest, largest) = passed.split_at(passed.len().saturating_sub(2));
    let sample = largest.iter().chain(rest.iter().rev().step_by(1 + rest.len() / SAMPLE));
    if reports.is_empty() {
        let sample = sample.collect_vec();
        let make = |at: usize| run(&sample[at].blocks, None);
        // The checks may make a long test too slow, but a short one that does not end is their fault.
        let is_news = |at: usize, found: Option<Vec<Warning>>| match &found {
            Some(list) => (!list.is_empty()).then_some(found),
            None => sample[at].is_short().then_some(found),
        };
        match pipeline::try_until(options.jobs, sample.len(), make, is_news)? {
            Some(None) => return Ok(Reports::none(NoSanitizers::RunFailed)),
            found => reports = found.flatten().unwrap_or_default(),
        }
    }
    let list = reports.into_iter().unique_by(|report| report.line).take(MAX_REPORTS).collect();
    Ok(Reports { list, are_on_the_failure, trouble: None })
}
