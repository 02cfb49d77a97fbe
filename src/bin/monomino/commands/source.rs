//! An input named on the command line: a file, or `-` for standard input.

use std::fmt;
use std::fs::File;
use std::io::IsTerminal;
use std::path::Path;

use anyhow::anyhow;
use monomino::{Error, Note};

use crate::report::messages;
use crate::report::text::one_line;
use crate::runner::sys;

/// The parser's error, as it is shown.
#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub struct Refusal {
    /// The line at fault, if any is.
    pub line: Option<u64>,
    message: String,
}

/// Displays as the name to use in messages.
#[derive(Clone, Copy)]
pub struct Source<'a>(pub &'a Path);

impl Source<'_> {
    /// Whether this is standard input.
    pub fn is_stdin(self) -> bool {
        self.0.as_os_str() == "-"
    }

    /// Opens the input. Standard input is a file too, so a redirected one gets the same speed.
    pub fn open(self) -> anyhow::Result<File> {
        let file = if self.is_stdin() { sys::stdin_file() } else { File::open(self.0) };
        file.map_err(|error| self.error(error))
    }

    /// Whether someone is typing into the opened `file`.
    pub fn is_typed(self, file: &File) -> bool {
        self.is_stdin() && file.is_terminal()
    }

    /// The parser's error, with the flag that bears on it.
    pub fn refusal(self, error: Error) -> anyhow::Error {
        let message = self.error(messages::input_refusal(&error)).to_string();
        Refusal { line: error.line(), message }.into()
    }

    /// The parser's note, with the flag that bears on it.
    pub fn remark(self, note: &Note) -> String {
        format!("{self}: {}", messages::input_note(note))
    }

    /// The error for a failure to read the input.
    pub fn error(self, cause: impl fmt::Display) -> anyhow::Error {
        match self.0.is_dir() && !self.is_stdin() {
            true => anyhow!("{self}: {}", messages::is_a_folder()),
            false => anyhow!("{self}: {cause}"),
        }
    }
}

impl fmt::Display for Source<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let path = || one_line(&self.0.to_string_lossy());
        f.write_str(&if self.is_stdin() { messages::standard_input() } else { path() })
    }
}
