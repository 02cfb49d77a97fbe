//! NEON, on arm64.

#![allow(unsafe_code, reason = "SIMD")]

use std::arch::aarch64::*;
use std::arch::is_aarch64_feature_detected;

use super::{PART, Task, Vector, operators};

macro_rules! apply {
    ($intrinsic:expr, $($vector:expr),+) => {{
        // SAFETY: the operands prove that the CPU has NEON.
        unsafe { Self($intrinsic($($vector.0),+)) }
    }};
}

/// The same, for an intrinsic on wider units.
macro_rules! widely {
    ($to:ident $from:ident, $intrinsic:expr, $($vector:expr),+) => {{
        // SAFETY: the operands prove that the CPU has NEON.
        unsafe { Self($from($intrinsic($($to($vector.0)),+))) }
    }};
}

/// Proof that the CPU has NEON.
#[derive(Clone, Copy, Debug)]
pub struct HasNeon(());

impl HasNeon {
    /// Asks the CPU.
    pub fn detect() -> Option<Self> {
        is_aarch64_feature_detected!("neon").then_some(Self(()))
    }

    /// Runs a task with NEON.
    pub fn run<T: Task>(self, task: T) -> T::Output {
        #[target_feature(enable = "neon")]
        fn enabled<T: Task>(cpu: HasNeon, task: T) -> T::Output {
            task.run::<Neon>(cpu)
        }
        // SAFETY: `self` proves that the CPU has it.
        unsafe { enabled(self, task) }
    }
}

#[derive(Clone, Copy)]
struct Neon(uint8x16_t);

operators!(Neon, vandq_u8, vorrq_u8, veorq_u8);

// SAFETY: `from_parts` asks for each of its parts once, and for no other.
unsafe impl Vector for Neon {
    type Cpu = HasNeon;
    const BYTES: usize = PART;

    #[inline(always)]
    fn from_parts(_: HasNeon, part: impl Fn(usize) -> [u8; PART]) -> Self {
        // SAFETY: the CPU has NEON, and the array is as large as the load.
        unsafe { Self(vld1q_u8(part(0).as_ptr())) }
    }

    #[inline(always)]
    fn store(self, bytes: &mut [u8]) {
        // SAFETY: the CPU has NEON, and the slice is as large as the write.
        unsafe { vst1q_u8(bytes[..PART].as_mut_ptr(), self.0) }
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        apply!(vbicq_u8, self, other)
    }

    #[inline(always)]
    fn shift_left<const BITS: i32>(self) -> Self {
        widely!(vreinterpretq_u16_u8 vreinterpretq_u8_u16, vshlq_n_u16::<BITS>, self)
    }

    #[inline(always)]
    fn shift_right<const BITS: i32>(self) -> Self {
        widely!(vreinterpretq_u16_u8 vreinterpretq_u8_u16, vshrq_n_u16::<BITS>, self)
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        apply!(vaddq_u8, self, other)
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        apply!(vminq_u8, self, other)
    }

    #[inline(always)]
    fn equal_bits(self, other: Self) -> u64 {
        // Each equal byte keeps a bit of its own, and each half is summed.
        let weights = Self::repeat(HasNeon(()), std::array::from_fn(|at| 1 << (at % 8)));
        let Self(bits) = apply!(vceqq_u8, self, other) & weights;
        // SAFETY: the operands prove that the CPU has NEON.
        let halves = unsafe { [vaddv_u8(vget_low_u8(bits)), vaddv_u8(vget_high_u8(bits))] };
        u16::from_le_bytes(halves).into()
    }

    #[inline(always)]
    fn any(self) -> bool {
        // SAFETY: the operand proves that the CPU has NEON.
        unsafe { vmaxvq_u32(vreinterpretq_u32_u8(self.0)) != 0 }
    }

    #[inline(always)]
    fn shuffle(self, places: Self) -> Self {
        apply!(vqtbl1q_u8, self, places)
    }

    #[inline(always)]
    fn zip<const UNIT: usize>(self, other: Self) -> (Self, Self) {
        macro_rules! both {
            ($to:ident $from:ident, $low:ident $high:ident) => {
                (widely!($to $from, $low, self, other), widely!($to $from, $high, self, other))
            };
        }
        match UNIT {
            1 => (apply!(vzip1q_u8, self, other), apply!(vzip2q_u8, self, other)),
            2 => both!(vreinterpretq_u16_u8 vreinterpretq_u8_u16, vzip1q_u16 vzip2q_u16),
            4 => both!(vreinterpretq_u32_u8 vreinterpretq_u8_u32, vzip1q_u32 vzip2q_u32),
            _ => both!(vreinterpretq_u64_u8 vreinterpretq_u8_u64, vzip1q_u64 vzip2q_u64),
        }
    }

    #[inline(always)]
    fn count_ones(self) -> u32 {
        // SAFETY: the operand proves that the CPU has NEON.
        unsafe { vaddvq_u8(vcntq_u8(self.0)).into() }
    }
}
