//! Names a known mistake, if the subject acts just as a model of it does.
//!
//! A wrong name is worse than none. So a mistake is named only if its model foretells the subject's
//! answer on every input tried, on many of which it is wrong, and no other mistake's does too.

use std::io;
use std::sync::Arc;

use itertools::Itertools;
use monomino::internal::SeededRng;
use monomino::internal::reference::EMPTY;
use monomino::{Block, Problem, Side, solve_blocks};

use super::Lanes;
use super::board::Divergence;
use super::mistakes::{Mistake, Mutant};
use super::neighbours::{neighbour, transposed};
use crate::judge::{Harness, Stage, Trial, Verdict, is_answer};

/// How many fresh inputs are sought to tell two mutants apart, or one from a right program.
/// A wrong model that agrees with the subject half the time survives eight once in 256.
const CONFIRMATIONS: usize = 8;
/// How many neighbours of a short failure are searched for them. Only the models play these, so
/// they are cheap, and two like mistakes may differ on one input in hundreds.
const POOL: usize = 3000;
/// The fewest wrong answers that a mutant must foretell. On small inputs errors are small numbers,
/// so one or two can match by chance.
const MIN_EVIDENCE: usize = 4;

/// A known mistake that the subject acts as if it made.
#[derive(Clone, Copy, Debug)]
pub struct Named {
    /// One way of making it.
    pub mistake: Mistake,
    /// Where it is.
    pub lanes: Lanes,
}

/// Names the mistake behind `failure`, a wrong answer. A model must hold up on the planned
/// inputs too, and agree with the subject's own board if that was `seen`.
pub fn name(
    harness: &mut Harness,
    failure: &Trial,
    seen: Option<&Divergence>,
) -> io::Result<Option<Named>> {
    let problem = harness.graph().problem;
    let mut mutants = Mutant::all(problem);
    mutants.retain(|&mutant| {
        mutant.answer(problem, &failure.blocks).is_some()
            && seen.is_none_or(|seen| agrees(problem, mutant, &failure.blocks, seen))
            && [failure].into_iter().chain(harness.trials()).all(|it| fits(problem, mutant, it))
    });
    if mutants.is_empty() {
        return Ok(None);
    }
    let planned = crate::suite::short_inputs(harness.graph());
    let inputs = telling_inputs(harness, &mutants, &failure.blocks);
    let mut refute = |mutants: &mut Vec<Mutant>, inputs: &[Vec<Block>]| {
        let none_left = |trial: &Arc<Trial>, _| {
            mutants.retain(|&mutant| fits(problem, mutant, trial));
            mutants.is_empty()
        };
        harness.first(Stage::Explaining, inputs, none_left).map(drop)
    };
    refute(&mut mutants, &inputs)?;
    // A second fault would show where the models pass, and passing is cheap, as it is done warm.
    let passes = |blocks: &Vec<Block>| {
        let right = solve_blocks(problem, blocks.iter().copied());
        mutants.iter().any(|mutant| mutant.answer(problem, blocks) == Some(right))
    };
    let inputs = planned.into_iter().filter(passes).collect_vec();
    refute(&mut mutants, &inputs)?;

    mutants.retain(|&mutant| {
        let foretold = |trial: &&Trial| {
            trial.verdict == Verdict::WA && mutant.answer(problem, &trial.blocks).is_some()
        };
        harness.trials().filter(foretold).take(MIN_EVIDENCE).count() == MIN_EVIDENCE
    });
    let names = mutants.into_iter().filter_map(name_of);
    Ok(names.dedup_by(|&one, &other| id(one) == id(other)).exactly_one().ok())
}

/// What a report says of a mistake. Two ways of making one have the same.
fn id(named: Named) -> (&'static str, Lanes) {
    (named.mistake.into(), named.lanes)
}

/// Whether the mutant's lane goes wrong as the subject's was `seen` to, and no sooner in the move.
fn agrees(problem: Problem, mutant: Mutant, blocks: &[Block], seen: &Divergence) -> bool {
    let grid = mutant.lane(problem, seen.side, &blocks[..seen.block]).map(|(grid, _)| grid);
    let right_after = seen.blame.as_ref().and_then(|blame| blame.right_after);
    mutant.0[seen.side].is_some_and(|mistake| mistake.can_be_right_after(right_after))
        && grid.is_some_and(|grid| grid.0.map(|row| row.map(|id| id != EMPTY)) == seen.actual)
}

/// Whether a trial is what the mutant would have done. Being slow says nothing either way.
fn fits(problem: Problem, mutant: Mutant, trial: &Trial) -> bool {
    trial.verdict == Verdict::TLE
        || mutant.answer(problem, &trial.blocks).is_none_or(|answer| {
            matches!(trial.verdict, Verdict::AC | Verdict::WA)
                && is_answer(&trial.run.stdout, answer)
        })
}

fn name_of(mutant: Mutant) -> Option<Named> {
    let (mistake, lanes) = match mutant.0 {
        [Some(green), None] => (green, Lanes::Only(Side::Green)),
        [None, blue] => (blue?, Lanes::Only(Side::Blue)),
        [Some(green), Some(_)] => (green, Lanes::Both),
    };
    Some(Named { mistake, lanes })
}

/// Fresh inputs on which two mutants disagree, or one disagrees with the right answer.
fn telling_inputs(harness: &Harness, mutants: &[Mutant], failing: &[Block]) -> Vec<Vec<Block>> {
    let (problem, rng) = (harness.graph().problem, &mut SeededRng::new(harness.options().seed));
    // The right answer comes after the mutants'. Two ways to write one mistake need no telling.
    let name = |at: usize| name_of(*mutants.get(at)?).map(id);
    let pairs = (0..=mutants.len())
        .tuple_combinations()
        .map(|(a, b)| [a, b])
        .filter(|&[a, b]| name(a) != name(b));
    let mut needed = pairs.map(|pair| (pair, CONFIRMATIONS)).collect_vec();
    let mut inputs = Vec::new();
    for _ in 0..POOL.min(POOL * 20 / (1 + failing.len())) {
        needed.retain(|&(_, left)| left > 0);
        if needed.is_empty() {
            break;
        }
        let blocks = neighbour(failing, rng);
        let blocks = if rng.below(2) == 0 { transposed(&blocks) } else { blocks };
        let right = Some(solve_blocks(problem, blocks.iter().copied()));
        let answers = mutants.iter().map(|it| it.answer(problem, &blocks)).chain([right]);
        let answers = answers.collect_vec();
        let differ = |[a, b]: [usize; 2]| answers[a].zip(answers[b]).is_some_and(|(a, b)| a != b);
        let told = needed.iter_mut().filter(|(pair, _)| differ(*pair));
        if told.map(|(_, left)| *left -= 1).count() > 0 {
            inputs.push(blocks);
        }
    }
    inputs
}
