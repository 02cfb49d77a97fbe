//! A solution with mutations, what `check` reports on it, and the truth to hold that to.

use std::fs;
use std::path::Path;
use std::process::Command;

use monomino::{Block, Problem, Side, read_blocks};
use serde_json::Value;
use tempfile::TempDir;

use crate::solution::{Mutation, Solution};
use crate::witness::{State, Witness};

/// One wrong program.
pub struct Case<'a> {
    /// The right solution that it was made from.
    pub solution: &'a Solution,
    /// What was changed.
    pub mutations: &'a [&'a Mutation],
    /// The result of that.
    pub source: String,
    /// The rules.
    pub problem: Problem,
    /// The report, as JSON.
    pub report: Value,
    /// The same, as text.
    pub page: String,
    /// The report's input.
    pub blocks: Vec<Block>,
    /// The program, printing its own lanes.
    pub witness: Witness,
    /// The frames of `trace --json` on the report's input.
    trace: Vec<Value>,
}

/// A step of the right turn in one lane.
pub struct Step {
    /// Its name in `trace`.
    pub phase: String,
    /// The lane after it, as [`lane_digits`] gives it.
    pub cells: String,
}

/// What `check` prints for a source.
pub fn check(name: &str, source: &str, options: &[&str]) -> String {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join(name), source).unwrap();
    monomino(folder.path(), &[&["check", "-p", &name[..5], "-t", "3", name], options].concat())
}

fn monomino(folder: &Path, arguments: &[&str]) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_monomino"));
    String::from_utf8(command.args(arguments).current_dir(folder).output().unwrap().stdout).unwrap()
}

/// A lane of the JSON as [`State`] has one. The JSON draws blue on its side.
pub fn lane_digits(side: Side, drawn: &Value) -> String {
    let cell = |at: usize| match side {
        Side::Green => &drawn[at / 4][at % 4],
        Side::Blue => &drawn[at % 4][at / 4],
    };
    (0..24).map(|at| if *cell(at) == 0 { '0' } else { '1' }).collect()
}

impl<'a> Case<'a> {
    /// Checks the solution with these mutations.
    pub fn new(solution: &'a Solution, mutations: &'a [&'a Mutation]) -> Self {
        let name = &solution.name;
        let source = solution.with(mutations);
        let report: Value = serde_json::from_str(&check(name, &source, &["--json"])).unwrap();
        let Some(input) = report["counterexample"]["input"].as_str() else {
            panic!("{name}, line {}: {report}", mutations[0].line);
        };
        let mut blocks = Vec::new();
        read_blocks(input.as_bytes(), |block| blocks.push(block)).unwrap();
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("input"), input).unwrap();
        let trace = monomino(folder.path(), &["trace", "-p", &name[..5], "--json", "input"]);
        Self {
            solution,
            mutations,
            problem: name[..5].parse().unwrap(),
            page: check(name, &source, &[]),
            witness: Witness::build(name, &source),
            trace: trace.lines().map(|line| serde_json::from_str(line).unwrap()).collect(),
            source,
            report,
            blocks,
        }
    }

    /// The report's findings.
    pub fn findings(&self) -> &[Value] {
        self.report["findings"].as_array().unwrap()
    }

    /// Whether the report says that both lanes are right to the end.
    pub fn says_lanes_are_right(&self) -> bool {
        let mut kinds = self.findings().iter().map(|finding| &finding["kind"]);
        kinds.any(|kind| kind == "wrong-score" || kind == "wrong-count")
    }

    /// What the program has after the first `len` blocks, unless it crashes.
    pub fn actual(&self, len: usize) -> Option<State> {
        self.witness.after(&self.blocks[..len])
    }

    /// What it should have.
    pub fn right(&self, len: usize) -> State {
        State::right(self.problem, &self.blocks[..len])
    }

    /// The steps that change a lane in the turn of a block, which is counted from 1.
    pub fn right_turn(&self, block: usize, side: Side) -> Vec<Step> {
        let mut last = self.right(block - 1).lanes[side].clone();
        let mut steps = Vec::new();
        for frame in self.trace.iter().filter(|frame| frame["block"] == block) {
            let cells = lane_digits(side, &frame[side.to_string()]);
            if cells != last {
                last = cells.clone();
                steps.push(Step { phase: frame["phase"].as_str().unwrap().into(), cells });
            }
        }
        steps
    }

    /// The known mistake which, made alone, goes wrong first just as the program does.
    pub fn first_mistake(&self) -> Option<&str> {
        let mut known =
            self.mutations.iter().filter(|mutation| mutation.mistake.is_some()).peekable();
        if self.report["verdict"] != "WA" || known.peek().is_none() {
            return None;
        }
        // A wrong count is no step.
        let played = |state: State| (state.score, state.lanes);
        for len in 1..=self.blocks.len() {
            let actual = played(self.actual(len)?);
            if actual != played(self.right(len)) {
                let goes_alike = |mutation: &Mutation| {
                    let alone =
                        Witness::build(&self.solution.name, &self.solution.with(&[mutation]));
                    alone.after(&self.blocks[..len]).map(played).as_ref() == Some(&actual)
                };
                return known.find(|mutation| goes_alike(mutation))?.mistake.as_deref();
            }
        }
        None
    }
}
