//! The start of a single case: titles, then the count line.

use std::mem;

use super::error::Cause;
use super::lexer::Token;
use super::note::{Note, Skipped};

const MAX_TITLE_BYTES: u64 = 64 << 10;

/// Looks for the first line of numbers without text.
#[derive(Debug, Default)]
pub struct Head {
    /// The line's numbers, kept because text may yet make it a title.
    numbers: Vec<u64>,
    is_title: bool,
    line_start: u64,
    title_bytes: u64,
    title_lines: u64,
    first_title: u64,
}

impl Head {
    /// Takes a token that ends `offset` bytes into the input. Returns the count line's
    /// numbers once the line ends, or has grown too long to be a title.
    pub fn take(
        &mut self,
        token: Token,
        line: u64,
        offset: u64,
    ) -> Result<Option<Vec<u64>>, Cause> {
        match token {
            Token::Binary(byte) => return Err(Cause::Binary(byte)),
            Token::Text(_) => self.is_title = true,
            Token::LongNumber if !self.is_title => return Err(Cause::LongNumber),
            Token::Number(number) if !self.is_title => self.numbers.push(number),
            _ => {}
        }
        let title_bytes = self.title_bytes + (offset - self.line_start);
        if self.is_title && title_bytes > MAX_TITLE_BYTES {
            return Err(Cause::LongTitles);
        }
        if token == Token::LineEnd {
            self.line_start = offset;
            if mem::take(&mut self.is_title) {
                self.title_bytes = title_bytes;
                self.add_title(line);
            } else if let [count, ref rest @ ..] = self.numbers[..] {
                // Whole blocks alone, unless the line can hold a case and something after it.
                let is_case = rest.len() > 2 && rest.len() as u64 / 3 >= count;
                if self.numbers.len().is_multiple_of(3) && !is_case {
                    return Err(Cause::NoCount);
                }
                return Ok(Some(mem::take(&mut self.numbers)));
            }
        }
        let too_long = self.numbers.len() as u64 > MAX_TITLE_BYTES / 2;
        Ok(too_long.then(|| mem::take(&mut self.numbers)))
    }

    fn add_title(&mut self, line: u64) {
        self.numbers.clear();
        if self.title_lines == 0 {
            self.first_title = line;
        }
        self.title_lines += 1;
    }

    /// The note on the titles, if there were any.
    pub fn note(&self) -> Option<Note> {
        let skipped = Skipped::Titles(self.title_lines);
        (self.title_lines > 0).then_some(Note { line: self.first_title, skipped })
    }
}
