//! One solution from source to explanation: the build, the judge, the sanitizers and the cause.

use std::ops::Deref;
use std::thread;

use anyhow::Result;
use monomino::Problem;
use monomino::internal::StateGraph;

use super::sanitizers::{self, NoSanitizers, Reports};
use super::{Explanation, explain};
use crate::judge::{self, Harness, History, Judgement, Options};
use crate::runner::program::{Program, Sanitized, Solution, Warning};
use crate::suite::{Test, suite};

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

/// All that was learnt of a solution that compiles.
pub struct Review {
    /// The solution, ready to run again.
    pub program: Program,
    /// What the judge found.
    pub judgement: Judgement,
    /// Why it fails, if it does.
    pub explanation: Explanation,
    /// What the compiler and the sanitizers found.
    pub warnings: Vec<Warning>,
    /// Why the sanitizers were not used, if the language has any.
    pub no_sanitizers: Option<NoSanitizers>,
}

/// Builds, judges and explains a solution. The plan is not needed until the build is done, so it
/// may still be in the making. `on_verdict` is called as soon as the verdict stands. If the
/// solution does not compile, the error is a [`CompileError`](crate::runner::program::CompileError).
pub fn review(
    solution: &Solution,
    plan: &impl Deref<Target = Plan>,
    options: &Options,
    on_verdict: impl FnOnce(&Judgement),
) -> Result<Review> {
    let build_sanitized = |tries_once: bool| match solution {
        Solution::Path(path) => Sanitized::build(path, options.allowance, tries_once),
        Solution::Command(_) => None,
    };
    thread::scope(|scope| {
        // Other standards are tried only once the source is known to compile under one.
        let builder = thread::Builder::new().spawn_scoped(scope, || build_sanitized(true));
        let program = Program::prepare(solution, options.allowance)?;
        let (Plan { graph, tests }, mut history) = (&**plan, History::default());
        let harness = &mut Harness::new(graph, &program, options, &mut history);
        let judgement = thread::scope(|scope| {
            judge::check(harness, tests, |judgement| {
                on_verdict(judgement);
                // The hook is built while the failure is made small.
                if options.finds_board && judgement.failure.is_some() {
                    let _ = thread::Builder::new().spawn_scoped(scope, || program.add_hook());
                }
            })
        })?;

        let early = builder.ok().and_then(|it| it.join().ok()?).filter(Result::is_ok);
        let is_wanted = !tests.is_empty() && !judgement.fuzzed.is_some_and(|it| it.was_interrupted);
        let sanitized = is_wanted.then(|| early.or_else(|| build_sanitized(false))).flatten();
        let Reports { list, are_on_the_failure, trouble: no_sanitizers } = match sanitized {
            Some(Ok(sanitized)) => sanitizers::inspect(&sanitized, &judgement, tests, options)?,
            failed => {
                Reports { trouble: failed.map(|_| NoSanitizers::BuildFailed), ..Reports::default() }
            }
        };
        let report = list.first().filter(|_| are_on_the_failure).cloned();
        let explanation = judgement.failure.as_ref().map(|it| explain(harness, it, report));
        let explanation = explanation.transpose()?.unwrap_or_default();
        let warnings = [program.warnings(), &list].concat();
        Ok(Review { program, judgement, explanation, warnings, no_sanitizers })
    })
}
