//! Something that answers an input, and the verdict on what it says.

use std::time::Duration;
use std::{fmt, io};

use monomino::{Answer, Block, input_text};

use crate::runner::process::{Denial, Exit, Run};
use crate::runner::program::{NoHook, Program, Recording};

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

    /// Runs it warm, that is without a fresh start. Returns `None` if it cannot be, or if the run
    /// did not end by itself and well within the limits.
    fn respond_warm(&self, _blocks: &[Block], _limit: Duration) -> io::Result<Option<Run>> {
        Ok(None)
    }

    /// Runs it to learn the last thing that confinement refuses it.
    fn denial_on(&self, _blocks: &[Block], _limit: Duration) -> io::Result<Option<Denial>> {
        Ok(None)
    }

    /// Whether even the planned tests are worth running warm.
    fn starts_slowly(&self) -> bool {
        false
    }

    /// Gets ready to [`record`](Self::record), unless it is already.
    fn add_hook(&self) -> Result<(), NoHook> {
        Err(NoHook::Unsupported)
    }

    /// Runs it with a hook that reads its memory.
    fn record(&self, _blocks: &[Block], _limit: Duration) -> io::Result<Recording> {
        Err(io::ErrorKind::Unsupported.into())
    }

    /// Has the hook report only these paths from now on, each time that one changes.
    fn watch(&self, _paths: &[String]) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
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

    fn respond_warm(&self, blocks: &[Block], limit: Duration) -> io::Result<Option<Run>> {
        self.run_warm(&input_text(blocks), limit)
    }

    fn denial_on(&self, blocks: &[Block], limit: Duration) -> io::Result<Option<Denial>> {
        Program::denial_on(self, &input_text(blocks), limit)
    }

    fn starts_slowly(&self) -> bool {
        Program::starts_slowly(self)
    }

    fn add_hook(&self) -> Result<(), NoHook> {
        Program::add_hook(self)
    }

    fn record(&self, blocks: &[Block], limit: Duration) -> io::Result<Recording> {
        Program::record(self, &input_text(blocks), limit)
    }

    fn watch(&self, paths: &[String]) -> io::Result<()> {
        Program::watch(self, paths)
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
