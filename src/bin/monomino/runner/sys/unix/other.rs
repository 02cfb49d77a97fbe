//! Unix systems other than Linux. The process group is all that can be killed, and only on macOS
//! can the program be sampled. Elsewhere it always seems asleep, so wall time is its limit.

use std::io;
use std::process::Command;

use super::calls::Pid;
use crate::runner::sys::{Invocation, Reading};

/// Nothing is confined here.
pub fn can_confine() -> bool {
    false
}

/// There is nothing to do.
pub fn restrict(_: &mut Command, _: &Invocation) -> io::Result<()> {
    Ok(())
}

/// Orphans go to init here.
pub fn adopt_orphans() {}

/// The launcher's one child has been reaped by the time that this is asked.
pub fn descendants() -> Vec<Pid> {
    Vec::new()
}

/// Such files cannot be seen here.
pub fn bytes_in_deleted_files(_: Pid) -> u64 {
    0
}

/// The system keeps no count that we can read.
pub fn out_of_memory_kills() -> u64 {
    0
}

/// What the program's group is using.
#[cfg(target_os = "macos")]
pub fn sample(child: Pid) -> Reading {
    // Far more processes than a solution has, or a server with its fork.
    let mut ids = [0 as libc::pid_t; 64];
    let room = size_of_val(&ids) as libc::c_int;
    // SAFETY: the call gets a live buffer and its size in bytes.
    unsafe { libc::proc_listpgrppids(child.as_raw_pid(), ids.as_mut_ptr().cast(), room) };
    let others = ids.into_iter().filter(|&id| id != 0 && id != child.as_raw_pid());
    let mut sample = Reading::default();
    for id in others.chain([child.as_raw_pid()]) {
        let size = size_of::<libc::proc_taskinfo>() as libc::c_int;
        // SAFETY: all zeros is a valid `proc_taskinfo`, and the call gets a live one and its size.
        let task = unsafe {
            let mut task: libc::proc_taskinfo = std::mem::zeroed();
            libc::proc_pidinfo(id, libc::PROC_PIDTASKINFO, 0, (&raw mut task).cast(), size);
            task
        };
        sample.cpu += duration(task.pti_total_user + task.pti_total_system);
        // Forks share pages, so a sum would count some of them twice.
        sample.resident_bytes = sample.resident_bytes.max(task.pti_resident_size);
        sample.is_busy |= task.pti_numrunning > 0;
    }
    sample
}

/// A time in ticks of the CPU's clock, which are nanoseconds only on Intel.
#[cfg(target_os = "macos")]
fn duration(ticks: u64) -> std::time::Duration {
    let mut tick = mach2::mach_time::mach_timebase_info { numer: 1, denom: 1 };
    let mut is_translated = 0 as libc::c_int;
    let mut size = size_of::<libc::c_int>();
    let name = c"sysctl.proc_translated".as_ptr();
    let nothing = std::ptr::null_mut();
    // SAFETY: the pointers are to live values, and `size` is that of `is_translated`.
    unsafe {
        mach2::mach_time::mach_timebase_info(&mut tick);
        libc::sysctlbyname(name, (&raw mut is_translated).cast(), &mut size, nothing, 0);
    }
    // Rosetta says that a tick is a nanosecond, but these are still of Apple's clock of 24 MHz.
    let (numer, denom) = if is_translated == 1 { (125, 3) } else { (tick.numer, tick.denom) };
    std::time::Duration::from_nanos(ticks) * numer / denom
}

/// Nothing is known until the program exits.
#[cfg(not(target_os = "macos"))]
pub fn sample(_: Pid) -> Reading {
    Reading::default()
}
