//! What was learnt about a solution, in sentences.

use std::time::Duration;

use super::exits::{crash, exit, telling_line};
use super::figures::{counted, duration, with_commas};
use crate::tools::conditions::Closeness;
use crate::tools::judge::{
    Cause, Diagnosis, Explanation, Failure, Fuzzed, Growth, Hint, Lanes, Named, Tally, Trigger,
};
use crate::tools::phase::Phase;
use crate::tools::review::Review;
use crate::tools::runner::process::{Exit, Limits};
use crate::tools::runner::program::{CompileError, Warning};

const UNSTABLE: &str = "The program's answer changes from run to run on the same input.";
const NOT_SMALLEST: &str =
    "Shrinking ran out of time, so a smaller input may fail too. --shrink-time allows more.";
const RAN_ALONE: &str = "The tests were run one at a time, as one failed only when others ran \
    in the same folder. If the command writes no file, its answers may be unstable.";
const NO_SANITIZERS: &str = "The compiler could not build with its sanitizers, \
    so undefined behaviour was not looked for.";

/// Why a solution fails.
pub struct Explained {
    /// The faulty lanes, if that is settled.
    pub lanes: Option<Lanes>,
    /// The faulty phase, if that is settled.
    pub phase: Option<Phase>,
    /// A sentence or two.
    pub text: String,
}

/// The explanation of a failure, if there is a failure and anything explains it.
pub fn explanation(review: &Review) -> Option<Explained> {
    let failure = review.failure()?;
    let (lanes, phase, text) = match &failure.diagnosis {
        Diagnosis::Unstable(_) => (None, None, None),
        Diagnosis::Hint(found) => {
            (None, Some(Phase::Output), is_about_output(found).then(|| hint(found)))
        }
        Diagnosis::Slow(growth) => (None, Some(Phase::Size), Some(slowness(growth))),
        Diagnosis::Explained(found, _) => {
            let is_settled = found.lanes.is_some() || found.phase.is_some();
            (found.lanes, found.phase, is_settled.then(|| trigger(found)))
        }
    };
    match (crash_report(review).map(located), text) {
        (Some(report), Some(text)) => {
            Some(Explained { lanes, phase, text: format!("{report} {text}") })
        }
        (Some(text), None) => Some(Explained { lanes: None, phase: None, text }),
        (None, text) => Some(Explained { lanes, phase, text: text? }),
    }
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

/// A warning as a sentence that starts with its line.
pub fn located(Warning { line, text }: &Warning) -> String {
    line.map_or(format!("At an unknown line: {text}."), |line| format!("Line {line}: {text}."))
}

/// A paragraph for each thing that is known of a failure, the most telling first.
pub fn of_failure(review: &Review, limits: Limits) -> Vec<String> {
    let Some(Failure { trial, diagnosis, ran_out_of_time, .. }) = review.failure() else {
        return Vec::new();
    };
    let explained = explanation(review);
    let mut findings = Vec::from_iter(explained.as_ref().map(|found| found.text.clone()));
    match diagnosis {
        Diagnosis::Unstable(_) if explained.is_some() => findings.push(UNSTABLE.into()),
        Diagnosis::Unstable(_) => findings
            .push(format!("{UNSTABLE} It may use chance, the clock, or memory that it never set.")),
        Diagnosis::Hint(found) if explained.is_none() => findings.push(hint(found)),
        Diagnosis::Explained(found, named) => {
            findings.extend(found.phase.map(|phase| advice(phase).into()));
            findings.extend(named.map(mistake));
        }
        Diagnosis::Hint(_) | Diagnosis::Slow(_) => {}
    }
    findings.extend(exit(&trial.run, limits));
    if let (Diagnosis::Explained(found, _), None) = (diagnosis, explained) {
        findings.push(trigger(found));
    }
    findings.extend(ran_out_of_time.then(|| NOT_SMALLEST.into()));
    findings
}

/// What there is to say of how a solution was judged.
pub fn remarks(review: &Review) -> impl Iterator<Item = String> {
    let ran_alone = review.judgement.as_ref().is_ok_and(|it| it.ran_alone && it.failure.is_none());
    [(ran_alone, RAN_ALONE), (review.lacks_sanitizers, NO_SANITIZERS)]
        .into_iter()
        .filter(|&(applies, _)| applies)
        .map(|(_, remark)| remark.into())
}

/// The reason for a verdict in one line, or else the first warning.
pub fn summary(review: &Review, limits: Limits) -> String {
    if let Err(CompileError(said)) = &review.judgement {
        return telling_line(said).unwrap_or("The compiler refused it.").into();
    }
    let first = of_failure(review, limits).into_iter().next();
    match (review.failure(), explanation(review)) {
        (Some(Failure { trial, diagnosis: Diagnosis::Explained(..), .. }), None)
            if trial.run.exit != Exit::Success =>
        {
            crash(&trial.run, limits)
        }
        _ => first.or(review.warnings.first().map(located)).unwrap_or_default(),
    }
}

/// How far fuzzing got.
pub fn fuzzed(fuzzed: Fuzzed) -> String {
    let (runs, rate) = (counted(fuzzed.runs, "run"), with_commas(fuzzed.rate() as u64));
    // Rounded down, so that 100% means all.
    let percent = (1000.0 * fuzzed.coverage).floor() / 10.0;
    format!("{runs}, {rate} a second, {percent:.1}% of transitions")
}

fn is_about_output(hint: &Hint) -> bool {
    matches!(
        hint,
        Hint::DebugPrint | Hint::ExtraOutput | Hint::Invisible | Hint::Swapped | Hint::Silent
    )
}

fn hint(hint: &Hint) -> String {
    match hint {
        Hint::DebugPrint => {
            "The right answer is there, among other output. Is a debug print left in?"
        }
        Hint::ExtraOutput => "The output should be just two numbers. Is a debug print left in?",
        Hint::Invisible => {
            "The answer is right but for characters that cannot be seen, such as a byte order mark."
        }
        Hint::Swapped => "The two numbers are the wrong way round: the score comes first.",
        Hint::WantsCountOfCases => {
            "The program answers properly only if a count of cases comes first, as in Samsung's \
             own format. Here there is one case, and the input starts with N."
        }
        Hint::ReadsFile { line, name } => {
            return format!(
                "Line {line} seems to read from a file: the program answers properly only if the \
                 input is in `{name}`. The judge gives it on standard input."
            );
        }
        Hint::MissingFile => {
            "The program looked for a file that is not there. The judge gives only standard input."
        }
        Hint::Silent => "The program printed nothing, on every input tried.",
        Hint::Constant => "The program printed the same on every input tried.",
    }
    .into()
}

fn slowness(Growth { times, factor }: &Growth) -> String {
    let point = |(blocks, time): (usize, Duration)| {
        format!("{} for {}", duration(time.as_secs_f64()), counted(blocks, "block"))
    };
    let like = match factor {
        1.6..2.5 => ", in line with the input",
        3.2..5.0 => ", as the square of the input",
        _ => "",
    };
    format!(
        "It is too slow: twice the blocks take {factor:.1} times as long{like}. It took {}.",
        times.map(point).join(", ")
    )
}

fn trigger(&Explanation { lanes, cause, total, has_crashes, .. }: &Explanation) -> String {
    let place = match lanes {
        Some(Lanes::Only(side)) => format!("In {side}, "),
        Some(Lanes::Both) => "In both lanes, ".into(),
        None => String::new(),
    };
    let (wrong, right) = if has_crashes { ("fails", "passes") } else { ("wrong", "right") };
    let share = |Tally { failed, runs }: Tally| match failed == runs {
        true => format!("all {runs}"),
        false => format!("{failed} of {runs}"),
    };
    let sentence = match cause {
        Some(cause @ Cause { with, without, .. }) => {
            let others = match without.failed {
                0 => format!("{right} in all {} others", without.runs),
                _ => format!("in {} others, so it has another trigger too", share(without)),
            };
            format!(
                "{place}when {}: {wrong} in {} such inputs, and {others}.",
                clause(cause),
                share(with)
            )
        }
        None => {
            let is = if has_crashes { "" } else { "is " };
            let tried =
                if total.runs == 1 { "the one input".into() } else { share(total) + " inputs" };
            let rest =
                if total.failed < total.runs { ", and no one condition tells which" } else { "" };
            format!("{place}the program {is}{wrong} in {tried} tried{rest}.")
        }
    };
    sentence[..1].to_uppercase() + &sentence[1..]
}

fn clause(Cause { trigger, threshold, .. }: Cause) -> String {
    let limit = with_commas(threshold - 1);
    match trigger {
        Trigger::Move(condition) => condition.to_string(),
        Trigger::Gap(gap) => {
            let two = if threshold < Closeness::Parting as u64 {
                "blocks in the lane"
            } else {
                "neighbours"
            };
            format!("two {two} were placed {gap} blocks apart, or a multiple of that")
        }
        Trigger::Blocks => format!("the input has more than {limit} blocks"),
        Trigger::Score => format!("the score goes past {limit}"),
        Trigger::LaneScore => format!("a lane's score goes past {limit}"),
        Trigger::Pushed => format!("more than {limit} rows are pushed out of a lane in all"),
    }
}

fn advice(phase: Phase) -> &'static str {
    match phase {
        Phase::Drop => "Look first at the drop: where a block lands.",
        Phase::Clear => "Look first at the clear: finding, scoring and removing full rows.",
        Phase::Fall => "Look first at the fall: gravity after a clear, and the rows that it fills.",
        Phase::Push => "Look first at the push: emptying the light zone.",
        Phase::Count => "Look first at the count of the tiles left.",
        Phase::Ids => "Look first at the ids: two blocks in a lane must never share one.",
        Phase::Size => "Look first at the sizes of arrays, and the widths of counters.",
        Phase::Output => "Look first at the output.",
    }
}

fn mistake(Named { id, sentence, lanes, .. }: Named) -> String {
    let place = match lanes {
        Lanes::Only(side) => format!("in {side}"),
        Lanes::Both => "in both lanes".into(),
    };
    format!("It acts as if it {sentence} ({id}, {place}).")
}
