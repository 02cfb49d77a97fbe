//! The plain parser, with an engine that plays one block after another.

use std::io::Read;

use crate::engine::game::Game;
use crate::engine::reference::Reference;
use crate::input::{self, Dialect, Error, Item, Sink};
use crate::model::{Answer, Block};
use crate::solver::event::Event;

/// The fewest blocks between two reports of progress, so that reporting costs next to nothing.
const PROGRESS_STEP: u64 = 1 << 18;

/// An engine that takes one block after another.
pub trait Plain: Clone {
    /// Plays one block.
    fn play(&mut self, block: Block);
    /// The answer if the input ended here.
    fn answer(&self) -> Answer;
}

macro_rules! plain {
    ($($engine:ty),+) => {$(
        impl Plain for $engine {
            #[inline(always)]
            fn play(&mut self, block: Block) {
                self.play(block);
            }

            fn answer(&self) -> Answer {
                self.answer()
            }
        }
    )+};
}
plain!(Game, Reference);

/// Takes what the parser finds: plays each case from the start, and reports on it.
pub struct Player<G, F> {
    /// The game as it stands.
    pub game: G,
    /// Takes the events.
    pub report: F,
    start: G,
    /// The answer of the case that ended last.
    answer: Answer,
    count: u64,
    played: u64,
    promised: u64,
    reported: u64,
}

impl<G: Plain, F: FnMut(Event)> Player<G, F> {
    /// Plays each case on a copy of `start`.
    pub fn new(start: G, report: F) -> Self {
        let (game, answer) = (start.clone(), Answer::default());
        Self { game, report, start, answer, count: 0, played: 0, promised: 0, reported: 0 }
    }

    /// Takes a whole input.
    pub fn read(mut self, reader: &mut dyn Read, dialect: Dialect) -> Result<(), Error> {
        input::parse_into(reader, dialect, &mut self)
    }

    /// Takes a whole case that was solved elsewhere.
    #[inline]
    pub fn add_solved(&mut self, blocks: u64, answer: Answer) {
        self.promised = self.played + blocks;
        self.advance(blocks);
        self.end_case(blocks, answer);
    }

    #[inline]
    fn end_case(&mut self, blocks: u64, answer: Answer) {
        self.answer = answer;
        (self.report)(Event::Case { blocks, answer });
    }

    /// Counts blocks as played.
    #[inline]
    pub fn advance(&mut self, blocks: u64) {
        self.played += blocks;
        if self.played - self.reported >= PROGRESS_STEP {
            self.reported = self.played;
            (self.report)(Event::Progress { played: self.played, promised: self.promised });
        }
    }
}

impl<G: Plain, F: FnMut(Event)> Sink for Player<G, F> {
    #[inline(always)]
    fn take(&mut self, item: Item) {
        match item {
            Item::Start(count) => {
                (self.game, self.count, self.promised) =
                    (self.start.clone(), count, self.played + count);
            }
            Item::Block(block) => {
                self.game.play(block);
                self.advance(1);
            }
            Item::End => self.end_case(self.count, self.game.answer()),
            Item::Note(note) => (self.report)(Event::Note(note)),
        }
    }

    fn is_answer(&self, answer: Answer) -> bool {
        answer == self.answer
    }
}
