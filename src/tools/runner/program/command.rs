//! A command line, as words.

use std::ffi::OsString;

use anyhow::{Context, Result, ensure};

use crate::tools::runner::sys::SHELL;

/// The words that run `command`. It gets a shell only if it needs one, as the shell's start-up
/// would count in its time. On Windows it always does, since only `cmd` knows its own quoting.
pub fn words(command: &str) -> Result<Vec<OsString>> {
    ensure!(!command.trim().is_empty(), "-c needs a command");
    let needs_shell = cfg!(windows)
        || command.contains(['|', '&', ';', '<', '>', '(', '$', '`', '*', '?', '~', '\n']);
    let words = match needs_shell {
        true => Vec::new(),
        false => shell_words::split(command).with_context(|| format!("-c {command}"))?,
    };
    match words.first() {
        Some(first) if !first.contains('=') && !["exec", "exit", "ulimit"].contains(&&**first) => {
            let missing = || format!("-c {command}: there is no program `{first}`");
            which::which(first).ok().with_context(missing)?;
            Ok(words.into_iter().map(OsString::from).collect())
        }
        _ => Ok(SHELL.iter().chain([&command]).map(OsString::from).collect()),
    }
}
