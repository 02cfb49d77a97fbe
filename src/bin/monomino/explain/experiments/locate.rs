//! Finds the faulty lane by experiment.
//!
//! An answer is the sum of what each lane adds. So if one lane's moves are kept and the other's
//! columns are drawn afresh, a change in the error can only come from the other lane.

use std::io::Result;
use std::sync::Arc;
use std::time::Duration;

use itertools::Itertools;
use monomino::internal::SeededRng;
use monomino::{Block, Side};

use crate::explain::Lanes;
use crate::explain::neighbours::{near_diagonal, redrawn, transposed};
use crate::judge::{Effort, Harness, Trial};

/// Half of what all the experiments may cost.
const BUDGET: Effort = Effort { work: 250_000, stopped: Duration::from_secs(5) };
/// How many times a lane's columns are drawn afresh. If a faulty lane keeps its error through half
/// of all redraws, it looks innocent once in 32 times, and the transposed input must agree too.
const REDRAWS: usize = 5;
/// The numbers of random blocks that are tried when the first failure settles nothing, as
/// when its error would be the same in any column.
const OTHER_LENGTHS: [usize; 10] = [4, 6, 8, 12, 12, 16, 16, 24, 24, 48];

/// What the experiments showed.
#[derive(Default)]
pub struct FaultyLanes {
    /// Where the fault is, if that is settled.
    pub lanes: Option<Lanes>,
    /// The lane that is wrong in the first failure, if just one was shown to be.
    pub side: Option<Side>,
    /// The runs that were made.
    pub trials: Vec<Arc<Trial>>,
}

/// What one input shows of a lane.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Finding {
    /// The error changes with its columns, and the failure stays as long as its moves do.
    Faulty,
    /// The error is the same whatever its columns.
    Irrelevant,
    /// Neither.
    Unclear,
}

/// Experiments on `failure`, and on other inputs if that settles nothing.
pub fn locate(harness: &mut Harness, failure: &Trial, rng: &mut SeededRng) -> Result<FaultyLanes> {
    let mut location = FaultyLanes::default();
    if let Some(side) = lane_ignoring_its_column(harness)? {
        return Ok(FaultyLanes { lanes: Some(Lanes::Only(side)), side: Some(side), ..location });
    }
    // Every other one starts as the failure does, since chance may not meet the fault.
    let starts = [&failure.blocks[..], &[]].into_iter().cycle().zip(OTHER_LENGTHS);
    let others = starts.map(|(start, len)| [start, &random(len, rng)].concat()).collect_vec();
    for blocks in [&failure.blocks].into_iter().chain(&others) {
        let mut run = |inputs: &[Vec<Block>]| {
            let trials = harness.all(inputs, BUDGET)?;
            location.trials.extend(trials.iter().cloned());
            // A run that was stopped says nothing of a wrong answer.
            let has_stopped_run = trials.iter().any(|trial| trial.verdict.is_runaway());
            let is_whole = trials.len() == inputs.len() && !has_stopped_run;
            Result::Ok(is_whole.then_some(trials))
        };
        if !run(std::slice::from_ref(blocks))?.is_some_and(|trials| trials[0].failed()) {
            continue;
        }
        // The transposed input puts each lane through what the other went through.
        let families = Side::ALL.map(|kept| family(blocks, kept, rng));
        let mirror = |kept: Side| families[kept.other()].iter().map(|input| transposed(input));
        let inputs = families.concat().into_iter().chain(Side::ALL.into_iter().flat_map(mirror));
        let Some(trials) = run(&inputs.collect::<Vec<_>>())? else { continue };
        let (straight, swapped) = trials.split_at(trials.len() / 2);
        let findings = Side::ALL.map(|side| [straight, swapped].map(|half| finding(half, side)));

        let is_faulty = |side: Side| findings[side].contains(&Finding::Faulty);
        let is_clean = |side: Side| findings[side] == [Finding::Irrelevant; 2];
        let alone = Side::ALL.into_iter().find(|&side| is_faulty(side) && is_clean(side.other()));
        let both = Side::ALL.into_iter().all(is_faulty).then_some(Lanes::Both);
        location.lanes = alone.map(Lanes::Only).or(both);
        if location.lanes.is_some() {
            let first = Side::ALL.into_iter().find(|&side| findings[side][0] == Finding::Faulty);
            location.side = alone.or(first.filter(|_| *blocks == failure.blocks));
            break;
        }
    }
    Ok(location)
}

/// The lane that ignores its own column, as when it is passed `y` for `x`. The answer then
/// stays the same whatever its columns are, though the right answer does not. Such a lane follows
/// the other's columns, and the experiments above would blame the other.
fn lane_ignoring_its_column(harness: &mut Harness) -> Result<Option<Side>> {
    /// Enough blocks for the right answer to depend on their columns.
    const LEN: usize = 24;
    let mut rng = SeededRng::new(0);
    let blocks = random(LEN, &mut rng);
    let mut ignoring = None;
    let mut varies = [false; 2];
    for side in Side::ALL {
        let inputs = (0..REDRAWS).map(|_| redrawn(&blocks, side.other(), &mut rng)).collect_vec();
        let trials = harness.all(&inputs, BUDGET)?;
        // A run that was stopped has no answer, and so shows neither.
        let answers = trials.iter().map(|trial| trial.error().and(trial.numbers())).collect_vec();
        varies[side] = !answers.iter().flatten().all_equal();
        let is_constant = !varies[side] && !answers.contains(&None);
        let unlike_first = trials.iter().filter(|trial| trial.expected != trials[0].expected);
        if is_constant && unlike_first.count() > 1 {
            ignoring.get_or_insert(side);
        }
    }
    Ok(ignoring.filter(|side| varies[side.other()]))
}

/// `trials` are the family that keeps green, and then the one that keeps blue.
fn finding(trials: &[Arc<Trial>], side: Side) -> Finding {
    let families: [&[Arc<Trial>]; 2] = trials.split_at(trials.len() / 2).into();
    let kept = families[side];
    let redrawn = families[side.other()];
    if redrawn.iter().map(|trial| (trial.failed(), trial.error())).all_equal() {
        Finding::Irrelevant
    } else if kept.iter().all(|trial| trial.failed()) {
        Finding::Faulty
    } else {
        Finding::Unclear
    }
}

/// Inputs with the same moves in the `kept` lane.
fn family(blocks: &[Block], kept: Side, rng: &mut SeededRng) -> Vec<Vec<Block>> {
    let redraws = (0..REDRAWS).map(|_| redrawn(blocks, kept, rng));
    [blocks.to_vec(), diagonal(blocks, kept)].into_iter().chain(redraws).collect()
}

/// The same moves in the `kept` lane, with `x` as near to `y` as can be. A program that mixes
/// the two up is right on this, so neither of its lanes is blamed for the other's fault.
fn diagonal(blocks: &[Block], kept: Side) -> Vec<Block> {
    blocks.iter().map(|block| near_diagonal(block.moves()[kept], kept)).collect()
}

/// Blocks with `x` equal to `y`.
fn random(len: usize, rng: &mut SeededRng) -> Vec<Block> {
    let diagonal = Block::ALL.into_iter().filter(|block| block.x() == block.y()).collect_vec();
    (0..len).map(|_| rng.pick(&diagonal)).collect()
}
