//! The scratch folder in which a solution is built.
//!
//! Our own files and the compiler's are here, so no run may write here. Each run gets a new folder
//! inside it instead, which we treat as [`scratch`](crate::runner::scratch) says.

use std::ffi::OsString;
use std::path::Path;
use std::{env, io};

use crate::runner::paths::Aliases;
use crate::runner::process::Invocation;
use crate::runner::run_folder::RunFolders;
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
    /// The folders of its runs.
    pub run_folders: RunFolders,
    /// What is shown in place of this machine's paths, in whatever a tool or a run prints.
    pub aliases: Aliases,
    /// All but the words of each start.
    setting: Invocation,
}

impl Workspace {
    /// Makes a new scratch folder, for a solution with this allowance.
    pub fn new(allowance: Allowance) -> io::Result<Self> {
        let folder = Scratch::new()?;
        let mut aliases = Aliases::of_home();
        if let Ok(here) = env::current_dir() {
            aliases.add(&here, "");
        }
        let setting = Invocation {
            home: Some(folder.path().into()),
            is_confined: allowance.is_confined,
            ..Invocation::default()
        };
        let mut this =
            Self { run_folders: RunFolders::new(folder.path()), folder, aliases, setting };
        this.hide_own_paths();
        Ok(this)
    }

    /// Shows this folder and those of runs as the current folder, whatever aliases came before.
    pub fn hide_own_paths(&mut self) {
        self.aliases.add(self.folder.path(), "");
        self.aliases.add(&self.folder.any_inside(), "");
    }

    /// Where it is.
    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    /// Sets an environment variable for its tools and its runs.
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
