//! A [`Report`] as JSON. Scripts rely on these fields, which `docs/check.md` describes.

use itertools::Itertools;
use monomino::input_text;
use serde::Serialize;

use super::draw::as_drawn;
use super::findings::{self, Kind};
use super::record::{self, Report};
use super::text::json_line;
use crate::explain::{self, Cells, Phase, ReplayFrame};
use crate::judge::Verdict;
use crate::runner::program::Place;

#[derive(Serialize)]
struct Json<'a> {
    name: &'a str,
    problem: u32,
    verdict: Option<Verdict>,
    error: Option<String>,
    tests: usize,
    slowest_seconds: Option<f64>,
    peak_bytes: Option<u64>,
    counterexample: Option<Counterexample>,
    mistake: Option<Mistake>,
    explanation: Option<Explanation>,
    divergence: Option<Divergence>,
    warnings: Vec<Warning>,
    fuzz: Option<Fuzz>,
    findings: Vec<Finding>,
    notes: Vec<String>,
    wrong_stored_answers: &'a [String],
}

#[derive(Serialize)]
struct Counterexample {
    input: String,
    expected: String,
    actual: String,
}

#[derive(Serialize)]
struct Mistake {
    id: &'static str,
    lane: String,
}

#[derive(Serialize)]
struct Explanation {
    lane: Option<String>,
    phase: Option<Phase>,
    text: String,
}

#[derive(Serialize)]
struct Divergence {
    block: usize,
    lane: String,
    expected: Vec<Vec<u8>>,
    actual: Vec<Vec<u8>>,
    line: Option<usize>,
    function: Option<String>,
    replay: Option<Vec<Frame>>,
}

#[derive(Serialize)]
struct Frame {
    function: Option<String>,
    lines: Vec<usize>,
    callers: Vec<usize>,
    cells: Vec<Vec<u8>>,
}

#[derive(Serialize)]
struct Warning {
    line: Option<usize>,
    text: String,
}

#[derive(Serialize)]
struct Fuzz {
    seed: u64,
    runs: usize,
    runs_per_second: f64,
    transitions_taken: f64,
}

#[derive(Serialize)]
struct Finding {
    kind: Kind,
    text: String,
    lines: Vec<usize>,
}

/// The report, on one line.
pub fn line(report: &Report) -> String {
    let example = report.counterexample.as_ref();
    json_line(&Json {
        name: &report.name,
        problem: report.problem.number(),
        verdict: report.verdict,
        error: (!report.error.is_empty()).then(|| report.error.join(": ")),
        tests: report.tests,
        slowest_seconds: report.slowest.map(|time| time.as_secs_f64()),
        peak_bytes: report.peak_bytes,
        counterexample: example.map(counterexample),
        mistake: example
            .and_then(|example| example.mistake)
            .map(|named| Mistake { id: named.mistake.id(), lane: named.lanes.to_string() }),
        explanation: example.and_then(|example| explanation(example, report)),
        divergence: example.and_then(|example| example.divergence.as_ref()).map(divergence),
        warnings: (report.warnings.iter())
            .map(|warning| Warning { line: warning.line, text: findings::concern(warning) })
            .collect(),
        fuzz: report.fuzzed.map(|fuzzed| Fuzz {
            seed: fuzzed.seed,
            runs: fuzzed.runs,
            runs_per_second: fuzzed.rate(),
            transitions_taken: fuzzed.coverage,
        }),
        findings: report.findings.iter().map(finding).collect(),
        notes: notes(report),
        wrong_stored_answers: &report.wrong_stored_answers,
    })
}

fn counterexample(record::Counterexample { trial, .. }: &record::Counterexample) -> Counterexample {
    Counterexample {
        input: input_text(&trial.blocks),
        expected: format!("{}\n", trial.expected),
        actual: String::from_utf8_lossy(&trial.run.stdout).into_owned(),
    }
}

fn explanation(example: &record::Counterexample, report: &Report) -> Option<Explanation> {
    let reasons = report.findings.iter().filter(|finding| finding.kind.explains());
    let text = reasons.map(findings::Finding::full_text).join(" ");
    let lane = example.lanes.map(|lanes| lanes.to_string());
    (!text.is_empty()).then_some(Explanation { lane, phase: example.phase, text })
}

fn divergence(seen: &explain::Divergence) -> Divergence {
    let right = &seen.turn.right;
    let drawn = |cells: Cells| as_drawn(right.side, &cells.map(|row| row.map(u8::from)));
    let frame = |frame: &ReplayFrame| Frame {
        function: function_name(frame.place.as_ref()),
        lines: frame.lines.clone(),
        callers: frame.callers.iter().map(|call| call.line).collect(),
        cells: drawn(frame.cells),
    };
    Divergence {
        block: right.number(),
        lane: right.side.to_string(),
        expected: drawn(right.end()),
        actual: drawn(seen.actual),
        line: seen.place().map(|place| place.line),
        function: function_name(seen.place()),
        replay: seen.turn.replay.as_ref().map(|replay| replay.frames.iter().map(frame).collect()),
    }
}

/// The top level of a script has none.
fn function_name(place: Option<&Place>) -> Option<String> {
    place.map(|place| place.function.clone()).filter(|name| !name.is_empty())
}

fn finding(finding: &findings::Finding) -> Finding {
    Finding { kind: finding.kind, text: finding.full_text(), lines: finding.lines.clone() }
}

/// What the compiler said, and then the text of each finding but the warnings.
fn notes(report: &Report) -> Vec<String> {
    let mut notes = Vec::new();
    if !report.compiler_said.is_empty() {
        notes.push(report.compiler_said.clone());
    }
    let others = report.findings.iter().filter(|finding| finding.kind != Kind::Warning);
    notes.extend(others.map(findings::Finding::full_text));
    notes
}
