//! The solutions that some paths stand for, and the problem of each.

mod naming;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use walkdir::{DirEntry, WalkDir};

use super::messages::{key, say};
use super::output;
use super::test_folder::is_hidden;
use crate::model::Problem;
use crate::tools::runner::program::{Solution, is_source_file, language_names};

/// Folders that tools fill with other people's code.
const NOT_THE_USERS: [&str; 4] = ["node_modules", "target", "venv", "__pycache__"];

/// A solution to judge.
pub struct Entrant {
    /// The program.
    pub solution: Solution,
    /// What it is judged on.
    pub problem: Problem,
    /// Whether it only lay in a folder, under a path that names no problem. It may be any script.
    pub may_be_unrelated: bool,
}

/// Why a file is passed over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Skipped {
    NoSource,
    NoProblem,
    OtherProblem,
}

/// Each file as it is, and for each folder the source files in it and below it, by name.
/// Executables in a folder are not run: they may be anything. Unless the problem is `given`, each
/// file's path must name it.
pub fn find(paths: &[PathBuf], given: Option<Problem>) -> Result<Vec<Entrant>> {
    let (mut found, mut skipped, mut is_codetree) = (Vec::new(), Vec::new(), false);
    for path in paths {
        let is_folder = path.is_dir();
        if given.is_none() {
            // A misspelt name must not pass for one that names no problem.
            fs::metadata(path).with_context(|| path.display().to_string())?;
        }
        for file in if is_folder { sources_in(path, &mut skipped)? } else { vec![path.clone()] } {
            let named = naming::named_by(&file);
            let problem = named.map(|named| named.problem);
            match given.or(problem) {
                None => skipped.push(Skipped::NoProblem),
                Some(chosen) if is_folder && problem.is_some_and(|it| it != chosen) => {
                    skipped.push(Skipped::OtherProblem)
                }
                Some(problem) => {
                    is_codetree |= named.is_some_and(|named| named.is_codetree);
                    let may_be_unrelated = is_folder && named.is_none();
                    found.push(Entrant {
                        solution: Solution::Path(file),
                        problem,
                        may_be_unrelated,
                    });
                }
            }
        }
    }
    if found.is_empty() && !paths.is_empty() {
        anyhow::bail!(if given.is_some() {
            say!("only-other-problem")
        } else {
            say!("give-problem")
        });
    }
    for why in [Skipped::NoSource, Skipped::NoProblem, Skipped::OtherProblem] {
        // Without -p the folder is a whole repository, and nobody wants its pictures counted.
        let count = skipped.iter().filter(|&&it| it == why).count();
        if count > 0 && (why != Skipped::NoSource || given.is_some()) {
            output::note(say!("skipped-files", count = count, why = key(why)));
        }
    }
    if is_codetree {
        output::note(say!("codetree"));
    }
    Ok(found)
}

fn sources_in(folder: &Path, skipped: &mut Vec<Skipped>) -> Result<Vec<PathBuf>> {
    let is_wanted = |entry: &DirEntry| {
        let is_generated = NOT_THE_USERS.iter().any(|name| entry.file_name() == *name);
        entry.depth() == 0 || !(is_hidden(entry.path()) || is_generated)
    };
    let mut sources = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_wanted) {
        match entry {
            Ok(entry) if entry.path().is_dir() => {}
            Ok(entry) if is_source_file(entry.path()) => sources.push(entry.into_path()),
            Ok(_) => skipped.push(Skipped::NoSource),
            Err(error) => output::note(error),
        }
    }
    let folder = folder.display().to_string();
    ensure!(!sources.is_empty(), say!("no-source", folder = folder, languages = language_names()));
    Ok(sources)
}
