//! The one drawing in text: the statement's picture, with three characters for each cell. It is
//! ASCII, and colour is only an extra.

use std::fmt::Write;
use std::ops::Range;

use anstyle::{AnsiColor, Style};
use monomino::Side;
use monomino::internal::reference::{Cell, DEPTH, WIDTH};

use super::{Board, EXTENT, SIZE, Square, Tile, place, squares, tiles, vanished_tiles};
use crate::explain::Cells;
use crate::explain::frames::Frame;
use crate::report::text::BAD;

/// The characters in a cell.
pub const CELL: usize = 3;

/// What is drawn in a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    /// The cell is outside every board.
    Outside,
    /// It is empty.
    Empty,
    /// It is empty, and in the light zone.
    Light,
    /// A tile has just vanished from it.
    Vanished,
    /// It holds a part of a block, which may be the new one.
    Part { part: Part, is_new: bool },
    /// The program has a tile here, and should not.
    Extra,
    /// The program has no tile here, and should.
    Missing,
}

/// The part of a block that is in one cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    /// A block of one tile.
    Whole,
    /// The left half of a domino.
    Left,
    /// The right half.
    Right,
    /// The upper half.
    Upper,
    /// The lower half.
    Lower,
}

impl Mark {
    /// Its three characters.
    #[inline]
    pub fn text(self) -> &'static str {
        match self {
            Self::Outside => "   ",
            Self::Empty => " . ",
            Self::Light => " : ",
            Self::Vanished => " x ",
            Self::Part { part, is_new: false } => {
                ["[o]", "[oo", "oo]", "/o\\", "\\o/"][part as usize]
            }
            Self::Part { part, is_new: true } => {
                ["[#]", "[##", "##]", "/#\\", "\\#/"][part as usize]
            }
            Self::Extra => "[X]",
            Self::Missing => "(_)",
        }
    }

    fn style(self, board: Board) -> Style {
        let colour = match board {
            None => AnsiColor::Red,
            Some(Side::Green) => AnsiColor::Green,
            Some(Side::Blue) => AnsiColor::BrightBlue,
        };
        match self {
            Self::Outside => Style::new(),
            Self::Vanished => AnsiColor::Yellow.on_default().bold(),
            Self::Extra | Self::Missing => BAD,
            Self::Part { is_new: true, .. } => colour.on_default().bold().invert(),
            _ => colour.on_default(),
        }
    }
}

/// A mark for each cell of the statement's picture.
#[derive(Clone)]
pub struct Canvas([[Mark; EXTENT]; EXTENT]);

impl Canvas {
    /// The boards with nothing on them.
    pub fn empty() -> Self {
        let mut marks = [[Mark::Outside; EXTENT]; EXTENT];
        for Square { at: (x, y), is_light, .. } in squares() {
            marks[x][y] = if is_light { Mark::Light } else { Mark::Empty };
        }
        Self(marks)
    }

    /// The same, with a frame of the right game drawn on it.
    pub fn with_frame(mut self, frame: &Frame) -> Self {
        for cell in vanished_tiles(frame) {
            self.set(cell, Mark::Vanished);
        }
        for Tile { first, last, is_new, .. } in tiles(frame) {
            let parts = match (last.0 - first.0, last.1 - first.1) {
                (0, 0) => [Part::Whole; 2],
                (0, _) => [Part::Left, Part::Right],
                _ => [Part::Upper, Part::Lower],
            };
            self.set(first, Mark::Part { part: parts[0], is_new });
            self.set(last, Mark::Part { part: parts[1], is_new });
        }
        self
    }

    /// The same, with a program's own lane, of which only the cells are known and not the blocks.
    /// A cell is marked if it differs from the one that is `right`.
    pub fn with_lane(mut self, side: Side, cells: &Cells, right: &Cells) -> Self {
        for row in 0..DEPTH {
            for column in 0..WIDTH {
                let mark = match (cells[row][column], right[row][column]) {
                    (true, true) => Mark::Part { part: Part::Whole, is_new: false },
                    (true, false) => Mark::Extra,
                    (false, true) => Mark::Missing,
                    (false, false) => continue,
                };
                self.set(place(side, (row, column)), mark);
            }
        }
        self
    }

    /// The mark in a cell.
    pub fn at(&self, (x, y): Cell) -> Mark {
        self.0[x][y]
    }

    fn set(&mut self, (x, y): Cell, mark: Mark) {
        self.0[x][y] = mark;
    }

    /// Appends some `columns` of the row `x`.
    pub fn write_row(&self, out: &mut String, x: usize, columns: Range<usize>, has_colour: bool) {
        for y in columns {
            let mark = self.0[x][y];
            if has_colour {
                // The spaces after a mark stay outside the codes, so that a line can be trimmed.
                let (ink, spaces) = mark.text().split_at(mark.text().trim_end().len());
                let style = mark.style(super::board_at((x, y)));
                write!(out, "{style}{ink}{style:#}{spaces}").expect("a string takes any text");
            } else {
                // With a length that the compiler knows, this is a move and not a call.
                out.push_str(&mark.text()[..CELL]);
            }
        }
    }
}

/// The statement's number for a row or a column, or a space beyond the floor.
pub fn number(at: usize) -> char {
    if at < SIZE { char::from(b'0' + at as u8) } else { ' ' }
}

/// Appends the numbers that head some `columns`.
pub fn write_numbers(out: &mut String, columns: Range<usize>) {
    for y in columns {
        out.extend([' ', number(y), ' ']);
    }
}

/// Ends the last line of `out`, without the spaces at its end.
pub fn end_line(out: &mut String) {
    out.truncate(out.trim_end_matches(' ').len());
    out.push('\n');
}
