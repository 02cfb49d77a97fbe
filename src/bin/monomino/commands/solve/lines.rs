//! The line that `solve` prints for a case, or for a refused file.

use std::io::{self, IsTerminal};
use std::path::Path;

use monomino::Answer;
use serde_json::json;

use super::Args;
use crate::commands::source::Refusal;
use crate::report::messages::error_text;
use crate::report::text::json_line;

/// Makes the lines for the cases of one file. All that they share is made once, as a file may have
/// millions of cases.
pub struct CaseLines {
    /// What each line starts with, up to the number of its case.
    start: Vec<u8>,
    is_json: bool,
    is_numbered: bool,
    cases: u64,
}

impl CaseLines {
    /// The lines for the file at `path`.
    pub fn new(args: &Args, path: &Path) -> Self {
        let start = if args.json {
            let name = json!(path.display().to_string()).to_string();
            format!(r#"{{"name":{}"#, name.strip_suffix('"').unwrap_or(&name)).into_bytes()
        } else if args.multi || args.files.len() > 1 {
            name_as_text(path)
        } else {
            Vec::new()
        };
        Self { start, is_json: args.json, is_numbered: args.multi, cases: 0 }
    }

    /// Adds the line of the next case to `out`.
    #[inline]
    pub fn add(&mut self, out: &mut Vec<u8>, blocks: u64, Answer { score, tiles }: Answer) {
        self.cases += 1;
        out.extend_from_slice(&self.start);
        if self.is_numbered {
            add_number(out, "#", self.cases);
        }
        if self.is_json {
            add_number(out, r#"","blocks":"#, blocks);
            add_number(out, r#","score":"#, score);
            add_number(out, r#","tiles":"#, tiles.into());
            out.push(b'}');
        } else if self.start.is_empty() {
            add_number(out, "", score);
            add_number(out, "\n", tiles.into());
        } else {
            add_number(out, "\t", score);
            add_number(out, "\t", tiles.into());
        }
        out.push(b'\n');
    }
}

#[inline(always)]
fn add_number(out: &mut Vec<u8>, label: &str, number: u64) {
    out.extend_from_slice(label.as_bytes());
    out.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
}

/// For scripts a name in another encoding keeps its bytes. Whatever could break the line, or steer a
/// terminal at the end of a pipe, is escaped.
fn name_as_text(path: &Path) -> Vec<u8> {
    let mut name = Vec::new();
    for chunk in path.as_os_str().as_encoded_bytes().utf8_chunks() {
        for char in chunk.valid().chars() {
            match char {
                _ if char.is_ascii_control() => name.extend((char as u8).escape_ascii()),
                _ if is_steering(char) => name.extend(char.escape_unicode().to_string().bytes()),
                _ => name.extend(char.encode_utf8(&mut [0; 4]).bytes()),
            }
        }
        match chunk.invalid() {
            [_, ..] if io::stdout().is_terminal() => name.extend("\u{FFFD}".bytes()),
            bytes => name.extend(bytes),
        }
    }
    name
}

/// Whether a character is a control, ends a line, or changes the direction of the text after it.
fn is_steering(char: char) -> bool {
    let is_mark = matches!(char, '\u{61C}' | '\u{200E}' | '\u{200F}');
    char.is_control()
        || is_mark
        || matches!(char, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// Why a file has no answer, as JSON.
pub fn refusal_line(path: &Path, error: &anyhow::Error) -> String {
    json_line(&json!({
        "name": path.display().to_string(),
        "line": error.downcast_ref::<Refusal>().and_then(|refusal| refusal.line),
        "error": error_text(error).join(": "),
    }))
}
