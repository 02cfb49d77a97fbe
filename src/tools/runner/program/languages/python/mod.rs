//! Python.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::tools::runner::program::Built;
use crate::tools::runner::program::hook::Hooked;
use crate::tools::runner::program::source::SourceFile;
use crate::tools::runner::program::toolchain::{self, Tool, words};
use crate::tools::runner::warm::Recipe;

const PYTHON: Tool = Tool {
    names: &["python3", "python", "py", "pypy3"],
    probe: &["-c", "import sys; sys.exit(sys.version_info[0] < 3)"],
    package: "Python 3",
};

/// Settings that change what a script means, and that the judge did not have.
const IGNORED: [&str; 5] =
    ["PYTHONHASHSEED", "PYTHONINSPECT", "PYTHONOPTIMIZE", "PYTHONPATH", "PYTHONWARNINGS"];

/// The planned tests then meet about 18 hash seeds, and a server's start adds a tenth to its runs.
const RUNS_PER_SERVER: usize = 16;

/// Checks the syntax without leaving a cache behind, and prints the interpreter's real path,
/// as the `python3` on the PATH is often a wrapper that takes longer than the solution.
const CHECK: &str = "import sys; sys.tracebacklimit = 0; \
    compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); \
    sys.stdout.buffer.write(sys.executable.encode('utf-8', 'replace'))";

/// Checks a script.
pub fn build(source: &mut SourceFile, _stack: u64) -> Result<Built> {
    source.ignore(&IGNORED);
    // The comments at the top may name the original's encoding, which is not the copy's.
    let is_comment = |line: &&str| line.trim_start().chars().next().is_none_or(|char| char == '#');
    let lines: Vec<&str> = source.text.split_inclusive('\n').collect();
    let comments = lines.iter().copied().take_while(is_comment).count();
    let text = "\n".repeat(comments) + &lines[comments..].concat();
    let copy = source.write_copy("monomino_solution.py", Some(&text))?;

    let python = PYTHON.build(source, |python| {
        let run = toolchain::run(source, words![python, "-c", CHECK, copy])?;
        let real = String::from_utf8(run.stdout).ok().filter(|real| Path::new(real).is_file());
        Ok(real.map_or(python.into(), OsString::from))
    })?;
    find_helpers(source)?;
    let server = source.write("monomino_warm.py", include_str!("warm.py"))?;
    let hook = source.write("monomino_hook.py", include_str!("hook.py"))?;
    let fresh = |script: &[OsString]| source.invocation([&words![python, "-B"], script].concat());
    let warm = |script: &[OsString]| {
        let invocation = fresh(&[&words![server], script].concat());
        cfg!(unix).then_some(Recipe { invocation, runs_each: RUNS_PER_SERVER })
    };
    let (plain, hooked) = (words![copy], words![hook, copy]);
    let (hooked_fresh, hooked_warm) = (fresh(&hooked), warm(&hooked));
    let built = Built::new(fresh(&plain)).slow_to_start(warm(&plain));
    Ok(built.with_hook(move |_| Ok(Hooked::with_lines(hooked_fresh.clone(), hooked_warm.clone()))))
}

/// Lets the script import from its own folder and the user's `PYTHONPATH`, after the standard modules.
fn find_helpers(source: &mut SourceFile) -> Result<()> {
    let others = env::var_os("PYTHONPATH");
    let others = others.iter().flat_map(env::split_paths);
    let folders = [PathBuf::from(source.home())].into_iter().chain(others);
    // A folder with the separator in its name cannot be listed, and then only its helpers are lost.
    let modules = env::join_paths(folders).unwrap_or_default();
    source.write("sitecustomize.py", include_str!("sitecustomize.py"))?;
    source.env.push(("PYTHONPATH".into(), Some(source.scratch.clone().into())));
    source.env.push(("MONOMINO_MODULES".into(), Some(modules)));
    Ok(())
}
