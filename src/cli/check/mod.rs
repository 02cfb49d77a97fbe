//! `monomino check`.

mod findings;
mod report;

use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};

use super::args::{self, JobsArg, ProblemArg};
use super::progress::Progress;
use super::{Status, folder, output};
use crate::engine::automaton::StateGraph;
use crate::generate::input_text;
use crate::tools::judge::{self, Options, Stage, Trial};
use crate::tools::runner::process::{self, Limits};
use crate::tools::runner::program::{Program, Solution};
use crate::tools::suite::suite;
use report::{Outcome, Report};

#[derive(clap::Args)]
#[command(
    group = clap::ArgGroup::new("program").required(true),
    after_help = "The program runs with your rights, in no sandbox.\n\n\
        Example:\n  monomino check -p 19235 mine.cpp"
)]
pub struct Args {
    #[command(flatten)]
    problem: ProblemArg,
    /// An executable, or a source file in C, C++, Java, Python, Rust or JavaScript
    #[arg(group = "program")]
    solution: Option<PathBuf>,
    /// A command to judge instead
    #[arg(short, long, group = "program")]
    command: Option<String>,
    /// Use the tests in DIR instead: each NAME.in, with NAME.out or NAME.ans if there is one
    #[arg(short, long, conflicts_with = "thorough")]
    dir: Option<PathBuf>,
    /// The time limit for each test
    #[arg(short, long, value_name = "SECONDS", default_value = "1", value_parser = args::seconds)]
    time_limit: Duration,
    /// The limit on resident memory
    #[arg(long, value_name = "MB", default_value = "512", value_parser = args::megabytes())]
    mle: u64,
    #[command(flatten)]
    jobs: JobsArg,
    /// Chooses the fresh inputs that confirm a mistake
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// Add a tour of every transition in both lanes, and many more endings
    #[arg(long)]
    thorough: bool,
    /// How long to spend on making a failing input smaller
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = args::seconds)]
    shrink_time: Duration,
    /// Keep the failing input and both answers in DIR
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<Status> {
    process::catch_interrupts()?;
    let problem = args.problem.problem;
    let solution =
        args.solution.clone().map(Solution::Path).or(args.command.clone().map(Solution::Command));
    let solution = solution.context("give a solution, or a command with -c")?;
    let limits = Limits { time: args.time_limit, memory: args.mle };
    let (own_tests, wrong_answers) =
        args.dir.as_deref().map(|dir| folder::read(dir, problem)).transpose()?.unzip();

    let progress = Progress::start();
    // The tests are planned while the compiler works.
    let (program, planned) = thread::scope(|scope| {
        let planner = scope.spawn(|| {
            let graph = StateGraph::new(problem);
            let tests = own_tests.unwrap_or_else(|| suite(&graph, args.thorough));
            (graph, tests)
        });
        (Program::prepare(&solution, limits), planner.join())
    });
    let (graph, tests) = planned.unwrap_or_else(|panic| std::panic::resume_unwind(panic));
    let show = |stage: Stage, done: usize, total: usize| {
        let things = match stage {
            Stage::Testing => "tests",
            Stage::Shrinking => "smaller inputs",
            Stage::Diagnosing => "inputs to find the cause",
        };
        progress.show(things, done as u64, total as u64);
    };
    let options = Options {
        jobs: args.jobs.get(),
        seed: args.seed,
        shrink_budget: args.shrink_time,
        progress: &show,
    };
    let outcome = match program? {
        Err(refusal) => Outcome::Refused(refusal),
        Ok(program) => judge::check(&graph, &program, &tests, &options)?
            .map_or(Outcome::Passed, |failure| Outcome::Failed(failure.into())),
    };
    drop(progress);

    let wrong_answers = wrong_answers.unwrap_or_default();
    let report = Report {
        problem,
        solution: &solution,
        limits,
        tests: &tests,
        wrong_answers: &wrong_answers,
        outcome: &outcome,
    };
    output::print(&if args.json { report.json() } else { report.text() })?;
    if let (Some(dir), Outcome::Failed(failure)) = (&args.save, &outcome) {
        save(dir, &failure.trial)?;
    }
    Ok(if matches!(outcome, Outcome::Passed) { Status::Success } else { Status::Failed })
}

/// Saves under the first name that replaces nothing, in a form that `-d` reads.
fn save(dir: &Path, trial: &Trial) -> Result<()> {
    let contents = [
        ("in", input_text(&trial.blocks).into()),
        ("out", format!("{}\n", trial.expected).into()),
        ("actual", trial.run.stdout.clone()),
    ];
    let named = |number: u32| {
        contents.clone().map(|(extension, bytes)| (format!("failure-{number}.{extension}"), bytes))
    };
    let files = (1..u32::MAX)
        .map(named)
        .find(|files| folder::first_clash(dir, files).is_none())
        .context("no name is free")?;
    folder::write(dir, &files)?;
    output::note(format_args!(
        "saved {}, with the answers beside it",
        dir.join(&files[0].0).display()
    ));
    Ok(())
}
