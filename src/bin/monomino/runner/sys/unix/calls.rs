//! Safe wrappers of the calls that `std` lacks.

use std::fs::File;
use std::os::fd::{FromRawFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::time::Duration;
use std::{io, mem};

use rustix::io::retry_on_intr;
pub use rustix::process::Pid;
use rustix::process::{self, Resource, Rlimit, Signal, WaitId, WaitIdOptions, WaitOptions};

use sendfd::RecvWithFd;

use crate::runner::sys::{Streams, TICK};

/// Makes a command start by `fork`, which hands on less of our memory than `vfork`, with no
/// core dumps, and with as much of this stack as is allowed.
pub fn fork_with_limits(command: &mut Command, stack_bytes: u64) {
    let set_limits = move || {
        for (resource, value) in [(Resource::Core, 0), (Resource::Stack, stack_bytes)] {
            let maximum = process::getrlimit(resource).maximum;
            let current = Some(maximum.map_or(value, |most| most.min(value)));
            // If this fails, the old limit stays.
            let _ = process::setrlimit(resource, Rlimit { current, maximum });
        }
        Ok(())
    };
    // SAFETY: the closure only makes system calls, which is allowed after a fork.
    unsafe { command.pre_exec(set_limits) };
}

/// Waits for a program's three standard streams, or for the other end to hang up.
pub fn receive_streams(socket: &UnixStream) -> io::Result<Option<Streams>> {
    let mut received = [0; 3];
    let (_, count) = socket.recv_with_fd(&mut [0], &mut received)?;
    // SAFETY: the kernel has just opened these for us, and nothing else owns them.
    let owned = received[..count].iter().map(|&stream| unsafe { OwnedFd::from_raw_fd(stream) });
    // A copy is closed when a program starts, and what was received is not.
    Ok(owned.map(|stream| stream.try_clone()).collect::<io::Result<Vec<_>>>()?.try_into().ok())
}

/// Kills a process, if it is still there.
pub fn kill(target: Pid) {
    let _ = process::kill_process(target, Signal::KILL);
}

/// Kills the group that a process started, and the process too in case it has left it.
pub fn kill_with_group(leader: Pid) {
    let _ = process::kill_process_group(leader, Signal::KILL);
    kill(leader);
}

/// Waits for a child to exit, but leaves it unreaped, so that its id cannot be reused.
pub fn await_exit(child: Pid) -> io::Result<()> {
    let options = WaitIdOptions::EXITED | WaitIdOptions::NOWAIT;
    // macOS also returns for a child that is only stopped.
    while retry_on_intr(|| process::waitid(WaitId::Pid(child), options))?
        .is_some_and(|status| status.stopped())
    {
        std::thread::sleep(TICK);
    }
    Ok(())
}

/// Reaps a child, and returns its status, its CPU time and its peak resident bytes.
pub fn reap(child: Pid) -> io::Result<(ExitStatus, Duration, u64)> {
    // SAFETY: all zeros is a valid `rusage`.
    let (mut status, mut usage) = (0, unsafe { mem::zeroed::<libc::rusage>() });
    // SAFETY: both pointers are to live values.
    while unsafe { libc::wait4(child.as_raw_pid(), &mut status, 0, &mut usage) } == -1 {
        let error = io::Error::last_os_error();
        if error.kind() != io::ErrorKind::Interrupted {
            return Err(error);
        }
    }
    let time = |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
    let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
    Ok((
        ExitStatus::from_raw(status),
        time(usage.ru_utime) + time(usage.ru_stime),
        usage.ru_maxrss as u64 * unit,
    ))
}

/// Reaps the children that have exited, and says whether any others are left.
pub fn has_live_children() -> bool {
    loop {
        match process::wait(WaitOptions::NOHANG) {
            Ok(Some(_)) => {}
            result => return result.is_ok(),
        }
    }
}

/// Lets a pipe hold more where that is possible, so that its two ends take fewer turns.
#[cfg_attr(not(target_os = "linux"), allow(unused_variables))]
pub fn widen_pipe(file: &File) {
    #[cfg(target_os = "linux")]
    // On anything but a pipe the call fails, and does no harm.
    let _ = rustix::pipe::fcntl_setpipe_size(file, 1 << 20);
}

/// How many files this process may have open.
pub fn max_open_files() -> usize {
    process::getrlimit(Resource::Nofile).current.map_or(usize::MAX, |files| files as usize)
}

/// Calls `install`, which handles SIGHUP among others. If that was ignored, it stays so.
pub fn respecting_nohup<T>(install: impl FnOnce() -> T) -> T {
    // SAFETY: all zeros is a valid `sigaction`. With no new action, the call only reads the old.
    let was_ignored = unsafe {
        let mut action: libc::sigaction = mem::zeroed();
        libc::sigaction(libc::SIGHUP, std::ptr::null(), &mut action);
        action.sa_sigaction == libc::SIG_IGN
    };
    let result = install();
    if was_ignored {
        // SAFETY: ignoring a signal runs no code.
        unsafe { libc::signal(libc::SIGHUP, libc::SIG_IGN) };
    }
    result
}

/// Makes a write past `ulimit -f` fail, so that it can be undone, instead of killing us.
pub fn survive_file_size_limit() {
    // Unlike ignoring the signal, a handler is not handed on to other programs.
    extern "C" fn do_nothing(_: libc::c_int) {}
    // SAFETY: the handler does nothing, which is safe at any moment.
    unsafe { libc::signal(libc::SIGXFSZ, do_nothing as *const () as libc::sighandler_t) };
}
