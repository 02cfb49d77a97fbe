//! The transcripts in the docs are real.

use crate::support::{INPUT, MONOMINO, Sandbox, assert_holds, has};

#[test]
#[ignore = "slow"]
fn the_transcripts_are_what_the_commands_print() {
    if has("python3") && has("g++") {
        trycmd::TestCases::new()
            .register_bin("monomino", std::path::PathBuf::from(MONOMINO))
            .case("README.md")
            .case("docs/*.md");
    }
}

/// It is no transcript, as trycmd would turn the backslashes of its dominoes into slashes.
#[test]
fn the_drawing_is_what_trace_prints() {
    let drawing = Sandbox::new().pipe(INPUT, "trace -p 20061 --from 5").quiet();
    assert_holds(include_str!("../../docs/trace.md"), &[&format!("```text\n{drawing}```")]);
}
