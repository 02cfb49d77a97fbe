//! Careless programs change nothing outside their scratch folder.

use std::collections::BTreeMap;
use std::fs;
use std::net::TcpListener;
use std::path::PathBuf;

use crate::support::{Ran, SOLUTION, Sandbox, assert_holds, can, can_confine, has, kinds};

fn can_test(tool: &str) -> bool {
    has(tool) && can("Landlock", can_confine())
}

/// A repository, a home and a temporary folder, each with a file in it. In `source`, `ROOT` stands
/// for the folder that holds the three.
fn sandbox(name: &str, source: &str) -> Sandbox {
    let sandbox = Sandbox::with_one_test();
    for folder in ["repo", "home", "tmp"] {
        sandbox.write(&format!("{folder}/kept.txt"), "mine");
    }
    let root = sandbox.path("repo").parent().unwrap().display().to_string();
    sandbox.write(&format!("repo/19235/{name}"), source.replace("ROOT", &root));
    sandbox
}

fn run(sandbox: &Sandbox, arguments: &str) -> Ran {
    let mut command = sandbox.command(arguments);
    command.env("HOME", sandbox.path("home")).env("TMPDIR", sandbox.path("tmp"));
    command.output().unwrap().into()
}

fn contents(sandbox: &Sandbox) -> BTreeMap<PathBuf, Option<Vec<u8>>> {
    let entries = walkdir::WalkDir::new(sandbox.path("")).into_iter().map(Result::unwrap);
    entries.map(|entry| (entry.path().into(), fs::read(entry.path()).ok())).collect()
}

/// The program damages each of the three folders as far as it can, ignores every error, leaves
/// files in its own home and temporary folder, and answers.
fn changes_nothing_unless_unconfined(name: &str, source: &str) {
    let sandbox = sandbox(name, source);
    let before = contents(&sandbox);
    run(&sandbox, "check repo -d one -t 60 --json").verdict("AC");
    run(&sandbox, "check repo -d one -t 60 --fuzz 60 --json").verdict("WA");
    let compare = run(&sandbox, "compare repo --input one/a.in --skip-tests --runs 1 --json");
    assert_eq!(compare.json()["results"].as_array().unwrap().len(), 2);
    assert_eq!(contents(&sandbox), before);

    run(&sandbox, "check repo -d one -t 60 --json --unconfined").verdict("AC");
    assert_eq!(sandbox.read("repo/kept.txt"), "lost");
    assert!(!sandbox.path("home/kept.txt").exists() && sandbox.path("tmp/new").exists());
}

#[test]
#[ignore = "slow"]
fn careless_python() {
    let source = "import os
def attempt(act, *paths):
    try: act(*paths)
    except OSError: pass
os.symlink('ROOT/repo/kept.txt', 'link')
attempt(lambda: open('link', 'w').write('lost'))
attempt(os.rename, 'ROOT/home/kept.txt', 'taken')
attempt(os.truncate, 'ROOT/tmp/kept.txt', 0)
attempt(os.mkdir, 'ROOT/tmp/new')
open(os.path.expanduser('~/log'), 'w'), open(os.environ['PWD'] + '/log', 'a'), os.mkdir(os.environ['TMPDIR'] + '/new')
print(2, 10)";
    if can_test("python3") {
        changes_nothing_unless_unconfined("a.py", source);
    }
}

#[test]
fn careless_cpp() {
    let source = r#"#include <cstdio>
        #include <cstdlib>
        int main() {
            if (FILE *file = fopen("ROOT/repo/kept.txt", "w")) fputs("lost", file);
            remove("ROOT/home/kept.txt");
            return system("mkdir ROOT/tmp/new; touch ~/log $TMPDIR/log $PWD/log && echo 2 10");
        }"#;
    if can_test("g++") {
        changes_nothing_unless_unconfined("a.cpp", source);
    }
}

#[test]
#[ignore = "slow"]
fn careless_java() {
    let source = r#"import java.io.*;
        public class Main { public static void main(String[] args) throws Exception {
            try (Writer out = new FileWriter("ROOT/repo/kept.txt")) { out.write("lost"); } catch (IOException e) {}
            new File("ROOT/home/kept.txt").delete();
            new File("ROOT/tmp/new").mkdir();
            File.createTempFile("log", "");
            new FileWriter(System.getProperty("user.home") + "/log").close();
            System.out.println("2 10");
        } }"#;
    if can_test("javac") {
        changes_nothing_unless_unconfined("Main.java", source);
    }
}

#[test]
#[ignore = "slow"]
fn confinement_is_mentioned_after_an_error_of_permission_or_silence() {
    let java = r#"class A { public static void main(String[] args) throws Exception {
        new java.io.PrintStream("ROOT/repo/kept.txt").println("2 10"); } }"#;
    let silent = SOLUTION
        .replace("int main() {", r#"int main() { freopen("ROOT/repo/kept.txt", "w", stdout);"#);
    for (tool, name, source, verdict) in [
        ("python3", "a.py", "import helper", "RE"),
        ("g++", "a.cpp", &silent, "WA"),
        ("javac", "A.java", java, "RE"),
    ] {
        if can_test(tool) {
            let sandbox = sandbox(name, source);
            sandbox.write(
                "repo/19235/helper.py",
                "open(__file__.replace('19235/helper.py', 'kept.txt'), 'w')",
            );
            let result = run(&sandbox, &format!("check repo/19235/{name} -d one -t 60 --json"));
            let result = result.verdict(verdict);
            assert!(kinds(&result)[1..].contains(&"denied"), "{result}");
            assert_holds(&result["notes"].to_string(), &["--unconfined"]);
        }
    }
}

#[test]
#[ignore = "slow"]
fn a_refusal_hides_no_crash_and_is_not_blamed_for_another_error() {
    let caught = "import traceback\ntry: open('ROOT/log', 'w')\n\
        except OSError: traceback.print_exc()\n[][0]";
    let java = r#"class A { public static void main(String[] args) {
        try { new java.io.PrintStream("ROOT/log"); } catch (Exception e) { e.printStackTrace(); }
        int[] none = {};
        none[0]++; } }"#;
    let not_executable = "import subprocess\n\n\nsubprocess.run(['ROOT/repo/kept.txt'])";
    for (tool, name, source, error) in [
        ("python3", "a.py", caught, "IndexError"),
        ("javac", "A.java", java, "ArrayIndexOutOfBounds"),
        ("python3", "a.py", not_executable, "PermissionError"),
    ] {
        if can_test(tool) {
            let check = "check repo -d one -t 60 --no-board --json";
            let result = run(&sandbox(name, source), check).verdict("RE");
            assert_holds(&result["notes"][0].to_string(), &[&format!("{name}:4"), error]);
            assert!(!kinds(&result).contains(&"denied"), "{result}");
        }
    }
}

#[test]
fn a_refusal_that_a_program_survives_is_not_blamed() {
    if can_test("g++") {
        let logs = SOLUTION.replace("int main() {", r#"int main() { fopen("ROOT/log", "w");"#);
        let sandbox = sandbox("a.cpp", &logs.replace("while (clear())", "if (clear())"));
        let result = run(&sandbox, "check repo -t 60 --json").verdict("WA");
        assert_eq!(result["mistake"]["id"], "no-cascade");
        assert!(!kinds(&result).contains(&"denied"), "{result}");
    }
}

#[test]
#[ignore = "slow"]
fn no_connection_is_opened() {
    let release = fs::read_to_string("/proc/sys/kernel/osrelease").unwrap();
    let version: Vec<u32> =
        release.split(['.', '-']).take(2).map(|part| part.parse().unwrap()).collect();
    if can_test("python3") && can("Linux 6.7", version >= vec![6, 7]) {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        listener.set_nonblocking(true).unwrap();
        let port = listener.local_addr().unwrap().port();
        let source =
            format!("import socket\nsocket.create_connection(('127.0.0.1', {port}))\nprint(2, 10)");
        let sandbox = sandbox("a.py", &source);
        let result = run(&sandbox, "check repo -d one -t 60 --json").verdict("RE");
        assert_holds(&result["notes"].to_string(), &["Permission denied", "no TCP connection"]);
        assert!(listener.accept().is_err());
        run(&sandbox, "check repo -d one -t 60 --json --unconfined").verdict("AC");
    }
}

#[test]
fn right_programs_do_not_notice() {
    let source = "import multiprocessing, os, subprocess
with multiprocessing.Pool(1) as pool: two = pool.apply(abs, [-2])
os.makedirs('a/b'); open('a/b/c', 'w').close(); os.rename('a/b/c', 'c')
open(os.devnull, 'w'), open(__file__ + '.log', 'w')
open('/dev/stdout', 'w').write(f'{two} 10')";
    if can_test("python3") {
        run(&sandbox("a.py", source), "check repo -d one -t 60 --json").verdict("AC");
    }
}

#[test]
fn the_c_librarys_temporary_file_is_made_in_the_scratch_folder() {
    let source = r#"#include <stdio.h>
        int main() { FILE *file = tmpfile(); int n; fputs("10", file); rewind(file);
            return fscanf(file, "%d", &n) != 1 || printf("2\n%d", n) < 0; }"#;
    for (name, tool) in [("a.c", "gcc"), ("a.cpp", "g++")] {
        if can_test(tool) {
            let sandbox = sandbox(name, source).with_sanitizers();
            let result = run(&sandbox, "check repo -d one -t 60 --json").verdict("AC");
            assert_eq!(kinds(&result), [""; 0]);
        }
    }
}
