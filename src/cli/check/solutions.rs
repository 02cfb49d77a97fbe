//! The solutions that some paths stand for.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use walkdir::{DirEntry, WalkDir};

use crate::cli::figures::counted;
use crate::cli::output;
use crate::cli::test_folder::is_hidden;
use crate::tools::runner::program::{Solution, is_source_file, language_names};

/// Folders that tools fill with other people's code.
const NOT_THE_USERS: [&str; 4] = ["node_modules", "target", "venv", "__pycache__"];

/// Each file as it is, and for each folder the source files in it and below it, by name.
/// Executables in a folder are not run: they may be anything.
pub fn find(paths: &[PathBuf]) -> Result<Vec<Solution>> {
    let mut found = Vec::new();
    for path in paths {
        if !path.is_dir() {
            found.push(path.clone());
            continue;
        }
        let is_wanted = |entry: &DirEntry| {
            let is_generated = NOT_THE_USERS.iter().any(|name| entry.file_name() == *name);
            entry.depth() == 0 || !(is_hidden(entry.path()) || is_generated)
        };
        let (before, mut skipped) = (found.len(), 0);
        for entry in WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(is_wanted) {
            match entry {
                Ok(entry) if entry.path().is_dir() => {}
                Ok(entry) if is_source_file(entry.path()) => found.push(entry.into_path()),
                Ok(_) => skipped += 1,
                Err(error) => output::note(error),
            }
        }
        let folder = path.display();
        ensure!(
            found.len() > before,
            "{folder}: this folder has no source file ({})",
            language_names()
        );
        if skipped > 0 {
            output::note(format_args!(
                "{folder}: skipped {} with no source code's name",
                counted(skipped, "file")
            ));
        }
    }
    Ok(found.into_iter().map(Solution::Path).collect())
}
