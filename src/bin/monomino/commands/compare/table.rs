//! A [`Ranking`] as a table with bars, or several as a table with a column for each size.

use itertools::Itertools;

use super::ranking::{Ranking, Row, Series};
use super::setup::Setup;
use crate::report::figures::{duration, figure, mebibytes, with_commas};
use crate::report::messages;
use crate::report::table::{Align, Table};
use crate::report::text::{self, one_line, wrapped};

/// The characters in the slowest program's bar.
const BAR: f64 = 50.0;

/// Text, with colour codes.
pub fn text(rankings: &[Ranking], setup: &Setup) -> String {
    let mut parts = vec![caption(rankings) + "\n"];
    match rankings {
        // Names come last, so that a long one breaks nothing.
        [one] => parts.extend([table(one, true).text()].into_iter().chain(bars(one))),
        _ => parts.push(table_of_sizes(rankings).text()),
    }
    for (name, reason) in reasons(rankings) {
        parts.push(format!("{}:\n{}", one_line(name), wrapped(reason, "  ")));
    }
    parts.push(notes(rankings).iter().map(|note| wrapped(note, "")).collect());
    parts.push(how_to_repeat(rankings, setup).join("\n") + "\n");
    parts.join("\n")
}

/// A Markdown table, with its remarks below it.
pub fn markdown(rankings: &[Ranking], setup: &Setup) -> String {
    let table = if let [one] = rankings { table(one, false) } else { table_of_sizes(rankings) };
    let mut parts = vec![caption(rankings) + "\n", table.markdown()];
    let reasons = reasons(rankings).map(|(name, reason)| format!("{name}: {reason}"));
    for remark in reasons.chain(notes(rankings)) {
        parts.push(text::markdown(&remark) + "\n");
    }
    let item = |line: &String| format!("- {}\n", text::markdown(line));
    parts.push(how_to_repeat(rankings, setup).iter().map(item).collect());
    parts.join("\n")
}

/// What was timed.
pub fn caption(rankings: &[Ranking]) -> String {
    let Ranking { problem, blocks, runs, .. } = rankings[0];
    match rankings.len() {
        1 => messages::caption(problem, with_commas(blocks), runs),
        _ => messages::caption_of_sizes(problem, runs),
    }
}

/// A bar for each program. Unless some can be told apart, there are none, as they would show only noise.
fn bars(ranking: &Ranking) -> Option<String> {
    let slowest = ranking.results.iter().filter_map(|row| row.ratio).fold(1.0, f64::max);
    let bar = |row: &Row| {
        let bar = "#".repeat((BAR * row.ratio? / slowest).ceil() as usize);
        Some(format!("{:<3}{bar} {}\n", row.rank?, one_line(&row.name)))
    };
    let has_gap = ranking.results.iter().any(|row| row.rank > Some(1));
    has_gap.then(|| ranking.results.iter().filter_map(bar).collect())
}

fn how_to_repeat(rankings: &[Ranking], setup: &Setup) -> Vec<String> {
    let mut lines = Vec::from(setup.lines());
    for series in Series::all(rankings) {
        if let Some(toolchain) = &series.rows[0].toolchain {
            lines.push(one_line(&format!("{}: {toolchain}", series.name())));
        }
    }
    lines
}

fn reasons(rankings: &[Ranking]) -> impl Iterator<Item = (&str, &String)> {
    let all = Series::all(rankings).into_iter();
    all.filter_map(|series| Some((series.name(), series.rows[series.stop()?].reason.as_ref()?)))
}

/// Those of the largest size, and a warning that holds for any. Several sizes show no ranks.
fn notes(rankings: &[Ranking]) -> Vec<String> {
    let Some((largest, smaller)) = rankings.split_last() else { return Vec::new() };
    let is_shown = |note: &&String| smaller.is_empty() || **note != messages::shared_rank();
    let others = smaller.iter().flat_map(|ranking| &ranking.notes);
    let warnings = others.filter(|&note| *note == messages::busy_machine());
    largest.notes.iter().filter(is_shown).chain(warnings).unique().cloned().collect()
}

/// A row's spread, as a share of its median.
fn spread(row: &Row) -> Option<String> {
    Some(format!("{:.0}%", 100.0 * row.spread_seconds? / row.median_seconds?))
}

fn table_of_sizes(rankings: &[Ranking]) -> Table {
    let mut columns = vec![(messages::program_column(), Align::Left)];
    for ranking in rankings {
        columns
            .extend([with_commas(ranking.blocks), "+/-".into()].map(|text| (text, Align::Right)));
    }
    let cells = |series: &Series| {
        let mut cells = vec![one_line(series.name())];
        for (at, row) in series.rows.iter().enumerate() {
            let verdict = row.verdict.filter(|_| series.stop() == Some(at));
            let median = row.median_seconds.map(duration).or(verdict.map(|code| code.to_string()));
            cells.extend([median.unwrap_or("-".into()), spread(row).unwrap_or_default()]);
        }
        cells
    };
    Table { columns, rows: Series::all(rankings).iter().map(cells).collect() }
}

/// A program's ratio, unless it may be only noise. The fastest has its 1 if it is alone, or if
/// another has a ratio.
fn shown_ratio(ranking: &Ranking, row: &Row) -> Option<f64> {
    let is_told_apart = |row: &Row| row.within_noise_of_fastest == Some(false);
    let mut others = ranking.results.iter().skip(1).filter(|row| row.rank.is_some()).peekable();
    let any_means_something = others.peek().is_none() || others.any(is_told_apart);
    row.ratio.filter(|_| any_means_something && is_told_apart(row))
}

fn table(ranking: &Ranking, has_names_last: bool) -> Table {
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
    let cells = |row: &Row| {
        let cells = [
            row.rank.map(|rank| rank.to_string()),
            row.median_seconds.map(duration).or(row.verdict.map(|verdict| verdict.to_string())),
            spread(row),
            row.cpu_seconds.map(duration),
            row.peak_bytes.map(mebibytes),
            row.start_up_seconds.map(duration),
            row.seconds_per_block.map(duration),
            shown_ratio(ranking, row).map(figure),
        ];
        let mut cells = Vec::from(cells.map(|cell| cell.unwrap_or("-".into())));
        cells.insert(names_at, one_line(&row.name));
        cells
    };
    Table { columns, rows: ranking.results.iter().map(cells).collect() }
}
