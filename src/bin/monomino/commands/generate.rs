//! `monomino gen`.

use std::io::{self, IsTerminal};

use anyhow::{Context, Result};
use monomino::{Style, generate};

use super::output::CannotWrite;
use super::progress::Progress;
use super::write_input::write_input;
use super::{Status, args};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  monomino gen -n 10000 --seed 7 > input.txt")]
pub struct Args {
    /// The number of blocks
    #[arg(short = 'n', long, value_name = "N", value_parser = args::count(0))]
    blocks: u64,
    /// The same seed gives the same bytes, on every platform and in every release
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// The kind of play
    #[arg(long, default_value_t, value_parser = args::style())]
    style: Style,
}

pub fn run(args: &Args) -> Result<Status> {
    let mut out = io::stdout().lock();
    let progress = (!out.is_terminal()).then(Progress::start);
    let show = |written| {
        if let Some(bar) = &progress {
            bar.show("blocks", written, args.blocks);
        }
        Ok(())
    };
    write_input(&mut out, args.blocks, generate(args.style, args.seed), show)
        .context(CannotWrite)?;
    Ok(Status::Success)
}
