//! What is being judged.

use std::io;
use std::time::Duration;

use crate::runner::process::Run;
use crate::runner::program::Program;

/// A program. Tests put a function in place of its runs, and so need no processes.
pub trait Subject: Sync {
    /// The program.
    fn program(&self) -> &Program;

    /// Runs it once, from a fresh start. With `copy`, the input is also in a file of that name.
    fn respond(&self, input: &str, copy: Option<&str>, limit: Duration) -> io::Result<Run> {
        self.program().run_on(input, copy, limit)
    }

    /// Runs it warm, if it can be, and if that run ends by itself and well within the limits.
    fn respond_warm(&self, input: &str, limit: Duration) -> io::Result<Option<Run>> {
        self.program().run_warm(input, limit)
    }

    /// Whether a start takes so long that even the planned tests are worth running warm.
    fn starts_slowly(&self) -> bool {
        self.program().starts_slowly()
    }
}

impl Subject for Program {
    fn program(&self) -> &Program {
        self
    }
}
