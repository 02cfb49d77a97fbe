//! Right solutions, and the slips that can be made in them.
//!
//! Each file in the folders here has two kinds of comment:
//!
//! - `slip A B: OLD => NEW` is a change to its line. The faulty loop or statement then runs from
//!   `A` lines below that one to `B` lines below it. After `B` may come `green` or `blue`, for a
//!   slip in that lane alone, and the id of the known mistake that it amounts to.
//! - `board: CODE` prints the 48 cells, and so tells the true board without any help from `check`.

use std::fs;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

/// A right solution.
pub struct Solution {
    /// Its file's name, which starts with its problem.
    pub name: String,
    text: String,
    /// What can go wrong in it.
    pub slips: Vec<Slip>,
}

/// A change to one line.
pub struct Slip {
    /// The line, counted from 1.
    pub line: u64,
    /// The loop or statement that is then faulty.
    pub faulty_lines: RangeInclusive<u64>,
    /// The one lane that it spoils, if it spares the other.
    pub lane: Option<String>,
    /// The known mistake that it amounts to.
    pub mistake: Option<String>,
    new_line: String,
}

impl Solution {
    /// Those in one of the folders here.
    pub fn all_in(folder: &str) -> Vec<Self> {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/slips").join(folder);
        let mut paths: Vec<PathBuf> =
            fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
        paths.sort();
        paths.iter().map(|path| Self::read(path)).collect()
    }

    fn read(path: &Path) -> Self {
        let text = fs::read_to_string(path).unwrap();
        let lines = (1..).zip(text.lines());
        let slips = lines.filter_map(|(number, line)| Slip::on(number, line)).collect();
        Self { name: path.file_name().unwrap().to_str().unwrap().into(), text, slips }
    }

    /// Its source with some slips made, and without the comments that would give them away.
    pub fn with(&self, slips: &[&Slip]) -> String {
        let mut source = String::new();
        for (number, line) in (1..).zip(self.text.lines()) {
            source += match slips.iter().find(|slip| slip.line == number) {
                Some(slip) => &slip.new_line,
                None => Slip::split(line).map_or(line, |(code, _)| code),
            };
            source.push('\n');
        }
        source
    }

    /// The slips to make together: each alone, some threes, and each known mistake with one other
    /// slip and with two. Slips that lie apart in the file are mostly in different steps.
    pub fn combinations(&self) -> Vec<Vec<&Slip>> {
        let count = self.slips.len();
        let spread = |first: usize, len: usize| {
            let mut places: Vec<usize> =
                (0..len).map(|nth| (first + nth * count / len) % count).collect();
            places.sort();
            places
        };
        let mut all: Vec<Vec<usize>> = (0..count).map(|at| vec![at]).collect();
        for (at, slip) in self.slips.iter().enumerate() {
            let mut wanted = Vec::new();
            if at < count / 3 || slip.mistake.is_some() && count >= 3 {
                wanted.push(spread(at, 3));
            }
            if slip.mistake.is_some() && count >= 2 {
                wanted.push(spread(at, 2));
            }
            wanted.retain(|places| !all.contains(places));
            all.extend(wanted);
        }
        all.iter().map(|places| places.iter().map(|&at| &self.slips[at]).collect()).collect()
    }
}

impl Slip {
    fn split(line: &str) -> Option<(&str, &str)> {
        let (code, slip) = line.split_once("// slip ").or(line.split_once("# slip "))?;
        Some((code.trim_end(), slip))
    }

    fn on(line: u64, text: &str) -> Option<Self> {
        let (code, slip) = Self::split(text)?;
        let (labels, change) = slip.split_once(": ").unwrap();
        let (old, new) = change.split_once(" => ").unwrap();
        assert!(code.contains(old), "{text}");
        let labels: Vec<&str> = labels.split(' ').collect();
        let below = |lines: &str| line.checked_add_signed(lines.parse().unwrap()).unwrap();
        let (lanes, mistakes): (Vec<&str>, Vec<&str>) =
            labels[2..].iter().partition(|label| ["green", "blue"].contains(label));
        Some(Self {
            line,
            faulty_lines: below(labels[0])..=below(labels[1]),
            lane: lanes.first().map(|&lane| lane.into()),
            mistake: mistakes.first().map(|&id| id.into()),
            new_line: code.replacen(old, new, 1),
        })
    }
}
