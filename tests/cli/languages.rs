//! Source files, as people keep them. Each program prints 2 and twice the count, which is right
//! for the one test that it gets.

use crate::support::{Ran, Sandbox, assert_holds, has};

/// A file name, the tool that builds it, and a source.
const SOURCES: [(&str, &str, &str); 6] = [
    (
        "my file.c",
        "gcc",
        "#include <stdio.h>\nint main() { int new; scanf(\"%d\", &new); printf(\"2 %d\", 2 * new); }",
    ),
    (
        "-풀이.cpp",
        "g++",
        "#include <iostream>\nint main() { int n; std::cin >> n; std::cout << \"2 \" << 2 * n; }",
    ),
    ("19235 풀이.py", "python3", "print(2, 2 * int(input()))"),
    (
        "19235.rs",
        "rustc",
        "fn main() { println!(\"2 {}\", 2 * std::io::stdin().lines().next().unwrap().unwrap().parse::<u8>().unwrap()) }",
    ),
    ("a.js", "node", "console.log(2, 2 * parseInt(require('fs').readFileSync('/dev/stdin')))"),
    ("Main.java", "javac", JAVA),
];
const JAVA: &str = "public class Main { public static void main(String[] args) {
    System.out.println(\"2 \" + 2 * new java.util.Scanner(System.in).nextInt()); } }";

fn check(name: &str, source: impl AsRef<[u8]>) -> Ran {
    let sandbox = Sandbox::with_one_test();
    sandbox.write(&format!("src/{name}"), source);
    let ran = sandbox.run(&format!("check -p 19235 -d one -t 60 --json 'src/{name}'"));
    assert_eq!(sandbox.path("src").read_dir().unwrap().count(), 1, "{name} left files behind");
    ran
}

fn cp949(text: &str) -> Vec<u8> {
    encoding_rs::EUC_KR.encode(text).0.into()
}

#[test]
fn every_language_is_built_and_run_even_with_cp949_comments() {
    for (name, _, source) in SOURCES.into_iter().filter(|(_, tool, _)| has(tool)) {
        check(name, source).verdict("AC");
        let marker = if name.ends_with(".py") { "#" } else { "//" };
        check(name, cp949(&format!("{marker} 블록을 내린다\n{source}"))).verdict("AC");
    }
}

#[test]
#[ignore = "slow"]
fn lines_may_end_in_a_carriage_return() {
    for (name, _, source) in SOURCES.into_iter().filter(|(_, tool, _)| has(tool)) {
        let marker = if name.ends_with(".py") { "#" } else { "//" };
        check(name, format!("{marker} a\n{source}\n").replace('\n', "\r")).verdict("AC");
    }
}

#[test]
#[ignore = "slow"]
fn a_syntax_error_is_ce_with_the_compilers_words() {
    for (name, _, source) in SOURCES.into_iter().filter(|(_, tool, _)| has(tool)) {
        let result = check(name, format!("{source}\n) (")).verdict("CE");
        assert_holds(&result["notes"].to_string(), &[") ("]);
        assert!(!result["notes"].to_string().contains("[warning]"), "our JVM options: {result}");
    }
}

#[test]
#[ignore = "slow"]
fn java_may_have_any_class_package_and_file_name() {
    if has("javac") {
        let packaged =
            format!("package 백준.gold; // 풀이\n{}", JAVA.replace("Main", "모노미노_19235"));
        check("모노미노_19235.java", cp949(&packaged)).verdict("AC");
        check("boj 19235.java", format!("\u{FEFF}{}", JAVA.replace("Main", "Other"))).verdict("AC");
        check("A.java", format!("class A {{}}\n{}", JAVA.replace("public class", "class")))
            .verdict("AC");
        check("A.java", "class A {}").verdict("CE");
    }
}

#[test]
#[ignore = "slow"]
fn java_starts_in_the_class_whose_main_has_the_right_signature() {
    if has("javac") {
        let others = "class A { int main; void main(int n) {} String s = \"main\"; }
            class Main { static void main(int[] args) {} }";
        check("A.java", format!("{others}\n{}", JAVA.replace("public class Main", "class Z")))
            .verdict("AC");
        check("A.java", others).verdict("CE");
    }
}

#[test]
#[ignore = "slow"]
fn kotlin_is_built_and_run() {
    if has("kotlinc") {
        let source =
            "package 백준 // 풀이\nfun main() { println(\"2 \" + 2 * readLine()!!.toInt()) }";
        check("19235 풀이.kt", cp949(source)).verdict("AC");
    }
}

#[test]
#[ignore = "slow"]
fn no_comment_at_the_top_of_a_python_file_changes_how_it_is_read() {
    if has("python3") {
        let body = "# 블록을 내린다\n개수 = int(input())\nprint(2, 2 * 개수)";
        for top in
            ["# coding test", "# -*- coding: cp949 -*-", "#!/usr/bin/python\n# coding: utf-8"]
        {
            let text = format!("{top}\n{body}");
            let utf16 =
                format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
            for bytes in [cp949(&text), utf16, text.into_bytes()] {
                check("a.py", bytes).verdict("AC");
            }
        }
    }
}

#[test]
#[ignore = "slow"]
fn node_finds_standard_input_wherever_it_did_on_the_judge() {
    if has("node") {
        let by_platform = "process.platform === 'linux' ? '/dev/stdin' : 'input.txt'";
        for path in ["'/dev/stdin'", "'./dev/stdin'", "'dev/stdin'", "0", by_platform] {
            check(
                "a.js",
                format!("console.log(2, 2 * parseInt(require('fs').readFileSync({path})))"),
            )
            .verdict("AC");
        }
        let module = "import { readFileSync } from 'node:fs';
            console.log(2, 2 * parseInt(readFileSync('dev/stdin', 'utf8')))";
        check("a.mjs", module).verdict("AC");
        for input in ["process.stdin", "require('fs').createReadStream('./dev/stdin')"] {
            let lines = format!("require('readline').createInterface({{ input: {input} }})");
            check("a.js", format!("{lines}.once('line', n => console.log(2, 2 * n))"))
                .verdict("AC");
        }
    }
}

#[test]
fn the_stack_may_grow_far_past_8_mib() {
    let c = "#include <stdio.h>
        int go(int n) { volatile char frame[1000]; frame[0] = 0; return n ? go(n - 1) + frame[0] : 10; }
        int main() { printf(\"2 %d\", go(40000)); }";
    let java = r#"class A { static int go(int n) { return n > 0 ? go(n - 1) : 10; }
        public static void main(String[] args) { System.out.println("2 " + go(400000)); } }"#;
    for (name, tool, source) in [("a.c", "gcc", c), ("A.java", "javac", java)] {
        if has(tool) {
            check(name, source).verdict("AC");
        }
    }
}

#[test]
fn each_run_has_an_empty_folder_of_its_own() {
    if has("gcc") {
        let sandbox = Sandbox::new();
        (0..4).for_each(|y| sandbox.write(&format!("own/{y}.in"), format!("1\n1 0 {y}\n")));
        let source = r#"#include <stdio.h>
            int main() { printf("%d 2", fopen("tmp.txt", "r") != 0); fopen("tmp.txt", "w"); }"#;
        sandbox.write("a.c", source);
        sandbox.run("check -p 19235 a.c -d own -t 60 --json").verdict("AC");
    }
}

#[test]
#[ignore = "slow"]
fn the_temporary_folder_may_have_a_korean_name() {
    for (name, _, source) in SOURCES.into_iter().filter(|(_, tool, _)| has(tool)) {
        let sandbox = Sandbox::with_one_test();
        sandbox.write(&format!("홍길동/{name}"), source);
        let mut command =
            sandbox.command(&format!("check -p 19235 -d one -t 60 --json '홍길동/{name}'"));
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|variable| (variable, sandbox.path("홍길동"))));
        Ran::from(command.env("LC_ALL", "C").output().unwrap()).verdict("AC");
    }
}

#[test]
fn a_missing_compiler_is_named() {
    let sandbox = Sandbox::with_one_test();
    for (name, tool, source) in SOURCES {
        sandbox.write(name, source);
        let mut command = sandbox.command(&format!("check -p 19235 -d one './{name}'"));
        let output = command.env("PATH", sandbox.path("one")).output().unwrap();
        Ran::from(output).refused(&[name, &format!("`{tool}` is not on the PATH")]);
    }
}
