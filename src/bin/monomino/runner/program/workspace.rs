//! The scratch folder in which a solution is built and run, and to which it is confined.

use std::env;
use std::ffi::OsString;
use std::path::{self, MAIN_SEPARATOR, Path};

use anyhow::{Context, Result};
use tempfile::TempDir;

use crate::runner::process::Invocation;
use crate::runner::sys;

/// What a solution is allowed.
#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    /// Its resident memory, in bytes.
    pub memory: u64,
    /// Whether it may write only in its scratch folder. That needs [`sys::can_confine`].
    pub is_confined: bool,
}

/// A scratch folder, which is deleted with this value.
pub struct Workspace {
    folder: TempDir,
    /// Variables to set for its tools and its runs.
    pub env: Vec<(String, OsString)>,
    /// Where they may write, unless that is anywhere.
    writable: Option<Vec<OsString>>,
    /// Paths on this machine, each with what is shown in its place. The first that fits is used.
    shown: Vec<(String, String)>,
}

impl Workspace {
    /// Makes one.
    pub fn new(allowance: Allowance) -> Result<Self> {
        let folder = scratch()?;
        let writable = allowance.is_confined.then(|| vec![folder.path().into()]);
        let mut this = Self { folder, env: Vec::new(), writable, shown: Vec::new() };
        if let Some(home) = env::home_dir().filter(|home| home.parent().is_some()) {
            this.show_as(&home, "~");
        }
        if let Ok(here) = env::current_dir() {
            this.show_as(&here, "");
        }
        let own = this.path().to_owned();
        this.show_as(&own, "");
        Ok(this)
    }

    /// The folder.
    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    /// Sets a variable for its tools and its runs.
    pub fn set(&mut self, name: &str, value: impl Into<OsString>) {
        self.env.push((name.into(), value.into()));
    }

    /// Lets a confined program write in one more folder.
    pub fn allow_writing(&mut self, folder: &str) {
        self.writable.iter_mut().for_each(|folders| folders.push(folder.into()));
    }

    /// These words, to be run in the folder.
    pub fn invocation(&self, words: Vec<OsString>) -> Invocation {
        let (home, env, writable) =
            (Some(self.path().into()), self.env.clone(), self.writable.clone());
        Invocation { home, env, writable, ..Invocation::new(words) }
    }

    /// Has [`shareable`](Self::shareable) show `name` for `path`, or for the start of a longer
    /// path. An empty name stands for the current folder. It outranks any earlier call.
    pub fn show_as(&mut self, path: &Path, name: &str) {
        let real = path.is_absolute().then(|| path.canonicalize().ok()).flatten();
        let paths = [path.to_owned()].into_iter().chain(real).filter(|it| it.parent().is_some());
        // Python and JSON quote a path with each backslash doubled.
        for path in
            paths.map(|it| it.display().to_string()).flat_map(|it| [it.replace('\\', r"\\"), it])
        {
            let within =
                name.is_empty().then(|| (format!("{path}{MAIN_SEPARATOR}"), String::new()));
            let whole = (path, if name.is_empty() { "." } else { name }.into());
            self.shown.splice(..0, within.into_iter().chain([whole]));
        }
    }

    /// What a program or a tool printed, with the user's files named as they were given, and with
    /// no path of their home folder. Reports are meant to be shared.
    pub fn shareable(&self, printed: &[u8]) -> Vec<u8> {
        let is_in_name = |byte: &u8| byte.is_ascii_alphanumeric() || b"_-".contains(byte);
        let (mut shown, mut at) = (Vec::with_capacity(printed.len()), 0);
        while at < printed.len() {
            let starts_here = |(path, _): &&(String, String)| {
                let Some(rest) = printed[at..].strip_prefix(path.as_bytes()) else { return false };
                path.ends_with(MAIN_SEPARATOR) || !rest.first().is_some_and(is_in_name)
            };
            let may_start = !printed[..at].last().is_some_and(is_in_name);
            let found = self.shown.iter().filter(|_| may_start).find(starts_here);
            shown.extend(found.map_or(&printed[at..=at], |(_, name)| name.as_bytes()));
            at += found.map_or(1, |(path, _)| path.len());
        }
        shown
    }
}

/// A temporary folder, with an absolute path.
pub fn scratch() -> Result<TempDir> {
    let made = path::absolute(sys::temp_dir())
        .and_then(|parent| TempDir::with_prefix_in("monomino-", parent));
    made.with_context(|| sys::temp_dir().display().to_string())
}
