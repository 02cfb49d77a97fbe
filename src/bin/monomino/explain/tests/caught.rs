//! The suite against mistakes that it was not designed around: a slip each in a plain solution.
//! `cargo test --bin monomino caught -- --nocapture` prints the counts.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashSet, VecDeque};

use super::slips::{NAMED, Slip};
use super::solution::{Lane, output};
use super::*;

/// Whether a program with these slips, in green and in blue, fails any of the tests.
fn catches(problem: Problem, tests: &[Test], slips: [Slip; 2]) -> bool {
    let answer = |test: &Test| right(problem, &test.blocks).to_string();
    tests.iter().any(|test| output(problem, slips, &test.blocks) != Some(answer(test)))
}

/// The named slips, and one at each place that the right solution passes through.
fn slips(problem: Problem, tests: &[Test]) -> BTreeSet<Slip> {
    let possible = RefCell::new(NAMED.into());
    for test in tests.iter().filter(|test| test.is_short()) {
        Lane::new(problem, Slip::Nothing, Some(&possible)).solve(test.blocks.iter().copied());
    }
    possible.into_inner()
}

/// Whether a slip changes no answer at all, by playing every move from every pair of boards.
fn is_harmless(problem: Problem, slip: Slip) -> bool {
    // The search gives ids and counts for itself, so it says nothing of slips in those.
    match slip {
        Slip::IdsRepeat(_) | Slip::TypeAsId => return problem == Problem::P20061,
        Slip::IdsOverflow | Slip::ScoreBits(_) | Slip::ArrayOneShort => return false,
        _ => {}
    }
    let mut seen = HashSet::new();
    let mut queue =
        VecDeque::from([[Slip::Nothing, slip].map(|slip| Lane::new(problem, slip, None))]);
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

fn every_slip_that_changes_an_answer_is_caught(problem: Problem) {
    let default = Plan::new(problem, false).tests().to_vec();
    assert!(!catches(problem, &default, [Slip::Nothing; 2]), "the solution itself is wrong");

    let all = slips(problem, &default);
    let (mut caught, mut missed) = (0, Vec::new());
    for &slip in &all {
        let ways = [[slip, Slip::Nothing], [Slip::Nothing, slip], [slip, slip]];
        let by_default = ways.map(|slips| catches(problem, &default, slips));
        if by_default == [true; 3] {
            caught += 1;
        } else if !is_harmless(problem, slip) {
            missed.push((slip, by_default));
        }
    }
    let (total, harmless) = (all.len(), all.len() - caught - missed.len());
    println!(
        "{}: {total} slips, {caught} caught by default in green, blue and both, {harmless} proved harmless",
        problem.number()
    );
    assert_eq!(missed, []);
    assert!(caught >= 60);
}

#[test]
#[ignore = "slow"]
fn slips_in_19235_are_caught() {
    every_slip_that_changes_an_answer_is_caught(Problem::P19235);
}

#[test]
#[ignore = "slow"]
fn slips_in_20061_are_caught() {
    every_slip_that_changes_an_answer_is_caught(Problem::P20061);
}
