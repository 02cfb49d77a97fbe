//! `monomino compare`.

mod plot;
mod ranking;
mod setup;
mod sizes;
mod table;
mod timing;
mod workload;

use std::path::PathBuf;
use std::sync::LazyLock;
use std::time::Duration;
use std::{env, mem};

use anyhow::{Result, ensure};
use itertools::Itertools;
use monomino::internal::JUDGE_MAX_BLOCKS;
use monomino::{Problem, Style};

use super::args::{self, JobsArg, LanguageArg};
use super::picture_file::PictureFile;
use super::progress::Progress;
use super::solutions::{self, ChoiceArgs, Found};
use super::source::Source;
use super::{Status, output};
use crate::explain::review;
use crate::judge::{Options, Verdict, first_words};
use crate::report::picture::Subject;
use crate::report::{self, Report, messages, text::json_line};
use crate::runner::interrupt;
use crate::runner::process::{self, Limits, Run};
use crate::runner::program::{Program, Solution};
use crate::runner::scratch::Scratch;
use crate::suite::Plan;
use ranking::{Entry, OUR_NAME, Ranking, Row};
use setup::Setup;
use sizes::Sizes;
use timing::{Timings, Workload};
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
    /// Time on this many blocks, or on each of several sizes, such as 1e3,1e4,1e5; the default is
    /// the judge's largest
    #[arg(short = 'n', long, value_name = "N[,N...]", default_value = "10000", value_parser = Sizes::parse)]
    blocks: Sizes,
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
    /// Also write a plot to OUT: time against size, or bars for one size; `-` is standard output
    #[arg(long, value_name = "OUT")]
    svg: Option<PathBuf>,
    /// Print the result as JSON, a line for each size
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
    let form =
        [(args.json, "--json"), (args.markdown, "--markdown")].into_iter().find(|form| form.0);
    let open = |path| PictureFile::new(path, Subject::Times, form.map(|(_, option)| option));
    let picture_file = args.svg.as_deref().map(open).transpose()?;

    let rankings = rank(args, problem, &solutions, given)?;
    let setup = match &rankings[..] {
        [one] => Setup::new(args, one.blocks),
        _ => Setup::new(args, "N"),
    };
    if !picture_file.as_ref().is_some_and(PictureFile::is_standard_output) {
        output::print(&match args {
            Args { json: true, .. } => rankings.iter().map(json_line).collect(),
            Args { markdown: true, .. } => table::markdown(&rankings, &setup),
            _ => table::text(&rankings, &setup),
        })?;
    }
    if let Some(file) = picture_file {
        file.save(&plot::picture(problem, &rankings, &setup))?;
    }
    Ok(Status::of(rankings.iter().flat_map(|ranking| &ranking.results).map(|row| row.verdict)))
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

/// A ranking for each size, from the smallest up.
fn rank(
    args: &Args,
    problem: Problem,
    solutions: &[Solution],
    given: Option<Given>,
) -> Result<Vec<Ranking>> {
    let _deferral = interrupt::defer();
    let progress = Progress::start();
    let scratch = Scratch::new()?;
    let generated = |style: Style, seed: u64, blocks: u64| {
        workload::generated(problem, style, seed, blocks, scratch.path(), &progress)
    };
    let workloads: Vec<Workload> = match given {
        Some(given) => vec![given.kept_in(scratch.path())?],
        None => args
            .blocks
            .0
            .iter()
            .map(|&size| generated(args.style, args.seed, size))
            .try_collect()?,
    };
    let one_block = generated(Style::Uniform, 0, 1)?;

    let mut field = test(args, problem, solutions, &progress)?;
    let mut results = Vec::new();
    for workload in &workloads {
        let timed = field.time(args, &[workload.clone(), one_block.clone()], &progress)?;
        results.push((workload, timed, field.stopped.clone()));
    }
    // A program that turns out to be wrong loses its results at the smaller sizes too.
    let mut rankings = Vec::new();
    for (workload, mut timed, stopped) in results {
        timed.retain(|(entry, _)| field.wrong.iter().all(|row| row.id != entry.id));
        let failed = [stopped, field.wrong.clone()].concat();
        rankings.push(Ranking::new(args, problem, workload, timed, failed));
    }
    Ok(rankings)
}

/// The programs that are still to be timed, and those that are not.
#[derive(Default)]
struct Field {
    running: Vec<(Entry, Program)>,
    /// Those that failed only beyond the judge's limit, and so keep their smaller results.
    stopped: Vec<Row>,
    /// Those that failed within it, or could not be run.
    wrong: Vec<Row>,
}

impl Field {
    /// Times the programs on an input and on one block, and sets aside any that fail.
    fn time(
        &mut self,
        args: &Args,
        workloads: &[Workload; 2],
        progress: &Progress,
    ) -> Result<Vec<(Entry, Timings)>> {
        let for_size = Duration::from_secs(workloads[0].blocks / JUDGE_MAX_BLOCKS as u64);
        let limits =
            Limits { time: args.time_limit.unwrap_or(BASE_TIME + for_size), memory: args.mle };
        let show = |done, total| progress.show(&messages::of_runs(), done as u64, total as u64);
        let programs = self.running.iter().map(|(_, program)| program).collect_vec();
        let all = timing::time_in_turns(&programs, workloads, args.runs.into(), limits.time, show)?;

        let mut timed = Vec::new();
        for ((entry, program), timings) in mem::take(&mut self.running).into_iter().zip(all) {
            let Some((run, workload)) = &timings.failure else {
                timed.push((entry.clone(), timings));
                self.running.push((entry, program));
                continue;
            };
            let is_beyond_the_judge = workload.blocks > JUDGE_MAX_BLOCKS as u64;
            let failed = if is_beyond_the_judge { &mut self.stopped } else { &mut self.wrong };
            failed.push(unranked(entry, &program, run, workload, limits));
        }
        Ok(timed)
    }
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
    let entry = Entry { id: 0, name: OUR_NAME.into(), toolchain };
    let program = Program::of_words(ours.map(Into::into).into(), args.mle)?;
    let mut field = Field { running: vec![(entry, program)], ..Field::default() };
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
    for (id, solution) in (1..).zip(solutions) {
        let review = review(solution, &|| &plan, &options, &|_| {});
        let toolchain = review.as_ref().ok().and_then(|review| review.program.toolchain());
        let entry = Entry { id, name: solution.name(), toolchain };
        match review {
            Ok(review) if review.judgement.failure.is_none() => {
                field.running.push((entry, review.program));
            }
            review => {
                let report = Report::new(solution.name(), problem, &review, &options);
                field.wrong.push(Row::unranked(entry, report.verdict, report.summary()));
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
