//! The library, as another crate uses it. None of this needs the `cli` feature.

mod proofs;
mod properties;
mod values;

use monomino::Block;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 600,
        rng_seed: RngSeed::Fixed(19235),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn respelling_keeps_the_answer(
        blocks in prop::collection::vec(select(&Block::ALL), 0..200),
        choices: Vec<u8>,
    ) {
        properties::respelling_keeps_the_answer(&blocks, &choices);
    }

    #[test]
    fn packed_lanes_equal_the_reference(
        blocks in prop::collection::vec(select(&Block::ALL), 0..200),
    ) {
        properties::packed_equals_reference(&blocks);
    }
}
