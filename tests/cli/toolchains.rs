//! Compilers and interpreters as they are on people's machines.

use std::env;

use crate::support::{Ran, SOLUTION, Sandbox, has, kinds};

/// Judges a source, with these shell scripts first on the PATH, or `alone` on it.
fn check(name: &str, source: &str, scripts: &[(&str, &str)], alone: bool) -> Ran {
    let sandbox = Sandbox::with_one_test();
    sandbox.write(name, source);
    sandbox.run_with_tools(&format!("check -p 19235 {name} -d one -t 60 --json"), scripts, alone)
}

const STUB: &str = "echo 'It was not found; install it from the store.' >&2; exit 49";
const JAVA: &str =
    r#"class A { public static void main(String[] a) { System.out.println("2 10"); } }"#;

#[test]
#[ignore = "slow"]
fn a_stub_is_passed_over_or_named_but_is_no_ce() {
    for (name, source, tool, advice) in
        [("a.py", "print(2, 10)", "python3", "Python 3"), ("A.java", JAVA, "javac", "JDK")]
    {
        check(name, source, &[(tool, STUB)], true).refused(&["install it from the store", advice]);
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
        let sandbox = Sandbox::with_one_test().with_sanitizers();
        sandbox.write("a.cpp", SOLUTION);
        let check = "check -p 19235 a.cpp -d one --json";
        let result = sandbox.run_with_tools(check, &[("g++", plain)], false).verdict("AC");
        assert_eq!(kinds(&result), ["no-sanitizers"]);
    }
}

#[test]
#[ignore = "slow"]
fn a_sanitized_build_that_hangs_or_cannot_start_is_tried_once_each_way_and_gets_a_note() {
    if !has("c++") {
        return;
    }
    for trouble in
        ["exec sleep 999", "echo '==1==ERROR: AddressSanitizer failed to allocate' >&2; exit 1"]
    {
        // It links a script in place of the sanitized program.
        let sandbox = Sandbox::new().with_sanitizers();
        sandbox.write("a.cpp", SOLUTION);
        sandbox.write(
            "broken",
            format!("#!/bin/sh\necho run >> {:?}\n{trouble}", sandbox.path("log")),
        );
        let compiler =
            r#"case "$*" in -fsanitize*) cp BROKEN "$4"; exec chmod +x "$4";; esac; exec c++ "$@""#;
        let compiler = compiler.replace("BROKEN", &crate::support::quoted(&sandbox.path("broken")));
        let ran = sandbox.run_with_tools(
            "check -p 19235 a.cpp --json --unconfined",
            &[("g++", &compiler)],
            false,
        );
        assert_eq!(kinds(&ran.verdict("AC")), ["no-sanitizers"]);
        assert_eq!(sandbox.read("log"), "run\nrun\n");
    }
}

#[test]
fn a_compiler_that_cannot_instrument_says_so_and_changes_no_verdict() {
    if has("c++") {
        let plain = r#"case "$*" in *-finstrument*) exit 1;; esac; exec c++ "$@""#;
        let wrong = SOLUTION.replace("while (clear())", "if (clear())");
        let result = check("a.cpp", &wrong, &[("g++", plain)], false).verdict("WA");
        assert_eq!(kinds(&result), ["known-mistake", "no-board"]);
    }
}

#[test]
fn a_compilers_cp949_messages_are_readable() {
    let message = encoding_rs::EUC_KR.encode("오류: 식별자를 찾을 수 없습니다").0;
    let octal: String = message.iter().map(|byte| format!("\\{byte:o}")).collect();
    let korean = format!("c++ \"$@\" 2>/dev/null && exit; printf '{octal}' >&2; exit 1");
    if has("c++") {
        let result = check("a.cpp", ") (", &[("g++", &korean)], false).verdict("CE");
        assert_eq!(result["notes"][0], "오류: 식별자를 찾을 수 없습니다");
    }
}

#[test]
fn a_compiler_that_crashes_is_quoted_and_gives_no_verdict() {
    for crash in ["kill -SEGV $$", "exit 4"] {
        for spared in ["", "[ \"$1\" = --version ] && exit;"] {
            let script = format!("{spared} echo 'internal compiler error: bus' >&2; {crash}");
            check("a.cpp", SOLUTION, &[("g++", &script)], true).refused(&["compiler error: bus"]);
        }
    }
}

#[test]
fn a_shim_that_needs_the_users_home_and_variables_still_finds_its_tool() {
    let rust = r#"fn main() { println!("2 10") }"#;
    for (name, source, tool) in [
        ("a.py", "print(2, 10)", "python3"),
        ("a.js", "console.log(2, 10)", "node"),
        ("a.rs", rust, "rustc"),
        ("A.java", JAVA, "javac"),
    ] {
        if has(tool) {
            let (real, home) = (which::which(tool).unwrap(), env::var("HOME").unwrap());
            let shim =
                format!(r#"[ "$HOME" = '{home}' ] && [ -d one ] && exec {real:?} "$@"; exit 9"#);
            // The `java` beside a shim, or a link, may be any other JDK's.
            check(name, source, &[(tool, &shim), ("java", "exit 9")], false).verdict("AC");
        }
    }
}

#[test]
#[ignore = "slow"]
fn the_newest_standards_are_tried_too() {
    let Some(bin) = crate::support::newer_tools("MONOMINO_NEW_GCC") else { return };
    let c = "#include <stdio.h>\nint main() { bool is = true; printf(\"2 %d\", 10 * is); }";
    let cpp = "#include <iostream>\nint main() { std::cout << \"2 \" << 10 * std::string(\"a\").contains('a'); }";
    for (name, source) in [("a.c", c), ("a.cpp", cpp)] {
        let sandbox = Sandbox::with_one_test();
        sandbox.write(name, source);
        let ran = sandbox.run_with_path(&format!("check -p 19235 {name} -d one --json"), &bin);
        assert_eq!(ran.verdict("AC")["notes"], serde_json::json!([]));
    }
}

#[test]
fn a_missing_semicolon_is_compiled_for_few_standards() {
    if has("c++") {
        let sandbox = Sandbox::with_one_test().with_sanitizers();
        sandbox.write("a.cpp", SOLUTION.replacen("return row;", "return row", 1));
        let logs = format!("echo \"$*\" >> {:?}; exec c++ \"$@\"", sandbox.path("log"));
        let check = "check -p 19235 a.cpp -d one --json --unconfined";
        sandbox.run_with_tools(check, &[("g++", &logs)], false).verdict("CE");
        let log = sandbox.read("log");
        // The others are the judged build, the sanitized one and the control.
        assert_eq!((log.matches("-std=").count(), log.matches("-fsyntax-only").count()), (5, 2));
    }
}

#[test]
fn a_header_that_macos_lacks_is_supplied() {
    if has("cc") {
        // The only headers that this compiler has are those in `lean`.
        let sandbox = Sandbox::with_one_test();
        sandbox.write("lean/stdlib.h", "int printf(const char *, ...);");
        sandbox.write("a.c", "#include <malloc.h>\nint main() { printf(\"2 10\"); }");
        let lean = format!("exec cc -nostdinc -isystem {:?} \"$@\"", sandbox.path("lean"));
        sandbox
            .run_with_tools("check -p 19235 a.c -d one --json", &[("gcc", &lean)], false)
            .verdict("AC");
    }
}

#[test]
fn rust_of_an_older_edition_builds() {
    let of_2018 =
        r#"fn main() { let n: &i32 = [2].into_iter().next().unwrap(); println!("{} 10", n) }"#;
    let of_2015 = r#"fn main() { let async = 2; println!("{} 10", async) }"#;
    for source in [of_2018, of_2015].into_iter().filter(|_| has("rustc")) {
        check("a.rs", source, &[], false).verdict("AC");
    }
}

/// The wrapper works only in the user's own setting. As JetBrains' script does, it names its folder
/// only in the class path.
#[test]
fn the_kotlinc_behind_a_wrapper_is_found_by_its_class_path() {
    if has("javac") {
        let sandbox = Sandbox::with_one_test();
        sandbox.write("a.kt", "fun main() { broken }");
        let real = "grep -q broken \"$2\" || exit 0; echo 'error: from the real one' >&2; exit 1";
        let wrapper = format!(
            "[ -d one ] || exit 127; echo '    java.class.path = {}' >&2",
            sandbox.path("bin/kotlin/lib/kotlin-preloader.jar").display()
        );
        let tools = [("kotlinc", &*wrapper), ("kotlin/bin/kotlinc", real)];
        let ran = sandbox.run_with_tools("check -p 19235 a.kt -d one --json", &tools, false);
        assert_eq!(ran.verdict("CE")["notes"][0], "error: from the real one\n");
    }
}

#[test]
#[ignore = "slow"]
fn clang_says_when_only_gcc_accepts_a_source() {
    let sorts =
        "#include <algorithm>\nstruct A { bool operator<(const A &) { return 0; } } all[2];";
    let in_set = format!("#include <set>\n{sorts}\nint main() {{ std::set<A>().insert(all[0]); }}");
    for (source, is_accepted) in [
        (&*format!("{sorts}\nint main() {{ std::sort(all, all + 2); }}"), true),
        (&in_set, false),
        ("main() {}", true),
        ("play() {}\nint main() {}", false),
    ] {
        if has("clang++") {
            let clang = r#"exec clang++ -stdlib=libc++ "$@""#;
            let result = check("a.cpp", source, &[("g++", clang)], false).verdict("CE");
            assert_eq!(kinds(&result) == ["compile-error"], is_accepted, "{result}");
        }
    }
    let error = "error: implicit instantiation of undefined template 'std::char_traits<int>'";
    let newer = format!(r#"c++ "$@" 2>/dev/null && exit; echo "{error}" >&2; exit 1"#);
    if has("c++") {
        assert_eq!(
            kinds(&check("a.cpp", ") (", &[("g++", &newer)], false).verdict("CE")),
            ["compile-error"]
        );
    }
}
