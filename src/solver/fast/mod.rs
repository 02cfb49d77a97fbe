//! The fast path: the parser's answers and errors, at close to the cost of reading.
//!
//! The input is cut into chunks at any byte. Each chunk is scanned for segments of ordinary lines,
//! and each segment is played from a guess; that needs nothing from earlier chunks, so any thread
//! can do it. Chunks are then committed in order: the parser reads whatever lies between the
//! segments, and each guess is checked against the actual game, and repaired if it was wrong.
//!
//! `docs/fast-path.md` defines these terms, and follows one line through every step.

mod chunk;
mod commit;
mod kernel;
#[cfg(any(test, fuzzing))]
pub mod properties;
mod scan;
mod schedule;
pub mod simd;
mod speculate;
#[cfg(test)]
mod tests;

use std::io::{self, Read};
use std::ops::ControlFlow;

pub use chunk::Chunk;
use chunk::Extent;
use commit::Committer;
pub use kernel::{Kernel, Stepped};
pub use scan::scan;
use schedule::Schedule;
pub use simd::Backend;
use speculate::Speculator;

use crate::engine::game::Game;
use crate::input::{self, Dialect, Error};
use crate::model::{Answer, Block, Move, Problem};
use crate::solver::event::Event;
use crate::solver::pipeline;

/// A block as the fast path holds it: the index of its move in green in the low four bits, and in
/// blue in the high four.
pub type Moves = u8;

/// The moves of green and blue, in that form.
#[inline]
pub fn pack([green, blue]: [Move; 2]) -> Moves {
    (green.index() | blue.index() << 4) as u8
}

/// Their indices again.
#[inline]
fn unpack(moves: Moves) -> [u8; 2] {
    [moves & 0xF, moves >> 4]
}

/// Plays `blocks` after `game`, a chunk's worth at a time.
pub fn play_blocks(
    mut game: Game,
    mut blocks: impl Iterator<Item = Block>,
    tuning: Tuning,
) -> Answer {
    let (speculator, most) = (Speculator::new(game.problem, tuning), tuning.chunk_bytes);
    let mut moves = Vec::new();
    loop {
        moves.clear();
        moves.extend(blocks.by_ref().take(most).map(|block| pack(block.moves())));
        speculator.play(&mut game, &moves, speculator.guess(&moves).as_ref());
        if moves.len() < most {
            return game.answer();
        }
    }
}

/// Choices that change speed, and never a result.
#[derive(Clone, Copy, Debug)]
pub struct Tuning {
    /// The instruction set.
    pub backend: Backend,
    /// The most text that a chunk holds.
    pub chunk_bytes: usize,
    /// The bytes of a long chunk that are read at a time. It is at most half of `chunk_bytes`.
    pub read_bytes: usize,
    /// The most reads in a long chunk.
    pub reads: usize,
    /// The fewest blocks in a stretch.
    pub min_stretch: usize,
}

impl Default for Tuning {
    fn default() -> Self {
        Self {
            backend: Backend::best(),
            // It fits in a 512 KiB cache with its moves, and holds a few of the judge's inputs.
            chunk_bytes: 256 << 10,
            // Smaller reads cost more calls, and larger ones touch more new pages of memory.
            read_bytes: 64 << 10,
            // The warm-up is then under a hundredth of the work.
            reads: 64,
            // Below this the warm-up costs more than playing the blocks in turn.
            min_stretch: 8,
        }
    }
}

impl Tuning {
    /// The same for several threads. Each has chunks of its own, whose new pages cost more time
    /// than longer stretches save, and 16 threads must stay within 16 MiB.
    pub fn for_threads(self) -> Self {
        Self { reads: self.reads / 4, ..self }
    }
}

/// The fast path for one input.
pub struct FastPath {
    speculator: Speculator,
    dialect: Dialect,
    tuning: Tuning,
}

impl FastPath {
    /// The fast path at the start of an input.
    pub fn new(problem: Problem, dialect: Dialect, tuning: Tuning) -> Self {
        Self { speculator: Speculator::new(problem, tuning), dialect, tuning }
    }

    /// Solves a stream on this thread.
    pub fn solve(
        &self,
        reader: impl Read,
        chunk: &mut Chunk,
        report: impl FnMut(Event),
    ) -> Result<(), Error> {
        let mut reader = input::decoded(reader, self.dialect);
        let mut committer = Committer::new(&self.speculator, self.dialect, report);
        let (mut offset, mut extent) = (0, Extent::within(0, 0, self.tuning));
        loop {
            chunk.load(self.tuning, &self.speculator, extent, |buffer| {
                input::read_some(&mut reader, buffer)
            });
            committer.commit(chunk)?;
            if chunk.is_last || committer.is_done() {
                return committer.finish();
            }
            offset += chunk.bytes_read as u64;
            extent = Extent::within(offset, committer.sure_bytes(), self.tuning);
        }
    }

    /// Solves on several threads, each of which reads for itself from `open(offset)`.
    /// The input must not need [decoding](input::decoded).
    pub fn solve_in_parallel<R: Read>(
        &self,
        open: impl Fn(u64) -> R + Sync,
        threads: usize,
        report: impl FnMut(Event) + Send,
    ) -> Result<(), Error> {
        let mut committer = Committer::new(&self.speculator, self.dialect, report);
        let load = |chunk: &mut Chunk, offset: u64, extent: Extent| {
            let mut reader = open(offset);
            chunk.load(self.tuning, &self.speculator, extent, |buffer| fill(&mut reader, buffer));
        };
        let schedule = Schedule::new(self.tuning);
        let prepare = |job: usize, chunk: &mut Chunk| {
            let (offset, extent) = schedule.of(job);
            load(chunk, offset, extent);
        };
        let mut commit = |job: usize, chunk: &mut Chunk| {
            let (mut offset, extent) = schedule.of(job);
            let end = offset + extent.bytes() as u64;
            loop {
                committer.commit(chunk)?;
                offset += chunk.bytes_read as u64;
                if chunk.is_last || committer.is_done() {
                    return Ok(false);
                }
                if offset == end {
                    schedule.finish(job, end + committer.sure_bytes());
                    return Ok::<_, Error>(true);
                }
                // The chunk filled up with lines that the scanner left, so the rest is read here.
                load(
                    chunk,
                    offset,
                    Extent::Whole(self.tuning.chunk_bytes.min((end - offset) as usize)),
                );
            }
        };
        let outcome =
            pipeline::run(threads, usize::MAX, prepare, |job, chunk| match commit(job, chunk) {
                Ok(true) => ControlFlow::Continue(()),
                result => ControlFlow::Break(result),
            });
        outcome.transpose()?;
        committer.finish()
    }
}

/// Reads until the buffer is full or the input ends.
fn fill(reader: &mut impl Read, buffer: &mut [u8]) -> io::Result<usize> {
    let mut len = 0;
    while len < buffer.len() {
        match input::read_some(reader, &mut buffer[len..])? {
            0 => break,
            more => len += more,
        }
    }
    Ok(len)
}
