//! What was learnt about a solution, in sentences. Which of them are said is not chosen here: the
//! [`Explanation`] holds only what is to be said.

mod board;
mod crashes;
mod experiments;
mod kind;
mod mistakes;
mod outside;
mod turn;

pub use crashes::{concern, exit};
pub use kind::Kind;
use monomino::Problem;

use super::excerpt::{Excerpt, Pointers};
use super::figures::with_commas;
use super::messages::{self, choose, say};
use crate::explain::frames::Turn;
use crate::explain::{Cells, Explanation, Hint, NoSanitizers, Review, Sight, Stop};
use crate::judge::{Failure, Fuzzed, Manner, RETRIES, Shrunk};
use crate::runner::process::Limits;
use crate::runner::program::{Place, Warning};

/// One thing that is known of a solution.
pub struct Finding {
    /// What kind of thing it is.
    pub kind: Kind,
    /// A sentence or a few.
    pub text: String,
    /// The same in a few words, for a table, if it is worth a row.
    pub brief: Option<String>,
    /// The boards to draw under it.
    pub illustration: Option<Illustration>,
    /// The code to quote under those.
    pub code: Option<Code>,
}

/// Boards to draw.
pub enum Illustration {
    /// The steps of a turn, and perhaps the lane that the program has at its end.
    Turn {
        /// The turn, as the rules play it.
        turn: Turn,
        /// The program's lane.
        actual: Option<Cells>,
    },
    /// Both of the program's lanes.
    Lanes {
        /// When it had them.
        title: String,
        /// Green and blue.
        lanes: [Cells; 2],
    },
}

/// Code to quote.
pub struct Code {
    /// A sentence that leads to it, if the finding's own text does not.
    pub lead: Option<String>,
    /// What is wanted.
    pub pointers: Pointers,
    /// What there was room for.
    pub excerpt: Excerpt,
}

impl Finding {
    /// One that is not worth a table's row.
    pub fn remark(kind: Kind, text: String) -> Self {
        Self { kind, text, brief: None, illustration: None, code: None }
    }

    fn reason(kind: Kind, text: String) -> Self {
        Self { brief: Some(text.clone()), ..Self::remark(kind, text) }
    }

    fn with_code(self, lead: Option<String>, pointers: Pointers) -> Self {
        Self { code: Some(Code { lead, pointers, excerpt: Excerpt::default() }), ..self }
    }

    /// The same with a `brief` for a table, which a line's number leads if one is marked.
    fn in_brief(self, brief: &str) -> Self {
        let mark = self.code.as_ref().and_then(|code| code.pointers.mark.as_ref());
        let brief = choose! { mark;
            Some((line, _)) => "line {line}: {brief}", "코드 {line}번째 줄: {brief}";
            None => "{brief}", "{brief}";
        };
        Self { brief: Some(brief), ..self }
    }

    /// All its sentences.
    pub fn full_text(&self) -> String {
        match self.code.as_ref().and_then(|code| code.lead.as_ref()) {
            Some(lead) => format!("{} {lead}", self.text),
            None => self.text.clone(),
        }
    }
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
    fn turn(&self, at: usize, side: monomino::Side) -> Turn {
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
    match &failure.manner {
        Manner::Unstable(_) if hint.is_none() => list.push(outside::unstable(stop.is_some())),
        Manner::Slow(growth) => list.push(outside::slowness(growth)),
        _ => {}
    }
    // A model that foretells every answer says more than any condition.
    if mistake.is_none() {
        list.extend(experiments::inference(explanation, setting.problem));
    }
    if !matches!(stop, Some(Stop::Crash(_))) && !matches!(hint, Some(Hint::BadStatus(_))) {
        let how = exit(&failure.trial.run, setting.limits);
        list.extend(how.map(|text| Finding::reason(Kind::Exit, text)));
    }
    illustrate(&mut list, explanation, setting);

    if explanation.may_be_refused {
        list.push(outside::confinement());
    }
    list.extend(
        explanation.hidden_module.as_ref().map(|module| outside::hidden_module(module, setting)),
    );
    // Where a line is already shown, nobody misses the board.
    if let (&Some(Err(why)), None) = (board, stop) {
        list.push(board::absence(why));
    }
    if failure.shrunk == Shrunk::OutOfTime {
        list.push(Finding::remark(Kind::NotSmallest, messages::not_smallest()));
    }
    list
}

/// Unless a board has been drawn, puts one under the last finding: both lanes as the program
/// stopped, or else the turn that best shows the fault, played rightly.
fn illustrate(list: &mut [Finding], explanation: &Explanation, setting: Setting) {
    let Some(last) = list.last_mut() else { return };
    let telling_move = explanation.inference.as_ref().and_then(|found| found.telling_move);
    match (explanation.sight(), telling_move) {
        (Some(&Sight::Stops(lanes)), _) => {
            last.illustration = Some(Illustration::Lanes { title: messages::at_stop(), lanes });
        }
        (None, Some((side, at))) if at < setting.failure.trial.blocks.len() => {
            let turn = setting.turn(at, side);
            last.text = format!("{} {}", last.text, turn::by_the_rules(&turn));
            last.illustration = Some(Illustration::Turn { turn, actual: None });
        }
        _ => {}
    }
}

/// A warning, which changes no verdict, about the source that is called `name`.
pub fn of_warning(name: &str, warning: &Warning) -> Finding {
    let mut found = crashes::located(name, warning);
    found.kind = Kind::Warning;
    found.text = messages::warning(found.text);
    if let Some(code) = &mut found.code {
        // A warning is right on the fault, so its line is enough.
        code.pointers.functions.clear();
    }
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
