//! An array in a program's memory, read as a lane.
//!
//! Three paths fix a whole lane, however it is turned, mirrored or walled:
//!
//! ```text
//! the floor's first cell   blue[3][9]
//! the cell beside it       blue[2][9]   so a column further is [-1][0]
//! the cell above it        blue[3][8]   so a row higher is     [0][-1]
//! ```

use std::collections::HashMap;
use std::{array, iter};

use itertools::Itertools;
use monomino::internal::reference::{Cell, DEPTH, LIGHT, WIDTH};
use regex_lite::Captures;

use super::Cells;
use crate::runner::program::Moment;
use crate::runner::text::regex;

/// The lowest row of a lane.
pub const FLOOR: usize = DEPTH - 1;

/// Each path that does not hold 0.
pub type Memory<'a> = HashMap<&'a str, i64>;

/// The memory at some moment, for looking paths up.
pub fn memory(moment: &Moment) -> Memory<'_> {
    moment.memory.iter().map(|(path, value)| (&**path, *value)).collect()
}

/// A path with its indices taken out: `a[1].b[2]` is `a[].b[]` at 1 and 2.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Indexed {
    /// The text around the indices, with a NUL in place of each.
    pub pattern: String,
    indices: Vec<i64>,
}

impl Indexed {
    /// Takes a path apart.
    pub fn of(path: &str) -> Self {
        let index = regex!(r"[\[{](-?\d{1,18})[\]}]");
        let indices = index.captures_iter(path).flat_map(|found| found[1].parse()).collect();
        let blank = |found: &Captures| found[0].replace(&found[1], "\0");
        Self { pattern: index.replace_all(path, blank).into(), indices }
    }
}

/// The floor's first cell, the one beside it, and the one above it. They have one pattern.
#[derive(Clone, Debug)]
pub struct Anchors(pub [Indexed; 3]);

impl Anchors {
    /// The path of a cell. Its row may lie below the floor.
    pub fn path(&self, (row, column): Cell) -> String {
        let [origin, beside, above] = &self.0;
        let rows_up = FLOOR as i128 - row as i128;
        let mut path = String::new();
        for (at, text) in origin.pattern.split('\0').enumerate() {
            path += text;
            if let Some(&first) = origin.indices.get(at) {
                let step = |to: &Indexed| i128::from(to.indices[at]) - i128::from(first);
                let index =
                    i128::from(first) + column as i128 * step(beside) + rows_up * step(above);
                path += &index.to_string();
            }
        }
        path
    }
}

/// Where a program may keep a lane.
#[derive(Clone, Debug)]
pub struct Array {
    anchors: Anchors,
    /// The path of each cell.
    pub paths: [[String; WIDTH]; DEPTH],
    /// What an empty cell holds.
    empty: i64,
}

impl Array {
    /// The array that these cells are in.
    pub fn new(anchors: Anchors, empty: i64) -> Self {
        let paths = array::from_fn(|row| array::from_fn(|column| anchors.path((row, column))));
        Self { anchors, paths, empty }
    }

    /// The same array, with its floor taken to be one row further down.
    pub fn lowered(&self) -> Self {
        let cells = [(FLOOR + 1, 0), (FLOOR + 1, 1), (FLOOR, 0)];
        Self::new(Anchors(cells.map(|cell| Indexed::of(&self.anchors.path(cell)))), self.empty)
    }

    /// Whether a cell of its top row has a negative index, so that it cannot really be there.
    pub fn starts_before_its_variable(&self) -> bool {
        let is_negative = |path: &String| Indexed::of(path).indices.iter().any(|&index| index < 0);
        self.paths[0].iter().any(is_negative)
    }

    /// Which cells hold a tile.
    pub fn read(&self, memory: &Memory) -> Cells {
        let has_tile = |path: &String| *memory.get(&**path).unwrap_or(&0) != self.empty;
        self.paths.each_ref().map(|row| row.each_ref().map(has_tile))
    }

    /// Whether the two have a cell in common outside the light zone.
    pub fn overlaps(&self, other: &Self) -> bool {
        let others = other.paths[LIGHT..].as_flattened();
        self.paths[LIGHT..].as_flattened().iter().any(|path| others.contains(path))
    }

    /// The paths that tell which list each row is, or each column if the array is turned.
    pub fn lists(&self) -> Vec<String> {
        let list = |path: &String| Some(format!("{}@", &path[..path.rfind('[')?]));
        self.paths.as_flattened().iter().filter_map(list).sorted().dedup().collect()
    }

    /// What its first cell is, whatever the name: a place in a list, or else just its path.
    pub fn identity(&self, memory: &Memory) -> String {
        let path = &self.paths[FLOOR][0];
        let (list, place) = path.split_at(path.rfind('[').unwrap_or(0));
        memory.get(&*format!("{list}@")).map_or(path.clone(), |id| format!("{id}{place}"))
    }

    /// What the source calls it: as much of its paths as all its cells share.
    pub fn name(&self) -> Option<String> {
        let (first, last) = (&self.paths[LIGHT][0], &self.paths[FLOOR][WIDTH - 1]);
        let differs_at = iter::zip(first.bytes(), last.bytes()).position(|(a, b)| a != b)?;
        let end = first.find('{').or_else(|| first.get(..differs_at)?.rfind('['))?;
        Some(as_in_source(&first[..end])).filter(|name| !name.is_empty())
    }
}

/// A path without the function or class that it starts from.
pub fn as_in_source(path: &str) -> String {
    path.rsplit(':').next().unwrap_or(path).trim_start_matches("this.").trim_end_matches('@').into()
}
