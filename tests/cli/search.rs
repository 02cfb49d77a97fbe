//! Which files in a folder are run, and on which problem.

use crate::support::{Ran, Sandbox, assert_holds, can, can_confine, consent, has, json_lines};

/// The names and problems of the files that `check` judges, and its notes.
fn judged(sandbox: &Sandbox, arguments: &str, variable: Option<&str>) -> (Vec<String>, String) {
    let tests = crate::support::quoted(&sandbox.path("one"));
    let mut command =
        sandbox.command(&format!("check -d {tests} --json {} {arguments}", consent()));
    command.current_dir(sandbox.path("monominodomino-study/algo"));
    let ran = Ran::from(
        command.envs(variable.map(|value| ("MONOMINO_PROBLEM", value))).output().unwrap(),
    );
    let row = |row: serde_json::Value| {
        let name = row["name"].as_str().unwrap().replace('\\', "/");
        format!("{} {}", name.trim_start_matches("./"), row["problem"])
    };
    (json_lines(&ran.out).into_iter().map(row).collect(), ran.err.replace('\\', "/"))
}

/// Go is never built, so these files need no toolchain.
fn study() -> Sandbox {
    let sandbox = Sandbox::with_one_test();
    for name in ["19235/a.go", "19235/gen.go", "20061.go", "other/1000.go", "19235.ipynb", "a.png"]
    {
        sandbox.write(&format!("monominodomino-study/algo/{name}"), "");
    }
    sandbox.write("monominodomino-study/algo/19235/Util.java", "class Util { /* no main */ }");
    sandbox
}

#[test]
fn neither_a_folder_above_nor_the_variable_makes_a_file_a_solution() {
    for variable in [None, Some("20061")] {
        let (found, notes) = judged(&study(), ".", variable);
        assert_eq!(found, ["19235/a.go 19235", "19235/gen.go 19235", "20061.go 20061"]);
        assert_holds(
            &notes,
            &[": ./19235.ipynb\n", "no `main`: ./19235/Util.java", "1 file whose path"],
        );
        assert!(!notes.contains("a.png"), "{notes}");
    }
}

#[test]
fn the_flag_outranks_a_path_and_a_path_the_variable() {
    let sandbox = study();
    sandbox.write("a.go", "");
    for (arguments, variable, expected) in [
        ("19235/a.go", "20061", &["19235/a.go 19235"][..]),
        ("../../a.go", "20061", &["../../a.go 20061"]),
        ("-p 20061 19235/a.go", "19235", &["19235/a.go 20061"]),
        ("-p 20061 .", "19235", &["20061.go 20061", "other/1000.go 20061"]),
        ("19235", "20061", &["19235/a.go 19235", "19235/gen.go 19235"]),
    ] {
        let (found, notes) = judged(&sandbox, &format!("{arguments} ../../a.go"), Some(variable));
        assert_eq!(&found[..found.len() - 1], expected, "{notes}");
    }
    assert_holds(&judged(&sandbox, "-p 19235 .", None).1, &["other problem: ./20061.go"]);
    assert_holds(&judged(&sandbox, "../../a.go", Some("1")).1, &["must be 19235 or 20061"]);
}

#[test]
fn files_are_excluded_as_in_gitignore() {
    for exclude in
        ["gen.go", "'g*'", "19235/gen.go", "./19235/gen.go", "'19235/*' --exclude '!a.go'"]
    {
        for paths in [". 19235/gen.go", "19235 20061.go"] {
            let (found, _) = judged(&study(), &format!("{paths} --exclude {exclude}"), None);
            assert_eq!(found, ["19235/a.go 19235", "20061.go 20061"], "{paths} {exclude}");
        }
    }
    assert_eq!(judged(&study(), ".. --exclude 19235/", None).0.len(), 2);
}

#[test]
fn no_folder_above_a_search_is_excluded_and_patterns_are_gits() {
    let sandbox = Sandbox::with_one_test();
    let decomposed = "\u{1100}\u{1161}";
    for name in ["a", "gen2", "1", decomposed, "old/b"] {
        sandbox.write(&format!("monominodomino-study/algo/old/19235/{name}.go"), "");
    }
    let patterns = "--exclude old --exclude 'gen**' --exclude '[[:digit:]].go' --exclude 가.go";
    let (found, notes) = judged(&sandbox, &format!("old/19235 {patterns}"), None);
    assert_eq!(found, ["old/19235/a.go 19235"], "{notes}");
}

#[test]
fn where_nothing_is_confined_only_named_files_run_unasked() {
    if !has("python3") || !can("a system that cannot confine", !can_confine()) {
        return;
    }
    let sandbox = Sandbox::with_one_test();
    sandbox.write("19235/a.py", format!("open({:?}, 'w')\nprint(2, 10)", sandbox.path("ran")));
    for command in ["check -d one 19235", "compare 19235"] {
        sandbox.pipe("y\n", command).refused(&["a.py", "--unconfined"]);
    }
    assert!(!sandbox.path("ran").exists());
    for consent in ["19235/a.py", "19235 --unconfined"] {
        sandbox.run(&format!("check -d one -t 60 --json {consent}")).verdict("AC");
    }
}
