//! The line that `solve` prints for a case, or for a refused file.

use std::io::{self, IsTerminal};
use std::path::Path;

use serde::Serialize;
use serde_json::json;

use super::Args;
use crate::cli::output;
use crate::cli::source::Refusal;
use crate::model::Answer;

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
        return output::json_line(&JsonCase { name, blocks, score, tiles }).into_bytes();
    }
    if args.files.len() == 1 && !args.multi {
        return format!("{answer}\n").into_bytes();
    }
    // For scripts the name keeps its bytes, whatever their encoding, except those that would break
    // the line. On a terminal, anything in it that cannot be seen is spelt out.
    let name = path.as_os_str().as_encoded_bytes();
    let shown = (!name.is_ascii() && io::stdout().is_terminal())
        .then(|| output::one_line(&path.to_string_lossy()));
    let mut line = Vec::new();
    for &byte in shown.as_ref().map_or(name, String::as_bytes) {
        match byte.is_ascii_control() {
            true => line.extend(byte.escape_ascii()),
            false => line.push(byte),
        }
    }
    line.extend(format!("{suffix}\t{score}\t{tiles}\n").bytes());
    line
}

/// Why a file has no answer, as JSON.
pub fn refusal_line(path: &Path, error: &anyhow::Error) -> String {
    output::json_line(&json!({
        "name": path.display().to_string(),
        "line": error.downcast_ref::<Refusal>().and_then(|refusal| refusal.line),
        "error": format!("{error:#}"),
    }))
}
