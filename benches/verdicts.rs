//! How long `check` takes to give its verdict, building included.

use std::fs;
use std::process::Command;
use std::time::Instant;

const RUNS: usize = 5;
const CPP: &str = include_str!("../docs/examples/solution.cpp");
const PYTHON: &str = include_str!("../docs/examples/mine.py");

fn main() {
    let folder = tempfile::tempdir().unwrap();
    println!("| Solution | Verdict | Median |\n| --- | --- | --: |");
    for (name, source, verdict) in [
        ("right.cpp", CPP.to_owned(), "AC"),
        ("right.py", PYTHON.replace("if any(all(", "while any(all("), "AC"),
        ("wrong.py", PYTHON.to_owned(), "WA"),
    ] {
        let path = folder.path().join(name);
        fs::write(&path, source).unwrap();
        let mut times = [(); RUNS].map(|()| {
            let (start, mut check) = (Instant::now(), Command::new(env!("CARGO_BIN_EXE_monomino")));
            let output = check.args(["check", "-p", "19235"]).arg(&path).output().unwrap();
            assert!(output.stdout.starts_with(verdict.as_bytes()), "{output:?}");
            start.elapsed()
        });
        times.sort();
        println!("| {name} | {verdict} | {:.1?} |", times[RUNS / 2]);
    }
}
