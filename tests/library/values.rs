//! Values as text, and errors that a caller can match on.

use std::error::Error as _;
use std::fmt::{Debug, Display};
use std::io::{self, Read};
use std::str::FromStr;

use monomino::{
    Answer, Block, Engine, ErrorKind, Event, Move, NoteKind, ParseError, Problem, Shape, Side,
    Solver, Style, solve,
};

fn round_trip<T: Copy + Debug + Display + PartialEq + FromStr<Err = ParseError>>(all: &[T]) {
    for &value in all {
        assert_eq!(value.to_string().parse(), Ok(value));
    }
    for text in ["", "1 2 3 4", "flat 3", "4 0 0", "1 4294967296"] {
        assert!(text.parse::<T>().unwrap_err().to_string().starts_with("expected "));
    }
}

#[test]
fn every_value_parses_from_what_it_displays_as() {
    round_trip(&Block::ALL);
    round_trip(&Move::ALL);
    round_trip(&Problem::ALL);
    round_trip(&Shape::ALL);
    round_trip(&Side::ALL);
    round_trip(Engine::ALL);
    round_trip(Style::ALL);
    round_trip(&[Answer { score: u64::MAX, tiles: 24 }]);
}

#[test]
fn blocks_are_ordered_by_their_numbers() {
    assert!(
        Block::ALL.is_sorted()
            && Block::ALL.is_sorted_by_key(|block| (block.t(), block.x(), block.y()))
    );
}

#[test]
fn moves_and_blocks_map_to_each_other() {
    for (index, mv) in Move::ALL.into_iter().enumerate() {
        assert_eq!((mv.index(), Move::new(mv.shape(), mv.column())), (index, Some(mv)));
        for side in Side::ALL {
            assert_eq!(mv.block(side).moves()[side], mv);
        }
    }
    assert_eq!([Move::new(Shape::Flat, 3), Move::new(Shape::Single, 255)], [None; 2]);
}

#[test]
fn errors_and_notes_have_a_kind_and_name_no_flag() {
    for (text, strict, kind) in [
        ("", false, ErrorKind::Empty),
        ("1 0 0", false, ErrorKind::NoCount),
        ("2\n1\n1 0 0", false, ErrorKind::CountOfCases),
        ("2\n1 0 0", false, ErrorKind::TooFewBlocks),
        ("1\n1 0", false, ErrorKind::PartOfBlock),
        ("1\nx", false, ErrorKind::Text),
        ("\0", false, ErrorKind::Binary),
        ("9999999999999999", false, ErrorKind::OverLimit),
        ("1\r\n", true, ErrorKind::NotStrict),
        ("0\n", true, ErrorKind::NotStrict),
    ] {
        let error =
            Solver::new(Problem::P19235).strict(strict).solve(text.as_bytes(), drop).unwrap_err();
        assert_eq!(error.kind(), kind);
        assert!(!error.to_string().contains("--") && error.source().is_none(), "{error}");
    }
    let mut notes = Vec::new();
    let keep = |event| notes.extend(if let Event::Note(note) = event { Some(note) } else { None });
    Solver::new(Problem::P19235).solve("a\n1\n1 0 0\n1\n1 0 0".as_bytes(), keep).unwrap();
    assert!(notes.iter().map(|note| note.kind()).eq([NoteKind::Titles, NoteKind::AnotherCase]));
    assert!(!notes[1].to_string().contains("--"));
}

#[test]
fn a_failed_read_is_the_source_of_the_error() {
    struct Denied;
    impl Read for Denied {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::ErrorKind::PermissionDenied.into())
        }
    }
    let error = solve(Problem::P19235, Denied).unwrap_err();
    let source = error.source().and_then(|source| source.downcast_ref::<io::Error>());
    assert_eq!(error.kind(), ErrorKind::Io);
    assert_eq!(source.map(io::Error::kind), Some(io::ErrorKind::PermissionDenied));
}
