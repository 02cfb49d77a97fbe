//! The solutions that some paths stand for, the problem of each, and whether they may be run.

mod exclusions;
mod naming;
mod search;

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, Result, anyhow, bail, ensure};
use monomino::Problem;

use super::output;
use crate::report::messages;
use crate::report::text::one_line;
use crate::runner::program::{Allowance, Solution};
use crate::runner::sys;
use search::Search;

/// What `--help` says of a solution's rights.
pub const RIGHTS: &str = "Run only code that you trust: a solution can read your files, and is confined \
    only on a recent Linux.\ndocs/check.md has the limits. -c COMMAND has all your rights.";

// The arguments that choose solutions, besides their paths. Clap would open a command's help with a
// doc comment here.
#[derive(clap::Args)]
pub struct ChoiceArgs {
    /// The problem [default: the one that each solution's path names, or else MONOMINO_PROBLEM]
    #[arg(short, long, value_parser = super::args::problem())]
    problem: Option<Problem>,
    /// Leave out the files that match this pattern, written as in .gitignore; may be given many times
    #[arg(long, value_name = "GLOB")]
    exclude: Vec<String>,
    /// Let solutions write anywhere and use the network, and run what a folder holds without asking
    #[arg(long)]
    unconfined: bool,
}

/// A solution to judge.
pub struct Entrant {
    /// The program.
    pub solution: Solution,
    /// What it is judged on.
    pub problem: Problem,
}

/// What some paths stand for.
pub struct Found {
    /// The solutions.
    pub entrants: Vec<Entrant>,
    /// A sentence for each file that was passed over, though it is likely to be one.
    pub passed_over: Vec<String>,
}

impl ChoiceArgs {
    /// The problem of anything whose path names none.
    pub fn default_problem(&self) -> Result<Problem> {
        if let Some(problem) = self.problem {
            return Ok(problem);
        }
        let value = env::var_os("MONOMINO_PROBLEM").filter(|value| !value.is_empty());
        let value = value.with_context(messages::give_problem)?;
        value.to_string_lossy().parse().map_err(|_| anyhow!(messages::bad_variable()))
    }

    /// What a solution is allowed, if that is `memory` bytes.
    pub fn allowance(&self, memory: u64) -> Allowance {
        Allowance { memory, is_confined: !self.unconfined && sys::can_confine() }
    }

    /// Each file as it is, and for each folder the solutions in it and below it, by name.
    pub fn find(&self, paths: &[PathBuf]) -> Result<Found> {
        let mut search = Search::new(self.problem, &self.exclude);
        let mut entrants = Vec::new();
        let mut unasked = Vec::new();
        for path in paths {
            if self.problem.is_none() {
                // A misspelt name must not pass for one that names no problem.
                fs::metadata(path).with_context(|| path.display().to_string())?;
            }
            if path.is_dir() {
                let found = search.folder(path)?;
                unasked.extend(found.iter().map(|entrant| entrant.solution.name()));
                entrants.extend(found);
            } else if !search.exclusions.excludes_file(path) {
                let named = naming::of_file(path);
                search.is_codetree |= named.is_some_and(|named| named.is_codetree);
                let problem = match self.problem.or(named.map(|named| named.problem)) {
                    Some(problem) => problem,
                    None => self.default_problem().with_context(|| path.display().to_string())?,
                };
                entrants.push(Entrant { solution: Solution::Path(path.clone()), problem });
            }
        }
        search.notes().into_iter().for_each(output::note);
        let passed_over = search.likely_solutions();
        if entrants.is_empty() && !paths.is_empty() {
            passed_over.iter().for_each(output::note);
            bail!(search.why_none(paths));
        }
        if !unasked.is_empty() && !self.unconfined && !sys::can_confine() {
            ask_to_run(&unasked)?;
        }
        Ok(Found { entrants, passed_over })
    }
}

/// Lists files that the user did not name, and fails unless they agree to run them unconfined.
fn ask_to_run(names: &[String]) -> Result<()> {
    let list: String = names.iter().map(|name| format!("\n  {}", one_line(name))).collect();
    output::note(messages::cannot_confine(messages::files(names.len())) + &list);
    ensure!(io::stdin().is_terminal() && io::stderr().is_terminal(), messages::cannot_ask());
    eprint!("{} [y/N] ", messages::run_them());
    let mut answer = Vec::new();
    io::BufRead::read_until(&mut io::stdin().lock(), b'\n', &mut answer)?;
    // A Korean keyboard has ㅛ on the key of y.
    match String::from_utf8_lossy(&answer).trim().to_lowercase().as_str() {
        "y" | "yes" | "ㅛ" | "예" | "네" => Ok(()),
        _ => bail!(messages::nothing_was_run()),
    }
}
