//! What follows a single case. It is ignored, but described in a note.

use super::gap::{Found, Gap};
use super::lexer::{CTRL_Z, Token};
use super::note::{Note, Skipped};

/// How many bytes to search for another case. The rest, which may be endless, is never read.
const LOOKAHEAD: u64 = 64 << 10;

/// Learns whether anything follows the case, and whether that holds another.
#[derive(Debug)]
pub struct Tail {
    gap: Gap,
    count: u64,
    /// The line and offset of the first thing ignored.
    start: Option<(u64, u64)>,
}

impl Tail {
    /// The tail of a case of `count` blocks, whose `start` is known if it shares the last one's line.
    pub fn new(count: u64, start: Option<(u64, u64)>) -> Self {
        Self { gap: Gap::after_case(), count, start }
    }

    /// Takes a token, and returns the note once there is no more to learn.
    pub fn take(&mut self, token: Token, line: u64, offset: u64) -> Option<Note> {
        if !matches!(token, Token::LineEnd | Token::Text(CTRL_Z)) {
            self.start.get_or_insert((line, offset));
        }
        let holds_case = matches!(self.gap.take(token, line, &|_| false), Some(Found::Case { .. }));
        let (_, start) = self.start?;
        self.note(holds_case).filter(|_| holds_case || offset - start > LOOKAHEAD)
    }

    /// The note, if anything was ignored.
    pub fn note(&self, holds_case: bool) -> Option<Note> {
        let skipped = Skipped::Tail { count: self.count, holds_case };
        self.start.map(|(line, _)| Note { line, skipped })
    }
}
