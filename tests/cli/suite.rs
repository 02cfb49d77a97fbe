//! `suite`.

use std::fs;

use crate::support::Sandbox;

#[test]
fn the_tests_are_in_the_judges_format_with_right_answers() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.run("suite -p 20061 tests").quiet(), "300 tests in tests\n");
    let names =
        fs::read_dir(sandbox.path("tests")).unwrap().map(|entry| entry.unwrap().file_name());
    let inputs: Vec<String> = names
        .map(|name| format!("tests/{}", name.display()))
        .filter(|name| name.ends_with(".in"))
        .collect();
    let solve = format!("solve -p 20061 --strict --engine reference {}", inputs.join(" "));
    let answers = sandbox.run(&solve).quiet();
    assert_eq!(answers.lines().count(), 300);
    for line in answers.lines() {
        let (name, answer) = line.split_once(".in\t").unwrap();
        assert_eq!(sandbox.read(&format!("{name}.out")), answer.replace('\t', "\n") + "\n");
    }
}

#[test]
fn a_different_file_is_never_replaced() {
    let sandbox = Sandbox::new();
    sandbox.run("suite -p 20061 tests").quiet();
    sandbox.run("suite -p 20061 tests").quiet();

    sandbox.write("mine/0300-highest-score.out", "my own");
    sandbox.run("suite -p 20061 mine").refused(&["0300-highest-score.out", "nothing was written"]);
    assert_eq!(sandbox.read("mine/0300-highest-score.out"), "my own");
    assert_eq!(fs::read_dir(sandbox.path("mine")).unwrap().count(), 1);
}
