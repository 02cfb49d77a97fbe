//! From moves in the order of the input to planes, with a game for each stretch.
//!
//! A load gives many blocks of one stretch, and the kernel wants one block of every stretch, with
//! each bit of its moves in a plane of its own. So this transposes twice. First the bits, among four
//! stretches `a` to `d`, in each half of a byte:
//!
//! ```text
//! stretch a   a3 a2 a1 a0            bit 0   d0 c0 b0 a0
//! stretch b   b3 b2 b1 b0    --->    bit 1   d1 c1 b1 a1
//! stretch c   c3 c2 c1 c0            bit 2   d2 c2 b2 a2
//! stretch d   d3 d2 d1 d0            bit 3   d3 c3 b3 a3
//! ```
//!
//! And then the bytes, among sixteen such groups of four, in each part of a vector:
//!
//! ```text
//! group 0    block 0, block 1, ...          block 0    group 0, group 1, ...
//! group 1    block 0, block 1, ...   --->   block 1    group 0, group 1, ...
//! ```
//!
//! So byte `n` of a plane holds games `4n` to `4n + 3`: green in its low half, and blue in its high.

#![allow(unsafe_code, reason = "SIMD loads without a check each")]

use super::super::Moves;
use super::super::simd::{PART, Vector};

/// The blocks of each stretch that are transposed at a time.
pub const BATCH: usize = PART;
/// The games in a byte of a plane.
pub const GAMES_IN_BYTE: usize = 4;

/// The games in a plane.
pub const fn games<V: Vector>() -> usize {
    GAMES_IN_BYTE * V::BYTES
}

/// Takes a batch from each of the stretches, which start `stride` blocks apart and may overlap.
/// Gives the four bits of `Move::index` as planes, block by block. Panics if the last is too short.
#[inline(always)]
pub fn transpose<V: Vector>(
    cpu: V::Cpu,
    moves: &[Moves],
    stride: usize,
    bits: &mut [[V; BATCH]; 4],
) {
    assert!(stride.saturating_mul(games::<V>() - 1).saturating_add(BATCH) <= moves.len());
    let batch = |stretch: usize| {
        debug_assert!(stretch < games::<V>());
        // SAFETY: every stretch below `games` has a batch, as was just checked, and `Vector`
        // promises to ask for no part beyond its own. Checking each load makes the kernel a tenth slower.
        unsafe { moves.as_ptr().add(stretch * stride).cast::<[u8; PART]>().read() }
    };
    let [odd, right, upright, flat] = bits;
    for group in 0..BATCH {
        let mut stretches = [V::splat(cpu, 0); GAMES_IN_BYTE];
        for (at, stretch) in stretches.iter_mut().enumerate() {
            *stretch = V::from_parts(cpu, |part| batch(GAMES_IN_BYTE * (PART * part + group) + at));
        }
        let [a, b, c, d] = stretches;
        let ((a, c), (b, d)) = (swap::<V, 2>(cpu, a, c, 0x33), swap::<V, 2>(cpu, b, d, 0x33));
        (odd[group], right[group]) = swap::<V, 1>(cpu, a, b, 0x55);
        (upright[group], flat[group]) = swap::<V, 1>(cpu, c, d, 0x55);
    }
    for planes in bits {
        transpose_bytes(planes);
    }
}

/// Swaps the bits of `high` that are in `mask` with those of `low` that are `BITS` further up.
#[inline(always)]
fn swap<V: Vector, const BITS: i32>(cpu: V::Cpu, low: V, high: V, mask: u8) -> (V, V) {
    let change = (low.shift_right::<BITS>() ^ high) & V::splat(cpu, mask);
    (low ^ change.shift_left::<BITS>(), high ^ change)
}

/// Transposes 16 by 16 bytes in each part. It takes four vectors at a time, which fit in registers.
#[inline(always)]
fn transpose_bytes<V: Vector>(rows: &mut [V; BATCH]) {
    let mut quarters = *rows;
    for at in 0..4 {
        let [a, b, c, d] = [rows[4 * at], rows[4 * at + 1], rows[4 * at + 2], rows[4 * at + 3]];
        let ((ab_low, ab_high), (cd_low, cd_high)) = (a.zip::<1>(b), c.zip::<1>(d));
        (quarters[at], quarters[4 + at]) = ab_low.zip::<2>(cd_low);
        (quarters[8 + at], quarters[12 + at]) = ab_high.zip::<2>(cd_high);
    }
    for at in 0..4 {
        let [a, b, c, d] =
            [quarters[4 * at], quarters[4 * at + 1], quarters[4 * at + 2], quarters[4 * at + 3]];
        let ((ab_low, ab_high), (cd_low, cd_high)) = (a.zip::<4>(b), c.zip::<4>(d));
        (rows[4 * at], rows[4 * at + 1]) = ab_low.zip::<8>(cd_low);
        (rows[4 * at + 2], rows[4 * at + 3]) = ab_high.zip::<8>(cd_high);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::rng::SeededRng;
    use crate::solver::fast::simd::{Backend, MAX_BYTES, Task};

    struct EveryBit;

    impl Task for EveryBit {
        type Output = ();

        #[inline(always)]
        fn run<V: Vector>(self, cpu: V::Cpu) {
            let (stride, mut rng) = (21, SeededRng::new(0));
            let moves: Vec<Moves> =
                (0..games::<V>() * stride).map(|_| rng.below(256) as u8).collect();
            let mut bits = [[V::splat(cpu, 0); BATCH]; 4];
            transpose(cpu, &moves, stride, &mut bits);
            for (bit, block) in (0..4).flat_map(|bit| (0..BATCH).map(move |block| (bit, block))) {
                let mut plane = [0; MAX_BYTES];
                bits[bit][block].store(&mut plane);
                for game in 0..games::<V>() {
                    let found = plane[game / GAMES_IN_BYTE] >> (game % GAMES_IN_BYTE);
                    assert_eq!(found & 0x11, moves[game * stride + block] >> bit & 0x11);
                }
            }
        }
    }

    #[test]
    fn every_bit_of_every_move_lands_in_its_own_plane_and_game() {
        Backend::available().for_each(|backend| backend.run(EveryBit));
    }
}
