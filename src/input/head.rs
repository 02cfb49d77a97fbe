//! The start of a single case: titles, then the count line.

use std::mem;

use super::error::{Cause, Error};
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
    /// Whether someone is typing, so that no line may wait for the next.
    is_typed: bool,
    /// A first line of four numbers. It may be a count and a block, or a row number and a block.
    held: Option<CountLine>,
}

/// The line that starts with the count.
#[derive(Debug)]
pub struct CountLine {
    /// Where it is.
    pub line: u64,
    /// The count, and what follows it.
    pub numbers: Vec<u64>,
    /// If the line was held back, what has come since, but for blank lines.
    pub next: Option<Vec<Token>>,
}

impl Head {
    /// The start of an input.
    pub fn new(is_typed: bool) -> Self {
        Self { is_typed, ..Self::default() }
    }

    /// Takes a token that ends `offset` bytes into the input. Returns the count line once it is
    /// known to be one.
    pub fn take(
        &mut self,
        token: Token,
        line: u64,
        offset: u64,
    ) -> Result<Option<CountLine>, Error> {
        if self.held.is_some() {
            return self.take_after_held(token);
        }
        let numbers = self.take_numbers(token, line, offset).map_err(|cause| cause.at(line))?;
        match numbers {
            Some(numbers) if numbers.len() == 4 && numbers[0] == 0 => {
                Err(Cause::NumberedRows.at(line))
            }
            Some(numbers) if numbers.len() == 4 && !self.is_typed => {
                self.held = Some(CountLine { line, numbers, next: Some(Vec::new()) });
                Ok(None)
            }
            _ => Ok(numbers.map(|numbers| CountLine { line, numbers, next: None })),
        }
    }

    /// Gives up the line that is held back, if any.
    pub fn release(&mut self) -> Option<CountLine> {
        self.held.take()
    }

    /// The held line is a row of a spreadsheet if the next one has four numbers too.
    fn take_after_held(&mut self, token: Token) -> Result<Option<CountLine>, Error> {
        let Some(CountLine { line, next: Some(next), .. }) = &mut self.held else {
            return Ok(None);
        };
        let is_settled = match (token, next.len()) {
            (Token::LineEnd, 0) => return Ok(None),
            (Token::LineEnd, 4) => return Err(Cause::NumberedRows.at(*line)),
            (Token::Number(_), ..4) => false,
            _ => true,
        };
        next.push(token);
        Ok(self.held.take_if(|_| is_settled))
    }

    /// Returns a line's numbers once it ends, or has grown too long to be a title.
    fn take_numbers(
        &mut self,
        token: Token,
        line: u64,
        offset: u64,
    ) -> Result<Option<Vec<u64>>, Cause> {
        match token {
            Token::Binary(0) if offset == 2 => return Err(Cause::LikeUtf16),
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
