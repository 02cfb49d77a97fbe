//! A vector in plain integer code, for any CPU. It is also the plainest statement of each operation.

#![allow(unsafe_code, reason = "the promise that `Vector` asks for")]

use super::{PART, Task, Vector, operators};

macro_rules! apply {
    ($function:expr, $one:expr, $other:expr) => {
        Self($function($one.0, $other.0))
    };
}

/// Runs a task.
pub fn run<T: Task>(task: T) -> T::Output {
    task.run::<Portable>(())
}

/// The bytes, from the lowest up.
#[derive(Clone, Copy)]
pub struct Portable(u128);

/// The lowest bit of each pair of bytes.
const PAIRS: u128 = u128::MAX / 0xFFFF;

operators!(Portable, std::ops::BitAnd::bitand, std::ops::BitOr::bitor, std::ops::BitXor::bitxor);

impl Portable {
    #[inline(always)]
    fn each(self, other: Self, byte: impl Fn(usize, &[u8; PART], &[u8; PART]) -> u8) -> Self {
        let (one, other) = (self.0.to_le_bytes(), other.0.to_le_bytes());
        // Not `array::from_fn`, which is left as a call here, and doubles the time.
        let mut bytes = [0; PART];
        for (at, slot) in bytes.iter_mut().enumerate() {
            *slot = byte(at, &one, &other);
        }
        Self(u128::from_le_bytes(bytes))
    }
}

// SAFETY: `from_parts` asks for each of its parts once, and for no other.
unsafe impl Vector for Portable {
    type Cpu = ();
    const BYTES: usize = PART;

    #[inline(always)]
    fn from_parts((): (), part: impl Fn(usize) -> [u8; PART]) -> Self {
        Self(u128::from_le_bytes(part(0)))
    }

    #[inline(always)]
    fn store(self, bytes: &mut [u8]) {
        bytes[..PART].copy_from_slice(&self.0.to_le_bytes());
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    #[inline(always)]
    fn shift_left<const BITS: i32>(self) -> Self {
        Self((self.0 & (PAIRS * (0xFFFF >> BITS))) << BITS)
    }

    #[inline(always)]
    fn shift_right<const BITS: i32>(self) -> Self {
        Self(self.0 >> BITS & (PAIRS * (0xFFFF >> BITS)))
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        self.each(other, |at, one, other| one[at].wrapping_add(other[at]))
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        self.each(other, |at, one, other| one[at].min(other[at]))
    }

    #[inline(always)]
    fn equal_bits(self, other: Self) -> u64 {
        let differences = (self.0 ^ other.0).to_le_bytes();
        (0..PART).map(|at| u64::from(differences[at] == 0) << at).sum()
    }

    #[inline(always)]
    fn any(self) -> bool {
        self.0 != 0
    }

    #[inline(always)]
    fn shuffle(self, places: Self) -> Self {
        self.each(places, |at, bytes, places| bytes[usize::from(places[at]) % PART])
    }

    #[inline(always)]
    fn zip<const UNIT: usize>(self, other: Self) -> (Self, Self) {
        let half = |start: usize| {
            self.each(other, |at, one, other| {
                [one, other][at / UNIT % 2][start + at / (2 * UNIT) * UNIT + at % UNIT]
            })
        };
        (half(0), half(PART / 2))
    }
}
