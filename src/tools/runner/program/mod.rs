//! Someone's solution, made ready to run: an executable, a command, or a source file.

mod java;
mod language;

use std::ffi::OsString;
use std::fs;
use std::io::{self, Write};
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tempfile::{NamedTempFile, TempDir};

use crate::generate::input_text;
use crate::model::Block;
use crate::tools::judge::Subject;
use crate::tools::runner::process::{self, Invocation, Limits, Run};
use crate::tools::runner::sys::SHELL;
use language::Language;

/// A solution as the user gave it.
#[derive(Clone, Debug)]
pub enum Solution {
    /// A source file or an executable.
    Path(PathBuf),
    /// A command line.
    Command(String),
}

impl Solution {
    /// The path or command as given.
    pub fn name(&self) -> String {
        match self {
            Self::Path(path) => path.display().to_string(),
            Self::Command(command) => command.clone(),
        }
    }

    /// Its text, if it is a source file.
    pub fn source(&self) -> Option<String> {
        let Self::Path(path) = self else { return None };
        Language::of(path)?;
        Some(language::decode(&fs::read(path).ok()?).0)
    }
}

/// What a compiler said in refusing a source file. It is a verdict, not a failure of ours.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct CompileError(pub String);

/// A solution that can be run. What was built for it is deleted with it.
pub struct Program {
    invocation: Invocation,
    limits: Limits,
    scratch: TempDir,
}

impl Program {
    /// Builds the solution if it is a source file.
    pub fn prepare(solution: &Solution, limits: Limits) -> Result<Result<Self, CompileError>> {
        let scratch = scratch()?;
        let invocation = match solution {
            Solution::Command(command) => of_command(command),
            Solution::Path(path) => of_path(path, scratch.path()).with_context(|| solution.name()),
        };
        match invocation {
            Ok(invocation) => Ok(Ok(Self { invocation, limits, scratch })),
            Err(error) => error.downcast().map(Err),
        }
    }

    /// An executable that is known to be there, and its arguments.
    pub fn of_words(words: Vec<OsString>, limits: Limits) -> Result<Self> {
        Ok(Self {
            invocation: Invocation { words, ..Invocation::default() },
            limits,
            scratch: scratch()?,
        })
    }

    /// Runs it with a file as its standard input.
    pub fn run(&self, input: &Path) -> io::Result<Run> {
        process::run(&self.invocation, input, self.limits)
    }
}

impl Subject for Program {
    fn respond(&self, blocks: &[Block]) -> io::Result<Run> {
        let mut input = NamedTempFile::new_in(self.scratch.path())?;
        input.write_all(input_text(blocks).as_bytes())?;
        self.run(&input.into_temp_path())
    }
}

/// A temporary folder, with an absolute path.
pub fn scratch() -> Result<TempDir> {
    let made = path::absolute(std::env::temp_dir())
        .and_then(|parent| TempDir::with_prefix_in("monomino-", parent));
    made.context("cannot make a temporary folder")
}

/// A command runs in the user's own folder. It gets a shell only if it needs one, as the shell's
/// start-up would count in its time.
fn of_command(command: &str) -> Result<Invocation> {
    let mut words = match cfg!(windows)
        || command.contains(['|', '&', ';', '<', '>', '(', '$', '`', '*', '?', '~', '\n'])
    {
        true => Vec::new(),
        false => shell_words::split(command).with_context(|| format!("-c {command}"))?,
    };
    ensure!(!command.trim().is_empty(), "-c needs a command");
    match words.first() {
        Some(first)
            if !first.contains('=') && !["exec", "exit", "ulimit"].contains(&first.as_str()) =>
        {
            which::which(first)
                .ok()
                .with_context(|| format!("-c {command}: there is no program `{first}`"))?;
        }
        _ => words = [SHELL[0], SHELL[1], command].map(String::from).into(),
    }
    Ok(Invocation {
        words: words.into_iter().map(OsString::from).collect(),
        ..Invocation::default()
    })
}

/// A file runs in a scratch folder, where, as on the judge, there is no `input.txt` to find.
fn of_path(path: &Path, scratch: &Path) -> Result<Invocation> {
    ensure!(!fs::metadata(path)?.is_dir(), "this is a folder, not a solution");
    let path = path::absolute(path)?;
    let invocation = match Language::of(&path) {
        Some(language) => language.build(&path, scratch)?,
        None => {
            let advice = "this is neither an executable nor a source file in C, C++, Java, \
                Python, Rust or JavaScript; use -c to give a command";
            Invocation {
                words: vec![which::which(&path).ok().context(advice)?.into()],
                ..Invocation::default()
            }
        }
    };
    Ok(Invocation { folder: Some(scratch.into()), ..invocation })
}
