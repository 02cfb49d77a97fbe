//! A packed lane as rows of cells, and as text.

use std::{array, fmt};

use super::lane::Lane;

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
