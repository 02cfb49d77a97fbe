//! Quoted lines of a source, as `LINE | code`.

use textwrap::core::display_width;

use crate::report::findings::Code;
use crate::report::text::{BAD, BOLD, one_line, printable};

/// The most characters that are shown of a line.
const MAX_WIDTH: usize = 160;

/// The lines of the `source` that is called `name`, with colour codes.
pub fn draw(name: &str, source: &str, code: &Code) -> String {
    let Some(last) = code.excerpt.lines.last() else { return String::new() };
    let width = last.to_string().len();
    let gutter = |label: &str| format!("{BOLD}{label:>width$} |{BOLD:#}");
    let lines: Vec<&str> = source.lines().collect();
    let mut drawn = format!("{:width$}--> {}:{}\n", "", one_line(name), code.excerpt.place);
    let mut previous = None;
    for &number in &code.excerpt.lines {
        if previous.is_some_and(|previous| previous + 1 < number) {
            drawn += "...\n";
        }
        previous = Some(number);
        let text = shown(lines[number - 1]);
        drawn += format!("{} {text}", gutter(&number.to_string())).trim_end();
        drawn.push('\n');
        if let Some((_, label)) = code.pointers.mark.as_ref().filter(|(line, _)| *line == number) {
            let indent = " ".repeat(text.len() - text.trim_start().len());
            let carets = "^".repeat(display_width(text.trim_start()));
            drawn += &format!("{} {indent}{BAD}{carets} {label}{BAD:#}\n", gutter(""));
        }
    }
    drawn
}

/// A line as it is shown. If it is cut, it ends in a sign of that.
fn shown(line: &str) -> String {
    let text = printable(line.trim_end()).replace('\t', "    ");
    match text.char_indices().nth(MAX_WIDTH) {
        Some((end, _)) => format!("{} ...", &text[..end]),
        None => text,
    }
}
