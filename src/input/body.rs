//! The blocks of a case.

use super::MAX_COUNT;
use super::error::{Cause, Error};
use super::lexer::Token;
use crate::model::Block;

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
    /// The line of the count.
    pub count_line: u64,
}

impl Body {
    /// A case whose count was on `count_line`.
    pub fn new(count: u64, count_line: u64) -> Result<Self, Error> {
        if count > MAX_COUNT {
            return Err(Cause::HugeCount.at(count_line));
        }
        Ok(Self { count, read: 0, count_line, numbers: [0; 3], found: 0 })
    }

    /// Takes a token, and returns the block of the case that it completes.
    #[inline(always)]
    pub fn take(&mut self, token: Token, line: u64) -> Result<Option<Block>, Error> {
        match token {
            Token::Number(number) => {
                self.numbers[self.found] = number;
                self.found += 1;
                if self.found < 3 {
                    return Ok(None);
                }
                self.found = 0;
                self.read += 1;
                let numbers = self.numbers;
                let [t, x, y] = numbers.map(|number| u8::try_from(number).unwrap_or(u8::MAX));
                match Block::new(t, x, y) {
                    Ok(block) => Ok((self.read <= self.count).then_some(block)),
                    Err(_) if self.read > self.count => Err(Cause::LeftOver(self.count).at(line)),
                    Err(error) => Err(Cause::NotABlock { numbers, error }.at(line)),
                }
            }
            Token::LineEnd if self.found == 0 => Ok(None),
            _ => Err(self.objection(token, line).at(line)),
        }
    }

    #[cold]
    fn objection(&self, token: Token, line: u64) -> Cause {
        let (block, count, found) = (self.read + 1, self.count, self.found);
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
