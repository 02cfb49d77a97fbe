//! Tests as `NAME.in` and `NAME.out` in a folder, as `oj test -d` reads them.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::files::{self, Content};
use super::output;
use super::source::Source;
use crate::generate::input_text;
use crate::input::{self, Dialect, Item};
use crate::model::{Answer, Block, JUDGE_MAX_BLOCKS, Problem};
use crate::solve_blocks;
use crate::tools::judge::{Trial, is_answer, tokens};
use crate::tools::suite::Test;

/// Reads the tests in `folder`, short ones first, and lists the stored answers that are wrong.
pub fn read(folder: &Path, problem: Problem) -> Result<(Vec<Test>, Vec<PathBuf>)> {
    let listing =
        fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = listing.with_context(|| folder.display().to_string())?;
    paths.retain(|path| path.extension().is_some_and(|end| end == "in") && !is_hidden(path));
    paths.sort();
    ensure!(!paths.is_empty(), "{}: no tests here; each is a file NAME.in", folder.display());

    let (mut tests, mut wrong) = (Vec::new(), Vec::new());
    for path in paths {
        let source = Source(&path);
        let mut blocks = Vec::new();
        let take = |item| match item {
            Item::Block(block) => blocks.push(block),
            Item::Note(note) => output::note(source.remark(&note)),
            Item::Start(_) | Item::End => {}
        };
        input::parse(source.open()?, Dialect::default(), take)
            .map_err(|error| source.refusal(error))?;
        if !(1..=JUDGE_MAX_BLOCKS).contains(&blocks.len()) {
            output::note(format_args!(
                "{source}: {} blocks is outside the judge's limits",
                blocks.len()
            ));
        }
        let right = solve_blocks(problem, blocks.iter().copied());
        for stored in ["out", "ans"].map(|extension| path.with_extension(extension)) {
            if let Some(text) =
                stored_answer(&stored).with_context(|| stored.display().to_string())?
                && !is_answer(&text, right)
            {
                let said = tokens(&text)
                    .take(4)
                    .map(String::from_utf8_lossy)
                    .collect::<Vec<_>>()
                    .join(" ");
                let (name, number) = (stored.display(), problem.number());
                output::note(format_args!(
                    "{name}: the stored answer `{said}` is wrong for {number}; \
                     judging by the right one, `{} {}`",
                    right.score, right.tiles
                ));
                wrong.push(stored);
            }
        }
        tests.push(Test {
            name: path.file_stem().unwrap_or_default().display().to_string(),
            blocks,
        });
    }
    tests.sort_by_key(|test| test.blocks.len());
    Ok((tests, wrong))
}

fn stored_answer(path: &Path) -> io::Result<Option<Vec<u8>>> {
    let mut text = Vec::new();
    match File::open(path) {
        Ok(file) => {
            input::decoded(file, Dialect::default()).take(1 << 16).read_to_end(&mut text)?
        }
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        Err(error) => return Err(error),
    };
    Ok(Some(text.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(&text).to_vec()))
}

/// A test and its answer, as files.
pub fn files(name: &str, blocks: &[Block], answer: Answer) -> [Content; 2] {
    [
        (format!("{name}.in"), input_text(blocks).into()),
        (format!("{name}.out"), format!("{answer}\n").into()),
    ]
}

/// Saves a failure under the first name that replaces nothing, and returns the input's path.
pub fn save(folder: &Path, trial: &Trial) -> Result<PathBuf> {
    let named = |number: u32| {
        let name = format!("failure-{number}");
        let [input, answer] = files(&name, &trial.blocks, trial.expected);
        // Other tools refuse a folder with any third kind of file in it.
        [input, answer, (format!("actual/{name}.txt"), trial.run.stdout.clone())]
    };
    let free = (1..u32::MAX).map(named).find(|files| files::first_clash(folder, files).is_none());
    let free = free.context("no name is free")?;
    files::add(folder, &free).map(|()| folder.join(&free[0].0))
}

/// Whether a file's name starts with a dot, as those that macOS leaves beside others do.
pub fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}
