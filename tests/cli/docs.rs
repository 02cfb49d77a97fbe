//! The transcripts in the docs are real.

use std::fs;
use std::path::Path;

use crate::support::{INPUT, Ran, Sandbox, assert_holds, has};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// A transcript is a block of `console`. Each `$ ` starts a command, and its output follows. A
/// first line such as `? 1` is its exit status, if that is not 0.
#[test]
fn the_transcripts_are_what_the_commands_print() {
    if !has("python3") || !has("g++") {
        return;
    }
    let pages =
        fs::read_dir(Path::new(ROOT).join("docs")).unwrap().map(|page| page.unwrap().path());
    let mut commands = 0;
    for page in pages.chain([Path::new(ROOT).join("README.md")]).filter(|page| page.is_file()) {
        let text = fs::read_to_string(&page).unwrap();
        for block in text.split("```console").skip(1) {
            for entry in block.split("\n```").next().unwrap().split("\n$ monomino ").skip(1) {
                let (arguments, output) = entry.split_once('\n').unwrap();
                let (status, output) = match output.strip_prefix("? ") {
                    Some(rest) => rest.split_once('\n').unwrap(),
                    None => ("0", output),
                };
                let sandbox = Sandbox::new().with_sanitizers();
                let ran = Ran::from(sandbox.command(arguments).current_dir(ROOT).output().unwrap());
                assert_eq!(ran.status, status.parse().ok(), "{arguments}");
                let printed = ran.err + &ran.out;
                assert!(
                    printed.trim_end() == output.trim_end(),
                    "{page:?}: {arguments}\n{printed}"
                );
                commands += 1;
            }
        }
    }
    assert!(commands > 5);
}

#[test]
fn the_drawing_is_what_trace_prints() {
    let drawing = Sandbox::new().pipe(INPUT, "trace -p 20061 --from 5").quiet();
    assert_holds(include_str!("../../docs/trace.md"), &[&format!("```text\n{drawing}```")]);
}
