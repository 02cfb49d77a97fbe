//! `monomino compare`.

mod table;
mod timing;
mod workload;

use std::path::PathBuf;
use std::sync::LazyLock;
use std::time::Duration;

use anyhow::{Result, ensure};
use monomino::Style;
use monomino::internal::JUDGE_MAX_BLOCKS;

use super::args::{self, JobsArg, LanguageArg};
use super::progress::Progress;
use super::solutions::{self, ChoiceArgs, Entrant};
use super::source::Source;
use super::{Status, output};
use crate::explain::{Plan, review};
use crate::judge::{Options, Verdict, first_words};
use crate::report::{self, Circumstances, Report, messages};
use crate::runner::interrupt;
use crate::runner::process::Limits;
use crate::runner::program::{self, Program, Solution};
use table::{Entry, OURS, Ranking, Unranked};
use timing::FailedRun;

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
    let mut entrants = args.choice.find(&args.solutions)?;
    let problem =
        entrants.first().map_or_else(|| args.choice.default_problem(), |it| Ok(it.problem))?;
    ensure!(entrants.iter().all(|entrant| entrant.problem == problem), messages::both_problems());
    let commands = args.commands.iter().cloned().map(Solution::Command);
    entrants.extend(commands.map(|solution| Entrant { solution, problem }));
    // Reading a pipe can wait for ever, so it is done while Ctrl-C still ends us at once.
    let given =
        args.input.as_deref().map(|path| workload::given(problem, Source(path))).transpose()?;
    let (deferral, scratch, progress) =
        (interrupt::defer(), program::scratch()?, Progress::start());
    let generated = |style, seed, blocks| {
        workload::generated(problem, (style, seed), blocks, scratch.path(), &progress)
    };
    let one_block = generated(Style::Uniform, 0, 1)?;
    let full = match given {
        Some(given) => given.kept_in(scratch.path())?,
        None => generated(args.style, args.seed, args.blocks)?,
    };
    let time = args
        .time_limit
        .unwrap_or(BASE_TIME + Duration::from_secs(full.blocks / JUDGE_MAX_BLOCKS as u64));
    let limits = Limits { time, memory: args.mle };
    let test_limits = Limits { time: args.time_limit.unwrap_or(BASE_TIME), ..limits };

    let ours = ["solve", "-p", &problem.to_string()].map(Into::into);
    let ours = [std::env::current_exe()?.into()].into_iter().chain(ours).collect();
    let mut programs = vec![(OURS.to_owned(), Program::of_words(ours, args.mle)?)];
    let mut entries = Vec::new();
    let plan = LazyLock::new(|| Plan::new(problem, false, args.skip_tests.then(Vec::new)));
    let options = Options {
        jobs: JobsArg { jobs: None }.programs(),
        seed: 0,
        time_limit: test_limits.time,
        shrink_time: None,
        fuzz_time: None,
        finds_board: true,
        progress: &|stage, done, total| progress.show_stage(stage, done, total, plan.tests.len()),
    };
    for Entrant { solution, .. } in &entrants {
        match review(solution, args.choice.allowance(args.mle), &plan, &options, |_| {}) {
            Ok(Ok(review)) if review.judgement.failure.is_none() => {
                programs.push((solution.name(), review.program))
            }
            failed => {
                let given = Circumstances { problem, limits: test_limits, seed: 0 };
                let Report { name, verdict, summary, .. } =
                    Report::new(solution.name(), &failed, given);
                entries.push(Entry {
                    name,
                    result: Err(Unranked { verdict, reason: summary.unwrap_or_default() }),
                });
            }
        }
        interrupt::check()?;
    }

    let (names, programs): (Vec<String>, Vec<Program>) = programs.into_iter().unzip();
    let show =
        |done: usize, total: usize| progress.show(&messages::of_runs(), done as u64, total as u64);
    let results =
        timing::time_in_turns(&programs, &full, &one_block, args.runs.into(), time, show)?;
    drop((programs, progress, scratch, deferral));
    entries.extend(names.into_iter().zip(results).map(|(name, result)| Entry {
        name,
        result: result.map_err(|failed| unranked(&failed, limits)),
    }));

    let status =
        Status::of(entries.iter().filter_map(|entry| Some(entry.result.as_ref().err()?.verdict)));
    let ranking = Ranking::new(args, problem, full.blocks, entries);
    output::print(&match args {
        Args { json: true, .. } => ranking.json(),
        Args { markdown: true, .. } => ranking.markdown(),
        _ => ranking.text(),
    })?;
    Ok(status)
}

fn unranked(FailedRun { run, expected, blocks }: &FailedRun, limits: Limits) -> Unranked {
    let verdict = Verdict::of(run, *expected);
    let how = report::exit(run, limits).unwrap_or_else(|| {
        messages::printed_instead(
            first_words(&run.stdout),
            format!("{} {}", expected.score, expected.tiles),
        )
    });
    Unranked {
        verdict: Some(verdict),
        reason: messages::failed_when_timed(messages::blocks(*blocks), how),
    }
}
