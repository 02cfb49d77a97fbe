//! The instruction sets that the fast path has code for, chosen at run time.

use std::fmt;

/// Proof that the CPU has AVX2.
#[cfg(target_arch = "x86_64")]
#[derive(Clone, Copy, Debug)]
pub struct Avx2(());

/// An instruction set that this CPU has.
#[derive(Clone, Copy, Debug)]
pub enum Backend {
    /// Plain integer code.
    Portable,
    /// 256-bit vectors.
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
}

impl Backend {
    /// Every back end that can run here, the fastest first.
    pub fn available() -> impl Iterator<Item = Self> {
        #[cfg(target_arch = "x86_64")]
        let vector = is_x86_feature_detected!("avx2").then_some(Self::Avx2(Avx2(())));
        #[cfg(not(target_arch = "x86_64"))]
        let vector = None;
        vector.into_iter().chain([Self::Portable])
    }

    /// The fastest back end that can run here.
    pub fn best() -> Self {
        Self::available().next().unwrap_or(Self::Portable)
    }
}

impl fmt::Display for Backend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Portable => "portable",
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(_) => "AVX2",
        })
    }
}
