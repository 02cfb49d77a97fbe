//! Exact play of a long segment as many stretches at once.
//!
//! Each move waits for the one before it, so one stretch leaves the CPU mostly idle. But a lane
//! forgets: two segments of the same moves from different states soon meet, and agree from then on.
//! So each stretch is played from a guess. Then its head is played again from both the guess and
//! the actual, until they meet, and the score is corrected by the difference. If they never meet,
//! that replay has itself played the whole stretch from the actual.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use super::Tuning;
use super::kernel::Kernel;
use crate::engine::automaton::{State, Table};
use crate::model::{Answer, Move, Problem};

/// How many chances to guess are passed up after guesses fail.
const PAUSE: u32 = 32;

/// Both lanes and the score. The default is the start of a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Position {
    lanes: [State; 2],
    score: u64,
}

impl Position {
    /// Plays one block.
    #[inline(always)]
    pub fn step(&mut self, table: &Table, moves: [Move; 2]) {
        self.score += u64::from(table.step_both(&mut self.lanes, moves));
    }

    /// The answer if the input ended here.
    pub fn answer(&self, table: &Table) -> Answer {
        let tiles = self.lanes.iter().map(|&lane| table.cells(lane).count_ones()).sum();
        Answer { score: self.score, tiles }
    }
}

/// Plays segments, and remembers, across threads, whether guessing has been paying off.
pub struct Speculator {
    /// The table of the problem in play.
    pub table: &'static Table,
    kernel: Kernel,
    min_segment: usize,
    pause: AtomicU32,
}

impl Speculator {
    /// A speculator that has not guessed wrong yet.
    pub fn new(problem: Problem, tuning: Tuning) -> Self {
        let kernel = Kernel { problem, backend: tuning.backend };
        Self {
            table: Table::of(problem),
            kernel,
            min_segment: tuning.min_stretch * kernel.stretches(),
            pause: AtomicU32::new(0),
        }
    }

    /// Where `moves` lead from the start of a game, unless guessing is unlikely to help.
    pub fn guess(&self, moves: &[[Move; 2]]) -> Option<Position> {
        if moves.len() < self.min_segment || self.sits_out() {
            return None;
        }
        let (mut actual, mut played) = (Position::default(), 0);
        let mut replays = Replays::default();
        let score = self.kernel.play(moves, |speculation| {
            actual = self.play(actual, &moves[played..speculation.moves.start], None);
            played = speculation.moves.end;
            self.repair(
                &mut actual,
                &moves[speculation.moves],
                speculation.from,
                speculation.to,
                &mut replays,
            );
        });
        self.settle(&mut actual, score, &replays, moves.len());
        Some(self.play(actual, &moves[played..], None))
    }

    /// Where `moves` lead from `actual`, helped by the result of [`Self::guess`] if there is one.
    pub fn play(
        &self,
        mut actual: Position,
        moves: &[[Move; 2]],
        guessed: Option<Position>,
    ) -> Position {
        match guessed {
            None => moves.iter().for_each(|&pair| actual.step(self.table, pair)),
            Some(guessed) => {
                let mut replays = Replays::default();
                self.repair(
                    &mut actual,
                    moves,
                    Position::default().lanes,
                    guessed.lanes,
                    &mut replays,
                );
                self.settle(&mut actual, guessed.score, &replays, moves.len());
            }
        }
        actual
    }

    /// Takes the true lanes through `moves`, which are known to lead `from` some lanes `to` others.
    fn repair(
        &self,
        actual: &mut Position,
        moves: &[[Move; 2]],
        from: [State; 2],
        to: [State; 2],
        replays: &mut Replays,
    ) {
        let mut guess = Position { lanes: from, score: 0 };
        let mut rest = moves.iter();
        while actual.lanes != guess.lanes
            && let Some(&pair) = rest.next()
        {
            actual.step(self.table, pair);
            guess.step(self.table, pair);
        }
        if actual.lanes == guess.lanes {
            actual.lanes = to;
        }
        replays.blocks += moves.len() - rest.len();
        replays.guessed_score += guess.score;
    }

    /// Adds the part of a guessed `score` that was not replayed, and weighs how the guess did.
    fn settle(&self, actual: &mut Position, score: u64, replays: &Replays, blocks: usize) {
        actual.score += score - replays.guessed_score;
        // Play that never pushes never forgets, and it tends to go on that way.
        if replays.blocks > blocks / 2 {
            self.pause.store(PAUSE, Relaxed);
        }
    }

    fn sits_out(&self) -> bool {
        self.pause.fetch_update(Relaxed, Relaxed, |left| left.checked_sub(1)).is_ok()
    }
}

/// What was played twice at the seams of a segment.
#[derive(Default)]
struct Replays {
    blocks: usize,
    guessed_score: u64,
}
