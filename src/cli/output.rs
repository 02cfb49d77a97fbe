//! Writing to standard output and standard error, without panicking when either is closed.

use std::fmt::Display;
use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use anyhow::{Context, Result};

/// For what went well.
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
/// For what did not.
pub const BAD: Style = AnsiColor::Red.on_default().bold();
/// For headings.
pub const BOLD: Style = Style::new().bold();

/// Prints a command's whole result, in colour only where that is wanted. A closed pipe is
/// no error, so the exit status still tells the result.
pub fn print(text: &str) -> Result<()> {
    let mut out = anstream::stdout().lock();
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result.context(CANNOT_WRITE),
    }
}

/// The context of a failure to write results.
pub const CANNOT_WRITE: &str = "cannot write to standard output";

/// Whether the reader of our output has gone away.
pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// Prints an error and its causes.
pub fn error(error: &anyhow::Error) {
    // There is nowhere left to report a failure to report.
    let _ = writeln!(anstream::stderr(), "{BAD}error:{BAD:#} {}", printable(&format!("{error:#}")));
}

/// Prints a remark on standard error.
pub fn note(remark: impl Display) {
    let _ = io::stderr().write_all(note_line(remark).as_bytes());
}

/// A remark as [`note`] prints it.
pub fn note_line(remark: impl Display) -> String {
    format!("note: {}\n", printable(&remark.to_string()))
}

/// Someone else's text, with any control characters but line feeds and tabs spelt out.
pub fn printable(text: &str) -> String {
    let mut shown = String::new();
    for char in text.replace("\r\n", "\n").chars() {
        match char {
            '\n' | '\t' => shown.push(char),
            _ if char.is_control() => shown.extend(char.escape_debug()),
            _ => shown.push(char),
        }
    }
    shown
}

/// A value as one line of JSON.
pub fn json_line(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("our records have only string keys") + "\n"
}
