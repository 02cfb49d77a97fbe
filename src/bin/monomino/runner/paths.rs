//! Takes this machine's paths out of text, as reports are meant to be shared.
//!
//! Runtimes print one path in many ways, so each character is matched in any of its spellings:
//!
//! | Who | Prints `/home/김` as |
//! | --- | --- |
//! | Node, in a URL | `/home/%EA%B9%80` |
//! | JSON | `\/home\/\uae40` |
//! | Python, as bytes | `/home/\xea\xb9\x80` |
//! | GCC, or a shell | `/home/\352\271\200` |

use std::env;
use std::path::{self, MAIN_SEPARATOR, Path};
use std::sync::LazyLock;

/// In a path that is given an alias, this matches any one byte. No real path has it.
pub const ANY_BYTE: char = '\0';

/// A path, and what is shown in its place.
struct Alias {
    path: String,
    shown: String,
    /// Whether it is also replaced straight after a letter or a digit, as in `-I/home/kim`.
    may_follow_name: bool,
}

impl Alias {
    /// What follows the path, if `text` starts with it, and not with a longer name.
    fn strip_from<'a>(&self, text: &'a [u8]) -> Option<&'a [u8]> {
        let rest = self.path.chars().try_fold(text, strip_char)?;
        let is_whole = match self.path.ends_with(MAIN_SEPARATOR) {
            // Such a folder is shown as nothing, so it would vanish if no name followed it.
            true => rest.first().is_some_and(|next| is_in_name(next) || !next.is_ascii()),
            false => !rest.first().is_some_and(is_in_name),
        };
        is_whole.then_some(rest)
    }
}

/// Paths on this machine, each with what is shown in its place.
#[derive(Default)]
pub struct Aliases(Vec<Alias>);

impl Aliases {
    /// Only the home folder, which is shown as `~`.
    pub fn of_home() -> Self {
        let mut aliases = Self::default();
        if let Some(home) = env::home_dir() {
            aliases.add(&home, "~");
        }
        for alias in &mut aliases.0 {
            // `/usr/root` has nothing to do with a home `/root`, but a longer match is no chance.
            alias.may_follow_name = alias.path.matches(MAIN_SEPARATOR).count() > 1;
        }
        aliases
    }

    /// Shows `name` for `path`, or for the start of a longer path. An empty name stands for the
    /// current folder. It outranks any earlier call.
    pub fn add(&mut self, path: &Path, name: &str) {
        let mut paths = vec![path.components().collect()];
        if path.is_absolute() {
            paths.extend(path.canonicalize());
        }
        // The root is the start of every path.
        paths.retain(|path: &path::PathBuf| path.parent().is_some());
        for path in paths {
            let path = path.display().to_string();
            if name.is_empty() {
                self.insert(path.clone(), ".");
                self.insert(format!("{path}{MAIN_SEPARATOR}"), "");
            } else {
                self.insert(path, name);
            }
        }
    }

    fn insert(&mut self, path: String, shown: &str) {
        self.0.insert(0, Alias { path, shown: shown.into(), may_follow_name: false });
    }

    /// Some text, with each path replaced.
    pub fn apply(&self, text: &[u8]) -> Vec<u8> {
        // A flood of output is mostly numbers and spaces, which start no path.
        let may_start_path = |byte: u8| !byte.is_ascii_digit() && !byte.is_ascii_whitespace();
        let mut shown = Vec::with_capacity(text.len());
        let mut rest = text;
        'text: while let Some((&byte, after_byte)) = rest.split_first() {
            if may_start_path(byte) {
                let follows_name = shown.last().is_some_and(is_in_name);
                for alias in self.0.iter().filter(|alias| alias.may_follow_name || !follows_name) {
                    if let Some(after_path) = alias.strip_from(rest) {
                        shown.extend(alias.shown.bytes());
                        rest = after_path;
                        continue 'text;
                    }
                }
            }
            shown.push(byte);
            rest = after_byte;
        }
        shown
    }
}

/// Some text, with the home folder as `~`.
pub fn without_home(text: &str) -> String {
    static HOME: LazyLock<Aliases> = LazyLock::new(Aliases::of_home);
    String::from_utf8_lossy(&HOME.apply(text.as_bytes())).into_owned()
}

fn is_in_name(byte: &u8) -> bool {
    byte.is_ascii_alphanumeric() || b"_-".contains(byte)
}

/// What follows `char`, if `text` starts with any spelling of it.
fn strip_char(text: &[u8], char: char) -> Option<&[u8]> {
    if char == ANY_BYTE {
        return text.get(1..);
    }
    let mut bytes = [0; 4];
    let bytes = char.encode_utf8(&mut bytes).as_bytes();
    if !matches!(text.first()?, b'\\' | b'%' | b'/') {
        let (start, rest) = text.split_at_checked(bytes.len())?;
        let is_same = start == bytes || cfg!(windows) && start.eq_ignore_ascii_case(bytes);
        return is_same.then_some(rest);
    }
    if path::is_separator(char) {
        let spellings = [r"\\", r"\/", r"\", "/", "%2F", "%2f", "%5C", "%5c"];
        return spellings.iter().find_map(|spelling| text.strip_prefix(spelling.as_bytes()));
    }
    let mut units = [0; 2];
    let mut units = char.encode_utf16(&mut units).iter();
    (bytes.iter().try_fold(text, strip_byte))
        .or_else(|| units.try_fold(text, |text, &unit| strip_escape(text, r"\u", 4, unit.into())))
        .or_else(|| strip_escape(text, r"\U", 8, char.into()))
        .or_else(|| strip_escape(text, r"\x", 2, char.into()))
        .or_else(|| text.strip_prefix(char.escape_unicode().to_string().as_bytes()))
}

/// The same for one byte of a character.
fn strip_byte<'a>(text: &'a [u8], &byte: &u8) -> Option<&'a [u8]> {
    // The last is how Python shows a byte that it could not decode.
    let hexadecimal = ["%", r"\x", r"\udc"];
    let octal = [b'\\', b'0' + (byte >> 6), b'0' + (byte >> 3 & 7), b'0' + (byte & 7)];
    (hexadecimal.iter().find_map(|start| strip_escape(text, start, 2, byte.into())))
        .or_else(|| text.strip_prefix(&octal))
        .or_else(|| text.strip_prefix(&[b'\\', byte]))
        .or_else(|| text.strip_prefix(&[byte]))
}

/// What follows `start` and `value`, which is written in so many hexadecimal `digits`.
fn strip_escape<'a>(text: &'a [u8], start: &str, digits: usize, value: u32) -> Option<&'a [u8]> {
    let (number, rest) = text.strip_prefix(start.as_bytes())?.split_at_checked(digits)?;
    (u32::from_str_radix(str::from_utf8(number).ok()?, 16) == Ok(value)).then_some(rest)
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_path_is_replaced_in_every_spelling_and_a_longer_name_is_not() {
        let mut aliases = Aliases::default();
        aliases.add(Path::new("/home/김 é😀/"), "~");
        let apply = |text: &str| String::from_utf8(aliases.apply(text.as_bytes())).unwrap();
        for spelling in [
            "/home/김 é😀",
            "/home/%EA%B9%80%20%C3%A9%F0%9F%98%80",
            "%2fhome%2f%ea%b9%80%20%c3%a9%f0%9f%98%80",
            r"\/home\/\uae40 \u00e9\ud83d\ude00",
            r"/home/\uae40 \xe9\U0001f600",
            r"/home/\xea\xb9\x80 \xc3\xa9\xf0\x9f\x98\x80",
            r"/home/\udcea\udcb9\udc80 é😀",
            r"/home/\352\271\200\ é😀",
            r"/home/\u{ae40} é😀",
        ] {
            assert_eq!(apply(&format!("at '{spelling}/a.py'")), "at '~/a.py'", "{spelling}");
        }
        assert_eq!(apply("/home/김 é😀2 /home/김"), "/home/김 é😀2 /home/김");
    }
}
