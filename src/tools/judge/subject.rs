//! Something that answers an input, and the verdict on what it says.

use std::{fmt, io};

use crate::model::{Answer, Block};
use crate::tools::runner::process::{Exit, Run};

/// What is being judged. It is usually a program, but need not be.
pub trait Subject: Sync {
    /// Gives it `blocks`, in the judge's format.
    fn respond(&self, blocks: &[Block]) -> io::Result<Run>;
}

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

    /// The abbreviation, and what it stands for.
    pub fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Accepted => ("AC", "accepted"),
            Self::WrongAnswer => ("WA", "wrong answer"),
            Self::TimeLimit => ("TLE", "time limit exceeded"),
            Self::MemoryLimit => ("MLE", "memory limit exceeded"),
            Self::RuntimeError => ("RE", "runtime error"),
            Self::OutputLimit => ("OLE", "output limit exceeded"),
            Self::CompileError => ("CE", "compile error"),
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.names().0)
    }
}

/// The words of some output. Spacing and line endings never matter.
pub fn tokens(output: &[u8]) -> impl Iterator<Item = &[u8]> + Clone {
    output.split(u8::is_ascii_whitespace).filter(|token| !token.is_empty())
}

/// Whether `output` is `answer`, token by token.
pub fn is_answer(output: &[u8], answer: Answer) -> bool {
    tokens(output).eq(tokens(answer.to_string().as_bytes()))
}
