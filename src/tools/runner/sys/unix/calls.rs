//! Safe wrappers of the calls that `std` lacks.

use std::fs::File;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::time::Duration;
use std::{io, mem};

pub use libc::pid_t as Pid;

/// Makes a command start by `fork`, which hands on less of our memory than `vfork`, with no
/// core dumps, and with any limit on its CPU time.
pub fn fork_with_limits(command: &mut Command, cpu_seconds: Option<u64>) {
    let set_limits = move || {
        for (resource, value) in [(libc::RLIMIT_CORE, Some(0)), (libc::RLIMIT_CPU, cpu_seconds)] {
            if let Some(value) = value {
                let limit = libc::rlimit {
                    rlim_cur: value as libc::rlim_t,
                    rlim_max: value as libc::rlim_t,
                };
                // SAFETY: the pointer is to a live value. If the call fails, a lower limit stays.
                unsafe { libc::setrlimit(resource, &limit) };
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

fn retry(mut call: impl FnMut() -> libc::c_int) -> io::Result<()> {
    while call() == -1 {
        let error = io::Error::last_os_error();
        if error.kind() != io::ErrorKind::Interrupted {
            return Err(error);
        }
    }
    Ok(())
}
