//! A second build of a C or C++ program, with the compiler's checks for undefined behaviour.

use std::io;
use std::path::{self, Path};
use std::time::Duration;

use anyhow::Result;

use super::source::SourceFile;
use super::{Language, Program, Warning};
use crate::tools::runner::process::{Exit, Run};

/// The options of each sanitizer. A leak is no fault in a program that runs once.
const OPTIONS: [(&str, &str); 2] = [
    ("ASAN_OPTIONS", "detect_leaks=0:alloc_dealloc_mismatch=0:handle_abort=1:handle_sigill=1"),
    ("UBSAN_OPTIONS", "print_stacktrace=1"),
];
/// A small stack, so that an endless recursion is reported soon.
const STACK: u64 = 64 << 20;
/// The checks' own memory.
const OVERHEAD: u64 = 256 << 20;
/// AddressSanitizer's names for faults, or parts of them, in plain words.
const FAULTS: [(&str, &str); 7] = [
    ("stack-overflow", STACK_OVERFLOW),
    ("overflow", "an array is indexed out of bounds"),
    ("underflow", "an array is indexed out of bounds"),
    ("use-after", "memory is used after it was given up"),
    ("SEGV", "memory is used through a bad pointer or index"),
    ("FPE", "a number is divided by zero"),
    ("ABRT", "the program aborts"),
];
const STACK_OVERFLOW: &str = "the stack overflows, as in a recursion that never ends";

/// The checked build.
pub struct Sanitized(Program);

impl Sanitized {
    /// Builds a program that may use `memory` bytes besides what the checks take. Returns `None`
    /// if the language has no sanitizers.
    pub fn build(path: &Path, memory: u64) -> Option<Result<Self>> {
        let build_sanitized = Language::of(path)?.build_sanitized?;
        let build = |source: &mut SourceFile| {
            let mut built = build_sanitized(source, STACK)?;
            built.cold.stack = Some(STACK);
            built.cold.env.extend(OPTIONS.map(|(name, value)| (name.into(), value.into())));
            Ok(built)
        };
        Some(
            Program::of_source(&path::absolute(path).ok()?, 2 * memory + OVERHEAD, build).map(Self),
        )
    }

    /// What the checks report on an input, in order. Their frames are large, so a stack overflow
    /// counts only if the `real` build ran out of memory or crashed there, and had used as much.
    pub fn inspect(
        &self,
        input: &str,
        time_limit: Duration,
        real: Option<&Run>,
    ) -> io::Result<Vec<Warning>> {
        let run = self.0.run_on(input, None, time_limit)?;
        let errors = String::from_utf8_lossy(&run.stderr);
        let lines: Vec<&str> = errors.lines().collect();
        let overflowed =
            real.is_some_and(|run| run.exit != Exit::Success && run.usage.peak_bytes > Some(STACK));
        let warning = |at: usize| {
            let text = fault(lines[at], &lines[..at])?;
            // The report's own line, or else the innermost of its frames that is the user's.
            let report = lines[at..].iter().enumerate();
            let mut report =
                report.take_while(|(nth, line)| *nth == 0 || fault(line, &[]).is_none());
            let line = report.find_map(|(_, line)| Some(self.0.source.as_ref()?.line_in(line)?.0));
            (overflowed || text != STACK_OVERFLOW).then_some(Warning { line, text })
        };
        Ok((0..lines.len()).filter_map(warning).collect())
    }
}

/// The fault that a line announces, given the lines before it.
fn fault(line: &str, before: &[&str]) -> Option<String> {
    if let Some((_, text)) = line.split_once(": runtime error: ") {
        return Some(format!("undefined behaviour: {text}"));
    }
    let kind = line.split_once("ERROR: AddressSanitizer: ")?.1.split(' ').next()?;
    let (_, words) = FAULTS.iter().find(|(name, _)| kind.contains(name))?;
    let assertion =
        before.iter().rev().find_map(|line| line.find("Assertion").map(|at| &line[at..]));
    Some(match assertion.filter(|_| kind == "ABRT") {
        Some(assertion) => format!("a check fails: {}", assertion.trim_end_matches('.')),
        None if *words == STACK_OVERFLOW => STACK_OVERFLOW.into(),
        None => format!("{words} ({kind})"),
    })
}
