//! Undefined behaviour in C and C++.

use serde_json::Value;

use crate::support::{SOLUTION, Sandbox, assert_holds, can, finding_lines, has, kinds};

/// Checks the example solution, with `code` as a new first line that declares `hook()`.
fn check(code: &str, verdict: &str) -> Value {
    let sandbox = Sandbox::with_one_test().with_sanitizers();
    let hooked = SOLUTION.replace("int main() {", "int main() { hook();");
    sandbox.write("내 풀이.cpp", format!("{code}\n{hooked}"));
    sandbox.run("check -p 19235 '내 풀이.cpp' -d one -t 30 --json").verdict(verdict)
}

fn has_sanitizers() -> bool {
    has("g++") && can("sanitizers, which MinGW lacks", cfg!(unix))
}

#[test]
fn a_right_program_that_goes_out_of_bounds_is_accepted_with_a_warning() {
    if has_sanitizers() {
        assert_eq!(check("void hook() {}", "AC")["warnings"], Value::Array(Vec::new()));
        for code in [
            "int a[4]; volatile int i = 4, v; void hook() { v = a[i]; }",
            "volatile int i = 4, v; void hook() { int* a = new int[4](); v = a[i]; }",
            "#include <vector>\nvolatile int v; void hook() { std::vector<int> a(4); a.pop_back(); v = a[3]; }",
        ] {
            let result = check(code, "AC");
            assert_eq!(result["warnings"][0]["line"], code.lines().count(), "{result}");
        }
    }
}

#[test]
#[ignore = "slow"]
fn the_report_is_the_explanation_of_a_crash() {
    if has_sanitizers() {
        let result = check("int* volatile p; void hook() { *p = 1; }", "RE");
        assert_eq!((kinds(&result)[0], finding_lines(&result)[0]), ("sanitizer", 1));
        assert_holds(&result["explanation"]["text"].to_string(), &[".cpp:1: ", "null pointer"]);
        let endless = "int go(int n) { volatile char a[9999]; a[0] = n; return go(n + 1) + a[0]; } \
            void hook() { go(0); }";
        let result = check(endless, "RE");
        assert_holds(
            result["explanation"]["text"].as_str().unwrap(),
            &[".cpp:1: the stack overflows"],
        );
    }
}

#[test]
fn a_report_of_any_kind_is_shown_with_its_line() {
    let check = |body: &str, options: &str, verdict: &str| {
        let sandbox = Sandbox::with_one_test().with_sanitizers();
        let headers = "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>";
        let ten = "inline int ten() { return 10; } volatile int size = 8; char text[16];";
        sandbox.write(
            "a.c",
            format!("{headers}\n{ten}\n{body}\nint main() {{ go(0); printf(\"2 %d\", ten()); }}"),
        );
        let result = sandbox
            .run(&format!("check -p 19235 a.c -d one -t 30 --json {options}"))
            .verdict(verdict);
        assert_eq!(result["warnings"][0]["line"], 5, "{result}");
        result["warnings"][0]["text"].to_string()
    };
    if has_sanitizers() {
        assert_holds(
            &check("void go(int n) { memcpy(text, text + 1, size); }", "", "AC"),
            &["memmove"],
        );
        let twice = "void go(int n) { char *volatile p = malloc(9); free(p); free(p); }";
        assert_holds(&check(twice, "", "RE"), &["double-free"]);
        let endless = "int go(int n) { volatile char a[999]; a[0] = n; return go(n + 1) + a[0]; }";
        assert_holds(&check(endless, "--mle 32", "MLE"), &["the stack overflows"]);
    }
}

#[test]
fn a_missing_return_is_shown() {
    if has("g++") {
        let result = check("int unused(int a) { if (a) return 1; } void hook() {}", "AC");
        assert_eq!(result["warnings"][0]["line"], 1);
        assert_holds(result["warnings"][0]["text"].as_str().unwrap(), &["non-void"]);
    }
}
