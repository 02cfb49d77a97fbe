//! Arguments that several commands share.

use std::env;
use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::str::FromStr;
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use monomino::internal::input::MAX_COUNT;
use monomino::internal::pipeline;
use monomino::{Engine, ParseError, Problem, Style};

use crate::report::messages::{self, Language};

/// The process's arguments, with wildcards expanded on Windows, which leaves that to the program.
/// A pattern of `--exclude` is kept whole, or the files that it matches would be named to be run.
pub fn words() -> Vec<OsString> {
    let mut words = Vec::new();
    let mut follows_exclude = false;
    for word in env::args_os() {
        let is_exclude = word == "--exclude";
        match word.to_str().filter(|_| cfg!(windows) && !follows_exclude).map(matching_paths) {
            Some(paths) if !paths.is_empty() => words.extend(paths),
            _ => words.push(word),
        }
        follows_exclude = is_exclude;
    }
    words
}

/// The paths that a word stands for, if it has a wildcard.
fn matching_paths(word: &str) -> Vec<OsString> {
    if !word.contains(['*', '?']) {
        return Vec::new();
    }
    let options = glob::MatchOptions { case_sensitive: false, ..Default::default() };
    // A bracket is no wildcard on Windows, and is common in names such as `[BOJ] 19235`.
    match glob::glob_with(&word.replace('[', "[[]"), options) {
        Ok(paths) => paths.flatten().map(Into::into).collect(),
        Err(_) => Vec::new(),
    }
}

#[derive(clap::Args)]
pub struct ProblemArg {
    /// The problem: once a full row has vanished, in 19235 each block above it falls, and in 20061
    /// the rows move down whole
    #[arg(short, long, env = "MONOMINO_PROBLEM", value_parser = problem())]
    pub problem: Problem,
}

/// Reads one of the library's values by its name, and gives `--help` a line for each that has one.
fn named<T: FromStr<Err = ParseError> + Clone + Send + Sync + 'static>(
    names: &[(&'static str, Option<&'static str>)],
) -> impl TypedValueParser<Value = T> + use<T> {
    let values = names.iter().map(|&(name, help)| PossibleValue::new(name).help(help));
    PossibleValuesParser::new(values).try_map(|name| name.parse())
}

/// Reads a problem.
pub fn problem() -> impl TypedValueParser<Value = Problem> {
    named(&[("19235", None), ("20061", None)])
}

/// Reads a style of play.
pub fn style() -> impl TypedValueParser<Value = Style> {
    named(&[
        ("uniform", Some("Each of the 40 blocks is as likely as any other")),
        ("tidy", Some("Dominoes that never pile up, and score the most possible")),
        ("mixed", Some("Streaks of each, from a few blocks to thousands long")),
    ])
}

/// Reads an engine.
pub fn engine() -> impl TypedValueParser<Value = Engine> {
    named(&[
        ("auto", Some("The fastest way")),
        ("bitboard", Some("One block after another, with each board as the bits of a number")),
        ("reference", Some("One block after another, on arrays, as the statement tells it")),
    ])
}

/// Reads a number of blocks, which is `least` or more. It may be written `2,000,000` or `2e6`.
pub fn count(least: u64) -> impl TypedValueParser<Value = u64> {
    move |text: &str| read_count(text, least)
}

/// Reads a whole number of at least `least`, such as `10000`, `10_000` or `1e4`.
pub fn read_count(text: &str, least: u64) -> Result<u64, String> {
    // Every count within the limit is exact as a float.
    let allowed = least as f64..=MAX_COUNT as f64;
    match text.replace([',', '_'], "").parse::<f64>() {
        Ok(number) if number.fract() == 0.0 && allowed.contains(&number) => Ok(number as u64),
        _ => Err(format!("give a whole number from {least} to 1e15")),
    }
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
}

#[derive(clap::Args)]
pub struct LanguageArg {
    /// The language of the messages [default: the system's on a terminal, and English elsewhere]
    #[arg(long, env = "MONOMINO_LANG")]
    lang: Option<Language>,
}

impl LanguageArg {
    /// Chooses the language, before anything is said. JSON is for scripts, so it never changes.
    pub fn apply(&self, is_json: bool) {
        let is_korean =
            || sys_locale::get_locale().is_some_and(|tag| tag.split('-').next() == Some("ko"));
        messages::set_language(match self.lang {
            _ if is_json => Language::En,
            Some(language) => language,
            None if io::stdout().is_terminal() && is_korean() => Language::Ko,
            None => Language::En,
        });
    }
}
