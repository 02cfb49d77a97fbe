//! The blocks of a case.

use super::MAX_COUNT;
use super::error::{Cause, Error};
use super::lexer::{CTRL_Z, Number, Token};
use crate::model::{Block, BlockError};

/// Gathers numbers into blocks, up to the end of the line that holds the last one. What follows
/// that block on its line must be whole blocks too, or else `3 1 1 1` could pass for `3 1 1`.
#[derive(Debug)]
pub struct Body {
    /// The blocks promised.
    pub count: u64,
    /// The blocks read, with any that follow the last one on its line.
    pub read: u64,
    /// The numbers read of the next block.
    pub found: usize,
    numbers: [u64; 3],
    /// Whether any number so far had a zero in front.
    pub has_padding: bool,
    /// The line of a Ctrl-Z among the blocks, which nothing but the end of the input may follow.
    pub end_mark: Option<u64>,
    /// The line of the count.
    pub count_line: u64,
}

impl Body {
    /// A case whose count was on `count_line`.
    pub fn new(count: u64, count_line: u64) -> Result<Self, Error> {
        if count > MAX_COUNT {
            return Err(Cause::HugeCount.at(count_line));
        }
        Ok(Self {
            count,
            read: 0,
            found: 0,
            numbers: [0; 3],
            has_padding: false,
            end_mark: None,
            count_line,
        })
    }

    /// Takes a token, and returns the block of the case that it completes.
    #[inline(always)]
    pub fn take(&mut self, token: Token, line: u64) -> Result<Option<Block>, Error> {
        if let (Some(line), Token::Number(_)) = (self.end_mark, token) {
            return Err(self.objection(Token::Text(CTRL_Z), line).at(line));
        }
        match token {
            Token::Number(number) => self.take_number(number).map_err(|cause| cause.at(line)),
            Token::LineEnd if self.found == 0 => Ok(None),
            Token::Text(CTRL_Z) => {
                self.end_mark = Some(line);
                Ok(None)
            }
            _ => Err(self.objection(token, line).at(line)),
        }
    }

    #[inline(always)]
    fn take_number(&mut self, number: Number) -> Result<Option<Block>, Cause> {
        // An input with no final newline, joined to its answer, turns `3 2 0` into `3 2 03`.
        if number.is_padded {
            let is_last = self.found == 2 && self.read + 1 == self.count;
            if is_last && !self.has_padding {
                return Err(Cause::GluedAnswer);
            }
            self.has_padding = true;
        }
        self.numbers[self.found] = number.value;
        self.found += 1;
        if self.found < 3 {
            return Ok(None);
        }
        self.found = 0;
        self.read += 1;
        match block_of(self.numbers) {
            Ok(block) => Ok((self.read <= self.count).then_some(block)),
            Err(_) if self.read > self.count => Err(Cause::LeftOver(self.count)),
            Err(error) => Err(Cause::NotABlock { numbers: self.numbers, error }),
        }
    }

    #[cold]
    fn objection(&self, token: Token, line: u64) -> Cause {
        let block = self.read + 1;
        let count = self.count;
        let found = self.found;
        match token {
            Token::Text(byte) if block > count => Cause::TextAfterLast { byte, count },
            Token::Text(byte) => Cause::Text { byte, block, count },
            Token::Binary(byte) => Cause::Binary(byte),
            Token::LongNumber => Cause::LongNumber,
            _ if block > count => Cause::LeftOver(count),
            _ if (block, found) == (1, 1) && line != self.count_line => Cause::CountOfCases,
            _ => Cause::PartOfBlock { block, count, found },
        }
    }

    /// The error if the input ends here.
    pub fn cut_short(&self) -> Error {
        Cause::TooFewBlocks { count: self.count, read: self.read }.at(self.count_line)
    }
}

/// The block that three numbers stand for.
#[inline(always)]
fn block_of(numbers: [u64; 3]) -> Result<Block, BlockError> {
    let [t, x, y] = numbers.map(|number| u8::try_from(number).unwrap_or(u8::MAX));
    Block::new(t, x, y)
}

/// Whether three numbers are one of the 40 blocks.
pub fn is_block(numbers: [u64; 3]) -> bool {
    block_of(numbers).is_ok()
}
