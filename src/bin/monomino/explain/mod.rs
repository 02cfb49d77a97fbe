//! Why a solution fails. This chooses among the methods, by one rule:
//!
//! 1. A fault of reading or printing comes first ([`hints`]), as it hides any other.
//! 2. Then the program's own board ([`board`]), as what was seen outranks what is inferred.
//! 3. The [`experiments`] run only for a wrong answer with no board. A crash or a broken limit
//!    already has its cause.
//!
//! A known mistake ([`naming`]) is added to either of the last two.

mod board;
mod crash;
mod experiments;
pub mod frames;
mod hints;
mod mistakes;
mod naming;
mod neighbours;
mod phase;
mod review;
mod sanitizers;
#[cfg(test)]
mod tests;

use std::io;

pub use board::{Board, Cells, Divergence, NoBoard, Replay, ReplayFrame, Sight, WatchedTurn};
use board::{Observation, Stopped};
pub use crash::telling_line;
pub use experiments::{Candidate, Inference, Tally, Trigger};
pub use hints::Hint;
pub use mistakes::Mistake;
use monomino::Problem;
pub use naming::Named;
use naming::{by_answers, by_steps};
pub use phase::{Lanes, Phase};
pub use review::{Review, review};
pub use sanitizers::NoSanitizers;

use crate::judge::{Failure, Harness, Manner, Trial, Verdict};
use crate::runner::process::Exit;
use crate::runner::program::{Occasion, Place, Program, Warning};

/// All that is to be said of a failure. What a better method has made needless is left out.
#[derive(Debug, Default)]
pub struct Explanation {
    /// Whether confinement may be why it fails.
    pub may_be_refused: bool,
    /// A module that it did not find, but that is installed in the user's home folder.
    pub hidden_module: Option<String>,
    /// A fault of reading or printing.
    pub hint: Option<Hint>,
    /// Where the program crashes, hangs or breaks the language's rules.
    pub stop: Option<Stop>,
    /// Its own lanes, or why they could not be read, if they were looked for.
    pub board: Option<Result<Board, NoBoard>>,
    /// What the experiments suggest.
    pub inference: Option<Inference>,
    /// The known mistake that it makes.
    pub mistake: Option<Named>,
    /// The faulty lanes, if that is settled.
    pub lanes: Option<Lanes>,
    /// The faulty phase, if that is settled.
    pub phase: Option<Phase>,
}

/// Where and how a program goes no further.
#[derive(Debug)]
pub enum Stop {
    /// The sanitizers found this.
    Sanitizer(Warning),
    /// It crashed in these calls, innermost first.
    Crash(Vec<Place>),
    /// It was still in these calls when it was stopped.
    Hang(Vec<Place>),
    /// It leaves these calls only because the optimiser removed an endless loop.
    HangUnlessOptimised(Vec<Place>),
}

impl Explanation {
    /// What the program's own lanes show, if they were found.
    pub fn sight(&self) -> Option<&Sight> {
        Some(&self.board.as_ref()?.as_ref().ok()?.sight)
    }

    /// Where a lane first goes wrong, if the board was found and one does.
    pub fn divergence(&self) -> Option<&Divergence> {
        match self.sight()? {
            Sight::Diverges(divergence) => Some(divergence),
            _ => None,
        }
    }
}

/// Explains a failure, given the sanitizers' `report` on its input.
pub fn explain(
    harness: &mut Harness,
    failure: &Failure,
    report: Option<Warning>,
) -> io::Result<Explanation> {
    let harness = &mut harness.under(failure.policy);
    let trial = &*failure.trial;
    let mut found = Explanation::default();
    if let Manner::Slow(_) = failure.manner {
        found.phase = Some(Phase::Size);
        return Ok(found);
    }
    found.may_be_refused = hints::may_be_refused(harness.program(), &trial.run);
    found.hidden_module = hints::hidden_module(harness.program(), &trial.run);
    found.hint = hints::hint(harness, failure)?;
    if let Some(hint) = &found.hint {
        found.phase = hint.is_in_output().then_some(Phase::Output);
        return Ok(found);
    }
    if let Manner::Unstable(_) = failure.manner {
        found.stop = report.map(Stop::Sanitizer);
        return Ok(found);
    }

    let mut stopped = None;
    if harness.options().finds_board {
        let Observation { board, stopped: seen_stopped } = board::observe(harness, trial)?;
        found.board = Some(board);
        stopped = seen_stopped;
    }
    found.stop = stop(harness.program(), trial, report, stopped);
    // Such a program's runs say nothing sound about the game, so any guess from them could mislead.
    let is_undefined =
        matches!(found.stop, Some(Stop::Sanitizer(_) | Stop::HangUnlessOptimised(_)));
    if is_undefined && found.divergence().is_none() {
        return Ok(found);
    }

    found.mistake = name_mistake(harness, failure, &found)?;
    let is_wrong_answer = failure.verdict == Verdict::WA && !crash::is_in_thread(&trial.run);
    if is_wrong_answer && found.sight().is_none() {
        found.inference = Some(experiments::infer(harness, failure)?);
        log::debug!("{:?}", found.inference);
        // The experiments' runs are evidence for this too, so it comes after them.
        found.mistake = by_answers::name(harness, trial)?;
    }
    settle(&mut found, harness.graph().problem);
    Ok(found)
}

/// The known mistake that the program's own board shows.
fn name_mistake(
    harness: &Harness,
    failure: &Failure,
    found: &Explanation,
) -> io::Result<Option<Named>> {
    let Some(Ok(board)) = &found.board else { return Ok(None) };
    match &board.sight {
        Sight::Diverges(seen) => by_steps::of_lane(harness, board, &failure.trial, seen),
        Sight::WrongScore { .. } => by_steps::of_score(harness, board, &failure.trial),
        Sight::WrongCount { .. } | Sight::Stops(_) => Ok(None),
    }
}

/// Chooses the lanes and the phase.
fn settle(found: &mut Explanation, problem: Problem) {
    let (lanes, phase) = match (found.mistake, &found.inference, found.sight()) {
        (Some(named), ..) => (Some(named.lanes), Some(named.mistake.phase(problem))),
        (None, Some(inference), _) => (inference.lanes, inference.phase),
        (None, None, Some(Sight::Diverges(seen))) => (Some(seen.lanes), seen.first_step_missed()),
        (None, None, Some(Sight::WrongCount { .. })) => (None, Some(Phase::Count)),
        (None, None, Some(Sight::WrongScore { lanes, phase, .. })) => (*lanes, *phase),
        (None, None, _) => (None, None),
    };
    found.lanes = lanes;
    found.phase = phase;
}

/// Where the subject stops, given the sanitizers' `report`, and where its hook saw it stop.
fn stop(
    subject: &Program,
    trial: &Trial,
    report: Option<Warning>,
    seen: Option<Stopped>,
) -> Option<Stop> {
    let is_runaway = trial.verdict.is_runaway();
    let has_crashed = trial.run.exit != Exit::Success || crash::is_in_thread(&trial.run);
    match (report, seen.filter(|seen| !seen.calls.is_empty())) {
        (_, Some(Stopped { occasion: Occasion::Hang, calls }))
            if !is_runaway && subject.is_optimised() =>
        {
            Some(Stop::HangUnlessOptimised(calls))
        }
        // Beside a steady wrong answer, a report may have nothing to do with it.
        _ if !has_crashed && !is_runaway => None,
        (Some(report), _) => Some(Stop::Sanitizer(report)),
        (None, Some(Stopped { calls, .. })) if is_runaway => Some(Stop::Hang(calls)),
        (None, Some(Stopped { occasion: Occasion::Crash, calls })) => Some(Stop::Crash(calls)),
        _ if is_runaway => None,
        _ => {
            let line = crash::line(subject, &trial.run)?;
            Some(Stop::Crash(vec![Place { line, function: String::new() }]))
        }
    }
}
