//! The suite against mistakes that it was not designed around: a slip each in a plain solution.
//! `cargo test --test slips -- --nocapture` prints the counts.

mod solution;

use std::cell::RefCell;
use std::collections::{BTreeSet, HashSet, VecDeque};
use std::fs::{self, File};
use std::panic;
use std::process::Command;

use monomino::{Answer, Block, Problem, read_blocks, solve_blocks};
use solution::{Lane, NAMED, Slip};

const MONOMINO: &str = env!("CARGO_BIN_EXE_monomino");

struct Test {
    blocks: Vec<Block>,
    answer: Answer,
}

impl Test {
    fn read(problem: Problem, input: impl std::io::Read) -> Self {
        let mut blocks = Vec::new();
        read_blocks(input, |block| blocks.push(block)).unwrap();
        Self { answer: solve_blocks(problem, blocks.iter().copied()), blocks }
    }
}

fn suite(problem: Problem) -> Vec<Test> {
    let dir = tempfile::tempdir().unwrap();
    let mut command = Command::new(MONOMINO);
    command.args(["suite", "-p", &problem.number().to_string()]).arg(dir.path());
    assert!(command.output().unwrap().status.success());
    let paths: BTreeSet<_> = fs::read_dir(&dir)
        .unwrap()
        .map(|entry| entry.unwrap().path().with_extension("in"))
        .collect();
    paths.iter().map(|path| Test::read(problem, File::open(path).unwrap())).collect()
}

/// Whether a program with these slips, in green and in blue, fails any of the tests.
fn catches(problem: Problem, tests: &[Test], [green, blue]: [Slip; 2]) -> bool {
    tests.iter().any(|Test { blocks, answer }| {
        let solve = || {
            let green = Lane::new(problem, green, None).solve(blocks.iter().copied());
            let blue =
                Lane::new(problem, blue, None).solve(blocks.iter().map(|block| block.transposed()));
            Answer { score: green.0 + blue.0, tiles: green.1 + blue.1 }
        };
        panic::catch_unwind(solve).ok() != Some(*answer)
    })
}

fn slips(problem: Problem, tests: &[Test]) -> BTreeSet<Slip> {
    let possible = RefCell::new(NAMED.into());
    for test in tests.iter().filter(|test| test.blocks.len() < 100) {
        Lane::new(problem, Slip::None, Some(&possible)).solve(test.blocks.iter().copied());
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
    let mut queue = VecDeque::from([[Slip::None, slip].map(|slip| Lane::new(problem, slip, None))]);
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
    // Slips crash all the time, which is no news.
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if info.location().is_some_and(|place| !place.file().ends_with("solution.rs")) {
            report(info);
        }
    }));
    let default = suite(problem);
    assert!(!catches(problem, &default, [Slip::None; 2]), "the solution itself is wrong");

    let all = slips(problem, &default);
    let (mut caught, mut missed) = (0, Vec::new());
    for &slip in &all {
        let ways = [[slip, Slip::None], [Slip::None, slip], [slip, slip]];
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
fn slips_in_19235_are_caught() {
    every_slip_that_changes_an_answer_is_caught(Problem::P19235);
}

#[test]
fn slips_in_20061_are_caught() {
    every_slip_that_changes_an_answer_is_caught(Problem::P20061);
}
