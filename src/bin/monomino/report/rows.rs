//! Several [`Report`]s: a row for each, and the totals.

use super::figures::{duration, mebibytes};
use super::table::{Align, Table};
use super::text::{self, BAD, GOOD, one_line, wrapped};
use super::{Report, messages, page};
use crate::judge::Verdict;

/// What a table says of one solution.
struct Row {
    name: String,
    verdict: String,
    slowest: String,
    memory: String,
    problem: String,
    reason: String,
}

impl Row {
    fn new(report: &Report) -> Self {
        let style = if report.verdict == Some(Verdict::AC) { GOOD } else { BAD };
        let or_dash = |cell: Option<String>| cell.unwrap_or("-".into());
        Self {
            name: one_line(short_name(report)),
            verdict: or_dash(report.verdict.map(|verdict| format!("{style}{verdict}{style:#}"))),
            slowest: or_dash(report.slowest.map(|time| duration(time.as_secs_f64()))),
            memory: or_dash(report.peak_bytes.map(mebibytes)),
            problem: report.problem.to_string(),
            reason: one_line(&report.summary().unwrap_or_default()),
        }
    }
}

/// Text, with colour codes, and some `remarks` below it. Time and memory have no columns here, so
/// that a reason has room.
pub fn text(reports: &[Report], remarks: &[String]) -> String {
    let headings = [
        messages::program_column(),
        messages::verdict_column(),
        messages::problem_column(),
        messages::reason_column(),
    ];
    let mut table =
        Table { columns: headings.map(|text| (text, Align::Left)).into(), rows: Vec::new() };
    for Row { name, verdict, slowest, memory, problem, reason } in reports.iter().map(Row::new) {
        let reason = if reason.is_empty() { format!("{slowest}, {memory}") } else { reason };
        table.rows.push(vec![name, verdict, problem, reason]);
    }
    let remarks: String = remarks.iter().map(|remark| wrapped(remark, "")).collect();
    table.text() + &totals(reports) + &remarks
}

/// A Markdown table, some `remarks`, and then each failure's details, folded.
pub fn markdown(reports: &[Report], remarks: &[String]) -> String {
    let columns = vec![
        (messages::program_column(), Align::Left),
        (messages::verdict_column(), Align::Left),
        (messages::slowest_column(), Align::Right),
        (messages::memory_column(), Align::Right),
        (messages::problem_column(), Align::Left),
        (messages::reason_column(), Align::Left),
    ];
    let mut table = Table { columns, rows: Vec::new() };
    for Row { name, verdict, slowest, memory, problem, reason } in reports.iter().map(Row::new) {
        table.rows.push(vec![name, verdict, slowest, memory, problem, reason]);
    }
    let mut page = table.markdown() + &totals(reports);
    for remark in remarks {
        page += &format!("\n{}\n", text::markdown(remark));
    }
    page.extend(reports.iter().filter_map(|report| page::as_markdown(report, short_name(report))));
    page
}

/// Its name, less the `./` that `check .` puts before every path.
fn short_name(report: &Report) -> &str {
    ["./", ".\\"].iter().find_map(|here| report.name.strip_prefix(here)).unwrap_or(&report.name)
}

fn totals(reports: &[Report]) -> String {
    use Verdict::*;
    let mut totals = Vec::new();
    for verdict in [AC, WA, TLE, MLE, RE, OLE, CE].map(Some).into_iter().chain([None]) {
        let count = reports.iter().filter(|report| report.verdict == verdict).count();
        if count > 0 {
            let name = verdict.map_or_else(messages::not_run_total, |verdict| verdict.to_string());
            totals.push(messages::total(count, name));
        }
    }
    format!("\n{}: {}\n", messages::programs(reports.len()), totals.join(", "))
}
