//! A scratch folder to run `monomino` in.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::{env, fs};

use serde_json::Value;
use tempfile::TempDir;

pub const MONOMINO: &str = env!("CARGO_BIN_EXE_monomino");
pub const PROBLEMS: [&str; 2] = ["19235", "20061"];
pub const ENGINES: [&str; 3] = ["auto", "bitboard", "reference"];
/// Its answer is 2 and 10 in 19235, but 1 and 14 in 20061.
pub const INPUT: &str = include_str!("../../docs/examples/input.txt");
/// A right solution of 19235.
pub const SOLUTION: &str = include_str!("../../docs/examples/solution.cpp");

pub struct Sandbox {
    folder: TempDir,
    /// Environment variables for each command, or `None` to take one away.
    env: Vec<(&'static str, Option<OsString>)>,
}

impl Sandbox {
    pub fn new() -> Self {
        // The sanitizers take as long as the rest of a check, and few tests look at them.
        let env = vec![
            ("MONOMINO_NO_SANITIZERS", Some("1".into())),
            ("MONOMINO_PROBLEM", None),
            ("MONOMINO_LANG", None),
            ("CLICOLOR_FORCE", None),
        ];
        Self { folder: TempDir::new().unwrap(), env }
    }

    /// The same, in which `check` uses the sanitizers, as it does for users.
    pub fn with_sanitizers(mut self) -> Self {
        self.env.push(("MONOMINO_NO_SANITIZERS", None));
        self
    }

    /// The same, with an environment variable set for each command.
    pub fn with_env(mut self, name: &'static str, value: impl Into<OsString>) -> Self {
        self.env.push((name, Some(value.into())));
        self
    }

    /// A sandbox whose folder `one` holds a single test, [`INPUT`].
    pub fn with_one_test() -> Self {
        let sandbox = Self::new();
        sandbox.write("one/a.in", INPUT);
        sandbox
    }

    /// A sandbox whose folder `own` holds enough tests for some to run warm. Each has the answer 0 2.
    #[cfg(unix)]
    pub fn with_single_tiles() -> Self {
        let sandbox = Self::new();
        for at in 0..8 {
            sandbox.write(&format!("own/{at}.in"), format!("1\n1 {} {}\n", at / 4, at % 4));
        }
        sandbox
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// `monomino` with `arguments`, split as a shell would. Its own folder leads the PATH.
    pub fn command(&self, arguments: &str) -> Command {
        let others = env::var_os("PATH").unwrap_or_default();
        let ours = Path::new(MONOMINO).parent().map(PathBuf::from);
        let mut command = Command::new(MONOMINO);
        command.args(shell_words::split(arguments).unwrap()).current_dir(&self.folder).env(
            "PATH",
            env::join_paths(ours.into_iter().chain(env::split_paths(&others))).unwrap(),
        );
        for (name, value) in &self.env {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            };
        }
        #[cfg(unix)]
        let_ctrl_c_through();
        command
    }

    pub fn run(&self, arguments: &str) -> Ran {
        self.command(arguments).output().unwrap().into()
    }

    /// Runs with a folder first on the PATH.
    pub fn run_with_path(&self, arguments: &str, folder: &Path) -> Ran {
        let others = env::var_os("PATH").unwrap_or_default();
        let path = [folder.into()].into_iter().chain(env::split_paths(&others));
        self.command(arguments).env("PATH", env::join_paths(path).unwrap()).output().unwrap().into()
    }

    /// Runs with these shell scripts first on the PATH, or `alone` on it.
    #[cfg(unix)]
    pub fn run_with_tools(&self, arguments: &str, scripts: &[(&str, &str)], alone: bool) -> Ran {
        use std::os::unix::fs::PermissionsExt;
        for (tool, script) in scripts {
            self.write(&format!("bin/{tool}"), format!("#!/bin/sh\n{script}\n"));
            fs::set_permissions(self.path("bin").join(tool), fs::Permissions::from_mode(0o755))
                .unwrap();
        }
        let others = env::var_os("PATH").filter(|_| !alone);
        let path = [self.path("bin")].into_iter().chain(others.iter().flat_map(env::split_paths));
        self.command(arguments).env("PATH", env::join_paths(path).unwrap()).output().unwrap().into()
    }

    /// A shell script, in which `monomino` is ours.
    #[cfg(unix)]
    pub fn shell(&self, script: &str) -> Command {
        let ours = self.command("");
        let mut command = Command::new("sh");
        command.args(["-c", script]).current_dir(&self.folder);
        command.envs(ours.get_envs().filter_map(|(name, value)| Some((name, value?))));
        command
    }

    /// Runs with `input` coming through a pipe.
    pub fn pipe(&self, input: impl Into<Vec<u8>>, arguments: &str) -> Ran {
        let mut command = self.command(arguments);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let (mut pipe, input) = (child.stdin.take().unwrap(), input.into());
        // A command that refuses its input need not read it all.
        std::thread::spawn(move || pipe.write_all(&input));
        child.wait_with_output().unwrap().into()
    }
}

/// A script that runs the tests with `&` makes them ignore Ctrl-C, and their children too.
#[cfg(unix)]
#[allow(unsafe_code, reason = "a system call")]
fn let_ctrl_c_through() {
    // SAFETY: the default action runs no code of ours.
    unsafe { libc::signal(libc::SIGINT, libc::SIG_DFL) };
}

/// A finished command.
#[derive(Debug, PartialEq)]
pub struct Ran {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Self { status: output.status.code(), out: text(&output.stdout), err: text(&output.stderr) }
    }
}

impl Ran {
    /// The output of a command that must succeed, with nothing on standard error.
    #[track_caller]
    pub fn quiet(self) -> String {
        assert_eq!((self.status, &*self.err), (Some(0), ""), "{self:#?}");
        self.out
    }

    /// Asserts status 2, no output, and an error that holds each of `phrases`.
    #[track_caller]
    pub fn refused(&self, phrases: &[&str]) {
        assert_eq!((self.status, &*self.out), (Some(2), ""), "{self:#?}");
        assert_holds(&self.err, phrases);
    }

    /// The result of `check --json`, which must have this verdict and the status to match.
    #[track_caller]
    pub fn verdict(&self, verdict: &str) -> Value {
        assert_eq!(self.status, Some(i32::from(verdict != "AC")), "{self:#?}");
        let result = self.json();
        assert_eq!(result["verdict"], verdict, "{self:#?}");
        result
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{self:#?}"))
    }
}

/// The kind of each finding in the result of a check, the most useful first.
pub fn kinds(result: &Value) -> Vec<&str> {
    result["findings"]
        .as_array()
        .unwrap()
        .iter()
        .map(|finding| finding["kind"].as_str().unwrap())
        .collect()
}

/// The lines of the source that its findings point at.
pub fn finding_lines(result: &Value) -> Vec<u64> {
    let findings = result["findings"].as_array().unwrap().iter();
    findings
        .flat_map(|finding| finding["lines"].as_array().unwrap())
        .flat_map(Value::as_u64)
        .collect()
}

pub fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[track_caller]
pub fn assert_holds(text: &str, phrases: &[&str]) {
    for phrase in phrases {
        assert!(text.contains(phrase), "{phrase:?} is not in:\n{text}");
    }
}

/// Whether `tool` is installed. If not, the test says that it is skipped.
pub fn has(tool: &str) -> bool {
    let wine_lacks_it = is_wine() && ["rustc", "kotlinc"].contains(&tool);
    can(&format!("{tool}, which Wine is not given"), !wine_lacks_it)
        && (which::which(tool).is_ok() || skip(tool))
}

/// Whether this system offers `what`. If not, the test says that it is skipped, and why.
pub fn can(what: &str, is_possible: bool) -> bool {
    if !is_possible {
        say_skipped(&format!("it needs {what}"));
    }
    is_possible
}

/// The folder of a newer toolchain than the system's, which CI names in `variable`.
pub fn newer_tools(variable: &str) -> Option<PathBuf> {
    let is_native = can("a toolchain for this system", cfg!(all(unix, target_arch = "x86_64")));
    env::var_os(variable).map(PathBuf::from).filter(|_| is_native).or_else(|| {
        let _ = is_native && skip(variable);
        None
    })
}

/// Whether this kernel has Landlock. An emulator hides it.
#[cfg_attr(target_os = "linux", allow(unsafe_code, reason = "a system call"))]
pub fn can_confine() -> bool {
    #[cfg(target_os = "linux")]
    // SAFETY: with the flag 1, the call only returns a version.
    return unsafe { libc::syscall(libc::SYS_landlock_create_ruleset, 0, 0, 1) > 0 };
    #[cfg(not(target_os = "linux"))]
    false
}

/// What lets `check` run the files in a folder on this system without asking.
pub fn consent() -> &'static str {
    if can_confine() { "" } else { "--unconfined" }
}

/// A folder of other people's files, which are kept beside the checkout.
pub fn shared(folder: &str) -> Option<PathBuf> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared").join(folder);
    (path.is_dir() || skip(&format!("../shared/{folder}"))).then_some(path)
}

/// Says that a test is skipped, unless none may be. It returns false.
pub fn skip(missing: &str) -> bool {
    assert!(env::var_os("MONOMINO_SKIP_NOTHING").is_none(), "{missing} is missing");
    say_skipped(&format!("{missing} is missing"));
    false
}

fn say_skipped(reason: &str) {
    // Not `eprintln!`, which the test harness would hide.
    let test = std::thread::current();
    let line = format!("skipped {}: {reason}\n", test.name().unwrap_or("?"));
    io::stderr().write_all(line.as_bytes()).unwrap();
}

/// A program of `../shared/faults/programs` as an argument, if that and its `tool` are there.
pub fn faulty_program(name: &str, tool: &str) -> Option<String> {
    let programs = shared("faults/programs").filter(|_| has(tool))?;
    Some(quoted(&programs.join(name)))
}

/// A path as one argument.
pub fn quoted(path: &Path) -> String {
    shell_words::quote(&path.to_string_lossy()).into_owned()
}

/// Waits for something that is bound to happen.
pub fn eventually(mut condition: impl FnMut() -> bool) {
    let happened = (0..6000).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(20));
        condition()
    });
    assert!(happened);
}

/// Sends a signal, such as `INT`.
#[cfg(unix)]
pub fn signal(child: &std::process::Child, name: &str) {
    let kill = format!("kill -{name} {}", child.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

/// Whether this is Wine, standing in for Windows.
pub fn is_wine() -> bool {
    cfg!(windows) && env::var_os("WINEPREFIX").is_some()
}
