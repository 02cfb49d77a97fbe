//! Python.

use std::env;
use std::path::{self, Path, PathBuf};

use anyhow::Result;

use crate::runner::program::Built;
use crate::runner::program::hook::Hooked;
use crate::runner::program::source::SourceFile;
use crate::runner::program::toolchain::{Found, Probe, Tool, words};
use crate::runner::warm::Recipe;

const PYTHON: Tool = Tool {
    names: &["python3", "python", "py", "pypy3"],
    probe: Some(Probe {
        // Python 2 refuses `-I`, which also keeps the user's modules from running.
        arguments: &["-I", "-c", WHEREABOUTS],
        locate: |said| Some(said.lines().next()?.into()),
    }),
    behind_wrapper: None,
    package: "Python 3",
};

/// Prints the real executable, and then the folder of compiled modules if they are kept apart.
const WHEREABOUTS: &str = "import sys; cache = getattr(sys, 'pycache_prefix', None) or ''; \
    sys.stdout.buffer.write((sys.executable + '\\n' + cache + '\\n').encode())";

/// Succeeds if the module that it is given was installed by `pip install --user`. It imports none.
const IS_USERS_MODULE: &str = "import importlib.machinery as m, site, sys; \
    sys.exit(not m.PathFinder.find_spec(sys.argv[1], [site.getusersitepackages()]))";

/// Where Linux keeps semaphores, without which `multiprocessing` cannot start.
const SHARED_MEMORY: &str = "/dev/shm";

/// The planned tests then meet about 18 hash seeds, and a server's start adds a tenth to its runs.
const RUNS_PER_SERVER: usize = 16;

/// Checks the syntax without leaving a cache behind.
const CHECK: &str = "import sys; sys.tracebacklimit = 0; \
    compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";

/// Unlike `--version`, this tells CPython from PyPy on its first line.
const VERSION: &str = "import platform as p; print(p.python_implementation(), p.python_version())";

/// Checks a script.
pub fn build(source: &mut SourceFile) -> Result<Built> {
    // The folder is shared with other programs, so it is opened only where it may be needed.
    let may_fork = ["multiprocessing", "concurrent"].iter().any(|name| source.text.contains(name));
    let holds_our_files = [&source.original, source.workspace.path()]
        .iter()
        .any(|path| path.starts_with(SHARED_MEMORY));
    if may_fork && !holds_our_files {
        source.workspace.allow_writing(SHARED_MEMORY);
    }
    let script = source.script("monomino_solution.py", &without_top_comments(&source.text))?;
    let Found { path: python, answer } = PYTHON.find_with_answer(source)?;
    // Apple's Python keeps its compiled library under HOME, which is new for each run. Compiling
    // the library again would triple the time of a run.
    if let Some(cache) = answer.lines().nth(1).filter(|cache| Path::new(cache).is_absolute()) {
        source.workspace.set("PYTHONPYCACHEPREFIX", cache);
    }
    PYTHON.run(source, words![python, "-c", CHECK, script])?;
    find_helpers(source)?;

    let server = source.write("monomino_warm.py", include_str!("warm.py"))?;
    let hook = source.write("monomino_hook.py", include_str!("hook.py"))?;
    // A server forks, which Windows cannot.
    let recipe = |words, runs_each: usize| {
        cfg!(unix).then(|| Recipe { invocation: source.invocation(words), runs_each })
    };
    let mut built = Built::new(source.invocation(words![python, "-B", script]))
        .with_version_query(words![python, "-I", "-c", VERSION]);
    built.user_module_query = Some(words![python, "-I", "-c", IS_USERS_MODULE]);
    if let Some(recipe) = recipe(words![python, "-B", server, script], RUNS_PER_SERVER) {
        built.starts_slowly = true;
        built.server = Some(Box::new(move |_| Ok(recipe.clone())));
    }
    let fresh = source.invocation(words![python, "-B", hook, script]);
    // By the time that the hook runs, the program has been seen to be steady under many hash seeds.
    let warm = recipe(words![python, "-B", server, hook, script], usize::MAX);
    built.hook = Some(Box::new(move |_| Ok(Hooked::with_lines(fresh.clone(), warm.clone()))));
    Ok(built)
}

/// The comments at the top may name the original's encoding, which is not the copy's.
fn without_top_comments(text: &str) -> String {
    let is_comment = |line: &&str| line.trim_start().chars().next().is_none_or(|char| char == '#');
    let lines: Vec<&str> = text.split_inclusive('\n').collect();
    let comments = lines.iter().copied().take_while(is_comment).count();
    "\n".repeat(comments) + &lines[comments..].concat()
}

/// Lets the script import from its own folder and the user's `PYTHONPATH`, after the standard modules.
fn find_helpers(source: &mut SourceFile) -> Result<()> {
    let others = env::var_os("PYTHONPATH");
    let others = others.iter().flat_map(env::split_paths).flat_map(path::absolute);
    let folders = [PathBuf::from(source.folder())].into_iter().chain(others);
    // A folder with the separator in its name cannot be listed, and then only its helpers are lost.
    let modules = env::join_paths(folders).unwrap_or_default();
    source.write("sitecustomize.py", include_str!("sitecustomize.py"))?;
    source.workspace.set("PYTHONPATH", source.workspace.path().to_owned());
    source.workspace.set("MONOMINO_MODULES", modules);
    Ok(())
}
