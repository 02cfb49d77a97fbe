//! Puts inputs to the subject, several at once, and remembers what it said.

use std::collections::HashMap;
use std::io;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;

use super::subject::{Delivery, Request, Subject, Verdict, is_answer, tokens};
use super::{Options, Stage};
use crate::model::{Answer, Block, JUDGE_MAX_BLOCKS, Problem};
use crate::solve_blocks;
use crate::solver::pipeline;
use crate::tools::runner::process::Run;

/// How much of a run's output is remembered, at each end.
const KEPT_OUTPUT: usize = 4 << 10;
/// The fewest inputs that pay for a warm start.
const MIN_WARM: usize = 4;
/// Starting a run takes about as long as playing this many blocks.
const START_UP_WORK: usize = 200;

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

impl Trial {
    /// Whether the verdict is anything but AC.
    pub fn failed(&self) -> bool {
        self.verdict != Verdict::Accepted
    }

    /// By how much the score and the tiles are off, if the subject gave two numbers.
    pub fn error(&self) -> Option<[i128; 2]> {
        let numbers =
            tokens(&self.run.stdout).map(|token| str::from_utf8(token).ok()?.parse().ok());
        let [score, tiles]: [i128; 2] = numbers.collect::<Option<Vec<_>>>()?.try_into().ok()?;
        let Answer { score: right_score, tiles: right_tiles } = self.expected;
        matches!(self.verdict, Verdict::Accepted | Verdict::WrongAnswer).then(|| {
            [score.saturating_sub(right_score.into()), tiles.saturating_sub(right_tiles.into())]
        })
    }
}

/// What some trials cost. It is counted, not timed, so that a slow machine gets the same result.
#[derive(Clone, Copy, Default)]
pub struct Effort {
    /// In blocks played, with an allowance for each start.
    pub work: usize,
    /// The time limits of the runs that had to be stopped.
    pub stopped: Duration,
}

/// The subject, and all that is known of it.
pub struct Harness<'a> {
    /// What is being judged.
    pub subject: &'a dyn Subject,
    /// The rules.
    pub problem: Problem,
    /// How many runs may go on at once.
    pub jobs: usize,
    /// A shorter time limit for experiments, so that an endless loop costs little.
    pub quick_limit: Option<Duration>,
    /// The cost of the trials since this was last reset.
    pub effort: Effort,
    options: &'a Options<'a>,
    runs_warm: bool,
    /// Only trials that a single job would have made too, so nothing depends on their number.
    known: HashMap<Vec<Block>, Arc<Trial>>,
}

impl<'a> Harness<'a> {
    /// A harness that knows nothing yet.
    pub fn new(problem: Problem, subject: &'a dyn Subject, options: &'a Options<'a>) -> Self {
        Self {
            subject,
            problem,
            jobs: options.jobs,
            quick_limit: None,
            effort: Effort::default(),
            options,
            runs_warm: true,
            known: HashMap::new(),
        }
    }

    /// The trials so far, in no order.
    pub fn trials(&self) -> impl Iterator<Item = &Trial> {
        self.known.values().map(Arc::as_ref)
    }

    /// Forgets the trials so far.
    pub fn forget(&mut self) {
        self.known.clear();
    }

    /// Shortens the time limit to a few times what the subject took to finish a like input.
    pub fn hurry(&mut self, like: &Trial) {
        let limit = 4 * like.run.usage.charged + Duration::from_millis(30);
        self.quick_limit = Some(limit.min(self.options.time_limit));
    }

    /// Tries `inputs` until `stop` holds of a trial, and returns that one and its place.
    pub fn first(
        &mut self,
        stage: Stage,
        inputs: &[Vec<Block>],
        mut stop: impl FnMut(&Arc<Trial>, Effort) -> bool + Send,
    ) -> io::Result<Option<(usize, Arc<Trial>)>> {
        let passed = self.pass_warm(inputs)?;
        let (mut made, mut effort) = (Vec::new(), self.effort);
        let prepare = |at: usize, slot: &mut Option<io::Result<Arc<Trial>>>| {
            let known = self.known.get(&inputs[at]).or(passed.get(&at));
            *slot = Some(known.cloned().map_or_else(|| self.try_afresh(&inputs[at]), Ok));
        };
        let commit = |at: usize, slot: &mut Option<io::Result<Arc<Trial>>>| {
            (self.options.progress)(stage, at + 1, inputs.len());
            let trial = match slot.take().expect("a job is prepared before it is committed") {
                Ok(trial) => trial,
                Err(error) => return ControlFlow::Break(Err(error)),
            };
            if !self.known.contains_key(&trial.blocks) {
                effort.work += START_UP_WORK + trial.blocks.len();
                effort.stopped += self.time_limit() * u32::from(trial.verdict.is_runaway());
                made.push(Arc::clone(&trial));
            }
            match stop(&trial, effort) {
                true => ControlFlow::Break(Ok((at, trial))),
                false => ControlFlow::Continue(()),
            }
        };
        let found = pipeline::run(self.jobs, inputs.len(), prepare, commit).transpose()?;
        self.known.extend(made.into_iter().map(|trial| (trial.blocks.clone(), trial)));
        self.effort = effort;
        Ok(found)
    }

    /// Tries `inputs` in order, until they end or the effort so far passes `budget`.
    pub fn all(
        &mut self,
        stage: Stage,
        inputs: &[Vec<Block>],
        budget: Effort,
    ) -> io::Result<Vec<Arc<Trial>>> {
        let mut trials = Vec::new();
        if !self.effort.exceeds(budget) {
            self.first(stage, inputs, |trial, effort| {
                trials.push(Arc::clone(trial));
                effort.exceeds(budget)
            })?;
        }
        Ok(trials)
    }

    /// Runs the subject from a fresh start, even if its response is known.
    pub fn try_afresh(&self, blocks: &[Block]) -> io::Result<Arc<Trial>> {
        let trial = self.deliver(blocks, Delivery::Judge)?;
        // A stall of the whole machine can look like a hang, so a TLE must happen twice.
        let is_doubtful = trial.verdict == Verdict::TimeLimit && self.quick_limit.is_none();
        if is_doubtful { self.deliver(blocks, Delivery::Judge) } else { Ok(trial) }
    }

    /// Runs the subject once.
    pub fn deliver(&self, blocks: &[Block], delivery: Delivery) -> io::Result<Arc<Trial>> {
        let run =
            self.subject.respond(Request { blocks, delivery, time_limit: self.time_limit() })?;
        Ok(self.trial(blocks, run))
    }

    fn time_limit(&self) -> Duration {
        self.quick_limit.unwrap_or(self.options.time_limit)
    }

    fn trial(&self, blocks: &[Block], mut run: Run) -> Arc<Trial> {
        let expected = solve_blocks(self.problem, blocks.iter().copied());
        let verdict = Verdict::of(&run, expected);
        for output in [&mut run.stdout, &mut run.stderr] {
            if output.len() > 2 * KEPT_OUTPUT {
                let (start, end) = (&output[..KEPT_OUTPUT], &output[output.len() - KEPT_OUTPUT..]);
                *output = [start, b"\n...\n", end].concat();
            }
        }
        Arc::new(Trial { blocks: blocks.to_vec(), expected, run, verdict })
    }

    /// The inputs that pass warm, in half the time limit, by their place. A warm run says nothing
    /// else. The largest inputs and the last are left to fresh starts, as time and memory count.
    fn pass_warm(&mut self, inputs: &[Vec<Block>]) -> io::Result<HashMap<usize, Arc<Trial>>> {
        let suits = |&at: &usize| {
            inputs[at].len() < JUDGE_MAX_BLOCKS && !self.known.contains_key(&inputs[at])
        };
        let places: Vec<usize> = (0..inputs.len().saturating_sub(1)).filter(suits).collect();
        let mut passed = HashMap::new();
        if !self.runs_warm || places.len() < MIN_WARM {
            return Ok(passed);
        }
        let jobs = self.jobs.min(places.len() / MIN_WARM);
        let share = |job: usize| places.iter().copied().skip(job).step_by(jobs);
        let prepare = |job: usize, outputs: &mut Option<io::Result<Vec<Vec<u8>>>>| {
            let batch: Vec<&[Block]> = share(job).map(|at| &inputs[at][..]).collect();
            *outputs = Some(self.subject.respond_warm(&batch, self.time_limit() / 2));
        };
        let mut answered = 0;
        let error = pipeline::run(jobs, jobs, prepare, |job, outputs| {
            let outputs = match outputs.take().expect("a job is prepared before it is committed") {
                Ok(outputs) => outputs,
                Err(error) => return ControlFlow::Break(error),
            };
            answered += outputs.iter().filter(|output| tokens(output).count() == 2).count();
            for (at, stdout) in share(job).zip(outputs) {
                if is_answer(&stdout, solve_blocks(self.problem, inputs[at].iter().copied())) {
                    passed.insert(at, self.trial(&inputs[at], Run { stdout, ..Run::default() }));
                }
            }
            ControlFlow::Continue(())
        });
        self.runs_warm = answered > 0;
        error.map_or(Ok(passed), Err)
    }
}

impl Effort {
    /// Whether either part is past that of `budget`.
    pub fn exceeds(self, budget: Self) -> bool {
        self.work > budget.work || self.stopped > budget.stopped
    }
}
