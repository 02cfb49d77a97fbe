//! The result of `compare`: a table with bars, Markdown, or JSON.

use anstyle::Style;
use monomino::Problem;
use serde::Serialize;

use super::Args;
use super::timing::{MIN_RUNS_TO_TELL, Timings};
use crate::judge::Verdict;
use crate::report::figures::{duration, figure, mebibytes, with_commas};
use crate::report::messages;
use crate::report::table::{Align, Table};
use crate::report::text::{json_line, markdown, one_line, wrapped};

/// The name of our own solver's row.
pub const OURS: &str = "monomino";
/// The characters in the slowest program's bar.
const BAR: f64 = 50.0;

/// A program, and how it did.
pub struct Entry {
    pub name: String,
    pub result: Result<Timings, Unranked>,
}

/// Why a program has no rank.
pub struct Unranked {
    /// Its verdict, unless it could not be run at all.
    pub verdict: Option<Verdict>,
    /// A sentence or two.
    pub reason: String,
}

/// The result of a comparison. As it stands it is the JSON, which `docs/compare.md` describes.
#[derive(Serialize)]
pub struct Ranking {
    problem: u32,
    blocks: u64,
    runs: u16,
    tests_skipped: bool,
    /// Fastest first, and failed ones last.
    results: Vec<Row>,
    /// What a reader must know before trusting the figures.
    notes: Vec<String>,
}

#[derive(Default, Serialize)]
struct Row {
    name: String,
    verdict: Option<Verdict>,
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

impl Ranking {
    /// Ranks `entries`. A program that cannot be told from the one before it shares its rank.
    pub fn new(args: &Args, problem: Problem, blocks: u64, entries: Vec<Entry>) -> Self {
        let mut ranked: Vec<(&String, &Timings)> =
            entries.iter().filter_map(|it| Some((&it.name, it.result.as_ref().ok()?))).collect();
        ranked.sort_by(|(_, a), (_, b)| a.median().total_cmp(&b.median()));
        let mut results = Vec::<Row>::new();
        for (at, &(name, timings)) in ranked.iter().enumerate() {
            let is_close =
                if at == 0 { Some(false) } else { timings.is_within_noise_of(ranked[at - 1].1) };
            results.push(Row {
                name: name.clone(),
                verdict: Some(Verdict::Accepted),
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
        let starting = Vec::from_iter(starting.map(|(name, _)| one_line(name))).join(", ");
        let is_busy = ranked.iter().any(|(_, it)| it.was_kept_waiting());
        let notes = [
            (true, messages::our_row()),
            (
                results.iter().any(|it| it.within_noise_of_previous == Some(true)),
                messages::shared_rank(),
            ),
            (
                ranked.len() > 1 && usize::from(args.runs) < MIN_RUNS_TO_TELL,
                messages::too_few_runs(),
            ),
            (is_busy, messages::busy_machine()),
            (!is_busy && !starting.is_empty(), messages::mostly_start_up(starting)),
            (args.skip_tests, messages::tests_skipped()),
        ];
        let notes =
            notes.into_iter().filter_map(|(applies, note)| applies.then_some(note)).collect();
        results.extend(entries.iter().filter_map(|Entry { name, result }| {
            let Unranked { verdict, reason } = result.as_ref().err()?;
            Some(Row {
                name: name.clone(),
                verdict: *verdict,
                reason: Some(reason.clone()),
                ..Row::default()
            })
        }));
        Self {
            problem: problem.number(),
            blocks,
            runs: args.runs,
            tests_skipped: args.skip_tests,
            results,
            notes,
        }
    }

    /// One line of JSON.
    pub fn json(&self) -> String {
        json_line(self)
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
        parts.extend(
            Some(Vec::from_iter(self.results.iter().filter_map(bar)))
                .filter(|it| it.len() > 1)
                .map(|it| it.concat()),
        );
        parts.extend(
            self.reasons()
                .map(|(name, reason)| format!("{}:\n{}", one_line(name), wrapped(reason, "  "))),
        );
        parts.push(self.notes.iter().map(|note| wrapped(note, "")).collect());
        parts.join("\n")
    }

    /// A Markdown table.
    pub fn markdown(&self) -> String {
        let reasons = self.reasons().map(|(name, reason)| messages::why_no_rank(name, reason));
        let remarks = reasons.chain(self.notes.iter().cloned()).map(|it| markdown(&it) + "\n");
        Vec::from_iter([self.caption(), self.table(false).markdown()].into_iter().chain(remarks))
            .join("\n")
    }

    fn reasons(&self) -> impl Iterator<Item = (&String, &String)> {
        self.results.iter().filter_map(|row| Some((&row.name, row.reason.as_ref()?)))
    }

    /// A program's ratio, unless it shares its rank. The gap within a rank is only noise.
    fn shown_ratio(&self, row: &Row) -> Option<f64> {
        row.ratio
            .filter(|_| self.results.iter().filter(|other| other.rank == row.rank).count() == 1)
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
            let cells = [
                row.rank.map(|rank| rank.to_string()),
                row.median_seconds.map(duration).or(row.verdict.map(|it| it.to_string())),
                row.spread_seconds
                    .zip(row.median_seconds)
                    .map(|(spread, median)| format!("{:.0}%", 100.0 * spread / median)),
                row.cpu_seconds.map(duration),
                row.peak_bytes.map(mebibytes),
                row.start_up_seconds.map(duration),
                row.seconds_per_block.map(duration),
                self.shown_ratio(row).map(figure),
            ];
            let mut cells = Vec::from(cells.map(|cell| (cell.unwrap_or("-".into()), Style::new())));
            cells.insert(names_at, (row.name.clone(), Style::new()));
            cells
        };
        Table { columns, rows: self.results.iter().map(row).collect() }
    }

    fn caption(&self) -> String {
        messages::caption(self.problem, with_commas(self.blocks), self.runs) + "\n"
    }
}
