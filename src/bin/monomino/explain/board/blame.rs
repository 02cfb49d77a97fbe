//! What a lane's [history](super::history) shows of the block that leaves it wrong.
//!
//! Here a clear should empty the floor. The program's loop stops a cell short, and its fall then
//! moves a tile that should have stayed:
//!
//! ```text
//! change   by             lane         right board?
//! 0        (before)       ##.. ###.    before the block
//! 1        drop:12        ##.. ####    after the drop     <- the last right one
//! 2        clear:21       ##.. .###                       <- the departure
//! 3, 4     clear:21       ##.. ...#
//! 5, 6     fall:31        .#.. #..#
//! ```
//!
//! So the lane was right after the drop, the clear was due, and the lane left the right game in
//! `clear`. But no line is marked: a right clear makes each of those changes too. A write is marked
//! only if it changes for good a cell that the right turn has no business with.

use monomino::internal::reference::{DEPTH, WIDTH};

use super::Cells;
use super::history::{Change, Meeting, Step, meetings};
use super::jobs::Roles;
use super::trail::{Trail, Window};
use crate::explain::Phase;
use crate::runner::program::Place;

/// How a lane went wrong during one block.
#[derive(Clone, Debug)]
pub struct Blame {
    /// The last step after which it was right, unless that was before the drop.
    pub right_after: Option<Phase>,
    /// The part of the program that is at fault.
    pub phase: Option<Phase>,
    /// The line of its first change after that, if it changed again and the line is known.
    pub departure: Option<Place>,
    /// Whether it changed again at all.
    pub has_changed: bool,
    /// A line that was seen to make it wrong.
    pub wrong_write: Option<WrongWrite>,
    /// The code to quote.
    pub trail: Trail,
}

/// A write that no right turn makes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrongWrite {
    /// Its line.
    pub place: Place,
    /// What it does.
    pub effect: Effect,
}

/// What a wrong write does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// It puts a tile where none should be.
    AddsTile,
    /// It takes away a tile that should stay.
    RemovesTile,
    /// It makes these two rows or columns one list.
    JoinsLists([String; 2]),
}

/// `steps` start with the board before the block, and `changes` at or before the block's start.
pub fn blame(steps: &[Step], changes: &[Change], roles: &Roles) -> Option<Blame> {
    let Meeting { change: last_right, step: reached } = meetings(steps, changes).pop()?;
    log::debug!("{steps:?} last meet {changes:?} at step {reached}, change {last_right}");
    let steps_left = &steps[reached..];
    let changes_left = &changes[last_right..];
    let right_after = (reached > 0).then(|| steps[reached].kind);
    let due = steps_left.get(1);
    let departure = changes_left.get(1);

    // A step may go on after its board was right, as a push that is made once too often does.
    let made_step = departure.and_then(|change| roles.jobs.step_of(change.calls));
    let goes_on = made_step.is_some() && made_step == right_after;
    let (step, phase) = match due {
        _ if goes_on && steps[reached].closed_up.is_none() => {
            (made_step, Some(steps[reached].phase))
        }
        // A clear comes before a push, so it cannot have been meant as one.
        Some(Step { kind: Phase::Push, .. }) if made_step == Some(Phase::Clear) => {
            (made_step, made_step)
        }
        Some(due) => (Some(due.kind), Some(due.phase)),
        None => (made_step, made_step),
    };

    let window = Window { changes: changes_left, step, roles };
    // A later step may only have been handed a wrong lane, so its writes are no evidence.
    let wrong = wrong_write(steps_left, changes_left)
        .filter(|(change, _)| !window.is_another_step(change.calls));
    Some(Blame {
        right_after,
        phase,
        departure: departure.and_then(|change| change.calls.first().cloned()),
        has_changed: departure.is_some(),
        trail: window.trail(wrong.as_ref().map(|&(change, _)| change)),
        wrong_write: wrong
            .map(|(change, effect)| WrongWrite { place: change.calls[0].clone(), effect }),
    })
}

/// The first change that gives a [still](still_cells) cell a wrong value, which it keeps to the end.
/// `steps` and `changes` both start at the last right board.
fn wrong_write<'a>(steps: &[Step], changes: &'a [Change<'a>]) -> Option<(&'a Change<'a>, Effect)> {
    let right = steps.last()?.cells;
    let end = changes.last()?.cells;
    // A tile that is moved to a wrong place is first taken from a right one, which is no fault.
    let mut cells = end.as_flattened().iter().zip(right.as_flattened());
    let has_extra_tile = cells.any(|(&has, &should_have)| has && !should_have);
    let is_still = still_cells(steps);
    let mut first = None;
    for row in 0..DEPTH {
        for column in 0..WIDTH {
            let is_right = |change: &Change| change.cells[row][column] == right[row][column];
            if is_still[row][column]
                && end[row][column] == has_extra_tile
                && let Some(last_right) = changes.iter().rposition(is_right)
                && last_right + 1 < changes.len()
            {
                first = Some(first.unwrap_or(usize::MAX).min(last_right + 1));
            }
        }
    }
    let change = Some(&changes[first?]).filter(|change| !change.calls.is_empty())?;
    Some((change, if has_extra_tile { Effect::AddsTile } else { Effect::RemovesTile }))
}

/// The cells that no tile enters, leaves or passes in some `steps`, however they are written. In
/// each column, tiles move only between the highest cell that changes and the lowest.
fn still_cells(steps: &[Step]) -> Cells {
    let is_to_come = |kind: Phase| steps[1..].iter().any(|step| step.kind == kind);
    let mut is_still = [[true; WIDTH]; DEPTH];
    for column in 0..WIDTH {
        let changes = |&row: &usize| {
            let boards = steps.iter().flat_map(|step| [Some(step.cells), step.closed_up]);
            boards.flatten().any(|cells| cells[row][column] != steps[0].cells[row][column])
        };
        let (Some(highest), Some(lowest)) = ((0..DEPTH).find(changes), (0..DEPTH).rfind(changes))
        else {
            continue;
        };
        // A block comes from above the lane, and a push moves everything down to the floor.
        let top = if is_to_come(Phase::Drop) { 0 } else { highest };
        let bottom = if is_to_come(Phase::Push) { DEPTH - 1 } else { lowest };
        for row in &mut is_still[top..=bottom] {
            row[column] = false;
        }
    }
    is_still
}
