//! Compilers and interpreters as they are on people's machines.

use std::env;
use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;

use crate::support::{Ran, SOLUTION, Sandbox, assert_holds, has};

/// Judges a source, with these shell scripts first on the PATH, or `alone` on it.
fn check(name: &str, source: &str, scripts: &[(&str, &str)], alone: bool) -> Ran {
    let sandbox = Sandbox::with_one_test();
    sandbox.write(name, source);
    for (tool, script) in scripts {
        sandbox.write(&format!("bin/{tool}"), format!("#!/bin/sh\n{script}\n"));
        fs::set_permissions(sandbox.path("bin").join(tool), Permissions::from_mode(0o755)).unwrap();
    }
    let others = env::var_os("PATH").filter(|_| !alone);
    let path = [sandbox.path("bin")].into_iter().chain(others.iter().flat_map(env::split_paths));
    let mut command = sandbox.command(&format!("check -p 19235 {name} -d one -t 60 --json"));
    command.env("PATH", env::join_paths(path).unwrap()).output().unwrap().into()
}

const STUB: &str = "echo 'It was not found; install it from the store.' >&2; exit 49";
const JAVA: &str =
    r#"class A { public static void main(String[] a) { System.out.println("2 10"); } }"#;

#[test]
fn a_stub_is_passed_over_or_named_but_is_no_ce() {
    for (name, source, tool, advice) in
        [("a.py", "print(2, 10)", "python3", "Python 3"), ("A.java", JAVA, "javac", "a JDK")]
    {
        check(name, source, &[(tool, STUB)], true).refused(&["may be only a stub", advice]);
        if has(tool) {
            check(name, source, &[(tool, STUB), ("java", STUB)], false).verdict("AC");
            check(name, ") (", &[(tool, STUB)], false).verdict("CE");
        }
    }
}

#[test]
fn the_python_launcher_is_tried() {
    if has("python3") {
        let real = format!("PATH='{}' exec python3 \"$@\"", env::var("PATH").unwrap());
        check("a.py", "print(2, 10)", &[("python3", STUB), ("py", &real)], true).verdict("AC");
    }
}

#[test]
fn visual_studio_alone_gets_advice() {
    check("a.cpp", SOLUTION, &[("cl", "")], true).refused(&["Visual Studio", "cl /O2"]);
}

#[test]
fn clang_with_its_own_library_gets_the_header_that_it_lacks() {
    if has("clang++") {
        let source =
            SOLUTION.replace("<cstdio>", "<bits/stdc++.h>\nstd::map<int, std::string> unused;");
        let clang = r#"exec clang++ -stdlib=libc++ "$@""#;
        check("a.cpp", &source, &[("g++", clang)], false).verdict("AC");
    }
}

#[test]
fn a_compiler_without_sanitizers_gets_a_note() {
    if has("c++") {
        let plain = r#"case "$*" in *-fsanitize*) exit 1;; esac; exec c++ "$@""#;
        let result = check("a.cpp", SOLUTION, &[("g++", plain)], false).verdict("AC");
        assert_holds(&result["notes"].to_string(), &["could not build with its sanitizers"]);
    }
}

#[test]
fn a_compilers_cp949_messages_are_readable() {
    let message = encoding_rs::EUC_KR.encode("오류: 식별자를 찾을 수 없습니다").0;
    let octal: String = message.iter().map(|byte| format!("\\{byte:o}")).collect();
    let korean = format!("[ \"$1\" = --version ] && exit; printf '{octal}' >&2; exit 1");
    let result = check("a.cpp", "", &[("g++", &korean)], true).verdict("CE");
    assert_eq!(result["notes"][0], "오류: 식별자를 찾을 수 없습니다");
}
