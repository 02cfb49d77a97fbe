//! The kernel: it cuts a segment into stretches, and plays them all at once, each from a guess.

mod bit_counter;
mod sliced_lane;
mod snapshot;
mod transpose;

use std::iter;
use std::ops::Range;

use bit_counter::BitCounter;
use sliced_lane::{Points, SlicedLane};
use snapshot::Snapshot;
pub use transpose::BATCH;
use transpose::{games, transpose};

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

/// What the kernel counted while it played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    /// The moves, in all lanes, whose points have their low bit set.
    pub ones: u64,
    /// Those whose points have their high bit set.
    pub twos: u64,
    /// Whether the branch for a rare cascade was taken.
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
        let tally = self.advance(&mut ends, &moves[warm_up..], stride, stride, ahead);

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
        tally.ones + 2 * tally.twos
    }

    /// How many lanes are played at once: green and blue of each stretch.
    pub fn lanes(self) -> usize {
        2 * self.stretches()
    }

    /// Plays some moves in each of [all the lanes](Self::lanes) with the code that plays stretches,
    /// so that it can be verified. `moves` has as many for each lane, one lane after another. The
    /// lanes come back as their [`key`](crate::engine::automaton::key).
    pub fn step(self, lanes: &mut [Lane], moves: &[Move]) -> Tally {
        let games = lanes.as_chunks_mut().0;
        let blocks = moves.len() / self.lanes();
        let mut packed = Vec::with_capacity(moves.len() + BATCH);
        for (green, blue) in moves.chunks(2 * blocks).map(|both| both.split_at(blocks)) {
            packed.extend(iter::zip(green, blue).map(|(&green, &blue)| pack([green, blue])));
        }
        packed.resize(packed.len() + BATCH, 0);
        let mut snapshot = Snapshot::of(games);
        let tally = self.advance(&mut snapshot, &packed, blocks, blocks, &[]);
        for (game, lanes) in games.iter_mut().enumerate() {
            *lanes = snapshot.lanes(game);
        }
        tally
    }

    /// Plays `blocks` of each stretch, which start `stride` apart.
    fn advance(
        self,
        lanes: &mut Snapshot,
        moves: &[Moves],
        stride: usize,
        blocks: usize,
        ahead: &[u8],
    ) -> Tally {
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
    type Output = Tally;

    #[inline(always)]
    fn run<V: Vector>(self, cpu: V::Cpu) -> Tally {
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
        Tally { ones: ones.total(), twos: twos.total(), took_branch: lanes.took_branch }
    }
}
