//! A program's own lanes, as the statement draws them. Only their cells are known, not their blocks.

use anstyle::Style;
use monomino::Side;
use monomino::internal::reference::{DEPTH, LIGHT};

use super::text::{Picture, Span, abreast, colour, lane_picture};
use crate::explain::{Cells, Divergence};
use crate::report::messages::{self, lane};
use crate::report::text::BAD;

const TILE: &str = "[o]";
const EXTRA: &str = "[X]";
const MISSING: &str = "(_)";
/// The characters from one picture to the next. Blue, which is the wider, takes 20.
const PITCH: usize = 24;

/// A lane before a block, as it should be after it, and as the program has it.
pub fn comparison(Divergence { block, side, before, expected, actual, .. }: &Divergence) -> String {
    let pictures = [
        (messages::before_block(block), before, before),
        (messages::as_it_should_be(), expected, expected),
        (messages::as_you_have_it(), actual, expected),
    ]
    .map(|(title, cells, right)| picture(title, *side, cells, right));
    let legend = messages::lane_legend(TILE, EXTRA, MISSING);
    format!("{}{legend}\n", abreast(&pictures, PITCH))
}

/// Green and blue.
pub fn both(lanes: &[Cells; 2]) -> String {
    abreast(&Side::ALL.map(|side| picture(lane(side), side, &lanes[side], &lanes[side])), PITCH)
}

/// `cells`, with a mark wherever they differ from those that are `right`.
fn picture(title: String, side: Side, cells: &Cells, right: &Cells) -> Picture {
    lane_picture(title, side, DEPTH, |(row, column)| {
        let (mark, style): (&str, Style) = match (cells[row][column], right[row][column]) {
            (true, false) => (EXTRA, BAD),
            (false, true) => (MISSING, BAD),
            (true, true) => (TILE, colour(Some(side))),
            (false, false) => (if row < LIGHT { " : " } else { " . " }, colour(Some(side))),
        };
        Span(mark.into(), style)
    })
}
