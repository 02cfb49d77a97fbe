//! `monomino export`: the bitboard of `engine/lane.rs`, with only what a submission uses.
//!
//! Judges' compilers are old, so `submission.rs` keeps to Rust 1.73 in edition 2021, and
//! `submission.cpp` to C++17. Neither is part of this crate; the tests build and judge both.

use anyhow::Result;

use super::args::ProblemArg;
use super::{Status, output};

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
    let (declaration, body) = match args.cpp {
        true => ("constexpr int PROBLEM", include_str!("submission.cpp")),
        false => ("const PROBLEM: u32", include_str!("submission.rs")),
    };
    let problem = args.problem.problem;
    output::print(&format!(
        "// Baekjoon {problem}, solved on bitboards. Exported by monomino, under the MIT licence.\n\n\
         {declaration} = {problem};\n\n{body}"
    ))?;
    Ok(Status::Success)
}
