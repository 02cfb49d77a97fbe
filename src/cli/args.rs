//! Arguments that several commands share.

use std::num::NonZeroUsize;
use std::time::Duration;

use clap::ValueEnum;
use clap::builder::{PossibleValue, RangedU64ValueParser, TypedValueParser};

use crate::generate::Style;
use crate::input::MAX_COUNT;
use crate::model::Problem;
use crate::solver::{Engine, pipeline};
use crate::tools::runner::process;

#[derive(clap::Args)]
pub struct ProblemArg {
    /// The problem: in 19235 blocks fall after a clear, in 20061 rows move down whole
    #[arg(short, long, env = "MONOMINO_PROBLEM")]
    pub problem: Problem,
}

/// Lets a flag take a value of the library by its name, with a line of help for each.
macro_rules! value_enum {
    ($type:ty { $($value:ident: $name:literal $(=> $help:literal)?),+ $(,)? }) => {
        impl ValueEnum for $type {
            fn value_variants<'a>() -> &'a [Self] {
                &[$(Self::$value),+]
            }

            fn to_possible_value(&self) -> Option<PossibleValue> {
                Some(match self {
                    $(Self::$value => PossibleValue::new($name)$(.help($help))?,)+
                })
            }
        }
    };
}

value_enum!(Problem { P19235: "19235", P20061: "20061" });
value_enum!(Style {
    Uniform: "uniform" => "Each of the 40 blocks is as likely as any other",
    Tidy: "tidy" => "Dominoes that never push, and score the most possible",
    Mixed: "mixed" => "Streaks of each, from a few blocks to thousands long",
});
value_enum!(Engine {
    Auto: "auto" => "The fastest way",
    Bitboard: "bitboard" => "The plain parser and the packed lanes",
    Reference: "reference" => "The plain parser and the rules as told, on arrays",
});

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
