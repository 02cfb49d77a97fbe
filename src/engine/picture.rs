//! A packed lane as rows of cells, and as text.

use std::str::FromStr;
use std::{array, fmt};

use super::lane::Lane;
use crate::model::ParseError;

impl Lane {
    /// Which cells hold a tile, from the top down: the two light rows first, and the floor last.
    pub fn rows(self) -> [[bool; 4]; 6] {
        let cells = u32::from(self.cells());
        array::from_fn(|row| array::from_fn(|column| cells >> (4 * (5 - row) + column) & 1 == 1))
    }
}

impl fmt::Display for Lane {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let marks = [(self.links(), '<'), (self.links() << 1, '>'), (self.cells(), '#')];
        let mark = |bit: u32| marks.iter().find(|(bits, _)| bits >> bit & 1 == 1);
        let row = |first: u32| -> String {
            (first..first + 4).map(|bit| mark(bit).map_or('.', |&(_, mark)| mark)).collect()
        };
        f.write_str(&[12, 8, 4, 0].map(row).join("\n"))
    }
}

/// Reads the picture that a lane displays as. Any white space may part the rows, and empty rows
/// at the top may be left out.
///
/// It must be a lane at rest: no row is full, and every row but the lowest has a tile under it.
/// Only 19235 links its dominoes, so in a picture with `<>` nothing may be left to fall either.
///
/// ```
/// use monomino::{Lane, Problem};
///
/// let lane: Lane = "<>.. #...".parse()?;
/// assert_eq!(lane.step(Problem::P19235, "flat 2".parse()?).0, "<>.. #.<>".parse()?);
/// assert!("<>.. ...#".parse::<Lane>().is_err());
/// # Ok::<(), monomino::ParseError>(())
/// ```
impl FromStr for Lane {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let rows: Vec<&str> = text.split_whitespace().rev().collect();
        let is_row = |row: &&str| {
            row.len() == 4 && row.replace("<>", "").chars().all(|mark| "#.".contains(mark))
        };
        if !(1..=4).contains(&rows.len()) || !rows.iter().all(is_row) {
            return Err(ParseError(
                "a lane: up to four rows, four wide, of `.`, `#` and `<>`".into(),
            ));
        }
        let bits_of = |marks: &[char]| -> u32 {
            rows.concat().match_indices(marks).map(|(bit, _)| 1 << bit).sum()
        };
        let lane = Self(bits_of(&['#', '<', '>']) | bits_of(&['<']) << 16);
        let fault = if rows.iter().any(|row| !row.contains('.')) {
            "a row is full"
        } else if rows.windows(2).any(|pair| pair[0] == "...." && pair[1] != "....") {
            "tiles lie above an empty row"
        } else if lane.links() != 0 && lane.can_fall() {
            "a block has nothing under it"
        } else {
            return Ok(lane);
        };
        Err(ParseError(format!("a lane at rest, but {fault}")))
    }
}
