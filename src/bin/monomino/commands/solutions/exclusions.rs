//! The patterns of `--exclude`, which are written as in `.gitignore`.

use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result};
use glob::{MatchOptions, Pattern};

/// One pattern.
struct Rule {
    pattern: Pattern,
    /// It starts with `!`, and so takes back an earlier one.
    includes: bool,
    /// It ends with `/`.
    is_for_folders: bool,
}

impl Rule {
    fn new(text: &str) -> Result<Self> {
        // A shell completes a path with `./`, and on Windows with backslashes.
        let text = if cfg!(windows) { text.replace('\\', "/") } else { bracket_escapes(text) };
        let path = text.strip_prefix('!').unwrap_or(&text).trim_end_matches('/');
        // With a slash in it, it is a whole path. Otherwise it is a name, at any depth.
        let glob = match path.contains('/') {
            true => path.trim_start_matches("./").trim_start_matches('/').into(),
            false => format!("**/{path}"),
        };
        Ok(Self {
            pattern: Pattern::new(&glob).with_context(|| format!("--exclude {text}"))?,
            includes: text.starts_with('!'),
            is_for_folders: text.ends_with('/'),
        })
    }

    fn matches(&self, path: &Path, is_folder: bool) -> bool {
        let options = MatchOptions { require_literal_separator: true, ..MatchOptions::new() };
        (is_folder || !self.is_for_folders) && self.pattern.matches_path_with(path, options)
    }
}

/// Git's escapes and negations as `glob` spells them: `\[` is `[[]`, and `[^a]` is `[!a]`.
fn bracket_escapes(text: &str) -> String {
    let mut glob = String::new();
    let mut chars = text.chars().peekable();
    while let Some(char) = chars.next() {
        match char {
            '\\' => glob += &Pattern::escape(&chars.next().unwrap_or(char).to_string()),
            '[' if chars.next_if_eq(&'^').is_some() => glob += "[!",
            _ => glob.push(char),
        }
    }
    glob
}

/// All the patterns, in order.
pub struct Exclusions(Vec<Rule>);

impl Exclusions {
    /// Reads them.
    pub fn new(patterns: &[String]) -> Result<Self> {
        patterns.iter().map(|text| Rule::new(text)).collect::<Result<_>>().map(Self)
    }

    /// Whether a path is to be left out. The last pattern that matches it decides, or else the last
    /// that matches the nearest folder above it.
    pub fn excludes(&self, path: &Path, is_folder: bool) -> bool {
        let is_name =
            |part: &Component| matches!(part, Component::Normal(_) | Component::ParentDir);
        let names: PathBuf = path.components().filter(is_name).collect();
        for part in names.ancestors().filter(|part| !part.as_os_str().is_empty()) {
            let is_folder = is_folder || part != names;
            if let Some(rule) = self.0.iter().rfind(|rule| rule.matches(part, is_folder)) {
                return !rule.includes;
            }
        }
        false
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn patterns_mean_what_they_do_to_git() {
        for (pattern, left_out, kept) in [
            ("gen.py", "a/b/gen.py", "a/regen.py"),
            ("/gen.py", "gen.py", "a/gen.py"),
            ("a/*.py", "a/x.py", "a/b/x.py"),
            ("a/**/x.py", "a/b/c/x.py", "b/a/x.py"),
            ("old/", "a/old/x.py", "a/old"),
            (r"\[BOJ\]*", "[BOJ] 19235.py", "B 19235.py"),
            ("[^a].py", "b.py", "a.py"),
        ] {
            let exclusions = Exclusions::new(&[pattern.into()]).unwrap();
            let found = [left_out, kept].map(|path| exclusions.excludes(path.as_ref(), false));
            assert_eq!(found, [true, false], "{pattern}");
        }
    }
}
