//! The solutions in a folder, and what to say of the files that are passed over.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use itertools::Itertools;
use monomino::Problem;
use walkdir::{DirEntry, WalkDir};

use super::exclusions::Exclusions;
use super::{Entrant, naming};
use crate::commands::output;
use crate::commands::test_folder::is_hidden;
use crate::report::messages;
use crate::report::text::one_line;
use crate::runner::program::{Solution, is_source_file, lacks_main, language_names};

/// Folders that tools fill with other people's code.
const NOT_THE_USERS: [&str; 4] = ["node_modules", "target", "venv", "__pycache__"];

/// Why a file is passed over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Skipped {
    NoSource,
    NoMain,
    NoProblem,
    OtherProblem,
}

/// A search of some folders.
pub struct Search {
    /// The problem of `-p`.
    given: Option<Problem>,
    /// The patterns of `--exclude`.
    pub exclusions: Exclusions,
    /// The files passed over, each with whether its owner may well have meant it as a solution.
    skipped: BTreeMap<Skipped, Vec<(PathBuf, bool)>>,
    /// Whether any solution goes by Codetree's name.
    pub is_codetree: bool,
}

impl Search {
    /// A search that has found nothing yet, and leaves out what matches `patterns`.
    pub fn new(given: Option<Problem>, patterns: &[String]) -> Result<Self> {
        let exclusions = Exclusions::new(patterns)?;
        Ok(Self { given, exclusions, skipped: BTreeMap::new(), is_codetree: false })
    }

    /// The solutions in a folder and below it. Executables are left out: they may be anything.
    pub fn folder(&mut self, folder: &Path) -> Result<Vec<Entrant>> {
        let is_wanted = |entry: &DirEntry| {
            let (path, below) =
                (entry.path(), entry.path().strip_prefix(folder).unwrap_or(entry.path()));
            let is_generated = NOT_THE_USERS.iter().any(|name| entry.file_name() == *name);
            // A pattern may be for the path as it was given, or as it is below the folder.
            let is_excluded = [path, below]
                .iter()
                .any(|it| self.exclusions.excludes(it, entry.file_type().is_dir()));
            entry.depth() == 0 || !(is_hidden(path) || is_generated || is_excluded)
        };
        // `.` has a name only as a real path.
        let real = folder.canonicalize().with_context(|| folder.display().to_string())?;
        let own_name = Path::new(folder.file_name().or(real.file_name()).unwrap_or_default());
        let mut found = Vec::new();
        for entry in WalkDir::new(folder)
            .sort_by_file_name()
            .into_iter()
            .filter_entry(is_wanted)
            .collect_vec()
        {
            match entry.map(DirEntry::into_path) {
                Ok(path) if path.is_dir() => {}
                Ok(path) => {
                    found.extend(self.file(&own_name.join(path.strip_prefix(folder)?), path))
                }
                Err(error) => output::note(error),
            }
        }
        Ok(found)
    }

    /// Takes a file, of whose path only the part `within` the search may name a problem.
    fn file(&mut self, within: &Path, path: PathBuf) -> Option<Entrant> {
        let named = naming::of_parts(within);
        let why = match self.given.or(named.map(|it| it.problem)) {
            _ if !is_source_file(&path) => Skipped::NoSource,
            None => Skipped::NoProblem,
            Some(problem) if named.is_some_and(|it| it.problem != problem) => Skipped::OtherProblem,
            Some(_) if lacks_main(&path) => Skipped::NoMain,
            Some(problem) => {
                self.is_codetree |= named.is_some_and(|named| named.is_codetree);
                return Some(Entrant { solution: Solution::Path(path), problem });
            }
        };
        let own_name = naming::of_parts(path.file_name()?.as_ref());
        let may_be_meant = own_name.is_some() || why == Skipped::NoMain;
        self.skipped.entry(why).or_default().push((path, may_be_meant));
        None
    }

    /// What to say once the search is over.
    pub fn notes(&self) -> Vec<String> {
        let mut notes = Vec::new();
        for (&why, files) in &self.skipped {
            let meant = files.iter().filter(|(_, may_be_meant)| *may_be_meant);
            let names: Vec<String> = meant.map(|(it, _)| one_line(&it.to_string_lossy())).collect();
            // Without -p the folder is a whole repository, and nobody wants its pictures counted.
            let counts_all = why != Skipped::NoSource || self.given.is_some();
            let count = if counts_all { files.len() } else { names.len() };
            let note = match (why, messages::files(count)) {
                (Skipped::NoSource, files) => messages::skipped_no_source(files),
                (Skipped::NoMain, files) => messages::skipped_no_main(files),
                (Skipped::NoProblem, files) => messages::skipped_no_problem(files),
                (Skipped::OtherProblem, files) => messages::skipped_other_problem(files),
            };
            match names.join(", ") {
                _ if count == 0 => {}
                list if list.is_empty() => notes.push(note),
                list if names.len() == count => notes.push(format!("{note}: {list}")),
                list => notes.push(messages::among_them(note, list)),
            }
        }
        notes.extend(self.is_codetree.then(messages::codetree));
        notes
    }

    /// Why there is nothing to judge in `paths`.
    pub fn why_none(&self, paths: &[PathBuf]) -> String {
        let paths = paths.iter().map(|it| one_line(&it.to_string_lossy())).join(", ");
        match self.skipped.keys().last() {
            Some(Skipped::OtherProblem) => messages::only_other_problem(),
            Some(Skipped::NoProblem) => messages::give_problem(),
            _ => messages::no_source(paths, language_names()),
        }
    }
}
