//! The in-order half of the fast path: the parser, and the actual game.

use super::Moves;
use super::chunk::Chunk;
use super::scan::{self, PIECE};
use super::speculate::{Guess, Speculator};
use crate::engine::game::Game;
use crate::input::{Dialect, Error, Item, Parser};
use crate::solver::event::{Event, Reporter};

/// What is known for sure, up to the last chunk committed.
pub struct Committer<'a, F> {
    speculator: &'a Speculator,
    parser: Parser,
    actual: Actual<F>,
}

impl<'a, F: FnMut(Event)> Committer<'a, F> {
    /// The start of an input.
    pub fn new(speculator: &'a Speculator, dialect: Dialect, report: F) -> Self {
        let actual = Actual { game: speculator.start(), reporter: Reporter::new(report) };
        Self { speculator, parser: Parser::new(dialect), actual }
    }

    /// Takes the next chunk: its segments with the help of their guesses, and all else through the parser.
    pub fn commit(&mut self, chunk: &mut Chunk) -> Result<(), Error> {
        if let Some(error) = chunk.failure.take() {
            return Err(error.into());
        }
        let (text, mut fed) = (chunk.text(), 0);
        for (segment, guessed) in &chunk.segments {
            self.feed(&text[fed..segment.text.start])?;
            fed = segment.text.start;
            // A segment that is not wholly inside a case is left to the parser.
            let moves = &chunk.moves[segment.moves.clone()];
            if moves.len() as u64 <= self.parser.room() {
                fed = segment.text.end;
                self.skip(&text[segment.text.clone()], segment.lines, moves, guessed.as_ref());
            }
        }
        self.feed(&text[fed..])
    }

    /// Whether the rest of the input cannot matter.
    pub fn is_done(&self) -> bool {
        self.parser.is_done()
    }

    /// Ends the input.
    pub fn finish(mut self) -> Result<(), Error> {
        self.parser.finish(&mut |item| self.actual.take(item))
    }

    /// Takes bytes that are in no segment. In a line that is longer than a chunk, only the parser
    /// knows where a block starts, so such a line is scanned here.
    fn feed(&mut self, bytes: &[u8]) -> Result<(), Error> {
        let (pieces, rest) = bytes.as_chunks::<PIECE>();
        for mut piece in pieces.iter().map(|piece| &piece[..]) {
            while self.parser.room() > 0
                && !self.parser.is_between_blocks()
                && let Some(byte) = piece.split_off(..1)
            {
                self.parse(byte)?;
            }
            let mut moves = [[0; 2]; scan::room_for(PIECE)];
            if let Some((len, blocks)) =
                scan::scan_within_line(self.speculator.kernel.backend, piece, &mut moves)
                && (blocks as u64) < self.parser.room()
            {
                self.skip(&piece[..len], 0, &moves[..blocks], None);
                piece = &piece[len..];
            }
            self.parse(piece)?;
        }
        self.parse(rest)
    }

    /// Plays the `moves` of some `text`, which the parser then passes over.
    fn skip(&mut self, text: &[u8], lines: u64, moves: &[Moves], guess: Option<&Guess>) {
        let (actual, blocks) = (&mut self.actual, moves.len() as u64);
        self.speculator.play(&mut actual.game, moves, guess);
        actual.reporter.advance(blocks);
        self.parser.skip(lines, blocks, text[text.len() - 1], &mut |item| actual.take(item));
    }

    fn parse(&mut self, bytes: &[u8]) -> Result<(), Error> {
        self.parser.feed(bytes, &mut |item| self.actual.take(item))
    }
}

/// The game as it really stands, and who hears of it.
struct Actual<F> {
    game: Game,
    reporter: Reporter<F>,
}

impl<F: FnMut(Event)> Actual<F> {
    #[inline]
    fn take(&mut self, item: Item) {
        match item {
            Item::Start(_) => self.game = Game::new(self.game.problem),
            Item::Block(block) => _ = self.game.play(block),
            Item::End | Item::Note(_) => {}
        }
        self.reporter.take(item, || self.game.answer());
    }
}
