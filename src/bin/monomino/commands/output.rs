//! Writing to standard output and standard error, without panicking when either is closed.

use std::fmt::Display;
use std::io::{self, Write};

use anyhow::{Context, Result};

use crate::report::messages::{self, error_text};
use crate::report::text::{BAD, printable};

/// Prints a command's whole result, in colour only where that is wanted. A closed pipe is
/// no error, so the exit status still tells the result.
pub fn print(text: &str) -> Result<()> {
    let mut out = anstream::stdout().lock();
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result.context(CannotWrite),
    }
}

/// Whether standard output is to have colour.
pub fn has_colour() -> bool {
    anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never
}

/// The context of a failure to write results.
#[derive(Debug, thiserror::Error)]
#[error("{}", messages::cannot_write())]
pub struct CannotWrite;

/// Whether the reader of our output has gone away. Any other broken pipe is a failure.
pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let kind = error.downcast_ref::<io::Error>().map(io::Error::kind);
    error.is::<CannotWrite>() && kind == Some(io::ErrorKind::BrokenPipe)
}

/// Prints an error and its causes.
pub fn error(error: &anyhow::Error) {
    let label = messages::error_label();
    let text = error_text(error).join(": ");
    // There is nowhere left to report a failure to report.
    let _ = writeln!(anstream::stderr(), "{BAD}{label}:{BAD:#} {}", printable(&text));
}

/// Prints a remark on standard error.
pub fn note(remark: impl Display) {
    let _ = io::stderr().write_all((note_start(remark) + "\n").as_bytes());
}

/// A remark, or the start of one, as [`note`] prints it.
pub fn note_start(remark: impl Display) -> String {
    format!("{}: {}", messages::note_label(), printable(&remark.to_string()))
}
