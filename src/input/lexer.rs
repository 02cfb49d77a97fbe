//! Bytes to numbers, text and line ends.

use std::mem;

/// The most bytes in a number. It leaves room for zeros in front, and refuses endless digits at once.
pub const MAX_DIGITS: u32 = 64;
/// How DOS programs mark the end of a file.
pub const CTRL_Z: u8 = 0x1A;

/// Anything but a separator.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    /// A run of digits. Its value stops at `u64::MAX`.
    Number(u64),
    /// A run of digits has passed [`MAX_DIGITS`].
    LongNumber,
    /// A byte that could be text in some encoding.
    Text(u8),
    /// A byte that no text has, such as NUL.
    Binary(u8),
    /// LF, CRLF, CR or the end of the input.
    LineEnd,
}

/// Whether a byte separates numbers on a line, all by itself.
pub const fn is_ascii_separator(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b',' | b';' | b'"' | b'\'' | 0x0B | 0x0C)
}

/// What a few bytes are, given that the first is no plain separator, digit or line end.
enum Unusual {
    Separator,
    Unfinished,
    Other,
}

fn classify(bytes: &[u8]) -> Unusual {
    match bytes {
        [0xA0] // no-break, in Latin-1
        | [0xA1, 0xA1] // ideographic, in CP949
        | [0xC2, 0xA0] // no-break
        | [0xE2, 0x80, 0x80..=0x8D | 0xAF] // typographic, zero-width and narrow no-break
        | [0xE2, 0x80, 0x98 | 0x99 | 0x9C | 0x9D] // curly quotes
        | [0xE2, 0x81, 0xA0] // word joiner
        | [0xE3, 0x80, 0x80] // ideographic
        | [0xEF, 0xBB, 0xBF] => Unusual::Separator, // byte order mark
        [CTRL_Z | 0xA1 | 0xC2 | 0xE2 | 0xE3 | 0xEF]
        | [0xE2, 0x80 | 0x81]
        | [0xE3, 0x80]
        | [0xEF, 0xBB] => Unusual::Unfinished,
        _ => Unusual::Other,
    }
}

/// The part of a token that has been seen so far.
#[derive(Debug, Default)]
pub struct Lexer {
    value: u64,
    digits: u32,
    /// Bytes that may turn out to be a separator, or a final Ctrl-Z.
    held: [u8; 3],
    held_len: usize,
    after_cr: bool,
}

impl Lexer {
    /// Takes one byte, and emits the tokens that it completes.
    #[inline(always)]
    pub fn push<E>(
        &mut self,
        byte: u8,
        emit: &mut impl FnMut(Token) -> Result<(), E>,
    ) -> Result<(), E> {
        let after_cr = mem::replace(&mut self.after_cr, byte == b'\r');
        if self.held_len > 0 {
            let first = self.held[0];
            if self.hold(byte) {
                return Ok(());
            }
            emit(Token::Text(first))?;
        }
        if byte.is_ascii_digit() {
            self.value = self.value.saturating_mul(10).saturating_add((byte - b'0').into());
            self.digits += 1;
            if self.digits > MAX_DIGITS {
                self.digits = 1;
                emit(Token::LongNumber)?;
            }
            return Ok(());
        }
        self.end_number(emit)?;
        match byte {
            _ if is_ascii_separator(byte) => Ok(()),
            b'\n' if after_cr => Ok(()),
            b'\n' | b'\r' => emit(Token::LineEnd),
            _ if self.hold(byte) => Ok(()),
            // Shifts and escapes occur in ISO-2022 text and in coloured logs.
            0x0E | 0x0F | 0x1B | 0x20.. => emit(Token::Text(byte)),
            _ => emit(Token::Binary(byte)),
        }
    }

    /// Emits what the end of the input completes.
    pub fn finish<E>(&mut self, emit: &mut impl FnMut(Token) -> Result<(), E>) -> Result<(), E> {
        self.end_number(emit)?;
        if self.held_len > 0 && self.held[0] != CTRL_Z {
            emit(Token::Text(self.held[0]))?;
        }
        emit(Token::LineEnd)
    }

    /// Whether no token has been begun.
    pub fn is_between_tokens(&self) -> bool {
        self.digits == 0 && self.held_len == 0
    }

    /// Carries on after text that someone else has read, which ended with `last`.
    pub fn resume_after(&mut self, last: u8) {
        self.after_cr = last == b'\r';
    }

    #[inline(always)]
    fn end_number<E>(&mut self, emit: &mut impl FnMut(Token) -> Result<(), E>) -> Result<(), E> {
        match mem::take(&mut self.digits) {
            0 => Ok(()),
            _ => emit(Token::Number(mem::take(&mut self.value))),
        }
    }

    /// Adds a byte to those held, and says whether they are, or may become, a separator.
    fn hold(&mut self, byte: u8) -> bool {
        self.held[self.held_len] = byte;
        let class = classify(&self.held[..=self.held_len]);
        self.held_len = match class {
            Unusual::Unfinished => self.held_len + 1,
            Unusual::Separator | Unusual::Other => 0,
        };
        !matches!(class, Unusual::Other)
    }
}
