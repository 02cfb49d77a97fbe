//! The build script: it moves work from the start of every run to the build.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, io};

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

/// Linked so, the program has no pointers for the loader to adjust. There are thousands, most of them
/// for `check`, and adjusting them takes a twentieth of a whole run on a judge's input.
const AT_A_FIXED_ADDRESS: &str = "-no-pie";

fn main() -> io::Result<()> {
    // Cargo also runs the script again when any of its modules changes.
    println!("cargo::rerun-if-changed=src/build.rs");
    if let Some(archive) = static_unwinder() {
        for argument in
            ["-Wl,--whole-archive", &archive, "-Wl,--no-whole-archive", AT_A_FIXED_ADDRESS]
        {
            println!("cargo::rustc-link-arg-bins={argument}");
        }
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?);
    engine::automaton::derive::write_tables(&out)
}

/// GCC's unwinder as an archive, in a plain native build for Linux that has one. Loading it as
/// a shared library instead takes a twelfth of a whole run on a judge's input.
fn static_unwinder() -> Option<String> {
    let target = env::var("TARGET").ok()?;
    let is_plain = target.ends_with("-linux-gnu")
        && target == env::var("HOST").ok()?
        && env::var_os("RUSTC_LINKER").is_none()
        && !env::var("CARGO_CFG_TARGET_FEATURE").is_ok_and(|list| list.contains("crt-static"));
    if !is_plain {
        return None;
    }
    let found = Command::new("cc").arg("-print-file-name=libgcc_eh.a").output().ok()?;
    let archive = String::from_utf8(found.stdout).ok()?.trim().to_owned();
    Path::new(&archive).is_absolute().then_some(archive)
}
