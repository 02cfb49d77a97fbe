//! What only the command line offers.

pub mod conditions;
pub mod export;
pub mod judge;
mod paths;
pub mod phase;
pub mod review;
pub mod runner;
pub mod suite;
pub mod timing;
pub mod trace;
pub mod write_input;
