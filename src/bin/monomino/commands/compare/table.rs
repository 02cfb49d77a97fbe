//! The result of `compare`: a table with bars, Markdown, or JSON.

use anstyle::Style;
use monomino::Problem;
use serde_json::json;

use super::Args;
use super::timing::{MIN_RUNS_TO_TELL, Timings};
use crate::commands::output::{self, markdown, one_line, wrapped};
use crate::judge::Verdict;
use crate::report::figures::{duration, figure, mebibytes, with_commas};
use crate::report::table::{Align, Table};

const FIGURES: [&str; 7] = ["median", "+/-", "CPU", "memory", "start-up", "per block", "ratio"];
const NOISE: &str = "~ within the noise of the program above; more --runs may tell them apart";
const TOO_FEW: &str = "Too few runs to tell a real gap from noise: give --runs 6 or more.";
const SKIPPED: &str = "The tests were skipped, so a ranked program may still be wrong.";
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

/// The programs in order: fastest first, and failed ones last.
pub struct Ranking {
    problem: Problem,
    blocks: u64,
    runs: u16,
    skipped_tests: bool,
    ranked: Vec<(String, Timings)>,
    failed: Vec<(String, Unranked)>,
}

impl Ranking {
    /// Ranks `entries`.
    pub fn new(args: &Args, problem: Problem, blocks: u64, entries: Vec<Entry>) -> Self {
        let (mut ranked, mut failed) = (Vec::new(), Vec::new());
        for Entry { name, result } in entries {
            match result {
                Ok(timings) => ranked.push((name, timings)),
                Err(unranked) => failed.push((name, unranked)),
            }
        }
        ranked.sort_by(|(_, a): &(_, Timings), (_, b)| a.median().total_cmp(&b.median()));
        let (runs, skipped_tests) = (args.runs, args.skip_tests);
        Self { problem, blocks, runs, skipped_tests, ranked, failed }
    }

    /// One line of JSON.
    pub fn json(&self) -> String {
        let ranked = self.ranked.iter().enumerate().map(|(at, (name, timings))| {
            (name, Some(Verdict::Accepted), None, Some((at, timings)))
        });
        let failed =
            self.failed.iter().map(|(name, why)| (name, why.verdict, Some(&why.reason), None));
        let results = ranked.chain(failed).map(|(name, verdict, reason, place)| {
            let (at, timings) = place.unzip();
            json!({
                "name": name,
                "verdict": verdict.map(|verdict| verdict.to_string()),
                "reason": reason,
                "rank": at.map(|at| at + 1),
                "median_seconds": timings.map(Timings::median),
                "spread_seconds": timings.map(Timings::spread),
                "cpu_seconds": timings.and_then(Timings::cpu),
                "peak_bytes": timings.and_then(Timings::peak_bytes),
                "start_up_seconds": timings.map(Timings::start_up),
                "seconds_per_block": timings.and_then(|timings| timings.per_block(self.blocks)),
                "ratio": at.map(|at| self.ratio(at)),
                "within_noise_of_previous": at.filter(|&at| at == 0 || !self.has_too_few_runs()).map(|at| self.is_close(at)),
            })
        });
        output::json_line(&json!({
            "problem": self.problem.number(),
            "blocks": self.blocks,
            "runs": self.runs,

            "tests_skipped": self.skipped_tests,
            "results": results.collect::<Vec<_>>(),
        }))
    }

    /// Text, with colour codes. Names come last, so that a long one breaks nothing.
    pub fn text(&self) -> String {
        let mut lines = vec![self.caption(), String::new(), self.table(1 + FIGURES.len()).text()];
        for (at, (name, _)) in self.ranked.iter().enumerate() {
            let bar = "#"
                .repeat((BAR * self.ratio(at) / self.ratio(self.ranked.len() - 1)).ceil() as usize);
            lines.push(format!("{:<3}{bar} {}", at + 1, one_line(name)));
        }
        let reason = |(name, why): &(String, Unranked)| {
            format!("\n{}:\n{}", one_line(name), wrapped(&why.reason, "  "))
        };
        lines.join("\n")
            + "\n"
            + &self.failed.iter().map(reason).collect::<String>()
            + &self.footnote()
    }

    /// A Markdown table.
    pub fn markdown(&self) -> String {
        let mut text = format!("{}\n\n{}", self.caption(), self.table(1).markdown());
        for (name, why) in &self.failed {
            text +=
                &format!("\n{}\n", markdown(&format!("Why {name} has no rank: {}", why.reason)));
        }
        text + &self.footnote()
    }

    /// The rank and the figures of each program, with its name in the column `names_at`.
    fn table(&self, names_at: usize) -> Table {
        let mut columns = vec![("#".into(), Align::Left)];
        columns.extend(FIGURES.map(|heading| (heading.into(), Align::Right)));
        columns.insert(names_at, ("program".into(), Align::Left));
        let ranked =
            self.ranked.iter().enumerate().map(|(at, (name, _))| (name, self.cells(at).into()));
        let failed = self.failed.iter().map(|(name, why)| {
            let mut cells = vec![String::from("-"), why.verdict.map_or("-", Verdict::code).into()];
            cells.resize(1 + FIGURES.len(), String::new());
            (name, cells)
        });
        let row = |(name, mut cells): (&String, Vec<String>)| {
            cells.insert(names_at, name.clone());
            cells.into_iter().map(|cell| (cell, Style::new())).collect()
        };
        Table { columns, rows: ranked.chain(failed).map(row).collect() }
    }

    fn caption(&self) -> String {
        format!(
            "Problem {}; blocks: {}; runs of each: {}",
            self.problem.number(),
            with_commas(self.blocks),
            self.runs
        )
    }

    fn footnote(&self) -> String {
        let is_noisy = (0..self.ranked.len()).any(|at| self.is_close(at));
        let notes =
            [(is_noisy, NOISE), (self.has_too_few_runs(), TOO_FEW), (self.skipped_tests, SKIPPED)];
        notes
            .iter()
            .filter(|(applies, _)| *applies)
            .map(|(_, note)| format!("\n{note}\n"))
            .collect()
    }

    fn cells(&self, at: usize) -> [String; 8] {
        let timings = &self.ranked[at].1;
        let or_dash = |cell: Option<String>| cell.unwrap_or("-".into());
        [
            format!("{}{}", at + 1, if self.is_close(at) { "~" } else { "" }),
            duration(timings.median()),
            format!("{:.0}%", 100.0 * timings.spread() / timings.median()),
            or_dash(timings.cpu().map(duration)),
            or_dash(timings.peak_bytes().map(mebibytes)),
            duration(timings.start_up()),
            or_dash(timings.per_block(self.blocks).map(duration)),
            figure(self.ratio(at)),
        ]
    }

    fn ratio(&self, at: usize) -> f64 {
        self.ranked[at].1.median() / self.ranked[0].1.median()
    }

    fn is_close(&self, at: usize) -> bool {
        at > 0 && self.ranked[at].1.is_within_noise_of(&self.ranked[at - 1].1) == Some(true)
    }

    fn has_too_few_runs(&self) -> bool {
        self.ranked.len() > 1 && usize::from(self.runs) < MIN_RUNS_TO_TELL
    }
}
