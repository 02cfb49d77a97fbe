//! One [`Report`] in full, for a terminal or as Markdown.

use textwrap::core::display_width;

use super::findings::{self, Finding};
use super::record::{Counterexample, Report};
use super::text::{BAD, BOLD, GOOD, fenced, markdown, one_line, printable, wrapped};
use super::{figures::with_commas, messages};
use crate::judge::{Judgement, Verdict, first_words};
use crate::suite::Test;

/// The most blocks of an input that are shown whole. More would fill a screen by themselves.
const MAX_BLOCKS: usize = 24;
/// The most that are worth pasting into a page.
const MAX_BLOCKS_IN_MARKDOWN: usize = 100;
/// The most lines that are shown of what a compiler said, which is then all that the report has.
const MAX_COMPILER_LINES: usize = 28;
/// The most lines that are shown of anything else that is long, and of warnings.
const MAX_LINES: usize = 7;
/// The most characters that are shown of a line.
const MAX_WIDTH: usize = 200;

/// The verdict, which is printed as soon as it stands, and so before there is a report.
pub fn headline(judgement: &Judgement, tests: &[Test], seed: u64) -> String {
    let (verdict, count) = (judgement.verdict(), |count: usize| with_commas(count as u64));
    let (words, number) = (messages::verdict(verdict), judgement.tests);
    let text = match judgement.fuzzed {
        _ if verdict == Verdict::AC => messages::accepted(messages::tests(tests.len())),
        Some(fuzzed) => messages::failed_fuzzing(words, count(fuzzed.runs), seed),
        None => {
            let name = one_line(&tests[number - 1].name);
            messages::failed_test(words, count(number), count(tests.len()), name)
        }
    };
    let style = if verdict == Verdict::AC { GOOD } else { BAD };
    let fuzzed = judgement.fuzzed.map(|it| findings::fuzzed(it) + "\n").unwrap_or_default();
    format!("{style}{verdict}{style:#}: {text}\n{fuzzed}")
}

/// All that follows the headline, with colour codes.
pub fn text(report: &Report) -> String {
    let shown = |finding: &Finding| wrapped(&finding.text, "") + &finding.excerpt;
    let (warnings, story): (Vec<&Finding>, Vec<&Finding>) =
        report.findings.iter().partition(|it| it.kind == "warning");
    let mut warnings: Vec<String> = warnings.into_iter().map(shown).collect();
    if warnings.len() > MAX_LINES {
        warnings.splice(MAX_LINES - 1.., [wrapped(&messages::more_warnings(), "")]);
    }
    let mut parts: Vec<String> = vec![story.into_iter().map(shown).collect()];
    if let Some(example) = &report.counterexample {
        let boards = example.boards.clone() + &how_to_trace(example, report.problem);
        parts.extend([answers(example), boards]);
    }
    parts.push(warnings.concat());
    let mut headline = String::new();
    if let Some(verdict @ Verdict::CE) = report.verdict {
        headline = format!("{BAD}{verdict}{BAD:#}: {}\n", messages::verdict(verdict));
        parts.push(section(&messages::compiler_said(), &report.compiler_said, MAX_COMPILER_LINES));
    }
    parts.iter().filter(|part| !part.is_empty()).fold(headline, |text, part| text + "\n" + part)
}

/// A section on a solution that has a counterexample, under its `title`.
pub fn as_markdown(report: &Report, title: &str) -> Option<String> {
    let example = report.counterexample.as_ref()?;
    let mut parts = vec![format!("### {}", markdown(title))];
    for finding in &report.findings {
        parts.push(markdown(&finding.text));
        parts.extend((!finding.excerpt.is_empty()).then(|| fenced(&finding.excerpt)));
    }
    parts.push(match example.blocks.0 {
        ..=MAX_BLOCKS_IN_MARKDOWN => fenced(&example.input),
        _ => markdown(&messages::long_input(report.problem)),
    });
    let answer = |heading: String, output: &str| match first_words(output.as_bytes()) {
        words if words.is_empty() => format!("- {heading}: {}\n", messages::nothing()),
        words => format!("- {heading}: {}\n", markdown(&words)),
    };
    let expected = answer(messages::expected(), &example.expected);
    parts.push(expected + answer(messages::actual(), &example.actual).trim_end());
    parts.extend((!example.boards.is_empty()).then(|| fenced(&example.boards)));
    Some(format!("\n{}\n", parts.join("\n\n")))
}

/// The input, both answers, and what the program said on standard error.
fn answers(example: &Counterexample) -> String {
    let Counterexample { input, expected, actual, other, errors, blocks, .. } = example;
    let cut_down = messages::cut_down(messages::blocks(blocks.1 as u64));
    let title = if blocks.1 > blocks.0 { cut_down } else { messages::input() };
    section(&title, input, if blocks.0 <= MAX_BLOCKS { usize::MAX } else { MAX_LINES })
        + &said(&messages::expected(), expected)
        + &said(&messages::actual(), actual)
        + &other.as_ref().map(|it| said(&messages::another_run(), it)).unwrap_or_default()
        + &section(&messages::standard_error(), errors, MAX_LINES)
}

fn how_to_trace(example: &Counterexample, problem: u32) -> String {
    let (title, line) = (messages::every_move(), example.input.trim_end().replace('\n', ", "));
    match example.is_in_the_game {
        _ if example.blocks.0 > MAX_BLOCKS => wrapped(&messages::long_input(problem), ""),
        true => format!("{BOLD}{title}:{BOLD:#}\necho \"{line}\" | monomino trace -p {problem}\n"),
        false => String::new(),
    }
}

/// Some output: on its heading's line if it is like an answer, and else in full.
fn said(heading: &str, output: &str) -> String {
    /// What is left of 80 columns beside a heading.
    const ROOM: usize = 60;
    let words: Vec<&str> = output.split_ascii_whitespace().take(3).collect();
    let line = match words.join(" ") {
        line if line.is_empty() => messages::nothing(),
        line if words.len() < 3 && line.len() < ROOM => printable(&line),
        _ => return section(heading, output, MAX_LINES),
    };
    // It is padded so that the two answers line up.
    let widest = display_width(&messages::expected()).max(display_width(&messages::actual()));
    let pad = " ".repeat(widest.saturating_sub(display_width(heading)));
    format!("{BOLD}{heading}:{BOLD:#}{pad} {line}\n")
}

/// Any text under a heading, without its middle if it has more than `most` lines.
fn section(title: &str, text: &str, most: usize) -> String {
    let mut lines: Vec<&str> = text.lines().collect();
    if lines.len() > most {
        lines.splice(most / 2..lines.len() - most / 2, ["..."]);
    }
    let body = String::from_iter(lines.iter().map(|it| format!("{:.MAX_WIDTH$}\n", printable(it))));
    if body.is_empty() { body } else { format!("{BOLD}{title}:{BOLD:#}\n{body}") }
}
