//! Other people's cases, spellings and solutions. They are not part of the project.

use std::fs;

use crate::support::{ENGINES, PROBLEMS, Sandbox, assert_holds, has, quoted, shared};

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
                        let out = Sandbox::new().run(&format!("{solve} --multi")).quiet();
                        let found = out.lines().map(|line| line.split_once('\t').unwrap().1);
                        assert!(found.eq(answers.replace(' ', "\t").split(";\t")), "{out}");
                    }
                }
            }
        }
    }
}

#[test]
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
fn the_faulty_programs_get_their_verdicts_and_phases() {
    let Some(programs) = shared("faults/programs").filter(|_| has("g++")) else { return };
    let check = |name: &str, verdict: &str| {
        let check =
            format!("check -p {} -t 30 --json {}", &name[..5], quoted(&programs.join(name)));
        Sandbox::new().run(&check).verdict(verdict)
    };
    for (name, phases) in [
        ("19235-right-half-falls.cpp", ["fall"; 2]),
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
        ("20061-relative-stdin.js", "node", "AC"),
        ("19235-exit-unflushed.py", "python3", "WA"),
        ("19235-closes-stdin.java", "javac", "RE"),
    ] {
        if has(tool) {
            check(name, verdict);
        }
    }
}

#[test]
fn the_programs_that_were_explained_misleadingly_get_their_own_board_or_line() {
    let Some(programs) = shared("faults/programs").filter(|_| has("g++") && has("python3")) else {
        return;
    };
    let check = |name: &str, options: &str| {
        Sandbox::new().run(&format!("check -t 30 {options} {}", quoted(&programs.join(name))))
    };
    for (name, lane, phase, phrase) in [
        ("19235-blue-takes-y.cpp", "blue", "drop", "in `dropBlue`"),
        ("19235-blue-keeps-type.py", "blue", "drop", "in `drop` (called from line 55)"),
        ("19235-ids-from-zero.cpp", "both", "drop", "Block 1 never appears on the board"),
        ("20061-clear-wipes-top-row.cpp", "both", "clear", "line 22 in `clear`"),
        (
            "20061-push-skips-half-in.cpp",
            "both",
            "push",
            "the push that should come next never happens",
        ),
    ] {
        let result = check(name, "--json").verdict("WA");
        assert_eq!(
            [&result["explanation"]["lane"], &result["explanation"]["phase"]],
            [lane, phase],
            "{result}"
        );
        let notes = result["notes"].to_string();
        assert!(
            notes.contains(phrase)
                && !notes.contains("another trigger")
                && !notes.contains("Look first"),
            "{notes}"
        );
    }
    let overrun = check("20061-overrun-in-both-lanes.cpp", "").out;
    assert!(overrun.contains("Line 28: ") && !overrun.contains("blue"), "{overrun}");
    assert_holds(
        &check("20061-traceback-loses-line.py", "").out,
        &["line 5, in push", "line 5 in `push`"],
    );
    // What an overlapping copy does is the compiler's choice, and so is the verdict.
    assert_eq!(check("20061-memcpy-overlap.c", "--json").json()["warnings"][0]["line"], 14);
}

/// Each is missed about once in 300 tries, so a miss gets one more.
#[test]
fn the_unstable_programs_are_found_out() {
    let Some(programs) = shared("faults/programs").filter(|_| has("python3")) else { return };
    for name in ["20061-wrong-now-and-then.py", "20061-order-of-a-set.py"] {
        let check =
            || Sandbox::new().run(&format!("check -t 30 --json {}", quoted(&programs.join(name))));
        let ran = Some(check()).filter(|ran| ran.status != Some(0)).unwrap_or_else(check);
        assert_holds(&ran.verdict("WA")["notes"].to_string(), &["changes from run to run"]);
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
