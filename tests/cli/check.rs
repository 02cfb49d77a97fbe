//! `check` on programs that run well and answer wrongly. The unit tests cover every known mistake.

use monomino::{Problem, solve};
use serde_json::{Value, json};

use crate::support::{INPUT, SOLUTION, Sandbox, assert_holds, finding_lines, has, kinds};

const RIGHT: &str = "-c 'monomino solve -p 19235'";
const WRONG: &str = "-c 'monomino solve -p 20061'";
const PASSED: &str =
    "AC: passed 1 test\nOnly your own tests were run. Leave out -d to run the planned ones.\n";

#[test]
fn a_right_program_has_no_counterexample() {
    let result = Sandbox::new().run(&format!("check -p 19235 {RIGHT} --json")).verdict("AC");
    let fields = ["tests", "counterexample", "mistake"].map(|key| result.get(key).cloned());
    assert_eq!(fields, [json!(300), Value::Null, Value::Null].map(Some));
}

#[test]
fn a_mistake_is_shrunk_and_named_alike_on_any_number_of_jobs() {
    let check = |jobs: u32| {
        let arguments =
            format!("check -p 19235 {WRONG} -t 30 --seed 3 --shrink-time 600 -j {jobs} --json");
        let mut result = Sandbox::new().run(&arguments).verdict("WA");
        for measured in ["slowest_seconds", "peak_bytes"] {
            assert!(result[measured].take().is_number());
        }
        result
    };
    let result = check(1);
    assert_eq!(result["mistake"], json!({"id": "other-problem", "lane": "both"}));
    assert_eq!([&result["explanation"]["lane"], &result["explanation"]["phase"]], ["both", "fall"]);
    let text = |key: &str| result["counterexample"][key].as_str().unwrap();
    let answer = |problem| format!("{}\n", solve(problem, text("input").as_bytes()).unwrap());
    assert_eq!([text("expected"), text("actual")], Problem::ALL.map(answer));
    assert!(text("input").lines().count() <= 1 + 12);
    assert_eq!(check(5), result);
}

#[test]
fn saved_files_replace_nothing_and_can_be_judged_again() {
    let sandbox = Sandbox::with_one_test();
    sandbox.write("kept/failure-1.out", "my own");
    let ran = sandbox.run(&format!("check -p 19235 {WRONG} -d one --save kept --json"));
    let counterexample = &ran.verdict("WA")["counterexample"];
    for (key, name) in [
        ("input", "failure-2.in"),
        ("expected", "failure-2.out"),
        ("actual", "actual/failure-2.txt"),
    ] {
        assert_eq!(counterexample[key], sandbox.read(&format!("kept/{name}")));
    }
    assert_eq!(sandbox.read("kept/failure-1.out"), "my own");
    sandbox.run(&format!("check -p 19235 {WRONG} -d kept --json")).verdict("WA");
    assert_eq!(sandbox.run(&format!("check -p 19235 {RIGHT} -d kept")).quiet(), PASSED);
}

#[test]
fn a_folder_from_the_first_release_or_from_a_mac_still_opens() {
    let sandbox = Sandbox::new();
    for (extension, text) in [("in", INPUT), ("out", "2\n10\n"), ("actual", "1\n14\n")] {
        sandbox.write(&format!("kept/failure-1.{extension}"), text);
        sandbox.write(&format!("kept/._failure-1.{extension}"), b"\0\x05\x16\x07Mac OS X");
    }
    let out = sandbox.run(&format!("check -p 19235 {RIGHT} -d kept")).quiet();
    assert_eq!(out, PASSED);
}

#[test]
fn a_report_has_the_input_once_and_first_and_the_diagnosis_last() {
    let sandbox = Sandbox::with_one_test();
    let out = sandbox.run(&format!("check -p 19235 {WRONG} -d one -t 30")).out;
    assert!(out.starts_with("WA: ") && out.lines().count() <= 32, "{out}");
    assert!(out.lines().all(|line| line.len() <= 80), "{out}");
    let phrases =
        ["Input", "Expected ", "an executable and a command", "it lands", "other-problem"];
    assert_holds(&out, &phrases);
    assert!(phrases.map(|phrase| out.find(phrase)).is_sorted(), "{out}");
    assert_eq!(out.matches("Input").count(), 1);
}

#[test]
#[ignore = "slow"]
fn fuzzing_reports_its_runs_and_its_seed_finds_a_failure_again() {
    let sandbox = Sandbox::new();
    sandbox.write("one/a.in", "1\n1 0 0\n");
    let ran = sandbox.run(&format!("check -p 19235 {RIGHT} -d one -t 30 --fuzz 0.2"));
    assert_holds(&ran.quiet(), &["AC: passed 1 test\nFuzzed: ", " a second, ", "% of transitions"]);
    let [one, again] = [1, 3].map(|jobs| {
        let check =
            format!("check -p 19235 {WRONG} -d one -t 30 --fuzz 9999 --seed 5 -j {jobs} --json");
        let result = sandbox.run(&check).verdict("WA");
        ["/fuzz/runs", "/counterexample/input", "/explanation/phase"]
            .map(|at| result.pointer(at).cloned())
    });
    assert_eq!((&one, &one[2]), (&again, &Some(json!("fall"))));
}

#[test]
fn fuzzing_takes_a_new_seed_each_time_and_prints_it() {
    let sandbox = Sandbox::with_one_test();
    let fuzz = format!("check -p 19235 {RIGHT} -d one -t 30 --fuzz 0.01");
    let seed = || sandbox.run(&format!("{fuzz} --json")).verdict("AC")["fuzz"]["seed"].clone();
    assert_ne!(seed(), seed());
    assert_holds(&sandbox.run(&format!("{fuzz} --seed 77")).quiet(), &["(--seed 77)"]);
}

#[cfg(unix)]
#[test]
fn an_answer_on_one_line_is_accepted_with_a_warning() {
    let check = |output: &str| {
        let check = format!(r#"check -p 19235 -d one --json -c 'printf "{output}"'"#);
        Sandbox::with_one_test().run(&check).verdict("AC")["warnings"].to_string()
    };
    assert_holds(&check(r"2 10\n"), &["asks for two lines"]);
    assert_eq!(check(r"2\r\n10"), "[]");
}

#[cfg(unix)]
#[test]
#[ignore = "slow"]
fn a_command_that_writes_a_file_is_not_accused() {
    let sandbox = Sandbox::new();
    for blocks in 1..=8 {
        sandbox
            .write(&format!("own/{blocks}.in"), format!("{blocks}\n{}", "1 0 0\n".repeat(blocks)));
    }
    let command = "-c 'cat > copy; sleep 0.2; monomino solve -p 19235 copy'";
    sandbox.run(&format!("check -p 19235 -d own -t 30 -j 4 --json {command}")).verdict("AC");
}

#[test]
fn a_wrong_stored_answer_is_reported_and_a_missing_one_is_no_pass() {
    let sandbox = Sandbox::with_one_test();
    sandbox.run(&format!("check -p 19235 {WRONG} -d one --json")).verdict("WA");
    for (name, answer) in [("b.out", "2\r\n10"), ("c.ans", "1\n14\n")] {
        sandbox.write(&format!("one/{}.in", &name[..1]), INPUT);
        sandbox.write(&format!("one/{name}"), answer);
    }
    let ran = sandbox.run(&format!("check -p 19235 {RIGHT} -d one --json"));
    assert_eq!(ran.verdict("AC")["tests"], 3);
    assert_holds(&ran.err, &["c.ans: the stored answer `1 14` is wrong", "`2 10`"]);
    assert_eq!(ran.err.lines().count(), 1);
}

#[test]
fn bad_usage_is_no_verdict() {
    let sandbox = Sandbox::with_one_test();
    sandbox.write("bad/a.in", "1\n0 0 0\n");
    sandbox.write("notes.txt", "");
    sandbox.write("none.txt", "0\n");
    for (arguments, phrase) in [
        ("", "required"),
        ("missing.cpp", "missing.cpp: "),
        ("notes.txt", "neither an executable nor a source file"),
        ("-c no-such-program", "there is no program `no-such-program`"),
        ("-c monomino -t 0", "above 0"),
        ("-c monomino -d missing", "missing: "),
        ("-c monomino -d .", "no tests here"),
        ("-c monomino -d none.txt", "at least one block"),
        ("-c monomino -d bad", "a.in: line 2: "),
    ] {
        sandbox.run(&format!("check -p 19235 {arguments}")).refused(&[phrase]);
    }
}

#[test]
#[ignore = "slow"]
fn faults_of_reading_and_printing_are_pointed_out() {
    if !has("g++") {
        return;
    }
    let sandbox = Sandbox::with_one_test();
    sandbox.write("input.txt", INPUT);
    let opening = |code: &str| {
        let changed = SOLUTION.replace("int main() {", &format!("int main() {{ {code}"));
        sandbox.write("mine.cpp", format!("#include <cstdio>\n{changed}"));
        sandbox.run("check -p 19235 mine.cpp -d one --json")
    };
    let result = opening(r#"puts("here");"#).verdict("WA");
    assert_eq!(kinds(&result), ["debug-print"]);
    assert_eq!(result["mistake"], Value::Null);

    let ran = opening(r#"freopen("input.txt", "r", stdin);"#);
    assert_eq!(ran.status, Some(1));
    assert_eq!(kinds(&ran.json())[0], "reads-file");

    let guarded =
        "\n#ifndef ONLINE_JUDGE\nfreopen(\"input.txt\", \"r\", stdin);\n#endif\nreturn 0;";
    assert_eq!(kinds(&opening(guarded).verdict("WA")), ["silent"]);
    let cases =
        r#"int cases; if (scanf("%d", &cases) != 1 || cases != 1) return 0; printf("\x23""1 ");"#;
    assert_eq!(kinds(&opening(cases).verdict("WA")), ["count-of-cases"]);

    opening(r#"for (int i = 0; i < 200000; i++) fputs("noise on standard error\n", stderr);"#)
        .verdict("AC");
}

#[test]
#[ignore = "slow"]
fn all_of_standard_error_is_saved_and_a_traceback_gives_the_users_innermost_line() {
    if has("python3") {
        let sandbox = Sandbox::with_one_test();
        let chatty = "import json, sys\nfor n in range(20000): print('debug', n, file=sys.stderr)\n\
            def inner(): json.loads('x')\ndef outer(): inner()\nouter()";
        sandbox.write("a.py", chatty);
        let check = "check -p 19235 a.py -d one -t 30 --no-board --save kept --json";
        let result = sandbox.run(check).verdict("RE");
        assert_eq!((kinds(&result)[0], finding_lines(&result).contains(&3)), ("crash", true));
        assert_holds(&result["notes"][0].to_string(), &["a.py:3", "JSONDecodeError"]);
        let saved = sandbox.read("kept/actual/failure-1.stderr.txt");
        assert_eq!(saved.lines().filter(|line| line.starts_with("debug ")).count(), 20_000);
    }
}

#[test]
#[ignore = "slow"]
fn a_missing_module_is_no_missing_file_and_a_byte_order_mark_is_shown() {
    if !has("python3") {
        return;
    }
    let sandbox = Sandbox::new();
    sandbox.write("one/a.in", "1\n1 0 0\n");
    let check = |source: &str, options: &str| {
        sandbox.write("a.py", source);
        sandbox.run(&format!("check -p 19235 a.py -d one -t 30 {options}"))
    };
    let marked = r"import sys; sys.stdout.buffer.write(b'\xef\xbb\xbf0 2')";
    for (source, kind) in [
        ("import no_such_module", "crash"),
        ("open('/no/such/folder/input.txt')", "missing-file"),
        (marked, "invisible"),
    ] {
        assert_eq!(kinds(&check(source, "--json").json())[0], kind);
    }
    assert_holds(&check(marked, "").out, &[r"\u{feff}0 2"]);
}

#[cfg(unix)]
#[test]
fn answers_are_compared_by_tokens() {
    let sandbox = Sandbox::with_one_test();
    for (output, verdict) in [(r" 2 \r\n\n10", "AC"), ("2 10 0", "WA"), ("210", "WA"), ("", "WA")] {
        let check = format!(r#"check -p 19235 -d one --json -c 'printf "{output}"'"#);
        sandbox.run(&check).verdict(verdict);
    }
}

#[cfg(unix)]
#[test]
fn an_answer_that_changes_is_noticed_and_gets_no_name() {
    let ran = Sandbox::with_one_test().run("check -p 19235 -d one --json -c 'echo 0 $$'");
    let result = ran.verdict("WA");
    assert_eq!(kinds(&result), ["unstable"]);
    assert_eq!(result["mistake"], Value::Null);
}

#[cfg(unix)]
#[test]
fn a_programs_escape_codes_do_not_reach_the_terminal() {
    let sandbox = Sandbox::with_one_test();
    let mut command = sandbox.command(r#"check -p 19235 -d one -c 'printf "\033]0;title\a"'"#);
    let ran = crate::support::Ran::from(command.env("CLICOLOR_FORCE", "1").output().unwrap());
    assert_holds(&ran.out, &[r"\u{1b}]0;title\u{7}"]);
}

#[test]
#[ignore = "slow"]
fn ids_that_repeat_are_explained_by_their_own_period() {
    // With the short period the failing input is short, so a board would be found and shown instead.
    for (period, options) in [(7, "--no-board"), (99, "")].into_iter().filter(|_| has("g++")) {
        let sandbox = Sandbox::new();
        let mutation = format!("blue.play(block % {period} + 1,");
        sandbox.write("a.cpp", SOLUTION.replace("blue.play(block,", &mutation));
        let result =
            sandbox.run(&format!("check -p 19235 a.cpp -t 30 --json {options}")).verdict("WA");
        let cause = format!("were placed {period} blocks apart");
        assert_eq!(
            [&result["explanation"]["lane"], &result["explanation"]["phase"]],
            ["blue", "ids"]
        );
        assert_holds(result["explanation"]["text"].as_str().unwrap(), &[&cause]);
    }
}
