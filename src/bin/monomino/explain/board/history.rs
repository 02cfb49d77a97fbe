//! What a lane should go through, what the program's goes through, and where the two meet.
//!
//! A block takes the right lane through a few *steps*: the drop, and perhaps clears, falls and a
//! push. The program's lane is read after each of its writes. It passes through the same boards, with
//! half-done ones between, until it misses one:
//!
//! ```text
//! right:    before ---> dropped ------------> cleared ---> fallen
//! program:  before -> . dropped -> . -> . -> .            (ends here)
//!                              ^ the last right board, so the clear is at fault, from here on
//! ```

use std::iter;

use monomino::{Block, Problem, Reference, Side};

use super::array::{Array, Memory, memory};
use super::{Cells, tiles};
use crate::explain::{Phase, frames};
use crate::runner::program::{Occasion, Place, Recording};

/// A board of the right game.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    /// What led to it.
    pub kind: Phase,
    /// The part of a solution that does that. A clear that follows a fall counts as the fall's.
    pub phase: Phase,
    /// The lane after it.
    pub cells: Cells,
    /// Another board that is right here. Many solutions of 19235 clear a row by moving the rows
    /// above it down whole, and only then let blocks fall.
    pub closed_up: Option<Cells>,
}

/// The right lane before `blocks[first]`, and after each step from there on that changes it.
pub fn steps(problem: Problem, blocks: &[Block], first: usize, side: Side) -> Vec<Step> {
    let mut game = Reference::new(problem);
    for &block in &blocks[..first] {
        game.play(block);
    }
    let step = |kind, phase, cells| Step { kind, phase, cells, closed_up: None };
    let mut steps = vec![step(Phase::Drop, Phase::Drop, game.rows(side))];
    for frame in blocks[first..].iter().flat_map(|&block| frames::play(&mut game, block)) {
        let cells = frames::cells(&frame.grids[side]);
        let last = steps.len() - 1;
        match (frame.phase, steps[last].kind) {
            _ if cells == steps[last].cells => {}
            // Nothing falls in 20061: moving the rows down is part of the clear.
            (Phase::Fall, _) if problem == Problem::P20061 => steps[last].cells = cells,
            (Phase::Fall, _) => {
                let closed_up = without_full_rows(steps[last - 1].cells);
                steps[last].closed_up = Some(closed_up).filter(|other| *other != cells);
                steps.push(step(Phase::Fall, Phase::Fall, cells));
            }
            (Phase::Clear, Phase::Fall) => steps.push(step(Phase::Clear, Phase::Fall, cells)),
            (kind, _) => steps.push(step(kind, kind, cells)),
        }
    }
    steps
}

fn without_full_rows(mut cells: Cells) -> Cells {
    for row in 0..cells.len() {
        if !cells[row].contains(&false) {
            cells[row].fill(false);
            cells[..=row].rotate_right(1);
        }
    }
    cells
}

/// The program's lane, just after some calls wrote to it.
#[derive(Debug)]
pub struct Change<'a> {
    /// The lane.
    pub cells: Cells,
    /// The calls, innermost first. There are none if a library made the change.
    pub calls: &'a [Place],
    /// The lines that then ran, each with its callers, until the lane changed again.
    pub then_ran: Vec<&'a [Place]>,
}

impl<'a> Change<'a> {
    /// The function that made it.
    fn function(&self) -> Option<&'a str> {
        self.calls.first().map(|call| &*call.function)
    }
}

/// One lane from the start of a run, and after each change.
pub fn changes<'a>(recording: &'a Recording, lane: &Array) -> Vec<Change<'a>> {
    let mut changes = Vec::new();
    let mut last = Change { cells: lane.read(&Memory::new()), calls: &[], then_ran: Vec::new() };
    for moment in &recording.moments {
        if moment.occasion == Occasion::Line && !moment.calls.is_empty() {
            // A hook reports a line once, so a function that only calls others may go unreported.
            let callers_first = (0..moment.calls.len()).rev().map(|at| &moment.calls[at..]);
            for calls in callers_first {
                if !last.then_ran.contains(&calls) {
                    last.then_ran.push(calls);
                }
            }
        } else if moment.occasion == Occasion::Change {
            let cells = lane.read(&memory(moment));
            if cells != last.cells {
                changes.push(last);
                last = Change { cells, calls: &moment.calls, then_ran: Vec::new() };
            }
        }
    }
    changes.push(last);
    changes
}

/// Where in a `whole` history it parts with one that is a block `shorter`. They are compared from
/// the `first` block's board on, as memory that is not yet set may differ before that.
pub fn last_block(whole: &[Change], shorter: &[Change], first: Cells) -> Option<usize> {
    let start = |history: &[Change]| history.iter().position(|change| change.cells == first);
    let pairs = iter::zip(&whole[start(whole)?..], &shorter[start(shorter)?..]);
    Some(start(whole)? + pairs.take_while(|(one, other)| one.cells == other.cells).count() - 1)
}

/// A change after which the program's lane is a board of the right game.
#[derive(Clone, Copy, Debug)]
pub struct Meeting {
    /// Which change.
    pub change: usize,
    /// Which step.
    pub step: usize,
}

/// Every meeting, in order.
pub fn meetings(steps: &[Step], changes: &[Change]) -> Vec<Meeting> {
    // A program may make two steps as one. A board further on is met only by chance.
    const LOOKAHEAD: usize = 2;
    let mut meetings: Vec<Meeting> = Vec::new();
    let mut reached = 0;
    for (at, change) in changes.iter().enumerate() {
        let is_met =
            |step: &Step| step.cells == change.cells || step.closed_up == Some(change.cells);
        let Some(further) = steps[reached..].iter().take(1 + LOOKAHEAD).position(is_met) else {
            continue;
        };
        // A function may take back what it wrote, as it slides a block along. But if another
        // function brings the same board back, that is chance, and the first departure counts.
        let left_by = meetings.last().map(|last| &changes[last.change + 1]);
        let is_taken_back = left_by
            .is_none_or(|left| left.calls.is_empty() || left.function() == change.function());
        let is_meeting = match further {
            0 => is_taken_back,
            1 if steps[reached + 1].kind == Phase::Clear => {
                !has_a_tile_in_hand(changes, at) || may_end_a_clear(changes, at)
            }
            _ => !has_a_tile_in_hand(changes, at),
        };
        if is_meeting {
            reached += further;
            meetings.push(Meeting { change: at, step: reached });
        }
    }
    meetings
}

/// Whether the change `at` takes a tile off the lane, and the same function then puts one back.
/// A lane with a tile too many is right for that moment, by chance.
fn has_a_tile_in_hand(changes: &[Change], at: usize) -> bool {
    let Some([before, now, after]) = changes.get(at.saturating_sub(1)..at + 2) else {
        return false;
    };
    let is_lifted = tiles(&now.cells) < tiles(&before.cells).min(tiles(&after.cells));
    is_lifted && after.function() == now.function()
}

/// Whether such a change may still be the last of a clear. One function may end that by taking a
/// tile off, and start the fall by putting one somewhere else.
fn may_end_a_clear(changes: &[Change], at: usize) -> bool {
    let (before, after) = (&changes[at - 1], &changes[at + 1]);
    before.function() == after.function() && before.cells != after.cells
}
