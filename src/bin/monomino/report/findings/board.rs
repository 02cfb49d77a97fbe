//! What was seen in a program's own board, in sentences.

use super::{Finding, exits, lane};
use crate::explain::phase::Phase;
use crate::explain::{Blame, Board, Divergence, Failure, Lanes, NoBoard};
use crate::report::messages::{key, say};
use crate::runner::process::Limits;
use crate::runner::program::Place;

/// Where the board goes wrong, or that it never does, and where the program stopped if that is wanted.
pub fn findings(
    failure: &Failure,
    is_named: bool,
    wants_stop: bool,
    limits: Limits,
) -> Vec<Finding> {
    let Some(observation) = &failure.observation else { return Vec::new() };
    let mut findings = Vec::new();
    if let Ok(board) = &observation.board {
        findings.extend(match &board.divergence {
            Some(divergence) => Some(wrong_lane(board, divergence, is_named)),
            None => failure.trial.error().map(|error| wrong_numbers(board, error)),
        });
    }
    if let Some(innermost) = observation.stopped_in.first().filter(|_| wants_stop) {
        let how = if failure.trial.verdict.is_runaway() { "hang" } else { "crash" };
        let text = say!("stopped-in", how = how, place = with_caller(&observation.stopped_in));
        let errors = String::from_utf8_lossy(&failure.trial.run.stderr);
        let said = exits::telling_line(&errors).filter(|_| how == "crash").map(String::from);
        let how = said.or(exits::exit(&failure.trial.run, limits)).unwrap_or_default();
        let brief = say!("brief-stopped", place = place(innermost), how = how);
        findings.push(Finding {
            line: Some(innermost.line),
            brief: Some(brief),
            ..Finding::reason(text)
        });
    }
    findings
}

/// Why there is no board, if one was looked for.
pub fn absence(failure: &Failure) -> Option<String> {
    let why = match *failure.observation.as_ref()?.board.as_ref().err()? {
        NoBoard::NoHook(why) => key(why),
        why => key(why),
    };
    Some(say!("no-board", why = why))
}

fn wrong_lane(board: &Board, divergence: &Divergence, is_named: bool) -> Finding {
    let (block, side) = (divergence.block, divergence.side);
    let name = board.names[side].as_deref();
    let naming =
        name.map_or("none", |name| if name == side.to_string() { "same" } else { "different" });
    let yours =
        say!("your-lane", naming = naming, name = name.unwrap_or_default(), lane = lane(side));
    let mut sentences = vec![say!("lane-is-wrong", block = block, lane = yours)];
    sentences.extend(divergence.blame.iter().flat_map(|blame| how(blame, block)));
    // A known mistake says which lanes have it.
    sentences
        .extend((divergence.lanes == Lanes::Both && !is_named).then(|| say!("other-lane-too")));

    let blame = divergence.blame.as_ref();
    let brief = match (divergence.place(), blame.and_then(|blame| blame.skipped)) {
        (Some(at), _) => {
            Some(say!("brief-line", place = place(at), lane = lane(side), block = block))
        }
        // With no line to show, a known mistake says more.
        (None, _) if is_named => None,
        (None, Some(skipped)) => {
            Some(say!("brief-skipped", step = step(skipped), lane = lane(side), block = block))
        }
        (None, None) => Some(sentences[0].clone()),
    };
    // Where a step was passed over, its own code is likelier to be at fault than what ran instead.
    let quoted = blame.and_then(|blame| blame.usually_in.first()).or(divergence.place());
    Finding { line: quoted.map(|it| it.line), brief, ..Finding::reason(sentences.join(" ")) }
}

/// How the lane came to be wrong.
fn how(
    Blame { right_after, changed_in, skipped, usually_in, .. }: &Blame,
    block: usize,
) -> Vec<String> {
    let when = if right_after.is_some() { "step" } else { "start" };
    let right = say!("right-until", when = when, step = right_after.map(step).unwrap_or_default());
    let usual =
        usually_in.first().map(|_| say!("step-is-usually-in", place = with_caller(usually_in)));
    let Some(calls) = changed_in else {
        let missing = skipped.map(|skipped| match skipped {
            Phase::Drop => say!("block-never-appears", block = block),
            _ => say!("step-never-happens", right = right, step = step(skipped)),
        });
        return missing.into_iter().chain(usual).collect();
    };
    let changed = match calls.is_empty() {
        true => say!("library-changed-it", right = right),
        false => say!("line-changed-it", right = right, place = with_caller(calls)),
    };
    [changed]
        .into_iter()
        .chain(skipped.map(|due| say!("step-was-due", step = step(due))))
        .chain(usual)
        .collect()
}

fn wrong_numbers(board: &Board, error: [i128; 2]) -> Finding {
    let wrong = match error {
        [_, 0] => "score",
        [0, _] => "tiles",
        _ => "both",
    };
    Finding::reason(say!("boards-are-right", wrong = wrong, block = board.first_failing_block))
}

fn step(step: Phase) -> String {
    say!("step", step = key(step))
}

fn place(Place { line, function }: &Place) -> String {
    let scope = if function.is_empty() { "top" } else { "function" };
    say!("place", scope = scope, line = line.to_string(), function = function)
}

/// The innermost of some calls, and the one that made it.
fn with_caller(calls: &[Place]) -> String {
    match calls {
        [innermost, caller, ..] => {
            say!("called-from", place = place(innermost), caller = place(caller))
        }
        _ => calls.iter().map(place).collect(),
    }
}
