//! Right solutions, and the mutations that can be made in them.
//!
//! Each file in the folders here has two kinds of comment:
//!
//! - `mutation: OLD => NEW` is a change to its line. Before the colon may come `green` or `blue`,
//!   for a mutation in that lane alone, and the id of the known mistake that it amounts to.
//! - `board: CODE` prints the 48 cells, and so tells the true board without any help from `check`.

use std::fs;
use std::path::{Path, PathBuf};

/// A right solution.
pub struct Solution {
    /// Its file's name, which starts with its problem.
    pub name: String,
    text: String,
    /// What can go wrong in it.
    pub mutations: Vec<Mutation>,
}

/// A change to one line.
pub struct Mutation {
    /// The line, counted from 1.
    pub line: u64,
    /// The one lane that it spoils, if it spares the other.
    pub lane: Option<String>,
    /// The known mistake that it amounts to.
    pub mistake: Option<String>,
    new_line: String,
}

impl Solution {
    /// Those in one of the folders here.
    pub fn all_in(folder: &str) -> Vec<Self> {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/mutations").join(folder);
        let mut paths: Vec<PathBuf> =
            fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
        paths.sort();
        paths.iter().map(|path| Self::read(path)).collect()
    }

    fn read(path: &Path) -> Self {
        let text = fs::read_to_string(path).unwrap();
        let lines = (1..).zip(text.lines());
        let mutations = lines.filter_map(|(number, line)| Mutation::on(number, line)).collect();
        Self { name: path.file_name().unwrap().to_str().unwrap().into(), text, mutations }
    }

    /// Its source with some mutations made, and without the comments that would give them away.
    pub fn with(&self, mutations: &[&Mutation]) -> String {
        let mut source = String::new();
        for (number, line) in (1..).zip(self.text.lines()) {
            source += match mutations.iter().find(|mutation| mutation.line == number) {
                Some(mutation) => &mutation.new_line,
                None => Mutation::split(line).map_or(line, |(code, _)| code),
            };
            source.push('\n');
        }
        source
    }

    /// The mutations to make together: each alone, some threes, and each known mistake with one other
    /// mutation and with two. Mutations that lie apart in the file are mostly in different steps.
    pub fn combinations(&self) -> Vec<Vec<&Mutation>> {
        let count = self.mutations.len();
        let spread = |first: usize, len: usize| {
            let mut places: Vec<usize> =
                (0..len).map(|nth| (first + nth * count / len) % count).collect();
            places.sort();
            places
        };
        let mut all: Vec<Vec<usize>> = (0..count).map(|at| vec![at]).collect();
        for (at, mutation) in self.mutations.iter().enumerate() {
            let mut wanted = Vec::new();
            if at < count / 3 || mutation.mistake.is_some() && count >= 3 {
                wanted.push(spread(at, 3));
            }
            if mutation.mistake.is_some() && count >= 2 {
                wanted.push(spread(at, 2));
            }
            wanted.retain(|places| !all.contains(places));
            all.extend(wanted);
        }
        all.iter().map(|places| places.iter().map(|&at| &self.mutations[at]).collect()).collect()
    }
}

impl Mutation {
    fn split(line: &str) -> Option<(&str, &str)> {
        let (code, mutation) = line.split_once("// mutation").or(line.split_once("# mutation"))?;
        Some((code.trim_end(), mutation))
    }

    fn on(line: u64, text: &str) -> Option<Self> {
        let (code, mutation) = Self::split(text)?;
        let (labels, change) = mutation.split_once(": ").unwrap();
        let (old, new) = change.split_once(" => ").unwrap();
        assert!(code.contains(old), "{text}");
        let (lanes, mistakes): (Vec<&str>, Vec<&str>) =
            labels.split_whitespace().partition(|label| ["green", "blue"].contains(label));
        Some(Self {
            line,
            lane: lanes.first().map(|&lane| lane.into()),
            mistake: mistakes.first().map(|&id| id.into()),
            new_line: code.replacen(old, new, 1),
        })
    }
}

/// The function that a line of one of these sources is in, or nothing at the top level of a script.
/// They are all indented tidily, so that is the nearest function that starts further left.
pub fn function_at(source: &str, line: u64) -> String {
    let header = regex_lite::Regex::new(
        r"^\s*(def (\w+)\(|([\w<>\[\]:,*& ]+ [*&]?)?(\w+)\([^;]*\)( const)?( throws [\w.]+)? \{)",
    )
    .unwrap();
    let mut indent = usize::MAX;
    // A brace on a line of its own is moved up to its header, and leaves its line empty.
    let lone_brace = regex_lite::Regex::new(r"(?m)\n *\{$").unwrap();
    let source = lone_brace.replace_all(source, " {\n");
    let lines: Vec<&str> = source.lines().take(line as usize).collect();
    for text in lines.iter().rev().filter(|text| !text.trim().is_empty()) {
        let own_indent = text.len() - text.trim_start().len();
        if own_indent < indent {
            indent = own_indent;
            if let Some(name) =
                header.captures(text).and_then(|found| found.get(2).or(found.get(4)))
            {
                return name.as_str().into();
            }
        }
    }
    String::new()
}
