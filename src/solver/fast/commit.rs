//! The in-order half of the fast path: the parser, and the actual game.

use super::chunk::Chunk;
use super::speculate::Speculator;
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
            let blocks = segment.moves.len() as u64;
            if blocks <= self.parser.room() {
                fed = segment.text.end;
                let (actual, moves) = (&mut self.actual, &chunk.moves[segment.moves.clone()]);
                self.speculator.play(&mut actual.game, moves, guessed.as_ref());
                actual.reporter.advance(blocks);
                self.parser.skip(segment.lines, blocks, text[fed - 1], &mut |it| actual.take(it));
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

    fn feed(&mut self, bytes: &[u8]) -> Result<(), Error> {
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
