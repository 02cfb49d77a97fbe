//! The packed lanes and the reference have the same boards and score after every block.

#![no_main]

use monomino::Block;

libfuzzer_sys::fuzz_target!(|blocks: Vec<Block>| monomino_fuzz::packed_equals_reference(&blocks));
