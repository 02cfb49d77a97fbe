//! The result of `compare`. As it stands it is the JSON, which `docs/compare.md` describes.

use std::fs;

use itertools::Itertools;
use monomino::Problem;
use monomino::internal::default_threads_for;
use serde::Serialize;

use super::Args;
use super::setup::Setup;
use super::timing::{MIN_RUNS_TO_TELL, Timings, Workload};
use crate::judge::Verdict;
use crate::report::messages;
use crate::report::text::one_line;

/// The name of the row of our own solver.
pub const OUR_NAME: &str = "monomino";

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
#[derive(Clone)]
pub struct Entry {
    /// Tells it from the others, even from one of the same name.
    pub id: usize,
    /// Its path or command, as given.
    pub name: String,
    /// Its compiler or interpreter, if that is known.
    pub toolchain: Option<String>,
}

/// A program, and how it did. Only a ranked one has any figures.
#[derive(Clone, Default, Serialize)]
pub struct Row {
    /// See [`Entry::id`].
    #[serde(skip)]
    pub id: usize,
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
    /// See [`Timings::quartiles`].
    #[serde(skip)]
    pub quartiles: Option<[f64; 2]>,
    /// See [`Timings::samples`].
    samples_seconds: Vec<f64>,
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
        let Entry { id, name, toolchain } = entry;
        Self {
            id,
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
        workload: &Workload,
        mut timed: Vec<(Entry, Timings)>,
        failed: Vec<Row>,
    ) -> Self {
        let blocks = workload.blocks;
        timed.sort_by(|(_, one), (_, other)| one.median().total_cmp(&other.median()));
        let (entries, timings): (Vec<Entry>, Vec<Timings>) = timed.into_iter().unzip();
        let mut results = ranked(entries, &timings, blocks);
        let notes = notes(args, workload, &results, &timings);
        results.extend(failed);
        Self {
            problem: problem.number(),
            blocks,
            runs: args.runs,
            tests_skipped: args.skip_tests,
            results,
            setup: Setup::new(args, blocks),
            notes,
        }
    }
}

/// One program, at each of several sizes.
pub struct Series<'a> {
    /// Its row in each ranking, from the smallest input up. It has no rank from where it failed.
    pub rows: Vec<&'a Row>,
}

impl<'a> Series<'a> {
    /// Every program. Those that got furthest come first, and among them the fastest there.
    pub fn all(rankings: &'a [Ranking]) -> Vec<Self> {
        let largest_first = rankings.iter().rev().flat_map(|ranking| &ranking.results);
        let ranked = largest_first.clone().filter(|row| row.rank.is_some());
        let ids = ranked.chain(largest_first).map(|row| row.id).unique();
        let rows_of = |id: usize| {
            rankings.iter().flat_map(|ranking| &ranking.results).filter(move |row| row.id == id)
        };
        ids.map(|id| Self { rows: rows_of(id).collect() }).collect()
    }

    /// Its path or command, as given.
    pub fn name(&self) -> &'a str {
        &self.rows[0].name
    }

    /// The place of the first size at which it has no rank.
    pub fn stop(&self) -> Option<usize> {
        self.rows.iter().position(|row| row.rank.is_none())
    }
}

/// The rows of programs that come fastest first. A program shares a rank only if it cannot be told
/// from any that has it. Comparing just neighbours would chain ties from the fastest to the slowest.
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
        let tied = &all[rank - 1..at];
        if tied.iter().any(|other| timings.is_within_noise_of(other) == Some(false)) {
            rank = at + 1;
        }
        rows.push(Row {
            id: entry.id,
            name: entry.name,
            toolchain: entry.toolchain,
            verdict: Some(Verdict::AC),
            reason: None,
            rank: Some(rank),
            median_seconds: Some(timings.median()),
            spread_seconds: Some(timings.spread()),
            quartiles: Some(timings.quartiles()),
            samples_seconds: timings.samples(),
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

fn notes(args: &Args, workload: &Workload, rows: &[Row], all: &[Timings]) -> Vec<String> {
    let bytes = fs::metadata(&workload.path).map_or(0, |file| file.len());
    let mut notes = vec![messages::our_row()];
    if let threads @ 2.. = default_threads_for(bytes) {
        notes.push(messages::our_threads(threads, messages::blocks(workload.blocks)));
    }
    if rows.len() > 1 && usize::from(args.runs) < MIN_RUNS_TO_TELL {
        notes.push(messages::too_few_runs());
    } else if rows.windows(2).any(|pair| pair[0].rank == pair[1].rank) {
        notes.push(messages::shared_rank());
    }
    // Our own row is mostly start-up at sizes that are ample for the programs being compared.
    let compared = rows.iter().zip(all).filter(|(row, _)| rows.len() == 1 || row.name != OUR_NAME);
    let starting = compared.filter(|(_, timings)| timings.is_mostly_start_up());
    let starting = starting.map(|(row, _)| one_line(&row.name)).join(", ");
    if all.iter().any(Timings::was_kept_waiting) {
        notes.push(messages::busy_machine());
    } else if !starting.is_empty() {
        notes.push(messages::mostly_start_up(starting, larger_size(workload.blocks)));
    }
    if args.skip_tests {
        notes.push(messages::tests_skipped());
    }
    notes
}

/// A size to advise where start-up is most of the time: a power of ten that is at least ten times
/// `blocks`, and at least a million, on which a typical solution takes a tenth of a second.
fn larger_size(blocks: u64) -> String {
    format!("1e{}", ((blocks.max(2) - 1).ilog10() + 2).max(6))
}

#[cfg(test)]
mod tests {
    use super::super::timing::tests::timings;
    use super::*;

    #[test]
    fn ties_do_not_chain() {
        // Each overlaps its neighbours, and is wholly apart from the others.
        let all = [10, 14, 18, 22].map(|least| timings(&Vec::from_iter(least..least + 8), &[1]));
        let entries =
            all.iter().map(|_| Entry { id: 0, name: String::new(), toolchain: None }).collect();
        let rows = ranked(entries, &all, 1);
        assert!(rows[1..].iter().all(|row| row.within_noise_of_previous == Some(true)));
        assert_eq!(rows.iter().flat_map(|row| row.rank).collect_vec(), [1, 1, 3, 3]);
    }

    #[test]
    fn the_size_that_is_advised_is_larger() {
        let sizes = [1, 10_000, 1_000_000, 2_000_000].map(larger_size);
        assert_eq!(sizes, ["1e6", "1e6", "1e7", "1e8"]);
    }
}
