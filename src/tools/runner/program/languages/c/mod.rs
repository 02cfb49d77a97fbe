//! C and C++.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;

use anyhow::{Result, bail};

use crate::tools::runner::process::Invocation;
use crate::tools::runner::program::source::SourceFile;
use crate::tools::runner::program::toolchain::{self, Tool, words};
use crate::tools::runner::program::{Built, Warning};
use crate::tools::runner::sys;

const PACKAGE: &str = "GCC or Clang (on Windows from MSYS2, on macOS by `xcode-select --install`)";
const GCC: Tool = Tool { names: &["gcc", "clang", "cc"], probe: &["--version"], package: PACKAGE };
const GXX: Tool = Tool { names: &["g++", "clang++", "c++"], ..GCC };

/// The warnings that bear on correctness, and that both compilers can be asked for.
const ASKED: [&str; 6] =
    ["return-type", "uninitialized", "array-bounds", "format", "sequence-point", "div-by-zero"];
/// Parts of the names of others, which come unasked.
const UNASKED: [&str; 6] = [
    "aggressive-loop",
    "overflow",
    "unsequenced",
    "division-by-zero",
    "return-local",
    "return-stack",
];

/// C, or C++.
pub struct Dialect {
    tool: Tool,
    /// The name of the source's copy.
    name: &'static str,
    /// The judge offered newer and older standards too, and each rejects some code.
    standards: &'static [&'static str],
}

/// C.
pub const C: Dialect = Dialect { tool: GCC, name: "solution.c", standards: &["gnu11"] };
/// C++.
pub const CPP: Dialect =
    Dialect { tool: GXX, name: "solution.cpp", standards: &["gnu++17", "gnu++20", "gnu++14"] };

impl Dialect {
    /// Builds as the judge did.
    pub fn build(&self, source: &mut SourceFile, stack: u64) -> Result<Built> {
        compile(self, source, &["-O2"], stack)
    }

    /// Builds with the sanitizers. It is unoptimised, so that every access is made, on its own line.
    pub fn build_sanitized(&self, source: &mut SourceFile, stack: u64) -> Result<Built> {
        let flags = ["-O0", "-g", "-w", "-fsanitize=address,undefined", "-D_GLIBCXX_ASSERTIONS"];
        compile(self, source, &flags, stack)
    }
}

fn compile(
    dialect: &Dialect,
    source: &mut SourceFile,
    flags: &[&str],
    stack: u64,
) -> Result<Built> {
    let Dialect { tool, name, standards } = dialect;
    if tool.on_the_path().next().is_none() && which::which("cl").is_ok() {
        bail!(
            "Visual Studio's `cl` is the only compiler here, and it is not the judge's; install \
             {PACKAGE}, or build the program with `cl /O2 /EHsc /F536870912` and give the .exe"
        );
    }
    let (copy, binary) =
        (source.write_copy(name, None)?, source.scratch.join(format!("solution{EXE_SUFFIX}")));
    source.write("include/bits/stdc++.h", include_str!("stdc++.h"))?;
    // `-idirafter` comes after the compiler's own headers, so ours is used only where it has none.
    let mut arguments =
        words!["-DONLINE_JUDGE", "-DBOJ", "-idirafter", source.scratch.join("include")];
    if sys::any_tool_can_spell(source.home()) {
        arguments.extend(words!["-I", source.home()]);
    }
    arguments.extend(flags.iter().map(OsString::from));
    arguments.extend(ASKED.map(|name| format!("-W{name}").into()));
    arguments.extend(words![copy, "-o", binary, "-lm"]);
    let run = tool.build(source, |compiler| {
        toolchain::first_that_builds(standards, |standard| {
            let start = words![compiler, format!("-std={standard}")];
            toolchain::run(source, [start, arguments.clone()].concat())
        })
    })?;
    sys::reserve_stack(&binary, stack)?;
    let said = toolchain::said(source, &run);
    let mut warnings: Vec<Warning> =
        said.lines().filter_map(|line| warning(source, line)).collect();
    warnings.dedup();
    Ok(Built { cold: Invocation::new(words![binary]), warm: None, warnings })
}

/// Reads `NAME:LINE:COLUMN: warning: TEXT [-WKIND]`. The words may be in any language.
fn warning(source: &SourceFile, message: &str) -> Option<Warning> {
    let (line, rest) = source.line_in(message)?;
    let (text, kind) = rest.splitn(3, ": ").nth(2)?.rsplit_once(" [-W")?;
    let matters = ASKED.iter().chain(&UNASKED).any(|name| kind.contains(name));
    matters.then(|| Warning { line: Some(line), text: format!("the compiler warns: {text}") })
}
