//! Verdicts and explanations, on subjects that are functions, and so need no processes.

mod caught;
mod causes;
mod explanations;
mod mutations;
mod naming;
mod solution;
mod verdicts;

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use monomino::internal::StateGraph;
use monomino::{Answer, Block, Problem, Side, solve_blocks};

use super::mistakes::Mutant;
use super::*;
use crate::judge::*;
use crate::runner::process::Run;
use crate::runner::program::{Allowance, Program, Solution};
use crate::suite::{Plan, Test};

const LIMIT: Duration = Duration::from_secs(1);

const ALLOWANCE: Allowance = Allowance { memory: 1 << 29, is_confined: false };

/// A program that is never run. It has no source, and so no hook and no server.
fn unused_program() -> Program {
    Program::prepare(&Solution::Path(std::env::current_exe().unwrap()), ALLOWANCE).unwrap()
}

/// One run that a subject is asked for.
struct Request<'a> {
    blocks: &'a [Block],
    has_count_of_cases: bool,
    time_limit: Duration,
}

/// The blocks of an input that `check` wrote.
fn blocks_in(input: &str) -> Vec<Block> {
    let block = |line: &str| match *line.as_bytes() {
        [t, b' ', x, b' ', y] => Block::new(t - b'0', x - b'0', y - b'0').ok(),
        _ => None,
    };
    input.split('\n').filter_map(block).collect()
}

/// A subject whose runs are what a function says, held to the time limit.
struct Fake<F>(F, Program);

fn fake(run: impl Fn(Request) -> Run + Sync) -> impl Subject {
    Fake(run, unused_program())
}

impl<F: Fn(Request) -> Run + Sync> Subject for Fake<F> {
    fn program(&self) -> &Program {
        &self.1
    }

    fn respond(&self, input: &str, _: Option<&str>, time_limit: Duration) -> io::Result<Run> {
        let has_count_of_cases = input.lines().nth(1).is_some_and(|line| !line.contains(' '));
        let run = self.0(Request { blocks: &blocks_in(input), has_count_of_cases, time_limit });
        let exit = if run.usage.charged > time_limit { Exit::OutOfTime } else { run.exit };
        Ok(Run { exit, ..run })
    }
}

/// A run that prints this, or crashes on `None`.
fn printing(output: Option<String>) -> Run {
    match output {
        Some(output) => Run { stdout: output.into(), ..Run::default() },
        None => Run { exit: Exit::Signal(11), ..Run::default() },
    }
}

struct Judge {
    plan: Plan,
    jobs: usize,
    fuzzing: Option<Fuzzing>,
}

impl Judge {
    fn new(problem: Problem) -> Self {
        Self { plan: Plan::new(problem, false), jobs: 1, fuzzing: None }
    }

    /// Keeps only the tests of one kind.
    fn only(&mut self, kind: &str) {
        let tests = self.plan.tests().iter().filter(|test| test.name.ends_with(kind));
        self.plan = Plan::of(self.plan.graph.problem, tests.cloned().collect());
    }

    fn judge(&self, subject: &dyn Subject) -> Judgement {
        self.with_harness(subject, |harness| self.check_and_shrink(harness))
    }

    fn check_and_shrink(&self, harness: &mut Harness) -> Judgement {
        let mut judgement = check(harness, &self.plan).unwrap();
        if let Some(failure) = &mut judgement.failure {
            failure.minimise(harness).unwrap();
        }
        judgement
    }

    fn explain(&self, subject: &dyn Subject) -> Option<Explained> {
        self.with_harness(subject, |harness| {
            let failure = self.check_and_shrink(harness).failure?;
            let why = explain(harness, &failure, None).unwrap();
            Some(Explained { trial: failure.trial, manner: failure.manner, why })
        })
    }

    fn with_harness<T>(&self, subject: &dyn Subject, run: impl FnOnce(&mut Harness) -> T) -> T {
        let Self { jobs, fuzzing, .. } = *self;
        let options = Options {
            jobs,
            seed: 0,
            time_limit: LIMIT,
            allowance: ALLOWANCE,
            shrink_time: None,
            fuzzing,
            finds_board: true,
            uses_sanitizers: false,
            progress: &|_, _, _| {},
        };
        run(&mut Harness::new(&self.plan.graph, subject, &options, &mut History::default()))
    }

    fn check(&self, answer: impl Fn(&[Block]) -> Option<String> + Sync) -> Option<Explained> {
        self.explain(&fake(|request: Request| printing(answer(request.blocks))))
    }
}

#[derive(Debug)]
struct Explained {
    trial: std::sync::Arc<Trial>,
    manner: Manner,
    why: Explanation,
}

impl Explained {
    #[track_caller]
    fn explained(&self) -> (&Inference, Option<(&'static str, Lanes)>) {
        (
            self.why.inference.as_ref().unwrap_or_else(|| panic!("{self:?}")),
            self.why.mistake.map(|named| (named.mistake.id(), named.lanes)),
        )
    }

    /// The trigger, its threshold, and the lanes.
    #[track_caller]
    fn cause(&self) -> (Trigger, u64, Option<Lanes>) {
        let cause = self.explained().0.cause.unwrap_or_else(|| panic!("{self:?}"));
        (cause.trigger, cause.threshold, self.why.lanes)
    }
}

fn right(problem: Problem, blocks: &[Block]) -> Answer {
    solve_blocks(problem, blocks.iter().copied())
}
