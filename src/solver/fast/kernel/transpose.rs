//! From moves in the order of the input to planes, with a lane for each stretch.

use super::plane::{BATCH, Plane, Stretches};
use crate::solver::fast::cpu::Avx2;

/// The next batch of every stretch, as the four bits of `Move::index`, block by block.
#[inline(always)]
pub fn transpose(cpu: Avx2, stretches: Stretches, bits: &mut [[Plane; BATCH]; 4]) {
    let [odd, right, upright, flat] = bits;
    for group in 0..BATCH {
        // Eight stretches share each byte: a nibble holds a move, and then a bit of four moves.
        let mut nibbles = [Plane::splat(cpu, 0); 4];
        for (at, nibbles) in nibbles.iter_mut().enumerate() {
            let stretch = 8 * group + at;
            *nibbles = Plane::load(cpu, stretches, stretch)
                | Plane::load(cpu, stretches, stretch + 4).up::<4>();
        }
        let [a, b, c, d] = nibbles;
        let ((a, c), (b, d)) = (swap::<2>(cpu, a, c, 0x33), swap::<2>(cpu, b, d, 0x33));
        (odd[group], right[group]) = swap::<1>(cpu, a, b, 0x55);
        (upright[group], flat[group]) = swap::<1>(cpu, c, d, 0x55);
    }
    // Three perfect shuffles transpose the 8 by 8 pairs of bytes in each half.
    for planes in bits {
        for _ in 0..BATCH.ilog2() {
            let old = *planes;
            for at in 0..BATCH / 2 {
                (planes[2 * at], planes[2 * at + 1]) = old[at].zip_pairs(old[at + BATCH / 2]);
            }
        }
    }
}

/// Swaps the bits of `high` that are in `mask` with those of `low` that are `BITS` further up.
#[inline(always)]
fn swap<const BITS: i32>(cpu: Avx2, low: Plane, high: Plane, mask: u8) -> (Plane, Plane) {
    let change = (low.down::<BITS>() ^ high) & Plane::splat(cpu, mask);
    (low ^ change.up::<BITS>(), high ^ change)
}
