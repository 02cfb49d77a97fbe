//! Tests as `NAME.in` and `NAME.out` in a folder, as `oj test -d` reads them.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use monomino::internal::JUDGE_MAX_BLOCKS;
use monomino::internal::input::{self, Dialect, Item};
use monomino::{
    Answer, Block, Error, ErrorKind, Note, NoteKind, Problem, input_text, solve_blocks,
};

use super::files::{self, Content};
use super::output;
use super::source::Source;
use crate::judge::{Trial, first_words, is_answer};
use crate::report::messages;
use crate::suite::Test;

/// The tests that the user gave.
#[derive(Default)]
pub struct OwnTests {
    /// Short ones first.
    pub tests: Vec<Test>,
    /// Each file of an answer, its text, and the input that it is for.
    answers: Vec<(PathBuf, Vec<u8>, Vec<Block>)>,
}

impl OwnTests {
    /// Reads each `NAME.in` in a folder, or else one file of any name.
    pub fn read(path: &Path) -> Result<Self> {
        let mut own = Self::default();
        let paths = if path.is_dir() { inputs_in(path)? } else { vec![path.into()] };
        paths.iter().try_for_each(|path| own.add(path))?;
        own.tests.sort_by_key(|test| test.blocks.len());
        Ok(own)
    }

    fn add(&mut self, path: &Path) -> Result<()> {
        let (source, mut text) = (Source(path), Vec::new());
        source
            .open()?
            .take(MAX_BYTES + 1)
            .read_to_end(&mut text)
            .map_err(|error| source.error(error))?;
        ensure!(text.len() as u64 <= MAX_BYTES, messages::test_too_large(source, MAX_BYTES >> 20));
        let (cases, notes) = cases_in(&text).map_err(|error| source.refusal(error))?;
        notes.iter().for_each(|note| output::note(source.remark(note)));
        if let [blocks] = &cases[..] {
            let stored = ["out", "ans"].map(|extension| path.with_extension(extension));
            for stored in stored.into_iter().filter(|stored| stored != path) {
                let answer =
                    stored_answer(&stored).with_context(|| stored.display().to_string())?;
                self.answers.extend(answer.map(|answer| (stored, answer, blocks.clone())));
            }
        }
        let (stem, is_one) = (path.file_stem().unwrap_or_default().display(), cases.len() == 1);
        for (number, blocks) in (1..).zip(cases) {
            ensure!(!blocks.is_empty(), messages::empty_test(source));
            if blocks.len() > JUDGE_MAX_BLOCKS {
                let blocks = messages::blocks(blocks.len() as u64);
                output::note(messages::beyond_limits(source, blocks));
            }
            let name = if is_one { stem.to_string() } else { format!("{stem}#{number}") };
            self.tests.push(Test { name, blocks });
        }
        Ok(())
    }

    /// Lists the stored answers that are wrong for `problem`, with a note on each.
    pub fn wrong_answers(&self, problem: Problem) -> Vec<PathBuf> {
        let mut wrong = Vec::new();
        for (path, text, blocks) in &self.answers {
            let right = solve_blocks(problem, blocks.iter().copied());
            if !is_answer(text, right) {
                output::note(messages::wrong_stored_answer(
                    path.display(),
                    first_words(text),
                    problem,
                    format!("{} {}", right.score, right.tiles),
                ));
                wrong.push(path.clone());
            }
        }
        wrong
    }
}

/// The largest test, which is held in memory: some 170 million blocks.
const MAX_BYTES: u64 = 1 << 30;

fn inputs_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let listing =
        fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = listing.with_context(|| folder.display().to_string())?;
    paths.retain(|path| path.extension().is_some_and(|end| end == "in") && !is_hidden(path));
    paths.sort();
    ensure!(!paths.is_empty(), messages::no_tests(folder.display()));
    Ok(paths)
}

/// The one case in some text, or all of them if several were pasted into it.
fn cases_in(text: &[u8]) -> Result<(Vec<Vec<Block>>, Vec<Note>), Error> {
    let parse = |multi: bool| {
        let (mut cases, mut notes) = (Vec::<Vec<Block>>::new(), Vec::new());
        input::parse(text, Dialect { multi, ..Dialect::default() }, |item| match item {
            Item::Start(_) => cases.push(Vec::new()),
            Item::Block(block) => cases.last_mut().into_iter().for_each(|case| case.push(block)),
            Item::Note(note) => notes.push(note),
            Item::End => {}
        })?;
        Ok::<_, Error>((cases, notes))
    };
    match parse(false) {
        Ok((_, notes)) if notes.iter().any(|note| note.kind() == NoteKind::AnotherCase) => {
            parse(true)
        }
        Err(error) if error.kind() == ErrorKind::CountOfCases => parse(true),
        one => one,
    }
}

fn stored_answer(path: &Path) -> io::Result<Option<Vec<u8>>> {
    let mut text = Vec::new();
    match File::open(path) {
        Ok(file) => file.take(1 << 16).read_to_end(&mut text)?,
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        Err(error) => return Err(error),
    };
    Ok(Some(crate::runner::text::of(&text).into()))
}

/// A test and its answer, as files.
pub fn files(name: &str, blocks: &[Block], answer: Answer) -> [Content; 2] {
    [
        (format!("{name}.in"), input_text(blocks).into()),
        (format!("{name}.out"), format!("{answer}\n").into()),
    ]
}

/// Saves a failure of `program` under the first name that replaces nothing, and returns the
/// input's path.
pub fn save(folder: &Path, trial: &Trial, program: &str, problem: Problem) -> Result<PathBuf> {
    let whose = format!("{program}\n{} in {problem}\n", trial.verdict);
    let named = |number: u32| {
        let name = format!("failure-{number}");
        // Other tools refuse a folder with any third kind of file in it, so these go one further down.
        let more = [
            ("txt", &trial.run.stdout[..]),
            ("stderr.txt", &trial.run.stderr),
            ("program.txt", whose.as_bytes()),
        ];
        let more = more.map(|(end, bytes)| (format!("actual/{name}.{end}"), bytes.to_vec()));
        [&files(&name, &trial.blocks, trial.expected)[..], &more].concat()
    };
    let free = (1..u32::MAX).map(named).find(|files| files::first_clash(folder, files).is_none());
    let free = free.with_context(|| messages::would_replace(folder.display()))?;
    files::add(folder, &free).map(|()| folder.join(&free[0].0))
}

/// Whether a file's name starts with a dot, as those that macOS leaves beside others do.
pub fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}
