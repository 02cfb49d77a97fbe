//! A lane as a finite automaton: a table to play it by, and the graph that it is derived from.

mod format;
mod graph;
mod table;

pub use format::key;
pub use graph::{StateGraph, Transition};
pub use table::{State, Table};
