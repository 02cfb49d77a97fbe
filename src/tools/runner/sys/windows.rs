//! Windows: verdicts and timeouts, by the clock on the wall. Memory is not measured.

use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::os::windows::io::AsHandle;
use std::path::Path;
use std::process::{Child, ChildStderr, ChildStdout, Command, ExitCode, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use super::{Exit, Limits, TICK, Usage};

/// What runs a command line.
pub const SHELL: [&str; 2] = ["cmd", "/C"];
/// CPU time is unknown here, so the limit is stretched to allow for a busy machine.
const SLACK: u32 = 2;

/// A running program.
pub struct Supervised {
    child: Child,
    start: Instant,
    time: Duration,
}

impl Supervised {
    /// Starts `words` on the file `input`, after `adjust` has set its folder and environment.
    pub fn spawn(
        words: &[OsString],
        input: &Path,
        limits: Limits,
        adjust: impl FnOnce(&mut Command),
    ) -> io::Result<(Self, ChildStdout, ChildStderr)> {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).stdin(File::open(input)?);
        adjust(&mut command);
        let start = Instant::now();
        let (child, stdout, stderr) = super::spawn_piped(&mut command)?;
        Ok((Self { child, start, time: limits.time * SLACK }, stdout, stderr))
    }

    /// Waits for the end, and brings it about once `should_stop`.
    pub fn wait(mut self, should_stop: impl Fn() -> bool) -> io::Result<(Exit, Usage)> {
        loop {
            let status = self.child.try_wait()?;
            let usage = Usage { wall: self.start.elapsed(), ..Usage::default() };
            if let Some(status) = status {
                return Ok((Exit::of_status(status.code().unwrap_or(-1)), usage));
            }
            if usage.wall > self.time || should_stop() {
                // `taskkill` takes the children too. If it fails, the program at least is killed.
                let id = self.child.id().to_string();
                let _ = Command::new("taskkill")
                    .args(["/F", "/T", "/PID", &id])
                    .stdin(Stdio::null())
                    .output();
                self.child.kill()?;
                self.child.wait()?;
                return Ok((Exit::OutOfTime, usage));
            }
            thread::sleep(TICK / 10);
        }
    }
}

/// Windows needs no launcher.
pub fn serve_as_launcher() -> Option<ExitCode> {
    None
}

/// Standard input, as a file.
pub fn stdin_file() -> io::Result<File> {
    Ok(io::stdin().as_handle().try_clone_to_owned()?.into())
}

/// A pipe's size is fixed here.
pub fn widen_pipe(_: &File) {}
