//! Building and running other people's programs.

pub mod process;
pub mod program;
pub mod sys;
