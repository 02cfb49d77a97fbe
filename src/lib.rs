#![doc = include_str!("../docs/library.md")]
#![cfg_attr(
    not(feature = "cli"),
    allow(dead_code, unused_imports, reason = "the solver holds a little that only the tools use")
)]

// Each module imports only from those above it.
mod model;

mod engine;

mod input;

mod solver;

#[cfg(feature = "cli")]
mod generate;

#[cfg(feature = "cli")]
mod verify;

#[cfg(feature = "cli")]
mod tools;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;

pub use engine::game::Game;
pub use input::{Error, Note};
pub use model::{Answer, Block, BlockError, Problem, Side};
pub use solver::event::Event;
#[cfg(fuzzing)]
#[doc(hidden)]
pub use solver::fast::properties;
pub use solver::{Engine, Solver, read_blocks, solve, solve_blocks};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
