//! Safe wrappers of the calls that `std` and `win32job` lack.

#![allow(unsafe_code, reason = "system calls")]

use std::os::windows::io::{AsRawHandle, BorrowedHandle, FromRawHandle, OwnedHandle};
use std::process::Child;
use std::time::Duration;
use std::{io, ptr};

use win32job::utils::get_process_memory_info;
use windows_sys::Win32::Foundation::{FILETIME, HANDLE, WAIT_TIMEOUT};
use windows_sys::Win32::System::Diagnostics::Debug::{
    SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode,
};
use windows_sys::Win32::System::Threading::{
    GetProcessTimes, GetSystemTimes, OpenProcess, PROCESS_QUERY_INFORMATION, PROCESS_VM_READ,
    WaitForSingleObject,
};

use crate::runner::sys::Reading;

// `ResumeThread` needs the handle of the first thread, which `std` does not give.
#[link(name = "ntdll")]
unsafe extern "system" {
    fn NtResumeProcess(process: HANDLE) -> i32;
}

/// Makes a child that crashes end at once, instead of waiting for someone to close a window.
pub fn hide_crash_dialogs() {
    // SAFETY: the call takes no pointers.
    unsafe { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
}

/// Lets a child run that was started suspended.
pub fn resume(child: &Child) -> io::Result<()> {
    // SAFETY: the handle is open.
    match unsafe { NtResumeProcess(child.as_raw_handle()) } {
        0.. => Ok(()),
        status => Err(io::Error::other(format!("cannot resume a program ({status:#X})"))),
    }
}

/// Waits for a child to exit, for at most `time`, and says whether it did.
pub fn exits_within(child: &Child, time: Duration) -> bool {
    // SAFETY: the handle is open.
    unsafe { WaitForSingleObject(child.as_raw_handle(), time.as_millis() as u32) != WAIT_TIMEOUT }
}

/// The process with this id, if it is still there.
pub fn open(id: usize) -> Option<OwnedHandle> {
    // SAFETY: the call takes no pointers, and a handle that it returns is ours to close.
    unsafe {
        let handle = OpenProcess(PROCESS_QUERY_INFORMATION | PROCESS_VM_READ, 0, id as u32);
        (!handle.is_null()).then(|| OwnedHandle::from_raw_handle(handle))
    }
}

/// What a process has used, whether or not it has exited, and the most that has been resident. It
/// is all zero if that cannot be told.
pub fn usage(process: BorrowedHandle) -> (Reading, u64) {
    let [mut created, mut exited, mut kernel, mut user] = [FILETIME::default(); 4];
    let handle = process.as_raw_handle();
    // SAFETY: the handle is open, and the pointers are to live values.
    unsafe { GetProcessTimes(handle, &mut created, &mut exited, &mut kernel, &mut user) };
    let (resident_bytes, peak) = match get_process_memory_info(handle as isize) {
        Ok(memory) => (memory.working_set_size as u64, memory.peak_working_set_size as u64),
        Err(_) => (0, 0),
    };
    (Reading { cpu: duration(kernel) + duration(user), resident_bytes, is_busy: true }, peak)
}

/// How long the machine's CPUs have had nothing to do, in all.
pub fn idle_time() -> Duration {
    let mut idle = FILETIME::default();
    // SAFETY: the pointer is to a live value, and the others may be null.
    unsafe { GetSystemTimes(&mut idle, ptr::null_mut(), ptr::null_mut()) };
    duration(idle)
}

fn duration(time: FILETIME) -> Duration {
    let ticks = u64::from(time.dwHighDateTime) << 32 | u64::from(time.dwLowDateTime);
    Duration::from_nanos(ticks.saturating_mul(100))
}
