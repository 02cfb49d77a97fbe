//! The verdict on what a program printed.

use std::fmt;

use monomino::Answer;

use crate::runner::process::{Exit, Run};

/// A judge's verdict. Displays as its abbreviation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// AC.
    Accepted,
    /// WA.
    WrongAnswer,
    /// TLE.
    TimeLimit,
    /// MLE.
    MemoryLimit,
    /// RE.
    RuntimeError,
    /// OLE.
    OutputLimit,
    /// CE.
    CompileError,
}

impl Verdict {
    /// The verdict on a run that should have printed `expected`.
    pub fn of(run: &Run, expected: Answer) -> Self {
        match run.exit {
            _ if run.flooded => Self::OutputLimit,
            Exit::OutOfTime => Self::TimeLimit,
            Exit::OutOfMemory => Self::MemoryLimit,
            Exit::Status(_) | Exit::Signal(_) => Self::RuntimeError,
            Exit::Success if is_answer(&run.stdout, expected) => Self::Accepted,
            Exit::Success => Self::WrongAnswer,
        }
    }

    /// Whether the run had to be stopped, as an endless loop is.
    pub fn is_runaway(self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit | Self::OutputLimit)
    }

    /// The abbreviation.
    pub fn code(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::RuntimeError => "RE",
            Self::OutputLimit => "OLE",
            Self::CompileError => "CE",
        }
    }
}

impl serde::Serialize for Verdict {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.code())
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.code())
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
