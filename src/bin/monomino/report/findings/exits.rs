//! How a run ended, or why none was made, in sentences.

use crate::report::messages::say;
use crate::runner::process::{Exit, Limits, MAX_OUTPUT, Run};
use crate::runner::program::{ToolError, language_names};

/// The most characters that are shown of a line that a program printed.
const MAX_LINE: usize = 200;

/// How a run ended, and the program's own word on it.
pub fn crash(run: &Run, limits: Limits) -> String {
    let errors = String::from_utf8_lossy(&run.stderr);
    let said = telling_line(&errors).map(|line| say!("it-said", line = line));
    exit(run, limits).into_iter().chain(said).collect::<Vec<_>>().join(" ")
}

/// The first line of some messages that names an error, or else the first of all.
pub fn telling_line(messages: &str) -> Option<&str> {
    let mut lines = messages.lines().map(str::trim).filter(|line| !line.is_empty());
    let names_an_error = |line: &&str| {
        ["error:", "error[", "Error:", "Exception"].iter().any(|it| line.contains(it))
    };
    let line = lines.clone().find(names_an_error).or(lines.next())?;
    Some(line.char_indices().nth(MAX_LINE).map_or(line, |(end, _)| &line[..end]))
}

/// How a run ended, unless that was well.
pub fn exit(run: &Run, limits: Limits) -> Option<String> {
    let plain =
        |how: &str, number: &dyn ToString| say!("exit", how = how, number = number.to_string());
    Some(match run.exit {
        _ if run.flooded => plain("Flooded", &(MAX_OUTPUT >> 20)),
        Exit::Success => return None,
        Exit::OutOfTime => plain("OutOfTime", &limits.time.as_secs_f64()),
        Exit::OutOfMemory => plain("OutOfMemory", &(limits.memory >> 20)),
        Exit::Status(status) => match exception(status as u32) {
            Some(kind) => say!("crash", kind = kind, code = format!("code {status:#010X}")),
            None => plain("Status", &status),
        },
        Exit::Signal(number) => match signal(number) {
            Some(kind) => say!("crash", kind = kind, code = format!("signal {number}")),
            None => plain("Signal", &number),
        },
    })
}

/// The kind of crash that a signal stands for. These numbers are the same on Linux and macOS.
fn signal(number: i32) -> Option<&'static str> {
    Some(match number {
        4 | 5 => "Illegal",
        6 => "Abort",
        8 => "Arithmetic",
        11 => "Segmentation",
        _ => return None,
    })
}

/// Windows ends a program that crashes with the code of the exception as its status.
fn exception(code: u32) -> Option<&'static str> {
    Some(match code {
        0xC000_0005 => "Access",
        0xC000_001D | 0xC000_0096 | 0x8000_0003 => "Illegal",
        0xC000_0094 | 0xC000_008E | 0xC000_0095 => "Arithmetic",
        0xC000_00FD => "Stack",
        0xC000_0135 | 0xC000_0139 => "Library",
        0xC000_0374 => "Heap",
        0xC000_0409 => "Overrun",
        0xC000_0000..=0xC000_FFFF => "Other",
        _ => return None,
    })
}

/// An error and each of its causes.
pub fn error_text(error: &anyhow::Error) -> Vec<String> {
    let text = |cause: &(dyn std::error::Error + 'static)| match cause.downcast_ref() {
        Some(&ToolError::Missing { name, package }) => {
            say!("tool-missing", name = name, package = package)
        }
        Some(ToolError::Broken { name, said, package }) => {
            let said = telling_line(said).map_or_else(|| say!("nothing"), Into::into);
            say!("tool-is-broken", name = name, said = said, package = *package)
        }
        Some(&ToolError::OnlyVisualStudio { package }) => {
            say!("only-visual-studio", package = package)
        }
        Some(ToolError::NotAFile) => say!("not-a-file"),
        Some(ToolError::UnknownLanguage) => say!("unknown-language", languages = language_names()),
        None => cause.to_string(),
    };
    error.chain().map(text).collect()
}
