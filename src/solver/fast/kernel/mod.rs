//! The loops that play many stretches of a segment at once, each from a guess.

mod interleaved;
#[cfg(target_arch = "x86_64")]
mod plane;
#[cfg(target_arch = "x86_64")]
mod sliced_lane;
#[cfg(target_arch = "x86_64")]
mod transpose;
#[cfg(target_arch = "x86_64")]
mod vector;

use std::ops::Range;

use super::cpu::Backend;
use crate::engine::automaton::{State, Table};
use crate::engine::lane::Lane;
use crate::model::{Move, Problem};

/// Part of a segment that was played without a break.
pub struct Speculation {
    /// Which part.
    pub moves: Range<usize>,
    /// The lanes that it was played from, which are a guess.
    pub from: [State; 2],
    /// The lanes that it led to.
    pub to: [State; 2],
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
        match self.backend {
            Backend::Portable => interleaved::STRETCHES,
            #[cfg(target_arch = "x86_64")]
            Backend::Avx2(_) => vector::STRETCHES,
        }
    }

    /// Plays all of `moves` but a few at either end. Reports the speculations in order, and returns
    /// the sum of their scores.
    pub fn play(self, moves: &[[Move; 2]], found: impl FnMut(Speculation)) -> u64 {
        match self.backend {
            Backend::Portable => interleaved::play(Table::of(self.problem), moves, found),
            #[cfg(target_arch = "x86_64")]
            Backend::Avx2(cpu) => vector::play(cpu, self.problem, moves, found),
        }
    }

    /// Plays one move with the code that plays stretches, so that it can be verified. Half of
    /// its lanes play each of `pair`.
    pub fn step(self, pair: [(Lane, Move); 2]) -> Stepped {
        match self.backend {
            Backend::Portable => {
                let [one, other] = pair.map(|(lane, mv)| lane.step(self.problem, mv));
                let keys = [one, other].map(|(lane, _)| crate::engine::automaton::key(lane.bits()));
                Stepped { keys, points: one.1 + other.1, took_branch: false }
            }
            #[cfg(target_arch = "x86_64")]
            Backend::Avx2(cpu) => vector::step(cpu, self.problem, pair),
        }
    }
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
