//! Unix systems without `/proc`. The process group is all that can be killed, and only on macOS
//! can the program be sampled. Elsewhere it always seems asleep, so wall time is its limit.

use super::Sample;
use super::calls::Pid;

/// Orphans go to init here.
pub fn adopt_orphans() {}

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
    // Its times are in ticks of the CPU's clock, which are nanoseconds only on Intel.
    let mut tick = mach2::mach_time::mach_timebase_info { numer: 1, denom: 1 };
    // SAFETY: the pointer is to a live value.
    unsafe { mach2::mach_time::mach_timebase_info(&mut tick) };
    let ticks = task.pti_total_user + task.pti_total_system;
    Sample {
        cpu: std::time::Duration::from_nanos(ticks) * tick.numer / tick.denom,
        resident_bytes: task.pti_resident_size,
        is_busy: task.pti_numrunning > 0,
    }
}

/// Nothing is known until the program exits.
#[cfg(not(target_os = "macos"))]
pub fn sample(_: Pid) -> Sample {
    Sample::default()
}
