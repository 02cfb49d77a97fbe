//! `monomino compare`.

mod table;

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};

use super::args::{self, ProblemArg};
use super::progress::Progress;
use super::source::Source;
use super::{Status, output};
use crate::generate::{Style, generate};
use crate::model::{JUDGE_MAX_BLOCKS, Problem};
use crate::tools::judge::Verdict;
use crate::tools::runner::process::{self, Limits};
use crate::tools::runner::program::{self, Program, Solution};
use crate::tools::timing::{self, Workload};
use crate::tools::write_input::write_input;
use crate::{Event, Solver};
use table::{Entry, Ranking};

#[derive(clap::Args)]
#[command(after_help = "The programs run with your rights, in no sandbox.\n\n\
    Example:\n  monomino compare -p 19235 mine.cpp theirs.py -c './fast --avx'")]
pub struct Args {
    #[command(flatten)]
    problem: ProblemArg,
    /// Executables, or source files in C, C++, Java, Python, Rust or JavaScript
    #[arg(value_name = "SOLUTION")]
    solutions: Vec<PathBuf>,
    /// A command to compare too; may be given many times
    #[arg(short, long = "command", value_name = "COMMAND")]
    commands: Vec<String>,
    /// Time on this many uniform blocks; the default is the judge's largest
    #[arg(short = 'n', long, value_name = "N", default_value_t = JUDGE_MAX_BLOCKS as u64)]
    #[arg(value_parser = args::count(1))]
    blocks: u64,
    /// Time on this file instead, which the programs get as it is
    #[arg(long, value_name = "FILE", conflicts_with = "blocks")]
    input: Option<PathBuf>,
    /// The timed runs of each program, after one to warm up
    #[arg(long, value_name = "R", default_value_t = 15)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..))]
    runs: u16,
    /// The time limit for each run [default: 10, plus 1 for each 10,000 blocks]
    #[arg(short, long, value_name = "SECONDS", value_parser = args::seconds)]
    time_limit: Option<Duration>,
    /// The limit on resident memory
    #[arg(long, value_name = "MB", default_value = "4096", value_parser = args::megabytes())]
    mle: u64,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    /// Print the result as Markdown
    #[arg(long, conflicts_with = "json")]
    markdown: bool,
}

pub fn run(args: &Args) -> Result<Status> {
    process::catch_interrupts()?;
    let problem = args.problem.problem;
    let (scratch, progress) = (program::scratch()?, Progress::start());
    let one_block = generated(problem, 1, scratch.path(), &progress)?;
    let full = match &args.input {
        Some(path) => given(problem, Source(path), scratch.path())?,
        None => generated(problem, args.blocks, scratch.path(), &progress)?,
    };
    let time =
        args.time_limit.unwrap_or(Duration::from_secs(10 + full.blocks / JUDGE_MAX_BLOCKS as u64));
    let limits = Limits { time, memory: args.mle };

    let ours = [
        std::env::current_exe()?.into(),
        "solve".into(),
        "-p".into(),
        problem.number().to_string().into(),
    ];
    let mut programs = vec![("monomino".to_owned(), Program::of_words(ours.into(), limits)?)];
    let mut entries = Vec::new();
    let paths = args.solutions.iter().cloned().map(Solution::Path);
    for solution in paths.chain(args.commands.iter().cloned().map(Solution::Command)) {
        match Program::prepare(&solution, limits)? {
            Ok(program) => programs.push((solution.name(), program)),
            Err(_) => {
                entries.push(Entry { name: solution.name(), result: Err(Verdict::CompileError) })
            }
        }
    }

    let runners: Vec<&Program> = programs.iter().map(|(_, program)| program).collect();
    let show = |done: usize, total: usize| progress.show("runs", done as u64, total as u64);
    let results = timing::race(&runners, &full, &one_block, args.runs.into(), show)?;
    drop(progress);
    entries.extend(
        programs
            .iter()
            .zip(results)
            .map(|((name, _), result)| Entry { name: name.clone(), result }),
    );
    let status = if entries.iter().all(|entry| entry.result.is_ok()) {
        Status::Success
    } else {
        Status::Failed
    };
    let ranking = Ranking::new(problem, full.blocks, args.runs, entries);
    output::print(&match args {
        Args { json: true, .. } => ranking.json(),
        Args { markdown: true, .. } => ranking.markdown(),
        _ => ranking.text(),
    })?;
    Ok(status)
}

fn generated(
    problem: Problem,
    blocks: u64,
    scratch: &Path,
    progress: &Progress,
) -> Result<Workload> {
    let path = scratch.join(format!("{blocks}.in"));
    let stream = generate(Style::Uniform, 0).take_while(|_| !process::is_interrupted());
    let show = |written| progress.show("blocks written", written, blocks);
    let written =
        File::create(&path).and_then(|mut file| write_input(&mut file, blocks, stream, show));
    written.context("cannot write the input to a temporary file")?;
    solved(problem, Source(&path), &path)
}

fn given(problem: Problem, source: Source, scratch: &Path) -> Result<Workload> {
    if !source.is_stdin() && fs::metadata(source.0).is_ok_and(|metadata| metadata.is_file()) {
        return solved(problem, source, source.0);
    }
    // A pipe can be read only once.
    let path = scratch.join("given.in");
    io::copy(&mut source.open()?, &mut File::create(&path)?)
        .map_err(|error| source.error(error))?;
    solved(problem, source, &path)
}

fn solved(problem: Problem, source: Source, path: &Path) -> Result<Workload> {
    let mut workload = Workload { path: path.into(), blocks: 0, answer: Default::default() };
    let report = |event| match event {
        Event::Case { blocks, answer } => (workload.blocks, workload.answer) = (blocks, answer),
        Event::Note(note) => output::note(source.remark(&note)),
        Event::Progress { .. } => {}
    };
    Solver::new(problem)
        .solve_file(&Source(path).open()?, report)
        .map_err(|error| source.refusal(error))?;
    Ok(workload)
}
