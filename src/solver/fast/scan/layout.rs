//! The spelling of a short line, learnt from one line and expected of the next.

use crate::input::is_ascii_separator;

/// The most bytes in a layout: enough for a trailing space and CRLF.
pub const MAX_LEN: usize = 8;

/// A line of three lone digits, in which every other byte is fixed.
pub struct Layout {
    /// The bytes in the line, with its ending.
    pub len: usize,
    /// The line, with `0` for each digit.
    pub bytes: [u8; MAX_LEN],
    /// Where `t`, `x` and `y` are.
    pub digits: [usize; 3],
}

impl Layout {
    /// The layout of the line at the start of `text`, if it has one.
    pub fn learn(text: &[u8]) -> Option<Self> {
        let mut layout = Self { len: 0, bytes: [0; MAX_LEN], digits: [0; 3] };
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
