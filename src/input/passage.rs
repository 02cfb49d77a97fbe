//! The common case: a block in the middle of a case, read in one go.
//!
//! The lexer and the grammar take a byte at a time, so that they can stop anywhere and say what is
//! wrong. This only ever accepts, and leaves all else to them. The tests hold the two together.

use std::ops::AddAssign;

use super::lexer::{is_ascii_separator, is_binary, wide_separator};
use crate::model::Block;

/// The most bytes that are looked at for one block, so that trying costs little on any text.
const MAX_BYTES: usize = 512;

/// Text from the first digit of a block up to the first digit of a later one. It holds only valid
/// blocks, none of them split over two lines, with separators, line ends and comments.
#[derive(Clone, Copy, Debug, Default)]
pub struct Passage {
    /// Its length.
    pub bytes: usize,
    /// The blocks in it.
    pub blocks: usize,
    /// The line ends in it.
    pub lines: usize,
    /// False if it has no comment.
    pub may_have_comment: bool,
    /// Whether any number in it has a zero in front.
    pub has_padding: bool,
}

impl AddAssign for Passage {
    /// Adds the one that follows it.
    #[inline]
    fn add_assign(&mut self, next: Self) {
        self.bytes += next.bytes;
        self.blocks += next.blocks;
        self.lines += next.lines;
        self.may_have_comment |= next.may_have_comment;
        self.has_padding |= next.has_padding;
    }
}

/// The block at the very start of `text`, and its passage, if a digit follows that.
#[inline(always)]
pub fn read_block(text: &[u8]) -> Option<(Block, Passage)> {
    // The judge's own format takes a third of the instructions in this way.
    if let &[t, b' ', x, b' ', y, b'\n', b'0'..=b'9', ..] = text {
        let [t, x, y] = [t, x, y].map(|digit| digit.wrapping_sub(b'0'));
        let passage = Passage { bytes: 6, blocks: 1, lines: 1, ..Passage::default() };
        return Some((Block::new(t, x, y).ok()?, passage));
    }
    let text = &text[..text.len().min(MAX_BYTES)];
    let mut reader = Reader { rest: text, passage: Passage { blocks: 1, ..Passage::default() } };
    let block = Block::new(reader.number()?, reader.number()?, reader.number()?).ok()?;
    reader.skip_to_digit()?;
    Some((block, Passage { bytes: text.len() - reader.rest.len(), ..reader.passage }))
}

/// The rest of a comment that `text` starts inside, and any lines below it that start with one. It
/// stops before the end of the last line, and so inside a comment too.
pub fn read_rest_of_comments(text: &[u8]) -> Passage {
    let mut rest = text;
    let mut lines = 0;
    loop {
        rest = &rest[end_of_comment(rest).unwrap_or(rest.len())..];
        let mut below = match rest {
            [b'\n', below @ ..] | [b'\r', b'\n', below @ ..] => below,
            _ => &[],
        };
        while let [b' ' | b'\t', indented @ ..] = below {
            below = indented;
        }
        if !starts_comment(below) {
            return Passage { bytes: text.len() - rest.len(), lines, ..Passage::default() };
        }
        rest = below;
        lines += 1;
    }
}

#[inline(always)]
fn starts_comment(text: &[u8]) -> bool {
    matches!(text, [b'#', ..] | [b'/', b'/', ..])
}

/// Where the line ends, or binary data starts.
#[inline(always)]
fn end_of_comment(text: &[u8]) -> Option<usize> {
    text.iter().position(|&byte| byte < b' ' && (byte == b'\n' || byte == b'\r' || is_binary(byte)))
}

struct Reader<'a> {
    rest: &'a [u8],
    passage: Passage,
}

impl Reader<'_> {
    /// Reads one digit, which may have a zero in front, and the separators after it.
    #[inline(always)]
    fn number(&mut self) -> Option<u8> {
        let digit = match *self.rest {
            [digit, next, ..] if digit.is_ascii_digit() && !next.is_ascii_digit() => digit,
            [b'0', digit, next, ..] if digit.is_ascii_digit() && !next.is_ascii_digit() => {
                self.passage.has_padding = true;
                self.skip(1);
                digit
            }
            _ => return None,
        };
        self.skip(1);
        self.skip_separators();
        Some(digit - b'0')
    }

    #[inline(always)]
    fn skip_separators(&mut self) {
        while let Some(&byte) = self.rest.first() {
            if is_ascii_separator(byte) {
                self.skip(1);
            } else if !byte.is_ascii()
                && let Some(len) = wide_separator(self.rest)
            {
                self.skip(len);
            } else {
                return;
            }
        }
    }

    /// Passes over the rest of the line, and any lines without numbers.
    #[inline(always)]
    fn skip_to_digit(&mut self) -> Option<()> {
        loop {
            match self.rest {
                [b'0'..=b'9', ..] => return Some(()),
                [b'\r', b'\n', ..] => self.skip(1),
                [b'\r' | b'\n', ..] => {
                    self.passage.lines += 1;
                    self.skip(1);
                    self.skip_separators();
                }
                comment if starts_comment(comment) => {
                    self.passage.may_have_comment = true;
                    self.skip(end_of_comment(comment)?);
                }
                _ => return None,
            }
        }
    }

    #[inline(always)]
    fn skip(&mut self, bytes: usize) {
        self.rest = &self.rest[bytes..];
    }
}

/// The line ends in `passage` before its first comment, if it has one.
pub fn lines_before_comment(passage: &[u8]) -> Option<usize> {
    let before = &passage[..passage.iter().position(|byte| b"#/".contains(byte))?];
    let ends = before.iter().filter(|byte| b"\r\n".contains(byte)).count();
    Some(ends - before.windows(2).filter(|pair| pair == b"\r\n").count())
}
