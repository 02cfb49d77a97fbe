//! One solution from source to explanation: the build, the verdict, the sanitizers and the cause.

use std::io;
use std::thread;

use anyhow::Result;
use monomino::input_text;

use super::sanitizers::{self, NoSanitizers};
use super::{Explanation, explain, hints};
use crate::judge::{self, Harness, History, Judgement, Options, Verdict};
use crate::runner::process::Run;
use crate::runner::program::{Method, Origin, Program, Sanitized, Solution, Warning};
use crate::suite::Plan;

/// All that was learnt of a solution that compiles.
pub struct Review {
    /// The solution, ready to run again.
    pub program: Program,
    /// The verdict, and the failure if there is one.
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
pub fn review<'a>(
    solution: &Solution,
    plan: &dyn Fn() -> &'a Plan,
    options: &Options,
    on_verdict: &dyn Fn(&Judgement),
) -> Result<Review> {
    let build_sanitized = |method: Method| match solution {
        Solution::Path(path) if options.uses_sanitizers => Sanitized::build(path, method),
        _ => None,
    };
    thread::scope(|scope| {
        // This build is made beside the judged one, in the way that nearly always works.
        let likeliest = Method { tries_once: true, ..Method::usual(options.allowance) };
        let early = thread::Builder::new().spawn_scoped(scope, move || build_sanitized(likeliest));
        let program = Program::prepare(solution, options.allowance)?;
        let plan = plan();
        let Judged { program, mut judgement, mut history } = judge(program, plan, options)?;
        on_verdict(&judgement);

        let harness = &mut Harness::new(&plan.graph, &program, options, &mut history);
        let reports = thread::scope(|scope| {
            if let Some(failure) = &mut judgement.failure {
                // The hook is built while the failure is made small, and the sanitizers run.
                if options.finds_board {
                    let _ = thread::Builder::new().spawn_scoped(scope, || program.add_hook());
                }
                failure.minimise(harness)?;
            }
            let was_interrupted = judgement.fuzzed.is_some_and(|fuzzed| fuzzed.was_interrupted);
            let sanitized = match early.ok().and_then(|thread| thread.join().ok()?) {
                _ if was_interrupted => None,
                Some(Ok(sanitized)) => Some(Ok(sanitized)),
                _ => build_sanitized(program.method()),
            };
            let fall_back =
                || build_sanitized(Method { skips_address_sanitizer: true, ..program.method() });
            sanitizers::inspect(sanitized, fall_back, &judgement, plan.tests(), options)
        })?;
        let explanation = match &judgement.failure {
            Some(failure) => explain(harness, failure, reports.on_the_failure())?,
            None => Explanation::default(),
        };
        let mut warnings = program.warnings().to_vec();
        // A program that never gets its input plays on whatever is in memory, with right code too.
        if explanation.hint.as_ref().is_none_or(|hint| !hint.is_in_reading()) {
            warnings.extend(reports.list);
        }
        if judgement.has_one_line_answer && judgement.failure.is_none() {
            warnings.push(Warning {
                line: None,
                text: String::new(),
                origin: Origin::OneLineAnswer,
            });
        }
        Ok(Review { program, judgement, explanation, warnings, no_sanitizers: reports.trouble })
    })
}

/// A program, and the runs that gave its verdict.
struct Judged {
    program: Program,
    judgement: Judgement,
    history: History,
}

/// Finds a verdict that is the solution's own: not that of its copy, a broken toolchain or the machine.
fn judge(program: Program, plan: &Plan, options: &Options) -> Result<Judged> {
    let mut history = History::default();
    let harness = &mut Harness::new(&plan.graph, &program, options, &mut history);
    let judgement = judge::check(harness, plan)?;
    if let Some(original) = original_if_needed(&program, &judgement, options)? {
        return judge(original, plan, options);
    }
    if judgement.crashed_at_once() {
        program.try_control()?;
    }
    if let Some(failure) = &judgement.failure {
        program.rule_out_the_machine(&failure.trial.run)?;
    }
    Ok(Judged { program, judgement, history })
}

/// The script as it lies, if its copy crashed for want of a neighbour that it finds from there.
fn original_if_needed(
    program: &Program,
    judgement: &Judgement,
    options: &Options,
) -> io::Result<Option<Program>> {
    let misses_something = |run: &Run| hints::misses_file(run) || hints::misses_module(run);
    let Some(failure) = &judgement.failure else { return Ok(None) };
    if failure.verdict != Verdict::RE || !misses_something(&failure.trial.run) {
        return Ok(None);
    }
    let Some(original) = program.as_original() else { return Ok(None) };
    let run = original.run_on(&input_text(&failure.trial.blocks), None, options.time_limit)?;
    if misses_something(&run) {
        return Ok(None);
    }
    if Verdict::of(&run, failure.trial.expected) != Verdict::AC {
        // If it does the same with no input, the neighbour is an `input.txt`, which the judge lacks.
        let unfed = original.run_on("", None, options.time_limit)?;
        if unfed.stdout == run.stdout && unfed.stderr == run.stderr {
            return Ok(None);
        }
    }
    Ok(Some(original))
}
