//! `monomino check`.

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::sync::LazyLock;
use std::thread;
use std::time::Duration;

use anyhow::Result;
use clap::builder::FalseyValueParser;
use monomino::Problem;

use super::args::{self, JobsArg, LanguageArg};
use super::progress::Progress;
use super::solutions::{self, ChoiceArgs, Entrant, Found};
use super::test_folder::{self, OwnTests};
use super::{Status, output};
use crate::explain::review;
use crate::judge::{Fuzzing, Judgement, Options, Verdict};
use crate::report::{Report, json, messages, page, rows};
use crate::runner::program::{CompileError, Solution};
use crate::runner::{interrupt, process};
use crate::suite::Plan;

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
    /// The memory limit
    #[arg(long, value_name = "MB", default_value = "512", value_parser = args::megabytes())]
    mle: u64,
    #[command(flatten)]
    jobs: JobsArg,
    /// Chooses the random inputs, of --fuzz and of the search for a cause [default: a new one for
    /// --fuzz, which is printed]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Run thousands more tests, which between them play every block on every board that can arise
    #[arg(long)]
    thorough: bool,
    /// After the tests, run random inputs for this long
    #[arg(long, value_name = "SECONDS", value_parser = args::seconds)]
    fuzz: Option<Duration>,
    /// Stop making a failing input smaller after this long [default: after a fixed number of runs]
    #[arg(long, value_name = "SECONDS", value_parser = args::seconds)]
    shrink_time: Option<Duration>,
    /// Do not look inside a failing program for its own board
    #[arg(long)]
    no_board: bool,
    /// Do not build C and C++ a second time to look for undefined behaviour, which saves time
    #[arg(long, env = "MONOMINO_NO_SANITIZERS", value_parser = FalseyValueParser::new())]
    no_sanitizers: bool,
    /// Keep each failing input, both answers and standard error in DIR
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// Print a line of JSON for each program
    #[arg(long)]
    json: bool,
    /// Print a table in Markdown, with each failure's details folded below it
    #[arg(long, conflicts_with = "json")]
    markdown: bool,
    #[command(flatten)]
    language: LanguageArg,
}

impl Args {
    /// Whether just one program was named, which then gets a whole report and not a row.
    fn is_one(&self) -> bool {
        self.solutions.len() <= 1 && !self.solutions.iter().any(|path| path.is_dir())
    }

    /// The seed of `--fuzz`, which is the same for every solution in one check.
    fn fuzz_seed(&self) -> u64 {
        // The standard library draws a hasher's keys at random. Nine digits are easy to retype.
        static NEW: LazyLock<u64> =
            LazyLock::new(|| RandomState::new().hash_one(()) % 1_000_000_000);
        self.seed.unwrap_or_else(|| *NEW)
    }

    fn wants_report(&self) -> bool {
        self.is_one() && !self.json && !self.markdown
    }
}

pub fn run(args: &Args) -> Result<Status> {
    args.language.apply(args.json);
    let Found { mut entrants, passed_over } = args.choice.find(&args.solutions)?;
    if let Some(command) = args.command.clone() {
        let problem = args.choice.default_problem()?;
        entrants.push(Entrant { solution: Solution::Command(command), problem });
    }
    let own = args.dir.as_deref().map(OwnTests::read).transpose()?;
    let reports = check_all(args, &entrants, own.as_ref())?;

    let mut remarks = passed_over;
    if args.json {
        remarks.iter().for_each(output::note);
    }
    if own.is_some() && reports.iter().any(|report| report.verdict == Some(Verdict::AC)) {
        remarks.push(messages::own_tests_only());
    }
    if !args.wants_report() && reports.iter().any(|report| report.fuzzed.is_some()) {
        remarks.push(messages::fuzz_seed(args.fuzz_seed()));
    }
    output::print(&match &reports[..] {
        _ if args.json => reports.iter().map(json::line).collect(),
        _ if args.markdown => rows::markdown(&reports, &remarks),
        [report] if args.wants_report() => {
            remarks.iter().map(|remark| format!("{remark}\n")).collect::<String>()
                + &page::text(report)
        }
        _ => rows::text(&reports, &remarks),
    })?;

    for report in &reports {
        if let (Some(dir), Some(example)) = (&args.save, &report.counterexample) {
            let path = test_folder::save(dir, &example.trial, &report.name, report.problem)?;
            output::note(messages::saved(path.display(), &report.name));
        }
    }
    Ok(Status::of(reports.iter().map(|report| report.verdict)))
}

/// Checks each solution in turn, until Ctrl-C.
fn check_all(args: &Args, entrants: &[Entrant], own: Option<&OwnTests>) -> Result<Vec<Report>> {
    let is_needed = |problem: Problem| entrants.iter().any(|entrant| entrant.problem == problem);
    let wrong_answers = Problem::ALL.map(|problem| match own {
        Some(own) if is_needed(problem) => own.wrong_answers(problem),
        _ => Vec::new(),
    });
    let plans = Problem::ALL.map(|problem| {
        LazyLock::new(move || match own {
            Some(own) => Plan::of(problem, own.tests.clone()),
            None => Plan::new(problem, args.thorough),
        })
    });
    thread::scope(|scope| {
        // The tests are planned while the compiler works and the first test runs, if there is a thread for that.
        let first = &plans[entrants[0].problem as usize];
        let _ = thread::Builder::new().spawn_scoped(scope, || first.tests());
        let _deferral = interrupt::defer();
        let progress = Progress::start();
        let mut reports = Vec::new();
        for entrant in entrants.iter().take_while(|_| !interrupt::is_pending()) {
            let problem = entrant.problem as usize;
            let mut report = check(args, entrant, &plans[problem], &progress)?;
            report.wrong_stored_answers = wrong_answers[problem].clone();
            reports.push(report);
        }
        Ok(reports)
    })
}

/// Checks one solution. If it cannot be run, that is an error only where it is the only one.
fn check(
    args: &Args,
    Entrant { solution, problem }: &Entrant,
    plan: &LazyLock<Plan, impl FnOnce() -> Plan + Send>,
    progress: &Progress,
) -> Result<Report> {
    let announce = |judgement: &Judgement| {
        if args.wants_report() {
            // If this cannot be written, nor can the rest of the report, which says so.
            let headline = page::headline(judgement, plan.tests());
            let _ = progress.suspend(|| output::print(&headline));
        }
    };
    let options = Options {
        jobs: process::possible_jobs(args.jobs.get()),
        seed: args.seed.unwrap_or(0),
        time_limit: args.time_limit,
        allowance: args.choice.allowance(args.mle),
        shrink_time: args.shrink_time,
        fuzzing: args.fuzz.map(|time| Fuzzing { time, seed: args.fuzz_seed() }),
        finds_board: !args.no_board,
        uses_sanitizers: !args.no_sanitizers,
        progress: &|stage, done, total| progress.show_stage(stage, done, total, plan.tests().len()),
    };
    match review(solution, &|| plan, &options, &announce) {
        Err(error) if args.is_one() && !error.is::<CompileError>() => Err(error),
        review => Ok(Report::new(solution.name(), *problem, &review, &options)),
    }
}
