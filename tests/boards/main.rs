//! `check` finds a program's own board and line. `cargo test --test boards -- --nocapture` prints
//! the counts.
//!
//! Each file in the folders here is a right solution, with two kinds of comment:
//!
//! - `slip A B: OLD => NEW` is a change to its line. The faulty loop or statement then runs from
//!   `A` lines below that one to `B` lines below it.
//! - `board: CODE` prints the 48 cells, and so tells the true board without any help from `check`.
//!
//! The method was tuned on those in `solutions`, and not on those in `unseen`. Those in `hidden` keep
//! no plain board, so any that is shown for them is false.

use std::fs::{self, File};
use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

/// A solution with one slip.
struct Slip {
    name: String,
    source: String,
    faulty_lines: RangeInclusive<u64>,
}

fn slips(folder: &str) -> Vec<Slip> {
    let tools = ["g++", "gcc", "python3", "javac"];
    if let Some(missing) = tools.iter().find(|tool| which::which(tool).is_err()) {
        assert!(std::env::var_os("MONOMINO_SKIP_NOTHING").is_none(), "{missing} is missing");
        // Not `eprintln!`, which the test harness would hide.
        let line = format!("skipped the boards in {folder}: {missing} is missing\n");
        io::stderr().write_all(line.as_bytes()).unwrap();
        return Vec::new();
    }
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/boards").join(folder);
    let mut paths: Vec<PathBuf> =
        fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()).collect();
    paths.sort();
    let mut slips = Vec::new();
    for path in paths {
        let (name, text) =
            (path.file_name().unwrap().to_str().unwrap(), fs::read_to_string(&path).unwrap());
        assert_eq!(check(name, &text)["verdict"], "AC", "{name} itself is wrong");
        for (number, line) in (1u64..).zip(text.lines()) {
            let Some((code, slip)) = line.split_once(" slip ") else { continue };
            let (reach, change) = slip.split_once(": ").unwrap();
            let (old, new) = change.split_once(" => ").unwrap();
            assert!(code.contains(old), "{name}:{number}");
            let [first, last] = <[&str; 2]>::from(reach.split_once(' ').unwrap())
                .map(|offset| number.checked_add_signed(offset.parse().unwrap()).unwrap());
            let source = text.replace(line, &code.replacen(old, new, 1));
            slips.push(Slip { name: name.into(), source, faulty_lines: first..=last });
        }
    }
    slips
}

fn check(name: &str, source: &str) -> Value {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join(name), source).unwrap();
    let mut check = Command::new(env!("CARGO_BIN_EXE_monomino"));
    check.args(["check", "-p", &name[..5], "-t", "3", "--json", name]).current_dir(&folder);
    serde_json::from_slice(&check.output().unwrap().stdout).unwrap()
}

/// The program's green and blue cells after some `blocks`, as its own code prints them.
fn true_cells(slip: &Slip, blocks: &[&str]) -> String {
    let folder = TempDir::new().unwrap();
    let source = slip.source.replace("// board: ", "").replace("# board: ", "");
    fs::write(folder.path().join(&slip.name), source).unwrap();
    fs::write(folder.path().join("input"), format!("{}\n{}\n", blocks.len(), blocks.join("\n")))
        .unwrap();
    let run = |program: &Path, arguments: &[&str]| {
        let input = File::open(folder.path().join("input")).unwrap();
        let output =
            Command::new(program).args(arguments).current_dir(&folder).stdin(input).output();
        String::from_utf8(output.unwrap().stdout).unwrap()
    };
    let output = match slip.name.rsplit('.').next().unwrap() {
        "py" => run("python3".as_ref(), &[&slip.name]),
        "java" => run("java".as_ref(), &[&slip.name]),
        extension => {
            run(
                if extension == "c" { "gcc" } else { "g++" }.as_ref(),
                &[&slip.name, "-o", "a.exe"],
            );
            run(&folder.path().join("a.exe"), &[])
        }
    };
    output.lines().nth(2).unwrap().into()
}

/// The cells that `check` showed, in the order of [`true_cells`].
fn shown_cells(divergence: &Value) -> String {
    let cell = |at: usize| match divergence["lane"] == "green" {
        true => &divergence["actual"][at / 4][at % 4],
        false => &divergence["actual"][at % 4][at / 4],
    };
    (0..24).map(|at| cell(at).to_string()).collect()
}

/// The line that the report quotes, and its caller: the last place that the first finding names.
fn last_place(result: &Value) -> Vec<u64> {
    let finding = result["notes"][0].as_str().unwrap().replace("from line", "from");
    let Some((_, place)) = finding.rsplit_once("ine ") else { return Vec::new() };
    let numbers =
        [place].into_iter().chain(place.split_once("called from ").map(|(_, caller)| caller));
    numbers
        .filter_map(|text| text.split(|char: char| !char.is_ascii_digit()).next()?.parse().ok())
        .collect()
}

fn assert_true_boards_and_most_lines(folder: &str) {
    let slips = slips(folder);
    let (mut boards, mut exact, mut lines) = (0, 0, 0);
    for slip in &slips {
        let result = check(&slip.name, &slip.source);
        let (divergence, at) =
            (&result["divergence"], format!("{} {:?}", slip.name, slip.faulty_lines));
        assert!(!["AC", "CE"].map(Value::from).contains(&result["verdict"]), "{at}: {result}");
        if let Some(block) = divergence["block"].as_u64() {
            let input = result["counterexample"]["input"].as_str().unwrap();
            let blocks: Vec<&str> = input.lines().skip(1).take(block as usize).collect();
            let lane = 24 * usize::from(divergence["lane"] == "blue");
            assert_eq!(shown_cells(divergence), true_cells(slip, &blocks)[lane..lane + 24], "{at}");
            assert_ne!(divergence["actual"], divergence["expected"], "{at}");
        }
        let notes = result["notes"].to_string();
        let is_faulty = |line: u64| slip.faulty_lines.contains(&line);
        let is_in_the_loop = last_place(&result).into_iter().any(is_faulty);
        exact += usize::from(divergence["line"].as_u64().is_some_and(is_faulty));
        boards += usize::from(!notes.contains("board is not shown"));
        lines += usize::from(is_in_the_loop);
        if !is_in_the_loop {
            println!("{at}: {notes}");
        }
    }
    let count = slips.len();
    println!(
        "{folder}, {count} slips: {boards} boards, {lines} with a line in the faulty loop, {exact} as `divergence.line`"
    );
    assert!(10 * boards >= 9 * count && 10 * lines >= 7 * count);
}

#[test]
fn tuned_slips_get_their_true_board_and_mostly_their_line() {
    assert_true_boards_and_most_lines("solutions");
}

#[test]
fn unseen_slips_get_their_true_board_and_mostly_their_line() {
    assert_true_boards_and_most_lines("unseen");
}

#[test]
fn a_ring_a_window_and_masks_get_no_board_but_a_reason() {
    for slip in slips("hidden") {
        let result = check(&slip.name, &slip.source);
        assert!(result["verdict"] == "WA" && result["divergence"].is_null(), "{result}");
        assert!(
            result["notes"].to_string().contains("Your own board is not shown, as "),
            "{result}"
        );
        assert!(result["explanation"]["phase"].is_string(), "{result}");
    }
}
