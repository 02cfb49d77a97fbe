//! `compare`.

use serde_json::{Value, json};

use crate::support::{INPUT, SOLUTION, Sandbox, assert_holds, can, has};

fn results(output: &Value) -> &[Value] {
    output["results"].as_array().unwrap()
}

#[test]
#[ignore = "slow"]
fn failed_programs_come_last_with_a_verdict_and_no_rank() {
    if !has("g++") {
        return;
    }
    let sandbox = Sandbox::new();
    sandbox.write("right.cpp", SOLUTION);
    sandbox.write("broken.cpp", "int main(");
    let (wrong, crash) = ("monomino solve -p 20061", "monomino solve");
    let ran = sandbox.run(&format!(
        "compare -p 19235 broken.cpp right.cpp -c '{wrong}' -c '{crash}' --runs 3 --json"
    ));
    let output = ran.json();
    assert_eq!((ran.status, &output["blocks"]), (Some(1), &json!(10_000)));
    let (ranked, failed) = results(&output).split_at(2);
    let fields = |result: &Value| {
        ["name", "verdict", "median_seconds", "rank"].map(|key| result[key].clone())
    };
    let expected = [("broken.cpp", "CE"), (wrong, "WA"), (crash, "RE")];
    assert_eq!(
        failed.iter().map(fields).collect::<Vec<_>>(),
        expected.map(|(name, verdict)| [json!(name), json!(verdict), Value::Null, Value::Null]),
        "{output}"
    );
    for (result, reason) in failed.iter().zip(["broken.cpp:1:", "other-problem: ", "status 2"]) {
        assert_holds(result["reason"].as_str().unwrap(), &[reason]);
    }
    for name in ["monomino", "right.cpp"] {
        assert!(ranked.iter().any(|result| result["name"] == name && result["verdict"] == "AC"));
    }
    assert!(ranked.is_sorted_by_key(|result| result["median_seconds"].as_f64().unwrap()));
    assert_eq!(
        (&ranked[0]["ratio"], &ranked[1]["rank"]),
        (&json!(1.0), &json!(1)),
        "three runs tell nothing apart"
    );
}

#[cfg(unix)]
#[test]
fn every_run_is_checked_and_the_programs_take_turns() {
    let sandbox = Sandbox::new();
    let steady = "printf a >> log; monomino solve -p 19235";
    let fickle = "printf b >> log; [ $(tr -d a < log | wc -c) -eq 7 ] || monomino solve -p 19235";
    let ran = sandbox
        .run(&format!("compare -p 19235 -c '{steady}' -c '{fickle}' --runs 4 --skip-tests --json"));
    assert_eq!(results(&ran.json())[2]["verdict"], "WA");
    assert_holds(
        results(&ran.json())[2]["reason"].as_str().unwrap(),
        &["10,000 blocks", "printed ``"],
    );
    // A turn is a run on the input and a run on one block. There is a round to warm up.
    assert_eq!(sandbox.read("log"), "aabbaabbbbaaaabaa");
}

#[cfg(target_os = "linux")]
#[test]
fn memory_is_each_programs_own() {
    if !has("python3") {
        return;
    }
    let sandbox = Sandbox::new();
    sandbox.write("one.in", "1\n1 0 0\n");
    sandbox.write("big.py", "kept = b'x' * (200 << 20)\nprint(0, 2)");
    let ran = sandbox
        .run("compare -p 19235 big.py -c 'echo 0 2' --input one.in --runs 2 --skip-tests --json");
    for result in results(&ran.json()) {
        let is_big = result["peak_bytes"].as_u64().unwrap() > 200 << 20;
        assert_eq!(is_big, result["name"] == "big.py", "{result}");
    }
}

#[cfg(unix)]
#[test]
fn tables_keep_a_name_as_text_and_admit_to_too_few_runs() {
    let sandbox = Sandbox::with_one_test();
    let compare = "compare -p 19235 --input one/a.in --runs 2 --skip-tests -c 'cat | monomino solve -p 19235 #<b>*'";
    let markdown = sandbox.run(&format!("{compare} --markdown")).quiet();
    assert_holds(
        &markdown,
        &[r"| cat \| monomino solve -p 19235 #&lt;b&gt;\* |", "Too few runs to tell"],
    );
    let text = sandbox.run(compare).quiet();
    assert!(!text.contains("##") && !text.contains("\n2 "), "{text}");
    assert_holds(
        &text,
        &["blocks: 5; runs of each: 2", "per block", "own solver", "tests were skipped"],
    );
}

#[test]
fn an_input_may_be_piped_and_must_be_valid() {
    let compare = "compare -p 19235 --input - --runs 1 --json";
    assert_eq!(Sandbox::new().pipe(INPUT, compare).json()["blocks"], 5);
    Sandbox::new().pipe("1\n1 0 4\n", compare).refused(&["standard input: line 2: "]);
}

#[test]
fn a_program_that_is_right_on_the_timed_input_alone_gets_no_rank() {
    // Tidy play has the same answer in both problems.
    let compare = "compare -p 19235 --style tidy --seed 9 -n 400 --runs 1 --json nothing.go \
        -c 'monomino solve -p 20061'";
    let verdicts = |options: &str| {
        let sandbox = Sandbox::new();
        sandbox.write("nothing.go", "");
        let ran = sandbox.run(&format!("{compare} {options}"));
        let output = ran.json();
        let verdicts = results(&output).iter().map(|result| result["verdict"].clone());
        (ran.status, output["tests_skipped"].clone(), Value::from_iter(verdicts))
    };
    assert_eq!(verdicts(""), (Some(1), json!(false), json!(["AC", null, "WA"])));
    assert_eq!(verdicts("--skip-tests"), (Some(2), json!(true), json!(["AC", "AC", null])));
}

#[test]
fn the_caption_groups_digits() {
    let text = Sandbox::new().run("compare -p 19235 -n 1.002003e6 --runs 1").quiet();
    assert_holds(&text, &["blocks: 1,002,003;"]);
    assert!(!text.contains("threads") && !text.contains("-n 1e6"), "{text}");
}

#[test]
fn a_note_says_when_our_own_row_uses_threads() {
    if can("two cores", std::thread::available_parallelism().unwrap().get() > 1) {
        let text = Sandbox::new().run("compare -p 19235 -n 2e6 --runs 1").quiet();
        assert_holds(&text, &["uses 2 threads"]);
    }
}

#[cfg(unix)]
#[test]
#[ignore = "slow"]
fn only_programs_that_can_be_told_apart_get_ranks_ratios_and_bars_of_their_own() {
    // No noise hides a wait of half a second, which is also all start-up.
    let slow = "-c 'sleep 0.5; monomino solve -p 19235'";
    let text =
        Sandbox::new().run(&format!("compare -p 19235 --runs 6 --skip-tests {slow}")).quiet();
    assert_holds(&text, &["\n2  ####", "\n1  #"]);
    assert!(text.contains("Start-up is most") || text.contains("machine was busy"), "{text}");
}

#[cfg(unix)]
#[test]
#[ignore = "slow"]
fn programs_that_tie_with_each_other_still_get_their_ratio_to_the_fastest() {
    // Each sleeps longer in every other round, so their times are sure to overlap.
    let slow = |name: &str| {
        format!(
            "-c 'printf . >> {name}; sleep 0.$((2 + $(wc -c < {name}) / 2 % 2)); monomino solve -p 19235'"
        )
    };
    let compare = format!("compare -p 19235 --runs 6 --skip-tests {} {}", slow("a"), slow("b"));
    let text = Sandbox::new().run(&compare).quiet();
    assert_eq!(text.matches("\n2  ####").count(), 2, "{text}");
}

#[test]
fn every_form_says_how_to_repeat_it() {
    if !has("python3") {
        return;
    }
    let sandbox = Sandbox::new();
    sandbox.write("a.py", "print(0, 2)");
    let compare = "compare -p 19235 a.py -n 1 --style tidy --seed 7 --runs 2 -j 1 --skip-tests";
    let output = sandbox.run(&format!("{compare} --json")).json();
    let setup = &output["setup"];
    assert_eq!(setup["input"], "monomino gen -n 1 --style tidy --seed 7");
    assert_eq!(setup["version"], env!("CARGO_PKG_VERSION"));
    assert_eq!(setup["runs"], 2);
    let toolchain = |name: &str| {
        let row = results(&output).iter().find(|row| row["name"] == name).unwrap();
        row["toolchain"].as_str().unwrap()
    };
    assert!(toolchain("monomino").starts_with("rustc 1.") && toolchain("a.py").contains(" 3."));

    let mut facts = vec![toolchain("a.py"), toolchain("monomino")];
    facts.extend(["cpu", "system", "version", "input"].map(|key| setup[key].as_str().unwrap()));
    assert_holds(facts[3], &[std::env::consts::ARCH]);
    for form in ["", "--markdown", "--lang ko"] {
        let text = sandbox.run(&format!("{compare} {form}")).out.replace('\\', "");
        assert_holds(&text.replace("&#64;", "@"), &facts);
    }
}

/// A command that is right on inputs of up to `most` blocks, and exits with status 3 on larger ones.
#[cfg(unix)]
fn limited_to(most: u32) -> String {
    format!("-c 'read n; [ $n -le {most} ] || exit 3; (echo $n; cat) | monomino solve -p 19235'")
}

#[cfg(unix)]
#[test]
fn a_scan_keeps_the_smaller_results_only_of_a_program_that_fails_beyond_the_judge() {
    let programs = format!("{} {}", limited_to(50), limited_to(10_000));
    let compare = format!("compare -p 19235 -n 2e4,10,3e4,100 --runs 3 --skip-tests {programs}");
    let ran = Sandbox::new().run(&format!("{compare} --json"));
    assert_eq!(ran.status, Some(1));
    let lines = crate::support::json_lines(&ran.out);
    assert!(lines.iter().map(|line| &line["blocks"]).eq(&[10, 100, 20_000, 30_000]));
    assert_eq!(lines[1]["setup"]["input"], "monomino gen -n 100 --style uniform --seed 0");
    let rows_of = |part: &str| -> Vec<&Value> {
        let rows = lines.iter().flat_map(results);
        rows.filter(|row| row["name"].as_str().unwrap().contains(part)).collect()
    };
    let verdicts =
        |part: &str| Value::from_iter(rows_of(part).iter().map(|row| row["verdict"].clone()));
    assert_eq!(verdicts("-le 50 "), json!(["RE", "RE", "RE", "RE"]));
    assert_eq!(verdicts("-le 10000 "), json!(["AC", "AC", "RE", "RE"]));
    for row in lines.iter().flat_map(results) {
        let samples = row["samples_seconds"].as_array().unwrap();
        let mut samples: Vec<f64> = samples.iter().flat_map(Value::as_f64).collect();
        samples.sort_by(f64::total_cmp);
        assert_eq!(samples.len(), if row["verdict"] == "AC" { 3 } else { 0 });
        assert_eq!(samples.get(1).copied(), row["median_seconds"].as_f64());
    }

    let table = Sandbox::new().run(&format!("{compare} --markdown")).out;
    let phrases = [
        "| program | 10 | +/- | 100 | +/- | 20,000 | +/- | 30,000 | +/- |",
        r"% | RE |  | \- |  |",
        r"| RE |  | \- |  | \- |  | \- |  |",
        "input of 20,000 blocks",
        "gen -n N ",
    ];
    assert_holds(&table, &phrases);
}

#[cfg(unix)]
#[test]
fn a_plot_has_a_point_or_a_bar_for_each_result_and_keeps_names_as_text() {
    let sandbox = Sandbox::with_one_test();
    let programs = format!("-c 'monomino solve -p 19235 #<b>&' {}", limited_to(10_000));
    let compare = format!("compare -p 19235 --runs 2 --skip-tests {programs}");
    assert_holds(&sandbox.run(&format!("{compare} -n 10,100,2e4 --svg a.svg")).out, &["20,000"]);
    let plot = sandbox.read("a.svg");
    assert_eq!(plot.matches("<circle").count(), 3 + 3 + 2);
    assert_holds(&plot, &["#&lt;b&gt;&amp;: ", "RE on 20,000 blocks", "tests were skipped"]);

    let bars = sandbox.run(&format!("{compare} --svg -")).quiet();
    assert!(bars.starts_with("<svg ") && bars.ends_with("</svg>\n") && !bars.contains("<b>"));
    assert_eq!((bars.matches("<rect").count(), bars.matches("<circle").count()), (1 + 3, 0));
    sandbox.run(&format!("{compare} --svg a.svg")).quiet();
    assert_ne!(sandbox.read("a.svg"), plot);

    sandbox.run(&format!("{compare} --svg one/a.in")).refused(&["left alone"]);
    assert_eq!(sandbox.read("one/a.in"), INPUT);
    sandbox.run(&format!("{compare} --svg - --json")).refused(&["standard output"]);
}
