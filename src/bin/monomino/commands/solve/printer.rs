//! What `solve` prints for a file is held back until its turn, and until it is known to be valid.

use std::io::{self, BufWriter, IsTerminal, Seek, Stdout, Write};

use anyhow::Result;
use tempfile::SpooledTempFile;

use crate::commands::progress::Progress;
use crate::commands::{Status, output};

/// More than this much text is held in a temporary file.
const IN_MEMORY: usize = 64 << 10;

/// The text for one file.
pub struct Held {
    /// For standard output, unless the file is refused.
    pub answers: SpooledTempFile,
    /// For standard error.
    pub notes: SpooledTempFile,
    /// For standard error too, after the error: scripts expect only answers on standard output.
    pub refusal: Option<String>,
}

impl Default for Held {
    fn default() -> Self {
        let [answers, notes] = [IN_MEMORY; 2].map(SpooledTempFile::new);
        Self { answers, notes, refusal: None }
    }
}

/// Prints the files in turn.
pub struct Printer {
    out: BufWriter<Stdout>,
    /// Someone at a terminal wants each answer as it comes.
    is_watched: bool,
    /// Whether every file so far was answered.
    pub status: Status,
}

impl Printer {
    /// A printer before the first file.
    pub fn new() -> Self {
        let out = BufWriter::new(io::stdout());
        Self { out, is_watched: io::stdout().is_terminal(), status: Status::Success }
    }

    /// Prints a file's notes, and then its answers or its error.
    pub fn print(&mut self, held: Held, result: Result<()>, progress: &Progress) -> io::Result<()> {
        let Held { mut answers, mut notes, refusal } = held;
        let has_remarks = notes.stream_position()? > 0 || result.is_err();
        // First, as standard output may turn out to be closed.
        if result.is_err() {
            self.status = Status::Trouble;
        }
        answers.rewind()?;
        notes.rewind()?;
        progress.suspend(|| {
            if has_remarks {
                self.out.flush()?;
                // Answers are still worth printing if nobody reads the notes.
                let _ = io::copy(&mut notes, &mut io::stderr());
            }
            match result {
                Ok(()) => drop(io::copy(&mut answers, &mut self.out)?),
                Err(error) => {
                    output::error(&error);
                    let _ = io::stderr().write_all(refusal.unwrap_or_default().as_bytes());
                }
            }
            if self.is_watched { self.out.flush() } else { Ok(()) }
        })
    }

    /// Writes out what is still buffered.
    pub fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
