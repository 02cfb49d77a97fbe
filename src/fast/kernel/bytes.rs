//! Sixty-four bytes in two AVX2 registers, behind safe operators.
//!
//! Two, because each step of a game waits for the last, and a second register fills the wait.

#![allow(unsafe_code, reason = "SIMD")]

use std::arch::x86_64::*;
use std::mem;
use std::ops::{Add, BitAnd, BitOr, BitXor, Sub};

use crate::fast::cpu::Avx2;
use crate::model::Move;

/// The bytes in a [`Bytes`].
pub const WIDTH: usize = 64;
/// The blocks in a quarter of one.
pub const BATCH: usize = 8;

/// A byte for each of 64 lanes. A mask is 0xFF in the lanes where it holds, and 0 elsewhere.
///
/// Making one takes an [`Avx2`], so having one proves that the CPU has AVX2. The methods are
/// fast only when inlined into a function that enables it.
#[derive(Clone, Copy)]
pub struct Bytes([__m256i; 2]);

/// Applies an intrinsic to the low registers of some `Bytes`, and again to the high.
macro_rules! each {
    ($intrinsic:ident($($bytes:expr),+)) => {{
        // SAFETY: the operands prove that the CPU has AVX2.
        unsafe { Bytes([$intrinsic($($bytes.0[0]),+), $intrinsic($($bytes.0[1]),+)]) }
    }};
}

impl Bytes {
    /// The same 16 bytes in every quarter, as [`Self::look_up`] wants its table.
    #[inline(always)]
    pub fn repeat(_: Avx2, quarter: [u8; 16]) -> Self {
        // SAFETY: the sizes match, and any bits are a valid vector.
        Self(unsafe { mem::transmute::<[[u8; 16]; 4], [__m256i; 2]>([quarter; 4]) })
    }

    /// The same byte in every lane.
    #[inline(always)]
    pub fn splat(cpu: Avx2, byte: u8) -> Self {
        Self::repeat(cpu, [byte; 16])
    }

    /// A batch of moves in each quarter, as their indices.
    #[inline(always)]
    pub fn load(_: Avx2, batches: [&[[Move; 2]; BATCH]; 4]) -> Self {
        let at = |quarter: usize| batches[quarter].as_ptr().cast();
        // SAFETY: the CPU has AVX2, and a batch is 16 moves, each a transparent byte.
        Self(unsafe { [_mm256_loadu2_m128i(at(1), at(0)), _mm256_loadu2_m128i(at(3), at(2))] })
    }

    /// The byte of each lane.
    #[inline(always)]
    pub fn to_array(self) -> [u8; WIDTH] {
        // SAFETY: the sizes match, and any bits are valid bytes.
        unsafe { mem::transmute(self.0) }
    }

    /// The entries of a table, chosen by the low four bits of each index below 128.
    #[inline(always)]
    pub fn look_up(self, indices: Self) -> Self {
        each!(_mm256_shuffle_epi8(self, indices))
    }

    /// The mask of the lanes in which both are equal.
    #[inline(always)]
    pub fn equals(self, other: Self) -> Self {
        each!(_mm256_cmpeq_epi8(self, other))
    }

    /// The mask of the lanes in which this is the greater, both being below 128.
    #[inline(always)]
    pub fn exceeds(self, other: Self) -> Self {
        each!(_mm256_cmpgt_epi8(self, other))
    }

    /// This, less the bits of `other`.
    #[inline(always)]
    pub fn without(self, other: Self) -> Self {
        each!(_mm256_andnot_si256(other, self))
    }

    /// `yes` where this mask holds, and `no` elsewhere.
    #[inline(always)]
    pub fn select(self, yes: Self, no: Self) -> Self {
        each!(_mm256_blendv_epi8(no, yes, self))
    }

    /// Each pair of bytes, as a `u16`, times that of `other`, over 2^16.
    #[inline(always)]
    pub fn scale_pairs(self, other: Self) -> Self {
        each!(_mm256_mulhi_epu16(self, other))
    }

    /// Interleaves the pairs of bytes in each quarter with those of `other`: first the low
    /// four of each, then the high four.
    #[inline(always)]
    pub fn zip_pairs(self, other: Self) -> (Self, Self) {
        (each!(_mm256_unpacklo_epi16(self, other)), each!(_mm256_unpackhi_epi16(self, other)))
    }

    /// The sum of all the bytes.
    #[inline(always)]
    pub fn sum(self) -> u64 {
        self.to_array().iter().map(|&byte| u32::from(byte)).sum::<u32>().into()
    }
}

macro_rules! operator {
    ($trait:ident, $method:ident, $intrinsic:ident) => {
        impl $trait for Bytes {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                each!($intrinsic(self, other))
            }
        }
    };
}

operator!(Add, add, _mm256_add_epi8);
operator!(Sub, sub, _mm256_sub_epi8);
operator!(BitAnd, bitand, _mm256_and_si256);
operator!(BitOr, bitor, _mm256_or_si256);
operator!(BitXor, bitxor, _mm256_xor_si256);
