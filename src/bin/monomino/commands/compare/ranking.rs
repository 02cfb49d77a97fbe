//! The result of `compare`. As it stands it is the JSON, which `docs/compare.md` describes.

use itertools::Itertools;
use monomino::Problem;
use serde::Serialize;

use super::Args;
use super::setup::Setup;
use super::timing::{MIN_RUNS_TO_TELL, Timings};
use crate::judge::Verdict;
use crate::report::messages;
use crate::report::text::one_line;

/// How the programs did.
#[derive(Serialize)]
pub struct Ranking {
    /// The problem's number.
    pub problem: u32,
    /// The blocks in the timed input.
    pub blocks: u64,
    /// The timed runs of each program.
    pub runs: u16,
    tests_skipped: bool,
    /// Fastest first, and failed ones last.
    pub results: Vec<Row>,
    /// How to repeat it.
    pub setup: Setup,
    /// What a reader must know before trusting the figures.
    pub notes: Vec<String>,
}

/// A program.
pub struct Entry {
    /// Its path or command, as given.
    pub name: String,
    /// Its compiler or interpreter, if that is known.
    pub toolchain: Option<String>,
}

/// A program, and how it did. Only a ranked one has any figures.
#[derive(Default, Serialize)]
pub struct Row {
    /// Its path or command, as given.
    pub name: String,
    /// Its compiler or interpreter, if that is known.
    pub toolchain: Option<String>,
    /// Its verdict, unless it could not be run at all.
    pub verdict: Option<Verdict>,
    /// Why it has no rank.
    pub reason: Option<String>,
    /// Its place, counted from 1.
    pub rank: Option<usize>,
    /// See [`Timings::median`].
    pub median_seconds: Option<f64>,
    /// See [`Timings::spread`].
    pub spread_seconds: Option<f64>,
    /// See [`Timings::cpu`].
    pub cpu_seconds: Option<f64>,
    /// See [`Timings::peak_bytes`].
    pub peak_bytes: Option<u64>,
    /// See [`Timings::start_up`].
    pub start_up_seconds: Option<f64>,
    /// See [`Timings::per_block`].
    pub seconds_per_block: Option<f64>,
    /// Its median over the fastest.
    pub ratio: Option<f64>,
    within_noise_of_previous: Option<bool>,
    /// Whether chance could explain its ratio. That is false of the fastest itself.
    pub within_noise_of_fastest: Option<bool>,
}

impl Row {
    /// One with no rank.
    pub fn unranked(entry: Entry, verdict: Option<Verdict>, reason: Option<String>) -> Self {
        let Entry { name, toolchain } = entry;
        Self {
            name,
            toolchain,
            verdict,
            reason: Some(reason.unwrap_or_default()),
            ..Self::default()
        }
    }
}

impl Ranking {
    /// Ranks the `timed` programs, and puts the `failed` ones after them.
    pub fn new(
        args: &Args,
        problem: Problem,
        blocks: u64,
        mut timed: Vec<(Entry, Timings)>,
        failed: Vec<Row>,
    ) -> Self {
        timed.sort_by(|(_, one), (_, other)| one.median().total_cmp(&other.median()));
        let (entries, timings): (Vec<Entry>, Vec<Timings>) = timed.into_iter().unzip();
        let mut results = ranked(entries, &timings, blocks);
        let notes = notes(args, &results, &timings);
        results.extend(failed);
        Self {
            problem: problem.number(),
            blocks,
            runs: args.runs,
            tests_skipped: args.skip_tests,
            results,
            setup: Setup::new(args),
            notes,
        }
    }
}

/// The rows of programs that come fastest first. One that cannot be told from the one before it
/// shares its rank.
fn ranked(entries: Vec<Entry>, all: &[Timings], blocks: u64) -> Vec<Row> {
    let mut rows = Vec::new();
    let mut rank = 1;
    for (at, (entry, timings)) in entries.into_iter().zip(all).enumerate() {
        let mut is_like_previous = Some(false);
        let mut is_like_fastest = Some(false);
        if at > 0 {
            is_like_previous = timings.is_within_noise_of(&all[at - 1]);
            is_like_fastest = timings.is_within_noise_of(&all[0]);
        }
        if is_like_previous == Some(false) {
            rank = at + 1;
        }
        rows.push(Row {
            name: entry.name,
            toolchain: entry.toolchain,
            verdict: Some(Verdict::AC),
            reason: None,
            rank: Some(rank),
            median_seconds: Some(timings.median()),
            spread_seconds: Some(timings.spread()),
            cpu_seconds: timings.cpu(),
            peak_bytes: timings.peak_bytes(),
            start_up_seconds: Some(timings.start_up()),
            seconds_per_block: timings.per_block(blocks),
            ratio: Some(timings.median() / all[0].median()),
            within_noise_of_previous: is_like_previous,
            within_noise_of_fastest: is_like_fastest,
        });
    }
    rows
}

fn notes(args: &Args, rows: &[Row], all: &[Timings]) -> Vec<String> {
    let mut notes = vec![messages::our_row()];
    if rows.iter().any(|row| row.within_noise_of_previous == Some(true)) {
        notes.push(messages::shared_rank());
    }
    if rows.len() > 1 && usize::from(args.runs) < MIN_RUNS_TO_TELL {
        notes.push(messages::too_few_runs());
    }
    let starting = rows.iter().zip(all).filter(|(_, timings)| timings.is_mostly_start_up());
    let starting = starting.map(|(row, _)| one_line(&row.name)).join(", ");
    if all.iter().any(Timings::was_kept_waiting) {
        notes.push(messages::busy_machine());
    } else if !starting.is_empty() {
        notes.push(messages::mostly_start_up(starting));
    }
    if args.skip_tests {
        notes.push(messages::tests_skipped());
    }
    notes
}
