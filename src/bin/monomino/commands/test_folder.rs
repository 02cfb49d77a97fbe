//! Tests as `NAME.in` and `NAME.out` in a folder, as `oj test -d` reads them.

use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use monomino::internal::JUDGE_MAX_BLOCKS;
use monomino::internal::input::{self, Dialect, Item, Sink};
use monomino::{
    Answer, Block, Error, ErrorKind, Note, NoteKind, Problem, input_text, solve_blocks,
};

use super::files::{self, Content};
use super::output;
use super::source::Source;
use crate::judge::{Trial, first_words, is_answer};
use crate::report::messages;
use crate::runner::paths::without_home;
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
        for path in paths {
            own.add(&path)?;
        }
        own.tests.sort_by_key(|test| test.blocks.len());
        Ok(own)
    }

    fn add(&mut self, path: &Path) -> Result<()> {
        let source = Source(path);
        let text = start_of(path, MAX_BYTES + 1)?;
        ensure!(text.len() as u64 <= MAX_BYTES, messages::test_too_large(source, MAX_BYTES >> 20));
        let Cases { cases, notes } = cases_in(&text).map_err(|error| source.refusal(error))?;
        for note in &notes {
            output::note(source.remark(note));
        }
        if let [blocks] = &cases[..] {
            let stored = ["out", "ans"].map(|extension| path.with_extension(extension));
            for stored in stored.into_iter().filter(|stored| stored != path && stored.is_file()) {
                let text = start_of(&stored, 1 << 16)?;
                self.answers.push((stored, crate::runner::text::of(&text).into(), blocks.clone()));
            }
        }
        let stem = path.file_stem().unwrap_or_default().display();
        let is_one = cases.len() == 1;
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
    pub fn wrong_answers(&self, problem: Problem) -> Vec<String> {
        let mut wrong = Vec::new();
        for (path, text, blocks) in &self.answers {
            let right = solve_blocks(problem, blocks.iter().copied());
            if !is_answer(text, right) {
                let said = first_words(text);
                let right = first_words(right.to_string().as_bytes());
                output::note(messages::wrong_stored_answer(path.display(), said, problem, right));
                wrong.push(without_home(&path.display().to_string()));
            }
        }
        wrong
    }
}

/// The largest test, which is held in memory: some 170 million blocks.
const MAX_BYTES: u64 = 1 << 30;

fn start_of(path: &Path, most: u64) -> Result<Vec<u8>> {
    let source = Source(path);
    let mut text = Vec::new();
    source.open()?.take(most).read_to_end(&mut text).map_err(|error| source.error(error))?;
    Ok(text)
}

fn inputs_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let listing =
        fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = listing.with_context(|| folder.display().to_string())?;
    paths.retain(|path| path.extension().is_some_and(|end| end == "in") && !is_hidden(path));
    paths.sort();
    ensure!(!paths.is_empty(), messages::no_tests(folder.display()));
    Ok(paths)
}

/// The cases in a file, and what was skipped around them.
#[derive(Default)]
struct Cases {
    cases: Vec<Vec<Block>>,
    notes: Vec<Note>,
}

impl Sink for Cases {
    fn take(&mut self, item: Item) {
        match (item, self.cases.last_mut()) {
            (Item::Start(_), _) => self.cases.push(Vec::new()),
            (Item::Block(block), Some(case)) => case.push(block),
            (Item::Note(note), _) => self.notes.push(note),
            _ => {}
        }
    }

    /// The same tests may serve solutions of either problem.
    fn is_answer(&self, answer: Answer) -> bool {
        let blocks = || self.cases.last().into_iter().flatten().copied();
        Problem::ALL.into_iter().any(|problem| solve_blocks(problem, blocks()) == answer)
    }
}

/// The one case in some text, or all of them if several were pasted into it.
fn cases_in(text: &[u8]) -> Result<Cases, Error> {
    let parse = |multi: bool| {
        let mut found = Cases::default();
        let dialect = Dialect { multi, ..Dialect::default() };
        input::parse_into(&mut &*text, dialect, &mut found).map(|()| found)
    };
    let has_more = |notes: &[Note]| notes.iter().any(|note| note.kind() == NoteKind::AnotherCase);
    match parse(false) {
        Ok(found) if has_more(&found.notes) => parse(true),
        Err(error) if error.kind() == ErrorKind::CountOfCases => parse(true),
        one => one,
    }
}

/// A test and its answer, as files.
pub fn files(name: &str, blocks: &[Block], answer: Answer) -> [Content; 2] {
    let texts = [("in", input_text(blocks)), ("out", format!("{answer}\n"))];
    texts.map(|(extension, text)| (format!("{name}.{extension}"), text.into()))
}

/// Saves a failure of `program` under the first name that replaces nothing, and returns the
/// input's path.
pub fn save(folder: &Path, trial: &Trial, program: &str, problem: Problem) -> Result<PathBuf> {
    let whose = format!("{}\n{} in {problem}\n", without_home(program), trial.verdict);
    let named = |number: u32| {
        let name = format!("failure-{number}");
        let mut all = Vec::from(files(&name, &trial.blocks, trial.expected));
        // Other tools refuse a folder with any third kind of file in it, so these go one further down.
        all.push((format!("actual/{name}.txt"), trial.run.stdout.clone()));
        all.push((format!("actual/{name}.stderr.txt"), trial.run.stderr.clone()));
        all.push((format!("actual/{name}.program.txt"), whose.clone().into()));
        all
    };
    let free = (1..u32::MAX).map(named).find(|files| files::first_clash(folder, files).is_none());
    let free = free.with_context(|| messages::would_replace(folder.display()))?;
    files::add(folder, &free)?;
    Ok(folder.join(&free[0].0))
}

/// Whether a file's name starts with a dot, as those that macOS leaves beside others do.
pub fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}
