//! Lines of one layout, many at a time.
//!
//! A layout is learnt from one line, and expected of those that follow. Each part of a vector
//! takes two lines. An exclusive or with the layout leaves just the digits' values, and anything
//! else that it leaves is a line that does not fit. Shuffles then gather the digits:
//!
//! ```text
//! text      2 _ 1 _ 0 \n 3 _ 0 _ 2 \n
//! types     2 2 3 3    each is looked up, for green and for blue:    8 4 4 8
//! columns   0 1 2 0    `y` for green and `x` for blue, which are added:    8 5 6 8
//! ```
//!
//! Those are the moves' indices: flat 0 and upright 1, then upright 2 and flat 0.

use super::super::Moves;
use super::super::simd::{PART, Task, Vector};
use crate::input::is_ascii_separator;
use crate::model::{Move, Shape};

/// The most bytes in a layout: enough for a trailing space and CRLF.
const MAX_LEN: usize = 8;

/// In the digits that the loose scanner gathers, this bit marks the first of a line.
pub const STARTS_LINE: u8 = 8;
/// The lines that each part of a vector decodes in a step.
const LINES: usize = 8;

/// By `t`, plus 4 for the blue lane, plus any mark: the index of its shape's first move.
const SHAPES: [u8; PART] = {
    let (flat, upright, none) = (4 * Shape::Flat as u8, 4 * Shape::Upright as u8, 0x40);
    let mut shapes = [none; PART];
    let mut at = 0;
    while at < PART {
        shapes[at] = [none, 0, flat, upright, none, 0, upright, flat][at % 8];
        at += 1;
    }
    shapes
};

/// A line of three lone digits, in which every other byte is fixed.
pub struct Layout {
    /// The bytes in the line, with its ending.
    pub len: usize,
    /// The line, with `0` for each digit.
    bytes: [u8; MAX_LEN],
    /// Where `t`, `x` and `y` are.
    digits: [usize; 3],
    /// The bits of `t` that may differ from those of `0`.
    free_in_t: u8,
}

impl Layout {
    /// Digits with nothing between them, as the loose scanner gathers them.
    pub const PACKED: Self =
        Self { len: 3, bytes: *b"00000000", digits: [0, 1, 2], free_in_t: 3 | STARTS_LINE };

    /// The layout of the line at the start of `text`, if it has one.
    pub fn learn(text: &[u8]) -> Option<Self> {
        let mut layout = Self { len: 0, bytes: [0; MAX_LEN], digits: [0; 3], free_in_t: 3 };
        let mut found = 0;
        for (at, &byte) in text.iter().take(MAX_LEN).enumerate() {
            layout.bytes[at] = byte;
            match byte {
                b'0'..=b'9' if at == 0 || !text[at - 1].is_ascii_digit() => {
                    *layout.digits.get_mut(found)? = at;
                    layout.bytes[at] = b'0';
                    found += 1;
                }
                b'\r' if text.get(at + 1) == Some(&b'\n') => {}
                b'\r' | b'\n' => {
                    layout.len = at + 1;
                    return (found == 3).then_some(layout);
                }
                _ if is_ascii_separator(byte) => {}
                _ => return None,
            }
        }
        None
    }
}

/// Decodes groups of lines from the start of `text` while they fit `layout`, and gives the number
/// of lines. It leaves the last few, which are no whole group.
pub struct Decode<'a> {
    /// What each line must look like.
    pub layout: &'a Layout,
    /// The lines.
    pub text: &'a [u8],
    /// Where their moves go.
    pub moves: &'a mut [Moves],
}

impl Task for Decode<'_> {
    type Output = usize;

    #[inline(always)]
    fn run<V: Vector>(self, cpu: V::Cpu) -> usize {
        let Self { layout, text, moves } = self;
        // The `min` changes nothing, but tells the compiler that no load needs a check.
        let len = layout.len.min(MAX_LEN);
        let (mut expected, mut fixed, mut places) = ([0; PART], [0; PART], [0; PART]);
        for line in 0..2 {
            let [t, x, y] = layout.digits.map(|at| line * len + at);
            expected[line * len..][..MAX_LEN].copy_from_slice(&layout.bytes);
            fixed[line * len..][..len].fill(0xFF);
            (fixed[t], fixed[x], fixed[y]) = (!layout.free_in_t, !3, !3);
            for (at, place) in [(0, t), (1, t), (4, y), (5, x)] {
                places[2 * line + at] = place as u8;
            }
        }
        let (expected, fixed) = (V::repeat(cpu, expected), V::repeat(cpu, fixed));
        let (places, shapes) = (V::repeat(cpu, places), V::repeat(cpu, SHAPES));
        let blue = V::repeat(cpu, std::array::from_fn(|at| 4 * (at % 2) as u8));
        let last_move = V::splat(cpu, Move::ALL.len() as u8 - 1);

        let group = LINES * V::BYTES / PART;
        let (mut rest, mut lines) = (text, 0);
        for moves in moves.chunks_exact_mut(group) {
            let Some(window) = rest.get(..group * MAX_LEN) else { break };
            let mut pairs = [expected; LINES / 2];
            for (at, pair) in pairs.iter_mut().enumerate() {
                let part = |part: usize| window[(LINES * part + 2 * at) * len..].as_chunks().0[0];
                *pair = V::from_parts(cpu, part) ^ expected;
            }
            let [a, b, c, d] = pairs;
            let (first, _) = a.shuffle(places).zip::<4>(b.shuffle(places));
            let (second, _) = c.shuffle(places).zip::<4>(d.shuffle(places));
            let (types, columns) = first.zip::<8>(second);
            let indices = shapes.shuffle(types | blue).add(columns);
            // A flat domino that sticks out of the board has the index after the last.
            if ((a | b | c | d) & fixed | indices.saturating_sub(last_move)).any() {
                break;
            }
            indices.store(moves.as_flattened_mut());
            (rest, lines) = (&rest[group * len..], lines + group);
        }
        lines
    }
}
