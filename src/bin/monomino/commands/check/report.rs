//! The result of `check` on one solution. With a short counterexample it fits one screen.

use monomino::{Block, Problem, Reference, Side, input_text};
use textwrap::core::display_width;

use super::{Args, Row};
use crate::commands::output::{BAD, BOLD, GOOD, one_line, printable, wrapped};
use crate::explain::review::Review;
use crate::explain::{Diagnosis, Failure, frames};
use crate::judge::{Judgement, Trial, Verdict, tokens};
use crate::report::draw::{lanes, text as draw};
use crate::report::findings::{self, Finding, Findings};
use crate::report::messages::say;
use crate::runner::process::Run;
use crate::suite::Test;

/// The most blocks of an input that are shown whole. More would fill a screen by themselves.
const MAX_BLOCKS: usize = 24;
/// The most lines that are shown of what a compiler said, which is then all that the report has.
const MAX_COMPILER_LINES: usize = 28;
/// The most lines that are shown of anything else that is long, and of warnings.
const MAX_LINES: usize = 7;
/// The most characters that are shown of a line.
const MAX_WIDTH: usize = 200;

/// The verdict, which is printed as soon as it stands.
pub fn headline(judgement: &Judgement, verdict: Verdict, tests: &[Test], args: &Args) -> String {
    let words = || say!("verdict", code = verdict.code());
    let mut lines = vec![match judgement.fuzzed {
        _ if verdict == Verdict::Accepted => {
            format!("{GOOD}AC{GOOD:#}: {}", say!("accepted", count = tests.len()))
        }
        Some(fuzzed) => {
            let text = say!(
                "failed-fuzzing",
                verdict = words(),
                number = fuzzed.runs,
                seed = args.seed.to_string()
            );
            format!("{BAD}{verdict}{BAD:#}: {text}")
        }
        None => {
            let (number, name) = (judgement.tests, one_line(&tests[judgement.tests - 1].name));
            let text = say!(
                "failed-test",
                verdict = words(),
                number = number,
                tests = tests.len(),
                name = name
            );
            format!("{BAD}{verdict}{BAD:#}: {text}")
        }
    }];
    lines.extend(judgement.fuzzed.map(findings::fuzzed));
    lines.extend(
        (verdict == Verdict::Accepted && args.dir.is_some()).then(|| say!("own-tests-only")),
    );
    lines.join("\n") + "\n"
}

/// All that follows the headline, with colour codes.
pub fn body(row: &Row, review: &Review, args: &Args) -> String {
    let findings = Findings::of(review, row.problem, args.limits());
    let mut parts =
        vec![findings.list.iter().map(|it| with_its_line(it, review)).collect::<String>()];
    if let Some(failure) = review.failure() {
        parts.extend([
            answers(failure, &row.name) + &boards(failure, row.problem, findings.telling_move)
        ]);
    }
    let explained = findings::crash_report(review);
    let warnings = review.warnings.iter().filter(|&it| Some(it) != explained);
    let mut remarks: Vec<String> =
        warnings.map(|it| say!("warning", text = findings::located(it))).collect();
    if remarks.len() > MAX_LINES {
        remarks.splice(MAX_LINES - 1.., [say!("more-warnings")]);
    }
    remarks.extend(findings::remarks(review));
    parts.push(remarks.iter().map(|remark| wrapped(remark, "")).collect());
    let mut headline = String::new();
    if let Err(refusal) = &review.judgement {
        headline = format!("{BAD}CE{BAD:#}: {}\n", say!("verdict", code = "CE"));
        if !refusal.said.is_empty() {
            parts.push(section(&heading("Compiler"), &refusal.said, MAX_COMPILER_LINES));
        }
    }
    parts.iter().filter(|part| !part.is_empty()).fold(headline, |text, part| text + "\n" + part)
}

fn with_its_line(finding: &Finding, review: &Review) -> String {
    let quote = |line: usize| {
        let code = review.source.as_ref()?.lines().nth(line.checked_sub(1)?)?;
        Some(format!("{BOLD}{line:5} |{BOLD:#} {}\n", shown(code.trim())))
    };
    wrapped(&finding.text, "") + &finding.line.and_then(quote).unwrap_or_default()
}

/// The input, both answers, and what the program called `name` said on standard error.
fn answers(failure: &Failure, name: &str) -> String {
    let Trial { blocks, expected, run, .. } = &*failure.trial;
    let title = match failure.first_len {
        len if len > blocks.len() => say!("cut-down", blocks = say!("blocks", count = len)),
        _ => heading("Input"),
    };
    let most = if blocks.len() <= MAX_BLOCKS { usize::MAX } else { MAX_LINES };
    let mut text = section(&title, &input_text(blocks), most);
    text += &labelled("Expected", &format!("{} {}", expected.score, expected.tiles));
    text += &said("Actual", run);
    if let Diagnosis::Unstable(other) = &failure.diagnosis {
        text += &said("Other", other);
    }
    if !run.stderr.is_empty() {
        let errors = shortened_errors(&String::from_utf8_lossy(&run.stderr), name);
        text += &section(&heading("Errors"), &errors, usize::MAX);
    }
    text
}

/// The program's own lanes if they were seen, or else the telling move as it should go.
fn boards(failure: &Failure, problem: Problem, telling_move: Option<(Side, usize)>) -> String {
    let blocks = &failure.trial.blocks;
    let board = failure.observation.as_ref().and_then(|it| it.board.as_ref().ok());
    let mut text: String =
        board.iter().flat_map(|it| &it.divergence).map(lanes::comparison).collect();
    if let Some((board, at_stop)) = board.and_then(|it| Some((it, it.at_stop.as_ref()?))) {
        let title = say!("at-stop", block = blocks.len().max(board.first_failing_block));
        text += &format!("{BOLD}{title}:{BOLD:#}\n{}", lanes::both(at_stop));
    }
    if !text.is_empty() {
        text.insert(0, '\n');
    } else if let Some((side, at)) = telling_move.filter(|&(_, at)| at < blocks.len()) {
        text += &one_move(problem, &blocks[..=at], side);
    }
    if blocks.len() > MAX_BLOCKS {
        return text + &long_input(problem);
    }
    if !matches!(failure.diagnosis, Diagnosis::Explained(..)) {
        return text;
    }
    let line = input_text(blocks).trim_end().replace('\n', ", ");
    text + &format!(
        "{BOLD}{}:{BOLD:#}\necho \"{line}\" | monomino trace -p {problem}\n",
        heading("Trace")
    )
}

fn long_input(problem: Problem) -> String {
    wrapped(&say!("long-input", trace = format!("monomino trace -p {problem}")), "")
}

/// The last of `blocks`, played rightly in one lane.
fn one_move(problem: Problem, blocks: &[Block], side: Side) -> String {
    let (mut game, (earlier, last)) = (Reference::new(problem), blocks.split_at(blocks.len() - 1));
    earlier.iter().for_each(|&block| _ = game.play(block));
    let title = say!(
        "right-move",
        number = blocks.len(),
        block = last[0].to_string(),
        lane = findings::lane(side)
    );
    format!("{BOLD}{title}:{BOLD:#}\n{}", draw::one_lane(&frames::play(&mut game, last[0]), side))
}

fn heading(of: &str) -> String {
    say!("heading", of = of)
}

/// One line under a heading, padded so that the two answers line up.
fn labelled(of: &str, text: &str) -> String {
    let widest = ["Expected", "Actual"].map(|of| display_width(&heading(of))).into_iter().max();
    let pad = " ".repeat(widest.unwrap_or(0).saturating_sub(display_width(&heading(of))));
    format!("{BOLD}{}:{BOLD:#}{pad} {text}\n", heading(of))
}

/// A program's output: on the heading's line if it is like an answer, else in full.
fn said(of: &str, run: &Run) -> String {
    /// What is left of 80 columns beside a heading.
    const ROOM: usize = 60;
    let words: Vec<_> = tokens(&run.stdout).take(3).map(String::from_utf8_lossy).collect();
    match words.join(" ") {
        line if line.is_empty() => labelled(of, &say!("nothing")),
        line if words.len() < 3 && line.len() < ROOM => labelled(of, &printable(&line)),
        _ => section(&heading(of), &String::from_utf8_lossy(&run.stdout), MAX_LINES),
    }
}

/// Text under a heading, without its middle if it has more than `most` lines.
fn section(title: &str, text: &str, most: usize) -> String {
    let mut lines: Vec<String> = text.lines().map(shown).collect();
    if lines.len() > most {
        lines.splice(most / 2..lines.len() - most / 2, ["...".to_owned()]);
    }
    format!("{BOLD}{title}:{BOLD:#}\n{}\n", lines.join("\n"))
}

fn shown(line: &str) -> String {
    printable(line).chars().take(MAX_WIDTH).collect()
}

/// A few lines of standard error: the first and the last, the one that names the error, and the
/// innermost frame in the user's `file`, with the line after it. Python lists that frame last, and
/// other languages first.
fn shortened_errors(errors: &str, file: &str) -> String {
    let lines: Vec<&str> = errors.lines().collect();
    let in_python = lines.iter().rposition(|line| line.contains(&format!("File \"{file}\"")));
    let frame =
        in_python.or_else(|| lines.iter().position(|line| line.contains(&format!("{file}:"))));
    let error = findings::telling_line(errors)
        .and_then(|it| lines.iter().position(|line| line.contains(it)));
    let ends = if frame.is_some() { 1 } else { MAX_LINES / 2 };
    let is_kept = |at: usize| {
        lines.len() <= MAX_LINES
            || at < ends
            || at + ends >= lines.len()
            || Some(at) == error
            || frame.is_some_and(|frame| at == frame || at == frame + 1)
    };
    let kept = (0..lines.len()).filter_map(|at| match is_kept(at) {
        true => Some(lines[at]),
        false => is_kept(at - 1).then_some("..."),
    });
    kept.collect::<Vec<_>>().join("\n")
}
