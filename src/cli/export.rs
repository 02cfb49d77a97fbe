//! `monomino export`.

use anyhow::Result;

use super::args::ProblemArg;
use super::{Status, output};
use crate::tools::export::export;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  monomino export -p 19235 > main.rs")]
pub struct Args {
    #[command(flatten)]
    problem: ProblemArg,
}

pub fn run(args: &Args) -> Result<Status> {
    output::print(&export(args.problem.problem))?;
    Ok(Status::Success)
}
