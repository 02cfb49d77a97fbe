//! What the parser skipped.

use std::fmt;

/// Something that was skipped without changing the answer. Displays as its line and a remark.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub(super) line: u64,
    pub(super) skipped: Skipped,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skipped {
    Titles(u64),
    Tail { count: u64, holds_case: bool },
    StrayBlocks,
    Comments,
    WrongCaseCount { announced: u64, found: u64 },
}

/// What kind of [`Note`] it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NoteKind {
    /// Title lines above the count were skipped.
    Titles,
    /// What follows the last block was ignored.
    Tail,
    /// What follows the last block was ignored, though it holds another case.
    AnotherCase,
    /// Blocks among other text, as in a quoted reply, were skipped, as they belong to no case.
    StrayBlocks,
    /// Comments were skipped. Only the first gets a note.
    Comments,
    /// The input starts with a count of cases, and holds some other number of them.
    WrongCaseCount,
}

impl Note {
    /// What kind of note this is.
    pub fn kind(&self) -> NoteKind {
        match self.skipped {
            Skipped::Titles(_) => NoteKind::Titles,
            Skipped::Tail { holds_case: false, .. } => NoteKind::Tail,
            Skipped::Tail { holds_case: true, .. } => NoteKind::AnotherCase,
            Skipped::StrayBlocks => NoteKind::StrayBlocks,
            Skipped::Comments => NoteKind::Comments,
            Skipped::WrongCaseCount { .. } => NoteKind::WrongCaseCount,
        }
    }

    /// The first line that was skipped, counted from 1.
    pub fn line(&self) -> u64 {
        self.line
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: ", self.line)?;
        match self.skipped {
            Skipped::Titles(1) => f.write_str("skipped a title above the count"),
            Skipped::Titles(lines) => write!(f, "skipped {lines} title lines above the count"),
            Skipped::Tail { count, holds_case } => {
                let more = if holds_case { "; another case follows" } else { "" };
                write!(f, "ignored everything after block {count}, the last{more}")
            }
            Skipped::StrayBlocks => f.write_str("skipped what looks like blocks outside any case"),
            Skipped::Comments => f.write_str("skipped a comment, and any later ones"),
            Skipped::WrongCaseCount { announced, found } => {
                write!(f, "this seems to announce {announced} cases, but the input holds {found}")
            }
        }
    }
}
