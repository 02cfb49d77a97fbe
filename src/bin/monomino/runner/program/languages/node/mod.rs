//! JavaScript, on Node.

use anyhow::Result;

use crate::runner::program::Built;
use crate::runner::program::source::SourceFile;
use crate::runner::program::toolchain::{Tool, words};
use crate::runner::sys;

const NODE: Tool = Tool {
    names: &["node", "nodejs"],
    probe: &["-p", "process.execPath"],
    locate: |said| Some(said.lines().next()?.into()),
    package: "Node.js",
};

/// Checks a script for Node, whose stack may grow to `stack` bytes.
pub fn build(source: &mut SourceFile, stack: u64) -> Result<Built> {
    source.workspace.set("MONOMINO_MODULES", source.folder().to_owned());
    let extension = source.original.extension().unwrap_or_default().to_ascii_lowercase();
    let copy = source.write_copy(&format!("solution.{}", extension.display()), None)?;
    let node = NODE.find(source)?;
    NODE.run(source, words![node, "--check", copy])?;
    let preload = source.write("stdin.cjs", include_str!("stdin.cjs"))?;
    // Node's own limit must be met before the real one, to give an error and not a crash.
    let stack = sys::granted_stack(stack);
    let stack = format!("--stack-size={}", stack / 1024 * 7 / 8);
    Ok(Built::new(source.invocation(words![node, stack, "--require", preload, copy])))
}
