//! The patterns of `--exclude`, which are written as in `.gitignore`.

use std::env;
use std::path::{Component, Path};

use gix_glob::pattern::Case;
use gix_glob::{Pattern, wildmatch};
use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

/// All the patterns, in order.
pub struct Exclusions(Vec<Pattern>);

impl Exclusions {
    /// Parses the values of `--exclude`.
    pub fn new(patterns: &[String]) -> Self {
        let read = |text: &String| {
            // A shell completes a path with `./`, and on Windows with backslashes.
            let text = if cfg!(windows) { text.replace('\\', "/") } else { text.clone() };
            let text = text.strip_prefix("./").map_or(text.clone(), |rest| format!("/{rest}"));
            Pattern::from_bytes(composed(&text).as_bytes())
        };
        Self(patterns.iter().filter_map(read).collect())
    }

    /// Whether a search of `folder` leaves out an entry that it finds at `path`. A pattern may be
    /// for the path below that folder, or for the path as it is given. The folder and those above it
    /// are not themselves matched.
    pub fn excludes_entry(&self, folder: &Path, path: &Path, is_folder: bool) -> bool {
        self.last_match_excludes(&[path, path.strip_prefix(folder).unwrap_or(path)], is_folder)
    }

    /// Whether a file that the user named is left out. That is so if a search of the current folder
    /// would leave it out, or for a file elsewhere, if its own path matches.
    pub fn excludes_file(&self, path: &Path) -> bool {
        let here = env::current_dir().unwrap_or_default();
        let below = path.strip_prefix(here).unwrap_or(path);
        let mut folders = below.ancestors().skip(1).filter(|folder| folder.file_name().is_some());
        self.last_match_excludes(&[path, below], false)
            || below.is_relative()
                && folders.any(|folder| self.last_match_excludes(&[folder], true))
    }

    /// Whether the last pattern that matches any of the `names` of one entry leaves it out.
    fn last_match_excludes(&self, names: &[&Path], is_folder: bool) -> bool {
        let names = names.iter().map(|name| with_slashes(name)).collect_vec();
        let matches = |pattern: &Pattern, name: &str| {
            pattern.matches_repo_relative_path(
                name.into(),
                name.rfind('/').map(|slash| slash + 1),
                Some(is_folder),
                Case::Sensitive,
                wildmatch::Mode::NO_MATCH_SLASH_LITERAL,
            )
        };
        let last = self.0.iter().rfind(|pattern| names.iter().any(|name| matches(pattern, name)));
        last.is_some_and(|pattern| !pattern.is_negative())
    }
}

/// A path as Git spells it: its names, joined by slashes.
fn with_slashes(path: &Path) -> String {
    let is_name = |part: &Component| matches!(part, Component::Normal(_) | Component::ParentDir);
    composed(&path.components().filter(is_name).map(|part| part.as_os_str().display()).join("/"))
}

/// macOS stores each Korean syllable of a name as separate letters, and a keyboard types it whole.
fn composed(text: &str) -> String {
    text.nfc().collect()
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn patterns_mean_what_they_do_to_git() {
        let decomposed: String = "풀이/생성기.py".nfd().collect();
        for (pattern, left_out, kept) in [
            ("gen.py", "a/b/gen.py", "a/regen.py"),
            ("/gen.py", "gen.py", "a/gen.py"),
            ("a/*.py", "a/x.py", "a/b/x.py"),
            ("a/**/x.py", "a/b/c/x.py", "b/a/x.py"),
            ("old/", "a/old/x.py", "a/old"),
            ("old", "old/x.py", "/old/x.py"),
            (r"\[BOJ\]*", "[BOJ] 19235.py", "B 19235.py"),
            ("[^a].py", "b.py", "a.py"),
            ("gen**", "a/gen2.py", "a/regen.py"),
            ("[[:digit:]].py", "1.py", "a.py"),
            ("생성기.py", &decomposed, "풀이/풀이.py"),
        ] {
            let exclusions = Exclusions::new(&[pattern.into()]);
            let found = [left_out, kept].map(|path| exclusions.excludes_file(path.as_ref()));
            assert_eq!(found, [true, false], "{pattern}");
        }
    }
}
