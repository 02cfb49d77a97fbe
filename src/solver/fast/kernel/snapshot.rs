//! The planes of sliced lanes, as bytes.

use std::iter::successors;

use super::super::simd::{MAX_BYTES, Vector};
use crate::engine::lane::Lane;

/// The planes in a lane: seven for each row.
const PLANES: usize = 28;

/// Each plane's bytes alternate: eight green lanes, eight blue. Two spare bytes follow them.
#[derive(Clone, Copy)]
pub struct Snapshot(pub [[u8; MAX_BYTES + 2]; PLANES]);

/// The bit of the packed lane that a plane stands for.
fn packed_bit(plane: usize) -> usize {
    4 * (plane / 7) + [0, 1, 2, 3, 16, 17, 18][plane % 7]
}

impl Snapshot {
    /// Empty lanes.
    pub const EMPTY: Self = Self([[0; MAX_BYTES + 2]; PLANES]);

    /// The same two lanes in every game.
    pub fn repeat(lanes: [Lane; 2]) -> Self {
        Self(std::array::from_fn(|plane| {
            let bytes = lanes.map(|lane| 0xFF * (lane.bits() >> packed_bit(plane) & 1) as u8);
            std::array::from_fn(|at| bytes[at % 2])
        }))
    }

    /// The lanes of one game, without the floor's links.
    pub fn lanes(&self, game: usize) -> [Lane; 2] {
        [0, 1].map(|side| {
            let bit =
                |plane: usize| u32::from(self.0[plane][game / 8 * 2 + side] >> (game % 8) & 1);
            Lane((0..PLANES).map(|plane| bit(plane) << packed_bit(plane)).sum())
        })
    }

    /// The games of these that differ from the next game of `starts`.
    #[inline(always)]
    pub fn breaks<V: Vector>(&self, cpu: V::Cpu, starts: &Self) -> Games {
        let (mut differences, high_bit) = (V::splat(cpu, 0), V::splat(cpu, 0x80));
        for (ends, starts) in self.0.iter().zip(&starts.0) {
            let next = V::load(cpu, starts).down::<1>().without(high_bit)
                | V::load(cpu, &starts[2..]).up::<7>() & high_bit;
            differences = differences | next ^ V::load(cpu, ends);
        }
        let mut bytes = [0; MAX_BYTES];
        differences.store(&mut bytes);
        Games(std::array::from_fn(|at| bytes[2 * at] | bytes[2 * at + 1]))
    }
}

/// A set of games, with a bit for each.
pub struct Games([u8; MAX_BYTES / 2]);

impl Games {
    /// Their numbers, from the lowest.
    pub fn numbers(&self) -> impl Iterator<Item = usize> {
        self.0.as_chunks().0.iter().enumerate().flat_map(|(at, &word)| {
            successors(Some(u64::from_le_bytes(word)), |bits| Some(bits & bits.wrapping_sub(1)))
                .take_while(|&bits| bits != 0)
                .map(move |bits| 64 * at + bits.trailing_zeros() as usize)
        })
    }
}
