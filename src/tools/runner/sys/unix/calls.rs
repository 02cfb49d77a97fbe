//! Safe wrappers of the calls that `std` lacks.

use std::fs::File;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::time::Duration;
use std::{io, mem};

pub use libc::pid_t as Pid;

/// Makes a command start by `fork`, which hands on less of our memory than `vfork`, with no
/// core dumps, and with as much of this stack as is allowed.
pub fn fork_with_limits(command: &mut Command, stack_bytes: u64) {
    let limits = [(libc::RLIMIT_CORE, 0), (libc::RLIMIT_STACK, stack_bytes)];
    let set_limits = move || {
        for (resource, value) in limits {
            let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
            // SAFETY: the pointers are to a live value. If a call fails, the old limit stays.
            unsafe {
                if libc::getrlimit(resource, &mut limit) == 0 {
                    limit.rlim_cur = limit.rlim_max.min(value as libc::rlim_t);
                    libc::setrlimit(resource, &limit);
                }
            }
        }
        Ok(())
    };
    // SAFETY: the closure only makes system calls, which is allowed after a fork.
    unsafe { command.pre_exec(set_limits) };
}

/// Kills a process, or with a negative id its whole group, if it is still there.
pub fn kill(target: Pid) {
    // SAFETY: the call takes no pointers.
    unsafe { libc::kill(target, libc::SIGKILL) };
}

/// Waits for a child to exit, but leaves it unreaped, so that its id cannot be reused.
pub fn await_exit(child: Pid) -> io::Result<()> {
    retry(|| {
        // SAFETY: all zeros is a valid `siginfo_t`, and the pointer is to a live one.
        unsafe {
            libc::waitid(
                libc::P_PID,
                child as libc::id_t,
                &mut mem::zeroed(),
                libc::WEXITED | libc::WNOWAIT,
            )
        }
    })
}

/// Reaps a child, and returns its status, its CPU time and its peak resident bytes.
pub fn reap(child: Pid) -> io::Result<(ExitStatus, Duration, u64)> {
    // SAFETY: all zeros is a valid `rusage`.
    let (mut status, mut usage) = (0, unsafe { mem::zeroed::<libc::rusage>() });
    // SAFETY: both pointers are to live values.
    retry(|| unsafe { libc::wait4(child, &mut status, 0, &mut usage) })?;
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
        // SAFETY: the status may be null.
        match unsafe { libc::waitpid(-1, std::ptr::null_mut(), libc::WNOHANG) } {
            1.. => {}
            result => return result == 0,
        }
    }
}

/// Lets a pipe hold more where that is possible, so that its two ends take fewer turns.
#[cfg_attr(not(target_os = "linux"), allow(unused_variables))]
pub fn widen_pipe(file: &File) {
    #[cfg(target_os = "linux")]
    // SAFETY: the descriptor is open. On anything but a pipe the call fails, and does no harm.
    unsafe {
        libc::fcntl(std::os::fd::AsRawFd::as_raw_fd(file), libc::F_SETPIPE_SZ, 1 << 20);
    }
}

/// How many files this process may have open.
pub fn max_open_files() -> usize {
    // SAFETY: the call takes no pointers.
    usize::try_from(unsafe { libc::sysconf(libc::_SC_OPEN_MAX) }).unwrap_or(usize::MAX)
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

fn retry(mut call: impl FnMut() -> libc::c_int) -> io::Result<()> {
    while call() == -1 {
        let error = io::Error::last_os_error();
        if error.kind() != io::ErrorKind::Interrupted {
            return Err(error);
        }
    }
    Ok(())
}
