//! What was learnt about a solution, in sentences.

mod board;
mod exits;
mod experiments;
mod warnings;

use monomino::{Problem, Side};

use super::figures::duration;
use super::messages::{key, say};
use crate::explain::phase::Phase;
use crate::explain::review::Review;
use crate::explain::{Diagnosis, Explanation, Failure, Hint, Lanes, Named};
use crate::judge::{Fuzzed, Growth};
use crate::runner::process::{Denial, Exit, Limits};
use crate::runner::program::{Refusal, Warning};
pub use exits::{crash, error_text, telling_line};
pub use warnings::{concern, located, remarks};

/// One thing that is known of a failure.
pub struct Finding {
    /// A sentence or a few.
    pub text: String,
    /// The line of the source that it is about, if that is worth quoting.
    pub line: Option<usize>,
    /// The same in a few words, if it is the kind of thing that a table should show.
    brief: Option<String>,
    /// Whether it says where or why the program is wrong, and not just how.
    explains: bool,
}

impl Finding {
    fn remark(text: String) -> Self {
        Self { text, line: None, brief: None, explains: false }
    }

    fn reason(text: String) -> Self {
        Self { brief: Some(text.clone()), explains: true, ..Self::remark(text) }
    }
}

/// All that is known of a failure. It is empty if there is none.
#[derive(Default)]
pub struct Findings {
    /// The most useful first.
    pub list: Vec<Finding>,
    /// The faulty lanes, if that is settled.
    pub lanes: Option<Lanes>,
    /// The faulty phase, if that is settled.
    pub phase: Option<Phase>,
    /// The lane and the block, counted from 0, that best show the fault.
    pub telling_move: Option<(Side, usize)>,
}

impl Findings {
    /// Puts a review into words.
    pub fn of(review: &Review, problem: Problem, limits: Limits) -> Self {
        let mut findings = Self::default();
        let failure = match &review.judgement {
            Ok(judgement) => judgement.failure.as_ref(),
            Err(refusal) => {
                let remark = match refusal.kind {
                    Refusal::Plain => None,
                    kind => Some(Finding::remark(say!("compile-error", kind = key(kind)))),
                };
                findings.list.extend(remark);
                None
            }
        };
        let Some(failure) = failure else { return findings };
        findings.list.extend(failure.denial.as_ref().map(|denial| {
            let text = match denial {
                Denial::Write(path) => say!("write-denied", path = path),
                Denial::Network => say!("network-denied"),
            };
            let is_the_cause = matches!(failure.diagnosis, Diagnosis::Hint(Hint::Denied));
            if is_the_cause { Finding::reason(text) } else { Finding::remark(text) }
        }));
        let report = crash_report(review);
        findings
            .list
            .extend(report.map(|it| Finding { line: it.line, ..Finding::reason(located(it)) }));
        match &failure.diagnosis {
            Diagnosis::Unstable(_) => {
                let causes = report.is_none().then(|| say!("unstable-causes"));
                let text =
                    [say!("unstable")].into_iter().chain(causes).collect::<Vec<_>>().join(" ");
                findings
                    .list
                    .push(Finding { brief: Some(say!("unstable")), ..Finding::remark(text) });
            }
            Diagnosis::Hint(Hint::Denied) => {}
            Diagnosis::Hint(found) => {
                let is_about_output = matches!(
                    found,
                    Hint::DebugPrint
                        | Hint::ExtraOutput
                        | Hint::Invisible
                        | Hint::Swapped
                        | Hint::Silent
                );
                findings.phase = is_about_output.then_some(Phase::Output);
                findings
                    .list
                    .push(Finding { explains: is_about_output, ..Finding::reason(hint(found)) });
            }
            Diagnosis::Slow(growth) => {
                findings.phase = Some(Phase::Size);
                findings.list.push(Finding::reason(slowness(growth)));
            }
            Diagnosis::Explained(found, named) => {
                findings.add_causes(failure, found, *named, problem, limits)
            }
        }
        let run = &failure.trial.run;
        let exit = exits::exit(run, limits);
        findings.list.extend(
            exit.map(|_| crash(run, limits))
                .map(|text| Finding { brief: Some(text.clone()), ..Finding::remark(text) }),
        );
        findings.list.extend(board::absence(failure).map(Finding::remark));
        findings
            .list
            .extend(failure.ran_out_of_time.then(|| Finding::remark(say!("not-smallest"))));
        findings
    }

    /// What was seen comes first, then a known mistake, and then what the experiments suggest.
    fn add_causes(
        &mut self,
        failure: &Failure,
        found: &Explanation,
        named: Option<Named>,
        problem: Problem,
        limits: Limits,
    ) {
        let has_report = !self.list.is_empty();
        let seen = failure.observation.as_ref().and_then(|it| it.divergence());
        self.list.extend(board::findings(failure, named.is_some(), !has_report, limits));
        // A sanitizer's line may lie in either lane's code, so a guess could contradict it.
        if has_report && seen.is_none() {
            return;
        }
        (self.lanes, self.telling_move) = (found.lanes, found.telling_move);
        // A model that foretells every answer says more than a condition that several phases share.
        let (seen_phase, named_phase) = (seen.and_then(|it| it.phase()), named.map(|it| it.phase));
        self.phase = if seen_phase.is_some() { found.phase } else { named_phase.or(found.phase) };
        self.list.extend(named.map(mistake));
        let has_line = self.list.iter().any(|finding| finding.line.is_some());
        if found.cause.is_some() || !self.list.iter().any(|finding| finding.explains) && !has_line {
            let mut finding = Finding::reason(experiments::result(found, problem));
            finding.explains = self.lanes.is_some() || self.phase.is_some();
            // For a crash, the program's own message says more than a count of runs.
            finding.brief.take_if(|_| !finding.explains && failure.trial.run.exit != Exit::Success);
            self.list.push(finding);
        }
        // No line shows a fault of ids or of size, and any other needs no advice beside one.
        let is_needed = |phase: &Phase| {
            seen.is_none() && !has_line || matches!(phase, Phase::Ids | Phase::Size)
        };
        let advice = self.phase.filter(is_needed).map(|phase| say!("advice", phase = key(phase)));
        self.list.extend(advice.map(Finding::remark));
    }

    /// The findings that say where or why the program is wrong, if any do.
    pub fn explanation(&self) -> Option<String> {
        let reasons: Vec<&str> =
            self.list.iter().filter(|it| it.explains).map(|it| &*it.text).collect();
        (!reasons.is_empty()).then(|| reasons.join(" "))
    }
}

/// The reason for a verdict in one line, or else the first warning, if there is any.
pub fn summary(review: &Review, problem: Problem, limits: Limits) -> Option<String> {
    let findings = Findings::of(review, problem, limits).list;
    if let (Err(refusal), []) = (&review.judgement, &findings[..]) {
        return Some(
            telling_line(&refusal.said).map_or_else(|| say!("compiler-refused"), Into::into),
        );
    }
    let brief = findings.iter().find_map(|finding| finding.brief.clone());
    brief.or(findings.first().map(|it| it.text.clone())).or(review.warnings.first().map(located))
}

/// What the sanitizers found on the failing input, if the program crashed or is unstable there.
/// Beside a steady wrong answer, that may have nothing to do with it.
pub fn crash_report(review: &Review) -> Option<&Warning> {
    let failure = review.failure()?;
    let is_steady = match failure.diagnosis {
        Diagnosis::Unstable(_) => false,
        Diagnosis::Explained(..) => failure.trial.run.exit == Exit::Success,
        Diagnosis::Hint(_) | Diagnosis::Slow(_) => true,
    };
    review.sanitizer_report.as_ref().filter(|_| !is_steady)
}

/// How far fuzzing got.
pub fn fuzzed(fuzzed: Fuzzed) -> String {
    // Rounded down, so that 100% means all.
    let percent = format!("{:.1}", (1000.0 * fuzzed.coverage) as u32 as f64 / 10.0);
    let (interrupted, rate) = (key(fuzzed.was_interrupted), fuzzed.rate() as u64);
    say!("fuzzed", interrupted = interrupted, runs = fuzzed.runs, rate = rate, percent = percent)
}

/// A lane's name.
pub fn lane(side: Side) -> String {
    lanes(Lanes::Only(side))
}

fn lanes(lanes: Lanes) -> String {
    say!("lane", lane = if let Lanes::Only(side) = lanes { key(side) } else { key(lanes) })
}

fn hint(hint: &Hint) -> String {
    match hint {
        Hint::ReadsFile { line, name } => say!("reads-file", line = line.to_string(), name = name),
        _ => say!("hint", hint = key(hint)),
    }
}

fn slowness(Growth { times, factor }: &Growth) -> String {
    let times = times.map(|(count, time)| {
        say!(
            "time-for",
            time = duration(time.as_secs_f64()),
            blocks = say!("blocks", count = count)
        )
    });
    // Within a quarter of 2, or of 4.
    let growth = match factor {
        1.6..2.5 => "linear",
        3.2..5.0 => "square",
        _ => "unknown",
    };
    say!("too-slow", factor = format!("{factor:.1}"), growth = growth, times = times.join(", "))
}

fn mistake(named: Named) -> Finding {
    let (id, mistake) = (named.id, say!("mistake", id = named.id));
    let text = say!("acts-as-if", mistake = &mistake, id = id, lane = lanes(named.lanes));
    Finding {
        brief: Some(say!("brief-mistake", id = id, mistake = mistake)),
        ..Finding::reason(text)
    }
}
