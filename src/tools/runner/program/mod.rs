//! Someone's solution, made ready to run: an executable, a command, or a source file.

mod command;
mod languages;
mod sanitizer;
mod source;
mod toolchain;

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{self, Path, PathBuf};
use std::time::Duration;
use std::{fs, iter};

use anyhow::{Context, Result, ensure};
use languages::Language;
pub use languages::{is_source_file, language_names};
pub use sanitizer::Sanitized;
use source::SourceFile;
use tempfile::{NamedTempFile, TempDir, TempPath};
pub use toolchain::CompileError;

use super::process::{self, Invocation, Limits, Run};
use super::{sys, text};

/// What a warm process gets for its own start, besides the time of its runs.
const WARM_START: Duration = Duration::from_secs(5);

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
}

/// Something amiss in a program, which changes no verdict.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Warning {
    /// The line of the source, counted from 1, if that is known.
    pub line: Option<usize>,
    /// What is amiss.
    pub text: String,
}

/// What a build gives.
#[derive(Default)]
struct Built {
    /// How to run the program once.
    cold: Invocation,
    /// How to run many inputs in one process. It takes a time limit for each, in milliseconds, as
    /// one more argument. It reads the inputs, with blank lines between them. For each it prints
    /// a line: its number from 0, and then the program's output if that ended well and in time.
    warm: Option<Invocation>,
    warnings: Vec<Warning>,
}

/// A solution that can be run. What was built for it is deleted with it.
pub struct Program {
    built: Built,
    source: Option<SourceFile>,
    /// A command runs in the user's own folder. A file gets an empty one for each run, where, as
    /// on the judge, there is no `input.txt` to find.
    runs_in_place: bool,
    memory: u64,
    scratch: TempDir,
}

impl Program {
    /// Builds the solution if it is a source file. It may use `memory` bytes.
    pub fn prepare(solution: &Solution, memory: u64) -> Result<Result<Self, CompileError>> {
        let program = match solution {
            Solution::Command(command) => Self::of_words(command::words(command)?, memory),
            Solution::Path(path) => Self::of_path(path, memory).with_context(|| solution.name()),
        };
        program.map(Ok).or_else(|error| error.downcast().map(Err))
    }

    /// An executable that is known to be there, and its arguments.
    pub fn of_words(words: Vec<OsString>, memory: u64) -> Result<Self> {
        let built = Built { cold: Invocation::new(words), ..Built::default() };
        Ok(Self { built, source: None, runs_in_place: true, memory, scratch: scratch()? })
    }

    fn of_path(path: &Path, memory: u64) -> Result<Self> {
        ensure!(fs::metadata(path)?.is_file(), "this is not a regular file, so it is no solution");
        let path = path::absolute(path)?;
        if let Some(language) = Language::of(&path) {
            let stack = sys::stack_bytes(memory);
            return Self::of_source(&path, memory, |source| (language.build)(source, stack));
        }
        ensure!(
            sys::is_executable(&path),
            "this is neither an executable nor a source file ({}); use -c to give a command",
            language_names()
        );
        Ok(Self { runs_in_place: false, ..Self::of_words(vec![path.into()], memory)? })
    }

    fn of_source(
        path: &Path,
        memory: u64,
        build: impl FnOnce(&mut SourceFile) -> Result<Built>,
    ) -> Result<Self> {
        let scratch = scratch()?;
        let mut source = SourceFile::read(path, scratch.path())?;
        let built = build(&mut source)?;
        Ok(Self { built, source: Some(source), runs_in_place: false, memory, scratch })
    }

    /// What the compiler warned of.
    pub fn warnings(&self) -> &[Warning] {
        &self.built.warnings
    }

    /// Runs it with a file as its standard input.
    pub fn run(&self, input: &Path, time: Duration) -> io::Result<Run> {
        self.start(&self.built.cold, input, time, None)
    }

    /// Runs it on some text. With `copy`, the text is also in a file of that name.
    pub fn run_on(&self, input: &str, copy: Option<&str>, time: Duration) -> io::Result<Run> {
        self.start(&self.built.cold, &self.input_file(input)?, time, copy)
    }

    /// Runs it on many inputs in one process, and returns the outputs of those that it got to.
    pub fn run_warm(&self, inputs: &[String], limit: Duration) -> io::Result<Vec<Vec<u8>>> {
        let Some(mut warm) = self.built.warm.clone() else { return Ok(Vec::new()) };
        warm.words.push(limit.as_millis().max(1).to_string().into());
        let time = WARM_START + limit * inputs.len() as u32;
        let run = self.start(&warm, &self.input_file(&inputs.join("\n"))?, time, None)?;
        // Anything else in the output got past the capture, and then none of it can be trusted.
        let lines = run.stdout.split_inclusive(|&byte| byte == b'\n');
        let output = |(at, line): (usize, &[u8])| {
            let output = line.strip_prefix(format!("{at} ").as_bytes())?.strip_suffix(b"\n")?;
            Some(output.to_vec())
        };
        Ok(iter::zip(0.., lines).map(output).collect::<Option<_>>().unwrap_or_default())
    }

    /// Its source code, if it was given as that.
    pub fn source_text(&self) -> Option<&str> {
        self.source.as_ref().map(|source| &*source.text)
    }

    /// Whether it runs in the user's own folder.
    pub fn runs_in_place(&self) -> bool {
        self.runs_in_place
    }

    fn start(
        &self,
        invocation: &Invocation,
        input: &Path,
        time: Duration,
        copy: Option<&str>,
    ) -> io::Result<Run> {
        let own = (!self.runs_in_place).then(|| TempDir::new_in(&self.scratch)).transpose()?;
        let folder = own.as_ref().map(|own| own.path());
        if let Some((folder, name)) = folder.zip(copy) {
            // The name is the user's text, and may be no name that a file can have.
            let path = folder.join(name);
            let made = fs::create_dir_all(path.parent().unwrap_or(folder));
            let _ = made.and_then(|()| fs::copy(input, path));
        }
        let (folder, limits) = (folder.map(OsString::from), Limits { time, memory: self.memory });
        let mut run = process::run(&Invocation { folder, ..invocation.clone() }, input, limits)?;
        let errors = text::of_messages(&run.stderr);
        run.stderr = self.source.as_ref().map_or(errors.clone(), |it| it.as_own(&errors)).into();
        Ok(run)
    }

    fn input_file(&self, text: &str) -> io::Result<TempPath> {
        let mut file = NamedTempFile::new_in(&self.scratch)?;
        file.write_all(text.as_bytes())?;
        Ok(file.into_temp_path())
    }
}

/// A temporary folder, with an absolute path.
pub fn scratch() -> Result<TempDir> {
    let made = path::absolute(sys::temp_dir())
        .and_then(|parent| TempDir::with_prefix_in("monomino-", parent));
    made.context("cannot make a temporary folder")
}
