//! Names the mistake behind a wrong answer, or says what else can be known.
//!
//! A wrong name is worse than none. So a mutant is named only if it foretells the subject's
//! answer on every input tried, on many of which it is wrong, and no other mutant does too.

use std::{fmt, io};

use super::Stage;
use super::harness::{Harness, Trial};
use super::mistakes::Mutant;
use super::subject::{Verdict, is_answer, tokens};
use crate::generate::rng::SeededRng;
use crate::model::{Answer, Block, Problem, Side};
use crate::solve_blocks;

/// How many fresh inputs are sought to tell two mutants apart, or one from a right program.
const CONFIRMATIONS: usize = 8;
/// How many random inputs are searched for them.
const POOL: usize = 6000;
/// The fewest wrong answers that a mutant must foretell.
const MIN_EVIDENCE: usize = 4;

/// Where a mistake is. Displays as `green`, `blue` or `both`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lanes {
    /// In one lane.
    Only(Side),
    /// In both.
    Both,
}

impl fmt::Display for Lanes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Only(side) => side.fmt(f),
            Self::Both => f.write_str("both"),
        }
    }
}

/// What is known of the cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Diagnosis {
    /// It is a known mistake.
    Named {
        /// Its id.
        id: &'static str,
        /// The end of a sentence that starts "The program".
        sentence: &'static str,
        /// Where it is.
        lanes: Lanes,
    },
    /// It is none of those.
    Unknown {
        /// The answer is wrong if the input ends at this block, and right just before it.
        parts_at: usize,
        /// Whether transposing the input, which swaps the lanes, changes the answer.
        lanes_differ: bool,
    },
}

/// Explains `failure`, a wrong answer. A mutant must hold up on all the `tests` too.
pub fn diagnose(
    harness: &mut Harness,
    failure: &Trial,
    tests: &[Vec<Block>],
    seed: u64,
) -> io::Result<Diagnosis> {
    if let Some(named) = name(harness, failure, tests, seed)? {
        return Ok(named);
    }
    let differs = |other: &Trial| !tokens(&other.run.stdout).eq(tokens(&failure.run.stdout));
    let lanes_differ =
        harness.first(Stage::Diagnosing, &[transposed(&failure.blocks)], differs)?.is_some();
    Ok(Diagnosis::Unknown { parts_at: parting(harness, &failure.blocks)?, lanes_differ })
}

fn name(
    harness: &mut Harness,
    failure: &Trial,
    tests: &[Vec<Block>],
    seed: u64,
) -> io::Result<Option<Diagnosis>> {
    let problem = harness.problem;
    let mut mutants = Mutant::all(problem);
    mutants.retain(|mutant| {
        mutant
            .answer(problem, &failure.blocks)
            .is_some_and(|answer| is_answer(&failure.run.stdout, answer))
    });
    let mut acquit = |mutants: &mut Vec<Mutant>, inputs: &[Vec<Block>]| {
        let none_left = |trial: &Trial| {
            mutants.retain(|&mutant| fits(problem, mutant, trial));
            mutants.is_empty()
        };
        harness.first(Stage::Diagnosing, inputs, none_left).map(drop)
    };
    let mut evidence = vec![transposed(&failure.blocks)];
    evidence.extend(telling_inputs(problem, &mutants, &failure.blocks, &mut SeededRng::new(seed)));
    acquit(&mut mutants, &evidence)?;
    if !mutants.is_empty() {
        acquit(&mut mutants, tests)?;
    }

    mutants.retain(|&mutant| {
        let foretold = |trial: &&Trial| {
            trial.verdict == Verdict::WrongAnswer && mutant.answer(problem, &trial.blocks).is_some()
        };
        harness.trials().all(|trial| fits(problem, mutant, trial))
            && harness.trials().filter(foretold).take(MIN_EVIDENCE).count() == MIN_EVIDENCE
    });
    let mut names: Vec<Diagnosis> = mutants.into_iter().filter_map(name_of).collect();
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

fn name_of(mutant: Mutant) -> Option<Diagnosis> {
    let (mistake, lanes) = match mutant.0 {
        [Some(green), None] => (green, Lanes::Only(Side::Green)),
        [None, blue] => (blue?, Lanes::Only(Side::Blue)),
        [Some(green), Some(_)] => (green, Lanes::Both),
    };
    let (id, sentence) = mistake.describe();
    Some(Diagnosis::Named { id, sentence, lanes })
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
        mutants.get(second).copied().and_then(name_of) != name_of(mutants[first])
    };
    let mut needed: Vec<((usize, usize), usize)> =
        pairs.filter(are_named_apart).map(|pair| (pair, CONFIRMATIONS)).collect();
    let mut inputs = Vec::new();
    for _ in 0..POOL {
        needed.retain(|&(_, left)| left > 0);
        if needed.is_empty() {
            break;
        }
        let blocks = fresh_input(failing, rng);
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

/// A random input, or one akin to `failing`, as chance alone seldom meets a rare mistake.
fn fresh_input(failing: &[Block], rng: &mut SeededRng) -> Vec<Block> {
    const LONGEST: usize = 24;
    if failing.len() > LONGEST || rng.below(2) == 0 {
        return (0..=rng.below(LONGEST)).map(|_| rng.pick(&Block::ALL)).collect();
    }
    // One lane's moves are kept, and may change sides. The other's are drawn again.
    let kept = rng.pick(&Side::ALL);
    let redraw = |block: &Block| rng.pick(&block.moves()[kept].blocks(kept).collect::<Vec<_>>());
    let mut blocks: Vec<Block> = failing.iter().map(redraw).collect();
    blocks.extend((0..rng.below(3)).map(|_| rng.pick(&Block::ALL)));
    if rng.below(2) == 0 { transposed(&blocks) } else { blocks }
}

/// A block at which the answer goes from right to wrong. In a short input it is the first such.
fn parting(harness: &mut Harness, blocks: &[Block]) -> io::Result<usize> {
    const PROBES: usize = 32;
    let (mut right, mut wrong) = (0, blocks.len());
    while wrong - right > 1 {
        let ends: Vec<usize> =
            (right..wrong).step_by((wrong - right).div_ceil(PROBES)).skip(1).collect();
        let prefixes: Vec<Vec<Block>> = ends.iter().map(|&end| blocks[..end].to_vec()).collect();
        let failed = harness
            .first(Stage::Diagnosing, &prefixes, |trial| trial.verdict != Verdict::Accepted)?;
        let passed = failed.map_or(ends.len(), |(at, _)| at);
        (right, wrong) = (
            ends[..passed].last().copied().unwrap_or(right),
            ends.get(passed).copied().unwrap_or(wrong),
        );
    }
    Ok(wrong)
}

fn transposed(blocks: &[Block]) -> Vec<Block> {
    blocks.iter().map(|block| block.transposed()).collect()
}
