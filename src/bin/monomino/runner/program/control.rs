//! The control: a trivial program, built and run just as a solution is.
//!
//! A compiler that lacks a library or a setting fails just as it does on a syntax error. So a
//! failure is the solution's own only if the control passes. It is tried only after a failure.

use std::time::Duration;

use anyhow::{Result, bail};

use super::languages::Language;
use super::source::{Method, SourceFile};
use super::{CompileError, Program, ToolError};
use crate::runner::process::Exit;
use crate::runner::scratch::Scratch;

/// Any runtime starts within this, and the user's limit has no bearing on whether it can.
const TIME: Duration = Duration::from_secs(30);

/// Builds the control. The error is never a [`CompileError`].
pub fn build(language: &'static Language, method: Method) -> Result<Program> {
    let folder = Scratch::new()?;
    let name = format!("Control.{}", language.extensions[0]);
    let path = folder.write(&name, language.control.as_bytes())?;
    // That folder is gone once this returns, so a script must run as its copy.
    let method = Method { tries_once: true, uses_original: false, ..method };
    let mut source = SourceFile::read(&path, method)?;
    match (language.build)(&mut source) {
        Ok(built) => Ok(Program::new(built, source)),
        Err(error) => match refusal_text(&error) {
            Some(said) => {
                bail!(ToolError::ControlFails { language: language.name, said: said.into() })
            }
            None => Err(error),
        },
    }
}

/// What a compiler said, if it ran and did not build the source.
pub fn refusal_text(error: &anyhow::Error) -> Option<&str> {
    match (error.downcast_ref(), error.downcast_ref()) {
        (Some(CompileError { said, .. }), _) | (_, Some(ToolError::Shortage { said, .. })) => {
            Some(said)
        }
        _ => None,
    }
}

/// Builds the control, and runs it.
pub fn run(language: &'static Language, method: Method) -> Result<()> {
    let run = build(language, method)?.run_on("", None, TIME)?;
    if run.exit != Exit::Success {
        let said = String::from_utf8_lossy(&[run.stderr, run.stdout].concat()).into_owned();
        bail!(ToolError::ControlFails { language: language.name, said });
    }
    Ok(())
}
