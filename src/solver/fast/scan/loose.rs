//! Blocks with any usual spacing, and with comments.
//!
//! Every number in a block is one digit. So the digits are found ([`masks`](super::masks)) and
//! gathered, with nothing between them. That is then a layout like any other. The first digit of each
//! line is marked, and only a `t` may be.

use std::array;

use super::super::Moves;
use super::super::simd::{MAX_BYTES, PART, Task, Vector};
use super::STEPS;
use super::layout::{Decode, Layout, STARTS_LINE};
use super::masks::{Masks, Runs, STRIDE, Sorter};
use crate::input::Passage;

/// The most digits in the text of one scan.
const MAX_DIGITS: usize = STEPS.end / 2;
/// Valid blocks to put after the digits, so that the last of those are in a whole group.
const PADDING: [[u8; 3]; 3 * MAX_BYTES] = [[1, 0, 0]; _];

/// Digits are never neighbours, so a part of a vector is eight pairs of bytes, with a digit in some.
/// For each set of such pairs, this is the shuffle that gathers their first bytes. The pairs' bits
/// are in the order 0, 4, 1, 5, 2, 6, 3, 7, which is the quickest to make.
const PLACES: [[u8; PART]; 256] = {
    let mut all = [[0; PART]; 256];
    let mut pairs = 0;
    while pairs < all.len() {
        let mut pair = 0;
        let mut found = 0;
        while pair < 8 {
            all[pairs][found] = 2 * pair;
            found += pairs >> (2 * (pair % 4) + pair / 4) & 1;
            pair += 1;
        }
        pairs += 1;
    }
    all
};

/// Room for a scan to work in. It is kept, as clearing it would take as long as a short scan.
pub struct Workspace {
    digits: [u8; MAX_DIGITS + size_of_val(&PADDING)],
    strides: [Masks; STEPS.end / STRIDE],
}

impl Default for Workspace {
    fn default() -> Self {
        Self { digits: [0; _], strides: [Masks::default(); _] }
    }
}

/// Decodes the passage at the start of `text`.
pub struct Scan<'a> {
    /// It is no longer than the longest of [`STEPS`].
    pub text: &'a [u8],
    /// Where the moves go. A few places after the last may be written too.
    pub moves: &'a mut [Moves],
    /// What it holds does not matter.
    pub workspace: &'a mut Workspace,
}

/// What a [`Scan`] found.
pub struct Scanned {
    /// What it accepted.
    pub passage: Passage,
    /// Whether it stopped at something that it cannot read, and not at the end of its text.
    pub is_stuck: bool,
}

impl Task for Scan<'_> {
    type Output = Scanned;

    #[inline(always)]
    fn run<V: Vector>(self, cpu: V::Cpu) -> Scanned {
        let Workspace { digits, strides } = self.workspace;
        let mut sorter = Sorter::default();
        let mut line_starts = Runs::default();
        let mut found = 0;
        let mut lines = 0;
        let mut sorted = 0;
        let mut has_fault = false;
        for (bytes, stride) in self.text.as_chunks::<STRIDE>().0.iter().zip(strides.iter_mut()) {
            let mut masks = sorter.sort::<V>(cpu, bytes);
            masks.digits &= masks.faults.wrapping_sub(1) & !masks.faults;
            let first_digits = line_starts.between(masks.line_ends, masks.digits) & masks.digits;
            gather::<V>(cpu, bytes, masks.digits, first_digits, &mut digits[found % MAX_DIGITS..]);
            found += masks.digits.count_ones() as usize;
            lines += masks.line_ends.count_ones() as usize;
            *stride = masks;
            sorted += 1;
            if masks.faults != 0 {
                has_fault = true;
                break;
            }
        }

        let whole = found / 3;
        let text = &mut digits[..3 * whole + size_of_val(&PADDING)];
        text[3 * whole..].copy_from_slice(PADDING.as_flattened());
        let valid = Decode { layout: &Layout::PACKED, text, moves: self.moves }.run::<V>(cpu);
        let mut passage = Passage::default();
        if let Some(blocks @ 1..) = valid.min(whole).checked_sub(1) {
            let (bytes, later_lines) = cut_before(&strides[..sorted], found - 3 * blocks);
            passage = Passage {
                bytes,
                blocks,
                lines: lines - later_lines,
                may_have_comment: sorter.has_met_comment,
                has_padding: false,
            };
        }
        Scanned { passage, is_stuck: has_fault || valid < whole }
    }
}

/// Where the first of the last `digits` of some strides is, and how many line ends come after it.
#[inline(always)]
fn cut_before(strides: &[Masks], mut digits: usize) -> (usize, usize) {
    let mut at = strides.len() - 1;
    let mut lines = 0;
    while digits > strides[at].digits.count_ones() as usize {
        digits -= strides[at].digits.count_ones() as usize;
        lines += strides[at].line_ends.count_ones();
        at -= 1;
    }
    let mut last_digits = strides[at].digits;
    while last_digits.count_ones() as usize > digits {
        last_digits &= last_digits - 1;
    }
    let place = last_digits.trailing_zeros() as usize;
    lines += (strides[at].line_ends >> place).count_ones();
    (STRIDE * at + place, lines as usize)
}

/// Copies the values of the bytes at the bits of `digits`, and marks those in `first`. It may write
/// a few more.
#[inline(always)]
fn gather<V: Vector>(cpu: V::Cpu, bytes: &[u8; STRIDE], digits: u64, first: u64, out: &mut [u8]) {
    // Each pair's bit goes to its first byte. Then the bits of a part fit one byte, as in `PLACES`.
    let pairs = (digits | digits >> 1) & 0x5555_5555_5555_5555;
    let pairs = (pairs | pairs >> 7).to_le_bytes();
    let first = V::repeat(cpu, u128::from(first | first >> 1).to_le_bytes());
    let own_bit = V::repeat(cpu, array::from_fn(|at| 1 << (at % 8)));
    let up_to_top = V::repeat(cpu, array::from_fn(|at| 0x80 - (1 << (at % 8))));
    let out = &mut out[..STRIDE];
    let mut found = 0;
    for start in (0..STRIDE).step_by(V::BYTES) {
        // This leaves a digit's value, which is less than what it leaves of any other byte.
        let values = V::load(cpu, &bytes[start..]) ^ V::splat(cpu, b'0');
        let values = values.min(values.shift_right::<8>());

        // Each byte picks its own bit of the mask, which an addition carries to the top.
        let eights =
            V::from_parts(cpu, |part| array::from_fn(|at| ((start + PART * part + at) / 8) as u8));
        let marks = (first.shuffle(eights) & own_bit).add(up_to_top).shift_right::<4>();
        let marked = values | marks & V::splat(cpu, STARTS_LINE);

        let pairs_of = |part: usize| pairs[start / 8 + 2 * part];
        let mut packed = [0; MAX_BYTES];
        let places = V::from_parts(cpu, |part| PLACES[usize::from(pairs_of(part))]);
        marked.shuffle(places).store(&mut packed);
        for part in 0..V::BYTES / PART {
            out[found..][..PART / 2].copy_from_slice(&packed[PART * part..][..PART / 2]);
            found += pairs_of(part).count_ones() as usize;
        }
    }
}
