//! What the fast path must do on any input. The property tests and a fuzz target both call this,
//! and it exists only in their builds. Unlike the public API, it can shrink chunks to a few bytes.

use std::io::{self, Read};

use crate::input::{self, Dialect, Parser};
use crate::solver::fast::{Backend, FastPath, ReadChunk, Tuning};
use crate::solver::plain::Player;
use crate::{Engine, Error, Event, Game, Problem, Solver};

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

/// Every back end of the fast path, and the parser's own short cut, give the answers, notes and
/// error that the parser gives when it takes a byte at a time.
pub fn fast_equals_plain(bytes: &[u8], settings: Settings) {
    let Settings { problem, multi, strict, chunk_bytes, min_stretch, threads } = settings;
    let dialect = Dialect { multi, strict, typed: false };
    let expected = outcome(|report| byte_by_byte(bytes, problem, dialect, report));

    let mut plain = Solver::new(problem);
    plain.engine(Engine::Bitboard).multi(multi).strict(strict);
    assert_eq!(outcome(|report| plain.solve(bytes, report)), expected, "a block at a time");

    for backend in Backend::available() {
        let tuning = Tuning { backend, chunk_bytes, in_place_bytes: 7 * chunk_bytes, min_stretch };
        let fast = FastPath::new(problem, dialect, tuning);
        let found = if threads == 0 || bytes.first().copied().is_some_and(input::may_be_utf16) {
            outcome(|report| fast.solve(&mut Uneven(bytes), &mut ReadChunk::default(), report))
        } else {
            let in_place = outcome(|report| fast.solve_in_place(bytes, threads, report));
            assert_eq!(in_place, expected, "in place, on the {backend} back end");
            let open = |offset: u64| -> Box<dyn Read> {
                Box::new(Uneven(bytes.get(offset as usize..).unwrap_or_default()))
            };
            outcome(|report| fast.solve_in_parallel(&open, threads, report))
        };
        assert_eq!(found, expected, "on the {backend} back end");
    }
}

fn byte_by_byte(
    mut bytes: &[u8],
    problem: Problem,
    dialect: Dialect,
    report: &mut dyn FnMut(Event),
) -> Result<(), Error> {
    let mut text = Vec::new();
    input::decoded(&mut bytes, dialect).read_to_end(&mut text)?;
    let mut player = Player::new(Game::new(problem), report);
    let mut parser = Parser::new(dialect);
    for byte in text {
        parser.push(byte, &mut player)?;
    }
    parser.finish(&mut player)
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
