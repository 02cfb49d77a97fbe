//! Someone's solution, made ready to run: an executable, a command, or a source file.

mod command;
mod control;
mod hook;
mod languages;
mod prepare;
mod record;
mod run;
mod sanitizer;
mod source;
mod toolchain;
mod workspace;

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::OnceLock;
use std::sync::atomic::AtomicU32;

use anyhow::{Context, Result, bail};

use super::process::{Invocation, Run};
use super::shortage::Shortage;
use super::warm::{Recipe, Servers};
use hook::Hooked;
pub use hook::{Moment, Occasion, Place, Recording};
use languages::Language;
pub use languages::{is_source_file, lacks_main, language_names};
pub use record::NoHook;
use record::WithHook;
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

    /// Whether a start takes so long that even a few hundred runs are worth making warm.
    pub fn starts_slowly(&self) -> bool {
        self.built.starts_slowly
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
}
