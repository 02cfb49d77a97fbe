//! Puts inputs to the subject, several at once, and remembers what it said.

use std::collections::HashMap;
use std::io::Result;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use monomino::internal::{JUDGE_MAX_BLOCKS, StateGraph, pipeline};
use monomino::{Answer, Block, input_text, solve_blocks};

use super::policy::{BLIND_TIMEOUT, Limit, Policy, WarmRuns, is_past};
use super::subject::Subject;
use super::verdict::{Verdict, numbers};
use super::{Options, Stage};
use crate::runner::process::{Exit, Run, cut_middle};
use crate::runner::program::{Occasion, Program, Recording};

/// How much of a run's output is remembered, at each end. An answer takes a few bytes.
const KEPT_OUTPUT: usize = 4 << 10;
/// Fewer tests than this do not repay the start of a server.
const MIN_WARM: usize = 4;
/// Starting a run takes about as long as playing this many blocks.
const START_UP_WORK: usize = 200;
/// The fresh runs that try to repeat a warm failure. They find a fault of one run in 50 seven
/// times in eight, and if they do not, the remaining tests are fresh runs too.
pub const RETRIES: usize = 100;
/// A hook's runs that hang cost a good part of a second each, so a batch ends after this many.
const MAX_HUNG_RECORDINGS: usize = 6;

/// With a hook that reports each change, even a JVM plays a short input within this time.
const TIME_TO_REACH_HANG: Duration = Duration::from_millis(800);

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
    /// A run that passed on the same input, if this one failed.
    pub passing_run: Option<Run>,
}

impl Trial {
    /// Whether the verdict is anything but AC.
    pub fn failed(&self) -> bool {
        self.verdict != Verdict::AC
    }

    /// The score and the tiles, if the subject printed two numbers.
    pub fn numbers(&self) -> Option<[i128; 2]> {
        numbers(&self.run.stdout)
    }

    /// By how much the score and the tiles are off, if the subject gave two numbers.
    pub fn error(&self) -> Option<[i128; 2]> {
        let [score, tiles] = self.numbers()?;
        let Answer { score: right_score, tiles: right_tiles } = self.expected;
        matches!(self.verdict, Verdict::AC | Verdict::WA).then(|| {
            [score.saturating_sub(right_score.into()), tiles.saturating_sub(right_tiles.into())]
        })
    }
}

/// What some trials cost. A run that ends is counted and not timed, so a slow machine gets the same
/// result. One that must be stopped costs its timeout, which does follow the machine's speed.
#[derive(Clone, Copy, Default)]
pub struct Effort {
    /// In blocks played, with an allowance for each start.
    pub work: usize,
    /// The timeouts of the runs that had to be stopped.
    pub stopped: Duration,
}

impl Effort {
    /// Whether either part is past that of `budget`.
    pub fn exceeds(self, budget: Self) -> bool {
        self.work > budget.work || self.stopped > budget.stopped
    }
}

/// All that a subject has said so far.
#[derive(Default)]
pub struct History {
    /// Only trials that a single job would have made too, so nothing depends on their number.
    known: HashMap<Vec<Block>, Arc<Trial>>,
    /// Whether any trial passed, even one that has been forgotten.
    has_passed: bool,
    /// A warm failure that a fresh process did not repeat. After one, no run is warm.
    unrepeated: OnceLock<Arc<Trial>>,
}

/// Runs the subject under one policy. For another policy, there is [another harness](Self::under).
pub struct Harness<'a> {
    subject: &'a dyn Subject,
    graph: &'a StateGraph,
    options: &'a Options<'a>,
    policy: Policy,
    effort: Effort,
    history: &'a mut History,
}

impl<'a> Harness<'a> {
    /// A harness for the planned tests.
    pub fn new(
        graph: &'a StateGraph,
        subject: &'a dyn Subject,
        options: &'a Options<'a>,
        history: &'a mut History,
    ) -> Self {
        // The planned tests are too few to repay a server, unless the subject starts slowly.
        let warm_runs = if subject.starts_slowly() { WarmRuns::OnlyPass } else { WarmRuns::Unused };
        let policy = Policy { jobs: options.jobs, limit: Limit::Real, warm_runs, deadline: None };
        Self { subject, graph, options, policy, effort: Effort::default(), history }
    }

    /// A harness that shares this one's history, and has made no effort yet.
    pub fn under(&mut self, policy: Policy) -> Harness<'_> {
        Harness { policy, effort: Effort::default(), history: self.history, ..*self }
    }

    /// The same, with only the limit changed.
    pub fn within(&mut self, limit: Limit) -> Harness<'_> {
        self.under(Policy { limit, ..self.policy })
    }

    /// What is being judged.
    pub fn program(&self) -> &'a Program {
        self.subject.program()
    }

    /// The rules, and the states of a lane under them.
    pub fn graph(&self) -> &'a StateGraph {
        self.graph
    }

    /// What the user asked for.
    pub fn options(&self) -> &'a Options<'a> {
        self.options
    }

    /// How it makes runs.
    pub fn policy(&self) -> Policy {
        self.policy
    }

    /// What its trials have cost.
    pub fn effort(&self) -> Effort {
        self.effort
    }

    /// The trials so far, in no order.
    pub fn trials(&self) -> impl Iterator<Item = &Trial> {
        self.history.known.values().map(Arc::as_ref)
    }

    /// Whether any trial passed.
    pub fn has_passed(&self) -> bool {
        self.history.has_passed
    }

    /// Whether any trial ended by itself.
    pub fn has_finished_a_run(&self) -> bool {
        self.has_passed() || self.trials().any(|trial| !trial.verdict.is_runaway())
    }

    /// A warm failure that [`RETRIES`] fresh runs did not repeat.
    pub fn unrepeated(&self) -> Option<Arc<Trial>> {
        self.history.unrepeated.get().cloned()
    }

    /// Forgets the trials so far.
    pub fn forget(&mut self) {
        self.history.known.clear();
    }

    /// Tries `inputs` until `stop` holds of a trial, and returns that one and its place.
    pub fn first(
        &mut self,
        stage: Stage,
        inputs: &[Vec<Block>],
        mut stop: impl FnMut(&Arc<Trial>, Effort) -> bool + Send,
    ) -> Result<Option<(usize, Arc<Trial>)>> {
        // The last test is the longest, and is run afresh so that its time and memory count.
        let may_be_warm = |at: usize| {
            !matches!(stage, Stage::Testing(_)) || inputs.len() >= MIN_WARM && at + 1 < inputs.len()
        };

        let make = |at: usize| match self.history.known.get(&inputs[at]) {
            _ if is_past(self.policy.deadline) => Ok(None),
            Some(known) => Ok(Some(Arc::clone(known))),
            None if may_be_warm(at) => self.try_warm_first(&inputs[at]).map(Some),
            None => self.try_afresh(&inputs[at]).map(Some),
        };
        let mut made = Vec::new();
        let mut effort = self.effort;
        let found = pipeline::try_until(self.policy.jobs, inputs.len(), make, |at, trial| {
            let trial = trial?;
            (self.options.progress)(stage, at + 1, inputs.len());
            if !self.history.known.contains_key(&trial.blocks) {
                effort.work += START_UP_WORK + trial.blocks.len();
                effort.stopped += self.time_limit() * u32::from(trial.verdict.is_runaway());
                made.push(Arc::clone(&trial));
            }
            stop(&trial, effort).then_some((at, trial))
        })?;
        self.history.has_passed |= made.iter().any(|trial| !trial.failed());
        self.history.known.extend(made.into_iter().map(|trial| (trial.blocks.clone(), trial)));
        self.effort = effort;
        Ok(found)
    }

    /// Experiments with `inputs` in order, until they end or the effort so far passes `budget`.
    pub fn all(&mut self, inputs: &[Vec<Block>], budget: Effort) -> Result<Vec<Arc<Trial>>> {
        let mut trials = Vec::new();
        if !self.effort.exceeds(budget) {
            self.first(Stage::Explaining, inputs, |trial, effort| {
                trials.push(Arc::clone(trial));
                effort.exceeds(budget)
            })?;
        }
        Ok(trials)
    }

    /// Runs one input afresh up to `times` times, and returns the first trial of which `is_wanted` holds.
    pub fn repeat(
        &self,
        blocks: &[Block],
        times: usize,
        is_wanted: impl Fn(&Trial) -> bool + Sync,
    ) -> Result<Option<Arc<Trial>>> {
        // Runs that share a folder must not disturb each other, as that is what may be in question.
        let jobs = if self.program().runs_in_place() { 1 } else { self.policy.jobs };
        let make = |_| self.try_afresh(blocks);
        pipeline::try_until(jobs, times, make, |_, trial| is_wanted(&trial).then_some(trial))
    }

    /// Runs the subject from a fresh start, even if its response is known.
    pub fn try_afresh(&self, blocks: &[Block]) -> Result<Arc<Trial>> {
        let trial = self.try_once(blocks)?;
        // A stall of the whole machine can look like a hang, so a TLE must happen twice.
        let is_doubtful = trial.verdict == Verdict::TLE && self.policy.limit == Limit::Real;
        if is_doubtful { self.try_once(blocks) } else { Ok(trial) }
    }

    /// Runs the subject once.
    pub fn try_once(&self, blocks: &[Block]) -> Result<Arc<Trial>> {
        self.try_as(blocks, &input_text(blocks), None)
    }

    /// The same, with the blocks given as this `input`, which is also in a file called `copy`.
    pub fn try_as(&self, blocks: &[Block], input: &str, copy: Option<&str>) -> Result<Arc<Trial>> {
        Ok(self.trial(blocks, self.subject.respond(input, copy, self.time_limit())?))
    }

    /// Runs the subject once, and gives it the input a line at a time.
    pub fn try_typed(&self, blocks: &[Block]) -> Result<Arc<Trial>> {
        // The first line must wait in the pipe alone until the program has started.
        let finished =
            self.trials().filter(|trial| !trial.run.is_warm && !trial.verdict.is_runaway());
        let start_up = finished.map(|trial| trial.run.usage.wall).min().unwrap_or(BLIND_TIMEOUT);
        let run = self.program().run_typed(&input_text(blocks), 2 * start_up, self.time_limit())?;
        Ok(self.trial(blocks, run))
    }

    /// Runs the subject with its hook.
    pub fn record(&self, blocks: &[Block]) -> Result<Recording> {
        self.program().record(&input_text(blocks), self.options.time_limit)
    }

    /// The same for an input on which it hangs. The recording has what it did before it was stopped.
    pub fn record_start(&self, blocks: &[Block]) -> Result<Recording> {
        self.program().record_afresh(&input_text(blocks), TIME_TO_REACH_HANG)
    }

    /// Records each of `inputs` in order, or for fewer if several hang.
    pub fn record_all(&self, inputs: &[Vec<Block>]) -> Result<Vec<Recording>> {
        let mut recordings = Vec::new();
        let mut hung = 0;
        let make = |at: usize| self.record(&inputs[at]);
        pipeline::try_until(self.policy.jobs, inputs.len(), make, |at, recording| {
            (self.options.progress)(Stage::Observing, at + 1, inputs.len());
            if recording.last(Occasion::Hang).is_some() || recording.run.exit == Exit::OutOfTime {
                hung += 1;
            }
            recordings.push(recording);
            (hung == MAX_HUNG_RECORDINGS).then_some(())
        })?;
        Ok(recordings)
    }

    fn time_limit(&self) -> Duration {
        match self.policy.limit {
            Limit::Real => self.options.time_limit,
            Limit::Short(time) => time.min(self.options.time_limit),
        }
    }

    /// Runs an input warm if it can be, and afresh unless that settles it.
    fn try_warm_first(&self, blocks: &[Block]) -> Result<Arc<Trial>> {
        let is_usable = self.policy.warm_runs != WarmRuns::Unused && self.unrepeated().is_none();
        // A warm run is spared the start, so near the limit of time it proves nothing. And the
        // largest inputs are there to measure time and memory.
        let limit = self.time_limit() / if self.policy.limit == Limit::Real { 2 } else { 1 };
        let warm = match is_usable && blocks.len() < JUDGE_MAX_BLOCKS {
            true => self.subject.respond_warm(&input_text(blocks), limit)?,
            false => None,
        };
        let Some(warm) = warm.map(|run| self.trial(blocks, run)) else {
            return self.try_afresh(blocks);
        };
        if !warm.failed() || self.policy.warm_runs == WarmRuns::Trusted {
            return Ok(warm);
        }
        let fresh = self.try_afresh(blocks)?;
        if fresh.failed() || self.history.unrepeated.set(warm).is_err() {
            return Ok(fresh);
        }
        // Either the program is unstable, or it does not suit a warm run.
        let failure = self.repeat(blocks, RETRIES, Trial::failed)?.map(Arc::unwrap_or_clone);
        let passing_run = Some(fresh.run.clone());
        Ok(failure.map_or(fresh, |failure| Arc::new(Trial { passing_run, ..failure })))
    }

    fn trial(&self, blocks: &[Block], mut run: Run) -> Arc<Trial> {
        let expected = solve_blocks(self.graph.problem, blocks.iter().copied());
        let verdict = Verdict::of(&run, expected);
        cut_middle(&mut run.stdout, KEPT_OUTPUT, KEPT_OUTPUT);
        if verdict == Verdict::AC {
            run.stderr = Vec::new();
        }
        Arc::new(Trial { blocks: blocks.to_vec(), expected, run, verdict, passing_run: None })
    }
}
