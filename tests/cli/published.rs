//! Other people's cases, formats and solutions. They are not part of the project.

use std::fs;

use crate::support::{ENGINES, PROBLEMS, Ran, Sandbox, assert_holds, has, kinds, quoted, shared};

#[test]
fn every_case_gets_its_published_answer_on_every_engine() {
    let Some(cases) = shared("cases") else { return };
    for problem in PROBLEMS {
        let paths = fs::read_dir(cases.join(problem)).unwrap().map(|entry| entry.unwrap().path());
        let inputs: Vec<_> = paths.filter(|path| path.extension().unwrap() == "in").collect();
        assert!(inputs.len() >= 7);
        for (input, engine) in inputs.iter().flat_map(|input| ENGINES.map(|name| (input, name))) {
            let expected = fs::read_to_string(input.with_extension("out")).unwrap();
            let arguments = format!("solve -p {problem} --engine {engine} {}", quoted(input));
            let found = Sandbox::new().run(&arguments).quiet();
            assert!(found.split_whitespace().eq(expected.split_whitespace()), "{arguments}");
        }
    }
}

#[test]
fn every_form_has_its_outcome_on_every_engine() {
    let Some(forms) = shared("forms") else { return };
    let table = fs::read_to_string(forms.join("expected.tsv")).unwrap();
    assert!(table.lines().count() > 20);
    for row in table.lines().skip(1) {
        let row: Vec<&str> = row.split('\t').collect();
        let (name, outcome, line) = (row[0], row[1], row[2]);
        let place = format!("{name}: line {line}{}", if line.is_empty() { "" } else { ":" });
        for (problem, answers) in PROBLEMS.into_iter().zip(&row[3..]) {
            for engine in ENGINES {
                let solve = format!("solve -p {problem} --engine {engine}");
                let solve = format!("{solve} {}", quoted(&forms.join(name)));
                let ran = Sandbox::new().run(&solve);
                let two_lines = answers.replace(' ', "\n") + "\n";
                match outcome {
                    "silent" => assert_eq!(ran.quiet(), two_lines),
                    "noted" => {
                        assert_holds(&ran.err, &["note: ", &place]);
                        assert_eq!((ran.status, ran.out), (Some(0), two_lines));
                    }
                    "refused" => ran.refused(&[&place]),
                    _ => {
                        let Ran { status, out, err } =
                            Sandbox::new().run(&format!("{solve} --multi"));
                        // The pasted answers are those of 20061.
                        let has_other_answers = problem == "19235" && name.starts_with("multi");
                        assert_eq!(
                            (status, !err.is_empty()),
                            (Some(0), has_other_answers),
                            "{err}"
                        );
                        let found = out.lines().map(|line| line.split_once('\t').unwrap().1);
                        assert!(found.eq(answers.replace(' ', "\t").split(";\t")), "{out}");
                    }
                }
            }
        }
    }
}

#[test]
#[ignore = "slow"]
fn the_baselines_are_accepted() {
    let Some(baselines) = shared("baselines") else { return };
    for (problem, file, tool) in
        [("19235", "array_19235.cpp", "g++"), ("20061", "Main_20061.java", "javac")]
    {
        if has(tool) {
            let check = format!("check -p {problem} --json {}", quoted(&baselines.join(file)));
            assert_eq!(Sandbox::new().run(&check).verdict("AC")["tests"], 300);
        }
    }
}

#[test]
#[ignore = "slow"]
fn the_faulty_programs_get_their_verdicts_and_phases() {
    let Some(programs) = shared("faults/programs").filter(|_| has("g++")) else { return };
    let check = |name: &str, verdict: &str| {
        let check =
            format!("check -p {} -t 30 --json {}", &name[..5], quoted(&programs.join(name)));
        Sandbox::new().with_sanitizers().run(&check).verdict(verdict)
    };
    for (name, phases) in [
        // Its clear also shifts the rows, so the lane never looks as it should just after a clear.
        ("19235-right-half-falls.cpp", ["clear"; 2]),
        ("19235-singly-above-only.cpp", ["fall"; 2]),
        ("20061-two-mistakes.cpp", ["clear", "push"]),
    ] {
        let result = check(name, "WA");
        assert!(phases.iter().any(|phase| result["explanation"]["phase"] == *phase), "{result}");
        assert!(result["tests"].as_u64().unwrap() < 280, "{name} needed a long test");
        assert!(result["counterexample"]["input"].as_str().unwrap().lines().count() <= 1 + 6);
    }
    assert_eq!(check("20061-out-of-bounds.cpp", "AC")["warnings"][0]["line"], 45);
    check("20061-deep-recursion.cpp", "AC");
    check("20061-scratch-file.cpp", "AC");
    assert_ne!(
        Sandbox::new()
            .run(&format!("check {}", quoted(&programs.join("20061-tall-tower.cpp"))))
            .status,
        Some(0)
    );
    for (name, tool, verdict) in [
        ("19235-log-beside-script.py", "python3", "AC"),
        ("19235-exit-unflushed.py", "python3", "WA"),
        ("19235-closes-stdin.java", "javac", "RE"),
    ] {
        if has(tool) {
            check(name, verdict);
        }
    }
    // Node is slow to start, and one test shows whether the program finds its input.
    if has("node") {
        let program = quoted(&programs.join("20061-relative-stdin.js"));
        Sandbox::with_one_test().run(&format!("check -d one -t 30 --json {program}")).verdict("AC");
    }
}

/// Each has the kind of its first finding after any known mistake, words that its findings must
/// have, and its lane and phase. The survey of mutations covers ordinary faults in ordinary arrays.
const EXPLAINED: &[(&str, &str, &str, &str)] = &[
    (
        "19235-push-then-fall.py",
        "wrong-lane",
        ".py:35, in `turn`, called from line 47",
        "both fall",
    ),
    ("20061-shifts-from-upper-row.py", "wrong-lane", ".py:23, in `sweep`", "both clear"),
    ("19235-no-second-fall.cpp", "wrong-lane", "ends early, at", "both fall"),
    ("19235-fall-skips-light-zone.cpp", "wrong-lane", ".cpp:45, in `light`", "both fall"),
    ("20061-second-lane-unscored.cpp", "wrong-score", ".cpp:16", "blue clear"),
    (
        "20061-green-push-leaves-row.cpp",
        "wrong-lane",
        "`special` and `downGreen` ran",
        "green push",
    ),
    ("20061-count-and-more.java", "wrong-count", "hold the right", "- count"),
    ("20061-one-block-too-many.cpp", "wrong-lane", ".cpp:10, in `play`", "both -"),
    ("20061-reads-until-eof.cpp", "wrong-lane", ".cpp:10, in `play`", "both -"),
    ("20061-os-exit.py", "wrong-lane", ".py:18, in `play`", "both push"),
    ("19235-ids-from-zero.cpp", "wrong-lane", "`dropGreen`", "both drop"),
    ("19235-domino-splits.cpp", "wrong-lane", ".cpp:43, in `gravityB`", "blue fall"),
    ("19235-push-before-fall.py", "wrong-lane", ".py:28, in `play`", "both fall"),
    ("20061-aliased-rows.py", "aliased-rows", ".py:15", "both drop"),
    ("20061-one-grid-blue-wrong.py", "wrong-lane", "ends early", "blue push"),
    ("19235-wrong-with-cr.py", "wrong-lane", ".py:16, in `fall`", "both fall"),
    ("19235-backup-copy.cpp", "wrong-lane", ".cpp:27, in `fall`", "both fall"),
    ("19235-debug-copy.cpp", "wrong-lane", ".cpp:47, in `play`", "both push"),
    ("19235-spare-lanes.py", "wrong-lane", ".py:16, in `fall`", "both fall"),
    ("19235-shared-ptr.cpp", "wrong-lane", ".cpp:25, in `fall`", "both fall"),
    ("20061-one-letter-name.cpp", "wrong-lane", ".cpp:6, in `slide`", "both push"),
    ("19235-crash-in-thread.java", "crash", ".java:20", "- -"),
    ("20061-traceback-loses-line.py", "crash", ".py:5", "- -"),
    ("19235-echo-then-crash.py", "crash", ".py:7", "- -"),
    ("20061-korean-class.java", "crash", ".java:7", "- -"),
    ("20061-overrun-in-both-lanes.cpp", "sanitizer", ".cpp:28", "- -"),
    ("19235-endless-unless-optimised.cpp", "hang-unless-optimised", "never leaves", "- -"),
    ("19235-log-too-big.cpp", "exit", "file", "- -"),
    ("19235-exit-message.py", "bad-status", "status", "- output"),
    ("19235-unsynced-scanf.cpp", "mixed-input", "line", "- -"),
    ("19235-two-readers.java", "mixed-input", "line", "- -"),
    ("19235-freopen-both.cpp", "uses-files", "input.txt", "- output"),
    ("20061-freopen-several-cases.cpp", "missing-file", "`cases.input`", "- -"),
    ("19235-writer-unflushed.java", "unflushed", "flush", "- output"),
    ("20061-prints-tuple.py", "wrong-form", "right numbers", "- output"),
];

#[test]
#[ignore = "slow"]
fn the_programs_that_were_explained_misleadingly_get_their_own_board_or_line() {
    let has_tools = ["g++", "python3", "javac"].into_iter().all(has);
    let Some(programs) = shared("faults/programs").filter(|_| has_tools) else { return };
    let check = |name: &str| {
        // Some of those in C++ hang, and so use their whole limit several times.
        let seconds = if name.ends_with(".cpp") { 0.5 } else { 2.0 };
        format!("check -t {seconds} --json {}", quoted(&programs.join(name)))
    };
    for &(name, kind, words, place) in EXPLAINED {
        // The sanitizers double the time, and have a say only if the board is not the story.
        let sandbox = match kind {
            "wrong-lane" => Sandbox::new(),
            _ => Sandbox::new().with_sanitizers(),
        };
        let result = sandbox.run(&check(name)).json();
        let first = kinds(&result).into_iter().find(|&kind| kind != "known-mistake");
        assert_eq!(first, Some(kind), "{result}");
        assert_holds(&result["findings"].to_string(), &[words]);
        let found = ["lane", "phase"].map(|key| result["explanation"][key].as_str().unwrap_or("-"));
        assert_eq!(found.join(" "), place, "{result}");
        for falsehood in ["no-board", "__float128", "UC5F0", "count-of-cases", "generator"] {
            assert!(!result.to_string().contains(falsehood), "{result}");
        }
        assert!(name != "19235-push-before-fall.py" || result["mistake"].is_null(), "{result}");
    }
    // What an overlapping copy does is the compiler's choice, and so is the verdict.
    let overlap = Sandbox::new().with_sanitizers().run(&check("20061-memcpy-overlap.c")).json();
    assert_eq!(overlap["warnings"][0]["line"], 14);
    if let Some(bin) = crate::support::newer_tools("MONOMINO_NEW_GCC") {
        let result = Sandbox::new().run_with_path(&check("20061-end-pointer.cpp"), &bin).json();
        assert!(result["divergence"]["line"].is_u64(), "{result}");
    }
}

/// Each is missed about once in 300 tries, so a miss gets one more.
#[test]
#[ignore = "slow"]
fn the_unstable_programs_are_found_out() {
    let Some(programs) = shared("faults/programs").filter(|_| has("python3")) else { return };
    for name in ["20061-wrong-now-and-then.py", "20061-order-of-a-set.py"] {
        let check =
            || Sandbox::new().run(&format!("check -t 30 --json {}", quoted(&programs.join(name))));
        let ran = Some(check()).filter(|ran| ran.status != Some(0)).unwrap_or_else(check);
        assert_eq!(kinds(&ran.verdict("WA")), ["unstable"]);
    }
}

#[test]
fn the_awkward_inputs_get_their_answers_and_notes() {
    let Some(inputs) = shared("faults/inputs") else { return };
    for (name, answers, remark) in [
        ("index-column.csv", "", "line 2: no count line, and four numbers"),
        ("quoted.csv", "2 12", ""),
        ("comments.txt", "2 12", "line 1: skipped a comment"),
        ("multi-comment.txt", "2 12 1 4 2 12", "line 10: skipped a comment"),
        ("multi-quoted-reply.txt", "2 12 2 12", "line 10: skipped what looks like blocks"),
        ("multi-one-case-short.txt", "2 12 2 12", "announce 3 cases"),
        ("case-count-one-line.txt", "", "line 2: part of a block"),
        ("short-then-next.txt", "", "line 5: part of a block"),
        ("last-row-numbered.txt", "", "line 4: part of a block"),
        ("last-glued.txt", "", "line 2: text among the blocks: `x`"),
        ("multi-damaged.txt", "", "line 4: a damaged case"),
        ("multi-answer-as-count.txt", "", "line 9: a damaged case"),
        ("multi-wide.txt", "0 2 1 4", ""),
        ("answer-glued.txt", "", "line 6: the last number, and no other, has a leading zero"),
        ("multi-misspelt-twice.txt", "", "line 5: a damaged case"),
        ("multi-depends-on-problem.txt", "2 10 0 2", "line 9: skipped numbers"),
        ("comments-after-count.txt", "0 2", "line 2: skipped a comment"),
        ("multi-both-answers.txt", "1 4 0 2", "line 6: skipped numbers"),
        ("multi-pasted-board.txt", "1 4 0 2", "line 5: skipped numbers"),
        ("multi-numbered-heading.txt", "1 4 0 2", "line 7: skipped"),
        ("ctrl-z-before-crlf.txt", "1 4", ""),
        ("compressed.gz", "", "binary data (byte 0x1F), where text should be\n"),
    ] {
        let multi = if name.starts_with("multi") { "--multi" } else { "" };
        let ran = Sandbox::new()
            .pipe(fs::read(inputs.join(name)).unwrap(), &format!("solve -p 19235 {multi}"));
        let numbers = ran.out.split_whitespace().filter(|word| !word.starts_with("-#"));
        assert!(numbers.eq(answers.split_whitespace()), "{ran:#?}");
        assert_eq!(
            (ran.status == Some(2), ran.err.is_empty()),
            (answers.is_empty(), remark.is_empty())
        );
        assert_holds(&ran.err, &[remark]);
    }
}
