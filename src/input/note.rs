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
    Numbers { last_line: u64, has_blocks: bool },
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
    /// Numbers between cases were skipped, which are neither blocks nor the answer of the case above.
    StrayNumbers,
}

impl Note {
    /// What kind of note this is.
    pub fn kind(&self) -> NoteKind {
        match self.skipped {
            Skipped::Titles(_) => NoteKind::Titles,
            Skipped::Tail { holds_case: false, .. } => NoteKind::Tail,
            Skipped::Tail { holds_case: true, .. } => NoteKind::AnotherCase,
            Skipped::Numbers { has_blocks: true, .. } => NoteKind::StrayBlocks,
            Skipped::Numbers { has_blocks: false, .. } => NoteKind::StrayNumbers,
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
            Skipped::Numbers { last_line, has_blocks } => {
                f.write_str(match has_blocks {
                    true => "skipped what looks like blocks outside any case",
                    false => "skipped numbers that are neither a case nor the answer above",
                })?;
                if last_line > self.line {
                    write!(f, ", up to line {last_line}")?;
                }
                Ok(())
            }
            Skipped::Comments => f.write_str("skipped a comment, and any later ones"),
            Skipped::WrongCaseCount { announced, found } => {
                write!(f, "this seems to announce {announced} cases, but the input holds {found}")
            }
        }
    }
}
