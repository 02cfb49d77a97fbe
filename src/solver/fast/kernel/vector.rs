//! 128 stretches at once, on sliced lanes.

#![allow(unsafe_code, reason = "SIMD")]

use super::plane::{BATCH, GAMES, Plane, Stretches};
use super::sliced_lane::{Points, SlicedLane};
use super::transpose::transpose;
use super::{Speculation, Stepped};
use crate::engine::automaton::Table;
use crate::engine::lane::Lane;
use crate::model::{Move, Problem};
use crate::solver::fast::cpu::Avx2;

/// The stretches played at once.
pub const STRETCHES: usize = GAMES;
/// The blocks played before a stretch to make its guess. Mending this many seams one at a time
/// would cost more than that, and after 40 blocks nearly every guess is right.
const WARM_UP: usize = 40;

/// Plays as [`Kernel::play`](super::Kernel::play) says.
pub fn play(
    cpu: Avx2,
    problem: Problem,
    moves: &[[Move; 2]],
    mut found: impl FnMut(Speculation),
) -> u64 {
    // The last batch is loaded whole, however little of it is played.
    let Some(room) = moves.len().checked_sub(BATCH) else { return 0 };
    let warm_up = WARM_UP.min(room);
    let len = (room - warm_up) / STRETCHES;
    let mut lanes = SlicedLane::splat(cpu, [Lane::EMPTY.bits(); 2]);
    advance(cpu, problem, &mut lanes, moves, len, warm_up);
    let starts = Snapshot::of(&lanes);
    let score = advance(cpu, problem, &mut lanes, &moves[warm_up..], len, len);
    let ends = Snapshot::of(&lanes);

    // A stretch that starts where the last one ended just makes the speculation longer.
    let mut breaks = starts.breaks_after(&ends);
    let states = |lanes: [u32; 2]| lanes.map(|bits| Table::of(problem).state_of(bits));
    let mut first = 0;
    while first < STRETCHES {
        let last = (STRETCHES - 1).min(breaks.trailing_zeros() as usize);
        found(Speculation {
            moves: warm_up + first * len..warm_up + (last + 1) * len,
            from: states(starts.lanes(first)),
            to: states(ends.lanes(last)),
        });
        (first, breaks) = (last + 1, breaks & !(1 << last));
    }
    score
}

/// Plays one move on one lane, and returns what [`Kernel::step`](super::Kernel::step) says.
pub fn step(cpu: Avx2, problem: Problem, pair: [(Lane, Move); 2]) -> Stepped {
    let mut lanes = SlicedLane::splat(cpu, pair.map(|(lane, _)| lane.bits()));
    let points = advance(cpu, problem, &mut lanes, &[pair.map(|(_, mv)| mv); BATCH], 0, 1);
    let keys = Snapshot::of(&lanes).lanes(0);
    Stepped { keys, points: (points / GAMES as u64) as u32, took_branch: lanes.took_branch }
}

/// Plays `blocks` of each stretch, and returns the total score. They start `stride` apart.
fn advance(
    cpu: Avx2,
    problem: Problem,
    lanes: &mut SlicedLane,
    moves: &[[Move; 2]],
    stride: usize,
    blocks: usize,
) -> u64 {
    // A loop for each problem, so that neither has a branch on it.
    #[target_feature(enable = "avx2")]
    fn enabled<const GRAVITY: bool>(
        cpu: Avx2,
        lanes: &mut SlicedLane,
        moves: &[[Move; 2]],
        stride: usize,
        blocks: usize,
    ) -> u64 {
        let problem = if GRAVITY { Problem::P19235 } else { Problem::P20061 };
        let mut score = 0;
        let mut bits = [[Plane::splat(cpu, 0); BATCH]; 4];
        for start in (0..blocks).step_by(BATCH) {
            transpose(cpu, Stretches::new(&moves[start..], stride), &mut bits);
            let [a, b, c, d] = &bits;
            for at in 0..BATCH.min(blocks - start) {
                let Points { ones, twos } = lanes.step(problem, [a[at], b[at], c[at], d[at]]);
                score += u64::from(ones.count() + 2 * twos.count());
            }
        }
        score
    }
    // SAFETY: an `Avx2` exists only where the CPU has AVX2.
    unsafe {
        match problem {
            Problem::P19235 => enabled::<true>(cpu, lanes, moves, stride, blocks),
            Problem::P20061 => enabled::<false>(cpu, lanes, moves, stride, blocks),
        }
    }
}

/// For each bit of the packed lane and each side, the games in which it is set.
struct Snapshot([[u128; 2]; 32]);

impl Snapshot {
    fn of(lanes: &SlicedLane) -> Self {
        let mut bits = [[0; 2]; 32];
        lanes.planes().for_each(|(plane, bit)| bits[bit] = plane.sides());
        Self(bits)
    }

    /// The packed lanes of one game.
    fn lanes(&self, game: usize) -> [u32; 2] {
        let bit = |games: u128| u32::from(games.to_le_bytes()[game / 8] >> (game % 8) & 1);
        [0, 1].map(|side| self.0.iter().rev().fold(0, |bits, sides| bits << 1 | bit(sides[side])))
    }

    /// The games of `ends` that differ from the next game of these.
    fn breaks_after(&self, ends: &Self) -> u128 {
        let pairs = self.0.as_flattened().iter().zip(ends.0.as_flattened());
        pairs.fold(0, |breaks, (starts, ends)| breaks | starts >> 1 ^ ends)
    }
}
