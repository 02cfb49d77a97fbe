//! One live mutation for each language, and each way in which its report is drawn. `benches/mutations`
//! surveys hundreds more.

use serde_json::{Value, json};

use crate::support::{Ran, SOLUTION, Sandbox, assert_holds, finding_lines, has, kinds};

const JAVA: &str = include_str!("../../docs/examples/Main.java");
/// It does not look for full rows again after a fall.
const PYTHON: &str = include_str!("../../docs/examples/mine.py");
const WIPES_LESS: (&str, &str) = ("cells[:] = [0] * 4", "cells[1:] = [0] * 3");

fn check(name: &str, source: &str, options: &str) -> Ran {
    let sandbox = Sandbox::with_one_test();
    sandbox.write(name, source);
    sandbox.run(&format!("check -p 19235 {name} -d one -t 3 {options}"))
}

/// A right solution in Python, with one change.
fn python((old, new): (&str, &str), options: &str) -> Ran {
    assert!(PYTHON.contains(old));
    check("a.py", &PYTHON.replace("if any(all(", "while any(all(").replace(old, new), options)
}

/// Asserts that a clear left a tile behind, in the line of `source` that has `code`.
#[track_caller]
fn assert_clear_is_blamed(result: &Value, source: &str, code: &str) {
    let line = line_with(source, code);
    let seen = &result["divergence"];
    assert_eq!((&seen["line"], &result["explanation"]["phase"]), (&json!(line), &json!("clear")));
    let tiles = |key: &str| seen[key].to_string().matches('1').count();
    assert!(tiles("actual") > tiles("expected"), "{result}");
    assert_eq!(finding_lines(result), [line], "{result}");
    let [landed, cleared, ..] = &seen["replay"].as_array().unwrap()[..] else { panic!("{result}") };
    assert_ne!(landed["lines"], cleared["lines"]);
    assert_eq!((&cleared["function"], &cleared["lines"]), (&seen["function"], &json!([line])));
    assert_eq!(seen["replay"].as_array().unwrap().last().unwrap()["cells"], seen["actual"]);
}

fn line_with(source: &str, code: &str) -> u64 {
    1 + source.lines().position(|line| line.contains(code)).unwrap() as u64
}

#[test]
fn python_is_shown_its_board_and_its_line() {
    if has("python3") {
        let result = python(WIPES_LESS, "--json").verdict("WA");
        assert_clear_is_blamed(&result, PYTHON, WIPES_LESS.0);
        assert_eq!(
            [&result["divergence"]["lane"], &result["divergence"]["function"]],
            ["blue", "play"]
        );
        assert_eq!(kinds(&result).len(), 1, "one story: {result}");
    }
}

#[test]
fn cpp_is_shown_its_board_and_its_line() {
    if has("g++") {
        let source = SOLUTION.replace("row[2] = row[3] = 0;", "row[2] = 0;");
        assert_clear_is_blamed(
            &check("a.cpp", &source, "--json").verdict("WA"),
            &source,
            "row[2] = 0;",
        );
    }
}

#[test]
#[ignore = "slow"]
fn no_function_that_the_compiler_made_is_named_as_having_run() {
    // The vector gives the struct a destructor, and the array gives the class a static initialiser.
    let cpp = format!("#include <vector>\n{SOLUTION}")
        .replace("int score = 0;", "int score = 0; std::vector<int> spare;")
        .replace("count += cell != 0", "count += cell");
    let java = "class Main {
        static int[][] green = new int[6][4], blue = new int[6][4];
        static int floor(int[][] lane, int left, int right) {
            int row = 1;
            while (row < 5 && lane[row + 1][left] + lane[row + 1][right] == 0) row++;
            return row;
        }
        static int put(int[][] lane, int col, int wide, int tall) {
            int row = floor(lane, col, col + wide);
            lane[row][col] = lane[row][col + wide] = 1;
            return 1 + wide;
        }
        public static void main(String[] words) {
            java.util.Scanner in = new java.util.Scanner(System.in);
            int tiles = 0;
            for (int n = in.nextInt(); n > 0; n--) {
                int t = in.nextInt(), x = in.nextInt(), y = in.nextInt();
                tiles += put(green, y, t == 2 ? 1 : 0, t / 3) + put(blue, x, t / 3, t == 2 ? 1 : 0);
            }
            System.out.println(0 + \" \" + tiles);
        }
    }";
    for (name, tool, source, own, made) in [
        ("a.cpp", "g++", &*cpp, "`tiles`", "~Lane"),
        ("Main.java", "javac", java, "`floor`", "<clinit>"),
    ] {
        if has(tool) {
            let findings = check(name, source, "--json").verdict("WA")["findings"].to_string();
            assert!(findings.contains(own) && !findings.contains(made), "{findings}");
        }
    }
}

#[test]
fn java_is_shown_its_board_and_its_line() {
    if has("javac") {
        let source = JAVA.replace("lane[row] = new int[4]", "lane[row][0] = 0");
        assert_clear_is_blamed(
            &check("Main.java", &source, "--json").verdict("WA"),
            &source,
            "[0] = 0",
        );
    }
}

#[test]
#[ignore = "slow"]
fn kotlin_is_shown_its_board_and_its_line_even_in_inlined_code() {
    let source = "import java.util.*
        inline fun each(count: Int, act: (Int) -> Unit) { for (at in 0 until count) act(at) }
        fun drop(lane: Array<IntArray>, col: Int, wide: Int, tall: Int) {
            var row = 1
            while (row < 5 && lane[row + 1][col] + lane[row + 1][col + wide] == 0) row++
            lane[row][col] = 1
            lane[row - tall][col + wide] = 1
        }
        inline fun wipe(cells: IntArray) {
            for (at in 0..2) cells[at] = 0
        }
        fun clear(lane: Array<IntArray>) = each(6) { if (lane[it].sum() == 4) { wipe(lane[it]); score++ } }
        var score = 0
        fun main() {
            val input = Scanner(System.`in`)
            val green = Array(6) { IntArray(4) }
            val blue = Array(6) { IntArray(4) }
            repeat(input.nextInt()) {
                val (t, x, y) = List(3) { input.nextInt() }
                drop(green, y, if (t == 2) 1 else 0, if (t == 3) 1 else 0)
                drop(blue, x, if (t == 3) 1 else 0, if (t == 2) 1 else 0)
                clear(green)
                clear(blue)
            }
            println(score)
            println((green + blue).sumOf { it.sum() })
        }";
    if has("kotlinc") {
        assert_clear_is_blamed(
            &check("a.kt", source, "--json").verdict("WA"),
            source,
            "cells[at] = 0",
        );
    }
}

#[test]
#[ignore = "slow"]
fn the_text_has_both_strips_within_80_columns_in_each_language_and_in_markdown() {
    if has("python3") {
        let everywhere = ["play:24", "play:29", "fall:17-18", "[X]", "[####]"];
        for (options, phrases) in [
            ("--lang en", ["column 9 clears", "a.py:29, in `play`"]),
            ("--lang ko", ["9열 사라짐", "a.py:29(`play`)"]),
            ("--markdown", ["<details>", "In your program"]),
        ] {
            let out = python(WIPES_LESS, options).out;
            assert_holds(&out, &[&everywhere[..], &phrases].concat());
            assert!(!out.contains(WIPES_LESS.1), "no code is quoted: {out}");
            let fits = out.lines().all(|line| textwrap::core::display_width(line) <= 80);
            assert!(options == "--markdown" || fits && out.lines().count() <= 32, "{out}");
        }
    }
}

#[test]
#[ignore = "slow"]
fn right_lanes_are_told_from_a_wrong_number() {
    for (change, kind, phase) in [
        (("points += 1", "points += 2"), "wrong-score", "clear"),
        (("green + blue", "green"), "wrong-count", "count"),
    ] {
        if has("python3") {
            let result = python(change, "--json").verdict("WA");
            assert_eq!((kinds(&result)[0], &result["divergence"]), (kind, &Value::Null));
            assert_eq!(result["explanation"]["phase"], phase);
        }
    }
}

/// Blocks that never drop look like a lane upside down, and doubled tiles like one with gaps.
#[test]
#[ignore = "slow"]
fn an_array_that_only_looks_like_a_right_lane_is_not_believed() {
    for (old, new) in [("sink(lane, 1, cols)", "1"), ("row - upright", "row - 1 + flat")] {
        if has("python3") {
            let sandbox = Sandbox::new();
            sandbox.write("a.py", PYTHON.replace(old, new));
            let result = sandbox.run("check -p 19235 a.py --json").verdict("WA");
            let seen = &result["divergence"];
            assert!(seen.is_null() || seen["block"] == 1, "{result}");
            assert!(!kinds(&result).contains(&"wrong-count"), "{result}");
        }
    }
}

#[test]
#[ignore = "slow"]
fn a_hang_or_a_crash_gets_its_line_and_the_frames_that_led_to_it() {
    for (change, verdict, words) in [
        (("points += 1", "while True: pass"), "TLE", "still running"),
        (("points += 1", "assert False"), "RE", "crashed"),
    ] {
        if has("python3") {
            let sandbox = Sandbox::new();
            sandbox.write("one.in", "2\n2 0 0\n2 0 2\n");
            sandbox.write("a.py", PYTHON.replace(change.0, change.1));
            let out = sandbox.run("check -p 19235 a.py -d one.in -t 1").out;
            let place = format!("{words} at a.py:{}", line_with(PYTHON, change.0));
            assert!(out.starts_with(verdict) && !out.contains("not shown"), "{out}");
            assert_holds(&out, &["In your program", "play:24", "play:29", &place, change.1]);
            assert_eq!(out.lines().filter(|line| line.contains(" | ")).count(), 5 + 1, "{out}");
        }
    }
}

/// The loop spends nearly all of its time in the function that it calls, which does return.
#[test]
#[ignore = "slow"]
fn an_endless_loop_in_cpp_is_shown_and_not_what_it_calls() {
    let source = "volatile int cells[4];
        bool is_empty(int count) {
            for (int at = 0; at < count; at++) if (cells[at]) return false;
            return true;
        }
        int main() {
            while (is_empty(COUNT)) {}
        }";
    for count in ["1", "2", "4"].into_iter().filter(|_| has("g++")) {
        let sandbox = Sandbox::with_one_test();
        sandbox.write("a.cpp", source.replace("COUNT", count));
        let result = sandbox.run("check -p 19235 a.cpp -d one -t 0.2 --json").verdict("TLE");
        assert_holds(result["findings"][0]["text"].as_str().unwrap(), &["a.cpp:7"]);
    }
}

#[test]
#[ignore = "slow"]
fn what_goes_wrong_outside_the_game_is_named() {
    for (new, verdict, kind) in [
        ("sys.stdout = open('out.txt', 'w'); print(score)", "WA", "writes-file"),
        (
            "print(score, sum(map(bool, sum(green + blue, [])))); import os; os._exit(0)",
            "WA",
            "unflushed",
        ),
        ("print(score, 99); import os; os._exit(0)", "WA", "silent"),
        (
            "import atexit, os; atexit.register(lambda: sys.stdout.flush() or os._exit(3)); print(score)",
            "RE",
            "bad-status",
        ),
    ] {
        if has("python3") {
            assert_eq!(kinds(&python(("print(score)", new), "--json").verdict(verdict)), [kind]);
        }
    }
}

#[test]
#[ignore = "slow"]
fn a_program_that_notices_the_hook_gets_no_board_and_the_reason() {
    if has("python3") {
        let shy = ("print(score)", "print(score + (sys.gettrace() is None))");
        let result = python(shy, "--json").verdict("WA");
        assert_eq!((kinds(&result).pop(), &result["divergence"]), (Some("no-board"), &Value::Null));
    }
}

#[test]
fn a_row_names_the_error_of_a_bare_assertion() {
    if has("python3") {
        assert_holds(
            &check("a.py", "assert False", "--markdown").out,
            &[r"| line 1\: AssertionError |"],
        );
    }
}

#[test]
#[ignore = "slow"]
fn a_known_mistake_comes_first_though_there_is_another_fault() {
    if has("python3") {
        let source = PYTHON.replace("for cell in cells))", "for cell in cells) + (score > 5))");
        assert_ne!(source, PYTHON);
        let result = check("a.py", &source, "--json").verdict("WA");
        assert_eq!(kinds(&result), ["known-mistake", "wrong-lane"]);
        assert_eq!(result["mistake"], json!({"id": "no-cascade", "lane": "both"}));
        assert_eq!(result["divergence"]["line"], Value::Null, "no line wrote anything wrong");
        assert_holds(result["findings"][1]["text"].as_str().unwrap(), &["ends early, at a.py:17"]);
    }
}

/// Each acts as a known mistake does in most steps.
#[test]
#[ignore = "slow"]
fn a_fault_that_is_only_like_a_known_mistake_gets_no_name() {
    let pushes_a_row_too_few = ("while any(lane[1]):", "while any(lane[0]):");
    let falls_one_row = ("to = sink(lane, row, cols)", "to = min(row + 1, sink(lane, row, cols))");
    for (old, new) in [pushes_a_row_too_few, falls_one_row] {
        if has("python3") {
            let sandbox = Sandbox::new();
            assert!(PYTHON.contains(old));
            sandbox
                .write("a.py", PYTHON.replace("if any(all(", "while any(all(").replace(old, new));
            let result = sandbox.run("check -p 19235 a.py --json").verdict("WA");
            assert_eq!(kinds(&result), ["wrong-lane"], "{result}");
        }
    }
}

#[test]
#[ignore = "slow"]
fn a_change_after_the_last_step_is_placed_but_has_no_phase() {
    if has("python3") {
        let stray = ("    return points", "    lane[2][0] = lane[2][0] or points; return points");
        let result = python(stray, "--json").verdict("WA");
        assert_eq!(
            (&result["divergence"]["line"], &result["explanation"]["phase"]),
            (&json!(34), &Value::Null)
        );
    }
}

#[test]
#[ignore = "slow"]
fn a_class_may_have_a_korean_name_and_main_may_run_in_a_thread() {
    let java = JAVA.replace("lane[row] = new int[4]", "lane[row][0] = 0");
    if has("javac") {
        let source = java.replace("class Main", "class 모노미노");
        let result = check("모노미노.java", &source, "--json").verdict("WA");
        assert_clear_is_blamed(&result, &source, "[0] = 0");
    }
    if has("python3") {
        let (functions, script) = PYTHON.split_at(PYTHON.find("green, blue =").unwrap());
        let body: String = script.lines().map(|line| format!("    {line}\n")).collect();
        let source = format!(
            "{functions}def main():\n{body}import threading; threading.Thread(target=main).start()"
        );
        let result = check("a.py", &source, "--json").verdict("WA");
        assert_eq!(result["divergence"]["lane"], "blue", "{result}");
    }
}

#[test]
#[ignore = "slow"]
fn a_crash_is_told_by_its_own_message() {
    let in_thread = "class Main { public static void main(String[] words) {
        new Thread(() -> { int[] cells = {};
            cells[0]++;
        }).start(); } }";
    let panics =
        "fn main() {\n    let cells: Vec<u8> = Vec::new();\n    println!(\"{}\", cells[7]);\n}";
    for (name, tool, source, said) in [
        ("Main.java", "javac", in_thread, "ArrayIndexOutOfBounds"),
        ("a.rs", "rustc", panics, "the index is 7"),
    ] {
        if has(tool) {
            let result = check(name, source, "--json").json();
            assert_eq!(kinds(&result)[0], "crash", "{result}");
            assert_holds(result["findings"][0]["text"].as_str().unwrap(), &[":3", said]);
        }
    }
}

#[test]
#[ignore = "slow"]
fn buffers_that_are_mixed_are_named() {
    let reads = format!("#include <iostream>\n{SOLUTION}").replace(
        "if (scanf(\"%d\", &n) != 1) return 1;",
        "std::ios::sync_with_stdio(false); std::cin >> n;",
    );
    let prints = format!("#include <iostream>\n{SOLUTION}").replace(
        r#"printf("%d\n%d\n", green.score + blue.score, green.tiles() + blue.tiles());"#,
        r#"std::ios::sync_with_stdio(false);
        printf("%d\n", green.score + blue.score);
        std::cout << green.tiles() + blue.tiles() << std::endl;"#,
    );
    for (source, kind) in [(reads, "mixed-input"), (prints, "mixed-output")] {
        if has("g++") {
            let sandbox = Sandbox::new();
            sandbox.write("one/a.in", "1\n1 0 0\n");
            sandbox.write("a.cpp", source);
            assert_eq!(
                kinds(&sandbox.run("check -p 19235 a.cpp -d one --json").verdict("WA")),
                [kind]
            );
        }
    }
}

#[test]
#[ignore = "slow"]
fn a_table_says_what_to_do_with_the_other_problem_a_generator_and_a_file_passed_over() {
    if !has("python3") {
        return;
    }
    let sandbox = Sandbox::with_one_test();
    let generator = "import random\nprint(9)\nfor _ in range(9): print(1, random.randrange(4), 0)";
    sandbox.write("study/19235/gen.py", generator);
    let closes_up = "lane[:] = sorted(lane, key=any)";
    sandbox.write(
        "study/19235/mine.py",
        PYTHON.replace("        fall(lane)", &format!("        {closes_up}")),
    );
    sandbox.write("study/모노미노2.py", PYTHON);
    let out = sandbox.run("check study -d one --unconfined").out;
    let out = out.split_whitespace().collect::<Vec<_>>().join(" ");
    assert_holds(&out, &["try -p 20061", "--exclude", "모노미노2.py may be a solution"]);
}
