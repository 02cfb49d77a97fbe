//! `trace`. The transcripts in the docs pin what the text looks like.

use serde_json::json;

use crate::support::{INPUT, PROBLEMS, Sandbox, json_lines};

#[test]
fn there_is_a_frame_for_each_phase_that_changes_something() {
    let phases = |problem: &str| -> Vec<String> {
        let out =
            Sandbox::new().pipe(INPUT, &format!("trace -p {problem} --from 4 --json")).quiet();
        json_lines(&out).iter().map(|frame| frame["phase"].as_str().unwrap().into()).collect()
    };
    assert_eq!(phases("19235"), ["drop", "drop", "clear", "fall", "clear", "fall", "push"]);
    assert_eq!(phases("20061"), ["drop", "drop", "clear", "fall", "push"]);
}

#[test]
fn json_has_the_boards_as_the_statement_draws_them() {
    let out = Sandbox::new().pipe("2\n2 0 0\n2 1 2\n", "trace -p 19235 --from 2 --json").quiet();
    let (frames, empty) = (json_lines(&out), [0; 4]);
    assert_eq!(frames[0]["green"], json!([empty, empty, empty, empty, empty, [1, 1, 2, 2]]));
    assert_eq!(
        frames[1],
        json!({
            "block": 2, "t": 2, "x": 1, "y": 2, "phase": "clear", "score": 1, "tiles": 4,
            "green": [empty, empty, empty, empty, empty, empty],
            "blue": [[0, 0, 0, 0, 1, 1], [0, 0, 0, 0, 2, 2], [0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0]],
            "vanished_rows": [9], "vanished_columns": [],
        })
    );
}

#[test]
fn a_range_is_the_same_frames_and_the_last_has_the_answer() {
    let sandbox = Sandbox::new();
    sandbox.write("in", sandbox.run("gen -n 500").quiet());
    for problem in PROBLEMS {
        let frames = |range: &str| {
            json_lines(&sandbox.run(&format!("trace -p {problem} in --json {range}")).quiet())
        };
        let (mut all, answer) =
            (frames(""), sandbox.run(&format!("solve -p {problem} in")).quiet());
        let last = all.last().unwrap();
        assert_eq!(format!("{}\n{}\n", last["score"], last["tiles"]), answer);
        all.retain(|frame| (200..=210).contains(&frame["block"].as_u64().unwrap()));
        assert_eq!(frames("--from 200 --to 210"), all);

        let text = sandbox.run(&format!("trace -p {problem} in")).quiet();
        assert!(text.lines().all(|line| line.len() <= 80 && !line.contains('\x1B')));
    }
}

#[test]
fn nothing_is_drawn_for_a_bad_input_or_range() {
    let sandbox = Sandbox::with_one_test();
    sandbox.run("trace -p 19235 one/a.in --from 6").refused(&["--from 6", "last block, 5"]);
    sandbox.run("trace -p 19235 one/a.in --from 3 --to 2").refused(&["--from 3", "--to 2"]);
    sandbox.pipe("2\n1 0 0\n9 0 0\n", "trace -p 19235 --to 1").refused(&["line 3: "]);
}

#[test]
fn the_readmes_picture_is_what_trace_draws() {
    let sandbox = Sandbox::with_one_test();
    sandbox.run("trace -p 19235 one/a.in --from 3 --svg out.svg").quiet();
    assert_eq!(sandbox.read("out.svg"), include_str!("../../docs/examples/trace.svg"));
}

#[test]
fn a_picture_asks_for_a_range_that_fits_and_replaces_no_input() {
    let sandbox = Sandbox::with_one_test();
    sandbox.write("long", sandbox.run("gen -n 500").quiet());
    let ran = sandbox.run("trace -p 19235 long --svg out.svg");
    ran.refused(&["at most 60 frames"]);
    assert!(!sandbox.path("out.svg").exists());
    let (_, range) = ran.err.split_once("such as").unwrap();
    sandbox.run(&format!("trace -p 19235 long --svg out.svg {range}")).quiet();

    sandbox.run("trace -p 19235 one/a.in --svg one/a.in").refused(&["left alone"]);
    assert_eq!(sandbox.read("one/a.in"), INPUT);
    for (name, text) in
        [("notes.html", "<p><svg></svg></p>"), ("logo.svg", "<svg \n<title>Mine</title>")]
    {
        sandbox.write(name, text);
        sandbox.run(&format!("trace -p 19235 one/a.in --svg {name}")).refused(&["left alone"]);
        assert_eq!(sandbox.read(name), text);
    }
    sandbox.run("trace -p 20061 one/a.in --svg out.svg").quiet();
}
