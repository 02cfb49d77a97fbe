//! Runs in which the hook reports each change of the lanes, and each line that runs between them.

use std::collections::HashSet;
use std::io;

use itertools::Itertools;
use monomino::Shape::{Flat, Single, Upright};
use monomino::{Block, Move, Problem, Shape, Side};

use super::array::{Array, Memory, as_in_source, memory};
use super::blame::{Blame, Effect, WrongWrite, blame};
use super::history::{Change, Step, changes, last_block, meetings, steps};
use super::jobs::{Jobs, Roles};
use super::trail::{Trail, Window};
use super::{Cells, Layout};
use crate::explain::neighbours::near_diagonal;
use crate::judge::Harness;
use crate::runner::program::{Moment, Occasion, Place, Recording};

/// Short games that show which function makes which step. There are several of each kind, so that a
/// fault in one leaves the others.
const LESSONS: [&[(Shape, u8)]; 6] = [
    // A push in the middle, and at either wall.
    &[(Single, 2); 5],
    &[(Single, 1), (Upright, 0), (Upright, 0), (Single, 0)],
    &[(Upright, 2), (Upright, 3), (Upright, 3), (Upright, 3)],
    // A clear of the floor with a fall at either wall, and one of a higher row.
    &[(Single, 0), (Single, 0), (Single, 1), (Single, 2), (Single, 3)],
    &[(Upright, 3), (Single, 2), (Flat, 0)],
    &[(Single, 0), (Single, 2), (Flat, 0), (Single, 1), (Flat, 2)],
];

/// The changes of a program's lanes on an input, and on the lessons.
pub struct Watch<'a> {
    problem: Problem,
    layout: &'a Layout,
    blocks: &'a [Block],
    lessons: Vec<Vec<Block>>,
    /// Of the input, of all but its last block, and of each lesson. They end early if several hang.
    recordings: Vec<Recording>,
}

impl<'a> Watch<'a> {
    /// Records them. The lessons are played in one lane, and as nearly as can be in the other.
    pub fn new(
        harness: &Harness,
        layout: &'a Layout,
        blocks: &'a [Block],
        side: Side,
    ) -> io::Result<Self> {
        let block = |&(shape, at): &(Shape, u8)| Some(near_diagonal(Move::new(shape, at)?, side));
        let lessons: Vec<Vec<Block>> =
            LESSONS.iter().map(|moves| moves.iter().filter_map(block).collect()).collect();
        // No program need cope with an input of no blocks.
        let shorter = &blocks[..blocks.len().max(2) - 1];
        let inputs = [vec![blocks.to_vec(), shorter.to_vec()], lessons.clone()].concat();

        let mut paths = Vec::new();
        for lane in layout.lanes.iter().flatten() {
            paths.extend_from_slice(lane.paths.as_flattened());
            paths.extend(lane.lists());
        }
        harness.program().watch(&paths)?;
        let recordings = harness.record_all(&inputs)?;
        harness.program().watch(&[])?;
        Ok(Self { problem: harness.graph().problem, layout, blocks, lessons, recordings })
    }

    /// Follows one lane through the last block, which leaves it as `actual`.
    pub fn blame(&self, side: Side, actual: Cells) -> Option<Blame> {
        let changes = self.last_changes(side)?;
        if changes.last()?.cells != actual {
            return None;
        }
        let mut found = blame(&self.last_steps(side), &changes, &self.roles(side))?;
        if let Some((names, calls)) = self.joined_lists(self.layout.lanes[side].as_ref()?) {
            let place = calls.first()?.clone();
            found.trail = Trail { functions: vec![place.clone()], calls: calls.to_vec() };
            found.wrong_write = Some(WrongWrite { place, effect: Effect::JoinsLists(names) });
            found.phase = None;
        }
        Some(found)
    }

    /// The code that changes one lane after the last block has landed, with the callers that its
    /// points may pass through.
    pub fn scoring(&self, side: Side) -> Option<Trail> {
        let steps = self.last_steps(side);
        let changes = self.last_changes(side)?;
        let landed = meetings(&steps, &changes).into_iter().rfind(|meeting| meeting.step == 1)?;
        let window = Window {
            changes: &changes[landed.change..],
            step: Some(steps.get(2)?.kind),
            roles: &self.roles(side),
        };
        let mut trail = window.trail(None);
        trail.functions.extend(trail.calls.clone());
        Some(trail)
    }

    /// The code that runs only once the lanes have stopped changing. The count is made there.
    pub fn counting(&self) -> Trail {
        let in_play: HashSet<usize> = self.calls_in_play().map(|call| call.line).collect();
        let last_lines =
            self.recordings.first().map_or(&[][..], |whole| split_at_last_change(whole).1);
        let late = last_lines.iter().filter(|moment| !moment.calls.is_empty());
        let late =
            late.filter(|moment| !moment.calls.iter().any(|call| in_play.contains(&call.line)));
        Trail { functions: late.map(|moment| moment.calls[0].clone()).collect(), calls: Vec::new() }
    }

    /// Every call that was made before the lanes had stopped changing, in any of the runs.
    fn calls_in_play(&self) -> impl Iterator<Item = &Place> {
        let moments = self.recordings.iter().flat_map(|run| split_at_last_change(run).0);
        moments.flat_map(|moment| &moment.calls)
    }

    fn roles(&self, side: Side) -> Roles<'_> {
        Roles {
            jobs: self.jobs(side),
            other_jobs: self.jobs(side.other()),
            in_play: self.calls_in_play().map(|call| &*call.function).collect(),
        }
    }

    fn jobs(&self, side: Side) -> Jobs<'_> {
        let mut jobs = Jobs::default();
        if let Some(lane) = &self.layout.lanes[side] {
            for (lesson, recording) in self.lessons.iter().zip(self.recordings.iter().skip(2)) {
                jobs.learn(&steps(self.problem, lesson, 0, side), &changes(recording, lane));
            }
            if let Some(whole) = self.recordings.first() {
                jobs.learn(&steps(self.problem, self.blocks, 0, side), &changes(whole, lane));
            }
        }
        jobs
    }

    /// The right boards of the last block.
    fn last_steps(&self, side: Side) -> Vec<Step> {
        steps(self.problem, self.blocks, self.blocks.len() - 1, side)
    }

    /// A lane's changes on the input, from the last one before its last block.
    fn last_changes(&self, side: Side) -> Option<Vec<Change<'_>>> {
        let lane = self.layout.lanes[side].as_ref()?;
        let [whole, shorter, ..] = &self.recordings[..] else { return None };
        whole.last(Occasion::End).and(shorter.last(Occasion::End))?;
        let mut history = changes(whole, lane);
        if self.blocks.len() > 1 {
            let first = steps(self.problem, &self.blocks[..1], 0, side)[1].cells;
            history.drain(..last_block(&history, &changes(shorter, lane), first)?);
        }
        Some(history)
    }

    /// Two of a lane's lists that one write in the last block changes both of, as they are one. The
    /// calls are those that made them so.
    fn joined_lists(&self, lane: &Array) -> Option<([String; 2], &[Place])> {
        let changes: Vec<&Moment> = self.recordings[0].changes().collect();
        let memories: Vec<Memory> = changes.iter().map(|change| memory(change)).collect();
        let value = |at: usize, path: &str| memories[at].get(path);
        let is_written = |at: usize, list: &str| {
            let has_changed = |path: &str| value(at - 1, path) != value(at, path);
            let mut cells = lane.paths.iter().flatten();
            !has_changed(list)
                && cells
                    .any(|path| path.starts_with(list.trim_end_matches('@')) && has_changed(path))
        };
        let earlier = if self.blocks.len() > 1 { self.recordings[1].changes().count() } else { 0 };
        let lists = lane.lists();
        for at in earlier.max(1)..changes.len() {
            for (one, other) in lists.iter().tuple_combinations() {
                let are_one =
                    |&at: &usize| value(at, one).is_some() && value(at, one) == value(at, other);
                if is_written(at, one)
                    && let Some(since) = (0..at).rev().take_while(are_one).last()
                {
                    return Some(([as_in_source(one), as_in_source(other)], &changes[since].calls));
                }
            }
        }
        None
    }
}

/// A run's moments before the last change of either lane, and from then on.
fn split_at_last_change(recording: &Recording) -> (&[Moment], &[Moment]) {
    let last = recording.moments.iter().rposition(|moment| moment.occasion == Occasion::Change);
    recording.moments.split_at(last.unwrap_or(0))
}
