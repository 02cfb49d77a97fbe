//! The frames of `trace` for a terminal: two abreast in 80 columns.

use std::fmt::Write;

use monomino::internal::reference::WIDTH;
use textwrap::core::display_width;

use super::canvas::{CELL, Canvas, end_line, number, write_numbers};
use super::{EXTENT, captions};
use crate::explain::frames::Frame;
use crate::report::messages;
use crate::report::text::BOLD;

/// How many frames fit side by side.
pub const ABREAST: usize = 2;
/// The characters in a frame: the number of a row, its cells, and a gap.
const FRAME: usize = 2 + CELL * EXTENT + 2;

/// As many spaces as a frame is wide.
const SPACES: &str = "                                        ";
const _: () = assert!(SPACES.len() == FRAME);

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

/// Draws rows of frames. It keeps what they have in common, as a trace may have millions.
pub struct Painter {
    has_colour: bool,
    empty: Canvas,
    /// The numbers of the columns, as wide as a frame.
    heading: String,
}

impl Painter {
    /// Colour codes are costly to write and to strip, so they are left out unless they are wanted.
    pub fn new(has_colour: bool) -> Self {
        let mut heading = String::from("  ");
        write_numbers(&mut heading, 0..EXTENT);
        Self { has_colour, empty: Canvas::empty(), heading: heading + "  " }
    }

    /// Appends up to [`ABREAST`] frames side by side, after a blank line.
    pub fn write_row(&self, out: &mut String, frames: &[Frame]) {
        out.push('\n');
        let captions: Vec<[String; 2]> = frames.iter().map(captions).collect();
        let title_style = if self.has_colour { BOLD } else { anstyle::Style::new() };
        for (at, style) in [title_style, anstyle::Style::new()].into_iter().enumerate() {
            for caption in captions.iter().map(|captions| &captions[at]) {
                write!(out, "{style}{caption}{style:#}").expect("a string takes any text");
                out.push_str(&SPACES[display_width(caption).min(FRAME)..]);
            }
            end_line(out);
        }
        for _ in frames {
            out.push_str(&self.heading);
        }
        end_line(out);

        let canvases: Vec<Canvas> =
            frames.iter().map(|frame| self.empty.clone().with_frame(frame)).collect();
        for x in 0..EXTENT {
            // Below the blue lane, only green has cells.
            let columns = if x < WIDTH { EXTENT } else { WIDTH };
            for (at, canvas) in canvases.iter().enumerate() {
                if at > 0 {
                    out.push_str(&SPACES[2 + CELL * columns..]);
                }
                out.extend([number(x), ' ']);
                canvas.write_row(out, x, 0..columns, self.has_colour);
            }
            end_line(out);
        }
        // The rows beyond the floor are blank unless there was a push.
        out.truncate(out.trim_end_matches('\n').len() + 1);
    }
}
