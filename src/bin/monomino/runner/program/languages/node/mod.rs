//! JavaScript, on Node.

use anyhow::Result;

use crate::runner::program::Built;
use crate::runner::program::source::SourceFile;
use crate::runner::program::toolchain::{Probe, Tool, words};
use crate::runner::sys;

const NODE: Tool = Tool {
    names: &["node", "nodejs"],
    probe: Some(Probe {
        arguments: &["-p", "process.execPath"],
        locate: |said| Some(said.lines().next()?.into()),
    }),
    behind_wrapper: None,
    package: "Node.js",
};

/// Checks a script for Node.
pub fn build(source: &mut SourceFile) -> Result<Built> {
    let extension = source.original.extension().unwrap_or_default().to_ascii_lowercase();
    let script =
        source.script(&format!("solution.{}", extension.display()), &source.text.clone())?;
    let node = NODE.find(source)?;
    NODE.run(source, words![node, "--check", script])?;
    let preload = source.write("stdin.cjs", include_str!("stdin.cjs"))?;
    // Node's own limit must be met before the real one, to give an error and not a crash.
    let stack = sys::granted_stack(source.stack());
    let stack = format!("--stack-size={}", stack / 1024 * 7 / 8);
    let built = Built::new(source.invocation(words![node, stack, "--require", preload, script]));
    Ok(built.with_version_query(words![node, "--print", "'Node.js ' + process.version"]))
}
