//! The in-order half of the fast path: the parser, and the actual game.

use std::mem;

use super::Moves;
use super::chunk::{Chunk, ReadChunk};
use super::scan::{self, Found, Scanner, SolvedCase};
use super::speculate::{Guess, Speculator};
use crate::engine::game::Game;
use crate::input::{Dialect, Error, Parser, Passage};
use crate::solver::event::Event;
use crate::solver::plain::Player;

/// How many bytes the parser reads before it asks the scanner for help. The usual gaps between
/// segments are far shorter. After a try that gains less than this, the parser reads twice as many.
pub const SCAN_AGAIN_AFTER: usize = 4096;

/// What is known for sure, up to the last chunk committed.
pub struct Committer<'a, F> {
    speculator: &'a Speculator,
    parser: Parser,
    /// The game, and what takes its events.
    pub player: Player<Game, F>,
    /// Where the moves go when text is scanned again.
    spare_moves: Vec<Moves>,
}

impl<'a, F: FnMut(Event)> Committer<'a, F> {
    /// The start of an input.
    pub fn new(speculator: &'a Speculator, dialect: Dialect, report: F) -> Self {
        let player = Player::new(Game::new(speculator.kernel.problem), report);
        Self { speculator, parser: Parser::new(dialect), player, spare_moves: Vec::new() }
    }

    /// Takes the next chunk: its segments with the help of their guesses, and all else through the parser.
    /// Returns whether the rest of the input can matter.
    pub fn commit(&mut self, text: &[u8], chunk: &Chunk) -> Result<bool, Error> {
        let Found { moves, segments, cases } = &chunk.found;
        let mut cases = &cases[..];
        let mut fed = 0;
        for (segment, guess) in segments.iter().zip(&chunk.guesses) {
            let before;
            (before, cases) =
                cases.split_at(cases.partition_point(|case| case.start() < segment.start));
            self.feed_with_cases(&text[..segment.start], fed, before)?;
            fed = segment.start;
            // The scanner cannot know where a case ends, or whether it started inside a comment.
            if segment.passage.blocks as u64 <= self.parser.room_in(&text[fed..]) {
                let moves = &moves[segment.moves()];
                self.skip(&text[fed..], segment.passage, moves, guess.as_ref());
                fed += segment.passage.bytes;
            }
        }
        self.feed_with_cases(text, fed, cases)?;
        Ok(!self.parser.is_done())
    }

    /// The same for a chunk that was read, in which the input may have ended or failed.
    pub fn commit_read(&mut self, read: &mut ReadChunk) -> Result<bool, Error> {
        Ok(self.commit(read.text(), &read.chunk)? && read.end.take().transpose()?.is_none())
    }

    /// Ends the input.
    pub fn finish(mut self) -> Result<(), Error> {
        self.parser.finish(&mut self.player)
    }

    /// Takes `text` from the place `fed` on, given the solved `cases` in it.
    fn feed_with_cases(
        &mut self,
        text: &[u8],
        mut fed: usize,
        cases: &[SolvedCase],
    ) -> Result<(), Error> {
        for &case in cases {
            if fed < case.start() {
                self.feed(&text[fed..case.start()])?;
                fed = case.start();
            }
            // The scanner cannot know whether the count is in a comment, or in another case.
            if self.parser.skip_case(&text[fed..case.end()], case.blocks(), &mut self.player) {
                self.player.add_solved(case.blocks(), case.answer());
                fed = case.end();
            }
        }
        self.feed(&text[fed..])
    }

    /// Takes bytes that are in no segment, or in one that the parser had no room for.
    fn feed(&mut self, mut bytes: &[u8]) -> Result<(), Error> {
        let mut patience = SCAN_AGAIN_AFTER;
        while bytes.len() > patience && !self.parser.is_done() {
            let (piece, rest) = bytes.split_at(patience);
            self.parser.feed(piece, &mut self.player)?;
            let from_block = self.parser.feed_until_room(rest, &mut self.player)?;
            let scanned = self.scan_again(from_block);
            bytes = &from_block[scanned..];
            patience = if scanned < SCAN_AGAIN_AFTER { 2 * patience } else { SCAN_AGAIN_AFTER };
        }
        self.parser.feed(bytes, &mut self.player)
    }

    /// Scans from a block that the parser has found. Returns how many bytes that took in.
    fn scan_again(&mut self, bytes: &[u8]) -> usize {
        // So many bytes cannot hold more blocks than there is room for.
        let most_bytes = self.parser.room_in(bytes).saturating_mul(scan::MIN_BLOCK_BYTES as u64);
        let text = &bytes[..most_bytes.min(bytes.len() as u64) as usize];
        let mut moves = mem::take(&mut self.spare_moves);
        moves.resize(moves.len().max(scan::room_for(text.len())), 0);
        let passage = Scanner::new(self.speculator.kernel.backend).passage(text, &mut moves);
        let played = &moves[..passage.blocks];
        self.skip(text, passage, played, self.speculator.guess(played, &[]).as_ref());
        self.spare_moves = moves;
        passage.bytes
    }

    /// Plays the `moves` of the passage at the start of `text`, which the parser then passes over.
    fn skip(&mut self, text: &[u8], passage: Passage, moves: &[Moves], guess: Option<&Guess>) {
        self.speculator.play(&mut self.player.game, moves, guess);
        self.player.advance(moves.len() as u64);
        self.parser.skip(&text[..passage.bytes], passage, &mut self.player);
    }
}
