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
pub mod simd;
mod speculate;
#[cfg(test)]
mod tests;

use std::io::{self, Read};
use std::ops::ControlFlow;

pub use chunk::Chunk;
use commit::Committer;
pub use kernel::{Kernel, Stepped};
pub use scan::scan;
pub use simd::Backend;
use speculate::Speculator;

use crate::engine::game::Game;
use crate::input::{self, Dialect, Error};
use crate::model::{Answer, Block, Problem};
use crate::solver::event::Event;
use crate::solver::pipeline;

/// A block as the fast path holds it: the index of its move in green, and in blue.
pub type Moves = [u8; 2];

/// A block in that form.
#[inline]
pub fn indices(block: Block) -> Moves {
    block.moves().map(|mv| mv.index() as u8)
}

/// Plays `blocks` after `game`, a chunk's worth at a time.
pub fn play_blocks(
    mut game: Game,
    mut blocks: impl Iterator<Item = Block>,
    tuning: Tuning,
) -> Answer {
    let (speculator, most) =
        (Speculator::new(game.problem, tuning), tuning.chunk_bytes / size_of::<Moves>());
    let mut moves = Vec::new();
    loop {
        moves.clear();
        moves.extend(blocks.by_ref().take(most).map(indices));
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
    /// The bytes read at a time.
    pub chunk_bytes: usize,
    /// The fewest blocks in a stretch.
    pub min_stretch: usize,
}

impl Default for Tuning {
    fn default() -> Self {
        // A chunk and its moves fit in a 512 KiB cache. Larger ones gain little for their memory.
        Self { backend: Backend::best(), chunk_bytes: 256 << 10, min_stretch: 8 }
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
        loop {
            chunk.load(self.tuning, &self.speculator, |buffer| {
                input::read_some(&mut reader, buffer)
            });
            committer.commit(chunk)?;
            if chunk.text().is_empty() || committer.is_done() {
                return committer.finish();
            }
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
        let size = self.tuning.chunk_bytes;
        let prepare = |job: usize, chunk: &mut Chunk| {
            chunk.load(self.tuning, &self.speculator, |buffer| {
                fill(&mut open(job as u64 * size as u64), buffer)
            });
        };
        let commit = |_, chunk: &mut Chunk| match committer.commit(chunk) {
            Ok(()) if chunk.text().len() == size && !committer.is_done() => {
                ControlFlow::Continue(())
            }
            result => ControlFlow::Break(result),
        };
        pipeline::run(threads, usize::MAX, prepare, commit).transpose()?;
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
