//! How often `check` finds a wrong program's board and shows a faulty line. It fails if any board
//! or lane that it shows is false.
//!
//! `cargo bench --bench slips -- FOLDER...` surveys only the folders named. The method was tuned on
//! those in `tuned`, and not on those in `unseen`. Those in `hidden` keep no plain board, so any that
//! is shown for them is false.

mod solution;

use std::process::Command;
use std::{env, fs};

use serde_json::Value;
use solution::{Slip, Solution};
use tempfile::TempDir;

/// How many programs with three slips each are made of a solution.
const TRIPLES: usize = 4;

/// What a survey counted.
#[derive(Debug, Default)]
struct Counts {
    programs: usize,
    /// Those whose own lanes were read, whether they were wrong or right.
    boards: usize,
    /// Those with the changed line itself among the quoted ones.
    changed_lines: usize,
    /// Those with any line of the faulty loop or statement among them.
    faulty_lines: usize,
    false_boards: usize,
    false_lanes: usize,
}

fn main() {
    let wanted: Vec<String> = env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    for folder in ["tuned", "unseen", "hidden"] {
        if !wanted.is_empty() && !wanted.iter().any(|word| word == folder) {
            continue;
        }
        let (mut single, mut triple) = (Counts::default(), Counts::default());
        for solution in Solution::all_in(folder) {
            assert_eq!(check(&solution.name, &solution.text)["verdict"], "AC", "{}", solution.name);
            let slips = &solution.slips;
            slips.iter().for_each(|slip| survey(&solution, &[slip], &mut single));
            // Slips that lie apart in the file are mostly in different phases.
            for first in 0..TRIPLES.min(slips.len() / 3) {
                survey(
                    &solution,
                    &[0, 1, 2].map(|nth| &slips[first + nth * slips.len() / 3]),
                    &mut triple,
                );
            }
        }
        println!("{folder}, one slip: {single:?}\n{folder}, three slips: {triple:?}");
        assert_eq!([&single, &triple].map(|it| it.false_boards + it.false_lanes), [0; 2]);
        assert!(folder != "hidden" || single.boards + triple.boards == 0);
    }
}

fn survey(solution: &Solution, slips: &[&Slip], counts: &mut Counts) {
    let source = solution.with(slips);
    let result = check(&solution.name, &source);
    let at = format!("{} {:?}", solution.name, Vec::from_iter(slips.iter().map(|it| it.line)));
    assert!(!["AC", "CE"].map(Value::from).contains(&result["verdict"]), "{at}: {result}");
    let (divergence, findings) = (&result["divergence"], result["findings"].as_array().unwrap());
    let mut is_board_false = false;
    if let Some(block) = divergence["block"].as_u64() {
        let input = result["counterexample"]["input"].as_str().unwrap();
        let blocks: Vec<&str> = input.lines().skip(1).take(block as usize).collect();
        let lane = 24 * usize::from(divergence["lane"] == "blue");
        is_board_false =
            shown_cells(divergence) != solution.true_cells(&source, &blocks)[lane..lane + 24];
    }
    if findings.iter().any(|it| it["kind"] == "wrong-count") {
        let text = |key: &str| result["counterexample"][key].as_str().unwrap();
        let cells = solution.true_cells(&source, &Vec::from_iter(text("input").lines().skip(1)));
        let tiles = cells.matches('1').count().to_string();
        is_board_false = text("expected").lines().nth(1) != Some(&tiles);
    }
    let is_spoilt =
        |lane: &str| slips.iter().any(|it| it.lane.as_deref().is_none_or(|it| it == lane));
    let is_false = |lane: &str| {
        ["green", "blue"].iter().any(|&it| [it, "both"].contains(&lane) && !is_spoilt(it))
    };
    let is_lane_false = ["explanation", "divergence", "mistake"]
        .iter()
        .any(|it| result[it]["lane"].as_str().is_some_and(is_false));

    let quoted: Vec<u64> = findings
        .iter()
        .flat_map(|it| it["lines"].as_array().unwrap())
        .flat_map(Value::as_u64)
        .collect();
    let has_right_lanes =
        findings.iter().any(|it| it["kind"] == "wrong-score" || it["kind"] == "wrong-count");
    let has_board = divergence.is_object() || has_right_lanes;
    let has_changed_line = slips.iter().any(|it| quoted.contains(&it.line));
    counts.programs += 1;
    counts.boards += usize::from(has_board);
    counts.changed_lines += usize::from(has_changed_line);
    counts.faulty_lines += usize::from(
        slips.iter().any(|it| quoted.iter().any(|line| it.faulty_lines.contains(line))),
    );
    counts.false_boards += usize::from(is_board_false);
    counts.false_lanes += usize::from(is_lane_false);
    // No run can tell that a mistake's name is false, so each is listed for a reader to judge.
    if !has_board
        || !has_changed_line
        || is_board_false
        || is_lane_false
        || result["mistake"].is_object()
    {
        let flags = [
            (!has_board, "no board"),
            (!has_changed_line, "no line"),
            (is_board_false || is_lane_false, "FALSE"),
        ];
        let flags = Vec::from_iter(flags.iter().filter(|it| it.0).map(|it| it.1));
        println!("{at} {flags:?} {} {quoted:?}: {}", result["verdict"], result["notes"]);
    }
}

fn check(name: &str, source: &str) -> Value {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join(name), source).unwrap();
    let mut check = Command::new(env!("CARGO_BIN_EXE_monomino"));
    check.args(["check", "-p", &name[..5], "-t", "3", "--json", name]).current_dir(&folder);
    serde_json::from_slice(&check.output().unwrap().stdout).unwrap()
}

/// The cells that `check` showed, in the order of [`Solution::true_cells`].
fn shown_cells(divergence: &Value) -> String {
    let cell = |at: usize| match divergence["lane"] == "green" {
        true => &divergence["actual"][at / 4][at % 4],
        false => &divergence["actual"][at % 4][at / 4],
    };
    (0..24).map(|at| cell(at).to_string()).collect()
}
