//! The solutions in a folder, and what to say of the files that are passed over.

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

/// Why a file is passed over. If nothing is found, the last of these that holds is given as the cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Reason {
    NoSource,
    NoMain,
    NoProblem,
    OtherProblem,
}

/// A file that is passed over.
struct Skipped {
    path: PathBuf,
    reason: Reason,
    /// Whether its owner may well have meant it as a solution.
    may_be_meant: bool,
}

/// A search of some folders.
pub struct Search {
    /// The problem of `-p`.
    given: Option<Problem>,
    /// The patterns of `--exclude`.
    pub exclusions: Exclusions,
    skipped: Vec<Skipped>,
    /// Whether any solution goes by Codetree's name.
    pub is_codetree: bool,
}

impl Search {
    /// A search that has found nothing yet, and leaves out what matches `patterns`.
    pub fn new(given: Option<Problem>, patterns: &[String]) -> Self {
        let exclusions = Exclusions::new(patterns);
        Self { given, exclusions, skipped: Vec::new(), is_codetree: false }
    }

    /// The solutions in a folder and below it. Executables are left out: they may be anything.
    pub fn folder(&mut self, folder: &Path) -> Result<Vec<Entrant>> {
        // `.` has a name only as a real path.
        let real = folder.canonicalize().with_context(|| folder.display().to_string())?;
        let own_name = Path::new(folder.file_name().or(real.file_name()).unwrap_or_default());
        let walk = WalkDir::new(folder).sort_by_file_name().into_iter();
        let entries = walk.filter_entry(|entry| self.is_wanted(entry, folder)).collect_vec();
        let mut found = Vec::new();
        for entry in entries {
            match entry.map(DirEntry::into_path) {
                Ok(path) if path.is_dir() => {}
                Ok(path) => {
                    let within = own_name.join(path.strip_prefix(folder)?);
                    found.extend(self.file(&within, path));
                }
                Err(error) => output::note(error),
            }
        }
        Ok(found)
    }

    fn is_wanted(&self, entry: &DirEntry, folder: &Path) -> bool {
        let path = entry.path();
        let is_generated = NOT_THE_USERS.iter().any(|name| entry.file_name() == *name);
        let is_excluded = self.exclusions.excludes_entry(folder, path, entry.file_type().is_dir());
        entry.depth() == 0 || !(is_hidden(path) || is_generated || is_excluded)
    }

    /// Takes a file, of whose path only the part `within` the search may name a problem.
    fn file(&mut self, within: &Path, path: PathBuf) -> Option<Entrant> {
        let named = naming::of_parts(within);
        let named_problem = named.map(|named| named.problem);
        let reason = match self.given.or(named_problem) {
            _ if !is_source_file(&path) => Reason::NoSource,
            None => Reason::NoProblem,
            Some(problem) if named_problem.is_some_and(|own| own != problem) => {
                Reason::OtherProblem
            }
            Some(_) if lacks_main(&path) => Reason::NoMain,
            Some(problem) => {
                self.is_codetree |= named.is_some_and(|named| named.is_codetree);
                return Some(Entrant { solution: Solution::Path(path), problem });
            }
        };
        let may_be_meant = match reason {
            Reason::NoMain => true,
            // A whole repository may have such a name, so the searched folder's own does not count.
            Reason::NoProblem => {
                naming::has_part_of_title(&within.iter().skip(1).collect::<PathBuf>())
            }
            _ => naming::of_parts(path.file_name()?.as_ref()).is_some(),
        };
        self.skipped.push(Skipped { path, reason, may_be_meant });
        None
    }

    /// What to say once the search is over.
    pub fn notes(&self) -> Vec<String> {
        let reasons = [Reason::NoSource, Reason::NoMain, Reason::NoProblem, Reason::OtherProblem];
        let mut notes: Vec<String> = reasons.into_iter().filter_map(|why| self.note(why)).collect();
        if self.is_codetree {
            notes.push(messages::codetree());
        }
        notes
    }

    fn note(&self, reason: Reason) -> Option<String> {
        let files = self.skipped.iter().filter(|file| file.reason == reason);
        // Those that lack only a problem get a sentence each, beside the table.
        let named = files.clone().filter(|file| file.may_be_meant && reason != Reason::NoProblem);
        let names = named.map(|file| one_line(&file.path.to_string_lossy())).collect_vec();
        // Without -p the folder is a whole repository, and nobody wants its pictures counted.
        let counts_all = reason != Reason::NoSource || self.given.is_some();
        let count = if counts_all { files.count() } else { names.len() };
        let note = match reason {
            _ if count == 0 => return None,
            Reason::NoSource => messages::skipped_no_source(messages::files(count)),
            Reason::NoMain => messages::skipped_no_main(messages::files(count)),
            Reason::NoProblem => messages::skipped_no_problem(messages::files(count)),
            Reason::OtherProblem => messages::skipped_other_problem(messages::files(count)),
        };
        Some(match names.len() {
            0 => note,
            named if named == count => format!("{note}: {}", names.join(", ")),
            _ => messages::among_them(note, names.join(", ")),
        })
    }

    /// How to check each file that looks like a solution, but names neither problem.
    pub fn likely_solutions(&self) -> Vec<String> {
        let likely = self
            .skipped
            .iter()
            .filter(|file| file.reason == Reason::NoProblem && file.may_be_meant);
        let sentence = |file: &Skipped| {
            let name = one_line(&file.path.to_string_lossy());
            messages::passed_over(&name, shell_words::quote(&name))
        };
        likely.map(sentence).collect()
    }

    /// Why there is nothing to judge in `paths`.
    pub fn why_none(&self, paths: &[PathBuf]) -> String {
        let paths = paths.iter().map(|path| one_line(&path.to_string_lossy())).join(", ");
        match self.skipped.iter().map(|file| file.reason).max() {
            Some(Reason::OtherProblem) => messages::only_other_problem(),
            Some(Reason::NoProblem) => messages::give_problem(),
            _ => messages::no_source(paths, language_names()),
        }
    }
}
