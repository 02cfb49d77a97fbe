//! Building and running other people's programs.

pub mod interrupt;
pub mod process;
pub mod program;
pub mod sys;
pub mod text;
mod warm;
