//! Frames for a terminal: two abreast in 80 columns, in ASCII, with colour as an extra.

use anstyle::{AnsiColor, Style};

use super::{Board, EXTENT, SIZE, squares, tally, tiles, title, vanished_tiles};
use crate::cli::output::BOLD;
use crate::model::Side;

use crate::tools::trace::Frame;

/// How many frames fit side by side.
pub const ABREAST: usize = 2;
/// What the marks mean.
pub const LEGEND: &str = "\
[o] tile  [oooo] domino  /o\\ domino  [#] new block  x vanished  : light zone
                         \\o/
";

/// The characters in a cell.
const CELL: usize = 3;
/// The characters in a frame.
const FRAME: usize = 2 + CELL * EXTENT + 2;

#[derive(Clone)]
struct Span(String, Style);

/// Up to [`ABREAST`] frames side by side, after a blank line.
pub fn row(frames: &[Frame]) -> String {
    let pictures: Vec<Vec<Vec<Span>>> = frames.iter().map(picture).collect();
    let mut text = String::new();
    for at in 0..pictures[0].len() {
        let (mut line, mut width, mut column) = (String::new(), 0, 0);
        for (frame, picture) in pictures.iter().enumerate() {
            column = column.max(frame * FRAME);
            for Span(span, style) in &picture[at] {
                // Spaces wait until something follows them, so no line ends in any.
                let ink = span.trim_end();
                if !ink.is_empty() {
                    line += &format!("{:pad$}{style}{ink}{style:#}", "", pad = column - width);
                    width = column + ink.len();
                }
                column += span.len();
            }
        }
        text += &line;
        text.push('\n');
    }
    format!("\n{}\n", text.trim_end())
}

fn picture(frame: &Frame) -> Vec<Vec<Span>> {
    let mut cells = vec![vec![Span(" ".repeat(CELL), Style::new()); EXTENT]; EXTENT];
    for square in squares() {
        let mark = if square.is_light { " : " } else { " . " };
        cells[square.at.0][square.at.1] = Span(mark.into(), colour(square.board));
    }
    for (x, y) in vanished_tiles(frame) {
        cells[x][y] = Span(" x ".into(), AnsiColor::Yellow.on_default().bold());
    }
    for tile in tiles(frame) {
        let (fill, style) = match tile.is_new {
            true => ("#", colour(tile.board).bold().invert()),
            false => ("o", colour(tile.board)),
        };
        let marks = match (tile.last.0 - tile.first.0, tile.last.1 - tile.first.1) {
            (0, 0) => ["[o]", "[o]"],
            (0, _) => ["[oo", "oo]"],
            _ => ["/o\\", "\\o/"],
        };
        for ((x, y), mark) in [tile.first, tile.last].into_iter().zip(marks) {
            cells[x][y] = Span(mark.replace('o', fill), style);
        }
    }

    let plain = |text: String| Span(text, Style::new());
    let numbers: String = (0..SIZE).map(|y| format!(" {y} ")).collect();
    let mut lines = vec![
        vec![Span(title(frame), BOLD)],
        vec![plain(tally(frame))],
        vec![plain(format!("  {numbers}"))],
    ];
    for (x, mut line) in cells.into_iter().enumerate() {
        line.insert(0, plain(if x < SIZE { format!("{x} ") } else { "  ".into() }));
        lines.push(line);
    }
    lines
}

fn colour(board: Board) -> Style {
    match board {
        None => AnsiColor::Red,
        Some(Side::Green) => AnsiColor::Green,
        Some(Side::Blue) => AnsiColor::BrightBlue,
    }
    .on_default()
}
