//! How a run ended, in sentences.

use crate::tools::runner::process::{Exit, Limits, MAX_OUTPUT, Run};

/// How a run ended, and the program's own word on it.
pub fn crash(run: &Run, limits: Limits) -> String {
    let errors = String::from_utf8_lossy(&run.stderr);
    let words = telling_line(&errors).map(|line| format!(" It said: {line}"));
    exit(run, limits).unwrap_or_default() + &words.unwrap_or_default()
}

/// The first line of some messages that names an error, or else the first of all.
pub fn telling_line(messages: &str) -> Option<&str> {
    let mut lines = messages.lines().map(str::trim).filter(|line| !line.is_empty());
    let names_an_error = |line: &&str| {
        ["error:", "error[", "Error:", "Exception"].iter().any(|it| line.contains(it))
    };
    let line = lines.clone().find(names_an_error).or(lines.next())?;
    Some(line.char_indices().nth(200).map_or(line, |(end, _)| &line[..end]))
}

/// How a run ended, unless that was well.
pub fn exit(run: &Run, limits: Limits) -> Option<String> {
    let how = match run.exit {
        _ if run.flooded => format!("printed more than {} MiB", MAX_OUTPUT >> 20),
        Exit::Success => return None,
        Exit::Status(status) => match exception(status as u32) {
            Some(name) => format!("{name} (code {status:#010X})"),
            None => format!("exited with status {status}"),
        },
        Exit::Signal(4 | 5) => "ran an illegal instruction, as a missing `return` can cause".into(),
        Exit::Signal(6) => "aborted (signal 6)".into(),
        Exit::Signal(8) => "made an arithmetic error, such as dividing by zero (signal 8)".into(),
        Exit::Signal(11) => "had a segmentation fault (signal 11)".into(),
        Exit::Signal(signal) => format!("was killed by signal {signal}"),
        Exit::OutOfTime => {
            format!("took more than {} s; -t sets the limit", limits.time.as_secs_f64())
        }
        Exit::OutOfMemory => {
            format!("used more than {} MB; --mle sets the limit", limits.memory >> 20)
        }
    };
    Some(format!("The program {how}."))
}

/// Windows ends a program that crashes with the code of the exception as its status.
fn exception(code: u32) -> Option<&'static str> {
    Some(match code {
        0xC000_0005 => "had an access violation, or segmentation fault",
        0xC000_001D | 0xC000_0096 | 0x8000_0003 => "ran an illegal instruction",
        0xC000_0094 | 0xC000_008E => "divided by zero",
        0xC000_0095 => "made an arithmetic overflow",
        0xC000_00FD => "had a stack overflow",
        0xC000_0135 | 0xC000_0139 => "could not load a DLL that it needs",
        0xC000_0374 => "corrupted its heap",
        0xC000_0409 => "aborted, or overran an array on the stack",
        0xC000_0000..=0xC000_FFFF => "crashed",
        _ => return None,
    })
}
