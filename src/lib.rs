#![doc = include_str!("../docs/library.md")]

// Each module imports only from those before it: `docs/architecture.md` has the map.
mod model;

mod engine;

mod input;

mod solver;

mod generate;

mod verify;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod internal;

pub use engine::game::Game;
pub use engine::lane::Lane;
pub use engine::reference::Reference;
pub use generate::{Generator, Style, generate, input_text};
pub use input::{Error, ErrorKind, Note, NoteKind};
pub use model::{Answer, Block, BlockError, Move, ParseError, Problem, Shape, Side};
pub use solver::event::Event;
#[cfg(fuzzing)]
#[doc(hidden)]
pub use solver::fast::properties;
pub use solver::{Engine, Solver, read_blocks, solve, solve_blocks};
pub use verify::{
    EngineMismatch, EngineReport, MoveResult, Proof, VerifyError, verify_engines, verify_lane,
};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

#[cfg(doctest)]
#[doc = include_str!("../docs/fast-path.md")]
struct FastPathPage;
