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

/// Plays each case on a copy of `start`.
pub fn solve(
    reader: impl Read,
    dialect: Dialect,
    start: &impl Plain,
    report: impl FnMut(Event),
) -> Result<(), Error> {
    let mut game = start.clone();
    let mut reporter = Reporter::new(report);
    input::parse(reader, dialect, |item| {
        match item {
            Item::Start(_) => game = start.clone(),
            Item::Block(block) => game.play(block),
            Item::End | Item::Note(_) => {}
        }
        reporter.take(item, || game.answer());
    })
}
