//! `gen`.

use crate::support::Sandbox;

/// These are a promise to users' scripts: if one fails, fix the generator.
#[test]
fn the_same_arguments_give_the_same_bytes_in_every_release() {
    let generate = |arguments: &str| Sandbox::new().run(&format!("gen {arguments}")).quiet();
    assert_eq!(generate("-n 3"), "3\n1 3 0\n1 3 3\n1 3 2\n");
    assert_eq!(generate("-n 0"), "0\n");
    for (style, expected) in [
        ("uniform", 0x3e04_a245_7b13_dbbb),
        ("tidy", 0x3019_1fc1_c09a_0087),
        ("mixed", 0x01c4_5f26_1e11_0ed9),
    ] {
        let text = generate(&format!("-n 100000 --seed {} --style {style}", u64::MAX));
        let hash =
            text.bytes().fold(0_u64, |hash, byte| hash.wrapping_mul(31).wrapping_add(byte.into()));
        assert_eq!(hash, expected, "{style}");
    }
}

#[test]
fn a_count_that_solve_would_refuse_is_refused() {
    Sandbox::new().run("gen -n 1000000000000001").refused(&["1e15"]);
}
