//! The scratch folder in which a solution is built.
//!
//! Our own files and the compiler's are here, so no run may write here. Each run gets a new folder
//! inside it instead, which we treat as [`scratch`](crate::runner::scratch) says.

use std::ffi::OsString;
use std::path::Path;
use std::{env, io};

use crate::runner::paths::Aliases;
use crate::runner::process::Invocation;
use crate::runner::scratch::Scratch;

/// What a solution is allowed.
#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    /// Its resident memory, in bytes.
    pub memory: u64,
    /// Whether it may write only in its scratch folder. That needs
    /// [`can_confine`](crate::runner::sys::can_confine).
    pub is_confined: bool,
}

/// A scratch folder, and how tools and runs are started in it.
pub struct Workspace {
    /// The folder.
    pub folder: Scratch,
    /// What is shown in place of this machine's paths, in whatever a tool or a run prints.
    pub aliases: Aliases,
    /// All but the words of each start.
    setting: Invocation,
}

impl Workspace {
    /// Makes one.
    pub fn new(allowance: Allowance) -> io::Result<Self> {
        let folder = Scratch::new()?;
        let mut aliases = Aliases::of_home();
        if let Ok(here) = env::current_dir() {
            aliases.add(&here, "");
        }
        aliases.add(folder.path(), "");
        let setting = Invocation {
            home: Some(folder.path().into()),
            is_confined: allowance.is_confined,
            ..Invocation::default()
        };
        Ok(Self { folder, aliases, setting })
    }

    /// Where it is.
    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    /// Sets a variable for its tools and its runs.
    pub fn set(&mut self, name: &str, value: impl Into<OsString>) {
        self.setting.env.push((name.into(), value.into()));
    }

    /// Lets a confined program write in one more folder.
    pub fn allow_writing(&mut self, folder: impl Into<OsString>) {
        self.setting.also_writable.push(folder.into());
    }

    /// These words, to be run in the folder.
    pub fn invocation(&self, words: Vec<OsString>) -> Invocation {
        Invocation { words, ..self.setting.clone() }
    }
}
