//! The one parser: it decides what is valid, and says why in English.
//!
//! It is fed bytes in pieces of any size, and its memory depends on neither the count nor
//! the length of a line. `docs/input.md` lists what it accepts.

mod body;
mod comments;
mod error;
mod gap;
mod head;
mod lexer;
mod note;
mod parser;
mod passage;
mod strict;
mod tail;
#[cfg(test)]
mod tests;

use std::io::{self, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

pub use error::{Error, ErrorKind};
pub use lexer::{NO_BREAK_SPACE, is_ascii_separator};
pub use note::{Note, NoteKind};
pub use parser::Parser;
pub use passage::{Passage, read_block};

use crate::model::{Answer, Block};

/// The largest count accepted.
pub const MAX_COUNT: u64 = 1_000_000_000_000_000;

/// Which inputs to accept.
#[derive(Clone, Copy, Debug, Default)]
pub struct Dialect {
    /// Only the judge's exact format and limits.
    pub strict: bool,
    /// Any number of cases, with other lines between them.
    pub multi: bool,
    /// Someone is typing, so do not wait to see what follows the last block.
    pub typed: bool,
}

/// What the parser finds, in the order of the input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Item {
    /// A case of this many blocks begins.
    Start(u64),
    /// The next block of the case.
    Block(Block),
    /// The case has had all its blocks.
    End,
    /// Something was skipped.
    Note(Note),
}

/// What takes the items that the parser finds.
pub trait Sink {
    /// Takes the next.
    fn take(&mut self, item: Item);

    /// Whether this is the answer of the case that ended last. The parser plays no game, so it asks.
    fn is_answer(&self, _answer: Answer) -> bool {
        false
    }
}

impl<F: FnMut(Item)> Sink for F {
    fn take(&mut self, item: Item) {
        self(item);
    }
}

/// Parses everything that `reader` gives.
pub fn parse(
    reader: &mut dyn Read,
    dialect: Dialect,
    mut take: &mut dyn FnMut(Item),
) -> Result<(), Error> {
    parse_into(reader, dialect, &mut take)
}

/// The same, for a sink that may know the answers.
pub fn parse_into(
    reader: &mut dyn Read,
    dialect: Dialect,
    sink: &mut impl Sink,
) -> Result<(), Error> {
    let mut reader = decoded(reader, dialect);
    let mut parser = Parser::new(dialect);
    let mut buffer = vec![0; 64 << 10];
    while !parser.is_done() {
        match read_some(&mut reader, &mut buffer)? {
            0 => break,
            len => parser.feed(&buffer[..len], sink)?,
        }
    }
    parser.finish(sink)
}

/// Turns UTF-16 with a byte order mark into UTF-8, and passes anything else through.
pub fn decoded(reader: &mut dyn Read, dialect: Dialect) -> impl Read {
    let mut builder = DecodeReaderBytesBuilder::new();
    builder.utf8_passthru(true).bom_sniffing(!dialect.strict).build(reader)
}

/// Whether an input that starts with this byte may be UTF-16, and so need decoding.
pub fn may_be_utf16(first: u8) -> bool {
    first >= 0xFE
}

/// One read, tried again if a signal interrupts it.
pub fn read_some(reader: &mut dyn Read, buffer: &mut [u8]) -> io::Result<usize> {
    loop {
        match reader.read(buffer) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            result => return result,
        }
    }
}
