//! A lane as a finite automaton: a table to play it by, and an atlas to plan inputs with.

#[cfg(feature = "cli")]
mod atlas;
mod format;
#[cfg(feature = "cli")]
mod graph;
mod table;

#[cfg(feature = "cli")]
pub use atlas::{Atlas, Transition};
pub use table::{State, Table};
