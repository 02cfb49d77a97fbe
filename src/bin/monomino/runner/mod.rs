//! Building and running other people's programs.

pub mod interrupt;
pub mod paths;
pub mod process;
pub mod program;
mod run_folder;
pub mod scratch;
pub mod shortage;
pub mod sys;
pub mod text;
mod warm;
