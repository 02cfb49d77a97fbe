//! The line that `solve` prints for a case, or for a refused file.

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use monomino::Answer;
use serde::Serialize;
use serde_json::json;

use super::Args;
use crate::commands::source::Refusal;
use crate::report::messages::error_text;
use crate::report::text::json_line;

#[derive(Serialize)]
struct JsonCase<'a> {
    name: &'a str,
    blocks: u64,
    score: u64,
    tiles: u32,
}

/// The answer to the `case`th case of a file.
pub fn case_line(args: &Args, path: &Path, case: u64, blocks: u64, answer: Answer) -> Vec<u8> {
    let Answer { score, tiles } = answer;
    let suffix = if args.multi { format!("#{case}") } else { String::new() };
    if args.json {
        let name = &format!("{}{suffix}", path.display());
        return json_line(&JsonCase { name, blocks, score, tiles }).into_bytes();
    }
    if args.files.len() == 1 && !args.multi {
        return format!("{answer}\n").into_bytes();
    }
    // For scripts a name in another encoding keeps its bytes. Whatever could break the line, or
    // steer a terminal at the end of a pipe, is spelt out.
    // There is room for the numbers too, as growing the line would show on many short cases.
    let mut line = Vec::with_capacity(path.as_os_str().len() + 64);
    for chunk in path.as_os_str().as_encoded_bytes().utf8_chunks() {
        for char in chunk.valid().chars() {
            match char {
                _ if char.is_ascii_control() => line.extend((char as u8).escape_ascii()),
                _ if is_steering(char) => line.extend(char.escape_unicode().to_string().bytes()),
                _ => line.extend(char.encode_utf8(&mut [0; 4]).bytes()),
            }
        }
        match chunk.invalid() {
            [_, ..] if io::stdout().is_terminal() => line.extend("\u{FFFD}".bytes()),
            bytes => line.extend(bytes),
        }
    }
    writeln!(line, "{suffix}\t{score}\t{tiles}").expect("a vector takes any bytes");
    line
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
