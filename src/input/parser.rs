//! Leads an input through its parts: head, body, and then a gap or the tail.

use std::mem;

use super::body::Body;
use super::comments::Comments;
use super::error::{Cause, Error};
use super::gap::{Found, Gap};
use super::head::{CountLine, Head};
use super::lexer::{Lexer, Token};
use super::note::{Note, Skipped};
use super::strict::Strict;
use super::tail::Tail;
use super::{Dialect, Item};

type Parsed = Result<(), Error>;

/// What takes the items that the parser finds.
pub trait Emit: FnMut(Item) {}
impl<F: FnMut(Item)> Emit for F {}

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
    pub fn feed(&mut self, bytes: &[u8], emit: &mut impl Emit) -> Parsed {
        let Self { strict, lexer, grammar } = self;
        for &byte in bytes {
            if let Some(strict) = strict {
                let next = strict.next(byte, grammar.dialect.multi);
                *strict = next.map_err(|cause| cause.at(grammar.line))?;
            }
            grammar.offset += 1;
            lexer.push(byte, &mut |token| grammar.take(token, emit))?;
        }
        Ok(())
    }

    /// Whether the rest of the input cannot matter.
    pub fn is_done(&self) -> bool {
        matches!(self.grammar.part, Part::Done)
    }

    /// How many more blocks the current case takes, if they may be [skipped](Self::skip).
    pub fn room(&self) -> u64 {
        match &self.grammar.part {
            Part::Body(body) if self.strict.is_none() => body.count.saturating_sub(body.read),
            _ => 0,
        }
    }

    /// Whether the next number would start a block.
    pub fn is_between_blocks(&self) -> bool {
        matches!(self.grammar.part, Part::Body(Body { found: 0, .. }))
            && matches!(self.grammar.comments, Comments::Blank | Comments::Numbers)
            && self.lexer.is_between_tokens()
    }

    /// Passes over text, known to hold valid blocks and nothing else, without emitting the blocks.
    /// There must be [room](Self::room), and it must start [between blocks](Self::is_between_blocks).
    /// It must end with a line, or else just before another block of the same case.
    pub fn skip(&mut self, lines: u64, blocks: u64, last_byte: u8, emit: &mut impl Emit) {
        self.lexer.resume_after(last_byte);
        self.grammar.line += lines;
        if let Part::Body(body) = &mut self.grammar.part {
            body.read += blocks;
            if body.read == body.count {
                self.grammar.end_case(None, emit);
            }
        }
    }

    /// Ends the input.
    pub fn finish(mut self, emit: &mut impl Emit) -> Parsed {
        let grammar = &mut self.grammar;
        if let Some(strict) = self.strict.filter(|_| !matches!(grammar.part, Part::Done)) {
            strict.finish().map_err(|cause| cause.at(grammar.line))?;
        }
        self.lexer.finish(&mut |token| grammar.take(token, emit))?;
        if let Part::Head(head) = &mut grammar.part
            && let Some(held) = head.release()
        {
            head.note().into_iter().map(Item::Note).for_each(&mut *emit);
            grammar.start_after_head(held, Token::LineEnd, emit)?;
        }
        match &grammar.part {
            Part::Head(head) if head.note().is_some() => Err(Cause::NoCount.at(1)),
            Part::Head(_) => Err(Cause::Empty.at(1)),
            Part::Body(body) => Err(body.cut_short()),
            Part::Gap(_) if grammar.cases == 0 => Err(Cause::NoCase.at(1)),
            Part::Tail(tail) => {
                tail.note(false).into_iter().map(Item::Note).for_each(emit);
                Ok(())
            }
            Part::Gap(_) => {
                let found = grammar.cases;
                if let Some((announced, line)) = grammar.announced.filter(|(it, _)| *it != found) {
                    let skipped = Skipped::WrongCaseCount { announced, found };
                    emit(Item::Note(Note { line, skipped }));
                }
                Ok(())
            }
            Part::Done => Ok(()),
        }
    }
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
    /// The line of the last comment before a case starts. It is noted if it lies below the count.
    doubtful_comment: Option<u64>,
    cases: u64,
    /// The count of cases that the input starts with, if it does, and its line.
    announced: Option<(u64, u64)>,
}

impl Grammar {
    #[inline(always)]
    fn take(&mut self, token: Token, emit: &mut impl Emit) -> Parsed {
        if self.comments.lets_pass(token) {
            self.route(token, emit)?;
        } else {
            self.route_among_text(token, emit)?;
        }
        self.line += u64::from(token == Token::LineEnd);
        Ok(())
    }

    #[cold]
    fn route_among_text(&mut self, token: Token, emit: &mut impl Emit) -> Parsed {
        let ends_comment = token == Token::LineEnd && self.comments == Comments::Inside;
        // Whether the line may yet turn out to be outside any case.
        let (may_stand_alone, is_doubtful) = match &mut self.part {
            Part::Head(head) => {
                if ends_comment {
                    head.mark_comment();
                }
                (head.is_holding(), true)
            }
            Part::Gap(gap) => (gap.has_count(), gap.is_at_blank_line()),
            part => (matches!(part, Part::Body(_)), false),
        };
        for token in self.comments.take(token, may_stand_alone).into_iter().flatten() {
            self.route(token, emit)?;
        }
        match self.part {
            _ if !ends_comment => {}
            Part::Head(_) | Part::Gap(_) if is_doubtful => self.doubtful_comment = Some(self.line),
            _ => self.note_comment(self.line, emit),
        }
        Ok(())
    }

    /// Notes the first comment, unless it is among what is ignored anyway.
    fn note_comment(&mut self, line: u64, emit: &mut impl Emit) {
        let is_ignored = match &self.part {
            Part::Tail(tail) => tail.note(false).is_some(),
            part => matches!(part, Part::Done),
        };
        if !is_ignored && !mem::replace(&mut self.has_noted_comment, true) {
            emit(Item::Note(Note { line, skipped: Skipped::Comments }));
        }
    }

    #[inline(always)]
    fn route(&mut self, token: Token, emit: &mut impl Emit) -> Parsed {
        let Part::Body(body) = &mut self.part else {
            return self.route_outside_body(token, emit);
        };
        if let Some(block) = body.take(token, self.line)? {
            emit(Item::Block(block));
        } else if token == Token::LineEnd && body.read >= body.count {
            let has_more = body.read > body.count;
            if has_more && self.dialect.multi {
                return Err(Cause::BlockOutsideCase.at(self.line));
            }
            self.end_case(has_more.then_some((self.line, self.offset)), emit);
        }
        Ok(())
    }

    #[inline(never)]
    fn route_outside_body(&mut self, token: Token, emit: &mut impl Emit) -> Parsed {
        let line = self.line;
        match &mut self.part {
            Part::Head(head) => {
                if let Some(start) = head.take(token, line, self.offset).transpose() {
                    // The titles are noted before any error, as a misspelt count looks like one.
                    head.note().into_iter().map(Item::Note).for_each(&mut *emit);
                    self.start_after_head(start?, token, emit)?;
                }
            }
            Part::Gap(gap) => match (token, gap.is_numeric(), gap.take(token, line)) {
                (Token::Binary(byte), ..) => return Err(Cause::Binary(byte).at(line)),
                (Token::LongNumber, true, _) => return Err(Cause::LongNumber.at(line)),
                (.., Some(Found::Case { count, count_line, block })) => {
                    self.start(Body::new(count, count_line)?, &block, token, emit)?;
                }
                (.., Some(Found::Damage(cause))) => return Err(cause.at(line)),
                (.., Some(Found::StrayBlocks)) => {
                    emit(Item::Note(Note { line, skipped: Skipped::StrayBlocks }))
                }
                (.., Some(Found::LoneNumber { number, line })) if self.cases == 0 => {
                    self.announced.get_or_insert((number, line));
                }
                (.., Some(Found::LoneNumber { .. }) | None) => {}
            },
            Part::Tail(tail) => {
                if let Some(note) = tail.take(token, line, self.offset) {
                    emit(Item::Note(note));
                    self.part = Part::Done;
                }
            }
            Part::Body(_) | Part::Done => {}
        }
        Ok(())
    }

    /// Starts the only case, and goes through the lines that the head held back, each as its own.
    fn start_after_head(&mut self, start: CountLine, token: Token, emit: &mut impl Emit) -> Parsed {
        let CountLine { line, numbers, has_comment, next, .. } = start;
        let (body, here) = (Body::new(numbers[0], line)?, mem::replace(&mut self.line, line));
        if has_comment {
            self.note_comment(line, emit);
        }
        let Some(next) = next else { return self.start(body, &numbers[1..], token, emit) };
        self.start(body, &numbers[1..], Token::LineEnd, emit)?;
        self.line = here;
        next.into_iter().try_for_each(|token| self.route(token, emit))
    }

    /// Starts a case, with the `numbers` that were read before `token` showed it to be one.
    fn start(&mut self, body: Body, numbers: &[u64], token: Token, emit: &mut impl Emit) -> Parsed {
        if let Some(line) = self.doubtful_comment.take().filter(|&line| line > body.count_line) {
            self.note_comment(line, emit);
        }
        emit(Item::Start(body.count));
        self.cases += 1;
        self.part = Part::Body(body);
        for &number in numbers {
            self.route(Token::Number(number), emit)?;
        }
        match token {
            Token::LineEnd => self.route(token, emit),
            _ => Ok(()),
        }
    }

    /// Ends the case. `ignored` is the line and offset of any blocks that it had too many.
    fn end_case(&mut self, ignored: Option<(u64, u64)>, emit: &mut impl Emit) {
        let Part::Body(Body { count, .. }) = self.part else { return };
        emit(Item::End);
        self.part = match self.dialect {
            Dialect { multi: true, .. } => Part::Gap(Gap::default()),
            Dialect { typed: true, .. } => Part::Done,
            _ => Part::Tail(Tail::new(count, ignored)),
        };
    }
}
