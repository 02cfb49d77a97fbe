//! A few stretches at once, by table lookups that take turns: the kernel for any CPU.

use std::array;

use super::Speculation;
use crate::engine::automaton::{State, Table};
use crate::model::Move;

/// Enough loads in flight to hide most of their latency. More would not fit in registers.
pub const STRETCHES: usize = 4;

/// Plays as [`Kernel::play`](super::Kernel::play) says. The guess is the empty lanes.
pub fn play(table: &Table, moves: &[[Move; 2]], mut found: impl FnMut(Speculation)) -> u64 {
    let len = moves.len() / STRETCHES;
    let stretches: [_; STRETCHES] = array::from_fn(|at| &moves[at * len..][..len]);
    let from = [State::default(); 2];
    let (mut ends, mut score) = ([from; STRETCHES], 0);
    for at in 0..len {
        for (lanes, stretch) in ends.iter_mut().zip(stretches) {
            score += u64::from(table.step_both(lanes, stretch[at]));
        }
    }
    for (at, to) in ends.into_iter().enumerate() {
        found(Speculation { moves: at * len..(at + 1) * len, from, to });
    }
    score
}
