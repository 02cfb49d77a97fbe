//! The one seam behind which the command line's system calls live.
//!
//! Each platform gives the same few things: `Supervised`, a program run under [`Limits`];
//! `serve_as_launcher`, a hook for the start of `main`; `stdin_file`; `widen_pipe`; and `SHELL`.

#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;

use std::io;
use std::process::{Child, ChildStderr, ChildStdout, Command, Stdio};
use std::time::Duration;

pub use platform::{SHELL, Supervised, serve_as_launcher, stdin_file, widen_pipe};
use serde::{Deserialize, Serialize};

/// How often a running program is looked at.
const TICK: Duration = Duration::from_millis(10);

/// What a program may use.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Limits {
    /// Its time, not counting any spent waiting for a busy CPU.
    pub time: Duration,
    /// Its resident memory, in bytes.
    pub memory: u64,
}

/// Why a program ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Exit {
    /// It exited with status 0.
    #[default]
    Success,
    /// It exited with this other status.
    Status(i32),
    /// It was killed by this signal.
    Signal(i32),
    /// It passed the time limit.
    OutOfTime,
    /// It passed the memory limit.
    OutOfMemory,
}

impl Exit {
    fn of_status(status: i32) -> Self {
        if status == 0 { Self::Success } else { Self::Status(status) }
    }
}

/// What a program used.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Usage {
    /// From just before it started until it exited.
    pub wall: Duration,
    /// User and system time, where that is measured.
    pub cpu: Option<Duration>,
    /// Its most resident memory, where that is measured.
    pub peak_bytes: Option<u64>,
}

fn spawn_piped(command: &mut Command) -> io::Result<(Child, ChildStdout, ChildStderr)> {
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
    let (stdout, stderr) =
        child.stdout.take().zip(child.stderr.take()).ok_or(io::ErrorKind::BrokenPipe)?;
    Ok((child, stdout, stderr))
}
