//! The fast path: the parser's answers and errors, at close to the cost of reading.
//!
//! The input is cut into chunks at any byte. Each chunk is scanned for segments of ordinary blocks,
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

use std::io::Read;
use std::ops::ControlFlow;

use chunk::Chunk;
pub use chunk::ReadChunk;
use commit::Committer;
pub use kernel::{BATCH, Kernel, Tally};
pub use scan::Found;
pub use simd::Backend;
use speculate::Speculator;

use crate::engine::automaton::Table;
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
    let speculator = Speculator::new(game.problem, tuning);
    let most = tuning.chunk_bytes;
    let mut moves = Vec::new();
    loop {
        moves.clear();
        moves.extend(blocks.by_ref().take(most).map(|block| pack(block.moves())));
        speculator.play(&mut game, &moves, speculator.guess(&moves, &[]).as_ref());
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
    /// The text in a chunk that is read.
    pub chunk_bytes: usize,
    /// The text in all the chunks that are in hand at once on a few threads, when the input is
    /// already in memory.
    pub in_place_bytes: usize,
    /// The fewest blocks in a stretch.
    pub min_stretch: usize,
}

impl Default for Tuning {
    fn default() -> Self {
        Self {
            backend: Backend::best(),
            // It fits in a 512 KiB cache with its moves, and holds a few of the judge's inputs.
            chunk_bytes: 256 << 10,
            // The longer a chunk, the less its warm-up counts. But for a mapped file these bytes are
            // resident, and twice as many, with the pages on either side, must stay within 16 MiB.
            in_place_bytes: 4 << 20,
            // Below this the warm-up costs more than playing the blocks in turn.
            min_stretch: 8,
        }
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
        let mut speculator = Speculator::new(problem, tuning);
        speculator.table_for_cases = dialect.multi.then(|| Table::of(problem));
        Self { speculator, dialect, tuning }
    }

    /// Solves a stream on this thread.
    pub fn solve(
        &self,
        reader: &mut dyn Read,
        read: &mut ReadChunk,
        report: &mut dyn FnMut(Event),
    ) -> Result<(), Error> {
        let mut reader = input::decoded(reader, self.dialect);
        let mut committer = Committer::new(&self.speculator, self.dialect, report);
        let most = self.tuning.chunk_bytes;
        // A pipe gives little at a time, and the kernel wants much. But a typist wants an answer.
        let least = if self.dialect.typed { 1 } else { most };
        loop {
            read.load(&mut reader, least, most, &self.speculator);
            if !committer.commit_read(read)? {
                return committer.finish();
            }
        }
    }

    /// Solves on several threads, each of which reads for itself from `open(offset)`.
    /// The input must not need [decoding](input::decoded).
    #[cfg(any(unix, windows))]
    pub fn solve_in_parallel<'a>(
        &self,
        open: &(dyn Fn(u64) -> Box<dyn Read + 'a> + Sync),
        threads: usize,
        report: &mut (dyn FnMut(Event) + Send),
    ) -> Result<(), Error> {
        let mut committer = Committer::new(&self.speculator, self.dialect, report);
        let size = self.tuning.chunk_bytes;
        let prepare = |job: usize, read: &mut ReadChunk| {
            read.load(&mut open(job as u64 * size as u64), size, size, &self.speculator);
        };
        let commit = |_, read: &mut ReadChunk| flow(committer.commit_read(read));
        pipeline::run(threads, usize::MAX, prepare, commit).transpose()?;
        committer.finish()
    }

    /// Solves bytes where they lie, on several threads. They must not need [decoding](input::decoded).
    pub fn solve_in_place(
        &self,
        bytes: &[u8],
        threads: usize,
        report: &mut (dyn FnMut(Event) + Send),
    ) -> Result<(), Error> {
        let mut committer = Committer::new(&self.speculator, self.dialect, report);
        // A new page for moves costs about as much as a chunk's warm-up, so an input of a few
        // megabytes is cut into many chunks, which reuse the same pages.
        let size = (bytes.len() / 16).max(self.tuning.chunk_bytes);
        // Many threads get up to twice the room, or warming up their short chunks would add a quarter.
        let room = self.tuning.in_place_bytes * threads.clamp(4, 8) / 4;
        // Besides the chunks in hand, each thread has the next one that it is fetching.
        let size = size.min(room.div_ceil(pipeline::in_hand(threads) + threads));
        let end = |job: usize| bytes.len().min((job + 1).saturating_mul(size));
        let text = |job: usize| bytes.get(job * size..end(job)).unwrap_or_default();
        let prepare = |job: usize, chunk: &mut Chunk| {
            chunk.prepare(text(job), text(job + threads), &self.speculator)
        };
        let commit = |job: usize, chunk: &mut Chunk| {
            let goes_on = committer.commit(text(job), chunk);
            flow(
                goes_on.inspect(|_| (committer.player.report)(Event::Consumed { bytes: end(job) })),
            )
        };
        pipeline::run(threads, bytes.len().div_ceil(size), prepare, commit).transpose()?;
        committer.finish()
    }
}

/// What the pipeline is to do after a commit, which says whether the rest of the input can matter.
fn flow(goes_on: Result<bool, Error>) -> ControlFlow<Result<(), Error>> {
    match goes_on {
        Ok(true) => ControlFlow::Continue(()),
        result => ControlFlow::Break(result.map(drop)),
    }
}
