//! Frames for a terminal: two abreast in 80 columns, in ASCII, with colour as an extra.

use anstyle::{AnsiColor, Style};
use monomino::Side;
use monomino::internal::reference::{Cell, DEPTH, LIGHT, WIDTH};
use textwrap::core::display_width;

use super::{Board, EXTENT, SIZE, place, squares, tally, tiles, title, vanished_tiles};
use crate::explain::frames::Frame;
use crate::report::messages;
use crate::report::text::BOLD;

/// How many frames fit side by side.
pub const ABREAST: usize = 2;
/// The characters in a cell.
const CELL: usize = 3;
/// The characters in a frame.
const FRAME: usize = 2 + CELL * EXTENT + 2;

/// Some text in one style.
#[derive(Clone)]
pub(super) struct Span(pub String, pub Style);

/// Lines of text.
pub(super) type Picture = Vec<Vec<Span>>;

/// What the marks mean.
pub fn legend() -> String {
    let [tile, domino, new, vanished, light] = [
        messages::tile(),
        messages::domino(),
        messages::new_block(),
        messages::vanished(),
        messages::light_zone(),
    ];
    let start = format!("[o] {tile}  [oooo] {domino}  ");
    let indent = " ".repeat(display_width(&start));
    format!("{start}/o\\ {domino}  [#] {new}  x {vanished}  : {light}\n{indent}\\o/\n")
}

/// Up to [`ABREAST`] frames side by side, after a blank line.
pub fn row(frames: &[Frame]) -> String {
    format!("\n{}", abreast(&frames.iter().map(picture).collect::<Vec<_>>(), FRAME))
}

/// The frames in which one lane changes, side by side.
pub fn one_lane(frames: &[Frame], side: Side) -> String {
    // There is room beyond the floor for the rows that a push moves out.
    let picture = |frame: &Frame| {
        let cells = cells(frame);
        let mark = |cell: Cell| {
            let (x, y) = place(side, cell);
            cells[x][y].clone()
        };
        lane_picture(messages::step(frame.phase), side, DEPTH + LIGHT, mark)
    };
    let changed = frames.iter().filter(|frame| frame.grids[side] != frame.before[side]);
    let mut pictures: Vec<Picture> = changed.map(picture).collect();
    let pitch = 2 + CELL * [WIDTH, DEPTH + LIGHT][side] + [2, 0][side];
    // The numbers of the columns are given once, so that a cascade still fits one screen.
    pictures.iter_mut().skip(80 / pitch).for_each(|picture| _ = picture.remove(1));
    pictures.chunks(80 / pitch).map(|pictures| abreast(pictures, pitch)).collect()
}

/// `depth` rows of a lane under a title, turned and numbered as in the statement. `mark` draws a cell.
pub(super) fn lane_picture(
    title: String,
    side: Side,
    depth: usize,
    mark: impl Fn(Cell) -> Span,
) -> Picture {
    let ((top, left), (bottom, right)) = (place(side, (0, 0)), place(side, (depth - 1, WIDTH - 1)));
    let numbers: String = (left..SIZE.min(right + 1)).map(|y| format!(" {y} ")).collect();
    let mut lines = vec![
        vec![Span(format!("   {title}"), BOLD)],
        vec![Span(format!("  {numbers}"), Style::new())],
    ];
    for x in top..=bottom {
        let in_lane = |y: usize| [(x.wrapping_sub(WIDTH), y), (y.wrapping_sub(WIDTH), x)][side];
        lines.push(
            [row_label(x)].into_iter().chain((left..=right).map(in_lane).map(&mark)).collect(),
        );
    }
    lines
}

/// Pictures side by side, `pitch` characters apart.
pub(super) fn abreast(pictures: &[Picture], pitch: usize) -> String {
    let mut text = String::new();
    for at in 0..pictures.iter().map(Vec::len).max().unwrap_or(0) {
        let (mut line, mut width, mut column) = (String::new(), 0, 0);
        for (frame, picture) in pictures.iter().enumerate() {
            column = column.max(frame * pitch);
            for Span(span, style) in picture.get(at).into_iter().flatten() {
                // Spaces wait until something follows them, so no line ends in any.
                let ink = span.trim_end();
                if !ink.is_empty() {
                    line += &format!("{:pad$}{style}{ink}{style:#}", "", pad = column - width);
                    width = column + display_width(ink);
                }
                column += display_width(span);
            }
        }
        text += &line;
        text.push('\n');
    }
    format!("{}\n", text.trim_end())
}

fn cells(frame: &Frame) -> Picture {
    const ACROSS: [&str; 2] = ["[oo", "oo]"];
    const DOWN: [&str; 2] = ["/o\\", "\\o/"];
    let mut cells = vec![vec![Span("   ".into(), Style::new()); EXTENT]; EXTENT];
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
            (0, 0) => ["[o]"; 2],
            (0, _) => ACROSS,
            _ => DOWN,
        };
        for (half, (x, y)) in [tile.first, tile.last].into_iter().enumerate() {
            cells[x][y] = Span(marks[half].replace('o', fill), style);
        }
    }
    cells
}

fn picture(frame: &Frame) -> Picture {
    let plain = |text: String| vec![Span(text, Style::new())];
    let numbers: String = (0..SIZE).map(|y| format!(" {y} ")).collect();
    let mut lines =
        vec![vec![Span(title(frame), BOLD)], plain(tally(frame)), plain(format!("  {numbers}"))];
    for (x, marks) in cells(frame).iter().enumerate() {
        lines.push([row_label(x)].into_iter().chain(marks.iter().cloned()).collect());
    }
    lines
}

fn row_label(x: usize) -> Span {
    Span(if x < SIZE { format!("{x} ") } else { "  ".into() }, Style::new())
}

/// The colour of a board.
pub(super) fn colour(board: Board) -> Style {
    match board {
        None => AnsiColor::Red,
        Some(Side::Green) => AnsiColor::Green,
        Some(Side::Blue) => AnsiColor::BrightBlue,
    }
    .on_default()
}
