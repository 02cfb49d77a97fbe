//! The lines outside any case, among which another may start.
//!
//! People paste all sorts of things there, and no case may be lost among them. So of the lines that
//! hold numbers, only these are skipped in silence:
//!
//! | Line | Example |
//! | --- | --- |
//! | A heading, which is text with one number | `Case 2` |
//! | The answer of the case above, on one line or on two | `-> 2, 10` |
//! | A count of cases, before the first. It is checked at the end. | `3` |

use std::mem;

use super::body::is_block;
use super::error::Cause;
use super::lexer::{CTRL_Z, Number, Token};
use super::note::{Note, Skipped};
use crate::model::Answer;

/// The letters that get typed for a 0 or a 1.
const LIKE_DIGITS: &[u8] = b"OolI";

/// What a line in a gap turned out to be.
pub enum Found {
    /// The first block of a case.
    Case { count: u64, count_line: u64, block: [Number; 3] },
    /// A sign that a case has lost its count or its first block, and so would go unanswered.
    Damage(Cause),
}

/// What one line holds.
#[derive(Debug, Default)]
struct Line {
    /// Its first three numbers.
    first: [Number; 3],
    /// Its last three.
    last: [u64; 3],
    numbers: u64,
    largest: u64,
    /// Its letters that are [like digits](LIKE_DIGITS).
    digit_letters: u64,
    /// Its other ASCII letters.
    letters: u64,
    /// Whether it has any other text, such as punctuation.
    has_marks: bool,
    starts_with_text: bool,
}

impl Line {
    fn add_number(&mut self, number: Number) {
        if self.numbers < 3 {
            self.first[self.numbers as usize] = number;
        }
        self.last = [self.last[1], self.last[2], number.value];
        self.largest = self.largest.max(number.value);
        self.numbers += 1;
    }

    fn add_text(&mut self, byte: u8) {
        self.starts_with_text |= self.numbers == 0;
        if LIKE_DIGITS.contains(&byte) {
            self.digit_letters += 1;
        } else if byte.is_ascii_alphabetic() {
            self.letters += 1;
        } else {
            self.has_marks = true;
        }
    }

    fn first(&self) -> [u64; 3] {
        self.first.map(|number| number.value)
    }

    fn has_text(&self) -> bool {
        self.has_marks || self.letters + self.digit_letters > 0
    }

    fn is_blank(&self) -> bool {
        self.numbers == 0 && !self.has_text()
    }

    fn is_just(&self, numbers: u64) -> bool {
        self.numbers == numbers && !self.has_text()
    }

    fn has_block(&self) -> bool {
        self.numbers >= 3 && (is_block(self.first()) || is_block(self.last))
    }

    /// Whether it is whole blocks and nothing else, perhaps after their count. A row of a pasted
    /// board, such as `1 1 0 1`, is not.
    fn is_bare_blocks(&self) -> bool {
        if self.has_text() || self.numbers < 3 || !is_block(self.last) {
            return false;
        }
        match self.numbers % 3 {
            0 => is_block(self.first()),
            1 => self.numbers > 4 && self.first()[0] == self.numbers / 3,
            _ => false,
        }
    }

    /// Whether it is nearly a block, as `1 0`, `1 O O` and `1.0 0.0 0.0` are. A heading such as
    /// `1-2`, a date and a quoted block are not.
    fn is_misspelt_block(&self) -> bool {
        let starts_with_type = !self.starts_with_text && (1..=3).contains(&self.first()[0]);
        let has_the_shape = match self.numbers + self.digit_letters {
            _ if self.numbers == 0 => false,
            2 => self.numbers == 2 && !self.has_marks && (starts_with_type || self.letters == 1),
            3.. => starts_with_type || self.letters == 0 && !self.has_marks && self.has_text(),
            _ => false,
        };
        has_the_shape && self.largest <= 3 && self.letters <= 1
    }

    fn is_heading(&self) -> bool {
        self.numbers <= 1 && self.has_text() && !self.is_misspelt_block()
    }
}

/// A line of one number. Only the next line tells whether it is a count, a score or neither.
#[derive(Clone, Copy, Debug)]
pub struct LoneNumber {
    /// The number.
    pub value: u64,
    /// Its line.
    pub line: u64,
    /// Whether it has turned out to be the second line of the answer above.
    ends_answer: bool,
}

/// Looks for a line of one number, 1 or more, whose next non-blank line holds exactly three.
#[derive(Debug, Default)]
pub struct Gap {
    line: Line,
    /// The last non-blank line, if that was one number.
    lone: Option<LoneNumber>,
    follows_case: bool,
    /// The first lone number before any case, which is taken for a count of cases.
    pub count_of_cases: Option<LoneNumber>,
    /// The note on the numbers that have been skipped so far.
    pub note: Option<Note>,
}

impl Gap {
    /// The gap below a case. The default is the one above the first.
    pub fn after_case() -> Self {
        Self { follows_case: true, ..Self::default() }
    }

    /// Whether the current line holds only numbers so far.
    pub fn is_numeric(&self) -> bool {
        !self.line.has_text()
    }

    /// Whether the current line holds nothing so far.
    pub fn is_at_blank_line(&self) -> bool {
        self.line.is_blank()
    }

    /// Whether the last non-blank line could be a count.
    pub fn has_count(&self) -> bool {
        self.lone.is_some_and(|lone| lone.value > 0)
    }

    /// Takes a token, and says what the line is if that ends it. `is_answer` knows the answer of
    /// the case above.
    pub fn take(
        &mut self,
        token: Token,
        line: u64,
        is_answer: &dyn Fn(Answer) -> bool,
    ) -> Option<Found> {
        match token {
            Token::LineEnd if !self.line.is_blank() => return self.end_line(line, is_answer),
            Token::LineEnd | Token::Text(CTRL_Z) => {}
            Token::Number(number) => self.line.add_number(number),
            Token::Text(byte) | Token::Binary(byte) => self.line.add_text(byte),
            Token::LongNumber => self.line.has_marks = true,
        }
        None
    }

    /// Ends the input.
    pub fn finish(&mut self) {
        if let Some(lone) = self.lone.take() {
            self.skip_lone(lone);
        }
    }

    fn end_line(&mut self, line: u64, is_answer: &dyn Fn(Answer) -> bool) -> Option<Found> {
        let ended = mem::take(&mut self.line);
        let [first, second, _] = ended.first();
        let follows_case = self.follows_case;
        let is_answer_above = |score: u64, tiles: u64| {
            follows_case
                && u32::try_from(tiles).is_ok_and(|tiles| is_answer(Answer { score, tiles }))
        };
        let above = self.lone.take();
        let holds_answer = ended.numbers == 2 && is_answer_above(first, second);

        if let Some(count) = above.filter(|lone| lone.value > 0) {
            if ended.is_just(3) {
                let block = ended.first;
                return Some(Found::Case { count: count.value, count_line: count.line, block });
            }
            if !count.ends_answer && !holds_answer && ended.is_misspelt_block() {
                return Some(Found::Damage(Cause::MisspeltBlock));
            }
        }
        if ended.is_bare_blocks() {
            return Some(Found::Damage(Cause::BlockOutsideCase));
        }

        let ends_answer = ended.is_just(1)
            && above.is_some_and(|score| !score.ends_answer && is_answer_above(score.value, first));
        if let Some(lone) = above.filter(|_| !ends_answer) {
            self.skip_lone(lone);
        }
        if ended.is_just(1) {
            self.lone = Some(LoneNumber { value: first, line, ends_answer });
        } else if !holds_answer && !ended.is_heading() {
            self.skip(line, ended.has_text() && ended.has_block());
        }
        None
    }

    fn skip_lone(&mut self, lone: LoneNumber) {
        if !self.follows_case && self.count_of_cases.is_none() && lone.value > 0 {
            self.count_of_cases = Some(lone);
        } else if !lone.ends_answer {
            self.skip(lone.line, false);
        }
    }

    /// Adds a line to the gap's one note.
    fn skip(&mut self, line: u64, is_quoted_block: bool) {
        let (first, had_blocks) = match self.note {
            Some(Note { line: first, skipped: Skipped::Numbers { has_blocks, .. } }) => {
                (first, has_blocks)
            }
            _ => (line, false),
        };
        let skipped =
            Skipped::Numbers { last_line: line, has_blocks: had_blocks || is_quoted_block };
        self.note = Some(Note { line: first, skipped });
    }
}
