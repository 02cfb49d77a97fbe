//! A second build of a C or C++ program, with the compiler's checks for undefined behaviour.

use std::io;
use std::path::Path;
use std::time::Duration;

use anyhow::Result;

use super::source::{Method, SourceFile};
use super::{Language, Origin, Program, Warning};
use crate::runner::process::{Exit, Run};
use crate::runner::text::regex;

/// The options of each sanitizer. A leak is no fault in a program that runs once.
const OPTIONS: [(&str, &str); 2] = [
    (
        "ASAN_OPTIONS",
        "detect_leaks=0:alloc_dealloc_mismatch=0:handle_abort=1:handle_sigill=1:handle_sigtrap=1",
    ),
    ("UBSAN_OPTIONS", "print_stacktrace=1"),
];
/// A small stack, so that an endless recursion is reported soon.
pub const STACK: u64 = 64 << 20;
/// The checks' own memory.
const OVERHEAD: u64 = 256 << 20;

/// What the checks report, in order, or `None` if they could not run the program to any end.
type Reported = Option<Vec<Warning>>;

/// The checked build.
pub struct Sanitized {
    program: Program,
    /// The memory that the judged build must have used, for a stack overflow here to count.
    deep_stack: u64,
}

impl Sanitized {
    /// Builds a program, which gets more memory than `method` allows, for the checks. Returns
    /// `None` if the language has no sanitizers.
    pub fn build(path: &Path, method: Method) -> Option<Result<Self>> {
        let build = Language::of(path).filter(|_| path.is_file())?.build_sanitized?;
        let build = || {
            let mut source = SourceFile::read(path, method)?;
            let mut built = build(&mut source)?;
            built.fresh.stack = Some(STACK);
            built.fresh.env.extend(OPTIONS.map(|(name, value)| (name.into(), value.into())));
            let memory = method.allowance.memory;
            let program = Program { memory: 2 * memory + OVERHEAD, ..Program::new(built, source) };
            Ok(Self { program, deep_stack: STACK.min(memory) })
        };
        Some(build())
    }

    /// Runs it on an input. The frames of the checks are large, so a stack overflow counts only if
    /// the `real` build failed on this input too, and had used as much memory.
    pub fn inspect(&self, input: &str, time: Duration, real: Option<&Run>) -> io::Result<Reported> {
        let run = self.program.run_on(input, None, time)?;
        let errors = String::from_utf8_lossy(&run.stderr);
        let lines: Vec<&str> = errors.lines().collect();
        let real_failed = real.is_some_and(|real| real.exit != Exit::Success);
        let overflowed =
            real_failed && real.and_then(|real| real.usage.peak_bytes) >= Some(self.deep_stack);
        let warning = |at: usize| {
            let text = fault(lines[at], &lines[..at])?;
            // The report's own line, or else the innermost of its frames that is the user's.
            let rest = lines[at + 1..].iter().take_while(|line| fault(line, &[]).is_none());
            let mut report = [&lines[at]].into_iter().chain(rest);
            let line = report.find_map(|line| self.program.line_in(line));
            Some(Warning { line, text, origin: Origin::Sanitizer })
        };
        let mut warnings: Vec<Warning> = (0..lines.len()).filter_map(warning).collect();
        let hangs_alone =
            run.exit == Exit::OutOfTime && real.is_none_or(|real| real.exit != Exit::OutOfTime);
        let has_run = run.exit == Exit::Success
            || !warnings.is_empty()
            || real_failed && !hangs_alone && !errors.contains("Sanitizer");
        warnings.retain(|warning| overflowed || warning.text != "stack-overflow");
        // A segmentation fault at no line of the user's has no cause that we know.
        warnings.retain(|warning| warning.line.is_some() || warning.text != "SEGV");
        Ok(has_run.then_some(warnings))
    }
}

/// The fault that a line announces, given the lines before it. A report of any kind is one, but
/// `AddressSanitizer failed to allocate`, with no colon, is the sanitizer's own trouble.
fn fault(line: &str, before: &[&str]) -> Option<String> {
    // What follows the name of a fault is addresses and sizes, as in `SEGV on unknown address`.
    let report =
        regex!(r"(?:: runtime error: (.*)|ERROR: .*?Sanitizer: (.*?)(?: on |:| \(| 0x|$))");
    // The search for a word is far quicker, and a program may print thousands of lines of its own.
    if !line.contains("error") && !line.contains("ERROR") {
        return None;
    }
    let (_, [mut text]) = report.captures(line)?.extract();
    // An assertion says what failed, and then raises a signal.
    if ["ABRT", "ILL", "TRAP"].contains(&text)
        && let Some(assertion) =
            before.iter().rfind(|line| line.to_ascii_lowercase().contains("assertion"))
    {
        text = assertion.rsplit(": ").next().unwrap_or(text);
    }
    Some(text.trim_end_matches('.').into())
}
