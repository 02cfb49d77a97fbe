#![doc = include_str!("../docs/library.md")]

mod automaton;
mod event;
mod fast;
mod game;
mod input;
mod lane;
mod model;
mod ordered;
#[cfg(any(all(test, feature = "cli"), fuzzing))]
#[doc(hidden)]
pub mod properties;
mod reference;
mod solver;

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

pub use event::Event;
pub use game::Game;
pub use input::{Error, Note};
pub use model::{Answer, Block, BlockError, Problem, Side};
pub use solver::{Engine, Solver, read_blocks, solve, solve_blocks};
