//! Frames for a terminal: two abreast in 80 columns, in ASCII, with colour as an extra.

use anstyle::{AnsiColor, Style};

use super::{Board, EXTENT, SIZE, place, squares, tally, tiles, title, vanished_tiles};
use crate::cli::output::BOLD;
use crate::engine::reference::{DEPTH, LIGHT, WIDTH};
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
    format!("\n{}", abreast(&frames.iter().map(picture).collect::<Vec<_>>(), FRAME))
}

/// The frames in which one lane changes, side by side. Blue is turned to fall as green does.
pub fn one_lane(frames: &[Frame], side: Side) -> String {
    const WIDE: usize = 2 + CELL * WIDTH + 2;
    let picture = |frame: &Frame| {
        let cells = cells(frame);
        let mut lines = vec![vec![Span(format!("   {}", frame.phase), BOLD)]];
        for row in 0..DEPTH + LIGHT {
            let at = |column: usize| place(side, (row, column));
            let turned = (0..WIDTH).map(at).map(|(x, y)| cells[x][y].drawn(side == Side::Blue));
            lines.push([row_label(WIDTH + row)].into_iter().chain(turned).collect());
        }
        lines
    };
    let changed = frames.iter().filter(|frame| frame.grids[side] != frame.before[side]);
    let pictures: Vec<Vec<Vec<Span>>> = changed.map(picture).collect();
    pictures.chunks(80 / WIDE).map(|pictures| abreast(pictures, WIDE)).collect()
}

/// Pictures of one height, `pitch` characters apart.
fn abreast(pictures: &[Vec<Vec<Span>>], pitch: usize) -> String {
    let mut text = String::new();
    for at in 0..pictures[0].len() {
        let (mut line, mut width, mut column) = (String::new(), 0, 0);
        for (frame, picture) in pictures.iter().enumerate() {
            column = column.max(frame * pitch);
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
    format!("{}\n", text.trim_end())
}

/// What is in a cell: its mark, the mark if the picture is transposed, and their style.
#[derive(Clone)]
struct Mark([String; 2], Style);

impl Mark {
    fn new(mark: &str, style: Style) -> Self {
        Self([mark.into(), mark.into()], style)
    }

    fn drawn(&self, is_transposed: bool) -> Span {
        Span(self.0[usize::from(is_transposed)].clone(), self.1)
    }
}

fn cells(frame: &Frame) -> Vec<Vec<Mark>> {
    const ACROSS: [&str; 2] = ["[oo", "oo]"];
    const DOWN: [&str; 2] = ["/o\\", "\\o/"];
    let mut cells = vec![vec![Mark::new("   ", Style::new()); EXTENT]; EXTENT];
    for square in squares() {
        let mark = if square.is_light { " : " } else { " . " };
        cells[square.at.0][square.at.1] = Mark::new(mark, colour(square.board));
    }
    for (x, y) in vanished_tiles(frame) {
        cells[x][y] = Mark::new(" x ", AnsiColor::Yellow.on_default().bold());
    }
    for tile in tiles(frame) {
        let (fill, style) = match tile.is_new {
            true => ("#", colour(tile.board).bold().invert()),
            false => ("o", colour(tile.board)),
        };
        let marks = match (tile.last.0 - tile.first.0, tile.last.1 - tile.first.1) {
            (0, 0) => [["[o]"; 2]; 2],
            (0, _) => [ACROSS, DOWN],
            _ => [DOWN, ACROSS],
        };
        for (half, (x, y)) in [tile.first, tile.last].into_iter().enumerate() {
            cells[x][y] = Mark(marks.map(|marks| marks[half].replace('o', fill)), style);
        }
    }
    cells
}

fn picture(frame: &Frame) -> Vec<Vec<Span>> {
    let plain = |text: String| vec![Span(text, Style::new())];
    let numbers: String = (0..SIZE).map(|y| format!(" {y} ")).collect();
    let mut lines =
        vec![vec![Span(title(frame), BOLD)], plain(tally(frame)), plain(format!("  {numbers}"))];
    for (x, marks) in cells(frame).iter().enumerate() {
        lines.push(
            [row_label(x)].into_iter().chain(marks.iter().map(|it| it.drawn(false))).collect(),
        );
    }
    lines
}

fn row_label(x: usize) -> Span {
    Span(if x < SIZE { format!("{x} ") } else { "  ".into() }, Style::new())
}

fn colour(board: Board) -> Style {
    match board {
        None => AnsiColor::Red,
        Some(Side::Green) => AnsiColor::Green,
        Some(Side::Blue) => AnsiColor::BrightBlue,
    }
    .on_default()
}
