//! Ctrl-C and its kin. They end the process at once, except while there is something to clean up.

use std::sync::OnceLock;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::{io, process};

use super::sys;

/// The exit status that a shell reports for Ctrl-C.
pub const STATUS: u8 = 130;

static DEFERRALS: AtomicUsize = AtomicUsize::new(0);
static IS_PENDING: AtomicBool = AtomicBool::new(false);

/// While one of these lives, an interrupt only sets [`is_pending`]. So nothing that can wait for
/// ever, such as reading a pipe, may be done then.
pub struct Deferral(());

/// Defers interrupts until the result is dropped.
pub fn defer() -> Deferral {
    static HANDLER: OnceLock<()> = OnceLock::new();
    DEFERRALS.fetch_add(1, SeqCst);
    HANDLER.get_or_init(|| {
        let handle = || match DEFERRALS.load(SeqCst) {
            0 => process::exit(STATUS.into()),
            _ => IS_PENDING.store(true, SeqCst),
        };
        // Without a handler an interrupt still ends us, and only temporary files are left.
        sys::handle_signals(|| _ = ctrlc::set_handler(handle));
    });
    Deferral(())
}

impl Drop for Deferral {
    fn drop(&mut self) {
        DEFERRALS.fetch_sub(1, SeqCst);
    }
}

/// Whether an interrupt came while they were deferred.
pub fn is_pending() -> bool {
    IS_PENDING.load(SeqCst)
}

/// Fails as `Interrupted` if one did.
pub fn check() -> io::Result<()> {
    if is_pending() { Err(io::ErrorKind::Interrupted.into()) } else { Ok(()) }
}
