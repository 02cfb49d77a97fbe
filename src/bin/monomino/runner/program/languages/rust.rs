//! Rust.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::Path;

use anyhow::Result;

use crate::runner::program::Built;
use crate::runner::program::source::SourceFile;
use crate::runner::program::toolchain::{self, Tool, words};
use crate::runner::sys;

const RUSTC: Tool = Tool {
    names: &["rustc"],
    probe: &["--print", "sysroot"],
    locate: |said| Some(Path::new(said.lines().next()?).join("bin/rustc")),
    package: "Rust",
};

/// Builds a source whose stack may grow to `stack` bytes.
pub fn build(source: &mut SourceFile, stack: u64) -> Result<Built> {
    // Modules are found only beside the original, so that is used if rustc can read it.
    let path = match fs::read(&source.original)? == source.text.as_bytes() {
        true => source.original.clone(),
        false => source.write_copy("solution.rs", None)?,
    };
    let (rustc, binary) = (RUSTC.find(source)?, source.path(&format!("solution{EXE_SUFFIX}")));
    toolchain::first_that_builds(&["--edition=2021", "--edition=2024"], |edition| {
        RUSTC.run(source, words![rustc, edition, "-O", "--crate-name=solution", path, "-o", binary])
    })?;
    sys::reserve_stack(&binary, stack)?;
    Ok(Built::new(source.invocation(words![binary])))
}
