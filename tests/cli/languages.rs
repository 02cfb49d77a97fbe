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
fn a_syntax_error_is_ce_with_the_compilers_words() {
    for (name, _, source) in SOURCES.into_iter().filter(|(_, tool, _)| has(tool)) {
        let result = check(name, format!("{source}\n) (")).verdict("CE");
        assert_holds(&result["notes"].to_string(), &[") ("]);
    }
}

#[test]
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
fn a_missing_compiler_is_named() {
    let sandbox = Sandbox::with_one_test();
    for (name, tool, source) in SOURCES {
        sandbox.write(name, source);
        let mut command = sandbox.command(&format!("check -p 19235 -d one './{name}'"));
        let output = command.env("PATH", sandbox.path("one")).output().unwrap();
        Ran::from(output).refused(&[name, &format!("`{tool}` is not on the PATH")]);
    }
}
