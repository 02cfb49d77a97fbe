//! For tests: a vector as wide as AVX-512's, made of four portable ones. So the scanner and the kernel
//! are tested at that width on CPUs that lack it.

#![allow(unsafe_code, reason = "the promise that `Vector` asks for")]

use std::array;

use super::portable::Portable;
use super::{MAX_BYTES, PART, Vector, operators};

/// The parts, from the lowest up.
#[derive(Clone, Copy)]
pub struct Wide([Portable; MAX_BYTES / PART]);

macro_rules! apply {
    ($function:expr, $one:expr, $other:expr) => {
        Self(array::from_fn(|at| $function($one.0[at], $other.0[at])))
    };
}

operators!(Wide, std::ops::BitAnd::bitand, std::ops::BitOr::bitor, std::ops::BitXor::bitxor);

// SAFETY: `from_parts` asks for each of its parts once, and for no other.
unsafe impl Vector for Wide {
    type Cpu = ();
    const BYTES: usize = MAX_BYTES;

    fn from_parts((): (), part: impl Fn(usize) -> [u8; PART]) -> Self {
        Self(array::from_fn(|at| Portable::repeat((), part(at))))
    }

    fn store(self, bytes: &mut [u8]) {
        self.0.iter().enumerate().for_each(|(at, part)| part.store(&mut bytes[PART * at..]));
    }

    fn without(self, other: Self) -> Self {
        apply!(Portable::without, self, other)
    }

    fn shift_left<const BITS: i32>(self) -> Self {
        Self(self.0.map(Portable::shift_left::<BITS>))
    }

    fn shift_right<const BITS: i32>(self) -> Self {
        Self(self.0.map(Portable::shift_right::<BITS>))
    }

    fn add(self, other: Self) -> Self {
        apply!(Portable::add, self, other)
    }

    fn min(self, other: Self) -> Self {
        apply!(Portable::min, self, other)
    }

    fn equal_bits(self, other: Self) -> u64 {
        (0..self.0.len()).map(|at| self.0[at].equal_bits(other.0[at]) << (PART * at)).sum()
    }

    fn any(self) -> bool {
        self.0.into_iter().any(Portable::any)
    }

    fn shuffle(self, places: Self) -> Self {
        apply!(Portable::shuffle, self, places)
    }

    fn zip<const UNIT: usize>(self, other: Self) -> (Self, Self) {
        let halves = array::from_fn(|at| self.0[at].zip::<UNIT>(other.0[at]));
        (Self(halves.map(|(low, _)| low)), Self(halves.map(|(_, high)| high)))
    }
}
