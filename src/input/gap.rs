//! The lines outside any case, among which another case may start.
//!
//! The text alone says what each line is, so a file is valid for both problems or for neither:
//!
//! | Line | Example | Result |
//! | --- | --- | --- |
//! | Three numbers, below a count | `2 0 0` | A case starts. |
//! | A misspelt block, below a count | `2 O 0` | The file is refused. |
//! | A block, below anything else | `2 0 0` | The file is refused. |
//! | Text with at most one number | `Case 2` | It is skipped. |
//! | Anything else | `> 2 0 0` | It is skipped, with a note. |
//!
//! The game only decides about that note: the right answer of the case above gets none. Nor does a
//! count of cases before the first case, which is checked at the end of the input.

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
    /// Its last three numbers.
    last: [Number; 3],
    numbers: u64,
    starts_with_block: bool,
    /// Its letters that are [like digits](LIKE_DIGITS).
    digit_letters: u64,
    /// Its other characters, not counting separators.
    other_text: u64,
    starts_with_other_text: bool,
}

impl Line {
    fn add_number(&mut self, number: Number) {
        self.last = [self.last[1], self.last[2], number];
        self.numbers += 1;
        self.starts_with_block |= self.numbers == 3 && is_block(self.last_values());
    }

    fn add_text(&mut self, byte: u8) {
        if LIKE_DIGITS.contains(&byte) {
            self.digit_letters += 1;
        } else {
            self.starts_with_other_text |= self.is_blank();
            self.other_text += 1;
        }
    }

    fn last_values(&self) -> [u64; 3] {
        self.last.map(|number| number.value)
    }

    fn has_text(&self) -> bool {
        self.other_text + self.digit_letters > 0
    }

    fn is_blank(&self) -> bool {
        self.numbers == 0 && !self.has_text()
    }

    fn is_just(&self, numbers: u64) -> bool {
        self.numbers == numbers && !self.has_text()
    }

    fn has_quoted_block(&self) -> bool {
        self.has_text() && (self.starts_with_block || is_block(self.last_values()))
    }

    /// Whether it has three digits up to 3, some perhaps typed as letters, and at most one other
    /// character. That character is not the first, where it would mark a quotation or a list.
    fn is_like_a_block(&self) -> bool {
        self.numbers > 0
            && self.numbers + self.digit_letters == 3
            && self.last_values().iter().all(|&value| value <= 3)
            && self.other_text <= 1
            && !self.starts_with_other_text
    }
}

/// A line of one number. Only the next line tells whether it is a count, a score or neither.
#[derive(Clone, Copy, Debug)]
pub struct LoneNumber {
    /// The number.
    pub value: u64,
    /// Its line.
    pub line: u64,
    /// Whether it is the second line of the answer above, and so needs no note.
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

    /// The last non-blank line, if it could be a count.
    pub fn count(&self) -> Option<LoneNumber> {
        self.lone.filter(|lone| lone.value > 0)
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
            Token::LineEnd if !self.line.is_blank() => {
                let ended = mem::take(&mut self.line);
                let found = self.case_or_damage(&ended);
                if found.is_none() {
                    self.skip_line(&ended, line, is_answer);
                }
                return found;
            }
            Token::LineEnd | Token::Text(CTRL_Z) => {}
            Token::Number(number) => self.line.add_number(number),
            Token::Text(byte) | Token::Binary(byte) => self.line.add_text(byte),
            Token::LongNumber => self.line.other_text += 1,
        }
        None
    }

    /// Takes a whole line that is known to be the count of a case. That ends the gap.
    #[inline]
    pub fn take_count(&mut self, value: u64, line: u64, is_answer: &dyn Fn(Answer) -> bool) {
        // Such a line only settles what the number above it was.
        if self.lone.is_some() {
            self.take(Token::Number(Number { value, is_padded: false }), line, is_answer);
            self.take(Token::LineEnd, line, is_answer);
        }
    }

    /// Ends the input.
    pub fn finish(&mut self) {
        if let Some(lone) = self.lone.take() {
            self.skip_lone(lone);
        }
    }

    /// All that bears on whether the input is valid is here, where the game has no say.
    fn case_or_damage(&self, ended: &Line) -> Option<Found> {
        match self.count() {
            Some(count) if ended.is_just(3) => {
                Some(Found::Case { count: count.value, count_line: count.line, block: ended.last })
            }
            Some(_) if ended.is_like_a_block() => Some(Found::Damage(Cause::MisspeltBlock)),
            _ if ended.is_just(3) && ended.starts_with_block => {
                Some(Found::Damage(Cause::BlockOutsideCase))
            }
            _ => None,
        }
    }

    fn skip_line(&mut self, ended: &Line, line: u64, is_answer: &dyn Fn(Answer) -> bool) {
        let [_, next_to_last, last] = ended.last_values();
        let follows_case = self.follows_case;
        let is_answer_with_score = |score: u64| {
            follows_case
                && u32::try_from(last).is_ok_and(|tiles| is_answer(Answer { score, tiles }))
        };
        let above = self.lone.take();
        let ends_answer = ended.is_just(1)
            && above.is_some_and(|score| !score.ends_answer && is_answer_with_score(score.value));
        if let Some(lone) = above.filter(|_| !ends_answer) {
            self.skip_lone(lone);
        }
        match ended.numbers {
            1 if !ended.has_text() => {
                self.lone = Some(LoneNumber { value: last, line, ends_answer });
            }
            0 | 1 if !ended.is_like_a_block() => {}
            2 if is_answer_with_score(next_to_last) => {}
            _ => self.add_to_note(line, ended.has_quoted_block()),
        }
    }

    fn skip_lone(&mut self, lone: LoneNumber) {
        if !self.follows_case && self.count_of_cases.is_none() && lone.value > 0 {
            self.count_of_cases = Some(lone);
        } else if !lone.ends_answer {
            self.add_to_note(lone.line, false);
        }
    }

    /// Adds a line to the gap's one note.
    fn add_to_note(&mut self, line: u64, is_quoted_block: bool) {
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
