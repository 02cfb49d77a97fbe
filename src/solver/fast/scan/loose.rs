//! Lines with any ASCII spacing, 64 bytes at a time.
//!
//! Every number in a block is one digit. So vectors sort the bytes into masks, with a bit for each
//! byte; the masks are checked; and the digits are gathered, with nothing between them. That is
//! then a layout like any other. The first digit of each line is marked, and only a `t` may be.

use std::array;

use super::super::Moves;
use super::super::simd::{MAX_BYTES, PART, Task, Vector};
use super::layout::{Decode, Layout, STARTS_LINE};
use super::{STEPS, Taken};
use crate::input::is_ascii_separator;

/// The bytes that a mask covers.
const STRIDE: usize = 64;
/// Valid blocks to put after the digits, so that the last of those are in a whole group.
const PADDING: [[u8; 3]; 3 * MAX_BYTES] = [*b"100"; _];

/// The allowed bytes, as a table that one shuffle can look up. Entry `low` has bit `high` set if the
/// byte `high << 4 | low` is allowed.
const ALLOWED: [u8; PART] = {
    let (mut allowed, mut byte) = ([0; PART], 0);
    while byte < 0x80 {
        if is_ascii_separator(byte) || matches!(byte, b'0'..=b'3' | b'\r' | b'\n') {
            allowed[byte as usize % PART] |= 1 << (byte >> 4);
        }
        byte += 1;
    }
    allowed
};

/// For each 8-bit mask, the places of its first four set bits, a byte for each: `0b101` gives 0, 2.
/// A shuffle by those gathers the digits of eight bytes.
const PLACES: [u32; 256] = {
    let (mut places, mut mask) = ([0; 256], 1);
    while mask < places.len() {
        places[mask] = places[mask & (mask - 1)] << 8 | mask.trailing_zeros();
        mask += 1;
    }
    places
};

/// Decodes the whole lines at the start of `text` that hold only blocks, or nothing.
pub struct Scan<'a> {
    /// It is no longer than the longest of [`STEPS`].
    pub text: &'a [u8],
    /// Where the moves go. A few places after the last may be written too.
    pub moves: &'a mut [Moves],
}

/// What each of [`STRIDE`] bytes is.
#[derive(Default)]
struct Masks {
    digit: u64,
    cr: u64,
    lf: u64,
    /// Neither a digit, a line end nor a separator.
    other: u64,
}

impl Masks {
    #[inline(always)]
    fn of<V: Vector>(cpu: V::Cpu, bytes: &[u8; STRIDE]) -> Self {
        let bit_of_high = V::repeat(cpu, [1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0]);
        let (allowed, nibble) = (V::repeat(cpu, ALLOWED), V::splat(cpu, 0xF));
        let mut masks = Self::default();
        for start in (0..STRIDE).step_by(V::BYTES) {
            let bytes = V::load(cpu, &bytes[start..]);
            let is_allowed = allowed.shuffle(bytes & nibble)
                & bit_of_high.shuffle(bytes.shift_right::<4>() & nibble);
            let high_bits = bytes & V::splat(cpu, !3);
            masks.other |= is_allowed.equal_bits(V::splat(cpu, 0)) << start;
            masks.digit |= high_bits.equal_bits(V::splat(cpu, b'0')) << start;
            masks.cr |= bytes.equal_bits(V::splat(cpu, b'\r')) << start;
            masks.lf |= bytes.equal_bits(V::splat(cpu, b'\n')) << start;
        }
        masks
    }
}

impl Task for Scan<'_> {
    type Output = Taken;

    #[inline(always)]
    fn run<V: Vector>(self, cpu: V::Cpu) -> Taken {
        let mut digits = [0; STEPS.end / 2 + size_of_val(&PADDING)];
        let (whole, rest) = self.text.as_chunks::<STRIDE>();
        // A NUL is not allowed, so the padding ends the text.
        let mut last = [0; STRIDE];
        last[..rest.len()].copy_from_slice(rest);

        let (mut found, mut taken, mut taken_digits) = (0, Taken::default(), 0);
        let (mut before, mut awaits_digit) = (Masks::default(), false);
        for (at, bytes) in whole.iter().chain([&last]).enumerate() {
            let masks = Masks::of::<V>(cpu, bytes);
            let faults = masks.other | masks.digit & (masks.digit << 1 | before.digit >> 63);
            let good = faults.wrapping_sub(1) & !faults;
            let (digit, ends) = (masks.digit & good, (masks.cr | masks.lf) & good);
            // This finds the first digit of each line. Bytes that are no digits form runs of ones in
            // `!digit`, and adding a line end's bit to such a run carries into the digit after it.
            let (sum, carry) = (!digit).overflowing_add(ends);
            let (sum, more) = sum.overflowing_add(awaits_digit.into());
            awaits_digit = carry | more;
            gather::<V>(cpu, bytes, digit, sum, &mut digits[found..]);
            if ends != 0 {
                let ends_of_crlf = masks.lf & (masks.cr << 1 | before.cr >> 63);
                taken.lines += (ends & !ends_of_crlf).count_ones() as usize;
                taken.bytes = STRIDE * (at + 1) - ends.leading_zeros() as usize;
                taken_digits = found + (digit << ends.leading_zeros()).count_ones() as usize;
            }
            (found, before) = (found + digit.count_ones() as usize, masks);
            if faults != 0 {
                break;
            }
        }

        taken.blocks = taken_digits / 3;
        let text = &mut digits[..taken_digits + size_of_val(&PADDING)];
        text[taken_digits..].copy_from_slice(PADDING.as_flattened());
        let decoded = Decode { layout: &Layout::PACKED, text, moves: self.moves }.run::<V>(cpu);
        if taken_digits % 3 == 0 && decoded >= taken.blocks { taken } else { Taken::default() }
    }
}

/// Copies the bytes at the bits of `digits`, which are never neighbours, and marks those in `first`.
/// It may write a few more.
#[inline(always)]
fn gather<V: Vector>(cpu: V::Cpu, bytes: &[u8; STRIDE], digits: u64, first: u64, out: &mut [u8]) {
    let (out, digits) = (&mut out[..STRIDE], digits.to_le_bytes());
    let own_bit = V::repeat(cpu, array::from_fn(|at| 1 << (at % 8)));
    let up_to_top = V::repeat(cpu, array::from_fn(|at| 0x80 - (1 << (at % 8))));
    let first = V::repeat(cpu, u128::from(first).to_le_bytes());
    let mut found = 0;
    for start in (0..STRIDE).step_by(V::BYTES) {
        // Each byte picks its own bit of the mask, which an addition carries to the top.
        let eights =
            V::from_parts(cpu, |part| array::from_fn(|at| ((start + PART * part + at) / 8) as u8));
        let marks = (first.shuffle(eights) & own_bit).add(up_to_top).shift_right::<4>();
        let marked = V::load(cpu, &bytes[start..]) | marks & V::splat(cpu, STARTS_LINE);

        let masks = digits[start / 8..].as_chunks::<2>().0;
        let places = |part: usize| {
            let [low, high] = masks[part];
            let [near, far] = [low, high].map(|mask| u64::from(PLACES[usize::from(mask)]));
            u128::from(near | (far | 0x0808_0808) << (8 * low.count_ones() % 64)).to_le_bytes()
        };
        let mut packed = [0; MAX_BYTES];
        marked.shuffle(V::from_parts(cpu, places)).store(&mut packed);
        for part in 0..V::BYTES / PART {
            out[found % (STRIDE / 2)..][..8].copy_from_slice(&packed[PART * part..][..8]);
            found += u16::from_le_bytes(masks[part]).count_ones() as usize;
        }
    }
}
