//! What was learnt about a solution, in sentences. Which of them are said is not chosen here: the
//! [`Explanation`] holds only what is to be said.

mod board;
mod crashes;
mod experiments;
mod kind;
mod mistakes;
mod outside;

pub use crashes::{concern, exit};
pub use kind::Kind;
use monomino::{Problem, Side};

use super::figures::with_commas;
use super::messages::{self, choose, say};
use crate::explain::frames::Turn;
use crate::explain::{Cells, Explanation, Hint, NoSanitizers, Review, Sight, Stop, WatchedTurn};
use crate::judge::{Failure, Fuzzed, Manner, RETRIES, Shrunk, Verdict};
use crate::runner::process::Limits;
use crate::runner::program::{Place, Warning};

/// One thing that is known of a solution.
pub struct Finding {
    /// What kind of thing it is.
    pub kind: Kind,
    /// A sentence that comes before its boards.
    pub lead: Option<String>,
    /// The boards to draw.
    pub illustration: Option<Illustration>,
    /// A sentence or a few, which come after the boards.
    pub text: String,
    /// The same in a few words, the most useful first, if it is worth a table's row.
    pub brief: Option<String>,
    /// The lines of the source that it is about.
    pub lines: Vec<usize>,
    /// Whether the code around those lines is quoted.
    pub is_quoted: bool,
}

/// Boards to draw.
pub enum Illustration {
    /// A turn, as the rules play it.
    Rules(Turn),
    /// A turn by the rules, and in the program.
    Replay {
        /// The turn by the rules, and in the program.
        turn: WatchedTurn,
        /// The program's lane at the end of the turn, if it got there and is wrong.
        wrong_end: Option<Cells>,
    },
    /// Both of the program's lanes at its end.
    Lanes([Cells; 2]),
}

impl Finding {
    /// One that is not worth a table's row.
    pub fn remark(kind: Kind, text: String) -> Self {
        Self {
            kind,
            lead: None,
            illustration: None,
            text,
            brief: None,
            lines: Vec::new(),
            is_quoted: false,
        }
    }

    /// One that is.
    fn reason(kind: Kind, text: String, brief: String) -> Self {
        Self { brief: Some(brief), ..Self::remark(kind, text) }
    }

    /// The same, with the code around these lines.
    fn quoting(self, lines: Vec<usize>) -> Self {
        Self { lines, is_quoted: true, ..self }
    }

    /// All its sentences.
    pub fn full_text(&self) -> String {
        match &self.lead {
            Some(lead) => format!("{lead} {}", self.text).trim_end().into(),
            None => self.text.clone(),
        }
    }
}

/// A brief that starts with the line that it is about.
fn at_line(line: usize, brief: &str) -> String {
    say!("line {line}: {brief}", "코드 {line}번째 줄: {brief}")
}

/// What a failure's sentences need to know besides its explanation.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    /// The solution's path, as it is shown.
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

    /// The turn of one of the failing input's blocks, counted from 0.
    fn turn(&self, at: usize, side: Side) -> Turn {
        Turn::new(self.problem, &self.failure.trial.blocks, at, side)
    }
}

/// Puts an explanation into words, the most useful first.
pub fn of_failure(setting: Setting, explanation: &Explanation) -> Vec<Finding> {
    let Explanation { hint, stop, board, mistake, .. } = explanation;
    let failure = setting.failure;
    let mut list = Vec::new();
    list.extend(hint.as_ref().map(|hint| outside::hint(hint, setting)));
    list.extend(mistake.map(|named| mistakes::finding(named, setting.problem)));
    list.extend(board::finding(explanation, setting));
    list.extend(stop.as_ref().map(|stop| crashes::stop(stop, setting)));
    let run = &failure.trial.run;
    match &failure.manner {
        Manner::Unstable(_) if hint.is_none() => list.push(outside::unstable()),
        // Time that goes on writing says nothing of the program's method.
        Manner::Slow(growth) if !crashes::is_slowed_by_errors(run) => {
            list.push(outside::slowness(growth))
        }
        _ => {}
    }
    // A model that predicts every answer says more than any condition.
    if mistake.is_none() {
        list.extend(experiments::inference(explanation));
    }
    if !matches!(stop, Some(Stop::Crash(_))) && !matches!(hint, Some(Hint::BadStatus(_))) {
        list.extend(crashes::exit_finding(run, setting.limits));
    }
    if let Some(first) = list.first_mut() {
        illustrate(first, explanation, setting);
    }

    if explanation.may_be_refused {
        list.push(outside::confinement());
    }
    list.extend(
        explanation.hidden_module.as_ref().map(|module| outside::hidden_module(module, setting)),
    );
    // A crash or a broken limit has its cause already, so nobody misses the board.
    if let (&Some(Err(why)), None, Verdict::WA) = (board, stop, failure.verdict) {
        list.push(board::absence(why));
    }
    if failure.shrunk == Shrunk::OutOfTime {
        list.push(Finding::remark(Kind::NotSmallest, messages::not_smallest()));
    }
    list
}

/// Gives a finding boards, unless the program's own have a finding to themselves: the frames that
/// led up to a crash or a hang, or else the right turn that best shows the fault.
fn illustrate(finding: &mut Finding, explanation: &Explanation, setting: Setting) {
    let telling_move = match (&explanation.inference, &explanation.hint) {
        (Some(found), _) => found.telling_move,
        (_, Some(Hint::Constant)) => Some((Side::Green, setting.failure.trial.blocks.len() - 1)),
        _ => None,
    };
    match (explanation.sight(), telling_move) {
        (Some(Sight::Stops(turn)), _) => {
            finding.illustration =
                Some(Illustration::Replay { turn: turn.clone(), wrong_end: None });
        }
        (None, Some((side, at))) => {
            finding.illustration = Some(Illustration::Rules(setting.turn(at, side)))
        }
        _ => {}
    }
}

/// A warning, which changes no verdict, about the source that is called `name`.
pub fn of_warning(name: &str, warning: &Warning) -> Finding {
    let mut found = crashes::located(name, warning);
    found.kind = Kind::Warning;
    found.text = messages::warning(found.text);
    found
}

/// What there is to say of how a solution was judged.
pub fn remarks(Review { judgement, no_sanitizers, explanation, .. }: &Review) -> Vec<Finding> {
    let mut remarks = Vec::new();
    if judgement.failure.is_none() && judgement.ran_alone {
        remarks.push(Finding::remark(Kind::RanAlone, messages::ran_alone()));
    }
    if let (None, Some(trial)) = (&judgement.failure, &judgement.unrepeated) {
        let blocks = messages::blocks(trial.blocks.len() as u64);
        remarks.push(Finding::remark(Kind::Unrepeated, messages::unrepeated(blocks, RETRIES)));
    }
    if let (Some(why), None) = (no_sanitizers, &explanation.stop) {
        let text = match why {
            NoSanitizers::BuildFailed => messages::sanitizers_not_built(),
            NoSanitizers::RunFailed => messages::sanitizers_not_run(),
            NoSanitizers::OnlyUndefined => messages::no_address_sanitizer(),
        };
        remarks.push(Finding::remark(Kind::NoSanitizers, text));
    }
    remarks
}

/// How far fuzzing got.
pub fn fuzzed(fuzzed: Fuzzed) -> String {
    // Rounded down, so that 100% means all.
    let percent = (1000.0 * fuzzed.coverage) as u32 as f64 / 10.0;
    let runs = with_commas(fuzzed.runs as u64);
    let rate = with_commas(fuzzed.rate() as u64);
    let title = choose! { fuzzed.was_interrupted;
        true => "Fuzzed until interrupted", "중단할 때까지 무작위 테스트";
        false => "Fuzzed", "무작위 테스트";
    };
    let seed = fuzzed.seed;
    let plural = if fuzzed.runs == 1 { "" } else { "s" };
    say!(
        "{title}: {runs} run{plural}, {rate} a second, {percent:.1}% of transitions (--seed {seed})",
        "{title}: {runs}회 실행(초당 {rate}회), 상태 전이 커버리지 {percent:.1}% (--seed {seed})",
    )
}
