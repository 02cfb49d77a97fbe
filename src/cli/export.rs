//! `monomino export`.

use anyhow::Result;

use super::args::ProblemArg;
use super::{Status, output};
use crate::tools::export;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  monomino export -p 19235 --cpp > main.cpp")]
pub struct Args {
    #[command(flatten)]
    problem: ProblemArg,
    /// Print C++17, not Rust
    #[arg(long)]
    cpp: bool,
}

pub fn run(args: &Args) -> Result<Status> {
    let source = if args.cpp { export::cpp } else { export::rust };
    output::print(&source(args.problem.problem))?;
    Ok(Status::Success)
}
