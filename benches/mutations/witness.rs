//! The truth about a program, from a copy that prints its own lanes.

use std::fs::{self, File};
use std::path::PathBuf;
use std::process::Command;

use monomino::{Answer, Block, Problem, Reference, Side, input_text};
use tempfile::TempDir;

/// What a program has after some blocks.
#[derive(Debug, PartialEq, Eq)]
pub struct State {
    /// The score.
    pub score: String,
    /// The count of tiles.
    pub tiles: String,
    /// Each lane's cells as 0 and 1, a row of four at a time from the light zone to the floor.
    pub lanes: [String; 2],
}

impl State {
    /// What it should have.
    pub fn right(problem: Problem, blocks: &[Block]) -> Self {
        let mut game = Reference::new(problem);
        for &block in blocks {
            game.play(block);
        }
        let digits = |side: Side| {
            game.rows(side).as_flattened().iter().map(|&tile| u8::from(tile).to_string()).collect()
        };
        let Answer { score, tiles } = game.answer();
        Self { score: score.to_string(), tiles: tiles.to_string(), lanes: Side::ALL.map(digits) }
    }
}

/// A program with its `board:` comment turned into code.
pub struct Witness {
    folder: TempDir,
    program: PathBuf,
    argument: Option<String>,
}

impl Witness {
    /// Builds the `source` of a file with this `name`.
    pub fn build(name: &str, source: &str) -> Self {
        let folder = TempDir::new().unwrap();
        let source = source.replace("// board: ", "").replace("# board: ", "");
        let compile = |compiler: &str, file: &str, arguments: &[&str]| {
            fs::write(folder.path().join(file), &source).unwrap();
            let mut command = Command::new(compiler);
            let built = command.arg(file).args(arguments).current_dir(&folder).output().unwrap();
            assert!(built.status.success(), "{name}: {built:?}");
        };
        let (program, argument) = match name.rsplit('.').next().unwrap() {
            "py" => {
                fs::write(folder.path().join(name), &source).unwrap();
                ("python3".into(), Some(name.into()))
            }
            "java" => {
                compile("javac", "Main.java", &[]);
                ("java".into(), Some("Main".into()))
            }
            extension => {
                compile(if extension == "c" { "gcc" } else { "g++" }, name, &["-o", "a.exe"]);
                (folder.path().join("a.exe"), None)
            }
        };
        Self { folder, program, argument }
    }

    /// What it has after `blocks`, unless it crashes. It must not hang on them.
    pub fn after(&self, blocks: &[Block]) -> Option<State> {
        let input = self.folder.path().join("input");
        fs::write(&input, input_text(blocks)).unwrap();
        let mut command = Command::new(&self.program);
        command.args(&self.argument).current_dir(&self.folder).stdin(File::open(input).unwrap());
        let output = String::from_utf8(command.output().unwrap().stdout).unwrap();
        let mut lines = output.lines();
        let (score, tiles) = (lines.next()?, lines.next()?);
        // A solution that keeps no plain board prints none.
        let cells = lines.next().unwrap_or_default();
        let (green, blue) = cells.split_at(cells.len() / 2);
        Some(State { score: score.into(), tiles: tiles.into(), lanes: [green.into(), blue.into()] })
    }
}
