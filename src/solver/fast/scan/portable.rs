//! Lines of one layout, a 64-bit word at a time: the vector scanner's twin for any CPU.

use super::decode;
use super::layout::{Layout, MAX_LEN};
use crate::model::Move;

/// Decodes lines from the start of `text` while they fit `layout`, and returns how many.
pub fn scan(layout: &Layout, text: &[u8], moves: &mut [[Move; 2]]) -> usize {
    // A digit from `0` to `3` differs from `0` in its lowest two bits only.
    let mut fixed = [0; MAX_LEN];
    fixed[..layout.len].fill(0xFF);
    layout.digits.iter().for_each(|&at| fixed[at] = 0xFC);
    let (fixed, expected) = (u64::from_le_bytes(fixed), u64::from_le_bytes(layout.bytes));

    let (mut rest, mut lines) = (text, 0);
    while let Some(line) = rest.first_chunk::<MAX_LEN>()
        && u64::from_le_bytes(*line) & fixed == expected
        && let Some(pair) = decode(layout.digits.map(|at| line[at % MAX_LEN]))
    {
        moves[lines] = pair;
        lines += 1;
        rest = &rest[layout.len..];
    }
    lines
}
