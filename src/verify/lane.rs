//! The proof of someone else's lane.

use std::fmt;
use std::hash::Hash;
use std::panic::{self, AssertUnwindSafe};

use super::walk::{Proof, walk};
use crate::engine::lane::Lane;
use crate::model::{Move, Problem, Side};

/// The most pairs of states that are walked. The packed lane needs 62,338.
const MAX_PAIRS: usize = 1_000_000;

/// All that a move shows of a lane.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveResult {
    /// The points that the move scored.
    pub points: u32,
    /// The tiles in the lane after it.
    pub tiles: u32,
}

/// Why [`verify_lane`] has no proof.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum VerifyError {
    /// The lane is wrong. Displays the right board too, and a command that draws every move.
    #[error(
        "after [{}], the lane has {actual}, but the reference has {expected}:\n{board}\n\
         To see every move, in the green lane: echo \"{}\" | monomino trace -p {problem}",
        list(moves),
        trace_input(moves)
    )]
    #[non_exhaustive]
    Mismatch {
        /// Moves from the start, the last of which shows it. No shorter list does.
        moves: Vec<Move>,
        /// The reference's result of the last move.
        expected: MoveResult,
        /// The lane's.
        actual: MoveResult,
        /// The right lane after the last move.
        board: Lane,
        /// The problem that was played.
        problem: Problem,
    },
    /// The lane was right as far as it was followed, but it has too many states to finish.
    #[error(
        "no mismatch so far, but more than {limit} pairs of states: lanes that hold the same \
         board must compare equal, so leave out any score, and number the block ids afresh \
         after each move"
    )]
    #[non_exhaustive]
    TooManyStates {
        /// The most pairs of states that are walked.
        limit: usize,
    },
    /// The lane's own code panicked. The panic's message has been printed as usual.
    #[error(
        "the lane panicked on the last move of [{}]\n\
         To see every move, in the green lane: echo \"{}\" | monomino trace -p {problem}",
        list(moves),
        trace_input(moves)
    )]
    #[non_exhaustive]
    Panicked {
        /// Moves from the start, the last of which causes the panic. No shorter list does.
        moves: Vec<Move>,
        /// The problem that was played.
        problem: Problem,
    },
}

fn list(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(", ")
}

/// An input on one line, whose blocks make `moves` in the green lane.
fn trace_input(moves: &[Move]) -> String {
    let blocks = moves.iter().map(|mv| format!(", {}", mv.block(Side::Green)));
    moves.len().to_string() + &blocks.collect::<String>()
}

impl fmt::Display for MoveResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "(points {}, tiles {})", self.points, self.tiles)
    }
}

/// Proves your own lane against the reference.
///
/// `start` is your empty lane. `step` plays a move, and returns the next lane and the points
/// scored. `tiles` counts the tiles in a lane. Every move is played from every pair of states that
/// your lane and the reference can reach together. If points and tiles agree on all of them, they
/// agree on every game, of any length.
///
/// ```
/// use monomino::{Lane, Problem, VerifyError, verify_lane};
///
/// let step = |lane: &Lane, mv| lane.step(Problem::P20061, mv);
/// let proof = verify_lane(Problem::P20061, Lane::EMPTY, step, |lane| lane.tiles())?;
/// assert_eq!(proof.states, 8_951);
///
/// let wrong = verify_lane(Problem::P19235, Lane::EMPTY, step, |lane| lane.tiles());
/// assert!(matches!(wrong, Err(VerifyError::Mismatch { .. })));
/// # Ok::<(), VerifyError>(())
/// ```
///
/// # Errors
///
/// On a mismatch, if your code panics during a move, or after 1,000,000 pairs of states. A lane
/// whose ids or score keep growing never repeats a state, and so meets that limit.
pub fn verify_lane<L: Clone + Eq + Hash>(
    problem: Problem,
    start: L,
    mut step: impl FnMut(&L, Move) -> (L, u32),
    mut tiles: impl FnMut(&L) -> u32,
) -> Result<Proof, VerifyError> {
    let mismatch = |moves: Vec<Move>, expected, actual| {
        let board = moves.iter().fold(Lane::EMPTY, |lane, &mv| lane.step(problem, mv).0);
        VerifyError::Mismatch { moves, expected, actual, board, problem }
    };
    let [expected, actual] = [0, tiles(&start)].map(|tiles| MoveResult { points: 0, tiles });
    if actual != expected {
        return Err(mismatch(Vec::new(), expected, actual));
    }
    walk(problem, start, |lane, right| {
        // After a panic none of the user's code runs again, so its broken state is never seen.
        let play = AssertUnwindSafe(|| {
            let (next, points) = step(lane, right.mv);
            (MoveResult { points, tiles: tiles(&next) }, next)
        });
        let Ok((actual, next)) = panic::catch_unwind(play) else {
            return Err(VerifyError::Panicked { moves: right.path(), problem });
        };
        let expected =
            MoveResult { points: right.points, tiles: right.grid.tiles().count() as u32 };
        if actual != expected {
            Err(mismatch(right.path(), expected, actual))
        } else if right.pairs() > MAX_PAIRS {
            Err(VerifyError::TooManyStates { limit: MAX_PAIRS })
        } else {
            Ok(Some(next))
        }
    })
}
