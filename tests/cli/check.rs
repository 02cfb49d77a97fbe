//! `check` on programs that run well and answer wrongly. The library's tests cover every
//! known mistake.

use monomino::{Problem, solve};
use serde_json::{Value, json};

use crate::support::{INPUT, SOLUTION, Sandbox, assert_holds, has};

const RIGHT: &str = "-c 'monomino solve -p 19235'";
const WRONG: &str = "-c 'monomino solve -p 20061'";

fn notes(result: &Value) -> String {
    result["notes"].to_string()
}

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
            format!("check -p 19235 {WRONG} --seed 3 --shrink-time 600 -j {jobs} --json");
        Sandbox::new().run(&arguments).verdict("WA")
    };
    let result = check(1);
    assert_eq!(result["mistake"], json!({"id": "other-problem", "lane": "both"}));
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
    for (key, extension) in [("input", "in"), ("expected", "out"), ("actual", "actual")] {
        assert_eq!(counterexample[key], sandbox.read(&format!("kept/failure-2.{extension}")));
    }
    assert_eq!(sandbox.read("kept/failure-1.out"), "my own");
    sandbox.run(&format!("check -p 19235 {WRONG} -d kept --json")).verdict("WA");
    assert_eq!(
        sandbox.run(&format!("check -p 19235 {RIGHT} -d kept")).quiet(),
        "AC: passed 1 test\n"
    );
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
    for (arguments, phrase) in [
        ("", "required"),
        ("missing.cpp", "missing.cpp: "),
        ("notes.txt", "neither an executable nor a source file"),
        ("-c no-such-program", "there is no program `no-such-program`"),
        ("-c monomino -t 0", "above 0"),
        ("-c monomino -d missing", "missing: "),
        ("-c monomino -d .", "no tests here"),
        ("-c monomino -d bad", "a.in: line 2: "),
    ] {
        sandbox.run(&format!("check -p 19235 {arguments}")).refused(&[phrase]);
    }
}

#[test]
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
    assert_holds(&notes(&result), &["debug print"]);
    assert_eq!(result["mistake"], Value::Null);

    let ran = opening(r#"freopen("input.txt", "r", stdin);"#);
    assert_eq!(ran.status, Some(1));
    assert_holds(&notes(&ran.json()), &["seems to read from a file"]);

    opening(r#"for (int i = 0; i < 200000; i++) fputs("noise on standard error\n", stderr);"#)
        .verdict("AC");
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
    assert_holds(&notes(&result), &["changes from run to run"]);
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
