//! What was learnt about a failure, in sentences.

use crate::tools::judge::{Diagnosis, Failure, Hint, Lanes, reads_a_file};
use crate::tools::runner::process::{Exit, Limits, MAX_OUTPUT, Run};
use crate::tools::runner::program::Solution;

const UNSTABLE: &str = "The program's answer changes from run to run on the same input. \
    Look for an uninitialised variable, or an index out of bounds.";
const NOT_SMALLEST: &str =
    "Shrinking ran out of time, so a smaller input may fail too. --shrink-time allows more.";
const LANES_DIFFER: &str = "The program's two lanes differ: \
    its answer changes when the input is transposed, which only swaps them.";
const LANES_AGREE: &str =
    "The program's two lanes agree here: its answer is the same when the input is transposed.";

/// A paragraph for each thing that is known.
pub fn findings(failure: &Failure, solution: &Solution, limits: Limits) -> Vec<String> {
    let mut findings = Vec::from_iter(ending(&failure.trial.run, limits));
    findings.extend(failure.other_run.is_some().then(|| UNSTABLE.into()));
    findings.extend(failure.hint.map(|found| hint(found).into()));
    // A program that plays properly on some tests is reading its input, whatever its source has.
    if failure.test == 0
        && !matches!(failure.hint, Some(Hint::DebugPrint))
        && let Some(line) = solution.source().as_deref().and_then(reads_a_file)
    {
        findings.push(format!(
            "Line {line} seems to read from a file, \
             but the judge gives the input on standard input."
        ));
    }
    findings.extend(failure.diagnosis.map(diagnosis));
    findings.extend(failure.budget_ran_out.then(|| NOT_SMALLEST.into()));
    findings
}

fn ending(run: &Run, limits: Limits) -> Option<String> {
    Some(match run.exit {
        _ if run.flooded => format!("The program printed more than {} MiB.", MAX_OUTPUT >> 20),
        Exit::Success => return None,
        Exit::Status(status) => format!("The program exited with status {status}."),
        Exit::Signal(6) => "The program aborted (signal 6).".into(),
        Exit::Signal(8) => {
            "The program made an arithmetic error, such as dividing by zero (signal 8).".into()
        }
        Exit::Signal(11) => "The program had a segmentation fault (signal 11).".into(),
        Exit::Signal(signal) => format!("The program was killed by signal {signal}."),
        Exit::OutOfTime => {
            format!(
                "The program took more than {} s; -t sets the limit.",
                limits.time.as_secs_f64()
            )
        }
        Exit::OutOfMemory => {
            format!("The program used more than {} MB; --mle sets the limit.", limits.memory >> 20)
        }
    })
}

fn hint(hint: Hint) -> &'static str {
    match hint {
        Hint::DebugPrint => {
            "The right answer is there, among other output. Is a debug print left in?"
        }
        Hint::ExtraOutput => "The output should be just two numbers. Is a debug print left in?",
        Hint::MissingFile => {
            "The program looked for a file that is not there. It must read standard input."
        }
        Hint::IgnoresInput => {
            "The output is the same for every input. \
             Does the program read a file instead of standard input?"
        }
    }
}

fn diagnosis(diagnosis: Diagnosis) -> String {
    match diagnosis {
        Diagnosis::Named { id, sentence, lanes: Lanes::Both } => {
            format!("Mistake {id}: in both lanes, the program {sentence}.")
        }
        Diagnosis::Named { id, sentence, lanes } => {
            format!("Mistake {id}: in the {lanes} lane, the program {sentence}.")
        }
        Diagnosis::Unknown { parts_at, lanes_differ } => {
            let lanes = if lanes_differ { LANES_DIFFER } else { LANES_AGREE };
            format!("No known mistake matches. The answers part at block {parts_at}. {lanes}")
        }
    }
}
