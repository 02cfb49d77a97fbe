//! The judge saw one file, and none of the user's settings.

use std::fs;

use crate::support::{Ran, Sandbox, has, json_lines, kinds, quoted};

/// Checks the first of some files that lie together. Each prints the answer to the one test.
fn accepts(tool: &str, files: &[(&str, &str)], env: &[(&str, &str)]) {
    if has(tool) {
        let sandbox = Sandbox::with_one_test();
        files.iter().for_each(|(name, text)| sandbox.write(name, text));
        let mut command =
            sandbox.command(&format!("check -p 19235 -d one -t 60 --json {}", files[0].0));
        Ran::from(command.envs(env.iter().copied()).output().unwrap()).verdict("AC");
    }
}

#[test]
fn a_neighbour_hides_no_header_and_a_helper_is_found() {
    let source = "#include <queue>\n#include \"stack\"\n#include <cstdio>\n#include \"ten.h\"\nint main() { printf(\"2 %d\", TEN); }";
    accepts(
        "g++",
        &[
            ("a.cpp", source),
            ("queue", "\x7FELF"),
            ("stack", "\x7FELF"),
            ("ten.h", "#define TEN 10"),
        ],
        &[],
    );
    let source = "#include <stdio.h>\n#include \"search.h\"\nint main() { printf(\"2 %d\", TEN); }";
    accepts("gcc", &[("a.c", source), ("search.h", "#define TEN 10")], &[]);
}

#[test]
fn a_compile_error_says_nothing_of_flags_that_the_user_never_gave() {
    if has("gcc") {
        let sandbox = Sandbox::with_one_test();
        sandbox.write("a.c", "int main() { return TEN; }");
        let notes =
            sandbox.run("check -p 19235 a.c -d one --json").verdict("CE")["notes"].to_string();
        assert!(notes.contains("TEN") && !notes.contains("-Wno-"), "{notes}");
    }
}

#[test]
fn a_neighbour_hides_no_module_and_a_helper_is_found() {
    let source =
        "import heapq, random, solution\nprint(*heapq.nsmallest(2, [solution.TEN, 2, 99]))";
    let exercise = "n = int(input())\nraise SystemExit(3)";
    let files = [
        ("a.py", source),
        ("heapq.py", exercise),
        ("random.py", exercise),
        ("solution.py", "TEN = 10"),
    ];
    accepts("python3", &files, &[("PYTHONPATH", ".")]);
    accepts(
        "node",
        &[("a.js", "console.log(2, require('./ten'))"), ("ten.js", "module.exports = 10")],
        &[],
    );
}

#[test]
fn a_neighbour_is_found_by_the_scripts_own_path() {
    let by_path = "import os, sys\nsys.path.append(os.path.dirname(__file__) + '/../lib')\n\
        import ten\nprint(2, ten.TEN if input() else 0)";
    accepts("python3", &[("src/a.py", by_path), ("lib/ten.py", "TEN = 10")], &[]);
    let table = "import pathlib\nprint(2, pathlib.Path(__file__).with_name('ten').read_text())";
    accepts("python3", &[("a.py", &format!("input()\n{table}")), ("ten", "10")], &[]);
    let module = "import { ten } from './ten.mjs'; console.log(2, ten)";
    accepts("node", &[("a.mjs", module), ("ten.mjs", "export const ten = 10")], &[]);
}

#[test]
fn an_input_file_beside_a_script_stays_unseen_as_on_the_judge() {
    let beside = "import os, sys\npath = os.path.dirname(__file__) + '/input.txt'\n";
    let answer = "sys.stdin = open(path)\nprint(2, 2 * int(input()))";
    let guarded = format!("{beside}if os.path.exists(path): {answer}");
    accepts("python3", &[("a.py", &guarded), ("input.txt", "7")], &[]);
    if has("python3") {
        let sandbox = Sandbox::with_one_test();
        sandbox.write("a.py", format!("{beside}{answer}"));
        sandbox.write("input.txt", "7");
        let result = sandbox.run("check -p 19235 a.py -d one -t 60 --json").verdict("RE");
        assert_eq!(kinds(&result)[0], "missing-file");
    }
}

const JAVA: &str = "import java.util.*; public class Main { public static void main(String[] a) {
    System.out.println(\"2 \" + 2 * new Scanner(System.in).nextInt()); } }";

#[test]
#[ignore = "slow"]
fn a_neighbour_hides_no_class_and_a_helper_is_found() {
    accepts(
        "javac",
        &[("Main.java", JAVA), ("Scanner.java", "public class Scanner {}")],
        &[("CLASSPATH", ".")],
    );
    let helped = JAVA.replace("2 * new", "Two.TWO * new");
    accepts(
        "javac",
        &[("Main.java", &helped), ("Two.java", "class Two { static int TWO = 2; }")],
        &[],
    );
    let in_package = [
        ("boj/gold/Main.java", &*format!("package boj.gold; import boj.Two; {helped}")),
        ("boj/Two.java", "package boj; public class Two { public static int TWO = 2; }"),
    ];
    accepts("javac", &in_package, &[]);
    let own = "class Scanner { Scanner(Object in) {} int nextInt() { return 5; } } class Method {} class File {}";
    accepts("javac", &[("Main.java", &format!("package monomino; {JAVA} {own}"))], &[]);
}

#[test]
#[ignore = "slow"]
fn the_users_settings_change_no_verdict() {
    for variable in ["JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS"] {
        accepts("javac", &[("Main.java", JAVA)], &[(variable, "-XX:+UseG1GC")]);
    }
    accepts("python3", &[("a.py", "x = '\\d'\nprint(2, 10)")], &[("PYTHONWARNINGS", "error")]);
    accepts(
        "node",
        &[("a.js", "console.log(2, 10)")],
        &[("NODE_OPTIONS", "--require /no/such/file")],
    );
}

#[test]
fn node_may_ask_for_the_size_of_standard_input() {
    accepts(
        "node",
        &[("a.js", "console.log(2, require('fs').statSync('./dev/stdin').size && 10)")],
        &[],
    );
}

#[test]
fn no_variable_of_the_users_reaches_a_solution() {
    accepts("node", &[("a.js", "console.log(2); console.log(10)")], &[("FORCE_COLOR", "1")]);
    let unflushed = "import os\nprint(2, 10, flush=True)\nprint('lost')\nos._exit(0)";
    accepts("python3", &[("a.py", unflushed)], &[("PYTHONUNBUFFERED", "1")]);
    let rust = r#"fn main() { println!("2 {}", option_env!("TOKEN").unwrap_or("10")) }"#;
    accepts("rustc", &[("a.rs", rust)], &[("TOKEN", "secret")]);
}

#[test]
fn java_is_told_that_it_is_on_the_judge() {
    let source = JAVA.replace(
        "2 * new",
        r#"(Integer.getInteger("BOJ") + Integer.getInteger("ONLINE_JUDGE")) * new"#,
    );
    accepts("javac", &[("Main.java", &source)], &[]);
}

#[test]
#[ignore = "slow"]
fn shared_output_holds_no_secret_and_no_path_of_the_home_folder() {
    if !has("python3") {
        return;
    }
    let sandbox = Sandbox::with_one_test();
    sandbox.write("repo/env.py", "import os\nprint(os.environ, __file__)");
    sandbox.write("repo/imports.py", "import helper");
    sandbox.write("repo/helper.py", "from heapq import nothing\n");
    sandbox.write("repo/raises.py", "import crashes");
    sandbox.write("repo/crashes.py", "raise Exception(__file__)");
    let home = sandbox.path("").canonicalize().unwrap();
    let home_name = home.file_name().unwrap().to_str().unwrap();
    for format in ["--json", "--markdown"] {
        let mut command = sandbox.command(&format!(
            "check -p 19235 -d one -t 60 repo/env.py repo/imports.py repo/raises.py {format}"
        ));
        // The real home stays, as the toolchain may live there. The sandbox lies elsewhere.
        let out = Ran::from(command.env("TOKEN", "hunter2").output().unwrap()).out;
        let real_home = std::env::home_dir().unwrap().join("").display().to_string();
        for private in ["hunter2", home_name, &real_home, "monomino_solution"] {
            assert!(!out.contains(private), "{private} is in {out}");
        }
        assert!(out.replace('\\', "/").replace("//", "/").contains(": repo/crashes.py"), "{out}");
    }
}

#[test]
#[ignore = "slow"]
fn no_spelling_of_the_home_folder_is_in_a_report_an_error_or_a_saved_file() {
    let sandbox = Sandbox::with_one_test();
    let home = sandbox.path("홍길동_x");
    let sandbox = sandbox.with_env("HOME", &home).with_env("USERPROFILE", &home);
    sandbox.write("홍길동_x/a.mjs", "throw new Error(JSON.stringify(import.meta.url))");
    sandbox.write("홍길동_x/b.mjs", format!("// {}\nthrow new Error('x')", home.display()));
    fs::create_dir(home.join("tmp")).unwrap();
    let files = [home.join("a.mjs"), home.join("b.mjs")].map(|path| quoted(&path)).join(" ");
    for (tmp, format) in
        [("tmp", "--markdown"), ("tmp", "--json"), ("none", "--markdown"), ("none", "--json")]
    {
        if has("node") {
            let check = format!("check -p 19235 -d one -t 60 --save kept {format} {files}");
            let mut command = sandbox.command(&check);
            command.envs(["TMPDIR", "TMP"].map(|name| (name, home.join(tmp))));
            let Ran { mut out, err, .. } = command.output().unwrap().into();
            if format == "--json" {
                // A script finds each program by the name that it gave.
                let mut lines = json_lines(&out);
                lines.iter_mut().for_each(|line| assert!(line["name"].take().is_string()));
                out = serde_json::to_string(&lines).unwrap();
            }
            let saved = sandbox.path("kept/actual").read_dir().unwrap();
            let saved = saved.map(|entry| fs::read_to_string(entry.unwrap().path()).unwrap());
            let all = out + &err + &saved.collect::<String>();
            assert!(all.contains('~') && !all.contains("홍길동") && !all.contains("%ED"), "{all}");
        }
    }
}
