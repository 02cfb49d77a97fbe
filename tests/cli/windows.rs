//! What is particular to Windows.

use crate::support::{INPUT, Ran, Sandbox, assert_holds, can, eventually, has, is_wine};

/// A sandbox with one test, and `a.c`, whose `main` is `body`.
fn sandbox(body: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("one/a.in", "1\n1 0 0\n");
    let headers =
        "#include <stdio.h>\n#include <stdlib.h>\n#include <time.h>\n#include <windows.h>";
    sandbox.write("a.c", format!("{headers}\nint main(int argc, char** argv) {{ {body} }}"));
    sandbox
}

fn check(sandbox: &Sandbox, options: &str) -> Ran {
    sandbox.run(&format!("check -p 19235 a.c -d one --json {options}"))
}

#[test]
fn each_kind_of_misbehaviour_gets_its_verdict() {
    if !has("gcc") {
        return;
    }
    for (body, options, verdict, reason) in [
        ("for (volatile int i;;) i++;", "-t 0.5", "TLE", "more than 0.5 s"),
        ("Sleep(INFINITE);", "-t 0.3", "TLE", "more than 0.3 s"),
        (r#"for (;;) puts("flood flood flood");"#, "-t 60", "OLE", "more than 16 MiB"),
        (
            "for (;;) { volatile char *p = malloc(4096); *p = 1; }",
            "-t 60 --mle 128",
            "MLE",
            "128 MB",
        ),
        ("*(volatile int*) 0 = 1;", "-t 60", "RE", "access violation"),
        ("ExitProcess(0xC00000FD);", "-t 60", "RE", "stack overflow (code 0xC00000FD)"),
        ("return 3;", "-t 60", "RE", "status 3"),
        (
            r#"volatile char *p = malloc(1 << 30); *p = 1; puts("0 2");"#,
            "-t 60 --mle 128",
            "AC",
            "",
        ),
    ] {
        let result = check(&sandbox(body), options).verdict(verdict);
        assert_holds(&result["notes"].to_string(), &[reason]);
    }
}

#[test]
fn pause_prints_nothing_as_on_the_judge() {
    if has("gcc") {
        check(&sandbox(r#"puts("0 2"); system("pause"); return 0;"#), "-t 60").verdict("AC");
    }
}

#[test]
fn another_programs_dll_on_the_path_is_not_loaded() {
    if has("g++") {
        let sandbox = Sandbox::with_one_test();
        sandbox.write("a.cpp", "#include <iostream>\nint main() { std::cout << \"2 10\"; }");
        sandbox.write("other/libstdc++-6.dll", "MZ");
        let path =
            format!("{};{}", sandbox.path("other").display(), std::env::var("PATH").unwrap());
        let mut command = sandbox.command("check -p 19235 a.cpp -d one -t 60 --json");
        Ran::from(command.env("PATH", path).output().unwrap()).verdict("AC");
    }
}

#[test]
fn a_board_is_shown_in_korean() {
    if has("g++") {
        let sandbox = Sandbox::with_one_test();
        sandbox.write(
            "a.cpp",
            crate::support::SOLUTION.replace("row[2] = row[3] = 0;", "row[2] = 0;"),
        );
        let report = sandbox.run("check -p 19235 a.cpp -d one -t 60 --lang ko").out;
        crate::support::assert_holds(
            &report,
            &["WA: 틀렸습니다", "규칙대로라면", "내 프로그램에서는", "clear:35", "a.cpp:35"],
        );
    }
}

#[test]
fn time_and_memory_are_measured() {
    if has("gcc") {
        let body = r#"volatile char *p = malloc(100 << 20);
            for (int i = 0; i < 100 << 20; i += 4096) p[i] = 1;
            for (clock_t start = clock(); clock() - start < CLOCKS_PER_SEC;);
            puts("0 2");"#;
        let result = check(&sandbox(body), "-t 60").verdict("AC");
        assert!(result["peak_bytes"].as_u64() > Some(100 << 20), "{result}");
        assert!(result["slowest_seconds"].as_f64() > Some(0.0), "{result}");
    }
}

#[test]
fn waiting_for_a_busy_cpu_is_no_tle() {
    if has("gcc") && can("programs that start quickly, which Wine's do not", !is_wine()) {
        // Each uses a quarter of its limit, and shares a core with seven others.
        let sandbox = sandbox(
            r#"FILETIME at, user = {0};
            while (user.dwLowDateTime < 1250000) GetProcessTimes(GetCurrentProcess(), &at, &at, &at, &user);
            puts("0 2");"#,
        );
        let jobs = 8 * std::thread::available_parallelism().unwrap().get();
        (1..jobs).for_each(|test| sandbox.write(&format!("one/{test}.in"), "1\n1 0 0\n"));
        check(&sandbox, &format!("-t 0.5 -j {jobs}")).verdict("AC");
    }
}

#[test]
fn no_child_outlives_an_exit_or_our_own_death() {
    if !has("gcc") {
        return;
    }
    for (ending, is_killed) in [(r#"puts("0 2");"#, false), ("Sleep(INFINITE);", true)] {
        // The child holds a file that nobody else can open for as long as it lives.
        let sandbox = sandbox("");
        let held = sandbox.path("held");
        let body = format!(
            r#"if (argc > 1) {{ CreateFileA({held:?}, GENERIC_WRITE, 0, 0, CREATE_ALWAYS, 0, 0); Sleep(INFINITE); }}
            char line[999]; STARTUPINFOA start = {{sizeof start}}; PROCESS_INFORMATION child;
            sprintf(line, "\"%s\" child", argv[0]);
            CreateProcessA(0, line, 0, 0, 0, 0, 0, 0, &start, &child);
            while (GetFileAttributesA({held:?}) == INVALID_FILE_ATTRIBUTES) Sleep(10);
            {ending}"#
        );
        sandbox.write("a.c", sandbox.read("a.c").replace("{  }", &format!("{{ {body} }}")));
        let mut check = sandbox.command("check -p 19235 a.c -d one -t 999").spawn().unwrap();
        eventually(|| held.exists());
        if is_killed {
            assert!(std::fs::read(&held).is_err());
            check.kill().unwrap();
        }
        assert_eq!(check.wait().unwrap().success(), !is_killed);
        eventually(|| std::fs::read(&held).is_ok());
    }
}

#[test]
fn a_command_keeps_its_quotes_with_the_shell_or_without() {
    if has("python") {
        let sandbox = Sandbox::with_one_test();
        sandbox.write("my dir/my file.py", "print(2, 10)");
        for command in [r#"python "my dir\my file.py""#, r#"cd "my dir" && python "my file.py""#] {
            sandbox
                .run(&format!("check -p 19235 -d one -t 60 --json -c '{command}'"))
                .verdict("AC");
        }
    }
}

#[test]
fn wildcards_are_expanded() {
    let sandbox = Sandbox::new();
    ["a.in", "b.in", "c.out"].into_iter().for_each(|name| sandbox.write(name, INPUT));
    assert_eq!(sandbox.run("solve -p 19235 *.in").quiet(), "a.in\t2\t10\nb.in\t2\t10\n");
    sandbox.write("[BOJ]/a.in", INPUT);
    assert_eq!(sandbox.run("solve -p 19235 [BOJ]/*.IN").quiet(), "2\n10\n");
}

#[test]
fn the_stores_stub_is_passed_over() {
    if has("python") {
        let sandbox = Sandbox::with_one_test();
        sandbox.write("a.py", "print(2, 10)");
        sandbox.write("stubs/python3.bat", "@echo Python was not found 1>&2\r\n@exit /b 9009\r\n");
        let path =
            format!("{};{}", sandbox.path("stubs").display(), std::env::var("PATH").unwrap());
        let mut command = sandbox.command("check -p 19235 a.py -d one -t 60 --json");
        Ran::from(command.env("PATH", path).output().unwrap()).verdict("AC");
    }
}
