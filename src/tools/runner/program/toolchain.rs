//! Finding and running the user's own compilers and interpreters.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, bail};

use super::source::SourceFile;
use crate::tools::runner::process::{self, Exit, Invocation, Limits, Run};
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
#[error("{0}")]
pub struct CompileError(pub String);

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
        let trouble = stub.map_or(format!("`{name}` is not on the PATH"), |stub| {
            format!("`{}` does not work, and may be only a stub", stub.display())
        });
        bail!("{trouble}; install {package}, or build the program yourself and give it with -c")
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
    let env =
        ["TMPDIR", "TMP", "TEMP"].map(|name| (name.into(), source.scratch.clone().into())).into();
    let nothing = source.write("empty", "")?;
    let run = process::run(&Invocation { env, ..Invocation::new(words) }, &nothing, BUILD_LIMITS)?;
    match run.exit {
        Exit::Success => Ok(run),
        Exit::OutOfTime | Exit::OutOfMemory => {
            bail!(CompileError(said(source, &run) + "The compiler ran out of time or memory.\n"))
        }
        _ => bail!(CompileError(said(source, &run))),
    }
}

/// All that a tool printed.
pub fn said(source: &SourceFile, run: &Run) -> String {
    source.as_own(&text::of_messages(&[&run.stderr[..], &run.stdout].concat()))
}

/// The result of the first of `options` that builds, or else the first one's error.
pub fn first_that_builds<T>(options: &[&str], build: impl Fn(&str) -> Result<T>) -> Result<T> {
    build(options[0])
        .or_else(|error| options[1..].iter().find_map(|option| build(option).ok()).ok_or(error))
}
