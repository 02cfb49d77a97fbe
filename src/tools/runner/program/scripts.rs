//! Python and JavaScript.

use std::env;
use std::ffi::OsString;
use std::path::Path;

use anyhow::Result;

use super::Built;
use super::source::SourceFile;
use super::toolchain::{self, Tool, words};
use crate::tools::runner::process::Invocation;

const PYTHON: Tool = Tool {
    names: &["python3", "python", "py", "pypy3"],
    probe: &["-c", "import sys; sys.exit(sys.version_info[0] < 3)"],
    package: "Python 3",
};
const NODE: Tool = Tool { names: &["node", "nodejs"], probe: &["--version"], package: "Node.js" };

/// Checks the syntax without leaving a cache behind, and prints the interpreter's real path,
/// as the `python3` on the PATH is often a wrapper that takes longer than the solution.
const PYTHON_CHECK: &str = "import os, sys; sys.tracebacklimit = 0; \
    compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); \
    sys.stdout.buffer.write(os.fsencode(sys.executable))";

/// Checks a Python script.
pub fn python(source: &mut SourceFile) -> Result<Built> {
    // The comments at the top may name the original's encoding, which is not the copy's.
    let is_comment = |line: &&str| line.trim_start().chars().next().is_none_or(|char| char == '#');
    let lines: Vec<&str> = source.text.split_inclusive('\n').collect();
    let comments = lines.iter().copied().take_while(is_comment).count();
    let text = "\n".repeat(comments) + &lines[comments..].concat();
    let copy = source.write_copy("solution.py", Some(&text))?;

    let python = PYTHON.build(source, |python| {
        let run = toolchain::run(source, words![python, "-c", PYTHON_CHECK, copy])?;
        let real = String::from_utf8(run.stdout).ok().filter(|real| Path::new(real).is_file());
        Ok(real.map_or(python.into(), OsString::from))
    })?;
    let others =
        env::var_os("PYTHONPATH").map(|paths| env::split_paths(&paths).collect::<Vec<_>>());
    let modules =
        env::join_paths([source.home().into()].into_iter().chain(others.unwrap_or_default()));
    let env = Vec::from_iter(modules.ok().map(|paths| ("PYTHONPATH".into(), paths)));
    let with = |words| Invocation { env: env.clone(), ..Invocation::new(words) };
    let server = source.write("monomino_warm.py", include_str!("support/warm.py"))?;
    Ok(Built {
        cold: with(words![python, "-B", copy]),
        warm: cfg!(unix).then(|| with(words![python, "-B", server, copy])),
        warnings: Vec::new(),
    })
}

/// Checks a script for Node, whose stack may grow to `stack` bytes.
pub fn node(source: &mut SourceFile, stack: u64) -> Result<Built> {
    let extension = source.original.extension().unwrap_or_default().to_ascii_lowercase();
    let copy = source.write_copy(&format!("solution.{}", extension.display()), None)?;
    let node = NODE.build(source, |node| {
        toolchain::run(source, words![node, "--check", copy]).map(|_| node.to_owned())
    })?;
    let preload = source.write("stdin.cjs", include_str!("support/stdin.cjs"))?;
    // Node's own limit must be met before the real one, to give an error and not a crash.
    // On Windows the real one is fixed, in node.exe.
    let stack = if cfg!(windows) { 8 << 20 } else { stack };
    let stack = format!("--stack-size={}", stack / 1024 * 7 / 8);
    let cold = Invocation::new(words![node, stack, "--require", preload, copy]);
    Ok(Built { cold, ..Built::default() })
}
