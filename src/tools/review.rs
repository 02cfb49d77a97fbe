//! One solution from source to verdict: the build, the judge, and the sanitizers.

use std::io;
use std::ops::{ControlFlow, Deref};
use std::thread;
use std::time::Duration;

use anyhow::Result;

use super::judge::{self, Failure, Fuzzed, Judgement, Options, Verdict};
use super::runner::program::{CompileError, Program, Sanitized, Solution, Warning};
use super::suite::{Test, suite};
use crate::engine::automaton::StateGraph;
use crate::generate::input_text;
use crate::model::Problem;
use crate::solver::pipeline;

/// About how many tests are run again under the sanitizers.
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
    /// Whether the language has sanitizers, but the compiler could not build with them.
    pub lacks_sanitizers: bool,
}

impl From<Result<Judgement, CompileError>> for Review {
    fn from(judgement: Result<Judgement, CompileError>) -> Self {
        Self { judgement, warnings: Vec::new(), sanitizer_report: None, lacks_sanitizers: false }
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
            Ok(_) => self.failure().map_or(Verdict::Accepted, |failure| failure.trial.verdict),
            Err(_) => Verdict::CompileError,
        }
    }

    /// How far fuzzing got, if it began.
    pub fn fuzzed(&self) -> Option<Fuzzed> {
        self.judgement.as_ref().ok()?.fuzzed
    }
}

/// Builds and judges a solution that may use `memory` bytes. The plan is not needed until the
/// build is done, so it may still be in the making.
pub fn review(
    solution: &Solution,
    memory: u64,
    plan: &impl Deref<Target = Plan>,
    options: &Options,
) -> Result<Review> {
    let build_sanitized = || match solution {
        Solution::Path(path) if path.is_file() => Sanitized::build(path, memory),
        _ => None,
    };
    thread::scope(|scope| {
        let builder = thread::Builder::new().spawn_scoped(scope, build_sanitized);
        let program = match Program::prepare(solution, memory)? {
            Ok(program) => program,
            Err(refusal) => return Ok(Err(refusal).into()),
        };
        let judgement = judge::check(&plan.graph, &program, &plan.tests, options)?;
        let sanitized = builder.map_or_else(|_| build_sanitized(), |it| it.join().ok().flatten());
        let (mut warnings, mut sanitizer_report) = (program.warnings().to_vec(), None);
        let was_interrupted = judgement.fuzzed.is_some_and(|fuzzed| fuzzed.was_interrupted);
        if let (Some(Ok(sanitized)), false) = (&sanitized, was_interrupted) {
            let reports;
            (reports, sanitizer_report) = inspect(sanitized, &judgement, &plan.tests, options)?;
            warnings.extend(reports);
        }
        let lacks_sanitizers = matches!(sanitized, Some(Err(_))) && !was_interrupted;
        Ok(Review { judgement: Ok(judgement), warnings, sanitizer_report, lacks_sanitizers })
    })
}

/// Runs the failing input, and a sample of the tests that passed, until one gets a report.
/// Returns a report for each line at fault, and the first one again if it is the failing input's.
fn inspect(
    sanitized: &Sanitized,
    judgement: &Judgement,
    tests: &[Test],
    options: &Options,
) -> io::Result<(Vec<Warning>, Option<Warning>)> {
    let real = judgement.failure.as_ref().map(|failure| &failure.trial.run);
    let failing = judgement.failure.as_ref().map(|failure| &failure.trial.blocks);
    let passed = &tests[..judgement.tests - usize::from(failing.is_some())];
    // The last are the largest, and so the likeliest to go out of bounds.
    let (rest, largest) = passed.split_at(passed.len().saturating_sub(2));
    let sample = largest.iter().chain(rest.iter().rev().step_by(1 + rest.len() / SAMPLE));
    let inputs: Vec<_> = failing.into_iter().chain(sample.map(|test| &test.blocks)).collect();
    let fails = |at: usize| at == 0 && failing.is_some();
    let limit = options.time_limit + Duration::from_secs(1);
    let prepare = |at: usize, slot: &mut Option<io::Result<Vec<Warning>>>| {
        *slot = Some(sanitized.inspect(&input_text(inputs[at]), limit, real.filter(|_| fails(at))));
    };
    let found = pipeline::run(options.jobs, inputs.len(), prepare, |at, slot| match slot.take() {
        Some(Ok(reports)) if !reports.is_empty() => ControlFlow::Break(Ok((at, reports))),
        Some(Err(error)) => ControlFlow::Break(Err(error)),
        _ => ControlFlow::Continue(()),
    });
    let Some((at, all)) = found.transpose()? else { return Ok((Vec::new(), None)) };
    let mut reports: Vec<Warning> = Vec::new();
    for report in all {
        if reports.len() < MAX_REPORTS && reports.iter().all(|other| other.line != report.line) {
            reports.push(report);
        }
    }
    let first = reports.first().filter(|_| fails(at)).cloned();
    Ok((reports, first))
}
