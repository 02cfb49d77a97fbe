//! Python.

use std::env;
use std::ffi::OsString;
use std::path::Path;

use anyhow::Result;

use crate::tools::runner::process::Invocation;
use crate::tools::runner::program::Built;
use crate::tools::runner::program::source::SourceFile;
use crate::tools::runner::program::toolchain::{self, Tool, words};

const PYTHON: Tool = Tool {
    names: &["python3", "python", "py", "pypy3"],
    probe: &["-c", "import sys; sys.exit(sys.version_info[0] < 3)"],
    package: "Python 3",
};

/// Checks the syntax without leaving a cache behind, and prints the interpreter's real path,
/// as the `python3` on the PATH is often a wrapper that takes longer than the solution.
const PYTHON_CHECK: &str = "import os, sys; sys.tracebacklimit = 0; \
    compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); \
    sys.stdout.buffer.write(os.fsencode(sys.executable))";

/// Checks a Python script.
pub fn build(source: &mut SourceFile, _stack: u64) -> Result<Built> {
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
    let server = source.write("monomino_warm.py", include_str!("warm.py"))?;
    Ok(Built {
        cold: with(words![python, "-B", copy]),
        warm: cfg!(unix).then(|| with(words![python, "-B", server, copy])),
        warnings: Vec::new(),
    })
}
