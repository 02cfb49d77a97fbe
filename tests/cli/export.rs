//! `export`.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::process::Command;

use crate::support::{PROBLEMS, Ran, Sandbox, has};

/// Exports both problems with `flags`, builds each with `build`, and judges it on every transition.
fn assert_short_clean_and_accepted(flags: &str, file: &str, build: &[&str]) {
    if !has(build[0]) {
        return;
    }
    let sandbox = Sandbox::new();
    for problem in PROBLEMS {
        let source = sandbox.run(&format!("export -p {problem} {flags}")).quiet();
        assert!(source.lines().count() <= 150);
        sandbox.write(file, source);
        let mut compiler = Command::new(build[0]);
        compiler
            .args(&build[1..])
            .args([file, "-o", &format!("export{EXE_SUFFIX}")])
            .current_dir(sandbox.path(""));
        Ran::from(compiler.output().unwrap()).quiet();
        // Of the thorough tests, the tours alone take every transition.
        sandbox.run(&format!("suite -p {problem} --thorough {problem}")).quiet();
        for test in sandbox.path(problem).read_dir().unwrap().map(|test| test.unwrap().path()) {
            if !test.file_stem().unwrap().to_string_lossy().ends_with("tour") {
                fs::remove_file(test).unwrap();
            }
        }
        let result =
            sandbox.run(&format!("check -p {problem} ./export{EXE_SUFFIX} -d {problem} --json"));
        assert!(result.verdict("AC")["tests"].as_u64() > Some(10));
        sandbox.run(&format!("check -p {problem} ./export{EXE_SUFFIX} --json")).verdict("AC");
    }
}

#[test]
#[ignore = "slow"]
fn the_rust_export_is_short_builds_without_warnings_and_is_accepted() {
    assert_short_clean_and_accepted("", "main.rs", &["rustc", "--edition", "2021", "-O"]);
}

#[test]
#[ignore = "slow"]
fn the_cpp_export_is_short_builds_without_warnings_and_is_accepted() {
    let build = ["g++", "-std=c++17", "-Wall", "-Wextra", "-pedantic", "-O2"];
    assert_short_clean_and_accepted("--cpp", "main.cpp", &build);
}
