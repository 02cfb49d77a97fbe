//! Each change of one lane in a recording, and the functions that ran between the changes.

use std::iter;

use itertools::Itertools;

use super::Cells;
use super::array::{Array, Memory, memory};
use crate::runner::program::{Occasion, Place, Recording};

/// The program's lane, just after some calls wrote to it.
#[derive(Debug)]
pub struct Change<'a> {
    /// The lane.
    pub cells: Cells,
    /// The calls in progress, innermost first. There are none if a library made the change. A
    /// function that calls itself, or a lambda of its own, is listed once.
    pub calls: Vec<&'a Place>,
    /// The functions that then ran, in order, until the lane changed again.
    pub then_ran: Vec<&'a str>,
}

/// One lane at the start of a run, and after each change.
pub fn changes<'a>(recording: &'a Recording, lane: &Array) -> Vec<Change<'a>> {
    let mut changes = Vec::new();
    let mut last =
        Change { cells: lane.read(&Memory::new()), calls: Vec::new(), then_ran: Vec::new() };
    for moment in &recording.moments {
        match moment.occasion {
            Occasion::Line => {
                // A hook reports a line once, so a function that only calls others may go unreported.
                for call in moment.calls.iter().rev() {
                    if !last.then_ran.contains(&&*call.function) {
                        last.then_ran.push(&call.function);
                    }
                }
            }
            Occasion::Change => {
                let cells = lane.read(&memory(moment));
                // Before any line has written to it, the memory only holds what was there already.
                if changes.is_empty() && moment.calls.is_empty() {
                    last.cells = cells;
                } else if cells != last.cells {
                    let calls =
                        moment.calls.iter().dedup_by(|one, other| one.function == other.function);
                    changes.push(last);
                    last = Change { cells, calls: calls.collect(), then_ran: Vec::new() };
                }
            }
            _ => {}
        }
    }
    changes.push(last);
    changes
}

/// The part of a `whole` history that is the turn of its last block. It starts with the lane before
/// that block. That is where the history parts from one that is a block `shorter`.
pub fn last_turn<'a, 'b>(whole: &'a [Change<'b>], shorter: &[Change]) -> Option<&'a [Change<'b>]> {
    // Until the lane has been made empty, its memory may hold anything.
    let start =
        |history: &[Change]| history.iter().position(|change| change.cells == Cells::default());
    let whole = &whole[start(whole)?..];
    let shorter = &shorter[start(shorter).unwrap_or(0)..];
    let shared = iter::zip(whole, shorter).take_while(|(one, other)| one.cells == other.cells);
    Some(&whole[shared.count().saturating_sub(1)..])
}
