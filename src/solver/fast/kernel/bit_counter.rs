//! Counts the bits that are set in many planes.
//!
//! Counting one plane's bits takes a dozen instructions, and adding it to others as a plane takes five.
//! So each lane keeps a count of its own, in binary across four planes, and only what that carries
//! past 15 is really counted. This is known as the Harley-Seal method.

use super::super::simd::Vector;
use super::transpose::BATCH;

/// A count of bits.
pub struct BitCounter<V> {
    /// Each lane's count, from its lowest binary digit up.
    digits: [V; BATCH.ilog2() as usize],
    /// What those have carried out, each worth a whole [`BATCH`].
    carries: u64,
}

impl<V: Vector> BitCounter<V> {
    /// None so far.
    #[inline(always)]
    pub fn new(cpu: V::Cpu) -> Self {
        Self { digits: [V::splat(cpu, 0); _], carries: 0 }
    }

    /// Counts a batch of planes. Each digit takes them in pairs, and hands on half as many carries.
    #[inline(always)]
    pub fn add(&mut self, planes: &[V; BATCH]) {
        let mut planes = *planes;
        for (place, digit) in self.digits.iter_mut().enumerate() {
            for pair in 0..BATCH >> (place + 1) {
                let (a, b) = (planes[2 * pair], planes[2 * pair + 1]);
                (*digit, planes[pair]) = (a ^ b ^ *digit, a & b | (a ^ b) & *digit);
            }
        }
        self.carries += u64::from(planes[0].count_ones());
    }

    /// The count.
    #[inline(always)]
    pub fn total(&self) -> u64 {
        let mut total = self.carries;
        for digit in self.digits.iter().rev() {
            total = 2 * total + u64::from(digit.count_ones());
        }
        total
    }
}
