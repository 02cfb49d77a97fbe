//! Java and Kotlin.

mod names;

use std::ffi::OsString;
use std::fs;
use std::path::Path;

use anyhow::{Result, bail};
use cafebabe::{MethodAccessFlags, MethodInfo, ParseOptions};
use walkdir::WalkDir;

use crate::tools::runner::process::Invocation;
use crate::tools::runner::program::source::SourceFile;
use crate::tools::runner::program::toolchain::{self, Tool, words};
use crate::tools::runner::program::{Built, CompileError};

const JAVAC: Tool = Tool { names: &["javac"], probe: &["-version"], package: "a JDK" };
const JAVA: Tool = Tool { names: &["java"], ..JAVAC };
const KOTLINC: Tool = Tool { names: &["kotlinc"], probe: &["-version"], package: "Kotlin" };

/// The class that runs many inputs in one JVM.
const WARM: &str = "monomino.Warm";
/// The class file version of Java 25, from which `main` may lack `static`, `public` or its array.
const ANY_MAIN_SINCE: u16 = 69;

/// Builds a Java source, whose stack may grow to `stack` bytes.
pub fn java(source: &mut SourceFile, stack: u64) -> Result<Built> {
    let text = names::with_ascii_names(&source.text);
    let copy = source.write_copy(&names::file_name(&text), Some(&text))?;
    let classes = source.scratch.join("classes");
    let javac = JAVAC.build(source, |javac| {
        compile(source, javac, &classes, Some(&copy)).map(|()| javac.to_owned())
    })?;
    // Another `java` on the PATH may be too old for these classes.
    let beside = which::which(javac.with_file_name("java"));
    let java = beside.or_else(|_| JAVA.find(source))?;
    let main = main_class(&classes, &copy)?;
    Ok(Built {
        cold: jvm(&java, stack, words!["-cp", classes, main]),
        warm: Some(warm(&java, stack, &classes, words![classes, main])),
        warnings: Vec::new(),
    })
}

/// Builds a Kotlin source, whose stack may grow to `stack` bytes.
pub fn kotlin(source: &mut SourceFile, stack: u64) -> Result<Built> {
    let text = names::with_ascii_names(&source.text);
    let copy = source.write_copy("solution.kt", Some(&text))?;
    let (jar, classes) = (source.scratch.join("solution.jar"), source.scratch.join("classes"));
    KOTLINC.build(source, |kotlinc| {
        toolchain::run(source, words![kotlinc, "-nowarn", copy, "-include-runtime", "-d", jar])
    })?;
    let java = JAVA.find(source)?;
    let has_warm = JAVAC.build(source, |javac| compile(source, javac, &classes, None)).is_ok();
    Ok(Built {
        cold: jvm(&java, stack, words!["-jar", jar]),
        warm: has_warm.then(|| warm(&java, stack, &classes, words![jar, "-"])),
        warnings: Vec::new(),
    })
}

/// Compiles our warm runner, and with it the user's `copy`, which saves starting `javac` twice.
fn compile(source: &SourceFile, javac: &Path, classes: &Path, copy: Option<&Path>) -> Result<()> {
    fs::create_dir_all(classes)?;
    let warm = source.write("monomino/Warm.java", include_str!("Warm.java"))?;
    let quick = words![javac, "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-proc:none"];
    let files = words!["-encoding", "UTF-8", "-nowarn", "-d", classes, warm];
    let words = quick.into_iter().chain(files).chain(copy.map(OsString::from));
    toolchain::run(source, words.collect()).map(drop)
}

fn jvm(java: &Path, stack: u64, rest: Vec<OsString>) -> Invocation {
    // A small first heap keeps resident memory near what the program really holds.
    let memory = words![java, "-XX:+UseSerialGC", "-Xms32m", format!("-Xss{stack}")];
    Invocation::new([memory, words!["-XX:-UsePerfData", "-DONLINE_JUDGE=1"], rest].concat())
}

fn warm(java: &Path, stack: u64, classes: &Path, solution: Vec<OsString>) -> Invocation {
    // The solution's classes never live long enough to repay the optimising compiler.
    jvm(java, stack, [words!["-XX:TieredStopAtLevel=1", "-cp", classes, WARM], solution].concat())
}

/// The full name of a class that can be started. The one that `source` is named after is
/// preferred, and then `Main`.
fn main_class(classes: &Path, source: &Path) -> Result<String> {
    let mut found = Vec::new();
    for entry in WalkDir::new(classes) {
        let entry = entry?;
        if entry.file_type().is_file() {
            let bytes = fs::read(entry.path())?;
            let class = cafebabe::parse_class_with_options(
                &bytes,
                ParseOptions::default().parse_bytecode(false),
            )?;
            if class.methods.iter().any(|method| is_main(method, class.major_version)) {
                found.push(class.this_class.replace('/', "."));
            }
        }
    }
    let stem = source.file_stem().and_then(|stem| stem.to_str());
    let rank = |name: &String| [stem, Some("Main")].map(|wanted| name.rsplit('.').next() != wanted);
    match found
        .into_iter()
        .filter(|name| name != WARM)
        .min_by_key(|name| (rank(name), name.clone()))
    {
        Some(name) => Ok(name),
        None => bail!(CompileError("No class has `public static void main(String[])`.\n".into())),
    }
}

fn is_main(method: &MethodInfo, version: u16) -> bool {
    let (flags, signature) = (method.access_flags, method.descriptor.to_string());
    let takes_array = signature == "([Ljava/lang/String;)V";
    method.name == "main"
        && match version {
            ANY_MAIN_SINCE.. => {
                (takes_array || signature == "()V") && !flags.contains(MethodAccessFlags::PRIVATE)
            }
            _ => {
                takes_array && flags.contains(MethodAccessFlags::PUBLIC | MethodAccessFlags::STATIC)
            }
        }
}
