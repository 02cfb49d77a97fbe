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
/// The archives that hold the same code.
const ARCHIVES: [&str; 4] = ["libc.a", "libm.a", "libgcc.a", "libgcc_eh.a"];

fn main() -> io::Result<()> {
    // Cargo also runs the script again when any of its modules changes.
    println!("cargo::rerun-if-changed=src/build.rs");
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?);
    link_statically(&out)?;
    engine::automaton::derive::write_tables(&out)
}

/// Links the program statically and at a fixed address, in a plain release build for Linux.
/// Loading shared libraries and adjusting pointers would take a third of a run on a judge's input.
///
/// The setting `+crt-static` does the same, but it breaks procedural macros unless `--target` is
/// given, and `cargo install --git` would not read it. So each shared library gets a stand-in here:
/// a linker script that names the archives.
fn link_statically(out: &Path) -> io::Result<()> {
    let variable = |name: &str| env::var(name).unwrap_or_default();
    let is_plain = variable("TARGET").ends_with("-linux-gnu")
        && variable("TARGET") == variable("HOST")
        && variable("PROFILE") == "release"
        && variable("RUSTC_LINKER").is_empty()
        && !variable("CARGO_CFG_TARGET_FEATURE").contains("crt-static");
    // The compiler prints a whole path only for an archive that it has.
    let is_installed = |archive: &str| {
        let found = Command::new("cc").arg(format!("-print-file-name={archive}")).output();
        found.is_ok_and(|found| found.stdout.starts_with(b"/"))
    };
    if is_plain && ARCHIVES.into_iter().all(is_installed) {
        let script = format!("GROUP(-l:{})", ARCHIVES.join(" -l:"));
        for library in LIBRARIES {
            fs::write(out.join(format!("lib{library}.so")), &script)?;
        }
        for argument in [&format!("-L{}", out.display()), "-no-pie", "-static"] {
            println!("cargo::rustc-link-arg-bins={argument}");
        }
    }
    Ok(())
}
