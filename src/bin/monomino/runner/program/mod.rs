//! Someone's solution, made ready to run: an executable, a command, or a source file.

mod command;
mod control;
mod hook;
mod languages;
mod sanitizer;
mod source;
mod toolchain;
mod workspace;

use std::ffi::OsString;
use std::fs;
use std::io::{self, Write};
use std::path::{self, Path, PathBuf};
use std::sync::OnceLock;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use tempfile::NamedTempFile;

use super::process::{self, Input, Invocation, Limits, Run};
use super::scratch::NoRoom;
use super::shortage::Shortage;
use super::sys;
use super::warm::{Recipe, Servers};
use hook::Hooked;
pub use hook::{Moment, Occasion, Place, Recording};
use languages::Language;
pub use languages::{is_source_file, lacks_main, language_names};
pub use sanitizer::Sanitized;
pub use source::Method;
use source::SourceFile;
pub use toolchain::{CompileError, Refusal, ToolError};
pub use workspace::Allowance;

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
    /// The tool that gave the warning.
    pub origin: Origin,
}

/// Who found what a [`Warning`] says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The compiler.
    Compiler,
    /// A sanitizer.
    Sanitizer,
    /// We did: the two numbers of the answer share a line. Such a warning has no text of its own.
    OneLineAnswer,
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
    /// A command whose first line of output names its compiler or interpreter, with the version.
    version_query: Option<Vec<OsString>>,
    /// A command that succeeds if the module named after it is in the user's home folder.
    user_module_query: Option<Vec<OsString>>,
}

impl Built {
    fn new(fresh: Invocation) -> Self {
        Self {
            fresh,
            server: None,
            starts_slowly: false,
            hook: None,
            warnings: Vec::new(),
            version_query: None,
            user_module_query: None,
        }
    }

    fn with_version_query(self, words: Vec<OsString>) -> Self {
        Self { version_query: Some(words), ..self }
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

/// A program with its hook, and the servers that run that warm.
struct WithHook {
    hooked: Hooked,
    servers: Option<Servers>,
}

/// A solution that can be run. What was built for it is deleted with it.
pub struct Program {
    built: Built,
    servers: OnceLock<Option<Servers>>,
    with_hook: OnceLock<Result<WithHook, NoHook>>,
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

    /// An executable and its arguments, to be run with the user's own folder, environment and rights.
    pub fn of_words(words: Vec<OsString>, memory: u64) -> Result<Self> {
        let source = SourceFile::none(Method::usual(Allowance { memory, is_confined: false }))?;
        Ok(Self::new(Built::new(Invocation::new(words)), source))
    }

    fn new(built: Built, source: SourceFile) -> Self {
        Self {
            built,
            servers: OnceLock::new(),
            with_hook: OnceLock::new(),
            memory: source.method.allowance.memory,
            stretch: 1.into(),
            source,
        }
    }

    fn of_path(path: &Path, allowance: Allowance) -> Result<Self> {
        ensure!(fs::metadata(path)?.is_file(), ToolError::NotAFile);
        let method = Method::usual(allowance);
        let Some(language) = Language::of(path) else {
            let path = path::absolute(path)?;
            ensure!(which::which(&path).is_ok(), ToolError::UnknownLanguage);
            let source = SourceFile::none(method)?;
            return Ok(Self::new(Built::new(source.invocation(vec![path.into()])), source));
        };
        let is_the_tools_fault = |result: &Result<Self>| {
            let error = result.as_ref().err().and_then(|error| error.downcast_ref());
            matches!(error, Some(ToolError::ControlFails { .. } | ToolError::Broken { .. }))
        };
        let usual = Self::of_source(path, language, method);
        if is_the_tools_fault(&usual) && language.may_be_wrapped {
            let unwrapped =
                Self::of_source(path, language, Method { skips_wrapper: true, ..method });
            if !is_the_tools_fault(&unwrapped) {
                return unwrapped;
            }
        }
        usual
    }

    fn of_source(path: &Path, language: &'static Language, method: Method) -> Result<Self> {
        let mut source = SourceFile::read(path, method)?;
        match (language.build)(&mut source) {
            Ok(built) => Ok(Self::new(built, source)),
            Err(error) if control::refusal_text(&error).is_some() => {
                control::build(language, method)?;
                Err(error)
            }
            Err(error) => Err(error),
        }
    }

    /// Fails unless a trivial program runs, when it is built and started as this one is.
    pub fn try_control(&self) -> Result<()> {
        let Some(language) = self.language() else { return Ok(()) };
        control::run(language, self.source.method).with_context(|| self.source.name.clone())
    }

    /// Fails if the machine lacked something in a `failed` run, which then gives no verdict.
    pub fn rule_out_the_machine(&self, failed: &Run) -> Result<()> {
        match Shortage::of_run(failed, self.memory) {
            Some(shortage) => {
                let said = String::from_utf8_lossy(&failed.stderr).into_owned();
                bail!(ToolError::Shortage { shortage, said })
            }
            None => Ok(()),
        }
    }

    /// Whether a module is installed in the user's home folder, where no run can see it.
    pub fn is_users_module(&self, name: &str) -> bool {
        let query = self.built.user_module_query.clone();
        query.is_some_and(|words| toolchain::succeeds([words, vec![name.into()]].concat()))
    }

    /// The same script, run where it lies, as by hand. Unlike its copy, that can find its
    /// neighbours by its own path.
    pub fn as_original(&self) -> Option<Self> {
        let method = self.source.method;
        let language = self.language().filter(|language| language.is_script)?;
        if method.uses_original {
            return None;
        }
        Self::of_source(&self.source.given, language, Method { uses_original: true, ..method }).ok()
    }

    /// How it was built.
    pub fn method(&self) -> Method {
        self.source.method
    }

    fn language(&self) -> Option<&'static Language> {
        Language::of(&self.source.original)
    }

    /// Its compiler or interpreter with the version, in the tool's own words, if it was built here.
    pub fn toolchain(&self) -> Option<String> {
        toolchain::first_line(&self.source, self.built.version_query.clone()?)
    }

    /// What the compiler warned of.
    pub fn warnings(&self) -> &[Warning] {
        &self.built.warnings
    }

    /// Runs it with a file as its standard input.
    pub fn run(&self, input: &Path, time: Duration) -> io::Result<Run> {
        let run = self.start(&self.built.fresh, Input::File(input), None, time)?;
        Ok(self.with_shareable_errors(run))
    }

    /// Runs it on some text. With `copy`, the text is also in a file of that name.
    pub fn run_on(&self, input: &str, copy: Option<&str>, time: Duration) -> io::Result<Run> {
        let run = self.start_on(&self.built.fresh, input, copy, time)?;
        log::trace!("a fresh run: {:?} after {:?}", run.exit, run.usage.wall);
        Ok(self.with_shareable_errors(run))
    }

    /// Runs it on text that comes a line at a time. The second line waits for its `start_up`.
    pub fn run_typed(&self, text: &str, start_up: Duration, time: Duration) -> io::Result<Run> {
        let waiting = start_up + process::PAUSE * text.lines().count() as u32;
        let run =
            self.start(&self.built.fresh, Input::Typed { text, start_up }, None, time + waiting)?;
        Ok(self.with_shareable_errors(run))
    }

    /// Runs it warm, if it can be, and if that run ends by itself and well within the limits.
    pub fn run_warm(&self, input: &str, time: Duration) -> io::Result<Option<Run>> {
        let servers = self.servers.get_or_init(|| {
            let recipe = self.built.server.as_ref()?(&self.source);
            let recipe = recipe.inspect_err(|error| log::info!("no warm runs: {error:#}")).ok()?;
            Some(self.servers_of(recipe))
        });
        let run = self.ask(servers.as_ref(), input, time)?;
        let run = run.inspect(|run| log::trace!("a warm run: {:?}", run.exit));
        Ok(run.map(|run| self.with_shareable_errors(run)))
    }

    fn ask(
        &self,
        servers: Option<&Servers>,
        input: &str,
        time: Duration,
    ) -> io::Result<Option<Run>> {
        match servers {
            Some(servers) => servers.run(input, time, self.stretch.load(Relaxed)),
            None => Ok(None),
        }
    }

    /// Whether a start takes so long that even a few hundred runs are worth making warm.
    pub fn starts_slowly(&self) -> bool {
        self.built.starts_slowly
    }

    /// Builds it with its hook, unless that has been done.
    pub fn add_hook(&self) -> Result<(), NoHook> {
        self.with_hook().map(drop)
    }

    /// From now on its hook reports only these paths, and each time that one of them changes.
    /// With none, it again reports everything, at the end.
    pub fn watch(&self, paths: &[String]) -> io::Result<()> {
        self.source.write(hook::WATCH, &paths.join("\n")).map(drop)
    }

    /// Runs it with its hook, under the same limits as any run.
    pub fn record(&self, input: &str, time: Duration) -> io::Result<Recording> {
        let with_hook = self.with_hook().map_err(|_| io::ErrorKind::Unsupported)?;
        match self.ask(with_hook.servers.as_ref(), input, time)? {
            Some(run) => Ok(self.recording(run, &with_hook.hooked)),
            None => self.record_afresh(input, time),
        }
    }

    /// The same in a new process, whose output is kept even if it has to be stopped.
    pub fn record_afresh(&self, input: &str, time: Duration) -> io::Result<Recording> {
        let WithHook { hooked, .. } = self.with_hook().map_err(|_| io::ErrorKind::Unsupported)?;
        Ok(self.recording(self.start_on(&hooked.fresh, input, None, time)?, hooked))
    }

    fn recording(&self, run: Run, hooked: &Hooked) -> Recording {
        Recording::of(self.with_shareable_errors(run), &hooked.resolve)
    }

    fn with_hook(&self) -> Result<&WithHook, NoHook> {
        let build = || {
            let build = self.built.hook.as_ref().ok_or(NoHook::Unsupported)?;
            let hooked = build(&self.source).map_err(|error| {
                log::info!("no hook: {error:#}");
                NoHook::BuildFailed
            })?;
            let servers = hooked.warm.clone().map(|recipe| self.servers_of(recipe));
            Ok(WithHook { hooked, servers })
        };
        self.with_hook.get_or_init(build).as_ref().map_err(|&why| why)
    }

    fn servers_of(&self, recipe: Recipe) -> Servers {
        Servers::new(recipe, self.memory, self.source.workspace.run_folders.clone())
    }

    /// Its source code, which is empty if it was not given as that.
    pub fn source_text(&self) -> &str {
        &self.source.text
    }

    /// The line of its source that a message points to, as one in a stack trace does.
    pub fn line_in(&self, message: &str) -> Option<usize> {
        self.language()?;
        self.source.line_in(message).map(|(line, _)| line)
    }

    /// Whether its hook's build lacks an optimiser that the judged build has.
    pub fn is_optimised(&self) -> bool {
        self.language().is_some_and(|language| language.build_sanitized.is_some())
    }

    /// Whether it runs in the user's own folder, as a command does. A file gets an empty one for
    /// each run, where, as on the judge, there is no `input.txt` to find.
    pub fn runs_in_place(&self) -> bool {
        self.built.fresh.home.is_none()
    }

    /// What it printed, with none of this machine's paths. This is only for display: a verdict rests
    /// on the bytes themselves. They are not decoded, as a byte order mark is a fault to show.
    pub fn shareable(&self, stdout: &[u8]) -> Vec<u8> {
        self.source.workspace.aliases.apply(stdout)
    }

    /// Standard error is never judged, so it is made fit to show at once.
    fn with_shareable_errors(&self, run: Run) -> Run {
        Run { stderr: self.source.shareable(&run.stderr).into(), ..run }
    }

    fn start(
        &self,
        how: &Invocation,
        input: Input,
        copy: Option<&str>,
        time: Duration,
    ) -> io::Result<Run> {
        let limits = Limits { time, memory: self.memory };
        let run = match self.runs_in_place() {
            true => process::run(how, input, limits)?,
            false => self.start_in_new_folder(how, input, copy, limits)?,
        };
        let stretch = run.usage.wall.div_duration_f32(run.usage.charged).round() as u32;
        self.stretch.store(stretch.clamp(1, sys::MAX_STRETCH), Relaxed);
        Ok(run)
    }

    fn start_in_new_folder(
        &self,
        how: &Invocation,
        input: Input,
        copy: Option<&str>,
        limits: Limits,
    ) -> io::Result<Run> {
        let folders = &self.source.workspace.run_folders;
        let folder = folders.make()?;
        if let (Some(name), Input::File(path)) = (copy, input) {
            // The name is the user's text, and may be no name that a file can have.
            let _ = folder.write(name, &fs::read(path)?);
        }
        let mut run = process::run(&how.in_folder(folder.path()), input, limits)?;
        if run.stdout.is_empty() {
            run.files = folders.files_left(&folder);
            run.files.retain(|(name, _)| Some(name.as_str()) != copy);
        }
        Ok(run)
    }

    fn start_on(
        &self,
        how: &Invocation,
        input: &str,
        copy: Option<&str>,
        time: Duration,
    ) -> io::Result<Run> {
        let mut file = NamedTempFile::new_in(self.source.workspace.path()).map_err(NoRoom::of)?;
        file.write_all(input.as_bytes()).map_err(NoRoom::of)?;
        self.start(how, Input::File(&file.into_temp_path()), copy, time)
    }
}
