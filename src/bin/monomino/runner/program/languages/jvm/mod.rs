//! Java and Kotlin.

mod names;

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use cafebabe::{MethodAccessFlags as Flags, MethodInfo, ParseOptions};
use itertools::Itertools;
use walkdir::WalkDir;

use crate::runner::process::Invocation;
use crate::runner::program::hook::Hooked;
use crate::runner::program::source::SourceFile;
use crate::runner::program::toolchain::{self, Tool, words};
use crate::runner::program::{Built, CompileError, Refusal};
use crate::runner::warm::Recipe;

const JAVAC: Tool = Tool {
    names: &["javac"],
    probe: &["-J-XshowSettings:properties", "-J-version"],
    locate: |said| in_java_home(said, "javac"),
    package: "JDK",
};
const JAVA: Tool = Tool {
    names: &["java"],
    probe: &["-XshowSettings:properties", "-version"],
    locate: |said| in_java_home(said, "java"),
    ..JAVAC
};
/// It takes seconds to start, so it is not probed.
const KOTLINC: Tool = Tool { names: &["kotlinc"], probe: &[], locate: |_| None, package: "Kotlin" };

/// The package of our own classes. No solution is in it, so none of its classes can hide the JDK's.
const PACKAGE: &str = "monomino$support";
/// A JVM reads neither `HOME` nor `TMPDIR`, and keeps its statistics in `/tmp` unless told not to.
const STAY_HERE: [&str; 3] = ["-Duser.home=.", "-Djava.io.tmpdir=.", "-XX:-UsePerfData"];
/// The order of `Set.of` is drawn as a JVM starts. A start costs as much as some 50 runs, so the
/// planned tests get only about four.
const RUNS_PER_SERVER: usize = 100;
/// The class file version of Java 25, from which `main` may lack `static`, `public` or its array.
const ANY_MAIN_SINCE: u16 = 69;

/// Builds a Java source, whose stack may grow to `stack` bytes.
pub fn java(source: &mut SourceFile, stack: u64) -> Result<Built> {
    let text = in_ascii(source);
    let copy = source.write_copy(&names::file_name(&text), Some(&text))?;
    // The judge saw one file, so its neighbours are looked at only if it needs them.
    let ways = [words![copy], words!["-sourcepath", source.folder(), copy]];
    // The probe takes a fifth of a second, and a link into a JDK needs none. Each has a file `release`.
    let linked =
        JAVAC.on_the_path().next().filter(|_| cfg!(unix)).and_then(|it| it.canonicalize().ok());
    let linked =
        linked.filter(|it| it.parent().is_some_and(|bin| bin.with_file_name("release").is_file()));
    let javac = linked.map_or_else(|| JAVAC.find(source), Ok)?;
    // Compiling the server too saves starting `javac` twice.
    toolchain::first_that_builds(&ways, |way| compile(source, &javac, &[SERVER], way))?;
    // Another `java` on the PATH may be too old for these classes.
    let java = which::which(javac.with_file_name("java")).or_else(|_| JAVA.find(source))?;
    let solution = words![classes(source), main_class(&classes(source), &copy)?];
    let jvm = Jvm { java, stack, solution };
    let fresh = jvm.start(source, [words!["-cp"], jvm.solution.clone()].concat());
    Ok(jvm.with_support(source, Built::new(fresh), javac))
}

/// Builds a Kotlin source, whose stack may grow to `stack` bytes.
pub fn kotlin(source: &mut SourceFile, stack: u64) -> Result<Built> {
    let text = in_ascii(source);
    let copy = source.write_copy("solution.kt", Some(&text))?;
    let (jar, java) = (source.path("solution.jar"), JAVA.find(source)?);
    // Its script would otherwise start the `java` on the PATH, which may be a shim.
    source.workspace.set("JAVACMD", &java);
    source.workspace.set("JAVA_OPTS", format!("-Xmx1G {}", STAY_HERE.join(" ")));
    let kotlinc = KOTLINC.find(source)?;
    KOTLINC.run(source, words![kotlinc, "-nowarn", copy, "-include-runtime", "-d", jar])?;
    let jvm = Jvm { java, stack, solution: words![jar] };
    let built = Built::new(jvm.start(source, words!["-jar", jar]));
    // Without a JDK it is still judged, but never warm.
    let javac = JAVAC.find(source).ok().filter(|it| compile(source, it, &[SERVER], &[]).is_ok());
    Ok(if let Some(javac) = javac { jvm.with_support(source, built, javac) } else { built })
}

/// The source with its types named in ASCII. What its tools and runs print has the old names again.
fn in_ascii(source: &mut SourceFile) -> String {
    let (text, changed) = names::with_ascii_names(&source.text);
    changed.iter().for_each(|(new, old)| source.workspace.show_as(new.as_ref(), old));
    text
}

/// One of the JDK's tools, given the settings that a JVM printed.
fn in_java_home(settings: &str, tool: &str) -> Option<PathBuf> {
    let home =
        Path::new(settings.lines().find_map(|line| line.trim().strip_prefix("java.home = "))?);
    // In Java 8 it is a folder within the JDK.
    Some(home.parent().filter(|_| home.ends_with("jre")).unwrap_or(home).join("bin").join(tool))
}

/// One of our own classes: its name and its source.
type Support = (&'static str, &'static str);

const SERVER: Support = ("Warm", include_str!("Warm.java"));
const HOOK: [Support; 2] =
    [("Hook", include_str!("Hook.java")), ("Instrumenter", include_str!("Instrumenter.java"))];

fn classes(source: &SourceFile) -> PathBuf {
    source.path("classes")
}

/// Compiles some of our own classes, and whatever `more` arguments name.
fn compile(source: &SourceFile, javac: &Path, ours: &[Support], more: &[OsString]) -> Result<()> {
    let classes = classes(source);
    fs::create_dir_all(&classes)?;
    let mut words = words![javac, "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-proc:none"];
    words.extend(STAY_HERE.map(|option| format!("-J{option}").into()));
    // `-g` keeps the names of local variables, for the hook.
    words.extend(words!["-encoding", "UTF-8", "-nowarn", "-g", "-cp", classes, "-d", classes]);
    words.extend_from_slice(more);
    for (name, text) in ours {
        words.push(source.write(&format!("support/{name}.java"), text)?.into());
    }
    JAVAC.run(source, words).map(drop)
}

/// How to run a solution's classes.
struct Jvm {
    java: PathBuf,
    stack: u64,
    /// Its folder of classes and its main class, or else its jar.
    solution: Vec<OsString>,
}

impl Jvm {
    fn start(&self, source: &SourceFile, rest: Vec<OsString>) -> Invocation {
        // A small first heap keeps resident memory near what the program really holds.
        let memory = words!["-XX:+UseSerialGC", "-Xms32m", format!("-Xss{}", self.stack)];
        let (here, judge) =
            (STAY_HERE.map(Into::into).into(), words!["-DONLINE_JUDGE=1", "-DBOJ=1"]);
        source.invocation([words![self.java], memory, here, judge, rest].concat())
    }

    /// Starts one of our own classes on the solution.
    fn start_ours(&self, source: &SourceFile, class: &str, options: &[&str]) -> Invocation {
        let mut words: Vec<OsString> = options.iter().map(Into::into).collect();
        // The solution's classes never live long enough to repay the optimising compiler.
        words.extend(words!["-XX:TieredStopAtLevel=1", "-cp", classes(source)]);
        words.push(format!("{PACKAGE}.{class}").into());
        self.start(source, [words, self.solution.clone()].concat())
    }

    /// Adds the server and the hook.
    fn with_support(self, source: &SourceFile, built: Built, javac: PathBuf) -> Built {
        const UNVERIFIED: [&str; 3] = [
            "-XX:-PrintWarnings",
            "-XX:+UnlockDiagnosticVMOptions",
            "-XX:-BytecodeVerificationRemote",
        ];
        let invocation = self.start_ours(source, "Warm", &[]);
        let built = built.with_server(Recipe { invocation, runs_each: RUNS_PER_SERVER });
        let hook = move |source: &SourceFile| {
            compile(source, &javac, &HOOK, &[])?;
            let once = self.start_ours(source, "Hook", &[&UNVERIFIED[..], &["-Donce"]].concat());
            let invocation = self.start_ours(source, "Hook", &UNVERIFIED);
            Ok(Hooked::with_lines(once, Some(Recipe { invocation, runs_each: usize::MAX })))
        };
        Built { hook: Some(Box::new(hook)), ..built }
    }
}

/// The full name of a class that can be started. The one that `source` is named after is
/// preferred, and then `Main`.
fn main_class(classes: &Path, source: &Path) -> Result<String> {
    let mut found = Vec::new();
    for entry in WalkDir::new(classes).into_iter().filter_ok(|it| it.file_type().is_file()) {
        let (bytes, mut options) = (fs::read(entry?.path())?, ParseOptions::default());
        let class = cafebabe::parse_class_with_options(&bytes, options.parse_bytecode(false))?;
        let has_main = class.methods.iter().any(|method| is_main(method, class.major_version));
        if has_main && !class.this_class.starts_with(PACKAGE) {
            found.push(class.this_class.replace('/', "."));
        }
    }
    let stem = source.file_stem().and_then(|stem| stem.to_str());
    let rank = |name: &String| [stem, Some("Main")].map(|wanted| name.rsplit('.').next() != wanted);
    let best = found.into_iter().sorted().min_by_key(rank);
    Ok(best.ok_or(CompileError { said: String::new(), kind: Refusal::NoMain })?)
}

fn is_main(method: &MethodInfo, version: u16) -> bool {
    let (flags, signature) = (method.access_flags, method.descriptor.to_string());
    let takes_array = signature == "([Ljava/lang/String;)V";
    let is_old = takes_array && flags.contains(Flags::PUBLIC | Flags::STATIC);
    let is_new = (takes_array || signature == "()V") && !flags.contains(Flags::PRIVATE);
    method.name == "main" && (is_old || is_new && version >= ANY_MAIN_SINCE)
}
