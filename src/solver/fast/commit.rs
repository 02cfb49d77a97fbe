//! The in-order half of the fast path: the parser, and the true game.

use super::chunk::Chunk;
use super::speculate::{Position, Speculator};
use crate::engine::automaton::Table;
use crate::input::{Dialect, Error, Item, Parser};
use crate::solver::event::{Event, Reporter};

/// What is known for sure, up to the last chunk committed.
pub struct Committer<'a, F> {
    speculator: &'a Speculator,
    parser: Parser,
    game: TableGame<F>,
}

impl<'a, F: FnMut(Event)> Committer<'a, F> {
    /// The start of an input.
    pub fn new(speculator: &'a Speculator, dialect: Dialect, report: F) -> Self {
        let game = TableGame {
            table: speculator.table,
            position: Position::default(),
            reporter: Reporter::new(report),
        };
        Self { speculator, parser: Parser::new(dialect), game }
    }

    /// Takes the next chunk: its segments at their seams, and all else through the parser.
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
                let game = &mut self.game;
                game.position = self.speculator.play(
                    game.position,
                    &chunk.moves[segment.moves.clone()],
                    *guessed,
                );
                game.reporter.advance(blocks);
                self.parser.skip(segment.lines, blocks, text[fed - 1], &mut |item| game.take(item));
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
        self.parser.finish(&mut |item| self.game.take(item))
    }

    fn feed(&mut self, bytes: &[u8]) -> Result<(), Error> {
        self.parser.feed(bytes, &mut |item| self.game.take(item))
    }
}

struct TableGame<F> {
    table: &'static Table,
    position: Position,
    reporter: Reporter<F>,
}

impl<F: FnMut(Event)> TableGame<F> {
    #[inline]
    fn take(&mut self, item: Item) {
        match item {
            Item::Start(_) => self.position = Position::default(),
            Item::Block(block) => self.position.step(self.table, block.moves()),
            Item::End | Item::Note(_) => {}
        }
        self.reporter.take(item, || self.position.answer(self.table));
    }
}
