//! A piece of the input, and the work that can be done on it ahead of its turn.

use std::io;

use super::scan::{self, Segment};
use super::speculate::{Guess, Speculator};
use super::{Moves, Tuning};

/// On AMD's Zen 3, the kernel's copy is four times slower into a buffer that starts a few bytes
/// into a page, which is just where the allocator puts large ones.
const PAGE: usize = 4096;

/// It keeps its buffers, so it can be loaded again and again.
#[derive(Debug, Default)]
pub struct Chunk {
    buffer: Vec<u8>,
    start: usize,
    len: usize,
    /// Why the chunk could not be read.
    pub failure: Option<io::Error>,
    /// The moves of all the segments.
    pub moves: Vec<Moves>,
    /// The segments, each with where it leads from the guess if that was tried.
    pub segments: Vec<(Segment, Option<Guess>)>,
}

impl Chunk {
    /// Reads the chunk, finds its segments, and plays them from the guess.
    pub fn load(
        &mut self,
        tuning: Tuning,
        speculator: &Speculator,
        read: impl FnOnce(&mut [u8]) -> io::Result<usize>,
    ) {
        if self.buffer.len() < tuning.chunk_bytes + PAGE {
            self.buffer = vec![0; tuning.chunk_bytes + PAGE];
            self.start = self.buffer.as_ptr().addr().wrapping_neg() % PAGE;
        }
        let room = &mut self.buffer[self.start..][..tuning.chunk_bytes];
        (self.len, self.failure) = match read(room) {
            Ok(len) => (len, None),
            Err(error) => (0, Some(error)),
        };
        let Self { moves, segments, len, .. } = self;
        moves.resize(moves.len().max(scan::room_for(*len)), [0; 2]);
        segments.clear();
        scan::scan(tuning.backend, &room[..*len], moves, |segment| segments.push((segment, None)));
        for (segment, guessed) in segments {
            *guessed = speculator.guess(&moves[segment.moves.clone()]);
        }
    }

    /// The bytes read.
    pub fn text(&self) -> &[u8] {
        &self.buffer[self.start..][..self.len]
    }
}
