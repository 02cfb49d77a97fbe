//! The folder of one run. Every run starts from the same state, and sees no other run's files.
//!
//! A script's copy lies in this folder too, as scripts write beside their own path. So all that a
//! run may write counts towards its limit, and is deleted with the folder.

use std::io;
use std::path::{Path, PathBuf};

use super::scratch::Scratch;

/// The copy of a script.
#[derive(Clone)]
pub struct Script {
    /// Its file name.
    pub name: String,
    /// Its text.
    pub text: String,
}

/// Makes the folders for the runs of one program.
#[derive(Clone)]
pub struct RunFolders {
    parent: PathBuf,
    /// What each folder starts with. A compiled program's folders start empty.
    pub script: Option<Script>,
}

impl RunFolders {
    /// Folders that will be made in `parent`.
    pub fn new(parent: &Path) -> Self {
        Self { parent: parent.into(), script: None }
    }

    /// Where they are made. No run may write there.
    pub fn parent(&self) -> &Path {
        &self.parent
    }

    /// A folder for a new run.
    pub fn make(&self) -> io::Result<Scratch> {
        let folder = Scratch::inside(&self.parent)?;
        self.fill(&folder)?;
        Ok(folder)
    }

    /// Makes a folder as it was when it was new. This fails if a run has made a folder in it.
    pub fn reset(&self, folder: &Scratch) -> io::Result<()> {
        folder.delete_files()?;
        self.fill(folder)
    }

    /// The name and the first bytes of each file that a run has left in its folder.
    pub fn files_left(&self, folder: &Scratch) -> Vec<(String, Vec<u8>)> {
        let mut files = folder.files();
        files.retain(|(name, _)| self.script.as_ref().is_none_or(|script| script.name != *name));
        files
    }

    fn fill(&self, folder: &Scratch) -> io::Result<()> {
        match &self.script {
            Some(Script { name, text }) => folder.write(name, text.as_bytes()).map(drop),
            None => Ok(()),
        }
    }
}
