//! Frames for a terminal: two abreast in 80 columns, in ASCII, with colour as an extra.

use std::ops::Range;

use super::{Board, EXTENT, SIZE, Square, Tile, captions, place, squares, tiles, vanished_tiles};
use anstyle::{AnsiColor, Style};
use monomino::Side;
use monomino::internal::reference::{Cell, DEPTH, LIGHT, WIDTH};
use textwrap::core::display_width;

use crate::explain::frames::Frame;
use crate::report::messages;
use crate::report::text::BOLD;

/// How many frames fit side by side.
pub const ABREAST: usize = 2;
/// The characters in a cell.
const CELL: usize = 3;
/// The characters in a frame.
const FRAME: usize = 2 + CELL * EXTENT + 2;

/// Lines of text, with colour codes.
pub(super) type Picture = Vec<String>;

/// What the marks mean.
pub fn legend() -> String {
    let (tile, domino, new) = (messages::tile(), messages::domino(), messages::new_block());
    let (vanished, light) = (messages::vanished(), messages::light_zone());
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
        let mark = |cell: Cell| cells[place(side, cell).0][place(side, cell).1].clone();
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
    mark: impl Fn(Cell) -> String,
) -> Picture {
    let ((top, left), (bottom, right)) = (place(side, (0, 0)), place(side, (depth - 1, WIDTH - 1)));
    let in_lane = |x: usize, y: usize| [(x.wrapping_sub(WIDTH), y), (y.wrapping_sub(WIDTH), x)];
    let grid = numbered(top..bottom + 1, left..right + 1, |x, y| mark(in_lane(x, y)[side]));
    [vec![format!("   {}", styled(&title, BOLD))], grid].concat()
}

/// Some cells of the statement's picture, with the numbers of their rows and columns.
fn numbered(xs: Range<usize>, ys: Range<usize>, mark: impl Fn(usize, usize) -> String) -> Picture {
    let number = |at: usize| if at < SIZE { at.to_string() } else { " ".into() };
    let heading = String::from_iter(ys.clone().map(|y| format!(" {} ", number(y))));
    let row = |x| format!("{} {}", number(x), String::from_iter(ys.clone().map(|y| mark(x, y))));
    [format!("  {heading}")].into_iter().chain(xs.map(row)).collect()
}

/// Pictures side by side, `pitch` characters apart.
pub(super) fn abreast(pictures: &[Picture], pitch: usize) -> String {
    let line = |at: usize| {
        let parts = pictures.iter().map(|picture| picture.get(at).map_or("", String::as_str));
        let pad = |part: &str| " ".repeat(pitch.saturating_sub(display_width(part)));
        format!("{}\n", String::from_iter(parts.map(|it| it.to_owned() + &pad(it))).trim_end())
    };
    let height = pictures.iter().map(Vec::len).max().unwrap_or(0);
    format!("{}\n", String::from_iter((0..height).map(line)).trim_end())
}

/// Text in a style. The spaces after it stay outside the codes, so a line can be trimmed of them.
pub(super) fn styled(text: &str, style: Style) -> String {
    let (ink, spaces) = text.split_at(text.trim_end().len());
    format!("{style}{ink}{style:#}{spaces}")
}

fn cells(frame: &Frame) -> Vec<Vec<String>> {
    let mut cells = vec![vec![String::from("   "); EXTENT]; EXTENT];
    for Square { at: (x, y), board, is_light } in squares() {
        cells[x][y] = styled(if is_light { " : " } else { " . " }, colour(board));
    }
    for (x, y) in vanished_tiles(frame) {
        cells[x][y] = styled(" x ", AnsiColor::Yellow.on_default().bold());
    }
    for Tile { first, last, board, is_new } in tiles(frame) {
        let style = if is_new { colour(board).bold().invert() } else { colour(board) };
        let marks = match (last.0 - first.0, last.1 - first.1) {
            (0, 0) => ["[o]"; 2],
            (0, _) => ["[oo", "oo]"],
            _ => ["/o\\", "\\o/"],
        };
        for (mark, (x, y)) in marks.into_iter().zip([first, last]) {
            cells[x][y] = styled(&mark.replace('o', if is_new { "#" } else { "o" }), style);
        }
    }
    cells
}

fn picture(frame: &Frame) -> Picture {
    let (cells, [title, tally]) = (cells(frame), captions(frame));
    let grid = numbered(0..EXTENT, 0..EXTENT, |x, y| cells[x][y].clone());
    [vec![styled(&title, BOLD), tally], grid].concat()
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
