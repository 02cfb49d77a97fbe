//! A vector of bytes, on each instruction set. The scanners and the kernel are written once, over
//! [`Vector`], and a [`Backend`] is chosen at run time.
//!
//! The layer is our own because the kernel lives on shuffles that stay within 128 bits. Portable
//! SIMD crates offer whole-vector ones, each of which is three instructions on AVX2.

#[cfg(all(target_arch = "aarch64", target_endian = "little"))]
mod neon;
mod portable;
#[cfg(test)]
mod wide;
#[cfg(target_arch = "x86_64")]
mod x86;

use std::ops::{BitAnd, BitOr, BitXor};
use std::sync::OnceLock;
use std::{env, fmt};

/// The bytes in a part of a vector. No shuffle crosses from one part into another.
pub const PART: usize = 16;
/// The bytes in the widest vector.
pub const MAX_BYTES: usize = 64;

/// One register. Making one takes a `Cpu`, so having one proves that the CPU has its instructions.
///
/// The methods are fast only when inlined into a [`Task`]. So is any function that calls them.
///
/// # Safety
///
/// [`Self::from_parts`] must ask only for parts below `BYTES / PART`. The kernel's loads rely on it.
#[allow(unsafe_code, reason = "SIMD")]
pub unsafe trait Vector:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self>
{
    /// Proof that the CPU has the instructions.
    type Cpu: Copy;
    /// Its size: a multiple of [`PART`].
    const BYTES: usize;

    /// The vector with these parts, which are numbered from 0.
    fn from_parts(cpu: Self::Cpu, part: impl Fn(usize) -> [u8; PART]) -> Self;
    /// Writes it at the start of `bytes`.
    fn store(self, bytes: &mut [u8]);
    /// This and not `other`.
    fn without(self, other: Self) -> Self;
    /// Shifts each little-endian pair of bytes left, towards its high bit.
    fn shift_left<const BITS: i32>(self) -> Self;
    /// Shifts each little-endian pair of bytes right.
    fn shift_right<const BITS: i32>(self) -> Self;
    /// Adds bytes, with wrapping.
    fn add(self, other: Self) -> Self;
    /// The lesser of each two bytes.
    fn min(self, other: Self) -> Self;
    /// A bit for each byte, set where the two are equal.
    fn equal_bits(self, other: Self) -> u64;
    /// Whether any bit is set.
    fn any(self) -> bool;
    /// The bytes of each part at `places`, which are all below [`PART`].
    fn shuffle(self, places: Self) -> Self;
    /// Interleaves each part with that of `other`, `UNIT` bytes at a time: first the low halves,
    /// then the high. `UNIT` is 1, 2, 4 or 8.
    fn zip<const UNIT: usize>(self, other: Self) -> (Self, Self);

    /// Asks for some bytes to be brought into the cache. Any address will do.
    #[inline(always)]
    fn prefetch(_start: *const u8, _bytes: usize) {}

    /// The same in every part.
    #[inline(always)]
    fn repeat(cpu: Self::Cpu, part: [u8; PART]) -> Self {
        Self::from_parts(cpu, |_| part)
    }

    /// The same byte throughout.
    #[inline(always)]
    fn splat(cpu: Self::Cpu, byte: u8) -> Self {
        Self::repeat(cpu, [byte; PART])
    }

    /// The vector at the start of `bytes`.
    #[inline(always)]
    fn load(cpu: Self::Cpu, bytes: &[u8]) -> Self {
        let parts = bytes[..Self::BYTES].as_chunks().0;
        Self::from_parts(cpu, |part| parts[part])
    }

    /// How many bits are set.
    #[inline(always)]
    fn count_ones(self) -> u32 {
        let (mut bytes, mut ones) = ([0; MAX_BYTES], 0);
        self.store(&mut bytes);
        for &word in bytes[..Self::BYTES].as_chunks().0 {
            ones += u64::from_ne_bytes(word).count_ones();
        }
        ones
    }
}

/// Work on vectors of any kind. Its `run` must be `#[inline(always)]`, so that it is compiled
/// with each back end's instructions.
pub trait Task {
    /// Its result.
    type Output;

    /// Does the work.
    fn run<V: Vector>(self, cpu: V::Cpu) -> Self::Output;
}

/// An instruction set that this CPU has.
#[derive(Clone, Copy, Debug)]
pub enum Backend {
    /// Plain integer code.
    Portable,
    /// The same, as wide as AVX-512.
    #[cfg(test)]
    Wide,
    /// 128-bit vectors on x86-64.
    #[cfg(target_arch = "x86_64")]
    Sse(x86::HasSse),
    /// 256-bit vectors on x86-64.
    #[cfg(target_arch = "x86_64")]
    Avx2(x86::HasAvx2),
    /// 512-bit vectors on x86-64.
    #[cfg(target_arch = "x86_64")]
    Avx512(x86::HasAvx512),
    /// 128-bit vectors on arm64.
    #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
    Neon(neon::HasNeon),
}

impl Backend {
    /// Every back end that can run here, the widest first.
    pub fn available() -> impl Iterator<Item = Self> {
        let all = [
            #[cfg(target_arch = "x86_64")]
            x86::HasAvx512::detect().map(Self::Avx512),
            #[cfg(target_arch = "x86_64")]
            x86::HasAvx2::detect().map(Self::Avx2),
            #[cfg(target_arch = "x86_64")]
            x86::HasSse::detect().map(Self::Sse),
            #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
            neon::HasNeon::detect().map(Self::Neon),
            Some(Self::Portable),
            #[cfg(test)]
            Some(Self::Wide),
        ];
        all.into_iter().flatten()
    }

    /// The widest that `MONOMINO_SIMD` allows. A value that it cannot have is ignored.
    pub fn best() -> Self {
        static BEST: OnceLock<Backend> = OnceLock::new();
        *BEST.get_or_init(|| {
            let most = max_bits().unwrap_or(u32::MAX);
            Self::available().find(|backend| backend.describe().1 <= most).unwrap_or(Self::Portable)
        })
    }

    /// Runs a task with this back end's vectors.
    pub fn run<T: Task>(self, task: T) -> T::Output {
        match self {
            Self::Portable => portable::run(task),
            #[cfg(test)]
            Self::Wide => task.run::<wide::Wide>(()),
            #[cfg(target_arch = "x86_64")]
            Self::Sse(cpu) => cpu.run(task),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(cpu) => cpu.run(task),
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(cpu) => cpu.run(task),
            #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
            Self::Neon(cpu) => cpu.run(task),
        }
    }

    /// The bytes in its vectors.
    pub fn bytes(self) -> usize {
        PART.max(self.describe().1 as usize / 8)
    }

    /// Its name, and the bits in its registers.
    fn describe(self) -> (&'static str, u32) {
        match self {
            Self::Portable => ("portable", 0),
            #[cfg(test)]
            Self::Wide => ("wide portable", 512),
            #[cfg(target_arch = "x86_64")]
            Self::Sse(_) => ("SSE4", 128),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(_) => ("AVX2", 256),
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(_) => ("AVX-512", 512),
            #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
            Self::Neon(_) => ("NEON", 128),
        }
    }
}

impl fmt::Display for Backend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.describe().0)
    }
}

/// The widest vector that `MONOMINO_SIMD` allows, in bits, or `None` if its value is not a width.
pub fn max_bits() -> Option<u32> {
    let Some(value) = env::var_os("MONOMINO_SIMD") else { return Some(u32::MAX) };
    [0, 128, 256, 512].into_iter().find(|bits: &u32| value == *bits.to_string())
}

/// Gives a vector type the three bitwise operators.
macro_rules! operators {
    ($vector:ident, $and:expr, $or:expr, $xor:expr) => {
        operators!(@one $vector, BitAnd, bitand, $and);
        operators!(@one $vector, BitOr, bitor, $or);
        operators!(@one $vector, BitXor, bitxor, $xor);
    };
    (@one $vector:ident, $trait:ident, $method:ident, $function:expr) => {
        impl std::ops::$trait for $vector {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                apply!($function, self, other)
            }
        }
    };
}
use operators;
