//! The result of `compare`: a table with bars, Markdown, or JSON.

use itertools::Itertools;
use monomino::Problem;
use serde::Serialize;

use super::Args;
use super::timing::{MIN_RUNS_TO_TELL, Timings};
use crate::judge::Verdict;
use crate::report::figures::{duration, figure, mebibytes, with_commas};
use crate::report::messages;
use crate::report::table::{Align, Table};
use crate::report::text::{markdown, one_line, wrapped};

/// The name of our own solver's row.
pub const OURS: &str = "monomino";
/// The characters in the slowest program's bar.
const BAR: f64 = 50.0;

/// The result of a comparison. As it stands it is the JSON, which `docs/compare.md` describes.
#[derive(Serialize)]
pub struct Ranking {
    problem: u32,
    blocks: u64,
    runs: u16,
    tests_skipped: bool,
    /// Fastest first, and failed ones last.
    pub results: Vec<Row>,
    /// What a reader must know before trusting the figures.
    notes: Vec<String>,
}

/// A program, and how it did.
#[derive(Default, Serialize)]
pub struct Row {
    name: String,
    /// Its verdict, unless it could not be run at all.
    pub verdict: Option<Verdict>,
    reason: Option<String>,
    rank: Option<usize>,
    median_seconds: Option<f64>,
    spread_seconds: Option<f64>,
    cpu_seconds: Option<f64>,
    peak_bytes: Option<u64>,
    start_up_seconds: Option<f64>,
    seconds_per_block: Option<f64>,
    ratio: Option<f64>,
    within_noise_of_previous: Option<bool>,
}

impl Row {
    /// One with no rank.
    pub fn unranked(name: String, verdict: Option<Verdict>, reason: Option<String>) -> Self {
        Self { name, verdict, reason: Some(reason.unwrap_or_default()), ..Self::default() }
    }
}

impl Ranking {
    /// Ranks the `timed` programs. One that cannot be told from the one before it shares its rank.
    pub fn new(args: &Args, problem: Problem, blocks: u64, timed: &[(String, Timings)]) -> Self {
        let ranked =
            timed.iter().sorted_by(|a, b| a.1.median().total_cmp(&b.1.median())).collect_vec();
        let mut results = Vec::<Row>::new();
        for (at, (name, timings)) in ranked.iter().enumerate() {
            let is_close =
                if at == 0 { Some(false) } else { timings.is_within_noise_of(&ranked[at - 1].1) };
            results.push(Row {
                name: name.clone(),
                verdict: Some(Verdict::AC),
                reason: None,
                rank: if is_close == Some(false) { Some(at + 1) } else { results[at - 1].rank },
                median_seconds: Some(timings.median()),
                spread_seconds: Some(timings.spread()),
                cpu_seconds: timings.cpu(),
                peak_bytes: timings.peak_bytes(),
                start_up_seconds: Some(timings.start_up()),
                seconds_per_block: timings.per_block(blocks),
                ratio: Some(timings.median() / ranked[0].1.median()),
                within_noise_of_previous: is_close,
            });
        }
        let starting = ranked.iter().filter(|(_, it)| 2.0 * it.start_up() > it.median());
        let starting = starting.map(|(name, _)| one_line(name)).join(", ");
        let is_busy = ranked.iter().any(|(_, it)| it.was_kept_waiting());
        let has_tie = results.iter().any(|it| it.within_noise_of_previous == Some(true));
        let Args { runs, skip_tests: tests_skipped, .. } = *args;
        let notes = [
            (true, messages::our_row()),
            (has_tie, messages::shared_rank()),
            (ranked.len() > 1 && usize::from(runs) < MIN_RUNS_TO_TELL, messages::too_few_runs()),
            (is_busy, messages::busy_machine()),
            (!is_busy && !starting.is_empty(), messages::mostly_start_up(starting)),
            (tests_skipped, messages::tests_skipped()),
        ];
        let notes = notes.into_iter().filter_map(|(holds, note)| holds.then_some(note)).collect();

        Self { problem: problem.number(), blocks, runs, tests_skipped, results, notes }
    }

    /// Text, with colour codes. Names come last, so that a long one breaks nothing.
    pub fn text(&self) -> String {
        let mut parts = vec![self.caption(), self.table(true).text()];
        let slowest = self.results.iter().filter_map(|it| it.ratio).fold(1.0, f64::max);
        let bar = |row: &Row| {
            let bar = "#".repeat((BAR * self.shown_ratio(row)? / slowest).ceil() as usize);
            Some(format!("{:<3}{bar} {}\n", row.rank?, one_line(&row.name)))
        };
        // One bar alone would compare nothing.
        let bars = self.results.iter().filter_map(bar).collect_vec();
        parts.extend((bars.len() > 1).then(|| bars.concat()));
        parts
            .extend(self.reasons().map(|(name, why)| one_line(name) + ":\n" + &wrapped(why, "  ")));
        parts.push(self.notes.iter().map(|note| wrapped(note, "")).collect());
        parts.join("\n")
    }

    /// A Markdown table.
    pub fn markdown(&self) -> String {
        let reasons = self.reasons().map(|(name, reason)| messages::why_no_rank(name, reason));
        let remarks = reasons.chain(self.notes.iter().cloned()).map(|it| markdown(&it) + "\n");
        [self.caption(), self.table(false).markdown()].into_iter().chain(remarks).join("\n")
    }

    fn reasons(&self) -> impl Iterator<Item = (&String, &String)> {
        self.results.iter().filter_map(|row| Some((&row.name, row.reason.as_ref()?)))
    }

    /// A program's ratio, unless it shares its rank. The gap within a rank is only noise.
    fn shown_ratio(&self, row: &Row) -> Option<f64> {
        row.ratio.filter(|_| self.results.iter().filter(|it| it.rank == row.rank).count() == 1)
    }

    fn table(&self, has_names_last: bool) -> Table {
        let figures = [
            messages::median_column(),
            "+/-".into(),
            "CPU".into(),
            messages::memory_column(),
            messages::start_up_column(),
            messages::per_block_column(),
            messages::ratio_column(),
        ];
        let names_at = if has_names_last { 1 + figures.len() } else { 1 };
        let mut columns = vec![("#".into(), Align::Left)];
        columns.extend(figures.map(|heading| (heading, Align::Right)));
        columns.insert(names_at, (messages::program_column(), Align::Left));
        let row = |row: &Row| {
            let spread = row.spread_seconds.zip(row.median_seconds);
            let cells = [
                row.rank.map(|rank| rank.to_string()),
                row.median_seconds.map(duration).or(row.verdict.map(|it| it.to_string())),
                spread.map(|(spread, median)| format!("{:.0}%", 100.0 * spread / median)),
                row.cpu_seconds.map(duration),
                row.peak_bytes.map(mebibytes),
                row.start_up_seconds.map(duration),
                row.seconds_per_block.map(duration),
                self.shown_ratio(row).map(figure),
            ];
            let mut cells = Vec::from(cells.map(|cell| cell.unwrap_or("-".into())));
            cells.insert(names_at, one_line(&row.name));
            cells
        };
        Table { columns, rows: self.results.iter().map(row).collect() }
    }

    fn caption(&self) -> String {
        messages::caption(self.problem, with_commas(self.blocks), self.runs) + "\n"
    }
}
