//! Names a mistake by a program's answers alone.
//!
//! Its model must predict the answer on every input tried, on many of which it is wrong, and no
//! other mistake's may do so too.

use std::io;
use std::sync::Arc;

use itertools::Itertools;
use monomino::internal::SeededRng;
use monomino::{Block, Problem, solve_blocks};

use super::Named;
use crate::explain::mistakes::Mutant;
use crate::explain::neighbours::{neighbour, transposed};
use crate::judge::{Harness, Stage, Trial, Verdict, is_answer};

/// How many fresh inputs are sought to tell two mutants apart, or one from a right program.
/// A wrong model that agrees with the subject half the time survives eight once in 256.
const CONFIRMATIONS: usize = 8;
/// How many neighbours of a short failure are searched for them. Only the models play these, so
/// they are cheap, and two like mistakes may differ on one input in hundreds.
const POOL: usize = 3000;
/// The fewest wrong answers that a mutant must predict. On small inputs errors are small numbers,
/// so one or two can match by chance.
const MIN_EVIDENCE: usize = 4;

/// Names the mistake behind `failure`, a wrong answer.
pub fn name(harness: &mut Harness, failure: &Trial) -> io::Result<Option<Named>> {
    let problem = harness.graph().problem;
    let mut mutants = Mutant::all(problem);
    mutants.retain(|&mutant| {
        mutant.answer(problem, &failure.blocks).is_some()
            && fits(problem, mutant, failure)
            && harness.trials().all(|trial| fits(problem, mutant, trial))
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
        let predicted = |trial: &&Trial| {
            trial.verdict == Verdict::WA && mutant.answer(problem, &trial.blocks).is_some()
        };
        harness.trials().filter(predicted).take(MIN_EVIDENCE).count() == MIN_EVIDENCE
    });
    let names = mutants.into_iter().filter_map(Mutant::named).unique_by(|named| named.id());
    Ok(names.exactly_one().ok())
}

/// Whether a trial is what the mutant would have done. Being slow says nothing either way.
fn fits(problem: Problem, mutant: Mutant, trial: &Trial) -> bool {
    trial.verdict == Verdict::TLE
        || mutant.answer(problem, &trial.blocks).is_none_or(|answer| {
            matches!(trial.verdict, Verdict::AC | Verdict::WA)
                && is_answer(&trial.run.stdout, answer)
        })
}

/// Two answers that are to be told apart, by their places in a list.
struct Dispute {
    one: usize,
    other: usize,
    /// How many more inputs are wanted on which they differ.
    wanted: usize,
}

/// Fresh inputs on which two mutants disagree, or one disagrees with the right answer.
fn telling_inputs(harness: &Harness, mutants: &[Mutant], failing: &[Block]) -> Vec<Vec<Block>> {
    /// The length of input up to which the whole pool is searched.
    const SHORT: usize = 20;
    let problem = harness.graph().problem;
    let mut rng = SeededRng::new(harness.options().seed);
    // The right answer comes after the mutants'. Two ways to write one mistake need no telling.
    let name = |at: usize| mutants.get(at)?.named().map(Named::id);
    let mut disputes = Vec::new();
    for (one, other) in (0..=mutants.len()).tuple_combinations() {
        if name(one) != name(other) {
            disputes.push(Dispute { one, other, wanted: CONFIRMATIONS });
        }
    }

    let mut inputs = Vec::new();
    for _ in 0..POOL.min(POOL * SHORT / (1 + failing.len())) {
        let mut blocks = neighbour(failing, &mut rng);
        if rng.below(2) == 0 {
            blocks = transposed(&blocks);
        }
        let mut answers =
            mutants.iter().map(|mutant| mutant.answer(problem, &blocks)).collect_vec();
        answers.push(Some(solve_blocks(problem, blocks.iter().copied())));
        let mut is_telling = false;
        for dispute in &mut disputes {
            if let (Some(one), Some(other)) = (answers[dispute.one], answers[dispute.other])
                && one != other
            {
                dispute.wanted -= 1;
                is_telling = true;
            }
        }
        if is_telling {
            inputs.push(blocks);
        }
        disputes.retain(|dispute| dispute.wanted > 0);
        if disputes.is_empty() {
            break;
        }
    }
    inputs
}
