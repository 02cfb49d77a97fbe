//! The kernel: it cuts a segment into stretches, and plays them all at once, each from a guess.

mod bit_counter;
mod sliced_lane;
mod snapshot;
mod transpose;

use std::ops::Range;

use bit_counter::BitCounter;
use sliced_lane::{Points, SlicedLane};
use snapshot::Snapshot;
use transpose::{BATCH, games, transpose};

use super::scan::MIN_BLOCK_BYTES;
use super::simd::{Backend, Task, Vector};
use super::{Moves, pack};
use crate::engine::lane::Lane;
use crate::model::{Move, Problem};

/// The blocks played before a stretch to make its guess. Repairing guesses one at a time would
/// cost more than that, and after 40 blocks nearly every guess is right.
const WARM_UP: usize = 40;

/// Part of a segment that was played without a break, from a guess.
#[derive(Clone, Debug)]
pub struct Speculation {
    /// Which part.
    pub moves: Range<usize>,
    /// The lanes that it was played from.
    pub from: [Lane; 2],
    /// The lanes that it led to.
    pub to: [Lane; 2],
}

/// The result of [`Kernel::step`].
pub struct Stepped {
    /// The [`key`](crate::engine::automaton::key) of each new lane, if every game has the same.
    pub keys: Option<[u32; 2]>,
    /// The points of all the games together.
    pub score: u64,
    /// Whether the kernel took its branch for a rare cascade.
    pub took_branch: bool,
}

/// The way that one problem is played on one back end.
#[derive(Clone, Copy, Debug)]
pub struct Kernel {
    /// The rules.
    pub problem: Problem,
    /// The instruction set.
    pub backend: Backend,
}

impl Kernel {
    /// How many stretches a segment is cut into.
    pub fn stretches(self) -> usize {
        transpose::GAMES_IN_BYTE * self.backend.bytes()
    }

    /// Plays all of `moves` but a few at either end. Reports the speculations, which follow each
    /// other with no gap, and returns the sum of their scores.
    ///
    /// The scanner waits for memory, while the kernel leaves it idle. So the kernel also asks for
    /// the text `ahead`, which is to be scanned next, to be brought into the cache.
    pub fn play(self, moves: &[Moves], ahead: &[u8], mut found: impl FnMut(Speculation)) -> u64 {
        // The last batch is loaded whole, however little of it is played.
        let Some(room) = moves.len().checked_sub(BATCH) else { return 0 };
        let (stretches, warm_up) = (self.stretches(), WARM_UP.min(room));
        let stride = (room - warm_up) / stretches;
        let mut starts = Snapshot::EMPTY;
        self.advance(&mut starts, moves, stride, warm_up, &[]);
        let mut ends = starts;
        let (score, _) = self.advance(&mut ends, &moves[warm_up..], stride, stride, ahead);

        // A stretch that starts where the last one ended just makes the speculation longer.
        let mut first = 0;
        for last in ends.wrong_guesses(&starts, stretches - 1).chain([stretches - 1]) {
            found(Speculation {
                moves: warm_up + first * stride..warm_up + (last + 1) * stride,
                from: starts.lanes(first),
                to: ends.lanes(last),
            });
            first = last + 1;
        }
        score
    }

    /// Plays one move with the code that plays stretches, so that it can be verified. Half of
    /// its lanes play each of `pair`.
    pub fn step(self, pair: [(Lane, Move); 2]) -> Stepped {
        let mut lanes = Snapshot::repeat(pair.map(|(lane, _)| lane));
        let moves = [pack(pair.map(|(_, mv)| mv)); BATCH];
        let (score, took_branch) = self.advance(&mut lanes, &moves, 0, 1, &[]);
        Stepped {
            keys: lanes.uniform_lanes(self.stretches()).map(|lanes| lanes.map(Lane::bits)),
            score,
            took_branch,
        }
    }

    /// Plays `blocks` of each stretch, which start `stride` apart. Returns the total score, and
    /// whether the branch for a rare cascade was taken.
    fn advance(
        self,
        lanes: &mut Snapshot,
        moves: &[Moves],
        stride: usize,
        blocks: usize,
        ahead: &[u8],
    ) -> (u64, bool) {
        // A loop for each problem, so that neither has a branch on it.
        match self.problem {
            Problem::P19235 => {
                self.backend.run(Advance::<true> { lanes, moves, stride, blocks, ahead })
            }
            Problem::P20061 => {
                self.backend.run(Advance::<false> { lanes, moves, stride, blocks, ahead })
            }
        }
    }
}

struct Advance<'a, const GRAVITY: bool> {
    lanes: &'a mut Snapshot,
    moves: &'a [Moves],
    stride: usize,
    blocks: usize,
    ahead: &'a [u8],
}

impl<const GRAVITY: bool> Task for Advance<'_, GRAVITY> {
    type Output = (u64, bool);

    #[inline(always)]
    fn run<V: Vector>(self, cpu: V::Cpu) -> (u64, bool) {
        let problem = if GRAVITY { Problem::P19235 } else { Problem::P20061 };
        let mut lanes = SlicedLane::<V>::load(cpu, self.lanes);
        let (mut ones, mut twos) = (BitCounter::<V>::new(cpu), BitCounter::<V>::new(cpu));
        let mut bits = [[V::splat(cpu, 0); BATCH]; 4];
        let mut points = [[V::splat(cpu, 0); BATCH]; 2];
        // A step plays a line in every game, so it asks for as many.
        let mut ahead = self.ahead.chunks_exact(games::<V>() * MIN_BLOCK_BYTES);
        for start in (0..self.blocks).step_by(BATCH) {
            transpose(cpu, &self.moves[start..], self.stride, &mut bits);
            let ([a, b, c, d], blocks) = (&bits, BATCH.min(self.blocks - start));
            if blocks < BATCH {
                points = [[V::splat(cpu, 0); BATCH]; 2];
            }
            for at in 0..blocks {
                if let Some(text) = ahead.next() {
                    V::prefetch(text.as_ptr(), games::<V>() * MIN_BLOCK_BYTES);
                }
                let Points { ones, twos } = lanes.step(problem, [a[at], b[at], c[at], d[at]]);
                (points[0][at], points[1][at]) = (ones, twos);
            }
            ones.add(&points[0]);
            twos.add(&points[1]);
        }
        lanes.store(self.lanes);
        (ones.total() + 2 * twos.total(), lanes.took_branch)
    }
}
