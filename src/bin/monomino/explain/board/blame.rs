//! Finds the code at which a lane leaves the right game, from its [history](super::history).

use std::{io, iter};

use monomino::Shape::{Flat, Single, Upright};
use monomino::{Block, Move, Shape, Side};

use super::array::{Array, as_in_source, memory};
use super::history::{Change, Meeting, Roles, Step, changes, last_block, meetings, steps};
use super::{Cells, Layout};
use crate::explain::Phase;
use crate::judge::Harness;
use crate::runner::program::{Occasion, Place, Recording};

/// Short games that show which function makes which step, so that a fault in one leaves the others:
/// a push in the middle and at either wall, a clear of the floor with a fall at either wall, and one of a higher row.
const LESSONS: [&[(Shape, u8)]; 6] = [
    &[(Single, 2); 5],
    &[(Single, 1), (Upright, 0), (Upright, 0), (Single, 0)],
    &[(Upright, 2), (Upright, 3), (Upright, 3), (Upright, 3)],
    &[(Upright, 0), (Single, 1), (Flat, 2)],
    &[(Upright, 3), (Single, 2), (Flat, 0)],
    &[(Single, 0), (Single, 2), (Flat, 0), (Single, 1), (Flat, 2)],
];

/// How a lane went wrong during one block.
#[derive(Clone, Debug)]
pub struct Blame {
    /// The last step after which it was right, unless that was before the drop.
    pub right_after: Option<Phase>,
    /// The step that should have come next, unless the move was over.
    pub due: Option<Phase>,
    /// What happened instead.
    pub fault: Fault,
    /// The part of the program that is at fault.
    pub phase: Option<Phase>,
    /// The code that did it.
    pub trail: Trail,
}

/// What a program did in place of the step that was due.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// It made a wrong change. The trail leads to that.
    Changed,
    /// It made only some of the step's changes. The trail leads to the last.
    StopsShort,
    /// It changed nothing. The trail leads to where it makes that step on other inputs.
    Skipped,
    /// The same, but it makes that step on no input that was tried. The trail leads to the last right change.
    NeverMade,
    /// It cleared one of two full rows. The trail leads to that.
    LeavesFullRow,
    /// It made this later step. The trail leads to that.
    Overtaken(Phase),
    /// These two rows or columns are one list. The trail leads to where they became one.
    Aliased([String; 2]),
}

/// The code around a fault.
#[derive(Clone, Debug, Default)]
pub struct Trail {
    /// The calls that lead to it, innermost first. There are none if they are not known.
    pub calls: Vec<Place>,
    /// Where the step that was due should have been called, if that lies elsewhere.
    pub missed: Option<Place>,
    /// The lines that ran about then, the nearest first. A test that changes no cell is among these.
    pub ran: Vec<usize>,
}

/// Follows one lane through the last of `blocks`, which leaves it as `actual`.
pub fn of_a_lane(
    harness: &Harness,
    layout: &Layout,
    blocks: &[Block],
    side: Side,
    actual: Cells,
) -> io::Result<Option<Blame>> {
    let Some(lane) = &layout.lanes[side] else { return Ok(None) };
    let block = |&(shape, column): &(Shape, u8)| Some(Move::new(shape, column)?.block(side));
    let lessons: [Vec<Block>; _] = LESSONS.map(|moves| moves.iter().filter_map(block).collect());
    let recordings = watch(harness, layout, blocks, &lessons)?;
    let Some((whole, start)) = in_last_block(harness, &recordings, blocks, side, lane) else {
        return Ok(None);
    };
    let mut roles = Roles::default();
    for (lesson, recording) in iter::zip(&lessons, recordings.iter().skip(2)) {
        roles.learn(&steps(harness.problem(), lesson, 0, side), &changes(recording, lane));
    }
    roles.learn(&steps(harness.problem(), &blocks[..blocks.len() - 1], 0, side), &whole[..=start]);
    if whole.last().is_none_or(|last| last.cells != actual) {
        return Ok(None);
    }
    let found =
        blame(&steps(harness.problem(), blocks, blocks.len() - 1, side), &whole[start..], &roles);
    Ok(found.map(|mut found| {
        // A line that only the last block runs is the likeliest to bear on it.
        let is_old = |line: &usize| {
            recordings[1]
                .moments
                .iter()
                .any(|it| it.calls.first().is_some_and(|it| it.line == *line))
        };
        found.trail.ran.sort_by_cached_key(is_old);
        if let Some((names, calls)) = alias(&recordings, lane) {
            (found.fault, found.phase, found.trail) =
                (Fault::Aliased(names), None, Trail { calls, ..Trail::default() });
        }
        found
    }))
}

/// The code that makes a wrong number out of right lanes: the count of tiles unless that
/// `is_counted` rightly, and else the score of the last of `blocks`.
pub fn of_a_number(
    harness: &Harness,
    layout: &Layout,
    blocks: &[Block],
    is_counted: bool,
) -> io::Result<Option<Trail>> {
    let recordings = watch(harness, layout, blocks, &[])?;
    if !is_counted {
        // The count is the code that runs only once the lanes have stopped changing.
        let moments = recordings.first().map_or(&[][..], |it| &it.moments);
        let (before, after) = moments
            .split_at(moments.iter().rposition(|it| it.occasion == Occasion::Change).unwrap_or(0));
        let is_new = |place: &&Place| !before.iter().any(|it| it.calls.contains(place));
        let late: Vec<&Place> =
            after.iter().filter_map(|it| it.calls.first()).filter(is_new).collect();
        let ran = late.iter().rev().map(|it| it.line).collect();
        return Ok(late.last().map(|&last| Trail { calls: vec![last.clone()], missed: None, ran }));
    }
    Ok(Side::ALL.into_iter().find_map(|side| {
        let (whole, start) =
            in_last_block(harness, &recordings, blocks, side, layout.lanes[side].as_ref()?)?;
        let (changes, steps) =
            (&whole[start..], steps(harness.problem(), blocks, blocks.len() - 1, side));
        let dropped = meetings(&steps, changes).into_iter().rfind(|it| it.step == 1)?.change;
        let ran =
            changes[dropped..].iter().flat_map(|it| &it.then_ran).map(|it| it[0].line).collect();
        Some(Trail { calls: changes.get(dropped + 1)?.calls.to_vec(), missed: None, ran })
    }))
}

/// Records each change of the lanes: on `blocks`, on all but the last of them, and on `others`.
fn watch(
    harness: &Harness,
    layout: &Layout,
    blocks: &[Block],
    others: &[Vec<Block>],
) -> io::Result<Vec<Recording>> {
    let paths = layout
        .lanes
        .iter()
        .flatten()
        .flat_map(|it| [it.paths.as_flattened(), &it.lists()].concat());
    harness.subject().watch(&Vec::from_iter(paths))?;
    let inputs = [blocks.to_vec(), blocks[..blocks.len().max(2) - 1].to_vec()];
    harness.record_all(&[&inputs, others].concat())
}

/// A lane's changes in the first of those recordings, and the last of them before its last block.
fn in_last_block<'a>(
    harness: &Harness,
    recordings: &'a [Recording],
    blocks: &[Block],
    side: Side,
    lane: &Array,
) -> Option<(Vec<Change<'a>>, usize)> {
    let [whole, shorter] = recordings
        .first_chunk()?
        .each_ref()
        .map(|it| it.last(Occasion::End).map(|_| changes(it, lane)));
    let (whole, first) = (whole?, steps(harness.problem(), &blocks[..1], 0, side)[1].cells);
    let start = if blocks.len() > 1 { last_block(&whole, &shorter?, first)? } else { 0 };
    Some((whole, start))
}

/// Two of a lane's lists that one write in the last block changes both of, as they are one. The calls
/// are those that made them so.
fn alias(recordings: &[Recording], lane: &Array) -> Option<([String; 2], Vec<Place>)> {
    let [whole, shorter] = [&recordings[0], &recordings[1]]
        .map(|it| Vec::from_iter(it.moments.iter().filter(|it| it.occasion == Occasion::Change)));
    let (memories, lists) = (Vec::from_iter(whole.iter().map(|it| memory(it))), lane.lists());
    let are_one = |at: usize, [one, other]: [&String; 2]| {
        memories[at].get(&**one).is_some_and(|id| memories[at].get(&**other) == Some(id))
    };
    let is_written = |at: usize, list: &str| {
        let mut cells = lane
            .paths
            .as_flattened()
            .iter()
            .filter(|it| it.starts_with(list.trim_end_matches('@')));
        cells.any(|path| memories[at - 1].get(&**path) != memories[at].get(&**path))
            && memories[at - 1].get(list) == memories[at].get(list)
    };
    let first = if shorter.len() < whole.len() { shorter.len().max(1) } else { 1 };
    let (at, pair) = (first..whole.len()).find_map(|at| {
        let mut pairs = lists.iter().flat_map(|one| lists.iter().map(move |other| [one, other]));
        Some((
            at,
            pairs.find(|&pair| {
                pair[0] < pair[1] && are_one(at - 1, pair) && is_written(at, pair[0])
            })?,
        ))
    })?;
    let since = (0..at).rev().take_while(|&at| are_one(at, pair)).last()?;
    Some((pair.map(|path| as_in_source(path)), whole[since].calls.clone()))
}

/// `steps` start with the board before the block, and `changes` at or before the block's start.
fn blame(steps: &[Step], changes: &[Change], roles: &Roles) -> Option<Blame> {
    let mut meetings = meetings(steps, changes);
    let (left_at, mut last) = (meetings.last()?.change, meetings.pop()?);
    log::debug!("{steps:?} meet {changes:?} at {meetings:?} and {last:?}");
    let role = changes.get(left_at + 1).and_then(|next| roles.of(next.calls));
    // A step that goes on after its board was right is not over, and so was not right.
    let goes_on = last.step > 0
        && role == Some(steps[last.step].kind)
        && steps[last.step].closed_up.is_none();
    if goes_on {
        last = meetings.into_iter().rfind(|it| it.step < last.step)?;
    }
    let Meeting { change: from, step: reached } = last;
    let (due, rest) = (steps.get(reached + 1), &changes[left_at + 1..]);
    let usual = due.map_or(&[][..], |due| roles.usual_calls(due.kind));
    // If the due step's own code was never seen, what looks like a later step's may do both.
    let later = role
        .filter(|&role| !usual.is_empty() && due.is_some_and(|due| role as u8 > due.kind as u8));
    let has_begun = steps[reached].closed_up == Some(changes[from].cells)
        && steps[reached].cells != changes[from].cells;
    let (fault, at) = match (later, rest) {
        (Some(later), _) => (Fault::Overtaken(later), left_at + 1),
        (None, []) if has_begun => (Fault::StopsShort, left_at),
        (None, []) if usual.is_empty() => (Fault::NeverMade, left_at),
        (None, []) => (Fault::Skipped, left_at),
        (None, [.., end]) if full_rows(steps[reached].cells) == 2 && full_rows(end.cells) == 1 => {
            (Fault::LeavesFullRow, left_at + 1)
        }
        (None, _) => first_wrong_change(changes, roles, left_at, due.filter(|_| !goes_on)),
    };
    let phase = match due {
        Some(due) if fault != Fault::Changed || usual.is_empty() || role == Some(due.kind) => {
            Some(due.phase)
        }
        _ => role.or(due.map(|due| due.phase)),
    };

    let [before, after] = [&changes[from..at], &changes[at..]]
        .map(|part| Vec::from_iter(part.iter().flat_map(|it| it.then_ran.iter().copied())));
    let ran = match fault {
        Fault::Changed | Fault::Overtaken(_) => {
            before.iter().rev().chain(&after).map(|it| it[0].line).collect()
        }
        _ => after.iter().chain(before.iter().rev()).map(|it| it[0].line).collect(),
    };
    let (calls, missed) = match fault {
        Fault::Skipped => (&usual[missed_call(usual, changes[from].calls, &after)..], None),
        Fault::Overtaken(_) => {
            (changes[at].calls, usual.get(missed_call(usual, changes[from].calls, &before)))
        }
        _ => (changes[at].calls, None),
    };
    let trail = Trail { calls: calls.to_vec(), missed: missed.cloned(), ran };
    let right_after = (reached > 0).then(|| steps[reached].kind);
    Some(Blame { right_after, due: due.map(|it| it.kind), fault, phase, trail })
}

fn full_rows(cells: Cells) -> usize {
    cells.iter().filter(|row| !row.contains(&false)).count()
}

/// Which of a step's `usual` calls never came: the innermost that is not among the lines that `ran`,
/// in a function that is. They ran from the calls `since`, and may go on to the other lane's turn,
/// so those under the same outermost call are asked first.
fn missed_call(usual: &[Place], since: &[Place], ran: &[&[Place]]) -> usize {
    let same_turn = ran.iter().take_while(|calls| calls.last() == since.last()).count();
    let among = |ran: &[&[Place]]| {
        let seen = || ran.iter().map(|calls| &calls[0]).chain(since);
        let is_outermost = |at: usize| at + 1 == usual.len() && ran.len() == same_turn;
        let is_missed = |(at, call): (usize, &Place)| {
            !is_outermost(at)
                && seen().any(|it| it.function == call.function)
                && !seen().any(|it| it == call)
        };
        usual.iter().enumerate().position(is_missed)
    };
    among(&ran[..same_turn]).or_else(|| among(ran)).unwrap_or(0)
}

/// A step often has several loops, of which the first is right. So this looks among the changes
/// that the call after `right` goes on to make in one step, for the first that gives a cell a wrong
/// value for good. If there is none, and nothing follows, the step has only stopped short.
fn first_wrong_change(
    changes: &[Change],
    roles: &Roles,
    right: usize,
    due: Option<&Step>,
) -> (Fault, usize) {
    let (first, Some(due)) = (&changes[right + 1], due) else { return (Fault::Changed, right + 1) };
    let is_same_call = |it: &&Change| {
        it.calls.get(1..) == first.calls.get(1..)
            && it.function() == first.function()
            && roles.of(it.calls) == roles.of(first.calls)
    };
    let end = right + 1 + changes[right + 1..].iter().take_while(is_same_call).count();
    let is_wrong = |change: &Change, cell: usize| {
        change.cells.as_flattened()[cell] != due.cells.as_flattened()[cell]
    };
    let spoils = |&at: &usize| {
        let stays_wrong = |cell| changes[at..end].iter().all(|change| is_wrong(change, cell));
        (0..due.cells.as_flattened().len())
            .any(|cell| !is_wrong(&changes[at - 1], cell) && stays_wrong(cell))
    };
    match (right + 1..end).find(spoils) {
        Some(at) => (Fault::Changed, at),
        None if end == changes.len() => (Fault::StopsShort, end - 1),
        None => (Fault::Changed, right + 1),
    }
}
