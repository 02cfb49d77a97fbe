//! Unix systems without `/proc`. The process group is all that can be killed, and only on macOS
//! can the program be sampled. Elsewhere it always seems asleep, so wall time is its limit.

use std::time::Duration;

use super::Sample;
use super::calls::Pid;

/// Orphans go to init here.
pub fn adopt_orphans() {}

/// Samples lack the CPU time, so the kernel must stop a busy loop. The verdict is still by the
/// real limit; the rest is room for a program with several threads.
pub fn cpu_backstop(limit: Duration) -> Option<u64> {
    Some((2 * limit).as_secs() + 1)
}

/// The launcher's one child has been reaped by the time that this is asked.
pub fn descendants() -> Vec<Pid> {
    Vec::new()
}

/// What the program itself is using.
#[cfg(target_os = "macos")]
pub fn sample(child: Pid) -> Sample {
    let size = size_of::<libc::proc_taskinfo>() as libc::c_int;
    // SAFETY: all zeros is a valid `proc_taskinfo`, and the call gets a live one and its size.
    let task = unsafe {
        let mut task: libc::proc_taskinfo = std::mem::zeroed();
        libc::proc_pidinfo(child, libc::PROC_PIDTASKINFO, 0, (&raw mut task).cast(), size);
        task
    };
    Sample {
        resident_bytes: task.pti_resident_size,
        is_busy: task.pti_numrunning > 0,
        ..Sample::default()
    }
}

/// Nothing is known until the program exits.
#[cfg(not(target_os = "macos"))]
pub fn sample(_: Pid) -> Sample {
    Sample::default()
}
