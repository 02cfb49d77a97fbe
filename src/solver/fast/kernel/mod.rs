//! The kernel: it cuts a segment into stretches, and plays them all at once, each from a guess.

mod sliced_lane;
mod snapshot;
mod transpose;

use std::ops::Range;

use sliced_lane::{Points, SlicedLane};
use snapshot::{Games, Snapshot};
use transpose::{BATCH, games, transpose};

use super::Moves;
use super::simd::{Backend, Task, Vector};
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
    /// The [`key`](crate::engine::automaton::key) of each new lane.
    pub keys: [u32; 2],
    /// The points of both.
    pub points: u32,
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
        struct Count;
        impl Task for Count {
            type Output = usize;

            #[inline(always)]
            fn run<V: Vector>(self, _: V::Cpu) -> usize {
                games::<V>()
            }
        }
        self.backend.run(Count)
    }

    /// Plays all of `moves` but a few at either end. Reports the speculations, which follow each
    /// other with no gap, and returns the sum of their scores.
    pub fn play(self, moves: &[Moves], mut found: impl FnMut(Speculation)) -> u64 {
        // The last batch is loaded whole, however little of it is played.
        let Some(room) = moves.len().checked_sub(BATCH) else { return 0 };
        let (stretches, warm_up) = (self.stretches(), WARM_UP.min(room));
        let stride = (room - warm_up) / stretches;
        let mut starts = Snapshot::EMPTY;
        self.advance(&mut starts, moves, stride, warm_up);
        let mut ends = starts;
        let (score, _) = self.advance(&mut ends, &moves[warm_up..], stride, stride);

        // A stretch that starts where the last one ended just makes the speculation longer.
        let (mut first, breaks) = (0, self.backend.run(Breaks { starts: &starts, ends: &ends }));
        for last in breaks.numbers().take_while(|&last| last < stretches - 1).chain([stretches - 1])
        {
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
        let moves = [pair.map(|(_, mv)| mv.index() as u8); BATCH];
        let (score, took_branch) = self.advance(&mut lanes, &moves, 0, 1);
        let points = (score / self.stretches() as u64) as u32;
        Stepped { keys: lanes.lanes(0).map(Lane::bits), points, took_branch }
    }

    /// Plays `blocks` of each stretch, which start `stride` apart. Returns the total score, and
    /// whether the branch for a rare cascade was taken.
    fn advance(
        self,
        lanes: &mut Snapshot,
        moves: &[Moves],
        stride: usize,
        blocks: usize,
    ) -> (u64, bool) {
        // A loop for each problem, so that neither has a branch on it.
        match self.problem {
            Problem::P19235 => self.backend.run(Advance::<true> { lanes, moves, stride, blocks }),
            Problem::P20061 => self.backend.run(Advance::<false> { lanes, moves, stride, blocks }),
        }
    }
}

struct Advance<'a, const GRAVITY: bool> {
    lanes: &'a mut Snapshot,
    moves: &'a [Moves],
    stride: usize,
    blocks: usize,
}

impl<const GRAVITY: bool> Task for Advance<'_, GRAVITY> {
    type Output = (u64, bool);

    #[inline(always)]
    fn run<V: Vector>(self, cpu: V::Cpu) -> (u64, bool) {
        let problem = if GRAVITY { Problem::P19235 } else { Problem::P20061 };
        let (mut lanes, mut score) = (SlicedLane::<V>::load(cpu, self.lanes), 0);
        let mut bits = [[V::splat(cpu, 0); BATCH]; 4];
        for start in (0..self.blocks).step_by(BATCH) {
            transpose(cpu, &self.moves[start..], self.stride, &mut bits);
            let ([a, b, c, d], mut points) = (&bits, [[V::splat(cpu, 0); BATCH]; 2]);
            for at in 0..BATCH.min(self.blocks - start) {
                let Points { ones, twos } = lanes.step(problem, [a[at], b[at], c[at], d[at]]);
                (points[0][at], points[1][at]) = (ones, twos);
            }
            score += u64::from(count_ones(points[0]) + 2 * count_ones(points[1]));
        }
        lanes.store(self.lanes);
        (score, lanes.took_branch)
    }
}

/// The bits set in eight planes. Adding them up as planes first halves the counting.
#[inline(always)]
fn count_ones<V: Vector>([a, b, c, d, e, f, g, h]: [V; BATCH]) -> u32 {
    let ((abc, one), (def, two)) = (add(a, b, c), add(d, e, f));
    let (ones, three) = add(abc, def, g);
    let (twos, fours) = add(one, two, three);
    h.count_ones() + ones.count_ones() + 2 * twos.count_ones() + 4 * fours.count_ones()
}

/// The sum of three bits, and its carry.
#[inline(always)]
fn add<V: Vector>(a: V, b: V, c: V) -> (V, V) {
    (a ^ b ^ c, a & b | (a ^ b) & c)
}

struct Breaks<'a> {
    starts: &'a Snapshot,
    ends: &'a Snapshot,
}

impl Task for Breaks<'_> {
    type Output = Games;

    #[inline(always)]
    fn run<V: Vector>(self, cpu: V::Cpu) -> Games {
        self.ends.breaks::<V>(cpu, self.starts)
    }
}
