//! Why a solution fails. This is the one place that chooses among the methods, by one rule:
//!
//! 1. A fault of reading or printing comes first ([`hints`]), as it hides any other.
//! 2. Then the program's own board ([`board`]), as what was seen outranks what is inferred.
//! 3. The [`experiments`] run only if no board shows the fault.
//!
//! A known mistake ([`naming`]) is added to either of the last two, if nothing contradicts it.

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

use board::Stopped;
pub use board::{Blame, Board, Cells, Divergence, Fault, NoBoard, Trail};
pub use crash::telling_line;
pub use experiments::{Inference, Trigger};
pub use hints::Hint;
pub use mistakes::Mistake;
use monomino::Problem;
use monomino::internal::{StateGraph, Transition};
pub use naming::Named;
pub use phase::{Lanes, Phase};
pub use review::{Plan, Review, review};
pub use sanitizers::NoSanitizers;

use crate::judge::{Failure, Harness, Manner, Trial, Verdict};
use crate::runner::process::Exit;
use crate::runner::program::{Occasion, Place, Program, Warning};

/// All that is to be said of a failure. What a better method has made needless is left out.
#[derive(Debug, Default)]
pub struct Explanation {
    /// Whether confinement may be why it fails.
    pub may_be_refused: bool,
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
#[derive(Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Stop {
    /// The sanitizers found this.
    Sanitizer(Warning),
    /// It crashed in these calls, innermost first.
    Crash(Vec<Place>),
    /// It was still in these calls when it was stopped.
    Hang(Vec<Place>),
    /// It would never leave these calls, but for the optimiser.
    HangUnlessOptimised(Vec<Place>),
}

impl Explanation {
    /// Where a lane first goes wrong, if the board was found and one does.
    pub fn divergence(&self) -> Option<&Divergence> {
        self.board.as_ref()?.as_ref().ok()?.divergence.as_ref()
    }
}

/// Explains a failure, given the sanitizers' `report` on its input.
pub fn explain(
    harness: &mut Harness,
    failure: &Failure,
    report: Option<Warning>,
) -> io::Result<Explanation> {
    let (harness, trial) = (&mut harness.under(failure.policy), &*failure.trial);
    let (graph, mut found) = (harness.graph(), Explanation::default());
    match failure.manner {
        Manner::Steady => {}
        Manner::Slow(_) => return Ok(Explanation { phase: Some(Phase::Size), ..found }),
        _ => return Ok(Explanation { stop: report.map(Stop::Sanitizer), ..found }),
    }

    found.may_be_refused = hints::may_be_refused(harness.program(), &trial.run);
    found.hint = hints::hint(harness, trial)?;
    if let Some(hint) = &found.hint {
        use Hint::{Constant, CountOfCases, MissingFile, ReadsFile};
        let is_in_output = !matches!(hint, CountOfCases | MissingFile | Constant | ReadsFile(_));
        return Ok(Explanation { phase: is_in_output.then_some(Phase::Output), ..found });
    }

    let seen = harness.options().finds_board.then(|| board::observe(harness, trial)).transpose()?;
    let (board, stopped) = seen.unzip();
    (found.board, found.stop) = (board, stop(harness.program(), trial, report, stopped.flatten()));
    // Such a program's runs say nothing sound about the game, so any guess from them could mislead.
    let is_undefined =
        matches!(found.stop, Some(Stop::Sanitizer(_) | Stop::HangUnlessOptimised(_)));
    if is_undefined && found.divergence().is_none() {
        return Ok(found);
    }

    let seen = found.divergence().cloned();
    if seen.as_ref().is_none_or(|seen| depends_on_history(graph, trial, seen)) {
        found.inference = Some(experiments::infer(harness, failure, seen.as_ref())?);
        log::debug!("{:?}", found.inference);
    }
    if failure.verdict == Verdict::WA {
        found.mistake = naming::name(harness, trial, seen.as_ref())?;
    }
    Ok(settled(found, trial, graph.problem))
}

/// Chooses the lanes and the phase, and drops an inference that says anything else.
fn settled(mut found: Explanation, trial: &Trial, problem: Problem) -> Explanation {
    let inferred = found.inference.as_ref().and_then(|it| it.phase);
    let named = found.mistake.map(|it| it.mistake.phase(problem));
    let has_right_lanes = matches!(&found.board, Some(Ok(Board { divergence: None, .. })));
    let seen = found.divergence().map(|seen| (seen.lanes, seen.blame.as_ref().map(|it| it.phase)));
    found.phase = match (seen, trial.error().filter(|_| has_right_lanes)) {
        // A board shows where ids or a size take effect, but not that they are the cause.
        _ if named.is_none() && matches!(inferred, Some(Phase::Ids | Phase::Size)) => inferred,
        (Some((_, blamed)), _) => named.or(blamed.flatten()),
        // With right lanes only a number can be at fault, whatever moves bring that out.
        (None, Some([0, _])) => Some(Phase::Count),
        (None, Some(_)) => named
            .or(inferred)
            .filter(|it| ![Phase::Drop, Phase::Count].contains(it))
            .or(Some(Phase::Clear)),
        // A model that foretells every answer says more than a condition that several phases share.
        (None, None) => named.or(inferred),
    };
    let (phase, lanes) = (found.phase, found.inference.as_ref().and_then(|it| it.lanes));
    found.lanes = found.mistake.map(|it| it.lanes).or(seen.map(|(lanes, _)| lanes)).or(lanes);
    let adds_to_board = matches!(phase, Some(Phase::Ids | Phase::Size));
    found.inference.take_if(|_| seen.is_some() && !adds_to_board);
    if inferred.is_some() && inferred != phase {
        found.inference.iter_mut().for_each(|inference| inference.cause = None);
    }
    found
}

/// Whether a shorter input reaches the same right lane, and makes the same move. The shrinker has
/// tried that, so the fault needs more than the board shows: ids that repeat, or sheer size.
fn depends_on_history(graph: &StateGraph, trial: &Trial, seen: &Divergence) -> bool {
    let (earlier, last) = (&trial.blocks[..seen.block - 1], trial.blocks[seen.block - 1]);
    let from = graph.state_after(seen.side, earlier);
    graph.path_through(Transition { from, mv: last.moves()[seen.side] }).len() < seen.block
}

/// Where the subject stops, given the sanitizers' `report`, and where its hook saw it stop.
fn stop(subject: &Program, trial: &Trial, report: Option<Warning>, seen: Stopped) -> Option<Stop> {
    let is_runaway = trial.verdict.is_runaway();
    match (report, seen.filter(|(_, calls)| !calls.is_empty())) {
        (_, Some((Occasion::Hang, calls))) if !is_runaway && subject.is_optimised() => {
            Some(Stop::HangUnlessOptimised(calls))
        }
        // Beside a steady wrong answer, a report may have nothing to do with it.
        _ if trial.run.exit == Exit::Success && !is_runaway => None,
        (Some(report), _) => Some(Stop::Sanitizer(report)),
        (None, Some((_, calls))) if is_runaway => Some(Stop::Hang(calls)),
        (None, Some((Occasion::Crash, calls))) => Some(Stop::Crash(calls)),
        _ if is_runaway => None,
        _ => {
            let line = crash::line(subject, &trial.run)?;
            Some(Stop::Crash(vec![Place { line, function: String::new() }]))
        }
    }
}
