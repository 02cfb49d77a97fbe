//! Building and running other people's programs.

pub mod interrupt;
pub mod process;
pub mod program;
pub mod sys;
mod text;
mod warm;
