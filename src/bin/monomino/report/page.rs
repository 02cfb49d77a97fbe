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
    let (style, text) = match judgement.fuzzed {
        _ if verdict == Verdict::Accepted => {
            (GOOD, messages::accepted(messages::tests(tests.len())))
        }
        Some(fuzzed) => {
            (BAD, messages::failed_fuzzing(messages::verdict(verdict), count(fuzzed.runs), seed))
        }
        None => {
            let (number, name) = (judgement.tests, one_line(&tests[judgement.tests - 1].name));
            (
                BAD,
                messages::failed_test(
                    messages::verdict(verdict),
                    count(number),
                    count(tests.len()),
                    name,
                ),
            )
        }
    };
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
        parts.extend([
            answers(example),
            example.boards.clone() + &how_to_trace(example, report.problem),
        ]);
    }
    parts.push(warnings.concat());
    if !report.compiler_said.is_empty() {
        parts.push(section(&messages::compiler_said(), &report.compiler_said, MAX_COMPILER_LINES));
    }
    let headline = match report.verdict {
        Some(verdict @ Verdict::CompileError) => {
            format!("{BAD}{verdict}{BAD:#}: {}\n", messages::verdict(verdict))
        }
        _ => String::new(),
    };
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
    let [expected, actual] =
        [&example.expected, &example.actual].map(|it| first_words(it.as_bytes()));
    let actual = markdown(&if actual.is_empty() { messages::nothing() } else { actual });
    parts.push(format!(
        "- {}: {expected}\n- {}: {actual}",
        messages::expected(),
        messages::actual()
    ));
    parts.extend((!example.boards.is_empty()).then(|| fenced(&example.boards)));
    Some(format!("\n{}\n", parts.join("\n\n")))
}

/// The input, both answers, and what the program said on standard error.
fn answers(
    Counterexample { input, expected, actual, other, errors, blocks, .. }: &Counterexample,
) -> String {
    let title = if blocks.1 > blocks.0 {
        messages::cut_down(messages::blocks(blocks.1 as u64))
    } else {
        messages::input()
    };
    let mut text =
        section(&title, input, if blocks.0 <= MAX_BLOCKS { usize::MAX } else { MAX_LINES });
    text += &(said(&messages::expected(), expected) + &said(&messages::actual(), actual));
    text.extend(other.as_ref().map(|other| said(&messages::another_run(), other)));
    text.extend(
        (!errors.is_empty()).then(|| section(&messages::standard_error(), errors, MAX_LINES)),
    );
    text
}

fn how_to_trace(example: &Counterexample, problem: u32) -> String {
    let line = example.input.trim_end().replace('\n', ", ");
    match example.blocks.0 {
        blocks if blocks > MAX_BLOCKS => wrapped(&messages::long_input(problem), ""),
        _ if example.is_in_the_game => format!(
            "{BOLD}{}:{BOLD:#}\necho \"{line}\" | monomino trace -p {problem}\n",
            messages::every_move()
        ),
        _ => String::new(),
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
    format!(
        "{BOLD}{heading}:{BOLD:#}{} {line}\n",
        " ".repeat(widest.saturating_sub(display_width(heading)))
    )
}

/// Text under a heading, without its middle if it has more than `most` lines.
fn section(title: &str, text: &str, most: usize) -> String {
    let mut lines: Vec<&str> = text.lines().collect();
    if lines.len() > most {
        lines.splice(most / 2..lines.len() - most / 2, ["..."]);
    }
    let lines: Vec<String> =
        lines.iter().map(|it| printable(it).chars().take(MAX_WIDTH).collect()).collect();
    format!("{BOLD}{title}:{BOLD:#}\n{}\n", lines.join("\n"))
}
