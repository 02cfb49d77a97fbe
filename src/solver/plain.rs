//! The plain parser, with an engine that plays one block after another.

use std::io::Read;

use crate::engine::game::Game;
use crate::engine::reference::Reference;
use crate::input::{self, Dialect, Error, Item};
use crate::model::{Answer, Block};
use crate::solver::event::{Event, Reporter};

/// An engine that takes one block after another.
pub trait Plain: Clone {
    /// Plays one block.
    fn play(&mut self, block: Block);
    /// The answer if the input ended here.
    fn answer(&self) -> Answer;
}

impl Plain for Game {
    #[inline]
    fn play(&mut self, block: Block) {
        self.play(block);
    }

    fn answer(&self) -> Answer {
        self.answer()
    }
}

impl Plain for Reference {
    fn play(&mut self, block: Block) {
        self.play(block);
    }

    fn answer(&self) -> Answer {
        self.answer()
    }
}

/// Takes what the parser finds: plays each case from the start, and reports on it.
pub struct Player<G, F> {
    /// The game as it stands.
    pub game: G,
    /// Turns the items into events for the caller.
    pub reporter: Reporter<F>,
    start: G,
}

impl<G: Plain, F: FnMut(Event)> Player<G, F> {
    /// Plays each case on a copy of `start`.
    pub fn new(start: G, report: F) -> Self {
        Self { game: start.clone(), reporter: Reporter::new(report), start }
    }

    /// Takes the next item of the input.
    #[inline]
    pub fn take(&mut self, item: Item) {
        match item {
            Item::Start(_) => self.game = self.start.clone(),
            Item::Block(block) => self.game.play(block),
            Item::End | Item::Note(_) => {}
        }
        self.reporter.take(item, || self.game.answer());
    }
}

/// Plays each case on a copy of `start`.
pub fn solve(
    reader: impl Read,
    dialect: Dialect,
    start: &impl Plain,
    report: impl FnMut(Event),
) -> Result<(), Error> {
    let mut player = Player::new(start.clone(), report);
    input::parse(reader, dialect, |item| player.take(item))
}
