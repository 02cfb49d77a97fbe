//! Text for a terminal, for Markdown and for JSON. What other people wrote stays text in each.

use anstyle::{AnsiColor, Style};
use textwrap::core::display_width;

use crate::runner::paths::without_home;
use crate::runner::text::regex;

/// For what went well.
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
/// For what did not.
pub const BAD: Style = AnsiColor::Red.on_default().bold();
/// For headings.
pub const BOLD: Style = Style::new().bold();

/// What stands for text that has been cut out.
pub const CUT: &str = "...";

/// Someone else's text, with the home folder as `~`, and with whatever cannot be seen escaped, but
/// for line feeds and tabs.
pub fn printable(text: &str) -> String {
    let mut shown = String::new();
    for char in without_home(text).replace("\r\n", "\n").chars() {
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

/// The same for a name, in which line feeds and tabs are escaped too.
pub fn one_line(name: &str) -> String {
    // BaekjoonHub, which names the folders of many repositories, writes each space as U+2005.
    printable(&name.replace('\r', "\\r").replace('\u{2005}', " "))
        .replace('\n', "\\n")
        .replace('\t', "\\t")
}

/// Text that Markdown shows as it is.
pub fn markdown(plain: &str) -> String {
    let line = one_line(plain);
    // Spaces in front would start a block of code.
    let line = line.trim_start_matches(' ');
    // As in `- a`, `# a` and `20061. a`, a sign starts a list or a heading only at this place.
    let first_sign = regex!(r"^(\d+[.)]( |$)|[-+#=])")
        .find(line)
        .map(|start| start.as_str().trim_end().len() - 1);
    let mut text = String::new();
    for (at, char) in line.char_indices() {
        match char {
            _ if Some(at) == first_sign => text.extend(['\\', char]),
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

/// Text that HTML shows as it is.
pub fn html(plain: &str) -> String {
    one_line(plain).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// A paragraph in lines of at most 80 columns. Every line starts with `indent`.
pub fn wrapped(paragraph: &str, indent: &str) -> String {
    let options = textwrap::Options::new(80).initial_indent(indent).subsequent_indent(indent);
    let options = options.word_splitter(textwrap::WordSplitter::NoHyphenation).break_words(false);
    textwrap::fill(&printable(paragraph), options) + "\n"
}

/// `text` in at most `width` columns. If its end is cut off, it ends in a sign of that.
pub fn cut_to(text: &str, width: usize) -> String {
    match display_width(text) <= width {
        true => text.into(),
        false => fitting(text.chars(), width.saturating_sub(CUT.len())) + CUT,
    }
}

/// As many of `chars` as fit in `width` columns.
pub fn fitting(chars: impl Iterator<Item = char>, width: usize) -> String {
    let mut used = 0;
    let fits = |char: &char| {
        used += display_width(char.encode_utf8(&mut [0; 4]));
        used <= width
    };
    chars.take_while(fits).collect()
}

/// A value as one line of JSON.
pub fn json_line(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("our records have only string keys") + "\n"
}

/// Text as a block of code in Markdown, behind a fence that nothing in it can close.
pub fn fenced(code: &str) -> String {
    let longest = code.split(|char| char != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(3.max(longest + 1));
    format!("{fence}text\n{}\n{fence}", anstream::adapter::strip_str(code.trim_end()))
}

#[cfg(test)]
mod tests {
    use super::markdown;

    #[test]
    fn text_starts_no_list_heading_or_code_in_markdown() {
        for (plain, escaped) in [
            ("20061. a.py", r"20061\. a.py"),
            ("1) a", r"1\) a"),
            ("    - a - b", r"\- a - b"),
            ("# a", r"\# a"),
            ("1.5 ms", "1.5 ms"),
        ] {
            assert_eq!(markdown(plain), escaped);
        }
    }
}
