//! A source file, and the copy of it that tools are given.
//!
//! The copy is in UTF-8, under a plain name, in a scratch folder. So no tool has to cope with the
//! user's encoding or file name, and no `package.json` or `input.txt` beside it changes anything.

use std::ffi::OsString;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::{fs, io};

use super::hook;
use crate::tools::runner::process::Invocation;
use crate::tools::runner::{sys, text};

/// The user's source.
pub struct SourceFile {
    /// Where it is, as an absolute path.
    pub original: PathBuf,
    /// Its text.
    pub text: String,
    /// The folder to build in.
    pub scratch: PathBuf,
    /// The name of the copy, once there is one.
    pub copy: String,
    /// Changes to the environment, for its tools and its runs.
    pub env: Vec<(String, Option<OsString>)>,
}

impl SourceFile {
    /// Reads the file.
    pub fn read(original: &Path, scratch: &Path) -> io::Result<Self> {
        let text = text::of(&fs::read(original)?);
        let mut env = sys::as_on_the_judge();
        env.push(hook::watch_variable(scratch));
        Ok(Self {
            original: original.into(),
            text,
            scratch: scratch.into(),
            copy: String::new(),
            env,
        })
    }

    /// Hides some of the user's environment variables from its tools and its runs.
    pub fn ignore(&mut self, variables: &[&str]) {
        self.env.extend(variables.iter().map(|&name| (name.into(), None)));
    }

    /// These words, in its environment.
    pub fn invocation(&self, words: Vec<OsString>) -> Invocation {
        Invocation { env: self.env.clone(), ..Invocation::new(words) }
    }

    /// Writes the copy, and returns its path. `text` must keep the original's lines.
    pub fn write_copy(&mut self, name: &str, text: Option<&str>) -> io::Result<PathBuf> {
        self.copy = name.into();
        self.write(name, text.unwrap_or(&self.text))
    }

    /// Writes a file of our own into the scratch folder, and returns its path.
    pub fn write(&self, name: &str, text: &str) -> io::Result<PathBuf> {
        let path = self.scratch.join(name);
        fs::create_dir_all(path.parent().unwrap_or(&self.scratch))?;
        fs::write(&path, text).map(|()| path)
    }

    /// The folder of the original, where its headers and modules are.
    pub fn home(&self) -> &Path {
        self.original.parent().unwrap_or(&self.scratch)
    }

    /// The name of the original.
    pub fn name(&self) -> String {
        self.original.file_name().unwrap_or_default().display().to_string()
    }

    /// A tool's messages, with the original's name in place of the copy's.
    pub fn as_own(&self, messages: &str) -> String {
        let messages = messages.replace(&format!("{}{MAIN_SEPARATOR}", self.scratch.display()), "");
        if self.copy.is_empty() { messages } else { messages.replace(&self.copy, &self.name()) }
    }

    /// The line in a message that points into the original as `NAME:LINE`, and what follows it.
    pub fn line_in<'a>(&self, message: &'a str) -> Option<(usize, &'a str)> {
        let (_, rest) = message.split_once(&format!("{}:", self.name()))?;
        let digits = rest.find(|char: char| !char.is_ascii_digit()).unwrap_or(rest.len());
        Some((rest[..digits].parse().ok()?, &rest[digits..]))
    }
}
