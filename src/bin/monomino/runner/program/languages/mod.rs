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

/// Builds a source into a program. If the compiler refuses it, the error is a
/// [`CompileError`](super::CompileError).
type Build = fn(&mut SourceFile) -> Result<Built>;

/// A language that can be built and run.
pub struct Language {
    /// Its name, for messages.
    pub name: &'static str,
    /// Those of its files, the usual one first.
    pub extensions: &'static [&'static str],
    /// The build that is judged.
    pub build: Build,
    /// A second build that checks for undefined behaviour, if the language has any.
    pub build_sanitized: Option<Build>,
    /// The source of its [`control`](super::control).
    pub control: &'static str,
    /// Whether a program starts at its first line, and not in a `main`.
    pub is_script: bool,
    /// Whether its compiler is used as it is found, which may be behind a wrapper.
    pub may_be_wrapped: bool,
}

impl Language {
    const fn new(
        name: &'static str,
        extensions: &'static [&'static str],
        build: Build,
        control: &'static str,
    ) -> Self {
        Self {
            name,
            extensions,
            build,
            build_sanitized: None,
            control,
            is_script: false,
            may_be_wrapped: false,
        }
    }

    /// The language that a file's extension stands for. Its case matters only in `.C`, which is C++.
    pub fn of(path: &Path) -> Option<&'static Self> {
        let with = |extension: &str| {
            LANGUAGES.iter().find(|language| language.extensions.contains(&extension))
        };
        let extension = path.extension()?.to_str()?;
        with(extension).or_else(|| with(&extension.to_ascii_lowercase()))
    }
}

static LANGUAGES: [Language; 7] = [
    Language {
        build_sanitized: Some(|source| c::C.build_sanitized(source)),
        may_be_wrapped: true,
        ..Language::new(
            "C",
            &["c"],
            |source| c::C.build(source),
            "#include <stdio.h>\nint main(void) { return puts(\"\") < 0; }",
        )
    },
    Language {
        build_sanitized: Some(|source| c::CPP.build_sanitized(source)),
        may_be_wrapped: true,
        ..Language::new(
            "C++",
            &["cpp", "cc", "cxx", "c++", "C"],
            |source| c::CPP.build(source),
            // Asking for an exception makes it load the C++ library, as a solution does.
            "#include <cstdio>\nint main() { try { throw 0; } catch (int) { std::puts(\"\"); } }",
        )
    },
    Language::new(
        "Java",
        &["java"],
        jvm::java,
        "class Main { public static void main(String[] words) {} }",
    ),
    Language {
        may_be_wrapped: true,
        ..Language::new("Kotlin", &["kt"], jvm::kotlin, "fun main() {}")
    },
    Language { is_script: true, ..Language::new("Python", &["py"], python::build, "print()") },
    Language::new("Rust", &["rs"], rust::build, "fn main() {}"),
    Language {
        is_script: true,
        ..Language::new("JavaScript", &["js", "cjs", "mjs"], node::build, "console.log()")
    },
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
    let needs_main = Language::of(path).is_some_and(|language| !language.is_script);
    if !needs_main || !path.is_file() {
        return false;
    }
    let Ok(bytes) = fs::read(path) else { return false };
    !tokens::of(&text::of(&bytes)).any(|token| token == "main")
}
