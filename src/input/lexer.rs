//! Bytes to numbers, text and line ends.

use std::mem;

/// The most bytes in a number. It leaves room for zeros in front, and refuses endless digits at once.
pub const MAX_DIGITS: u32 = 64;
/// How DOS programs mark the end of a file.
pub const CTRL_Z: u8 = 0x1A;
/// The no-break space in UTF-8. Its second byte alone is the same in Latin-1.
pub const NO_BREAK_SPACE: [u8; 2] = [0xC2, 0xA0];

/// A run of digits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Number {
    /// Its value, which stops at `u64::MAX`.
    pub value: u64,
    /// Whether it has a zero in front, as `03` has.
    pub is_padded: bool,
}

/// Anything but a separator.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    /// A run of digits.
    Number(Number),
    /// A run of digits has passed [`MAX_DIGITS`].
    LongNumber,
    /// A character of text in any encoding, by its first byte.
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

/// Whether no text has this byte. Shifts and escapes occur in ISO-2022 text and in coloured logs.
pub const fn is_binary(byte: u8) -> bool {
    byte < b' ' && !matches!(byte, b'\t'..=b'\r' | 0x0E | 0x0F | 0x1B | CTRL_Z)
}

/// The length of the separator that `text` starts with in UTF-8. Its first byte is beyond ASCII.
#[inline]
pub fn wide_separator(text: &[u8]) -> Option<usize> {
    // Web pages are full of these, and decoding one takes as long as playing a block.
    if text.starts_with(&NO_BREAK_SPACE) {
        return Some(NO_BREAK_SPACE.len());
    }
    let start = text[..text.len().min(char::MAX.len_utf8())].utf8_chunks().next()?;
    start.valid().chars().next().filter(|&first| is_separator(first)).map(char::len_utf8)
}

/// What a few bytes are, given that the first is not plain ASCII.
enum Unusual {
    /// A character that stands for this ASCII one.
    Ascii(u8),
    /// Any other character.
    Letter,
    /// The start of a character.
    Unfinished,
    /// Text in some other encoding than UTF-8. The last byte may start something new.
    Foreign,
}

fn classify(bytes: &[u8]) -> Unusual {
    // The no-break space of Latin-1, and the ideographic space of Korean Windows.
    const LEGACY_SPACES: [&[u8]; 2] = [b"\xA0", b"\xA1\xA1"];
    match str::from_utf8(bytes).map(str::parse::<char>) {
        _ if LEGACY_SPACES.contains(&bytes) => Unusual::Ascii(b' '),
        _ if bytes == [0xA1] => Unusual::Unfinished,
        Ok(Ok(wide @ '０'..='９')) => Unusual::Ascii(b'0' + (wide as u32 - '０' as u32) as u8),
        Ok(Ok(char)) if is_separator(char) => Unusual::Ascii(b' '),
        Ok(Ok(_)) => Unusual::Letter,
        Err(error) if error.error_len().is_none() => Unusual::Unfinished,
        Ok(Err(_)) | Err(_) => Unusual::Foreign,
    }
}

/// Whether a character beyond ASCII is a space, has no width, or is a curly quote.
fn is_separator(char: char) -> bool {
    let has_no_width = matches!(char, '\u{200B}'..='\u{200D}' | '\u{2060}' | '\u{FEFF}');
    let ends_a_line = matches!(char, '\u{85}' | '\u{2028}' | '\u{2029}');
    char.is_whitespace() && !ends_a_line || has_no_width || "‘’“”".contains(char)
}

/// The part of a token that has been seen so far.
#[derive(Debug, Default)]
pub struct Lexer {
    number: Number,
    digits: u32,
    /// The bytes so far of a character beyond ASCII.
    held: [u8; 4],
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
        if self.held_len > 0 || !byte.is_ascii() {
            return self.push_unusual(byte, emit);
        }
        let after_cr = mem::replace(&mut self.after_cr, byte == b'\r');
        if byte.is_ascii_digit() {
            let Number { value, is_padded } = &mut self.number;
            *is_padded |= self.digits > 0 && *value == 0;
            *value = value.saturating_mul(10).saturating_add((byte - b'0').into());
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
            _ if is_binary(byte) => emit(Token::Binary(byte)),
            _ => emit(Token::Text(byte)),
        }
    }

    /// Emits what the end of the input completes.
    pub fn finish<E>(&mut self, emit: &mut impl FnMut(Token) -> Result<(), E>) -> Result<(), E> {
        self.end_number(emit)?;
        if self.held_len > 0 {
            emit(Token::Text(self.held[0]))?;
        }
        emit(Token::LineEnd)
    }

    /// Whether no token has been begun.
    pub fn is_between_tokens(&self) -> bool {
        self.digits == 0 && self.held_len == 0
    }

    #[inline(always)]
    fn end_number<E>(&mut self, emit: &mut impl FnMut(Token) -> Result<(), E>) -> Result<(), E> {
        match mem::take(&mut self.digits) {
            0 => Ok(()),
            _ => emit(Token::Number(mem::take(&mut self.number))),
        }
    }

    #[cold]
    #[inline(never)]
    fn push_unusual<E>(
        &mut self,
        byte: u8,
        emit: &mut impl FnMut(Token) -> Result<(), E>,
    ) -> Result<(), E> {
        let earlier = mem::take(&mut self.held_len);
        (self.held[earlier], self.after_cr) = (byte, false);
        match classify(&self.held[..=earlier]) {
            Unusual::Unfinished => self.held_len = earlier + 1,
            Unusual::Ascii(byte) => self.push(byte, emit)?,
            text => {
                self.end_number(emit)?;
                emit(Token::Text(self.held[0]))?;
                if matches!(text, Unusual::Foreign) && earlier > 0 {
                    self.push(byte, emit)?;
                }
            }
        }
        Ok(())
    }
}
