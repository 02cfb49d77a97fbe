//! `monomino compare`.

mod table;
mod timing;
mod workload;

use std::env;
use std::path::PathBuf;
use std::sync::LazyLock;
use std::time::Duration;

use anyhow::{Result, ensure};
use monomino::Style;
use monomino::internal::{JUDGE_MAX_BLOCKS, pipeline};

use super::args::{self, LanguageArg};
use super::progress::Progress;
use super::solutions::{self, ChoiceArgs, Entrant, Found};
use super::source::Source;
use super::{Status, output};
use crate::explain::{Plan, review};
use crate::judge::{Options, Verdict, first_words};
use crate::report::{self, Report, messages, text::json_line};
use crate::runner::interrupt;
use crate::runner::process::{self, Limits, Run};
use crate::runner::program::{Program, Solution};
use crate::runner::scratch::Scratch;
use table::{OURS, Ranking, Row};
use timing::Workload;
use workload::Given;

/// The default time limit, before any is added for size.
const BASE_TIME: Duration = Duration::from_secs(10);

#[derive(clap::Args)]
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
    let Found { mut entrants, passed_over } = args.choice.find(&args.solutions)?;
    passed_over.iter().for_each(output::note);
    let problem =
        entrants.first().map_or_else(|| args.choice.default_problem(), |it| Ok(it.problem))?;
    ensure!(entrants.iter().all(|entrant| entrant.problem == problem), messages::both_problems());
    let commands = args.commands.iter().cloned().map(Solution::Command);
    entrants.extend(commands.map(|solution| Entrant { solution, problem }));
    // Reading a pipe can wait for ever, so it is done while Ctrl-C still ends us at once.
    let given = args.input.as_ref().map(|it| Given::read(problem, Source(it))).transpose()?;
    let (deferral, progress) = (interrupt::defer(), Progress::start());
    let scratch = Scratch::new()?;
    let generated =
        |it, blocks| workload::generated(problem, it, blocks, scratch.path(), &progress);
    let full = match given {
        Some(given) => given.kept_in(scratch.path())?,
        None => generated((args.style, args.seed), args.blocks)?,
    };
    let (blocks, workloads) = (full.blocks, [full, generated((Style::Uniform, 0), 1)?]);

    let ours = [env::current_exe()?, "solve".into(), "-p".into(), problem.to_string().into()];
    let mut programs = vec![Program::of_words(ours.map(Into::into).into(), args.mle)?];
    let (mut names, mut failed) = (vec![OURS.to_owned()], Vec::new());
    let plan = LazyLock::new(|| Plan::new(problem, false, args.skip_tests.then(Vec::new)));
    let options = Options {
        jobs: process::possible_jobs(pipeline::default_threads()),
        seed: 0,
        time_limit: args.time_limit.unwrap_or(BASE_TIME),
        allowance: args.choice.allowance(args.mle),
        shrink_time: None,
        fuzz_time: None,
        finds_board: true,
        uses_sanitizers: !args.skip_tests,
        progress: &|stage, done, total| progress.show_stage(stage, done, total, plan.tests.len()),
    };
    for Entrant { solution, .. } in &entrants {
        match review(solution, &|| &plan, &options, &|_| {}) {
            Ok(review) if review.judgement.failure.is_none() => {
                names.push(solution.name());
                programs.push(review.program);
            }
            review => {
                let report = Report::new(solution.name(), problem, &review, &options);
                failed.push(Row::unranked(solution.name(), report.verdict, report.summary()));
            }
        }
        interrupt::check()?;
    }

    let for_size = Duration::from_secs(blocks / JUDGE_MAX_BLOCKS as u64);
    let limits = Limits { time: args.time_limit.unwrap_or(BASE_TIME + for_size), memory: args.mle };
    let show = |done, total| progress.show(&messages::of_runs(), done as u64, total as u64);
    let all = timing::time_in_turns(&programs, &workloads, (args.runs.into(), limits.time), show)?;
    drop((programs, progress, scratch, deferral));
    let mut timed = Vec::new();
    for (name, timings) in names.into_iter().zip(all) {
        match &timings.failure {
            Some((run, workload)) => failed.push(unranked(name, run, workload, limits)),
            None => timed.push((name, timings)),
        }
    }
    let status = Status::of(failed.iter().map(|row| row.verdict));
    let mut ranking = Ranking::new(args, problem, blocks, &timed);
    ranking.results.extend(failed);
    output::print(&match args {
        Args { json: true, .. } => json_line(&ranking),
        Args { markdown: true, .. } => ranking.markdown(),
        _ => ranking.text(),
    })?;
    Ok(status)
}

fn unranked(name: String, run: &Run, workload: &Workload, limits: Limits) -> Row {
    let [actual, right] = [&run.stdout, workload.answer.to_string().as_bytes()].map(first_words);
    let how = report::exit(run, limits).unwrap_or(messages::printed_instead(actual, right));
    let reason = messages::failed_when_timed(messages::blocks(workload.blocks), how);
    Row::unranked(name, Some(Verdict::of(run, workload.answer)), Some(reason))
}
