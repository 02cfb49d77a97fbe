//! Writing files so that nothing is lost: each is there whole, or not at all.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use tempfile::TempPath;

use crate::report::messages;
use crate::runner::interrupt;

/// A file's path within a folder, and what it is to hold.
pub type Content = (String, Vec<u8>);

/// The first of `files` that is already in `folder`, with something else in it.
pub fn first_clash(folder: &Path, files: &[Content]) -> Option<PathBuf> {
    for (name, bytes) in files {
        let path = folder.join(name);
        let is_the_same = path.is_file() && fs::read(&path).is_ok_and(|old| old == *bytes);
        if path.symlink_metadata().is_ok() && !is_the_same {
            return Some(path);
        }
    }
    None
}

/// Adds `files` to `folder`. If any would replace a different file, or cannot be written, adds none.
pub fn add(folder: &Path, files: &[Content]) -> Result<()> {
    if let Some(path) = first_clash(folder, files) {
        bail!(messages::would_replace(path.display()));
    }
    let _deferral = interrupt::defer();
    let mut drafts = Vec::new();
    for (path, bytes) in files.iter().map(|(name, bytes)| (folder.join(name), bytes)) {
        if !path.exists() {
            let made = fs::create_dir_all(path.parent().unwrap_or(folder));
            let draft = made.and_then(|()| draft(&path, bytes));
            drafts.push((draft.with_context(|| path.display().to_string())?, path));
        }
    }
    for (draft, path) in drafts {
        draft.persist_noclobber(&path).with_context(|| path.display().to_string())?;
    }
    Ok(())
}

/// Writes one file, in place of any that is there. If that fails, the old one stays.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A device or a pipe holds nothing to lose, and must not be replaced.
    if fs::metadata(path).is_ok_and(|metadata| !metadata.is_file()) {
        return fs::write(path, bytes);
    }
    let _deferral = interrupt::defer();
    let target = fs::canonicalize(path).unwrap_or(path.into());
    Ok(draft(&target, bytes)?.persist(target)?)
}

/// A hidden file beside `path`, which is deleted unless it is persisted.
fn draft(path: &Path, bytes: &[u8]) -> io::Result<TempPath> {
    let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    // Made as any file is, so that it gets the usual permissions.
    let mut file = tempfile::Builder::new()
        .prefix(".monomino-")
        .make_in(folder, |path| fs::File::create_new(path))?;
    file.as_file_mut().write_all(bytes)?;
    Ok(file.into_temp_path())
}
