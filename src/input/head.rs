//! The start of a single case: titles, then the count line.
//!
//! A line of numbers is not always what it seems, so some are held back until the next line tells:
//!
//! | Line | If the next has | It is |
//! | --- | --- | --- |
//! | `19235 // title` | a count, or text | A title. Otherwise it is a count with a comment. |
//! | `1 1 0 0` | four numbers | A row with its number in front. Otherwise it is a whole input. |
//! | `3` | four numbers | A count above such rows. |

use std::mem;

use super::body::is_block;
use super::error::{Cause, Error};
use super::lexer::{CTRL_Z, Number, Token};
use super::note::{Note, Skipped};

/// No one types a longer title, and the search for a count must end on an endless input.
const MAX_TITLE_BYTES: u64 = 64 << 10;
/// A line with more numbers than this is too long to be a title.
const MAX_TITLE_NUMBERS: usize = MAX_TITLE_BYTES as usize / 2;

/// Looks for the first line of numbers without text.
#[derive(Debug, Default)]
pub struct Head {
    /// The line's numbers, kept because text may yet make it a title.
    numbers: Vec<Number>,
    is_title: bool,
    has_comment: bool,
    line_start: u64,
    title_bytes: u64,
    title_lines: u64,
    first_title: u64,
    /// Whether someone is typing, so that a whole input may not wait for the next line.
    is_typed: bool,
    held: Option<CountLine>,
}

/// The line that starts with the count.
#[derive(Debug)]
pub struct CountLine {
    /// Where it is.
    pub line: u64,
    /// The count, and what follows it.
    pub numbers: Vec<Number>,
    /// Whether it ends in a comment.
    pub has_comment: bool,
    /// If the line was held back, what has come since, except for blank lines.
    pub next: Option<Vec<Token>>,
    bytes: u64,
}

impl CountLine {
    /// Whether it may yet turn out to be a title. One that holds a whole game cannot.
    fn may_be_title(&self) -> bool {
        let count = self.numbers[0].value;
        self.has_comment && !(count > 0 && self.numbers.len() as u64 / 3 >= count)
    }
}

impl Head {
    /// The start of an input.
    pub fn new(is_typed: bool) -> Self {
        Self { is_typed, ..Self::default() }
    }

    /// The line that is held back, if any.
    pub fn held_line(&self) -> Option<u64> {
        self.held.as_ref().map(|held| held.line)
    }

    /// Hears that the current line ends in a comment.
    pub fn mark_comment(&mut self) {
        self.has_comment = true;
    }

    /// Takes a token that ends `offset` bytes into the input. Returns the count line once it is
    /// known to be one.
    pub fn take(
        &mut self,
        token: Token,
        line: u64,
        offset: u64,
    ) -> Result<Option<CountLine>, Error> {
        // A whole input may be on this line, and so may the mark of its end.
        if token == Token::Text(CTRL_Z) && self.held.is_none() {
            return Ok(None);
        }
        if let Some(count_line) = self.settle_held(token, line)? {
            return Ok(Some(count_line));
        }
        match token {
            Token::Binary(0) if offset == 2 => return Err(Cause::LikeUtf16.at(line)),
            Token::Binary(byte) => return Err(Cause::Binary(byte).at(line)),
            Token::Text(_) => self.is_title = true,
            Token::LongNumber if !self.is_title => return Err(Cause::LongNumber.at(line)),
            Token::Number(number) if !self.is_title => self.numbers.push(number),
            _ => {}
        }
        let bytes = offset - self.line_start;
        if self.is_title && self.title_bytes + bytes > MAX_TITLE_BYTES {
            return Err(Cause::LongTitles.at(line));
        }
        if token != Token::LineEnd && self.numbers.len() <= MAX_TITLE_NUMBERS {
            return Ok(None);
        }
        self.line_start = offset;
        let numbers = mem::take(&mut self.numbers);
        let has_comment = mem::take(&mut self.has_comment);
        let found = CountLine { line, numbers, has_comment, next: None, bytes };
        match mem::take(&mut self.is_title) {
            true => self.add_title(&found).map(|()| None),
            false if found.numbers.is_empty() => Ok(None),
            false => self.take_line(found, token == Token::LineEnd),
        }
    }

    /// Takes a line of numbers, or the start of one that is not `whole`.
    fn take_line(&mut self, found: CountLine, is_whole: bool) -> Result<Option<CountLine>, Error> {
        let numbers = &values(&found.numbers)[..];
        let line = found.line;
        let lacks_count = lacks_count(numbers, is_whole);
        if found.has_comment && (lacks_count || found.may_be_title() && numbers.len() % 3 != 1) {
            return self.add_title(&found).map(|()| None);
        }
        let must_wait = match numbers {
            _ if lacks_count => return Err(Cause::NoCount.at(line)),
            _ if found.may_be_title() => !(self.is_typed && numbers == [0]),
            [0, _, _, _] => return Err(Cause::NumberedRows.at(line)),
            [_, _, _, _] => !self.is_typed,
            [count] => *count > 0,
            _ => false,
        };
        if !must_wait {
            return Ok(Some(found));
        }
        self.held = Some(found);
        Ok(None)
    }

    /// Gives up the line that is held back, if any.
    pub fn release(&mut self) -> Option<CountLine> {
        self.held.take().map(|held| CountLine { next: Some(Vec::new()), ..held })
    }

    /// Sees whether `token`, on a later line, tells what the held line is. Returns it if it is the count.
    fn settle_held(&mut self, token: Token, line: u64) -> Result<Option<CountLine>, Error> {
        let Some(held) = &self.held else { return Ok(None) };
        let most_to_see = if held.may_be_title() { MAX_TITLE_NUMBERS } else { 4 };
        let is_title = match (token, &self.numbers[..]) {
            (Token::LineEnd, []) => return Ok(None),
            (Token::Number(_), next) if next.len() < most_to_see => return Ok(None),
            (Token::Text(byte), _) => byte != CTRL_Z && held.may_be_title(),
            (Token::LineEnd, next) if held.may_be_title() => starts_an_input(&values(next)),
            (Token::LineEnd, [_, _, _, _]) if held.numbers.len() == 4 => {
                return Err(Cause::NumberedRows.at(held.line));
            }
            (Token::LineEnd, &[row, t, x, y])
                if row.value <= 1 && is_block([t.value, x.value, y.value]) =>
            {
                return Err(Cause::FourNumbers.at(line));
            }
            _ => false,
        };
        let Some(held) = self.held.take() else { return Ok(None) };
        if is_title {
            return self.add_title(&held).map(|()| None);
        }
        let next = self.numbers.drain(..).map(Token::Number).chain([token]).collect();
        Ok(Some(CountLine { next: Some(next), ..held }))
    }

    fn add_title(&mut self, title: &CountLine) -> Result<(), Error> {
        if self.title_lines == 0 {
            self.first_title = title.line;
        }
        self.title_lines += 1;
        self.title_bytes += title.bytes;
        (self.title_bytes <= MAX_TITLE_BYTES).then_some(()).ok_or(Cause::LongTitles.at(title.line))
    }

    /// The note on the titles, if there were any.
    pub fn note(&self) -> Option<Note> {
        let skipped = Skipped::Titles(self.title_lines);
        (self.title_lines > 0).then_some(Note { line: self.first_title, skipped })
    }
}

fn values(numbers: &[Number]) -> Vec<u64> {
    numbers.iter().map(|number| number.value).collect()
}

/// Whether a line is a count, alone or before blocks, and cannot be read as blocks itself.
fn starts_an_input(numbers: &[u64]) -> bool {
    let (triples, rest) = numbers.as_chunks::<3>();
    let is_all_blocks = rest.is_empty() && triples.iter().all(|&triple| is_block(triple));
    match *numbers {
        [_] => true,
        [_, t, x, y, ..] => is_block([t, x, y]) && !is_all_blocks,
        _ => false,
    }
}

/// Whether a first line is blocks whose count was forgotten. Read from its second number on,
/// `1 1 1, 2 3 0` would give `1 1 2`, which nobody typed.
fn lacks_count(numbers: &[u64], is_whole: bool) -> bool {
    let count = numbers[0];
    let after_count = numbers.len() as u64 - 1;
    if after_count < 3 || after_count / 3 < count {
        return is_whole && numbers.len().is_multiple_of(3);
    }
    let (triples, _) = numbers.as_chunks::<3>();
    let blocks = triples.iter().filter(|&&triple| is_block(triple)).count();
    let goes_on_as_blocks = match *numbers {
        // These may be one block and its answer, but then the score is 0.
        [_, _, _, _, score, _] => score != 0 || blocks == 2,
        _ => blocks > 1 && 2 * blocks > triples.len(),
    };
    after_count > 3 * count && is_block(triples[0]) && goes_on_as_blocks
}
