//! From moves in the order of the input to planes, with a game for each stretch.

#![allow(unsafe_code, reason = "SIMD loads without a check each")]

use super::super::Moves;
use super::super::simd::{PART, Vector};

/// The blocks in a part of a vector, as the scanner writes them.
pub const BATCH: usize = PART / 2;
/// The games in a part of a plane. Its bytes alternate: eight green lanes, eight blue.
pub const GAMES_IN_PART: usize = 4 * PART;

/// The games in a plane.
pub const fn games<V: Vector>() -> usize {
    GAMES_IN_PART * V::BYTES / PART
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
        // SAFETY: every stretch below `games` has a batch, as was just checked. Checking each load
        // makes the kernel a tenth slower.
        unsafe { moves.as_ptr().add(stretch * stride).cast::<[u8; PART]>().read() }
    };
    let [odd, right, upright, flat] = bits;
    for group in 0..BATCH {
        // Eight stretches share each byte: a nibble holds a move, and then a bit of four moves.
        let mut nibbles = [V::splat(cpu, 0); 4];
        for (at, nibbles) in nibbles.iter_mut().enumerate() {
            let stretch = |part: usize| GAMES_IN_PART * part + 8 * group + at;
            let low = V::from_parts(cpu, |part| batch(stretch(part)));
            *nibbles = low | V::from_parts(cpu, |part| batch(stretch(part) + 4)).up::<4>();
        }
        let [a, b, c, d] = nibbles;
        let ((a, c), (b, d)) = (swap::<V, 2>(cpu, a, c, 0x33), swap::<V, 2>(cpu, b, d, 0x33));
        (odd[group], right[group]) = swap::<V, 1>(cpu, a, b, 0x55);
        (upright[group], flat[group]) = swap::<V, 1>(cpu, c, d, 0x55);
    }
    // Three perfect shuffles transpose the 8 by 8 pairs of bytes in each part.
    for planes in bits {
        for _ in 0..BATCH.ilog2() {
            let old = *planes;
            for at in 0..BATCH / 2 {
                (planes[2 * at], planes[2 * at + 1]) = old[at].zip::<2>(old[at + BATCH / 2]);
            }
        }
    }
}

/// Swaps the bits of `high` that are in `mask` with those of `low` that are `BITS` further up.
#[inline(always)]
fn swap<V: Vector, const BITS: i32>(cpu: V::Cpu, low: V, high: V, mask: u8) -> (V, V) {
    let change = (low.down::<BITS>() ^ high) & V::splat(cpu, mask);
    (low ^ change.up::<BITS>(), high ^ change)
}
