//! `monomino compare`.

mod ranking;
mod setup;
mod table;
mod timing;
mod workload;

use std::env;
use std::path::PathBuf;
use std::sync::LazyLock;
use std::time::Duration;

use anyhow::{Result, ensure};
use monomino::internal::JUDGE_MAX_BLOCKS;
use monomino::{Problem, Style};

use super::args::{self, JobsArg, LanguageArg};
use super::progress::Progress;
use super::solutions::{self, ChoiceArgs, Found};
use super::source::Source;
use super::{Status, output};
use crate::explain::review;
use crate::judge::{Options, Verdict, first_words};
use crate::report::{self, Report, messages, text::json_line};
use crate::runner::interrupt;
use crate::runner::process::{self, Limits, Run};
use crate::runner::program::{Program, Solution};
use crate::runner::scratch::Scratch;
use crate::suite::Plan;
use ranking::{Entry, OUR_NAME, Ranking, Row};
use timing::Workload;
use workload::Given;

/// The default time limit, before any is added for size.
const BASE_TIME: Duration = Duration::from_secs(10);

#[derive(clap::Args)]
#[command(mut_arg("jobs", |jobs| jobs.help(
    "Run up to this many tests at once; timed runs are made one at a time [default: the cores]"
)))]
#[command(after_help = format!(
    "{}\n\nExample:\n  monomino compare -p 19235 mine.cpp theirs.py -c './fast --avx'",
    solutions::RIGHTS
))]
pub struct Args {
    #[command(flatten)]
    choice: ChoiceArgs,
    /// Executables, source files or folders of them, as for `check`
    #[arg(value_name = "SOLUTION")]
    solutions: Vec<PathBuf>,
    /// A command to compare too; may be given many times
    #[arg(short, long = "command", value_name = "COMMAND")]
    commands: Vec<String>,
    /// Time on this many blocks, such as 1e6; the default is the judge's largest
    #[arg(short = 'n', long, value_name = "N", default_value_t = JUDGE_MAX_BLOCKS as u64)]
    #[arg(value_parser = args::count(1))]
    blocks: u64,
    /// The kind of play in those blocks
    #[arg(long, default_value_t, value_parser = args::style())]
    style: Style,
    /// Chooses those blocks, as for `gen`
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// Time on this file instead, which the programs get as it is
    #[arg(long, value_name = "FILE", conflicts_with_all = ["blocks", "style", "seed"])]
    input: Option<PathBuf>,
    /// The timed runs of each program, after one to warm up
    #[arg(long, value_name = "R", default_value_t = 15)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..))]
    runs: u16,
    /// The time limit for each run [default: 10, plus 1 for each 10,000 blocks]
    #[arg(short, long, value_name = "SECONDS", value_parser = args::seconds)]
    time_limit: Option<Duration>,
    /// The memory limit
    #[arg(long, value_name = "MB", default_value = "4096", value_parser = args::megabytes())]
    mle: u64,
    #[command(flatten)]
    jobs: JobsArg,
    /// Do not run the tests of `check` first, at the risk of ranking a wrong program
    #[arg(long)]
    skip_tests: bool,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    /// Print the result as Markdown
    #[arg(long, conflicts_with = "json")]
    markdown: bool,
    #[command(flatten)]
    language: LanguageArg,
}

pub fn run(args: &Args) -> Result<Status> {
    args.language.apply(args.json);
    let (problem, solutions) = solutions(args)?;
    // Reading a pipe can wait for ever, so it is done while Ctrl-C still ends us at once.
    let given = args.input.as_ref().map(|path| Given::read(problem, Source(path))).transpose()?;
    let ranking = rank(args, problem, &solutions, given)?;
    output::print(&match args {
        Args { json: true, .. } => json_line(&ranking),
        Args { markdown: true, .. } => table::markdown(&ranking),
        _ => table::text(&ranking),
    })?;
    Ok(Status::of(ranking.results.iter().map(|row| row.verdict)))
}

/// What is to be compared, and on which problem.
fn solutions(args: &Args) -> Result<(Problem, Vec<Solution>)> {
    let Found { entrants, passed_over } = args.choice.find(&args.solutions)?;
    for remark in passed_over {
        output::note(remark);
    }
    let problem = match entrants.first() {
        Some(first) => first.problem,
        None => args.choice.default_problem()?,
    };
    ensure!(entrants.iter().all(|entrant| entrant.problem == problem), messages::both_problems());
    let files = entrants.into_iter().map(|entrant| entrant.solution);
    Ok((problem, files.chain(args.commands.iter().cloned().map(Solution::Command)).collect()))
}

fn rank(
    args: &Args,
    problem: Problem,
    solutions: &[Solution],
    given: Option<Given>,
) -> Result<Ranking> {
    let _deferral = interrupt::defer();
    let progress = Progress::start();
    let scratch = Scratch::new()?;
    let generated = |style: Style, seed: u64, blocks: u64| {
        workload::generated(problem, style, seed, blocks, scratch.path(), &progress)
    };
    let full = match given {
        Some(given) => given.kept_in(scratch.path())?,
        None => generated(args.style, args.seed, args.blocks)?,
    };
    let blocks = full.blocks;
    let workloads = [full, generated(Style::Uniform, 0, 1)?];

    let Field { entries, programs, mut failed } = test(args, problem, solutions, &progress)?;
    let for_size = Duration::from_secs(blocks / JUDGE_MAX_BLOCKS as u64);
    let limits = Limits { time: args.time_limit.unwrap_or(BASE_TIME + for_size), memory: args.mle };
    let show = |done, total| progress.show(&messages::of_runs(), done as u64, total as u64);
    let all = timing::time_in_turns(&programs, &workloads, args.runs.into(), limits.time, show)?;

    let mut timed = Vec::new();
    for ((entry, timings), program) in entries.into_iter().zip(all).zip(&programs) {
        match &timings.failure {
            Some((run, workload)) => failed.push(unranked(entry, program, run, workload, limits)),
            None => timed.push((entry, timings)),
        }
    }
    Ok(Ranking::new(args, problem, &workloads[0], timed, failed))
}

/// The programs that are to be timed, and those that are not.
struct Field {
    /// One for each of the programs.
    entries: Vec<Entry>,
    programs: Vec<Program>,
    failed: Vec<Row>,
}

/// Builds and tests the solutions. Our own solver comes first, untested.
fn test(
    args: &Args,
    problem: Problem,
    solutions: &[Solution],
    progress: &Progress,
) -> Result<Field> {
    let ours = [env::current_exe()?, "solve".into(), "-p".into(), problem.to_string().into()];
    let toolchain = Some(env!("MONOMINO_RUSTC_VERSION").into());
    let mut field = Field {
        entries: vec![Entry { name: OUR_NAME.into(), toolchain }],
        programs: vec![Program::of_words(ours.map(Into::into).into(), args.mle)?],
        failed: Vec::new(),
    };
    let plan = LazyLock::new(|| match args.skip_tests {
        true => Plan::of(problem, Vec::new()),
        false => Plan::new(problem, false),
    });
    let options = Options {
        jobs: process::possible_jobs(args.jobs.get()),
        seed: 0,
        time_limit: args.time_limit.unwrap_or(BASE_TIME),
        allowance: args.choice.allowance(args.mle),
        shrink_time: None,
        fuzzing: None,
        finds_board: true,
        uses_sanitizers: !args.skip_tests,
        progress: &|stage, done, total| progress.show_stage(stage, done, total, plan.tests().len()),
    };
    for solution in solutions {
        let review = review(solution, &|| &plan, &options, &|_| {});
        let toolchain = review.as_ref().ok().and_then(|review| review.program.toolchain());
        let entry = Entry { name: solution.name(), toolchain };
        match review {
            Ok(review) if review.judgement.failure.is_none() => {
                field.entries.push(entry);
                field.programs.push(review.program);
            }
            review => {
                let report = Report::new(solution.name(), problem, &review, &options);
                field.failed.push(Row::unranked(entry, report.verdict, report.summary()));
            }
        }
        interrupt::check()?;
    }
    Ok(field)
}

fn unranked(
    entry: Entry,
    program: &Program,
    run: &Run,
    workload: &Workload,
    limits: Limits,
) -> Row {
    if let Err(error) = program.rule_out_the_machine(run) {
        return Row::unranked(entry, None, Some(messages::error_text(&error).join(": ")));
    }
    let actual = first_words(&program.shareable(&run.stdout));
    let right = first_words(workload.answer.to_string().as_bytes());
    let how = report::exit(run, limits).unwrap_or(messages::printed_instead(actual, right));
    let reason = messages::failed_when_timed(messages::blocks(workload.blocks), how);
    Row::unranked(entry, Some(Verdict::of(run, workload.answer)), Some(reason))
}
