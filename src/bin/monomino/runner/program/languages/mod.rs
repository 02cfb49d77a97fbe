//! The languages that solutions can be given in. Each is a row of [`LANGUAGES`], and a module.

mod c;
mod jvm;
mod node;
mod python;
mod rust;
mod tokens;

use std::fs;
use std::path::Path;

use anyhow::Result;

use super::Built;
use super::source::SourceFile;
use crate::runner::text;

/// Builds a source into a program whose stack may grow to this many bytes. If the compiler
/// refuses it, the error is a [`CompileError`](super::CompileError).
type Build = fn(&mut SourceFile, u64) -> Result<Built>;

/// A language that can be built and run.
pub struct Language {
    name: &'static str,
    extensions: &'static [&'static str],
    /// The build that is judged.
    pub build: Build,
    /// A second build that checks for undefined behaviour, if the language has any.
    pub build_sanitized: Option<Build>,
    /// Whether a program starts at its first line, and not in a `main`.
    is_script: bool,
}

impl Language {
    const fn new(name: &'static str, extensions: &'static [&'static str], build: Build) -> Self {
        Self { name, extensions, build, build_sanitized: None, is_script: false }
    }

    /// The language that a file's extension stands for. Its case matters only in `.C`, which is C++.
    pub fn of(path: &Path) -> Option<&'static Self> {
        let with = |extension: &str| LANGUAGES.iter().find(|it| it.extensions.contains(&extension));
        let extension = path.extension()?.to_str()?;
        with(extension).or_else(|| with(&extension.to_ascii_lowercase()))
    }
}

static LANGUAGES: [Language; 7] = [
    Language {
        build_sanitized: Some(|source, stack| c::C.build_sanitized(source, stack)),
        ..Language::new("C", &["c"], |source, stack| c::C.build(source, stack))
    },
    Language {
        build_sanitized: Some(|source, stack| c::CPP.build_sanitized(source, stack)),
        ..Language::new("C++", &["cpp", "cc", "cxx", "c++", "C"], |it, stack| {
            c::CPP.build(it, stack)
        })
    },
    Language::new("Java", &["java"], jvm::java),
    Language::new("Kotlin", &["kt"], jvm::kotlin),
    Language { is_script: true, ..Language::new("Python", &["py"], python::build) },
    Language::new("Rust", &["rs"], rust::build),
    Language { is_script: true, ..Language::new("JavaScript", &["js", "cjs", "mjs"], node::build) },
];

/// The extensions of other languages that the judge took.
const OTHERS: [&str; 14] =
    ["cs", "d", "dart", "fs", "go", "hs", "lua", "ml", "pas", "php", "rb", "scala", "swift", "ts"];

/// The languages' names, for messages.
pub fn language_names() -> String {
    LANGUAGES.each_ref().map(|language| language.name).join(", ")
}

/// Whether a file's name says that it is a program, in any language.
pub fn is_source_file(path: &Path) -> bool {
    let is_other = path.extension().is_some_and(|end| OTHERS.iter().any(|other| end == *other));
    is_other || Language::of(path).is_some()
}

/// Whether a source file cannot be a program by itself, as its language needs a `main`.
pub fn lacks_main(path: &Path) -> bool {
    let lacks_it = |bytes: Vec<u8>| !tokens::of(&text::of(&bytes)).any(|token| token == "main");
    Language::of(path).is_some_and(|it| !it.is_script)
        && path.is_file()
        && fs::read(path).is_ok_and(lacks_it)
}
