//! The command line: a file for each command.

mod args;
mod check;
mod compare;
mod completions;
mod export;
mod files;
mod generate;
mod output;
mod picture_file;
mod progress;
mod solutions;
mod solve;
mod source;
mod suite;
mod test_folder;
mod trace;
mod verify;
mod write_input;

use std::process::ExitCode;

use anyhow::anyhow;
use clap::{Parser, Subcommand};
use monomino::internal::max_bits;

use crate::judge::Verdict;
use crate::runner::{interrupt, sys};

/// A bitboard solver for Baekjoon 19235 and 20061 (Monominodomino). It solves inputs, checks your
/// solution against its own, and compares the speed of solutions
#[derive(Parser)]
#[command(name = "monomino", version, after_help = "Example:\n  monomino solve -p 19235 input.txt")]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

// Deferred, as building every command's arguments takes longer than solving a judge's input.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Print the right answer to an input
    Solve(solve::Args),
    /// Test your solutions: find a small input that breaks each, and replay what it did
    Check(check::Args),
    /// Rank solutions by time and memory
    Compare(compare::Args),
    /// Draw the boards of a game, step by step
    Trace(trace::Args),
    /// Print a random input
    Gen(generate::Args),
    /// Write the tests of `check` as NAME.in and NAME.out
    Suite(suite::Args),
    /// Print a one-file submission, in Rust or C++
    Export(export::Args),
    /// Prove that this program's fast code follows the rules, on every board that can arise
    Verify(verify::Args),
    /// Print shell completions
    Completions(completions::Args),
}

/// How a command ended, which is also its exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Status {
    Success = 0,
    /// A program or engine under test failed.
    Failed = 1,
    /// Bad usage, bad input or an I/O error.
    Trouble = 2,
    /// What a shell reports for Ctrl-C.
    Interrupted = interrupt::STATUS as isize,
}

impl Status {
    /// The status after these verdicts, of which `None` is for a program that could not be run.
    fn of(verdicts: impl Iterator<Item = Option<Verdict>> + Clone) -> Self {
        match verdicts.clone().flatten().any(|verdict| verdict != Verdict::AC) {
            true => Self::Failed,
            false if verdicts.into_iter().any(|verdict| verdict.is_none()) => Self::Trouble,
            false => Self::Success,
        }
    }
}

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    if let Some(status) = sys::serve_as_launcher() {
        return status;
    }
    sys::spare_address_space();
    if std::env::var_os("MONOMINO_LOG").is_some() {
        env_logger::init_from_env("MONOMINO_LOG");
    }
    let result = match Cli::parse_from(args::words()).command {
        _ if max_bits().is_none() => Err(anyhow!("MONOMINO_SIMD must be 0, 128, 256 or 512")),
        Command::Solve(args) => solve::run(&args),
        Command::Gen(args) => generate::run(&args),
        Command::Trace(args) => trace::run(&args),
        Command::Verify(args) => verify::run(&args),
        Command::Check(args) => check::run(&args),
        Command::Suite(args) => suite::run(&args),
        Command::Compare(args) => compare::run(&args),
        Command::Export(args) => export::run(&args),
        Command::Completions(args) => completions::run(&args),
    };
    let status = match result {
        _ if interrupt::is_pending() => Status::Interrupted,
        Ok(status) => status,
        Err(error) if output::is_closed_pipe(&error) => Status::Success,
        Err(error) => {
            output::error(&error);
            Status::Trouble
        }
    };
    ExitCode::from(status as u8)
}
