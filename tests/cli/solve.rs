//! `solve`: what it prints, and where it reads from. The library's tests cover the formats.

use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::process::Stdio;

use serde_json::json;

use crate::support::{ENGINES, INPUT, PROBLEMS, Ran, Sandbox, assert_holds, json_lines};

#[test]
fn one_input_gets_the_judges_two_lines() {
    let sandbox = Sandbox::with_one_test();
    assert_eq!(sandbox.run("solve -p 19235 one/a.in").quiet(), "2\n10\n");
    assert_eq!(sandbox.pipe(INPUT, "solve -p 20061").quiet(), "1\n14\n");
    assert_eq!(sandbox.pipe(INPUT, "solve --problem 20061 --strict -").quiet(), "1\n14\n");
}

#[test]
fn the_problem_has_no_default_but_can_come_from_the_environment() {
    let sandbox = Sandbox::with_one_test();
    sandbox.run("solve one/a.in").refused(&["--problem"]);
    sandbox.run("solve -p 1 one/a.in").refused(&PROBLEMS);
    for (arguments, answer) in
        [("solve one/a.in", "1\n14\n"), ("solve -p19235 one/a.in", "2\n10\n")]
    {
        let output = sandbox.command(arguments).env("MONOMINO_PROBLEM", "20061").output();
        assert_eq!(Ran::from(output.unwrap()).quiet(), answer);
    }
}

#[test]
fn many_files_are_answered_in_order_around_the_bad_ones() {
    let sandbox = Sandbox::new();
    let (mut names, mut expected) = (Vec::new(), String::new());
    for pairs in 0..60 {
        sandbox.write(
            &format!("f{pairs}"),
            format!("{}\n{}", 2 * pairs, "2 0 0\n2 2 2\n".repeat(pairs)),
        );
        names.push(format!("f{pairs}"));
        let alone = sandbox.run(&format!("solve -p 19235 f{pairs}")).quiet();
        expected += &format!("f{pairs}\t{}\n", alone.trim().replace('\n', "\t"));
    }
    sandbox.write("bad", "2\n1 0 0\n1 4 0\n");
    sandbox.write("folder/file", "");
    names.splice(30..30, ["bad", "missing", "folder"].map(String::from));
    for jobs in [1, 2, 9] {
        let ran = sandbox.run(&format!("solve -p 19235 -j {jobs} {}", names.join(" ")));
        assert_eq!((ran.status, &ran.out), (Some(2), &expected));
        assert_holds(
            &ran.err,
            &["bad: line 3: `1 4 0`", "missing: ", "folder: this is a directory"],
        );
    }
}

#[test]
fn multi_numbers_the_cases_and_prints_none_from_a_refused_file() {
    let sandbox = Sandbox::new();
    sandbox.write("many", format!("first\n{INPUT}2\n10\n\nsecond\n1\n1 0 0\n"));
    assert_eq!(sandbox.run("solve -p 19235 --multi many").quiet(), "many#1\t2\t10\nmany#2\t0\t2\n");
    assert_eq!(
        json_lines(&sandbox.run("solve -p 19235 --multi --json many").quiet()),
        [
            json!({"name": "many#1", "blocks": 5, "score": 2, "tiles": 10}),
            json!({"name": "many#2", "blocks": 1, "score": 0, "tiles": 2}),
        ]
    );
    let ran = sandbox.run("solve -p 19235 many");
    assert_holds(&ran.err, &["many: line 1: ", "many: line 8: ", "--multi"]);
    assert_eq!((ran.status, &*ran.out), (Some(0), "2\n10\n"));

    // More answers than are held in memory.
    let many = INPUT.repeat(20_000);
    assert_eq!(sandbox.pipe(&*many, "solve -p 19235 --multi").quiet().lines().count(), 20_000);
    sandbox.pipe(many + "2\n1 0 0\n", "solve -p 19235 --multi").refused(&["line 120001: "]);
}

#[test]
fn json_reports_a_refused_file_on_standard_error() {
    let sandbox = Sandbox::with_one_test();
    sandbox.write("bad\u{200B}", "1\n4 0 0\n");
    let ran = sandbox.run("solve -p 19235 --json bad\u{200B} one/a.in");
    assert_eq!((ran.status, &ran.json()["score"]), (Some(2), &json!(2)));
    let (for_people, for_scripts) = ran.err.split_once('\n').unwrap();
    assert_holds(for_people, &[r"error: bad\u{200b}: line 2: "]);
    let refusal = &json_lines(for_scripts)[0];
    assert_eq!((&refusal["name"], &refusal["line"]), (&json!("bad\u{200B}"), &json!(2)));
}

#[test]
fn standard_input_is_read_once_whatever_the_jobs() {
    for jobs in [1, 4] {
        let ran = Sandbox::new().pipe(INPUT, &format!("solve -p 19235 -j {jobs} - -"));
        assert_eq!((ran.status, &*ran.out), (Some(2), "-\t2\t10\n"));
        assert_holds(&ran.err, &["can be read only once"]);
    }
}

#[test]
fn strict_refuses_what_the_judge_would_never_give() {
    let crlf = INPUT.replace('\n', "\r\n");
    Sandbox::new().pipe(crlf, "solve -p 19235 --strict").refused(&["line 1: ", "carriage return"]);
}

#[cfg(unix)]
#[test]
fn odd_file_names_stay_one_field() {
    let sandbox = Sandbox::new();
    sandbox.write("a\t\"b\"\n예", INPUT);
    let solve = "solve -p 19235 --multi 'a\t\"b\"\n예'";
    assert_eq!(sandbox.run(solve).quiet(), "a\\t\"b\"\\n예#1\t2\t10\n");
    assert_eq!(sandbox.run(&format!("{solve} --json")).json()["name"], "a\t\"b\"\n예#1");
    sandbox.write("\u{9B}\u{202E}", INPUT);
    let out = sandbox.run("solve -p 19235 --multi \u{9B}\u{202E}").quiet();
    assert_eq!(out, "\\u{9b}\\u{202e}#1\t2\t10\n");
}

#[test]
fn a_large_input_gets_one_answer_however_it_is_read() {
    let sandbox = Sandbox::new();
    let text = sandbox.run("gen -n 1500000 --style mixed").quiet();
    let utf16 =
        format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    sandbox.write("lf", &text);
    sandbox.write("crlf", text.replace('\n', "\r\n"));
    sandbox.write("utf16", utf16);
    sandbox.write("late", format!("1\n1 0 0\n{text}"));
    for problem in PROBLEMS {
        let solve = format!("solve -p {problem}");
        let expected = sandbox.run(&format!("{solve} --engine reference lf")).quiet();
        for rest in ["lf", "lf -j 1", "lf -j 4", "crlf", "utf16", "--engine bitboard lf"] {
            assert_eq!(sandbox.run(&format!("{solve} {rest}")).quiet(), expected, "{rest}");
        }
        assert_eq!(sandbox.pipe(&*text, &solve).quiet(), expected);
        for bits in ["0", "128", "256", "512"] {
            let output =
                sandbox.command(&format!("{solve} lf")).env("MONOMINO_SIMD", bits).output();
            assert_eq!(Ran::from(output.unwrap()).quiet(), expected, "{bits}");
        }

        // Standard input is read from where it stands.
        let mut late = File::open(sandbox.path("late")).unwrap();
        late.seek(SeekFrom::Start(8)).unwrap();
        let output = sandbox.command(&solve).stdin(late).output().unwrap();
        assert_eq!(Ran::from(output).quiet(), expected);
    }
}

/// The file is made to shrink while the command is stopped, with most of it still to do.
#[cfg(target_os = "linux")]
#[test]
fn a_mapped_file_that_shrinks_is_refused_and_the_next_is_still_answered() {
    use crate::support::signal;
    let sandbox = Sandbox::with_one_test();
    // Wide spaces are read a block at a time, which is slow enough to be caught at work.
    let text = format!("14000000\n{}", "1\u{3000}0\u{3000}0\n".repeat(14_000_000));
    for (len, jobs) in [(0, 1), (text.len() / 2, 2), (text.len() - 1, 2)] {
        sandbox.write("big", &text);
        let mut command = sandbox.command(&format!("solve -p 19235 -j {jobs} big one/a.in"));
        let child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let maps = || std::fs::read_to_string(format!("/proc/{}/maps", child.id())).unwrap();
        crate::support::eventually(|| maps().contains("/big"));
        signal(&child, "STOP");
        File::options().write(true).open(sandbox.path("big")).unwrap().set_len(len as u64).unwrap();
        signal(&child, "CONT");
        let ran = Ran::from(child.wait_with_output().unwrap());
        assert_eq!((ran.status, &*ran.out), (Some(2), "one/a.in\t2\t10\n"), "{ran:#?}");
        assert_holds(&ran.err, &["big: the file shrank"]);
    }
}

#[test]
fn a_width_that_no_vector_has_is_bad_usage() {
    let mut command = Sandbox::new().command("verify");
    command.current_dir(".").env("MONOMINO_SIMD", "64");
    Ran::from(command.output().unwrap()).refused(&["MONOMINO_SIMD must be"]);
}

#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
#[test]
fn threads_that_there_is_no_room_for_are_done_without() {
    let sandbox = Sandbox::new();
    let script = "monomino gen -n 12000000 --style tidy > big; ulimit -v 60000; \
        monomino solve -p 19235 -j 16 big";
    assert_eq!(Ran::from(sandbox.shell(script).output().unwrap()).quiet(), "12000000\n0\n");
}

#[test]
fn the_first_error_deep_in_a_large_input_has_its_line_on_every_engine() {
    let sandbox = Sandbox::new();
    let mut text = sandbox.run("gen -n 1500000").quiet().into_bytes();
    for line in [500_001, 650_000] {
        text["1500000\n".len() + (line - 2) * 6..][..5].copy_from_slice(b"2 1 3");
    }
    sandbox.write("big", &text);
    for engine in ENGINES {
        let solve = format!("solve -p 20061 --engine {engine}");
        sandbox.run(&format!("{solve} big")).refused(&["big: line 500001: `2 1 3`", "start at 0"]);
        sandbox.pipe(&*text, &solve).refused(&["standard input: line 500001: "]);
    }
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    let sandbox = Sandbox::new();
    sandbox.write("many", INPUT.repeat(50_000));
    sandbox.write("long", sandbox.run("gen -n 50000").quiet());
    for arguments in ["solve -p 19235 --multi many", "gen -n 1000000000000", "trace -p 19235 long"]
    {
        let mut command = sandbox.command(arguments);
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
        assert_eq!(Ran::from(child.wait_with_output().unwrap()).quiet(), "");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    let sandbox = Sandbox::with_one_test();
    for arguments in
        ["solve -p 19235 one/a.in", "gen -n 3", "trace -p 19235 one/a.in", "export -p 19235"]
    {
        let full = File::options().write(true).open("/dev/full").unwrap();
        let output = sandbox.command(arguments).stdout(full).output().unwrap();
        Ran::from(output).refused(&["cannot write to standard output"]);
    }
}
