//! Linux, macOS and other Unix systems.
//!
//! A program is not started directly, but by a launcher: this executable, run again. A child is
//! charged with its parent's peak memory, so the parent must be small. And the launcher is tied
//! to us by a socket, so it kills the program when we go, however we go.

#![allow(unsafe_code, reason = "system calls")]

mod calls;
#[cfg(target_os = "linux")]
mod confine;
mod launcher;
#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "other.rs")]
mod tree;

use std::env;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, ErrorKind, Write};
use std::net::Shutdown;
pub use std::os::fd::OwnedFd as Handle;
use std::os::fd::{AsFd, AsRawFd};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::Mutex;
use std::time::Duration;

use rustix::process::{Resource, getrlimit};
use sendfd::SendWithFd;

use super::{Invocation, Limits, Outcome, Streams, TICK, UserLimits};
pub use calls::{handle_signals, max_open_files};
pub use confine::can_confine;
pub use launcher::serve_as_launcher;
#[cfg(not(target_os = "linux"))]
use tree as confine;
pub use tree::out_of_memory_kills;

/// What runs a command line.
pub const SHELL: [&str; 2] = ["/bin/sh", "-c"];

/// What the launcher sends back.
type Report = Result<Outcome, String>;

/// The launchers that wait for another program. Starting one takes longer than a short test.
static IDLE: Mutex<Vec<Supervised>> = Mutex::new(Vec::new());

/// A running program.
pub struct Supervised {
    launcher: Child,
    socket: UnixStream,
}

impl Supervised {
    /// Starts a program.
    pub fn spawn(invocation: &Invocation, streams: Streams, limits: Limits) -> io::Result<Self> {
        let idle = IDLE.lock().ok().and_then(|mut idle| idle.pop());
        let mut this = idle.map_or_else(Self::start_launcher, Ok)?;
        let request = launcher::Request { invocation: invocation.clone(), limits };
        let request = serde_json::to_string(&request)? + "\n";
        let died = |error| io::Error::other(format!("the launcher died ({error})"));
        // The streams go first, with one byte to carry them.
        let streams = streams.each_ref().map(AsRawFd::as_raw_fd);
        this.socket.send_with_fd(&[0], &streams).map_err(died)?;
        this.socket.write_all(request.as_bytes()).map_err(died)?;
        Ok(this)
    }

    fn start_launcher() -> io::Result<Self> {
        let (socket, far_end) = UnixStream::pair()?;
        socket.set_read_timeout(Some(2 * TICK))?;
        let mut command = Command::new(env::current_exe()?);
        command.arg(launcher::FLAG).stdin(Handle::from(far_end));
        // In a group of its own, the launcher survives Ctrl-C, and so can clean up after it.
        command.stdout(Stdio::null()).stderr(Stdio::null()).process_group(0);
        Ok(Self { launcher: command.spawn()?, socket })
    }

    /// Waits for the end, and brings it about once `should_stop`.
    pub fn wait(mut self, should_stop: impl Fn() -> bool) -> io::Result<Outcome> {
        let mut reader = BufReader::new(&self.socket);
        let mut line = Vec::new();
        let mut hung_up = false;
        while let Err(error) = reader.read_until(b'\n', &mut line) {
            if !matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut) {
                return Err(error);
            }
            if should_stop() {
                // This fails only if the launcher has already gone.
                let _ = self.socket.shutdown(Shutdown::Write);
                hung_up = true;
            }
        }
        let Ok(report) = serde_json::from_slice::<Report>(&line) else {
            drop(self.socket);
            return Err(io::Error::other(format!("the launcher died ({})", self.launcher.wait()?)));
        };
        if hung_up {
            self.launcher.wait()?;
        } else if let Ok(mut idle) = IDLE.lock() {
            idle.push(self);
        }
        report.map_err(io::Error::other)
    }
}

/// The folder for temporary files, by its real path. On macOS `/var` is a link, and some tools
/// would otherwise name our files by a path that we do not recognise in their messages.
pub fn temp_dir() -> PathBuf {
    env::temp_dir().canonicalize().unwrap_or_else(|_| env::temp_dir())
}

/// Gives us back all rights on a folder of our own.
pub fn make_writable(folder: &Path) -> io::Result<()> {
    fs::set_permissions(folder, fs::Permissions::from_mode(0o700))
}

/// The judge's system was like this one, so a solution's environment needs no change.
pub fn as_on_the_judge() -> Vec<(String, OsString)> {
    Vec::new()
}

/// The stack that an interpreter gets if we ask for `bytes`. macOS allows about 64 MiB.
pub fn granted_stack(bytes: u64) -> u64 {
    getrlimit(Resource::Stack).maximum.map_or(bytes, |most| most.min(bytes))
}

/// The limits that we were started with.
pub fn user_limits() -> UserLimits {
    let current = |resource: Resource| getrlimit(resource).current;
    UserLimits {
        file_bytes: current(Resource::Fsize),
        cpu: current(Resource::Cpu).map(Duration::from_secs),
        address_space: [Resource::As, Resource::Data].into_iter().filter_map(current).min(),
        stack: getrlimit(Resource::Stack).maximum,
    }
}

/// Under `ulimit -v`, makes our threads share one heap. Otherwise glibc reserves 64 MiB of address
/// space for each thread, and we would run out before the solution does. Call it before any thread starts.
pub fn spare_address_space() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    if getrlimit(Resource::As).current.is_some() {
        // SAFETY: the call only sets a number in the allocator.
        unsafe { libc::mallopt(libc::M_ARENA_MAX, 1) };
    }
}

/// Whether the disk that holds `path` has next to no room.
pub fn is_disk_full(path: &Path) -> bool {
    // A file system refuses a write while a few blocks are still free.
    const MARGIN: u64 = 64 << 10;
    // One that does not know its size says that it has no blocks at all.
    rustix::fs::statvfs(path)
        .is_ok_and(|disk| disk.f_blocks > 0 && disk.f_bavail.saturating_mul(disk.f_frsize) < MARGIN)
}

/// The bytes that have been written to a file. Only setting its size writes none.
pub fn bytes_held(file: &fs::Metadata) -> u64 {
    // The count of blocks is always in this unit.
    const BLOCK: u64 = 512;
    file.len().min(file.blocks().saturating_mul(BLOCK))
}

/// Standard input, as a file.
pub fn stdin_file() -> io::Result<File> {
    // The two ends of a wide pipe take fewer turns. On anything else this fails, and does no harm.
    #[cfg(target_os = "linux")]
    let _ = rustix::pipe::fcntl_setpipe_size(io::stdin(), 1 << 20);
    Ok(io::stdin().as_fd().try_clone_to_owned()?.into())
}

/// The stack's limit is not in the executable here: the launcher sets it.
pub fn reserve_stack(_executable: &Path, _bytes: u64) -> io::Result<()> {
    Ok(())
}
