//! How long `check` takes to give its verdict, building included, and how fast it fuzzes.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use serde_json::Value;

const RUNS: usize = 5;
/// The fresh starts that are timed beside each verdict. The figure is scaled to 300.
const STARTS: usize = 20;
const CPP: &str = include_str!("../docs/examples/solution.cpp");
const JAVA: &str = include_str!("../docs/examples/Main.java");
const PYTHON: &str = include_str!("../docs/examples/mine.py");

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    fs::write(folder.join("one.in"), "1\n1 0 0\n").unwrap();
    fs::write(folder.join("Main.java"), JAVA).unwrap();
    output(Command::new("javac").arg("Main.java").current_dir(folder));
    // The interpreter itself, and not any wrapper on the PATH.
    let python = output(Command::new("python3").args(["-c", "import sys; print(sys.executable)"]));

    println!("| Solution | Verdict | Median | Of 300 fresh starts |\n| --- | --- | --: | --: |");
    for (name, source, verdict, fresh_start) in [
        ("right.cpp", CPP.to_owned(), "AC", None),
        ("wrong.cpp", CPP.replace("while (clear())", "if (clear())"), "WA", None),
        (
            "right.py",
            PYTHON.replace("if any(all(", "while any(all("),
            "AC",
            Some([python.trim(), "right.py"]),
        ),
        ("wrong.py", PYTHON.to_owned(), "WA", None),
        ("Main.java", JAVA.to_owned(), "AC", Some(["java", "Main"])),
    ] {
        fs::write(folder.join(name), source).unwrap();
        let rounds = [(); RUNS].map(|()| {
            let time = seconds(|| {
                let result = check(folder, &[name]);
                assert!(
                    result["verdict"] == verdict
                        && result["explanation"].is_null() == (verdict == "AC")
                );
            });
            (time, fresh_start.map(|words| time / (300.0 * start(folder, words))))
        });
        let time = median(rounds.map(|(time, _)| time));
        let share = median(rounds.map(|(_, share)| share.unwrap_or(0.0)));
        let share = fresh_start.map_or("-".into(), |_| format!("{share:.2}"));
        println!("| {name} | {verdict} | {time:.1} s | {share} |");
    }

    let rates = [(); RUNS].map(|()| {
        let result = check(folder, &["right.cpp", "--fuzz", "3"]);
        assert_eq!(result["verdict"], "AC");
        result["fuzz"]["runs_per_second"].as_f64().unwrap()
    });
    println!("\n`--fuzz` makes {:.0} runs a second on right.cpp.", median(rates));
}

fn check(folder: &Path, arguments: &[&str]) -> Value {
    let mut check = Command::new(env!("CARGO_BIN_EXE_monomino"));
    check.args(["check", "-p", "19235", "--json"]).args(arguments).current_dir(folder);
    serde_json::from_str(&output(&mut check)).unwrap()
}

/// The mean time of one run on one block.
fn start(folder: &Path, [program, argument]: [&str; 2]) -> f64 {
    let run = |_| {
        let input = File::open(folder.join("one.in")).unwrap();
        let answer = output(Command::new(program).arg(argument).current_dir(folder).stdin(input));
        assert!(answer.split_whitespace().eq(["0", "2"]));
    };
    seconds(|| (0..STARTS).for_each(run)) / STARTS as f64
}

fn output(command: &mut Command) -> String {
    String::from_utf8(command.output().unwrap().stdout).unwrap()
}

fn seconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64()
}

fn median(mut values: [f64; RUNS]) -> f64 {
    values.sort_by(f64::total_cmp);
    values[RUNS / 2]
}
