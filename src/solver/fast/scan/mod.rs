//! Finds segments of ordinary blocks in a chunk, and turns them into moves.
//!
//! The scanner only ever accepts. Whatever it passes over goes to the parser, so it needs no
//! messages, and what it accepts must be a [`Passage`]. It has three ways to read, each slower and
//! more general than the last: by one [`layout`], with [`loose`] spacing, and a block at a time as
//! the parser does. So an odd line costs about that line, and the segment goes on after it.
//!
//! In a file of many cases it also finds whole short [`cases`], and solves them as it goes.

mod cases;
mod layout;
mod loose;
mod masks;

use std::ops::Range;

pub use cases::SolvedCase;
use layout::Layout;
use loose::Workspace;

use super::simd::{Backend, MAX_BYTES};
use super::{Moves, pack};
use crate::engine::automaton::Table;
use crate::input::{Passage, read_block};

/// The bytes in the shortest block, with the separator that follows it.
pub const MIN_BLOCK_BYTES: usize = 6;
/// The first and the longest step, in bytes. After a failure the scanner leaves one step to a slower
/// way, and doubles it, so that text which never fits costs few tries.
const STEPS: Range<usize> = 256..4096;
/// The loose scanner stops a block before an odd line. So many bytes from there get past most.
const PAST_AN_ODD_LINE: usize = 24;

/// How many tries the search makes before each leap. A heading, an answer and a count take fewer.
const TRIES_IN_A_ROW: usize = 12;
/// A passage of this many lines repays the try that found it. Bytes would be a worse measure, as one long
/// comment can hold what looks like hundreds of blocks.
const WORTHWHILE_LINES: usize = 32;
/// How far the search reads for one block or comment. From a number inside a long run of comments it
/// would otherwise read on through them, and again from the next.
const SEARCH_BYTES: usize = 96;

/// What was found in a chunk's text, in order. It keeps its buffers, so it can be used again.
#[derive(Debug, Default)]
pub struct Found {
    /// The moves of all the segments.
    pub moves: Vec<Moves>,
    /// The segments.
    pub segments: Vec<Segment>,
    /// The whole cases, which lie between the segments.
    pub cases: Vec<SolvedCase>,
}

/// A passage of a chunk.
#[derive(Clone, Debug)]
pub struct Segment {
    /// Where it starts.
    pub start: usize,
    /// What it holds.
    pub passage: Passage,
    first_move: usize,
}

impl Segment {
    /// Where its moves were written.
    pub fn moves(&self) -> Range<usize> {
        self.first_move..self.first_move + self.passage.blocks
    }
}

/// How many places for moves a scan of `bytes` of text needs. A vector's worth are spare.
pub const fn room_for(bytes: usize) -> usize {
    bytes / MIN_BLOCK_BYTES + MAX_BYTES
}

impl Found {
    /// Scans `text`, which may start and end anywhere. With a `table`, whole cases are solved too.
    pub fn scan(&mut self, backend: Backend, text: &[u8], table: Option<&Table>) {
        if self.moves.len() < room_for(text.len()) {
            self.moves = vec![0; room_for(text.len())];
        }
        self.segments.clear();
        self.cases.clear();
        let mut scanner = Scanner::new(backend);
        let mut at = 0;
        let mut back_off = BackOff::default();
        while let Some(start) = next_number_or_comment(text, at) {
            if let Some(case) = table.and_then(|table| SolvedCase::at(text, start, table)) {
                self.cases.push(case);
                back_off = BackOff::default();
                at = case.end();
            } else if let Some(start) = second_block(text, start) {
                let first_move = self.segments.last().map_or(0, |last| last.moves().end);
                let passage = scanner.passage(&text[start..], &mut self.moves[first_move..]);
                if passage.blocks > 0 {
                    self.segments.push(Segment { start, passage, first_move });
                }
                if passage.lines >= WORTHWHILE_LINES {
                    back_off = BackOff::default();
                }
                at = start + passage.bytes + back_off.after_try();
            } else {
                at = start + number_or_comment(&text[start..]) + back_off.after_try();
            }
        }
    }
}

/// Keeps the cost of searching small on text that the scanner cannot use. That text goes to the parser
/// in any case, so the search leaps over more and more of it, until it finds a case or a long passage.
#[derive(Default)]
struct BackOff {
    tries: usize,
    leap: usize,
}

impl BackOff {
    /// How many bytes to leap over now.
    fn after_try(&mut self) -> usize {
        self.tries += 1;
        if !self.tries.is_multiple_of(TRIES_IN_A_ROW) {
            return 0;
        }
        self.leap = STEPS.start.max(2 * self.leap);
        self.leap
    }
}

#[inline]
fn next_number_or_comment(text: &[u8], from: usize) -> Option<usize> {
    let is_start = |byte: &u8| byte.is_ascii_digit() || matches!(byte, b'#' | b'/');
    Some(from + text.get(from..)?.iter().position(is_start)?)
}

/// The length of the one that `text` starts with, or as much of it as the search reads.
fn number_or_comment(text: &[u8]) -> usize {
    let is_number = text[0].is_ascii_digit();
    let goes_on =
        |byte: &&u8| if is_number { byte.is_ascii_digit() } else { !b"\r\n".contains(byte) };
    text.iter().take(SEARCH_BYTES).take_while(goes_on).count()
}

/// Where the second block is, if two start at `start`. That leaves the parser any headings and
/// count, and the first block, which starts a case.
///
/// In a long line, any three numbers may pass for a block. But from a wrong start one soon has a
/// `t` of 0, and the search goes on from the next number.
fn second_block(text: &[u8], start: usize) -> Option<usize> {
    let block_at = |at: usize| read_block(&text[at..text.len().min(at + SEARCH_BYTES)]);
    let second = start + block_at(start)?.1.bytes;
    block_at(second).map(|_| second)
}

/// Reads passages with one back end.
pub struct Scanner {
    backend: Backend,
    workspace: Workspace,
}

impl Scanner {
    /// One for this back end.
    pub fn new(backend: Backend) -> Self {
        Self { backend, workspace: Workspace::default() }
    }

    /// The longest passage that it can find at the very start of `text`. Each way of reading stops
    /// before the last block that it has seen, as that may be the last of a case.
    pub fn passage(&mut self, text: &[u8], moves: &mut [Moves]) -> Passage {
        let mut whole = Passage::default();
        let mut step = STEPS.start;
        loop {
            let rest = &text[whole.bytes..];
            if let Some(layout) = Layout::learn(rest) {
                let regular = layout.scan(self.backend, rest, &mut moves[whole.blocks..]);
                whole += regular;
                // A layout that is soon broken costs more to set up than it saves.
                if regular.bytes >= STEPS.end {
                    step = STEPS.start;
                }
            }

            let loose = self.backend.run(loose::Scan {
                text: &text[whole.bytes..text.len().min(whole.bytes + step)],
                moves: &mut moves[whole.blocks..],
                workspace: &mut self.workspace,
            });
            whole += loose.passage;

            if loose.is_stuck || loose.passage.blocks == 0 {
                let least = if loose.passage.blocks == 0 { step } else { PAST_AN_ODD_LINE };
                let singly =
                    block_by_block(&text[whole.bytes..], &mut moves[whole.blocks..], least);
                whole += singly;
                if singly.bytes < least {
                    return whole;
                }
            }
            step = (2 * step).min(STEPS.end);
        }
    }
}

/// Reads at least so many bytes, unless it meets what only the parser can read.
fn block_by_block(text: &[u8], moves: &mut [Moves], least: usize) -> Passage {
    let mut whole = Passage::default();
    let mut next = read_block(text);
    while whole.bytes < least
        && let Some((block, passage)) = next
    {
        next = read_block(&text[whole.bytes + passage.bytes..]);
        if next.is_some() {
            moves[whole.blocks] = pack(block.moves());
            whole += passage;
        }
    }
    whole
}
