//! The transcripts in the docs are real.

use crate::support::{MONOMINO, has};

#[test]
fn the_transcripts_are_what_the_commands_print() {
    if has("python3") && has("g++") {
        trycmd::TestCases::new()
            .register_bin("monomino", std::path::PathBuf::from(MONOMINO))
            .case("README.md")
            .case("docs/*.md");
    }
}
