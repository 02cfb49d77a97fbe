//! The control: a trivial program, built and run just as a solution is.
//!
//! A compiler that lacks memory, room or a setting fails just as it does on a syntax error. So a
//! failure is the solution's own only if the control passes. It is tried only after a failure.

use std::time::Duration;

use anyhow::{Result, bail};

use super::languages::Language;
use super::source::{Method, SourceFile};
use super::{CompileError, Program, ToolError};
use crate::runner::process::Exit;
use crate::runner::scratch::Scratch;

/// What a compiler's temporary files may take for a solution, and would not for the control.
const ROOM: usize = 4 << 20;
/// Any runtime starts within this, and the user's limit has no bearing on whether it can.
const TIME: Duration = Duration::from_secs(30);

/// Builds the control. The error is never a [`CompileError`].
pub fn build(language: &'static Language, method: Method) -> Result<Program> {
    let folder = Scratch::new()?;
    folder.write("room", &vec![b' '; ROOM])?;
    let name = format!("Control.{}", language.extensions[0]);
    let path = folder.write(&name, language.control.as_bytes())?;
    let mut source = SourceFile::read(&path, Method { tries_once: true, ..method })?;
    match (language.build)(&mut source) {
        Ok(built) => Ok(Program::new(built, source)),
        Err(error) => {
            let CompileError { said, .. } = error.downcast()?;
            bail!(ToolError::ControlFails { language: language.name, said })
        }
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
