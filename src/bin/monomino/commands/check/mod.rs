//! `monomino check`.

mod json;
mod report;
mod table;

use std::path::PathBuf;
use std::sync::LazyLock;
use std::thread;
use std::time::Duration;

use anyhow::Result;
use monomino::Problem;

use super::args::{self, JobsArg};
use super::progress::Progress;
use super::solutions::{self, ChoiceArgs, Entrant};
use super::test_folder::{self, OwnTests};
use super::{Status, output};
use crate::explain::review::{Plan, Review, review};
use crate::judge::{Judgement, Options, Verdict};
use crate::report::messages::{LanguageArg, say};
use crate::runner::interrupt;
use crate::runner::process::Limits;
use crate::runner::program::Solution;

#[derive(clap::Args)]
#[command(
    group = clap::ArgGroup::new("program").required(true),
    after_help = format!("{}\n\nExample:\n  monomino check -p 19235 mine.cpp", solutions::RIGHTS)
)]
pub struct Args {
    #[command(flatten)]
    choice: ChoiceArgs,
    /// Executables; source files in C, C++, Java, Kotlin, Python, Rust or JavaScript; or folders
    /// of source files
    #[arg(group = "program", value_name = "SOLUTION")]
    solutions: Vec<PathBuf>,
    /// A command to judge instead
    #[arg(short, long, group = "program")]
    command: Option<String>,
    /// Use your own tests instead: one file, or each NAME.in in a folder
    #[arg(short, long, value_name = "FILE|DIR", conflicts_with = "thorough")]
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
    /// Do not look inside a failing program for its own board
    #[arg(long)]
    no_board: bool,
    /// Keep each failing input, both answers and standard error in DIR
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// Print a line of JSON for each program
    #[arg(long)]
    json: bool,
    /// Print a table in Markdown, with each counterexample below it
    #[arg(long, conflicts_with = "json")]
    markdown: bool,
    #[command(flatten)]
    language: LanguageArg,
}

impl Args {
    fn limits(&self) -> Limits {
        Limits { time: self.time_limit, memory: self.mle }
    }

    /// Whether just one program was named, which then gets a whole report and not a row.
    fn is_one(&self) -> bool {
        self.solutions.len() <= 1 && !self.solutions.iter().any(|path| path.is_dir())
    }

    fn wants_report(&self) -> bool {
        self.is_one() && !self.json && !self.markdown
    }
}

/// A solution, and what became of it.
struct Row {
    name: String,
    problem: Problem,
    /// Its review, or why it has none.
    review: Result<Review>,
}

pub fn run(args: &Args) -> Result<Status> {
    args.language.apply(args.json);
    let mut entrants = args.choice.find(&args.solutions)?;
    if let Some(command) = args.command.clone() {
        let problem = args.choice.default_problem()?;
        entrants.push(Entrant { solution: Solution::Command(command), problem });
    }
    let own = args.dir.as_deref().map(OwnTests::read).transpose()?;
    let wrong_answers = Problem::ALL.map(|problem| {
        let is_needed = entrants.iter().any(|entrant| entrant.problem == problem);
        own.as_ref().filter(|_| is_needed).map(|own| own.wrong_answers(problem)).unwrap_or_default()
    });
    let tests = || own.as_ref().map(|own| own.tests.clone());
    let plans = Problem::ALL
        .map(|problem| LazyLock::new(move || Plan::new(problem, args.thorough, tests())));

    let mut rows = thread::scope(|scope| {
        // The tests are planned while the compiler works, if there is a thread for that.
        let first = &plans[entrants[0].problem as usize];
        let _ = thread::Builder::new().spawn_scoped(scope, || LazyLock::force(first));
        review_all(args, &entrants, &plans)
    });
    if let Some(Row { review: Err(error), .. }) =
        rows.pop_if(|row| args.is_one() && row.review.is_err())
    {
        return Err(error);
    }
    let json = |row: &Row| json::line(row, args, &wrong_answers[row.problem as usize]);
    output::print(&match &rows[..] {
        _ if args.json => rows.iter().map(json).collect(),
        _ if args.markdown => table::markdown(&rows, args),
        [row @ Row { review: Ok(review), .. }] if args.wants_report() => {
            report::body(row, review, args)
        }
        _ => table::text(&rows, args),
    })?;

    let reviews = || rows.iter().filter_map(|row| Some((row, row.review.as_ref().ok()?)));
    for (row, review) in reviews() {
        if let Some((dir, failure)) = args.save.as_ref().zip(review.failure()) {
            let path = test_folder::save(dir, &failure.trial, &row.name, row.problem)?;
            output::note(say!("saved", path = path.display().to_string(), name = &row.name));
        }
    }
    Ok(match reviews().any(|(_, review)| review.verdict() != Verdict::Accepted) {
        true => Status::Failed,
        false if reviews().count() < rows.len() => Status::Trouble,
        false => Status::Success,
    })
}

/// Reviews the solutions one after another, until Ctrl-C. There is a plan for each problem.
fn review_all(
    args: &Args,
    entrants: &[Entrant],
    plans: &[LazyLock<Plan, impl FnOnce() -> Plan + Send>; 2],
) -> Vec<Row> {
    let (_deferral, progress) = (interrupt::defer(), Progress::start());
    let row = |&Entrant { ref solution, problem }: &Entrant| {
        let plan = &plans[problem as usize];
        let announce = |judgement: &Judgement, verdict: Verdict| {
            if args.wants_report() {
                // If this cannot be written, nor can the rest of the report, which says so.
                let _ = progress.suspend(|| {
                    output::print(&report::headline(judgement, verdict, &plan.tests, args))
                });
            }
        };
        let options = Options {
            jobs: args.jobs.programs(),
            seed: args.seed,
            time_limit: args.time_limit,
            shrink_time: args.shrink_time,
            fuzz_time: args.fuzz,
            finds_board: !args.no_board,
            on_verdict: &announce,
            progress: &|stage, done, total| {
                progress.show_stage(stage, done, total, plan.tests.len())
            },
        };
        Row {
            name: solution.name(),
            problem,
            review: review(solution, args.choice.allowance(args.mle), plan, &options),
        }
    };
    entrants.iter().take_while(|_| !interrupt::is_pending()).map(row).collect()
}
