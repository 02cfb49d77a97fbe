//! Rust.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::Path;

use anyhow::Result;

use crate::runner::program::Built;
use crate::runner::program::source::SourceFile;
use crate::runner::program::toolchain::{self, Probe, Tool, words};

const RUSTC: Tool = Tool {
    names: &["rustc"],
    probe: Some(Probe {
        arguments: &["--print", "sysroot"],
        locate: |said| Some(Path::new(said.lines().next()?).join("bin/rustc")),
    }),
    behind_wrapper: None,
    package: "Rust",
};

/// The judge offered the older ones too. The likeliest is first.
const EDITIONS: [&str; 4] =
    ["--edition=2021", "--edition=2024", "--edition=2018", "--edition=2015"];

/// Builds a source.
pub fn build(source: &mut SourceFile) -> Result<Built> {
    // Modules are found only beside the original, so that is used if rustc reads it as we do.
    let original = String::from_utf8(fs::read(&source.original)?).unwrap_or_default();
    let path = match original.trim_start_matches('\u{FEFF}').replace("\r\n", "\n") == source.text {
        true => source.original.clone(),
        false => source.write_copy("solution.rs", &source.text.clone())?,
    };
    let rustc = RUSTC.find(source)?;
    let binary = source.path(&format!("solution{EXE_SUFFIX}"));
    toolchain::first_that_builds(&EDITIONS, |edition| {
        RUSTC.run(source, words![rustc, edition, "-O", "--crate-name=solution", path, "-o", binary])
    })?;
    toolchain::finish_executable(&binary, source.stack())?;
    Ok(Built::new(source.invocation(words![binary])).with_version_query(words![rustc, "--version"]))
}
