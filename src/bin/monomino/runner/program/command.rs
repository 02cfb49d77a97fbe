//! A command line, as words.

use std::ffi::OsString;
use std::path::Path;

use anyhow::{Result, ensure};

use super::ToolError;
use crate::runner::sys::SHELL;

/// The characters that only a shell understands, and the commands that only it has.
const SHELL_ONLY: (&str, &[&str]) = match cfg!(windows) {
    true => ("|&<>()%^*?\n", &["call", "cd", "echo", "exit", "for", "if", "set", "start", "type"]),
    false => ("|&;<>($`*?~\n", &["exec", "exit", "ulimit"]),
};

/// The words that run `command`. It gets a shell only if it needs one, as the shell's start-up
/// would count in its time.
pub fn words(command: &str) -> Result<Vec<OsString>> {
    ensure!(!command.trim().is_empty(), ToolError::BadCommand);
    let in_shell = || SHELL.iter().chain([&command]).map(OsString::from).collect();
    // On Windows a backslash is part of a path, and an apostrophe is a letter like any other.
    let is_beyond_us = cfg!(windows) && (command.contains(['\'', '#']) || command.contains("\\\""));
    if is_beyond_us || command.contains(|char| SHELL_ONLY.0.contains(char)) {
        return Ok(in_shell());
    }
    let line = if cfg!(windows) { command.replace('\\', r"\\") } else { command.into() };
    let words = shell_words::split(&line).map_err(|_| ToolError::BadCommand)?;
    let Some((first, rest)) = words.split_first() else { return Ok(in_shell()) };
    if first.contains('=') || SHELL_ONLY.1.contains(&&**first) {
        return Ok(in_shell());
    }
    // Windows looks in the current folder first.
    let here = cfg!(windows).then(|| which::which(Path::new(".").join(first)).ok()).flatten();
    let program = here.or_else(|| which::which(first).ok());
    let program = program.ok_or_else(|| ToolError::NoProgram(first.clone()))?;
    Ok([program.into()].into_iter().chain(rest.iter().map(OsString::from)).collect())
}
