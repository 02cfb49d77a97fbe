//! Thirty-two stretches at once, in vector registers.

#![allow(unsafe_code, reason = "SIMD")]

use super::Span;
use super::bytes::{BATCH, Bytes, WIDTH};
use super::wide_lane::WideLane;
use crate::automaton::Table;
use crate::fast::cpu::Avx2;
use crate::lane::Lane;
use crate::model::{Move, Problem};

/// The stretches played at once, two lanes each.
pub const STRETCHES: usize = WIDTH / 2;
/// The batches played before a stretch to make its guess. Mending this many seams one at a time
/// would cost more than that, and after 40 blocks nearly every guess is right.
const WARM_UP: usize = 5;
/// The batches after which a lane's points might no longer fit in a byte.
const SAFE_BATCHES: usize = 255 / (3 * BATCH);

type Batch = [[Move; 2]; BATCH];

/// Plays as [`Kernel::play`](super::Kernel::play) says.
pub fn play(cpu: Avx2, problem: Problem, moves: &[[Move; 2]], mut found: impl FnMut(Span)) -> u64 {
    let batches = moves.as_chunks().0;
    let warm_up = WARM_UP.min(batches.len() / (STRETCHES + 1));
    let len = (batches.len() - warm_up) / STRETCHES;
    // SAFETY: an `Avx2` exists only where the CPU has AVX2.
    let (starts, ends, score) = unsafe { play_stretches(cpu, problem, batches, warm_up, len) };

    // A stretch that starts where the last one ended just makes the span longer.
    let (starts, ends) = (starts.as_chunks::<2>().0, ends.as_chunks::<2>().0);
    let states = |lanes: [u32; 2]| lanes.map(|bits| Table::of(problem).state_of(bits));
    let place = |stretch: usize| (warm_up + stretch * len) * BATCH;
    let mut first = 0;
    for next in (1..=STRETCHES).filter(|&next| starts.get(next) != Some(&ends[next - 1])) {
        found(Span {
            moves: place(first)..place(next),
            from: states(starts[first]),
            to: states(ends[next - 1]),
        });
        first = next;
    }
    score
}

/// Plays one move on one lane, and returns its new bits and the points scored.
pub fn step(cpu: Avx2, problem: Problem, lane: Lane, mv: Move) -> (u32, u32) {
    #[target_feature(enable = "avx2")]
    fn enabled(cpu: Avx2, problem: Problem, lane: Lane, mv: Move) -> (u32, u32) {
        let mut lanes = WideLane::splat(cpu, lane);
        lanes.step(problem, Bytes::splat(cpu, mv.index() as u8));
        (lanes.to_bits()[0], lanes.points.to_array()[0].into())
    }
    // SAFETY: an `Avx2` exists only where the CPU has AVX2.
    unsafe { enabled(cpu, problem, lane, mv) }
}

/// Returns the lanes at the start and at the end of each stretch, and the total score.
#[target_feature(enable = "avx2")]
fn play_stretches(
    cpu: Avx2,
    problem: Problem,
    batches: &[Batch],
    warm_up: usize,
    len: usize,
) -> ([u32; WIDTH], [u32; WIDTH], u64) {
    let mut lanes = WideLane::splat(cpu, Lane::EMPTY);
    let (mut starts, mut score) = ([0; WIDTH], 0);
    for at in 0..warm_up + len {
        if at == warm_up {
            (starts, score) = (lanes.to_bits(), 0);
            lanes.points = Bytes::splat(cpu, 0);
        }
        let blocks = transposed(cpu, &batches[at..], len);
        // The problem is a constant in each loop, so neither has a branch.
        match problem {
            Problem::P19235 => blocks.iter().for_each(|&moves| lanes.step(Problem::P19235, moves)),
            Problem::P20061 => blocks.iter().for_each(|&moves| lanes.step(Problem::P20061, moves)),
        }
        if at % SAFE_BATCHES == 0 {
            score += std::mem::replace(&mut lanes.points, Bytes::splat(cpu, 0)).sum();
        }
    }
    (starts, lanes.to_bits(), score + lanes.points.sum())
}

/// Turns a batch of each stretch, `len` batches apart, into a block of every stretch.
#[inline(always)]
fn transposed(cpu: Avx2, batches: &[Batch], len: usize) -> [Bytes; BATCH] {
    let mut blocks = [Bytes::splat(cpu, 0); BATCH];
    for (at, block) in blocks.iter_mut().enumerate() {
        let batch = |quarter: usize| &batches[(quarter * BATCH + at) * len];
        *block = Bytes::load(cpu, [batch(0), batch(1), batch(2), batch(3)]);
    }
    // Three perfect shuffles transpose the 8 by 8 pairs in each quarter.
    for _ in 0..BATCH.ilog2() {
        let old = blocks;
        for at in 0..BATCH / 2 {
            (blocks[2 * at], blocks[2 * at + 1]) = old[at].zip_pairs(old[at + BATCH / 2]);
        }
    }
    blocks
}
