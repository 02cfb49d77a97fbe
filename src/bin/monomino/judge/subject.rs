//! Something that answers an input.

use std::io;
use std::time::Duration;

use monomino::{Block, input_text};

use crate::runner::process::{Denial, Run};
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

    /// Has the hook report only these paths from now on, each time that one changes. With
    /// none, it reports everything, at the end.
    fn watch(&self, _paths: &[String]) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }

    /// Its source code, if that is known.
    fn source(&self) -> Option<&str> {
        None
    }

    /// Whether its hook's build lacks an optimiser that the judged build has.
    fn is_optimised(&self) -> bool {
        false
    }

    /// The line of its source that some of its messages point to.
    fn line_in(&self, _messages: &str) -> Option<usize> {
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

    fn is_optimised(&self) -> bool {
        Program::is_optimised(self)
    }

    fn line_in(&self, messages: &str) -> Option<usize> {
        Program::line_in(self, messages)
    }

    fn shares_a_folder(&self) -> bool {
        self.runs_in_place()
    }
}
