//! How long `check` takes to give its verdict, building included, and how fast it fuzzes.
//! `-- verdicts`, `-- planning`, `-- fuzz`, `-- confinement` or `-- coverage` measures just that.

use std::env;
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use serde_json::Value;

const RUNS: usize = 5;
const CPP: &str = include_str!("../docs/examples/solution.cpp");
const JAVA: &str = include_str!("../docs/examples/Main.java");
const PYTHON: &str = include_str!("../docs/examples/mine.py");

fn main() {
    let wanted: Vec<String> = env::args().skip(1).filter(|word| word != "--bench").collect();
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("right.cpp"), CPP).unwrap();
    let parts = [
        ("verdicts", verdicts as fn(&Path)),
        ("planning", planning),
        ("fuzz", fuzzing),
        ("confinement", confinement),
        ("coverage", coverage),
    ];
    for (name, measure) in parts {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            measure(folder.path());
        }
    }
}

/// A right solution, and one that does not look for full rows again, take turns.
fn verdicts(folder: &Path) {
    println!(
        "| Language | Right | Wrong | Of the right one | A compile error | Of the right one |"
    );
    println!("| --- | --: | --: | --: | --: | --: |");
    let right_python = PYTHON.replace("if any(all(", "while any(all(");
    for (language, extension, right, wrong) in [
        ("C++", "cpp", CPP, &*CPP.replace("while (clear())", "if (clear())")),
        ("Java", "java", JAVA, &JAVA.replace("while (clear(lane))", "if (clear(lane))")),
        ("Python", "py", &right_python, PYTHON),
    ] {
        let time = |source: &str, verdict: &str, has_board: bool| {
            let name = format!("Main.{extension}");
            fs::write(folder.join(&name), source).unwrap();
            let (result, time) = timed(|| check(folder, &[&name]));
            assert!(result["verdict"] == verdict && result["divergence"].is_object() == has_board);
            time
        };
        let source = right;
        let rounds = [(); RUNS].map(|()| {
            let (right, whole) = (time(right, "AC", false), time(wrong, "WA", true));
            // A semicolon, or in Python a colon, is missing.
            let broken = time(
                &source.replacen([";\n", ":\n"][usize::from(extension == "py")], "\n", 1),
                "CE",
                false,
            );
            [right, whole, whole / right, broken, broken / right]
        });
        let [right, wrong, ratio, broken, share] = medians(rounds);
        println!(
            "| {language} | {right:.2} s | {wrong:.2} s | {ratio:.2} | {broken:.2} s | {share:.2} |"
        );
    }
}

/// A right executable takes the planned tests, in turns with the same tests from a folder.
fn planning(folder: &Path) {
    output(Command::new("g++").args(["-O2", "right.cpp", "-o", "right"]).current_dir(folder));
    let mut suite = Command::new(env!("CARGO_BIN_EXE_monomino"));
    output(suite.args(["suite", "-p", "19235", "tests"]).current_dir(folder));
    let time = |arguments: &[&str]| {
        let (result, time) = timed(|| check(folder, arguments));
        assert!(result["verdict"] == "AC" && result["tests"] == 300);
        time
    };
    let rounds = [(); RUNS].map(|()| {
        let (planned, stored) = (time(&["./right"]), time(&["./right", "-d", "tests"]));
        [planned, planned / stored]
    });
    let [planned, ratio] = medians(rounds);
    println!("\nAn executable: {planned:.2} s, {ratio:.2} of the time with the tests in a folder.");
}

/// `--fuzz` with confinement and without, in turns.
fn confinement(folder: &Path) {
    fs::write(folder.join("right.py"), PYTHON.replace("if any(all(", "while any(all(")).unwrap();
    fs::write(folder.join("Main.java"), JAVA).unwrap();
    for name in ["right.cpp", "Main.java", "right.py"] {
        let rate = |options: &[&str]| {
            let result = check(folder, &[&[name, "-j", "1", "--fuzz", "3"], options].concat());
            assert_eq!(result["verdict"], "AC");
            result["fuzz"]["runs_per_second"].as_f64().unwrap()
        };
        // Each kind comes both first and last, so that a drift cancels out.
        let rounds = [(); RUNS].map(|()| {
            let [a, b, c, d] = [&[][..], &["--unconfined"], &["--unconfined"], &[]].map(rate);
            [(a + d) / 2.0, (a + d) / (b + c)]
        });
        let [rate, share] = medians(rounds);
        println!("{name}: {rate:.0} runs a second confined, {share:.3} of the rate unconfined.");
    }
}

/// `--fuzz` on one core, in turns with a loop that does nothing but fork the same solution.
fn fuzzing(folder: &Path) {
    const FORKS: usize = 5000;
    fs::write(folder.join("loop.cpp"), include_str!("fork_loop.cpp")).unwrap();
    fs::write(folder.join("input"), include_str!("../docs/examples/input.txt")).unwrap();
    let build = ["-O2", "loop.cpp", "right.cpp", "-o", "loop"];
    output(Command::new("g++").args(build).current_dir(folder));
    let rounds = [(); RUNS].map(|()| {
        let mut forks = Command::new(folder.join("loop"));
        forks.env("FORKS", FORKS.to_string()).env("LD_BIND_NOW", "1");
        forks.stdin(File::open(folder.join("input")).unwrap());
        let (answers, time) = timed(|| output(&mut forks));
        assert_eq!(answers, "2\n10\n".repeat(FORKS));
        let rate = fuzz(folder, 3.0)["runs_per_second"].as_f64().unwrap();
        [rate, FORKS as f64 / time, rate * time / FORKS as f64]
    });
    let [rate, limit, share] = medians(rounds);
    println!("\n`--fuzz -j 1`: {rate:.0} runs a second, {share:.2} of a bare loop's {limit:.0}.");
}

/// Ever longer fuzzing, until it has taken 99% of the transitions.
fn coverage(folder: &Path) {
    for seconds in (0..).map(|step| 2.0 * 1.25_f64.powi(step)) {
        let fuzzed = fuzz(folder, seconds);
        if fuzzed["transitions_taken"].as_f64().unwrap() >= 0.99 {
            let runs = &fuzzed["runs"];
            return println!(
                "\nIt takes 99% of the transitions within {seconds:.1} s, {runs} runs."
            );
        }
    }
}

fn fuzz(folder: &Path, seconds: f64) -> Value {
    let result = check(folder, &["right.cpp", "-j", "1", "--fuzz", &seconds.to_string()]);
    assert_eq!(result["verdict"], "AC");
    result["fuzz"].clone()
}

fn check(folder: &Path, arguments: &[&str]) -> Value {
    let mut check = Command::new(env!("CARGO_BIN_EXE_monomino"));
    check.args(["check", "-p", "19235", "--json"]).args(arguments).current_dir(folder);
    serde_json::from_str(&output(&mut check)).unwrap()
}

fn output(command: &mut Command) -> String {
    String::from_utf8(command.output().unwrap().stdout).unwrap()
}

/// The result of `work`, and the seconds that it took.
fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (work(), start.elapsed().as_secs_f64())
}

/// The median of each figure over the rounds.
fn medians<const N: usize>(rounds: [[f64; N]; RUNS]) -> [f64; N] {
    std::array::from_fn(|figure| {
        let mut values = rounds.map(|round| round[figure]);
        values.sort_by(f64::total_cmp);
        values[RUNS / 2]
    })
}
