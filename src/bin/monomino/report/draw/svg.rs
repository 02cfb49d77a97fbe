//! Frames as one self-contained picture.

use monomino::internal::reference::Cell;
use monomino::{Problem, Side};

use super::{Board, EXTENT, SIZE, Square, Tile, captions, squares, tiles, vanished_tiles};
use crate::explain::frames::Frame;
use crate::report::messages;
use crate::report::picture::Subject;

/// The most frames in a picture.
pub const MAX_FRAMES: usize = 60;

/// The frames in a row of the picture, which then fits the width of a README.
const ABREAST: usize = 4;
/// The side of a cell. This and the sizes below are in pixels.
const CELL: usize = 17;
const MARGIN: usize = 16;
/// From a frame's corner to its first cell.
const INSET: Cell = (50, 14);
const FRAME_WIDTH: usize = INSET.1 + EXTENT * CELL + 6;
const FRAME_HEIGHT: usize = INSET.0 + EXTENT * CELL + 6;
const HEADER: usize = 56;
const NEW: &str = r##"stroke="#1f2328" stroke-width="2""##;

/// The whole document.
pub fn picture(problem: Problem, frames: &[Frame]) -> String {
    let width = 2 * MARGIN + frames.len().clamp(3, ABREAST) * FRAME_WIDTH;
    let height = HEADER + frames.len().div_ceil(ABREAST) * FRAME_HEIGHT;
    let mut parts = vec![
        format!(
            r#"<text x="{MARGIN}" y="29" font-size="15" font-weight="bold">Baekjoon {problem}</text>"#
        ),
        moved((16, 190), &legend()),
    ];
    for (at, frame) in frames.iter().enumerate() {
        let corner = (HEADER + at / ABREAST * FRAME_HEIGHT, MARGIN + at % ABREAST * FRAME_WIDTH);
        parts.push(moved(corner, &draw(frame)));
    }
    Subject::Game.document(problem, [width, height], &parts)
}

fn legend() -> String {
    let [_, light, old, new] = shades(Some(Side::Green));
    let keys = [
        (tile((0, 0), (0, 0), new, NEW), messages::new_block(), 1),
        (tile((0, 0), (0, 1), old, ""), messages::domino(), 2),
        (vanished_tile((0, 0)), messages::vanished(), 1),
        (square((0, 0), light, true), messages::light_zone(), 1),
    ];
    let key = |(at, (mark, label, cells)): (usize, (String, String, usize))| {
        let x = cells * CELL + 5;
        moved((0, 112 * at), &format!(r#"{mark}<text x="{x}" y="13">{label}</text>"#))
    };
    keys.into_iter().enumerate().map(key).collect()
}

fn draw(frame: &Frame) -> String {
    let mut boards = String::new();
    for at in 0..SIZE {
        let (x, y) = (at * CELL + CELL / 2, at * CELL + CELL / 2 + 4);
        boards += &format!(r#"<text x="{x}" y="-4">{at}</text><text x="-8" y="{y}">{at}</text>"#);
    }
    boards = format!(r##"<g font-size="10" text-anchor="middle" fill="#59636e">{boards}</g>"##);
    for Square { at, board, is_light } in squares() {
        boards += &square(at, shades(board)[usize::from(is_light)], is_light);
    }
    boards.extend(vanished_tiles(frame).map(vanished_tile));
    for Tile { first, last, board, is_new } in tiles(frame) {
        boards += &tile(
            first,
            last,
            shades(board)[2 + usize::from(is_new)],
            if is_new { NEW } else { "" },
        );
    }
    let ([title, tally], boards) = (captions(frame), moved(INSET, &boards));
    format!(r#"<text y="12" font-weight="bold">{title}</text><text y="28">{tally}</text>{boards}"#)
}

fn moved((down, right): Cell, content: &str) -> String {
    format!(r#"<g transform="translate({right} {down})">{content}</g>"#)
}

fn square((x, y): Cell, fill: &str, is_light: bool) -> String {
    let edge =
        if is_light { r##"stroke="#afb8c1" stroke-dasharray="2""## } else { r##"stroke="#fff""## };
    let (left, top) = (y * CELL, x * CELL);
    format!(r#"<rect x="{left}" y="{top}" width="{CELL}" height="{CELL}" fill="{fill}" {edge}/>"#)
}

fn tile(first: Cell, last: Cell, fill: &str, outline: &str) -> String {
    let (top, left) = (first.0 * CELL + 2, first.1 * CELL + 2);
    let (height, width) = ((last.0 - first.0 + 1) * CELL - 4, (last.1 - first.1 + 1) * CELL - 4);
    format!(
        r#"<rect x="{left}" y="{top}" width="{width}" height="{height}" rx="3" fill="{fill}" {outline}/>"#
    )
}

fn vanished_tile((x, y): Cell) -> String {
    let top = x * CELL + 5;
    let left = y * CELL + 5;
    let arm = CELL - 10;
    let cross = format!(
        r##"<path d="M{left} {top}l{arm} {arm}m0 -{arm}l-{arm} {arm}" stroke="#9a4a00" stroke-width="2"/>"##
    );
    tile((x, y), (x, y), "#ffdf80", "") + &cross
}

/// A board's colours: for an empty cell, one in the light zone, an old tile and a new one.
fn shades(board: Board) -> [&'static str; 4] {
    match board {
        None => ["#ffdcd9", "#fff", "#cf222e", "#ff6b6b"],
        Some(Side::Green) => ["#c4ebcd", "#f6fff8", "#1a7f37", "#4ade70"],
        Some(Side::Blue) => ["#c9e2fb", "#f6fbff", "#0b5cc4", "#62b2ff"],
    }
}
