//! `monomino suite`.

use std::path::PathBuf;

use anyhow::Result;
use monomino::solve_blocks;

use super::args::ProblemArg;
use super::{Status, files, output, test_folder};
use crate::report::text::printable;
use crate::suite::{Plan, Test};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  monomino suite -p 19235 tests")]
pub struct Args {
    #[command(flatten)]
    problem: ProblemArg,
    /// The folder to write to; a different file that is already there is never replaced
    dir: PathBuf,
    /// Write thousands more tests, which between them play every block on every board that can arise
    #[arg(long)]
    thorough: bool,
}

pub fn run(args: &Args) -> Result<Status> {
    let problem = args.problem.problem;
    let plan = Plan::new(problem, args.thorough);
    let tests = plan.tests();
    let files = tests.iter().flat_map(|Test { name, blocks }| {
        test_folder::files(name, blocks, solve_blocks(problem, blocks.iter().copied()))
    });
    files::add(&args.dir, &files.collect::<Vec<_>>())?;
    output::print(&printable(&format!("{} tests in {}\n", tests.len(), args.dir.display())))?;
    Ok(Status::Success)
}
