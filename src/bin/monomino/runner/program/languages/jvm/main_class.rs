//! Which of a solution's classes to start.
//!
//! No class file is parsed, as each JDK may add to that format. A class that has a `main` has that
//! word among its constants, and mostly just one does. If several do, the JDK's `javap` tells.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use itertools::Itertools;
use walkdir::WalkDir;

use super::{JAVAC, PACKAGE, jdk_tool};
use crate::runner::program::source::SourceFile;
use crate::runner::program::toolchain::words;
use crate::runner::program::{CompileError, Refusal};
use crate::runner::text::regex;

/// The constant `main`: the tag of a text, its length, and its letters.
const MAIN: &[u8] = b"\x01\x00\x04main";
/// Where a class file has its version.
const VERSION_BYTE: usize = 7;
/// The version of Java 25, from which `main` may lack `static`, `public` or its array.
const ANY_MAIN_SINCE: u8 = 69;

/// A class that may have a `main`.
struct Candidate {
    path: PathBuf,
    /// Its full name, as in `boj.Main`.
    name: String,
    allows_any_main: bool,
}

/// The full name of a class in the folder `classes` that can be started. The one that the source is
/// named after is preferred, and then `Main`.
pub fn find(source: &SourceFile, classes: &Path, javac: &Path) -> Result<String> {
    let mut candidates = candidates(classes)?;
    let own_name = source.copy.trim_end_matches(".java");
    candidates.sort_by_key(|class| {
        let name = class.name.rsplit('.').next();
        (name != Some(own_name), name != Some("Main"))
    });
    let is_only_one = candidates.len() == 1;
    for class in candidates {
        if is_only_one || has_main(source, &class, javac) {
            return Ok(class.name);
        }
    }
    bail!(CompileError { said: String::new(), kind: Refusal::NoMain })
}

fn candidates(classes: &Path) -> Result<Vec<Candidate>> {
    let mut found = Vec::new();
    for entry in WalkDir::new(classes).sort_by_file_name() {
        let path = entry?.into_path();
        let relative = path.strip_prefix(classes)?.with_extension("");
        if !path.is_file() || relative.starts_with(PACKAGE) {
            continue;
        }
        let bytes = fs::read(&path)?;
        if bytes.windows(MAIN.len()).any(|window| window == MAIN) {
            let name = relative.iter().map(|part| part.display()).join(".");
            let allows_any_main = bytes.get(VERSION_BYTE) >= Some(&ANY_MAIN_SINCE);
            found.push(Candidate { path, name, allows_any_main });
        }
    }
    Ok(found)
}

/// Whether `javap` lists a `main` that the JVM would start. If it cannot be asked, the run will tell.
fn has_main(source: &SourceFile, class: &Candidate, javac: &Path) -> bool {
    let words = [jdk_tool(&javac.with_file_name("javap")), words![class.path]].concat();
    let Ok(run) = JAVAC.run(source, words) else { return true };
    let main = match class.allows_any_main {
        true => regex!(r" void main\((java\.lang\.String(\[\]|\.\.\.))?\)"),
        false => regex!(r"public static .*void main\(java\.lang\.String(\[\]|\.\.\.)\)"),
    };
    main.is_match(&String::from_utf8_lossy(&run.stdout))
}
