//! The result of `check`, for scripts.

use std::path::PathBuf;

use serde_json::json;

use super::{Args, Row};
use crate::cli::{findings, output};
use crate::generate::input_text;
use crate::tools::judge::Diagnosis;
use crate::tools::review::Review;

/// One program's line. One that could not be run has an `error`, and no verdict.
pub fn line((name, result): &Row, args: &Args, wrong_answers: &[PathBuf]) -> String {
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
    let explanation = review.and_then(findings::explanation).map(|found| {
        json!({
            "lane": found.lanes.map(|lanes| lanes.to_string()),
            "phase": found.phase.map(|phase| phase.to_string()),
            "text": found.text,
        })
    });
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
        let findings = findings::of_failure(review, args.limits());
        refusal.into_iter().chain(findings).chain(findings::remarks(review))
    });
    let wrong: Vec<_> = wrong_answers.iter().map(|path| path.to_string_lossy()).collect();
    output::json_line(&json!({
        "name": name,
        "verdict": review.map(|review| review.verdict().to_string()),
        "error": result.as_ref().err().map(|error| format!("{error:#}")),
        "tests": judgement.map_or(0, |judgement| judgement.tests),
        "slowest_seconds": judgement.map(|judgement| judgement.slowest.as_secs_f64()),
        "peak_bytes": judgement.and_then(|judgement| judgement.peak_bytes),
        "counterexample": counterexample,
        "mistake": mistake,
        "explanation": explanation,
        "warnings": review.map_or(&[][..], |review| &review.warnings),
        "fuzz": fuzz,
        "notes": notes.collect::<Vec<_>>(),
        "wrong_stored_answers": wrong,
    }))
}
