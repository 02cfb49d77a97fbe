//! `check` on several solutions at once.

use serde_json::Value;

use crate::support::{SOLUTION, Sandbox, assert_holds, consent, has, json_lines};

const PYTHON: &str = include_str!("../../docs/examples/mine.py");

#[test]
#[ignore = "slow"]
fn a_study_groups_folder_gets_one_table() {
    if !["g++", "gcc", "python3", "node", "javac"].into_iter().all(has) {
        return;
    }
    let java =
        r#"class Main { public static void main(String[] a) { System.out.println("10 2"); } }"#;
    let solutions = [
        ("a/Main.java", java.into(), "WA"),
        ("a/right.cpp", SOLUTION.into(), "AC"),
        ("b/cascade.cpp", SOLUTION.replace("while (clear())", "if (clear())"), "WA"),
        ("b/right.py", PYTHON.replace("if any(all(", "while any(all("), "AC"),
        ("broken.c", "int main(".into(), "CE"),
        ("crash.py", "1 / 0".into(), "RE"),
        ("debug.js", "console.log('nine', 2, 10)".into(), "WA"),
        ("other.go", "package main".into(), "-"),
        ("silent.c", "int main() {}".into(), "WA"),
        ("풀이_1.js", "console.log(2, 10)".into(), "AC"),
    ];
    let sandbox = Sandbox::with_one_test();
    for (name, source, _) in &solutions {
        sandbox.write(&format!("group/{name}"), source);
    }
    for name in ["README.md", "input.txt", "._crash.py", ".git/hook.py", "node_modules/a.js"] {
        sandbox.write(&format!("group/{name}"), "");
    }
    let ran = sandbox.run(&format!("check -p 19235 -d one -t 60 group {}", consent()));
    assert_eq!((ran.status, ran.out.lines().count()), (Some(1), 14), "{ran:#?}");
    for (line, (name, _, verdict)) in ran.out.lines().skip(1).zip(solutions) {
        let line = line.replace('\\', "/");
        assert!(line.split_whitespace().take(2).eq([&format!("group/{name}"), verdict]), "{line}");
    }
    assert_holds(
        &ran.out,
        &[
            "no-cascade: ",
            "10 programs: 3 AC, 4 WA, 1 RE, 1 CE, 1 not run",
            "broken.c:1:",
            "ZeroDivisionError",
            "Not run: ",
        ],
    );
    assert_holds(&ran.err, &["skipped 2 files"]);
}

#[test]
fn several_solutions_get_a_line_of_json_or_of_markdown_each() {
    if !has("node") {
        return;
    }
    let sandbox = Sandbox::with_one_test();
    sandbox.write("[a]_b.js", "console.log(2, 10)");
    let check = "check -p 19235 -d one -t 60 [a]_b.js missing.cpp";
    let ran = sandbox.run(&format!("{check} --json"));
    let lines = json_lines(&ran.out);
    assert_eq!((ran.status, lines.len()), (Some(2), 2));
    assert_eq!([&lines[0]["name"], &lines[0]["verdict"]], ["[a]_b.js", "AC"]);
    assert_eq!((&lines[1]["verdict"], lines[1]["error"].is_string()), (&Value::Null, true));
    assert_holds(&sandbox.run(&format!("{check} --markdown")).out, &[r"| \[a\]\_b.js | AC | "]);
    sandbox.run("check -p 19235 one").refused(&["one: no source file"]);
}
