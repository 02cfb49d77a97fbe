//! Sorts 64 bytes at a time into masks, with a bit for each byte. The first byte is the lowest bit.
//!
//! ```text
//! text        2 _ 1 _ 0 _ # _ 7 \n 3
//! digits      1 . 1 . 1 . . . . .  1
//! line ends   . . . . . . . . . 1  .
//! comment     . . . . . . 1 1 1 .  .
//! ```

use std::mem;

use super::super::simd::{PART, Vector};
use crate::input::{NO_BREAK_SPACE, is_ascii_separator};

/// The bytes that a mask covers.
pub const STRIDE: usize = 64;

/// A separator or line end for each low half of a byte, so that one shuffle can look a byte up.
/// That leaves out only the vertical tab and the form feed, which share theirs with `;` and `,`.
const BLANKS: [u8; PART] = {
    let mut blanks = [b' '; PART];
    let mut byte = 0;
    while byte < 0x80 {
        if is_ascii_separator(byte) || byte == b'\r' || byte == b'\n' {
            blanks[byte as usize % PART] = byte;
        }
        byte += 1;
    }
    blanks
};

/// What each of [`STRIDE`] bytes is.
#[derive(Clone, Copy, Default)]
pub struct Masks {
    /// The digits from 0 to 3, outside any comment.
    pub digits: u64,
    /// The first byte of each line's end.
    pub line_ends: u64,
    /// What the scanner cannot read: any other text, or a second digit in a number.
    pub faults: u64,
}

/// Sorts one stride after another, and knows what the last one ended in.
#[derive(Default)]
pub struct Sorter {
    digit: Follower,
    cr: Follower,
    comments: Runs,
    in_comment: Follower,
    first_slash: Follower,
    space_lead: Follower,
    /// Whether there has been a comment.
    pub has_met_comment: bool,
}

impl Sorter {
    /// The masks of the next stride.
    #[inline(always)]
    pub fn sort<V: Vector>(&mut self, cpu: V::Cpu, bytes: &[u8; STRIDE]) -> Masks {
        let mut digits = matching::<V>(cpu, bytes, !3, b'0');
        let mut other = !(digits | blanks::<V>(cpu, bytes));
        let cr = equal_to::<V>(cpu, bytes, b'\r');
        let line_ends = cr | equal_to::<V>(cpu, bytes, b'\n') & !self.cr.after(cr);

        // Most text has neither comments nor no-break spaces, and is spared the search for them.
        if other != 0 || self.in_comment.is_due() || self.space_lead.is_due() {
            let (hash, slash) = (equal_to::<V>(cpu, bytes, b'#'), equal_to::<V>(cpu, bytes, b'/'));
            let comment = self.comments.between(hash | slash, line_ends) & !line_ends;
            let first_slash = slash & !self.in_comment.after(comment);
            let lone_slash = self.first_slash.after(first_slash) & !slash;
            // The parser may take a control character for binary data, even in a comment.
            let control = matching::<V>(cpu, bytes, !0x1F, 0) & other;

            let lead = equal_to::<V>(cpu, bytes, NO_BREAK_SPACE[0]) & !comment;
            let space = equal_to::<V>(cpu, bytes, NO_BREAK_SPACE[1]);
            let not_a_space = self.space_lead.after(lead) & !space;

            digits &= !comment;
            other = other & !(comment | lead | space) | control | lone_slash | not_a_space;
            self.has_met_comment |= comment != 0;
        }
        Masks { digits, line_ends, faults: other | digits & self.digit.after(digits) }
    }
}

/// The bytes that are in [`BLANKS`].
#[inline(always)]
fn blanks<V: Vector>(cpu: V::Cpu, bytes: &[u8; STRIDE]) -> u64 {
    let mut mask = 0;
    for start in (0..STRIDE).step_by(V::BYTES) {
        let bytes = V::load(cpu, &bytes[start..]);
        let looked_up = V::repeat(cpu, BLANKS).shuffle(bytes & V::splat(cpu, 0xF));
        mask |= looked_up.equal_bits(bytes) << start;
    }
    mask
}

/// The bytes whose `bits` have this `value`.
#[inline(always)]
fn matching<V: Vector>(cpu: V::Cpu, bytes: &[u8; STRIDE], bits: u8, value: u8) -> u64 {
    let mut mask = 0;
    for start in (0..STRIDE).step_by(V::BYTES) {
        let kept = V::load(cpu, &bytes[start..]) & V::splat(cpu, bits);
        mask |= kept.equal_bits(V::splat(cpu, value)) << start;
    }
    mask
}

#[inline(always)]
fn equal_to<V: Vector>(cpu: V::Cpu, bytes: &[u8; STRIDE], value: u8) -> u64 {
    matching::<V>(cpu, bytes, 0xFF, value)
}

/// Finds the bytes that follow those of some kind, also from one stride into the next.
#[derive(Default)]
struct Follower {
    last_bit: u64,
}

impl Follower {
    /// The bytes that follow one in `mask`.
    #[inline(always)]
    fn after(&mut self, mask: u64) -> u64 {
        mask << 1 | mem::replace(&mut self.last_bit, mask >> 63)
    }

    /// Whether the last stride ended in a byte of the kind.
    #[inline(always)]
    fn is_due(&self) -> bool {
        self.last_bit != 0
    }
}

/// Finds runs of bytes, which may go on from one stride into the next.
#[derive(Default)]
pub struct Runs {
    is_open: bool,
}

impl Runs {
    /// The bytes from each of `starts` up to the next of `stops`, with that one.
    ///
    /// All bytes but the stops are ones in `!stops`. So adding a start carries as far as its stop,
    /// and changes each bit on the way.
    #[inline(always)]
    pub fn between(&mut self, starts: u64, stops: u64) -> u64 {
        let (sum, carry) = (!stops).overflowing_add(starts);
        let (sum, more) = sum.overflowing_add(self.is_open.into());
        self.is_open = carry | more;
        sum ^ !stops | starts
    }
}
