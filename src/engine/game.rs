//! A whole game on two packed lanes.

use crate::engine::lane::Lane;
use crate::model::{Answer, Block, Move, Problem, Side};

/// A game in progress, played a block at a time. It is small and cheap to clone.
///
/// ```
/// use monomino::{Block, Game, Problem, Side};
///
/// let mut game = Game::new(Problem::P19235);
/// assert_eq!(game.play(Block::new(2, 0, 0)?), 0);
/// assert_eq!(game.rows(Side::Green)[5], [true, true, false, false]);
/// assert_eq!(game.play(Block::new(2, 0, 2)?), 1);
/// assert_eq!(game.answer().tiles, 4);
/// # Ok::<(), monomino::BlockError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    pub(crate) problem: Problem,
    pub(crate) lanes: [Lane; 2],
    pub(crate) score: u64,
}

impl Game {
    /// The game before its first block.
    pub const fn new(problem: Problem) -> Self {
        Self { problem, lanes: [Lane::EMPTY; 2], score: 0 }
    }

    /// Plays one block in both lanes, and returns the points that it scored.
    #[inline(always)]
    pub fn play(&mut self, block: Block) -> u32 {
        self.play_moves(block.moves())
    }

    #[inline(always)]
    pub(crate) fn play_moves(&mut self, [down, right]: [Move; 2]) -> u32 {
        let (green, blue) =
            (self.lanes[0].step(self.problem, down), self.lanes[1].step(self.problem, right));
        self.lanes = [green.0, blue.0];
        let scored = green.1 + blue.1;
        self.score += u64::from(scored);
        scored
    }

    /// The answer if the input ended here.
    pub fn answer(&self) -> Answer {
        Answer { score: self.score, tiles: self.lanes.map(Lane::tiles).iter().sum() }
    }

    /// Which cells of a lane hold a tile, from the light zone (rows 0 and 1) to the floor.
    ///
    /// Blue is given as it plays: each of its rows is a column of the statement's picture.
    pub fn rows(&self, side: Side) -> [[bool; 4]; 6] {
        self.lanes[side].rows()
    }

    /// One of the two packed lanes.
    pub fn lane(&self, side: Side) -> Lane {
        self.lanes[side]
    }
}
