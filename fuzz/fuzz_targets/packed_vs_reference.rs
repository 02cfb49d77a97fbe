//! The packed lanes and the reference have the same boards and score after every block.

#![no_main]

use monomino::properties::{block, packed_equals_reference};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    packed_equals_reference(&bytes.iter().copied().map(block).collect::<Vec<_>>());
});
