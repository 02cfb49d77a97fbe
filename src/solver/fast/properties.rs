//! What the fast path must do on any input. The property tests and a fuzz target both call this,
//! and it exists only in their builds. Unlike the public API, it can shrink chunks to a few bytes.

use std::io::{self, Read};

use crate::input::{self, Dialect};
use crate::solver::fast::{Backend, FastPath, ReadChunk, Tuning};
use crate::{Engine, Error, Event, Problem, Solver};

/// How the fast path is run.
#[derive(Clone, Copy, Debug)]
pub struct Settings {
    /// The rules.
    pub problem: Problem,
    /// Whether to read many cases.
    pub multi: bool,
    /// Whether to accept only the judge's format.
    pub strict: bool,
    /// The bytes in a chunk, 1 or more.
    pub chunk_bytes: usize,
    /// The fewest blocks in a stretch.
    pub min_stretch: usize,
    /// The threads, both to read on and to scan in place. With 0, it reads a stream that comes in uneven pieces.
    pub threads: usize,
}

/// Every back end of the fast path gives the plain parser's answers, notes and error.
pub fn fast_equals_plain(bytes: &[u8], settings: Settings) {
    let Settings { problem, multi, strict, chunk_bytes, min_stretch, threads } = settings;
    let mut plain = Solver::new(problem);
    plain.engine(Engine::Bitboard).multi(multi).strict(strict);
    let expected = outcome(|report| plain.solve(bytes, report));
    for backend in Backend::available() {
        let fast = FastPath::new(
            problem,
            Dialect { multi, strict, typed: false },
            Tuning { backend, chunk_bytes, in_place_bytes: 7 * chunk_bytes, min_stretch },
        );
        let found = if threads == 0 || bytes.first().copied().is_some_and(input::may_be_utf16) {
            outcome(|report| fast.solve(Uneven(bytes), &mut ReadChunk::default(), report))
        } else {
            let in_place = outcome(|report| fast.solve_in_place(bytes, threads, report));
            assert_eq!(in_place, expected, "in place, on the {backend} back end");
            let open = |offset: u64| Uneven(bytes.get(offset as usize..).unwrap_or_default());
            outcome(|report| fast.solve_in_parallel(open, threads, report))
        };
        assert_eq!(found, expected, "on the {backend} back end");
    }
}

/// The cases and notes that a solver reports, and its error.
fn outcome(
    solve: impl FnOnce(&mut (dyn FnMut(Event) + Send)) -> Result<(), Error>,
) -> (Vec<Event>, Option<String>) {
    let mut events = Vec::new();
    let error = solve(&mut |event| events.push(event)).err();
    events.retain(|event| !matches!(event, Event::Progress { .. } | Event::Consumed { .. }));
    (events, error.map(|error| error.to_string()))
}

/// Gives fewer bytes than asked for, some of the time.
struct Uneven<'a>(&'a [u8]);

impl Read for Uneven<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let len =
            if self.0.len().is_multiple_of(3) { buffer.len().div_ceil(2) } else { buffer.len() };
        self.0.read(&mut buffer[..len])
    }
}
