//! Holds one report of `check` to the truth.

use std::process::Command;
use std::{fmt, fs};

use monomino::{Block, Problem, Side, read_blocks};
use serde_json::Value;
use tempfile::TempDir;

use crate::solution::{Slip, Solution};
use crate::witness::{State, Witness};

/// How a report did.
pub struct Grade {
    /// The program's own lanes were read, whether they were wrong or right.
    pub has_board: bool,
    /// The lines that it quotes.
    pub quoted: Vec<u64>,
    /// A changed line is among them.
    pub has_changed_line: bool,
    /// Some line of a faulty loop or statement is.
    pub has_faulty_line: bool,
    /// If the first wrong step on its input is a known mistake, whether it gives that name.
    pub is_named: Option<bool>,
    /// What it gets wrong.
    pub falsehoods: Vec<&'static str>,
    /// What it says.
    pub notes: Value,
}

impl fmt::Display for Grade {
    /// Where it falls short, and what it says.
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for claim in &self.falsehoods {
            write!(out, "FALSE {claim}, ")?;
        }
        let lacks = [
            ("board", !self.has_board),
            ("faulty line", !self.has_faulty_line),
            ("changed line", !self.has_changed_line),
            ("name", self.is_named == Some(false)),
        ];
        for (part, _) in lacks.iter().filter(|&&(_, is_lacking)| is_lacking) {
            write!(out, "no {part}, ")?;
        }
        write!(out, "{:?}: {}", self.quoted, self.notes)
    }
}

/// The report on a source, as JSON.
pub fn check(name: &str, source: &str) -> Value {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join(name), source).unwrap();
    let mut check = Command::new(env!("CARGO_BIN_EXE_monomino"));
    check.args(["check", "-p", &name[..5], "-t", "3", "--json", name]).current_dir(&folder);
    serde_json::from_slice(&check.output().unwrap().stdout).unwrap()
}

/// A solution with slips, and the report on it.
struct Case<'a> {
    solution: &'a Solution,
    slips: &'a [&'a Slip],
    problem: Problem,
    report: Value,
    /// The report's input.
    blocks: Vec<Block>,
    witness: Witness,
}

/// Grades the report on a solution with some slips.
pub fn grade(solution: &Solution, slips: &[&Slip]) -> Grade {
    let source = solution.with(slips);
    let report = check(&solution.name, &source);
    let Some(input) = report["counterexample"]["input"].as_str() else {
        panic!("{}, line {}: {report}", solution.name, slips[0].line);
    };
    let mut blocks = Vec::new();
    read_blocks(input.as_bytes(), |block| blocks.push(block)).unwrap();
    let problem = solution.name[..5].parse().unwrap();
    let witness = Witness::build(&solution.name, &source);
    let case = Case { solution, slips, problem, report, blocks, witness };

    let mut quoted = Vec::new();
    for finding in case.findings() {
        quoted.extend(finding["lines"].as_array().unwrap().iter().flat_map(Value::as_u64));
    }
    let is_faulty = |line: &u64| slips.iter().any(|slip| slip.faulty_lines.contains(line));
    Grade {
        has_board: case.report["divergence"].is_object() || case.says_lanes_are_right(),
        has_changed_line: slips.iter().any(|slip| quoted.contains(&slip.line)),
        has_faulty_line: quoted.iter().any(is_faulty),
        is_named: case.first_mistake().map(|id| case.report["mistake"]["id"] == id),
        falsehoods: case.falsehoods(),
        notes: case.report["notes"].clone(),
        quoted,
    }
}

impl Case<'_> {
    fn findings(&self) -> &[Value] {
        self.report["findings"].as_array().unwrap()
    }

    fn says_lanes_are_right(&self) -> bool {
        let mut kinds = self.findings().iter().map(|finding| &finding["kind"]);
        kinds.any(|kind| kind == "wrong-score" || kind == "wrong-count")
    }

    fn falsehoods(&self) -> Vec<&'static str> {
        let name = self.report["mistake"]["id"].as_str();
        let is_made = |id: &str| self.slips.iter().any(|slip| slip.mistake.as_deref() == Some(id));
        let claims = [
            ("board", self.is_board_true()),
            ("lane", self.are_lanes_true()),
            ("name", name.is_none_or(is_made)),
        ];
        claims.into_iter().filter(|&(_, is_true)| !is_true).map(|(claim, _)| claim).collect()
    }

    /// Whether the lanes are as the report says, and were right until then.
    fn is_board_true(&self) -> bool {
        let lanes_after = |len: usize| self.witness.after(&self.blocks[..len]).unwrap().lanes;
        let is_right_after =
            |len: usize| lanes_after(len) == State::right(self.problem, &self.blocks[..len]).lanes;
        let divergence = &self.report["divergence"];
        let Some(block) = divergence["block"].as_u64().map(|block| block as usize) else {
            return !self.says_lanes_are_right() || is_right_after(self.blocks.len());
        };
        let side: Side = divergence["lane"].as_str().unwrap().parse().unwrap();
        // The report draws blue on its side.
        let cell = |at: usize| match side {
            Side::Green => divergence["actual"][at / 4][at % 4].to_string(),
            Side::Blue => divergence["actual"][at % 4][at / 4].to_string(),
        };
        let right_before = State::right(self.problem, &self.blocks[..block - 1]).lanes;
        lanes_after(block)[side] == String::from_iter((0..24).map(cell))
            && (block == 1 || lanes_after(block - 1)[side] == right_before[side])
    }

    /// Whether each lane that the report blames has a slip.
    fn are_lanes_true(&self) -> bool {
        let is_spoilt = |lane: &str| {
            self.slips.iter().any(|slip| slip.lane.as_deref().is_none_or(|only| only == lane))
        };
        ["explanation", "divergence", "mistake"].iter().all(|part| match self.report[part]["lane"]
            .as_str()
        {
            Some("both") => is_spoilt("green") && is_spoilt("blue"),
            Some(lane) => is_spoilt(lane),
            None => true,
        })
    }

    /// The known mistake which, made alone, goes wrong first just as the program does.
    fn first_mistake(&self) -> Option<&str> {
        if self.report["verdict"] != "WA" || self.slips.iter().all(|slip| slip.mistake.is_none()) {
            return None;
        }
        for len in 1..=self.blocks.len() {
            let prefix = &self.blocks[..len];
            let state = self.witness.after(prefix)?;
            if state != State::right(self.problem, prefix) {
                let goes_alike = |slip: &Slip| {
                    let alone = Witness::build(&self.solution.name, &self.solution.with(&[slip]));
                    alone.after(prefix).as_ref() == Some(&state)
                };
                let mut known = self.slips.iter().filter(|slip| slip.mistake.is_some());
                return known.find(|slip| goes_alike(slip))?.mistake.as_deref();
            }
        }
        None
    }
}
