//! The machine's limits and the user's own settings are never blamed on a solution.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use crate::support::{Ran, SOLUTION, Sandbox, assert_holds, can, has, kinds};

/// Checks a source in a shell that has first run `setting`.
fn check_under(setting: &str, name: &str, source: &str) -> Ran {
    let sandbox = Sandbox::with_one_test();
    sandbox.write(name, source);
    let script = format!("{setting}; exec monomino check -p 19235 {name} -d one -t 30 --json");
    sandbox.shell(&script).output().unwrap().into()
}

#[test]
#[ignore = "slow"]
fn a_compiler_that_meets_a_limit_gives_no_verdict() {
    if !has("g++") {
        return;
    }
    let large = format!("#include <bits/stdc++.h>\n{SOLUTION}");
    check_under("ulimit -v 100000", "a.cpp", &large).refused(&["no verdict", "ulimit -v"]);
    // The compiler must run this loop itself, which takes it many seconds.
    let endless = "constexpr long spin(long n) { long sum = 0; while (n--) sum += n; return sum; }
        template <int N> constexpr long deep = spin(200000 + N) + deep<N - 1>;
        template <> constexpr long deep<0> = 0;
        int main() { return deep<400>; }";
    check_under("ulimit -t 1", "a.cpp", endless).refused(&["no verdict", "ulimit -t"]);
    let bulky = "char table[1 << 22] = {1};\nint main() { return table[1]; }";
    check_under("ulimit -f 2000", "a.cpp", bulky).refused(&["no verdict", "ulimit -f"]);
}

/// With no `-d`, the tests are planned on a thread of their own, while the compiler runs.
#[test]
#[ignore = "slow"]
fn our_own_threads_fit_under_a_limit_that_the_compiler_meets() {
    if has("g++") {
        let sandbox = Sandbox::new();
        sandbox.write("a.cpp", format!("#include <bits/stdc++.h>\n{SOLUTION}"));
        for kibibytes in [100_000, 150_000] {
            let script = format!("ulimit -v {kibibytes}; exec monomino check -p 19235 a.cpp");
            Ran::from(sandbox.shell(&script).output().unwrap())
                .refused(&["no verdict", "ulimit -v"]);
        }
    }
}

#[test]
fn a_real_error_is_still_the_solutions_under_a_limit() {
    if has("gcc") && has("python3") {
        let limits = "ulimit -v 2000000; ulimit -f 99999; ulimit -t 99";
        check_under(limits, "a.c", r#"int main() { puts("out of memory") }"#).verdict("CE");
        check_under(limits, "a.py", "1 / 0").verdict("RE");
        check_under(limits, "a.c", "#include <signal.h>\nint main() { raise(9); }").verdict("RE");
    }
}

#[test]
#[ignore = "slow"]
fn a_run_that_meets_the_users_limit_gives_no_verdict() {
    let logs = r#"#include <stdio.h>
        int main() { static char log[1 << 22]; fwrite(log, 1, sizeof log, fopen("log", "w")); }"#;
    let recurses = "int down(volatile int n) { return n ? down(n - 1) + n : 0; }
        int main() { return down(1 << 21) == 1; }";
    for (limit, tool, name, source) in [
        ("-f 2000", "gcc", "a.c", logs),
        ("-f 2000", "python3", "a.py", "open('log', 'wb').write(bytes(1 << 22))"),
        ("-v 300000", "python3", "a.py", "bytearray(400 << 20)"),
        ("-t 1", "python3", "a.py", "while True: pass"),
        ("-s 8192", "gcc", "a.c", recurses),
    ] {
        if has(tool) {
            let setting = format!("ulimit {limit}");
            check_under(&setting, name, source).refused(&["no verdict", &setting[..9]]);
        }
    }
}

#[test]
fn a_temporary_folder_that_is_too_small_for_the_solution_gives_no_verdict() {
    let sandbox = Sandbox::with_one_test();
    fs::create_dir(sandbox.path("tmp")).unwrap();
    sandbox.write("a.c", "char table[1 << 23] = {1};\nint main() { return table[1]; }");
    sandbox.write("a.py", "open('log', 'wb').write(bytes(1 << 23))");
    let silent = r#"#include <stdio.h>
        int main() { static char log[1 << 23]; return fwrite(log, sizeof log, 1, fopen("log", "w")) < 1; }"#;
    sandbox.write("silent.c", silent);
    let mounted = |command: &str| {
        let script = format!("mount -t tmpfs -o size=6m none tmp && TMPDIR=tmp {command}");
        Ran::from(sandbox.shell(&format!("unshare -rm sh -c '{script}'")).output().unwrap())
    };
    if can("mounts of its own", mounted("true").status == Some(0)) && has("gcc") && has("python3") {
        for name in ["a.c", "a.py", "silent.c"] {
            mounted(&format!("monomino check -p 19235 {name} -d one"))
                .refused(&["TMPDIR", "space"]);
        }
    }
}

#[test]
fn the_check_may_be_started_with_sigchld_ignored() {
    if has("python3") {
        let sandbox = Sandbox::with_one_test();
        sandbox.write("a.py", "print(2, 10)");
        let start = "import os, signal, sys; signal.signal(signal.SIGCHLD, signal.SIG_IGN); \
            os.execvp('monomino', sys.argv[1:])";
        let script =
            format!("python3 -c \"{start}\" monomino check -p 19235 a.py -d one -t 30 --json");
        Ran::from(sandbox.shell(&script).output().unwrap()).verdict("AC");
    }
}

#[test]
fn no_core_dump_is_piped_to_a_handler() {
    let hard_limit = Sandbox::new().shell("ulimit -Hc").output().unwrap().stdout;
    if has("python3") && can("a hard limit on core dumps above 0", hard_limit != b"0\n") {
        let source = "import resource\nprint(2, 10 * resource.getrlimit(resource.RLIMIT_CORE)[0])";
        check_under(":", "a.py", source).verdict("AC");
    }
}

#[test]
fn a_crash_after_opening_a_neighbour_is_the_solutions() {
    if has("python3") {
        let source =
            "import os\nopen(os.path.dirname(__file__) + '/table')\n1 / (int(input()) - 5)";
        let result = check_under("touch table", "a.py", source).verdict("RE");
        assert_holds(&result["notes"].to_string(), &["ZeroDivisionError"]);
    }
}

#[test]
#[ignore = "slow"]
fn a_module_from_pip_install_user_is_said_to_be_hidden() {
    if has("python3") {
        let install = "export PYTHONUSERBASE=$PWD/user; site=$(python3 -m site --user-site); \
            mkdir -p $site; touch $site/mine.py";
        let result = check_under(install, "a.py", "import mine").verdict("RE");
        assert_holds(&result["notes"].to_string(), &["`mine`", "--user", "-c 'python3 a.py'"]);
        let result = check_under(install, "a.py", "import other").verdict("RE");
        assert!(!kinds(&result).contains(&"hidden-module"), "{result}");
    }
}

/// Apple's Python sets this prefix by itself. Here a wrapper does.
#[test]
fn pythons_own_folder_of_compiled_modules_is_passed_on() {
    if has("python3") {
        let sandbox = Sandbox::with_one_test();
        sandbox
            .write("a.py", "import sys\nprint(2, 10 * (sys.pycache_prefix == '/dev/null/cache'))");
        let real = which::which("python3").unwrap();
        let apple = format!(r#"exec {real:?} -X pycache_prefix=/dev/null/cache "$@""#);
        let check = "check -p 19235 a.py -d one -t 30 --json";
        sandbox.run_with_tools(check, &[("python3", &apple)], false).verdict("AC");
    }
}

#[test]
fn without_address_sanitizer_the_other_still_finds_an_index_out_of_bounds() {
    if has("cc") {
        let sandbox = Sandbox::with_one_test().with_sanitizers();
        sandbox.write(
            "a.c",
            "int a[2][2]; volatile int at = 2;\nint main() { a[0][at] = 1; puts(\"2\\n10\"); }",
        );
        sandbox.write(
            "broken",
            "#!/bin/sh\necho '==1==ERROR: AddressSanitizer failed to allocate' >&2; exit 1",
        );
        fs::set_permissions(sandbox.path("broken"), fs::Permissions::from_mode(0o755)).unwrap();
        let broken = sandbox.path("broken");
        let compiler = format!(
            r#"case "$1" in -fsanitize=address*) exec cp {broken:?} "$4";; esac; exec cc "$@""#
        );
        let check = "check -p 19235 a.c -d one --json";
        let result = sandbox.run_with_tools(check, &[("gcc", &compiler)], false).verdict("AC");
        assert_eq!(result["warnings"][0]["line"], 2, "{result}");
        assert_eq!(kinds(&result), ["warning", "no-sanitizers"]);
    }
}
