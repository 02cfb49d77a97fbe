//! Finding and running the user's own compilers and interpreters.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, bail};

use super::source::SourceFile;
use crate::tools::runner::process::{self, Exit, Limits, Run};
use crate::tools::runner::{interrupt, text};

const BUILD_LIMITS: Limits = Limits { time: Duration::from_secs(120), memory: 8 << 30 };

/// Words of mixed string types, as a command's.
macro_rules! words {
    ($($word:expr),+ $(,)?) => {
        Vec::from([$(std::ffi::OsString::from(AsRef::<std::ffi::OsStr>::as_ref(&$word))),+])
    };
}
pub(crate) use words;

/// What a compiler said in refusing a source file. It is a verdict, not a failure of ours.
#[derive(Debug, thiserror::Error)]
#[error("{said}")]
pub struct CompileError {
    /// Its messages.
    pub said: String,
    /// Whether the first error is for something that the judge's compiler allowed.
    pub judge_would_accept: bool,
}

impl CompileError {
    /// A refusal that nothing suggests the judge would not share.
    pub fn new(said: String) -> Self {
        Self { said, judge_would_accept: false }
    }
}

/// Why a solution cannot be run here. The command line has the words for each.
#[derive(Debug, thiserror::Error)]
#[error("{self:?}")]
pub enum ToolError {
    /// No tool of this name is on the PATH.
    Missing { name: &'static str, package: &'static str },
    /// The only one is a stub.
    Stub { path: PathBuf, package: &'static str },
    /// The only compiler is Visual Studio's.
    OnlyVisualStudio { package: &'static str },
    /// The path is a device, a pipe or the like.
    NotAFile,
    /// The file is neither an executable nor a source in a known language.
    UnknownLanguage,
}

/// A compiler or an interpreter.
pub struct Tool {
    /// Its names, the most wanted first.
    pub names: &'static [&'static str],
    /// Arguments on which a working one succeeds, and a stub does not.
    pub probe: &'static [&'static str],
    /// What to install.
    pub package: &'static str,
}

impl Tool {
    /// Calls `build` with the first one on the PATH that works. A stub, which only offers to
    /// install the real thing, fails every build; so a tool is probed only once it has failed.
    pub fn build<T>(
        &self,
        source: &SourceFile,
        mut build: impl FnMut(&Path) -> Result<T>,
    ) -> Result<T> {
        let mut stub = None;
        for path in self.on_the_path() {
            match build(&path) {
                Err(_) if !self.works(&path, source) => stub = stub.or(Some(path)),
                result => return result,
            }
            interrupt::check()?;
        }
        let (name, package) = (self.names[0], self.package);
        bail!(
            stub.map_or(ToolError::Missing { name, package }, |path| ToolError::Stub {
                path,
                package
            })
        )
    }

    /// The first one on the PATH that works.
    pub fn find(&self, source: &SourceFile) -> Result<PathBuf> {
        self.build(source, |path| self.run_probe(path, source).map(|_| path.into()))
    }

    /// Every file on the PATH with one of its names.
    pub fn on_the_path(&self) -> impl Iterator<Item = PathBuf> {
        self.names.iter().flat_map(which::which_all).flatten()
    }

    fn works(&self, path: &Path, source: &SourceFile) -> bool {
        self.run_probe(path, source).is_ok()
    }

    fn run_probe(&self, path: &Path, source: &SourceFile) -> Result<Run> {
        run(source, [words![path], self.probe.iter().map(OsString::from).collect()].concat())
    }
}

/// Runs a step of the build. If it fails, the error is a [`CompileError`].
pub fn run(source: &SourceFile, words: Vec<OsString>) -> Result<Run> {
    // It stays in the user's folder, where tools such as pyenv and rustup find their settings.
    // Its temporary files go with ours, whose path every tool can spell.
    let mut invocation = source.invocation(words);
    let scratch = Some(source.scratch.clone().into());
    invocation.env.extend(["TMPDIR", "TMP", "TEMP"].map(|name| (name.into(), scratch.clone())));
    // Only a solution gets the judge's shell. A tool may be a batch file.
    invocation.env.retain(|(name, _)| name != "COMSPEC");
    let nothing = source.write("empty", "")?;
    let run = process::run(&invocation, &nothing, BUILD_LIMITS)?;
    match run.exit {
        Exit::Success => Ok(run),
        Exit::OutOfTime | Exit::OutOfMemory => {
            bail!(CompileError::new(
                said(source, &run) + "The compiler ran out of time or memory.\n"
            ))
        }
        _ => bail!(CompileError::new(said(source, &run))),
    }
}

/// All that a tool printed.
pub fn said(source: &SourceFile, run: &Run) -> String {
    source.as_own(&text::of_messages(&[&run.stderr[..], &run.stdout].concat()))
}

/// The result of the first of `options` that builds, or else the first one's error.
pub fn first_that_builds<O, T>(options: &[O], build: impl Fn(&O) -> Result<T>) -> Result<T> {
    build(&options[0])
        .or_else(|error| options[1..].iter().find_map(|option| build(option).ok()).ok_or(error))
}
