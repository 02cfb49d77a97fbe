//! What the `monomino` program needs beyond the public API. Any of it may change in any release.

pub use crate::engine::automaton::{StateGraph, Transition};
pub use crate::generate::rng::SeededRng;
pub use crate::generate::{line, take_blocks};
pub use crate::model::JUDGE_MAX_BLOCKS;
pub use crate::solver::MAX_THREADS;
pub use crate::solver::fast::simd::max_bits;
use crate::{Block, Error, Lane, Move, Problem, Reference, Side, Solver};

/// The rules on arrays, phase by phase.
pub mod reference {
    pub use crate::engine::reference::{
        Cell, DEPTH, EMPTY, Grid, Id, LIGHT, Piece, WIDTH, red_cells,
    };
}

/// The parser, item by item.
pub mod input {
    pub use crate::input::{Dialect, Item, MAX_COUNT, Sink, may_be_utf16, parse, parse_into};
}

/// Work on many threads, with its results in order.
pub mod pipeline {
    pub use crate::solver::pipeline::{default_threads, run, try_until};
}

/// A game's rules, its lanes with the id of each tile, and how many blocks it has had.
pub fn parts(game: &Reference) -> (Problem, [reference::Grid; 2], u64) {
    (game.problem, game.grids, game.blocks)
}

/// The lane with these bits, which need not be one that a game can reach.
pub fn lane(bits: u32) -> Lane {
    Lane(bits)
}

/// The blocks that an input promised and those that it had, if they were too few.
pub fn shortfall(error: &Error) -> Option<(u64, u64)> {
    error.shortfall()
}

/// The threads that a solver uses by default for an input of so many bytes.
pub fn default_threads_for(bytes: u64) -> usize {
    Solver::new(Problem::P19235).threads_for(bytes)
}

/// Tells a solver whether someone is typing, and so wants the answer right after the last block.
pub fn set_typed(solver: &mut Solver, is_typed: bool) {
    solver.dialect.typed = is_typed;
}

impl Transition {
    /// The one with this [`index`](Self::index).
    pub fn with_index(index: usize) -> Self {
        Self { from: index / Move::ALL.len(), mv: Move::ALL[index % Move::ALL.len()] }
    }
}

impl StateGraph {
    /// The transitions that one lane takes in a game.
    pub fn path(&self, side: Side, blocks: &[Block]) -> impl Iterator<Item = Transition> {
        blocks.iter().scan(0, move |from, block| {
            let transition = Transition { from: *from, mv: block.moves()[side] };
            *from = self.after(transition);
            Some(transition)
        })
    }

    /// The state that one lane is in after `blocks`.
    pub fn state_after(&self, side: Side, blocks: &[Block]) -> usize {
        self.path(side, blocks).last().map_or(0, |last| self.after(last))
    }
}
