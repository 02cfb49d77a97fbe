//! Spelling a valid input another way never changes its answer, in any mode of the parser.

#![no_main]

use monomino::properties::{block, respelling_keeps_the_answer};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (blocks, choices) = bytes.split_at(bytes.len() / 2);
    respelling_keeps_the_answer(&blocks.iter().copied().map(block).collect::<Vec<_>>(), choices);
});
