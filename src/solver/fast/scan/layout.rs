//! Blocks of one layout, many at a time.
//!
//! A layout is learnt from one block, and expected of those that follow. Each part of a vector
//! takes two blocks. An exclusive or with the layout leaves just the digits' values, and anything
//! else that it leaves is a block that does not fit. Shuffles then gather the digits:
//!
//! ```text
//! text          2 _ 1 _ 0 \n 3 _ 0 _ 2 \n
//! `x` and `y`   0x10 0x02    as the high and the low half of a byte
//! `t`           0x48 0x84    looked up: the first move of its shape, in blue and in green
//! their sum     0x58 0x86
//! ```
//!
//! Those are the moves' indices: upright 1 and flat 0, then flat 0 and upright 2.

use super::super::Moves;
use super::super::simd::{Backend, PART, Task, Vector};
use crate::input::{Passage, read_block};
use crate::model::Shape;

/// The most bytes in a layout: enough for a trailing space and CRLF.
const MAX_LEN: usize = 8;

/// In the digits that the loose scanner gathers, this bit marks the first of a line.
pub const STARTS_LINE: u8 = 8;
/// How far ahead text is asked for. The CPU's own guess stops at the end of each page of memory.
const PREFETCH_BYTES: usize = 2048;

/// With this many groups, the check is under a hundredth of the work.
const MAX_GROUPS_AT_ONCE: usize = 64;

/// Indexed by `t`, with or without [`STARTS_LINE`]: the index of its shape's first move in each lane.
const SHAPES: [u8; PART] = {
    let (flat, upright) = (4 * Shape::Flat as u8, 4 * Shape::Upright as u8);
    by_type([0, 0, upright << 4 | flat, flat << 4 | upright])
};
/// Indexed likewise: how much further than `x` and `y` the block reaches. Adding that to them
/// sets a bit of [`OFF_BOARD`] if it is off the board, or if `t` is 0.
const REACHES: [u8; PART] = by_type([OFF_BOARD, 0, 0x01, 0x10]);
/// A 4 in either half of a byte.
const OFF_BOARD: u8 = 0x44;

const fn by_type(values: [u8; 4]) -> [u8; PART] {
    let (mut table, mut at) = ([0; PART], 0);
    while at < PART {
        table[at] = values[at % 4];
        at += 1;
    }
    table
}

/// A block of three lone digits, in which every other byte is fixed, up to the next block.
pub struct Layout {
    /// The passage of one such block.
    each: Passage,
    /// Its text, with `0` for each digit.
    bytes: [u8; MAX_LEN],
    /// Where `t`, `x` and `y` are.
    digits: [usize; 3],
    /// The bits of `t` that may differ from those of `0`.
    free_in_t: u8,
}

impl Layout {
    /// The values of digits, with nothing between them, as the loose scanner gathers them.
    pub const PACKED: Self = Self {
        each: Passage {
            bytes: 3,
            blocks: 1,
            lines: 0,
            may_have_comment: false,
            has_padding: false,
        },
        bytes: [0; MAX_LEN],
        digits: [0, 1, 2],
        free_in_t: 3 | STARTS_LINE,
    };

    /// The layout of the block at the start of `text`, if it has one.
    pub fn learn(text: &[u8]) -> Option<Self> {
        let (_, each) = read_block(text)?;
        if each.bytes > MAX_LEN || each.has_padding {
            return None;
        }
        let mut bytes = [0; MAX_LEN];
        bytes[..each.bytes].copy_from_slice(&text[..each.bytes]);
        let mut places = (0..each.bytes).filter(|&at| text[at].is_ascii_digit());
        let digits = [places.next()?, places.next()?, places.next()?];
        for at in digits {
            bytes[at] = b'0';
        }
        Some(Self { each, bytes, digits, free_in_t: 3 })
    }

    /// The passage of such blocks at the start of `text`.
    pub fn scan(&self, backend: Backend, text: &[u8], moves: &mut [Moves]) -> Passage {
        let blocks = backend.run(Decode { layout: self, text, moves }).saturating_sub(1);
        let Passage { bytes, lines, .. } = self.each;
        Passage { bytes: blocks * bytes, blocks, lines: blocks * lines, ..self.each }
    }
}

/// Decodes groups of blocks from the start of `text` while they fit `layout`, and gives the number
/// of blocks. It leaves the last few, which are no whole group.
pub struct Decode<'a> {
    /// What each block must look like.
    pub layout: &'a Layout,
    /// The blocks.
    pub text: &'a [u8],
    /// Where their moves go. Places after the last may be written too.
    pub moves: &'a mut [Moves],
}

impl Task for Decode<'_> {
    type Output = usize;

    #[inline(always)]
    fn run<V: Vector>(self, cpu: V::Cpu) -> usize {
        // With a loop for each length, every load has a constant offset, and needs no check.
        match self.layout.each.bytes {
            3 => self.decode::<V>(cpu, 3),
            6 => self.decode::<V>(cpu, 6),
            7 => self.decode::<V>(cpu, 7),
            _ => self.decode::<V>(cpu, MAX_LEN),
        }
    }
}

impl Decode<'_> {
    #[inline(always)]
    fn decode<V: Vector>(self, cpu: V::Cpu, len: usize) -> usize {
        let Self { layout, text, moves } = self;
        debug_assert_eq!(len, layout.each.bytes);
        let (mut expected, mut fixed, mut places) = ([0; PART], [0; PART], [0; PART]);
        for block in 0..2 {
            let [t, x, y] = layout.digits.map(|at| block * len + at);
            expected[block * len..][..MAX_LEN].copy_from_slice(&layout.bytes);
            fixed[block * len..][..len].fill(0xFF);
            (fixed[t], fixed[x], fixed[y]) = (!layout.free_in_t, !3, !3);
            for (digit, place) in [t, x, y].into_iter().enumerate() {
                places[2 * digit + block] = place as u8;
            }
        }
        let (expected, fixed) = (V::repeat(cpu, expected), V::repeat(cpu, fixed));
        let (shapes, reaches) = (V::repeat(cpu, SHAPES), V::repeat(cpu, REACHES));
        let (places, off_board) = (V::repeat(cpu, places), V::splat(cpu, OFF_BOARD));

        // Misfits are gathered over a batch of groups, and checked once. The batch doubles until a check
        // fails, and the group at fault is then found by going through that batch a group at a time.
        let (mut blocks, mut at_once, mut has_failed) = (0, 1, false);
        let whole = text
            .len()
            .checked_sub(V::BYTES * MAX_LEN)
            .map_or(0, |spare| 1 + spare / (V::BYTES * len));
        let most = V::BYTES * whole.min(moves.len() / V::BYTES);
        while blocks < most {
            let end = most.min(blocks + at_once * V::BYTES);
            let (mut differences, mut reached) = (V::splat(cpu, 0), V::splat(cpu, 0));
            let mut rest = &text[blocks * len..];
            for moves in moves[blocks..end].chunks_exact_mut(V::BYTES) {
                let (window, mut pairs) = (&rest[..V::BYTES * MAX_LEN], [expected; PART / 2]);
                V::prefetch(rest.as_ptr().wrapping_add(PREFETCH_BYTES), V::BYTES * len);
                for (at, pair) in pairs.iter_mut().enumerate() {
                    let part =
                        |part: usize| window[(PART * part + 2 * at) * len..].as_chunks().0[0];
                    let digits = V::from_parts(cpu, part) ^ expected;
                    (*pair, differences) = (digits.shuffle(places), differences | digits);
                }
                let [t, x, y] = by_digit(pairs);
                let columns = x.shift_left::<4>() | y;
                (shapes.shuffle(t) | columns).store(moves);
                (reached, rest) =
                    (reached | columns.add(reaches.shuffle(t)), &rest[V::BYTES * len..]);
            }
            match (differences & fixed | reached & off_board).any() {
                true if at_once == 1 => break,
                true => (at_once, has_failed) = (1, true),
                false if has_failed => blocks = end,
                false => (blocks, at_once) = (end, MAX_GROUPS_AT_ONCE.min(2 * at_once)),
            }
        }
        blocks
    }
}

/// Each part of each vector starts `t t x x y y`. Three rounds of interleaving sort them by digit.
#[inline(always)]
fn by_digit<V: Vector>([a, b, c, d, e, f, g, h]: [V; PART / 2]) -> [V; 3] {
    let (first_tx, first_y) = a.zip::<2>(b).0.zip::<4>(c.zip::<2>(d).0);
    let (last_tx, last_y) = e.zip::<2>(f).0.zip::<4>(g.zip::<2>(h).0);
    let ((t, x), (y, _)) = (first_tx.zip::<8>(last_tx), first_y.zip::<8>(last_y));
    [t, x, y]
}
