//! Leads an input through its parts: head, body, and then a gap or the tail.

use std::mem;

use super::body::Body;
use super::comments::Comments;
use super::error::{Cause, Error};
use super::gap::{Found, Gap, LoneNumber};
use super::head::{CountLine, Head};
use super::lexer::{Lexer, Number, Token};
use super::note::{Note, Skipped};
use super::passage::{Passage, lines_before_comment, read_block, read_rest_of_comments};
use super::strict::Strict;
use super::tail::Tail;
use super::{Dialect, Item, Sink};

type Parsed = Result<(), Error>;

/// A streaming parser. After an error it must not be fed again.
#[derive(Debug)]
pub struct Parser {
    strict: Option<Strict>,
    lexer: Lexer,
    grammar: Grammar,
}

impl Parser {
    /// A parser at the start of an input.
    pub fn new(dialect: Dialect) -> Self {
        let Dialect { strict, multi, typed } = dialect;
        let part = if multi { Part::Gap(Gap::default()) } else { Part::Head(Head::new(typed)) };
        let grammar = Grammar { dialect, part, line: 1, ..Grammar::default() };
        Self { strict: strict.then_some(Strict::START), lexer: Lexer::default(), grammar }
    }

    /// Takes the next bytes.
    pub fn feed(&mut self, mut bytes: &[u8], sink: &mut impl Sink) -> Parsed {
        while let rest @ [first, after @ ..] = self.feed_until_room(bytes, sink)? {
            let passage = read_blocks(rest, self.room_in(rest), sink);
            if passage.blocks > 0 {
                self.skip(&rest[..passage.bytes], passage, sink);
                bytes = &rest[passage.bytes..];
            } else {
                self.push(*first, sink)?;
                bytes = after;
            }
        }
        Ok(())
    }

    /// Takes bytes up to a digit at which there may be room for a passage. Returns the rest.
    pub fn feed_until_room<'a>(
        &mut self,
        mut bytes: &'a [u8],
        sink: &mut dyn Sink,
    ) -> Result<&'a [u8], Error> {
        // The last bytes may have ended in the middle of a comment.
        if self.grammar.comments == Comments::Inside {
            bytes = self.skip_comments(bytes, sink);
        }
        while let Some((&byte, rest)) = bytes.split_first() {
            if byte.is_ascii_digit() && self.room() > 0 {
                break;
            }
            self.push(byte, sink)?;
            let starts_comment = self.grammar.comments == Comments::Inside;
            bytes = if starts_comment { self.skip_comments(rest, sink) } else { rest };
        }
        Ok(bytes)
    }

    /// Inside a comment among the blocks, passes over the rest of it and any lines of comments below
    /// it, up to the end of the last one's line. Returns what is left.
    #[inline(never)]
    fn skip_comments<'a>(&mut self, bytes: &'a [u8], sink: &mut dyn Sink) -> &'a [u8] {
        let Part::Body(Body { found: 0, end_mark: None, count, read, .. }) = self.grammar.part
        else {
            return bytes;
        };
        // The end of the last block's line has other rules.
        if read >= count {
            return bytes;
        }
        let passage = read_rest_of_comments(bytes);
        if passage.lines > 0 {
            self.grammar.note_comment(self.grammar.line, sink);
            self.grammar.line += passage.lines as u64;
        }
        if passage.bytes > 0 {
            self.lexer = Lexer::default();
        }
        &bytes[passage.bytes..]
    }

    /// Takes one byte. Any input can be read with this alone.
    pub fn push(&mut self, byte: u8, sink: &mut dyn Sink) -> Parsed {
        let Self { strict, lexer, grammar } = self;
        if let Some(strict) = strict {
            let next = strict.next(byte, grammar.dialect.multi);
            *strict = next.map_err(|cause| cause.at(grammar.line))?;
        }
        grammar.offset += 1;
        lexer.push(byte, &mut |token| grammar.take(token, sink))
    }

    /// Whether the rest of the input cannot matter.
    pub fn is_done(&self) -> bool {
        matches!(self.grammar.part, Part::Done)
    }

    /// The most blocks that a passage may have, if it is at the start of `text` and that comes next.
    #[inline]
    pub fn room_in(&self, text: &[u8]) -> u64 {
        match self.strict {
            None => self.room(),
            // A passage runs up to the first digit of the block after it, so that must be exact too.
            Some(_) => Strict::exact_lines(text, self.room() + 1).saturating_sub(1),
        }
    }

    /// The same, whatever the format of the text. There is no room in the middle of a block, nor for a
    /// case's last block, as what follows that has other rules.
    #[inline]
    fn room(&self) -> u64 {
        let is_between_blocks = self.lexer.is_between_tokens()
            && matches!(self.grammar.comments, Comments::Blank | Comments::Numbers);
        match self.grammar.part {
            Part::Body(Body { found: 0, end_mark: None, count, read, .. }) if is_between_blocks => {
                count.saturating_sub(read + 1)
            }
            _ => 0,
        }
    }

    /// Passes over the `text` of a passage, without emitting its blocks. There must be
    /// [room](Self::room_in) for them.
    pub fn skip(&mut self, text: &[u8], passage: Passage, sink: &mut dyn Sink) {
        let grammar = &mut self.grammar;
        if passage.may_have_comment
            && !grammar.has_noted_comment
            && let Some(lines) = lines_before_comment(text)
        {
            grammar.note_comment(grammar.line + lines as u64, sink);
        }
        grammar.line += passage.lines as u64;
        if let Some(Strict::Block { left, .. }) = &mut self.strict {
            *left -= passage.blocks;
        }
        if let Part::Body(body) = &mut grammar.part {
            body.read += passage.blocks as u64;
            body.has_padding |= passage.has_padding;
        }
    }

    /// Passes over the `text` of a whole valid case, if one can start at the next byte, and says
    /// whether it did. The case has a line for its count, and a line for each of its `blocks`, and
    /// ends in a line feed. Only the note on the lines above it is emitted.
    #[inline]
    pub fn skip_case(&mut self, text: &[u8], blocks: u64, sink: &mut impl Sink) -> bool {
        let grammar = &mut self.grammar;
        let is_at_line_start =
            self.lexer.is_between_tokens() && grammar.comments == Comments::Blank;
        let Part::Gap(gap) = &mut grammar.part else { return false };
        if !is_at_line_start || self.strict.is_some_and(|strict| !strict.allows_case(text)) {
            return false;
        }
        gap.take_count(blocks, grammar.line, &|answer| sink.is_answer(answer));
        send(gap.note.take(), sink);
        grammar.count_of_cases = grammar.count_of_cases.or(gap.count_of_cases);
        *gap = Gap::after_case();
        grammar.doubtful_comment = None;
        grammar.cases += 1;
        grammar.line += 1 + blocks;
        self.strict = self.strict.map(|_| Strict::End);
        // It may have been waiting for the line feed of a CRLF.
        self.lexer = Lexer::default();
        true
    }

    /// Ends the input.
    pub fn finish(mut self, sink: &mut dyn Sink) -> Parsed {
        let grammar = &mut self.grammar;
        if let Some(strict) = self.strict.filter(|_| !matches!(grammar.part, Part::Done)) {
            strict.finish().map_err(|cause| cause.at(grammar.line))?;
        }
        self.lexer.finish(&mut |token| grammar.take(token, sink))?;
        if let Part::Head(head) = &mut grammar.part
            && let Some(held) = head.release()
        {
            send(head.note(), sink);
            grammar.start_after_head(held, Token::LineEnd, sink)?;
        }
        match &mut grammar.part {
            Part::Head(head) if head.note().is_some() => Err(Cause::NoCount.at(1)),
            Part::Head(_) => Err(Cause::Empty.at(1)),
            Part::Body(body) => Err(body.cut_short()),
            Part::Gap(_) if grammar.cases == 0 => Err(Cause::NoCase.at(1)),
            Part::Tail(tail) => {
                send(tail.note(false), sink);
                Ok(())
            }
            Part::Gap(gap) => {
                gap.finish();
                send(gap.note.take(), sink);
                send(grammar.wrong_count_of_cases(), sink);
                Ok(())
            }
            Part::Done => Ok(()),
        }
    }
}

/// Emits the blocks at the start of `text` that can be read in one go, up to so many. It stops at a
/// comment, whose note must come before the next block.
#[inline]
fn read_blocks(text: &[u8], most: u64, sink: &mut impl Sink) -> Passage {
    let mut passage = Passage::default();
    while (passage.blocks as u64) < most
        && !passage.may_have_comment
        && let Some((block, next)) = read_block(&text[passage.bytes..])
    {
        sink.take(Item::Block(block));
        passage += next;
    }
    passage
}

#[derive(Debug, Default)]
enum Part {
    Head(Head),
    Body(Body),
    /// Between the cases of a file of many.
    Gap(Gap),
    /// After a single case.
    Tail(Tail),
    #[default]
    Done,
}

/// The parser's state above the lexer.
#[derive(Debug, Default)]
struct Grammar {
    dialect: Dialect,
    part: Part,
    line: u64,
    /// The bytes fed, which do not include those skipped.
    offset: u64,
    comments: Comments,
    has_noted_comment: bool,
    /// The line of the first comment below what may be a count. It is noted if a case starts there.
    doubtful_comment: Option<u64>,
    cases: u64,
    /// The count of cases that the input starts with, if it does.
    count_of_cases: Option<LoneNumber>,
}

impl Grammar {
    #[inline(always)]
    fn take(&mut self, token: Token, sink: &mut dyn Sink) -> Parsed {
        if self.comments.lets_pass(token) {
            self.route(token, sink)?;
        } else {
            self.route_among_text(token, sink)?;
        }
        self.line += u64::from(token == Token::LineEnd);
        Ok(())
    }

    #[cold]
    fn route_among_text(&mut self, token: Token, sink: &mut dyn Sink) -> Parsed {
        let ends_comment = token == Token::LineEnd && self.comments == Comments::Inside;
        // Whether the line may yet turn out to be outside any case.
        let (may_stand_alone, is_doubtful) = match &mut self.part {
            Part::Head(head) => {
                if ends_comment {
                    head.mark_comment();
                }
                (head.held_line().is_some(), true)
            }
            Part::Gap(gap) => (gap.count().is_some(), gap.is_at_blank_line()),
            part => (matches!(part, Part::Body(_)), false),
        };
        for token in self.comments.take(token, may_stand_alone).into_iter().flatten() {
            self.route(token, sink)?;
        }
        match self.part {
            _ if !ends_comment => {}
            Part::Head(_) | Part::Gap(_) if is_doubtful => self.keep_doubtful_comment(),
            _ => self.note_comment(self.line, sink),
        }
        Ok(())
    }

    /// Remembers the comment on this line, unless an earlier one lies below the same count.
    fn keep_doubtful_comment(&mut self) {
        let count_line = match &self.part {
            Part::Head(head) => head.held_line(),
            Part::Gap(gap) => gap.count().map(|count| count.line),
            _ => None,
        };
        if self.doubtful_comment <= count_line {
            self.doubtful_comment = Some(self.line);
        }
    }

    /// Notes the first comment, unless it is among what is ignored anyway.
    fn note_comment(&mut self, line: u64, sink: &mut dyn Sink) {
        let is_ignored = match &self.part {
            Part::Tail(tail) => tail.note(false).is_some(),
            part => matches!(part, Part::Done),
        };
        if !is_ignored && !mem::replace(&mut self.has_noted_comment, true) {
            sink.take(Item::Note(Note { line, skipped: Skipped::Comments }));
        }
    }

    #[inline(always)]
    fn route(&mut self, token: Token, sink: &mut dyn Sink) -> Parsed {
        let Part::Body(body) = &mut self.part else {
            return self.route_outside_body(token, sink);
        };
        if let Some(block) = body.take(token, self.line)? {
            sink.take(Item::Block(block));
        } else if token == Token::LineEnd && body.read >= body.count {
            let has_more = body.read > body.count;
            if has_more && self.dialect.multi {
                return Err(Cause::BlockOutsideCase.at(self.line));
            }
            self.end_case(has_more.then_some((self.line, self.offset)), sink);
        }
        Ok(())
    }

    #[inline(never)]
    fn route_outside_body(&mut self, token: Token, sink: &mut dyn Sink) -> Parsed {
        let line = self.line;
        match &mut self.part {
            Part::Head(head) => {
                if let Some(start) = head.take(token, line, self.offset).transpose() {
                    // The titles are noted before any error, as a misspelt count looks like one.
                    send(head.note(), sink);
                    self.start_after_head(start?, token, sink)?;
                }
            }
            Part::Gap(gap) => {
                match token {
                    Token::Binary(byte) => return Err(Cause::Binary(byte).at(line)),
                    Token::LongNumber if gap.is_numeric() => return Err(Cause::LongNumber.at(line)),
                    _ => {}
                }
                match gap.take(token, line, &|answer| sink.is_answer(answer)) {
                    Some(Found::Case { count, count_line, block }) => {
                        send(gap.note.take(), sink);
                        self.count_of_cases = self.count_of_cases.or(gap.count_of_cases);
                        self.start(Body::new(count, count_line)?, &block, token, sink)?;
                    }
                    Some(Found::Damage(cause)) => return Err(cause.at(line)),
                    None => {}
                }
            }
            Part::Tail(tail) => {
                if let Some(note) = tail.take(token, line, self.offset) {
                    sink.take(Item::Note(note));
                    self.part = Part::Done;
                }
            }
            Part::Body(_) | Part::Done => {}
        }
        Ok(())
    }

    /// Starts the only case, and goes through the lines that the head held back, each as its own.
    fn start_after_head(&mut self, start: CountLine, token: Token, sink: &mut dyn Sink) -> Parsed {
        let CountLine { line, numbers, has_comment, next, .. } = start;
        let body = Body::new(numbers[0].value, line)?;
        let here = mem::replace(&mut self.line, line);
        if has_comment {
            self.note_comment(line, sink);
        }
        let Some(next) = next else { return self.start(body, &numbers[1..], token, sink) };
        self.start(body, &numbers[1..], Token::LineEnd, sink)?;
        self.line = here;
        next.into_iter().try_for_each(|token| self.route(token, sink))
    }

    /// Starts a case, with the `numbers` that were read before `token` showed it to be one.
    fn start(
        &mut self,
        body: Body,
        numbers: &[Number],
        token: Token,
        sink: &mut dyn Sink,
    ) -> Parsed {
        if let Some(line) = self.doubtful_comment.take().filter(|&line| line > body.count_line) {
            self.note_comment(line, sink);
        }
        sink.take(Item::Start(body.count));
        self.cases += 1;
        self.part = Part::Body(body);
        for &number in numbers {
            self.route(Token::Number(number), sink)?;
        }
        match token {
            Token::LineEnd => self.route(token, sink),
            _ => Ok(()),
        }
    }

    /// The note that the count of cases is not the number found, once all have been.
    fn wrong_count_of_cases(&self) -> Option<Note> {
        let LoneNumber { value: announced, line, .. } = self.count_of_cases?;
        let skipped = Skipped::WrongCaseCount { announced, found: self.cases };
        (announced != self.cases).then_some(Note { line, skipped })
    }

    /// Ends the case. `ignored` is the line and offset of any blocks that it had too many.
    fn end_case(&mut self, ignored: Option<(u64, u64)>, sink: &mut dyn Sink) {
        let Part::Body(Body { count, .. }) = self.part else { return };
        sink.take(Item::End);
        self.part = match self.dialect {
            Dialect { multi: true, .. } => Part::Gap(Gap::after_case()),
            Dialect { typed: true, .. } => Part::Done,
            _ => Part::Tail(Tail::new(count, ignored)),
        };
    }
}

fn send(note: Option<Note>, sink: &mut dyn Sink) {
    if let Some(note) = note {
        sink.take(Item::Note(note));
    }
}
