//! Signals, and the limits that a shell can set.

use std::fs::{self, File};
use std::io::Write;
use std::os::unix::process::ExitStatusExt;
use std::process::Stdio;

use crate::support::{INPUT, Ran, Sandbox, assert_holds, eventually, signal};

#[test]
fn a_signal_ends_a_wait_for_input() {
    for arguments in ["compare -p 19235 --input own/a.in", "check -p 19235 -d own -c true"] {
        for (name, number) in [("INT", 2), ("TERM", 15)] {
            let sandbox = Sandbox::new();
            Ran::from(sandbox.shell("mkdir own; mkfifo own/a.in").output().unwrap()).quiet();
            let mut child = sandbox.command(arguments).spawn().unwrap();
            // This returns once the other end is open.
            let mut pipe = File::options().write(true).open(sandbox.path("own/a.in")).unwrap();
            pipe.write_all(b"5\n").unwrap();
            signal(&child, name);
            eventually(|| child.try_wait().unwrap().is_some());
            assert_eq!(child.wait().unwrap().signal(), Some(number), "{arguments}");
        }
    }
}

#[test]
fn nohup_protects_check_and_ctrl_c_reports_what_fuzzing_covered() {
    let sandbox = Sandbox::with_one_test();
    sandbox.write("log", "");
    let script = "trap '' HUP; exec monomino check -p 19235 -d one -t 60 --fuzz 9999 \
        -c 'printf . >> log; monomino solve -p 19235'";
    let child = sandbox.shell(script).stdout(Stdio::piped()).spawn().unwrap();
    let runs = || sandbox.read("log").len();
    eventually(|| runs() > 2);
    signal(&child, "HUP");
    let before = runs();
    eventually(|| runs() > before + 50);
    signal(&child, "INT");
    let ran = Ran::from(child.wait_with_output().unwrap());
    assert_eq!(ran.status, Some(130));
    assert_holds(
        &ran.out,
        &["AC: passed 1 test", "Fuzzed until interrupted: ", "% of transitions"],
    );
}

#[test]
fn many_jobs_with_few_open_files_only_slow_down() {
    let script = "ulimit -n 256; monomino check -p 20061 -t 60 -j 200 -c 'monomino solve -p 20061'";
    assert_eq!(
        Ran::from(Sandbox::new().shell(script).output().unwrap()).quiet(),
        "AC: passed 300 tests\n"
    );
}

#[test]
fn a_failed_write_leaves_no_half_file() {
    let sandbox = Sandbox::with_one_test();
    let limited = |command: &str| {
        Ran::from(sandbox.shell(&format!("ulimit -f 8; {command}")).output().unwrap())
    };
    limited("monomino suite -p 20061 tests").refused(&["-tour.in: "]);
    assert_eq!(fs::read_dir(sandbox.path("tests")).unwrap().count(), 0);

    sandbox.run("trace -p 19235 one/a.in --from 5 --svg one/a.svg").quiet();
    let old = sandbox.read("one/a.svg");
    limited("monomino trace -p 19235 one/a.in --svg one/a.svg").refused(&["a.svg: "]);
    assert_eq!([sandbox.read("one/a.svg"), sandbox.read("one/a.in")], [&old, INPUT]);
    assert_eq!(fs::read_dir(sandbox.path("one")).unwrap().count(), 2);
}
