//! Building a source file with the user's own toolchain.

use std::env::consts::EXE_SUFFIX;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};

use super::{CompileError, java};
use crate::tools::runner::process::{self, Exit, Invocation, Limits};

const BUILD_LIMITS: Limits = Limits { time: Duration::from_secs(120), memory: 8 << 30 };

/// Checks the syntax without leaving a cache behind, and prints the interpreter's real path,
/// as the `python3` on the PATH is often a wrapper that takes longer than the solution.
const PYTHON_CHECK: &str = "import os, sys
sys.tracebacklimit = 0
compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')
sys.stdout.buffer.write(os.fsencode(sys.executable))";

/// A language that solutions can be given in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    C,
    Cpp,
    Java,
    Python,
    Rust,
    JavaScript,
}

/// Words of mixed string types, as a command's.
macro_rules! words {
    ($($word:expr),+) => { vec![$(OsString::from(AsRef::<OsStr>::as_ref(&$word))),+] };
}

impl Language {
    /// The language that a file's extension stands for.
    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?;
        Some(match extension.to_ascii_lowercase().as_str() {
            "c" if extension == "c" => Self::C,
            "c" | "cc" | "cpp" | "cxx" | "c++" => Self::Cpp,
            "java" => Self::Java,
            "py" => Self::Python,
            "rs" => Self::Rust,
            "js" | "cjs" | "mjs" => Self::JavaScript,
            _ => return None,
        })
    }

    /// Builds `original` in `scratch`, and says how to run it. A refusal is a [`CompileError`].
    pub fn build(self, original: &Path, scratch: &Path) -> Result<Invocation> {
        let (text, was_utf8) = decode(&fs::read(original)?);
        let declares_encoding = self == Self::Python
            && text.lines().take(2).any(|line| line.starts_with('#') && line.contains("coding"));
        // A file is used in place if it can be, so that it finds its neighbours. But a script
        // must not be, as a `package.json` above it would change its meaning.
        let source =
            if (was_utf8 || declares_encoding) && !matches!(self, Self::Java | Self::JavaScript) {
                original.to_owned()
            } else {
                let name = match self {
                    Self::Java => java::file_name(&text).into(),
                    _ => original.file_name().unwrap_or_default().to_owned(),
                };
                fs::write(scratch.join(&name), &text)?;
                scratch.join(name)
            };

        // Java reads file names in the locale's encoding, and a class may have a Korean name.
        let env = if self == Self::Java && cfg!(target_os = "linux") {
            vec![("LC_ALL", "C.UTF-8")]
        } else {
            Vec::new()
        };
        let build = |words: Vec<OsString>| {
            run_tool(&Invocation { words, folder: None, env: env.clone() }, &source)
        };
        let (home, binary) =
            (original.parent().unwrap_or(scratch), scratch.join(format!("solution{EXE_SUFFIX}")));
        let words = match self {
            Self::C | Self::Cpp => {
                let (compiler, standard) = match self {
                    Self::C => (tool(&["gcc", "clang", "cc"])?, "-std=gnu11"),
                    _ => (tool(&["g++", "clang++", "c++"])?, "-std=gnu++17"),
                };
                let with = |standard: &str| {
                    build(words![
                        compiler,
                        "-O2",
                        standard,
                        "-DONLINE_JUDGE",
                        "-DBOJ",
                        "-I",
                        home,
                        source,
                        "-o",
                        binary,
                        "-lm"
                    ])
                };
                // The judge offered newer and older C++ too, and each rejects some code.
                let others: &[&str] =
                    if self == Self::Cpp { &["-std=gnu++20", "-std=gnu++14"] } else { &[] };
                with(standard).or_else(|error| {
                    others.iter().find_map(|other| with(other).ok()).ok_or(error)
                })?;
                words![binary]
            }
            Self::Rust => {
                let rustc = tool(&["rustc"])?;
                let with = |edition: &str| {
                    build(words![
                        rustc,
                        "--edition",
                        edition,
                        "-O",
                        "--crate-name",
                        "solution",
                        source,
                        "-o",
                        binary
                    ])
                };
                with("2021").or_else(|error| with("2024").or(Err(error)))?;
                words![binary]
            }
            Self::Java => {
                let classes = scratch.join("classes");
                fs::create_dir(&classes)?;
                build(words![
                    tool(&["javac"])?,
                    "-encoding",
                    "UTF-8",
                    "-nowarn",
                    "-d",
                    classes,
                    source
                ])?;
                let main = java::main_class(&classes, &source)?;
                // A small first heap keeps resident memory near what the program really holds.
                words![
                    tool(&["java"])?,
                    "-XX:+UseSerialGC",
                    "-XX:-UsePerfData",
                    "-Xms32m",
                    "-Xss64m",
                    "-DONLINE_JUDGE=1",
                    "-cp",
                    classes,
                    main
                ]
            }
            Self::Python => {
                let python = tool(&["python3", "python", "pypy3"])?;
                let real =
                    String::from_utf8(build(words![python, "-c", PYTHON_CHECK, source])?).ok();
                words![
                    real.filter(|real| Path::new(real).is_file()).map_or(python, OsString::from),
                    "-B",
                    source
                ]
            }
            Self::JavaScript => {
                let node = tool(&["node", "nodejs"])?;
                build(words![node, "--check", source])?;
                words![node, source]
            }
        };
        Ok(Invocation { words, folder: None, env })
    }
}

/// The text of a source file, and whether it was UTF-8. If not, and it has no byte order mark,
/// it is taken to be CP949, as Korean Windows saves it.
pub fn decode(bytes: &[u8]) -> (String, bool) {
    let guess =
        if str::from_utf8(bytes).is_ok() { encoding_rs::UTF_8 } else { encoding_rs::EUC_KR };
    let (text, encoding, had_errors) = guess.decode(bytes);
    (text.into_owned(), encoding == encoding_rs::UTF_8 && !had_errors)
}

/// The first of `names` that is on the PATH.
fn tool(names: &[&str]) -> Result<OsString> {
    let found = names.iter().find_map(|name| which::which(name).ok());
    let advice = || {
        format!(
            "`{}` is not on the PATH; install it, \
             or build the program yourself and give it with -c",
            names[0]
        )
    };
    Ok(found.with_context(advice)?.into())
}

/// Runs a step of the build, and returns what it printed. It has no use for its `input`.
fn run_tool(invocation: &Invocation, input: &Path) -> Result<Vec<u8>> {
    let run = process::run(invocation, input, BUILD_LIMITS)?;
    let said = String::from_utf8_lossy(&[&run.stderr[..], &run.stdout].concat()).into_owned();
    match run.exit {
        Exit::Success => Ok(run.stdout),
        Exit::OutOfTime | Exit::OutOfMemory => {
            Err(CompileError(said + "The compiler ran out of time or memory.\n").into())
        }
        _ => Err(CompileError(said).into()),
    }
}
