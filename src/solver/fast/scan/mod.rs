//! Finds segments of ordinary lines in a chunk, and turns them into moves.
//!
//! The scanner only ever accepts. Whatever it passes over goes to the parser, so it needs no
//! messages, and what it accepts must be lines that the parser would read as just those blocks.

mod layout;
mod loose;

use std::ops::Range;

use layout::{Decode, Layout};

use super::Moves;
use super::simd::{Backend, MAX_BYTES};
use crate::input::is_ascii_separator;

/// The bytes in the shortest block, with the separator that follows it.
pub const MIN_BLOCK_BYTES: usize = 6;
/// The first and the longest step, in bytes. After a failure the scanner leaves one step to the
/// parser, or to the loose scanner, and doubles it, so that text which never fits costs few tries.
const STEPS: Range<usize> = 128..4096;

/// Whole lines that hold only valid blocks, and at least one.
#[derive(Clone, Debug)]
pub struct Segment {
    /// Where the lines are.
    pub text: Range<usize>,
    /// Where their moves were written.
    pub moves: Range<usize>,
    /// How many lines there are.
    pub lines: u64,
}

/// How many places for moves a scan of `bytes` of text needs. A vector's worth are spare.
pub const fn room_for(bytes: usize) -> usize {
    bytes / MIN_BLOCK_BYTES + MAX_BYTES
}

/// The segments in `text`, which may start and end in the middle of a line. `moves` needs
/// [room](room_for).
pub fn scan(backend: Backend, text: &[u8], moves: &mut [Moves]) -> Vec<Segment> {
    // A line feed may yet follow a carriage return.
    let text = text.strip_suffix(b"\r").unwrap_or(text);
    let (mut segments, mut resume, mut leap) = (Vec::<Segment>::new(), 0, 0);
    // Lines of blocks are short, so a chunk that starts with a long one is likely to be all one
    // line. These searches are many times as fast as the one below, which would cross all of it.
    let has_a_line = |text: &[u8]| text.contains(&b'\n') || text.contains(&b'\r');
    if !has_a_line(&text[..text.len().min(STEPS.end)]) && !has_a_line(text) {
        return segments;
    }
    while let Some(start) = after_next_block(text, resume) {
        let written = segments.last().map_or(0, |last| last.moves.end);
        let mut segment = Segment { text: start..start, moves: written..written, lines: 0 };
        extend(backend, text, moves, &mut segment);
        // Where segments are short, trying for one on every line costs more than it saves.
        leap = if segment.text.len() < STEPS.start { (2 * leap + 1).min(STEPS.end) } else { 0 };
        resume = segment.text.end + leap;
        if !segment.moves.is_empty() {
            segments.push(segment);
        }
    }
    segments
}

/// The most bytes that [`scan_within_line`] is given.
pub const PIECE: usize = STEPS.end;

/// Scans a piece of one line, which must start between two blocks. Gives the bytes and the blocks
/// that it took: all but the last block, which may be cut short.
pub fn scan_within_line(
    backend: Backend,
    text: &[u8],
    moves: &mut [Moves],
) -> Option<(usize, usize)> {
    let digits: u16 = text.iter().map(|byte| u16::from(byte.is_ascii_digit())).sum();
    let mut places = (0..text.len()).filter(|&at| text[at].is_ascii_digit());
    let end = places.nth_back(usize::from(digits % 3 + 2))?;
    let line = [&text[..end], b"\n"].concat();
    let taken = backend.run(loose::Scan { text: &line, moves });
    let is_one_line = (taken.bytes, taken.lines) == (line.len(), 1);
    (is_one_line && is_ascii_separator(*text[..end].last()?)).then_some((end, taken.blocks))
}

/// The start of the line that follows the next line of three numbers or more.
///
/// That leaves the parser any headings and count, and the first block, which starts a case.
fn after_next_block(text: &[u8], from: usize) -> Option<usize> {
    let (mut numbers, mut in_number) = (0, false);
    for (at, &byte) in text.iter().enumerate().skip(from) {
        numbers += usize::from(byte.is_ascii_digit() && !in_number);
        in_number = byte.is_ascii_digit();
        if matches!(byte, b'\n' | b'\r') && !splits_crlf(text, at + 1) {
            if numbers >= 3 {
                return Some(at + 1);
            }
            numbers = 0;
        }
    }
    None
}

fn splits_crlf(text: &[u8], at: usize) -> bool {
    text[at - 1..].starts_with(b"\r\n")
}

/// Grows a segment for as long as its lines repeat one layout, or are at least ordinary.
fn extend(backend: Backend, text: &[u8], moves: &mut [Moves], segment: &mut Segment) {
    let mut step = STEPS.start;
    loop {
        let (rest, free) = (&text[segment.text.end..], &mut moves[segment.moves.end..]);
        if let Some(layout) = Layout::learn(rest) {
            let lines = backend.run(Decode { layout: &layout, text: rest, moves: free });
            segment.grow(text, Taken { bytes: lines * layout.len, blocks: lines, lines });
            if lines * layout.len >= STEPS.start {
                step = STEPS.start;
            }
        }
        let rest = &text[segment.text.end..];
        let (window, free) = (&rest[..step.min(rest.len())], &mut moves[segment.moves.end..]);
        let taken = backend.run(loose::Scan { text: window, moves: free });
        if taken.bytes == 0 {
            return;
        }
        segment.grow(text, taken);
        step = (2 * step).min(STEPS.end);
    }
}

/// What a scanner accepted from the start of its text.
#[derive(Default)]
pub struct Taken {
    bytes: usize,
    blocks: usize,
    lines: usize,
}

impl Segment {
    fn grow(&mut self, text: &[u8], taken: Taken) {
        if taken.bytes > 0 {
            self.text.end += taken.bytes;
            // A carriage return that was taken for a line's end brings its line feed with it.
            self.text.end += usize::from(splits_crlf(text, self.text.end));
            self.moves.end += taken.blocks;
            self.lines += taken.lines as u64;
        }
    }
}
