//! Whole short cases, as a stress test writes them by the thousand.
//!
//! A case starts from empty lanes, so it needs no guess, and any thread can solve it. One that is too
//! short for the kernel is read and played in one loop. Each line is loaded as one word, and compared
//! with the first line:
//!
//! ```text
//! a line          2 _ 1 _ 0 \n 3 _    the last two bytes are the next line's
//! what is fixed   0 _ 0 _ 0 \n        this must equal the first line's
//! the values      2 . 1 . 0           the two low bits of each digit
//! ```
//!
//! Those six bits look up the two moves, and each move is one load from the [`Table`].

use crate::engine::automaton::{State, Table};
use crate::input::is_ascii_separator;
use crate::model::{Answer, Block};

/// From about this many blocks on, the vector scanner and the kernel are quicker.
const MAX_BLOCKS: usize = 2000;
/// The bytes that are loaded for a line: enough for a trailing space and CRLF.
const WORD: usize = 8;
/// The bits of a line that hold the values of `t`, `x` and `y`.
const VALUES: u64 = 0x03_00_03_00_03;
/// Multiplying those bits by this brings them together at the top of the word, as `t x y`.
const GATHER: u64 = 1 << 62 | 1 << 44 | 1 << 26;
/// In [`MOVES`], three values that are no block. The table has room for it, so it is played like any
/// move, and looked for only once.
const INVALID: u8 = 0x80;

/// The index of the move in green and in blue, by the gathered bits.
const MOVES: [[u8; 2]; 64] = {
    let mut moves = [[INVALID; 2]; 64];
    let mut bits = 0;
    while bits < 64 {
        if let Ok(block) = Block::new(bits >> 4, bits >> 2 & 3, bits & 3) {
            let [green, blue] = block.moves();
            moves[bits as usize] = [green.index() as u8, blue.index() as u8];
        }
        bits += 1;
    }
    moves
};

/// A count on a line of its own, and then that many lines of one block each, all formatted alike.
/// Its fields are narrow, as a chunk may hold a hundred thousand.
#[derive(Clone, Copy, Debug)]
pub struct SolvedCase {
    start: u32,
    bytes: u16,
    blocks: u16,
    score: u16,
    tiles: u16,
}

impl SolvedCase {
    /// Solves the case that starts at the place `start` of a chunk, if a short one does.
    #[inline]
    pub fn at(text: &[u8], start: usize, table: &Table) -> Option<Self> {
        let (blocks, body) = read_count(&text[start..])?;
        let len = line_length(body.first_chunk()?)?;
        let lines = body.get(..(blocks - 1) * len + WORD)?;
        let ([green, blue], score) = match len {
            6 => play::<6>(lines, table),
            7 => play::<7>(lines, table),
            _ => play::<WORD>(lines, table),
        }?;
        Some(Self {
            start: start.try_into().ok()?,
            bytes: (text.len() - start - body.len() + blocks * len) as u16,
            blocks: blocks as u16,
            score: score as u16,
            tiles: (table.lane(green).tiles() + table.lane(blue).tiles()) as u16,
        })
    }

    /// Where its count is.
    pub fn start(self) -> usize {
        self.start as usize
    }

    /// The place after the end of its last line.
    pub fn end(self) -> usize {
        self.start() + usize::from(self.bytes)
    }

    /// Its count.
    pub fn blocks(self) -> u64 {
        self.blocks.into()
    }

    /// Its answer.
    pub fn answer(self) -> Answer {
        Answer { score: self.score.into(), tiles: self.tiles.into() }
    }
}

/// Plays lines of `LEN` bytes, which must all be formatted as the first is, and gives the lanes and
/// the score. The last line is followed by the rest of its word. Out of line, it keeps all in registers.
#[inline(never)]
fn play<const LEN: usize>(mut lines: &[u8], table: &Table) -> Option<([State; 2], u32)> {
    let fixed = u64::MAX >> (8 * (WORD - LEN)) & !VALUES;
    let pattern = u64::from_le_bytes(*lines.first_chunk()?) & fixed;
    let (mut green, mut blue) = (State::default(), State::default());
    let mut score = 0;
    let mut seen = 0;
    while let Some(&line) = lines.first_chunk::<WORD>() {
        let word = u64::from_le_bytes(line);
        let [down, right] = MOVES[((word & VALUES).wrapping_mul(GATHER) >> 58) as usize];
        if word & fixed != pattern {
            return None;
        }
        seen |= down;
        let (down, right) = (table.step(green, down), table.step(blue, right));
        (green, blue) = (down.0, right.0);
        score += down.1 + right.1;
        lines = &lines[LEN..];
    }
    (seen & INVALID == 0).then_some(([green, blue], score))
}

/// The count on the first line of `text`, if it is from 1 to [`MAX_BLOCKS`], and the lines below it.
#[inline]
fn read_count(text: &[u8]) -> Option<(usize, &[u8])> {
    let mut count = 0;
    let mut rest = text;
    while let [digit @ b'0'..=b'9', after @ ..] = rest {
        count = 10 * count + usize::from(digit - b'0');
        if !(1..=MAX_BLOCKS).contains(&count) {
            return None;
        }
        rest = after;
    }
    let end = line_end(rest).filter(|_| count > 0)?;
    Some((count, &rest[end..]))
}

/// The length of a line of three digits up to 3, with one separator between each two.
#[inline]
fn line_length(&[t, one, x, other, y, ref end @ ..]: &[u8; WORD]) -> Option<usize> {
    let is_block = [t, x, y].iter().all(|digit| (b'0'..=b'3').contains(digit));
    let is_separated = is_ascii_separator(one) && is_ascii_separator(other);
    line_end(end).filter(|_| is_block && is_separated).map(|end| "t x y".len() + end)
}

/// The length of the line's end that `text` starts with, and of a trailing space before it.
#[inline]
fn line_end(text: &[u8]) -> Option<usize> {
    match text {
        [b'\n', ..] => Some(1),
        [b'\r' | b' ', b'\n', ..] => Some(2),
        [b' ', b'\r', b'\n', ..] => Some(3),
        _ => None,
    }
}
