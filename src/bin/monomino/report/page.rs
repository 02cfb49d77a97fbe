//! One [`Report`] in full, for a terminal or as Markdown.

use monomino::{Problem, input_text};
use textwrap::core::display_width;

use super::figures::with_commas;
use super::findings::{self, Finding, Kind};
use super::record::{Counterexample, Report};
use super::text::{BAD, BOLD, GOOD, fenced, html, markdown, one_line, printable, wrapped};
use super::{draw, messages};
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
    let (warnings, story): (Vec<&Finding>, Vec<&Finding>) =
        report.findings.iter().partition(|finding| finding.kind == Kind::Warning);
    let mut parts: Vec<String> =
        story.iter().flat_map(|finding| paragraphs(report, finding)).collect();
    if let Some(example) = &report.counterexample {
        parts.push(answers(example) + &how_to_trace(example, report.problem));
    }
    let mut warnings: Vec<String> =
        warnings.iter().map(|finding| paragraphs(report, finding).concat()).collect();
    if warnings.len() > MAX_LINES {
        warnings.truncate(MAX_LINES - 1);
        warnings.push(wrapped(&messages::more_warnings(), ""));
    }
    parts.push(warnings.concat());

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

/// A finding's sentences, its boards and its code.
fn paragraphs(report: &Report, finding: &Finding) -> Vec<String> {
    let mut text = wrapped(&finding.text, "");
    let mut below = Vec::from_iter(finding.illustration.as_ref().map(draw::lanes::draw));
    if let Some(code) = &finding.code {
        let lines = draw::code::draw(&report.name, &report.source, code);
        match &code.lead {
            Some(lead) => below.push(wrapped(lead, "") + &lines),
            None => text += &lines,
        }
    }
    [vec![text], below].concat()
}

/// The details of a solution that has a counterexample, folded under its `title`.
pub fn as_markdown(report: &Report, title: &str) -> Option<String> {
    let trial = &report.counterexample.as_ref()?.trial;
    let mut parts =
        vec![format!("<details>\n<summary>{}: {}</summary>", html(title), report.verdict?)];
    for finding in &report.findings {
        parts.push(markdown(&finding.text));
        parts
            .extend(finding.illustration.as_ref().map(|boards| fenced(&draw::lanes::draw(boards))));
        if let Some(code) = finding.code.as_ref().filter(|code| !code.excerpt.lines.is_empty()) {
            parts.extend(code.lead.as_deref().map(markdown));
            parts.push(fenced(&draw::code::draw(&report.name, &report.source, code)));
        }
    }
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
    parts.push("</details>".into());
    Some(format!("\n{}\n", parts.join("\n\n")))
}

/// The input, both answers, and what the program said on standard error.
fn answers(Counterexample { trial, first_len, other_output, .. }: &Counterexample) -> String {
    let blocks = trial.blocks.len();
    let title = match *first_len > blocks {
        true => messages::cut_down(messages::blocks(*first_len as u64)),
        false => messages::input(),
    };
    let most = if blocks <= MAX_BLOCKS { usize::MAX } else { MAX_LINES };
    let mut text = section(&title, &input_text(&trial.blocks), most);
    text += &said(&messages::expected(), &trial.expected.to_string());
    text += &said(&messages::actual(), &String::from_utf8_lossy(&trial.run.stdout));
    if let Some(other) = other_output {
        text += &said(&messages::another_run(), &String::from_utf8_lossy(other));
    }
    let errors = String::from_utf8_lossy(&trial.run.stderr);
    text + &section(&messages::standard_error(), &errors, MAX_LINES)
}

fn how_to_trace(example: &Counterexample, problem: Problem) -> String {
    let blocks = &example.trial.blocks;
    if blocks.len() > MAX_BLOCKS {
        return wrapped(&messages::long_input(problem), "");
    }
    if !example.is_in_the_game {
        return String::new();
    }
    let title = messages::every_move();
    let line = input_text(blocks).trim_end().replace('\n', ", ");
    format!("{BOLD}{title}:{BOLD:#}\necho \"{line}\" | monomino trace -p {problem}\n")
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
    let body: String =
        lines.iter().map(|line| format!("{:.MAX_WIDTH$}\n", printable(line))).collect();
    if body.is_empty() { body } else { format!("{BOLD}{title}:{BOLD:#}\n{body}") }
}
