//! Faults in how a program reads or prints, which have nothing to do with the game.
//!
//! Each is shown by the program's output or by an experiment, never guessed from its source.

use std::io;

use monomino::{Block, Style, generate};

use super::crash;
use crate::judge::{Harness, Trial, Verdict, is_answer, numbers, tokens};
use crate::runner::process::{Exit, Run};
use crate::runner::program::Program;
use crate::runner::text::regex;

/// The cause of a failure.
#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Hint {
    /// The output holds the right answer, and more.
    DebugPrint,
    /// The output holds more than two tokens, and not the right answer.
    ExtraOutput,
    /// The output is right but for characters that cannot be seen.
    Invisible,
    /// It prints the tiles, and then the score.
    Swapped,
    /// It is right if a count of cases comes first.
    CountOfCases,
    /// It is right only if the input is also in this file.
    ReadsFile(String),
    /// It puts its answer in this file.
    WritesFile(String),
    /// It does both.
    UsesFiles(String, String),
    /// It prints nothing, unless what it has written is flushed for it.
    Unflushed,
    /// It prints the right answer, and then exits with this status.
    BadStatus(i32),
    /// It stopped with its runtime's error for a file that does not exist.
    MissingFile,
    /// It prints nothing, whatever the input.
    Silent,
    /// It prints the same, whatever the input.
    Constant,
}

/// The most file names that are tried, as each may cost a timeout.
const MAX_NAMES: usize = 4;

/// Looks for such a fault, given a failed trial.
pub fn hint(harness: &Harness, failure: &Trial) -> io::Result<Option<Hint>> {
    let output = &failure.run.stdout;
    if failure.verdict == Verdict::WA && is_answer(&visible(output), failure.expected) {
        return Ok(Some(Hint::Invisible));
    }
    // A runtime that dies of an error says so on standard error, and then that error is the news.
    if let Exit::Status(status @ 1..=255) = failure.run.exit
        && is_answer(output, failure.expected)
        && failure.run.stderr.is_empty()
    {
        return Ok(Some(Hint::BadStatus(status)));
    }
    if let Some(name) = answer_file(failure) {
        return Ok(Some(Hint::WritesFile(name)));
    }
    let is_silent = failure.verdict == Verdict::WA && output.is_empty();
    match on_every_input(harness, failure)? {
        None | Some(Hint::Silent) if is_silent && is_unflushed(harness, failure)? => {
            return Ok(Some(Hint::Unflushed));
        }
        None => {}
        hint => return Ok(hint),
    }
    Ok(match failure.verdict {
        Verdict::RE if misses_file(&failure.run) => Some(Hint::MissingFile),
        Verdict::WA if tokens(output).count() <= 2 => None,
        Verdict::WA if holds_the_answer(failure) => Some(Hint::DebugPrint),
        verdict => (verdict == Verdict::WA).then_some(Hint::ExtraOutput),
    })
}

/// Whether a run died as Python, Java, Node and Rust do when there is no such file.
pub fn misses_file(run: &Run) -> bool {
    let no_such_file = regex!("(FileNotFound|NoSuchFile)(Error|Exception):|ENOENT:|kind: NotFound");
    // Java has one exception for both.
    crash::message(run).is_some_and(|said| no_such_file.is_match(&said) && !is_refusal(&said))
}

/// Whether a run died as Python and Node do when there is no such module.
pub fn misses_module(run: &Run) -> bool {
    let no_such_module = regex!("ModuleNotFoundError|ImportError|Cannot find (module|package)");
    crash::message(run).is_some_and(|said| no_such_module.is_match(&said))
}

/// Whether confinement may be why a program failed. The kernel tells only the program of a refusal.
/// So all that we can see is an error about permission, or silence from one that names a file
/// outside its folder.
pub fn may_be_refused(program: &Program, run: &Run) -> bool {
    if !program.method().allowance.is_confined {
        return false;
    }
    let Some(said) = crash::message(run) else {
        let opens_outside = regex!(r#"(open|stream)\b.*\("(/[^d]|\.\.)"#);
        return run.stdout.is_empty() && opens_outside.is_match(program.source_text());
    };
    // Starting a program is never refused, so such an error is about that file's own permissions.
    let starts_program = regex!(r"subprocess|os\.exec|Cannot run program|spawn|exec(File)?Sync");
    is_refusal(&said) && !starts_program.is_match(&String::from_utf8_lossy(&run.stderr))
}

fn is_refusal(message: &str) -> bool {
    regex!("Permission ?[Dd]enied|EACCES|AccessDenied").is_match(message)
}

/// The faults that spoil every input. They are tried on two easy ones, with different answers.
fn on_every_input(harness: &Harness, failure: &Trial) -> io::Result<Option<Hint>> {
    if harness.has_passed() {
        return Ok(None);
    }
    let inputs = [2, 3].map(|len| generate(Style::Uniform, 1).take(len).collect::<Vec<Block>>());
    let remedy = remedy(harness, &inputs)?;
    if remedy.is_none() && failure.verdict != Verdict::WA {
        return Ok(None);
    }
    let mut trials = Vec::new();
    for blocks in &inputs {
        let trial = harness.try_once(blocks)?;
        if !trial.failed() || trial.verdict == Verdict::WA && holds_the_answer(&trial) {
            return Ok(None);
        }
        trials.push(trial);
    }
    if remedy.is_some() {
        return Ok(remedy);
    }
    let all = || trials.iter().map(|trial| &**trial).chain([failure]).chain(harness.trials());
    let is_swapped = |trial: &Trial| {
        let swapped = format!("{} {}", trial.expected.tiles, trial.expected.score);
        tokens(&trial.run.stdout).eq(tokens(swapped.as_bytes()))
    };
    let is_alike = |trial: &Trial| tokens(&trial.run.stdout).eq(tokens(&failure.run.stdout));
    Ok(match tokens(&failure.run.stdout).next() {
        _ if all().any(|trial| trial.verdict != Verdict::WA) => None,
        _ if all().all(is_swapped) => Some(Hint::Swapped),
        None => all().all(is_alike).then_some(Hint::Silent),
        Some(_) => all().all(is_alike).then_some(Hint::Constant),
    })
}

/// The way of giving the subject its input, other than the judge's, in which it answers `inputs`.
fn remedy(harness: &Harness, inputs: &[Vec<Block>]) -> io::Result<Option<Hint>> {
    let mended_by = |heading: &str, copy: Option<&str>| {
        let mut last = None;
        for blocks in inputs {
            let trial = harness.try_as(blocks, heading, copy)?;
            if !holds_the_answer(&trial) && answer_file(&trial).is_none() {
                return Ok(None);
            }
            last = Some(trial);
        }
        io::Result::Ok(last)
    };
    if mended_by("1\n", None)?.is_some() {
        return Ok(Some(Hint::CountOfCases));
    }
    for name in file_names(harness.program().source_text()).take(MAX_NAMES) {
        if let Some(trial) = mended_by("", Some(name))? {
            let both = answer_file(&trial).map(|output| Hint::UsesFiles(name.into(), output));
            return Ok(both.or(Some(Hint::ReadsFile(name.into()))));
        }
    }
    Ok(None)
}

/// The file in which a run left the right answer.
fn answer_file(trial: &Trial) -> Option<String> {
    let mut files = trial.run.files.iter();
    files.find(|(_, text)| is_answer(text, trial.expected)).map(|(name, _)| name.clone())
}

/// Whether the subject prints two numbers once its hook flushes for it.
fn is_unflushed(harness: &Harness, failure: &Trial) -> io::Result<bool> {
    let has_hook = harness.options().finds_board && harness.program().add_hook().is_ok();
    Ok(has_hook && numbers(&harness.record(&failure.blocks)?.run.stdout).is_some())
}

/// Whether the two right numbers are in the output, in order.
fn holds_the_answer(trial: &Trial) -> bool {
    let mut output = tokens(&trial.run.stdout);
    tokens(trial.expected.to_string().as_bytes()).all(|wanted| output.any(|token| token == wanted))
}

/// The output as a terminal shows it: without byte order marks, NULs and the like.
fn visible(output: &[u8]) -> Vec<u8> {
    let shown = |char: char| match char {
        _ if char.is_whitespace() => Some(' '),
        _ => (char.is_ascii_graphic() || char.escape_debug().len() == 1).then_some(char),
    };
    String::from_utf8_lossy(output).chars().filter_map(shown).collect::<String>().into_bytes()
}

/// The quoted texts in some source that could name a file in the current folder. Those in comments
/// come last.
fn file_names(source: &str) -> impl Iterator<Item = &str> {
    let is_name = |text: &&str| {
        let is_here = !text.starts_with('/') && !text.contains("..") && !text.ends_with(".h");
        is_here && regex!(r"^[[:^ascii:]\w./ -]+\.\w+$").is_match(text)
    };
    let mut lines: Vec<&str> = source.lines().collect();
    lines.sort_by_key(|code| code.trim_start().starts_with(['#', '/', '*']));
    lines.into_iter().flat_map(|code| code.split(['"', '\'']).skip(1).step_by(2)).filter(is_name)
}
