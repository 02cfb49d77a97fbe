//! Conditions as clauses. Rows have the statement's numbers: 4 and 5 are light, and 9 is the floor.

use std::fmt;

use super::Flag::*;
use super::{Action, Condition, Detail, Flag};
use crate::engine::reference::WIDTH;
use crate::model::Shape;

impl fmt::Display for Condition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mut shape, mut rows, mut columns) = (None, Vec::new(), Vec::new());
        let (mut count, mut rest) = (None, String::new());
        for detail in Detail::all().filter(|&detail| self.has(detail)) {
            match detail {
                Detail::Shape(found) => shape = Some(found),
                Detail::Row(row) => rows.push(WIDTH + row),
                Detail::Column(column) => columns.push(column),
                Detail::Rows(found) => count = Some(["", "one row", "two rows"][found]),
                Detail::Distance(1) => rest += " by one row",
                Detail::Distance(rows) => rest += &format!(" by {rows} rows"),
                Detail::Flag(flag) => rest += phrase(flag),
            }
        }
        let block = match shape {
            _ if self.has(Detail::Flag(Remnant)) => "the half of a domino that a clear has left",
            None => "a block",
            Some(Shape::Single) => "a single tile",
            Some(Shape::Upright) => "an upright domino",
            Some(Shape::Flat) => "a flat domino",
        };
        let (row, column) = (numbered("row", &rows), numbered("column", &columns));
        let (in_row, from_row) = (optional(" in ", &row), optional(" from ", &row));
        let in_column = optional(" in ", &column);
        let after = optional(", after a clear of ", &count);
        let by = if shape.is_some() || column.is_some() {
            format!(" by {block}{in_column}")
        } else {
            String::new()
        };
        let clause = match self.action {
            Action::Remain => format!("{block}{in_row}{in_column} is left at the end"),
            Action::Land => format!("{block} lands{in_row}{in_column}{rest}"),
            Action::NearlyClear => {
                format!("{} lacks only one tile{in_column}", row.as_deref().unwrap_or("a row"))
            }
            Action::NearlyPush => format!("a tile rests just under the light zone{in_column}"),
            Action::Clear => {
                let cleared = match count {
                    None => "a row is cleared",
                    Some("one row") => "just one row is cleared",
                    Some(_) => "two rows are cleared at once",
                };
                format!(
                    "{cleared}{}{by}{rest}",
                    row.map_or(String::new(), |row| format!(" ({row})"))
                )
            }
            Action::Shift => format!("a clear moves a tile down{from_row}{in_column}{rest}{after}"),
            Action::Touch => format!("two blocks are side by side after a clear{rest}"),
            Action::Hang => {
                format!(
                    "a flat domino must hang by one half{in_row}{in_column} after a clear{rest}"
                )
            }
            Action::Fall => format!("{block} falls{from_row}{in_column}{rest}{after}"),
            Action::Cascade => {
                format!("falling blocks fill {}{rest}{after}", row.as_deref().unwrap_or("a row"))
            }
            Action::Rescue => "a block reaches the light zone, but a clear takes it out".into(),
            Action::PushTile => {
                format!(
                    "a push{} moves a tile{from_row}{in_column}{rest}",
                    optional(" of ", &count)
                )
            }
            Action::Push => match count {
                None => format!("rows are pushed out{by}"),
                Some("one row") => format!("just one row is pushed out{by}"),
                Some(_) => format!("two rows are pushed out at once{by}"),
            },
        };
        f.write_str(&clause)
    }
}

fn numbered(thing: &str, numbers: &[usize]) -> Option<String> {
    match numbers {
        [] => None,
        [one] => Some(format!("{thing} {one}")),
        [first, .., last] => Some(format!("{thing}s {first} and {last}")),
    }
}

fn optional(lead: &str, words: &Option<impl fmt::Display>) -> String {
    words.as_ref().map_or(String::new(), |words| format!("{lead}{words}"))
}

fn phrase(flag: Flag) -> &'static str {
    match flag {
        Remnant => "",
        OnTiles => " on other tiles",
        InLight => " in the light zone",
        OverCoveredHole => " above a covered hole that it would fit",
        OnOneHalf => ", resting on one half alone",
        OnLeftHalf => ", resting on its left half alone",
        OnRightHalf => ", resting on its right half alone",
        UpperHalf => ", filled by the upper half of the new domino",
        CutsUpright => ", cutting an upright domino in two",
        HoldsFlat => ", with a flat domino in it",
        UnderTiles => ", with tiles above it",
        OverGap => ", over a gap",
        SeveralRows => " by more than one row",
        Further => " further than the rows cleared",
        OntoFallen => " onto a block that has also fallen",
        Fills => ", and fills a row",
        Stays => ", without falling",
        BelowCleared => ", below the row just cleared",
        NotBelowCleared => ", no lower than the row just cleared",
        Late => ", in a move that has cleared twice",
        SecondPoint => ", bringing the move's points to two or more",
        ThirdPoint => ", bringing the move's points to three",
        SameShape => ", both of one type",
        Parts => ", and one falls further than the other",
        Last => ", with no clear after it in that move",
        Leaves => " out of the lane",
    }
}
