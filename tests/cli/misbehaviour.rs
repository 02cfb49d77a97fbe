//! `check` on programs that hang, flood, crash, fork or eat memory.

use std::process::{Command, Stdio};
use std::thread;

use crate::support::{Ran, Sandbox, assert_holds, eventually, has, signal as send};

const HEADERS: &str = "#include <signal.h>\n#include <stdio.h>\n#include <stdlib.h>\n\
    #include <string.h>\n#include <time.h>\n#include <unistd.h>\n";
/// The answer to the one test.
const ANSWER: &str = r#"puts("0 2");"#;

/// A sandbox with one test, too short to shrink, and `a.c`, whose `main` is `body`.
fn sandbox(body: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("one/a.in", "1\n1 0 0\n");
    let pids = sandbox.path("pids");
    let note = format!(
        // Only the build that is judged makes notes, and not the one with sanitizers.
        r#"
        #ifndef __OPTIMIZE__
        #define note()
        #else
        void note() {{ FILE *f = fopen({pids:?}, "a"); fprintf(f, "%d\n", getpid()); fclose(f); }}
        #endif"#
    );
    sandbox.write("a.c", format!("{HEADERS}{note}\nint main() {{ {body} }}"));
    sandbox
}

fn check(sandbox: &Sandbox, options: &str) -> Ran {
    sandbox.run(&format!("check -p 19235 a.c -d one --json --unconfined {options}"))
}

/// The processes that called `note`, and are still there.
fn survivors(sandbox: &Sandbox) -> Vec<String> {
    let is_alive = |pid: &&str| {
        let mut probe = Command::new("sh");
        probe.args(["-c", "kill -0 $0", pid]).stderr(Stdio::null()).status().unwrap().success()
    };
    sandbox.read("pids").lines().filter(is_alive).map(String::from).collect()
}

#[test]
#[ignore = "slow"]
fn each_kind_of_misbehaviour_gets_its_verdict() {
    if !has("gcc") {
        return;
    }
    let eat = "for (;;) { volatile char *p = malloc(4096); *p = 1; }";
    let reserve = "volatile char *p = malloc(1 << 30); p[0] = 1;";
    for (body, options, verdict, reason) in [
        ("for (volatile int i;;) i++;", "-t 0.2", "TLE", "more than 0.2 s"),
        ("close(1); close(2); signal(SIGTERM, SIG_IGN); pause();", "-t 0.2", "TLE", "-t sets"),
        (r#"for (;;) fputs("x", stderr);"#, "-t 0.2", "TLE", "-t sets"),
        (r#"for (;;) puts("flood flood flood");"#, "-t 60", "OLE", "more than 16 MiB"),
        (eat, "-t 60 --mle 64", "MLE", "more than 64 MB"),
        (eat, "-t 60", "MLE", "more than 512 MB"),
        (&format!("if (fork()) pause(); {eat}"), "-t 60 --mle 64", "MLE", "--mle sets"),
        (&format!("{ANSWER} fflush(stdout); raise(SIGSEGV);"), "", "RE", "segmentation fault"),
        (&format!("{ANSWER} return 3;"), "", "RE", "status 3"),
        (&format!("{reserve} {ANSWER}"), "--mle 64", "AC", ""),
        (&format!("while (getchar() != EOF); {ANSWER}"), "", "AC", ""),
        (&format!(r#"printf("%999999s", ""); {ANSWER}"#), "", "AC", ""),
    ] {
        // Only Linux sees the memory of a program's children.
        if cfg!(target_os = "linux") || !body.contains("fork") {
            let result = check(&sandbox(body), options).verdict(verdict);
            assert_holds(&result["notes"].to_string(), &[reason]);
        }
    }
}

#[test]
#[ignore = "slow"]
fn no_child_outlives_a_timeout_or_an_exit() {
    if !has("gcc") {
        return;
    }
    let escape = if cfg!(target_os = "linux") { "setsid();" } else { "" };
    // The parent goes on once all four grandchildren have made their notes.
    let forks = format!(
        "int p[2]; char c; pipe(p);
        if (!fork()) {{ {escape} fork(); fork(); note(); write(p[1], &c, 1); pause(); }}
        for (int i = 0; i < 4; i++) read(p[0], &c, 1);"
    );
    for (ending, limit, verdict) in [("pause();", "-t 0.2", "TLE"), (ANSWER, "", "AC")] {
        let sandbox = sandbox(&format!("{forks} {ending}"));
        check(&sandbox, limit).verdict(verdict);
        assert!(sandbox.read("pids").lines().count() >= 4);
        eventually(|| survivors(&sandbox).is_empty());
    }
}

#[test]
fn no_child_outlives_ctrl_c_or_our_own_death() {
    if !has("gcc") {
        return;
    }
    for (signal, status) in [("INT", Some(130)), ("KILL", None)] {
        let sandbox = sandbox("fork(); note(); pause();");
        sandbox.write("pids", "");
        sandbox.write("tmp/keep", "");
        let mut command = sandbox.command("check -p 19235 a.c -d one -t 1000 --unconfined");
        let mut child = command.env("TMPDIR", sandbox.path("tmp")).spawn().unwrap();
        eventually(|| survivors(&sandbox).len() == 2);
        send(&child, signal);
        assert_eq!(child.wait().unwrap().code(), status);
        eventually(|| survivors(&sandbox).is_empty());
        if signal == "INT" {
            assert_eq!(sandbox.path("tmp").read_dir().unwrap().count(), 1);
        }
    }
}

#[test]
fn a_launcher_that_dies_is_never_a_success() {
    for kill in ["kill -9 $PPID", "[ $n = 5 ] || kill -9 $PPID", "(sleep 0.01; kill -9 $PPID) &"] {
        let check = format!("check -p 19235 -d one -c 'read n; {kill}\necho 1 1'");
        let ran = Sandbox::with_one_test().run(&check);
        assert!(matches!(ran.status, Some(1 | 2)), "{ran:#?}");
    }
}

#[test]
#[ignore = "slow"]
fn waiting_for_a_busy_cpu_is_no_tle() {
    if !has("gcc") {
        return;
    }
    // Each uses a quarter of its limit, and shares a core with seven others.
    let sandbox = sandbox(&format!("while (clock() < CLOCKS_PER_SEC / 8); note(); {ANSWER}"));
    let jobs = 8 * thread::available_parallelism().unwrap().get();
    for test in 1..jobs {
        // One input is run first and alone, and is not run again if the others repeat it.
        sandbox.write(&format!("one/b{test}.in"), "1\n1 0 1\n");
    }
    check(&sandbox, &format!("-t 0.5 -j {jobs}")).verdict("AC");
    assert_eq!(sandbox.read("pids").lines().count(), jobs, "none needed a second try");
}
