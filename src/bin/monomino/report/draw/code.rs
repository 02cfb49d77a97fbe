//! Quoted lines of a source, as `LINE | code`.

use std::collections::BTreeSet;

use textwrap::core::display_width;

use super::SCREEN;
use crate::report::text::{BAD, BOLD, cut_to, printable};

/// How many lines are shown above and below a line that is pointed at.
const CONTEXT: usize = 2;
/// The most lines that are pointed at. The learner has the file open for the rest.
const MAX_POINTED: usize = 3;

/// The `pointed` lines of a source, each with a mark and its neighbours, with colour codes.
pub fn draw(source: &str, pointed: &[usize]) -> String {
    let lines: Vec<&str> = source.lines().collect();
    let pointed = &pointed[..pointed.len().min(MAX_POINTED)];
    let around =
        |&line: &usize| line.saturating_sub(CONTEXT).max(1)..=lines.len().min(line + CONTEXT);
    let shown: BTreeSet<usize> = pointed.iter().flat_map(around).collect();
    let width = shown.last().map_or(0, |last| last.to_string().len());
    let mut drawn = String::new();
    for &number in &shown {
        if !drawn.is_empty() && !shown.contains(&(number - 1)) {
            drawn += "...\n";
        }
        let code = printable(lines[number - 1].trim_end()).replace('\t', "    ");
        let code = cut_to(&code, SCREEN - width - " | ".len());
        drawn += format!("{BOLD}{number:>width$} |{BOLD:#} {code}").trim_end();
        drawn.push('\n');
        if pointed.contains(&number) {
            let indent = " ".repeat(code.len() - code.trim_start().len());
            let carets = "^".repeat(display_width(code.trim_start()));
            drawn += &format!("{BOLD}{:width$} |{BOLD:#} {indent}{BAD}{carets}{BAD:#}\n", "");
        }
    }
    drawn
}
