//! The 256 bits of an AVX2 register, behind safe operators.

#![allow(unsafe_code, reason = "SIMD")]

use std::arch::x86_64::*;
use std::mem;
use std::ops::{BitAnd, BitOr, BitXor, Not};

use crate::model::Move;
use crate::solver::fast::cpu::Avx2;

/// The games in a [`Plane`], two lanes each.
pub const GAMES: usize = 128;
/// The blocks in half a register, as the scanner writes them.
pub const BATCH: usize = 8;

/// One yes or no for each of 256 lanes. Its bytes alternate: eight green lanes, eight blue.
///
/// Making one takes an [`Avx2`], so having one proves that the CPU has AVX2. The methods are
/// fast only when inlined into a function that enables it.
#[derive(Clone, Copy)]
pub struct Plane(__m256i);

/// [`GAMES`] evenly spaced stretches, of at least a batch each. They may overlap.
#[derive(Clone, Copy)]
pub struct Stretches<'a> {
    moves: &'a [[Move; 2]],
    stride: usize,
}

impl<'a> Stretches<'a> {
    /// Stretches that start `stride` blocks apart. Panics if the last is too short.
    #[inline(always)]
    pub fn new(moves: &'a [[Move; 2]], stride: usize) -> Self {
        assert!(stride.saturating_mul(GAMES - 1).saturating_add(BATCH) <= moves.len());
        Self { moves, stride }
    }
}

macro_rules! apply {
    ($intrinsic:ident $(::<$bits:ident>)? ($($plane:expr),+)) => {{
        // SAFETY: the operands prove that the CPU has AVX2.
        unsafe { Plane($intrinsic $(::<$bits>)? ($($plane.0),+)) }
    }};
}

impl Plane {
    /// The same byte throughout.
    #[inline(always)]
    pub fn splat(_: Avx2, byte: u8) -> Self {
        // SAFETY: the sizes match, and any bits are a valid vector.
        Self(unsafe { mem::transmute::<[u8; 32], __m256i>([byte; 32]) })
    }

    /// The same answer in all green lanes, and the same in all blue.
    pub fn of_sides(_: Avx2, sides: [bool; 2]) -> Self {
        let pair = sides.map(|yes| if yes { 0xFF } else { 0 });
        // SAFETY: the sizes match, and any bits are a valid vector.
        Self(unsafe { mem::transmute::<[[u8; 2]; 16], __m256i>([pair; 16]) })
    }

    /// The first batch of a stretch, and of its twin in the second half of the games.
    #[inline(always)]
    pub fn load(_: Avx2, stretches: Stretches, stretch: usize) -> Self {
        let at = |stretch: usize| {
            stretches.moves.as_ptr().wrapping_add(stretch * stretches.stride).cast()
        };
        let low = stretch % (GAMES / 2);
        // SAFETY: the CPU has AVX2; each of the `GAMES` stretches has a batch; and a batch is
        // 16 moves, each a transparent byte. Checking each load makes the kernel a tenth slower.
        Self(unsafe { _mm256_loadu2_m128i(at(low + GAMES / 2), at(low)) })
    }

    /// The green lanes and the blue, with a bit for each game.
    #[inline(always)]
    pub fn sides(self) -> [u128; 2] {
        // SAFETY: the sizes match, and any bits are valid bytes.
        let pairs = unsafe { mem::transmute::<__m256i, [[u8; 2]; 16]>(self.0) };
        [0, 1].map(|side| u128::from_le_bytes(pairs.map(|pair| pair[side])))
    }

    /// How many lanes say yes.
    #[inline(always)]
    pub fn count(self) -> u32 {
        // SAFETY: the sizes match, and any bits are valid words.
        let [a, b, c, d] = unsafe { mem::transmute::<__m256i, [u64; 4]>(self.0) };
        a.count_ones() + b.count_ones() + c.count_ones() + d.count_ones()
    }

    /// Whether any lane says yes.
    #[inline(always)]
    pub fn any(self) -> bool {
        // SAFETY: the operand proves that the CPU has AVX2.
        unsafe { _mm256_testz_si256(self.0, self.0) == 0 }
    }

    /// This and not `other`.
    #[inline(always)]
    pub fn without(self, other: Self) -> Self {
        apply!(_mm256_andnot_si256(other, self))
    }

    /// Shifts each pair of bytes up.
    #[inline(always)]
    pub fn up<const BITS: i32>(self) -> Self {
        apply!(_mm256_slli_epi16::<BITS>(self))
    }

    /// Shifts each pair of bytes down.
    #[inline(always)]
    pub fn down<const BITS: i32>(self) -> Self {
        apply!(_mm256_srli_epi16::<BITS>(self))
    }

    /// Interleaves the pairs of bytes in each half with those of `other`: first the low four of
    /// each, then the high four.
    #[inline(always)]
    pub fn zip_pairs(self, other: Self) -> (Self, Self) {
        (apply!(_mm256_unpacklo_epi16(self, other)), apply!(_mm256_unpackhi_epi16(self, other)))
    }
}

impl Not for Plane {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ apply!(_mm256_cmpeq_epi8(self, self))
    }
}

macro_rules! operator {
    ($trait:ident, $method:ident, $intrinsic:ident) => {
        impl $trait for Plane {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                apply!($intrinsic(self, other))
            }
        }
    };
}

operator!(BitAnd, bitand, _mm256_and_si256);
operator!(BitOr, bitor, _mm256_or_si256);
operator!(BitXor, bitxor, _mm256_xor_si256);
