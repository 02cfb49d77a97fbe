//! Java and Kotlin.

mod main_class;
mod names;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::{env, fs};

use anyhow::Result;

use crate::runner::process::Invocation;
use crate::runner::program::hook::Hooked;
use crate::runner::program::source::SourceFile;
use crate::runner::program::toolchain::{Probe, Tool, words};
use crate::runner::program::{Built, CompileError};
use crate::runner::warm::Recipe;

const JAVAC: Tool = Tool {
    names: &["javac"],
    probe: Some(Probe {
        arguments: &["-J-XshowSettings:properties", "-J-version"],
        locate: |said| in_java_home(said, "javac"),
    }),
    behind_wrapper: None,
    package: "JDK",
};
const JAVA: Tool = Tool {
    names: &["java"],
    probe: Some(Probe {
        arguments: &["-XshowSettings:properties", "-version"],
        locate: |said| in_java_home(said, "java"),
    }),
    ..JAVAC
};
const KOTLINC: Tool = Tool {
    names: &["kotlinc"],
    // It takes seconds to start.
    probe: None,
    behind_wrapper: Some(Probe {
        arguments: &["-J-XshowSettings:properties", "-version"],
        // The class path is `HOME/lib/kotlin-preloader.jar`. Only `kotlin` sets `kotlin.home`.
        locate: |said| {
            Some(property(said, "java.class.path")?.ancestors().nth(2)?.join("bin/kotlinc"))
        },
    }),
    package: "Kotlin",
};

/// The package of our own classes. No solution is in it, so none of its classes can hide the JDK's.
const PACKAGE: &str = "monomino$support";
/// A JVM reads neither `HOME` nor `TMPDIR`, and keeps its statistics in `/tmp` unless told not to.
const STAY_HERE: [&str; 3] = ["-Duser.home=.", "-Djava.io.tmpdir=.", "-XX:-UsePerfData"];
/// Turns off the checking of bytecode. The hook's changes would fail it, and it slows `javac`'s start.
const UNVERIFIED: [&str; 3] =
    ["-XX:-PrintWarnings", "-XX:+UnlockDiagnosticVMOptions", "-XX:-BytecodeVerificationRemote"];
/// The order of `Set.of` is drawn as a JVM starts. A start costs as much as some 50 runs, so the
/// planned tests get only about four.
const RUNS_PER_SERVER: usize = 100;

/// Builds a Java source.
pub fn java(source: &mut SourceFile) -> Result<Built> {
    let text = in_ascii(source);
    let copy = source.write_copy(&names::file_name(&text), &text)?;
    let javac = find_javac(source)?;
    // Compiling our own classes too adds a fifth of what starting `javac` again would.
    let has_support = match compile(source, &javac, &SUPPORT, &words![copy]) {
        Ok(()) => true,
        Err(error) if may_need_neighbours_or_no_support(&error) => {
            // A package's folders lie above the source.
            let folders = env::join_paths(source.folder().ancestors()).unwrap_or_default();
            let result = compile(source, &javac, &[], &words!["-sourcepath", folders, copy]);
            result.map_err(|second| if names_our_classes(&error) { second } else { error })?;
            false
        }
        Err(error) => return Err(error),
    };
    // Another `java` on the PATH may be too old for these classes.
    let java = which::which(javac.with_file_name("java")).or_else(|_| JAVA.find(source))?;
    let main = main_class::find(source, &classes(source), &javac)?;
    let version_query = words![java, "-version"];
    let jvm =
        Jvm { java, has_support: has_support.into(), solution: words![classes(source), main] };
    let fresh = jvm.start(source, [words!["-cp"], jvm.solution.clone()].concat());
    Ok(jvm.with_support(fresh, javac).with_version_query(version_query))
}

/// Builds a Kotlin source.
pub fn kotlin(source: &mut SourceFile) -> Result<Built> {
    let text = in_ascii(source);
    let copy = source.write_copy("solution.kt", &text)?;
    let jar = source.path("solution.jar");
    let java = JAVA.find(source)?;
    // Its script would otherwise start the `java` on the PATH, which may be a shim.
    source.workspace.set("JAVACMD", &java);
    source.workspace.set("JAVA_OPTS", format!("-Xmx1G {}", STAY_HERE.join(" ")));
    let kotlinc = KOTLINC.find(source)?;
    KOTLINC.run(source, words![kotlinc, "-nowarn", copy, "-include-runtime", "-d", jar])?;
    let jvm = Jvm { java, has_support: false.into(), solution: words![jar] };
    let fresh = jvm.start(source, words!["-jar", jar]);
    let built = match find_javac(source) {
        Ok(javac) => jvm.with_support(fresh, javac),
        // Without a JDK it is still judged, but never warm.
        Err(_) => Built::new(fresh),
    };
    // That line has the version of Java too.
    Ok(built.with_version_query(words![kotlinc, "-version"]))
}

/// The probe takes a fifth of a second, and a link into a JDK needs none. Each has a file `release`.
fn find_javac(source: &SourceFile) -> Result<PathBuf> {
    if cfg!(unix)
        && let Some(Ok(javac)) = JAVAC.on_the_path().next().map(fs::canonicalize)
        && javac.parent().is_some_and(|bin| bin.with_file_name("release").is_file())
    {
        return Ok(javac);
    }
    JAVAC.find(source)
}

/// Whether a second try is worth its second. The judge saw one file, so the first has no neighbours.
fn may_need_neighbours_or_no_support(error: &anyhow::Error) -> bool {
    let Some(CompileError { said, .. }) = error.downcast_ref() else { return false };
    said.contains("cannot find symbol")
        || said.contains("does not exist")
        || names_our_classes(error)
}

fn names_our_classes(error: &anyhow::Error) -> bool {
    error.to_string().contains(PACKAGE)
}

/// The source with its types named in ASCII. What its tools and runs print has the old names again.
fn in_ascii(source: &mut SourceFile) -> String {
    let (text, changed) = names::with_ascii_names(&source.text);
    for (new, old) in changed {
        source.workspace.aliases.add(new.as_ref(), &old);
    }
    text
}

/// A path among the settings that a JVM printed.
fn property<'a>(settings: &'a str, name: &str) -> Option<&'a Path> {
    let value = |line: &'a str| line.trim().strip_prefix(name)?.strip_prefix(" = ");
    settings.lines().find_map(value).map(Path::new)
}

/// One of the JDK's tools, given the settings that a JVM printed.
fn in_java_home(settings: &str, tool: &str) -> Option<PathBuf> {
    let mut home = property(settings, "java.home")?;
    // In Java 8 it is a folder within the JDK.
    if home.ends_with("jre") {
        home = home.parent()?;
    }
    Some(home.join("bin").join(tool))
}

/// One of our own classes: its name and its source.
type Support = (&'static str, &'static str);

/// The server of warm runs, and the hook.
const SUPPORT: [Support; 3] = [
    ("Warm", include_str!("Warm.java")),
    ("Hook", include_str!("Hook.java")),
    ("Instrumenter", include_str!("Instrumenter.java")),
];

fn classes(source: &SourceFile) -> PathBuf {
    source.path("classes")
}

/// The words that start one of the JDK's tools: quickly, in English, and writing nothing elsewhere.
fn jdk_tool(path: &Path) -> Vec<OsString> {
    // With this much room for new objects, a small build collects no garbage. The first heap must be
    // larger still, or the JVM prints a warning among the compiler's messages.
    let options =
        ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xmn64m", "-Xms96m", "-Duser.language=en"];
    let mut words = words![path];
    words.extend(
        options
            .iter()
            .chain(&STAY_HERE)
            .chain(&UNVERIFIED)
            .map(|option| format!("-J{option}").into()),
    );
    words
}

/// Compiles some of our own classes, and whatever `more` arguments name.
fn compile(source: &SourceFile, javac: &Path, ours: &[Support], more: &[OsString]) -> Result<()> {
    let classes = classes(source);
    fs::create_dir_all(&classes)?;
    let mut words = jdk_tool(javac);
    // `-g` keeps the names of local variables, for the hook.
    words.extend(words!["-proc:none", "-encoding", "UTF-8", "-nowarn", "-g"]);
    words.extend(words!["-cp", classes, "-d", classes]);
    words.extend_from_slice(more);
    for (name, text) in ours {
        words.push(source.write(&format!("support/{PACKAGE}/{name}.java"), text)?.into());
    }
    JAVAC.run(source, words).map(drop)
}

/// How to run a solution's classes.
struct Jvm {
    java: PathBuf,
    /// Whether our own classes have been compiled.
    has_support: Mutex<bool>,
    /// Its folder of classes and its main class, or else its jar.
    solution: Vec<OsString>,
}

impl Jvm {
    fn start(&self, source: &SourceFile, rest: Vec<OsString>) -> Invocation {
        // A small first heap keeps resident memory near what the program really holds.
        let stack = format!("-Xss{}", source.stack());
        let mut words = words![self.java, "-XX:+UseSerialGC", "-Xms32m", stack];
        words.extend(STAY_HERE.map(Into::into));
        words.extend(words!["-DONLINE_JUDGE=1", "-DBOJ=1"]);
        words.extend(rest);
        source.invocation(words)
    }

    /// Starts one of our own classes on the solution.
    fn start_ours(&self, source: &SourceFile, class: &str, options: &[&str]) -> Invocation {
        let mut words: Vec<OsString> = options.iter().map(Into::into).collect();
        // The solution's classes never live long enough to repay the optimising compiler.
        words.extend(words!["-XX:TieredStopAtLevel=1", "-cp", classes(source)]);
        words.push(format!("{PACKAGE}.{class}").into());
        self.start(source, [words, self.solution.clone()].concat())
    }

    /// Compiles our own classes, unless that has been done.
    fn compile_support(&self, source: &SourceFile, javac: &Path) -> Result<()> {
        let mut has_support = self.has_support.lock().unwrap_or_else(PoisonError::into_inner);
        if !*has_support {
            compile(source, javac, &SUPPORT, &[])?;
            *has_support = true;
        }
        Ok(())
    }

    fn server(&self, source: &SourceFile, javac: &Path) -> Result<Recipe> {
        self.compile_support(source, javac)?;
        let invocation = self.start_ours(source, "Warm", &[]);
        Ok(Recipe { invocation, runs_each: RUNS_PER_SERVER })
    }

    fn hook(&self, source: &SourceFile, javac: &Path) -> Result<Hooked> {
        self.compile_support(source, javac)?;
        let once = self.start_ours(source, "Hook", &[&UNVERIFIED[..], &["-Donce"]].concat());
        let invocation = self.start_ours(source, "Hook", &UNVERIFIED);
        Ok(Hooked::with_lines(once, Some(Recipe { invocation, runs_each: usize::MAX })))
    }

    /// The program that is started as `fresh`, with the server and the hook.
    fn with_support(self, fresh: Invocation, javac: PathBuf) -> Built {
        let jvm = Arc::new(self);
        let jvm_for_hook = Arc::clone(&jvm);
        let javac_for_hook = javac.clone();
        Built {
            starts_slowly: true,
            server: Some(Box::new(move |source| jvm.server(source, &javac))),
            hook: Some(Box::new(move |source| jvm_for_hook.hook(source, &javac_for_hook))),
            ..Built::new(fresh)
        }
    }
}
