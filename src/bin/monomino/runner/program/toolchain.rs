//! Finding and running the user's own compilers and interpreters.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Duration;

use anyhow::{Result, bail, ensure};

use super::source::SourceFile;
use crate::runner::process::{self, Exit, Input, Invocation, Limits, Run};
use crate::runner::shortage::Shortage;
use crate::runner::{interrupt, sys, text};

/// Far more than any solution's build needs, unless it includes `/dev/zero`.
const LIMITS: Limits = Limits { time: Duration::from_secs(120), memory: 8 << 30 };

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
    /// What more is known.
    pub kind: Refusal,
}

/// The kinds of [`CompileError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// Nothing suggests that the judge's compiler would have done otherwise.
    Plain,
    /// The first error is for something that the judge's compiler allowed.
    JudgeWouldAccept,
    /// The compiler ran out of time or memory.
    TooCostly,
    /// It compiled, but no class has a `main`.
    NoMain,
}

/// Why a solution cannot be run here. The command line has the words for each.
#[derive(Debug, thiserror::Error)]
#[error("{self:?}")]
pub enum ToolError {
    /// No tool of this name is on the PATH.
    Missing { name: &'static str, package: &'static str },
    /// A tool failed for some other reason than the source: it crashed, or is a stub that only
    /// offers to install the real thing.
    Broken { name: String, said: String, package: &'static str },
    /// Even a trivial program in this language cannot be built or run.
    ControlFails { language: &'static str, said: String },
    /// The machine lacked something that a build or a run needed.
    Shortage { shortage: Shortage, said: String },
    /// What is built cannot be run, as the scratch folder's file system allows no executables.
    NoExec,
    /// The only compiler is Visual Studio's.
    OnlyVisualStudio { package: &'static str },
    /// The path is a device, a pipe or the like.
    NotAFile,
    /// The file is neither an executable nor a source in a known language.
    UnknownLanguage,
    /// A command is empty, or leaves a quote open.
    BadCommand,
    /// A command names a program that is not there.
    NoProgram(String),
}

/// A question that a tool is asked, in the user's own folder and with their environment.
pub struct Probe {
    /// Arguments on which a working one succeeds, and a stub does not.
    pub arguments: &'static [&'static str],
    /// The real executable, given what it printed.
    pub locate: fn(&str) -> Option<PathBuf>,
}

/// A tool that works.
#[derive(Clone)]
pub struct Found {
    /// Its real executable.
    pub path: PathBuf,
    /// What it printed for its probe.
    pub answer: String,
}

/// A compiler or an interpreter.
pub struct Tool {
    /// Its names, the most wanted first.
    pub names: &'static [&'static str],
    /// What it is asked before it is used. With none, the first on the PATH is trusted.
    pub probe: Option<Probe>,
    /// What it is asked instead, once the one on the PATH has failed to build a trivial program. A
    /// wrapper may add flags that the real compiler needs, so it is skipped only then.
    pub behind_wrapper: Option<Probe>,
    /// What to install.
    pub package: &'static str,
}

impl Tool {
    /// The first one on the PATH that works.
    ///
    /// What is on the PATH is often a shim, as with pyenv and rustup, which reads the user's home,
    /// folder and environment to choose a version. A build has none of those. So the probe, which
    /// touches no solution, runs as the user would run it, and tells where the real tool is.
    pub fn find(&self, source: &SourceFile) -> Result<PathBuf> {
        Ok(self.find_with_answer(source)?.path)
    }

    /// The same, with what the probe printed.
    pub fn find_with_answer(&self, source: &SourceFile) -> Result<Found> {
        /// The answers so far, by a tool's first name and whether its wrapper is skipped. A shim
        /// can take longer than a build.
        static FOUND: Mutex<BTreeMap<(&str, bool), Found>> = Mutex::new(BTreeMap::new());
        let behind_wrapper = self.behind_wrapper.as_ref().filter(|_| source.method.skips_wrapper);
        let key = (self.names[0], behind_wrapper.is_some());
        if let Some(found) = FOUND.lock().ok().and_then(|known| known.get(&key).cloned()) {
            return Ok(found);
        }
        let found = self.search(source, behind_wrapper.or(self.probe.as_ref()))?;
        if let Ok(mut known) = FOUND.lock() {
            known.insert(key, found.clone());
        }
        Ok(found)
    }

    fn search(&self, source: &SourceFile, probe: Option<&Probe>) -> Result<Found> {
        let package = self.package;
        let mut first_error = None;
        for path in self.on_the_path() {
            let Some(probe) = probe else { return Ok(Found { path, answer: String::new() }) };
            let mut words = words![path];
            words.extend(probe.arguments.iter().map(OsString::from));
            let mut said = String::new();
            // A setting of the user's, such as `NODE_OPTIONS`, may itself be what breaks a tool.
            for invocation in [Invocation::new(words.clone()), source.invocation(words)] {
                said = match process::run(&invocation, Input::Nothing, LIMITS) {
                    Ok(run) if run.exit == Exit::Success => {
                        let answer = text::of(&[run.stdout, run.stderr].concat());
                        let real = (probe.locate)(&answer).and_then(|real| which::which(real).ok());
                        return Ok(Found { path: real.unwrap_or(path), answer });
                    }
                    Ok(run) => self::said(source, &run),
                    Err(error) => error.to_string(),
                };
                interrupt::check()?;
            }
            first_error.get_or_insert(ToolError::Broken { name: file_name(&path), said, package });
        }
        bail!(first_error.unwrap_or(ToolError::Missing { name: self.names[0], package }))
    }

    /// Every file on the PATH with one of its names.
    pub fn on_the_path(&self) -> impl Iterator<Item = PathBuf> {
        self.names.iter().flat_map(which::which_all).flatten()
    }

    /// Runs a step of the build. If the tool refuses the source, the error is a [`CompileError`].
    pub fn run(&self, source: &SourceFile, words: Vec<OsString>) -> Result<Run> {
        let mut invocation = source.invocation(words);
        // Only a solution gets the judge's shell. A tool may be a batch file.
        invocation.env.retain(|(name, _)| name != "COMSPEC");
        let run = process::run(&invocation, Input::Nothing, LIMITS)?;
        let name = file_name(invocation.words[0].as_ref());
        let said = said(source, &run);
        log::debug!("{:?}: {:?}\n{said}", invocation.words, run.exit);
        if run.exit == Exit::Success {
            return Ok(run);
        }
        let kind = match (run.exit, Shortage::of_build(&run, &source.text)) {
            (Exit::OutOfTime | Exit::OutOfMemory, _) => Refusal::TooCostly,
            (_, Some(shortage)) => bail!(ToolError::Shortage { shortage, said }),
            // Each of our tools refuses a source with status 1, and keeps others for its own faults.
            (Exit::Status(1) | Exit::FloodedOutput, _) => Refusal::Plain,
            _ => bail!(ToolError::Broken { name, said, package: self.package }),
        };
        bail!(CompileError { said, kind })
    }
}

fn file_name(tool: &Path) -> String {
    tool.file_name().unwrap_or_default().display().to_string()
}

/// All that a tool printed.
pub fn said(source: &SourceFile, run: &Run) -> String {
    source.shareable(&[&run.stderr[..], &run.stdout].concat())
}

/// The first line that a tool prints, if it succeeds.
pub fn first_line(source: &SourceFile, words: Vec<OsString>) -> Option<String> {
    let run = process::run(&source.invocation(words), Input::Nothing, LIMITS).ok()?;
    let line = said(source, &run).lines().next()?.trim().to_owned();
    (run.exit == Exit::Success).then_some(line)
}

/// Whether a command succeeds, when it is run with the user's own environment variables.
pub fn succeeds(words: Vec<OsString>) -> bool {
    process::run(&Invocation::new(words), Input::Nothing, LIMITS)
        .is_ok_and(|run| run.exit == Exit::Success)
}

/// The result of the first of `options` that builds, or else the first one's [`CompileError`]. Any
/// other error ends the search, as that option might have built.
pub fn first_that_builds<O, T>(options: &[O], build: impl Fn(&O) -> Result<T>) -> Result<T> {
    let mut first_refusal = None;
    for option in options {
        match build(option) {
            Err(error) if error.is::<CompileError>() => {
                first_refusal = first_refusal.or(Some(error))
            }
            result => return result,
        }
    }
    Err(first_refusal.expect("there is an option"))
}

/// Makes an executable that a compiler has written ready to run, with a stack of so many bytes.
pub fn finish_executable(binary: &Path, stack: u64) -> Result<()> {
    sys::reserve_stack(binary, stack)?;
    ensure!(!binary.is_file() || which::which(binary).is_ok(), ToolError::NoExec);
    Ok(())
}
