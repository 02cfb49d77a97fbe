//! One solution from source to verdict: the build, the judge, and the sanitizers.

use std::collections::HashSet;
use std::ops::{ControlFlow, Deref};
use std::time::Duration;
use std::{io, thread};

use anyhow::Result;
use monomino::internal::{StateGraph, pipeline};
use monomino::{Block, Problem, input_text};

use super::Failure;
use super::diagnose::BLIND_TIMEOUT;
use crate::judge::{self, Fuzzed, Judgement, Options, Verdict};
use crate::runner::process::{Exit, Run};
use crate::runner::program::{Allowance, CompileError, Program, Sanitized, Solution, Warning};
use crate::suite::{Test, suite};

/// However generous `-t` is, a sanitized run gets no more than this and a second.
const MAX_TIME: Duration = Duration::from_secs(4);
/// About how many tests are run again under the sanitizers, which take 10 ms to start.
const SAMPLE: usize = 24;
/// The most warnings that the sanitizers add. One fault often brings others after it.
const MAX_REPORTS: usize = 3;

/// What solutions are judged on.
pub struct Plan {
    /// The states of a lane.
    pub graph: StateGraph,
    /// The tests.
    pub tests: Vec<Test>,
}

impl Plan {
    /// The planned tests, unless the user has some of their `own`.
    pub fn new(problem: Problem, thorough: bool, own: Option<Vec<Test>>) -> Self {
        let graph = StateGraph::new(problem);
        Self { tests: own.unwrap_or_else(|| suite(&graph, thorough)), graph }
    }
}

/// All that was learnt of a solution.
pub struct Review {
    /// What the judge found, unless the compiler refused it.
    pub judgement: Result<Judgement, CompileError>,
    /// What the compiler and the sanitizers found.
    pub warnings: Vec<Warning>,
    /// The first of those that the sanitizers found on the failing input.
    pub sanitizer_report: Option<Warning>,
    /// Why the sanitizers were not used, if the language has any.
    pub no_sanitizers: Option<NoSanitizers>,
    /// The solution's source code, if it was given as that.
    pub source: Option<String>,
}

/// Why undefined behaviour was not looked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoSanitizers {
    /// The compiler could not build with them.
    BuildFailed,
    /// That build could not start, or hung.
    RunFailed,
}

impl From<Result<Judgement, CompileError>> for Review {
    fn from(judgement: Result<Judgement, CompileError>) -> Self {
        Self {
            judgement,
            warnings: Vec::new(),
            sanitizer_report: None,
            no_sanitizers: None,
            source: None,
        }
    }
}

impl Review {
    /// The first input that failed, and what was learnt from it.
    pub fn failure(&self) -> Option<&Failure> {
        self.judgement.as_ref().ok()?.failure.as_ref()
    }

    /// The verdict.
    pub fn verdict(&self) -> Verdict {
        match self.judgement {
            Ok(_) => self.failure().map_or(Verdict::Accepted, |failure| failure.verdict),
            Err(_) => Verdict::CompileError,
        }
    }

    /// How far fuzzing got, if it began.
    pub fn fuzzed(&self) -> Option<Fuzzed> {
        self.judgement.as_ref().ok()?.fuzzed
    }
}

/// Builds and judges a solution. The plan is not needed until the
/// build is done, so it may still be in the making.
pub fn review(
    solution: &Solution,
    allowance: Allowance,
    plan: &impl Deref<Target = Plan>,
    options: &Options,
) -> Result<Review> {
    let build_sanitized = |tries_once: bool| match solution {
        Solution::Path(path) if path.is_file() => Sanitized::build(path, allowance, tries_once),
        _ => None,
    };
    thread::scope(|scope| {
        // Other standards are tried only once the source is known to compile under one.
        let builder = thread::Builder::new().spawn_scoped(scope, || build_sanitized(true));
        let program = match Program::prepare(solution, allowance)? {
            Ok(program) => program,
            Err(refusal) => return Ok(Err(refusal).into()),
        };
        let judgement = judge::check(&plan.graph, &program, &plan.tests, options)?;
        let early = builder.ok().and_then(|it| it.join().ok()?).filter(Result::is_ok);
        let sanitized = early.or_else(|| build_sanitized(false));
        let mut review = Review::from(Ok(judgement));
        review.warnings = program.warnings().to_vec();
        review.source = program.source_text().map(Into::into);
        match sanitized.filter(|_| !review.fuzzed().is_some_and(|it| it.was_interrupted)) {
            Some(Ok(sanitized)) => inspect(&sanitized, &mut review, &plan.tests, options)?,
            Some(Err(_)) => review.no_sanitizers = Some(NoSanitizers::BuildFailed),
            None => {}
        }
        Ok(review)
    })
}

/// Runs the failing input, and a sample of the tests that passed, until one gets a report.
fn inspect(
    sanitized: &Sanitized,
    review: &mut Review,
    tests: &[Test],
    options: &Options,
) -> io::Result<()> {
    let Ok(judgement) = &review.judgement else { return Ok(()) };
    let failing = judgement.failure.as_ref().map(|failure| &*failure.trial);
    let is_a_test = failing.is_some() && judgement.fuzzed.is_none();
    let passed = &tests[..judgement.tests - usize::from(is_a_test)];
    // The checks make a program slower, but where it hangs anyway there is nothing to wait for.
    let limit = |real: Option<&Run>| match real.map(|real| real.exit) {
        Some(Exit::OutOfTime) => BLIND_TIMEOUT,
        _ => options.time_limit.min(MAX_TIME) + Duration::from_secs(1),
    };
    let run = |(blocks, real): (&[Block], Option<&Run>)| {
        sanitized.inspect(&input_text(blocks), limit(real), real)
    };

    // One try comes first, on a short input, in case that build cannot run here at all.
    let first = failing
        .map(|it| (&*it.blocks, Some(&it.run)))
        .or(passed.first().map(|it| (&*it.blocks, None)));
    let Some(mut reports) = first.map_or(Ok(None), run)? else {
        review.no_sanitizers = Some(NoSanitizers::RunFailed);
        return Ok(());
    };
    review.sanitizer_report = reports.first().filter(|_| failing.is_some()).cloned();
    // The last are the largest, and so the likeliest to go out of bounds.
    let (rest, largest) = passed.split_at(passed.len().saturating_sub(2));
    let sample: Vec<&Test> =
        largest.iter().chain(rest.iter().rev().step_by(1 + rest.len() / SAMPLE)).collect();
    if reports.is_empty() {
        let make = |at: usize| run((&sample[at].blocks, None));
        let found =
            pipeline::try_until(options.jobs, sample.len(), make, |_, reports| match reports {
                Some(reports) if !reports.is_empty() => ControlFlow::Break(reports),
                _ => ControlFlow::Continue(()),
            });
        reports = found?.unwrap_or_default();
    }
    let mut lines = HashSet::new();
    review
        .warnings
        .extend(reports.into_iter().filter(|it| lines.insert(it.line)).take(MAX_REPORTS));
    Ok(())
}
