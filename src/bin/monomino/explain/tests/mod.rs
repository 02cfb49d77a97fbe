//! The judge, on subjects that need no processes.

mod caught;
mod causes;
mod explanations;
mod naming;
mod slips;
mod solution;
mod verdicts;

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use monomino::{Answer, Problem, Side, solve_blocks};

use super::mistakes::{Mistake, Mutant};
use super::phase::Phase;
use crate::judge::subject::Request;
use crate::judge::*;
use crate::runner::process::{Exit, Run};
use crate::suite::suite;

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
        let Self { jobs, fuzz_time, .. } = *self;
        let options = Options {
            jobs,
            seed: 0,
            time_limit: LIMIT,
            shrink_time: None,
            fuzz_time,
            finds_board: true,
            on_verdict: &|_, _| {},
            progress: &|_, _, _| {},
        };
        check(&self.graph, subject, &self.tests, &options).unwrap()
    }

    fn check(&self, answer: impl Fn(&[Block]) -> Option<String> + Sync) -> Option<Failure> {
        self.judge(&Fake(|request: Request| printing(answer(request.blocks)))).failure
    }
}

impl Failure {
    #[track_caller]
    fn explained(&self) -> (&Explanation, Option<Named>) {
        let Diagnosis::Explained(explanation, named) = &self.diagnosis else { panic!("{self:?}") };
        (explanation, *named)
    }

    /// The trigger, its threshold, and the lanes.
    #[track_caller]
    fn cause(&self) -> (Trigger, u64, Option<Lanes>) {
        let explanation = self.explained().0;
        let cause = explanation.cause.unwrap_or_else(|| panic!("{explanation:?}"));
        (cause.trigger, cause.threshold, explanation.lanes)
    }
}

fn right(problem: Problem, blocks: &[Block]) -> Answer {
    solve_blocks(problem, blocks.iter().copied())
}
