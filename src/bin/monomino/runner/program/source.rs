//! A source file, and the copy of it that tools are given.
//!
//! The copy is in UTF-8, under a plain name, in a scratch folder. So no tool has to cope with the
//! user's encoding or file name, and no `package.json` or `input.txt` beside it changes anything.

use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::{fs, io};

use anyhow::Result;

use super::hook;
use super::workspace::{Allowance, Workspace};
use crate::runner::process::Invocation;
use crate::runner::{sys, text};

/// The user's source.
pub struct SourceFile {
    /// Its path, as that was given.
    pub name: String,
    /// Where it is, as an absolute path.
    pub original: PathBuf,
    /// Its text.
    pub text: String,
    /// Where it is built and run.
    pub workspace: Workspace,
    /// The name of the copy, once there is one.
    pub copy: String,
    /// Whether a compile error is final, or other standards of the language are to be tried.
    pub tries_once: bool,
}

impl SourceFile {
    /// No source, and only a folder, as an executable or a command has.
    pub fn none(allowance: Allowance) -> Result<Self> {
        let (name, original, text, copy, tries_once) = Default::default();
        Ok(Self { name, original, text, workspace: Workspace::new(allowance)?, copy, tries_once })
    }

    /// Reads the file.
    pub fn read(given: &Path, allowance: Allowance) -> Result<Self> {
        let (text, original) = (text::of(&fs::read(given)?), path::absolute(given)?);
        let mut this =
            Self { name: given.display().to_string(), text, original, ..Self::none(allowance)? };
        if let Some((folder, as_given)) = this.original.parent().zip(given.parent()) {
            this.workspace.show_as(folder, &as_given.display().to_string());
        }
        // It may lie within the user's folder.
        let scratch = this.workspace.path().to_owned();
        this.workspace.show_as(&scratch, "");
        this.workspace.env.extend(sys::as_on_the_judge());
        this.workspace.set(hook::WATCH, this.path(hook::WATCH));
        Ok(this)
    }

    /// The path of a file in the scratch folder.
    pub fn path(&self, name: &str) -> PathBuf {
        self.workspace.path().join(name)
    }

    /// These words, to be run in the scratch folder.
    pub fn invocation(&self, words: Vec<OsString>) -> Invocation {
        self.workspace.invocation(words)
    }

    /// Writes the copy, and returns its path. `text` must keep the original's lines.
    pub fn write_copy(&mut self, name: &str, text: Option<&str>) -> io::Result<PathBuf> {
        self.copy = name.into();
        for path in [name.into(), self.path(name)] {
            self.workspace.show_as(&path, &self.name);
        }
        self.write(name, text.unwrap_or(&self.text))
    }

    /// Writes a file of our own into the scratch folder, and returns its path.
    pub fn write(&self, name: &str, text: &str) -> io::Result<PathBuf> {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap_or(self.workspace.path()))?;
        fs::write(&path, text).map(|()| path)
    }

    /// The folder of the original, where its headers and modules are.
    pub fn folder(&self) -> &Path {
        self.original.parent().unwrap_or(self.workspace.path())
    }

    /// The line in a message that points into the original as `NAME:LINE`, or as Python does, and
    /// what follows it.
    pub fn line_in<'a>(&self, message: &'a str) -> Option<(usize, &'a str)> {
        let marks = [format!("{}:", self.name), format!("{}\", line ", self.name)];
        let (_, rest) = marks.iter().find_map(|mark| message.split_once(mark))?;
        let (_, line, rest) = lazy_regex::regex_captures!(r"^(\d+)(.*)", rest)?;
        Some((line.parse().ok()?, rest))
    }
}
