//! A table, for a terminal or as Markdown.

use anstream::adapter::strip_str;
use textwrap::core::display_width;

use super::text::{BOLD, CUT, fitting, markdown};

/// The columns that a table takes where there is no terminal to measure.
const USUAL_WIDTH: usize = 120;
const GUTTER: &str = "  ";
/// How Markdown writes each [`Align`].
const RULES: [&str; 2] = ["---", "--:"];

/// The edge of its column that a cell keeps to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Align {
    /// For words.
    Left,
    /// For numbers.
    Right,
}

/// Rows of plain text, under headings.
pub struct Table {
    /// Each column's heading.
    pub columns: Vec<(String, Align)>,
    /// Each cell, on [one line](super::text::one_line). A short one may have colour codes.
    pub rows: Vec<Vec<String>>,
}

impl Table {
    /// Text that fits the terminal, with colour codes. A cell that is too wide loses its middle, or
    /// in the last column its last words. A number is never cut.
    pub fn text(&self) -> String {
        let headings =
            self.columns.iter().map(|(heading, _)| format!("{BOLD}{heading}{BOLD:#}")).collect();
        let rows = [&[headings][..], &self.rows].concat();
        let terminal = terminal_size::terminal_size_of(std::io::stdout());
        let mut room = terminal.map_or(USUAL_WIDTH, |(width, _)| width.0.into());
        // A long name must leave room for the rest: 36 columns of 80 for a reason, and 52 of more.
        let most = (room * 3 / 10).max(room.saturating_sub(72));
        let mut lines = vec![String::new(); rows.len()];
        for (at, &(_, align)) in self.columns.iter().enumerate() {
            let is_last = at + 1 == self.columns.len();
            let widest = rows.iter().map(|row| display_width(&row[at])).max().unwrap_or(0);
            let width = match align {
                Align::Right => widest,
                Align::Left => widest.min(if is_last { room } else { most }),
            };
            room = room.saturating_sub(width + GUTTER.len());
            for (line, row) in lines.iter_mut().zip(&rows) {
                let text = shortened(&row[at], width, is_last);
                let pad = " ".repeat(width.saturating_sub(display_width(&text)));
                *line += &match align {
                    Align::Left => format!("{text}{pad}{GUTTER}"),
                    Align::Right => format!("{pad}{text}{GUTTER}"),
                };
            }
        }
        lines.iter().map(|line| format!("{}\n", line.trim_end())).collect()
    }

    /// Markdown, in which every cell stays text.
    pub fn markdown(&self) -> String {
        let line = |cells: Vec<String>| format!("| {} |\n", cells.join(" | "));
        let column =
            |(heading, align): &(String, Align)| (heading.clone(), RULES[*align as usize].into());
        let (headings, rules) = self.columns.iter().map(column).unzip();
        let cell = |text: &String| markdown(&strip_str(text).to_string());
        let rows = self.rows.iter().map(|row| row.iter().map(cell).collect());
        [headings, rules].into_iter().chain(rows).map(line).collect()
    }
}

/// `text` in at most `width` columns.
fn shortened(text: &str, width: usize, is_prose: bool) -> String {
    let room = width.saturating_sub(CUT.len());
    if display_width(text) <= width {
        return text.into();
    }
    if is_prose {
        return format!("{}{CUT}", textwrap::wrap(text, room.max(1))[0]);
    }
    let start = fitting(text.chars(), room - room / 2);
    let end: String = fitting(text.chars().rev(), room / 2).chars().rev().collect();
    format!("{start}{CUT}{end}")
}
