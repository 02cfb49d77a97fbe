//! Finds the code at which a lane leaves the right game, from its [history](super::history).

use std::{io, iter};

use itertools::Itertools;
use monomino::Shape::{Flat, Single, Upright};
use monomino::{Block, Move, Problem, Shape, Side};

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
#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Fault {
    /// It made a wrong change. The trail leads to that.
    WrongChange,
    /// It made only some of the step's changes. The trail leads to the last.
    StopsShort,
    /// It changed nothing. The trail leads to where it makes that step on other inputs.
    SkippedStep,
    /// The same, but it makes that step on no input that was tried. The trail leads to what ran instead.
    MissingStep,
    /// It cleared one of two full rows. The trail leads to that.
    SecondClear,
    /// It made this later step. The trail leads to that.
    OutOfOrder(Phase),
    /// These two rows or columns are one list. The trail leads to where they became one.
    AliasedRows([String; 2]),
}

impl Fault {
    /// Whether there is no write to show.
    pub fn changes_nothing(&self) -> bool {
        matches!(self, Self::SkippedStep | Self::MissingStep)
    }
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

/// The changes of a program's lanes: on an input, on all but its last block, and on any lessons.
pub struct Watch<'a> {
    problem: Problem,
    layout: &'a Layout,
    blocks: &'a [Block],
    lessons: Vec<Vec<Block>>,
    recordings: Vec<Recording>,
}

impl<'a> Watch<'a> {
    /// Records them, with the lessons of one lane if that is `faulty`.
    pub fn new(
        harness: &Harness,
        layout: &'a Layout,
        blocks: &'a [Block],
        faulty: Option<Side>,
    ) -> io::Result<Self> {
        let paths = |lane: &Array| [lane.paths.as_flattened(), &lane.lists()].concat();
        harness.program().watch(&layout.lanes.iter().flatten().flat_map(paths).collect_vec())?;
        let block = |&(shape, at): &(Shape, u8)| Some(Move::new(shape, at)?.block(faulty?));
        let lessons = LESSONS.iter().map(|moves| moves.iter().filter_map(block).collect_vec());
        let lessons = lessons.filter(|it| !it.is_empty()).collect_vec();
        let inputs = [blocks.to_vec(), blocks[..blocks.len().max(2) - 1].to_vec()];
        let recordings = harness.record_all(&[&inputs[..], &lessons].concat())?;
        Ok(Self { problem: harness.graph().problem, layout, blocks, lessons, recordings })
    }

    /// Follows one lane through the last block, which leaves it as `actual`.
    pub fn blame(&self, side: Side, actual: Cells) -> Option<Blame> {
        let &Self { problem, blocks, ref recordings, .. } = self;
        let (lane, (whole, start)) = (self.layout.lanes[side].as_ref()?, self.history(side)?);
        let (last, mut roles) = (blocks.len() - 1, Roles::default());
        for (lesson, recording) in iter::zip(&self.lessons, &recordings[2..]) {
            roles.learn(&steps(problem, lesson, 0, side), &changes(recording, lane));
        }
        roles.learn(&steps(problem, &blocks[..last], 0, side), &whole[..=start]);
        whole.last().filter(|last| last.cells == actual)?;
        let mut found = blame(&steps(problem, blocks, last, side), &whole[start..], &roles)?;
        // A line that only the last block runs is the likeliest to bear on it.
        let earlier = recordings[1].moments.iter().filter_map(|it| it.calls.first());
        found.trail.ran.sort_by_cached_key(|&line| earlier.clone().any(|it| it.line == line));
        let Some((names, calls)) = alias(recordings, lane) else { return Some(found) };
        let trail = Trail { calls, ..Trail::default() };
        Some(Blame { fault: Fault::AliasedRows(names), phase: None, trail, ..found })
    }

    /// The code that counts the tiles, which is what runs only once the lanes have stopped changing.
    pub fn counting(&self) -> Option<Trail> {
        let moments = &self.recordings.first()?.moments;
        let (before, after) =
            moments.split_at(moments.iter().rposition(|it| it.occasion == Occasion::Change)?);
        let is_new = |place: &&Place| !before.iter().any(|it| it.calls.contains(place));
        let late = after.iter().rev().filter_map(|it| it.calls.first()).filter(is_new);
        let ran = late.clone().map(|it| it.line).collect();
        Some(Trail { calls: late.take(1).cloned().collect(), missed: None, ran })
    }

    /// The code that scores the last block in one lane, if that goes on to change after the drop.
    pub fn scoring(&self, side: Side) -> Option<Trail> {
        let (whole, start) = self.history(side)?;
        let steps = steps(self.problem, self.blocks, self.blocks.len() - 1, side);
        let dropped = meetings(&steps, &whole[start..]).into_iter().rfind(|it| it.step == 1)?;
        let since = &whole[start + dropped.change..];
        let ran = since.iter().flat_map(|it| &it.then_ran).map(|it| it[0].line).collect();
        Some(Trail { calls: since.get(1)?.calls.to_vec(), missed: None, ran })
    }

    /// A lane's changes on the input, and the last of them before its last block.
    fn history(&self, side: Side) -> Option<(Vec<Change<'_>>, usize)> {
        let ended =
            |at: usize| self.recordings.get(at).filter(|it| it.last(Occasion::End).is_some());
        let lane = self.layout.lanes[side].as_ref()?;
        let (whole, shorter) = (changes(ended(0)?, lane), changes(ended(1)?, lane));
        let first = steps(self.problem, &self.blocks[..1], 0, side)[1].cells;
        let start = if self.blocks.len() > 1 { last_block(&whole, &shorter, first)? } else { 0 };
        Some((whole, start))
    }
}

/// Two of a lane's lists that one write in the last block changes both of, as they are one. The
/// calls are those that made them so.
fn alias(recordings: &[Recording], lane: &Array) -> Option<([String; 2], Vec<Place>)> {
    let changes = |at: usize| recordings[at].changes();
    let (whole, shorter, lists) = (changes(0).collect_vec(), changes(1).count(), lane.lists());
    let memories = whole.iter().map(|it| memory(it)).collect_vec();
    let value = |at: usize, path: &str| memories[at].get(path);
    let are_one = |at, [one, other]: [&str; 2]| {
        value(at, one).is_some() && value(at, one) == value(at, other)
    };
    let is_written = |at: usize, list: &str| {
        let has_changed = |path: &str| value(at - 1, path) != value(at, path);
        let is_cell = |path: &&String| path.starts_with(list.trim_end_matches('@'));
        !has_changed(list) && lane.paths.iter().flatten().filter(is_cell).any(|it| has_changed(it))
    };
    let first = if shorter < whole.len() { shorter.max(1) } else { 1 };
    let pairs =
        lists.iter().map(String::as_str).tuple_combinations().map(|(one, other)| [one, other]);
    let mut cases = (first..whole.len()).cartesian_product(pairs);
    let (at, pair) = cases.find(|&(at, pair)| are_one(at - 1, pair) && is_written(at, pair[0]))?;
    let since = (0..at).rev().take_while(|&at| are_one(at, pair)).last()?;
    Some((pair.map(as_in_source), whole[since].calls.clone()))
}

/// `steps` start with the board before the block, and `changes` at or before the block's start.
pub(super) fn blame(steps: &[Step], changes: &[Change], roles: &Roles) -> Option<Blame> {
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
    let full_rows = |cells: Cells| cells.iter().filter(|row| !row.contains(&false)).count();
    let (fault, at) = match (later, rest) {
        (Some(later), _) => (Fault::OutOfOrder(later), left_at + 1),
        (None, []) if has_begun => (Fault::StopsShort, left_at),
        (None, []) if usual.is_empty() => (Fault::MissingStep, left_at),
        (None, []) => (Fault::SkippedStep, left_at),
        (None, [.., end]) if full_rows(steps[reached].cells) == 2 && full_rows(end.cells) == 1 => {
            (Fault::SecondClear, left_at + 1)
        }
        (None, _) if goes_on || due.is_none() => (Fault::WrongChange, left_at + 1),
        (None, _) => first_wrong(changes, roles, left_at, due?),
    };
    let phase = match due {
        Some(due) if fault != Fault::WrongChange || usual.is_empty() || role == Some(due.kind) => {
            Some(due.phase)
        }
        _ => role.or(due.map(|due| due.phase)),
    };

    let [before, after] = [&changes[from..at], &changes[at..]]
        .map(|part| Vec::from_iter(part.iter().flat_map(|it| it.then_ran.iter().copied())));
    let (earlier, later) = (before.iter().rev(), after.iter());
    let ran = match fault {
        Fault::WrongChange | Fault::OutOfOrder(_) => earlier.chain(later).collect_vec(),
        _ => later.chain(earlier).collect(),
    };
    let instead = || in_its_place(due?.kind, &changes[..at], &after);
    let missed = |ran| missed_call(usual, changes[from].calls, ran);
    let (calls, missed) = match fault {
        Fault::SkippedStep => (&usual[missed(&after)..], None),
        Fault::OutOfOrder(_) => (changes[at].calls, usual.get(missed(&before))),
        Fault::MissingStep => (instead().unwrap_or(changes[at].calls), None),
        _ => (changes[at].calls, None),
    };
    let ran = ran.into_iter().map(|calls| calls[0].line).collect();
    let trail = Trail { calls: calls.to_vec(), missed: missed.cloned(), ran };
    let right_after = (reached > 0).then(|| steps[reached].kind);
    Some(Blame { right_after, due: due.map(|it| it.kind), fault, phase, trail })
}

/// The calls that ran `after` the last right change, where a step that is never made was `due`. A
/// push ends a turn, and other steps follow at once. What `main` had not called `before` is the count.
fn in_its_place<'a>(due: Phase, before: &[Change], after: &[&'a [Place]]) -> Option<&'a [Place]> {
    let earlier = before.iter().flat_map(|it| &it.then_ran).map(|it| it.last());
    let is_helper = |calls: &&[Place]| calls[0].function != calls[calls.len() - 1].function;
    let mut turn =
        after.iter().copied().filter(is_helper).filter(|it| earlier.clone().contains(&it.last()));
    let writer = &after.first()?[0].function;
    if due == Phase::Push { turn.next_back() } else { turn.find(|it| it[0].function != *writer) }
}

/// Which of a step's `usual` calls never came: the innermost that is not among the lines that `ran`,
/// in a function that is. They ran from the calls `since`, and may go on to the other lane's turn,
/// so those under the same outermost call are asked first.
fn missed_call(usual: &[Place], since: &[Place], ran: &[&[Place]]) -> usize {
    let same_turn = ran.iter().take_while(|calls| calls.last() == since.last()).count();
    let among = |ran: &[&[Place]]| {
        let seen = || ran.iter().map(|calls| &calls[0]).chain(since);
        let is_outermost = |at: usize| at + 1 == usual.len() && ran.len() == same_turn;
        let is_missed =
            |call: &Place| seen().any(|it| it.function == call.function) && !seen().contains(call);
        (0..usual.len()).find(|&at| !is_outermost(at) && is_missed(&usual[at]))
    };
    // A guard may share its line with the call, so failing that it is the innermost function that ran.
    let has_run = |call: &Place| ran.iter().any(|it| it[0].function == call.function);
    let found = among(&ran[..same_turn]).or_else(|| among(ran));
    found.or_else(|| usual.iter().position(has_run)).unwrap_or(0)
}

/// A step often has several loops, of which the first is right. So this looks among the changes
/// that the call after `right` goes on to make in one step, for the first that gives a cell a wrong
/// value for good. If there is none, and nothing follows, the step has only stopped short.
fn first_wrong(changes: &[Change], roles: &Roles, right: usize, due: &Step) -> (Fault, usize) {
    let first = &changes[right + 1];
    let is_same_call = |it: &&Change| match (due.kind, roles.of(it.calls)) {
        // One function may put a block in the light zone, and another slide it down.
        (Phase::Drop, None | Some(Phase::Drop)) => true,
        (_, role) => {
            (it.calls.get(1..), it.function) == (first.calls.get(1..), first.function)
                && role == roles.of(first.calls)
        }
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
        Some(at) => (Fault::WrongChange, at),
        None if end == changes.len() => (Fault::StopsShort, end - 1),
        None => (Fault::WrongChange, right + 1),
    }
}
