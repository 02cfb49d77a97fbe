//! A broken toolchain or setting is never blamed on the solution.

use std::fs;

use crate::support::{Ran, SOLUTION, Sandbox, can, has};

const JAVA: &str =
    r#"class A { public static void main(String[] a) { System.out.println("2 10"); } }"#;

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::with_one_test();
    sandbox.write("a.cpp", SOLUTION);
    sandbox.write("broken.cpp", "int main(");
    sandbox.write("A.java", JAVA);
    sandbox.write("a.py", "print(2, 10)");
    sandbox
}

fn check(name: &str) -> String {
    format!("check -p 19235 {name} -d one -t 60 --json")
}

#[test]
fn the_compiler_behind_a_wrapper_that_needs_the_users_setting_is_found() {
    if !has("g++") {
        return;
    }
    let real = which::which("g++").unwrap();
    let folder = real.parent().unwrap().display();
    // As ccache does, the first makes a folder of its own. The others read a file in the home folder.
    for wrapper in [
        format!(r#"touch "$0.cache" || exit 1; exec {real:?} "$@""#),
        format!(r#"[ -e "$HOME/version" ] || exit 126; exec {real:?} "$@""#),
        format!(r#"[ -e "$HOME/version" ] || exit 1; PATH={folder}:$PATH exec g++ "$@""#),
    ] {
        let sandbox = sandbox();
        sandbox.write("version", "12");
        let home = sandbox.path("");
        let sandbox = sandbox.with_env("HOME", home);
        for (name, verdict) in [("a.cpp", "AC"), ("broken.cpp", "CE")] {
            sandbox.run_with_tools(&check(name), &[("g++", &wrapper)], false).verdict(verdict);
        }
    }
}

#[test]
fn a_compiler_that_refuses_everything_is_an_error_in_its_own_words() {
    let refuses = r#"[ "$1" = --version ] && exit; echo 'cc1plus: out of memory' >&2; exit 1"#;
    let ran = sandbox().run_with_tools(&check("a.cpp"), &[("g++", refuses)], true);
    ran.refused(&["even a trivial C++ program", "cc1plus: out of memory", "ulimit"]);
}

#[test]
fn a_runtime_that_runs_nothing_is_an_error_and_a_crash_is_still_the_solutions() {
    if has("python3") {
        let sandbox = sandbox();
        sandbox.write("crash.py", "1 / 0");
        sandbox.run(&check("crash.py")).verdict("RE");
        // It passes the probe, where it names no other executable, and the check of syntax.
        let broken =
            r#"[ "$1" = -B ] || exit 0; echo 'Fatal Python error: no encodings' >&2; exit 1"#;
        let ran = sandbox.run_with_tools(&check("a.py"), &[("python3", broken)], true);
        ran.refused(&["even a trivial Python program", "no encodings"]);
    }
}

#[test]
fn a_jvm_without_room_for_its_memory_is_an_error() {
    if has("javac") && can("`ulimit -v`", cfg!(target_os = "linux")) {
        let script = format!("ulimit -v 1000000; monomino {}", check("A.java"));
        Ran::from(sandbox().shell(&script).output().unwrap()).refused(&["even a trivial Java"]);
    }
}

#[test]
fn a_temporary_folder_that_is_full_or_runs_nothing_is_named() {
    let sandbox = sandbox();
    fs::create_dir(sandbox.path("tmp")).unwrap();
    let mounted = |options: &str, command: &str| {
        let script = format!("mount -t tmpfs -o {options} none tmp && TMPDIR=tmp {command}");
        Ran::from(sandbox.shell(&format!("unshare -rm sh -c '{script}'")).output().unwrap())
    };
    let can_mount = mounted("size=1m", "true").status == Some(0);
    if can("mounts of its own", can_mount) && has("g++") && has("javac") {
        mounted("noexec", &format!("monomino {}", check("a.cpp"))).refused(&["noexec", "TMPDIR"]);
        for name in ["A.java", "a.cpp"] {
            mounted("size=16k", &format!("monomino {}", check(name))).refused(&["TMPDIR", "space"]);
        }
    }
}

#[test]
fn java_gets_its_verdict_if_our_own_classes_cannot_be_built() {
    if has("javac") {
        let real = which::which("javac").unwrap();
        let picky = format!(
            r#"for word; do case $word in -J-version) exit;; *Warm.java) echo "$word" >&2; exit 1;; esac; done
            exec {real:?} "$@""#
        );
        let sandbox = sandbox();
        (0..5).for_each(|at| sandbox.write(&format!("one/{at}.in"), sandbox.read("one/a.in")));
        sandbox.run_with_tools(&check("A.java"), &[("javac", &picky)], false).verdict("AC");
    }
}

#[test]
#[ignore = "slow"]
fn a_class_of_the_newest_jdk_gets_its_verdict() {
    let Some(bin) = crate::support::newer_tools("MONOMINO_NEW_JDK") else { return };
    let source = r#"public class A {
        sealed interface Shape permits Kind {}
        enum Kind implements Shape { SINGLE, FLAT }
        static int size(Shape shape) {
            return switch (shape) { case Kind.SINGLE -> 2; case Kind.FLAT -> 10; };
        }
        public static void main(String[] a) { System.out.println(size(Kind.SINGLE) + " " + size(Kind.FLAT)); }
    }"#;
    let sandbox = sandbox();
    sandbox.write("A.java", source);
    sandbox.run_with_path(&check("A.java"), &bin).verdict("AC");
    if let Some(program) = crate::support::faulty_program("19235-enum-case.java", "javac") {
        sandbox.run_with_path(&format!("check -t 60 --json {program}"), &bin).verdict("AC");
    }
}
