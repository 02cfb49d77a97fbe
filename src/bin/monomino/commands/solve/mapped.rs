//! Solving a large file where it lies in the system's cache, which spares copying it.
//!
//! The library maps no file itself, as reading a mapped file that has shrunk raises the signal
//! SIGBUS, and only a program can decide what that should do. Here the lost pages become zeros,
//! the solver stops at those as at any binary data, and the file is refused.

#![allow(unsafe_code, reason = "system calls")]

use std::fs::File;
use std::io::{self, Seek};
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Mutex, Once};

use memmap2::{Mmap, UncheckedAdvice};
use monomino::internal::input::may_be_utf16;
use monomino::{Error, Event, Solver};

/// A smaller file is read in less time than it takes to map and release.
const MIN_BYTES: u64 = 512 << 10;
/// Pages are released this many bytes at a time. The cache's largest are as large, and releasing
/// part of one would release all of it, only for the rest to be mapped again.
const RELEASED_AT_ONCE: usize = 2 << 20;

/// Held while a file is mapped, as the handler knows of only one.
static IN_USE: Mutex<()> = Mutex::new(());
static START: AtomicUsize = AtomicUsize::new(0);
static LEN: AtomicUsize = AtomicUsize::new(0);
static HAS_FAULTED: AtomicBool = AtomicBool::new(false);

/// Solves the rest of `file`. Returns `None`, having reported nothing, if it should be read instead.
pub fn solve(
    solver: &mut Solver,
    mut file: &File,
    mut report: impl FnMut(Event) + Send,
) -> Option<Result<(), Error>> {
    let metadata = file.metadata().ok()?;
    if !metadata.is_file() || metadata.len() < MIN_BYTES {
        return None;
    }
    let start = usize::try_from(file.stream_position().ok()?).ok()?;
    let _in_use = IN_USE.try_lock().ok()?;
    // SAFETY: the handler below outlives a file that shrinks. If another program changes its bytes
    // meanwhile, the solver sees a mix of old and new, as a reader would: it checks each byte in
    // the copy that it uses, and none is an index that goes unchecked.
    let map = unsafe { Mmap::map(file) }.ok()?;
    guard(&map);
    let bytes = map.get(start..).unwrap_or_default();
    let mut released = 0;
    // UTF-16 is decoded as a stream, which never says what may be released.
    let result = bytes.first().filter(|&&first| !may_be_utf16(first)).map(|_| {
        solver.solve_bytes(bytes, |event| {
            let Event::Consumed { bytes, .. } = event else { return report(event) };
            let len = (start + bytes - released) / RELEASED_AT_ONCE * RELEASED_AT_ONCE;
            if len > 0 {
                // SAFETY: the pages are only read, so they would come back from the file as they are.
                let _ =
                    unsafe { map.unchecked_advise_range(UncheckedAdvice::DontNeed, released, len) };
                released += len;
            }
        })
    });
    LEN.store(0, SeqCst);
    // A file that shrinks within its last page raises no signal.
    if HAS_FAULTED.swap(false, SeqCst)
        || file.metadata().is_ok_and(|now| now.len() < map.len() as u64)
    {
        let error = io::Error::other("the file shrank, or its disk failed, while it was read");
        return Some(Err(error.into()));
    }
    result
}

/// Has a fault within `map` handled from now on.
fn guard(map: &Mmap) {
    static INSTALLED: Once = Once::new();
    START.store(map.as_ptr().addr(), SeqCst);
    LEN.store(map.len(), SeqCst);
    // SAFETY: all zeros is a valid `sigaction`, and the handler has the type that its flag asks for.
    INSTALLED.call_once(|| unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        (action.sa_sigaction, action.sa_flags) = (on_fault as *const () as usize, libc::SA_SIGINFO);
        libc::sigaction(libc::SIGBUS, &action, std::ptr::null_mut());
    });
}

extern "C" fn on_fault(_: libc::c_int, info: *mut libc::siginfo_t, _: *mut libc::c_void) {
    let start = START.load(SeqCst);
    let len = LEN.load(SeqCst);
    let zeros = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS | libc::MAP_FIXED;
    // SAFETY: the kernel gives a valid `info`. Only our own mapping is replaced, by one as readable.
    // Both calls are plain system calls, which a handler may make.
    unsafe {
        let is_ours = (*info).si_addr().addr().wrapping_sub(start) < len;
        if is_ours && libc::mmap(start as _, len, libc::PROT_READ, zeros, -1, 0) != libc::MAP_FAILED
        {
            HAS_FAULTED.store(true, SeqCst);
        } else {
            // The fault then happens again, and ends us as usual.
            libc::signal(libc::SIGBUS, libc::SIG_DFL);
        }
    }
}
