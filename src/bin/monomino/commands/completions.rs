//! `monomino completions`.

use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;

use super::{Cli, Status, output};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  monomino completions bash > \
    ~/.local/share/bash-completion/completions/monomino")]
pub struct Args {
    /// The shell to print them for
    shell: Shell,
}

pub fn run(args: &Args) -> Result<Status> {
    // The generator panics if a write fails, so it does not get the real output.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "monomino", &mut script);
    output::print(&String::from_utf8(script)?)?;
    Ok(Status::Success)
}
