use std::io::{self, Read};

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::scan::Segment;
use super::*;
use crate::generate::{Style, generate, input_text};
use crate::model::Block;
use crate::solve_blocks;
use crate::solver::fast::properties::{self, Settings};

fn scan(backend: Backend, text: &[u8]) -> Vec<Segment> {
    let mut found = Found::default();
    found.scan(backend, text, None);
    found.segments
}

fn indices(block: Block) -> Moves {
    pack(block.moves())
}

const STYLES: [Style; 3] = [Style::Uniform, Style::Tidy, Style::Mixed];
/// Lines, with `t`, `x` and `y` for the digits.
const LAYOUTS: [&str; 21] = [
    "t x y\n",
    "t x y\n",
    "t x y\r\n",
    "t x y\r",
    "t x y \n",
    "t x y \r\n",
    "t, x, y\n",
    " t\tx;y\n",
    "t  x  y\r\n\r\n",
    "t x y t x y\n",
    "\"t\",\"x\",\"y\"\r",
    "t x y\n t\t x y \r\n\nt x;y\r",
    "t x y ",
    "t,  x,y;t x y\t",
    "t x y#\n",
    "t x y # 1 2 0 1 1 1 #/ 블록\r\n",
    "t x y\nt x y\n// 3 0 0\nt x y //\n",
    "t\u{A0}x\u{A0}y\n",
    "t\u{A0} x y\u{A0}# \u{A9}\n",
    "t\u{3000}x y\nt x y\nt x y\n",
    "0t 0x 0y\n",
];
/// Things to put anywhere: some harmless, some errors, and some either, by where they land.
const ODDITIES: [&[u8]; 27] = [
    b"\n",
    b"\r",
    b"\r\n",
    b" ",
    b"0",
    b"4",
    b"x",
    b"\0",
    b"\x1A",
    b"\xC2\xA0",
    b"\xE2",
    b"\xC2",
    b"\xA0",
    b"\xA1\xA1",
    b"# \x01",
    b"/ /",
    b"1 1 1\n",
    b"2 0 3\n",
    b"3 3 0\n",
    b"0 0 0\n",
    b"1 1\n",
    b"7\n",
    b"heading\n",
    b"#",
    b"//",
    b"/",
    b"\"",
];

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(19235),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

fn format_blocks(blocks: &[Block], layout: &str) -> String {
    let mut digits = blocks.iter().flat_map(|block| [block.t(), block.x(), block.y()]).peekable();
    let mut text = String::new();
    while digits.peek().is_some() {
        for char in layout.chars() {
            text.extend(if char.is_ascii_alphabetic() {
                digits.next().map(|digit| char::from(b'0' + digit))
            } else {
                Some(char)
            });
        }
    }
    text
}

prop_compose! {
    /// A case in some style and layout, at any alignment. A stray tile keeps tidy guesses wrong.
    fn case()(
        style in select(&STYLES),
        seed: u64,
        len in 1..4000_usize,
        layout in select(&LAYOUTS),
        indent in 0..64_usize,
    ) -> Vec<u8> {
        let blocks: Vec<Block> = generate(style, seed).take(len).collect();
        format!("{:indent$}{}\n1 0 0\n{}", "", len + 1, format_blocks(&blocks, layout)).into_bytes()
    }
}

/// What may stand between two cases. `ANSWER` is the answer of the one above.
const GAPS: [&str; 12] = [
    "",
    "",
    "",
    "\n",
    "\r",
    "ANSWER\n",
    "ANSWER\r\n\r\n",
    "3\n",
    "Case 2: ",
    "# 1\n",
    "4\n// 1\n",
    "7 7\n> 1 0 0\n",
];

prop_compose! {
    /// A short case, mostly formatted as the scanner solves it whole, and what follows it.
    fn short_case()(
        seed: u64,
        len in prop_oneof![1..4_usize, 1..30_usize, 1995..2005_usize],
        layout in prop_oneof![4 => select(&LAYOUTS[..6]), 1 => select(&LAYOUTS[6..9])],
        count_end in select(&["\n", "\n", "\r\n", " \n", "\n\n"]),
        gap in select(&GAPS),
    ) -> String {
        let blocks: Vec<Block> = generate(Style::Mixed, seed).take(len).collect();
        let answer = solve_blocks(Problem::P19235, blocks.iter().copied()).to_string();
        format!("{len}{count_end}{}{}", format_blocks(&blocks, layout), gap.replace("ANSWER", &answer))
    }
}

prop_compose! {
    fn settings()(
        problem in select(&Problem::ALL),
        multi: bool,
        chunk_bytes in prop_oneof![1..200_usize, 200..40_000_usize, 4000..40_000_usize],
        min_stretch in 0..40_usize,
        threads in 0..5_usize,
    ) -> Settings {
        Settings { problem, multi, strict: false, chunk_bytes, min_stretch, threads }
    }
}

proptest! {
    #![proptest_config(config(600))]

    #[test]
    fn valid_input_gets_the_plain_answer(bytes in case(), settings in settings()) {
        prop_assert!(crate::solve(settings.problem, &bytes[..]).is_ok());
        properties::fast_equals_plain(&bytes, settings);
    }

    #[test]
    fn blocks_get_the_plain_answer(bytes in case(), settings in settings()) {
        let (mut blocks, mut game) = (Vec::new(), Game::new(settings.problem));
        crate::read_blocks(&bytes[..], |block| blocks.push(block)).unwrap();
        blocks.iter().for_each(|&block| _ = game.play(block));
        let Settings { problem, chunk_bytes, min_stretch, .. } = settings;
        for backend in Backend::available() {
            let tuning = Tuning { backend, chunk_bytes, min_stretch, ..Tuning::default() };
            prop_assert_eq!(play_blocks(Game::new(problem), blocks.iter().copied(), tuning), game.answer());
        }
        prop_assert_eq!(solve_blocks(problem, blocks), game.answer());
    }

    #[test]
    fn odd_lines_and_errors_anywhere_get_the_plain_result(
        cases in prop::collection::vec(case(), 1..3),
        edits in prop::collection::vec(
            (any::<Index>(), select(&ODDITIES), 0..2_usize, any::<bool>()),
            1..4,
        ),
        settings in settings(),
    ) {
        let mut bytes = cases.concat();
        for (place, oddity, removed, at_line_start) in edits {
            let mut at = place.index(bytes.len());
            if at_line_start {
                at = bytes[..at].iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
            }
            bytes.splice(at..at + removed, oddity.iter().copied());
        }
        properties::fast_equals_plain(&bytes, settings);
    }

    #[test]
    fn many_short_cases_get_the_plain_answers_and_notes(
        cases in prop::collection::vec(short_case(), 1..12),
        edit in prop::option::of((any::<Index>(), select(&ODDITIES), 0..2_usize)),
        strict in prop::bool::weighted(0.1),
        settings in settings(),
    ) {
        let mut bytes = cases.concat().into_bytes();
        if let Some((place, oddity, removed)) = edit {
            let at = place.index(bytes.len());
            bytes.splice(at..at + removed, oddity.iter().copied());
        }
        properties::fast_equals_plain(&bytes, Settings { multi: true, strict, ..settings });
    }
}

const ONE_CHUNK: Settings = Settings {
    problem: Problem::P19235,
    multi: false,
    strict: false,
    chunk_bytes: 4096,
    min_stretch: 9,
    threads: 1,
};

#[test]
fn every_wrong_byte_at_every_place_in_short_cases_and_comments_is_noticed() {
    let cases = "2\n2 0 0\n2 3 2\n1\n4\n1\r\n3 2 3\r\n2 \n1 0 0 \r\n1 3 3 \r\n1\n1 0 0\n\n\n";
    let exact = "1\n1 0 0\n2\n2 0 0\n3 1 1\n1\n1 2 2\n1\n1 3 3\n";
    let comments = "3\n1 0 0\n# 1\r\n//\n2 0 0 #\n#\n1 1 1 # 2\n#\n";
    for (text, strict) in [(cases, false), (exact, true), (comments, false)] {
        for (at, byte) in (0..text.len()).flat_map(|at| (0..=u8::MAX).map(move |byte| (at, byte))) {
            let mut bytes = text.as_bytes().to_vec();
            bytes[at] = byte;
            properties::fast_equals_plain(&bytes, Settings { multi: true, strict, ..ONE_CHUNK });
        }
    }
}

#[test]
fn any_oddity_in_a_long_strict_case_gets_the_plain_result() {
    let text = input_text(&Vec::from_iter(generate(Style::Uniform, 3).take(2100))).repeat(2);
    let settings = Settings { multi: true, strict: true, chunk_bytes: 9000, ..ONE_CHUNK };
    properties::fast_equals_plain(text.as_bytes(), settings);
    for at in [3000, 8990, text.len() / 2 - 18].into_iter().flat_map(|start| start..start + 18) {
        for oddity in ODDITIES {
            let bytes = [&text.as_bytes()[..at], oddity, &text.as_bytes()[at + at % 2..]].concat();
            properties::fast_equals_plain(&bytes, settings);
        }
    }
}

/// The scanner could solve none and still be right.
#[test]
fn the_scanner_solves_every_short_case_among_headings_and_answers() {
    let blocks: Vec<Block> = generate(Style::Uniform, 2).take(100).collect();
    for (layout, gap) in LAYOUTS[..3].iter().zip(["", "12\n7\n\n", "# Case 10 of 20\n"]) {
        let case = |len: usize| format!("{gap}{len}\n{}", format_blocks(&blocks[..len], layout));
        let text = (1..=100).map(case).collect::<String>() + "\n\n";
        let mut found = Found::default();
        found.scan(Backend::best(), text.as_bytes(), Some(Table::of(Problem::P20061)));
        assert!(found.cases.iter().map(|case| case.blocks()).eq(1..=100), "{gap:?}");
    }
}

#[test]
fn the_scanner_leaps_over_blocks_that_are_commented_out_and_finds_those_that_follow() {
    let blocks: Vec<Block> = generate(Style::Uniform, 2).take(9000).collect();
    let text = format_blocks(&blocks[..1000], "# t x y\n") + &format_blocks(&blocks, "t x y\n");
    let segments = scan(Backend::best(), text.as_bytes());
    assert!(segments.len() == 1 && segments[0].passage.blocks > 7500, "{segments:?}");
    let whole = format!("9001\n1 0 0\n{text}");
    properties::fast_equals_plain(whole.as_bytes(), Settings { chunk_bytes: 50_000, ..ONE_CHUNK });
}

/// One of each kind of byte that the scanner tells apart, and some that are one bit from those.
const KINDS_OF_BYTE: &[u8] = b"\0\t\n\x0B\r\x1A !\"#*,/0134789;px\x80\x8A\xA0\xB1\xC2";

#[test]
#[ignore = "slow"]
fn every_wrong_byte_at_every_place_in_a_vector_of_one_layout_is_noticed() {
    spoil_each_place(&["t x y\n", "t x y\r", "t x y\r\n", "t x y \r\n", "t x y "]);
}

#[test]
#[ignore = "slow"]
fn every_wrong_byte_at_every_place_in_a_vector_of_loose_text_is_noticed() {
    spoil_each_place(&["t  x,y t x y\r\n", "t\u{A0}x y # 1\n", "t x y // 1 1 1\r\n"]);
}

fn spoil_each_place(layouts: &[&str]) {
    let blocks: Vec<Block> = generate(Style::Uniform, 1).take(140).collect();
    let every_byte = Vec::from_iter(0..=u8::MAX);
    for layout in layouts {
        let text = format!("140\n{}", format_blocks(&blocks, layout)).into_bytes();
        // The widest back end takes 64 lines at a time.
        for place in 0..520.min(65 * layout.len()) {
            let at = place + 4 + layout.len();
            // Every part of a vector runs the same instructions, so later places need fewer values.
            for &byte in if place < 64 { &every_byte } else { KINDS_OF_BYTE } {
                let mut bytes = text.clone();
                bytes[at] = byte;
                properties::fast_equals_plain(&bytes, ONE_CHUNK);
            }
        }
    }
}

/// The scanner could accept nothing and still be right.
#[test]
fn the_scanner_takes_nearly_every_block_of_every_layout() {
    let blocks: Vec<Block> = generate(Style::Uniform, 2).take(3000).collect();
    for backend in Backend::available() {
        for layout in LAYOUTS {
            let text = format!("3000\n{}", format_blocks(&blocks, layout));
            let segments = scan(backend, text.as_bytes());
            let taken: usize = segments.iter().map(|segment| segment.passage.blocks).sum();
            assert!(taken >= 2980, "{backend} took {taken} of {layout:?}");
        }
    }
}

/// A chunk of a long line starts anywhere in a block.
#[test]
fn the_scanner_finds_where_blocks_start_in_a_long_line() {
    let blocks: Vec<Block> = generate(Style::Uniform, 2).take(3000).collect();
    let text = format_blocks(&blocks, "t x y ");
    for backend in Backend::available() {
        for cut in 0..60 {
            let segments = scan(backend, &text.as_bytes()[cut..]);
            let last = segments.last().unwrap();
            assert!(
                (cut + last.start).is_multiple_of(6) && last.passage.blocks > 2900,
                "{segments:?}"
            );
        }
    }
}

#[test]
fn an_odd_line_does_not_end_a_segment() {
    let blocks: Vec<Block> = generate(Style::Uniform, 2).take(3000).collect();
    for odd in ["t x y # 주석\n", "t\u{3000}x y\n", "0t 0x 0y\n"] {
        let text = format_blocks(&blocks, &("t x y\n".repeat(99) + odd));
        for backend in Backend::available() {
            let segments = scan(backend, text.as_bytes());
            assert!(segments.len() == 1 && segments[0].passage.blocks > 2990, "{segments:?}");
        }
    }
}

/// The segment has more blocks than the case, so the parser refuses it and has it scanned again.
#[test]
fn any_oddity_where_text_is_scanned_again_gets_the_plain_result() {
    let blocks: Vec<Block> = generate(Style::Uniform, 3).take(1000).collect();
    let text = format!("900\n{}", format_blocks(&blocks, "t x y\n")).into_bytes();
    let settings = Settings { chunk_bytes: text.len() + 9, min_stretch: 1, ..ONE_CHUNK };
    for at in commit::SCAN_AGAIN_AFTER..commit::SCAN_AGAIN_AFTER + 24 {
        for oddity in ODDITIES {
            for rest in [&text[at..], &text[at + 1..]] {
                properties::fast_equals_plain(&[&text[..at], oddity, rest].concat(), settings);
            }
        }
    }
}

fn moves(style: Style, len: usize) -> Vec<Moves> {
    generate(style, 5).take(len).map(indices).collect()
}

#[test]
fn bytes_in_place_are_given_up_in_order_and_in_small_steps() {
    let text = input_text(&Vec::from_iter(generate(Style::Uniform, 4).take(12_000_000)));
    for threads in [1, 3] {
        let (fast, mut ends) =
            (FastPath::new(Problem::P20061, Dialect::default(), Tuning::default()), vec![0]);
        let mut report = |event| {
            ends.extend(if let Event::Consumed { bytes } = event { Some(bytes) } else { None })
        };
        fast.solve_in_place(text.as_bytes(), threads, &mut report).unwrap();
        assert!(ends.windows(2).all(|pair| (1..=4 << 20).contains(&(pair[1] - pair[0]))));
        assert_eq!(ends.last(), Some(&text.len()));
    }
}

/// And the speculator could never guess.
#[test]
fn guessing_goes_on_while_it_works_and_pauses_when_it_fails() {
    for backend in Backend::available() {
        let speculator = Speculator::new(Problem::P19235, Tuning { backend, ..Tuning::default() });
        let (uniform, tidy) = (moves(Style::Uniform, 20_000), moves(Style::Tidy, 20_000));
        assert!(speculator.guess(&uniform[..20], &[]).is_none());
        assert!((0..3).all(|_| speculator.guess(&uniform, &[]).is_some()));
        let stray = [&[indices(Block::ALL[0])], &tidy[..]].concat();
        assert!(speculator.guess(&stray, &[]).is_none());
        let passed_up = (0..200).take_while(|_| speculator.guess(&uniform, &[]).is_none()).count();
        assert_eq!(passed_up * uniform.len(), 2_000_000);
    }
}

#[test]
fn long_stretches_of_the_highest_scoring_play_lose_no_points() {
    let blocks: Vec<Block> = generate(Style::Tidy, 1).take(100_000).collect();
    let settings = Settings { chunk_bytes: 1 << 20, min_stretch: 1, ..ONE_CHUNK };
    assert_eq!(solve_blocks(settings.problem, blocks.iter().copied()).score, 100_000);
    properties::fast_equals_plain(input_text(&blocks).as_bytes(), settings);
}

#[test]
fn a_failed_read_is_an_error_and_not_the_end() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("the disk is on fire"))
        }
    }
    let fast = FastPath::new(Problem::P20061, Dialect::default(), Tuning::default());
    let open = |_| -> Box<dyn Read> { Box::new(b"2\n1 0 0\n".chain(Broken)) };
    for result in [
        fast.solve(&mut open(0), &mut ReadChunk::default(), &mut drop),
        fast.solve_in_parallel(&open, 2, &mut drop),
    ] {
        assert_eq!(result.unwrap_err().to_string(), "the disk is on fire");
    }
}
