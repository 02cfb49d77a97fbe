//! The suite against mistakes that it was not designed around: single mutations of a plain solution.
//! `cargo test --bin monomino caught -- --nocapture` prints the counts.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashSet, VecDeque};

use super::mutations::{Mutation, NAMED};
use super::solution::{Lane, output};
use super::*;

/// Whether a program with these mutations, in green and in blue, fails any of the tests.
fn catches(problem: Problem, tests: &[Test], mutations: [Mutation; 2]) -> bool {
    let answer = |test: &Test| right(problem, &test.blocks).to_string();
    tests.iter().any(|test| output(problem, mutations, &test.blocks) != Some(answer(test)))
}

/// The named mutations, and one at each place that the right solution passes through.
fn mutations(problem: Problem, tests: &[Test]) -> BTreeSet<Mutation> {
    let possible = RefCell::new(NAMED.into());
    for test in tests.iter().filter(|test| test.is_short()) {
        Lane::new(problem, Mutation::Nothing, Some(&possible)).solve(test.blocks.iter().copied());
    }
    possible.into_inner()
}

/// Whether a mutation changes no answer at all, by playing every move from every pair of boards.
fn is_harmless(problem: Problem, mutation: Mutation) -> bool {
    // The search gives ids and counts for itself, so it says nothing of mutations in those.
    match mutation {
        Mutation::IdsRepeat(_) | Mutation::TypeAsId => return problem == Problem::P20061,
        Mutation::IdsOverflow | Mutation::ScoreBits(_) | Mutation::ArrayOneShort => return false,
        _ => {}
    }
    let mut seen = HashSet::new();
    let mut queue = VecDeque::from([
        [Mutation::Nothing, mutation].map(|mutation| Lane::new(problem, mutation, None))
    ]);
    while let Some(lanes) = queue.pop_front() {
        for block in Block::ALL.into_iter().filter(|block| block.x() == 0) {
            let mut lanes = lanes.clone();
            lanes.iter_mut().for_each(|lane| lane.play(block, 100));
            if (lanes[0].score, lanes[0].tiles()) != (lanes[1].score, lanes[1].tiles()) {
                return false;
            }
            if seen.insert(lanes.each_mut().map(|lane| renumber(problem, lane))) {
                queue.push_back(lanes);
            }
        }
    }
    true
}

/// Gives each tile an id by where its block starts, and returns the ids as a key.
fn renumber(problem: Problem, lane: &mut Lane) -> u128 {
    let (old, mut key) = (lane.board, 0);
    for id in lane.board.as_flattened_mut() {
        if *id != 0 {
            let start = old
                .as_flattened()
                .iter()
                .position(|old| old == id)
                .filter(|_| problem == Problem::P19235);
            *id = 2 + start.unwrap_or(0) as u32;
        }
        key = key << 5 | u128::from(*id);
    }
    key
}

fn every_mutation_that_changes_an_answer_is_caught(problem: Problem) {
    let default = Plan::new(problem, false).tests().to_vec();
    assert!(!catches(problem, &default, [Mutation::Nothing; 2]), "the solution itself is wrong");

    let all = mutations(problem, &default);
    let (mut caught, mut missed) = (0, Vec::new());
    for &mutation in &all {
        let ways =
            [[mutation, Mutation::Nothing], [Mutation::Nothing, mutation], [mutation, mutation]];
        let by_default = ways.map(|mutations| catches(problem, &default, mutations));
        if by_default == [true; 3] {
            caught += 1;
        } else if !is_harmless(problem, mutation) {
            missed.push((mutation, by_default));
        }
    }
    let (total, harmless) = (all.len(), all.len() - caught - missed.len());
    println!(
        "{}: {total} mutations, {caught} caught by default in green, blue and both, {harmless} proved harmless",
        problem.number()
    );
    assert_eq!(missed, []);
    assert!(caught >= 60);
}

#[test]
#[ignore = "slow"]
fn mutations_in_19235_are_caught() {
    every_mutation_that_changes_an_answer_is_caught(Problem::P19235);
}

#[test]
#[ignore = "slow"]
fn mutations_in_20061_are_caught() {
    every_mutation_that_changes_an_answer_is_caught(Problem::P20061);
}
