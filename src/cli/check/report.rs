//! The result of `check`, for people and for scripts.

use std::path::PathBuf;

use serde_json::json;

use super::findings::findings;
use crate::cli::draw::text as draw;
use crate::cli::output::{self, BAD, BOLD, GOOD, printable};
use crate::engine::reference::Reference;
use crate::generate::input_text;
use crate::model::{Block, Problem};
use crate::tools::judge::{Diagnosis, Failure, Trial, Verdict, tokens};
use crate::tools::runner::process::{Limits, Run};
use crate::tools::runner::program::{CompileError, Solution};
use crate::tools::suite::Test;
use crate::tools::trace;

/// The most lines of an input, or of what a program printed, that are shown.
const MAX_LINES: usize = 30;
/// How many blocks at the end of the input are drawn.
const DRAWN_BLOCKS: usize = 2;

/// How judging ended.
pub enum Outcome {
    Passed,
    Refused(CompileError),
    Failed(Box<Failure>),
}

/// All that there is to say.
pub struct Report<'a> {
    pub problem: Problem,
    pub solution: &'a Solution,
    pub limits: Limits,
    pub tests: &'a [Test],
    pub wrong_answers: &'a [PathBuf],
    pub outcome: &'a Outcome,
}

impl Report<'_> {
    /// One line of JSON.
    pub fn json(&self) -> String {
        let (verdict, tests, failure, notes) = match self.outcome {
            Outcome::Passed => (Verdict::Accepted, self.tests.len(), None, Vec::new()),
            Outcome::Refused(refusal) => {
                (Verdict::CompileError, 0, None, vec![refusal.to_string()])
            }
            Outcome::Failed(failure) => {
                (failure.trial.verdict, failure.test + 1, Some(failure), self.findings(failure))
            }
        };
        let counterexample = failure.map(|failure| {
            let Trial { blocks, expected, run, .. } = &failure.trial;
            json!({
                "input": input_text(blocks),
                "expected": format!("{expected}\n"),
                "actual": String::from_utf8_lossy(&run.stdout),
            })
        });
        let mistake = failure.and_then(|failure| match failure.diagnosis? {
            Diagnosis::Named { id, lanes, .. } => {
                Some(json!({ "id": id, "lane": lanes.to_string() }))
            }
            Diagnosis::Unknown { .. } => None,
        });
        let wrong: Vec<_> = self.wrong_answers.iter().map(|path| path.to_string_lossy()).collect();
        output::json_line(&json!({
            "verdict": verdict.to_string(),
            "tests": tests,
            "counterexample": counterexample,
            "mistake": mistake,
            "notes": notes,
            "wrong_stored_answers": wrong,
        }))
    }

    /// Text, with colour codes.
    pub fn text(&self) -> String {
        let failure = match self.outcome {
            Outcome::Passed => {
                return format!("{GOOD}AC{GOOD:#}: passed {}\n", counted(self.tests.len(), "test"));
            }
            Outcome::Refused(refusal) => {
                return format!(
                    "{BAD}CE{BAD:#}: compile error\n{}",
                    section("The compiler said", refusal.0.as_bytes())
                );
            }
            Outcome::Failed(failure) => failure,
        };
        let (Trial { blocks, expected, run, verdict }, test) =
            (&failure.trial, &self.tests[failure.test]);
        let mut text = format!(
            "{BAD}{verdict}{BAD:#}: {} on test {} of {}",
            verdict.names().1,
            failure.test + 1,
            self.tests.len()
        );
        text += &printable(&format!(" ({})\n", test.name));
        let heading = match test.blocks.len() {
            len if len > blocks.len() => format!("Input, cut down from {len} blocks"),
            _ => "Input".into(),
        };
        text += &section(&heading, input_text(blocks).as_bytes());
        text += &format!(
            "\n{BOLD}Expected:{BOLD:#} {} {}\n{}",
            expected.score,
            expected.tiles,
            said("Actual", run)
        );
        text.extend(failure.other_run.iter().map(|run| said("Another run", run)));
        if !run.stderr.is_empty() {
            text += &section("Standard error", &run.stderr);
        }
        if failure.diagnosis.is_some() {
            text += &format!(
                "\n{BOLD}The right boards:{BOLD:#}\n{}",
                last_boards(self.problem, blocks)
            );
        }
        text + "\n"
            + &self
                .findings(failure)
                .iter()
                .map(|finding| wrapped(&printable(finding)))
                .collect::<String>()
    }

    fn findings(&self, failure: &Failure) -> Vec<String> {
        let mut findings = findings(failure, self.solution, self.limits);
        if failure.trial.blocks.len() >= MAX_LINES {
            findings.push("--save DIR keeps the whole input.".into());
        }
        findings
    }
}

fn last_boards(problem: Problem, blocks: &[Block]) -> String {
    let mut game = Reference::new(problem);
    let (unseen, drawn) = blocks.split_at(blocks.len().saturating_sub(DRAWN_BLOCKS));
    unseen.iter().for_each(|&block| _ = game.play(block));
    let frames: Vec<_> = drawn.iter().flat_map(|&block| trace::play(&mut game, block)).collect();
    frames.chunks(draw::ABREAST).fold(draw::LEGEND.into(), |text, row| text + &draw::row(row))
}

/// A program's output: on the heading's line if it is like an answer, else in full.
fn said(heading: &str, run: &Run) -> String {
    let words: Vec<_> = tokens(&run.stdout).take(3).map(String::from_utf8_lossy).collect();
    let heading_alone = format!("{heading}:");
    match words.join(" ") {
        line if line.is_empty() => format!("{BOLD}{heading_alone:9}{BOLD:#} (nothing)\n"),
        line if words.len() < 3 && line.len() < 60 => {
            format!("{BOLD}{heading_alone:9}{BOLD:#} {}\n", printable(&line))
        }
        _ => section(heading, &run.stdout),
    }
}

fn section(heading: &str, bytes: &[u8]) -> String {
    let text = printable(&String::from_utf8_lossy(bytes));
    let mut lines: Vec<String> =
        text.lines().map(|line| line.chars().take(200).collect()).collect();
    if lines.len() > MAX_LINES {
        lines.splice(MAX_LINES / 2..lines.len() - MAX_LINES / 2, ["...".to_owned()]);
    }
    format!("\n{BOLD}{heading}:{BOLD:#}\n{}\n", lines.join("\n"))
}

/// A paragraph, in lines of at most 80 columns.
fn wrapped(paragraph: &str) -> String {
    let (mut text, mut column) = (String::new(), 0);
    for word in paragraph.split(' ') {
        if column > 0 {
            let is_full = column + word.len() > 80;
            text.push(if is_full { '\n' } else { ' ' });
            column *= usize::from(!is_full);
        }
        text += word;
        column += word.len() + 1;
    }
    text + "\n"
}

fn counted(count: usize, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}
