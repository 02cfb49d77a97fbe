//! Someone's solution, made ready to run: an executable, a command, or a source file.

mod command;
mod hook;
mod languages;
mod sanitizer;
mod source;
mod toolchain;
mod workspace;

use std::ffi::OsString;
use std::fs;
use std::io::{self, Read, Write};
use std::path::{self, Path, PathBuf};
use std::sync::OnceLock;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use tempfile::{NamedTempFile, TempDir};

use super::process::{self, Denial, Invocation, Limits, Run};
use super::warm::{Recipe, Servers};
use super::{sys, text};
use hook::Hooked;
pub use hook::{Moment, Occasion, Place, Recording};
use languages::Language;
pub use languages::{is_source_file, lacks_main, language_names};
pub use sanitizer::Sanitized;
use source::SourceFile;
pub use toolchain::{CompileError, Refusal, ToolError};
pub use workspace::{Allowance, scratch};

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
    /// What is amiss, in the words of a compiler or a sanitizer.
    pub text: String,
    /// Whether it is the compiler's.
    pub is_from_compiler: bool,
}

/// A run's standard input, and the name of a file that is to hold a copy of it.
type Input<'a, T = Path> = (&'a T, Option<&'a str>);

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

    /// The same, for a language that starts slowly, and whose `server` needs no further build.
    fn with_server(self, server: Recipe) -> Self {
        Self { starts_slowly: true, server: Some(Box::new(move |_| Ok(server.clone()))), ..self }
    }
}

/// Why a program's memory cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoHook {
    /// It is an executable or a command, or its language has no hook.
    Unsupported,
    /// Its compiler could not build it with the hook. The log has its messages.
    BuildFailed,
}

/// A solution that can be run. What was built for it is deleted with it.
pub struct Program {
    built: Built,
    servers: OnceLock<Option<Servers>>,
    hooked: OnceLock<Result<(Hooked, Option<Servers>), NoHook>>,
    memory: u64,
    /// How many times longer than its own time the last fresh run took, as the machine was busy.
    stretch: AtomicU32,
    /// Last, so that its folder outlasts the servers that run in it.
    source: SourceFile,
}

impl Program {
    /// Builds the solution if it is a source file. The error may be a [`CompileError`].
    pub fn prepare(solution: &Solution, allowance: Allowance) -> Result<Self> {
        match solution {
            Solution::Path(path) => Self::of_path(path, allowance).with_context(|| solution.name()),
            Solution::Command(command) => {
                let words = command::words(command).with_context(|| format!("-c {command}"))?;
                Self::of_words(words, allowance.memory)
            }
        }
    }

    /// An executable and its arguments, to be run with the user's own folder, variables and rights.
    pub fn of_words(words: Vec<OsString>, memory: u64) -> Result<Self> {
        let source = SourceFile::none(Allowance { memory, is_confined: false })?;
        Ok(Self::new(Built::new(Invocation::new(words)), source, memory))
    }

    fn new(built: Built, source: SourceFile, memory: u64) -> Self {
        let (servers, hooked) = (OnceLock::new(), OnceLock::new());
        Self { built, servers, hooked, memory, stretch: 1.into(), source }
    }

    fn of_path(path: &Path, allowance: Allowance) -> Result<Self> {
        ensure!(fs::metadata(path)?.is_file(), ToolError::NotAFile);
        if let Some(language) = Language::of(path) {
            let mut source = SourceFile::read(path, allowance)?;
            let built = (language.build)(&mut source, sys::stack_bytes(allowance.memory))?;
            return Ok(Self::new(built, source, allowance.memory));
        }
        let (path, source) = (path::absolute(path)?, SourceFile::none(allowance)?);
        ensure!(which::which(&path).is_ok(), ToolError::UnknownLanguage);
        Ok(Self::new(Built::new(source.invocation(vec![path.into()])), source, allowance.memory))
    }

    /// What the compiler warned of.
    pub fn warnings(&self) -> &[Warning] {
        &self.built.warnings
    }

    /// Runs it with a file as its standard input.
    pub fn run(&self, input: &Path, time: Duration) -> io::Result<Run> {
        self.start(&self.built.fresh, (input, None), time)
    }

    /// Runs it on some text. With `copy`, the text is also in a file of that name.
    pub fn run_on(&self, input: &str, copy: Option<&str>, time: Duration) -> io::Result<Run> {
        self.start_on(&self.built.fresh, (input, copy), time)
    }

    /// Runs it warm, if it can be, and if that run ends by itself and well within the limits.
    pub fn run_warm(&self, input: &str, time: Duration) -> io::Result<Option<Run>> {
        let build = || self.built.server.as_ref()?(&self.source).ok();
        let servers = self.servers.get_or_init(|| build().map(|recipe| self.servers_of(recipe)));
        servers.as_ref().map_or(Ok(None), |servers| self.ask(servers, input, time))
    }

    /// Runs it once more, to learn the last thing that confinement refuses it.
    pub fn denial_on(&self, input: &str, time: Duration) -> io::Result<Option<Denial>> {
        if self.built.fresh.writable.is_none() {
            return Ok(None);
        }
        let traced = Invocation { is_traced: true, ..self.built.fresh.clone() };
        let mut denial = self.start_on(&traced, (input, None), time)?.denial;
        if let Some(Denial::Write(path)) = &mut denial {
            *path = text::of(&self.source.workspace.shareable(path.as_bytes()));
        }
        Ok(denial)
    }

    fn ask(&self, servers: &Servers, input: &str, time: Duration) -> io::Result<Option<Run>> {
        let run = servers.run(input, time, self.stretch.load(Relaxed))?;
        Ok(run.map(|run| Run { stdout: self.source.workspace.shareable(&run.stdout), ..run }))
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
    /// With none, it again reports everything, at the end.
    pub fn watch(&self, paths: &[String]) -> io::Result<()> {
        fs::write(self.source.workspace.path().join(hook::WATCH), paths.join("\n"))
    }

    /// Runs it with its hook, under the same limits as any run.
    pub fn record(&self, input: &str, time: Duration) -> io::Result<Recording> {
        let (hooked, servers) = self.hooked().map_err(|_| io::ErrorKind::Unsupported)?;
        let warm = servers.as_ref().map_or(Ok(None), |servers| self.ask(servers, input, time))?;
        let run = warm.map_or_else(|| self.start_on(&hooked.fresh, (input, None), time), Ok)?;
        Ok(Recording::of(run, &hooked.resolve))
    }

    fn hooked(&self) -> Result<&(Hooked, Option<Servers>), NoHook> {
        let build = || {
            let build = self.built.hook.as_ref().ok_or(NoHook::Unsupported)?;
            let hooked = build(&self.source).inspect_err(|error| log::info!("no hook: {error:#}"));
            let hooked = hooked.map_err(|_| NoHook::BuildFailed)?;
            let servers = hooked.warm.clone().map(|recipe| self.servers_of(recipe));
            Ok((hooked, servers))
        };
        self.hooked.get_or_init(build).as_ref().map_err(|&why| why)
    }

    fn servers_of(&self, recipe: Recipe) -> Servers {
        Servers::new(recipe, self.memory, self.source.workspace.path())
    }

    /// Its source code, which is empty if it was not given as that.
    pub fn source_text(&self) -> &str {
        &self.source.text
    }

    /// The line of its source that a message points to, as one in a stack trace does.
    pub fn line_in(&self, message: &str) -> Option<usize> {
        self.source.line_in(message).filter(|_| !self.source.name.is_empty()).map(|it| it.0)
    }

    /// Whether its hook's build lacks an optimiser that the judged build has.
    pub fn is_optimised(&self) -> bool {
        Language::of(&self.source.original)
            .is_some_and(|language| language.build_sanitized.is_some())
    }

    /// Whether it runs in the user's own folder, as a command does. A file gets an empty one for
    /// each run, where, as on the judge, there is no `input.txt` to find.
    pub fn runs_in_place(&self) -> bool {
        self.built.fresh.home.is_none()
    }

    fn start(&self, how: &Invocation, (input, copy): Input, time: Duration) -> io::Result<Run> {
        let workspace = &self.source.workspace;
        let own = (!self.runs_in_place()).then(|| TempDir::new_in(workspace.path())).transpose()?;
        let folder = own.as_ref().map(|own| own.path());
        if let Some((folder, name)) = folder.zip(copy) {
            // The name is the user's text, and may be no name that a file can have.
            let path = folder.join(name);
            let made = fs::create_dir_all(path.parent().unwrap_or(folder));
            let _ = made.and_then(|()| fs::copy(input, path));
        }
        let (home, limits) = (folder.map(OsString::from), Limits { time, memory: self.memory });
        let run = process::run(&Invocation { home, ..how.clone() }, input, limits)?;
        let stretch = run.usage.wall.div_duration_f32(run.usage.charged).round() as u32;
        self.stretch.store(stretch.clamp(1, sys::MAX_STRETCH), Relaxed);
        let (stdout, stderr) = (workspace.shareable(&run.stdout), workspace.shareable(&run.stderr));
        let mut files = folder.filter(|_| stdout.is_empty()).map(files_in).unwrap_or_default();
        files.retain(|(name, _)| Some(&**name) != copy);
        Ok(Run { stdout, stderr: text::of(&stderr).into(), files, ..run })
    }

    fn start_on(&self, how: &Invocation, input: Input<str>, time: Duration) -> io::Result<Run> {
        let mut file = NamedTempFile::new_in(self.source.workspace.path())?;
        file.write_all(input.0.as_bytes())?;
        self.start(how, (&file.into_temp_path(), input.1), time)
    }
}

/// The name and the start of each file in a folder.
fn files_in(folder: &Path) -> Vec<(String, Vec<u8>)> {
    /// Far more than an answer takes.
    const START: u64 = 256;
    let file = |entry: fs::DirEntry| {
        let mut start = Vec::new();
        entry.file_type().ok().filter(fs::FileType::is_file)?;
        fs::File::open(entry.path()).ok()?.take(START).read_to_end(&mut start).ok()?;
        Some((entry.file_name().display().to_string(), start))
    };
    fs::read_dir(folder).into_iter().flatten().flatten().filter_map(file).collect()
}
