//! What only the command line offers.

pub mod export;
pub mod judge;
mod paths;
pub mod runner;
pub mod suite;
pub mod timing;
pub mod trace;
pub mod write_input;
