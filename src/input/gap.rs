//! The lines outside any case, among which another may start.

use std::mem;

use super::error::Cause;
use super::lexer::Token;
use crate::model::Block;

/// What a line in a gap turned out to be.
pub enum Found {
    /// The first block of a case.
    Case { count: u64, count_line: u64, block: [u64; 3] },
    /// A sign that a case has lost its count or its first block, and so would go unanswered.
    Damage(Cause),
    /// The first of some lines that only quote blocks, as `> 2 0 0` does in a reply.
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
    /// Its ASCII letters, any of which may be a mistyped digit.
    letters: u64,
    /// Whether it has any other text, such as punctuation.
    has_marks: bool,
    starts_with_text: bool,
}

impl Line {
    fn has_block(&self) -> bool {
        self.numbers >= 3 && (is_block(self.first) || is_block(self.last))
    }

    /// Whether it is nearly a block, as `1 0`, `2 O 0` and `1.0 0.0 0.0` are. A heading such as
    /// `1-2`, a date and a quoted block are not.
    fn is_misspelt_block(&self) -> bool {
        let starts_with_type = !self.starts_with_text && (1..=3).contains(&self.first[0]);
        let is_small = self.first.iter().chain(&self.last).all(|&number| number <= 3);
        let has_the_shape = match self.numbers {
            2 => !self.has_marks && (starts_with_type || self.letters == 1),
            3.. => starts_with_type,
            _ => false,
        };
        has_the_shape && is_small && self.letters <= 1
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
    /// Whether the current line holds only numbers so far.
    pub fn is_numeric(&self) -> bool {
        !self.line.has_text
    }

    /// Whether the current line holds nothing so far.
    pub fn is_at_blank_line(&self) -> bool {
        self.line.numbers == 0 && !self.line.has_text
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
                match token {
                    Token::Text(byte) if byte.is_ascii_alphabetic() => self.line.letters += 1,
                    _ => self.line.has_marks = true,
                }
            }
        }
        None
    }

    fn end_line(&mut self, line: u64) -> Option<Found> {
        let ended = mem::take(&mut self.line);
        let Line { first, numbers, has_text, .. } = ended;
        if numbers == 0 && !has_text {
            return None;
        }
        let count = self.count.take();
        // Text is mostly a heading, so a block in it counts only where a case would have one.
        let is_expected = mem::replace(&mut self.after_one_number, numbers == 1)
            || self.among_strays
            || ended.letters == 0
            || first[0].checked_mul(3) == numbers.checked_sub(1);
        let is_stray =
            is_expected && (ended.has_block() || ended.is_misspelt_block() && numbers >= 3);
        let among_strays = mem::replace(&mut self.among_strays, is_stray);
        if (numbers, has_text) == (1, false) && first[0] >= 1 {
            self.count = Some((first[0], line));
        }
        match count {
            Some((count, count_line)) if (numbers, has_text) == (3, false) => {
                Some(Found::Case { count, count_line, block: first })
            }
            _ if ended.has_block() && !has_text => Some(Found::Damage(Cause::BlockOutsideCase)),
            Some(_) if ended.is_misspelt_block() => Some(Found::Damage(Cause::MisspeltBlock)),
            _ if is_stray => (!among_strays).then_some(Found::StrayBlocks),
            _ => count.map(|(number, line)| Found::LoneNumber { number, line }),
        }
    }
}

/// Whether three numbers are one of the 40 blocks.
pub fn is_block(numbers: [u64; 3]) -> bool {
    let [t, x, y] = numbers.map(|number| u8::try_from(number).unwrap_or(u8::MAX));
    Block::new(t, x, y).is_ok()
}
