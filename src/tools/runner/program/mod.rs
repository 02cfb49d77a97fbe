//! Someone's solution, made ready to run: an executable, a command, or a source file.

mod command;
mod hook;
mod languages;
mod sanitizer;
mod source;
mod toolchain;

use std::ffi::OsString;
use std::fs;
use std::io::{self, Write};
use std::path::{self, Path, PathBuf};
use std::sync::OnceLock;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use hook::Hooked;
pub use hook::{Moment, Occasion, Place, Recording};
use languages::Language;
pub use languages::{is_source_file, language_names};
pub use sanitizer::Sanitized;
use source::SourceFile;
use tempfile::{NamedTempFile, TempDir};
pub use toolchain::{CompileError, ToolError};

use super::process::{self, Invocation, Limits, Run};
use super::warm::{Recipe, Servers};
use super::{sys, text};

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
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    /// The line of the source, counted from 1, if that is known.
    pub line: Option<usize>,
    /// What is amiss.
    pub concern: Concern,
}

/// What a compiler or a sanitizer found. Each text is in the tool's own words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Concern {
    /// The compiler warned.
    Compiler(String),
    /// The language does not define what the program did.
    Undefined(String),
    /// An assertion failed, in the program or in its library.
    Assertion(String),
    /// The stack overflowed.
    StackOverflow,
    /// Any other report, by the sanitizer's name for it, such as `heap-buffer-overflow`.
    Memory(String),
}

/// A further step of a build, which is taken only if it is needed.
type Later<T> = Box<dyn Fn(&SourceFile) -> Result<T> + Send + Sync>;

/// What a build gives.
struct Built {
    /// How to run the program once.
    fresh: Invocation,
    /// How to run it warm.
    server: Option<Later<Recipe>>,
    /// Whether a start takes so long that even a few hundred runs are worth making warm.
    starts_slowly: bool,
    /// How to run it with a hook that reads its memory.
    hook: Option<Later<Hooked>>,
    warnings: Vec<Warning>,
}

impl Built {
    fn new(fresh: Invocation) -> Self {
        Self { fresh, server: None, starts_slowly: false, hook: None, warnings: Vec::new() }
    }

    fn with_server(
        self,
        build: impl Fn(&SourceFile) -> Result<Recipe> + Send + Sync + 'static,
    ) -> Self {
        Self { server: Some(Box::new(build)), ..self }
    }

    fn slow_to_start(self, server: Option<Recipe>) -> Self {
        let Some(server) = server else { return self };
        Self { starts_slowly: true, ..self.with_server(move |_| Ok(server.clone())) }
    }

    fn with_hook(
        self,
        build: impl Fn(&SourceFile) -> Result<Hooked> + Send + Sync + 'static,
    ) -> Self {
        Self { hook: Some(Box::new(build)), ..self }
    }
}

/// Why a program's memory cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoHook {
    /// It is an executable or a command, or its language has no hook.
    Unsupported,
    /// Its compiler could not build it with the hook.
    BuildFailed,
}

/// A solution that can be run. What was built for it is deleted with it.
pub struct Program {
    built: Built,
    servers: OnceLock<Option<Servers>>,
    hooked: OnceLock<Result<(Hooked, Option<Servers>), NoHook>>,
    source: Option<SourceFile>,
    /// A command runs in the user's own folder. A file gets an empty one for each run, where, as
    /// on the judge, there is no `input.txt` to find.
    runs_in_place: bool,
    memory: u64,
    /// Last, so that it outlasts the servers that run in it.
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
        Ok(Self::new(Built::new(Invocation::new(words)), None, memory, scratch()?))
    }

    fn new(built: Built, source: Option<SourceFile>, memory: u64, scratch: TempDir) -> Self {
        let (servers, hooked, runs_in_place) = (OnceLock::new(), OnceLock::new(), source.is_none());
        Self { built, servers, hooked, source, runs_in_place, memory, scratch }
    }

    fn of_path(path: &Path, memory: u64) -> Result<Self> {
        ensure!(fs::metadata(path)?.is_file(), ToolError::NotAFile);
        let path = path::absolute(path)?;
        if let Some(language) = Language::of(&path) {
            let stack = sys::stack_bytes(memory);
            return Self::of_source(&path, memory, |source| (language.build)(source, stack));
        }
        ensure!(sys::is_executable(&path), ToolError::UnknownLanguage);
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
        Ok(Self::new(built, Some(source), memory, scratch))
    }

    /// What the compiler warned of.
    pub fn warnings(&self) -> &[Warning] {
        &self.built.warnings
    }

    /// Runs it with a file as its standard input.
    pub fn run(&self, input: &Path, time: Duration) -> io::Result<Run> {
        self.start(&self.built.fresh, input, time, None)
    }

    /// Runs it on some text. With `copy`, the text is also in a file of that name.
    pub fn run_on(&self, input: &str, copy: Option<&str>, time: Duration) -> io::Result<Run> {
        self.start_on(&self.built.fresh, input, time, copy)
    }

    /// Runs it warm, if it can be, and if that run ends by itself and well within the limits.
    pub fn run_warm(&self, input: &str, time: Duration) -> io::Result<Option<Run>> {
        let build = || self.built.server.as_ref()?(self.source.as_ref()?).ok();
        let servers = self.servers.get_or_init(|| build().map(|recipe| self.servers_of(recipe)));
        servers.as_ref().map_or(Ok(None), |servers| servers.run(input, time))
    }

    /// Whether a start takes so long that even a few hundred runs are worth making warm.
    pub fn starts_slowly(&self) -> bool {
        self.built.starts_slowly
    }

    /// Builds it with its hook, unless that has been done.
    pub fn add_hook(&self) -> Result<(), NoHook> {
        self.hooked().map(drop)
    }

    /// From now on its hook reports only these paths, and each time that one of them changes.
    pub fn watch(&self, paths: &[String]) -> io::Result<()> {
        fs::write(hook::watch_file(self.scratch.path()), paths.join("\n"))
    }

    /// Runs it with its hook, under the same limits as any run.
    pub fn record(&self, input: &str, time: Duration) -> io::Result<Recording> {
        let (hooked, servers) = self.hooked().map_err(|_| io::ErrorKind::Unsupported)?;
        let warm = servers.as_ref().map_or(Ok(None), |servers| servers.run(input, time))?;
        let run = warm.map_or_else(|| self.start_on(&hooked.fresh, input, time, None), Ok)?;
        Ok(Recording::of(run, &hooked.resolve))
    }

    fn hooked(&self) -> Result<&(Hooked, Option<Servers>), NoHook> {
        let build = || {
            let (build, source) =
                self.built.hook.as_ref().zip(self.source.as_ref()).ok_or(NoHook::Unsupported)?;
            let hooked = build(source).map_err(|_| NoHook::BuildFailed)?;
            let servers = hooked.warm.clone().map(|recipe| self.servers_of(recipe));
            Ok((hooked, servers))
        };
        self.hooked.get_or_init(build).as_ref().map_err(|&why| why)
    }

    fn servers_of(&self, recipe: Recipe) -> Servers {
        Servers::new(recipe, self.memory, self.scratch.path())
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

    fn start_on(
        &self,
        invocation: &Invocation,
        input: &str,
        time: Duration,
        copy: Option<&str>,
    ) -> io::Result<Run> {
        let mut file = NamedTempFile::new_in(&self.scratch)?;
        file.write_all(input.as_bytes())?;
        self.start(invocation, &file.into_temp_path(), time, copy)
    }
}

/// A temporary folder, with an absolute path.
pub fn scratch() -> Result<TempDir> {
    let made = path::absolute(sys::temp_dir())
        .and_then(|parent| TempDir::with_prefix_in("monomino-", parent));
    made.context("cannot make a temporary folder")
}
