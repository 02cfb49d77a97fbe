//! Finds what triggers a fault, by experiment.
//!
//! This is statistical debugging, on the reference's account of a game in place of the program's
//! branches. Up to its first wrong move a program has the right board, so whatever triggers its
//! fault is in the account of the failing input. Neighbours of that input are run, half of them
//! chosen to refute the leading candidate. The one that best predicts failure must then do so
//! again on a fresh batch.

mod locate;
mod study;
mod trigger;

use std::io::Result;
use std::time::Duration;

use locate::{FaultyLanes, locate};
use monomino::internal::SeededRng;
use monomino::{Block, Side};
use study::Study;
pub use study::{Candidate, Tally};
pub use trigger::Trigger;

use super::{Lanes, Phase};
use crate::judge::{Effort, Failure, Harness, Shrunk, Trial};
use crate::suite::{self, conditions::Account};

/// About 2,000 short runs, or some dozens of long ones: a few seconds in a slow language.
const BUDGET: Effort = Effort { work: 500_000, stopped: Duration::from_secs(10) };
/// The leader has seldom changed after this many rounds.
const ROUNDS: usize = 6;
/// The most inputs that are run in a round. Half of them lack the leading trigger, and 20 on each
/// side are enough for a true trigger to reach significance in one round.
const BATCH: usize = 40;
/// How many neighbours each of those is chosen from, unless they are long. Making one needs no
/// run, and few random ones tell the leading candidates apart.
const POOL: usize = 8;

/// What the experiments suggest.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Inference {
    /// The faulty lanes, if that is settled.
    pub lanes: Option<Lanes>,
    /// The faulty phase, if that is settled.
    pub phase: Option<Phase>,
    /// What best predicts failure, with the runs that were counted, if anything does.
    pub cause: Option<Candidate>,
    /// The lane and the block of the failure, counted from 0, that best show the fault.
    pub telling_move: Option<(Side, usize)>,
}

/// Experiments on a wrong answer, whose input should be small.
pub fn infer(harness: &mut Harness, failed: &Failure) -> Result<Inference> {
    let problem = harness.graph().problem;
    let failure = &failed.trial;
    let rng = &mut SeededRng::new(harness.options().seed);
    if never_answers(harness, failure)? {
        return Ok(Inference::default());
    }
    let FaultyLanes { lanes, side, trials } = locate(harness, failure, rng)?;
    let suspects = side.map_or(Side::ALL.into(), |side| vec![side]);
    let sides = if let Some(Lanes::Only(side)) = lanes { vec![side] } else { Side::ALL.into() };
    let accounts = Account::of_both(problem, &failure.blocks);
    let mut triggers = Trigger::all(&failure.blocks, &accounts, &suspects);
    if failed.shrunk != Shrunk::Fully {
        // A long input has blocks at nearly every distance, so one would fit by chance.
        triggers.retain(|trigger| !matches!(trigger, Trigger::IdDistance(_)));
    }
    let mut study = Study::new(problem, failure, sides, triggers);
    study.add([failure.clone()].into_iter().chain(trials));

    let last_move = side.map(|side| (side, failure.blocks.len().saturating_sub(1)));
    let winner = confirmed_winner(harness, &mut study, rng)?;
    let mut found = Inference { lanes, telling_move: last_move, ..Inference::default() };
    found.phase = phase_by_number(&study);
    let Some(cause) = winner else { return Ok(found) };

    let trigger = cause.trigger;
    found.cause = Some(cause);
    if cause.covers_most_failures() {
        found.phase = (!trigger.is_in_clear_or_fall(problem)).then(|| trigger.phase(problem));
    }
    if let Trigger::Blocks | Trigger::Score = trigger {
        // A fault of the whole input's size shows in either lane, but lies in neither.
        return Ok(Inference { lanes: None, telling_move: None, ..found });
    }
    let met_in = |&side: &Side| Some((side, trigger.last_met(&accounts[side])?));
    found.telling_move = suspects.iter().find_map(met_in).or(last_move);
    Ok(found)
}

/// Whether the subject has no answer even for one block, whichever that is.
fn never_answers(harness: &mut Harness, failure: &Trial) -> Result<bool> {
    if failure.blocks.len() > 1 || failure.error().is_some() {
        return Ok(false);
    }
    let diagonal = Block::ALL.into_iter().filter(|block| block.x() == block.y());
    let inputs: Vec<Vec<Block>> = diagonal.map(|block| vec![block]).collect();
    Ok(harness.all(&inputs, BUDGET)?.iter().all(|trial| trial.error().is_none()))
}

/// Runs the rounds. The winner is the best of hundreds of candidates, on inputs chosen with it in
/// mind, so it counts only if it also predicts failure on inputs that had no part in its choice.
fn confirmed_winner(
    harness: &mut Harness,
    study: &mut Study,
    rng: &mut SeededRng,
) -> Result<Option<Candidate>> {
    // Long inputs get smaller rounds. Half of the budget may have gone on finding the lane.
    let affordable = BUDGET.work / 2 / ROUNDS / (1 + study.failure.blocks.len());
    let count = affordable.clamp(4, BATCH);
    let pool = affordable.clamp(POOL, POOL * BATCH);
    // Between them these meet every condition.
    let planned = suite::short_inputs(harness.graph());
    for _ in 0..ROUNDS {
        let Some(leader) = study.leader() else { break };
        let pool = [study.neighbours(leader, pool, rng), planned.clone()].concat();
        study.add(harness.all(&study.next_round(leader, count, pool), BUDGET)?);
    }
    let Some(winner) = study.leader().filter(Candidate::is_significant) else { return Ok(None) };
    let inputs = study.confirming_round(winner, count, study.neighbours(winner, pool, rng));
    let earlier = study.trials().count();
    study.add(harness.under(harness.policy()).all(&inputs, BUDGET)?);
    Ok((study.recount(winner, earlier).evidence() > 0.0).then(|| study.recount(winner, 0)))
}

/// With no passing input to compare, only a number that is never wrong says anything.
fn phase_by_number(study: &Study) -> Option<Phase> {
    if study.trials().count() < BATCH {
        return None;
    }
    let errors: Option<Vec<[i128; 2]>> =
        study.trials().map(|trial| trial.error().filter(|_| trial.failed())).collect();
    let errors = errors?;
    if errors.iter().all(|&[score, _]| score == 0) {
        Some(Phase::Count)
    } else if errors.iter().all(|&[_, tiles]| tiles == 0) {
        Some(Phase::Clear)
    } else {
        None
    }
}
