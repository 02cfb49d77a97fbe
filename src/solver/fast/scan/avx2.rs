//! Lines of one layout, sixteen at a time.

#![allow(unsafe_code, reason = "SIMD")]

use std::arch::x86_64::*;

use super::layout::Layout;
use crate::model::Move;
use crate::solver::fast::cpu::Avx2;

const GROUP: usize = 16;
/// The bytes in half a vector, which holds two lines.
const HALF: usize = 16;

/// Decodes groups of lines from the start of `text` while they fit `layout`, and returns
/// the number of lines.
pub fn scan(_: Avx2, layout: &Layout, text: &[u8], moves: &mut [[Move; 2]]) -> usize {
    // SAFETY: an `Avx2` exists only where the CPU has AVX2.
    unsafe { scan_groups(layout, text, moves) }
}

#[target_feature(enable = "avx2")]
fn scan_groups(layout: &Layout, text: &[u8], moves: &mut [[Move; 2]]) -> usize {
    let len = layout.len;
    // Each byte may be up to `range` above `least`. What follows the two lines may be anything.
    let (mut least, mut range, mut pick) = ([0; HALF], [0xFF; HALF], [0; HALF]);
    for line in 0..2 {
        let start = line * len;
        least[start..][..len].copy_from_slice(&layout.bytes[..len]);
        range[start..][..len].fill(0);
        let [t, x, y] = layout.digits.map(|at| start + at);
        least[t] = b'1';
        (range[t], range[x], range[y]) = (2, 3, 3);
        pick[4 * line..][..4].copy_from_slice(&[t, y, t, x].map(|at| at as u8));
    }
    // SAFETY: each array is as large as the load.
    let [least, range, pick] = [least, range, pick]
        .map(|half| unsafe { _mm256_loadu2_m128i(half.as_ptr().cast(), half.as_ptr().cast()) });
    let weights = _mm256_set1_epi32(i32::from_le_bytes([8, 1, 4, 1]));

    let mut lines = 0;
    for group in moves.as_chunks_mut::<GROUP>().0 {
        let Some(text) = text.get(lines * len..(lines + GROUP - 2) * len + HALF) else { break };
        // Low halves take the first eight lines and high halves the rest, the order of packing.
        let load = |line: usize| {
            // SAFETY: `line` is at most 6, and `text` reaches `HALF` bytes into line 14.
            let bytes = unsafe {
                _mm256_loadu2_m128i(
                    text.as_ptr().add((line + 8) * len).cast(),
                    text.as_ptr().add(line * len).cast(),
                )
            };
            _mm256_sub_epi8(bytes, least)
        };
        let (a, b, c, d) = (load(0), load(2), load(4), load(6));
        let highest = _mm256_max_epu8(_mm256_max_epu8(a, b), _mm256_max_epu8(c, d));

        // As in `Move::of_block`: green is 8(t - 1) + y modulo 12, and blue is 4(t - 1) + x.
        let weigh = |first: __m256i, second: __m256i| {
            let digits = _mm256_unpacklo_epi64(
                _mm256_shuffle_epi8(first, pick),
                _mm256_shuffle_epi8(second, pick),
            );
            _mm256_maddubs_epi16(digits, weights)
        };
        let sums = _mm256_packus_epi16(weigh(a, b), weigh(c, d));
        let indices = _mm256_min_epu8(sums, _mm256_sub_epi8(sums, _mm256_set1_epi8(12)));

        // Index 11 would be a flat domino that sticks out of the board.
        let off_board = _mm256_subs_epu8(indices, _mm256_set1_epi8(Move::ALL.len() as i8 - 1));
        let faults = _mm256_or_si256(_mm256_subs_epu8(highest, range), off_board);
        if _mm256_testz_si256(faults, faults) == 0 {
            break;
        }
        // SAFETY: the group is 32 moves, each a transparent byte, and every index is valid.
        unsafe { _mm256_storeu_si256(group.as_mut_ptr().cast(), indices) };
        lines += GROUP;
    }
    lines
}
