//! Proof by exhaustion: every move from every reachable state, beside the reference.

mod engines;
mod kernel;
mod lane;
mod walk;

pub use engines::{EngineMismatch, EngineReport, verify_engines};
pub use lane::{MoveResult, VerifyError, verify_lane};
pub use walk::Proof;
