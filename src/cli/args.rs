//! Arguments that several commands share.

use std::num::NonZeroUsize;
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, RangedU64ValueParser, TypedValueParser};

use crate::generate::Style;
use crate::input::MAX_COUNT;
use crate::model::Problem;
use crate::solver::pipeline;
use crate::tools::runner::process;

#[derive(clap::Args)]
pub struct ProblemArg {
    /// The problem: in 19235 blocks fall after a clear, in 20061 rows move down whole
    #[arg(short, long, env = "MONOMINO_PROBLEM", value_parser = problem())]
    pub problem: Problem,
}

#[derive(clap::Args)]
pub struct NamedProblemArg {
    /// The problem [default: the one that each solution's path names]
    #[arg(short, long, env = "MONOMINO_PROBLEM", value_parser = problem())]
    pub problem: Option<Problem>,
}

/// Reads a problem's number.
pub fn problem() -> impl TypedValueParser<Value = Problem> {
    PossibleValuesParser::new(["19235", "20061"]).try_map(|number| number.parse::<Problem>())
}

/// Reads a kind of play.
pub fn style() -> impl TypedValueParser<Value = Style> {
    let names = [
        PossibleValue::new("uniform").help("Each of the 40 blocks is as likely as any other"),
        PossibleValue::new("tidy").help("Dominoes that never push, and score the most possible"),
        PossibleValue::new("mixed").help("Streaks of each, from a few blocks to thousands long"),
    ];
    PossibleValuesParser::new(names).try_map(|name| name.parse::<Style>())
}

/// Reads a number of blocks, which is `least` or more.
pub fn count(least: u64) -> RangedU64ValueParser {
    RangedU64ValueParser::new().range(least..=MAX_COUNT)
}

/// Reads a time limit.
pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds| seconds > 0.0 && seconds <= 1e9);
    seconds.map(Duration::from_secs_f64).ok_or("give a number of seconds above 0, such as 2.5")
}

/// Reads a memory limit in units of 2^20 bytes, as the judge counts them, and gives bytes.
pub fn megabytes() -> impl TypedValueParser<Value = u64> {
    clap::value_parser!(u32).range(1..).map(|megabytes| u64::from(megabytes) << 20)
}

#[derive(clap::Args)]
pub struct JobsArg {
    /// How many things to do at once [default: the number of cores]
    #[arg(short, long, value_name = "N")]
    pub jobs: Option<NonZeroUsize>,
}

impl JobsArg {
    /// The number given, or the default.
    pub fn get(&self) -> usize {
        self.jobs.map_or_else(pipeline::default_threads, NonZeroUsize::get)
    }

    /// How many programs to run at once: as many of those as the system allows.
    pub fn programs(&self) -> usize {
        process::possible_jobs(self.get())
    }
}
