//! The judge's exact format, checked on the bytes before the lenient rules see them.

use super::error::Cause;
use crate::model::JUDGE_MAX_BLOCKS;

/// The place reached in `N\n`, then `N` times `t x y\n`.
#[derive(Clone, Copy, Debug)]
pub enum Strict {
    /// In the count, which is this much so far.
    Count(usize),
    /// `column` bytes into a block, with `left` blocks to go, this one included.
    Block { left: usize, column: usize },
    /// After a whole case.
    End,
}

impl Strict {
    /// The place before the first byte.
    pub const START: Self = Self::Count(0);

    /// The place after `byte`. With `multi`, one case may follow another directly.
    pub fn next(self, byte: u8, multi: bool) -> Result<Self, Cause> {
        Ok(match (self, byte) {
            (Self::Count(count), b'0'..=b'9') => match 10 * count + usize::from(byte - b'0') {
                count @ 1..=JUDGE_MAX_BLOCKS => Self::Count(count),
                _ => return Err(Cause::CountBeyondJudge),
            },
            (Self::Count(left @ 1..), b'\n') => Self::Block { left, column: 0 },
            (Self::Block { left, column: column @ (0 | 2 | 4) }, b'0'..=b'9')
            | (Self::Block { left, column: column @ (1 | 3) }, b' ') => {
                Self::Block { left, column: column + 1 }
            }
            (Self::Block { left: 1, column: 5 }, b'\n') => Self::End,
            (Self::Block { left, column: 5 }, b'\n') => Self::Block { left: left - 1, column: 0 },
            (Self::End, _) if multi => return Self::START.next(byte, multi),
            _ => return Err(self.objection(Some(byte))),
        })
    }

    /// How many lines at the start of `text`, up to `most`, are spaced as a block must be.
    pub fn exact_lines(text: &[u8], most: u64) -> u64 {
        let lines = text.as_chunks::<6>().0.iter().take(most as usize);
        let is_exact = |line: &&[u8; 6]| matches!(line, [b'1'..=b'3', b' ', _, b' ', _, b'\n']);
        lines.take_while(is_exact).count() as u64
    }

    /// Whether the `text` of a valid case may come next, given that all its lines are formatted alike.
    pub fn allows_case(self, text: &[u8]) -> bool {
        let count_and_first_block = text.split_inclusive(|&byte| byte == b'\n').take(2);
        count_and_first_block
            .flatten()
            .try_fold(self, |place, &byte| place.next(byte, true))
            .is_ok()
    }

    /// Refuses an input that ends in the middle of a line. The lenient rules refuse the rest.
    pub fn finish(self) -> Result<(), Cause> {
        match self {
            Self::Count(0) | Self::Block { column: 0, .. } | Self::End => Ok(()),
            _ => Err(self.objection(None)),
        }
    }

    fn objection(self, found: Option<u8>) -> Cause {
        let expected = match self {
            Self::Count(0) => "the count",
            Self::Count(_) | Self::Block { column: 5, .. } => "a line feed",
            Self::Block { column: 1 | 3, .. } => "one space",
            Self::Block { .. } => "a digit",
            Self::End => "nothing after the last block",
        };
        Cause::Inexact { expected, found }
    }
}
