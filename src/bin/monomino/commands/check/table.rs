//! The result of `check` on several solutions: a row for each, and the totals.

use anstyle::Style;
use monomino::input_text;

use super::{Args, Row};
use crate::commands::output::{self, BAD, GOOD};
use crate::judge::{Verdict, first_words};
use crate::report::figures::{duration, mebibytes};
use crate::report::findings::{self, Findings};
use crate::report::messages::say;
use crate::report::table::{Align, Table};

/// The most blocks of a counterexample that are worth pasting into a page.
const MAX_BLOCKS: usize = 100;

/// Text, with colour codes. Time and memory have no columns here, so that a finding has room.
pub fn text(rows: &[Row], args: &Args) -> String {
    let cells = |row: &Row| {
        let [name, verdict, slowest, memory, problem, finding] = cells(row, args);
        let style = if verdict == Verdict::Accepted.code() { GOOD } else { BAD };
        let finding = if finding.is_empty() { format!("{slowest}, {memory}") } else { finding };
        vec![
            (name, Style::new()),
            (verdict, style),
            (problem, Style::new()),
            (finding, Style::new()),
        ]
    };
    let columns = ["Program", "Verdict", "Problem", "Finding"].map(column).into();
    format!(
        "{}\n{}",
        Table { columns, rows: rows.iter().map(cells).collect() }.text(),
        totals(rows, args)
    )
}

/// A Markdown table, and below it each counterexample.
pub fn markdown(rows: &[Row], args: &Args) -> String {
    let columns =
        ["Program", "Verdict", "Slowest", "Memory", "Problem", "Finding"].map(column).into();
    let cells = |row: &Row| cells(row, args).map(|cell| (cell, Style::new())).into();
    let table = Table { columns, rows: rows.iter().map(cells).collect() }.markdown();
    let counterexamples: String = rows.iter().filter_map(|row| counterexample(row, args)).collect();
    format!("{table}\n{}{counterexamples}", totals(rows, args))
}

fn column(name: &str) -> (String, Align) {
    let align = if ["Slowest", "Memory"].contains(&name) { Align::Right } else { Align::Left };
    (say!("column", of = name), align)
}

fn cells(row: &Row, args: &Args) -> [String; 6] {
    let review = row.review.as_ref().ok();
    let judgement = review.and_then(|review| review.judgement.as_ref().ok());
    let finding = match &row.review {
        Ok(review) => {
            let fuzzed =
                review.fuzzed().filter(|_| review.failure().is_none()).map(findings::fuzzed);
            let summary = findings::summary(review, row.problem, args.limits());
            summary.into_iter().chain(fuzzed).collect::<Vec<_>>().join(" ")
        }
        Err(error) => say!("not-run", why = findings::error_text(error).pop().unwrap_or_default()),
    };
    let [verdict, slowest, memory] = [
        review.map(|review| review.verdict().to_string()),
        judgement.map(|judgement| duration(judgement.slowest.as_secs_f64())),
        judgement.and_then(|judgement| judgement.peak_bytes).map(mebibytes),
    ]
    .map(|cell| cell.unwrap_or("-".into()));
    [short_name(row), verdict, slowest, memory, row.problem.to_string(), finding]
}

/// Its name, less the `./` that `check .` puts before every path.
fn short_name(row: &Row) -> String {
    ["./", ".\\"].iter().find_map(|here| row.name.strip_prefix(here)).unwrap_or(&row.name).into()
}

fn totals(rows: &[Row], args: &Args) -> String {
    let mut verdicts: Vec<Option<Verdict>> =
        rows.iter().map(|row| Some(row.review.as_ref().ok()?.verdict())).collect();
    verdicts.sort_by_key(|verdict| verdict.map_or(u8::MAX, |verdict| verdict as u8));
    let total = |alike: &[Option<Verdict>]| {
        say!("total", verdict = alike[0].map_or("none", Verdict::code), count = alike.len())
    };
    let totals: Vec<String> = verdicts.chunk_by(PartialEq::eq).map(total).collect();
    let caveat = args.dir.as_ref().map(|_| say!("own-tests-only") + "\n").unwrap_or_default();
    say!("totals", count = rows.len(), verdicts = totals.join(", ")) + "\n" + &caveat
}

fn counterexample(row: &Row, args: &Args) -> Option<String> {
    let review = row.review.as_ref().ok()?;
    let trial = &review.failure()?.trial;
    let findings = Findings::of(review, row.problem, args.limits()).list;
    let mut parts = vec![format!("### {}", output::markdown(&short_name(row)))];
    parts
        .push(output::markdown(&findings.iter().map(|it| &*it.text).collect::<Vec<_>>().join(" ")));
    parts.push(match trial.blocks.len() {
        ..=MAX_BLOCKS => format!("```text\n{}```", input_text(&trial.blocks)),
        _ => output::markdown(&say!(
            "long-input",
            trace = format!("monomino trace -p {}", row.problem)
        )),
    });
    let actual = Some(first_words(&trial.run.stdout))
        .filter(|it| !it.is_empty())
        .unwrap_or_else(|| say!("nothing"));
    let [expected, yours] = ["Expected", "Actual"].map(|of| say!("heading", of = of));
    let (score, tiles) = (trial.expected.score, trial.expected.tiles);
    parts.push(format!("- {expected}: {score} {tiles}\n- {yours}: {}", output::markdown(&actual)));
    Some(format!("\n{}\n", parts.join("\n\n")))
}
