//! The arrays that may be a program's lanes, each listed once, with what is known of it.

use std::io;

use itertools::Itertools;
use monomino::Side;
use monomino::internal::reference::{LIGHT, WIDTH};

use super::array::{Array, FLOOR, memory};
use super::samples::{Sample, Samples};
use super::{search, singles};
use crate::judge::Harness;
use crate::runner::program::Moment;

/// An array that follows a lane.
pub struct Contender {
    /// Where it is.
    pub array: Array,
    /// How many cells it had wrong over the quiet samples, as green and as blue.
    pub misfit: [usize; 2],
    /// How many changes of any contender came before it got its first tile.
    pub written: usize,
}

impl Contender {
    /// The value of `written` for one that never got a tile. It is later than any, and two add up.
    const NEVER: usize = usize::MAX / 2;

    /// Whether it is more like this lane than like the other.
    pub fn is_more_like(&self, side: Side) -> bool {
        self.misfit[side] < self.misfit[side.other()]
    }
}

/// Every contender, in the hook's order.
pub fn find(harness: &Harness, samples: &Samples) -> io::Result<Vec<Contender>> {
    let mut found = distinct(samples);
    note_order_of_writing(harness, &mut found)?;
    for at in 0..found.len() {
        if has_lower_floor(&found[at].array, &found, samples) {
            found[at].array = found[at].array.lowered();
        }
    }
    Ok(found)
}

/// The arrays that the search finds, less those that are only another view of one.
fn distinct(samples: &Samples) -> Vec<Contender> {
    let mut all = Vec::new();
    for array in Side::ALL.into_iter().flat_map(|side| search::arrays(&samples.quiet, side)) {
        let misfit = Side::ALL.map(|side| search::misfit(&array, &samples.quiet, side));
        all.push(Contender { array, misfit, written: Contender::NEVER });
    }
    // Of arrays that share cells, the one that fits best is kept.
    let mut kept: Vec<usize> = Vec::new();
    for at in (0..all.len()).sorted_by_key(|&at| all[at].misfit.into_iter().min()) {
        if !kept.iter().any(|&better| all[better].array.overlaps(&all[at].array)) {
            kept.push(at);
        }
    }
    // Of several names for one list the first is kept, and the hooks make that the plainest.
    let memory = &samples.single_blocks()[0].memory;
    let apart = all.into_iter().enumerate().filter(|(at, _)| kept.contains(at));
    apart.map(|(_, contender)| contender).unique_by(|one| one.array.identity(memory)).collect()
}

/// Watches one tile land in the corner of each.
fn note_order_of_writing(harness: &Harness, found: &mut [Contender]) -> io::Result<()> {
    let corners: Vec<String> = found.iter().map(|one| one.array.paths[FLOOR][0].clone()).collect();
    harness.program().watch(&corners)?;
    let recording = harness.record(&singles(&[0]))?;
    harness.program().watch(&[])?;
    let changes: Vec<&Moment> = recording.changes().collect();
    for contender in found {
        // Memory that is not yet set may seem to hold a tile, so it is the last arrival that counts.
        let is_empty = |change: &&Moment| !contender.array.read(&memory(change))[FLOOR][0];
        let arrival = changes.iter().rposition(is_empty).map_or(0, |last| last + 1);
        if arrival < changes.len() {
            contender.written = arrival;
        }
    }
    Ok(())
}

/// Whether the real floor is the row under an array's. A drop that always stops a row short looks
/// right, until a push moves tiles into that row.
fn has_lower_floor(array: &Array, all: &[Contender], samples: &Samples) -> bool {
    let lowered = array.lowered();
    let row_below = |sample: &Sample| lowered.read(&sample.memory)[FLOOR];
    let is_used = |&column: &usize| samples.busy.iter().any(|sample| row_below(sample)[column]);
    let used_columns = (0..WIDTH).filter(is_used).count();
    let is_empty_at_first =
        samples.single_blocks().iter().all(|sample| !row_below(sample).contains(&true));
    let is_part_of_any = |first_row: usize| {
        let corner = &lowered.paths[FLOOR][0];
        all.iter().any(|other| other.array.paths[first_row..].as_flattened().contains(corner))
    };
    if array.starts_before_its_variable() {
        // So it is surely too high, and one tile is proof. What seems to be the light zone of such
        // an array may be the real floor of the one before it.
        used_columns > 0 && is_empty_at_first && !is_part_of_any(LIGHT)
    } else {
        // The next variable in memory, such as a score, would not fill most of a row.
        used_columns >= WIDTH - 1 && is_empty_at_first && !is_part_of_any(0)
    }
}
