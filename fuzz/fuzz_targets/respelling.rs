//! Formatting a valid input another way never changes its answer, in any mode of the parser.

#![no_main]

use monomino::Block;

libfuzzer_sys::fuzz_target!(|input: (Vec<Block>, &[u8])| {
    monomino_fuzz::respelling_keeps_the_answer(&input.0, input.1);
});
