//! The result of `check` on one solution. With a short counterexample it fits one screen.

use super::Args;
use crate::cli::draw::text as draw;
use crate::cli::figures::counted;
use crate::cli::findings;
use crate::cli::output::{BAD, BOLD, GOOD, one_line, printable, wrapped};
use crate::engine::reference::Reference;
use crate::generate::input_text;
use crate::model::{Block, Problem, Side};
use crate::tools::judge::{Diagnosis, Explanation, Failure, Judgement, Trial, tokens};
use crate::tools::review::Review;
use crate::tools::runner::process::Run;
use crate::tools::suite::Test;
use crate::tools::trace;

/// The most blocks of an input that are shown whole.
const MAX_BLOCKS: usize = 24;
/// The most lines that are shown of what a compiler said, and of anything else that is long.
const MAX_COMPILER_LINES: usize = 28;
const MAX_LINES: usize = 7;
/// The most warnings that are shown.
const MAX_WARNINGS: usize = 5;

/// Text, with colour codes.
pub fn text(review: &Review, tests: &[Test], args: &Args) -> String {
    let judgement = match &review.judgement {
        Ok(judgement) => judgement,
        Err(refusal) => {
            let said = section("The compiler said", &refusal.0, MAX_COMPILER_LINES);
            return format!("{BAD}CE{BAD:#}: compile error\n\n{said}");
        }
    };
    let mut parts = vec![headline(judgement, tests, args.seed)];
    if let Some(failure) = &judgement.failure {
        let findings = findings::of_failure(review, args.limits());
        parts.push(findings.iter().map(|finding| wrapped(finding, "")).collect());
        parts.extend(counterexample(failure, args.problem.problem));
    }
    let explained = findings::crash_report(review);
    let warnings: Vec<_> = review.warnings.iter().filter(|&it| Some(it) != explained).collect();
    let more =
        warnings.len().checked_sub(MAX_WARNINGS + 1).map(|_| "--json lists more warnings.".into());
    let warnings =
        warnings.iter().take(MAX_WARNINGS).map(|it| format!("Warning. {}", findings::located(it)));
    parts.push(
        warnings.chain(more).chain(findings::remarks(review)).map(|it| wrapped(&it, "")).collect(),
    );
    parts.retain(|part| !part.is_empty());
    parts.join("\n")
}

fn headline(judgement: &Judgement, tests: &[Test], seed: u64) -> String {
    let fuzzed = judgement.fuzzed.map_or(String::new(), |fuzzed| {
        let lead = if fuzzed.was_interrupted { "Fuzzed until interrupted" } else { "Fuzzed" };
        format!("{lead}: {}\n", findings::fuzzed(fuzzed))
    });
    let Some(Failure { trial, .. }) = &judgement.failure else {
        return format!("{GOOD}AC{GOOD:#}: passed {}\n{fuzzed}", counted(tests.len(), "test"));
    };
    let place = match judgement.fuzzed {
        Some(fuzzed) => format!("fuzzed input {} of --seed {seed}", fuzzed.runs),
        None => {
            let name = one_line(&tests[judgement.tests - 1].name);
            format!("test {} of {} ({name})", judgement.tests, tests.len())
        }
    };
    format!("{BAD}{}{BAD:#}: {} on {place}\n{fuzzed}", trial.verdict, trial.verdict.names().1)
}

/// The input and both answers, and then the telling move if there is one.
fn counterexample(failure: &Failure, problem: Problem) -> [String; 2] {
    let Trial { blocks, expected, run, .. } = &*failure.trial;
    let heading = match failure.first_len {
        len if len > blocks.len() => format!("Input, cut down from {}", counted(len, "block")),
        _ => "Input".into(),
    };
    let is_whole = blocks.len() <= MAX_BLOCKS;
    let mut answers =
        section(&heading, &input_text(blocks), if is_whole { usize::MAX } else { MAX_LINES });
    answers += &format!("{BOLD}Expected:{BOLD:#} {} {}\n", expected.score, expected.tiles);
    answers += &said("Actual", run);
    if let Diagnosis::Unstable(other) = &failure.diagnosis {
        answers += &said("Another run", other);
    }
    if !run.stderr.is_empty() {
        answers += &section("Standard error", &String::from_utf8_lossy(&run.stderr), MAX_LINES);
    }

    let mut boards = String::new();
    if let Diagnosis::Explained(Explanation { telling_move: Some((side, at)), .. }, _) =
        failure.diagnosis
        && at < blocks.len()
    {
        boards += &one_move(problem, &blocks[..=at], side);
    }
    let trace = format!("monomino trace -p {problem}");
    if !is_whole {
        boards += &format!("--save DIR keeps the whole input, and `{trace}` draws it.\n");
    } else if matches!(failure.diagnosis, Diagnosis::Explained(..)) {
        let line = input_text(blocks).trim_end().replace('\n', ", ");
        boards += &format!("{BOLD}Every move:{BOLD:#}\necho \"{line}\" | {trace}\n");
    }
    [answers, boards]
}

/// The last of `blocks`, played rightly in one lane.
fn one_move(problem: Problem, blocks: &[Block], side: Side) -> String {
    let (mut game, (earlier, last)) = (Reference::new(problem), blocks.split_at(blocks.len() - 1));
    earlier.iter().for_each(|&block| _ = game.play(block));
    let turned = if side == Side::Blue { ", turned so that its columns are rows" } else { "" };
    let heading = format!("Block {} ({}) as it should go in {side}{turned}", blocks.len(), last[0]);
    format!("{BOLD}{heading}:{BOLD:#}\n{}", draw::one_lane(&trace::play(&mut game, last[0]), side))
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
        _ => section(heading, &String::from_utf8_lossy(&run.stdout), MAX_LINES),
    }
}

/// Text under a heading, without its middle if it has more than `most` lines.
fn section(heading: &str, text: &str, most: usize) -> String {
    let mut lines: Vec<String> =
        printable(text).lines().map(|line| line.chars().take(200).collect()).collect();
    if lines.len() > most {
        lines.splice(most / 2..lines.len() - most / 2, ["...".to_owned()]);
    }
    format!("{BOLD}{heading}:{BOLD:#}\n{}\n", lines.join("\n"))
}
