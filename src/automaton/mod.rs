//! A lane as a finite automaton: its reachable states, and their table.

mod format;
#[cfg(feature = "cli")]
mod graph;
mod table;

#[cfg(feature = "cli")]
pub use graph::Graph;
pub use table::{State, Table};
