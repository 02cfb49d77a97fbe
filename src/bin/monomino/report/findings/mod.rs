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
use super::messages::{self, say};
use crate::explain::{Explanation, NoSanitizers, Review, Stop};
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
    let Explanation { denial, hint, stop, board, inference, mistake, .. } = explanation;
    let (failure, seen) = (setting.failure, board.as_ref().and_then(|it| it.as_ref().ok()));
    let mut list =
        Vec::from_iter(denial.as_ref().map(|it| outside::denial(it, explanation.is_due_to_denial)));
    list.extend(hint.as_ref().map(|it| outside::hint(it, setting)));
    list.extend(seen.and_then(|it| board::finding(it, explanation, setting)));
    list.extend(stop.as_ref().map(|it| crashes::stop(it, setting)));
    list.extend(match &failure.manner {
        Manner::Steady => None,
        Manner::Unstable(_) => Some(outside::unstable(stop.is_some())),
        Manner::Slow(growth) => Some(outside::slowness(growth)),
    });
    // A known mistake is a model that foretells every answer, so a condition would add nothing to it.
    list.extend(
        mistake
            .map(experiments::mistake)
            .or_else(|| experiments::inference(inference.as_ref()?, explanation, setting.problem)),
    );
    if !matches!(stop, Some(Stop::Crash(_)))
        && !matches!(hint, Some(crate::explain::Hint::BadStatus(_)))
    {
        let how = exit(&failure.trial.run, setting.limits);
        list.extend(how.map(|text| Finding { explains: false, ..Finding::reason("exit", text) }));
    }
    // Where a line is already shown, nobody misses the board.
    list.extend(
        board
            .as_ref()
            .and_then(|it| it.as_ref().err())
            .filter(|_| stop.is_none())
            .map(|&why| board::absence(why)),
    );
    if failure.shrunk == Shrunk::OutOfTime {
        list.push(Finding::remark("not-smallest", say!(
            "Shrinking ran out of time, so a smaller input may fail too. --shrink-time allows more.",
            "입력을 줄일 시간이 모자랐습니다. 더 작은 반례가 있을 수 있으니 --shrink-time을 늘려 보세요.",
        )));
    }
    list
}

/// A warning, which changes no verdict, about the source that is called `name`.
pub fn of_warning(name: &str, warning: &Warning) -> Finding {
    let found = crashes::located(name, warning);
    let text = found.text;
    Finding {
        kind: "warning",
        text: say!("Warning. {text}", "경고. {text}"),
        explains: false,
        ..found
    }
}

/// What there is to say of how a solution was judged.
pub fn remarks(Review { judgement, no_sanitizers, .. }: &Review) -> Vec<Finding> {
    let mut remarks = Vec::new();
    if judgement.failure.is_none() && judgement.ran_alone {
        remarks.push(Finding::remark("ran-alone", say!(
            "The tests were run one at a time, as one failed only when others ran in the same folder. If the command writes no file, its answers may be unstable.",
            "같은 폴더에서 여러 개를 동시에 실행할 때만 틀려서, 테스트를 하나씩 실행했습니다. 파일을 쓰지 않는 명령이라면 결과가 불안정한 것일 수 있습니다.",
        )));
    }
    if let (None, Some(trial)) = (&judgement.failure, &judgement.unrepeated) {
        let blocks = messages::blocks(trial.blocks.len() as u64);
        remarks.push(Finding::remark("unrepeated", say!(
            "One input of {blocks} failed in a process that was reused for speed, but passed in {RETRIES} new ones. So the rest ran in new processes too. The program may be unstable.",
            "결과가 불안정한 프로그램일 수 있습니다. {blocks}짜리 입력 하나가 재사용한 프로세스에서는 틀렸고, 새 프로세스에서는 {RETRIES}회 모두 맞았습니다. 나머지 테스트는 새 프로세스로 실행했습니다.",
        )));
    }
    remarks.extend(no_sanitizers.map(|why| Finding::remark("no-sanitizers", match why {
        NoSanitizers::BuildFailed => say!(
            "The compiler could not build with its sanitizers, so undefined behaviour was not looked for.",
            "이 컴파일러로는 메모리 검사(sanitizer)를 쓸 수 없어서, 배열 범위 초과 같은 문제는 찾아보지 못했습니다.",
        ),
        NoSanitizers::RunFailed => say!(
            "The build with sanitizers could not start, or hung, so undefined behaviour was not looked for.",
            "메모리 검사(sanitizer)를 넣은 프로그램이 제대로 실행되지 않아서, 배열 범위 초과 같은 문제는 찾아보지 못했습니다.",
        ),
    })));
    remarks
}

/// How far fuzzing got.
pub fn fuzzed(fuzzed: Fuzzed) -> String {
    // Rounded down, so that 100% means all.
    let percent = (1000.0 * fuzzed.coverage) as u32 as f64 / 10.0;
    let (runs, rate) = (with_commas(fuzzed.runs as u64), with_commas(fuzzed.rate() as u64));
    let title = match fuzzed.was_interrupted {
        true => say!("Fuzzed until interrupted", "중단할 때까지 무작위 테스트"),
        false => say!("Fuzzed", "무작위 테스트"),
    };
    let plural = if fuzzed.runs == 1 { "" } else { "s" };
    say!(
        "{title}: {runs} run{plural}, {rate} a second, {percent:.1}% of transitions",
        "{title}: {runs}회 실행(초당 {rate}회), 상태 전이 커버리지 {percent:.1}%",
    )
}
