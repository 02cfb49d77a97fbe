//! Right solutions, the slips that can be made in them, and the boards that they really hold.
//!
//! Each file in the folders here has two kinds of comment:
//!
//! - `slip A B: OLD => NEW` is a change to its line. The faulty loop or statement then runs from
//!   `A` lines below that one to `B` lines below it. `slip A B green:` is one in that lane alone.
//! - `board: CODE` prints the 48 cells, and so tells the true board without any help from `check`.

use std::fs::{self, File};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

/// A right solution.
pub struct Solution {
    /// Its file's name, which starts with its problem.
    pub name: String,
    /// Its source.
    pub text: String,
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
    new_line: String,
}

impl Solution {
    /// Those in one of the folders here.
    pub fn all_in(folder: &str) -> Vec<Self> {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/slips").join(folder);
        let mut paths: Vec<PathBuf> =
            fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()).collect();
        paths.sort();
        let read = |path: PathBuf| {
            let text = fs::read_to_string(&path).unwrap();
            let slips = (1..)
                .zip(text.lines())
                .filter_map(|(number, line)| Slip::on(number, line))
                .collect();
            Self { name: path.file_name().unwrap().to_str().unwrap().into(), text, slips }
        };
        paths.into_iter().map(read).collect()
    }

    /// Its source with some slips made, and without the comments that would give them away.
    pub fn with(&self, slips: &[&Slip]) -> String {
        let line = |(number, line): (u64, &str)| match slips.iter().find(|it| it.line == number) {
            Some(slip) => slip.new_line.clone() + "\n",
            None => Slip::split(line).map_or(line, |(code, _)| code).to_owned() + "\n",
        };
        (1..).zip(self.text.lines()).map(line).collect()
    }

    /// The green and blue cells of that source after some `blocks`, as its own code prints them.
    pub fn true_cells(&self, source: &str, blocks: &[&str]) -> String {
        let folder = TempDir::new().unwrap();
        fs::write(
            folder.path().join(&self.name),
            source.replace("// board: ", "").replace("# board: ", ""),
        )
        .unwrap();
        fs::write(
            folder.path().join("input"),
            format!("{}\n{}\n", blocks.len(), blocks.join("\n")),
        )
        .unwrap();
        let run = |program: &Path, arguments: &[&str]| {
            let input = File::open(folder.path().join("input")).unwrap();
            let output =
                Command::new(program).args(arguments).current_dir(&folder).stdin(input).output();
            String::from_utf8(output.unwrap().stdout).unwrap()
        };
        let output = match self.name.rsplit('.').next().unwrap() {
            "py" => run("python3".as_ref(), &[&self.name]),
            "java" => run("java".as_ref(), &[&self.name]),
            extension => {
                run(
                    if extension == "c" { "gcc" } else { "g++" }.as_ref(),
                    &[&self.name, "-o", "a.exe"],
                );
                run(&folder.path().join("a.exe"), &[])
            }
        };
        output.lines().nth(2).unwrap().into()
    }
}

impl Slip {
    fn split(line: &str) -> Option<(&str, &str)> {
        let (code, slip) = line.split_once("// slip ").or(line.split_once("# slip "))?;
        Some((code.trim_end(), slip))
    }

    fn on(line: u64, text: &str) -> Option<Self> {
        let (code, slip) = Self::split(text)?;
        let (reach, change) = slip.split_once(": ").unwrap();
        let (old, new) = change.split_once(" => ").unwrap();
        assert!(code.contains(old), "{text}");
        let mut words = reach.split(' ');
        let [first, last] = [(); 2]
            .map(|()| line.checked_add_signed(words.next().unwrap().parse().unwrap()).unwrap());
        let (lane, new_line) = (words.next().map(Into::into), code.replacen(old, new, 1));
        Some(Self { line, faulty_lines: first..=last, lane, new_line })
    }
}
