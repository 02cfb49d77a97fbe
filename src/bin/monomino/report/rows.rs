//! Several [`Report`]s: a row for each, and the totals.

use super::figures::{duration, mebibytes};
use super::table::{Align, Table};
use super::text::{BAD, GOOD, one_line};
use super::{Report, messages, page};
use crate::judge::Verdict;

/// Text, with colour codes. Time and memory have no columns here, so that a reason has room.
pub fn text(reports: &[Report]) -> String {
    let row = |report: &Report| {
        let [name, verdict, slowest, memory, problem, reason] = cells(report);
        let reason = if reason.is_empty() { format!("{slowest}, {memory}") } else { reason };
        vec![name, verdict, problem, reason]
    };
    let columns = columns().into_iter().filter(|(_, align)| *align == Align::Left).collect();
    Table { columns, rows: reports.iter().map(row).collect() }.text() + &totals(reports)
}

/// A Markdown table, and below it each failure in full.
pub fn markdown(reports: &[Report]) -> String {
    let rows = reports.iter().map(|report| cells(report).into()).collect();
    let failures = reports.iter().filter_map(|it| page::as_markdown(it, short_name(it)));
    let table = Table { columns: columns().into(), rows };
    table.markdown() + &totals(reports) + &String::from_iter(failures)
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
    let style = if report.verdict == Some(Verdict::AC) { GOOD } else { BAD };
    let verdict = report.verdict.map(|it| format!("{style}{it}{style:#}"));
    let figures = [verdict, report.slowest_seconds.map(duration), report.peak_bytes.map(mebibytes)];
    let [verdict, slowest, memory] = figures.map(|cell| cell.unwrap_or("-".into()));
    let reason = one_line(report.summary.as_deref().unwrap_or_default());
    [one_line(short_name(report)), verdict, slowest, memory, report.problem.to_string(), reason]
}

/// Its name, less the `./` that `check .` puts before every path.
fn short_name(report: &Report) -> &str {
    ["./", ".\\"].iter().find_map(|here| report.name.strip_prefix(here)).unwrap_or(&report.name)
}

fn totals(reports: &[Report]) -> String {
    let mut verdicts: Vec<Option<Verdict>> = reports.iter().map(|report| report.verdict).collect();
    verdicts.sort_by_key(|verdict| verdict.map_or(u8::MAX, |verdict| verdict as u8));
    let total = |alike: &[Option<Verdict>]| {
        let name = alike[0].map_or_else(messages::not_run_total, |it| it.to_string());
        messages::total(alike.len(), name)
    };
    let totals: Vec<String> = verdicts.chunk_by(PartialEq::eq).map(total).collect();
    format!("\n{}: {}\n", messages::programs(reports.len()), totals.join(", "))
}
