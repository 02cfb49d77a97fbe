//! The in-order half of the fast path: the parser, and the actual game.

use super::Moves;
use super::chunk::{Chunk, ReadChunk};
use super::scan::{self, PIECE};
use super::speculate::{Guess, Speculator};
use crate::engine::game::Game;
use crate::input::{Dialect, Error, Parser};
use crate::solver::event::Event;
use crate::solver::plain::Player;

/// What is known for sure, up to the last chunk committed.
pub struct Committer<'a, F> {
    speculator: &'a Speculator,
    parser: Parser,
    /// The game, and what takes its events.
    pub player: Player<Game, F>,
}

impl<'a, F: FnMut(Event)> Committer<'a, F> {
    /// The start of an input.
    pub fn new(speculator: &'a Speculator, dialect: Dialect, report: F) -> Self {
        let player = Player::new(Game::new(speculator.kernel.problem), report);
        Self { speculator, parser: Parser::new(dialect), player }
    }

    /// Takes the next chunk: its segments with the help of their guesses, and all else through the parser.
    /// Returns whether the rest of the input can matter.
    pub fn commit(&mut self, text: &[u8], chunk: &Chunk) -> Result<bool, Error> {
        let mut fed = 0;
        for (segment, guess) in chunk.segments.iter().zip(&chunk.guesses) {
            self.feed(&text[fed..segment.text.start])?;
            fed = segment.text.start;
            // A segment that is not wholly inside a case is left to the parser.
            let moves = &chunk.moves[segment.moves.clone()];
            if moves.len() as u64 <= self.parser.room() {
                fed = segment.text.end;
                self.skip(text[fed - 1], segment.lines, moves, guess.as_ref());
            }
        }
        self.feed(&text[fed..]).map(|()| !self.parser.is_done())
    }

    /// The same for a chunk that was read, in which the input may have ended or failed.
    pub fn commit_read(&mut self, read: &mut ReadChunk) -> Result<bool, Error> {
        Ok(self.commit(read.text(), &read.chunk)? && read.end.take().transpose()?.is_none())
    }

    /// Ends the input.
    pub fn finish(mut self) -> Result<(), Error> {
        self.parser.finish(&mut self.player)
    }

    /// Takes bytes that are in no segment. In a line that is longer than a chunk, only the parser
    /// knows where a block starts, so such a line is scanned here.
    fn feed(&mut self, bytes: &[u8]) -> Result<(), Error> {
        let (pieces, rest) = bytes.as_chunks::<PIECE>();
        for mut piece in pieces.iter().map(|piece| &piece[..]) {
            if self.parser.is_done() {
                return Ok(());
            }
            while self.parser.room() > 0
                && !self.parser.is_between_blocks()
                && let Some(byte) = piece.split_off(..1)
            {
                self.parse(byte)?;
            }
            let mut moves = [0; scan::room_for(PIECE)];
            if let Some((len, blocks)) =
                scan::scan_within_line(self.speculator.kernel.backend, piece, &mut moves)
                && (blocks as u64) < self.parser.room()
            {
                self.skip(piece[len - 1], 0, &moves[..blocks], None);
                piece = &piece[len..];
            }
            self.parse(piece)?;
        }
        self.parse(rest)
    }

    /// Plays the `moves` of some text that ends in `last_byte`, which the parser then passes over.
    fn skip(&mut self, last_byte: u8, lines: u64, moves: &[Moves], guess: Option<&Guess>) {
        let (player, blocks) = (&mut self.player, moves.len() as u64);
        self.speculator.play(&mut player.game, moves, guess);
        player.advance(blocks);
        self.parser.skip(lines, blocks, last_byte, player);
    }

    fn parse(&mut self, bytes: &[u8]) -> Result<(), Error> {
        self.parser.feed(bytes, &mut self.player)
    }
}
