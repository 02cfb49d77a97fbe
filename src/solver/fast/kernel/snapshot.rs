//! The planes of sliced lanes, as bytes, so that single games can be read out of them.
//!
//! A plane has one bit of the packed lane, for every game. Each of its bytes holds four games:
//!
//! ```text
//!                  byte 0                     byte 1
//! bit        7  6  5  4   3  2  1  0     7  6  5  4   3  2  1  0
//! game       3  2  1  0   3  2  1  0     7  6  5  4   7  6  5  4
//! lane          blue         green          blue         green
//! ```

use std::array;

use super::super::simd::MAX_BYTES;
use super::transpose::GAMES_IN_BYTE;
use crate::engine::lane::Lane;

/// The planes in a lane: for each of its four rows, four cells and three links.
const PLANES: usize = 28;
/// The bits of the first game in a byte.
const FIRST_GAME: u8 = 0x11;

/// The lanes of as many games as the widest vector holds.
#[derive(Clone, Copy)]
pub struct Snapshot(pub [[u8; MAX_BYTES]; PLANES]);

/// The bit of the packed lane that a plane stands for.
fn packed_bit(plane: usize) -> usize {
    4 * (plane / 7) + [0, 1, 2, 3, 16, 17, 18][plane % 7]
}

impl Snapshot {
    /// Empty lanes.
    pub const EMPTY: Self = Self([[0; MAX_BYTES]; PLANES]);

    /// The same two lanes in every game.
    pub fn repeat(lanes: [Lane; 2]) -> Self {
        Self(array::from_fn(|plane| {
            let [green, blue] = lanes.map(|lane| (lane.bits() >> packed_bit(plane) & 1) as u8);
            [(0x0F * green) | (0xF0 * blue); MAX_BYTES]
        }))
    }

    /// The lanes of one game.
    pub fn lanes(&self, game: usize) -> [Lane; 2] {
        [0, GAMES_IN_BYTE].map(|side| {
            let place = side + game % GAMES_IN_BYTE;
            let bit = |plane: usize| u32::from(self.0[plane][game / GAMES_IN_BYTE] >> place & 1);
            Lane((0..PLANES).map(|plane| bit(plane) << packed_bit(plane)).sum())
        })
    }

    /// The lanes that the first `games` all have, if they do.
    pub fn uniform_lanes(&self, games: usize) -> Option<[Lane; 2]> {
        let (lanes, bytes) = (self.lanes(0), games / GAMES_IN_BYTE);
        let mut planes = self.0.iter().zip(Self::repeat(lanes).0);
        planes.all(|(found, alike)| found[..bytes] == alike[..bytes]).then_some(lanes)
    }

    /// Each game is a stretch, and `self` is how they all ended. This gives those of the first
    /// `games` whose end is not what the following stretch was guessed to start from.
    pub fn wrong_guesses(
        &self,
        starts: &Self,
        games: usize,
    ) -> impl Iterator<Item = usize> + use<> {
        let mut differences = [0; MAX_BYTES];
        for (ends, starts) in self.0.iter().zip(&starts.0) {
            let mut next_bytes = [0; MAX_BYTES];
            next_bytes[..MAX_BYTES - 1].copy_from_slice(&starts[1..]);
            for at in 0..MAX_BYTES {
                // Each game's bits are moved to the place of the game before it.
                let following =
                    (starts[at] & !FIRST_GAME) >> 1 | (next_bytes[at] & FIRST_GAME) << 3;
                differences[at] |= following ^ ends[at];
            }
        }
        let differing = (0..MAX_BYTES).filter(move |&at| differences[at] != 0);
        let candidates = differing.flat_map(|at| GAMES_IN_BYTE * at..GAMES_IN_BYTE * (at + 1));
        candidates.filter(move |game| {
            *game < games
                && differences[game / GAMES_IN_BYTE] >> (game % GAMES_IN_BYTE) & FIRST_GAME != 0
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LANES: [Lane; 2] = [Lane(0x0010_0031), Lane(0x4000_CC84)];

    #[test]
    fn every_game_reads_back_its_lanes() {
        let snapshot = Snapshot::repeat(LANES);
        assert!((0..GAMES_IN_BYTE * MAX_BYTES).all(|game| snapshot.lanes(game) == LANES));
    }

    #[test]
    fn one_wrong_bit_in_a_guess_is_blamed_on_the_stretch_before_it() {
        let (ends, games) = (Snapshot::repeat(LANES), GAMES_IN_BYTE * MAX_BYTES - 1);
        assert_eq!(ends.wrong_guesses(&ends, games).count(), 0);
        for (game, side) in (1..=games).flat_map(|game| [(game, 0), (game, GAMES_IN_BYTE)]) {
            let mut starts = ends;
            starts.0[game % PLANES][game / GAMES_IN_BYTE] ^= 1 << (side + game % GAMES_IN_BYTE);
            assert!(ends.wrong_guesses(&starts, games).eq([game - 1]), "{game}");
        }
    }
}
