//! A source file, and the copy of it that tools are given.
//!
//! The copy is in UTF-8, with plain line feeds, under a plain name, in a scratch folder. So no tool
//! has to cope with the user's encoding or file name, and no `package.json` or `input.txt` beside
//! it changes anything.

use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::{fs, io};

use super::hook;
use super::workspace::{Allowance, Workspace};
use crate::runner::paths::without_home;
use crate::runner::process::Invocation;
use crate::runner::run_folder::Script;
use crate::runner::{sys, text};

/// How a source is built.
#[derive(Clone, Copy, Debug)]
pub struct Method {
    /// What the program is allowed.
    pub allowance: Allowance,
    /// Whether to use the real compiler behind the wrapper that is on the PATH.
    pub skips_wrapper: bool,
    /// Whether a script is run where it lies, and not as a copy.
    pub uses_original: bool,
    /// Whether a compile error is final, or other standards of the language are to be tried.
    pub tries_once: bool,
    /// Whether a build with sanitizers leaves out AddressSanitizer, which cannot run everywhere.
    pub skips_address_sanitizer: bool,
}

impl Method {
    /// The one that is tried first.
    pub fn usual(allowance: Allowance) -> Self {
        Self {
            allowance,
            skips_wrapper: false,
            uses_original: false,
            tries_once: false,
            skips_address_sanitizer: false,
        }
    }
}

/// The user's source.
pub struct SourceFile {
    /// Its path, as that was given.
    pub given: PathBuf,
    /// The same, as it is shown.
    pub name: String,
    /// Where it is, as an absolute path.
    pub original: PathBuf,
    /// Its text.
    pub text: String,
    /// Where it is built.
    pub workspace: Workspace,
    /// The name of the copy, once there is one.
    pub copy: String,
    /// How it is built.
    pub method: Method,
}

impl SourceFile {
    /// No source, and only a folder, as an executable or a command has.
    pub fn none(method: Method) -> io::Result<Self> {
        Ok(Self {
            given: PathBuf::new(),
            name: String::new(),
            original: PathBuf::new(),
            text: String::new(),
            workspace: Workspace::new(method.allowance)?,
            copy: String::new(),
            method,
        })
    }

    /// Reads the file.
    pub fn read(given: &Path, method: Method) -> io::Result<Self> {
        let mut this = Self {
            given: given.into(),
            name: without_home(&given.display().to_string()),
            original: path::absolute(given)?,
            text: text::of(&fs::read(given)?).replace("\r\n", "\n").replace('\r', "\n"),
            ..Self::none(method)?
        };
        let folder = this.folder().to_owned();
        this.show_as_its_folder(&folder);
        // The scratch folder may lie within the user's.
        this.workspace.hide_own_paths();
        for (name, value) in sys::as_on_the_judge() {
            this.workspace.set(&name, value);
        }
        this.workspace.set(hook::WATCH, this.path(hook::WATCH));
        Ok(this)
    }

    fn show_as_its_folder(&mut self, folder: &Path) {
        let shown = self.given.parent().unwrap_or(Path::new("")).display().to_string();
        self.workspace.aliases.add(folder, &without_home(&shown));
    }

    /// The most bytes that the program's stack may grow to.
    pub fn stack(&self) -> u64 {
        sys::stack_bytes(self.method.allowance.memory)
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
    pub fn write_copy(&mut self, name: &str, text: &str) -> io::Result<PathBuf> {
        self.copy = name.into();
        for path in [name.into(), self.path(name)] {
            self.workspace.aliases.add(&path, &self.name);
        }
        self.write(name, text)
    }

    /// The script to run: its copy, unless the [`Method`] uses the original. Each run has its own
    /// copy, in its current folder, so the path of a copy is relative.
    pub fn script(&mut self, name: &str, text: &str) -> io::Result<PathBuf> {
        if self.method.uses_original {
            return Ok(self.original.clone());
        }
        self.write_copy(name, text)?;
        let run_folder = self.workspace.folder.any_inside();
        self.show_as_its_folder(&run_folder);
        self.workspace.aliases.add(&run_folder.join(name), &self.name);
        self.workspace.run_folders.script = Some(Script { name: name.into(), text: text.into() });
        Ok(name.into())
    }

    /// Writes a file of our own into the scratch folder, and returns its path.
    pub fn write(&self, name: &str, text: &str) -> io::Result<PathBuf> {
        self.workspace.folder.write(name, text.as_bytes())
    }

    /// The folder of the original, where its headers and modules are.
    pub fn folder(&self) -> &Path {
        self.original.parent().unwrap_or(self.workspace.path())
    }

    /// What a tool or a run printed, with the user's files named as they were given, and with no
    /// path of their home folder.
    pub fn shareable(&self, printed: &[u8]) -> String {
        let shown = self.workspace.aliases.apply(text::of(printed).as_bytes());
        String::from_utf8_lossy(&shown).into_owned()
    }

    /// The line in a message that points into the original as `NAME:LINE`, or as Python does, and
    /// what follows it.
    pub fn line_in<'a>(&self, message: &'a str) -> Option<(usize, &'a str)> {
        let marks = [format!("{}:", self.name), format!("{}\", line ", self.name)];
        let (_, rest) = marks.iter().find_map(|mark| message.split_once(mark))?;
        let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
        let (line, rest) = rest.split_at(digits);
        Some((line.parse().ok()?, rest))
    }
}
