//! Building and running other people's programs.

pub mod interrupt;
pub mod paths;
pub mod process;
pub mod program;
pub mod scratch;
pub mod sys;
pub mod text;
mod warm;
