//! Faults in how a program reads or prints, which have nothing to do with the game.
//!
//! Each is shown by the program's output or by an experiment, never guessed from its source.

use std::io;
use std::path::Path;

use monomino::{Block, Style, generate};

use crate::judge::harness::{Harness, Trial};
use crate::judge::subject::{Delivery, Verdict, is_answer, tokens};

/// The cause of a failure.
#[derive(Clone, Debug, PartialEq, Eq)]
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
    WantsCountOfCases,
    /// It is right if the input is also in the file that this line of its source names.
    ReadsFile {
        /// Counted from 1.
        line: usize,
        /// The file.
        name: String,
    },
    /// It stopped with its runtime's error for a file that does not exist.
    MissingFile,
    /// It gives no answer, or always the same, after confinement has refused it something.
    Denied,
    /// It prints nothing, whatever the input.
    Silent,
    /// It prints the same, whatever the input.
    Constant,
}

/// What Python, Java, Node and Rust say when a program's own file cannot be opened.
const NO_SUCH_FILE: [&str; 5] = [
    "FileNotFoundError:",
    "FileNotFoundException:",
    "NoSuchFileException:",
    "Error: ENOENT:",
    "kind: NotFound",
];
/// The most file names that are tried, as each may cost a timeout.
const MAX_NAMES: usize = 4;

/// Looks for such a fault, given a failed trial in which something `was_denied` or not.
pub fn hint(harness: &Harness, failure: &Trial, was_denied: bool) -> io::Result<Option<Hint>> {
    let output = &failure.run.stdout;
    if failure.verdict == Verdict::WrongAnswer && is_answer(&visible(output), failure.expected) {
        return Ok(Some(Hint::Invisible));
    }
    match on_every_input(harness, failure)? {
        Some(Hint::Silent | Hint::Constant) if was_denied => return Ok(Some(Hint::Denied)),
        None if was_denied && output.is_empty() => return Ok(Some(Hint::Denied)),
        None => {}
        hint => return Ok(hint),
    }
    let errors = String::from_utf8_lossy(&failure.run.stderr);
    Ok(match failure.verdict {
        Verdict::RuntimeError if NO_SUCH_FILE.iter().any(|words| errors.contains(words)) => {
            Some(Hint::MissingFile)
        }
        Verdict::WrongAnswer if tokens(output).count() > 2 => {
            Some(if holds_the_answer(failure) { Hint::DebugPrint } else { Hint::ExtraOutput })
        }
        _ => None,
    })
}

/// The faults that spoil every input. They are tried on two easy ones, with different answers.
fn on_every_input(harness: &Harness, failure: &Trial) -> io::Result<Option<Hint>> {
    if harness.tried.failed < harness.tried.runs {
        return Ok(None);
    }
    let inputs = [2, 3].map(|len| generate(Style::Uniform, 1).take(len).collect::<Vec<Block>>());
    let remedy = remedy(harness, &inputs)?;
    if remedy.is_none() && failure.verdict != Verdict::WrongAnswer {
        return Ok(None);
    }
    let mut trials = Vec::new();
    for blocks in &inputs {
        let trial = harness.deliver(blocks, Delivery::Judge)?;
        if !trial.failed() || trial.verdict == Verdict::WrongAnswer && holds_the_answer(&trial) {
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
        _ if all().any(|trial| trial.verdict != Verdict::WrongAnswer) => None,
        _ if all().all(is_swapped) => Some(Hint::Swapped),
        None => all().all(is_alike).then_some(Hint::Silent),
        Some(_) => all().all(is_alike).then_some(Hint::Constant),
    })
}

/// The way of giving the subject its input, other than the judge's, in which it answers `inputs`.
fn remedy(harness: &Harness, inputs: &[Vec<Block>]) -> io::Result<Option<Hint>> {
    let is_mended_by = |delivery: Delivery| {
        inputs.iter().try_fold(true, |so_far, blocks| {
            io::Result::Ok(so_far && holds_the_answer(&*harness.deliver(blocks, delivery)?))
        })
    };
    if is_mended_by(Delivery::AfterCountOfCases)? {
        return Ok(Some(Hint::WantsCountOfCases));
    }
    for (line, name) in file_names(harness.subject.source().unwrap_or_default()).take(MAX_NAMES) {
        if is_mended_by(Delivery::AlsoAsFile(name))? {
            return Ok(Some(Hint::ReadsFile { line, name: name.into() }));
        }
    }
    Ok(None)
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

/// The quoted texts in some source that could name a file in the current folder, with their lines.
/// Comments come last.
fn file_names(source: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_name = |text: &&str| {
        let is_plain = |char: char| char.is_alphanumeric() || "._-/ ".contains(char);
        let extension = Path::new(text).extension().is_some_and(|end| end != "h");
        text.chars().all(is_plain) && extension && !text.starts_with('/') && !text.contains("..")
    };
    let mut lines: Vec<(usize, &str)> = (1..).zip(source.lines()).collect();
    lines.sort_by_key(|(_, code)| code.trim_start().starts_with(['#', '/', '*']));
    lines.into_iter().flat_map(move |(line, code)| {
        code.split(['"', '\'']).skip(1).step_by(2).filter(is_name).map(move |name| (line, name))
    })
}
