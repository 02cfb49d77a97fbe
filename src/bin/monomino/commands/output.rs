//! Writing to standard output and standard error, without panicking when either is closed.

use std::fmt::Display;
use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use anyhow::{Context, Result};

use crate::report::findings;
use crate::report::messages::say;

/// For what went well.
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
/// For what did not.
pub const BAD: Style = AnsiColor::Red.on_default().bold();
/// For headings.
pub const BOLD: Style = Style::new().bold();

/// Prints a command's whole result, in colour only where that is wanted. A closed pipe is
/// no error, so the exit status still tells the result.
pub fn print(text: &str) -> Result<()> {
    let mut out = anstream::stdout().lock();
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result.context(CannotWrite),
    }
}

/// The context of a failure to write results.
#[derive(Debug, thiserror::Error)]
#[error("cannot write to standard output")]
pub struct CannotWrite;

/// Whether the reader of our output has gone away. Any other broken pipe is a failure.
pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let kind = error.downcast_ref::<io::Error>().map(io::Error::kind);
    error.is::<CannotWrite>() && kind == Some(io::ErrorKind::BrokenPipe)
}

/// Prints an error and its causes.
pub fn error(error: &anyhow::Error) {
    let (label, text) = (say!("label", of = "Error"), findings::error_text(error).join(": "));
    // There is nowhere left to report a failure to report.
    let _ = writeln!(anstream::stderr(), "{BAD}{label}:{BAD:#} {}", printable(&text));
}

/// Prints a remark on standard error.
pub fn note(remark: impl Display) {
    let _ = io::stderr().write_all(note_line(remark).as_bytes());
}

/// A remark as [`note`] prints it.
pub fn note_line(remark: impl Display) -> String {
    format!("{}: {}\n", say!("label", of = "Note"), printable(&remark.to_string()))
}

/// Someone else's text, with whatever cannot be seen spelt out, but for line feeds and tabs.
pub fn printable(text: &str) -> String {
    let mut shown = String::new();
    for char in text.replace("\r\n", "\n").chars() {
        // After a letter, as an accent is escaped only where it has nothing to sit on.
        let is_visible = || format!("a{char}").escape_debug().count() == 2;
        match char {
            '\n' | '\t' | ' '..='~' => shown.push(char),
            // Hangul's fillers count as letters, but are blank.
            '\u{115F}' | '\u{1160}' | '\u{3164}' | '\u{FFA0}' => {
                shown.extend(char.escape_unicode())
            }
            _ if is_visible() => shown.push(char),
            _ => shown.extend(char.escape_debug()),
        }
    }
    shown
}

/// The same for a name, in which line feeds and tabs are spelt out too.
pub fn one_line(name: &str) -> String {
    // BaekjoonHub, which names the folders of many repositories, writes each space as U+2005.
    printable(&name.replace('\r', "\\r").replace('\u{2005}', " "))
        .replace('\n', "\\n")
        .replace('\t', "\\t")
}

/// Text that Markdown shows as it is.
pub fn markdown(plain: &str) -> String {
    let mut text = String::new();
    for char in one_line(plain).chars() {
        match char {
            '<' => text += "&lt;",
            '>' => text += "&gt;",
            '&' => text += "&amp;",
            '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '~' | '$' | ':' | '@' => {
                text.extend(['\\', char])
            }
            _ => text.push(char),
        }
    }
    text
}

/// A paragraph in lines of at most 80 columns. Every line starts with `indent`.
pub fn wrapped(paragraph: &str, indent: &str) -> String {
    let options = textwrap::Options::new(80).initial_indent(indent).subsequent_indent(indent);
    let options = options.word_splitter(textwrap::WordSplitter::NoHyphenation).break_words(false);
    textwrap::fill(&printable(paragraph), options) + "\n"
}

/// A value as one line of JSON.
pub fn json_line(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("our records have only string keys") + "\n"
}
