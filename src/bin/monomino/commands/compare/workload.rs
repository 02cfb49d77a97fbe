//! The input that programs are timed on.

use std::fs::File;
use std::io::{self, Seek};
use std::path::Path;

use anyhow::{Context, Result};
use monomino::{Event, Problem, Solver, Style, generate};

use super::timing::Workload;
use crate::commands::output;
use crate::commands::progress::Progress;
use crate::commands::source::Source;
use crate::commands::write_input::write_input;
use crate::report::messages;
use crate::runner::interrupt;

/// Writes what `gen` would print into `scratch`.
pub fn generated(
    problem: Problem,
    style: Style,
    seed: u64,
    blocks: u64,
    scratch: &Path,
    progress: &Progress,
) -> Result<Workload> {
    let path = scratch.join(format!("{style}-{seed}-{blocks}.in"));
    let show = |written| {
        progress.show(&messages::of_blocks(), written, blocks);
        interrupt::check()
    };
    let write = |mut file| write_input(&mut file, blocks, generate(style, seed), show);
    File::create(&path).and_then(write).with_context(messages::cannot_keep)?;
    solved(problem, Source(&path), &File::open(&path)?)
}

/// The user's input, which has been found valid.
pub struct Given {
    workload: Workload,
    /// What came through a pipe. The file has no name yet, and so needs no cleaning up.
    piped: Option<File>,
}

impl Given {
    /// Reads and solves the input that the user gave.
    pub fn read(problem: Problem, source: Source) -> Result<Self> {
        let mut file = source.open()?;
        if !source.is_stdin() && source.0.is_file() {
            return Ok(Self { workload: solved(problem, source, &file)?, piped: None });
        }
        let mut piped = tempfile::tempfile().with_context(messages::cannot_keep)?;
        io::copy(&mut file, &mut piped).and(piped.rewind()).map_err(|error| source.error(error))?;
        Ok(Self { workload: solved(problem, source, &piped)?, piped: Some(piped) })
    }

    /// The workload, with a name in `scratch` if it had none.
    pub fn kept_in(self, scratch: &Path) -> Result<Workload> {
        let Some(mut piped) = self.piped else { return Ok(self.workload) };
        let path = scratch.join("given.in");
        piped.rewind()?;
        io::copy(&mut piped, &mut File::create(&path)?).with_context(messages::cannot_keep)?;
        Ok(Workload { path, ..self.workload })
    }
}

fn solved(problem: Problem, source: Source, file: &File) -> Result<Workload> {
    let mut workload = Workload { path: source.0.into(), blocks: 0, answer: Default::default() };
    let report = |event| match event {
        Event::Case { blocks, answer, .. } => (workload.blocks, workload.answer) = (blocks, answer),
        Event::Note(note) => output::note(source.remark(&note)),
        _ => {}
    };
    Solver::new(problem).solve_file(file, report).map_err(|error| source.refusal(error))?;
    Ok(workload)
}
