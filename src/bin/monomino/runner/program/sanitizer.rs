//! A second build of a C or C++ program, with the compiler's checks for undefined behaviour.

use std::io;
use std::path::Path;
use std::time::Duration;

use anyhow::Result;

use super::source::SourceFile;
use super::{Allowance, Concern, Language, Program, Warning};
use crate::runner::process::{Exit, Run};

/// The options of each sanitizer. A leak is no fault in a program that runs once.
const OPTIONS: [(&str, &str); 2] = [
    (
        "ASAN_OPTIONS",
        "detect_leaks=0:alloc_dealloc_mismatch=0:handle_abort=1:handle_sigill=1:handle_sigtrap=1",
    ),
    ("UBSAN_OPTIONS", "print_stacktrace=1"),
];
/// A small stack, so that an endless recursion is reported soon.
const STACK: u64 = 64 << 20;
/// The checks' own memory.
const OVERHEAD: u64 = 256 << 20;

/// The checked build.
pub struct Sanitized {
    program: Program,
    /// The memory that the judged build must have used, for a stack overflow here to count.
    deep_stack: u64,
}

impl Sanitized {
    /// Builds a program, which gets more memory than `allowance` for the checks. Returns `None` if
    /// the language has no sanitizers. With `tries_once`, only its likeliest standard is tried.
    pub fn build(path: &Path, allowance: Allowance, tries_once: bool) -> Option<Result<Self>> {
        let build_sanitized = Language::of(path)?.build_sanitized?;
        let build = |source: &mut SourceFile| {
            source.tries_once = tries_once;
            let mut built = build_sanitized(source, STACK)?;
            built.fresh.stack = Some(STACK);
            built.fresh.env.extend(OPTIONS.map(|(name, value)| (name.into(), value.into())));
            Ok(built)
        };
        let deep_stack = STACK.min(allowance.memory);
        let allowance = Allowance { memory: 2 * allowance.memory + OVERHEAD, ..allowance };
        Some(Program::of_source(path, allowance, build).map(|program| Self { program, deep_stack }))
    }

    /// What the checks report on an input, in order, or `None` if they could not run it to any
    /// end. Their frames are large, so a stack overflow counts only if the `real` build failed on
    /// this input too, and had used as much memory.
    pub fn inspect(
        &self,
        input: &str,
        time_limit: Duration,
        real: Option<&Run>,
    ) -> io::Result<Option<Vec<Warning>>> {
        let run = self.program.run_on(input, None, time_limit)?;
        let errors = String::from_utf8_lossy(&run.stderr);
        let lines: Vec<&str> = errors.lines().collect();
        let real_failed = real.is_some_and(|real| real.exit != Exit::Success);
        let overflowed =
            real_failed && real.and_then(|real| real.usage.peak_bytes) >= Some(self.deep_stack);
        let warning = |at: usize| {
            let concern = concern(lines[at], &lines[..at])?;
            // The report's own line, or else the innermost of its frames that is the user's.
            let rest = lines[at + 1..].iter().take_while(|line| self::concern(line, &[]).is_none());
            let mut report = [&lines[at]].into_iter().chain(rest);
            let line = report.find_map(|line| Some(self.program.source()?.line_in(line)?.0));
            Some(Warning { line, concern })
        };
        let mut warnings: Vec<Warning> = (0..lines.len()).filter_map(warning).collect();
        let has_run = run.exit == Exit::Success
            || !warnings.is_empty()
            || real_failed && !errors.contains("Sanitizer");
        warnings.retain(|warning| overflowed || warning.concern != Concern::StackOverflow);
        Ok(has_run.then_some(warnings))
    }
}

/// The fault that a line announces, given the lines before it. A report of any kind is one, but
/// `AddressSanitizer failed to allocate`, with no colon, is the sanitizer's own trouble.
fn concern(line: &str, before: &[&str]) -> Option<Concern> {
    let is_assertion = |line: &&&str| line.to_ascii_lowercase().contains("assertion");
    let assertion =
        before.iter().rfind(is_assertion).map(|line| line.rsplit(": ").next().unwrap_or(line));
    let text = match line.split_once(": runtime error: ") {
        Some((_, text)) => text,
        None => {
            let report = line.split_once("ERROR: ")?.1.split_once("Sanitizer: ")?.1;
            // What follows the name of the fault is addresses and sizes, as in `SEGV on unknown address`.
            let ends =
                [" on ", ":", " (", " 0x"].map(|end| report.find(end).unwrap_or(report.len()));
            &report[..ends.into_iter().min()?]
        }
    };
    let says = |parts: &[&str]| parts.iter().any(|part| text.contains(part));
    Some(match (text, assertion) {
        // This is how the C++ library checks an index.
        ("ABRT" | "ILL" | "TRAP", Some(check))
            if check.contains("< this->size()") || check.contains("out of bounds") =>
        {
            Concern::OutOfBounds(None)
        }
        ("ABRT" | "ILL" | "TRAP", Some(check)) => {
            Concern::Assertion(check.trim_end_matches('.').into())
        }
        ("stack-overflow", _) => Concern::StackOverflow,
        _ if says(&[
            "out of bounds",
            "buffer-overflow",
            "buffer-underflow",
            "insufficient space",
        ]) =>
        {
            // As in `index 10 out of bounds for type 'int [10][4]'`.
            let index = text.strip_prefix("index ").and_then(|rest| rest.split(' ').next());
            let size = text.split(['[', ']']).nth(1).filter(|size| size.parse::<u64>().is_ok());
            Concern::OutOfBounds(index.zip(size).map(|(index, size)| (index.into(), size.into())))
        }
        _ if says(&["null pointer", "SEGV"]) => Concern::BadPointer,
        _ if says(&["use-after"]) => Concern::Dangling,
        _ if says(&["overlap"]) => Concern::Overlap,
        _ if says(&["integer overflow"]) => Concern::Overflow,
        _ if says(&["division by zero", "FPE"]) => Concern::DivisionByZero,
        _ if says(&["without returning a value"]) => Concern::MissingReturn,
        _ => Concern::Other(text.into()),
    })
}
