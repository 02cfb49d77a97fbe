//! Frames for a terminal: two abreast in 80 columns, in ASCII, with colour as an extra.

use std::ops::Range;

use anstyle::{AnsiColor, Style};
use monomino::Side;
use monomino::internal::reference::{Cell, DEPTH, WIDTH};
use textwrap::core::display_width;

use super::{Board, EXTENT, SIZE, Square, Tile, captions, place, squares, tiles, vanished_tiles};
use crate::explain::Phase;
use crate::explain::frames::Frame;
use crate::report::messages;
use crate::report::text::BOLD;

/// How many frames fit side by side.
pub const ABREAST: usize = 2;
/// The characters in a cell.
const CELL: usize = 3;
/// The characters in a frame.
const FRAME: usize = 2 + CELL * EXTENT + 2;
/// The columns of a terminal.
const SCREEN: usize = 80;

/// Lines of text, with colour codes.
pub(super) type Picture = Vec<String>;

/// What the marks mean.
pub fn legend() -> String {
    let tile = messages::tile();
    let domino = messages::domino();
    let new = messages::new_block();
    let vanished = messages::vanished();
    let light = messages::light_zone();
    let start = format!("[o] {tile}  [oooo] {domino}  ");
    let indent = " ".repeat(display_width(&start));
    format!("{start}/o\\ {domino}  [#] {new}  x {vanished}  : {light}\n{indent}\\o/\n")
}

/// Up to [`ABREAST`] frames side by side, after a blank line.
pub fn row(frames: &[Frame]) -> String {
    let pictures: Vec<Picture> = frames.iter().map(picture).collect();
    format!("\n{}", abreast(&pictures, |_| FRAME))
}

/// One lane of a frame, from the row `top` down.
pub(super) fn lane_of_frame(title: String, frame: &Frame, side: Side, top: usize) -> Picture {
    let cells = cells(frame);
    let mark = |cell: Cell| {
        let (x, y) = place(side, cell);
        cells[x][y].clone()
    };
    // The rows that a push moves out are drawn beyond the floor.
    let beyond = if frame.phase == Phase::Push { frame.vanished[side].len() } else { 0 };
    lane_picture(title, side, top..DEPTH + beyond, mark)
}

/// Some rows of a lane under a title, turned and numbered as in the statement. `mark` draws a cell.
pub(super) fn lane_picture(
    title: String,
    side: Side,
    rows: Range<usize>,
    mark: impl Fn(Cell) -> String,
) -> Picture {
    let along = WIDTH + rows.start..WIDTH + rows.end;
    let grid = match side {
        Side::Green => numbered(along, 0..WIDTH, |x, y| mark((x - WIDTH, y))),
        Side::Blue => numbered(0..WIDTH, along, |x, y| mark((y - WIDTH, x))),
    };
    [vec![format!("   {}", styled(&title, BOLD))], grid].concat()
}

/// Some cells of the statement's picture, with the numbers of their rows and columns.
fn numbered(xs: Range<usize>, ys: Range<usize>, mark: impl Fn(usize, usize) -> String) -> Picture {
    let number = |at: usize| if at < SIZE { at.to_string() } else { " ".into() };
    let heading = String::from_iter(ys.clone().map(|y| format!(" {} ", number(y))));
    let row = |x| format!("{} {}", number(x), String::from_iter(ys.clone().map(|y| mark(x, y))));
    [format!("  {heading}")].into_iter().chain(xs.map(row)).collect()
}

/// Groups of pictures, as many abreast as fit a screen. No group is split.
pub(super) fn in_rows(groups: Vec<Vec<Picture>>) -> String {
    let room = |picture: &Picture| {
        let widest = picture.iter().map(|line| display_width(line)).max();
        widest.unwrap_or(0) + 2
    };
    let mut drawn = String::new();
    let mut row: Vec<Picture> = Vec::new();
    for group in groups {
        if row.iter().chain(&group).map(room).sum::<usize>() > SCREEN {
            drawn += &abreast(&row, room);
            row.clear();
        }
        row.extend(group);
    }
    drawn + &abreast(&row, room)
}

/// Pictures side by side, each with so many columns of `room`.
fn abreast(pictures: &[Picture], room: impl Fn(&Picture) -> usize) -> String {
    let height = pictures.iter().map(Vec::len).max().unwrap_or(0);
    let mut drawn = String::new();
    for at in 0..height {
        let mut line = String::new();
        for picture in pictures {
            let part = picture.get(at).map_or("", String::as_str);
            line += part;
            line += &" ".repeat(room(picture).saturating_sub(display_width(part)));
        }
        drawn += line.trim_end();
        drawn.push('\n');
    }
    format!("{}\n", drawn.trim_end())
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
    let cells = cells(frame);
    let [title, tally] = captions(frame);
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
