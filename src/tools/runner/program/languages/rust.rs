//! Rust.

use std::env::consts::EXE_SUFFIX;
use std::fs;

use anyhow::Result;

use crate::tools::runner::program::Built;
use crate::tools::runner::program::source::SourceFile;
use crate::tools::runner::program::toolchain::{self, Tool, words};
use crate::tools::runner::sys;

const RUSTC: Tool = Tool { names: &["rustc"], probe: &["--version"], package: "Rust" };

/// Builds a source whose stack may grow to `stack` bytes.
pub fn build(source: &mut SourceFile, stack: u64) -> Result<Built> {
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
    Ok(Built::new(source.invocation(words![binary])))
}
