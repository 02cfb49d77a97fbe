//! C and C++.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;

use anyhow::{Result, bail};

use super::source::SourceFile;
use super::toolchain::{self, Tool, words};
use super::{Built, Language, Warning};
use crate::tools::runner::process::Invocation;
use crate::tools::runner::sys;

/// The flags of the build that is judged.
pub const AS_ON_THE_JUDGE: &[&str] = &["-O2"];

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

/// Builds with `flags`.
pub fn build(
    language: Language,
    source: &mut SourceFile,
    flags: &[&str],
    stack: u64,
) -> Result<Built> {
    // The judge offered newer and older C++ too, and each rejects some code.
    let (tool, name, standards): (_, _, &[&str]) = match language {
        Language::C => (GCC, "solution.c", &["gnu11"]),
        _ => (GXX, "solution.cpp", &["gnu++17", "gnu++20", "gnu++14"]),
    };
    if tool.on_the_path().next().is_none() && which::which("cl").is_ok() {
        bail!(
            "Visual Studio's `cl` is the only compiler here, and it is not the judge's; install \
             {PACKAGE}, or build the program with `cl /O2 /EHsc /F536870912` and give the .exe"
        );
    }
    let (copy, binary) =
        (source.write_copy(name, None)?, source.scratch.join(format!("solution{EXE_SUFFIX}")));
    source.write("include/bits/stdc++.h", include_str!("support/stdc++.h"))?;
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
