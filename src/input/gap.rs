//! The lines outside any case, among which another may start.

use std::mem;

use super::lexer::Token;
use crate::model::Block;

/// What a line in a gap turned out to be.
pub enum Found {
    /// The first block of a case.
    Case { count: u64, count_line: u64, block: [u64; 3] },
    /// The first of some lines that look like blocks, but have no count.
    StrayBlocks,
    /// The line before held one number, which turns out to count no blocks.
    LoneNumber { number: u64, line: u64 },
}

#[derive(Debug, Default)]
struct Line {
    first: [u64; 3],
    last: [u64; 3],
    numbers: u64,
    has_text: bool,
    /// The bytes of its text that are not ASCII punctuation.
    letters: u64,
    starts_with_text: bool,
    /// The line is what follows a case's last block.
    is_remainder: bool,
}

impl Line {
    /// Whether it looks like a block that has lost a number, as `1 0` has, or been respelt, as
    /// `1.0 0.0 0.0` has. A heading or a date does not.
    fn is_damaged_block(&self, follows_a_count: bool) -> bool {
        let starts_with_type = !self.starts_with_text && (1..=3).contains(&self.first[0]);
        match self.numbers {
            3.. if starts_with_type && self.letters == 0 => true,
            2.. => follows_a_count && (starts_with_type || self.letters <= 1 && self.last[2] <= 3),
            _ => false,
        }
    }
}

/// Looks for a line of one number, 1 or more, whose next non-blank line holds exactly three.
#[derive(Debug, Default)]
pub struct Gap {
    line: Line,
    /// The last non-blank line's value and number, if it could be a count.
    count: Option<(u64, u64)>,
    among_strays: bool,
    /// Whether the last non-blank line held one number, with text or without.
    after_one_number: bool,
}

impl Gap {
    /// The gap that starts in the middle of a line, just after a last block.
    pub fn after_block() -> Self {
        Self { line: Line { is_remainder: true, ..Line::default() }, ..Self::default() }
    }

    /// Whether the current line holds only numbers so far.
    pub fn is_numeric(&self) -> bool {
        !self.line.has_text
    }

    /// Whether the current line holds nothing so far.
    pub fn is_at_blank_line(&self) -> bool {
        self.line.numbers == 0 && !self.line.has_text && !self.line.is_remainder
    }

    /// Whether the last non-blank line could be a count.
    pub fn has_count(&self) -> bool {
        self.count.is_some()
    }

    /// Takes a token, and says what the line is if that ends it.
    pub fn take(&mut self, token: Token, line: u64) -> Option<Found> {
        match token {
            Token::LineEnd => return self.end_line(line),
            Token::Number(number) => {
                if self.line.numbers < 3 {
                    self.line.first[self.line.numbers as usize] = number;
                }
                self.line.last = [self.line.last[1], self.line.last[2], number];
                self.line.numbers += 1;
            }
            Token::LongNumber | Token::Text(_) | Token::Binary(_) => {
                self.line.has_text = true;
                self.line.starts_with_text |= self.line.numbers == 0;
                self.line.letters +=
                    u64::from(!matches!(token, Token::Text(byte) if byte.is_ascii_punctuation()));
            }
        }
        None
    }

    fn end_line(&mut self, line: u64) -> Option<Found> {
        let ended = mem::take(&mut self.line);
        let Line { first, last, numbers, has_text, is_remainder, .. } = ended;
        if numbers == 0 && !has_text {
            return None;
        }
        let count = self.count.take();
        let follows_a_count = mem::replace(&mut self.after_one_number, numbers == 1);
        let is_stray = match has_text {
            _ if ended.is_damaged_block(count.is_some()) => true,
            false => numbers >= 3 || is_remainder,
            // Text is mostly a heading. But it may only mark up a case, as `> ` does in a reply.
            true if numbers > 3 && first[0].checked_mul(3) == Some(numbers - 1) => is_block(last),
            true => {
                let has_block = numbers >= 3 && (is_block(first) || is_block(last));
                has_block && (follows_a_count || self.among_strays)
            }
        };
        let among_strays = mem::replace(&mut self.among_strays, is_stray);
        match (numbers, count) {
            _ if has_text => {}
            (3, Some((count, count_line))) => {
                return Some(Found::Case { count, count_line, block: first });
            }
            (1, _) if first[0] >= 1 && !is_remainder => self.count = Some((first[0], line)),
            _ => {}
        }
        let lone = count.map(|(number, line)| Found::LoneNumber { number, line });
        if is_stray { (!among_strays).then_some(Found::StrayBlocks) } else { lone }
    }
}

/// Whether three numbers are one of the 40 blocks.
pub fn is_block(numbers: [u64; 3]) -> bool {
    let [t, x, y] = numbers.map(|number| u8::try_from(number).unwrap_or(u8::MAX));
    Block::new(t, x, y).is_ok()
}
