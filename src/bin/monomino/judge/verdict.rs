//! The verdict on what a program printed.

use std::fmt;

use monomino::Answer;

use crate::runner::process::{Exit, Run};

/// A judge's verdict, by its usual abbreviation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[allow(clippy::upper_case_acronyms, reason = "every judge spells them so")]
pub enum Verdict {
    /// Accepted.
    AC,
    /// Wrong answer.
    WA,
    /// Time limit exceeded.
    TLE,
    /// Memory limit exceeded.
    MLE,
    /// Runtime error.
    RE,
    /// Output limit exceeded.
    OLE,
    /// Compile error.
    CE,
}

impl Verdict {
    /// The verdict on a run that should have printed `expected`.
    pub fn of(run: &Run, expected: Answer) -> Self {
        match run.exit {
            Exit::FloodedFiles | Exit::FloodedOutput => Self::OLE,
            Exit::OutOfTime => Self::TLE,
            Exit::OutOfMemory => Self::MLE,
            Exit::Status(_) | Exit::Signal(_) => Self::RE,
            Exit::Success if is_answer(&run.stdout, expected) => Self::AC,
            Exit::Success => Self::WA,
        }
    }

    /// Whether the run had to be stopped, as an endless loop is.
    pub fn is_runaway(self) -> bool {
        matches!(self, Self::TLE | Self::MLE | Self::OLE)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

/// The words of some output. Spacing and line endings never matter.
pub fn tokens(output: &[u8]) -> impl Iterator<Item = &[u8]> + Clone {
    output.split(u8::is_ascii_whitespace).filter(|token| !token.is_empty())
}

/// The start of some output on one line: enough to show that it is not two numbers.
pub fn first_words(output: &[u8]) -> String {
    let words: Vec<_> = tokens(output).take(4).map(String::from_utf8_lossy).collect();
    format!("{:.60}", words.join(" "))
}

/// The score and the tiles, if the output is two numbers.
pub fn numbers(output: &[u8]) -> Option<[i128; 2]> {
    let numbers = tokens(output).map(|token| str::from_utf8(token).ok()?.parse().ok());
    numbers.collect::<Option<Vec<_>>>()?.try_into().ok()
}

/// Whether `output` is `answer`, token by token.
pub fn is_answer(output: &[u8], answer: Answer) -> bool {
    tokens(output).eq(tokens(answer.to_string().as_bytes()))
}

/// Whether all the words of some output are on one line.
pub fn is_one_line(output: &[u8]) -> bool {
    !output.trim_ascii().iter().any(|byte| b"\r\n".contains(byte))
}
