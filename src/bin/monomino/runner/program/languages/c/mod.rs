//! C and C++.

mod hook;

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::thread;

use anyhow::{Result, bail};

use crate::runner::process::Run;
use crate::runner::program::source::SourceFile;
use crate::runner::program::toolchain::{self, Probe, Tool, ToolError, words};
use crate::runner::program::{Built, CompileError, Origin, Refusal, Warning, sanitizer};
use crate::runner::sys;
use crate::runner::text::regex;
use crate::runner::warm::Recipe;

const PACKAGE: &str = "GCC / Clang (Windows: MSYS2, macOS: `xcode-select --install`)";
const GCC: Tool = Tool {
    names: &["gcc", "clang", "cc"],
    probe: Some(Probe { arguments: &["--version"], locate: |_| None }),
    behind_wrapper: Some(Probe {
        arguments: &["-v"],
        locate: |said| real_compiler(said, "gcc", "clang"),
    }),
    package: PACKAGE,
};

/// The warnings that bear on correctness, and that both compilers can be asked for.
const ASKED: [&str; 7] = [
    "return-type",
    "main",
    "uninitialized",
    "array-bounds",
    "format",
    "sequence-point",
    "div-by-zero",
];

/// Forks share one layout of memory. A new one costs as much as ten runs, so this adds a hundredth.
const RUNS_PER_SERVER: usize = 1000;

/// C, or C++.
pub struct Flavour {
    tool: Tool,
    extension: &'static str,
    /// The judge offered each of these, and each rejects some code. The likeliest is first, the
    /// newest is second, and the oldest is last.
    standards: &'static [&'static str],
    /// What makes a new compiler accept what an old GCC did. Each ignores the other's `-Wno-`.
    lenient: &'static [&'static str],
    /// A header to include first if the source fails without it.
    prelude: &'static str,
    /// What an unoptimised build needs.
    unoptimised: &'static [&'static str],
}

/// C.
pub static C: Flavour = Flavour {
    tool: GCC,
    extension: "c",
    standards: &["gnu11", "gnu2x"],
    lenient: &[
        "-fcommon",
        "-Wno-implicit-function-declaration",
        "-Wno-implicit-int",
        "-Wno-int-conversion",
        "-Wno-incompatible-pointer-types",
        "-Wno-incompatible-function-pointer-types",
        "-Wno-return-mismatch",
        "-Wno-declaration-missing-parameter-type",
    ],
    prelude: "",
    // A plain `inline` function has no body of its own, which matters once it is not inlined.
    unoptimised: &["-fgnu89-inline"],
};

/// C++.
pub static CPP: Flavour = Flavour {
    tool: Tool {
        names: &["g++", "clang++", "c++"],
        behind_wrapper: Some(Probe {
            arguments: &["-v"],
            locate: |said| real_compiler(said, "g++", "clang++"),
        }),
        ..GCC
    },
    extension: "cpp",
    standards: &["gnu++17", "gnu++2b", "gnu++20", "gnu++14", "gnu++11"],
    lenient: &[
        "-Wno-c++11-narrowing",
        "-Wno-register",
        "-Wno-reserved-user-defined-literal",
        "-Wno-non-pod-varargs",
        "-Wno-template-body",
    ],
    prelude: include_str!("older_gcc.h"),
    unoptimised: &[],
};

/// A compiler, and the flags with which it accepts the user's source.
#[derive(Clone)]
struct Compiler {
    flavour: &'static Flavour,
    path: PathBuf,
    flags: Vec<OsString>,
    stack: u64,
}

impl Flavour {
    /// Builds as the judge did.
    pub fn build(&'static self, source: &mut SourceFile) -> Result<Built> {
        let (compiler, run) = self.compile(source, &words!["-O2"], source.stack())?;
        let object = source.path("solution.o");
        let binary = compiler.link(source, "solution", words![object])?;
        let said = toolchain::said(source, &run);
        let mut built = Built::new(source.invocation(words![binary]))
            .with_version_query(words![compiler.path, "--version"]);
        built.warnings = said.lines().filter_map(|line| warning(source, line)).collect();
        built.warnings.dedup();

        let for_server = compiler.clone();
        let server = move |source: &SourceFile| {
            let server =
                source.write(&format!("warm.{}", self.extension), include_str!("warm.c"))?;
            let binary = for_server.link(source, "warm", words!["-O2", server, object])?;
            let mut invocation = source.invocation(words![binary]);
            // Otherwise each fork would look up the library's functions anew.
            invocation.env.push(("LD_BIND_NOW".into(), "1".into()));
            Ok(Recipe { invocation, runs_each: RUNS_PER_SERVER })
        };
        // A server forks, which Windows cannot.
        if cfg!(unix) {
            built.server = Some(Box::new(server));
        }
        built.hook = Some(Box::new(move |source| hook::build(&compiler, source)));
        Ok(built)
    }

    /// Builds with the sanitizers. It is unoptimised, so that every access is made, on its own line.
    pub fn build_sanitized(&'static self, source: &mut SourceFile) -> Result<Built> {
        let sanitize = match source.method.skips_address_sanitizer {
            true => "-fsanitize=undefined",
            false => "-fsanitize=address,undefined",
        };
        let checks = source.write("checked_library.h", include_str!("checked_library.h"))?;
        let mut flags = words!["-O0", "-g", "-w", sanitize, "-include", checks];
        flags.extend(self.unoptimised.iter().map(OsString::from));
        let (compiler, _) = self.compile(source, &flags, sanitizer::STACK)?;
        let object = source.path("solution.o");
        let binary = compiler.link(source, "solution", words![sanitize, object])?;
        Ok(Built::new(source.invocation(words![binary])))
    }

    /// Makes `solution.o`, in the first way that works.
    fn compile(
        &'static self,
        source: &mut SourceFile,
        flags: &[OsString],
        stack: u64,
    ) -> Result<(Compiler, Run)> {
        if self.tool.on_the_path().next().is_none() && which::which("cl").is_ok() {
            bail!(ToolError::OnlyVisualStudio { package: PACKAGE });
        }
        let name = format!("solution.{}", self.extension);
        source.write_copy(&name, &for_this_cpu(&source.text))?;
        let path = self.tool.find(source)?;
        let compiler = |flags| Compiler { flavour: self, path: path.clone(), flags, stack };
        let ways: Vec<Compiler> = self.ways(source)?.into_iter().map(compiler).collect();
        let object = source.path("solution.o");

        let build =
            |way: &Compiler| way.compile(source, flags, &object).map(|run| (way.clone(), run));
        let mut error = match build(&ways[0]) {
            Err(error) if error.is::<CompileError>() => error,
            result => return result,
        };
        let others = &ways[1..];
        let (newest, oldest) = (&others[1], &others[others.len() - 1]);
        if !source.method.tries_once && !fails_in_any_way(source, &error, newest, oldest) {
            match toolchain::first_that_builds(others, build) {
                Err(later) if later.is::<CompileError>() => {}
                result => return result,
            }
        }
        if let Some(refusal) = error.downcast_mut::<CompileError>() {
            refusal.said = without_notes_on_our_flags(&refusal.said);
            if only_gcc_accepts(&refusal.said) {
                refusal.kind = Refusal::JudgeWouldAccept;
            }
        }
        Err(error)
    }

    /// The sets of flags to try, the plainest first.
    fn ways(&self, source: &SourceFile) -> Result<Vec<Vec<OsString>>> {
        source.write("include/bits/stdc++.h", include_str!("stdc++.h"))?;
        // macOS lacks this one.
        source.write("include/malloc.h", "#include <stdlib.h>\n")?;
        let mut plain = words!["-DONLINE_JUDGE", "-DBOJ", "-fsigned-char"];
        plain.extend(ASKED.map(|name| format!("-W{name}").into()));
        plain.extend(words!["-Wno-error=return-type", "-Wno-unknown-warning-option"]);
        plain.extend(self.lenient.iter().map(OsString::from));
        // These come after the compiler's own folders, so they hide no standard header.
        plain.extend(words!["-idirafter", source.path("include")]);
        let prelude = words!["-include", source.write("prelude.h", self.prelude)?];
        let helpers = |flag: &str| match sys::any_tool_can_spell(source.folder()) {
            true => words![flag, source.folder()],
            false => Vec::new(),
        };
        let way = |standard: &str, prelude: &[OsString], flag: &str| {
            [&words![format!("-std={standard}")], &plain, prelude, &helpers(flag)].concat()
        };
        let mut ways = vec![way(self.standards[0], &[], "-idirafter")];
        // With `-iquote`, a helper may have the name of one of the system's headers, as "error.h" has.
        ways.extend(self.standards.iter().map(|standard| way(standard, &prelude, "-iquote")));
        Ok(ways)
    }
}

impl Compiler {
    /// Compiles the user's source. `flags` come first, so that a header in them does too.
    fn compile(&self, source: &SourceFile, flags: &[OsString], object: &Path) -> Result<Run> {
        let files = words!["-c", source.path(&source.copy), "-o", object];
        self.flavour.tool.run(source, [&words![self.path], flags, &self.flags, &files].concat())
    }

    /// Links an executable of this name, and returns its path.
    fn link(&self, source: &SourceFile, name: &str, inputs: Vec<OsString>) -> Result<PathBuf> {
        let binary = source.path(&format!("{name}{EXE_SUFFIX}"));
        let mut words = [words![self.path], inputs, words!["-o", binary]].concat();
        if cfg!(windows) {
            // Otherwise any other program's libstdc++-6.dll on the PATH may be loaded for ours.
            words.push("-static".into());
        } else {
            if source.text.contains("tmpfile") {
                let name = format!("tmpfile.{}", self.flavour.extension);
                words.push(source.write(&name, include_str!("tmpfile.c"))?.into());
            }
            words.push("-lm".into());
        }
        self.flavour.tool.run(source, words)?;
        toolchain::finish_executable(&binary, self.stack)?;
        Ok(binary)
    }
}

/// The executable that answered `-v`. It is called `gcc` or `clang` if that is all that it tells.
fn real_compiler(said: &str, gcc: &str, clang: &str) -> Option<PathBuf> {
    let value = |label: &str| said.lines().find_map(|line| line.strip_prefix(label)).map(Path::new);
    if let Some(folder) = value("InstalledDir: ") {
        return Some(folder.join(clang));
    }
    if let Some(path) = value("COLLECT_GCC=").filter(|path| path.is_absolute()) {
        return Some(path.into());
    }
    // That is `PREFIX/lib/gcc/TARGET/VERSION/lto-wrapper`.
    let prefix = value("COLLECT_LTO_WRAPPER=")?.ancestors().nth(5)?;
    Some(prefix.join("bin").join(gcc))
}

/// Whether the first error is clang's for something that GCC on x86-64 accepts, and no flag allows.
fn only_gcc_accepts(said: &str) -> bool {
    let signs = [
        "variable-sized obj",
        "a constant size",
        "'ext/",
        "'tr1/",
        "_Find_",
        "intrin.h",
        // As for `basic_string<int>`.
        "undefined template 'std::char_traits<",
    ];
    let mut lines = said.lines().skip_while(|line| !line.contains("error"));
    let first_error = lines.next().unwrap_or_default();
    let quoted_code = lines.next().unwrap_or_default();
    // GCC lets no other function go without a type.
    let is_untyped_main = first_error.contains("type specifier")
        && regex!(r"(^|[|;}])\s*main\s*\(").is_match(quoted_code);
    // GCC's library compares what it sorts without making it const. A set does that in both.
    let is_non_const_sort = first_error.contains("invalid operands")
        && said.contains("method is not marked const")
        && said.contains("'std::sort<");
    is_untyped_main || is_non_const_sort || signs.iter().any(|sign| first_error.contains(sign))
}

/// Whether the newest and the oldest standard both refuse the line of `error` too, as they do one
/// that lacks a semicolon. Then none between is worth its time. They only parse, and at once.
fn fails_in_any_way(
    source: &SourceFile,
    error: &anyhow::Error,
    newest: &Compiler,
    oldest: &Compiler,
) -> bool {
    let lines = |error: &anyhow::Error| -> Vec<usize> {
        let Some(CompileError { said, .. }) = error.downcast_ref() else { return Vec::new() };
        let errors = said.lines().filter(|line| line.contains("error: "));
        errors.filter_map(|message| source.line_in(message)).map(|(line, _)| line).collect()
    };
    let Some(&line) = lines(error).first() else { return false };
    let refuses = |way: &Compiler| {
        let result = way.compile(source, &words!["-fsyntax-only", "-w"], &source.path("unused.o"));
        result.is_err_and(|error| lines(&error).contains(&line))
    };
    thread::scope(|scope| {
        let other = thread::Builder::new().spawn_scoped(scope, || refuses(newest));
        refuses(oldest) && other.is_ok_and(|thread| thread.join().unwrap_or(false))
    })
}

/// Once GCC has anything to say, it also lists each `-Wno-` that it does not know, under a heading.
fn without_notes_on_our_flags(said: &str) -> String {
    let mut lines: Vec<&str> = said.lines().filter(|line| !line.contains("-Wno-")).collect();
    lines.pop_if(|line| line.starts_with("At "));
    lines.join("\n")
}

/// The source, less any request for x86-64's instructions if this is another CPU.
fn for_this_cpu(text: &str) -> String {
    let request = regex!(r"(?m)^[ \t]*#[ \t]*pragma[ \t]+GCC[ \t]+target.*");
    if cfg!(target_arch = "x86_64") { text.into() } else { request.replace_all(text, "").into() }
}

/// Reads `NAME:LINE:COLUMN: warning: TEXT [-WKIND]`. The words may be in any language.
fn warning(source: &SourceFile, message: &str) -> Option<Warning> {
    let (line, rest) = source.line_in(message)?;
    let (text, kind) = rest.splitn(3, ": ").nth(2)?.rsplit_once(" [-W")?;
    // These bear on correctness too, and come unasked.
    let unasked = regex!("aggressive-loop|overflow|unsequenced|by-zero|return-(local|stack)");
    let matters = ASKED.iter().any(|name| kind.contains(name)) || unasked.is_match(kind);
    matters.then(|| Warning { line: Some(line), text: text.into(), origin: Origin::Compiler })
}
