//! Several [`Report`]s: a row for each, and the totals.

use anstyle::Style;

use super::figures::{duration, mebibytes};
use super::table::{Align, Table};
use super::text::{BAD, GOOD};
use super::{Report, messages, page};
use crate::judge::Verdict;

/// Text, with colour codes. Time and memory have no columns here, so that a reason has room.
pub fn text(reports: &[Report]) -> String {
    let row = |report: &Report| {
        let [name, verdict, slowest, memory, problem, reason] = cells(report);
        let style = if report.verdict == Some(Verdict::Accepted) { GOOD } else { BAD };
        let reason = if reason.is_empty() { format!("{slowest}, {memory}") } else { reason };
        vec![
            (name, Style::new()),
            (verdict, style),
            (problem, Style::new()),
            (reason, Style::new()),
        ]
    };
    let columns = columns().into_iter().filter(|(_, align)| *align == Align::Left).collect();
    format!(
        "{}\n{}",
        Table { columns, rows: reports.iter().map(row).collect() }.text(),
        totals(reports)
    )
}

/// A Markdown table, and below it each failure in full.
pub fn markdown(reports: &[Report]) -> String {
    let rows = reports.iter().map(|it| cells(it).map(|cell| (cell, Style::new())).into()).collect();
    let failures: String =
        reports.iter().filter_map(|it| page::as_markdown(it, short_name(it))).collect();
    format!(
        "{}\n{}{failures}",
        Table { columns: columns().into(), rows }.markdown(),
        totals(reports)
    )
}

fn columns() -> [(String, Align); 6] {
    [
        (messages::program_column(), Align::Left),
        (messages::verdict_column(), Align::Left),
        (messages::slowest_column(), Align::Right),
        (messages::memory_column(), Align::Right),
        (messages::problem_column(), Align::Left),
        (messages::reason_column(), Align::Left),
    ]
}

fn cells(report: &Report) -> [String; 6] {
    let figures = [
        report.verdict.map(|it| it.to_string()),
        report.slowest_seconds.map(duration),
        report.peak_bytes.map(mebibytes),
    ];
    let [verdict, slowest, memory] = figures.map(|cell| cell.unwrap_or("-".into()));
    [
        short_name(report).into(),
        verdict,
        slowest,
        memory,
        report.problem.to_string(),
        report.summary.clone().unwrap_or_default(),
    ]
}

/// Its name, less the `./` that `check .` puts before every path.
fn short_name(report: &Report) -> &str {
    ["./", ".\\"].iter().find_map(|here| report.name.strip_prefix(here)).unwrap_or(&report.name)
}

fn totals(reports: &[Report]) -> String {
    let mut verdicts: Vec<Option<Verdict>> = reports.iter().map(|report| report.verdict).collect();
    verdicts.sort_by_key(|verdict| verdict.map_or(u8::MAX, |verdict| verdict as u8));
    let total = |alike: &[Option<Verdict>]| {
        messages::total(
            alike.len(),
            alike[0].map_or_else(messages::not_run_total, |it| it.to_string()),
        )
    };
    let totals: Vec<String> = verdicts.chunk_by(PartialEq::eq).map(total).collect();
    format!("{}: {}\n", messages::programs(reports.len()), totals.join(", "))
}
