//! What a runtime says on standard error as a program dies.
//!
//! A program may print anything there first, even the trace of an error that it caught. So the
//! report of the crash is looked for by the words that each runtime starts it with.

use crate::runner::process::{Exit, Run};
use crate::runner::program::Program;

const PYTHON: &str = "Traceback (most recent call last)";
/// Python's threads start with this too, before their traceback.
const JAVA: &str = "Exception in thread ";
const RUST: &str = "panicked at ";
/// The most characters that are shown of a message.
const MAX_MESSAGE: usize = 200;

/// The runtime's report of a crash, if there is one, and else all of the messages.
fn report(messages: &str) -> &str {
    let starts = [PYTHON, JAVA, RUST].map(|start| messages.rfind(start));
    &messages[starts.into_iter().flatten().max().unwrap_or(0)..]
}

/// The line of a program's or a tool's messages that best says what went wrong.
pub fn telling_line(messages: &str) -> Option<&str> {
    let report = report(messages);
    let mut lines = report.lines().map(str::trim).filter(|line| !line.is_empty());
    let names_an_error = |line: &&str| {
        let words = ["error:", "error[", "Error:", "Error [", "Exception"];
        words.iter().any(|word| line.contains(word))
    };
    let line = if report.starts_with(PYTHON) {
        lines.next_back()
    } else if report.starts_with(RUST) {
        lines.nth(1)
    } else {
        lines.clone().find(names_an_error).or(lines.next())
    }?;
    Some(&line[..line.char_indices().nth(MAX_MESSAGE).map_or(line.len(), |(end, _)| end)])
}

/// Whether a thread died of an error. In Java and Python the program then still exits with status 0.
pub fn is_in_thread(run: &Run) -> bool {
    run.exit == Exit::Success && String::from_utf8_lossy(&run.stderr).contains(JAVA)
}

/// The [telling line](telling_line) of a run.
pub fn message(run: &Run) -> Option<String> {
    telling_line(&String::from_utf8_lossy(&run.stderr)).map(String::from)
}

/// The innermost line of the program's own source in the report of its crash.
pub fn line(program: &Program, run: &Run) -> Option<usize> {
    let messages = String::from_utf8_lossy(&run.stderr);
    let report = report(&messages);
    let mut lines = report.lines().filter_map(|message| program.line_in(message));
    // Python lists the innermost call last.
    if report.starts_with(PYTHON) { lines.next_back() } else { lines.next() }
}
