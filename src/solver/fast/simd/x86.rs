//! SSE4, AVX2 and AVX-512, whose instructions differ in little but width.

#![allow(unsafe_code, reason = "SIMD")]

use std::arch::x86_64::*;
use std::mem;

use super::{PART, Task, Vector, operators};

macro_rules! apply {
    ($intrinsic:expr, $($vector:expr),+) => {{
        // SAFETY: the operands prove that the CPU has the instruction.
        unsafe { Self($intrinsic($($vector.0),+)) }
    }};
}

macro_rules! backend {
    (
        $vector:ident($register:ty), $cpu:ident, [$($feature:tt),+], $join:expr,
        equal_bits: $equal_bits:expr, any: $any:expr,
        $and:ident $or:ident $xor:ident $andnot:ident $up:ident $down:ident $add:ident
        $min:ident $shuffle:ident
        [$($unit:literal: $low:ident $high:ident),+]
    ) => {
        /// Proof that the CPU has the instructions.
        #[derive(Clone, Copy, Debug)]
        pub struct $cpu(());

        impl $cpu {
            /// Asks the CPU.
            pub fn detect() -> Option<Self> {
                ($(is_x86_feature_detected!($feature))&&+).then_some(Self(()))
            }

            /// Runs a task with these instructions.
            pub fn run<T: Task>(self, task: T) -> T::Output {
                $(#[target_feature(enable = $feature)])+
                fn enabled<T: Task>(cpu: $cpu, task: T) -> T::Output {
                    task.run::<$vector>(cpu)
                }
                // SAFETY: `self` proves that the CPU has them.
                unsafe { enabled(self, task) }
            }
        }

        #[derive(Clone, Copy)]
        struct $vector($register);

        operators!($vector, $and, $or, $xor);

        // SAFETY: `from_parts` asks for each of its parts once, and for no other.
        unsafe impl Vector for $vector {
            type Cpu = $cpu;
            const BYTES: usize = size_of::<Self>();

            #[inline(always)]
            fn from_parts(_: $cpu, part: impl Fn(usize) -> [u8; PART]) -> Self {
                // SAFETY: the CPU has the instructions, the sizes match, and any bits are valid.
                unsafe { Self($join(|at| mem::transmute::<[u8; PART], __m128i>(part(at)))) }
            }

            #[inline(always)]
            fn store(self, bytes: &mut [u8]) {
                // SAFETY: the slice is as large as the write.
                unsafe { bytes[..Self::BYTES].as_mut_ptr().cast::<Self>().write_unaligned(self) }
            }

            #[inline(always)]
            fn prefetch(start: *const u8, bytes: usize) {
                const CACHE_LINE: usize = 64;
                for line in 0..bytes.div_ceil(CACHE_LINE) {
                    let address = start.wrapping_add(line * CACHE_LINE);
                    // SAFETY: every x86-64 CPU has the instruction, and it never faults.
                    unsafe { _mm_prefetch::<_MM_HINT_T0>(address.cast()) }
                }
            }

            #[inline(always)]
            fn without(self, other: Self) -> Self {
                apply!($andnot, other, self)
            }

            // One macro cannot call the shifts by a constant, as their count has another type in
            // AVX-512. So these put the count in a register, and the compiler makes it a constant again.
            #[inline(always)]
            fn shift_left<const BITS: i32>(self) -> Self {
                apply!(|a| $up(a, _mm_cvtsi32_si128(BITS)), self)
            }

            #[inline(always)]
            fn shift_right<const BITS: i32>(self) -> Self {
                apply!(|a| $down(a, _mm_cvtsi32_si128(BITS)), self)
            }

            #[inline(always)]
            fn add(self, other: Self) -> Self {
                apply!($add, self, other)
            }

            #[inline(always)]
            fn min(self, other: Self) -> Self {
                apply!($min, self, other)
            }

            #[inline(always)]
            fn equal_bits(self, other: Self) -> u64 {
                // SAFETY: the operands prove that the CPU has the instructions.
                unsafe { $equal_bits(self.0, other.0) }
            }

            #[inline(always)]
            fn any(self) -> bool {
                // SAFETY: the operand proves that the CPU has the instruction.
                unsafe { $any(self.0) }
            }

            #[inline(always)]
            fn shuffle(self, places: Self) -> Self {
                apply!($shuffle, self, places)
            }

            #[inline(always)]
            fn zip<const UNIT: usize>(self, other: Self) -> (Self, Self) {
                match UNIT {
                    $($unit => (apply!($low, self, other), apply!($high, self, other)),)+
                    _ => unreachable!(),
                }
            }
        }
    };
}

backend!(
    Sse(__m128i), HasSse, ["sse4.1", "popcnt"], one_part,
    equal_bits: |a, b| _mm_movemask_epi8(_mm_cmpeq_epi8(a, b)) as u32 as u64,
    any: |a| _mm_testz_si128(a, a) == 0,
    _mm_and_si128 _mm_or_si128 _mm_xor_si128 _mm_andnot_si128 _mm_sll_epi16 _mm_srl_epi16
    _mm_add_epi8 _mm_min_epu8 _mm_shuffle_epi8
    [
        1: _mm_unpacklo_epi8 _mm_unpackhi_epi8,
        2: _mm_unpacklo_epi16 _mm_unpackhi_epi16,
        4: _mm_unpacklo_epi32 _mm_unpackhi_epi32,
        8: _mm_unpacklo_epi64 _mm_unpackhi_epi64
    ]
);

backend!(
    Avx2(__m256i), HasAvx2, ["avx2", "bmi1", "popcnt"], two_parts,
    equal_bits: |a, b| _mm256_movemask_epi8(_mm256_cmpeq_epi8(a, b)) as u32 as u64,
    any: |a| _mm256_testz_si256(a, a) == 0,
    _mm256_and_si256 _mm256_or_si256 _mm256_xor_si256 _mm256_andnot_si256 _mm256_sll_epi16
    _mm256_srl_epi16 _mm256_add_epi8 _mm256_min_epu8 _mm256_shuffle_epi8
    [
        1: _mm256_unpacklo_epi8 _mm256_unpackhi_epi8,
        2: _mm256_unpacklo_epi16 _mm256_unpackhi_epi16,
        4: _mm256_unpacklo_epi32 _mm256_unpackhi_epi32,
        8: _mm256_unpacklo_epi64 _mm256_unpackhi_epi64
    ]
);

// VBMI2 is not used. It rules out the first CPUs with AVX-512, which lower their clock for it.
backend!(
    Avx512(__m512i), HasAvx512, ["avx512bw", "avx512vbmi2", "bmi1", "popcnt"], four_parts,
    equal_bits: _mm512_cmpeq_epi8_mask,
    any: |a| _mm512_test_epi64_mask(a, a) != 0,
    _mm512_and_si512 _mm512_or_si512 _mm512_xor_si512 _mm512_andnot_si512 _mm512_sll_epi16
    _mm512_srl_epi16 _mm512_add_epi8 _mm512_min_epu8 _mm512_shuffle_epi8
    [
        1: _mm512_unpacklo_epi8 _mm512_unpackhi_epi8,
        2: _mm512_unpacklo_epi16 _mm512_unpackhi_epi16,
        4: _mm512_unpacklo_epi32 _mm512_unpackhi_epi32,
        8: _mm512_unpacklo_epi64 _mm512_unpackhi_epi64
    ]
);

#[inline(always)]
fn one_part(part: impl Fn(usize) -> __m128i) -> __m128i {
    part(0)
}

/// # Safety
///
/// The CPU must have AVX.
#[inline(always)]
unsafe fn two_parts(part: impl Fn(usize) -> __m128i) -> __m256i {
    // SAFETY: the caller says so.
    unsafe { _mm256_setr_m128i(part(0), part(1)) }
}

/// # Safety
///
/// The CPU must have AVX-512.
#[inline(always)]
unsafe fn four_parts(part: impl Fn(usize) -> __m128i) -> __m512i {
    // SAFETY: the caller says so.
    unsafe {
        let (low, high) = (two_parts(&part), two_parts(|at| part(at + 2)));
        _mm512_inserti64x4::<1>(_mm512_castsi256_si512(low), high)
    }
}
