//! `monomino solve`.

mod printer;

use std::fs::File;
use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use serde::Serialize;

use super::Status;
use super::args::{JobsArg, ProblemArg};
use super::output::{self, CANNOT_WRITE};
use super::progress::Progress;
use super::source::Source;
use crate::solver::{BYTES_PER_THREAD, MAX_THREADS, pipeline};
use crate::{Answer, Engine, Event, Solver};
use printer::{Held, Printer};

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
    #[arg(long, default_value = "auto", value_parser = engine())]
    engine: Engine,
}

fn engine() -> impl TypedValueParser<Value = Engine> {
    let names = [
        PossibleValue::new("auto").help("The fastest way"),
        PossibleValue::new("bitboard").help("The plain parser and the packed lanes"),
        PossibleValue::new("reference").help("The plain parser and the rules as told, on arrays"),
    ];
    PossibleValuesParser::new(names).try_map(|name| name.parse::<Engine>())
}

pub fn run(args: &Args) -> Result<Status> {
    let progress = Progress::start();
    let mut printer = Printer::new();
    let threads = if args.files.len() > 1 { args.jobs.get().min(MAX_THREADS) } else { 1 };

    let prepare = |index: usize, job: &mut Job| {
        let source = Source(&args.files[index]);
        job.state = match source.open() {
            Ok(file) if threads == 1 || must_wait(source, &file, args.engine) => {
                State::Waiting(file)
            }
            Ok(file) => State::Done(job.solve(args, source, &file, &progress)),
            Err(error) => State::Done(Err(error)),
        };
    };
    let commit = |index: usize, job: &mut Job| {
        let result = match std::mem::take(&mut job.state) {
            State::Waiting(file) => job.solve(args, Source(&args.files[index]), &file, &progress),
            State::Done(result) => result,
        };
        if args.files.len() > 1 {
            progress.show("files", index as u64 + 1, args.files.len() as u64);
        }
        match printer.print(std::mem::take(&mut job.held), result, &progress) {
            Ok(()) => ControlFlow::Continue(()),
            Err(error) => ControlFlow::Break(error),
        }
    };
    let failure = pipeline::run(threads, args.files.len(), prepare, commit);
    drop(progress);
    match failure.map_or_else(|| printer.flush(), Err) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error).context(CANNOT_WRITE),
        _ => Ok(printer.status),
    }
}

/// Standard input is read in its turn, and so is a file that is large enough to want every thread.
fn must_wait(source: Source, file: &File, engine: Engine) -> bool {
    let is_large = || file.metadata().is_ok_and(|metadata| metadata.len() >= BYTES_PER_THREAD);
    source.is_stdin() || engine == Engine::Auto && is_large()
}

/// The work on one file.
#[derive(Default)]
struct Job {
    solver: Option<Solver>,
    state: State,
    held: Held,
}

enum State {
    Waiting(File),
    Done(Result<()>),
}

impl Default for State {
    fn default() -> Self {
        Self::Done(Ok(()))
    }
}

impl Job {
    fn solve(
        &mut self,
        args: &Args,
        source: Source,
        file: &File,
        progress: &Progress,
    ) -> Result<()> {
        let solver = self.solver.get_or_insert_with(|| Solver::new(args.problem.problem));
        solver.engine(args.engine).strict(args.strict).multi(args.multi);
        solver.dialect.typed = !args.strict && source.is_typed(file);
        if let Some(jobs) = args.jobs.jobs {
            solver.threads(jobs);
        }
        let (mut cases, mut kept) = (0, Ok(()));
        let report = |event| match event {
            _ if kept.is_err() => {}
            Event::Case { blocks, answer } => {
                cases += 1;
                kept =
                    self.held.answers.write_all(&case_line(args, source.0, cases, blocks, answer));
            }
            Event::Note(note) => {
                let line = output::note_line(source.remark(&note));
                kept = self.held.notes.write_all(line.as_bytes());
            }
            Event::Progress { played, promised } => progress.show("blocks", played, promised),
        };
        solver.solve_file(file, report).map_err(|error| source.refusal(error))?;
        kept.with_context(|| format!("{source}: cannot keep the answers in a temporary file"))
    }
}

#[derive(Serialize)]
struct JsonCase<'a> {
    name: &'a str,
    blocks: u64,
    score: u64,
    tiles: u32,
}

fn case_line(args: &Args, path: &Path, case: u64, blocks: u64, answer: Answer) -> Vec<u8> {
    let Answer { score, tiles } = answer;
    let suffix = if args.multi { format!("#{case}") } else { String::new() };
    if args.json {
        let name = &format!("{}{suffix}", path.display());
        return output::json_line(&JsonCase { name, blocks, score, tiles }).into_bytes();
    }
    if args.files.len() == 1 && !args.multi {
        return format!("{answer}\n").into_bytes();
    }
    // The name keeps its bytes, whatever their encoding, except those that would break the line.
    let mut line = Vec::new();
    for &byte in path.as_os_str().as_encoded_bytes() {
        match byte.is_ascii_control() {
            true => line.extend(byte.escape_ascii()),
            false => line.push(byte),
        }
    }
    line.extend(format!("{suffix}\t{score}\t{tiles}\n").bytes());
    line
}
