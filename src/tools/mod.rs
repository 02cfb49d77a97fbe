//! What only the command line offers.

pub mod export;
pub mod judge;
pub mod runner;
pub mod state_graph;
pub mod suite;
pub mod timing;
pub mod trace;
