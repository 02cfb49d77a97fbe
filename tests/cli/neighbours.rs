//! The judge saw one file, and none of the user's settings.

use crate::support::{Ran, Sandbox, has};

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

const JAVA: &str = "import java.util.*; public class Main { public static void main(String[] a) {
    System.out.println(\"2 \" + 2 * new Scanner(System.in).nextInt()); } }";

#[test]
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
    let own = "class Scanner { Scanner(Object in) {} int nextInt() { return 5; } } class Method {} class File {}";
    accepts("javac", &[("Main.java", &format!("package monomino; {JAVA} {own}"))], &[]);
}

#[test]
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
