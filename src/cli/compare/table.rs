//! The result of `compare`: a table with bars, Markdown, or JSON.

use serde_json::json;

use crate::cli::output::{self, BOLD};
use crate::model::Problem;
use crate::tools::judge::Verdict;
use crate::tools::timing::Timings;

const HEADINGS: [&str; 8] =
    ["#", "median", "+/-", "CPU", "memory", "start-up", "per block", "ratio"];
const NOISE: &str = "~ within the noise of the program above; more --runs may tell them apart";
/// The characters in the slowest program's bar.
const BAR: f64 = 50.0;

/// A program, and how it did.
pub struct Entry {
    pub name: String,
    pub result: Result<Timings, Verdict>,
}

/// The programs in order: fastest first, and failed ones last.
pub struct Ranking {
    problem: Problem,
    blocks: u64,
    runs: u16,
    ranked: Vec<(String, Timings)>,
    failed: Vec<(String, Verdict)>,
}

impl Ranking {
    /// Ranks `entries`.
    pub fn new(problem: Problem, blocks: u64, runs: u16, entries: Vec<Entry>) -> Self {
        let (mut ranked, mut failed) = (Vec::new(), Vec::new());
        for Entry { name, result } in entries {
            match result {
                Ok(timings) => ranked.push((name, timings)),
                Err(verdict) => failed.push((name, verdict)),
            }
        }
        ranked.sort_by(|(_, a): &(_, Timings), (_, b)| a.median().total_cmp(&b.median()));
        Self { problem, blocks, runs, ranked, failed }
    }

    /// One line of JSON.
    pub fn json(&self) -> String {
        let ranked = self
            .ranked
            .iter()
            .enumerate()
            .map(|(at, (name, timings))| (name, Verdict::Accepted, Some((at, timings))));
        let failed = self.failed.iter().map(|(name, verdict)| (name, *verdict, None));
        let results = ranked.chain(failed).map(|(name, verdict, place)| {
            let (at, timings) = place.unzip();
            json!({
                "name": name,
                "verdict": verdict.to_string(),
                "rank": at.map(|at| at + 1),
                "median_seconds": timings.map(Timings::median),
                "spread_seconds": timings.map(Timings::spread),
                "cpu_seconds": timings.and_then(Timings::cpu),
                "peak_bytes": timings.and_then(Timings::peak_bytes),
                "start_up_seconds": timings.map(Timings::start_up),
                "seconds_per_block": timings.and_then(|timings| timings.per_block(self.blocks)),
                "ratio": at.map(|at| self.ratio(at)),
                "within_noise_of_previous": at.map(|at| self.is_close(at)),
            })
        });
        output::json_line(&json!({
            "problem": self.problem.number(),
            "blocks": self.blocks,
            "runs": self.runs,
            "results": results.collect::<Vec<_>>(),
        }))
    }

    /// Text, with colour codes. Names come last, so that a long one breaks nothing.
    pub fn text(&self) -> String {
        let line = |[rank, median, spread, cpu, memory, start, each, ratio]: [&str; 8],
                    name: &str| {
            format!(
                "{rank:<3}{median:>8}{spread:>6}{cpu:>9}{memory:>10}{start:>10}{each:>10}{ratio:>8}  {}",
                one_line(name)
            )
        };
        let mut lines = vec![
            self.caption(),
            String::new(),
            format!("{BOLD}{}{BOLD:#}", line(HEADINGS, "program")),
        ];
        lines.extend(
            self.ranked
                .iter()
                .enumerate()
                .map(|(at, (name, _))| line(self.cells(at).each_ref().map(String::as_str), name)),
        );
        lines.extend(
            self.failed.iter().map(|(name, verdict)| {
                line(["-", verdict.names().0, "", "", "", "", "", ""], name)
            }),
        );
        lines.push(String::new());
        for (at, (name, _)) in self.ranked.iter().enumerate() {
            let bar = "#"
                .repeat((BAR * self.ratio(at) / self.ratio(self.ranked.len() - 1)).ceil() as usize);
            lines.push(format!("{:<3}{bar} {}", at + 1, one_line(name)));
        }
        lines.join("\n") + "\n" + &self.footnote()
    }

    /// A Markdown table.
    pub fn markdown(&self) -> String {
        let row = |[rank, rest @ ..]: [&str; 8], name: &str| {
            format!("| {rank} | {name} | {} |\n", rest.join(" | "))
        };
        let mut text = format!("{}\n\n{}", self.caption(), row(HEADINGS, "program"));
        text += &row(["--:"; 8], "---");
        for (at, (name, _)) in self.ranked.iter().enumerate() {
            text += &row(self.cells(at).each_ref().map(String::as_str), &escaped(name));
        }
        for (name, verdict) in &self.failed {
            text += &row(["-", verdict.names().0, "", "", "", "", "", ""], &escaped(name));
        }
        text + &self.footnote()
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
        if (0..self.ranked.len()).any(|at| self.is_close(at)) {
            format!("\n{NOISE}\n")
        } else {
            String::new()
        }
    }

    fn cells(&self, at: usize) -> [String; 8] {
        let timings = &self.ranked[at].1;
        let or_dash = |cell: Option<String>| cell.unwrap_or("-".into());
        [
            format!("{}{}", at + 1, if self.is_close(at) { "~" } else { "" }),
            duration(timings.median()),
            format!("{:.0}%", 100.0 * timings.spread() / timings.median()),
            or_dash(timings.cpu().map(duration)),
            or_dash(
                timings
                    .peak_bytes()
                    .map(|bytes| format!("{} MiB", figure(bytes as f64 / f64::from(1 << 20)))),
            ),
            duration(timings.start_up()),
            or_dash(timings.per_block(self.blocks).map(duration)),
            figure(self.ratio(at)),
        ]
    }

    fn ratio(&self, at: usize) -> f64 {
        self.ranked[at].1.median() / self.ranked[0].1.median()
    }

    fn is_close(&self, at: usize) -> bool {
        at > 0 && self.ranked[at].1.is_within_noise_of(&self.ranked[at - 1].1)
    }
}

/// About three significant digits.
fn figure(value: f64) -> String {
    let decimals = usize::from(value < 10.0) + usize::from(value < 100.0);
    format!("{value:.decimals$}")
}

fn duration(seconds: f64) -> String {
    let units = [(1.0, "s"), (1e-3, "ms"), (1e-6, "us")];
    let (size, unit) = units.into_iter().find(|&(size, _)| seconds >= size).unwrap_or((1e-9, "ns"));
    format!("{} {unit}", figure(seconds / size))
}

fn one_line(name: &str) -> String {
    output::printable(name).replace('\n', "\\n")
}

/// A name that Markdown shows as it is.
fn escaped(name: &str) -> String {
    let mut text = String::new();
    for char in one_line(name).chars() {
        match char {
            '<' => text += "&lt;",
            '>' => text += "&gt;",
            '&' => text += "&amp;",
            '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '~' | '$' | ':' | '@' => {
                text.extend(['\\', char])
            }
            _ => text.push(char),
        }
    }
    text
}

fn with_commas(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", with_commas(thousands), number % 1000),
    }
}
