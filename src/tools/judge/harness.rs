//! Puts inputs to the subject, several at once, and remembers what it said.

use std::collections::HashMap;
use std::io;
use std::ops::ControlFlow;
use std::sync::Arc;

use super::subject::{Subject, Verdict};
use super::{Options, Stage};
use crate::model::{Answer, Block, Problem};
use crate::solve_blocks;
use crate::solver::pipeline;
use crate::tools::runner::process::Run;

/// How much of a run's output is remembered, at each end.
const KEPT_OUTPUT: usize = 4 << 10;

/// An input, and how the subject did on it.
#[derive(Clone, Debug)]
pub struct Trial {
    /// The input.
    pub blocks: Vec<Block>,
    /// The right answer.
    pub expected: Answer,
    /// What the subject did. Long output has lost its middle.
    pub run: Run,
    /// The verdict.
    pub verdict: Verdict,
}

/// The subject, and all that is known of it.
pub struct Harness<'a> {
    /// The rules.
    pub problem: Problem,
    subject: &'a dyn Subject,
    jobs: usize,
    progress: &'a (dyn Fn(Stage, usize, usize) + Sync),
    /// Only trials that a single job would have made too, so nothing depends on their number.
    known: HashMap<Vec<Block>, Arc<Trial>>,
}

impl<'a> Harness<'a> {
    /// An harness that knows nothing yet.
    pub fn new(problem: Problem, subject: &'a dyn Subject, options: &Options<'a>) -> Self {
        Self {
            problem,
            subject,
            jobs: options.jobs,
            progress: options.progress,
            known: HashMap::new(),
        }
    }

    /// The trials so far, in no order.
    pub fn trials(&self) -> impl Iterator<Item = &Trial> {
        self.known.values().map(Arc::as_ref)
    }

    /// Tries `inputs` until `stop` holds of a trial, and returns that one and its place.
    pub fn first(
        &mut self,
        stage: Stage,
        inputs: &[Vec<Block>],
        mut stop: impl FnMut(&Trial) -> bool + Send,
    ) -> io::Result<Option<(usize, Arc<Trial>)>> {
        let mut made = Vec::new();
        let prepare = |at: usize, slot: &mut Option<io::Result<Arc<Trial>>>| {
            *slot = Some(
                self.known
                    .get(&inputs[at])
                    .cloned()
                    .map_or_else(|| self.try_afresh(&inputs[at]).map(Arc::new), Ok),
            );
        };
        let commit = |at: usize, slot: &mut Option<io::Result<Arc<Trial>>>| {
            (self.progress)(stage, at + 1, inputs.len());
            match slot.take() {
                Some(Ok(trial)) if stop(&trial) => ControlFlow::Break(Ok((at, trial))),
                Some(Err(error)) => ControlFlow::Break(Err(error)),
                trial => {
                    made.extend(trial.and_then(Result::ok));
                    ControlFlow::Continue(())
                }
            }
        };
        let found = pipeline::run(self.jobs, inputs.len(), prepare, commit).transpose()?;
        made.extend(found.iter().map(|(_, trial)| Arc::clone(trial)));
        self.known.extend(made.into_iter().map(|trial| (trial.blocks.clone(), trial)));
        Ok(found)
    }

    /// Runs the subject, even if its response is known.
    pub fn try_afresh(&self, blocks: &[Block]) -> io::Result<Trial> {
        let expected = solve_blocks(self.problem, blocks.iter().copied());
        let mut run = self.subject.respond(blocks)?;
        // A stall of the whole machine can look like a hang, so a TLE must happen twice.
        if Verdict::of(&run, expected) == Verdict::TimeLimit {
            run = self.subject.respond(blocks)?;
        }
        let verdict = Verdict::of(&run, expected);
        for output in [&mut run.stdout, &mut run.stderr] {
            if output.len() > 2 * KEPT_OUTPUT {
                *output =
                    [&output[..KEPT_OUTPUT], b"\n...\n", &output[output.len() - KEPT_OUTPUT..]]
                        .concat();
            }
        }
        Ok(Trial { blocks: blocks.to_vec(), expected, run, verdict })
    }
}
