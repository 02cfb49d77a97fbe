//! Reading an input and playing it, on the engine that suits.

pub mod event;
pub mod fast;
pub mod pipeline;
mod plain;
#[cfg(any(unix, windows))]
mod read_at;

use std::fs::File;
use std::io::Read;
use std::num::NonZeroUsize;

use crate::engine::game::Game;
use crate::engine::reference::Reference;
use crate::input::{self, Dialect, Error, Item};
use crate::model::{Answer, Block, Problem, named};
use crate::solver::event::Event;
use crate::solver::fast::{FastPath, ReadChunk, Tuning};
use plain::Player;

/// Below this many bytes each, threads take longer to start than they save.
const BYTES_PER_THREAD: u64 = 4 << 20;
/// Each thread holds a few chunks, so this bounds memory. Reading stops scaling before it.
pub const MAX_THREADS: usize = 16;

/// How blocks are played. Every engine gives the same answers, notes and errors.
/// Displays as its name in lower case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Engine {
    /// The fastest way: vector scanning, a table, and threads for a large file.
    #[default]
    Auto,
    /// The plain parser and the packed lanes, one block after another.
    Bitboard,
    /// The plain parser and the rules as told, on arrays.
    Reference,
}

impl Engine {
    /// Every engine. Later releases may add more.
    pub const ALL: &[Self] = &[Self::Auto, Self::Bitboard, Self::Reference];
}

named!(Engine, ["auto", "bitboard", "reference"]);

/// A solver with options, which reports notes and can read files of many cases.
///
/// It keeps its buffers from one input to the next. For one answer, [`solve`]
/// is shorter.
///
/// ```
/// use monomino::{Event, Problem, Solver};
///
/// let text = "first\n1\n1 0 0\n\nsecond\n2\n2 0 0\n2 0 2\n";
/// let mut scores = Vec::new();
/// Solver::new(Problem::P20061).multi(true).solve(text.as_bytes(), |event| {
///     if let Event::Case { answer, .. } = event {
///         scores.push(answer.score);
///     }
/// })?;
/// assert_eq!(scores, [0, 1]);
/// # Ok::<(), monomino::Error>(())
/// ```
#[derive(Debug)]
pub struct Solver {
    problem: Problem,
    engine: Engine,
    pub(crate) dialect: Dialect,
    threads: Option<NonZeroUsize>,
    chunk: ReadChunk,
}

impl Solver {
    /// A solver for one case in any accepted format, on the fastest engine.
    pub fn new(problem: Problem) -> Self {
        Self {
            problem,
            engine: Engine::default(),
            dialect: Dialect::default(),
            threads: None,
            chunk: ReadChunk::default(),
        }
    }

    /// Chooses the engine.
    pub fn engine(&mut self, engine: Engine) -> &mut Self {
        self.engine = engine;
        self
    }

    /// Accepts only the judge's exact format and limits.
    pub fn strict(&mut self, strict: bool) -> &mut Self {
        self.dialect.strict = strict;
        self
    }

    /// Reads any number of cases, and skips the lines between them.
    pub fn multi(&mut self, multi: bool) -> &mut Self {
        self.dialect.multi = multi;
        self
    }

    /// Limits the threads that work on a file, or on bytes. The default is one for each core.
    pub fn threads(&mut self, threads: NonZeroUsize) -> &mut Self {
        self.threads = Some(threads);
        self
    }

    /// Solves what `reader` gives, on this thread. The reader needs no buffering.
    ///
    /// # Errors
    ///
    /// If reading fails or the input is refused. Earlier cases have been reported by then.
    pub fn solve(
        &mut self,
        mut reader: impl Read,
        mut report: impl FnMut(Event),
    ) -> Result<(), Error> {
        self.solve_stream(&mut reader, &mut report)
    }

    // The public methods only erase their types, so that the engines are compiled once, here, and
    // not again for each caller.
    fn solve_stream(
        &mut self,
        reader: &mut dyn Read,
        report: &mut dyn FnMut(Event),
    ) -> Result<(), Error> {
        let problem = self.problem;
        let dialect = self.dialect;
        match self.engine {
            Engine::Auto => self.fast().solve(reader, &mut self.chunk, report),
            Engine::Bitboard => Player::new(Game::new(problem), report).read(reader, dialect),
            Engine::Reference => Player::new(Reference::new(problem), report).read(reader, dialect),
        }
    }

    /// Solves a file from its current position, on several threads if it is large.
    ///
    /// # Errors
    ///
    /// As for [`Self::solve`].
    pub fn solve_file(
        &mut self,
        file: &File,
        mut report: impl FnMut(Event) + Send,
    ) -> Result<(), Error> {
        #[cfg(any(unix, windows))]
        if let Some(metadata) = file.metadata().ok().filter(|metadata| metadata.is_file())
            && let threads @ 2.. = self.threads_for(metadata.len())
        {
            let start = std::io::Seek::stream_position(&mut &*file)?;
            let open = |offset: u64| -> Box<dyn Read> {
                Box::new(read_at::ReadAt { file, offset: start + offset })
            };
            let mut first = [0];
            input::read_some(&mut open(0), &mut first)?;
            return match self.can_split(&first) {
                true => self.fast().solve_in_parallel(&open, threads, &mut report),
                false => self.solve(open(0), report),
            };
        }
        self.solve_stream(&mut &*file, &mut report)
    }

    /// Solves an input that is already in memory, on several threads if it is large. This is the
    /// fastest way in, as it copies nothing. It suits a mapped file: see [`Event::Consumed`].
    ///
    /// ```
    /// use monomino::{Event, Problem, Solver};
    ///
    /// let mut tiles = 0;
    /// Solver::new(Problem::P19235).solve_bytes(b"1\n2 0 0\n", |event| {
    ///     if let Event::Case { answer, .. } = event {
    ///         tiles = answer.tiles;
    ///     }
    /// })?;
    /// assert_eq!(tiles, 4);
    /// # Ok::<(), monomino::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the input is refused. Earlier cases have been reported by then.
    pub fn solve_bytes(
        &mut self,
        bytes: &[u8],
        mut report: impl FnMut(Event) + Send,
    ) -> Result<(), Error> {
        match self.can_split(bytes) {
            true => {
                self.fast().solve_in_place(bytes, self.threads_for(bytes.len() as u64), &mut report)
            }
            false => self.solve(bytes, report),
        }
    }

    fn fast(&self) -> FastPath {
        FastPath::new(self.problem, self.dialect, Tuning::default())
    }

    /// Whether an input with this `start` can be taken in chunks, in any order.
    fn can_split(&self, start: &[u8]) -> bool {
        self.engine == Engine::Auto && !start.first().copied().is_some_and(input::may_be_utf16)
    }

    pub(crate) fn threads_for(&self, bytes: u64) -> usize {
        match (bytes / BYTES_PER_THREAD).min(MAX_THREADS as u64) as usize {
            0 | 1 => 1,
            useful => {
                useful.min(self.threads.map_or_else(pipeline::default_threads, NonZeroUsize::get))
            }
        }
    }
}

/// Solves one case, in any accepted format. The reader needs no buffering.
///
/// # Errors
///
/// If reading fails or the input is refused.
pub fn solve(problem: Problem, reader: impl Read) -> Result<Answer, Error> {
    let mut result = Answer::default();
    Solver::new(problem).solve(reader, |event| {
        if let Event::Case { answer, .. } = event {
            result = answer;
        }
    })?;
    Ok(result)
}

/// Plays `blocks` from the start of a game. A long input takes the fast path, on this thread.
pub fn solve_blocks(problem: Problem, blocks: impl IntoIterator<Item = Block>) -> Answer {
    // A short input is over before the fast path could have set up.
    const SHORT: usize = 128;
    let mut game = Game::new(problem);
    let mut blocks = blocks.into_iter();
    for _ in 0..SHORT {
        let Some(block) = blocks.next() else { return game.answer() };
        game.play(block);
    }
    fast::play_blocks(game, blocks, Tuning::default())
}

/// Hands each block of one case to `each`, without playing it.
///
/// # Errors
///
/// If reading fails or the input is refused. Earlier blocks have been handed over by then.
pub fn read_blocks(mut reader: impl Read, mut each: impl FnMut(Block)) -> Result<(), Error> {
    input::parse(&mut reader, Dialect::default(), &mut |item| {
        if let Item::Block(block) = item {
            each(block);
        }
    })
}
