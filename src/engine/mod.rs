//! The game, stated three times: on bits, on arrays, and as a table derived from the bits.

pub mod automaton;
pub mod game;
pub mod lane;
mod picture;
pub mod reference;
