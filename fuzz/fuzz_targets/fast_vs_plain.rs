//! On any bytes, the fast path gives the plain parser's answers and notes, or its error.

#![no_main]

use monomino::properties::{Settings, fast_equals_plain};
use monomino::{Block, Problem};

/// What parts one case from the next, before they are [expanded](expand).
const END_OF_CASE: u8 = b'|';

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let &[flags, chunk, stretch, ref rest @ ..] = bytes else { return };
    let flag = |bit: u8| flags >> bit & 1 == 1;
    let settings = Settings {
        problem: Problem::ALL[usize::from(flag(0))],
        multi: flag(1),
        strict: flag(2) && flag(3),
        chunk_bytes: 1 + usize::from(chunk).pow(2),
        min_stretch: usize::from(stretch % 16),
        threads: usize::from(flags >> 6),
    };
    if flag(4) && flag(5) {
        let cases = rest.split(|&byte| byte == END_OF_CASE).flat_map(|case| expand(case, stretch));
        fast_equals_plain(&cases.collect::<Vec<u8>>(), settings);
    } else if flag(4) {
        fast_equals_plain(&expand(rest, stretch), settings);
    } else {
        fast_equals_plain(rest, settings);
    }
});

/// Mutation alone seldom builds the long valid segments that reach the kernels. So here each byte
/// from 0x80 up stands for a whole block, and a count is put first.
fn expand(bytes: &[u8], style: u8) -> Vec<u8> {
    let endings = ["\n", "\r\n", "\r", " \r\n", "   \n", " ", " # 1\n", "//\r\n", "\u{A0}\n"];
    let ending = endings[usize::from(style) % endings.len()];
    let mut text =
        format!("{}\n", bytes.iter().filter(|byte| !byte.is_ascii()).count()).into_bytes();
    for &byte in bytes {
        match byte.is_ascii() {
            true => text.push(byte),
            false => text.extend(
                format!("{}{ending}", Block::ALL[usize::from(byte) % Block::ALL.len()]).bytes(),
            ),
        }
    }
    text
}
