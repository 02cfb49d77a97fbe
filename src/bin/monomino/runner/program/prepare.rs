//! Turns a solution into a program, which for a source file means building it.

use std::ffi::OsString;
use std::fs;
use std::path::{self, Path};

use anyhow::{Context, Result, ensure};

use super::languages::Language;
use super::source::SourceFile;
use super::{Allowance, Built, Method, Program, Solution, ToolError, command, control};
use crate::runner::process::Invocation;

impl Program {
    /// Builds the solution if it is a source file. The error may be a [`CompileError`](super::CompileError).
    pub fn prepare(solution: &Solution, allowance: Allowance) -> Result<Self> {
        match solution {
            Solution::Path(path) => Self::of_path(path, allowance).with_context(|| solution.name()),
            Solution::Command(command) => {
                let words = command::words(command).with_context(|| format!("-c {command}"))?;
                Self::of_words(words, allowance.memory)
            }
        }
    }

    /// An executable and its arguments, to be run with the user's own folder, environment and rights.
    pub fn of_words(words: Vec<OsString>, memory: u64) -> Result<Self> {
        let source = SourceFile::none(Method::usual(Allowance { memory, is_confined: false }))?;
        Ok(Self::new(Built::new(Invocation::new(words)), source))
    }

    /// The same script, run where it lies, as by hand. Unlike its copy, that can find its
    /// neighbours by its own path.
    pub fn as_original(&self) -> Option<Self> {
        let method = self.source.method;
        let language = self.language().filter(|language| language.is_script)?;
        if method.uses_original {
            return None;
        }
        Self::of_source(&self.source.given, language, Method { uses_original: true, ..method }).ok()
    }

    fn of_path(path: &Path, allowance: Allowance) -> Result<Self> {
        ensure!(fs::metadata(path)?.is_file(), ToolError::NotAFile);
        let method = Method::usual(allowance);
        let Some(language) = Language::of(path) else {
            let path = path::absolute(path)?;
            ensure!(which::which(&path).is_ok(), ToolError::UnknownLanguage);
            let source = SourceFile::none(method)?;
            return Ok(Self::new(Built::new(source.invocation(vec![path.into()])), source));
        };
        let is_the_tools_fault = |result: &Result<Self>| {
            let error = result.as_ref().err().and_then(|error| error.downcast_ref());
            matches!(error, Some(ToolError::ControlFails { .. } | ToolError::Broken { .. }))
        };
        let usual = Self::of_source(path, language, method);
        if is_the_tools_fault(&usual) && language.may_be_wrapped {
            let unwrapped =
                Self::of_source(path, language, Method { skips_wrapper: true, ..method });
            if !is_the_tools_fault(&unwrapped) {
                return unwrapped;
            }
        }
        usual
    }

    fn of_source(path: &Path, language: &'static Language, method: Method) -> Result<Self> {
        let mut source = SourceFile::read(path, method)?;
        match (language.build)(&mut source) {
            Ok(built) => Ok(Self::new(built, source)),
            Err(error) if control::refusal_text(&error).is_some() => {
                control::build(language, method)?;
                Err(error)
            }
            Err(error) => Err(error),
        }
    }
}
