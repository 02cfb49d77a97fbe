//! Lines with any ASCII spacing, read with no branch that depends on the spacing.
//!
//! A small automaton checks the bytes. Each byte's transitions are packed in one word, and a
//! state is the shift that selects its own, so a step costs one shift.

use super::{STEPS, Taken, decode};
use crate::input::is_ascii_separator;
use crate::model::Move;

const STATE_BITS: u64 = 6;
const STATE_MASK: u64 = (1 << STATE_BITS) - 1;

const REFUSED: u64 = 0;
const BEFORE_T: u64 = STATE_BITS;
const AT_T: u64 = 2 * STATE_BITS;
const BEFORE_X: u64 = 3 * STATE_BITS;
const AT_X: u64 = 4 * STATE_BITS;
const BEFORE_Y: u64 = 5 * STATE_BITS;
const AT_Y: u64 = 6 * STATE_BITS;
const AT_CR: u64 = 7 * STATE_BITS;

const fn next(state: u64, byte: u8) -> u64 {
    match (state, byte) {
        (BEFORE_T, b'1'..=b'3') => AT_T,
        (BEFORE_X, b'0'..=b'3') => AT_X,
        (BEFORE_Y, b'0'..=b'3') => AT_Y,
        (BEFORE_T | AT_Y, b'\r') => AT_CR,
        (BEFORE_T | AT_Y | AT_CR, b'\n') => BEFORE_T,
        _ if !is_ascii_separator(byte) => REFUSED,
        (AT_T | BEFORE_X, _) => BEFORE_X,
        (AT_X | BEFORE_Y, _) => BEFORE_Y,
        (AT_Y | BEFORE_T, _) => BEFORE_T,
        _ => REFUSED,
    }
}

static TRANSITIONS: [u64; 256] = {
    let (mut words, mut byte) = ([0; 256], 0);
    while byte < words.len() {
        let mut state = REFUSED;
        while state <= AT_CR {
            words[byte] |= next(state, byte as u8) << state;
            state += STATE_BITS;
        }
        byte += 1;
    }
    words
};

/// Decodes the whole lines at the start of `text` that hold only blocks, or nothing.
/// `text` is no longer than the longest of [`STEPS`].
pub fn scan(text: &[u8], moves: &mut [[Move; 2]]) -> Taken {
    let mut digits = [0; STEPS.end];
    let (mut state, mut found) = (BEFORE_T, 0);
    let mut checked = text;
    for (at, &byte) in text.iter().enumerate() {
        state = TRANSITIONS[usize::from(byte)] >> (state & STATE_MASK);
        if state & STATE_MASK == REFUSED {
            checked = &text[..at];
            break;
        }
        digits[found % digits.len()] = byte;
        found += usize::from(byte.is_ascii_digit());
    }
    let bytes = checked.iter().rposition(|&byte| byte == b'\n').map_or(0, |at| at + 1);
    found -= checked[bytes..].iter().filter(|byte| byte.is_ascii_digit()).count();

    let blocks = digits[..found].as_chunks().0;
    for (&block, place) in blocks.iter().zip(&mut moves[..blocks.len()]) {
        match decode(block) {
            Some(pair) => *place = pair,
            None => return Taken::default(),
        }
    }
    let lines: u16 = text[..bytes].iter().map(|&byte| u16::from(byte == b'\n')).sum();
    Taken { bytes, blocks: blocks.len(), lines: lines.into() }
}
