//! Runs in which the hook reports each change of the lanes, and each line that runs between them.

use std::io;

use itertools::Itertools;
use monomino::{Block, Problem, Side};

use super::array::{Array, Memory, as_in_source, memory};
use super::history::{Change, changes, last_turn};
use super::replay::Replay;
use super::{Cells, Layout};
use crate::explain::frames::{self, Turn};
use crate::judge::Harness;
use crate::runner::program::{Moment, Occasion, Place, Recording};

/// No turn that ends has this many changes, so one that does is in an endless loop. Only these are replayed.
const MAX_CHANGES: usize = 400;

/// One block in one lane: by the rules, and in the program.
#[derive(Clone, Debug)]
pub struct WatchedTurn {
    /// The right turn.
    pub right: Turn,
    /// What the source calls the lane, if that is known.
    pub name: Option<String>,
    /// The program's turn, if its changes could be followed.
    pub replay: Option<Replay>,
}

/// Two rows or columns of a lane that are one list.
#[derive(Clone, Debug)]
pub struct JoinedLists {
    /// What the source calls them.
    pub names: [String; 2],
    /// The line that made them one.
    pub place: Place,
}

/// The changes of a program's lanes on an input.
pub struct Watch<'a> {
    problem: Problem,
    layout: &'a Layout,
    blocks: &'a [Block],
    whole: Recording,
    /// The run without the last block, unless that is the only one.
    shorter: Option<Recording>,
}

impl<'a> Watch<'a> {
    /// Records them. If the program `hangs` on these blocks, it is stopped soon.
    pub fn new(
        harness: &Harness,
        layout: &'a Layout,
        blocks: &'a [Block],
        hangs: bool,
    ) -> io::Result<Self> {
        let mut paths = Vec::new();
        for lane in layout.lanes.iter().flatten() {
            paths.extend_from_slice(lane.paths.as_flattened());
            paths.extend(lane.lists());
        }
        harness.program().watch(&paths)?;
        let whole = if hangs { harness.record_start(blocks)? } else { harness.record(blocks)? };
        let earlier = &blocks[..blocks.len() - 1];
        // No program need cope with an input of no blocks.
        let shorter = (!earlier.is_empty()).then(|| harness.record(earlier)).transpose()?;
        harness.program().watch(&[])?;
        Ok(Self { problem: harness.graph().problem, layout, blocks, whole, shorter })
    }

    /// The last block in one lane, which a run that was not watched left as `end`.
    pub fn turn(&self, side: Side, end: Cells) -> WatchedTurn {
        let right = Turn::new(self.problem, self.blocks, self.blocks.len() - 1, side);
        let lane = self.layout.lanes[side].as_ref();
        let replay = lane.and_then(|lane| self.replay(lane, &right, end));
        WatchedTurn { right, name: lane.and_then(Array::name), replay }
    }

    fn replay(&self, lane: &Array, right: &Turn, end: Cells) -> Option<Replay> {
        let whole = changes(&self.whole, lane);
        let shorter: Vec<Change> = self.shorter.iter().flat_map(|run| changes(run, lane)).collect();
        let turn = last_turn(&whole, &shorter)?;
        // Watching slows a program down, and may change what it does. So both ends must be as known.
        let starts_right = turn[0].cells == frames::cells(&right.frames[0].before[right.side]);
        let is_endless = turn.len() > MAX_CHANGES && self.whole.last(Occasion::End).is_none();
        let ends_alike = is_endless || turn.last()?.cells == end;
        let turn = if is_endless { &turn[..MAX_CHANGES] } else { turn };
        (starts_right && ends_alike).then(|| Replay::new(turn, &right.boards()))
    }

    /// The lane that changed last, if either changed during the last block.
    pub fn last_changed(&self) -> Option<Side> {
        let recent = self.whole.changes().skip(self.earlier_changes().saturating_sub(1));
        let memories: Vec<Memory> = recent.take(MAX_CHANGES).map(memory).collect();
        memories.iter().rev().tuple_windows().find_map(|(after, before)| {
            let has_changed = |lane: &Array| lane.read(after) != lane.read(before);
            Side::ALL
                .into_iter()
                .find(|&side| self.layout.lanes[side].as_ref().is_some_and(has_changed))
        })
    }

    /// The functions that ran after the last change of either lane, in order.
    pub fn ran_last(&self) -> Vec<String> {
        let moments =
            self.whole.moments.rsplit(|moment| moment.occasion == Occasion::Change).next();
        let calls = moments.unwrap_or_default().iter().flat_map(|moment| moment.calls.iter().rev());
        calls.map(|call| call.function.clone()).unique().collect()
    }

    /// Two of a lane's lists that one write in the last block changes both of, as they are one.
    pub fn joined_lists(&self, side: Side) -> Option<JoinedLists> {
        let lane = self.layout.lanes[side].as_ref()?;
        let changes: Vec<&Moment> = self.whole.changes().collect();
        let memories: Vec<Memory> = changes.iter().map(|change| memory(change)).collect();
        let value = |at: usize, path: &str| memories[at].get(path);
        let is_written = |at: usize, list: &str| {
            let has_changed = |path: &str| value(at - 1, path) != value(at, path);
            let mut cells = lane.paths.iter().flatten();
            !has_changed(list)
                && cells
                    .any(|path| path.starts_with(list.trim_end_matches('@')) && has_changed(path))
        };
        let lists = lane.lists();
        for at in self.earlier_changes().max(1)..changes.len() {
            for (one, other) in lists.iter().tuple_combinations() {
                let are_one =
                    |&at: &usize| value(at, one).is_some() && value(at, one) == value(at, other);
                if is_written(at, one)
                    && let Some(since) = (0..at).rev().take_while(are_one).last()
                {
                    let place = changes[since].calls.first()?.clone();
                    return Some(JoinedLists {
                        names: [one, other].map(|list| as_in_source(list)),
                        place,
                    });
                }
            }
        }
        None
    }

    /// How many changes the hook reported before the last block.
    fn earlier_changes(&self) -> usize {
        self.shorter.as_ref().map_or(0, |run| run.changes().count())
    }
}
