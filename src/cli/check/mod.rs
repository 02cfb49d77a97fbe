//! `monomino check`.

mod json;
mod report;
mod solutions;
mod table;

use std::path::PathBuf;
use std::sync::LazyLock;
use std::thread;
use std::time::Duration;

use anyhow::Result;

use super::args::{self, JobsArg, ProblemArg};
use super::progress::Progress;
use super::{Status, output, test_folder};
use crate::tools::judge::{Options, Verdict};
use crate::tools::review::{Plan, Review, review};
use crate::tools::runner::interrupt;
use crate::tools::runner::process::Limits;
use crate::tools::runner::program::Solution;

#[derive(clap::Args)]
#[command(
    group = clap::ArgGroup::new("program").required(true),
    after_help = "The program runs with your rights, in no sandbox.\n\n\
        Example:\n  monomino check -p 19235 mine.cpp"
)]
pub struct Args {
    #[command(flatten)]
    problem: ProblemArg,
    /// Executables; source files in C, C++, Java, Kotlin, Python, Rust or JavaScript; or folders
    /// of source files
    #[arg(group = "program", value_name = "SOLUTION")]
    solutions: Vec<PathBuf>,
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
    /// Chooses the fresh inputs, of --fuzz and of the search for a cause
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// Add a tour of every transition in both lanes, and many more endings
    #[arg(long)]
    thorough: bool,
    /// After the tests, run fresh inputs for this long
    #[arg(long, value_name = "SECONDS", value_parser = args::seconds)]
    fuzz: Option<Duration>,
    /// Stop making a failing input smaller after this long [default: after a fixed number of runs]
    #[arg(long, value_name = "SECONDS", value_parser = args::seconds)]
    shrink_time: Option<Duration>,
    /// Keep each failing input and both answers in DIR
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// Print a line of JSON for each program
    #[arg(long)]
    json: bool,
    /// Print a table in Markdown
    #[arg(long, conflicts_with = "json")]
    markdown: bool,
}

impl Args {
    fn limits(&self) -> Limits {
        Limits { time: self.time_limit, memory: self.mle }
    }
}

/// A solution's name, and its review or why it has none.
type Row = (String, Result<Review>);

pub fn run(args: &Args) -> Result<Status> {
    let problem = args.problem.problem;
    let mut solutions = solutions::find(&args.solutions)?;
    solutions.extend(args.command.clone().map(Solution::Command));
    let is_one = args.solutions.len() <= 1 && !args.solutions.iter().any(|path| path.is_dir());
    let (own_tests, wrong_answers) =
        args.dir.as_deref().map(|dir| test_folder::read(dir, problem)).transpose()?.unzip();
    let plan = LazyLock::new(|| Plan::new(problem, args.thorough, own_tests));

    let mut rows = thread::scope(|scope| {
        // The tests are planned while the compiler works, if there is a thread for that.
        let _ = thread::Builder::new().spawn_scoped(scope, || LazyLock::force(&plan));
        review_all(args, &solutions, &plan)
    });
    if let Some((_, Err(error))) = rows.pop_if(|(_, review)| is_one && review.is_err()) {
        return Err(error);
    }
    let wrong_answers = wrong_answers.unwrap_or_default();
    output::print(&match &rows[..] {
        _ if args.json => rows.iter().map(|row| json::line(row, args, &wrong_answers)).collect(),
        _ if args.markdown => table::markdown(&rows, args.limits()),
        [(_, Ok(review))] if is_one => report::text(review, &plan.tests, args),
        _ => table::text(&rows, args.limits()),
    })?;

    let reviews = || rows.iter().filter_map(|(name, review)| Some((name, review.as_ref().ok()?)));
    for (name, review) in reviews() {
        if let Some((dir, failure)) = args.save.as_ref().zip(review.failure()) {
            let path = test_folder::save(dir, &failure.trial)?;
            output::note(format_args!("saved {}, on which {name} fails", path.display()));
        }
    }
    Ok(match reviews().any(|(_, review)| review.verdict() != Verdict::Accepted) {
        true => Status::Failed,
        false if reviews().count() < rows.len() => Status::Trouble,
        false => Status::Success,
    })
}

/// Reviews the solutions one after another, until Ctrl-C.
fn review_all(
    args: &Args,
    solutions: &[Solution],
    plan: &LazyLock<Plan, impl FnOnce() -> Plan + Send>,
) -> Vec<Row> {
    let (_deferral, progress) = (interrupt::defer(), Progress::start());
    let options = Options {
        jobs: args.jobs.programs(),
        seed: args.seed,
        time_limit: args.time_limit,
        shrink_time: args.shrink_time,
        fuzz_time: args.fuzz,
        progress: &|stage, done, total| progress.show_stage(stage, done, total, plan.tests.len()),
    };
    let pending = solutions.iter().take_while(|_| !interrupt::is_pending());
    pending.map(|solution| (solution.name(), review(solution, args.mle, plan, &options))).collect()
}
