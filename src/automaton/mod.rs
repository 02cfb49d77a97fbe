//! A lane as a finite automaton: a table to play it by, and an atlas to plan inputs with.

mod atlas;
mod format;
mod graph;
mod table;

pub use atlas::{Atlas, Transition};
pub use format::key;
pub use table::{State, Table};
