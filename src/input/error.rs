//! Why an input is refused.

use std::{fmt, io};

use crate::model::BlockError;

/// An input that could not be read, or is not valid. Displays as its line and cause.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct Error(Box<Kind>);

#[derive(Debug, thiserror::Error)]
enum Kind {
    #[error(transparent)]
    Io(io::Error),
    #[error("line {line}: {cause}")]
    Invalid { line: u64, cause: Cause },
}

impl Error {
    /// The line at fault, counted from 1, or `None` if reading failed.
    pub fn line(&self) -> Option<u64> {
        match *self.0 {
            Kind::Io(_) => None,
            Kind::Invalid { line, .. } => Some(line),
        }
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self(Box::new(Kind::Io(error)))
    }
}

/// What is wrong with a line.
#[derive(Debug, thiserror::Error)]
pub enum Cause {
    #[error("the input is empty")]
    Empty,
    #[error(
        "no count line: the input must start with N, the number of blocks, on a line without text"
    )]
    NoCount,
    #[error("no case found: a case is a line with the count N, then N lines of `t x y`")]
    NoCase,
    #[error("the count N is above the limit of 10^15")]
    HugeCount,
    #[error("more than 64 KiB of title lines above the count")]
    LongTitles,
    #[error("a number longer than 64 bytes")]
    LongNumber,
    #[error(
        "the count is {count}, but the input ends after {read} of them, {} short",
        count - read
    )]
    TooFewBlocks { count: u64, read: u64 },
    #[error(
        "`{} {} {}` is not a block: {error}",
        Number(numbers[0]), Number(numbers[1]), Number(numbers[2])
    )]
    NotABlock { numbers: [u64; 3], error: BlockError },
    #[error(
        "part of a block: block {block} of {count} has {found} of its three \
         numbers `t x y` on this line"
    )]
    PartOfBlock { block: u64, count: u64, found: usize },
    #[error(
        "one number where the first block `t x y` should be; \
         if the file starts with a count of cases, use `solve --multi`"
    )]
    CountOfCases,
    #[error("text among the blocks: {} where block {block} of {count} should be", Byte(*byte))]
    Text { byte: u8, block: u64, count: u64 },
    #[error("binary data ({}); if this is UTF-16 text, save it as UTF-8", Byte(*.0))]
    Binary(u8),
    #[error(
        "--strict wants {expected}, but found {}",
        found.map_or("the end of the input".into(), |byte| Byte(byte).to_string())
    )]
    Inexact { expected: &'static str, found: Option<u8> },
    #[error("--strict wants a count from 1 to 10000, with no leading zero")]
    CountBeyondJudge,
}

impl Cause {
    /// The error that this is at `line`.
    #[cold]
    pub fn at(self, line: u64) -> Error {
        Error(Box::new(Kind::Invalid { line, cause: self }))
    }
}

/// A number as the lexer gives it, which may have been too large to hold.
struct Number(u64);

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            u64::MAX => f.write_str("(huge)"),
            value => value.fmt(f),
        }
    }
}

/// A byte, named so that it is safe to show on a terminal.
struct Byte(u8);

impl fmt::Display for Byte {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            b' ' => f.write_str("a space"),
            b'\t' => f.write_str("a tab"),
            b'\r' => f.write_str("a carriage return"),
            b'\n' => f.write_str("a line feed"),
            byte if byte.is_ascii_graphic() => write!(f, "`{}`", char::from(byte)),
            byte => write!(f, "byte {byte:#04X}"),
        }
    }
}
