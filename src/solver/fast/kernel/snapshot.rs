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

/// The bit of the packed lane that each plane stands for.
#[rustfmt::skip]
const PACKED_BITS: [u32; PLANES] = [
     0,  1,  2,  3,  16, 17, 18,
     4,  5,  6,  7,  20, 21, 22,
     8,  9, 10, 11,  24, 25, 26,
    12, 13, 14, 15,  28, 29, 30,
];

impl Snapshot {
    /// Empty lanes.
    pub const EMPTY: Self = Self([[0; MAX_BYTES]; PLANES]);

    /// These lanes in the first games.
    pub fn of(games: &[[Lane; 2]]) -> Self {
        let mut this = Self::EMPTY;
        for (game, [green, blue]) in games.iter().enumerate() {
            for (bytes, bit) in this.0.iter_mut().zip(PACKED_BITS) {
                let both = green.bits() >> bit & 1 | (blue.bits() >> bit & 1) << GAMES_IN_BYTE;
                bytes[game / GAMES_IN_BYTE] |= (both as u8) << (game % GAMES_IN_BYTE);
            }
        }
        this
    }

    /// The lanes of one game.
    pub fn lanes(&self, game: usize) -> [Lane; 2] {
        let (mut green, mut blue) = (0, 0);
        for (bytes, bit) in self.0.iter().zip(PACKED_BITS) {
            let both = u32::from(bytes[game / GAMES_IN_BYTE]) >> (game % GAMES_IN_BYTE);
            green |= (both & 1) << bit;
            blue |= (both >> GAMES_IN_BYTE & 1) << bit;
        }
        [Lane(green), Lane(blue)]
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
        let snapshot = Snapshot::of(&[LANES; GAMES_IN_BYTE * MAX_BYTES]);
        assert!((0..GAMES_IN_BYTE * MAX_BYTES).all(|game| snapshot.lanes(game) == LANES));
    }

    #[test]
    fn one_wrong_bit_in_a_guess_is_blamed_on_the_stretch_before_it() {
        let (ends, games) =
            (Snapshot::of(&[LANES; GAMES_IN_BYTE * MAX_BYTES]), GAMES_IN_BYTE * MAX_BYTES - 1);
        assert_eq!(ends.wrong_guesses(&ends, games).count(), 0);
        for (game, side) in (1..=games).flat_map(|game| [(game, 0), (game, GAMES_IN_BYTE)]) {
            let mut starts = ends;
            starts.0[game % PLANES][game / GAMES_IN_BYTE] ^= 1 << (side + game % GAMES_IN_BYTE);
            assert!(ends.wrong_guesses(&starts, games).eq([game - 1]), "{game}");
        }
    }
}
