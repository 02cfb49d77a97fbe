//! One [`Report`] in full, for a terminal or as Markdown. The input comes first, and the diagnosis
//! last, where it is still on the screen.

use itertools::Itertools;
use monomino::{Problem, input_text};

use super::figures::with_commas;
use super::findings::{self, Finding, Kind};
use super::record::{Counterexample, Report};
use super::text::{BAD, BOLD, GOOD, fenced, html, markdown, one_line, printable, wrapped};
use super::{draw, messages};
use crate::judge::{Judgement, Verdict, first_words, tokens};
use crate::suite::Test;

/// The most blocks of an input that are shown whole. More would fill a screen by themselves.
const MAX_BLOCKS: usize = 24;
/// The most that are worth pasting into a page.
const MAX_BLOCKS_IN_MARKDOWN: usize = 100;
/// The most lines that are shown of what a compiler said, which is then all that the report has.
const MAX_COMPILER_LINES: usize = 28;
/// The most lines that are shown of anything else that is long.
const MAX_LINES: usize = 7;
/// The most warnings that are shown. Each has its code, so more would fill a screen.
const MAX_WARNINGS: usize = 3;
/// The most characters that are shown of a line.
const MAX_WIDTH: usize = 200;

/// The verdict, which is printed as soon as it stands, and so before there is a report.
pub fn headline(judgement: &Judgement, tests: &[Test]) -> String {
    let count = |count: usize| with_commas(count as u64);
    let verdict = judgement.verdict();
    let words = messages::verdict(verdict);
    let number = judgement.tests;
    let text = match judgement.fuzzed {
        _ if verdict == Verdict::AC => messages::accepted(messages::tests(tests.len())),
        Some(fuzzed) => messages::failed_fuzzing(words, count(fuzzed.runs), fuzzed.seed),
        None => {
            let name = one_line(&tests[number - 1].name);
            messages::failed_test(words, count(number), count(tests.len()), name)
        }
    };
    let style = if verdict == Verdict::AC { GOOD } else { BAD };
    let fuzzed = judgement.fuzzed.map(|fuzzed| findings::fuzzed(fuzzed) + "\n").unwrap_or_default();
    format!("{style}{verdict}{style:#}: {text}\n{fuzzed}")
}

/// All that follows the headline, with colour codes. A compile error has its headline here too.
pub fn text(report: &Report) -> String {
    let mut parts =
        Vec::from_iter(report.counterexample.as_ref().map(|found| answers(found, report.problem)));
    let (warnings, others): (Vec<&Finding>, Vec<&Finding>) =
        in_reading_order(report).partition(|finding| finding.kind == Kind::Warning);
    let (remarks, story): (Vec<&Finding>, Vec<&Finding>) =
        others.into_iter().partition(|finding| finding.kind.is_about_the_check());
    let mut asides: String =
        warnings.iter().take(MAX_WARNINGS).map(|&found| paragraph(report, found)).collect();
    if warnings.len() > MAX_WARNINGS {
        asides += &wrapped(&messages::more_warnings(), "");
    }
    asides.extend(remarks.iter().map(|&found| paragraph(report, found)));
    parts.extend([asides, story.iter().map(|&found| paragraph(report, found)).collect()]);

    let mut text = String::new();
    if let Some(verdict @ Verdict::CE) = report.verdict {
        text = format!("{BAD}{verdict}{BAD:#}: {}\n", messages::verdict(verdict));
        parts.push(section(&messages::compiler_said(), &report.compiler_said, MAX_COMPILER_LINES));
    }
    for part in parts.iter().filter(|part| !part.is_empty()) {
        text.push('\n');
        text += part;
    }
    text
}

/// The findings, with any boards before the sentences that rest on them, and a known mistake last.
fn in_reading_order(report: &Report) -> impl Iterator<Item = &Finding> {
    report.findings.iter().sorted_by_key(|finding| match finding.kind {
        kind if kind.is_about_the_check() => 0,
        _ if finding.illustration.is_some() => 1,
        Kind::Exit => 2,
        Kind::KnownMistake => 4,
        _ => 3,
    })
}

/// A finding's boards, its sentences and its code.
fn paragraph(report: &Report, finding: &Finding) -> String {
    let sentences =
        Some(&finding.text).filter(|text| !text.is_empty()).map(|text| wrapped(text, ""));
    [boards(finding), sentences, code(report, finding)].into_iter().flatten().collect()
}

fn boards(finding: &Finding) -> Option<String> {
    Some(draw::strips::draw(finding.illustration.as_ref()?, finding.lead.as_deref()))
}

fn code(report: &Report, finding: &Finding) -> Option<String> {
    let lines = finding.is_quoted.then_some(&finding.lines)?;
    Some(draw::code::draw(&report.source, lines)).filter(|code| !code.is_empty())
}

/// The details of a solution that has a counterexample, folded under its `title`.
pub fn as_markdown(report: &Report, title: &str) -> Option<String> {
    let trial = &report.counterexample.as_ref()?.trial;
    let mut parts =
        vec![format!("<details>\n<summary>{}: {}</summary>", html(title), report.verdict?)];
    parts.push(match trial.blocks.len() {
        ..=MAX_BLOCKS_IN_MARKDOWN => fenced(&input_text(&trial.blocks)),
        _ => markdown(&messages::long_input(report.problem)),
    });
    let answer = |heading: String, output: &[u8]| match first_words(output) {
        words if words.is_empty() => format!("- {heading}: {}", messages::nothing()),
        words => format!("- {heading}: {}", markdown(&words)),
    };
    let expected = answer(messages::expected(), trial.expected.to_string().as_bytes());
    parts.push(expected + "\n" + &answer(messages::actual(), &trial.run.stdout));
    for finding in in_reading_order(report) {
        parts.extend(boards(finding).map(|boards| fenced(&boards)));
        parts.push(markdown(&finding.text));
        parts.extend(code(report, finding).map(|code| fenced(&code)));
    }
    parts.push("</details>".into());
    Some(format!("\n{}\n", parts.join("\n\n")))
}

/// The input, both answers, and what the program said on standard error.
fn answers(example: &Counterexample, problem: Problem) -> String {
    let Counterexample { trial, first_len, other_output, .. } = example;
    let blocks = trial.blocks.len();
    let title = match *first_len > blocks {
        true => messages::cut_down(messages::blocks(blocks as u64)),
        false => messages::input(),
    };
    let mut text = match blocks {
        ..=MAX_BLOCKS => section(&title, &input_text(&trial.blocks), usize::MAX),
        _ => {
            section(&title, &input_text(&trial.blocks), MAX_LINES)
                + &wrapped(&messages::long_input(problem), "")
        }
    };
    let expected = first_words(trial.expected.to_string().as_bytes());
    let output = &trial.run.stdout;
    text += &match as_an_answer(output) {
        // A program that crashed may well have printed the right answer first.
        Some(actual) if actual == expected => {
            wrapped(&messages::printed_as_expected(&expected), "")
        }
        Some(actual) => wrapped(&messages::expected_but(&expected, actual), ""),
        None => section(
            &messages::expected_but_this(&expected),
            &String::from_utf8_lossy(output),
            MAX_LINES,
        ),
    };
    if let Some(other) = other_output {
        text += &match as_an_answer(other) {
            Some(words) => wrapped(&messages::another_run_printed(words), ""),
            None => section(&messages::another_run(), &String::from_utf8_lossy(other), MAX_LINES),
        };
    }
    let errors = String::from_utf8_lossy(&trial.run.stderr);
    text + &section(&messages::standard_error(), &errors, MAX_LINES)
}

/// Some output as words for a sentence, if it is no longer than an answer.
fn as_an_answer(output: &[u8]) -> Option<String> {
    /// What is left of 80 columns in such a sentence.
    const ROOM: usize = 40;
    match (tokens(output).count(), first_words(output)) {
        (0, _) => Some(messages::nothing_printed()),
        (1 | 2, words) if words.len() <= ROOM => Some(words),
        _ => None,
    }
}

/// Any text under a heading, without its middle if it has more than `most` lines.
fn section(title: &str, text: &str, most: usize) -> String {
    let mut lines: Vec<&str> = text.lines().collect();
    if lines.len() > most {
        lines.splice(most / 2..lines.len() - most / 2, ["..."]);
    }
    let body: String =
        lines.iter().map(|line| format!("{:.MAX_WIDTH$}\n", printable(line))).collect();
    if body.is_empty() { body } else { format!("{BOLD}{title}:{BOLD:#}\n{body}") }
}
