//! What was learnt about a solution, in sentences. Which of them are said is not chosen here: the
//! [`Explanation`] holds only what is to be said.

mod board;
mod crashes;
mod experiments;
mod outside;

pub use crashes::{concern, exit};
use monomino::Problem;
use serde::Serialize;

use super::excerpt::Pointers;
use super::figures::with_commas;
use super::messages::{self, choose, say};
use crate::explain::{Explanation, Hint, NoSanitizers, Review, Stop};
use crate::judge::{Failure, Fuzzed, Manner, RETRIES, Shrunk};
use crate::runner::process::Limits;
use crate::runner::program::{Place, Warning};

/// One thing that is known of a solution.
#[derive(Default, Serialize)]
pub struct Finding {
    /// What kind of thing it is. This never changes with the language.
    pub kind: &'static str,
    /// A sentence or a few.
    pub text: String,
    /// The lines of the source that are quoted under it.
    pub lines: Vec<usize>,
    /// Those lines, drawn.
    #[serde(skip)]
    pub excerpt: String,
    /// The lines that it is about.
    #[serde(skip)]
    pub pointers: Pointers,
    /// The same in a few words, for a table.
    #[serde(skip)]
    pub brief: Option<String>,
    /// Whether it says where or why the program is wrong, and not just how.
    #[serde(skip)]
    pub explains: bool,
}

impl Finding {
    /// One that does not explain a failure.
    pub fn remark(kind: &'static str, text: String) -> Self {
        Self { kind, text, ..Self::default() }
    }

    fn reason(kind: &'static str, text: String) -> Self {
        Self { brief: Some(text.clone()), explains: true, ..Self::remark(kind, text) }
    }

    /// The same about some lines, with a `brief` for a table, which the first line's number leads.
    fn at(self, pointers: Pointers, brief: &str) -> Self {
        let brief = choose! { pointers.marks.first();
            Some((line, _)) => "line {line}: {brief}", "코드 {line}번째 줄: {brief}";
            None => "{brief}", "{brief}";
        };
        Self { pointers, brief: Some(brief), ..self }
    }
}

/// What a failure's sentences need to know besides its explanation.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    /// The solution's path, as it was given.
    pub name: &'a str,
    /// Its source code, or nothing.
    pub source: &'a str,
    /// The rules.
    pub problem: Problem,
    /// Its limits.
    pub limits: Limits,
    /// The failure.
    pub failure: &'a Failure,
}

impl Setting<'_> {
    /// A place, as an editor can open it.
    fn place(&self, place: &Place) -> String {
        format!("{}:{}", self.name, place.line)
    }
}

/// Puts an explanation into words, the most useful first.
pub fn of_failure(setting: Setting, explanation: &Explanation) -> Vec<Finding> {
    let Explanation { hint, stop, board, mistake, .. } = explanation;
    let (failure, seen) = (setting.failure, board.as_ref().and_then(|it| it.as_ref().ok()));
    let mut list = Vec::new();
    list.extend(hint.as_ref().map(|it| outside::hint(it, setting)));
    list.extend(seen.and_then(|it| board::finding(it, explanation, setting)));
    list.extend(stop.as_ref().map(|it| crashes::stop(it, setting)));
    list.extend(match &failure.manner {
        Manner::Steady => None,
        Manner::Unstable(_) => Some(outside::unstable(stop.is_some())),
        Manner::Slow(growth) => Some(outside::slowness(growth)),
    });
    // A known mistake is a model that foretells every answer, so a condition would add nothing to it.
    let inferred = || experiments::inference(explanation, setting.problem);
    list.extend(mistake.map(experiments::mistake).or_else(inferred));
    if !matches!(stop, Some(Stop::Crash(_))) && !matches!(hint, Some(Hint::BadStatus(_))) {
        let how = exit(&failure.trial.run, setting.limits);
        list.extend(how.map(|text| Finding { explains: false, ..Finding::reason("exit", text) }));
    }
    if explanation.may_be_refused {
        list.push(outside::confinement());
    }
    // Where a line is already shown, nobody misses the board.
    if let (&Some(Err(why)), None) = (board, stop) {
        list.push(board::absence(why));
    }
    if failure.shrunk == Shrunk::OutOfTime {
        list.push(Finding::remark("not-smallest", messages::not_smallest()));
    }
    list
}

/// A warning, which changes no verdict, about the source that is called `name`.
pub fn of_warning(name: &str, warning: &Warning) -> Finding {
    let mut found = crashes::located(name, warning);
    (found.text, found.pointers.is_exact) = (messages::warning(found.text), true);
    Finding { kind: "warning", explains: false, ..found }
}

/// What there is to say of how a solution was judged.
pub fn remarks(Review { judgement, no_sanitizers, explanation, .. }: &Review) -> Vec<Finding> {
    let mut remarks = Vec::new();
    if judgement.failure.is_none() && judgement.ran_alone {
        remarks.push(Finding::remark("ran-alone", messages::ran_alone()));
    }
    if let (None, Some(trial)) = (&judgement.failure, &judgement.unrepeated) {
        let blocks = messages::blocks(trial.blocks.len() as u64);
        remarks.push(Finding::remark("unrepeated", messages::unrepeated(blocks, RETRIES)));
    }
    let no_sanitizers = no_sanitizers.filter(|_| explanation.stop.is_none()).map(|why| match why {
        NoSanitizers::BuildFailed => messages::sanitizers_not_built(),
        NoSanitizers::RunFailed => messages::sanitizers_not_run(),
    });
    remarks.extend(no_sanitizers.map(|text| Finding::remark("no-sanitizers", text)));
    remarks
}

/// How far fuzzing got.
pub fn fuzzed(fuzzed: Fuzzed) -> String {
    // Rounded down, so that 100% means all.
    let percent = (1000.0 * fuzzed.coverage) as u32 as f64 / 10.0;
    let (runs, rate) = (with_commas(fuzzed.runs as u64), with_commas(fuzzed.rate() as u64));
    let title = choose! { fuzzed.was_interrupted;
        true => "Fuzzed until interrupted", "중단할 때까지 무작위 테스트";
        false => "Fuzzed", "무작위 테스트";
    };
    let plural = if fuzzed.runs == 1 { "" } else { "s" };
    say!(
        "{title}: {runs} run{plural}, {rate} a second, {percent:.1}% of transitions",
        "{title}: {runs}회 실행(초당 {rate}회), 상태 전이 커버리지 {percent:.1}%",
    )
}
