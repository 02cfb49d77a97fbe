//! Safe wrappers of the calls that `std` lacks.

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
    // Where Linux pipes core dumps to a handler, it ignores a limit of 0, and only 1 stops them.
    const NO_CORE_DUMP: u64 = if cfg!(target_os = "linux") { 1 } else { 0 };
    let set_limit = |resource: Resource, value: u64| {
        let maximum = process::getrlimit(resource).maximum;
        let current = Some(maximum.map_or(value, |most| most.min(value)));
        // If this fails, the old limit stays.
        let _ = process::setrlimit(resource, Rlimit { current, maximum });
    };
    let set_limits = move || {
        set_limit(Resource::Core, NO_CORE_DUMP);
        set_limit(Resource::Stack, stack_bytes);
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
    let cpu = time(usage.ru_utime) + time(usage.ru_stime);
    Ok((ExitStatus::from_raw(status), cpu, usage.ru_maxrss as u64 * unit))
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

/// How many files this process may have open.
pub fn max_open_files() -> usize {
    process::getrlimit(Resource::Nofile).current.map_or(usize::MAX, |files| files as usize)
}

/// Calls `install`, which handles SIGHUP among others. If `nohup` has that ignored, it stays so.
/// A write past `ulimit -f` fails from now on, so that it can be undone, instead of killing us.
/// And if our parent had SIGCHLD ignored, that ends, as we could not learn how any child exited.
pub fn handle_signals(install: impl FnOnce()) {
    // Unlike ignoring a signal, a handler is not handed on to other programs.
    extern "C" fn do_nothing(_: libc::c_int) {}
    // SAFETY: the handler does nothing, which is safe at any moment, and the other actions run no code.
    unsafe {
        libc::signal(libc::SIGCHLD, libc::SIG_DFL);
        libc::signal(libc::SIGXFSZ, do_nothing as *const () as libc::sighandler_t);
        let was_ignored = libc::signal(libc::SIGHUP, libc::SIG_IGN) == libc::SIG_IGN;
        install();
        if was_ignored {
            libc::signal(libc::SIGHUP, libc::SIG_IGN);
        }
    }
}
