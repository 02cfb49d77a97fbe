//! Finds segments of ordinary lines in a chunk, and turns them into moves.
//!
//! The scanner only ever accepts. Whatever it passes over goes to the parser, so it needs no
//! messages, and what it accepts must be lines that the parser would read as just those blocks.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod layout;
mod loose;
mod portable;

use std::ops::Range;

use layout::Layout;

use super::cpu::Backend;
use crate::model::{Block, Move};

/// The bytes in the shortest block, with the separator that follows it.
pub const MIN_BLOCK_BYTES: usize = 6;
/// The first and the longest step, in bytes, of the searches that back off.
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

/// Reports the segments in `text`, which may start and end in the middle of a line.
///
/// `moves` needs a place for every [`MIN_BLOCK_BYTES`] bytes of text.
pub fn scan(
    backend: Backend,
    text: &[u8],
    moves: &mut [[Move; 2]],
    mut found: impl FnMut(Segment),
) {
    let (mut resume, mut written, mut leap) = (0, 0, 0);
    while let Some(start) = after_next_block(text, resume) {
        let mut segment = Segment { text: start..start, moves: written..written, lines: 0 };
        extend(backend, text, moves, &mut segment);
        // Where segments are short, trying for one on every line costs more than it saves.
        leap = if segment.text.len() < STEPS.start { (2 * leap + 1).min(STEPS.end) } else { 0 };
        resume = segment.text.end + leap;
        if !segment.moves.is_empty() {
            written = segment.moves.end;
            found(segment);
        }
    }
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
fn extend(backend: Backend, text: &[u8], moves: &mut [[Move; 2]], segment: &mut Segment) {
    let mut step = STEPS.start;
    loop {
        let (rest, free) = (&text[segment.text.end..], &mut moves[segment.moves.end..]);
        if let Some(layout) = Layout::learn(rest) {
            let lines = match backend {
                Backend::Portable => portable::scan(&layout, rest, free),
                #[cfg(target_arch = "x86_64")]
                Backend::Avx2(proof) => avx2::scan(proof, &layout, rest, free),
            };
            segment.grow(Taken { bytes: lines * layout.len, blocks: lines, lines });
            if lines * layout.len >= STEPS.start {
                step = STEPS.start;
            }
        }
        if splits_crlf(text, segment.text.end) {
            return;
        }
        let rest = &text[segment.text.end..];
        let taken = loose::scan(&rest[..step.min(rest.len())], &mut moves[segment.moves.end..]);
        if taken.bytes == 0 {
            return;
        }
        segment.grow(taken);
        step = (2 * step).min(STEPS.end);
    }
}

/// What a scanner accepted from the start of its text.
#[derive(Default)]
struct Taken {
    bytes: usize,
    blocks: usize,
    lines: usize,
}

impl Segment {
    fn grow(&mut self, taken: Taken) {
        self.text.end += taken.bytes;
        self.moves.end += taken.blocks;
        self.lines += taken.lines as u64;
    }
}

/// The moves of the block that three digits from `0` to `3` spell, if there is one.
#[inline]
fn decode(digits: [u8; 3]) -> Option<[Move; 2]> {
    const fn place([t, x, y]: [u8; 3]) -> usize {
        ((t & 3) << 4 | (x & 3) << 2 | y & 3) as usize
    }
    const MOVES: [Option<[Move; 2]>; 64] = {
        let (mut moves, mut at) = ([None; 64], 0);
        while at < Block::ALL.len() {
            let block = Block::ALL[at];
            moves[place([block.t(), block.x(), block.y()])] = Some(block.moves());
            at += 1;
        }
        moves
    };
    MOVES[place(digits)]
}
