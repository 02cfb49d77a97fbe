//! Unix systems other than Linux, on which nothing is confined.

use std::io;
use std::process::Command;

use super::calls::{self, Pid};
use super::{Denial, Invocation};

/// Never.
pub fn can_confine() -> bool {
    false
}

/// There is nothing to do.
pub fn restrict(_: &mut Command, _: &Invocation) -> io::Result<()> {
    Ok(())
}

/// Waits for a child to exit. Nothing is refused it.
pub fn trace_until_exit(child: Pid) -> io::Result<Option<Denial>> {
    calls::await_exit(child).map(|()| None)
}
