//! Temporary folders that a solution may have done anything to.
//!
//! We are not confined, as a solution is. So nothing here follows a link: one that a solution left
//! could lead to the user's own files.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{self, Path, PathBuf};

use super::paths::ANY_BYTE;
use super::sys;

/// A folder's name is this, and then some random letters.
const PREFIX: &str = "monomino-";
const RANDOM_LETTERS: usize = 6;

/// A temporary folder, with an absolute path. It is deleted with this value, whatever is in it.
pub struct Scratch(PathBuf);

/// A failure to make or write a temporary file. The command line has the words for it.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct NoRoom(pub io::Error);

impl NoRoom {
    /// Marks an error as one of these.
    pub fn of(error: io::Error) -> io::Error {
        io::Error::other(Self(error))
    }
}

impl Scratch {
    /// One in the system's folder for them.
    pub fn new() -> io::Result<Self> {
        Self::inside(&path::absolute(sys::temp_dir())?)
    }

    /// One in another folder.
    pub fn inside(parent: &Path) -> io::Result<Self> {
        let made =
            tempfile::Builder::new().prefix(PREFIX).rand_bytes(RANDOM_LETTERS).tempdir_in(parent);
        Ok(Self(made.map_err(NoRoom::of)?.keep()))
    }

    /// The path of any that is made inside this one, as a pattern for an alias.
    pub fn any_inside(&self) -> PathBuf {
        self.0.join(PREFIX.to_owned() + &ANY_BYTE.to_string().repeat(RANDOM_LETTERS))
    }

    /// Where it is.
    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Writes a new file, in place of whatever has that name, and returns its path.
    pub fn write(&self, name: &str, bytes: &[u8]) -> io::Result<PathBuf> {
        let path = self.0.join(name);
        let write = || {
            fs::create_dir_all(path.parent().unwrap_or(&self.0))?;
            // If this fails for any reason but that there is none, so does the next step.
            let _ = fs::remove_file(&path);
            File::create_new(&path)?.write_all(bytes)
        };
        write().map_err(NoRoom::of)?;
        Ok(path)
    }

    /// Deletes the files in it, and makes it writable again. This fails if it holds a folder.
    pub fn delete_files(&self) -> io::Result<()> {
        let mut entries = entries(&self.0)?;
        sys::make_writable(&self.0)?;
        entries.try_for_each(|entry| fs::remove_file(entry?.path()))
    }

    /// The name and the first bytes of each file in it.
    pub fn files(&self) -> Vec<(String, Vec<u8>)> {
        /// Far more than an answer takes.
        const START: u64 = 256;
        let mut files = Vec::new();
        for entry in entries(&self.0).into_iter().flatten().flatten() {
            let mut start = Vec::new();
            if entry.file_type().is_ok_and(|kind| kind.is_file())
                && let Ok(file) = File::open(entry.path())
                && file.take(START).read_to_end(&mut start).is_ok()
            {
                files.push((entry.file_name().display().to_string(), start));
            }
        }
        files
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        // Most runs leave their folder empty.
        if fs::remove_dir(&self.0).is_err()
            && let Err(error) = delete(&self.0)
        {
            log::info!("cannot delete {}: {error}", self.0.display());
        }
    }
}

/// What is in a folder, unless a link has taken its place.
fn entries(folder: &Path) -> io::Result<fs::ReadDir> {
    match fs::symlink_metadata(folder)?.is_dir() {
        true => fs::read_dir(folder),
        false => Err(io::ErrorKind::NotADirectory.into()),
    }
}

/// Deletes a tree. The standard library's way fails on a folder that has been made read-only, and
/// on a very deep tree. So this takes back each folder's permissions, and moves it to the top.
fn delete(top: &Path) -> io::Result<()> {
    if !fs::symlink_metadata(top)?.is_dir() {
        return delete_file(top);
    }
    sys::make_writable(top)?;
    let mut pending = vec![top.to_owned()];
    let mut moved = 0;
    while let Some(folder) = pending.pop() {
        let found: Vec<fs::DirEntry> = entries(&folder)?.collect::<io::Result<_>>()?;
        for entry in found {
            if !entry.file_type()?.is_dir() {
                delete_file(&entry.path())?;
                continue;
            }
            sys::make_writable(&entry.path())?;
            let mut place = entry.path();
            while folder != top && fs::symlink_metadata(&place).is_ok() {
                moved += 1;
                place = top.join(moved.to_string());
            }
            fs::rename(entry.path(), &place)?;
            pending.push(place);
        }
        if folder != top {
            fs::remove_dir(folder)?;
        }
    }
    fs::remove_dir(top)
}

/// Deletes a file or a link. Windows deletes a link to a folder as it does an empty folder.
fn delete_file(path: &Path) -> io::Result<()> {
    fs::remove_file(path).or_else(|_| fs::remove_dir(path))
}
