#![doc = include_str!("../docs/library.md")]
#![cfg_attr(
    not(feature = "cli"),
    allow(dead_code, unused_imports, reason = "the solver holds a little that only the tools use")
)]

// The solver. `docs/architecture.md` gives the order in which modules may import each other.
mod automaton;
mod event;
mod fast;
mod game;
mod input;
mod lane;
mod model;
mod ordered;
mod reference;
mod solver;

// The tools, which only the command line offers.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "cli")]
mod dice;
#[cfg(feature = "cli")]
mod export;
#[cfg(feature = "cli")]
mod generate;
#[cfg(feature = "cli")]
mod judge;
#[cfg(feature = "cli")]
mod process;
#[cfg(feature = "cli")]
mod program;
#[cfg(feature = "cli")]
mod suite;
#[cfg(feature = "cli")]
mod sys;
#[cfg(feature = "cli")]
mod timing;
#[cfg(feature = "cli")]
mod trace;
#[cfg(feature = "cli")]
mod verify;

#[cfg(any(all(test, feature = "cli"), fuzzing))]
#[doc(hidden)]
pub mod properties;

pub use event::Event;
pub use game::Game;
pub use input::{Error, Note};
pub use model::{Answer, Block, BlockError, Problem, Side};
pub use solver::{Engine, Solver, read_blocks, solve, solve_blocks};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
