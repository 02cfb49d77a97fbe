//! Finds the line at which a lane leaves the right game.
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

use std::{io, iter};

use super::layout::Layout;
use super::{Cells, singles};
use crate::engine::reference::{EMPTY, Reference};
use crate::model::{Block, Problem, Side};
use crate::tools::judge::harness::Harness;
use crate::tools::phase::Phase;
use crate::tools::runner::program::{Moment, Occasion, Place, Recording};
use crate::tools::trace;

/// Two short games, of a push and of a clear with a fall, that show which function does what. They
/// are apart so that a fault in one does not spoil the other.
const LESSONS: [&[u8]; 2] = [&[1, 0, 0, 0, 0, 0], &[0, 0, 1, 2, 3]];

/// How a lane went wrong during one block.
#[derive(Clone, Debug)]
pub struct Blame {
    /// The last step after which it was right, unless that was before the drop.
    pub right_after: Option<Phase>,
    /// The calls that then changed it, innermost first. They are empty if a library made the
    /// change, and there are none if nothing did.
    pub changed_in: Option<Vec<Place>>,
    /// The step that was due, if nothing happened, or a later step did.
    pub skipped: Option<Phase>,
    /// The calls that make the skipped step in another game, if any were seen to.
    pub usually_in: Vec<Place>,
    /// The part of the program that is at fault.
    pub phase: Option<Phase>,
}

/// A board of the right game.
#[derive(Clone, Copy)]
struct Step {
    /// What led to it, as `trace` shows it.
    shown_as: Phase,
    /// The part of a solution that does that.
    phase: Phase,
    cells: Cells,
}

/// The program's lane, just after these calls wrote to it.
struct Change<'a> {
    cells: Cells,
    calls: &'a [Place],
}

/// Follows one lane through the last of `blocks`, which leaves it as `actual`.
pub fn find(
    harness: &Harness,
    layout: &Layout,
    blocks: &[Block],
    side: Side,
    actual: Cells,
) -> io::Result<Option<Blame>> {
    let (problem, earlier) = (harness.problem, &blocks[..blocks.len() - 1]);
    let mut inputs = vec![blocks.to_vec()];
    inputs.extend(LESSONS.map(singles));
    inputs.extend((!earlier.is_empty()).then(|| earlier.to_vec()));
    harness.subject.watch(&layout.paths())?;
    let recordings = harness.record_all(&inputs)?;
    let histories: Vec<Vec<Change>> =
        recordings.iter().map(|it| history(it, layout, side)).collect();
    let has_ended =
        |at: usize| recordings.get(at).is_some_and(|it| it.last(Occasion::End).is_some());
    if !has_ended(0) || !earlier.is_empty() && !has_ended(1 + LESSONS.len()) {
        return Ok(None);
    }
    let mut roles = Roles::default();
    for (lesson, history) in iter::zip(LESSONS, &histories[1..]) {
        roles.learn(&steps(problem, &singles(lesson), 0, side), history);
    }
    // The last block starts where this run parts from the one without it.
    let shorter = histories.get(1 + LESSONS.len()).map_or(&[][..], Vec::as_slice);
    let shared = iter::zip(&histories[0], shorter).take_while(|(a, b)| a.cells == b.cells).count();
    let changes = &histories[0][shared.saturating_sub(1)..];
    let is_same_game = changes.last().is_some_and(|last| last.cells == actual);
    Ok(is_same_game
        .then(|| blame(&steps(problem, blocks, earlier.len(), side), changes, &roles))
        .flatten())
}

/// `steps` start with the board before the block, and `changes` at or before the block's start.
fn blame(steps: &[Step], changes: &[Change], roles: &Roles) -> Option<Blame> {
    let (moment, reached) = *meetings(steps, changes).last()?;
    let right_after = (reached > 0).then(|| steps[reached].shown_as);
    let (due, rest) = (steps.get(reached + 1), &changes[moment + 1..]);
    let role = rest.first().and_then(|change| roles.of(change.calls));
    let is_later = |due: &Step| role.is_some_and(|role| role as u8 > due.phase as u8);
    // Unless the due step's own function is known, what looks like another's may do both.
    let is_known = |due: &Step| !roles.usual_calls(due).is_empty();
    let skipped = due.filter(|due| rest.is_empty() || is_known(due) && is_later(due));
    let phase = match due {
        Some(due) if skipped.is_some() || !is_known(due) => Some(due.phase),
        _ => role.or(due.map(|due| due.phase)),
    };
    Some(Blame {
        right_after,
        changed_in: most_telling(rest, due).map(|change| change.calls.to_vec()),
        skipped: skipped.map(|step| step.shown_as),
        usually_in: skipped
            .filter(|it| it.phase != Phase::Drop)
            .map_or(&[][..], |it| roles.usual_calls(it))
            .to_vec(),
        phase,
    })
}

/// A step often has several loops, of which the first is right. So this looks among the changes
/// that the same call goes on to make, for the first that gives a cell a wrong value for good.
fn most_telling<'a>(changes: &'a [Change<'a>], due: Option<&Step>) -> Option<&'a Change<'a>> {
    let first = changes.first()?;
    let Some(due) = due else { return Some(first) };
    let is_same_call = |change: &&Change| {
        change.calls.get(1..) == first.calls.get(1..)
            && change.calls.first().map(|it| &it.function)
                == first.calls.first().map(|it| &it.function)
    };
    let call = &changes[..changes.iter().take_while(is_same_call).count()];
    let is_wrong = |change: &Change, cell: usize| {
        change.cells.as_flattened()[cell] != due.cells.as_flattened()[cell]
    };
    let spoils = |&at: &usize| {
        let stays_wrong = |cell| call[at..].iter().all(|change| is_wrong(change, cell));
        (0..due.cells.as_flattened().len())
            .any(|cell| !is_wrong(&call[at - 1], cell) && stays_wrong(cell))
    };
    Some((1..call.len()).find(spoils).map_or(first, |at| &call[at]))
}

/// Each time that the program's lane is a board of the right game: the change, and the step.
fn meetings(steps: &[Step], changes: &[Change]) -> Vec<(usize, usize)> {
    // A program may make two steps as one. A board further on is met only by chance.
    const LOOKAHEAD: usize = 3;
    let (mut meetings, mut reached) = (Vec::new(), 0);
    for (at, change) in changes.iter().enumerate() {
        let mut ahead = steps[reached..].iter().take(1 + LOOKAHEAD);
        if let Some(further) = ahead.position(|step| step.cells == change.cells) {
            reached += further;
            meetings.push((at, reached));
        }
    }
    meetings
}

/// The right lane before `blocks[first]`, and after each step from there on that changes it.
fn steps(problem: Problem, blocks: &[Block], first: usize, side: Side) -> Vec<Step> {
    let mut game = Reference::new(problem);
    blocks[..first].iter().for_each(|&block| _ = game.play(block));
    let mut steps =
        vec![Step { shown_as: Phase::Drop, phase: Phase::Drop, cells: game.rows(side) }];
    for frame in blocks[first..].iter().flat_map(|&block| trace::play(&mut game, block)) {
        let cells = frame.grids[side].0.map(|row| row.map(|id| id != EMPTY));
        let last = &steps[steps.len() - 1];
        let phase = match (frame.phase, problem) {
            (Phase::Fall, Problem::P20061) => Phase::Clear,
            (Phase::Clear, Problem::P19235) if last.phase == Phase::Fall => Phase::Fall,
            (phase, _) => phase,
        };
        if cells != last.cells {
            steps.push(Step { shown_as: frame.phase, phase, cells });
        }
    }
    steps
}

/// One lane from the start of a run, and after each change.
fn history<'a>(recording: &'a Recording, layout: &Layout, side: Side) -> Vec<Change<'a>> {
    let unset = Moment { occasion: Occasion::Change, calls: Vec::new(), memory: Vec::new() };
    let mut changes = vec![Change { cells: layout.read(&unset)[side], calls: &[] }];
    for moment in recording.moments.iter().filter(|it| it.occasion == Occasion::Change) {
        changes.push(Change { cells: layout.read(moment)[side], calls: &moment.calls });
    }
    changes.dedup_by_key(|change| change.cells);
    changes
}

/// The calls that were seen to make each step rightly.
#[derive(Default)]
struct Roles<'a>(Vec<(Step, &'a [Place])>);

impl<'a> Roles<'a> {
    fn learn(&mut self, steps: &[Step], changes: &[Change<'a>]) {
        for pair in meetings(steps, changes).windows(2) {
            let [(from, last), (to, next)] = [pair[0], pair[1]];
            for step in &steps[last + 1..next + 1] {
                self.0.extend(changes[from + 1..=to].iter().map(|change| (*step, change.calls)));
            }
        }
    }

    /// The phase of the outermost of `calls` that serves one alone. `main` serves them all, and a
    /// helper that shifts rows may serve two, so it is the function between them that tells.
    fn of(&self, calls: &[Place]) -> Option<Phase> {
        for call in calls.iter().rev() {
            let has_it = |seen: &[Place]| seen.iter().any(|it| it.function == call.function);
            let mut phases =
                self.0.iter().filter(|(_, seen)| has_it(seen)).map(|(step, _)| step.phase);
            let first = phases.next()?;
            if phases.all(|phase| phase == first) {
                return Some(first);
            }
        }
        None
    }

    fn usual_calls(&self, step: &Step) -> &'a [Place] {
        self.0.iter().find(|(it, _)| it.shown_as == step.shown_as).map_or(&[], |&(_, calls)| calls)
    }
}
