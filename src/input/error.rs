//! Why an input is refused.

use std::io;

use crate::model::BlockError;

/// An input that could not be read, or is not valid. Displays as its line and cause.
///
/// ```
/// use monomino::{BlockError, ErrorKind, Problem, solve};
///
/// let error = solve(Problem::P19235, "1\n2 0 3\n".as_bytes()).unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::NotABlock(BlockError::OffBoard));
/// assert_eq!(error.line(), Some(2));
/// ```
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct Error(Box<Repr>);

#[derive(Debug, thiserror::Error)]
enum Repr {
    #[error("{0}")]
    Io(#[source] io::Error),
    #[error("line {line}: {cause}")]
    Invalid { line: u64, cause: Cause },
}

/// What kind of [`Error`] it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// Reading failed. The error's `source` is the [`io::Error`].
    Io,
    /// There is nothing but white space.
    Empty,
    /// No line holds the count of blocks.
    NoCount,
    /// Many cases were asked for, and none was found.
    NoCase,
    /// The input starts with a count of cases, but only one case was asked for.
    CountOfCases,
    /// The input ends before it has as many blocks as its count.
    TooFewBlocks,
    /// Many cases were asked for, and a block lies outside any of them, or a case's first block
    /// is misspelt.
    DamagedCase,
    /// Three numbers are not a block.
    NotABlock(BlockError),
    /// A line holds one or two numbers of a block, without the rest.
    PartOfBlock,
    /// The last number, and no other, has a zero in front. That is what joining an input that has
    /// no final newline to its answer leaves.
    GluedAnswer,
    /// There is text among the blocks.
    Text,
    /// The input is not text at all.
    Binary,
    /// The count, the titles or a number's digits pass a limit.
    OverLimit,
    /// Only the judge's exact format was asked for, and this is not it.
    NotStrict,
}

impl Error {
    /// What kind of error this is.
    pub fn kind(&self) -> ErrorKind {
        let Repr::Invalid { cause, .. } = &*self.0 else { return ErrorKind::Io };
        match *cause {
            Cause::Empty => ErrorKind::Empty,
            Cause::NoCount | Cause::NumberedRows => ErrorKind::NoCount,
            Cause::NoCase => ErrorKind::NoCase,
            Cause::CountOfCases => ErrorKind::CountOfCases,
            Cause::TooFewBlocks { .. } => ErrorKind::TooFewBlocks,
            Cause::NotABlock { error, .. } => ErrorKind::NotABlock(error),
            Cause::GluedAnswer => ErrorKind::GluedAnswer,
            Cause::PartOfBlock { .. } | Cause::FourNumbers | Cause::LeftOver(_) => {
                ErrorKind::PartOfBlock
            }
            Cause::BlockOutsideCase | Cause::MisspeltBlock => ErrorKind::DamagedCase,
            Cause::Text { .. } | Cause::TextAfterLast { .. } => ErrorKind::Text,
            Cause::Binary(_) | Cause::LikeUtf16 => ErrorKind::Binary,
            Cause::HugeCount | Cause::LongTitles | Cause::LongNumber => ErrorKind::OverLimit,
            Cause::Inexact { .. } | Cause::CountBeyondJudge => ErrorKind::NotStrict,
        }
    }

    /// The line at fault, counted from 1, or `None` if reading failed.
    pub fn line(&self) -> Option<u64> {
        match *self.0 {
            Repr::Io(_) => None,
            Repr::Invalid { line, .. } => Some(line),
        }
    }

    /// The blocks promised and the blocks read, if those were too few.
    #[cfg(feature = "cli")]
    pub(crate) fn shortfall(&self) -> Option<(u64, u64)> {
        match *self.0 {
            Repr::Invalid { cause: Cause::TooFewBlocks { count, read }, .. } => Some((count, read)),
            _ => None,
        }
    }

    /// Why reading failed, if it did.
    pub fn io_error(&self) -> Option<&io::Error> {
        match &*self.0 {
            Repr::Io(error) => Some(error),
            Repr::Invalid { .. } => None,
        }
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self(Box::new(Repr::Io(error)))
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
    #[error("`{}` is not a block: {error}", numbers.map(number).join(" "))]
    NotABlock { numbers: [u64; 3], error: BlockError },
    #[error(
        "part of a block: block {block} of {count} has {found} of its three \
         numbers `t x y` on this line"
    )]
    PartOfBlock { block: u64, count: u64, found: usize },
    #[error(
        "one number where the first block `t x y` should be, \
         as if the input started with a count of cases"
    )]
    CountOfCases,
    #[error("text among the blocks: {} where block {block} of {count} should be", name(*byte))]
    Text { byte: u8, block: u64, count: u64 },
    #[error("text among the blocks: {} on the line of block {count}, the last", name(*byte))]
    TextAfterLast { byte: u8, count: u64 },
    #[error(
        "part of a block: numbers are left over on the line of block {0}, the last; a line holds \
         only whole blocks `t x y`, with no row number or count before them"
    )]
    LeftOver(u64),
    #[error(
        "the last number, and no other, has a leading zero, as if an answer were glued to it; \
         end the line after the block, or take the zero out"
    )]
    GluedAnswer,
    #[error(
        "a damaged case: this block lies outside any case, so a count above it is wrong or missing"
    )]
    BlockOutsideCase,
    #[error("a damaged case: this line follows a count, but is not quite a block `t x y`")]
    MisspeltBlock,
    #[error("binary data ({}), where text should be", name(*.0))]
    Binary(u8),
    #[error(
        "binary data (byte 0x00); if this is UTF-16 without a byte order mark, save it as UTF-8"
    )]
    LikeUtf16,
    #[error(
        "no count line, and four numbers on this one; if the first is a row number, \
         take that column out, and start with N, the number of blocks"
    )]
    NumberedRows,
    #[error(
        "four numbers on a line, where a block `t x y` has three; if the first is a row number, \
         take that column out"
    )]
    FourNumbers,
    #[error(
        "the judge's format has {expected} here, but found {}",
        found.map_or("the end of the input".into(), name)
    )]
    Inexact { expected: &'static str, found: Option<u8> },
    #[error("the judge's format has a count from 1 to 10000, with no leading zero")]
    CountBeyondJudge,
}

impl Cause {
    /// The error that this is at `line`.
    #[cold]
    pub fn at(self, line: u64) -> Error {
        Error(Box::new(Repr::Invalid { line, cause: self }))
    }
}

/// A number as the lexer gives it, which may have been too large to hold.
fn number(value: u64) -> String {
    if value == u64::MAX { "(huge)".into() } else { value.to_string() }
}

/// A byte, named so that it is safe to show on a terminal.
fn name(byte: u8) -> String {
    match byte {
        b' ' => "a space".into(),
        b'\t' => "a tab".into(),
        b'\r' => "a carriage return".into(),
        b'\n' => "a line feed".into(),
        b'!'..=b'~' => format!("`{}`", char::from(byte)),
        0x80.. => "a character beyond ASCII".into(),
        _ => format!("byte {byte:#04X}"),
    }
}
