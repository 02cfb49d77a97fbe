//! Exact play of a long segment as many stretches at once.
//!
//! Each move waits for the one before it, so one stretch leaves the CPU mostly idle. But a lane
//! forgets: the same moves from two different states soon lead to one state. So each stretch is
//! played from a guess. Where that was wrong, it is repaired: its first moves are played again from
//! both the guess and the actual lanes, until the two converge, and the score is corrected by the
//! difference. If they never do, the repair has itself played the whole stretch.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::kernel::{Kernel, Speculation};
use super::{Moves, Tuning, unpack};
use crate::engine::automaton::{Table, key};
use crate::engine::game::Game;
use crate::model::{Move, Problem};

/// How many blocks are played without a guess after guesses fail. A failed guess of the longest
/// chunk costs a few hundredths of the time that these take.
const PAUSE: usize = 2_000_000;
/// The fewest blocks that are played on the table. It is several times as fast as the packed lane,
/// but only once it is in the cache, and the kernel's work pushes it out.
const MIN_FOR_TABLE: usize = 160;
/// Most repairs converge within this many blocks.
const SINGLE_STEPS: usize = 32;

/// A whole segment except for its first few blocks, played from a guess.
#[derive(Clone, Debug)]
pub struct Guess {
    speculation: Speculation,
    score: u64,
}

/// Plays segments, and remembers, across threads, whether guessing has been paying off.
pub struct Speculator {
    /// The rules, and the instruction set.
    pub kernel: Kernel,
    /// What short cases are played on, if the input may have many.
    pub table_for_cases: Option<&'static Table>,
    min_stretch: usize,
    pause: AtomicUsize,
}

impl Speculator {
    /// A speculator that has not guessed wrong yet.
    pub fn new(problem: Problem, tuning: Tuning) -> Self {
        let kernel = Kernel { problem, backend: tuning.backend };
        Self {
            kernel,
            table_for_cases: None,
            min_stretch: tuning.min_stretch,
            pause: AtomicUsize::new(0),
        }
    }

    /// Plays `moves` without knowing what came before them, unless that is unlikely to help.
    /// Meanwhile the text `ahead` is brought into the cache.
    pub fn guess(&self, moves: &[Moves], ahead: &[u8]) -> Option<Guess> {
        if moves.len() < self.min_stretch * self.kernel.stretches() || self.sits_out(moves.len()) {
            return None;
        }
        // The game is played on from the first guess, as if that were right.
        let mut game = Game::new(self.kernel.problem);
        let mut whole = None::<Speculation>;
        let mut replayed = 0;
        let score = self.kernel.play(moves, ahead, |next| match &mut whole {
            None => (game.lanes, whole) = (next.to, Some(next)),
            Some(_) if is_failing(replayed, moves) => {}
            Some(whole) => {
                replayed += repair(&mut game, moves, &next);
                whole.moves.end = next.moves.end;
            }
        });
        let Speculation { moves: played, from, .. } = whole?;
        if is_failing(replayed, moves) {
            self.pause.store(PAUSE, Relaxed);
            return None;
        }
        game.score = game.score.wrapping_add(score);
        // The kernel leaves less than a block for each stretch: too few to fetch the table for.
        play_on_lanes(&mut game, &moves[played.end..]);
        let speculation = Speculation { moves: played.start..moves.len(), from, to: game.lanes };
        Some(Guess { speculation, score: game.score })
    }

    /// Plays `moves`, helped by the result of [`Self::guess`] if there is one.
    pub fn play(&self, game: &mut Game, moves: &[Moves], guess: Option<&Guess>) {
        let Some(Guess { speculation, score }) = guess else { return play_in_turn(game, moves) };
        play_in_turn(game, &moves[..speculation.moves.start]);
        game.score += score;
        if is_failing(repair(game, moves, speculation), moves) {
            self.pause.store(PAUSE, Relaxed);
        }
    }

    fn sits_out(&self, blocks: usize) -> bool {
        self.pause
            .fetch_update(Relaxed, Relaxed, |left| (left > 0).then(|| left.saturating_sub(blocks)))
            .is_ok()
    }
}

/// Whether so much of a segment was played again that guessing does not pay. Play that never
/// pushes never forgets, and it tends to go on that way.
fn is_failing(replayed: usize, moves: &[Moves]) -> bool {
    replayed > MIN_FOR_TABLE + moves.len() / 16
}

/// Corrects one stretch: replays its start from both the actual `game` and the guess, until the two
/// converge. The stretch's guessed score is added by the caller, so this adds only the difference,
/// in wrapping arithmetic as that may be negative. Returns how many blocks were played again.
fn repair(game: &mut Game, moves: &[Moves], speculation: &Speculation) -> usize {
    let mut guess = Game { lanes: speculation.from, score: 0, ..*game };
    let keys = |game: &Game| game.lanes.map(|lane| key(lane.bits()));
    let all = &moves[speculation.moves.clone()];
    let mut actual = Game { score: 0, ..*game };
    let mut rest = all;
    while keys(&actual) != keys(&guess) && !rest.is_empty() {
        // A repair that goes on compares the lanes ever less often, and its long steps use the table.
        let played = all.len() - rest.len();
        let now;
        (now, rest) = rest.split_at(if played < SINGLE_STEPS { 1 } else { played.min(rest.len()) });
        play_in_turn(&mut actual, now);
        play_in_turn(&mut guess, now);
    }
    game.lanes = if keys(&actual) == keys(&guess) { speculation.to } else { actual.lanes };
    game.score = game.score.wrapping_add(actual.score).wrapping_sub(guess.score);
    all.len() - rest.len()
}

/// Plays one block after another.
#[inline]
fn play_in_turn(game: &mut Game, moves: &[Moves]) {
    if moves.len() < MIN_FOR_TABLE {
        return play_on_lanes(game, moves);
    }
    let table = Table::of(game.problem);
    let [mut green, mut blue] = game.lanes.map(|lane| table.state_of(key(lane.bits())));
    let mut score = 0;
    for [down, right] in moves.iter().copied().map(unpack) {
        let (one, other) = (table.step(green, down), table.step(blue, right));
        (green, blue) = (one.0, other.0);
        score += u64::from(one.1 + other.1);
    }
    game.score += score;
    game.lanes = [green, blue].map(|state| table.lane(state));
}

#[inline]
fn play_on_lanes(game: &mut Game, moves: &[Moves]) {
    for &pair in moves {
        game.play_moves(unpack(pair).map(|index| Move::ALL[usize::from(index)]));
    }
}
