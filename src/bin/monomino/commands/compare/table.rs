//! A [`Ranking`] as a table with bars, or as Markdown.

use super::ranking::{Ranking, Row};
use crate::report::figures::{duration, figure, mebibytes, with_commas};
use crate::report::messages;
use crate::report::table::{Align, Table};
use crate::report::text::{self, one_line, wrapped};

/// The characters in the slowest program's bar.
const BAR: f64 = 50.0;

/// Text, with colour codes. Names come last, so that a long one breaks nothing.
pub fn text(ranking: &Ranking) -> String {
    let mut parts = vec![caption(ranking), table(ranking, true).text()];
    let slowest = ranking.results.iter().filter_map(|row| row.ratio).fold(1.0, f64::max);
    let bar = |row: &Row| {
        let bar = "#".repeat((BAR * row.ratio? / slowest).ceil() as usize);
        Some(format!("{:<3}{bar} {}\n", row.rank?, one_line(&row.name)))
    };
    // Unless some programs can be told apart, the bars would show only noise.
    if ranking.results.iter().any(|row| row.rank > Some(1)) {
        parts.push(ranking.results.iter().filter_map(bar).collect());
    }
    for (name, reason) in reasons(ranking) {
        parts.push(format!("{}:\n{}", one_line(name), wrapped(reason, "  ")));
    }
    parts.push(ranking.notes.iter().map(|note| wrapped(note, "")).collect());
    parts.push(setup(ranking).join("\n") + "\n");
    parts.join("\n")
}

/// A Markdown table, with its remarks below it.
pub fn markdown(ranking: &Ranking) -> String {
    let mut parts = vec![caption(ranking), table(ranking, false).markdown()];
    let reasons = reasons(ranking).map(|(name, reason)| messages::why_no_rank(name, reason));
    for remark in reasons.chain(ranking.notes.iter().cloned()) {
        parts.push(text::markdown(&remark) + "\n");
    }
    parts.push(setup(ranking).iter().map(|line| format!("- {}\n", text::markdown(line))).collect());
    parts.join("\n")
}

fn caption(ranking: &Ranking) -> String {
    messages::caption(ranking.problem, with_commas(ranking.blocks), ranking.runs) + "\n"
}

/// The lines that say how to repeat it.
fn setup(ranking: &Ranking) -> Vec<String> {
    let mut lines = Vec::from(ranking.setup.lines());
    for row in &ranking.results {
        if let Some(toolchain) = &row.toolchain {
            lines.push(one_line(&format!("{}: {toolchain}", row.name)));
        }
    }
    lines
}

fn reasons(ranking: &Ranking) -> impl Iterator<Item = (&String, &String)> {
    ranking.results.iter().filter_map(|row| Some((&row.name, row.reason.as_ref()?)))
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
        let spread = row.spread_seconds.zip(row.median_seconds);
        let cells = [
            row.rank.map(|rank| rank.to_string()),
            row.median_seconds.map(duration).or(row.verdict.map(|verdict| verdict.to_string())),
            spread.map(|(spread, median)| format!("{:.0}%", 100.0 * spread / median)),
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
