//! `export`.

use std::process::Command;

use crate::support::{PROBLEMS, Ran, Sandbox, has};

#[test]
fn both_exports_are_small_build_without_warnings_and_are_accepted() {
    if !has("rustc") {
        return;
    }
    let sandbox = Sandbox::new();
    for problem in PROBLEMS {
        let source = sandbox.run(&format!("export -p {problem}")).quiet();
        assert!(source.len() <= 16 << 10);
        sandbox.write("main.rs", source);
        let mut rustc = Command::new("rustc");
        rustc.args(["--edition", "2021", "-O", "main.rs"]).current_dir(sandbox.path(""));
        Ran::from(rustc.output().unwrap()).quiet();
        let result = sandbox.run(&format!("check -p {problem} main.rs --json")).verdict("AC");
        assert_eq!(result["tests"], 300);
    }
}
