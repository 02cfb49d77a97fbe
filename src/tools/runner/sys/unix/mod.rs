//! Linux, macOS and other Unix systems.
//!
//! A program is not started directly, but by a launcher: this executable, run again. A child is
//! charged with its parent's peak memory, so the parent must be small. And the launcher is tied
//! to us by a socket, so it kills the program when we go, however we go.

#![allow(unsafe_code, reason = "system calls")]

mod calls;
mod launcher;
#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "other.rs")]
mod tree;

use std::env;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::net::Shutdown;
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::{self, Path};
use std::process::{Child, ChildStderr, ChildStdout, Command};
use std::time::Duration;

pub use calls::widen_pipe;
pub use launcher::serve_as_launcher;

use super::{Exit, Limits, TICK, Usage};

/// What runs a command line.
pub const SHELL: [&str; 2] = ["/bin/sh", "-c"];

/// What the launcher sends back.
type Report = Result<(Exit, Usage), String>;

/// A look at a running program and its descendants.
#[derive(Default)]
struct Sample {
    cpu: Duration,
    resident_bytes: u64,
    /// Whether any of them is running, or only waiting for a CPU or a disk.
    is_busy: bool,
}

/// A running program.
pub struct Supervised {
    launcher: Child,
    socket: UnixStream,
}

impl Supervised {
    /// Starts `words` on the file `input`, after `adjust` has set its folder and environment.
    pub fn spawn(
        words: &[OsString],
        input: &Path,
        limits: Limits,
        adjust: impl FnOnce(&mut Command),
    ) -> io::Result<(Self, ChildStdout, ChildStderr)> {
        let (socket, far_end) = UnixStream::pair()?;
        socket.set_read_timeout(Some(2 * TICK))?;
        let mut command = Command::new(env::current_exe()?);
        command
            .arg(launcher::FLAG)
            .arg(serde_json::to_string(&limits)?)
            .arg(path::absolute(input)?)
            .args(words);
        // In a group of its own, the launcher survives Ctrl-C, and so can clean up after it.
        command.stdin(OwnedFd::from(far_end)).process_group(0);
        adjust(&mut command);
        let (launcher, stdout, stderr) = super::spawn_piped(&mut command)?;
        Ok((Self { launcher, socket }, stdout, stderr))
    }

    /// Waits for the end, and brings it about once `should_stop`.
    pub fn wait(mut self, should_stop: impl Fn() -> bool) -> io::Result<(Exit, Usage)> {
        let mut report = Vec::new();
        while let Err(error) = self.socket.read_to_end(&mut report) {
            if !matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut) {
                return Err(error);
            }
            if should_stop() {
                // This fails only if the launcher has already finished.
                let _ = self.socket.shutdown(Shutdown::Write);
            }
        }
        let status = self.launcher.wait()?;
        let report: Report = serde_json::from_slice(&report)
            .unwrap_or_else(|_| Err(format!("the launcher died ({status})")));
        report.map_err(io::Error::other)
    }
}

/// Standard input, as a file.
pub fn stdin_file() -> io::Result<File> {
    Ok(io::stdin().as_fd().try_clone_to_owned()?.into())
}
