//! A program's own lanes, as the statement draws them. Only their cells are known, not their blocks.

use anstyle::Style;
use monomino::Side;
use monomino::internal::reference::{DEPTH, LIGHT};

use super::text::{Picture, Span, abreast, colour, lane_picture};
use crate::commands::output::BAD;
use crate::explain::{Cells, Divergence};
use crate::report::findings::lane;
use crate::report::messages::say;

const TILE: &str = "[o]";
const EXTRA: &str = "[X]";
const MISSING: &str = "(_)";
/// The characters from one picture to the next. Blue, which is the wider, takes 20.
const PITCH: usize = 24;

/// A lane before a block, as it should be after it, and as the program has it.
pub fn comparison(Divergence { block, side, before, expected, actual, .. }: &Divergence) -> String {
    let pictures = [
        ("Before", before, before),
        ("Expected", expected, expected),
        ("Actual", actual, expected),
    ]
    .map(|(of, cells, right)| picture(say!("panel", of = of, block = *block), *side, cells, right));
    let legend = say!("panel-legend", tile = TILE, extra = EXTRA, missing = MISSING, light = ":");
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
