//! The result of `check`, for scripts.

use std::path::PathBuf;

use monomino::input_text;
use serde_json::json;

use super::{Args, Row};
use crate::commands::output;
use crate::explain::review::Review;
use crate::explain::{Cells, Diagnosis};
use crate::report::draw::as_drawn;
use crate::report::findings::{self, Findings};

/// One program's line. One that could not be run has an `error`, and no verdict.
pub fn line(
    Row { name, problem, review: result }: &Row,
    args: &Args,
    wrong_answers: &[PathBuf],
) -> String {
    let review = result.as_ref().ok();
    let judgement = review.and_then(|review| review.judgement.as_ref().ok());
    let failure = review.and_then(Review::failure);
    let counterexample = failure.map(|failure| {
        json!({
            "input": input_text(&failure.trial.blocks),
            "expected": format!("{}\n", failure.trial.expected),
            "actual": String::from_utf8_lossy(&failure.trial.run.stdout),
        })
    });
    let mistake = failure.and_then(|failure| match failure.diagnosis {
        Diagnosis::Explained(_, Some(named)) => {
            Some(json!({ "id": named.id, "lane": named.lanes.to_string() }))
        }
        _ => None,
    });
    let findings = review.map(|it| Findings::of(it, *problem, args.limits())).unwrap_or_default();
    let explanation = findings.explanation().map(|text| {
        json!({
            "lane": findings.lanes.map(|lanes| lanes.to_string()),
            "phase": findings.phase.map(|phase| phase.to_string()),
            "text": text,
        })
    });
    let divergence = failure.and_then(|it| it.observation.as_ref()?.divergence()).map(|seen| {
        let drawn = |cells: Cells| as_drawn(seen.side, &cells.map(|row| row.map(u8::from)));
        json!({
            "block": seen.block,
            "lane": seen.side.to_string(),
            "expected": drawn(seen.expected),
            "actual": drawn(seen.actual),
            "line": seen.place().map(|place| place.line),
            "function": seen.place().map(|place| &place.function).filter(|name| !name.is_empty()),
        })
    });
    let warnings = review.into_iter().flat_map(|review| &review.warnings);
    let warnings =
        warnings.map(|it| json!({ "line": it.line, "text": findings::concern(&it.concern) }));
    let fuzz = review.and_then(Review::fuzzed).map(|fuzzed| {
        json!({
            "seed": args.seed,
            "runs": fuzzed.runs,
            "runs_per_second": fuzzed.rate(),
            "transitions_taken": fuzzed.coverage,
        })
    });
    let notes = review.into_iter().flat_map(|review| {
        let refusal = review.judgement.as_ref().err().map(ToString::to_string);
        let found = findings.list.iter().map(|finding| finding.text.clone());
        refusal.into_iter().chain(found).chain(findings::remarks(review))
    });
    let wrong: Vec<_> = wrong_answers.iter().map(|path| path.to_string_lossy()).collect();
    output::json_line(&json!({
        "name": name,
        "problem": problem.number(),
        "verdict": review.map(|review| review.verdict().to_string()),
        "error": result.as_ref().err().map(|error| findings::error_text(error).join(": ")),
        "tests": judgement.map_or(0, |judgement| judgement.tests),
        "slowest_seconds": judgement.map(|judgement| judgement.slowest.as_secs_f64()),
        "peak_bytes": judgement.and_then(|judgement| judgement.peak_bytes),
        "counterexample": counterexample,
        "mistake": mistake,
        "explanation": explanation,
        "divergence": divergence,
        "warnings": warnings.collect::<Vec<_>>(),
        "fuzz": fuzz,
        "notes": notes.collect::<Vec<_>>(),
        "wrong_stored_answers": wrong,
    }))
}
