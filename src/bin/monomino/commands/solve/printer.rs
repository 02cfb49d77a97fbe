//! What `solve` prints for a file is held back until its turn, and until it is known to be valid.

use std::fs::File;
use std::io::{self, BufReader, BufWriter, IsTerminal, Seek, Stdout, Write};

use anyhow::Result;

use crate::commands::progress::Progress;
use crate::commands::{Status, output};

/// More than this much text is moved to a temporary file, in one system call.
const IN_MEMORY: usize = 64 << 10;

/// Text that may be too long to keep in memory.
#[derive(Default)]
pub struct Spool {
    /// The start of the text, if there is much.
    file: Option<File>,
    /// The rest, to which lines are added.
    pub recent: Vec<u8>,
}

impl Spool {
    /// Keeps memory level. Call it after each line.
    #[inline]
    pub fn spill_if_full(&mut self) -> io::Result<()> {
        if self.recent.len() < IN_MEMORY { Ok(()) } else { self.spill() }
    }

    fn spill(&mut self) -> io::Result<()> {
        let file = self.file.take().map_or_else(tempfile::tempfile, Ok)?;
        self.file.insert(file).write_all(&self.recent)?;
        self.recent.clear();
        Ok(())
    }

    fn is_empty(&self) -> bool {
        self.file.is_none() && self.recent.is_empty()
    }

    fn copy_to(self, out: &mut impl Write) -> io::Result<()> {
        if let Some(mut file) = self.file {
            file.rewind()?;
            io::copy(&mut BufReader::with_capacity(IN_MEMORY, file), out)?;
        }
        out.write_all(&self.recent)
    }
}

/// The text for one file.
#[derive(Default)]
pub struct Held {
    /// For standard output, unless the file is refused.
    pub answers: Spool,
    /// For standard error.
    pub notes: Spool,
    /// For standard error too, after the error: scripts expect only answers on standard output.
    pub refusal: Option<String>,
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
        let Held { answers, notes, refusal } = held;
        let has_remarks = !notes.is_empty() || result.is_err();
        // First, as standard output may turn out to be closed.
        if result.is_err() {
            self.status = Status::Trouble;
        }
        progress.suspend(|| {
            if has_remarks {
                self.out.flush()?;
                // Answers are still worth printing if nobody reads the notes.
                let _ = notes.copy_to(&mut io::stderr());
            }
            match result {
                Ok(()) => answers.copy_to(&mut self.out)?,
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
