//! Help, completions and `verify`: the commands that take no input.

use crate::support::{Sandbox, assert_holds, can, json_lines};

const COMMANDS: [&str; 9] =
    ["solve", "gen", "trace", "verify", "check", "suite", "compare", "export", "completions"];

#[test]
fn every_help_ends_with_an_example() {
    for command in COMMANDS.into_iter().chain([""]) {
        let help = Sandbox::new().run(&format!("{command} --help")).quiet();
        let (_, example) = help.split_once("\nExample:\n").unwrap();
        assert!(example.starts_with(&format!("  monomino {command}")), "{help}");
        assert_eq!(example.lines().count(), 1);
    }
}

#[test]
fn every_help_starts_with_what_the_command_does() {
    let list = Sandbox::new().run("--help").quiet();
    for command in COMMANDS {
        let summary = list.lines().find_map(|line| line.trim().strip_prefix(command)).unwrap();
        for flag in ["-h", "--help"] {
            let help = Sandbox::new().run(&format!("{command} {flag}")).quiet();
            assert_eq!(help.lines().next(), Some(summary.trim()));
        }
    }
}

#[test]
fn completions_know_every_command() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert_holds(&Sandbox::new().run(&format!("completions {shell}")).quiet(), &COMMANDS);
    }
}

#[test]
fn verify_reports_the_known_counts() {
    let lines = json_lines(&Sandbox::new().run("verify --json").quiet());
    let counts = lines.iter().map(|line| {
        ["problem", "states", "transitions", "mismatches"].map(|key| line[key].as_u64().unwrap())
    });
    assert!(counts.eq([[19235, 16_525, 181_775, 0], [20061, 8_951, 98_461, 0]]), "{lines:?}");
}

/// No one CPU need have them all, so those that went unproved are listed among the skips.
#[test]
fn verify_proves_each_back_end_that_the_cpu_has() {
    let lines = json_lines(&Sandbox::new().run("verify -p 20061 --json").quiet());
    #[cfg(target_arch = "x86_64")]
    let back_ends = [
        ("SSE4", is_x86_feature_detected!("sse4.2")),
        ("AVX2", is_x86_feature_detected!("avx2")),
        ("AVX-512", is_x86_feature_detected!("avx512vbmi2")),
    ];
    #[cfg(not(target_arch = "x86_64"))]
    let back_ends = [("NEON", cfg!(target_arch = "aarch64"))];
    for (name, is_there) in back_ends.into_iter().chain([("portable", true)]) {
        if can(&format!("a CPU with {name}, to prove that back end"), is_there) {
            assert!(lines[0]["back_ends"].as_array().unwrap().contains(&name.into()), "{name}");
        }
    }
}
