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
use timing::FailedRun;

use super::args::{self, JobsArg};
use super::progress::Progress;
use super::solutions::{self, ChoiceArgs, Entrant};
use super::source::Source;
use super::{Status, output};
use crate::explain::review::{Plan, Review};
use crate::judge::{self, Options, Verdict, first_words};
use crate::report::findings;
use crate::report::messages::say;
use crate::runner::interrupt;
use crate::runner::process::Limits;
use crate::runner::program::{self, Allowance, Program, Solution};
use table::{Entry, Ranking, Unranked};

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
    /// Time on this many blocks; the default is the judge's largest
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
    /// The limit on resident memory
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
}

pub fn run(args: &Args) -> Result<Status> {
    let mut entrants = args.choice.find(&args.solutions)?;
    let problem =
        entrants.first().map_or_else(|| args.choice.default_problem(), |it| Ok(it.problem))?;
    ensure!(
        entrants.iter().all(|entrant| entrant.problem == problem),
        "these solve both problems, and only one can be ranked at a time; give -p 19235 or -p 20061"
    );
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
    let mut programs = vec![("monomino".to_owned(), Program::of_words(ours, args.mle)?)];
    let mut entries = Vec::new();
    let plan = LazyLock::new(|| Plan::new(problem, false, None));
    for entrant in &entrants {
        let (solution, plan) = (&entrant.solution, (!args.skip_tests).then(|| &*plan));
        match admit(entrant, args.choice.allowance(args.mle), plan, test_limits, &progress) {
            Ok(program) => programs.push((solution.name(), program)),
            Err(unranked) => entries.push(Entry { name: solution.name(), result: Err(unranked) }),
        }
        interrupt::check()?;
    }

    let (names, programs): (Vec<String>, Vec<Program>) = programs.into_iter().unzip();
    let show = |done: usize, total: usize| progress.show("runs", done as u64, total as u64);
    let results =
        timing::time_in_turns(&programs, &full, &one_block, args.runs.into(), time, show)?;
    drop((programs, progress, scratch, deferral));
    entries.extend(names.into_iter().zip(results).map(|(name, result)| Entry {
        name,
        result: result.map_err(|failed| unranked(&failed, limits)),
    }));

    let verdicts = || entries.iter().filter_map(|entry| Some(entry.result.as_ref().err()?.verdict));
    let status = match verdicts().flatten().next() {
        Some(_) => Status::Failed,
        None => verdicts().next().map_or(Status::Success, |_| Status::Trouble),
    };
    let ranking = Ranking::new(args, problem, full.blocks, entries);
    output::print(&match args {
        Args { json: true, .. } => ranking.json(),
        Args { markdown: true, .. } => ranking.markdown(),
        _ => ranking.text(),
    })?;
    Ok(status)
}

/// Builds a solution, and judges it if there is a plan to judge it on.
fn admit(
    &Entrant { ref solution, problem }: &Entrant,
    allowance: Allowance,
    plan: Option<&Plan>,
    limits: Limits,
    progress: &Progress,
) -> Result<Program, Unranked> {
    let not_run = |error: anyhow::Error| Unranked {
        verdict: None,
        reason: say!("not-run", why = findings::error_text(&error).pop().unwrap_or_default()),
    };
    let failed = |review: Review| Unranked {
        verdict: Some(review.verdict()),
        reason: findings::summary(&review, problem, limits).unwrap_or_default(),
    };
    let program = Program::prepare(solution, allowance).map_err(not_run)?;
    let program = program.map_err(|refusal| failed(Err(refusal).into()))?;
    let Some(Plan { graph, tests }) = plan else { return Ok(program) };
    let options = Options {
        jobs: JobsArg { jobs: None }.programs(),
        seed: 0,
        time_limit: limits.time,
        shrink_time: None,
        fuzz_time: None,
        finds_board: true,
        on_verdict: &|_, _| {},
        progress: &|stage, done, total| progress.show_stage(stage, done, total, tests.len()),
    };
    let judgement =
        judge::check(graph, &program, tests, &options).map_err(|it| not_run(it.into()))?;
    if judgement.failure.is_some() { Err(failed(Ok(judgement).into())) } else { Ok(program) }
}

fn unranked(FailedRun { run, expected, blocks }: &FailedRun, limits: Limits) -> Unranked {
    let verdict = Verdict::of(run, *expected);
    let what = match verdict {
        Verdict::WrongAnswer => {
            let (score, tiles) = (expected.score, expected.tiles);
            format!("It printed `{}`, where `{score} {tiles}` is right.", first_words(&run.stdout))
        }
        _ => findings::crash(run, limits),
    };
    let input = say!("blocks", count = *blocks);
    Unranked {
        verdict: Some(verdict),
        reason: format!("It failed on the timed input of {input}. {what}"),
    }
}
