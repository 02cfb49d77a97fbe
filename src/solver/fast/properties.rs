//! What must hold for any input. Property tests and fuzz targets both call these, and each
//! panics if it does not hold. This module exists only in their builds.

use std::io::{self, Read};

use crate::engine::reference::{EMPTY, Reference};
use crate::input::{self, Dialect};
use crate::solver::fast::{Backend, Chunk, FastPath, Tuning};
use crate::{Block, Engine, Error, Event, Game, Problem, Side, Solver, solve_blocks};

/// The block that a byte stands for.
pub fn block(byte: u8) -> Block {
    Block::ALL[usize::from(byte) % Block::ALL.len()]
}

/// The packed lanes and the reference have the same boards and score after every block.
pub fn packed_equals_reference(blocks: &[Block]) {
    for problem in Problem::ALL {
        let (mut packed, mut reference) = (Game::new(problem), Reference::new(problem));
        for &block in blocks {
            packed.play(block);
            reference.play(block);
            assert_eq!(packed.answer(), reference.answer());
            for side in Side::ALL {
                assert_eq!(
                    packed.rows(side),
                    reference.grids[side].0.map(|row| row.map(|id| id != EMPTY))
                );
            }
        }
    }
}

/// How the fast path is driven.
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
    /// The threads, or 0 to read a stream that comes in uneven pieces.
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
            Tuning { backend, chunk_bytes, min_stretch },
        );
        let found = outcome(|report| {
            if threads == 0 || bytes.first().copied().is_some_and(input::may_be_utf16) {
                return fast.solve(Uneven(bytes), &mut Chunk::default(), report);
            }
            let open = |offset: u64| Uneven(bytes.get(offset as usize..).unwrap_or_default());
            fast.solve_in_parallel(open, threads, report)
        });
        assert_eq!(found, expected, "on the {backend} back end");
    }
}

/// Spelling an input another way, as `choices` direct, changes its answer in no mode that
/// accepts the spelling.
pub fn respelling_keeps_the_answer(blocks: &[Block], choices: &[u8]) {
    const SEPARATORS: [&str; 10] =
        [" ", " ", "\t", "  ", ",", ", ", ";", "\u{A0}", "\u{200B}", "\u{3000}"];
    const ENDINGS: [&str; 7] = ["\n", "\n", "\r\n", "\r", " \n", "\n\n", "\r\n\t\r\n"];
    let mut choices = choices.iter().cycle();
    let mut choose = |options: &[&'static str]| {
        options[usize::from(*choices.next().unwrap_or(&0)) % options.len()]
    };

    let exact = blocks
        .iter()
        .fold(format!("{}\n", blocks.len()), |text, block| text + &format!("{block}\n"));
    let title = choose(&["", "", "예제 입력 1\n", "3 1 1 is a block\r"]);
    let mut text = format!("{title}{}{}", blocks.len(), choose(&ENDINGS));
    for (at, block) in blocks.iter().enumerate() {
        let (t, x, y) = (block.t(), block.x(), block.y());
        text += &format!(
            "{}{t}{}{x}{}{y}",
            choose(&["", "", "", " ", "0"]),
            choose(&SEPARATORS),
            choose(&SEPARATORS)
        );
        // Under `--multi`, a case's first block must be alone on its line.
        let shares_line = at > 0 && choose(&["", "", "", "yes"]) == "yes";
        text += choose(if shares_line { &SEPARATORS } else { &ENDINGS });
    }
    let tail = choose(&["", "", "\x1A", "\n답: 1 2"]);
    text += tail;
    let utf16 = || format!("\u{FEFF}{text}").encode_utf16().collect::<Vec<u16>>().into_iter();
    let bytes: Vec<u8> = match choose(&["UTF-8", "UTF-8", "marked", "little", "big"]) {
        "marked" => format!("\u{FEFF}{text}").into(),
        "little" => utf16().flat_map(u16::to_le_bytes).collect(),
        "big" => utf16().flat_map(u16::to_be_bytes).collect(),
        _ => text.into(),
    };

    for problem in Problem::ALL {
        let case = Event::Case {
            blocks: blocks.len() as u64,
            answer: solve_blocks(problem, blocks.iter().copied()),
        };
        for (engine, multi) in [Engine::Auto, Engine::Bitboard]
            .into_iter()
            .flat_map(|engine| [(engine, false), (engine, true)])
        {
            let run = |bytes: &[u8], strict: bool| {
                outcome(|report| {
                    Solver::new(problem)
                        .engine(engine)
                        .multi(multi)
                        .strict(strict)
                        .solve(bytes, report)
                })
            };
            if multi && blocks.is_empty() {
                continue;
            }
            let (mut events, error) = run(&bytes, false);
            let notes = events.extract_if(.., |event| matches!(event, Event::Note(_))).count();
            assert_eq!((events, error), (vec![case.clone()], None));
            assert_eq!(
                notes,
                if multi {
                    0
                } else {
                    usize::from(!title.is_empty()) + usize::from(tail.len() > 1)
                }
            );
            if (1..=crate::model::JUDGE_MAX_BLOCKS).contains(&blocks.len()) {
                assert_eq!(run(exact.as_bytes(), true), (vec![case.clone()], None));
                assert_eq!(run(&bytes, true).1.is_none(), bytes == exact.as_bytes());
            }
        }
    }
}

/// The cases and notes that a solver reports, and its error.
fn outcome(
    solve: impl FnOnce(&mut (dyn FnMut(Event) + Send)) -> Result<(), Error>,
) -> (Vec<Event>, Option<String>) {
    let mut events = Vec::new();
    let error = solve(&mut |event| events.push(event)).err();
    events.retain(|event| !matches!(event, Event::Progress { .. }));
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
