//! The build script: it moves work from the start of every run to the build.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

/// The library's own source, in its own layout.
pub mod engine {
    /// Its automaton.
    pub mod automaton {
        pub mod derive;
        pub mod format;
        pub mod graph;
    }
    pub mod lane;
}

/// The two values that the engine needs.
pub mod model {
    mod moves;
    mod problem;

    pub use moves::{Move, Shape};
    pub use problem::Problem;
}

/// The shared libraries that Rust's standard library asks for on Linux.
const LIBRARIES: [&str; 7] = ["c", "dl", "gcc_s", "m", "pthread", "rt", "util"];
/// The archives that hold the same code. From glibc 2.34 on, the last four are empty or missing.
const ARCHIVES: [&str; 8] = [
    "libc.a",
    "libm.a",
    "libgcc.a",
    "libgcc_eh.a",
    "libpthread.a",
    "libdl.a",
    "librt.a",
    "libutil.a",
];
/// A program that needs threads and processes from the C library, as ours does.
const TRIAL: &str = r#"fn main() {
    let run = || std::process::Command::new("true").status().is_ok();
    assert!(std::thread::spawn(run).join().unwrap());
}"#;

fn main() -> io::Result<()> {
    // Cargo also runs the script again when any of its modules changes.
    println!("cargo::rerun-if-changed=src/build.rs");
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?);
    link_statically(&out)?;
    // `compare` names the compiler of every program that it times, and ours is one.
    let rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into())).arg("-V").output()?;
    let version = String::from_utf8_lossy(&rustc.stdout);
    println!("cargo::rustc-env=MONOMINO_RUSTC_VERSION={}", version.trim());
    engine::automaton::derive::write_tables(&out)
}

/// Links the program statically and at a fixed address, in a plain release build for Linux.
/// Loading shared libraries and adjusting pointers would take a third of a run on a judge's input.
///
/// The setting `+crt-static` does the same, but it breaks procedural macros unless `--target` is
/// given, and `cargo install --git` would not read it. So each shared library gets a substitute here:
/// a linker script that names the archives. If a small program cannot be linked and run that way,
/// ours is linked as usual.
fn link_statically(out: &Path) -> io::Result<()> {
    let variable = |name: &str| env::var(name).unwrap_or_default();
    let is_plain = variable("TARGET").ends_with("-linux-gnu")
        && variable("TARGET") == variable("HOST")
        && variable("PROFILE") == "release"
        && variable("RUSTC_LINKER").is_empty()
        && !variable("CARGO_CFG_TARGET_FEATURE").contains("crt-static");
    if !is_plain {
        return Ok(());
    }
    // The compiler prints a whole path only for an archive that it has.
    let is_installed = |archive: &&str| {
        let found = Command::new("cc").arg(format!("-print-file-name={archive}")).output();
        found.is_ok_and(|found| found.stdout.starts_with(b"/"))
    };
    let archives: Vec<&str> = ARCHIVES.into_iter().filter(is_installed).collect();
    let script = format!("GROUP(-l:{})", archives.join(" -l:"));
    for library in LIBRARIES {
        fs::write(out.join(format!("lib{library}.so")), &script)?;
    }
    let arguments = [&format!("-L{}", out.display()), "-no-pie", "-static"];

    let source = out.join("trial.rs");
    let trial = out.join("trial");
    fs::write(&source, TRIAL)?;
    let mut build = Command::new(variable("RUSTC"));
    build.arg(source).arg("-o").arg(&trial);
    build.args(variable("CARGO_ENCODED_RUSTFLAGS").split_terminator('\x1F'));
    build.args(arguments.map(|argument| format!("-Clink-arg={argument}")));
    let succeeds = |command: &mut Command| command.output().is_ok_and(|ran| ran.status.success());
    if succeeds(&mut build) && succeeds(&mut Command::new(trial)) {
        for argument in arguments {
            println!("cargo::rustc-link-arg-bins={argument}");
        }
    }
    Ok(())
}
