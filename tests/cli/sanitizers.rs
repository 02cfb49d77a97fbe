//! Undefined behaviour in C and C++.

use serde_json::Value;

use crate::support::{SOLUTION, Sandbox, assert_holds, can, has};

/// Checks the example solution, with `code` as a new first line that declares `hook()`.
fn check(code: &str, verdict: &str) -> Value {
    let sandbox = Sandbox::with_one_test();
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
fn the_report_is_the_explanation_of_a_crash() {
    if has_sanitizers() {
        let result = check("int* volatile p; void hook() { *p = 1; }", "RE");
        assert_holds(
            result["explanation"]["text"].as_str().unwrap(),
            &["Line 1: ", "null pointer"],
        );
        let endless = "int go(int n) { volatile char a[9999]; a[0] = n; return go(n + 1) + a[0]; } \
            void hook() { go(0); }";
        let result = check(endless, "RE");
        assert_holds(
            result["explanation"]["text"].as_str().unwrap(),
            &["Line 1: the stack overflows"],
        );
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
