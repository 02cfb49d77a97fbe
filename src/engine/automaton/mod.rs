//! A lane as a finite automaton: a table to play it by, and an graph to plan inputs with.

mod format;
mod graph;
mod table;

pub use format::key;
pub use graph::Graph;
pub use table::{State, Table};
