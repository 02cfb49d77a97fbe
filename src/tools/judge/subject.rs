//! Something that answers an input, and the verdict on what it says.

use std::time::Duration;
use std::{fmt, io};

use crate::generate::input_text;
use crate::model::{Answer, Block};
use crate::tools::runner::process::{Exit, Run};
use crate::tools::runner::program::Program;

/// One run to make.
#[derive(Clone, Copy)]
pub struct Request<'a> {
    /// The input.
    pub blocks: &'a [Block],
    /// How the subject gets it.
    pub delivery: Delivery<'a>,
    /// When to stop it.
    pub time_limit: Duration,
}

/// How an input reaches the subject. All but the first are experiments on a failing one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Delivery<'a> {
    /// In the judge's format, on standard input.
    Judge,
    /// The same, after a line that says that there is one case.
    AfterCountOfCases,
    /// The same, and also in a file of this name.
    AlsoAsFile(&'a str),
}

/// What is being judged. It is usually a program, but need not be.
pub trait Subject: Sync {
    /// Runs it once, from a fresh start.
    fn respond(&self, request: Request) -> io::Result<Run>;

    /// Runs many inputs warm, that is without a fresh start for each, if it can. Returns what was
    /// printed for as many of them as it got to, and nothing for a run that did not end well.
    fn respond_warm(&self, _inputs: &[&[Block]], _limit: Duration) -> io::Result<Vec<Vec<u8>>> {
        Ok(Vec::new())
    }

    /// Its source code, if that is known.
    fn source(&self) -> Option<&str> {
        None
    }

    /// Whether runs that go on at once share a folder, and so may disturb each other.
    fn shares_a_folder(&self) -> bool {
        false
    }
}

impl Subject for Program {
    fn respond(&self, Request { blocks, delivery, time_limit }: Request) -> io::Result<Run> {
        let (heading, copy) = match delivery {
            Delivery::Judge => ("", None),
            Delivery::AfterCountOfCases => ("1\n", None),
            Delivery::AlsoAsFile(name) => ("", Some(name)),
        };
        self.run_on(&(heading.to_owned() + &input_text(blocks)), copy, time_limit)
    }

    fn respond_warm(&self, inputs: &[&[Block]], limit: Duration) -> io::Result<Vec<Vec<u8>>> {
        self.run_warm(&inputs.iter().map(|blocks| input_text(blocks)).collect::<Vec<_>>(), limit)
    }

    fn source(&self) -> Option<&str> {
        self.source_text()
    }

    fn shares_a_folder(&self) -> bool {
        self.runs_in_place()
    }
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

    /// Whether the run had to be stopped, as an endless loop is.
    pub fn is_runaway(self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit | Self::OutputLimit)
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
