//! The result of `check` on several solutions: a row for each.

use textwrap::core::display_width;

use super::Row;
use crate::cli::figures::{duration, mebibytes};
use crate::cli::findings;
use crate::cli::output::{self, BAD, BOLD, GOOD, one_line};
use crate::tools::runner::process::Limits;

const HEADINGS: [&str; 5] = ["program", "verdict", "slowest", "memory", "explanation"];

/// Text, with colour codes. Explanations come last, so that a long one breaks nothing.
pub fn text(rows: &[Row], limits: Limits) -> String {
    let rows: Vec<[String; 5]> =
        rows.iter().map(|row| cells(row, limits).map(|it| one_line(&it))).collect();
    let names = rows.iter().map(|[name, ..]| name.as_str()).chain([HEADINGS[0]]);
    let width = names.map(display_width).max().unwrap_or(0);
    let line = |[name, verdict, slowest, memory, explanation]: [&str; 5], style| {
        let pad = " ".repeat(width - display_width(name));
        let line = format!(
            "{name}{pad}  {style}{verdict:7}{style:#}  {slowest:>8}  {memory:>9}  {explanation}"
        );
        line.trim_end().to_owned()
    };
    let heading = format!("{BOLD}{}{BOLD:#}\n", line(HEADINGS, anstyle::Style::new()));
    rows.iter().fold(heading, |text, cells| {
        let style = if cells[1] == "AC" { GOOD } else { BAD };
        text + &line(cells.each_ref().map(String::as_str), style) + "\n"
    })
}

/// A Markdown table.
pub fn markdown(rows: &[Row], limits: Limits) -> String {
    let heading = format!("| {} |\n| --- | --- | --: | --: | --- |\n", HEADINGS.join(" | "));
    rows.iter().fold(heading, |text, row| {
        text + &format!(
            "| {} |\n",
            cells(row, limits).map(|cell| output::markdown(&cell)).join(" | ")
        )
    })
}

fn cells((name, result): &Row, limits: Limits) -> [String; 5] {
    let review = result.as_ref().ok();
    let judgement = review.and_then(|review| review.judgement.as_ref().ok());
    let reason = match result {
        Ok(review) => {
            let fuzzed = review.fuzzed().filter(|_| review.failure().is_none());
            let fuzzed = fuzzed.map(|fuzzed| format!("Fuzzed: {}. ", findings::fuzzed(fuzzed)));
            fuzzed.unwrap_or_default() + &findings::summary(review, limits)
        }
        Err(error) => format!("Not run: {}", error.root_cause()),
    };
    let [verdict, slowest, memory] = [
        review.map(|review| review.verdict().to_string()),
        judgement.map(|judgement| duration(judgement.slowest.as_secs_f64())),
        judgement.and_then(|judgement| judgement.peak_bytes).map(mebibytes),
    ]
    .map(|cell| cell.unwrap_or("-".into()));
    [name.clone(), verdict, slowest, memory, reason]
}
