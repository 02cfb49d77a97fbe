//! A piece of the input, and the work that can be done on it ahead of its turn.

use std::hint;
use std::io::{self, Read};

use super::scan::Found;
use super::speculate::{Guess, Speculator};
use crate::input;

/// On AMD's Zen 3, the system's copy is four times slower into a buffer that starts a few bytes
/// into a page, which is just where the allocator puts large ones.
const PAGE: usize = 4096;
/// The least that Linux maps of a file at a time, when one byte of it is first read.
const MAPPED_AT_ONCE: usize = 64 << 10;

/// What was found in a chunk's text. It keeps its buffers, so it can be used again and again.
#[derive(Debug, Default)]
pub struct Chunk {
    /// Its segments and whole cases.
    pub found: Found,
    /// Where each segment leads from a guess, if that was tried.
    pub guesses: Vec<Option<Guess>>,
}

impl Chunk {
    /// Finds the segments of `text`, and plays each from a guess. `ahead` is the text of a later
    /// chunk, if that is in memory already.
    pub fn prepare(&mut self, text: &[u8], ahead: &[u8], speculator: &Speculator) {
        self.found.scan(speculator.kernel.backend, text, speculator.table_for_cases);
        self.guesses.clear();
        // A page of a mapped file can be prefetched only once something near it has been read.
        ahead.iter().step_by(MAPPED_AT_ONCE).for_each(|byte| _ = hint::black_box(*byte));
        for segment in &self.found.segments {
            let ahead = ahead.get(segment.start..).unwrap_or_default();
            self.guesses.push(speculator.guess(&self.found.moves[segment.moves()], ahead));
        }
    }
}

/// A chunk whose text had to be read into memory first.
#[derive(Debug, Default)]
pub struct ReadChunk {
    buffer: Vec<u8>,
    len: usize,
    /// What was found in it.
    pub chunk: Chunk,
    /// Why the input ends in it, if it does: it has no more, or no more could be read.
    pub end: Option<io::Result<()>>,
}

impl ReadChunk {
    /// Reads up to `most` bytes, and at least `least` unless the input ends, and prepares them.
    pub fn load(
        &mut self,
        reader: &mut dyn Read,
        least: usize,
        most: usize,
        speculator: &Speculator,
    ) {
        // Only the pages that are used take any memory.
        if self.buffer.len() < most + PAGE {
            self.buffer = vec![0; most + PAGE];
        }
        let start = self.start();
        (self.len, self.end) = (0, None);
        while self.len < least && self.end.is_none() {
            match input::read_some(reader, &mut self.buffer[start..][self.len..most]) {
                Ok(len @ 1..) => self.len += len,
                end => self.end = Some(end.map(drop)),
            }
        }
        self.chunk.prepare(&self.buffer[start..][..self.len], &[], speculator);
    }

    /// The text.
    pub fn text(&self) -> &[u8] {
        &self.buffer[self.start()..][..self.len]
    }

    fn start(&self) -> usize {
        self.buffer.as_ptr().addr().wrapping_neg() % PAGE
    }
}
