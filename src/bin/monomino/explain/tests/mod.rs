//! The judge and its explanations, on subjects that are functions, and so need no processes.

mod caught;
mod causes;
mod explanations;
mod naming;
mod slips;
mod solution;
mod verdicts;

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use monomino::{Answer, Block, Problem, Side, solve_blocks};

use super::mistakes::Mutant;
use super::*;
use crate::judge::*;
use crate::runner::process::Run;
use crate::suite::{Test, suite};

const LIMIT: Duration = Duration::from_secs(1);

/// A subject whose runs are what a function says, held to the time limit.
struct Fake<F>(F);

impl<F: Fn(Request) -> Run + Sync> Subject for Fake<F> {
    fn respond(&self, request: Request) -> io::Result<Run> {
        let run = self.0(request);
        let exit = if run.usage.charged > request.time_limit { Exit::OutOfTime } else { run.exit };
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
    graph: StateGraph,
    tests: Vec<Test>,
    jobs: usize,
    fuzz_time: Option<Duration>,
}

impl Judge {
    fn new(problem: Problem) -> Self {
        let graph = StateGraph::new(problem);
        Self { tests: suite(&graph, false), graph, jobs: 1, fuzz_time: None }
    }

    fn judge(&self, subject: &dyn Subject) -> Judgement {
        self.with_harness(subject, |harness| {
            check(&self.graph, harness, &self.tests, |_| {}).unwrap()
        })
    }

    fn explain(&self, subject: &dyn Subject) -> Option<Explained> {
        self.with_harness(subject, |harness| {
            let failure = check(&self.graph, harness, &self.tests, |_| {}).unwrap().failure?;
            let why = explain(&self.graph, harness, &failure, None).unwrap();
            Some(Explained { trial: failure.trial, manner: failure.manner, why })
        })
    }

    fn with_harness<T>(&self, subject: &dyn Subject, run: impl FnOnce(&mut Harness) -> T) -> T {
        let Self { jobs, fuzz_time, .. } = *self;
        let options = Options {
            jobs,
            seed: 0,
            time_limit: LIMIT,
            shrink_time: None,
            fuzz_time,
            finds_board: true,
            progress: &|_, _, _| {},
        };
        run(&mut Harness::new(self.graph.problem, subject, &options, &mut History::default()))
    }

    fn check(&self, answer: impl Fn(&[Block]) -> Option<String> + Sync) -> Option<Explained> {
        self.explain(&Fake(|request: Request| printing(answer(request.blocks))))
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
    fn explained(&self) -> (&Inference, Option<Named>) {
        (self.why.inference.as_ref().unwrap_or_else(|| panic!("{self:?}")), self.why.mistake)
    }

    /// The trigger, its threshold, and the lanes.
    #[track_caller]
    fn cause(&self) -> (Trigger, u64, Option<Lanes>) {
        let (trigger, threshold) = self.explained().0.cause.unwrap_or_else(|| panic!("{self:?}"));
        (trigger, threshold, self.why.lanes)
    }
}

fn right(problem: Problem, blocks: &[Block]) -> Answer {
    solve_blocks(problem, blocks.iter().copied())
}
