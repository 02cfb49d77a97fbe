//! Faults in how a program reads or prints, which have nothing to do with the game.

use std::io;

use super::Stage;
use super::harness::{Harness, Trial};
use super::subject::{Verdict, tokens};
use crate::generate::{Style, generate};
use crate::model::Block;

/// A likely cause of a failure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    /// The output holds the right answer, and more.
    DebugPrint,
    /// The output holds more than two tokens, and not the right answer.
    ExtraOutput,
    /// The program complained of a missing file.
    MissingFile,
    /// The output is the same whatever the input.
    IgnoresInput,
}

/// What runtimes say when a file cannot be opened.
const NO_SUCH_FILE: [&str; 5] =
    ["No such file", "FileNotFound", "NoSuchFile", "ENOENT", "NotFound"];

/// Looks for such a fault in a failed trial.
pub fn hint(harness: &mut Harness, trial: &Trial) -> io::Result<Option<Hint>> {
    let output = tokens(&trial.run.stdout);
    let errors = String::from_utf8_lossy(&trial.run.stderr);
    Ok(match trial.verdict {
        Verdict::WrongAnswer | Verdict::RuntimeError
            if NO_SUCH_FILE.iter().any(|words| errors.contains(words)) =>
        {
            Some(Hint::MissingFile)
        }
        Verdict::WrongAnswer if output.clone().count() > 2 => {
            let mut rest = output;
            let holds_answer = tokens(trial.expected.to_string().as_bytes())
                .all(|wanted| rest.any(|token| token == wanted));
            Some(if holds_answer { Hint::DebugPrint } else { Hint::ExtraOutput })
        }
        Verdict::WrongAnswer => {
            let inputs: Vec<Vec<Block>> =
                [3, 40, 200].map(|len| generate(Style::Uniform, 1).take(len).collect()).into();
            let differs = |other: &Trial| !tokens(&other.run.stdout).eq(tokens(&trial.run.stdout));
            harness
                .first(Stage::Diagnosing, &inputs, differs)?
                .is_none()
                .then_some(Hint::IgnoresInput)
        }
        _ => None,
    })
}

/// The first line of some source, counted from 1, that seems to read from a file.
pub fn reads_a_file(source: &str) -> Option<usize> {
    const OPENERS: [&str; 7] = [
        "open(",
        "ifstream",
        "FileInputStream",
        "FileReader",
        "new File(",
        "readFileSync(",
        "read_to_string(",
    ];
    let reads = |line: &str| {
        let code = line.split("//").next().unwrap_or(line).trim_start();
        let names_a_file =
            code.contains(['"', '\'']) && !code.contains("/dev/stdin") && !code.contains("(0");
        !code.starts_with(['#', '*'])
            && names_a_file
            && OPENERS.iter().any(|opener| code.contains(opener))
    };
    source.lines().position(reads).map(|at| at + 1)
}
