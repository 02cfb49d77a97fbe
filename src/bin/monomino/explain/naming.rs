//! Names a known mistake, if the subject acts just as a model of it does.
//!
//! A wrong name is worse than none. So a mistake is named only if its model foretells the subject's
//! answer on every input tried, on many of which it is wrong, and no other mistake's does too.

use std::io;
use std::sync::Arc;

use monomino::internal::SeededRng;
use monomino::{Answer, Block, Problem, Side, solve_blocks};

use super::experiments::Lanes;
use super::mistakes::Mutant;
use super::neighbours::{neighbour, transposed};
use super::phase::Phase;
use crate::judge::Stage;
use crate::judge::harness::{Harness, Trial};
use crate::judge::subject::{Verdict, is_answer};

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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Named {
    /// Its id.
    pub id: &'static str,
    /// Where it is.
    pub lanes: Lanes,
    /// The part of a solution that has it.
    pub phase: Phase,
}

/// Names the mistake behind `failure`, a wrong answer. A model must hold up on the `planned` inputs too.
pub fn name(
    harness: &mut Harness,
    failure: &Trial,
    planned: &[Vec<Block>],
    rng: &mut SeededRng,
) -> io::Result<Option<Named>> {
    let problem = harness.problem;
    let mut mutants = Mutant::all(problem);
    mutants.retain(|&mutant| {
        mutant.answer(problem, &failure.blocks).is_some()
            && [failure].into_iter().chain(harness.trials()).all(|it| fits(problem, mutant, it))
    });
    let inputs = telling_inputs(problem, &mutants, &failure.blocks, rng);
    let mut refute = |mutants: &mut Vec<Mutant>, inputs: &[Vec<Block>]| {
        let none_left = |trial: &Arc<Trial>, _| {
            mutants.retain(|&mutant| fits(problem, mutant, trial));
            mutants.is_empty()
        };
        harness.first(Stage::Explaining, inputs, none_left).map(drop)
    };
    refute(&mut mutants, &inputs)?;
    // A second fault would show where the models pass, and passing is cheap, as it is done warm.
    let passes = |blocks: &&Vec<Block>| {
        let right = solve_blocks(problem, blocks.iter().copied());
        mutants.iter().any(|mutant| mutant.answer(problem, blocks) == Some(right))
    };
    let inputs: Vec<Vec<Block>> = planned.iter().filter(passes).cloned().collect();
    refute(&mut mutants, &inputs)?;

    mutants.retain(|&mutant| {
        let foretold = |trial: &&Trial| {
            trial.verdict == Verdict::WrongAnswer && mutant.answer(problem, &trial.blocks).is_some()
        };
        harness.trials().filter(foretold).take(MIN_EVIDENCE).count() == MIN_EVIDENCE
    });
    let mut names: Vec<Named> = mutants.into_iter().filter_map(|it| name_of(problem, it)).collect();
    names.dedup();
    Ok(names.pop().filter(|_| names.is_empty()))
}

/// Whether a trial is what the mutant would have done. Being slow says nothing either way.
fn fits(problem: Problem, mutant: Mutant, trial: &Trial) -> bool {
    trial.verdict == Verdict::TimeLimit
        || mutant.answer(problem, &trial.blocks).is_none_or(|answer| {
            matches!(trial.verdict, Verdict::Accepted | Verdict::WrongAnswer)
                && is_answer(&trial.run.stdout, answer)
        })
}

fn name_of(problem: Problem, mutant: Mutant) -> Option<Named> {
    let (mistake, lanes) = match mutant.0 {
        [Some(green), None] => (green, Lanes::Only(Side::Green)),
        [None, blue] => (blue?, Lanes::Only(Side::Blue)),
        [Some(green), Some(_)] => (green, Lanes::Both),
    };
    Some(Named { id: mistake.id(), lanes, phase: mistake.phase(problem) })
}

/// Fresh inputs on which two mutants disagree, or one disagrees with the right answer.
fn telling_inputs(
    problem: Problem,
    mutants: &[Mutant],
    failing: &[Block],
    rng: &mut SeededRng,
) -> Vec<Vec<Block>> {
    // The right answer comes after the mutants'. Two ways to write one mistake need no telling.
    let pairs =
        (0..=mutants.len()).flat_map(|second| (0..second).map(move |first| (first, second)));
    let are_named_apart = |&(first, second): &(usize, usize)| {
        mutants.get(second).and_then(|&it| name_of(problem, it)) != name_of(problem, mutants[first])
    };
    let mut needed: Vec<((usize, usize), usize)> =
        pairs.filter(are_named_apart).map(|pair| (pair, CONFIRMATIONS)).collect();
    let mut inputs = Vec::new();
    for _ in 0..POOL.min(POOL * 20 / (1 + failing.len())) {
        needed.retain(|&(_, left)| left > 0);
        if needed.is_empty() {
            break;
        }
        let blocks = neighbour(failing, rng);
        let blocks = if rng.below(2) == 0 { transposed(&blocks) } else { blocks };
        let mut answers: Vec<Option<Answer>> =
            mutants.iter().map(|mutant| mutant.answer(problem, &blocks)).collect();
        answers.push(Some(solve_blocks(problem, blocks.iter().copied())));
        let told = needed.iter_mut().filter(|((first, second), _)| {
            answers[*first].zip(answers[*second]).is_some_and(|(a, b)| a != b)
        });
        if told.map(|(_, left)| *left -= 1).count() > 0 {
            inputs.push(blocks);
        }
    }
    inputs
}
