//! Help, completions and `verify`: the commands that take no input.

use crate::support::{Sandbox, assert_holds, json_lines};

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
