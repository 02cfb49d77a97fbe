//! Tests as `NAME.in` and `NAME.out` in a folder, as `oj test -d` reads them.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::output;
use super::source::Source;
use crate::input::{self, Dialect, Item};
use crate::model::{JUDGE_MAX_BLOCKS, Problem};
use crate::solve_blocks;
use crate::tools::judge::{is_answer, tokens};
use crate::tools::suite::Test;

/// Reads the tests in `folder`, short ones first, and lists the stored answers that are wrong.
pub fn read(folder: &Path, problem: Problem) -> Result<(Vec<Test>, Vec<PathBuf>)> {
    let listing =
        fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = listing.with_context(|| folder.display().to_string())?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "in"));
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

/// A file's name, and what it is to hold.
pub type Content = (String, Vec<u8>);

/// The first of `files` that is already in `folder`, with something else in it.
pub fn first_clash(folder: &Path, files: &[Content]) -> Option<PathBuf> {
    let clashes = |path: &PathBuf, bytes: &[u8]| {
        path.symlink_metadata().is_ok() && fs::read(path).ok().as_deref() != Some(bytes)
    };
    files
        .iter()
        .find_map(|(name, bytes)| Some(folder.join(name)).filter(|path| clashes(path, bytes)))
}

/// Writes `files` into `folder`. If any would replace a different file, writes none.
pub fn write(folder: &Path, files: &[Content]) -> Result<()> {
    if let Some(path) = first_clash(folder, files) {
        bail!(
            "{}: a different file is already there, so nothing was written; choose another folder",
            path.display()
        );
    }
    fs::create_dir_all(folder).with_context(|| folder.display().to_string())?;
    for (name, bytes) in files {
        let path = folder.join(name);
        if !path.exists() {
            File::create_new(&path)
                .and_then(|mut file| file.write_all(bytes))
                .with_context(|| path.display().to_string())?;
        }
    }
    Ok(())
}
