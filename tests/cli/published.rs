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
