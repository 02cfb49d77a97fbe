//! From the first failing input to a small one, and its cause.

use std::sync::Arc;
use std::time::Duration;
use std::{io, thread};

use monomino::Block;
use monomino::internal::{SeededRng, StateGraph};

use super::board::{Observation, observe};
use super::experiments::{Case, Explanation, explain};
use super::hints::{self, Hint};
use super::naming::{self, Named};
use super::phase::Phase;
use crate::judge::growth::{self, Growth};
use crate::judge::harness::{Harness, Trial, WarmRuns};
use crate::judge::shrink::{Shrunk, fails_alike, shrink};
use crate::judge::subject::{Delivery, Verdict, tokens};
use crate::judge::{Options, Stage};
use crate::runner::process::{Denial, Run};
use crate::suite;

/// How many times a failing input is run again. An answer that changes in half of the runs then
/// escapes once in 32.
const REPEATS: usize = 5;
/// The timeout for a program that has finished no run, so that nothing tells how long one takes.
/// Every language starts within it.
pub const BLIND_TIMEOUT: Duration = Duration::from_millis(250);

/// A failing input, and what was learnt from it.
#[derive(Debug)]
pub struct Failure {
    /// The verdict on the first input that failed.
    pub verdict: Verdict,
    /// The blocks in that input.
    pub first_len: usize,
    /// The smallest input found that fails as it did, as a fresh process ran it.
    pub trial: Arc<Trial>,
    /// Whether shrinking stopped for lack of time.
    pub ran_out_of_time: bool,
    /// Why it fails.
    pub diagnosis: Diagnosis,
    /// What confinement refused it, if that may bear on the failure.
    pub denial: Option<Denial>,
    /// What was seen inside the program, if that was looked for.
    pub observation: Option<Observation>,
}

/// Why a subject fails.
#[derive(Debug)]
pub enum Diagnosis {
    /// It also gave this other response to the same input.
    Unstable(Run),
    /// It reads or prints wrongly.
    Hint(Hint),
    /// It is too slow.
    Slow(Growth),
    /// It plays wrongly, perhaps as a known mistake does.
    Explained(Explanation, Option<Named>),
}

impl Failure {
    /// A failure of which no more is known than this.
    pub fn plain(first: &Trial, trial: Arc<Trial>, diagnosis: Diagnosis) -> Self {
        let (verdict, first_len) = (first.verdict, first.blocks.len());
        Self {
            verdict,
            first_len,
            trial,
            ran_out_of_time: false,
            diagnosis,
            denial: None,
            observation: None,
        }
    }
}

/// Shrinks a steady failure, and finds its cause.
pub fn diagnose(
    graph: &StateGraph,
    harness: &mut Harness,
    first: &Arc<Trial>,
    options: &Options,
) -> io::Result<Failure> {
    let subject = harness.subject;
    thread::scope(|scope| {
        // The hook is built meanwhile, unless the output is not even two numbers.
        if options.finds_board && (first.error().is_some() || first.verdict != Verdict::WrongAnswer)
        {
            let _ = thread::Builder::new().spawn_scoped(scope, || subject.add_hook());
        }
        let mut trial = Arc::clone(first);
        let shrunk = if !first.verdict.is_runaway() {
            shrink_warm(graph, harness, &mut trial, options)?
        } else if !finishes_anything(harness, first, options)? {
            Shrunk::Fully
        } else if let Some(growth) = growth::measure(harness, &mut trial, options.time_limit)? {
            return Ok(Failure::plain(first, trial, Diagnosis::Slow(growth)));
        } else {
            shrink_runaway(graph, harness, &mut trial, options)?
        };
        let denial = denial(harness, &trial, options)?;
        let (diagnosis, observation) = if trial.blocks != first.blocks
            && let Some(run) = other_response(harness, &trial)?
        {
            (Diagnosis::Unstable(run), None)
        } else if let Some(hint) = hints::hint(harness, &trial, denial.is_some())? {
            (Diagnosis::Hint(hint), None)
        } else {
            let observation = options.finds_board.then(|| observe(harness, &trial)).transpose()?;
            (
                find_cause(graph, harness, &trial, shrunk, observation.as_ref(), options)?,
                observation,
            )
        };
        let ran_out_of_time = shrunk == Shrunk::OutOfTime;
        Ok(Failure {
            ran_out_of_time,
            denial,
            observation,
            ..Failure::plain(first, trial, diagnosis)
        })
    })
}

/// What confinement refuses the subject as it fails, unless it was refused the same on an input
/// that it passed, and so does not mind.
fn denial(harness: &Harness, failure: &Trial, options: &Options) -> io::Result<Option<Denial>> {
    let limit = if failure.verdict.is_runaway() { BLIND_TIMEOUT } else { options.time_limit };
    let Some(denial) = harness.subject.denial_on(&failure.blocks, limit)? else { return Ok(None) };
    let passed = harness.trials().filter(|it| !it.failed());
    let passed = passed.max_by_key(|it| (it.blocks.len() <= failure.blocks.len(), &it.blocks));
    let same = passed.map(|it| harness.subject.denial_on(&it.blocks, options.time_limit));
    Ok((same.transpose()?.flatten().as_ref() != Some(&denial)).then_some(denial))
}

/// Shrinks a failure that ends by itself. Warm failures are trusted, unless a fresh process then
/// does not fail alike on the result.
fn shrink_warm(
    graph: &StateGraph,
    harness: &mut Harness,
    trial: &mut Arc<Trial>,
    options: &Options,
) -> io::Result<Shrunk> {
    let first = Arc::clone(trial);
    harness.shorten_timeout(&first);
    if harness.warm_runs == WarmRuns::OnlyPass {
        harness.warm_runs = WarmRuns::Trusted;
    }
    let shrunk = shrink(graph, harness, trial, options.shrink_time)?;
    if !trial.run.is_warm {
        return Ok(shrunk);
    }
    *trial = harness.with_real_limit(|harness| harness.try_afresh(&trial.blocks))?;
    if fails_alike(&first, trial) {
        return Ok(shrunk);
    }
    (*trial, harness.warm_runs) = (first, WarmRuns::Unused);
    harness.forget();
    shrink(graph, harness, trial, options.shrink_time)
}

/// Shrinks a failure that had to be stopped. What is reported must fail under the real limit, too.
fn shrink_runaway(
    graph: &StateGraph,
    harness: &mut Harness,
    trial: &mut Arc<Trial>,
    options: &Options,
) -> io::Result<Shrunk> {
    let sure = Arc::clone(trial);
    let shrunk = shrink(graph, harness, trial, options.shrink_time)?;
    if trial.blocks != sure.blocks {
        let again = harness.with_real_limit(|it| it.deliver(&trial.blocks, Delivery::Judge))?;
        *trial = if again.verdict.is_runaway() { again } else { sure };
    }
    Ok(shrunk)
}

/// Whether a subject that had to be stopped finishes any input, or else the smallest. If not, each
/// experiment would only cost another time limit, so the timeout is left short.
fn finishes_anything(harness: &mut Harness, first: &Trial, options: &Options) -> io::Result<bool> {
    // A stopped run takes its server with it, so warm runs would gain nothing.
    harness.warm_runs = WarmRuns::Unused;
    if !harness.has_finished_a_run() {
        harness.timeout = Some(BLIND_TIMEOUT.min(options.time_limit));
        if first.blocks.len() > 1 {
            harness.first(Stage::Shrinking, &[vec![Block::ALL[0]]], |_, _| true)?;
        }
    }
    if harness.has_finished_a_run() {
        harness.timeout = None;
    }
    Ok(harness.timeout.is_none())
}

/// Explains a fault in the game, and names it if it is a known mistake.
fn find_cause(
    graph: &StateGraph,
    harness: &mut Harness,
    failure: &Arc<Trial>,
    shrunk: Shrunk,
    observation: Option<&Observation>,
    options: &Options,
) -> io::Result<Diagnosis> {
    let (mut rng, planned) = (SeededRng::new(options.seed), &suite::short_inputs(graph));
    let seen = observation.and_then(Observation::divergence);
    let case = Case { failure, is_half_shrunk: shrunk != Shrunk::Fully, seen, planned };
    let mut explanation = explain(harness, &case, &mut rng)?;
    let has_right_boards = seen.is_none() && observation.is_some_and(|it| it.board.is_ok());
    if has_right_boards && let Some([score, _]) = failure.error() {
        // Then only the numbers can be at fault, whatever moves bring that out.
        let possible: &[Phase] = match score {
            0 => &[Phase::Count, Phase::Size],
            _ => &[Phase::Clear, Phase::Fall, Phase::Push, Phase::Size],
        };
        if !explanation.phase.is_some_and(|phase| possible.contains(&phase)) {
            (explanation.phase, explanation.cause) = (Some(possible[0]), None);
        }
    }
    let is_wrong = failure.verdict == Verdict::WrongAnswer;
    let named = if is_wrong { naming::name(harness, failure, planned, &mut rng)? } else { None };
    // Its model foretells every answer, but a board that was seen outranks even that.
    let named = named.filter(|it| seen.is_none_or(|seen| it.lanes.includes(seen.side)));
    Ok(Diagnosis::Explained(Explanation { total: harness.tried, ..explanation }, named))
}

/// Runs an input again, and returns a response that is not the same. Runs that were stopped
/// are slow, and end at no fixed point, so they are not repeated unless others may be to blame.
pub fn other_response(harness: &Harness, trial: &Trial) -> io::Result<Option<Run>> {
    if trial.passing_run.is_some() {
        return Ok(trial.passing_run.clone());
    }
    let may_be_disturbed =
        harness.subject.shares_a_folder() && harness.jobs > 1 && harness.tried.runs > 1;
    let repeats = match trial.verdict.is_runaway() {
        true => usize::from(may_be_disturbed && harness.timeout.is_none()),
        false => REPEATS,
    };
    let differs = |again: &Trial| match (trial.verdict.is_runaway(), again.verdict.is_runaway()) {
        (true, is_runaway) => !is_runaway,
        // Under a short timeout, that may only be the machine.
        (false, true) if harness.timeout.is_some() => false,
        _ => {
            again.verdict != trial.verdict
                || !tokens(&again.run.stdout).eq(tokens(&trial.run.stdout))
        }
    };
    Ok(harness.repeat(&trial.blocks, repeats, differs)?.map(|again| again.run.clone()))
}
