//! `monomino solve`.

mod lines;
#[cfg(target_os = "linux")]
mod mapped;
mod printer;

use std::fs::{File, Metadata};
use std::io;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::LazyLock;

use anyhow::{Context, Result};
use monomino::internal::{MAX_THREADS, pipeline, set_typed};
use monomino::{Engine, Event, Solver};

use super::Status;
use super::args::{JobsArg, ProblemArg};
use super::output::{self, CannotWrite};
use super::progress::Progress;
use super::source::Source;
use crate::report::messages;
use lines::{CaseLines, refusal_line};
use printer::{Held, Printer};

/// From this size on, the library gives a file more than one thread.
const LARGE: u64 = 8 << 20;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  monomino solve -p 19235 input.txt")]
pub struct Args {
    #[command(flatten)]
    problem: ProblemArg,
    /// The inputs; `-` is standard input
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<PathBuf>,
    /// Read many cases from each file, skipping headings and answers between them
    #[arg(long)]
    multi: bool,
    /// Accept only the judge's exact format and limits
    #[arg(long)]
    strict: bool,
    /// Print a line of JSON for each case
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    jobs: JobsArg,
    /// How to play; all give the same answers
    #[arg(long, default_value = "auto", value_parser = super::args::engine())]
    engine: Engine,
}

pub fn run(args: &Args) -> Result<Status> {
    let progress = Progress::start();
    let mut printer = Printer::new();
    let threads = if args.files.len() > 1 { args.jobs.get().min(MAX_THREADS) } else { 1 };
    let first_stdin = args.files.iter().position(|path| Source(path).is_stdin());

    let prepare = |index: usize, job: &mut Job| {
        let source = Source(&args.files[index]);
        let is_named_twice = source.is_stdin() && first_stdin != Some(index);
        job.state = Some(match source.open() {
            _ if is_named_twice => State::Done(Err(source.error(messages::named_twice()))),
            Ok(file) if threads == 1 || must_wait(source, &file, args.engine) => {
                State::Waiting(file)
            }
            file => State::Done(file.and_then(|file| job.solve(args, source, &file, &progress))),
        });
    };
    let commit = |index: usize, job: &mut Job| {
        let result = match job.state.take().expect("a job is prepared before it is committed") {
            State::Waiting(file) => job.solve(args, Source(&args.files[index]), &file, &progress),
            State::Done(result) => result,
        };
        if args.files.len() > 1 {
            progress.show("files", index as u64 + 1, args.files.len() as u64);
        }
        if args.json
            && let Err(error) = &result
        {
            job.held.refusal = Some(refusal_line(&args.files[index], error));
        }
        let printed = printer.print(std::mem::take(&mut job.held), result, &progress);
        printed.map_or_else(ControlFlow::Break, ControlFlow::Continue)
    };
    let failure = pipeline::run(threads, args.files.len(), prepare, commit);
    drop(progress);
    match failure.map_or_else(|| printer.flush(), Err) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error).context(CannotWrite),
        _ => Ok(printer.status),
    }
}

/// A pipe is read in its turn, and so is a file that is large enough to want every thread.
fn must_wait(source: Source, file: &File, engine: Engine) -> bool {
    let can_go_ahead = |metadata: Metadata| {
        metadata.is_file() && (engine != Engine::Auto || metadata.len() < LARGE)
    };
    source.is_stdin() || !file.metadata().is_ok_and(can_go_ahead)
}

/// The work on one file.
#[derive(Default)]
struct Job {
    solver: Option<Solver>,
    state: Option<State>,
    held: Held,
}

enum State {
    Waiting(File),
    Done(Result<()>),
}

impl Job {
    fn solve(&mut self, args: &Args, source: Source, file: &File, bar: &Progress) -> Result<()> {
        let solver = self.solver.get_or_insert_with(|| Solver::new(args.problem.problem));
        solver.engine(args.engine).strict(args.strict).multi(args.multi);
        set_typed(solver, !args.strict && source.is_typed(file));
        // Among many files, a large one shares the memory with those that are ready to be printed.
        let among_many = || NonZeroUsize::new(args.jobs.get().min(MAX_THREADS / 4));
        if let Some(threads) = if args.files.len() > 1 { among_many() } else { args.jobs.jobs } {
            solver.threads(threads);
        }
        let Held { answers, notes, .. } = &mut self.held;
        let mut lines = CaseLines::new(args, source.0);
        let start_of_note = LazyLock::new(|| output::note_start(format_args!("{source}: ")));
        let mut kept = Ok(());
        let mut report = |event| match event {
            _ if kept.is_err() => {}
            Event::Case { blocks, answer, .. } => {
                lines.add(&mut answers.recent, blocks, answer);
                kept = answers.spill_if_full();
            }
            Event::Note(note) => {
                let line = [start_of_note.as_str(), &messages::input_note(&note), "\n"];
                line.iter().for_each(|part| notes.recent.extend_from_slice(part.as_bytes()));
                kept = notes.spill_if_full();
            }
            Event::Progress { played, promised, .. } => bar.show("blocks", played, promised),
            _ => {}
        };
        #[cfg(target_os = "linux")]
        let mapped =
            (args.engine == Engine::Auto).then(|| mapped::solve(solver, file, &mut report));
        #[cfg(not(target_os = "linux"))]
        let mapped = None;
        let result = mapped.flatten().unwrap_or_else(|| solver.solve_file(file, &mut report));
        result.map_err(|error| source.refusal(error))?;
        kept.with_context(|| format!("{source}: {}", messages::cannot_keep()))
    }
}
