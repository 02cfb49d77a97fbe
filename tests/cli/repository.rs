//! `check` on a repository of many people's solutions, of many problems.

use crate::support::{INPUT, SOLUTION, Sandbox, assert_holds, consent, has, json_lines};

const PYTHON: &str = include_str!("../../docs/examples/mine.py");

/// Four solutions, and two scripts that note each of their runs. The one test is [`INPUT`].
fn repository() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("pasted.txt", format!("예제 입력 1\n{INPUT}"));
    let script = format!("open({:?}, 'a').write('x')\nprint('done')", sandbox.path("runs"));
    for (name, source) in [
        ("codetree/240101/2차원 테트리스/tetris-2d.py", "print(1, 14)"),
        ("kim/BOJ_19235.cpp", &SOLUTION.replace("row[2] = row[3] = 0;", "row[2] = 0;")),
        ("kim/BOJ_1000.py", &script),
        ("lee/모노미노도미노.py", PYTHON),
        ("update_readme.py", &script),
        (
            "백준/Gold/20061.\u{2005}모노미노도미노\u{2005}2/모노미노도미노\u{2005}2.py",
            "print(1, 14)",
        ),
    ] {
        sandbox.write(&format!("repo/{name}"), source);
    }
    sandbox.write("runs", "");
    sandbox
}

fn has_tools() -> bool {
    has("python3") && has("g++")
}

#[test]
fn each_file_is_judged_on_the_problem_that_it_names_and_no_other_is_run() {
    if !has_tools() {
        return;
    }
    let sandbox = repository();
    let ran = sandbox.run("check repo -d pasted.txt -t 60 --json --unconfined");
    let rows = json_lines(&ran.out);
    let found: Vec<String> =
        rows.iter().map(|row| format!("{} {}", row["problem"], row["verdict"])).collect();
    assert_eq!(found, ["20061 \"AC\"", "19235 \"WA\"", "19235 \"WA\"", "20061 \"AC\""]);
    assert_holds(&ran.err, &["skipped 2 files whose path names neither problem"]);
    assert_eq!((ran.err.matches("yellow and red").count(), &*sandbox.read("runs")), (1, ""));

    sandbox.run("check repo/update_readme.py").refused(&["give -p"]);
    sandbox.run("check repo/missing_19235.py").refused(&["missing_19235.py: "]);
    sandbox.run("check -c monomino").refused(&["give -p"]);
    sandbox.run("compare repo --unconfined").refused(&["both problems"]);
}

#[test]
#[ignore = "slow"]
fn the_table_fits_and_lines_up_in_both_languages_and_says_whose_each_saved_file_is() {
    if !has_tools() {
        return;
    }
    let sandbox = repository();
    for (language, phrases) in [
        (
            "en",
            ["line 35: `clear`", "no-cascade: ", "4 programs: 2 AC, 2 WA", "Only your own tests"],
        ),
        ("ko", ["`clear`에서", "no-cascade: ", "프로그램 4개: AC 2개, WA 2개", "지정한 테스트만"]),
    ] {
        let out = sandbox
            .run(&format!(
                "check repo -d pasted.txt -t 60 --save kept --lang {language} --unconfined"
            ))
            .out;
        assert_holds(&out, &phrases);
        let width = textwrap::core::display_width;
        assert!(out.lines().all(|line| width(line) <= 120), "{out}");
        let verdict_at =
            |line: &str| width(&line[..line.find("  AC ").or(line.find("  WA ")).unwrap()]);
        let places: Vec<usize> = out.lines().skip(1).take(4).map(verdict_at).collect();
        assert_eq!(places, [places[0]; 4], "{out}");
    }
    assert_holds(
        &sandbox.read("kept/actual/failure-1.program.txt"),
        &["BOJ_19235.cpp\nWA in 19235\n"],
    );
    assert_holds(&sandbox.read("kept/actual/failure-2.program.txt"), &["모노미노도미노.py"]);
}

#[test]
fn compare_takes_a_folder() {
    if has("g++") {
        let sandbox = Sandbox::new();
        sandbox.write("19235/a.cpp", SOLUTION);
        let output = sandbox
            .run(&format!("compare 19235 --runs 1 --skip-tests --json {}", consent()))
            .json();
        assert_eq!(
            (&output["problem"], output["results"].as_array().unwrap().len()),
            (&19235.into(), 2)
        );
    }
}

/// The last line of the recipe in the manual, as it stands there.
#[cfg(unix)]
#[test]
#[ignore = "slow"]
fn the_recipe_for_ci_fails_the_job_and_leaves_a_page() {
    if has("python3") {
        let page = include_str!("../../docs/repositories.md");
        let recipe = page
            .lines()
            .find_map(|line| line.trim().strip_prefix("- run: monomino check"))
            .unwrap();
        let sandbox = Sandbox::new();
        sandbox.write("lee/19235_<b>.py", PYTHON);
        let mut job = sandbox.shell(&format!("monomino check {}{recipe}", consent()));
        assert_eq!(job.env("GITHUB_STEP_SUMMARY", "summary.md").status().unwrap().code(), Some(1));
        let phrases = [
            r"| lee/19235\_&lt;b&gt;.py | WA |",
            "1 program: 1 WA",
            "```text\n5\n",
            "- Expected: 3 6",
        ];
        assert_holds(&sandbox.read("summary.md"), &phrases);
    }
}

#[test]
fn a_pasted_file_may_hold_several_cases() {
    let sandbox = Sandbox::new();
    sandbox.write("cases", format!("{INPUT}2\n10\n\n반례\n1\n1 0 0\n"));
    let ran = sandbox.run("check -p 19235 -c 'monomino solve -p 19235' -d cases --json");
    assert_eq!(ran.verdict("AC")["tests"], 2);
}

#[test]
fn the_language_is_chosen_by_flag_or_variable_and_json_keeps_its_own() {
    let sandbox = Sandbox::with_one_test();
    let run = |arguments: &str, variable: (&str, &str)| {
        crate::support::Ran::from(
            sandbox.command(arguments).env(variable.0, variable.1).output().unwrap(),
        )
    };
    let (korean, trace) = (("MONOMINO_LANG", "ko"), "trace -p 19235 one/a.in");
    assert_holds(&run(trace, korean).out, &["연한 칸", "5번째 블록(2 3 0): 줄 지우기"]);
    assert_holds(&run(&format!("{trace} --lang en"), korean).out, &["light zone"]);
    // This is no terminal.
    assert_holds(&run(trace, ("LC_ALL", "ko_KR.UTF-8")).out, &["light zone"]);
    // This failure needs no experiments, whose counts a stall of the machine can change.
    sandbox.write("other", format!("40\n{}", "2 0 0\n2 0 2\n".repeat(20)));
    let check = "check -p 19235 -c 'monomino solve -p 19235 other' -d one -t 60";
    assert_holds(&run(check, korean).out, &["WA: 틀렸습니다", "내 출력: 20 "]);
    let check = &format!("{check} --json");
    assert_eq!(run(check, korean).json()["notes"], sandbox.run(check).json()["notes"]);
    sandbox.write("short", "3\n1 0 0\n");
    run("trace -p 19235 short", korean)
        .refused(&["오류: short: 1번째 줄: 블록이 3개라고 했는데 1개만"]);
}
