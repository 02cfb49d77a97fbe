//! The languages that solutions can be given in.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::Path;

use anyhow::Result;

use super::source::SourceFile;
use super::toolchain::{self, Tool, words};
use super::{Built, c, jvm, scripts};
use crate::tools::runner::process::Invocation;
use crate::tools::runner::sys;

/// Their names, for messages.
pub const LANGUAGES: &str = "C, C++, Java, Kotlin, Python, Rust or JavaScript";
/// The extensions of other languages that the judge took.
const OTHERS: [&str; 14] =
    ["cs", "d", "dart", "fs", "go", "hs", "lua", "ml", "pas", "php", "rb", "scala", "swift", "ts"];

const RUSTC: Tool = Tool { names: &["rustc"], probe: &["--version"], package: "Rust" };

/// A language that can be built and run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    C,
    Cpp,
    Java,
    Kotlin,
    Python,
    Rust,
    JavaScript,
}

/// Whether a file's name says that it is a program, in any language.
pub fn is_source_file(path: &Path) -> bool {
    let is_other = path.extension().is_some_and(|end| OTHERS.iter().any(|other| end == *other));
    is_other || Language::of(path).is_some()
}

impl Language {
    /// The language that a file's extension stands for.
    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?;
        Some(match extension.to_ascii_lowercase().as_str() {
            "c" if extension == "c" => Self::C,
            "c" | "cc" | "cpp" | "cxx" | "c++" => Self::Cpp,
            "java" => Self::Java,
            "kt" => Self::Kotlin,
            "py" => Self::Python,
            "rs" => Self::Rust,
            "js" | "cjs" | "mjs" => Self::JavaScript,
            _ => return None,
        })
    }

    /// Builds a program that may use `memory` bytes. A refusal is a [`super::CompileError`].
    pub(super) fn build(self, source: &mut SourceFile, memory: u64) -> Result<Built> {
        let stack = sys::stack_bytes(memory);
        match self {
            Self::C | Self::Cpp => c::build(self, source, c::AS_ON_THE_JUDGE, stack),
            Self::Java => jvm::java(source, stack),
            Self::Kotlin => jvm::kotlin(source, stack),
            Self::Python => scripts::python(source),
            Self::Rust => rust(source, stack),
            Self::JavaScript => scripts::node(source, stack),
        }
    }
}

fn rust(source: &mut SourceFile, stack: u64) -> Result<Built> {
    // Modules are found only beside the original, so that is used if rustc can read it.
    let path = match fs::read(&source.original)? == source.text.as_bytes() {
        true => source.original.clone(),
        false => source.write_copy("solution.rs", None)?,
    };
    let binary = source.scratch.join(format!("solution{EXE_SUFFIX}"));
    RUSTC.build(source, |rustc| {
        toolchain::first_that_builds(&["--edition=2021", "--edition=2024"], |edition| {
            let words = words![rustc, edition, "-O", "--crate-name=solution", path, "-o", binary];
            toolchain::run(source, words)
        })
    })?;
    sys::reserve_stack(&binary, stack)?;
    Ok(Built { cold: Invocation::new(words![binary]), ..Built::default() })
}
