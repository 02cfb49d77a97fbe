//! A table, for a terminal or as Markdown.

use anstyle::Style;
use textwrap::core::display_width;

use super::text::{BOLD, markdown, one_line};

/// The columns that a table takes where there is no terminal to measure.
const USUAL_WIDTH: usize = 120;
const GUTTER: &str = "  ";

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
    /// Each cell, and its style on a terminal.
    pub rows: Vec<Vec<(String, Style)>>,
}

impl Table {
    /// Text that fits the terminal, with colour codes. A cell that is too wide loses its middle, or in
    /// the last column its last words.
    pub fn text(&self) -> String {
        let headings = self.columns.iter().map(|(heading, _)| (heading.clone(), BOLD)).collect();
        let rows: Vec<&Vec<(String, Style)>> = [&headings].into_iter().chain(&self.rows).collect();
        let last = self.columns.len() - 1;
        let widest = |at: usize| rows.iter().map(|row| display_width(&one_line(&row[at].0))).max();
        let terminal = terminal_size::terminal_size_of(std::io::stdout());
        let width = terminal.map_or(USUAL_WIDTH, |(width, _)| width.0.into());
        // A long name must leave room for the rest.
        let mut widths: Vec<usize> =
            (0..last).map(|at| widest(at).unwrap_or(0).min(width * 2 / 5)).collect();
        widths.push(width.saturating_sub(widths.iter().sum::<usize>() + last * GUTTER.len()));
        let line = |row: &&Vec<(String, Style)>| {
            let cell = |(at, (text, style)): (usize, &(String, Style))| {
                let text = shortened(&one_line(text), widths[at], at < last);
                let pad = " ".repeat(if at < last { widths[at] - display_width(&text) } else { 0 });
                match self.columns[at].1 {
                    Align::Left => format!("{style}{text}{style:#}{pad}"),
                    Align::Right => format!("{pad}{style}{text}{style:#}"),
                }
            };
            format!(
                "{}\n",
                row.iter().enumerate().map(cell).collect::<Vec<_>>().join(GUTTER).trim_end()
            )
        };
        rows.iter().map(line).collect()
    }

    /// Markdown, in which every cell stays text.
    pub fn markdown(&self) -> String {
        let line = |cells: Vec<String>| format!("| {} |\n", cells.join(" | "));
        let rule =
            |(_, align): &(String, Align)| if *align == Align::Left { "---" } else { "--:" }.into();
        let rows = self.rows.iter().map(|row| row.iter().map(|(text, _)| markdown(text)).collect());
        let headings = self.columns.iter().map(|(heading, _)| heading.clone()).collect();
        [headings, self.columns.iter().map(rule).collect()]
            .into_iter()
            .chain(rows)
            .map(line)
            .collect()
    }
}

/// `text` in at most `width` columns.
fn shortened(text: &str, width: usize, keeps_end: bool) -> String {
    const GAP: &str = "...";
    if display_width(text) <= width {
        return text.into();
    }
    let fitting = |chars: &mut dyn Iterator<Item = char>, mut room: usize| -> Vec<char> {
        let fits = |char: &char| {
            room.checked_sub(display_width(char.encode_utf8(&mut [0; 4])))
                .inspect(|&left| room = left)
                .is_some()
        };
        chars.take_while(fits).collect()
    };
    let room = width.saturating_sub(GAP.len());
    let end_room = if keeps_end { room / 2 } else { 0 };
    let (start, end) =
        (fitting(&mut text.chars(), room - end_room), fitting(&mut text.chars().rev(), end_room));
    // Words are cut only if there is just the one.
    let last_space =
        text.chars().take(start.len() + 1).enumerate().filter(|&(_, char)| char == ' ').last();
    let kept = last_space.filter(|_| !keeps_end).map_or(start.len(), |(at, _)| at);
    start.into_iter().take(kept).chain(GAP.chars()).chain(end.into_iter().rev()).collect()
}
